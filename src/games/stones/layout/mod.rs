//! Where nodes and edges go.
//!
//! A board is split into its connected parts. Each is drawn in layers, or, when that would give a
//! long thin strip, folded sideways; then the drawings are packed side by side. Only whole numbers
//! and correctly rounded operations are used, so every platform gives the same places.

mod arrange;
mod bends;
mod deep;
mod layers;
mod pack;
mod part;
mod place_new;
mod point;
mod spacing;
#[cfg(test)]
mod tests;
mod untangle;
mod whole;

pub use arrange::{Alignment, GRID};
pub use bends::{bends, summits};

pub use part::connected;
pub use place_new::place_new;
pub use point::{Point, corners};
pub use spacing::NODE_RADIUS;
use spacing::{COLUMN, LABEL_PULL, ROW, Spot};
pub use whole::{layered, layered_until};
