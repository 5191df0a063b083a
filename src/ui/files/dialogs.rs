//! Showing the work or the dialog that is on top, and acting on its answer.

use std::time::Duration;

use egui::{Align2, Context, Id, LayerId, Order};

use super::load::{Candidate, Readings};
use super::prompts::{self, Reply};
use super::{Dialog, Done, Files, Outcome, Saving, rescue};
use crate::document::Document;
use crate::formats::ReadOptions;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::Picked;

/// Work that ends this soon is waited for, so that no dialog flickers up.
const MOMENT: Duration = Duration::from_millis(80);

impl Files {
    pub fn show(&mut self, ctx: &Context, document: &Document) {
        if self.work.is_some() {
            return self.show_work(ctx, document);
        }
        match self.dialogs.pop() {
            Some(dialog) => match self.show_dialog(ctx, document, dialog) {
                Some(still_open) => self.dialogs.push(still_open),
                None => ctx.request_repaint(),
            },
            None => self.take_dropped(ctx),
        }
    }

    fn take_dropped(&mut self, ctx: &Context) {
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            let (painter, palette) = (
                ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("drop"))),
                Palette::of(ctx),
            );
            painter.rect_filled(ctx.content_rect(), 0, palette.canvas.gamma_multiply(0.85));
            painter.text(
                ctx.content_rect().center(),
                Align2::CENTER_CENTER,
                "Drop to open",
                theme::bold(26.0),
                palette.accent,
            );
        }
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.open_path(path, ReadOptions::default(), 0);
        }
    }

    fn show_work(&mut self, ctx: &Context, document: &Document) {
        let Some(mut work) = self.work.take() else { return };
        match work.job.wait(if std::mem::take(&mut work.is_new) { MOMENT } else { Duration::ZERO })
        {
            Some(Done::Ready(outcome)) => self.outcomes.push(outcome),
            Some(Done::Read(readings)) => self.take_readings(document, readings),
            Some(Done::Restored(Some(restored))) => {
                let message = Some((Tone::Good, "Restored. It is not saved yet".to_owned()));
                self.hold(
                    document,
                    Outcome::Replace { document: restored, mode: None, message, is_start: true },
                );
            }
            Some(Done::Restored(None)) => {
                self.fail("Not restored", "The recovery file holds no work.".into())
            }
            None if work.job.has_failed() => self
                .fail("Not opened", "The work ended with no result. Nothing has changed.".into()),
            None if prompts::progress(ctx, &work.title, work.progress.share()) => self.give_up(),
            None => return self.work = Some(work),
        }
        ctx.request_repaint();
    }

    fn take_readings(&mut self, document: &Document, mut readings: Readings) {
        match (readings.candidates.len(), &readings.error) {
            (0, error) => {
                let cause = error.as_deref().unwrap_or("it holds no case");
                self.fail(
                    "Not opened",
                    format!("{}: {cause}\n\nNothing has changed.", readings.name),
                );
            }
            (1, None) => self.take_candidate(document, readings.candidates.remove(0), true),
            _ => self.dialogs.push(Dialog::Readings(readings)),
        }
    }

    fn take_candidate(&mut self, document: &Document, candidate: Candidate, with_notes: bool) {
        let message = if with_notes && !candidate.notes.is_empty() {
            (Tone::Warn, candidate.notes.join("; "))
        } else if candidate.document.layout.is_some() {
            (Tone::Good, format!("Read {}", candidate.reading))
        } else if candidate.document.path().is_none() {
            (Tone::Good, "Opened the pasted text".to_owned())
        } else {
            (Tone::Good, format!("Opened {}", candidate.document.name))
        };
        let is_start = self.is_start && !document.is_unsaved();
        self.hold(
            document,
            Outcome::Replace {
                document: Box::new(candidate.document),
                mode: None,
                message: Some(message),
                is_start,
            },
        );
    }

    /// Gives the dialog back while it has no answer.
    fn show_dialog(
        &mut self,
        ctx: &Context,
        document: &Document,
        dialog: Dialog,
    ) -> Option<Dialog> {
        match dialog {
            Dialog::Notice { ref title, ref text } => {
                return (!prompts::notice(ctx, title, text)).then_some(dialog);
            }
            Dialog::PickToOpen(mut picker) => match picker.show(ctx) {
                Picked::Pending => return Some(Dialog::PickToOpen(picker)),
                Picked::Cancelled => {}
                Picked::Path(path) => self.open_path(path, ReadOptions::default(), 0),
            },
            Dialog::PickToSave(mut picker) => match picker.show(ctx) {
                Picked::Pending => return Some(Dialog::PickToSave(picker)),
                Picked::Cancelled => self.give_up(),
                Picked::Path(path) => self.save_to(document, path),
            },
            Dialog::Unsaved => match prompts::unsaved(ctx, document) {
                None => return Some(dialog),
                Some(Reply::First) => self.save_unsaved(ctx, document),
                Some(Reply::Second) => {
                    self.held.take().into_iter().for_each(|outcome| self.release(outcome))
                }
                Some(Reply::Cancel) => self.give_up(),
            },
            Dialog::Flaw(ref flaw, then) => match prompts::flaw(ctx, flaw) {
                None => return Some(dialog),
                Some(Reply::Second) if then == Saving::Here => self.save(ctx, document),
                Some(Reply::Second) => self.pick_to_save(ctx, document, false),
                Some(Reply::First | Reply::Cancel) => self.give_up(),
            },
            Dialog::Changed(ref path) => match prompts::changed(ctx, path) {
                None => return Some(dialog),
                Some(Reply::First) => self.pick_to_save(ctx, document, false),
                Some(Reply::Second) => self.save_over(document, path),
                Some(Reply::Cancel) => self.give_up(),
            },
            Dialog::Readings(mut readings) => match prompts::readings(ctx, &readings) {
                None => return Some(Dialog::Readings(readings)),
                Some(None) => {}
                Some(Some(at)) => {
                    self.take_candidate(document, readings.candidates.swap_remove(at), false)
                }
            },
            Dialog::Recover(orphan) => match prompts::recover(ctx, &orphan) {
                None => return Some(Dialog::Recover(orphan)),
                Some(Reply::First) => {
                    // One window shows one document: other work waits for the next start.
                    self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Recover(_)));
                    let (snapshot, time) = (orphan.snapshot.clone(), orphan.time);
                    self.begin("Restoring".into(), move |_, cancel| {
                        Done::Restored(rescue::restore(snapshot, time, cancel).map(Box::new))
                    });
                    self.restoring = Some(orphan);
                }
                Some(Reply::Second) => {
                    if let Err(error) = orphan.discard() {
                        self.fail("Not discarded", error.to_string());
                    }
                }
                Some(Reply::Cancel) => {}
            },
        }
        None
    }

    /// Saves as RON each case that needs it, and several plain ones as judge text.
    fn save_unsaved(&mut self, ctx: &Context, document: &Document) {
        let shown = document.case_index();
        if document.unsaved().all(|(index, _)| index == shown)
            || document.unsaved_beyond_text().any(|index| index == shown)
        {
            self.save(ctx, document);
        } else if let Some(index) = document.unsaved_beyond_text().next() {
            self.outcomes.push(Outcome::Turn { index, prepared: None });
            self.dialogs.push(Dialog::Unsaved);
        } else {
            self.pick_to_save(ctx, document, true);
        }
    }
}
