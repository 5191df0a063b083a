//! The sweep with its working: every start, including those that the solver knows to skip.

use super::shortlist::Shortlist;
use super::sweep::{Lift, Start, sweep};
use super::xor;

/// One start, swept to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SweepAttempt {
    pub start: Start,
    /// Highest first. There are none if the start fails.
    pub lifts: Vec<Lift>,
    /// `None` if the first column has too few 0s. No later column can, as a lifted pile has 0 there.
    pub cost: Option<u128>,
}

/// Every start of the sweep: the single one, then the double ones from the lowest up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SweepTrace {
    pub xor: u64,
    pub attempts: Vec<SweepAttempt>,
}

impl SweepTrace {
    pub fn new(piles: &[u64]) -> Self {
        Self::of(&Shortlist::new(piles, xor(piles)))
    }

    pub(super) fn of(piles: &Shortlist) -> Self {
        let doubles = Start::doubles(piles).filter(|_| piles.xor != 0);
        let attempts = std::iter::once(Start::Single).chain(doubles).map(|start| {
            let mut lifts = Vec::new();
            let cost = sweep(piles, start, u128::MAX, |lift| lifts.push(lift));
            SweepAttempt { start, lifts, cost }
        });
        Self { xor: piles.xor, attempts: attempts.collect() }
    }

    /// The place of the first of the cheapest attempts.
    pub fn best(&self) -> Option<usize> {
        let costs = self.attempts.iter().zip(0..).filter_map(|(tried, at)| Some((tried.cost?, at)));
        costs.min().map(|(_, at)| at)
    }
}
