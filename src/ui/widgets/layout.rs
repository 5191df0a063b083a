//! Cards and dialogs.

use egui::{
    Align, Context, Frame, Id, InnerResponse, Layout, Modal, RichText, ScrollArea, Stroke, Ui,
};

use super::text::busy;
use crate::base::query::Status;
use crate::base::words::tr;
use crate::ui::theme::{self, Palette, Tone};

/// A full-width box for things that belong together.
pub fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let palette = Palette::of(ui);
    boxed(ui, palette.card, palette.line, add)
}

/// A card that carries a meaning: a verdict, a warning, a refusal.
pub fn banner<R>(ui: &mut Ui, tone: Tone, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let palette = Palette::of(ui);
    boxed(ui, palette.wash(tone), palette.card.lerp_to_gamma(palette.tone(tone), 0.5), add)
}

fn boxed<R>(
    ui: &mut Ui,
    fill: egui::Color32,
    rim: egui::Color32,
    add: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    Frame::new().fill(fill).stroke(Stroke::new(1.0, rim)).corner_radius(10).inner_margin(12).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            add(ui)
        },
    )
}

/// `parts` side by side if each can be `least` wide, and otherwise one under another.
pub fn columns<T, const N: usize>(
    ui: &mut Ui,
    least: f32,
    parts: [T; N],
    mut add: impl FnMut(&mut Ui, T),
) {
    if ui.available_width() < least * N as f32 {
        return parts.into_iter().for_each(|part| add(ui, part));
    }
    ui.columns(N, |columns| {
        for (column, part) in columns.iter_mut().zip(parts) {
            column.vertical(|ui| add(ui, part));
        }
    });
}

/// Fills what is left of a row from its right end.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    ui.with_layout(Layout::right_to_left(Align::Center), add)
}

/// A new row, filled from its right end.
pub fn row_from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    ui.horizontal(|ui| from_right(ui, add).inner)
}

/// Within [`from_right`], fills what is still left from the left again.
pub fn from_left<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    ui.with_layout(Layout::left_to_right(Align::Center), add)
}

/// The frame of a toolbar that floats over the stage.
pub fn floating(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.line));
    frame.corner_radius(9).inner_margin(3).shadow(ui.visuals().popup_shadow)
}

/// Fills a space that has nothing to show, and says how to start.
pub fn empty_state(ui: &mut Ui, icon: &str, title: &str, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 90.0).clamp(12.0, 320.0));
        ui.set_max_width(360.0_f32.min(ui.available_width()));
        ui.label(RichText::new(icon).size(40.0).color(Palette::of(ui).accent));
        ui.label(RichText::new(title).font(theme::bold(17.0)));
        super::note(ui, text);
    });
}

/// A modal dialog. Gives what `add` gave, and whether Escape or a click outside dismissed it.
/// In a small window it gives up to two fifths of its `width`, and beyond that it scrolls.
pub fn dialog<R>(
    ctx: &Context,
    title: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let window = ctx.content_rect().size();
    let margin = if window.min_elem() < 480.0 { 10 } else { 18 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let room = window - egui::Vec2::splat(4.0 * f32::from(margin));
    let response = Modal::new(Id::new(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        let area = ScrollArea::both().max_height(room.y).min_scrolled_height(room.y);
        super::scroll(ui, area, |ui| {
            ui.set_width(ui.available_width().max(width * 0.6));
            super::headline(ui, title);
            ui.add_space(4.0);
            add(ui)
        })
    });
    let dismissed = response.should_close();
    (response.inner, dismissed)
}

/// A dialog's last row. Buttons are added from the right, the primary one first.
pub fn dialog_buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    let row = Layout::right_to_left(Align::Center).with_main_wrap(true);
    let size = egui::vec2(ui.available_width().min(ui.clip_rect().width()), 26.0);
    ui.allocate_ui_with_layout(size, row, add).inner
}

/// The answer, or else a line in `ui` that says what is being done, or that it has failed.
pub fn ready<T>(ui: &mut Ui, status: Status<T>, doing: &str) -> Option<T> {
    match status {
        Status::Done(answer) => return Some(answer),
        Status::Pending => _ = busy(ui, doing),
        Status::Failed => failed(ui),
    }
    None
}

pub fn failed(ui: &mut Ui) {
    let text = tr!("This could not be worked out, through a fault in nimscope.");
    banner(ui, Tone::Bad, |ui| ui.label(text));
}
