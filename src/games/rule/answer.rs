//! What can be known of a position.

use std::fmt;

/// How perfect play ends for the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win,
    Lose,
    /// Neither player can force an end without losing.
    Draw,
}

/// A position's Grundy value, or only its outcome: under misère, or where play can cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PositionValue {
    Grundy(u64),
    Outcome(Outcome),
}

/// How an outcome is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The XOR of values that were worked out.
    Values,
    /// The XOR of values from a proven period.
    Period,
    /// Bouton's theorem on misère Nim.
    Bouton,
    /// A search of misère play.
    Search,
    /// Retrograde analysis of all the positions that play can reach.
    Retrograde,
}

/// Who wins a sum, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub outcome: Outcome,
    /// The XOR of the parts' values, in normal play that cannot cycle.
    pub total: Option<u64>,
    pub method: Method,
}

/// What a script's `guess` says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Value(i64),
    Wins(bool),
}

impl Outcome {
    pub fn win_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Lose }
    }

    /// Its name in a table that is printed or copied.
    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Draw => "draw",
        }
    }

    /// The answer that `solve` prints.
    pub fn winner(self) -> &'static str {
        match self {
            Self::Win => "first",
            Self::Lose => "second",
            Self::Draw => "draw",
        }
    }
}

impl PositionValue {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Grundy(value) => Outcome::win_if(value != 0),
            Self::Outcome(outcome) => outcome,
        }
    }

    pub fn grundy(self) -> Option<u64> {
        match self {
            Self::Grundy(value) => Some(value),
            Self::Outcome(_) => None,
        }
    }
}

impl Evaluation {
    pub(super) fn of_total(total: u64, method: Method) -> Self {
        Self { outcome: Outcome::win_if(total != 0), total: Some(total), method }
    }

    pub(super) fn of_outcome(outcome: Outcome, method: Method) -> Self {
        Self { outcome, total: None, method }
    }

    pub fn value(self) -> PositionValue {
        self.total.map_or(PositionValue::Outcome(self.outcome), PositionValue::Grundy)
    }
}

impl Guess {
    /// Whether it is right. Where there is no value, a guess of 0 says that the mover loses.
    pub fn fits(self, value: PositionValue) -> bool {
        match (self, value) {
            (Self::Value(guess), PositionValue::Grundy(value)) => guess.try_into() == Ok(value),
            (Self::Value(guess), PositionValue::Outcome(outcome)) => {
                outcome == Outcome::win_if(guess != 0)
            }
            (Self::Wins(wins), _) => wins == (value.outcome() == Outcome::Win),
        }
    }
}

impl fmt::Display for PositionValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Grundy(value) => value.fmt(f),
            Self::Outcome(outcome) => outcome.word().fmt(f),
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Wins(wins) => wins.fmt(f),
        }
    }
}
