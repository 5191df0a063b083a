//! The questions that opening, saving and closing can raise. Each only shows and reports.

use std::time::SystemTime;

use egui::{Context, ProgressBar, RichText, ScrollArea, Ui};

use super::load::Readings;
use crate::document::Document;
use crate::store::Orphan;
use crate::ui::theme::{self, Tone};
use crate::ui::typefaces::SystemFallback;
use crate::ui::widgets;
use crate::words::{counted, shortened};

/// Which button of a question was pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// The safe one.
    First,
    Second,
    Cancel,
}

/// A dialog with two answers and a way out. Enter gives the first.
fn question(
    ctx: &Context,
    title: &str,
    text: &str,
    [first, second, cancel]: [&str; 3],
) -> Option<Reply> {
    SystemFallback::notice(ctx, text);
    let (reply, dismissed) = widgets::dialog(ctx, title, 440.0, |ui| {
        ScrollArea::vertical()
            .max_height(300.0)
            .show(ui, |ui| ui.add(egui::Label::new(text).selectable(true)));
        widgets::dialog_buttons(ui, |ui| {
            let primary = widgets::primary_button(ui, "", first);
            if ui.memory(|memory| memory.focused().is_none()) {
                primary.request_focus();
            }
            let mut is_pressed =
                |name: &str| !name.is_empty() && widgets::quiet_button(ui, "", name).clicked();
            let replies = [
                (primary.clicked(), Reply::First),
                (is_pressed(second), Reply::Second),
                (is_pressed(cancel), Reply::Cancel),
            ];
            replies.into_iter().find_map(|(is_pressed, reply)| is_pressed.then_some(reply))
        })
    });
    reply.or(dismissed.then_some(Reply::Cancel))
}

/// Gives whether it has been seen.
pub fn notice(ctx: &Context, title: &str, text: &str) -> bool {
    question(ctx, title, text, ["OK", "", ""]).is_some()
}

pub fn unsaved(ctx: &Context, document: &Document) -> Option<Reply> {
    let name = shortened(&document.shown_name(), 60);
    let text = match document.case_count() {
        1 => format!("“{name}” has changes that are not saved."),
        _ => format!(
            "“{name}” has changes in {} that are not saved.",
            counted(document.unsaved().count(), "case")
        ),
    };
    question(ctx, "Save your changes?", &text, ["Save", "Don't save", "Cancel"])
}

pub fn changed(ctx: &Context, path: &std::path::Path) -> Option<Reply> {
    let text = format!(
        "Something else has changed {} since it was opened. Saving over it would lose that change.",
        path.display()
    );
    question(ctx, "The file has changed", &text, ["Save as…", "Save over it", "Cancel"])
}

pub fn flaw(ctx: &Context, flaw: &str) -> Option<Reply> {
    question(ctx, "This puzzle is not ready", flaw, ["Go on building", "Save anyway", ""])
}

pub fn recover(ctx: &Context, orphan: &Orphan) -> Option<Reply> {
    let minutes = SystemTime::now().duration_since(orphan.time).unwrap_or_default().as_secs() / 60;
    let age = match minutes {
        0 => "less than a minute".to_owned(),
        1..120 => counted(minutes, "minute"),
        120..2880 => counted(minutes / 60, "hour"),
        _ => counted(minutes / 1440, "day"),
    };
    let title =
        orphan.snapshot.cases.first().map(|(_, scenario)| shortened(&scenario.setup().title, 60));
    let what = match (&orphan.snapshot.path, title.filter(|title| !title.is_empty())) {
        (Some(path), _) => path.display().to_string(),
        (None, Some(title)) => format!("“{title}”"),
        (None, None) => "an untitled scenario".to_owned(),
    };
    let text =
        format!("nimscope ended without saving your changes to {what}. They are from {age} ago.");
    question(ctx, "Unsaved work was found", &text, ["Restore", "Discard", "Ask next time"])
}

/// Previews each reading. Gives the one chosen, or `Some(None)` if none is.
pub fn readings(ctx: &Context, readings: &Readings) -> Option<Option<usize>> {
    let (reply, dismissed) = widgets::dialog(ctx, "How should this be read?", 520.0, |ui| {
        match &readings.error {
            Some(error) => {
                _ = widgets::banner(ui, Tone::Warn, |ui| {
                    ui.label(format!("Read in the usual way, it fails: {error}"))
                })
            }
            None => {
                _ = ui.label(format!(
                    "“{}” fits more than one layout, and they give different cases.",
                    shortened(&readings.name, 60)
                ))
            }
        }
        let area = ScrollArea::vertical().max_height(ctx.content_rect().height() - 300.0);
        let chosen = area
            .show(ui, |ui| {
                (0..readings.candidates.len()).filter(|&at| preview(ui, readings, at)).last()
            })
            .inner;
        let cancelled =
            widgets::dialog_buttons(ui, |ui| widgets::quiet_button(ui, "", "Cancel").clicked());
        (chosen.is_some() || cancelled).then_some(chosen)
    });
    reply.or(dismissed.then_some(None))
}

fn preview(ui: &mut Ui, readings: &Readings, at: usize) -> bool {
    let candidate = &readings.candidates[at];
    let card = widgets::card(ui, |ui| {
        for (case, line) in candidate.preview.iter().enumerate() {
            ui.add(
                egui::Label::new(
                    RichText::new(format!("{}. {line}", case + 1)).font(theme::mono(12.5)),
                )
                .truncate(),
            );
        }
        if candidate.document.case_count() > candidate.preview.len() {
            ui.weak("…");
        }
        widgets::primary_button(ui, "", &format!("Read as {}", candidate.reading)).clicked()
    });
    card.inner
}

/// Shows long work. Gives whether it was cancelled.
pub fn progress(ctx: &Context, title: &str, share: Option<f32>) -> bool {
    let (cancelled, _) = widgets::dialog(ctx, title, 380.0, |ui| {
        share.inspect(|&share| _ = ui.add(ProgressBar::new(share).desired_height(6.0)));
        widgets::busy(
            ui,
            if share.is_some_and(|share| share < 1.0) { "Reading" } else { "Laying the board out" },
        );
        let escaped = ui.input(|input| input.key_pressed(egui::Key::Escape));
        widgets::dialog_buttons(ui, |ui| widgets::quiet_button(ui, "", "Cancel").clicked())
            || escaped
    });
    cancelled
}
