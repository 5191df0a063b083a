//! The file of a scenario or a set. `docs/ron-format.md` describes it, and `tests/frozen` holds it to its word.

mod error;
mod probe;
mod read;
mod schema;
#[cfg(test)]
mod tests;
mod write;

pub use error::{Cause, RonError};
pub use read::{read, read_with};
pub use write::{write, write_set};

/// The version that is written, and the newest that is read. Each only adds optional fields to the
/// one before, so one schema reads them all; one that changes a field migrates it in `read`.
const VERSION: u64 = 3;
