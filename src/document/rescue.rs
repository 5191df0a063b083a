//! Keeping unsaved work where the next start can find it, and making a document of it again.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::load::{self, BytesRead, Source};
use super::typed::Text;
use super::{Document, Draft, Held, SetHeading};
use crate::base::change::Revision;
use crate::base::store::Home;
use crate::base::words::tr;
use crate::document::recovery::{KeptCase, Recovery, Snapshot};
use crate::formats::{ReadOptions, Reading};
use crate::scenario::{Scenario, Setup};

/// The longest that an edit goes without being handed to the recovery file.
const LAG_SECONDS: f64 = 1.0;

pub struct Guard {
    pub recovery: Recovery,
    /// The version of the document that the recovery file is true to.
    kept: Option<Revision>,
    stale_since: Option<f64>,
}

impl Guard {
    pub fn new(home: &Home) -> Self {
        Self { recovery: Recovery::new(home), kept: None, stale_since: None }
    }

    /// Follows `document` at `now`, in seconds. Gives how soon it must be called again.
    pub fn follow(&mut self, document: &Document, now: f64) -> Option<f64> {
        let version = document.has_work().then_some(document.version);
        if version != self.kept {
            let left = LAG_SECONDS - (now - *self.stale_since.get_or_insert(now));
            match version {
                Some(_) if left > 0.0 => return Some(left),
                Some(_) => self.recovery.keep(snapshot(document)),
                None => self.recovery.clear(),
            }
        }
        (self.kept, self.stale_since) = (version, None);
        None
    }
}

fn snapshot(document: &Document) -> Snapshot {
    let case = |index: usize| {
        let drafts = document.drafts.iter().filter(|draft| draft.case == index);
        Some(KeptCase {
            index,
            scenario: document.scenario_at(index)?.clone(),
            file: document.slots[index].file.as_deref().cloned(),
            drafts: drafts.map(|draft| (draft.game, draft.text.whole())).collect(),
        })
    };
    if let Some(SetHeading { title, notes, file, .. }) = document.cover.clone() {
        let cases = (0..document.case_count()).filter_map(case).collect();
        return Snapshot {
            source: file,
            cover: Some((title, notes)),
            cases,
            ..Snapshot::default()
        };
    }
    Snapshot {
        cover: None,
        source: document.source.clone(),
        reading: document
            .layout
            .map(|layout| Reading { layout, game: document.setup.game.played_on() }),
        case_count: Some(document.case_count()),
        cases: document.with_work().into_iter().filter_map(case).collect(),
        bare: match (&document.source, document.case_count()) {
            (None, 2..) => document.cases(),
            _ => Vec::new(),
        },
    }
}

pub struct Restored {
    pub document: Document,
    /// Its file may have other cases now, so it has been put among none of them.
    pub is_apart: bool,
}

/// The work of `snapshot`, among the other cases of its file if that is as it was.
pub fn restore(snapshot: Snapshot, cancel: Arc<AtomicBool>) -> Option<Restored> {
    let Snapshot { mut source, reading, case_count, cover, mut cases, bare } = snapshot;
    // A set is kept whole, so its file is not needed.
    let mut cover = cover.map(|(title, notes)| SetHeading::new(title, notes));
    cover.iter_mut().for_each(|cover| cover.file = source.take());
    let (first, last, game) = (cases.first()?.index, cases.last()?.index, cases[0].scenario.game());
    let found = source.as_ref().filter(|source| source.fingerprint.is_some()).and_then(|source| {
        let options = reading.map(|it| it.options(&ReadOptions::default())).unwrap_or_default();
        let file = Source::File(source.path.clone());
        let read = load::load(file, options, first, &BytesRead::default(), cancel);
        let document = read.candidates.into_iter().next()?.document;
        let is_whole = Some(document.case_count()) == case_count && document.case_count() > last;
        (is_whole && document.source.as_ref() == Some(source)).then_some(document)
    });
    let found = found.or_else(|| {
        let plain = Scenario::new(Setup { game: game.played_on(), ..Setup::default() });
        let mut document = Document::of_cases(tr!("Recovered work"), bare, first, plain);
        document.layout = reading.map(|it| it.layout);
        (document.case_count() > last.max(1)).then_some(document)
    });
    let is_apart = found.is_none() && source.is_some() && case_count != Some(1);
    let mut document = found.unwrap_or_else(|| {
        cases.iter_mut().enumerate().for_each(|(place, case)| case.index = place);
        let name = source.as_ref().and_then(|source| source.path.file_name());
        let name = name.map_or(tr!("Recovered work").into(), |name| name.to_string_lossy());
        let plain = Scenario::new(Setup { game, ..Setup::default() });
        let mut document = Document::of_cases(name, vec![plain.case(game); cases.len()], 0, plain);
        if !is_apart {
            (document.source, document.layout) = (source, reading.map(|it| it.layout));
        }
        document
    });
    for KeptCase { index, scenario, file, drafts } in cases {
        let slot = &mut document.slots[index];
        (slot.saved, slot.file) = (Revision::fresh(), file.map(Box::new));
        match slot.content {
            Held::OnShow => document.scenario = scenario,
            _ => slot.content = Held::Kept(Box::new(scenario)),
        }
        let draft = |(game, text): (_, String)| Draft { case: index, game, text: Text::new(&text) };
        document.drafts.extend(drafts.into_iter().map(draft));
    }
    document.cover = cover;
    Some(Restored { document, is_apart })
}
