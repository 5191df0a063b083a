//! Writing the document to a file, in the format that the file's name asks for.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cases::Document;
use super::load::MOST_BYTES;
use crate::base::platform::files;
use crate::base::store::{self, Fingerprint, Origin, SaveError};
use crate::base::words::{shortened, tr, trn};
use crate::formats::{self, Layout, ReadOptions, dot, judge, ron};
use crate::games::rule::Rule;
use crate::scenario::{Framing, Scenario};

#[derive(Debug, thiserror::Error)]
pub enum NotSaved {
    #[error(transparent)]
    Disk(#[from] SaveError),
    #[error(transparent)]
    Judge(#[from] judge::WriteError),
    #[error("{}", tr!("something else has changed the file"))]
    Changed,
    #[error("{}", trn!(.0, "that file holds {count} case, which would be lost; choose another name", "that file holds {count} cases, and some would be lost; choose another name"))]
    WouldLoseCases(usize),
    #[error("{}", tr!("pictures are made by Export, in the File menu"))]
    Picture,
    #[error("{}", tr!("a .rhai file holds a script, and this rule is none"))]
    NoScript,
    #[error("{}", tr!("that file is too large to tell what would be lost; choose another name"))]
    TooLarge,
    #[error("{}", formats::Cause::Cancelled)]
    Cancelled,
}

/// A file that was written.
pub struct Saved {
    pub file: Origin,
    pub holds: Holds,
    /// What it was written from. The open document may have been edited since.
    document: Box<Document>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// The set, or else the case on show, whole.
    Scenario,
    /// Every case, as judge text.
    Cases,
    Drawing,
    /// The rule's script alone.
    Script,
}

impl Document {
    /// Notes what is now on disk, and what is no longer.
    pub fn note_saved(&mut self, Saved { file, holds, document: written }: Saved) {
        if written.id != self.id {
            return;
        }
        self.touch();
        let is_source = self.source.as_ref().is_some_and(|it| is_same_file(&it.path, &file.path));
        for slot in self.slots.iter_mut().flatten() {
            if slot.file.take_if(|it| is_same_file(&it.path, &file.path)).is_some() {
                (slot.saved, self.saved_rules) = (None, None);
            }
        }
        let is_alike = self.is_set() == written.is_set();
        let can_be_source = is_alike
            && (written.layout, written.case_count()) == (None, 1)
            && (is_source || self.path().is_none());
        match (holds, &mut self.heading) {
            (Holds::Scenario, Some(heading)) if is_alike => {
                (heading.file, heading.saved) = (Some(file), written.set());
            }
            (Holds::Scenario, None) if is_alike => {
                self.saved_rules = Some(written.scenario().setup().clone());
                if let Some(slot) = &mut self.slots[written.shown] {
                    (slot.file, slot.saved) = (Some(file), Some(written.scenario().clone()));
                }
            }
            // Judge text is only a copy of a single case that did not come so.
            (Holds::Cases, None)
                if is_alike && (written.own_layout().is_some() || written.case_count() > 1) =>
            {
                return self.note_cases(file, &written);
            }
            (Holds::Script, None) if can_be_source => {
                if let Some(rules) = self.saved_rules.as_mut().filter(|_| written.file().is_none())
                {
                    rules.rule.text.clone_from(&written.scenario().setup().rule.text);
                }
                return self.source = Some(file);
            }
            (Holds::Drawing, None) if is_source && !written.is_unsaved() => {
                return self.source = Some(file);
            }
            _ => {}
        }
        if is_source {
            // What stood there is gone, and with it what made the unchanged cases saved.
            self.source = None;
            let unfiled = self.slots.iter_mut().flatten().filter(|slot| slot.file.is_none());
            unfiled.for_each(|slot| slot.saved = None);
        }
    }

    fn note_cases(&mut self, file: Origin, written: &Self) {
        let (cases, layout) = (written.cases(), Some(written.text_layout()));
        for (index, (case, slot)) in cases.iter().zip(&mut self.slots).enumerate() {
            if let (Some(slot), Some(old)) = (slot, &written.slots[index])
                && slot.file.is_none()
            {
                slot.saved = Some(written.saved_as_text(&old.scenario, case));
            }
        }
        self.can_read_again &=
            self.layout == layout && written.scenario().setup().framing == self.start.framing;
        (self.read, self.layout, self.source) = (cases.into(), layout, Some(file));
    }

    fn text_layout(&self) -> Layout {
        self.own_layout().unwrap_or(Layout::default_for(self.scenario().game()))
    }

    /// The layout that it came in, if that can hold the game on show.
    fn own_layout(&self) -> Option<Layout> {
        let game = self.scenario().game().played_on();
        self.layout.filter(|layout| layout.game().is_none_or(|only| only == game))
    }
}

/// The RON file of the set, or else of the case on show.
pub fn ron_text(document: &Document) -> String {
    document.set().map_or_else(|| ron::write(document.scenario()), |set| ron::write_set(&set))
}

/// A name to offer for a file of this `extension`: that of its own file, or else its title.
pub fn suggested_name(document: &Document, extension: &str) -> String {
    let (title, path) = match document.heading() {
        Some(heading) => (heading.title.trim(), document.file().map(|file| file.path.as_path())),
        None => (document.scenario().setup().title.trim(), document.path()),
    };
    let stem = match path.and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => shortened(if title.is_empty() { &document.name } else { title }, 60),
    };
    let stem = stem.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
    let stem = stem.trim_start_matches('.');
    match (document.case_count(), document.file()) {
        _ if extension == "in" => format!("{stem}-edited.in"),
        (2.., None) if !document.is_set() => {
            format!("{stem}-case-{}.{extension}", document.case_index() + 1)
        }
        _ => format!("{stem}.{extension}"),
    }
}

/// One name is one file even if it has vanished.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || store::is_same_file(a, b)
}

