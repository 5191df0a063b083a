//! A puzzle's right answers, as its author sees them, or a solver who has given up.

use egui::{RichText, ScrollArea, Ui};

use crate::lessons::puzzles::AnswerKey;
use crate::ui::theme::Palette;
use crate::ui::widgets;

pub fn show(ui: &mut Ui, key: &AnswerKey) {
    const ROW: f32 = 19.0;
    let palette = Palette::of(ui);
    let area = ScrollArea::vertical().id_salt("key").auto_shrink([false, true]);
    area.max_height(7.5 * ROW).min_scrolled_height(7.5 * ROW).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for answer in &key.answers {
            ui.horizontal_top(|ui| {
                ui.label(RichText::new("•").color(palette.good));
                widgets::strong(ui, 13.0, answer);
            });
        }
    });
    key.unlisted.iter().chain([&key.why]).for_each(|text| drop(widgets::note(ui, text)));
}
