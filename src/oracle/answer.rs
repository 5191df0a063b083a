//! Questions and answers, as plain data.

use serde::{Deserialize, Serialize};

use crate::base::budget::Stopped;
use crate::base::words::tr;
use crate::games::rule::{self, Outcome, RuleError, Shortfall};
use crate::stones::{Count, Proof};

/// What a judge asks of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// The problem's own: how many first moves win on a board, the fewest stones that rig
    /// Unfair Nim, and under a rule its script's `answer`, or else who wins or by how many points.
    Usual,
    Winner,
    /// What the stone game's published formula says of those two.
    FormulaCount,
    FormulaWinner,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Number(Count),
    /// No additions rig these piles.
    Impossible,
    Winner(Outcome),
    /// Anything else, as it is printed.
    Text(String),
}

/// How an answer is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// The stone game's published formula, which may be wrong.
    Formula,
    /// That formula, where it is proven.
    Proof(Proof),
    /// A search of the board's game.
    Search,
    /// The sweep of Unfair Nim, which is proven.
    Sweep,
    Rule(rule::Method),
    /// The script's `answer`, which asked the solver nothing.
    Script,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub answer: Answer,
    pub method: Method,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoAnswer {
    /// The budget ran out, which is no mistake.
    #[error(transparent)]
    Unknown(Shortfall),
    #[error(transparent)]
    Rule(RuleError),
    #[error("{}", tr!("the case is of another game"))]
    OtherGame,
    #[error("{}", tr!("the case goes on past what the script's input reads"))]
    Leftover,
    #[error("{}", tr!("the case is no position of the game"))]
    NoPosition,
    #[error("{}", tr!("only the stone game in normal play has a formula"))]
    NoFormula,
}

impl Answer {
    pub fn win_if(first_wins: bool) -> Self {
        Self::Winner(Outcome::win_if(first_wins))
    }
}

impl Method {
    pub fn is_guess(self) -> bool {
        self == Self::Rule(rule::Method::TrustedGuess)
    }
}

impl NoAnswer {
    /// `None` for an answer that is only unknown.
    pub fn unless_unknown<T>(result: Result<T, Self>) -> Result<Option<T>, Self> {
        match result {
            Err(Self::Unknown(_)) => Ok(None),
            result => result.map(Some),
        }
    }
}

impl NoAnswer {
    /// Why a rule's case gives no position to play or to draw.
    pub fn of_rule(self) -> RuleError {
        match self {
            Self::Unknown(shortfall) => shortfall.into(),
            Self::Rule(error) => error,
            _ => rule::BadNumbers::NoPosition.into(),
        }
    }
}

impl From<Stopped> for NoAnswer {
    fn from(stopped: Stopped) -> Self {
        Self::Unknown(Shortfall::Stopped(stopped))
    }
}

impl From<RuleError> for NoAnswer {
    fn from(error: RuleError) -> Self {
        match error {
            RuleError::Unknown(shortfall) => Self::Unknown(shortfall),
            mistake => Self::Rule(mistake),
        }
    }
}
