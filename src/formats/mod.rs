//! Scenarios and cases as text and pictures: one module a format, and one reader for them all.

pub mod dot;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
pub mod judge;
mod nodes;
pub mod picture;
mod read;
mod reading;
pub mod ron;
pub mod share;
pub mod values;

pub use judge::CaseReader;
pub use read::{
    Cause, Content, Format, Item, Loaded, Note, Opened, ReadError, ReadOptions, guess_encoding,
    is_document, is_picture, open, read, read_text,
};
pub use reading::Reading;

pub use crate::scenario::Layout;
