//! Why a check or a hunt could not go on. A fault of the program under test is never one of these.

use serde::{Deserialize, Serialize};

use super::Verdict;
use super::program::ProgramError;
use crate::formats::ReadError;
use crate::formats::judge::WriteError;
use crate::games::rule::RuleError;
use crate::oracle::NoAnswer;

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub enum StressError {
    Cancelled,
    Broken,
    Unwritable(#[from] WriteError),
    NoAnswer(#[from] NoAnswer),
    /// The fewest piles are more than the most, which are these.
    FewestPiles(usize),
    /// The lowest pile is above the highest, which is this.
    Lowest(u64),
    Helper(Box<Culprit>),
    NeedsHelpers,
    /// The rule takes no case within the limits. The last was refused for this reason, if for any.
    NoCases(Option<RuleError>),
    // No task runs a program, so the rest need not be plain. Skipped variants have to come last.
    #[serde(skip)]
    Program(ProgramError),
    /// What the user's generator printed is not in the problem's framing.
    #[serde(skip)]
    UnreadInput {
        input: String,
        cause: Box<ReadError>,
    },
}

impl From<ProgramError> for StressError {
    fn from(error: ProgramError) -> Self {
        match error {
            ProgramError::Cancelled => Self::Cancelled,
            error => Self::Program(error),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Reference,
    Generator,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum HelperFault {
    /// It could not be built or started.
    StressError(StressError),
    Verdict(Verdict),
    /// A reference numbers its answers with this prefix, which the problem lacks.
    Prefix(String),
}

/// A helper that failed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Culprit {
    pub role: Role,
    pub name: String,
    pub fault: HelperFault,
    /// A reference's input, or a generator's arguments.
    pub given: String,
    /// Its standard error.
    pub errors: String,
}
