//! The questions that opening, saving and closing can raise. Each only shows and reports.

use web_time::SystemTime;

use egui::{Context, ProgressBar, RichText, Ui};

use crate::base::words::{shortened, tr, trn};
use crate::document::Document;
use crate::document::file_task::{FileTask, Purpose};
use crate::document::load::Readings;
use crate::document::recovery::AbandonedWork;
use crate::ui::theme::{self, Tone};
use crate::ui::widgets;

/// Which button of a question was pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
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
) -> Option<Pressed> {
    let (pressed, dismissed) = widgets::dialog(ctx, title, 440.0, |ui| {
        ui.add(egui::Label::new(text).selectable(true).wrap());
        widgets::dialog_buttons(ui, |ui| {
            let primary = widgets::primary_button(ui, "", first);
            let mut is_pressed =
                |name: &str| !name.is_empty() && widgets::quiet_button(ui, "", name).clicked();
            let replies = [
                (primary.clicked(), Pressed::First),
                (is_pressed(second), Pressed::Second),
                (is_pressed(cancel), Pressed::Cancel),
            ];
            replies.into_iter().find_map(|(is_pressed, pressed)| is_pressed.then_some(pressed))
        })
    });
    pressed.or(dismissed.then_some(Pressed::Cancel))
}

/// Gives whether it has been seen.
pub fn notice(ctx: &Context, title: &str, text: &str) -> bool {
    question(ctx, title, text, [tr!("OK"), "", ""]).is_some()
}

pub fn unsaved(ctx: &Context, document: &Document) -> Option<Pressed> {
    let unfinished = tr!("The text pane holds unfinished text, which no file can keep.");
    if !document.is_unsaved() {
        let replies = [tr!("Go on typing"), tr!("Discard it"), ""];
        return question(ctx, tr!("Discard the unfinished text?"), unfinished, replies);
    }
    let name = shortened(&document.shown_name(), 60);
    let unsaved = document.unsaved();
    let text = match document.case_count() {
        count if count == 1 || unsaved.set || unsaved.rules => {
            tr!("“{name}” has changes that are not saved.", name)
        }
        _ => trn!(
            unsaved.cases.len(),
            "“{name}” has changes in {count} case that are not saved.",
            "“{name}” has changes in {count} cases that are not saved.",
            name
        ),
    };
    let text = if document.unfinished().is_some() { format!("{text} {unfinished}") } else { text };
    question(ctx, tr!("Save your changes?"), &text, [tr!("Save"), tr!("Don't save"), tr!("Cancel")])
}

pub fn changed(ctx: &Context, path: &std::path::Path) -> Option<Pressed> {
    let text = tr!(
        "Something else has changed {path} since it was opened. Saving over it would lose that change.",
        path = path.display()
    );
    question(
        ctx,
        tr!("The file has changed"),
        &text,
        [tr!("Save as…"), tr!("Save over it"), tr!("Cancel")],
    )
}

pub fn flaw(ctx: &Context, flaw: &str) -> Option<Pressed> {
    question(
        ctx,
        tr!("This puzzle is not ready"),
        flaw,
        [tr!("Go on building"), tr!("Save anyway"), ""],
    )
}

pub fn recover(ctx: &Context, work: &AbandonedWork) -> Option<Pressed> {
    let minutes = SystemTime::now().duration_since(work.time).unwrap_or_default().as_secs() / 60;
    let age = match minutes {
        0 => tr!("They are from less than a minute ago.").to_owned(),
        1..120 => {
            trn!(minutes, "They are from {count} minute ago.", "They are from {count} minutes ago.")
        }
        120..2880 => trn!(
            minutes / 60,
            "They are from {count} hour ago.",
            "They are from {count} hours ago."
        ),
        _ => trn!(
            minutes / 1440,
            "They are from {count} day ago.",
            "They are from {count} days ago."
        ),
    };
    let shown = work.snapshot.cases.get(work.snapshot.shown);
    let title = shown.map(|case| shortened(&case.scenario.setup().title, 60));
    let file = shown.and_then(|case| case.file.as_ref()).or(work.snapshot.source.as_ref());
    let path = file.map(|file| file.path.display().to_string());
    let what = match path.or(title.filter(|title| !title.is_empty())) {
        Some(name) => tr!("nimscope ended without saving your changes to “{name}”.", name),
        None => tr!("nimscope ended without saving your changes to an untitled scenario.").into(),
    };
    let text = format!("{what} {age}");
    question(
        ctx,
        tr!("Unsaved work was found"),
        &text,
        [tr!("Restore"), tr!("Discard"), tr!("Ask next time")],
    )
}

/// Previews each reading. Gives the one chosen, or `Some(None)` if none is.
pub fn readings(ctx: &Context, readings: &Readings) -> Option<Option<usize>> {
    let (pressed, dismissed) = widgets::dialog(ctx, tr!("How should this be read?"), 520.0, |ui| {
        let name = shortened(&readings.name, 60);
        match &readings.error {
            Some(error) => {
                let text = tr!("Read in the usual way, it fails: {error}", error);
                widgets::banner(ui, Tone::Warn, |ui| ui.label(text)).inner
            }
            None => ui.label(tr!(
                "“{name}” fits more than one layout, and they give different cases.",
                name
            )),
        };
        let chosen = (0..readings.candidates.len()).filter(|&at| preview(ui, readings, at)).last();
        let cancelled = widgets::dialog_buttons(ui, |ui| {
            widgets::quiet_button(ui, "", tr!("Cancel")).clicked()
        });
        (chosen.is_some() || cancelled).then_some(chosen)
    });
    pressed.or(dismissed.then_some(None))
}

fn preview(ui: &mut Ui, readings: &Readings, at: usize) -> bool {
    let candidate = &readings.candidates[at];
    let card = widgets::card(ui, |ui| {
        for (case, line) in candidate.preview.iter().enumerate() {
            let line = RichText::new(format!("{}. {line}", case + 1)).font(theme::mono(12.5));
            ui.add(egui::Label::new(line).truncate());
        }
        if candidate.document.case_count() > candidate.preview.len() {
            ui.weak("…");
        }
        widgets::primary_button(ui, "", &tr!("Read as {cases}", cases = candidate.reading))
            .clicked()
    });
    card.inner
}

/// [`progress`], of `file_task`.
pub fn task_progress(ctx: &Context, file_task: &FileTask) -> bool {
    let title = match file_task.purpose {
        Purpose::Open => tr!("Opening").to_owned(),
        Purpose::Restore => tr!("Restoring").to_owned(),
        Purpose::Turn(index) => tr!("Opening case {case}", case = index + 1),
        Purpose::LayOut(_) => tr!("Lay out").to_owned(),
    };
    let share = file_task.read.share();
    let is_reading = share.is_some_and(|share| share < 1.0);
    let doing = if is_reading { tr!("Reading") } else { tr!("Laying the board out") };
    progress(ctx, &title, doing, share)
}

/// Shows long work. Gives whether it was cancelled.
pub fn progress(ctx: &Context, title: &str, doing: &str, share: Option<f32>) -> bool {
    let (cancelled, _) = widgets::dialog(ctx, title, 380.0, |ui| {
        share.inspect(|&share| _ = ui.add(ProgressBar::new(share).desired_height(6.0)));
        widgets::busy(ui, doing);
        let escaped = ui.input(|input| input.key_pressed(egui::Key::Escape));
        widgets::dialog_buttons(ui, |ui| widgets::quiet_button(ui, "", tr!("Cancel")).clicked())
            || escaped
    });
    cancelled
}
