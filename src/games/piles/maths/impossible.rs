//! Piles that cannot be rigged.

use serde::{Deserialize, Serialize};

/// Why no stones that may be added make the XOR zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Impossible {
    /// There is one pile, and it is not empty.
    LonePile,
    /// Under [`PileRule::OnePile`](super::PileRule::OnePile), every pile has a 1 in the highest odd column.
    NoPileCanGrow {
        /// The highest odd column.
        bit: u32,
    },
}
