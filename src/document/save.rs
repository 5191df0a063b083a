//! Writing the document to a file, in the format that the file's name asks for.

use std::path::Path;

use super::Document;
use crate::base::store::{self, Fingerprint, Origin, SaveError};
use crate::base::words::{shortened, tr, trn};
use crate::formats::{self, Layout, ReadOptions, dot, judge, ron};
use crate::games::rule::Rule;
use crate::scenario::Framing;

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
}

/// A file that was written.
pub struct Saved {
    pub file: Origin,
    pub holds: Holds,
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
    /// Notes what is now on disk. Judge text is only a copy of a document that did not come so.
    pub fn note(&mut self, Saved { file, holds }: Saved) {
        match holds {
            Holds::Scenario => self.mark_saved(file),
            Holds::Cases if self.cover.is_some() => {}
            Holds::Cases if self.own_layout().is_some() || self.case_count() > 1 => {
                self.layout = self.own_layout().or(Some(Layout::default_for(self.scenario.game())));
                self.mark_all_saved(file)
            }
            Holds::Cases | Holds::Drawing | Holds::Script => {}
        }
    }

    /// The layout that it came in, if that can hold the game on show.
    fn own_layout(&self) -> Option<Layout> {
        let game = self.scenario.game().played_on();
        self.layout.filter(|layout| layout.game().is_none_or(|only| only == game))
    }
}

/// The RON file of the set, or else of the case on show.
pub fn ron_text(document: &Document) -> String {
    document.set().map_or_else(|| ron::write(document.scenario()), |set| ron::write_set(&set))
}

/// A name to offer for a file of this `extension`: that of its own file, or else its title.
pub fn suggested_name(document: &Document, extension: &str) -> String {
    let (title, path) = match document.cover() {
        Some(cover) => (cover.title.trim(), document.file().map(|file| file.path.as_path())),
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
        (2.., None) if document.cover().is_none() => {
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

/// Writes the file, unless that would lose cases, or changes that it was not told to go over.
pub fn write(document: &Document, path: &Path, over_changes: bool) -> Result<Saved, NotSaved> {
    if !over_changes && was_changed(document, path) {
        return Err(NotSaved::Changed);
    }
    let (scenario, count) = (document.scenario(), document.case_count());
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_set = document.cover().is_some();
    let is_source =
        !is_set && document.source.as_ref().is_some_and(|source| is_same_file(&source.path, path));
    let is_own = document.file().is_some_and(|file| is_same_file(&file.path, path));
    let is_judge = !is_own
        && (matches!(extension.as_str(), "txt" | "in") || (is_source && document.layout.is_some()));
    let keeps_cases = is_judge && is_source && count > 1;
    if !is_own && !keeps_cases {
        let held = std::fs::read(path)
            .ok()
            .and_then(|bytes| formats::read(&bytes, Some(path), &ReadOptions::default()).ok());
        let written = if is_judge || is_set { count } else { 1 };
        if let Some(cases) = held.map(|loaded| loaded.case_count()).filter(|&held| held > written) {
            return Err(NotSaved::WouldLoseCases(cases));
        }
    }
    let (text, holds) = if is_judge {
        let layout = document.own_layout().unwrap_or(Layout::default_for(scenario.game()));
        let own = scenario.setup().framing.clone();
        let framing = Framing { layout: own.layout.or(Some(layout)), ..own };
        (judge::write_framed(&document.cases(), &framing)?, Holds::Cases)
    } else if !is_own && matches!(extension.as_str(), "dot" | "gv") {
        (dot::write(scenario), Holds::Drawing)
    } else if !is_own && extension == "rhai" {
        let rule = Rule::parse(&scenario.setup().rule.text).ok();
        (rule.as_ref().and_then(Rule::script).ok_or(NotSaved::NoScript)?.to_owned(), Holds::Script)
    } else if !is_own && formats::is_picture(path) {
        return Err(NotSaved::Picture);
    } else {
        (ron_text(document), Holds::Scenario)
    };
    store::save(path, text.as_bytes())?;
    Ok(Saved { file: Origin::at(path), holds })
}
