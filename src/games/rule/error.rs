//! Why a rule gave no answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fault::{CallLimit, ScriptError, ScriptFault};
use super::input::InputError;
use super::limits;
use crate::base::budget::Stopped;
use crate::base::words::{grouped, tr};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum RuleError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// A mistake in a script.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// Out of budget: the answer is unknown.
    #[error(transparent)]
    Unknown(#[from] Shortfall),
    #[error(transparent)]
    Numbers(#[from] BadNumbers),
    /// A case that the script's `input` refuses.
    #[error(transparent)]
    Input(#[from] InputError),
}

/// Text that is no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Unreadable {
    #[error("{}", tr!(
        "“{text}” is not a rule: give a code such as 0.77, a set such as sub:1,3,4, a script, or one of {names}",
        text = .0,
        names = super::NAMED_RULES.each_ref().map(|named| named.name).join(", "),
    ))]
    Name(String),
    #[error(transparent)]
    Code(super::heap::CodeError),
}

/// Numbers that a rule cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadNumbers {
    TooLarge,
    NotAHeap,
    NoPosition,
    /// The rule's table has this many indices.
    Indices(usize),
    Backwards,
    Cells,
}

/// What ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shortfall {
    Stopped(Stopped),
    Positions,
    Line,
    Options,
    /// A heap is past the values that can be worked out, and no period is proven.
    Heap,
    /// A call of a script ran into a limit, on this line.
    Call {
        limit: CallLimit,
        line: u32,
    },
    /// A search that was only tried has used its operations.
    Trial,
}

impl RuleError {
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    /// The script's line that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Script(error) => error.line,
            &Self::Unknown(Shortfall::Call { line, .. }) => Some(line as usize),
            Self::Unreadable(_) | Self::Unknown(_) | Self::Numbers(_) | Self::Input(_) => None,
        }
    }

    /// Gives it a line of the script, unless it has one. There is no line 0.
    pub(super) fn put_on_line(&mut self, here: u32) {
        match self {
            Self::Script(error) => error.line = error.line.or((here > 0).then_some(here as usize)),
            Self::Unknown(Shortfall::Call { line: line @ 0, .. }) => *line = here,
            _ => {}
        }
    }
}

impl From<Stopped> for RuleError {
    fn from(stopped: Stopped) -> Self {
        Shortfall::Stopped(stopped).into()
    }
}

impl From<ScriptFault> for RuleError {
    fn from(fault: ScriptFault) -> Self {
        ScriptError::from(fault).into()
    }
}

impl std::error::Error for BadNumbers {}
impl std::error::Error for Shortfall {}

impl fmt::Display for BadNumbers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!("a rule's numbers go up to {most}", most = grouped(i64::MAX)),
            Self::NotAHeap => tr!("this rule is played on heaps of 0 or more").into(),
            Self::NoPosition => tr!("the case is no position of the game").into(),
            Self::Indices(1) => tr!("this table has one index").into(),
            Self::Indices(2) => tr!("this table has two indices").into(),
            Self::Indices(_) => tr!("this table has three indices").into(),
            Self::Backwards => tr!("the table ends before it starts").into(),
            Self::Cells => tr!("a table holds up to {most} cells", most = grouped(limits::CELLS)),
        })
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Stopped(stopped) => stopped.to_string(),
            Self::Positions => {
                tr!("play reaches more than {most} positions", most = grouped(limits::POSITIONS))
            }
            Self::Line => {
                tr!("play can go on for more than {most} moves", most = grouped(limits::LINE))
            }
            Self::Options => {
                tr!("a position has more than {most} moves", most = grouped(limits::OPTIONS))
            }
            Self::Heap => tr!("a heap is too large to reach, and no period is proven").into(),
            Self::Call { limit, line } => tr!("line {line}: {fault}", line, fault = limit),
            Self::Trial => tr!("the position is beyond a short search").into(),
        })
    }
}
