//! What a click on the board does.

use egui::Key;

use super::marks::Rights;
use crate::base::words::msg;
use crate::ui::widgets::icon;

/// The first tool does everything; the others make one thing a single click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Box,
    Node,
    Edge,
    Stone,
    Erase,
    Note,
}

impl Tool {
    /// Each tool with its icon, name and key.
    pub const ALL: [(Self, &str, &str, Key); 7] = [
        (Self::Select, icon::CURSOR, msg!("Select and move"), Key::Num1),
        (Self::Box, icon::SELECTION, msg!("Select by box"), Key::Num2),
        (Self::Node, icon::PLUS_CIRCLE, msg!("Add nodes"), Key::Num3),
        (Self::Edge, icon::ARROW_DOWN_RIGHT, msg!("Draw edges"), Key::Num4),
        (Self::Stone, icon::COINS, msg!("Drop stones"), Key::Num5),
        (Self::Erase, icon::ERASER, msg!("Erase"), Key::Num6),
        (Self::Note, icon::TEXT_T, msg!("Write notes"), Key::Num7),
    ];

    pub fn is_allowed(self, rights: Rights) -> bool {
        match self {
            Self::Select | Self::Erase => rights.edits(),
            Self::Box | Self::Node | Self::Note => rights.nodes,
            Self::Edge => rights.edges,
            Self::Stone => rights.stones,
        }
    }
}
