//! Why an input is not one that the script describes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Site;
use crate::base::words::{grouped, tr};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputError {
    /// The input's line, from 1, if it was read from text.
    pub line: Option<usize>,
    /// The line of the script that asked, or 0 where there is no `input`.
    pub script_line: u32,
    /// The variable that the value was for.
    pub name: Option<String>,
    pub fault: InputFault,
}

/// A value is kept as it was written, since it may fit no integer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputFault {
    Ended,
    NotANumber(String),
    Below {
        value: String,
        low: i64,
    },
    Above {
        value: String,
        high: i64,
    },
    NotRising {
        value: i64,
        before: i64,
    },
    Letter {
        letter: char,
        letters: String,
    },
    Length {
        length: usize,
        shortest: usize,
        longest: usize,
    },
    /// This edge closes a cycle.
    NotATree([i64; 2]),
    /// The condition of an `io.need` is false.
    Need,
    /// No value lies within the bounds, so none can be chosen.
    Impossible,
}

impl InputError {
    /// An error with no place in a text.
    pub fn new(site: &Site, fault: InputFault) -> Self {
        Self {
            line: None,
            script_line: site.line,
            name: site.name.as_deref().map(String::from),
            fault,
        }
    }
}

impl std::error::Error for InputError {}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (fault, script) = (&self.fault, self.script_line);
        let cause = match &self.name {
            Some(_) if script == 0 => fault.to_string(),
            Some(name) => {
                tr!("{fault} ({name}, on line {script} of the script)", fault, name, script)
            }
            None => tr!("{fault} (line {script} of the script)", fault, script),
        };
        f.write_str(&match self.line {
            Some(line) => tr!("line {line}: {fault}", line, fault = cause),
            None => cause,
        })
    }
}

impl fmt::Display for InputFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Ended => tr!("the input ends where a value is due").into(),
            Self::NotANumber(word) => tr!("“{word}” is not an integer", word),
            Self::Below { value, low } => {
                tr!("{value} is below the least allowed, {low}", value, low)
            }
            Self::Above { value, high } => {
                tr!("{value} is above the most allowed, {high}", value, high)
            }
            Self::NotRising { value, before } => {
                tr!("{value} must be above the {before} before it", value, before)
            }
            Self::Letter { letter, letters } => {
                tr!("“{letter}” is not one of “{letters}”", letter, letters)
            }
            Self::Length { length, shortest, longest } => tr!(
                "the word's length is {length}, and must be from {shortest} to {longest}",
                length = grouped(length),
                shortest = grouped(shortest),
                longest = grouped(longest),
            ),
            Self::NotATree([from, to]) => {
                tr!("the edge {from} {to} closes a cycle, so this is no tree", from, to)
            }
            Self::Need => tr!("the case breaks a condition").into(),
            Self::Impossible => tr!("no value lies within the bounds").into(),
        })
    }
}
