//! Where nodes and edges go.

mod point;

pub use point::Point;

/// The radius of a drawn node, in board units. One unit is one point on screen at 100 %.
pub const NODE_RADIUS: f32 = 22.0;
