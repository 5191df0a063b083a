//! Pictures for an editorial or a slide: the board, the pile grid, the carry path and a rule's table.
//!
//! Each is drawn once, as SVG, and PNG is that drawing rendered. TikZ and DOT are written from the
//! board itself, so that an author gets nodes and edges to edit rather than strokes.

mod board;
mod canvas;
mod carry;
mod error;
mod export;
pub mod figure;
mod grid;
mod heaps;
mod options;
mod pdf;
mod prose;
mod raster;
mod scene;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod tex;
mod text;
mod tikz;

#[cfg(test)]
pub use error::PictureError;
pub use export::{export, preview};
pub use options::{Output, PictureOptions, PictureSubject};
pub use prose::{Paragraph, ParagraphRole};
pub use raster::{Pixels, png_size};
pub use sheet::{Paper, Print, PrintSheet, SheetItem};

pub use crate::base::palette::Theme;
