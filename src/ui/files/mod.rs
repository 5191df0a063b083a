//! The dialogs of opening, saving and closing.
//!
//! It never changes the document: it hands the shell [`FileEffect`]s.

mod dialogs;
mod prompts;

use std::path::{Path, PathBuf};

use egui::Context;

use super::cx::Mode;
use super::theme::Tone;
use super::wake::waker;
use super::widgets::{FileKind, FilePicker};
use crate::base::query::{Query, Task, Wake};
use crate::base::store::Home;
use crate::base::words::{msg, tr};
use crate::document::file_task::{FileTask, Purpose, TaskResult};
use crate::document::load::{LoadSource, Readings};
use crate::document::recovery::{AbandonedWork, Autosave};
use crate::document::save::{self, NotSaved, Saved};
use crate::document::{Document, NextSave};
use crate::formats::ReadOptions;
use crate::scenario::Setup;

const SCENARIO: FileKind = (msg!("nimscope scenario"), &["ron"]);
const JUDGE_TEXT: FileKind = (msg!("Judge text"), &["in", "txt"]);
pub const READABLE: FileKind =
    (msg!("Scenarios, judge text, DOT and scripts"), &["ron", "in", "txt", "dot", "gv", "rhai"]);

pub enum FileEffect {
    /// If `is_start`, there is nothing to go back to.
    Replace {
        document: Box<Document>,
        mode: Option<Mode>,
        message: Option<(Tone, String)>,
        is_start: bool,
    },
    Turn(usize),
    /// A case or a layout, which needs no question.
    Take(Purpose, TaskResult),
    Saved(Saved),
    /// Brings the unfinished text into view.
    ShowDraft,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Here,
    Elsewhere,
    AllCases,
}

enum Dialog {
    /// A title and a text.
    Notice(&'static str, String),
    /// With the problem, if the file is to hold its tests.
    PickToOpen(FilePicker, Option<Box<Setup>>),
    PickToSave(FilePicker),
    /// Asks about unsaved work on behalf of `Files::held`.
    Unsaved,
    Changed(PathBuf),
    /// What is wrong with the puzzle that is about to be saved.
    Flaw(String, Saving),
    Readings(Readings),
    Recover(AbandonedWork),
}

pub struct Files {
    /// The last is on show.
    dialogs: Vec<Dialog>,
    file_task: Option<FileTask>,
    /// The save that is under way, and its target. Nothing else may take its place.
    saving: Option<Query<Result<Saved, NotSaved>, PathBuf>>,
    /// What waits until the unsaved work is saved or given up.
    held: Option<FileEffect>,
    /// The work that is being restored. It stays on disk until it is on show.
    restoring: Option<AbandonedWork>,
    is_start: bool,
    wake: Wake,
    pub effects: Vec<FileEffect>,
    pub autosave: Autosave,
}

impl Files {
    /// Looks for work that a crash left. `report` is of a settings file that could not be used.
    pub fn new(ctx: &Context, home: &Home, report: Option<String>) -> Self {
        let (abandoned, mut reports) = AbandonedWork::find(home);
        reports.extend(report);
        let mut dialogs: Vec<Dialog> = abandoned.into_iter().rev().map(Dialog::Recover).collect();
        if !reports.is_empty() {
            dialogs.push(Dialog::Notice(tr!("Not everything could be read"), reports.join("\n\n")));
        }
        Self {
            dialogs,
            file_task: None,
            saving: None,
            held: None,
            restoring: None,
            is_start: false,
            wake: waker(ctx),
            effects: Vec::new(),
            autosave: Autosave::new(home),
        }
    }

    /// What is being done on another thread.
    pub fn purpose(&self) -> Option<Purpose> {
        self.file_task.as_ref().map(|file_task| file_task.purpose)
    }

