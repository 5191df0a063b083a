//! Writing the document to a file, in the format that the file's name asks for.

use std::path::{Path, PathBuf};

use crate::document::{Document, Origin};
use crate::formats::{self, Layout, ReadOptions, dot, judge, ron};
use crate::store::{self, Fingerprint, SaveError};
use crate::words::counted;

#[derive(Debug, thiserror::Error)]
pub enum Unsaved {
    #[error(transparent)]
    Disk(#[from] SaveError),
    #[error(transparent)]
    Judge(#[from] judge::WriteError),
    #[error("that file holds {}, and all but one would be lost; choose another name", counted(.0, "case"))]
    WouldLoseCases(usize),
    #[error("pictures are made by Export, in the File menu")]
    Picture,
}

/// What a file now holds.
pub enum Saved {
    /// The case on show, whole.
    Scenario(Origin),
    /// Every case of a document that came as judge text.
    Cases(Origin),
    /// Less than the document, which is as unsaved as it was.
    Copy(PathBuf),
}

impl Saved {
    pub fn path(&self) -> &Path {
        match self {
            Self::Scenario(origin) | Self::Cases(origin) => &origin.path,
            Self::Copy(path) => path,
        }
    }

    pub fn mark(self, document: &mut Document) {
        match self {
            Self::Scenario(origin) => document.mark_saved(origin),
            Self::Cases(origin) => document.mark_all_saved(origin),
            Self::Copy(_) => {}
        }
    }
}

/// One name is one file even if it has vanished.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || store::is_same_file(a, b)
}

/// Whether `path` is a file of this document that something else has written since.
pub fn was_changed(document: &Document, path: &Path) -> bool {
    let mut known = document
        .file()
        .into_iter()
        .chain(&document.source)
        .filter(|origin| is_same_file(&origin.path, path));
    known.next().is_some_and(|origin| {
        Fingerprint::of(path).is_some_and(|now| origin.fingerprint.as_ref() != Some(&now))
    })
}

/// Writes the file, and says what it holds.
pub fn write(document: &Document, path: &Path) -> Result<(Saved, String), Unsaved> {
    let (scenario, count) = (document.scenario(), document.case_count());
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_source = document.source.as_ref().is_some_and(|source| is_same_file(&source.path, path));
    let is_own = document.file().is_some_and(|file| is_same_file(&file.path, path));
    let is_judge = !is_own
        && (matches!(extension.as_str(), "txt" | "in") || (is_source && document.layout.is_some()));
    if !is_own && (!is_judge || count == 1) {
        let held = std::fs::read(path)
            .ok()
            .and_then(|bytes| formats::read(&bytes, Some(path), &ReadOptions::default()).ok());
        if let Some(cases @ 2..) = held.map(|loaded| loaded.case_count()) {
            return Err(Unsaved::WouldLoseCases(cases));
        }
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let put = |text: String| {
        store::save(path, text.as_bytes())
            .map(|()| Origin { path: path.to_owned(), fingerprint: Fingerprint::of(path) })
    };
    Ok(if is_judge {
        let cases = document.cases();
        let game = cases.first().map_or(scenario.game(), |case| case.game());
        let own_layout =
            document.layout.filter(|layout| layout.game().is_none_or(|only| only == game));
        let origin = put(judge::write(&cases, own_layout.unwrap_or(Layout::default_for(game)))?)?;
        let saved = if own_layout.is_some() || count > 1 {
            Saved::Cases(origin)
        } else {
            Saved::Copy(origin.path)
        };
        (
            saved,
            format!(
                "Wrote {} to {name}; judge text has no labels, places, rules or notes",
                counted(count, "case")
            ),
        )
    } else if !is_own && matches!(extension.as_str(), "dot" | "gv") {
        (Saved::Copy(put(dot::write(scenario))?.path), format!("Wrote {name} as Graphviz DOT"))
    } else if !is_own && formats::is_picture(path) {
        return Err(Unsaved::Picture);
    } else {
        let which = if count > 1 {
            format!("case {} as ", document.case_index() + 1)
        } else {
            String::new()
        };
        (Saved::Scenario(put(ron::write(scenario))?), format!("Saved {which}{name}"))
    })
}
