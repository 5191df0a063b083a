//! What a puzzle asks. Its title and text are the scenario's; its answer is never stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::games::Game;

/// The part of a scenario that makes it a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// What it is played on, whichever game is on show. The goal suits it.
    pub game: Game,
    pub goal: Goal,
    /// The solver is given the Grundy values, unless finding them is the goal, or the piles' XOR.
    pub show_values: bool,
    pub hints: Vec<String>,
    /// Shown once the puzzle is solved.
    pub lesson: String,
}

impl Puzzle {
    /// A puzzle of the goal's usual game.
    pub fn new(goal: Goal) -> Self {
        Self::of(Game::default(), goal)
    }

    /// A puzzle of `game`, or of the only game that the goal suits.
    pub fn of(game: Game, goal: Goal) -> Self {
        Self {
            game: goal.only_game().unwrap_or(game),
            goal,
            show_values: false,
            hints: Vec::new(),
            lesson: String::new(),
        }
    }
}

/// What the solver of a puzzle must do. Files hold these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Goal {
    /// Make one winning move.
    FindMove,
    /// Move first and win against perfect play.
    Win,
    /// Say how many first moves win.
    CountMoves,
    /// Give every node's Grundy value. Those of locked nodes are shown.
    FillGrundy,
    /// Make the second player win with at most `budget` edits of the allowed kinds.
    Flip { budget: u32, allow: BTreeSet<TweakKind> },
    /// Make the piles' XOR zero with the fewest added stones.
    Rig,
    /// Rig the piles, then win the game of Nim as second player.
    RigAndWin,
}

impl Goal {
    /// `None` if it can be asked of any game.
    pub fn only_game(&self) -> Option<Game> {
        match self {
            Self::FindMove | Self::Win => None,
            Self::CountMoves | Self::FillGrundy | Self::Flip { .. } => Some(Game::Stones),
            Self::Rig | Self::RigAndWin => Some(Game::Piles),
        }
    }

    pub fn suits(&self, game: Game) -> bool {
        self.only_game().is_none_or(|only| only == game)
    }
}

/// A kind of edit that a puzzle may let its solver make. Files hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum TweakKind {
    AddStone,
    RemoveStone,
    AddEdge,
    RemoveEdge,
    ReverseEdge,
}

impl TweakKind {
    pub const ALL: [Self; 5] =
        [Self::AddStone, Self::RemoveStone, Self::AddEdge, Self::RemoveEdge, Self::ReverseEdge];
}
