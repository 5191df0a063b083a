//! Each game's views.

pub mod figures;
pub mod loss_tree;
pub mod piles;
pub mod rule;
pub mod stones;

use egui::{Key, Ui};

use super::{keys, widgets};
use crate::base::words::msg;

/// The keys of the panels beside the board and the piles, for the list of keys.
pub const PANEL_KEYS: [(&str, &str); 8] = [
    (msg!("Next tab, question or topic"), "Q"),
    (msg!("Go to the winning moves"), "P"),
    (msg!("Misère"), msg!("Shift+M")),
    (msg!("Stones a turn"), msg!("K  Shift+K")),
    (msg!("Why?"), "Y"),
    (msg!("Search on, or stop"), msg!("Shift+Y")),
    (msg!("Rig: add the stones"), "A"),
    (msg!("Rig: one pile only"), "O"),
];

/// The choices at the head of a panel, through which Q goes. Gives whether the choice changed.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, tab: &mut T, choices: &[(T, &str, &str)]) -> bool {
    let is_keyed = keys::pressed(ui, Key::Q);
    if is_keyed {
        let at = choices.iter().position(|choice| choice.0 == *tab).unwrap_or(0);
        *tab = choices[(at + 1) % choices.len()].0;
    }
    widgets::segmented(ui, tab, choices) || is_keyed
}
