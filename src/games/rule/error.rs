//! Why a rule gave no answer.

use std::fmt;

use super::limits;
use crate::base::budget::Stopped;
use crate::base::limits::Limit;
use crate::base::words::{grouped, tr};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// A mistake in a script, or a script that wants too much.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// Out of budget: the answer is unknown.
    #[error(transparent)]
    Unknown(#[from] Shortfall),
    #[error(transparent)]
    Numbers(#[from] BadNumbers),
}

/// Text that is no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadNumbers {
    TooLarge,
    NotAHeap,
    /// The rule's table has this many indices.
    Indices(usize),
    Backwards,
    Cells,
}

/// What ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Stopped(Stopped),
    Positions,
    Line,
    Options,
    /// A heap is past the values that can be worked out, and no period is proven.
    Heap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    /// From 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// What was being evaluated, such as `moves([3, 4])`.
    pub call: Option<String>,
    pub fault: ScriptFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScriptFault {
    /// In Rhai's words, or the script's own.
    Said(String),
    NoMoves,
    /// These three hold the type that came instead.
    NotAList(String),
    NotAPosition(String),
    NotAGuess(String),
    PartsInside,
    Source,
    Operations,
    Time,
    Memory,
    Text,
    Recursion,
    Nesting,
    Crashed,
}

impl RuleError {
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    /// The script's line that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Script(error) => error.line,
            Self::Unreadable(_) | Self::Unknown(_) | Self::Numbers(_) => None,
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
        ScriptError { line: None, column: None, call: None, fault }.into()
    }
}

impl std::error::Error for BadNumbers {}
impl std::error::Error for Shortfall {}
impl std::error::Error for ScriptError {}

impl fmt::Display for BadNumbers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!("a rule's numbers go up to {most}", most = grouped(i64::MAX)),
            Self::NotAHeap => tr!("this rule is played on heaps of 0 or more").into(),
            Self::Indices(1) => tr!("this table has one index").into(),
            Self::Indices(_) => tr!("this table has two indices").into(),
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
        })
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fault = &self.fault;
        f.write_str(&match (self.line, &self.call) {
            (Some(line), Some(call)) => tr!("line {line}, in {call}: {fault}", line, call, fault),
            (Some(line), None) => tr!("line {line}: {fault}", line, fault),
            (None, Some(call)) => tr!("in {call}: {fault}", call, fault),
            (None, None) => fault.to_string(),
        })
    }
}

impl fmt::Display for ScriptFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Said(words) => words.clone(),
            Self::NoMoves => tr!("the script needs a function moves(position)").into(),
            Self::NotAList(found) => {
                tr!("moves must return an array of positions, not {found}", found)
            }
            Self::NotAPosition(found) => {
                tr!("a position is an integer, a string or an array of them, not {found}", found)
            }
            Self::NotAGuess(found) => {
                tr!("guess must return an integer, true or false, not {found}", found)
            }
            Self::PartsInside => tr!("parts(…) cannot stand inside an array position").into(),
            Self::Source => {
                tr!("the script is longer than {most} bytes", most = grouped(limits::SOURCE_BYTES))
            }
            Self::Operations => tr!(
                "stopped after {most} operations; is there a loop that never ends?",
                most = grouped(limits::OPERATIONS)
            ),
            Self::Time => tr!(
                "stopped after {seconds} s; is there a loop that never ends?",
                seconds = limits::CALL_TIME.as_secs()
            ),
            Self::Memory => {
                tr!("the script needs more than {most} MiB", most = limits::CALL_BYTES >> 20)
            }
            Self::Text => {
                tr!("a string is longer than {most} bytes", most = grouped(limits::TEXT_BYTES))
            }
            Self::Recursion => {
                tr!("calls go more than {most} deep", most = grouped(limits::CALL_LEVELS))
            }
            Self::Nesting => {
                tr!("a position is nested more than {most} deep", most = Limit::Nesting.most())
            }
            Self::Crashed => tr!("the script could not be run").into(),
        })
    }
}
