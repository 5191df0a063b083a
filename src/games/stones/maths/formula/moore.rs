//! The move from Moore's proof.

use smallvec::SmallVec;

use super::Formula;
use crate::stones::grundy::value_of;
use crate::stones::{Grundy, Move, Step};

impl Formula<'_> {
    /// A move that makes the total zero by lowering values only, unless it is zero already.
    /// It needs no table, so it is there at once for any K and any size.
    pub fn lowering_move(&self) -> Option<Move> {
        let modulus = self.limit.get() + 1;
        let value = |stone: usize| value_of(self.values, self.stones[stone]).0;
        // Once a stone has lost a bit, its lower bits can be anything: a node has every lower
        // value among its successors.
        let mut lowered = SmallVec::<[(usize, u32); 8]>::new();
        for (column, digit) in self.total.columns.digits().enumerate().rev() {
            let bit = 1 << column;
            let free_ones = lowered.iter().filter(|&&(_, target)| target & bit != 0).count();
            lowered.iter_mut().for_each(|(_, target)| *target &= !bit);
            let excess = (usize::from(digit) + modulus - free_ones) % modulus;
            let missing = (modulus - excess) % modulus;
            if missing <= lowered.len() {
                lowered[..missing].iter_mut().for_each(|(_, target)| *target |= bit);
            } else {
                let more: SmallVec<[_; 8]> = (0..self.stones.len())
                    .filter(|&stone| value(stone) & bit != 0)
                    .filter(|&stone| lowered.iter().all(|&(taken, _)| taken != stone))
                    .map(|stone| (stone, value(stone) & !bit))
                    .take(excess)
                    .collect();
                lowered.extend(more);
            }
        }
        let steps = lowered.iter().map(|&(stone, target)| {
            let from = self.stones[stone];
            let successors = self.dag.successors(from);
            let is_target = |&to| value_of(self.values, to) == Grundy(target);
            let slot = successors.iter().position(is_target)?;
            Some(Step { stone, from, to: successors[slot], slot })
        });
        steps.collect::<Option<Move>>().filter(|turn| !turn.steps().is_empty())
    }
}
