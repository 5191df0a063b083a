//! The scenario's title and notes, edited where they stand.

use egui::{Frame, Id, Response, ScrollArea, TextEdit, Ui};

use super::cx::Cx;
use super::theme::{self, Palette};
use super::widgets;
use crate::base::words::{msg, tr, worded};
use crate::scenario::Edit;

fn field(text: &mut String) -> TextEdit<'_> {
    TextEdit::multiline(text).frame(Frame::NONE).desired_rows(1).desired_width(f32::INFINITY)
}

fn title_field(text: &mut String) -> TextEdit<'_> {
    field(text).font(theme::bold(16.0)).return_key(None).hint_text(tr!("Add a title"))
}

/// A field for `text`, which shows a built-in scenario's words in the window's language. They stay
/// as they were until this very field is typed in.
pub fn worded_field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    field: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> Response {
    let (id, last_typed) = (Id::new(name), Id::new("last typed in"));
    // What is being typed may spell a built-in text on its way.
    let is_typed =
        ui.memory(|it| it.has_focus(id) && it.data.get_temp::<Id>(last_typed) == Some(id));
    let mut shown = if is_typed { text.as_str() } else { worded(text) }.to_owned();
    let response = ui.add(field(&mut shown).id(id));
    if response.changed() {
        *text = shown;
        ui.data_mut(|data| _ = data.insert_temp(last_typed, id));
    }
    widgets::named(response, name)
}

pub fn show(ui: &mut Ui, cx: &mut Cx) {
    let setup = cx.scenario.setup();
    let (mut title, mut notes) = (setup.title.clone(), setup.notes.clone());
    let mut typed = None;
    let area = ScrollArea::vertical()
        .id_salt("about")
        .max_height(ui.available_height() * 0.42)
        .min_scrolled_height(0.0);
    area.show(ui, |ui| {
        // A title is short enough to be a built-in one's by chance, so the notes decide.
        let response = match worded(&notes) == notes {
            true => {
                let own = title_field(&mut title).id(Id::new(tr!("Title")));
                widgets::named(ui.add(own), tr!("Title"))
            }
            false => worded_field(ui, tr!("Title"), &mut title, title_field),
        };
        if response.changed() {
            typed = Some((response.id, msg!("typing the title")));
        }
        let colour = Palette::of(ui).text.lerp_to_gamma(Palette::of(ui).weak, 0.6);
        let response = worded_field(ui, tr!("Notes"), &mut notes, |text| {
            field(text).font(theme::regular(12.5)).text_color(colour).hint_text(tr!("Add notes"))
        });
        if response.changed() {
            typed = Some((response.id, msg!("typing the notes")));
        }
    });
    if let Some((field, name)) = typed {
        let words = (title.replace('\n', " "), notes);
        let edit = Edit::setup(cx.scenario, |setup| (setup.title, setup.notes) = words);
        cx.out.edit_within(field, name, edit);
    }
}
