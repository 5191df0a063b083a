//! What to generate.

use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::games::rule::RuleSetup;
use crate::lessons::puzzles::Level;
use crate::scenario::{Goal, Puzzle, TweakKind};

/// The goals that can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalKind {
    Win,
    FindMove,
    Count,
    Values,
    Flip,
    Rig,
    RigAndWin,
}

impl GoalKind {
    pub const ALL: [Self; 7] = [
        Self::Win,
        Self::FindMove,
        Self::Count,
        Self::Values,
        Self::Flip,
        Self::Rig,
        Self::RigAndWin,
    ];

    pub fn usual(game: Game) -> Self {
        match game {
            Game::Stones | Game::Rule => Self::Win,
            Game::Piles => Self::Rig,
        }
    }

    pub fn goal(self) -> Goal {
        use TweakKind::{AddStone, RemoveEdge, RemoveStone};
        match self {
            Self::Win => Goal::Win,
            Self::FindMove => Goal::FindMove,
            Self::Count => Goal::CountMoves,
            Self::Values => Goal::FillGrundy,
            Self::Flip => {
                Goal::Flip { budget: 1, allow: [AddStone, RemoveStone, RemoveEdge].into() }
            }
            Self::Rig => Goal::Rig,
            Self::RigAndWin => Goal::RigAndWin,
        }
    }
}

/// What to generate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSpec {
    /// The kind suits it.
    pub game: Game,
    /// For a rule's game. Plain Nim takes only `misere` from it.
    pub rule: RuleSetup,
    pub kind: GoalKind,
    pub level: Level,
    /// Every move that the formula likes loses. Otherwise it is right about every first move.
    pub trap: bool,
    pub seed: u64,
}

impl PuzzleSpec {
    /// A puzzle of the kind's usual game.
    pub fn new(kind: GoalKind, level: Level, seed: u64) -> Self {
        let game = Puzzle::new(kind.goal()).game;
        Self { game, rule: RuleSetup::default(), kind, level, trap: false, seed }
    }

    /// Whether it is about the first moves on a board, which the formula can get wrong.
    pub fn can_trap(&self) -> bool {
        self.game == Game::Stones
            && matches!(self.kind, GoalKind::Win | GoalKind::FindMove | GoalKind::Count)
    }

    pub fn can_be_misere(&self) -> bool {
        self.game != Game::Stones && matches!(self.kind, GoalKind::Win | GoalKind::FindMove)
    }
}
