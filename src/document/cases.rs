//! The document: its cases, and which of them is on show.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::sample::Sample;
use super::slot::{CaseSlot, SetHeading, UnfinishedText, text_revisions, with_rules};
use super::typed::Text;
use crate::base::change::Revision;
use crate::base::store::Origin;
use crate::base::words::worded;
use crate::formats::Layout;
use crate::games::{Case, Game};
use crate::scenario::{Edit, EditError, Scenario, Setup};

/// What differs from what was saved.
#[derive(Clone, Default)]
pub struct Unsaved {
    /// Their places, rising. A set has none apart from the whole.
    pub cases: Vec<usize>,
    /// The rules that the cases share.
    pub rules: bool,
    pub set: bool,
}

/// One or more cases, of which one is on show. Each keeps its own edits. Copies share their
/// positions, so a copy is cheap.
///
/// The cases of a judge file are of one problem. Its rules stand in the case on show, where edits
/// and Undo reach them, and pass from that to whichever comes on show next.
#[derive(Clone, Serialize, Deserialize)]
pub struct Document {
    /// `None` for a case of `read` that has not been looked at, and so is not laid out either.
    pub(super) slots: Vec<Option<Box<CaseSlot>>>,
    pub(super) shown: usize,
    /// The cases as their judge text has them.
    pub(super) read: Arc<Vec<Case>>,
    /// What each of those starts from.
    pub(super) start: Setup,
    /// The shared rules as they were opened or last saved.
    pub(super) saved_rules: Option<Setup>,
    /// Its cases were restored from a release in which each had rules of its own, and they differ.
    pub(super) has_mixed_rules: bool,
    pub(super) heading: Option<SetHeading>,
    pub(super) id: Revision,
    pub(super) shown_id: Revision,
    /// Changes with all that a recovery file holds.
    pub(super) version: Revision,
    /// Of this `version`, once it has been asked for.
    #[serde(skip)]
    pub(super) unsaved: OnceLock<Unsaved>,
    /// By case, where it was read from a page that gives its answer.
    pub(super) samples: Arc<[Option<Sample>]>,
    /// The judge text, DOT or script that it was read from. Save never writes there unasked.
    pub(super) source: Option<Origin>,
    /// Reading `source` in `layout`, with nothing more said, gives `read`.
    pub(super) can_read_again: bool,
    /// What to call it until it has a file of its own.
    pub name: String,
    pub layout: Option<Layout>,
}

impl Document {
    /// A document of a `scenario` that can be had again, so that nothing is unsaved.
    pub fn new(name: impl Into<String>, scenario: Scenario) -> Self {
        Self {
            start: scenario.setup().clone(),
            saved_rules: Some(scenario.setup().clone()),
            slots: vec![Some(CaseSlot::new(scenario))],
            shown: 0,
            read: Arc::default(),
            has_mixed_rules: false,
            heading: None,
            id: Revision::fresh(),
            shown_id: Revision::fresh(),
            version: Revision::fresh(),
            unsaved: OnceLock::new(),
            samples: Arc::default(),
            source: None,
            can_read_again: false,
            name: name.into(),
            layout: None,
        }
    }

    /// A document of `cases`, with `scenario` on show in the stead of the one at `shown`.
    pub fn of_cases(
        name: impl Into<String>,
        cases: Vec<Case>,
        shown: usize,
        scenario: Scenario,
    ) -> Self {
        let mut document = Self::new(name, scenario);
        if shown < cases.len() {
            document.slots.resize(cases.len(), None);
            document.slots.swap(0, shown);
            (document.read, document.shown) = (cases.into(), shown);
        }
        document
    }

    pub(super) fn slot(&self) -> &CaseSlot {
        self.slots[self.shown].as_deref().expect("the case on show is laid out")
    }

    pub(super) fn slot_mut(&mut self) -> &mut CaseSlot {
        self.touch();
        self.slots[self.shown].as_deref_mut().expect("the case on show is laid out")
    }

