//! Judge text: cases as bare numbers, in any [`Layout`](super::Layout).
//!
//! `lexer` turns text into numbers that remember where lines break, `cursor` holds those breaks
//! against the counts, `stones` and `piles` know the layouts, and `survey` picks one by trying each.
//! `page` finds the samples in a problem's page, and `edge_list` reads the one layout that has labels.

mod board;
mod buffer;
mod choice;
mod cursor;
pub(super) mod edge_list;
mod fast;
mod heading;
mod lexer;
mod number;
mod page;
mod piles;
mod reader;
pub(super) mod scripted;
mod stones;
mod survey;
#[cfg(test)]
mod tests;
mod write;

pub use choice::{HEAD, Survey};
pub(super) use page::has_words;
pub use page::samples;
#[cfg(any(fuzzing, test))]
pub use reader::outcome;
pub use reader::{CaseReader, Draft};
pub(super) use survey::{is_page, open_page};
pub use write::{
    WriteError, check_framed, frame, framing_for, write_case, write_framed, write_input,
};
