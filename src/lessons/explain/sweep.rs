//! The sweep: each start, each lift, and why the best wins.

use super::Lesson;
use crate::base::words::{grouped, tr, trn};
use crate::piles::{Lift, Start, SweepAttempt, SweepTrace};

/// Attempts and lifts are named by their places in the trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SweepStep {
    Opening,
    /// An attempt begins, or fails to.
    Begin(usize),
    Lift(usize, usize),
    /// An attempt has made every column even.
    End(usize),
    Closing,
}

pub struct SweepLesson {
    pub trace: SweepTrace,
    steps: Vec<SweepStep>,
}

impl Lesson for SweepLesson {
    type Step = SweepStep;

    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, at: usize) -> SweepStep {
        self.steps[at.min(self.steps.len() - 1)]
    }
}

impl SweepLesson {
    pub fn new(piles: &[u64]) -> Self {
        let trace = SweepTrace::new(piles);
        let mut steps = vec![SweepStep::Opening];
        if trace.xor != 0 {
            for (tried, attempt) in trace.attempts.iter().enumerate() {
                steps.push(SweepStep::Begin(tried));
                steps.extend((0..attempt.lifts.len()).map(|lift| SweepStep::Lift(tried, lift)));
                steps.extend(attempt.cost.map(|_| SweepStep::End(tried)));
            }
            steps.push(SweepStep::Closing);
        }
        Self { trace, steps }
    }

    /// Where `step` stands, if the lesson has it.
    pub fn place_of(&self, step: SweepStep) -> Option<usize> {
        self.steps.iter().position(|&other| other == step)
    }

    /// The attempt that `step` speaks of, and the lifts that it has made by then.
    pub fn progress(&self, step: SweepStep) -> Option<(usize, &[Lift])> {
        let (tried, made) = match step {
            SweepStep::Opening => return None,
            SweepStep::Begin(tried) => (tried, 0),
            SweepStep::Lift(tried, lift) => (tried, lift + 1),
            SweepStep::End(tried) => (tried, usize::MAX),
            SweepStep::Closing => (self.trace.best()?, usize::MAX),
        };
        let lifts = &self.trace.attempts[tried].lifts;
        Some((tried, &lifts[..made.min(lifts.len())]))
    }

    /// The column that `step` speaks of.
    pub fn column(&self, step: SweepStep) -> Option<u32> {
        match step {
            SweepStep::Opening => self.trace.xor.checked_ilog2(),
            SweepStep::Begin(tried) => match self.trace.attempts[tried].start {
                Start::Single => self.trace.xor.checked_ilog2(),
                Start::Double(bit) => Some(bit),
            },
            SweepStep::Lift(tried, lift) => Some(self.trace.attempts[tried].lifts[lift].bit),
            SweepStep::End(_) | SweepStep::Closing => None,
        }
    }

    /// `piles` are those that the lesson was made from.
    pub fn sentence(&self, step: SweepStep, piles: &[u64]) -> String {
        let Some(highest) = self.trace.xor.checked_ilog2() else {
            return tr!("Every column already has an even number of 1s, so nothing needs lifting.")
                .to_owned();
        };
        match step {
            SweepStep::Opening => tr!(
                "The highest odd column is bit {highest}; stones can only be added, so a column \
                 is mended by lifting a pile: setting a 0 to 1 and clearing the bits below it.",
                highest
            ),
            SweepStep::Begin(tried) => begin_in_words(&self.trace.attempts[tried], highest),
            SweepStep::Lift(tried, lift) => lift_in_words(&self.trace.attempts[tried], lift, piles),
            SweepStep::End(tried) => self.end_in_words(tried),
            SweepStep::Closing => self.closing_in_words(),
        }
    }

