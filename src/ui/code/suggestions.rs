//! The list of completions that opens under the cursor.

use egui::{Area, Button, Frame, Id, Order, Pos2, Rect, Ui};

use super::completion::{Completion, completions};
use super::typing::CodeBuffer;
use crate::base::words::{tr, translated};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Ink};

#[derive(Clone)]
pub struct Suggestions {
    /// They are for the cursor here, and close when it leaves.
    pub cursor: usize,
    list: Vec<Completion>,
    /// `None` until the arrows choose. Enter then still breaks the line.
    pub chosen: Option<usize>,
    pub rect: Rect,
}

impl Suggestions {
    /// Unless they are asked for, they wait for two letters or a dot.
    pub fn at(buffer: &CodeBuffer, is_asked: bool) -> Option<Self> {
        let word = buffer.word();
        let before = &buffer.text[..word.start];
        let is_due = word.len() > 1 || before.ends_with("io.") || before.ends_with("fn ");
        let is_member = !word.is_empty() && before.ends_with('.') && !before.ends_with("..");
        (!buffer.syntax.terms.is_empty() && (is_asked || is_due || is_member)).then_some(())?;
        let (cursor, list) = (word.end, completions(buffer.syntax, buffer.text, word));
        (!list.is_empty()).then_some(Self { cursor, list, chosen: None, rect: Rect::NOTHING })
    }

    pub fn step(&mut self, is_down: bool) {
        let count = self.list.len();
        let step = if is_down { 1 } else { count - 1 };
        self.chosen = Some((self.chosen.unwrap_or(0) + step) % count);
    }

    pub fn accept(&self, buffer: &mut CodeBuffer) {
        let (chosen, word) = (&self.list[self.chosen.unwrap_or(0)], buffer.word());
        match chosen.before.split_once('(').filter(|_| buffer.text[word.end..].starts_with('(')) {
            Some((name, _)) => buffer.replace(word, name, ""),
            None => buffer.replace(word, &chosen.before, chosen.after),
        }
    }

    /// Gives whether one was clicked, which is then the chosen one.
    pub fn show(&mut self, ui: &Ui, id: Id, at: Pos2) -> bool {
        let (palette, mut is_clicked) = (Palette::of(ui), false);
        let area = Area::new(id.with("suggestions")).order(Order::Foreground).fixed_pos(at);
        let shown = area.fade_in(false).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(5).show(ui, |ui| {
                ui.set_width(300.0);
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.spacing_mut().button_padding.y = 1.0;
                ui.spacing_mut().interact_size.y = 20.0;
                let chosen = self.chosen.unwrap_or(0);
                for (place, completion) in self.list.iter().enumerate() {
                    let text = Ink::mono(12.5, palette.text).rich(&completion.shown);
                    let key = if place == chosen { tr!("Tab") } else { "" };
                    let button = Button::selectable(place == chosen, text)
                        .right_text(Ink::regular(11.0, palette.weak).rich(key));
                    let button = ui.add(button.truncate().min_size(egui::vec2(300.0, 20.0)));
                    if widgets::named(button, &completion.shown).clicked() {
                        (self.chosen, is_clicked) = (Some(place), true);
                    }
                }
                if !self.list[chosen].meaning.is_empty() {
                    ui.separator();
                    widgets::note(ui, translated(self.list[chosen].meaning));
                }
            });
        });
        self.rect = shown.response.rect;
        is_clicked
    }
}
