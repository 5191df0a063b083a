//! A window's unsaved work, apart from the document.

use std::sync::Arc;

use crate::base::change::Revision;
use crate::base::store::Origin;
use crate::document::cases::Document;
use crate::document::slot::{CaseSlot, SetHeading, UnfinishedText};
use crate::formats::Reading;
use crate::games::Case;
use crate::scenario::Scenario;

/// All that a window would lose. It shares its positions with the document.
#[derive(Clone)]
pub struct Snapshot {
    /// The file that the cases were read from, in the version that the work began from.
    pub source: Option<Origin>,
    /// How that file was read, if it is judge text.
    pub reading: Option<Reading>,
    /// How many cases it had, if that is known.
    pub case_count: Option<usize>,
    /// The title and notes of a set. `source` is then its own file, and all of its cases are here.
    pub heading: Option<SetHeading>,
    /// In their order in the document.
    pub cases: Vec<KeptCase>,
    /// The place among `cases` of the one on show, which has the rules that they share.
    pub shown: usize,
    pub has_mixed_rules: bool,
    pub are_rules_saved: bool,
    /// Every case, where there are several and they cannot be read again.
    pub bare: Arc<Vec<Case>>,
}

/// A case that is not as its source has it, or is on show.
#[derive(Clone)]
pub struct KeptCase {
    /// Its place in the source.
    pub index: usize,
    pub scenario: Scenario,
    /// Changes with `scenario`.
    pub state: Revision,
    /// Its own RON file, as it was last read or written.
    pub file: Option<Origin>,
    pub is_saved: bool,
    pub drafts: Vec<UnfinishedText>,
}

impl Snapshot {
    pub fn of(document: &Document) -> Self {
        let (unsaved, is_set) = (document.unsaved(), document.is_set());
        let is_kept = |&(index, slot): &(usize, &CaseSlot)| {
            is_set || index == document.shown || slot.file.is_some() || document.has_work_at(index)
        };
        let kept = |(index, slot): (usize, &CaseSlot)| KeptCase {
            index,
            scenario: slot.scenario.clone(),
            state: slot.state,
            file: slot.file.clone().filter(|_| !is_set),
            is_saved: !is_set && unsaved.cases.binary_search(&index).is_err(),
            drafts: slot.drafts.clone(),
        };
        let cases: Vec<_> = document.laid_out().filter(is_kept).map(kept).collect();
        let game = document.read.first().map_or(document.start.game.played_on(), Case::game);
        let can_read_again = document.source.is_some() && document.can_read_again;
        let needs_bare = !is_set && !can_read_again && document.read.len() > 1;
        Self {
            source: if is_set { document.file().cloned() } else { document.source.clone() },
            reading: document.layout.filter(|_| !is_set).map(|layout| Reading { layout, game }),
            case_count: Some(document.case_count()),
            heading: document.heading.clone(),
            shown: cases.partition_point(|case| case.index < document.shown),
            cases,
            has_mixed_rules: document.has_mixed_rules,
            are_rules_saved: !unsaved.rules,
            bare: if needs_bare { document.read.clone() } else { Arc::default() },
        }
    }
}
