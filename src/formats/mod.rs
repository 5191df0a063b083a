//! Scenarios and cases as text and pictures: one module a format, and one reader for them all.

pub mod dot;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod judge;
mod layout;
pub mod picture;
mod read;
pub mod ron;
pub mod share;

pub use judge::CaseReader;
pub use layout::{Layout, Reading};
pub use read::{
    Cause, Content, Format, Loaded, Opened, ReadError, ReadOptions, is_document, is_picture, open,
    read,
};
