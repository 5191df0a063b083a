//! Piles: Nim and Unfair Nim. Its content is a list of heights, and its edits are patches of that list.

pub mod maths;
mod wording;

use serde::{Deserialize, Serialize};

use self::maths::PileRule;

/// What is asked of the piles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PilesQuestion {
    /// Unfair Nim: the fewest stones to add so that the second player wins.
    #[default]
    Rigging,
    /// Plain Nim: who wins, and by which moves.
    Winner,
}

impl PilesQuestion {
    pub fn winner_if(is_plain: bool) -> Self {
        if is_plain { Self::Winner } else { Self::Rigging }
    }
}

/// What the user chose for the piles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PilesSetup {
    pub question: PilesQuestion,
    /// In rigging, all added stones must go on a single pile.
    pub one_pile: bool,
    /// In plain Nim, whoever takes the last stone loses.
    pub misere: bool,
}

impl PilesSetup {
    pub fn rule(self) -> PileRule {
        PileRule::one_pile_if(self.one_pile)
    }

    /// Whether the game on show is misère. Rigging is always for normal play.
    pub fn is_misere(self) -> bool {
        self.misere && self.question == PilesQuestion::Winner
    }
}
