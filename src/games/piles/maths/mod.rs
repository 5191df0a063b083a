//! Unfair Nim: add the fewest stones so that the piles' XOR is zero.
//!
//! [`rig`] and [`minimum`] answer for any number of piles. [`CarryTable`] is the classic dynamic
//! programme, which is slower but has a table to show. `docs/piles.md` has the proofs.

mod carry;
mod impossible;
mod nim;
mod rigging;
mod shortlist;
mod sweep;
#[cfg(test)]
mod tests;
mod trace;

pub use carry::CarryTable;
pub(crate) use carry::{CarryColumn, Forbidden, PileSet};
pub use impossible::Impossible;
pub(crate) use nim::{NimMove, nim_best_move, nim_first_wins, nim_winning_moves};
pub use rigging::{PileRule, Rigging, minimum, rig};
pub(crate) use sweep::{Lift, Start};
pub(crate) use trace::{SweepAttempt, SweepTrace};

/// The XOR of the piles. The player who moves first at Nim loses exactly when it is zero.
///
/// ```
/// assert_eq!(nimscope::piles::xor(&[1, 2, 3]), 0);
/// ```
pub fn xor(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |xor, pile| xor ^ pile)
}

/// How many columns it takes to write the largest pile in binary.
pub(crate) fn bit_length(piles: &[u64]) -> u32 {
    u64::BITS - piles.iter().fold(0, |any, pile| any | pile).leading_zeros()
}

/// The columns below `bit`, which may be 64.
#[inline]
fn below(bit: u32) -> u64 {
    !u64::MAX.unbounded_shl(bit)
}
