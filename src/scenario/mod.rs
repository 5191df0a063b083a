//! The document: all that the user made, and the edits that change it.

mod board;
mod case;
mod edit;
mod patch;
mod puzzle;
mod revision;

pub use board::{Board, Edge, EdgeId, Node};
pub use case::{Case, StonesCase};
pub use edit::{Edit, EditError};
pub use patch::Patch;
pub use puzzle::{Goal, Puzzle, TweakKind};
pub use revision::Revision;

use crate::stones::Rules;

/// One of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Game {
    #[default]
    Stones,
    Piles,
}

impl Game {
    /// Its name in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stones => "stones",
            Self::Piles => "piles",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Stones => Self::Piles,
            Self::Piles => Self::Stones,
        }
    }
}

/// Everything in a scenario but its board and its piles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub title: String,
    pub notes: String,
    /// The game on show. The other one is kept too.
    pub game: Game,
    pub rules: Rules,
    /// All added stones must go on a single pile.
    pub one_pile: bool,
    /// Nodes are filled by Grundy value, which shows the pattern of a classic game.
    pub colour_by_value: bool,
    pub puzzle: Option<Puzzle>,
}

/// All that the user made, and all that is saved. Only an [`Edit`] changes it.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    setup: Setup,
    board: Board,
    piles: Vec<u64>,
    piles_revision: Revision,
}

impl Scenario {
    pub fn new(setup: Setup, board: Board, piles: Vec<u64>) -> Self {
        Self { setup, board, piles, piles_revision: Revision::fresh() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> Game {
        self.setup.game
    }

    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    pub fn piles_revision(&self) -> Revision {
        self.piles_revision
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, &self.board, &self.piles) == (&other.setup, &other.board, &other.piles)
    }
}
