//! The file of a scenario or a set. `docs/ron-format.md` describes it, and `tests/frozen` holds it to its word.

mod error;
mod plain_edges;
mod probe;
mod read;
mod schema;
#[cfg(test)]
mod tests;
mod version;
mod write;

pub use error::{Cause, RonError};
pub use read::{read, read_with};
pub use write::{write, write_set};
