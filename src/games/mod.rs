//! The games. Each folder brings one game's mathematics, content, settings and edits.

pub mod piles;
pub mod rule;
pub mod stones;

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use self::stones::StonesCase;

/// One of the games. Code that serves them all matches on it exhaustively.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Game {
    #[default]
    Stones,
    Piles,
    Rule,
}

/// What a game is played on. Code that needs only the position matches on this, and so serves
/// a new game unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionKind {
    Board,
    Piles,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Stones, Self::Piles, Self::Rule];

    /// Its name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stones => "stones",
            Self::Piles => "piles",
            Self::Rule => "rule",
        }
    }

    pub fn position_kind(self) -> PositionKind {
        match self {
            Self::Stones => PositionKind::Board,
            Self::Piles | Self::Rule => PositionKind::Piles,
        }
    }

    /// The game whose [`Case`]s this one is played on: a rule's heaps are piles.
    pub fn played_on(self) -> Self {
        match self.position_kind() {
            PositionKind::Board => Self::Stones,
            PositionKind::Piles => Self::Piles,
        }
    }

    /// How many counts a case of its judge text starts with.
    pub fn header_width(self) -> usize {
        match self.position_kind() {
            PositionKind::Board => 3,
            PositionKind::Piles => 1,
        }
    }

    /// The game that follows this one in the window's switch.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// One case of judge text: a position with no labels, places or rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Case {
    Stones(StonesCase),
    Piles(Vec<u64>),
    /// What a script's own `input` reads. It ends in a line break.
    Text(Arc<str>),
}

impl Default for Case {
    fn default() -> Self {
        Self::Piles(Vec::new())
    }
}

impl Case {
    pub fn game(&self) -> Game {
        match self {
            Self::Stones(_) => Game::Stones,
            Self::Piles(_) | Self::Text(_) => Game::Piles,
        }
    }

    /// Equal for equal cases, and nearly always different for others.
    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Stones(case) => {
                FxBuildHasher.hash_one((case.dag().node_count(), case.edges(), case.stones()))
            }
            Self::Piles(piles) => FxBuildHasher.hash_one(piles),
            Self::Text(text) => FxBuildHasher.hash_one(text),
        }
    }
}
