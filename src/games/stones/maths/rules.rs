//! The rules that a game of stones is played under.

use std::fmt;

use serde::{Deserialize, Serialize};

/// K: the most stones that one move may step, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MoveLimit(u8);

impl MoveLimit {
    /// One stone a turn: the classic game, with the usual XOR.
    pub const ONE: Self = Self(1);
    /// The contest's two stones a turn.
    pub const CONTEST: Self = Self(2);
    /// The largest limit.
    pub const MAX: Self = Self(8);
    /// The largest limit as a length, for arrays over the steps of a move.
    pub(super) const MOST: usize = Self::MAX.0 as usize;

    /// The limit of `stones` a turn, if that is from 1 to 8.
    pub fn new(stones: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&stones).then_some(Self(stones))
    }

    /// The limit as a number of stones.
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

impl Default for MoveLimit {
    fn default() -> Self {
        Self::CONTEST
    }
}

impl fmt::Display for MoveLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a game of stones is played. The default is the contest's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// The most stones that one move may step.
    pub limit: MoveLimit,
    /// Whoever cannot move wins, instead of losing.
    pub misere: bool,
}
