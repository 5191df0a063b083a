//! What can be wrong with a script, and what it may not exceed.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits;
use crate::base::limits::Limit;
use crate::base::words::{grouped, tr};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptError {
    /// From 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// What was being evaluated, such as `moves([3, 4])`.
    pub call: Option<Box<str>>,
    pub fault: ScriptFault,
    pub mend: Option<Box<Mend>>,
}

/// A habit from another language, and what a script says instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mend {
    pub habit: String,
    pub instead: String,
}

/// What one call of a script's function ran out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CallLimit {
    Operations(u64),
    Memory,
    Recursion,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScriptFault {
    /// In Rhai's words, or the script's own.
    Said(String),
    /// The top level ran into a limit.
    Limit(CallLimit),
    Source,
    Variables,
    Nesting,
    Unsupported(String),

    NoMoves,
    Parameters {
        name: String,
        wanted: String,
    },
    NoFunction {
        name: String,
        types: String,
    },
    NoField {
        name: String,
        of: String,
    },
    NoVariable(String),
    /// These hold the variable's name, where it is known.
    ChangesGlobal(Option<String>),
    ChangesConstant(String),
    IndexedInteger,
    Shift(i64),
    EmptyExtreme,
    /// These two hold the function's name.
    SumAsArray(String),
    OutsideAnswer(String),
    PartsInside,

    /// These hold the type or the value that came instead.
    NotAList(String),
    NotAPosition(String),
    NotAGuess(String),
    NotAResult(String),
    NotAnAnswer(String),
    NotAPicture(String),
    NotData(String),
    NeedsAnswer(String),

    /// These two hold the position.
    NoGrundy(String),
    ScoredCycle(String),
    NoScore,
    ScoredSum,
    ScoredEnding,
    ScoreOverflow,
    SumWithResult,
}

impl From<ScriptFault> for ScriptError {
    fn from(fault: ScriptFault) -> Self {
        Self { line: None, column: None, call: None, fault, mend: None }
    }
}

impl std::error::Error for ScriptError {}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fault = match self.mend.as_deref() {
            Some(Mend { habit, instead }) => {
                tr!(
                    "{fault}; instead of “{habit}”, write “{instead}”",
                    fault = self.fault,
                    habit,
                    instead
                )
            }
            None => self.fault.to_string(),
        };
        f.write_str(&match (self.line, &self.call) {
            (Some(line), Some(call)) => tr!("line {line}, in {call}: {fault}", line, call, fault),
            (Some(line), None) => tr!("line {line}: {fault}", line, fault),
            (None, Some(call)) => tr!("in {call}: {fault}", call, fault),
            (None, None) => fault,
        })
    }
}

impl fmt::Display for CallLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Operations(most) => tr!(
                "stopped after {most} operations; is there a loop that never ends?",
                most = grouped(most)
            ),
            Self::Memory => {
                tr!("the script needs more than {most} MiB", most = limits::CALL_BYTES >> 20)
            }
            Self::Recursion => {
                tr!("calls go too deep; does a function call itself for ever?").into()
            }
        })
    }
}

impl fmt::Display for ScriptFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Said(words) => words.clone(),
            Self::Limit(limit) => limit.to_string(),
            Self::Source => {
                tr!("the script is longer than {most} bytes", most = grouped(limits::SOURCE_BYTES))
            }
            Self::Variables => tr!("a function has too many variables").into(),
            Self::Nesting => {
                tr!("a value is nested more than {most} deep", most = Limit::Nesting.most())
            }
            Self::Unsupported(code) => tr!("a script cannot use “{code}”", code),

            Self::NoMoves => tr!("the script needs a function moves(position)").into(),
            Self::Parameters { name, wanted } => {
                tr!("{name} has the wrong number of parameters: write {wanted}", name, wanted)
            }
            Self::NoFunction { name, types } => tr!("there is no function {name}({types})", name, types),
            Self::NoField { name, of } => tr!("a value of type {of} has no field {name}", name, of),
            Self::NoVariable(name) => tr!("there is no variable {name}", name),
            Self::ChangesGlobal(Some(name)) => tr!(
                "top-level variables cannot be changed in a function: declare {name} inside it, with let",
                name
            ),
            Self::ChangesGlobal(None) => tr!("top-level variables cannot be changed in a function").into(),
            Self::ChangesConstant(name) => tr!("{name} is a constant, and cannot be changed", name),
            Self::IndexedInteger => tr!(
                "an integer cannot be indexed; if a case's numbers are one position, add “{start}”",
                start = "fn start(numbers) { numbers }"
            ),
            Self::Shift(bits) => tr!("a shift by {bits} goes past an integer's 64 bits", bits),
            Self::EmptyExtreme => tr!("an empty array has no min or max").into(),
            Self::SumAsArray(name) => {
                tr!("parts(…) is a sum, not an array: call {name} first, and parts on its result", name)
            }
            Self::OutsideAnswer(name) => tr!("{name}(…) can be asked only from answer(case)", name),
            Self::PartsInside => tr!("parts(…) cannot stand inside an array position").into(),

            Self::NotAList(found) => {
                tr!("moves must return an array of positions, not {found}", found)
            }
            Self::NotAPosition(found) => {
                tr!("a position is an integer, a string or an array of them, not {found}", found)
            }
            Self::NotAGuess(found) => {
                tr!("guess must return an integer, true or false, not {found}", found)
            }
            Self::NotAResult(found) => {
                tr!("result must return “win”, “lose” or “draw”, not {found}", found)
            }
            Self::NotAnAnswer(found) => {
                tr!("answer must return a string, an integer or an array of them, not {found}", found)
            }
            Self::NotAPicture(found) => tr!(
                "picture must return rows of up to {most} cells in all, as strings or arrays, not {found}",
                most = grouped(limits::PICTURE_CELLS),
                found
            ),
            Self::NotData(found) => tr!("a value of type {found} cannot be returned from here", found),
            Self::NeedsAnswer(case) => {
                tr!("the case {case} is no position, so the script needs a function answer(case)", case)
            }

            Self::NoGrundy(position) => {
                tr!("{position} has no Grundy value in this game; ask for its outcome", position)
            }
            Self::ScoredCycle(position) => {
                tr!("play for points must end, but it can go round in a cycle from {position}", position)
            }
            Self::NoScore => tr!("there is no score, since no move is a gain(points, next)").into(),
            Self::ScoredSum => tr!(
                "a game for points is not a sum of its parts: make them one array, in start and in moves"
            )
            .into(),
            Self::ScoredEnding => {
                tr!("points alone decide a game for points, so it has no misère play and no result").into()
            }
            Self::ScoreOverflow => tr!("a score does not fit in 64 bits").into(),
            Self::SumWithResult => tr!(
                "a game with a result is not a sum of its parts: make them one array, in start and in moves"
            )
            .into(),
        })
    }
}
