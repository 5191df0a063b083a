//! Why a check or a hunt could not go on. A fault of the program under test is never one of these.

use super::Culprit;
use super::program::ProgramError;
use crate::formats::judge::WriteError;
use crate::oracle::NoAnswer;

#[derive(Debug, thiserror::Error)]
pub enum StressError {
    Cancelled,
    Broken,
    Program(ProgramError),
    Unwritable(#[from] WriteError),
    NoAnswer(#[from] NoAnswer),
    /// The fewest piles are more than the most, which are these.
    FewestPiles(usize),
    /// The lowest pile is above the highest, which is this.
    Lowest(u64),
    Helper(Box<Culprit>),
    NeedsHelpers,
}

impl From<ProgramError> for StressError {
    fn from(error: ProgramError) -> Self {
        if matches!(error, ProgramError::Cancelled) {
            Self::Cancelled
        } else {
            Self::Program(error)
        }
    }
}

impl StressError {
    /// For work that is worth having even if it was cut short.
    pub(super) fn unless_cancelled<T: Default>(result: Result<T, Self>) -> Result<T, Self> {
        match result {
            Err(Self::Cancelled) => Ok(T::default()),
            result => result,
        }
    }
}
