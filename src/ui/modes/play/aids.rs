//! Help for the player, none of which is given until it is asked for.

use egui::{Key, Label, RichText, Ui};

use super::controls::pressed;
use crate::base::words::tr;
use crate::ui::theme::{Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

/// What is given away. By default, nothing.
#[derive(Clone, Copy, Default)]
pub struct Aids {
    /// The Grundy values, or the piles' XOR.
    pub values: bool,
    pub leader: bool,
    /// Whether each move wins or loses.
    pub marks: bool,
    /// The move that the last hint would give.
    pub best: bool,
}

impl Aids {
    pub fn tells_leader(self) -> bool {
        self.leader || self.marks
    }

    pub(super) fn show_switches(&mut self, ui: &mut Ui, values_name: &str) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::switch(ui, &mut self.values, values_name);
            widgets::switch(ui, &mut self.leader, tr!("Show who is winning"));
            widgets::switch(ui, &mut self.marks, tr!("Mark every move as winning or losing"));
        });
    }
}

/// Shows the first `given` of `hints`, and offers the next. They are `None` while they are being
/// worked out. Gives whether the last is on show.
pub fn show_hints(ui: &mut Ui, given: &mut usize, hints: Option<&[String]>) -> bool {
    match hints {
        _ if *given == 0 => {}
        None => drop(widgets::busy(ui, tr!("Looking for a hint…"))),
        Some(hints) => drop(widgets::banner(ui, Tone::Warn, |ui| {
            for hint in hints.iter().take(*given) {
                signed(ui, Tone::Warn, icon::LIGHTBULB, hint.into());
            }
        })),
    }
    if *given < hints.map_or(1, <[_]>::len) {
        let name = if *given == 0 { tr!("Give me a hint") } else { tr!("Another hint") };
        let button = widgets::quiet_button(ui, icon::LIGHTBULB, name).on_hover_text("H");
        if button.clicked() || (ui.is_enabled() && pressed(ui, Key::H)) {
            *given += 1;
            ui.ctx().request_repaint();
        }
        return false;
    }
    hints.is_some()
}

/// `text`, wrapped beside an icon in `tone`.
pub fn signed(ui: &mut Ui, tone: Tone, sign: &str, text: RichText) {
    ui.horizontal_top(|ui| {
        ui.label(Ink::regular(17.0, Palette::of(ui).tone(tone)).rich(sign));
        ui.add(Label::new(text).wrap());
    });
}
