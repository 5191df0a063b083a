//! Headings, notes and small labels.

use std::sync::Arc;
use std::time::Duration;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Frame, Galley, Label, Margin, Painter, Response, RichText, Ui};

use super::{Ink, described, icon, named};
use crate::ui::theme::{self, Palette, Tone};

/// `text` on one line, cut with an ellipsis at `width`.
pub fn one_line(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

/// An answer, or the name of a panel.
pub fn headline(ui: &mut Ui, text: impl Into<String>) -> Response {
    strong(ui, 18.0, text)
}

/// Bold text, which wraps.
pub fn strong(ui: &mut Ui, size: f32, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).font(theme::bold(size))).wrap())
}

/// The heading over a part of a panel.
pub fn section(ui: &mut Ui, text: &str) -> Response {
    ui.add_space(8.0);
    ui.label(Ink::bold(13.0, Palette::of(ui).weak).rich(text))
}

/// A quiet sentence.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(Ink::regular(12.5, Palette::of(ui).weak).rich(text)).wrap())
}

/// What is wrong, after a warning sign.
pub fn warning(ui: &mut Ui, tone: Tone, what: impl std::fmt::Display) -> Response {
    let text =
        Ink::regular(12.5, Palette::of(ui).tone(tone)).rich(format!("{}  {what}", icon::WARNING));
    named(ui.add(Label::new(text).wrap()), &what.to_string())
}

/// A word or two in a coloured pill.
pub fn chip(ui: &mut Ui, tone: Tone, text: impl Into<String>) -> Response {
    let (palette, text) = (Palette::of(ui), text.into());
    let galley = ui.painter().layout_no_wrap(text.clone(), theme::bold(11.5), palette.tone(tone));
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(galley.size().x + 16.0, 20.0), egui::Sense::hover());
    ui.painter().rect_filled(rect, 10, palette.tone(tone).gamma_multiply(0.16));
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, palette.text);
    described(&response, || &text);
    response
}

/// The name of a key.
pub fn keycap(ui: &mut Ui, text: &str) -> Response {
    let frame = Frame::new()
        .fill(Palette::of(ui).control)
        .corner_radius(5)
        .inner_margin(Margin::symmetric(6, 2));
    frame.show(ui, |ui| ui.add(Label::new(RichText::new(text).size(12.0)).extend())).inner
}

/// Says that work is going on. It repaints a few times a second, and leaves the cores to the work.
pub fn busy(ui: &mut Ui, text: impl Into<String>) -> Response {
    const TICK: f64 = 0.15;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(22.0, 16.0), egui::Sense::hover());
        let lit = (ui.input(|input| input.time) / TICK) as usize % 3;
        for dot in 0..3 {
            let colour = Palette::of(ui).accent.gamma_multiply(if dot == lit { 1.0 } else { 0.35 });
            ui.painter().circle_filled(
                rect.left_center() + egui::vec2(3.0 + 8.0 * dot as f32, 0.0),
                2.5,
                colour,
            );
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(TICK));
        note(ui, text)
    })
    .inner
}
