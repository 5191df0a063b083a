//! How hard a puzzle measures.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::words::{grouped, tr, trn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => tr!("Easy"),
            Self::Medium => tr!("Medium"),
            Self::Hard => tr!("Hard"),
        }
    }
}

/// What a puzzle's level is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// Of the distinct positions that the player can move to, how many are winning choices.
    Positions { right: usize, all: usize },
    /// Of the sets of edits within the budget, how many work.
    Edits { right: usize, all: usize },
    /// How many moves there are to weigh.
    Moves(usize),
    /// How many values there are to find.
    Blanks(usize),
    /// Which simple ideas reach the fewest stones.
    Ideas { one_pile: bool, greedy: bool },
}

impl Measure {
    /// `None` lies between easy and medium: fewer than a quarter are right, but over a tenth.
    pub fn level(self) -> Option<Level> {
        Some(match self {
            Self::Positions { right, all } | Self::Edits { right, all } => match right {
                _ if 4 * right >= all => Level::Easy,
                1 if all >= 20 => Level::Hard,
                _ if 10 * right <= all => Level::Medium,
                _ => return None,
            },
            Self::Moves(..=15) | Self::Blanks(..=7) | Self::Ideas { one_pile: true, .. } => {
                Level::Easy
            }
            Self::Moves(..=40) | Self::Blanks(..=10) | Self::Ideas { greedy: true, .. } => {
                Level::Medium
            }
            _ => Level::Hard,
        })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Positions { right, all } => trn!(
                all,
                "{right} of {count} position to move to",
                "{right} of {count} positions to move to",
                right = grouped(right)
            ),
            Self::Edits { right, all } => trn!(
                all,
                "{right} of {count} set of edits",
                "{right} of {count} sets of edits",
                right = grouped(right)
            ),
            Self::Moves(moves) => trn!(moves, "{count} move to weigh", "{count} moves to weigh"),
            Self::Blanks(blanks) => trn!(blanks, "{count} value to find", "{count} values to find"),
            Self::Ideas { one_pile: true, .. } => tr!("one pile is enough").into(),
            Self::Ideas { greedy: true, .. } => tr!("it defeats the one-pile rule").into(),
            Self::Ideas { .. } => tr!("it defeats the one-pile rule and the greedy idea").into(),
        })
    }
}