    /// Whether nothing is being read or saved, and no question is waiting.
    pub fn is_idle(&self) -> bool {
        self.file_task.is_none() && !self.is_saving() && self.dialogs.is_empty()
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Whether the file that the window was started on is still being read.
    pub fn is_starting(&self) -> bool {
        self.is_start && self.file_task.is_some()
    }

    pub fn start_with(&mut self, source: LoadSource, options: ReadOptions, case: usize) {
        self.begin(|wake| FileTask::open(wake, source, options, case));
        self.is_start = true;
    }

    pub fn open(&mut self, source: LoadSource) {
        self.begin(|wake| FileTask::open(wake, source, ReadOptions::default(), 0));
    }

    pub fn begin(&mut self, file_task: impl FnOnce(Wake) -> FileTask) {
        (self.file_task, self.is_start) = (Some(file_task(self.wake.clone())), false);
    }

    pub fn turn_to(&mut self, document: &Document, index: usize) {
        (self.file_task, self.is_start) =
            (FileTask::turn(self.wake.clone(), document, index), false);
        self.effects.push(FileEffect::Turn(index));
    }

    pub fn pick_to_open(
        &mut self,
        ctx: &Context,
        document: &Document,
        recent: &[PathBuf],
        problem: Option<Box<Setup>>,
    ) {
        let near = document.path().or(recent.first().map(PathBuf::as_path));
        let picker = FilePicker::open(ctx, tr!("Open"), &[READABLE], near);
        self.dialogs.push(Dialog::PickToOpen(picker, problem));
    }

    /// Saves, but first tells the user of a puzzle's `flaw`.
    pub fn save(&mut self, ctx: &Context, document: &Document, how: Saving, flaw: Option<String>) {
        if let Some(flaw) = flaw {
            return self.dialogs.push(Dialog::Flaw(flaw, how));
        }
        let all_cases = match (how, document.file()) {
            (Saving::Here, Some(file)) => return self.save_to(document, &file.path, false),
            (Saving::Here, None) => document.next_save() == NextSave::AllCases,
            _ => how == Saving::AllCases,
        };
        let (title, kinds): (_, &[FileKind]) = match document.case_count() {
            _ if all_cases => (tr!("Save all cases"), &[JUDGE_TEXT]),
            _ if document.is_set() => (tr!("Save the set"), &[SCENARIO]),
            2.. if document.file().is_none() => (tr!("Save this case"), &[SCENARIO, JUDGE_TEXT]),
            _ => (tr!("Save as"), &[SCENARIO, JUDGE_TEXT]),
        };
        let name = save::suggested_name(document, kinds[0].1[0]);
        let picker = FilePicker::save(ctx, title, kinds, document.path(), &name);
        self.dialogs.push(Dialog::PickToSave(picker));
    }

    pub fn quit(&mut self, document: &Document) {
        self.file_task = None;
        self.dialogs.retain(|dialog| matches!(dialog, Dialog::Recover(_)));
        self.hold(document, FileEffect::Quit);
    }

    /// Goes on with what was waiting for a save.
    pub fn go_on(&mut self, document: &Document) {
        if let Some(effect) = self.held.take() {
            self.hold(document, effect);
        }
    }

    /// Brings `effect` about, asking first if `document` has unsaved work.
    pub fn hold(&mut self, document: &Document, effect: FileEffect) {
        if self.is_saving() {
            self.held = Some(effect);
        } else if document.has_work() {
            self.held = Some(effect);
            self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Unsaved));
            self.dialogs.push(Dialog::Unsaved);
        } else {
            self.release(effect);
        }
    }

    /// Opens a document that has the rules of `old`, and so need not ask about those.
    pub fn take_alike(
        &mut self,
        old: &Document,
        mut new: Box<Document>,
        message: Option<(Tone, String)>,
    ) {
        let loses_work = old.has_work_beyond_rules() || self.is_saving();
        if !loses_work {
            new.inherit_rules(old);
        }
        let effect = FileEffect::Replace { document: new, mode: None, message, is_start: false };
        if loses_work { self.hold(old, effect) } else { self.effects.push(effect) }
    }

    fn release(&mut self, effect: FileEffect) {
        if let (Some(work), FileEffect::Replace { .. }) = (self.restoring.take(), &effect) {
            self.autosave.adopt(work);
        }
        self.effects.push(effect);
    }

    /// Drops what was waiting.
    fn give_up(&mut self) {
        (self.held, self.restoring) = (None, None);
    }

    fn save_to(&mut self, document: &Document, path: &Path, over_changes: bool) {
        let (document, target, wake) = (document.clone(), path.to_owned(), self.wake.clone());
        let task = Task::of_closure(move |worker| {
            save::write(document, &target, over_changes, &worker.cancel)
        });
        self.saving = Some(Query::start_with(wake, path.to_owned(), Default::default(), task));
    }

    fn fail(&mut self, title: &'static str, text: String) {
        self.give_up();
        self.dialogs.push(Dialog::Notice(title, text));
    }
}
