//! The controls that every game chooses and confirms a move with.

use egui::output::OutputEvent;
use egui::util::IdTypeMap;
use egui::{Button, Key, Label, Modifiers, Response, RichText, ScrollArea, Ui};

use crate::base::words::tr;
use crate::lessons::play::Outcome;
use crate::ui::cx::keys_are_free;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, icon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confirmation {
    Confirm,
    Clear,
}

/// The first row of a move's card, so that its buttons keep their place as the move grows.
pub fn confirm_row(ui: &mut Ui, state: &str, has_move: bool) -> Option<Confirmation> {
    let mut confirmation = None;
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.add_enabled_ui(has_move, |ui| {
            if widgets::primary_button(ui, icon::CHECK, tr!("Confirm move"))
                .on_hover_text(tr!("Enter"))
                .clicked()
            {
                confirmation = Some(Confirmation::Confirm);
            }
            if widgets::icon_button(ui, icon::ERASER, tr!("Clear the move"), false).clicked() {
                confirmation = Some(Confirmation::Clear);
            }
        });
        widgets::from_left(ui, |ui| {
            ui.add(Label::new(RichText::new(state).font(theme::bold(13.0))).truncate());
        });
    };
    widgets::pinned(ui, |ui, _| widgets::row_from_right(ui, row));
    confirmation
}

/// The icon, word and tone for what a move brings its player.
pub fn outcome_mark(outcome: Outcome) -> (&'static str, &'static str, Tone) {
    match outcome {
        Outcome::Win => (icon::CHECK_CIRCLE, tr!("wins"), Tone::Good),
        Outcome::Lose => (icon::X_CIRCLE, tr!("loses"), Tone::Bad),
        Outcome::Draw => (icon::INFINITY, tr!("draws"), Tone::Warn),
    }
}

/// The places in a list of moves that were clicked and pointed at.
#[derive(Default)]
pub struct ListResponse {
    pub clicked: Option<usize>,
    pub previewed: Option<usize>,
}

/// A list of moves. `row` gives each one's words, and what it brings its player if that is told.
pub fn move_list(
    ui: &mut Ui,
    moves: usize,
    row: impl Fn(usize) -> (String, Option<Outcome>),
) -> ListResponse {
    const ROW: f32 = 26.0;
    let (palette, mut listed) = (Palette::of(ui), ListResponse::default());
    let height = (moves as f32 * (ROW + 1.0)).min(7.5 * ROW);
    let area = ScrollArea::vertical().id_salt("moves").max_height(height);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        area.min_scrolled_height(height).show_rows(ui, ROW, moves, |ui, rows| {
            for index in rows {
                let (words, outcome) = row(index);
                let (sign, verdict, tone) = outcome.map_or(("", "", Tone::Muted), outcome_mark);
                let mark = RichText::new(format!("{verdict}  {sign}")).font(theme::bold(12.5));
                let button =
                    Button::selectable(false, &words).right_text(mark.color(palette.tone(tone)));
                let button = ui.add_sized([ui.available_width(), ROW], button.truncate());
                let button = widgets::named(button, format!("{words} {verdict}").trim_end());
                if is_newly_focused(&button) {
                    button.scroll_to_me(None);
                }
                if button.clicked() {
                    listed.clicked = Some(index);
                } else if button.hovered() || button.has_focus() {
                    listed.previewed = Some(index);
                }
            }
        });
    });
    listed
}

/// Whether the focus has just come to `response`. egui's own answer misses a move by arrow key.
fn is_newly_focused(response: &Response) -> bool {
    let has_focus = response.has_focus();
    let had_focus = |data: &mut IdTypeMap| {
        std::mem::replace(data.get_temp_mut_or_default(response.id.with("focus")), has_focus)
    };
    !response.ctx.data_mut(had_focus) && has_focus
}

/// Whether a bare `key` was pressed, and neither a text field nor a button has a use for it.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    let is_click = |event: &OutputEvent| matches!(event, OutputEvent::Clicked(_));
    keys_are_free(ui)
        && !ui.output(|output| output.events.iter().any(is_click))
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
