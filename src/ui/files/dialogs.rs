//! Showing the work or the dialog that is on top, and acting on its answer.

use std::time::Duration;

use egui::{Align2, Context, Id, LayerId, Order};

use super::prompts::{self, Pressed};
use super::{Dialog, FileEffect, Files, Saving};
use crate::base::query::Status;
use crate::base::words::tr;
use crate::document::file_task::{FileTask, TaskResult};
use crate::document::load::{Candidate, LoadSource, Readings};
use crate::document::save::NotSaved;
use crate::document::{Document, NextSave};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::Picked;

/// Work that ends this soon gets no dialog, which would only flicker.
const MOMENT: Duration = Duration::from_millis(150);

fn is_slow(ctx: &Context, time: Option<Duration>) -> bool {
    let left = MOMENT.checked_sub(time.unwrap_or_default());
    left.inspect(|&left| ctx.request_repaint_after(left)).is_none()
}

impl Files {
    pub fn show(&mut self, ctx: &Context, document: &Document) {
        if self.is_saving() {
            return self.follow_save(ctx);
        }
        if let Some(file_task) = self.file_task.take() {
            return self.follow(ctx, document, file_task);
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
            let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("drop")));
            let (palette, rect, font) = (Palette::of(ctx), ctx.content_rect(), theme::bold(26.0));
            painter.rect_filled(rect, 0, palette.canvas.gamma_multiply(0.85));
            let text = tr!("Drop to open");
            painter.text(rect.center(), Align2::CENTER_CENTER, text, font, palette.accent);
        }
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.open(LoadSource::File(path));
        }
    }

    fn follow(&mut self, ctx: &Context, document: &Document, mut file_task: FileTask) {
        match file_task.query.take() {
            Status::Done(TaskResult::Readings(readings)) => self.take_readings(document, readings),
            Status::Done(TaskResult::Restored(Some(restored))) => {
                let message = match restored.is_apart {
                    true => (
                        Tone::Warn,
                        tr!("Restored apart from its file, which may have changed since").into(),
                    ),
                    false => (Tone::Good, tr!("Restored. It is not saved yet").into()),
                };
                self.take(document, Box::new(restored.document), message, true);
            }
            Status::Done(TaskResult::Restored(None)) => {
                self.fail(tr!("Not restored"), tr!("The recovery file holds no work.").into())
            }
            Status::Done(result) => self.effects.push(FileEffect::Take(file_task.purpose, result)),
            Status::Failed => self.fail(
                tr!("Not opened"),
                tr!("The work ended with no result. Nothing has changed.").into(),
            ),
            Status::Pending => {
                let time = file_task.query.working_for();
                if !is_slow(ctx, time) || !prompts::task_progress(ctx, &file_task) {
                    return self.file_task = Some(file_task);
                }
                self.give_up();
            }
        }
        ctx.request_repaint();
    }

    fn follow_save(&mut self, ctx: &Context) {
        let Some(mut query) = self.saving.take() else { return };
        let error = match query.take() {
            Status::Pending => {
                let is_cancelled = is_slow(ctx, query.working_for())
                    && prompts::progress(ctx, tr!("Saving"), tr!("Writing the file"), None);
                return if is_cancelled { self.give_up() } else { self.saving = Some(query) };
            }
            Status::Done(Ok(saved)) => return self.effects.push(FileEffect::Saved(saved)),
            Status::Done(Err(NotSaved::Changed)) => {
                self.dialogs.extend(query.key().cloned().map(Dialog::Changed));
                return ctx.request_repaint();
            }
            Status::Done(Err(error)) => error.to_string(),
            Status::Failed => tr!("The work failed").to_owned(),
        };
        let text =
            tr!("{error}\n\nYour work is still here, and Save as can put it elsewhere.", error);
        self.fail(tr!("Not saved"), text);
        ctx.request_repaint();
    }

    fn take_readings(&mut self, document: &Document, mut readings: Readings) {
        match (readings.candidates.len(), &readings.error) {
            (0, error) => {
                let (name, cause) =
                    (&readings.name, error.as_deref().unwrap_or(tr!("it holds no case")));
                self.fail(
                    tr!("Not opened"),
                    tr!("{name}: {cause}\n\nNothing has changed.", name, cause),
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
            (Tone::Good, tr!("Read {cases}", cases = candidate.reading))
        } else if candidate.is_link {
            (Tone::Good, tr!("Opened the link").to_owned())
        } else if candidate.document.path().is_none() {
            (Tone::Good, tr!("Opened the pasted text").to_owned())
        } else {
            (Tone::Good, tr!("Opened {name}", name = candidate.document.name))
        };
        if candidate.is_alike {
            return self.take_alike(document, candidate.document.into(), Some(message));
        }
        let is_start = self.is_start && !document.has_work();
        self.take(document, Box::new(candidate.document), message, is_start);
    }

    fn take(
        &mut self,
        old: &Document,
        new: Box<Document>,
        message: (Tone, String),
        is_start: bool,
    ) {
        self.hold(
            old,
            FileEffect::Replace { document: new, mode: None, message: Some(message), is_start },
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
            Dialog::Notice(title, ref text) => {
                return (!prompts::notice(ctx, title, text)).then_some(dialog);
            }
            Dialog::PickToOpen(mut picker, problem) => match picker.show(ctx) {
                Picked::Pending => return Some(Dialog::PickToOpen(picker, problem)),
                Picked::Cancelled => {}
                Picked::Path(path) => self.open(match problem {
                    Some(problem) => LoadSource::Tests(path, problem),
                    None => LoadSource::File(path),
                }),
            },
            Dialog::PickToSave(mut picker) => match picker.show(ctx) {
                Picked::Pending => return Some(Dialog::PickToSave(picker)),
                Picked::Cancelled => self.give_up(),
                Picked::Path(path) => self.save_to(document, &path, false),
            },
            Dialog::Unsaved => match prompts::unsaved(ctx, document) {
                None => return Some(dialog),
                Some(Pressed::First) if document.is_unsaved() => self.save_unsaved(ctx, document),
                Some(Pressed::First) => {
                    self.give_up();
                    self.effects.push(FileEffect::ShowDraft);
                }
                Some(Pressed::Second) => {
                    self.held.take().into_iter().for_each(|effect| self.release(effect))
                }
                Some(Pressed::Cancel) => self.give_up(),
            },
            Dialog::Flaw(ref flaw, then) => match prompts::flaw(ctx, flaw) {
                None => return Some(dialog),
                Some(Pressed::Second) => self.save(ctx, document, then, None),
                Some(Pressed::First | Pressed::Cancel) => self.give_up(),
            },
            Dialog::Changed(ref path) => match prompts::changed(ctx, path) {
                None => return Some(dialog),
                Some(Pressed::First) => self.save(ctx, document, Saving::Elsewhere, None),
                Some(Pressed::Second) => self.save_to(document, path, true),
                Some(Pressed::Cancel) => self.give_up(),
            },
            Dialog::Readings(mut readings) => match prompts::readings(ctx, &readings) {
                None => return Some(Dialog::Readings(readings)),
                Some(None) => {}
                Some(Some(at)) => {
                    self.take_candidate(document, readings.candidates.swap_remove(at), false)
                }
            },
            Dialog::Recover(work) => match prompts::recover(ctx, &work) {
                None => return Some(Dialog::Recover(work)),
                Some(Pressed::First) => {
                    // One window shows one document: other work waits for the next start.
                    self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Recover(_)));
                    self.begin(|wake| FileTask::restore(wake, work.snapshot.clone()));
                    self.restoring = Some(work);
                }
                Some(Pressed::Second) => {
                    if let Err(error) = work.discard() {
                        self.fail(tr!("Not discarded"), error.to_string());
                    }
                }
                Some(Pressed::Cancel) => {}
            },
        }
        None
    }

    /// Saves as RON each case that needs it, and several plain ones as judge text.
    fn save_unsaved(&mut self, ctx: &Context, document: &Document) {
        match document.next_save() {
            NextSave::Shown => self.save(ctx, document, Saving::Here, None),
            NextSave::AllCases => self.save(ctx, document, Saving::AllCases, None),
            NextSave::Case(index) => {
                self.effects.push(FileEffect::Turn(index));
                self.dialogs.push(Dialog::Unsaved);
            }
        }
    }
}