/// Whether `path` is a file of this document that something else has written since.
fn was_changed(document: &Document, path: &Path) -> bool {
    let mut known = document
        .file()
        .into_iter()
        .chain(&document.source)
        .filter(|origin| is_same_file(&origin.path, path));
    known.next().is_some_and(|origin| {
        Fingerprint::of(path).is_some_and(|now| origin.fingerprint.as_ref() != Some(&now))
    })
}

/// How many cases the file at `path` holds: none if it is missing or cannot be read as cases.
fn case_count_at(path: &Path, cancel: &Arc<AtomicBool>) -> Result<usize, NotSaved> {
    // Reading a pipe or a device might never end.
    let Some(length) = files::length(path) else { return Ok(0) };
    if length > MOST_BYTES {
        return Err(NotSaved::TooLarge);
    }
    let options = ReadOptions { cancel: Some(cancel.clone()), ..ReadOptions::default() };
    let bytes = super::load::read_file(path).unwrap_or_default();
    Ok(formats::read(&bytes, Some(path), &options).map_or(0, |loaded| loaded.case_count()))
}

fn script(scenario: &Scenario) -> Option<String> {
    Some(Rule::parse(&scenario.setup().rule.text).ok()?.script()?.to_owned())
}

/// Writes the file, unless that would lose cases, or changes that it was not told to go over. It
/// reads what is there first, so it belongs on another thread.
pub fn write(
    document: Document,
    path: &Path,
    over_changes: bool,
    cancel: &Arc<AtomicBool>,
) -> Result<Saved, NotSaved> {
    if !over_changes && was_changed(&document, path) {
        return Err(NotSaved::Changed);
    }
    let (scenario, count, is_set) = (document.scenario(), document.case_count(), document.is_set());
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_source =
        !is_set && document.source.as_ref().is_some_and(|source| is_same_file(&source.path, path));
    let (text, holds) = match extension.as_str() {
        _ if document.file().is_some_and(|file| is_same_file(&file.path, path)) => {
            (ron_text(&document), Holds::Scenario)
        }
        extension => {
            let is_judge =
                matches!(extension, "txt" | "in") || is_source && document.layout.is_some();
            if !(is_judge && is_source && count > 1) {
                let held = case_count_at(path, cancel)?;
                if held > if is_judge || is_set { count } else { 1 } {
                    return Err(NotSaved::WouldLoseCases(held));
                }
            }
            match extension {
                _ if is_judge => {
                    let own = scenario.setup().framing.clone();
                    let layout = own.layout.or(Some(document.text_layout()));
                    let framing = Framing { layout, ..own };
                    (judge::write_framed(&document.cases(), &framing)?, Holds::Cases)
                }
                "dot" | "gv" => (dot::write(scenario), Holds::Drawing),
                "rhai" => (script(scenario).ok_or(NotSaved::NoScript)?, Holds::Script),
                _ if formats::is_picture(path) => return Err(NotSaved::Picture),
                _ => (ron_text(&document), Holds::Scenario),
            }
        }
    };
    if cancel.load(Ordering::Relaxed) {
        return Err(NotSaved::Cancelled);
    }
    store::save(path, text.as_bytes())?;
    Ok(Saved { file: Origin::at(path), holds, document: document.into() })
}
