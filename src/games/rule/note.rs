//! Signs of a mistake in a script that runs without an error.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Guess, PositionValue};
use crate::base::words::tr;

/// Positions are held as they are shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleNote {
    /// Of all the positions that were looked at, none had one.
    NoMove,
    /// A call drops its function's value, and that function changes a parameter.
    ChangesCopy {
        line: u32,
        function: String,
        parameter: String,
    },
    BelowZero {
        from: String,
        to: String,
    },
    /// A guess was to be trusted, and is not.
    GuessFails {
        position: String,
        guess: Guess,
        value: PositionValue,
    },
}

impl fmt::Display for RuleNote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoMove => {
                tr!("no position has a move: moves gave an empty array every time").into()
            }
            Self::ChangesCopy { line, function, parameter } => tr!(
                "line {line}: arguments are copied, so {function} changes only its own {parameter}; return it, and use the result",
                line,
                function,
                parameter,
            ),
            Self::BelowZero { from, to } => tr!(
                "a move from {from} goes below 0, to {to}; test that a move is possible before you add it",
                from,
                to,
            ),
            Self::GuessFails { position, guess, value } => tr!(
                "the guess is not trusted: it gives {guess} for {position}, where the search gives {value}",
                guess,
                position,
                value,
            ),
        })
    }
}
