//! A puzzle worked out: whether it can be solved, by which answers, and how hard it is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Claim, Measure};
use crate::base::words::{tr, trn};
use crate::games::rule::RuleError;
use crate::lessons::play::{RuleMove, Take};
use crate::piles::Impossible;
use crate::stones::{Count, Move};

/// Nobody fills in values on more nodes than this, or adds to more piles.
pub const MOST_ENTRIES: usize = 500;
/// No more right answers than this are listed.
pub(super) const MOST_ANSWERS: usize = 1000;

/// A right answer. A game that is played out is answered by its first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solution {
    Steps(Move),
    Take(Take),
    Play(RuleMove),
    Claim(Claim),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleReport {
    /// At least one right answer, the simplest first, or why there is no fair puzzle here.
    pub answers: Result<Vec<Solution>, Flaw>,
    /// How many answers are right.
    pub ways: Ways,
    /// The fewest edits or added stones that work, where the goal has such a thing.
    pub least: Option<u128>,
    pub measure: Option<Measure>,
    /// Every move that the formula likes loses.
    pub is_trap: bool,
    /// The moves that a count counts, as many as are listed.
    pub counted: Vec<Move>,
    pub basis: Basis,
}

/// What the right answers rest on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    /// The parts of the position have these Grundy values, and their XOR must become zero.
    Values(Vec<u64>),
    /// The formula is proven right for this board.
    Formula,
    /// Misère Nim, with at least two of these piles above 1.
    Bouton(Vec<u64>),
    /// Misère Nim, with at most one pile above 1.
    MisereEnding,
    Search,
    /// Play can cycle.
    Retrograde,
}

impl Basis {
    pub(super) fn of_misere_nim(piles: Vec<u64>) -> Self {
        let is_ending = piles.iter().filter(|&&size| size > 1).nth(1).is_none();
        if is_ending { Self::MisereEnding } else { Self::Bouton(piles) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ways {
    Exactly(Count),
    AtLeast(Count),
}

/// What keeps a scenario from being a fair puzzle.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum Flaw {
    #[error("{}", tr!("It cannot be solved: no first move wins."))]
    NoWinningMove,
    #[error("{}", tr!("It cannot be solved: no edits within the budget make the second player win."))]
    NoEdits,
    #[error("{}", tr!("It cannot be solved: {reason}.", reason = .0))]
    Impossible(Impossible),
    #[error("{0}")]
    Trivial(Triviality),
    #[error("{}", tr!("It is too large to verify."))]
    TooLarge,
    #[error("{}", tr!("Its rule cannot be played: {cause}", cause = .0))]
    Rule(Box<RuleError>),
    #[error("{}", tr!("No small position of this rule makes a puzzle."))]
    NoneFound,
    #[error("{}", tr!("This game has too few different small puzzles."))]
    TooFew,
}

impl From<RuleError> for Flaw {
    fn from(error: RuleError) -> Self {
        if matches!(error, RuleError::Unknown(_)) {
            Self::TooLarge
        } else {
            Self::Rule(error.into())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum Triviality {
    #[error("{}", tr!("There is nothing to solve: no stone can move."))]
    NoMove,
    #[error("{}", tr!("There is nothing to solve: no move can be made."))]
    NoTurn,
    #[error("{}", tr!("There is nothing to solve: no node is left to fill in."))]
    NoBlank,
    #[error("{}", tr!("There is nothing to solve: the second player wins already."))]
    SecondWins,
}

impl PuzzleReport {
    /// Of a puzzle whose answers are these and no others.
    pub(super) fn listing(
        answers: impl IntoIterator<Item = Solution>,
        measure: Option<Measure>,
    ) -> Self {
        let answers: Vec<_> = answers.into_iter().collect();
        let ways = Ways::Exactly(answers.len().into());
        Self {
            answers: Ok(answers),
            ways,
            least: None,
            measure,
            is_trap: false,
            counted: Vec::new(),
            basis: Basis::Search,
        }
    }
}

impl From<Flaw> for PuzzleReport {
    fn from(flaw: Flaw) -> Self {
        Self { answers: Err(flaw), ..Self::listing([], None) }
    }
}

impl fmt::Display for Ways {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Exactly(ways) => {
                trn!(ways, "It can be solved in {count} way.", "It can be solved in {count} ways.")
            }
            Self::AtLeast(ways) => trn!(
                ways,
                "It can be solved in at least {count} way.",
                "It can be solved in at least {count} ways."
            ),
        })
    }
}
