//! Snapshots on disk. A recovery file is a run of JSON records, of which the last whole one counts.
//! A record holds only the scenarios that the one before it lacks, and points to that for the rest.
//!
//! Versions 1 and 2 had a single record, and version 1 only its `path` and `cases`. Each scenario is
//! kept as the text of a scenario file, so it has that format's versions.

use std::error::Error;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::snapshot::{KeptCase, Snapshot};
use crate::base::change::Revision;
use crate::base::platform::files::StoredPath;
use crate::base::store::{Fingerprint, Origin};
use crate::document::slot::{SetHeading, UnfinishedText, with_rules};
use crate::document::typed::Text;
use crate::formats::{self, Layout, ReadOptions, Reading, judge, ron};
use crate::games::{Case, Game};

/// Marks a case that a script's own `input` reads.
const SCRIPTED: &str = "scripted";

#[derive(Serialize, Deserialize)]
struct RecoveryRecord {
    path: Option<StoredPath>,
    /// Each case's place in the source, and its text.
    cases: Vec<(usize, String)>,
    fingerprint: Option<Fingerprint>,
    /// The names of a layout and a game.
    reading: Option<(String, String)>,
    case_count: Option<usize>,
    /// A set's title and notes.
    #[serde(rename = "cover")]
    heading: Option<(String, String)>,
    /// For each of `cases`.
    #[serde(default)]
    details: Vec<CaseDetail>,
    /// The name of each case's game, or [`SCRIPTED`], and its judge text.
    #[serde(default)]
    bare: Vec<(String, String)>,
    #[serde(default)]
    has_same_bare: bool,
    #[serde(default)]
    shown: usize,
    /// Before version 3 each case had rules of its own, and only comparing them can tell.
    has_mixed_rules: Option<bool>,
    #[serde(default)]
    are_rules_saved: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct CaseDetail {
    /// Its text is that of this one among the last record's cases.
    #[serde(skip_serializing_if = "Option::is_none")]
    same_as: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<(StoredPath, Option<Fingerprint>)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_saved: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drafts: Vec<(String, String)>,
}

/// What the last record of a file holds or points to. The default suits an empty file.
#[derive(Default)]
pub struct Written {
    /// The place among its cases of the scenario that has each state.
    places: FxHashMap<Revision, usize>,
    bare: Weak<Vec<Case>>,
}

impl Written {
    /// The line that adds `snapshot` to the file.
    pub fn add(&mut self, snapshot: &Snapshot) -> Vec<u8> {
        let Snapshot { source, cases, bare, .. } = snapshot;
        let text = |case: &KeptCase| match self.places.contains_key(&case.state) {
            true => (case.index, String::new()),
            false => (case.index, ron::write(&case.scenario)),
        };
        let detail = |case: &KeptCase| CaseDetail {
            same_as: self.places.get(&case.state).copied(),
            file: case.file.clone().map(|file| (file.path.into(), file.fingerprint)),
            is_saved: case.is_saved,
            drafts: case.drafts.iter().map(|it| (it.game.name().into(), it.text.whole())).collect(),
        };
        let has_same_bare = self.bare.ptr_eq(&Arc::downgrade(bare));
        let new_bare = if has_same_bare { &[] } else { bare.as_slice() };
        let record = RecoveryRecord {
            path: source.clone().map(|source| source.path.into()),
            cases: cases.iter().map(text).collect(),
            fingerprint: source.as_ref().and_then(|source| source.fingerprint),
            reading: snapshot.reading.map(|it| (it.layout.name().into(), it.game.name().into())),
            case_count: snapshot.case_count,
            heading: snapshot.heading.as_ref().map(|it| (it.title.clone(), it.notes.clone())),
            details: cases.iter().map(detail).collect(),
            bare: new_bare.iter().map(|it| (kind_of(it).into(), judge::write_case(it))).collect(),
            has_same_bare,
            shown: snapshot.shown,
            has_mixed_rules: Some(snapshot.has_mixed_rules),
            are_rules_saved: snapshot.are_rules_saved,
        };
        self.places = cases.iter().map(|case| case.state).zip(0..).collect();
        self.bare = Arc::downgrade(bare);
        let mut line = serde_json::to_vec(&record).expect("lists and strings are always JSON");
        line.push(b'\n');
        line
    }
}

fn kind_of(case: &Case) -> &'static str {
    if matches!(case, Case::Text(_)) { SCRIPTED } else { case.game().name() }
}

/// The last whole record, with all that it points to filled in. A kill may have torn the next.
fn last_record(bytes: &[u8]) -> Result<RecoveryRecord, Box<dyn Error>> {
    let mut records = serde_json::Deserializer::from_slice(bytes).into_iter::<RecoveryRecord>();
    let mut last = records.next().unwrap_or_else(|| serde_json::from_slice(bytes))?;
    for mut next in records.map_while(Result::ok) {
        for ((_, text), detail) in next.cases.iter_mut().zip(&next.details) {
            if let Some((_, earlier)) = detail.same_as.and_then(|at| last.cases.get_mut(at)) {
                *text = std::mem::take(earlier);
            }
        }
        if next.has_same_bare {
            next.bare = last.bare;
        }
        last = next;
    }
    Ok(last)
}

pub fn read(bytes: &[u8]) -> Result<Snapshot, Box<dyn Error>> {
    let record = last_record(bytes)?;
    let game = |name: &str| Game::ALL.into_iter().find(|game| game.name() == name);
    let reading = record.reading.and_then(|(layout, of)| {
        let layout = Layout::ALL.into_iter().find(|it| it.name() == layout)?;
        Some(Reading { layout, game: game(&of)? })
    });
    let mut details = record.details.into_iter();
    let cases = record.cases.into_iter().map(|(index, text)| {
        let CaseDetail { file, is_saved, drafts, .. } = details.next().unwrap_or_default();
        let draft = |(of, text): &(String, String)| {
            Some(UnfinishedText { game: game(of)?, text: Text::new(text) })
        };
        ron::read(&text).map(|scenario| KeptCase {
            index,
            scenario,
            state: Revision::fresh(),
            file: file.map(|(path, fingerprint)| Origin { path: path.into(), fingerprint }),
            is_saved,
            drafts: drafts.iter().filter_map(draft).collect(),
        })
    });
    let cases: Vec<_> = cases.collect::<Result<_, _>>()?;
    let bare_case = |(of, text): &(String, String)| {
        if of == SCRIPTED {
            return Some(Case::Text(text.as_str().into()));
        }
        let game = game(of)?;
        let lenient = ReadOptions { lenient: true, ..ReadOptions::default() };
        let options = Reading { layout: Layout::default_for(game), game }.options(&lenient);
        formats::read(text.as_bytes(), None, &options).ok()?.cases(game).pop()
    };
    let differ = |pair: &[KeptCase]| {
        let (one, other) = (pair[0].scenario.setup(), pair[1].scenario.setup());
        with_rules(one, other) != *one
    };
    let fingerprint = record.fingerprint;
    Ok(Snapshot {
        source: record.path.map(|path| Origin { path: path.into(), fingerprint }),
        reading,
        case_count: record.case_count,
        heading: (record.heading).map(|(title, notes)| SetHeading {
            title,
            notes,
            ..SetHeading::default()
        }),
        shown: record.shown,
        has_mixed_rules: record.has_mixed_rules.unwrap_or_else(|| cases.windows(2).any(differ)),
        are_rules_saved: record.are_rules_saved,
        cases,
        // The work is worth having without them.
        bare: Arc::new(
            record.bare.iter().map(bare_case).collect::<Option<_>>().unwrap_or_default(),
        ),
    })
}
