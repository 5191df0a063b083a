//! The sweep: each start, each lift, and why the best wins.

use super::Lesson;
use super::phrases::{listed, piles_named};
use crate::piles::{Attempt, Lift, Rigging, Start, SweepTrace};
use crate::words::{counted, grouped};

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
            return "Every column already has an even number of 1s, so nothing needs lifting."
                .to_owned();
        };
        match step {
            SweepStep::Opening => format!(
                "The highest odd column is bit {highest}; stones can only be added, so a column is \
                 mended by lifting a pile: setting a 0 to 1 and clearing the bits below it."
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
        let standing = match rival {
            None => "the first answer found".to_owned(),
            Some(rival) if cost < rival => format!("which beats {}", grouped(rival)),
            Some(rival) => format!("which does not beat {}", grouped(rival)),
        };
        format!("Every column is now even, for {}: {standing}.", counted(cost, "stone"))
    }

    fn closing_in_words(&self) -> String {
        let Some(best) = self.trace.best() else {
            return "No start works, because a lone pile has no partner to match: it is impossible."
                .to_owned();
        };
        let best = &self.trace.attempts[best];
        let stones = counted(best.cost.unwrap_or(0), "stone");
        match best.start {
            Start::Single => format!(
                "The single start wins with {stones}, as it always does when it works: any other \
                 way to rig the piles can be traded down to it."
            ),
            Start::Double(bit) => format!(
                "The double start at bit {bit} is the cheapest, and any other way to rig the piles can \
                 be traded down to one of these starts, so {stones} is the minimum."
            ),
        }
    }
}

fn begin_in_words(attempt: &Attempt, highest: u32) -> String {
    match (attempt.start, attempt.cost) {
        (Start::Single, Some(_)) => {
            format!(
                "Try the single start: lift one pile at bit {highest}, and sweep down from there."
            )
        }
        (Start::Single, None) => format!(
            "The single start fails: every pile has a 1 at bit {highest}, so none can be lifted there."
        ),
        (Start::Double(bit), Some(_)) => format!(
            "Try a double start at bit {bit}: lifting two piles there keeps that column even, and \
             clears their lower bits."
        ),
        (Start::Double(bit), None) => {
            format!("A double start at bit {bit} fails: fewer than two piles have a 0 there.")
        }
    }
}

fn lift_in_words(attempt: &Attempt, at: usize, piles: &[u64]) -> String {
    let Lift { pile, bit, cost } = attempt.lifts[at];
    let earlier = attempt.lifts[..at].iter().filter(|lift| lift.pile == pile);
    let before = u128::from(piles[pile]) + earlier.map(|lift| lift.cost).sum::<u128>();
    let name = piles_named([pile]);
    let who = match (attempt.start, at) {
        (Start::Double(_), 0) => format!("The cheapest to lift at bit {bit} is {name}, which"),
        (Start::Double(_), 1) => format!("The next cheapest at bit {bit} is {name}, which"),
        _ => {
            format!("Bit {bit} was the highest odd column, so {name}, the cheapest to lift there,")
        }
    };
    let (from, to) = (grouped(before), grouped(before + cost));
    format!("{who} goes from {from} to {to} for {}.", counted(cost, "stone"))
}

/// The answer, pile by pile.
pub(super) fn rigging_in_words(rigging: &Rigging) -> String {
    if rigging.total == 0 {
        return "The path adds nothing: the XOR is already zero.".to_owned();
    }
    let gifts = rigging.additions.iter();
    let gifts =
        gifts.map(|&(pile, stones)| format!("{} to {}", grouped(stones), piles_named([pile])));
    format!("In all, the path adds {}: {}.", counted(rigging.total, "stone"), listed(gifts))
}
