//! A layout together with the game that it is read as.

use std::fmt;

use super::Layout;
use crate::base::words::tr;
use crate::games::{Game, PositionKind};

/// One way to read a judge text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub layout: Layout,
    pub game: Game,
}

impl Reading {
    /// The flags that ask for it.
    pub fn flags(self, game_is_known: bool) -> String {
        match self.layout.game() {
            None if !game_is_known => {
                format!("--format {} --game {}", self.layout, self.game.name())
            }
            _ => format!("--format {}", self.layout),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (layout, summary) = (self.layout, self.layout.summary());
        f.write_str(&match self.game.position_kind() {
            PositionKind::Board => {
                tr!("stones in the {layout} layout ({summary})", layout, summary)
            }
            PositionKind::Piles => {
                tr!("piles in the {layout} layout ({summary})", layout, summary)
            }
        })
    }
}
