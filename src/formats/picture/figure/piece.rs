//! The things that stand in a figure.

use serde::{Deserialize, Serialize};

use crate::games::stones::layout::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PieceKind {
    /// Where something has been.
    Gap,
    Square,
    /// Blocks that one move put down side by side are joined, as the halves of a domino are.
    Block {
        joins_right: bool,
        joins_up: bool,
    },
    Poison,
    Stone,
    /// A stone before which its row is split.
    Split,
    Pin,
    Queen,
    Heads,
    Tails,
    Text(String),
    /// An edge of a tree, which reaches this far from its middle to its upper end.
    Edge(Point),
}

/// In units of one square. The floor is at y = 0, and y grows downwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub at: Point,
    pub kind: PieceKind,
}

impl PieceKind {
    pub(super) const BLOCK: Self = Self::Block { joins_right: false, joins_up: false };

    /// What a cell of a script's picture stands for.
    pub(super) fn of_cell(cell: &str) -> Option<Self> {
        Some(match cell {
            "" | " " => return None,
            "." => Self::Square,
            "#" => Self::BLOCK,
            "x" => Self::Poison,
            "o" => Self::Stone,
            "!" => Self::Pin,
            "Q" => Self::Queen,
            "H" => Self::Heads,
            "T" => Self::Tails,
            text => Self::Text(crate::base::words::shortened(text, 8)),
        })
    }

    /// What a move could change here. An empty square and a tail are only places for something.
    pub(super) fn content(&self) -> Option<Self> {
        match self {
            Self::Gap | Self::Square | Self::Tails => None,
            Self::Block { .. } => Some(Self::BLOCK),
            other => Some(other.clone()),
        }
    }

    /// What is seen once it has gone.
    pub(super) fn vacated(&self) -> Self {
        match self {
            Self::Queen | Self::Text(_) => Self::Square,
            Self::Heads => Self::Tails,
            _ => Self::Gap,
        }
    }
}

impl Piece {
    /// The piece in a cell, counted from the bottom left.
    pub fn in_cell(column: usize, row: usize, kind: PieceKind) -> Self {
        Self { at: Point::new(column as f32 + 0.5, -(row as f32 + 0.5)), kind }
    }
}
