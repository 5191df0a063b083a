//! Making a document of a snapshot again.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::snapshot::{KeptCase, Snapshot};
use crate::base::words::tr;
use crate::document::cases::Document;
use crate::document::load::{self, BytesRead, LoadSource};
use crate::document::slot::{CaseSlot, SetHeading};
use crate::formats::ReadOptions;
use crate::scenario::{Scenario, Setup};

#[derive(Serialize, Deserialize)]
pub struct Restored {
    pub document: Document,
    /// Its file may have other cases now, so it has been put among none of them.
    pub is_apart: bool,
}

/// The document that the work began from, if its file is as it was.
fn read_again(snapshot: &Snapshot, shown: usize, cancel: Arc<AtomicBool>) -> Option<Document> {
    let source = snapshot.source.as_ref().filter(|source| source.fingerprint.is_some())?;
    let usual = ReadOptions::default();
    let options = snapshot.reading.map(|it| it.options(&usual)).unwrap_or(usual);
    let file = LoadSource::File(source.path.clone());
    let read = load::load(file, options, shown, &BytesRead::default(), cancel);
    let document = read.candidates.into_iter().next()?.document;
    let is_whole = Some(document.case_count()) == snapshot.case_count;
    (is_whole && document.source.as_ref() == Some(source)).then_some(document)
}

/// The work of `snapshot`, among the other cases of its file if that is as it was.
pub fn restore(snapshot: Snapshot, cancel: Arc<AtomicBool>) -> Option<Restored> {
    let shown = snapshot.cases.get(snapshot.shown)?;
    let (index, game) = (shown.index, shown.scenario.game());
    let name = snapshot.source.as_ref().and_then(|source| source.path.file_name());
    let name = name.map_or(tr!("Recovered work").into(), |name| name.to_string_lossy());
    let of_cases = |cases, shown| {
        let blank = Scenario::new(Setup { game: game.played_on(), ..Setup::default() });
        Document::of_cases(name.clone(), cases, shown, blank)
    };
    let found = match snapshot.bare.len() {
        // A set is kept whole, so its file is not needed.
        _ if snapshot.heading.is_some() => None,
        0 => read_again(&snapshot, index, cancel),
        _ => Some(of_cases(snapshot.bare.to_vec(), index)),
    };
    let found = found.filter(|it| snapshot.cases.iter().all(|case| case.index < it.case_count()));
    let is_among_others = found.is_some();
    let mut document = found.unwrap_or_else(|| {
        let cases = snapshot.cases.iter().map(|case| case.scenario.case(game));
        of_cases(cases.collect(), snapshot.shown)
    });
    let Snapshot { source, reading, case_count, heading, cases, .. } = snapshot;
    let is_apart =
        !is_among_others && heading.is_none() && source.is_some() && case_count != Some(1);
    let has_file = cases.iter().any(|case| case.file.is_some());
    for (place, case) in cases.into_iter().enumerate() {
        let KeptCase { index, scenario, state, file, is_saved, drafts } = case;
        let saved = (is_saved && !is_apart).then(|| scenario.clone());
        document.slots[if is_among_others { index } else { place }] =
            Some(Box::new(CaseSlot { scenario, state, drafts, saved, file }));
    }
    if snapshot.are_rules_saved && !is_apart {
        document.saved_rules = Some(document.scenario().setup().clone());
    } else if has_file {
        document.saved_rules = None;
    }
    document.has_mixed_rules = snapshot.has_mixed_rules;
    match heading {
        Some(heading) => {
            document.heading = Some(SetHeading { file: source, saved: None, ..heading })
        }
        None if is_apart => {}
        None => (document.source, document.layout) = (source, reading.map(|it| it.layout)),
    }
    document.touch();
    Some(Restored { document, is_apart })
}
