//! The heap games that need no script: octal codes, subtraction sets, Grundy's game and two Nims.
//!
//! A [`HeapRule`] says what a move may leave. A [`HeapTable`] works out its values, and answers for
//! every heap once it has proven a [`Pattern`].

mod code;
mod engine;
mod full;
mod lasker;
mod nimber;
mod options;
mod pattern;
mod source;
mod stream;
mod table;
#[cfg(test)]
mod tests;

pub use code::{CodeError, Digit, HeapRule, Octal, Steps};
pub use full::TableFull;
pub use nimber::Nimber;
pub use options::Left;
pub use pattern::{Evidence, Pattern};
pub use source::Language;
pub use stream::stream;
pub use table::HeapTable;
