//! The algorithms, step by step: what happens at each step, and a sentence that says so.

mod carry;
mod count;
mod grundy;
mod nim;
mod phrases;
mod sweep;
#[cfg(test)]
mod tests;
mod total;

pub use carry::{CarryLesson, CarryStep, column_in_words};
pub use count::{CountLesson, CountStep};
pub use grundy::{GrundyLesson, Mex};
pub use nim::{NimLesson, NimStep, NimVerdict};
pub use phrases::{bracketed, padded_digits};
pub use sweep::{SweepLesson, SweepStep};
pub use total::{Addition, TotalLesson, TotalStep};

/// One algorithm's run on one input.
pub trait Lesson {
    type Step;

    /// There is at least one step.
    fn step_count(&self) -> usize;

    /// Any step, in any order, without going through the others. One past the end is the last.
    fn step(&self, at: usize) -> Self::Step;
}
