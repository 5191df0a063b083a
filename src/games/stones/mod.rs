//! Stones on a board: the mathematics, the editable board and its layout.

mod board;
mod case;
pub mod layout;
pub mod maths;
mod misere;
#[cfg(feature = "window")]
mod position;
mod wording;

pub use board::{Board, BoardEdit, BoardError, CanvasNote, Edge, EdgeId, Node, Tint};
pub use case::StonesCase;
pub use misere::{misere_marks, shown_values};
#[cfg(feature = "window")]
pub use position::StonesPosition;
pub use wording::value_in_words;

use serde::{Deserialize, Serialize};

use self::maths::Rules;

/// What the user chose for the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StonesSetup {
    pub rules: Rules,
    /// Nodes are filled by Grundy value, which shows the pattern of a classic game.
    pub colour_by_value: bool,
}

impl From<Rules> for StonesSetup {
    fn from(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }
}