    /// The cases that are laid out, with their places.
    pub(super) fn laid_out(&self) -> impl DoubleEndedIterator<Item = (usize, &CaseSlot)> + Clone {
        self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_deref()?)))
    }

    /// Every change calls this.
    pub(super) fn touch(&mut self) {
        (self.version, self.unsaved) = (Revision::fresh(), OnceLock::new());
    }

    /// The setup that holds the rules of every case, unless each has its own.
    pub(super) fn shared_rules(&self) -> Option<&Setup> {
        (!self.is_set() && !self.has_mixed_rules).then(|| self.scenario().setup())
    }

    pub fn scenario(&self) -> &Scenario {
        &self.slot().scenario
    }

    /// The case on show as a problem's page gave it, if that gave its answer too.
    pub fn sample(&self) -> Option<&Sample> {
        self.samples.get(self.shown)?.as_ref()
    }

    pub fn is_set(&self) -> bool {
        self.heading.is_some()
    }

    pub fn case_count(&self) -> usize {
        self.slots.len()
    }

    pub fn case_index(&self) -> usize {
        self.shown
    }

    /// Differs between any two documents.
    pub fn id(&self) -> Revision {
        self.id
    }

    /// Changes whenever another case, or another document, comes on show.
    pub fn shown_id(&self) -> Revision {
        self.shown_id
    }

    /// Changes with every edit of the case on show, and changes back when that is undone. No two
    /// cases share one.
    pub fn state(&self) -> Revision {
        self.slot().state
    }

    pub fn state_at(&self, index: usize) -> Revision {
        self.slots[index].as_ref().map_or_else(Revision::default, |slot| slot.state)
    }

    /// What a case of judge text is given, having no setup of its own.
    pub(super) fn plain_setup(&self) -> Setup {
        with_rules(&self.start, self.shared_rules().unwrap_or(&self.start))
    }

    /// The case at `index` and its setup, if it must be laid out and [`Self::prepare`]d to be shown.
    pub fn raw_case(&self, index: usize) -> Option<(Case, Setup)> {
        let is_raw = self.slots.get(index)?.is_none();
        is_raw.then(|| (self.read[index].clone(), self.plain_setup()))
    }

    pub fn prepare(&mut self, index: usize, scenario: Scenario) {
        if let Some(slot @ None) = self.slots.get_mut(index) {
            *slot = Some(CaseSlot::new(scenario));
        }
    }

    /// Shows the case at `index`, if it is prepared.
    pub fn turn_to(&mut self, index: usize) {
        let rules = self.shared_rules().cloned();
        if let Some(Some(slot)) = self.slots.get_mut(index).filter(|_| index != self.shown) {
            rules.iter().for_each(|rules| slot.take_rules(rules));
            (self.shown, self.shown_id) = (index, Revision::fresh());
            self.touch();
        }
    }

    /// Every case with its edits.
    pub fn cases(&self) -> Vec<Case> {
        (0..self.slots.len()).map(|index| self.case_at(index)).collect()
    }

    pub(super) fn case_at(&self, index: usize) -> Case {
        match &self.slots[index] {
            None => self.read[index].clone(),
            // A file of many cases is of one game, whichever is on show.
            Some(slot) if !self.is_set() && self.read.len() > 1 => {
                let (scenario, read) = (&slot.scenario, &self.read[index]);
                match read {
                    Case::Text(_) => scenario.text_case(),
                    Case::Piles(_) if scenario.game() == Game::Rule => scenario.case(Game::Rule),
                    _ => scenario.case(read.game()),
                }
            }
            Some(slot) => slot.scenario.case(slot.scenario.game()),
        }
    }

    /// The unfinished text of the case and game on show.
    pub fn draft(&self) -> Option<&Text> {
        let game = self.scenario().game().played_on();
        self.slot().drafts.iter().find(|draft| draft.game == game).map(|draft| &draft.text)
    }

    pub(super) fn set_draft(&mut self, text: Option<Text>) {
        let game = self.scenario().game().played_on();
        // It changes no scenario, and comparing a large one would slow each key.
        let unsaved = std::mem::take(&mut self.unsaved);
        let drafts = &mut self.slot_mut().drafts;
        drafts.retain(|draft| draft.game != game);
        drafts.extend(text.map(|text| UnfinishedText { game, text }));
        self.unsaved = unsaved;
    }

    /// The case and game of some unfinished text. No file that the user saves holds that.
    pub fn unfinished(&self) -> Option<(usize, Game)> {
        let mut slots = std::iter::once((self.shown, self.slot())).chain(self.laid_out());
        slots.find_map(|(index, slot)| Some((index, slot.drafts.last()?.game)))
    }

    /// The RON file of the set, or else of the case on show.
    pub fn file(&self) -> Option<&Origin> {
        self.heading.as_ref().map_or(self.slot().file.as_ref(), |heading| heading.file.as_ref())
    }

    /// The RON file of the case on show, or else the file that the document was read from.
    pub fn path(&self) -> Option<&Path> {
        self.file().or(self.source.as_ref()).map(|origin| origin.path.as_path())
    }

    /// The name of its RON file, or what it is called until it has one.
    pub fn shown_name(&self) -> Cow<'_, str> {
        let file = self.file().and_then(|file| file.path.file_name());
        let title = self.heading.as_ref().map(|it| &it.title).filter(|it| !it.is_empty());
        file.map_or(worded(title.unwrap_or(&self.name)).into(), |name| name.to_string_lossy())
    }

    /// Applies `edit` to the case on show, which then has `state`, and gives the edit that undoes it.
    pub(super) fn apply(&mut self, edit: Edit, state: Revision) -> Result<Edit, EditError> {
        let CaseSlot { scenario, drafts, state: own, .. } = self.slot_mut();
        let before = Game::ALL.map(|game| text_revisions(scenario, game));
        let inverse = scenario.apply(edit)?;
        // The pane writes its text afresh from a position that has changed.
        drafts.retain(|it| before[it.game as usize] == text_revisions(scenario, it.game));
        *own = state;
        Ok(inverse)
    }
}
