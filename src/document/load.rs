//! From bytes to a document that is laid out and ready to show. This runs on another thread.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::cases::Document;
use super::sample::Sample;
use crate::base::limits::Limit;
use crate::base::platform::files;
use crate::base::store::Origin;
use crate::base::words::{grouped, tr, trn};
use crate::formats::{self, Content, Format, Loaded, Note, ReadOptions, share};
use crate::games::stones::layout::{self, Point};
use crate::games::{Case, Game};
use crate::scenario::{Framing, Scenario, Setup};
use crate::stones::Dag;

/// Far more than the largest case that the limits allow. It also ends a read of an endless device.
pub(super) const MOST_BYTES: u64 = 1 << 30;
const PREVIEWED_CASES: usize = 3;

#[derive(Serialize, Deserialize)]
pub enum LoadSource {
    File(PathBuf),
    Pasted(String),
    /// An address that must end in a share line.
    Link(String),
    /// Text that the user wrote, and that exists nowhere else.
    Typed(String),
    /// A file of cases of the problem that has this game, rules and framing.
    Tests(PathBuf, Box<Setup>),
}

impl LoadSource {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Tests(path, _) => Some(path),
            _ => None,
        }
    }
}

/// How far the reading has come.
#[derive(Clone, Default)]
pub struct BytesRead {
    done: Arc<AtomicU64>,
    all: Arc<AtomicU64>,
}

impl BytesRead {
    pub fn share(&self) -> Option<f32> {
        let [done, all] = [&self.done, &self.all].map(|bytes| bytes.load(Ordering::Relaxed));
        (all > 0).then(|| (done as f32 / all as f32).min(1.0))
    }
}

/// One way to read the input.
#[derive(Serialize, Deserialize)]
pub struct Candidate {
    pub document: Document,
    pub reading: String,
    /// A line for each of its first cases.
    pub preview: Vec<String>,
    pub notes: Vec<String>,
    /// It has the rules that it was asked to have.
    pub is_alike: bool,
    pub is_link: bool,
}

/// The ways in which the input can be read, and why the usual one failed, if it did.
#[derive(Serialize, Deserialize)]
pub struct Readings {
    pub name: String,
    pub candidates: Vec<Candidate>,
    pub error: Option<String>,
}

pub fn place(dag: &Dag, cancel: &AtomicBool) -> Vec<Point> {
    layout::layered_until(dag, cancel).unwrap_or_default()
}

/// Reads `source`, with the case at `index` on show.
pub fn load(
    source: LoadSource,
    options: ReadOptions,
    index: usize,
    progress: &BytesRead,
    cancel: Arc<AtomicBool>,
) -> Readings {
    let problem = match &source {
        LoadSource::Tests(_, problem) => Some((**problem).clone()),
        _ => None,
    };
    let is_link = matches!(source, LoadSource::Link(_));
    let is_typed = matches!(source, LoadSource::Typed(_));
    // A problem that has not been told from the two usual ones leaves the layout to the file.
    let told =
        problem.as_ref().filter(|it| it.game == Game::Rule || it.framing != Framing::default());
    let options = match told {
        Some(told) => options.for_setup(told),
        None => options,
    };
    let (path, name, bytes) = match source {
        LoadSource::Pasted(text) => (None, tr!("Pasted text").to_owned(), Ok(text.into_bytes())),
        LoadSource::Link(link) => {
            let line = share::looks_like(&link).then(|| link.into_bytes());
            let damaged = || std::io::Error::other(tr!("it is damaged; copy all of it again"));
            (None, tr!("Link").to_owned(), line.ok_or_else(damaged))
        }
        LoadSource::Typed(text) => (None, tr!("Untitled").to_owned(), Ok(text.into_bytes())),
        LoadSource::File(path) | LoadSource::Tests(path, _) => {
            let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
            // Taken first, so that a change made while the file is read counts as a change.
            (Some(Origin::at(&path)), name, read_file(&path))
        }
    };
    let mut readings = Readings { name, candidates: Vec::new(), error: None };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) => return Readings { error: Some(error.to_string()), ..readings },
    };
    progress.all.store(bytes.len() as u64, Ordering::Relaxed);
    let options = ReadOptions {
        cancel: Some(cancel.clone()),
        progress: Some(progress.done.clone()),
        ..options
    };
    let read = |options: &ReadOptions| {
        formats::read(&bytes, path.as_ref().map(|origin| origin.path.as_path()), options)
    };
    let (usual, others) = match read(&options) {
        Ok(mut loaded) => {
            let others = std::mem::take(&mut loaded.others);
            (Some(loaded), others)
        }
        Err(error) => {
            readings.error = Some(error.to_string());
            (None, error.others.clone())
        }
    };
    for loaded in usual
        .into_iter()
        .chain(others.iter().filter_map(|other| read(&other.options(&options)).ok()))
    {
        progress.done.store(u64::MAX, Ordering::Relaxed);
        match candidate(loaded, &readings.name, path.clone(), problem.as_ref(), index, &cancel) {
            Ok(mut candidate) => {
                candidate.document.can_read_again =
                    path.is_some() && options.series.is_none() && options.heaps.is_none();
                candidate.is_link = is_link;
                let title = &candidate.document.scenario().setup().title;
                if is_link && !title.trim().is_empty() {
                    candidate.document.name = title.clone();
                }
                if is_typed {
                    mark_typed(&mut candidate.document, &cancel);
                }
                readings.candidates.push(candidate);
            }
            Err(error) => readings.error = Some(error),
        }
    }
    readings
}