    fn end_in_words(&self, tried: usize) -> String {
        let cost = self.trace.attempts[tried].cost.unwrap_or(0);
        let rival = self.trace.attempts[..tried].iter().filter_map(|earlier| earlier.cost).min();
        match rival.map(|rival| (cost < rival, grouped(rival))) {
            None => trn!(
                cost,
                "Every column is now even, for {count} stone: the first answer found.",
                "Every column is now even, for {count} stones: the first answer found."
            ),
            Some((true, rival)) => trn!(
                cost,
                "Every column is now even, for {count} stone, which beats {rival}.",
                "Every column is now even, for {count} stones, which beats {rival}.",
                rival
            ),
            Some((false, rival)) => trn!(
                cost,
                "Every column is now even, for {count} stone, which does not beat {rival}.",
                "Every column is now even, for {count} stones, which does not beat {rival}.",
                rival
            ),
        }
    }

    fn closing_in_words(&self) -> String {
        let Some(best) = self.trace.best() else {
            return tr!(
                "No start works, because a lone pile has no partner to match: it is impossible."
            )
            .to_owned();
        };
        let best = &self.trace.attempts[best];
        let stones = best.cost.unwrap_or(0);
        match best.start {
            Start::Single => trn!(
                stones,
                "The single start wins with {count} stone, as it always does when it works: any \
                 other way to rig the piles can be traded down to it.",
                "The single start wins with {count} stones, as it always does when it works: any \
                 other way to rig the piles can be traded down to it."
            ),
            Start::Double(bit) => trn!(
                stones,
                "The double start at bit {bit} is the cheapest, and any other way to rig the \
                 piles can be traded down to one of these starts, so {count} stone is the \
                 minimum.",
                "The double start at bit {bit} is the cheapest, and any other way to rig the \
                 piles can be traded down to one of these starts, so {count} stones is the \
                 minimum.",
                bit
            ),
        }
    }
}

fn begin_in_words(attempt: &SweepAttempt, highest: u32) -> String {
    match (attempt.start, attempt.cost) {
        (Start::Single, Some(_)) => {
            tr!(
                "Try the single start: lift one pile at bit {highest}, and sweep down from there.",
                highest
            )
        }
        (Start::Single, None) => tr!(
            "The single start fails: every pile has a 1 at bit {highest}, so none can be lifted \
             there.",
            highest
        ),
        (Start::Double(bit), Some(_)) => tr!(
            "Try a double start at bit {bit}: lifting two piles there keeps that column even, \
             and clears their lower bits.",
            bit
        ),
        (Start::Double(bit), None) => {
            tr!("A double start at bit {bit} fails: fewer than two piles have a 0 there.", bit)
        }
    }
}

fn lift_in_words(attempt: &SweepAttempt, at: usize, piles: &[u64]) -> String {
    let Lift { pile, bit, cost } = attempt.lifts[at];
    let earlier = attempt.lifts[..at].iter().filter(|lift| lift.pile == pile);
    let before = u128::from(piles[pile]) + earlier.map(|lift| lift.cost).sum::<u128>();
    let (pile, from, to) = (grouped(pile + 1), grouped(before), grouped(before + cost));
    match (attempt.start, at) {
        (Start::Double(_), 0) => trn!(
            cost,
            "The cheapest to lift at bit {bit} is pile {pile}, which goes from {from} to {to} \
             for {count} stone.",
            "The cheapest to lift at bit {bit} is pile {pile}, which goes from {from} to {to} \
             for {count} stones.",
            bit,
            pile,
            from,
            to
        ),
        (Start::Double(_), 1) => trn!(
            cost,
            "The next cheapest at bit {bit} is pile {pile}, which goes from {from} to {to} for \
             {count} stone.",
            "The next cheapest at bit {bit} is pile {pile}, which goes from {from} to {to} for \
             {count} stones.",
            bit,
            pile,
            from,
            to
        ),
        _ => trn!(
            cost,
            "Bit {bit} was the highest odd column, so pile {pile}, the cheapest to lift there, \
             goes from {from} to {to} for {count} stone.",
            "Bit {bit} was the highest odd column, so pile {pile}, the cheapest to lift there, \
             goes from {from} to {to} for {count} stones.",
            bit,
            pile,
            from,
            to
        ),
    }
}
