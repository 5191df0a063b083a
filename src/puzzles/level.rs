//! How hard a puzzle measures.

use std::fmt;

use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        })
    }
}

/// What a puzzle's level is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match *self {
            Self::Positions { right, all } => {
                write!(f, "{} of {} to move to", grouped(right), counted(all, "position"))
            }
            Self::Edits { right, all } => {
                write!(f, "{} of {} of edits", grouped(right), counted(all, "set"))
            }
            Self::Moves(moves) => write!(f, "{} to weigh", counted(moves, "move")),
            Self::Blanks(blanks) => write!(f, "{} to find", counted(blanks, "value")),
            Self::Ideas { one_pile: true, .. } => f.write_str("one pile is enough"),
            Self::Ideas { greedy: true, .. } => f.write_str("it defeats the one-pile rule"),
            Self::Ideas { .. } => f.write_str("it defeats the one-pile rule and the greedy idea"),
        }
    }
}
