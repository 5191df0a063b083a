//! The limits of a table of heaps.

use crate::base::words::{grouped, tr};

/// How many values a table holds at most, at two bytes each.
pub const MOST_HEAPS: u64 = 100_000_000;

/// Why a table cannot go as far as it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableFull {
    #[error("{}", tr!(
        "without a proven period, heaps must be smaller than {most}",
        most = grouped(MOST_HEAPS)
    ))]
    Heaps,
    #[error("{}", tr!("the Grundy values have grown too large for the table"))]
    Values,
}
