//! The scenario's title and notes, edited where they stand.

use egui::{Frame, ScrollArea, TextEdit, Ui};

use super::cx::Cx;
use super::theme::{self, Palette};
use super::widgets;
use crate::base::words::{msg, tr, worded};
use crate::scenario::Edit;

fn field(text: &mut String) -> TextEdit<'_> {
    TextEdit::multiline(text).frame(Frame::NONE).desired_rows(1).desired_width(f32::INFINITY)
}

/// Puts a built-in scenario's or set's words in the window's language, to be edited. They are known
/// by their `notes`: a short text that went by itself could change as it is typed.
pub fn translate<'a>(notes: &'a mut String, others: impl IntoIterator<Item = &'a mut String>) {
    if worded(notes) != notes {
        others.into_iter().chain([notes]).for_each(|text| *text = worded(text).to_owned());
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx) {
    let setup = cx.scenario.setup();
    let (mut title, mut notes) = (setup.title.clone(), setup.notes.clone());
    translate(&mut notes, [&mut title]);
    let mut typed = None;
    let area = ScrollArea::vertical()
        .id_salt("about")
        .max_height(ui.available_height() * 0.42)
        .min_scrolled_height(0.0);
    area.show(ui, |ui| {
        let response = ui.add(
            field(&mut title)
                .id_salt("title")
                .font(theme::bold(16.0))
                .return_key(None)
                .hint_text(tr!("Add a title")),
        );
        if widgets::named(response.clone(), tr!("Title")).changed() {
            typed = Some((response.id, msg!("typing the title")));
        }
        let colour = Palette::of(ui).text.lerp_to_gamma(Palette::of(ui).weak, 0.6);
        let response = ui.add(
            field(&mut notes)
                .id_salt("notes")
                .font(theme::regular(12.5))
                .text_color(colour)
                .hint_text(tr!("Add notes")),
        );
        if widgets::named(response.clone(), tr!("Notes")).changed() {
            typed = Some((response.id, msg!("typing the notes")));
        }
    });
    if let Some((field, name)) = typed {
        let words = (title.replace('\n', " "), notes);
        let edit = Edit::setup(cx.scenario, |setup| (setup.title, setup.notes) = words);
        cx.out.edit_within(field, name, edit);
    }
}
