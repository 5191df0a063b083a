//! What can be known of a position.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How perfect play ends for the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    Win,
    Lose,
    /// Neither player can force an end without losing.
    Draw,
}

/// A position's Grundy value or its score, or else only its outcome, as under misère.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PositionValue {
    Grundy(u64),
    Outcome(Outcome),
    /// The mover's points less the other player's, under best play.
    Score(i64),
}

/// How an outcome is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Smith's generalised Grundy values of the parts, some of which can cycle.
    Smith,
    /// A search of every line to its end, in a game for points or with results of its own.
    Minimax,
    /// The script's guess, which has held wherever it was searched. This proves nothing.
    TrustedGuess,
}

/// Who wins a sum, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    pub outcome: Outcome,
    /// The XOR of the parts' values, in normal play that cannot cycle.
    pub total: Option<u64>,
    /// In a game for points, the mover's less the other player's. Whoever has more wins.
    pub score: Option<i64>,
    pub method: Method,
}

/// What a script's `guess` says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    Value(i64),
    Wins(bool),
}

impl Outcome {
    pub fn win_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Lose }
    }

    pub fn of_score(score: i64) -> Self {
        if score == 0 { Self::Draw } else { Self::win_if(score > 0) }
    }

    /// How the same game ends for the other player.
    pub fn reversed(self) -> Self {
        if self == Self::Draw { self } else { Self::win_if(self == Self::Lose) }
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
            Self::Score(score) => Outcome::of_score(score),
        }
    }

    pub fn grundy(self) -> Option<u64> {
        match self {
            Self::Grundy(value) => Some(value),
            Self::Outcome(_) | Self::Score(_) => None,
        }
    }

    pub fn score(self) -> Option<i64> {
        if let Self::Score(score) = self { Some(score) } else { None }
    }
}

impl Evaluation {
    pub(super) fn of_total(total: u64, method: Method) -> Self {
        Self { outcome: Outcome::win_if(total != 0), total: Some(total), score: None, method }
    }

    pub(super) fn of_outcome(outcome: Outcome, method: Method) -> Self {
        Self { outcome, total: None, score: None, method }
    }

    pub(super) fn of_score(score: i64, method: Method) -> Self {
        Self { outcome: Outcome::of_score(score), total: None, score: Some(score), method }
    }

    pub fn value(self) -> PositionValue {
        let number = self.total.map(PositionValue::Grundy).or(self.score.map(PositionValue::Score));
        number.unwrap_or(PositionValue::Outcome(self.outcome))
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
            (Self::Value(guess), PositionValue::Score(score)) => guess == score,
            (Self::Wins(wins), _) => wins == (value.outcome() == Outcome::Win),
        }
    }
}

impl fmt::Display for PositionValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Grundy(value) => value.fmt(f),
            Self::Score(score) => score.fmt(f),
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