/// Only a case that is laid out can be unsaved. Nobody types more cases than a set can hold.
fn mark_typed(document: &mut Document, cancel: &AtomicBool) {
    for index in 0..Limit::Scenarios.most() {
        if let Some((case, setup)) = document.raw_case(index) {
            document.prepare(index, Scenario::from_case(&case, setup, |dag| place(dag, cancel)));
        }
    }
    document.mark_unsaved();
}

/// All the scenarios of a file, for a set to take in.
pub fn scenarios(path: &Path, cancel: Arc<AtomicBool>) -> Result<Vec<Scenario>, String> {
    let bytes = read_file(path).map_err(|error| error.to_string())?;
    let options = ReadOptions { cancel: Some(cancel.clone()), ..ReadOptions::default() };
    let loaded = formats::read(&bytes, Some(path), &options).map_err(|error| error.to_string())?;
    Limit::Scenarios.check(loaded.case_count()).map_err(|error| error.to_string())?;
    Ok(loaded.into_set(|dag| place(dag, &cancel)).scenarios)
}

pub(super) fn read_file(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(std::io::Error::other(tr!(
            "it is over the window's limit of 1 GiB; `nimscope solve` reads files of any size"
        )));
    }
    Ok(bytes)
}

fn candidate(
    loaded: Loaded,
    name: &str,
    origin: Option<Origin>,
    problem: Option<&Setup>,
    index: usize,
    cancel: &AtomicBool,
) -> Result<Candidate, String> {
    let (count, layout, mut setup) = (loaded.case_count(), loaded.layout(), loaded.setup());
    // The window follows another judge's layout, in its text and in the numbers of its nodes.
    setup.framing.layout =
        setup.framing.layout.or(layout.filter(|layout| layout.answer_words().is_some()));
    let problem = problem.filter(|problem| {
        matches!(loaded.content, Content::Cases(_))
            && problem.game.played_on() == setup.game
            && setup.framing.layout.is_none_or(|own| Some(own) == problem.framing.layout)
    });
    let setup = problem.cloned().unwrap_or(setup);
    let no_such_case = || {
        trn!(
            count,
            "there is no case {case}: it has {count} case",
            "there is no case {case}: it has {count} cases",
            case = index + 1
        )
    };
    let document = match loaded.content {
        Content::Scenario(scenario) => (index == 0).then(|| Document::new(name, *scenario)),
        Content::Set(set) => Document::of_set(name, set, index),
        Content::Cases(cases) => {
            let lay_out = |case| Scenario::from_case(case, setup, |dag| place(dag, cancel));
            let scenario = cases.get(index).map(lay_out);
            scenario.map(|scenario| Document::of_cases(name, cases, index, scenario))
        }
    };
    let mut document = document.ok_or_else(no_such_case)?;
    let preview =
        (0..count.min(PREVIEWED_CASES)).map(|at| describe(&document.case_at(at))).collect();
    let sample = |(at, answer): (_, Option<_>)| {
        answer.map(|answer| Sample { case: document.case_at(at), answer })
    };
    document.samples = loaded.answers.into_iter().enumerate().map(sample).collect();
    document.layout = layout;
    match &mut document.heading {
        _ if !matches!(loaded.format, Format::Ron) => document.source = origin,
        Some(heading) => heading.file = origin,
        None => document.slot_mut().file = origin,
    }
    let reading = match document.scenario().game() {
        _ if document.is_set() => {
            trn!(count, "a set of {count} scenario", "a set of {count} scenarios")
        }
        Game::Stones => trn!(count, "{count} case of stones", "{count} cases of stones"),
        Game::Piles => trn!(count, "{count} case of piles", "{count} cases of piles"),
        Game::Rule => trn!(count, "{count} case of a rule", "{count} cases of a rule"),
    };
    let named = layout.filter(|_| !document.scenario().has_text_case());
    let reading = named.map_or(reading.clone(), |layout| format!("{reading} ({})", layout.name()));
    Ok(Candidate {
        document,
        reading,
        preview,
        is_alike: problem.is_some(),
        is_link: false,
        // These two name flags, where the window names the layout and offers the others.
        notes: (loaded.notes.iter())
            .filter(|note| !matches!(note, Note::Guessed(_) | Note::Ambiguous(..)))
            .map(ToString::to_string)
            .collect(),
    })
}

/// "3 nodes, 2 edges, 1 stone".
pub fn board_size(nodes: usize, edges: usize, stones: usize) -> String {
    tr!(
        "{nodes}, {edges}, {stones}",
        nodes = trn!(nodes, "{count} node", "{count} nodes"),
        edges = trn!(edges, "{count} edge", "{count} edges"),
        stones = trn!(stones, "{count} stone", "{count} stones"),
    )
}

fn describe(case: &Case) -> String {
    match case {
        Case::Stones(case) => {
            board_size(case.dag().node_count(), case.edges().len(), case.stones().len())
        }
        Case::Text(text) => crate::base::words::shortened(&text.trim().replace('\n', " / "), 40),
        Case::Piles(piles) => {
            let sizes = piles.iter().take(8).map(u64::to_string).collect::<Vec<_>>().join(" ");
            match piles.len() {
                ..=8 => tr!("piles {sizes}", sizes),
                all => tr!("piles {sizes} … ({all} in all)", sizes, all = grouped(all)),
            }
        }
    }
}
