//! What the window has open: one scenario, a set or the cases of a judge file, and its history.

#[cfg(test)]
mod accidents;
pub mod file_task;
mod history;
pub mod load;
pub mod recovery;
pub mod rescue;
pub mod sample;
pub mod save;
mod set;
#[cfg(test)]
mod tests;
pub mod typed;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

pub use history::{Gesture, History};
pub use set::{Arrangement, Member, SetHeading};

use self::sample::Sample;
use self::typed::Text;
use crate::base::change::Revision;
use crate::base::store::Origin;
use crate::base::words::{tr, trn};
use crate::formats::Layout;
use crate::games::{Case, Game, PositionKind};
use crate::scenario::{Edit, EditError, Scenario, Setup};

/// "3 nodes, 2 edges, 1 stone".
pub fn board_size(nodes: usize, edges: usize, stones: usize) -> String {
    tr!(
        "{nodes}, {edges}, {stones}",
        nodes = trn!(nodes, "{count} node", "{count} nodes"),
        edges = trn!(edges, "{count} edge", "{count} edges"),
        stones = trn!(stones, "{count} stone", "{count} stones"),
    )
}

enum Held {
    /// Not looked at yet, so not laid out either.
    Raw(Case),
    Kept(Box<Scenario>),
    /// It is the document's `scenario`.
    OnShow,
}

struct Slot {
    content: Held,
    state: Revision,
    saved: Revision,
    /// Whatever is unsaved is a change of the game, its rules or its framing.
    is_only_rules: bool,
    /// The RON file that Save writes this case to.
    file: Option<Box<Origin>>,
}

impl Slot {
    fn new(content: Held) -> Self {
        let state = Revision::fresh();
        Self { content, state, saved: state, is_only_rules: false, file: None }
    }
}

/// Judge text that was typed for one game of a case, and is not yet a position of it.
struct Draft {
    case: usize,
    game: Game,
    text: Text,
}

/// Changes whenever the judge text of `game` does.
pub fn text_revisions(scenario: &Scenario, game: Game) -> [Revision; 2] {
    match game.position_kind() {
        PositionKind::Board => {
            [scenario.board().shape_revision(), scenario.board().stones_revision()]
        }
        PositionKind::Piles => [scenario.piles_revision(); 2],
    }
}

/// One or more cases, of which one is on show. Each keeps its own edits.
pub struct Document {
    scenario: Scenario,
    slots: Vec<Slot>,
    shown: usize,
    /// What a case starts from when it is first shown.
    setup: Setup,
    cover: Option<SetHeading>,
    identity: Revision,
    /// How often another case has come on show.
    turns: usize,
    /// Changes with all that a recovery file holds.
    version: Revision,
    drafts: Vec<Draft>,
    /// By case, where it was read from a page that gives its answer.
    samples: Vec<Option<Sample>>,
    /// What to call it until it has a file of its own.
    pub name: String,
    /// The judge text or DOT that it was read from. Save never writes there unasked.
    pub source: Option<Origin>,
    pub layout: Option<Layout>,
}

impl Document {
    pub fn new(name: impl Into<String>, scenario: Scenario) -> Self {
        Self {
            setup: scenario.setup().clone(),
            scenario,
            slots: vec![Slot::new(Held::OnShow)],
            shown: 0,
            cover: None,
            identity: Revision::fresh(),
            turns: 0,
            version: Revision::fresh(),
            drafts: Vec::new(),
            samples: Vec::new(),
            name: name.into(),
            source: None,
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
            document.slots = cases.into_iter().map(|case| Slot::new(Held::Raw(case))).collect();
            document.slots[shown].content = Held::OnShow;
            document.shown = shown;
        }
        document
    }

    /// A document whose cases are whole `scenarios`, if there is one at `shown`.
    pub fn of_scenarios(name: &str, mut scenarios: Vec<Scenario>, shown: usize) -> Option<Self> {
        let mut document = Self::new(name, std::mem::take(scenarios.get_mut(shown)?));
        document.slots = scenarios.into_iter().map(|it| Slot::new(Held::Kept(it.into()))).collect();
        (document.slots[shown].content, document.shown) = (Held::OnShow, shown);
        Some(document)
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The case on show as a problem's page gave it, if that gave its answer too.
    pub fn sample(&self) -> Option<&Sample> {
        self.samples.get(self.shown)?.as_ref()
    }

    pub fn case_count(&self) -> usize {
        self.slots.len()
    }

    pub fn case_index(&self) -> usize {
        self.shown
    }

    /// The first differs between any two documents, and the second whenever another case is shown.
    pub fn identity(&self) -> (Revision, usize) {
        (self.identity, self.turns)
    }

    /// Changes with every edit of the case on show, and changes back when that is undone. No two
    /// cases or documents share one.
    pub fn state(&self) -> Revision {
        self.state_at(self.shown)
    }

    pub fn state_at(&self, index: usize) -> Revision {
        self.slots[index].state
    }

    /// The case at `index` and its setup, if it must be laid out and [`Self::prepare`]d to be shown.
    pub fn raw_case(&self, index: usize) -> Option<(Case, Setup)> {
        match &self.slots.get(index)?.content {
            Held::Raw(case) => Some((case.clone(), self.setup.clone())),
            Held::Kept(_) | Held::OnShow => None,
        }
    }

    pub fn prepare(&mut self, index: usize, scenario: Scenario) {
        if let Some(Slot { content: content @ Held::Raw(_), .. }) = self.slots.get_mut(index) {
            *content = Held::Kept(Box::new(scenario));
        }
    }

    /// Shows the case at `index`, if it is prepared.
    pub fn turn_to(&mut self, index: usize) {
        if let Some(Slot { content: Held::Kept(kept), .. }) = self.slots.get_mut(index) {
            std::mem::swap(&mut **kept, &mut self.scenario);
            let left = std::mem::replace(&mut self.slots[index].content, Held::OnShow);
            if let Held::Kept(left) = &left {
                self.follow_problem(left.setup());
            }
            self.slots[self.shown].content = left;
            (self.shown, self.turns) = (index, self.turns + 1);
        }
    }

    /// The cases of one input are all of one problem, once the user has said which that is.
    fn follow_problem(&mut self, problem: &Setup) {
        let is_told = problem.framing != self.setup.framing || problem.game == Game::Rule;
        if self.layout.is_some()
            && self.cover.is_none()
            && is_told
            && problem.game.played_on() == self.scenario.game().played_on()
        {
            let Setup { title, notes, puzzle, .. } = self.scenario.setup().clone();
            // Neither a setup nor new numbers for all the nodes can be refused.
            let _ = self.scenario.apply(Edit::framed(
                &self.scenario,
                Setup { title, notes, puzzle, ..problem.clone() },
            ));
        }
    }

    /// Every case with its edits, in the game that it shows.
    pub fn cases(&self) -> Vec<Case> {
        (0..self.slots.len()).map(|index| self.case_at(index)).collect()
    }

    fn case_at(&self, index: usize) -> Case {
        match &self.slots[index].content {
            Held::Raw(case) => case.clone(),
            Held::Kept(scenario) => scenario.case(scenario.game()),
            Held::OnShow => self.scenario.case(self.scenario.game()),
        }
    }

    fn scenario_at(&self, index: usize) -> Option<&Scenario> {
        match &self.slots[index].content {
            Held::Raw(_) => None,
            Held::Kept(scenario) => Some(scenario),
            Held::OnShow => Some(&self.scenario),
        }
    }

    /// The cases that differ from what is on disk.
    pub fn unsaved(&self) -> impl Iterator<Item = (usize, &Scenario)> {
        let changed = self.slots.iter().enumerate().filter(|(_, slot)| slot.state != slot.saved);
        changed.filter_map(|(index, _)| Some((index, self.scenario_at(index)?)))
    }

    /// The places of the cases that have unsaved edits or unfinished text.
    fn with_work(&self) -> BTreeSet<usize> {
        self.unsaved().map(|(index, _)| index).chain(self.drafts.iter().map(|it| it.case)).collect()
    }

    /// The unfinished text of the case and game on show.
    pub fn draft(&self) -> Option<&Text> {
        let place = (self.shown, self.scenario.game().played_on());
        self.drafts.iter().find(|it| (it.case, it.game) == place).map(|draft| &draft.text)
    }

    pub fn set_draft(&mut self, text: Option<Text>) {
        let (case, game) = (self.shown, self.scenario.game().played_on());
        self.drafts.retain(|draft| (draft.case, draft.game) != (case, game));
        self.drafts.extend(text.map(|text| Draft { case, game, text }));
        self.version = Revision::fresh();
    }

    /// The case and game of some unfinished text. No file that the user saves holds that.
    pub fn unfinished(&self) -> Option<(usize, Game)> {
        self.drafts.last().map(|draft| (draft.case, draft.game))
    }

    /// Whether closing it would lose anything.
    pub fn has_work(&self) -> bool {
        self.is_unsaved() || self.unfinished().is_some()
    }

    /// Whether another document with the rules of the case on show would lose anything in its place.
    pub fn has_work_beyond_rules(&self) -> bool {
        let is_more =
            |(index, _): (usize, _)| index != self.shown || !self.slots[index].is_only_rules;
        self.unfinished().is_some()
            || self.unsaved().any(is_more)
            || self.cover.is_some() && self.is_unsaved()
    }

    /// Takes on the duty to save the rules that it has from `other`.
    pub fn inherit_unsaved_rules(&mut self, other: &Self) {
        let slot = &mut self.slots[self.shown];
        if other.is_unsaved() {
            (slot.saved, slot.is_only_rules) = (Revision::fresh(), true);
        }
    }

    /// The unsaved cases that judge text would not save: they have a RON file, or need one.
    pub fn unsaved_beyond_text(&self) -> impl Iterator<Item = usize> {
        let needs_ron = |&(index, scenario): &(usize, &Scenario)| {
            self.slots[index].file.is_some() || !self.is_plain(scenario)
        };
        self.unsaved().filter(needs_ron).map(|(index, _)| index)
    }

    /// Whether judge text holds all of `scenario` but where its nodes stand.
    fn is_plain(&self, scenario: &Scenario) -> bool {
        let own = self.setup.game.played_on();
        let is_one_game =
            Game::ALL.iter().all(|game| game.played_on() == own || !scenario.holds(*game));
        let is_bare = scenario.is_numbered() && !scenario.board().is_annotated();
        is_one_game && *scenario.setup() == self.setup && is_bare
    }

    pub fn is_unsaved(&self) -> bool {
        match &self.cover {
            Some(cover) => self.is_set_unsaved(cover),
            None => self.unsaved().next().is_some(),
        }
    }

    /// The RON file of the set, or else of the case on show.
    pub fn file(&self) -> Option<&Origin> {
        self.cover.as_ref().map_or(self.slots[self.shown].file.as_deref(), |it| it.file.as_ref())
    }

    /// The RON file of the case on show, or else the file that the document was read from.
    pub fn path(&self) -> Option<&Path> {
        self.file().or(self.source.as_ref()).map(|origin| origin.path.as_path())
    }

    /// The name of its RON file, or what it is called until it has one.
    pub fn shown_name(&self) -> Cow<'_, str> {
        let file = self.file().and_then(|file| file.path.file_name());
        let title = self.cover.as_ref().map(|cover| &cover.title).filter(|it| !it.is_empty());
        file.map_or(crate::base::words::worded(title.unwrap_or(&self.name)).into(), |name| {
            name.to_string_lossy()
        })
    }

    /// Notes that the set, or else the case on show, is what `file` holds.
    pub fn mark_saved(&mut self, file: Origin) {
        if self.cover.is_some() {
            self.mark_set_saved(Some(file));
        } else {
            let slot = &mut self.slots[self.shown];
            (slot.saved, slot.file) = (slot.state, Some(Box::new(file)));
        }
        self.version = Revision::fresh();
    }

    /// Notes that every case is in the judge text at `source`, as far as that can hold it.
    pub fn mark_all_saved(&mut self, source: Origin) {
        let beyond: Vec<usize> = self.unsaved_beyond_text().collect();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if beyond.binary_search(&index).is_err() {
                slot.saved = slot.state;
            }
        }
        (self.source, self.version) = (Some(source), Revision::fresh());
    }

    fn apply(&mut self, edit: Edit, state: Revision) -> Result<Edit, EditError> {
        let slot = &mut self.slots[self.shown];
        // Looking at the other game is not work to lose, unless a file records which is on show.
        let only_looks = slot.file.is_none()
            && slot.state == slot.saved
            && matches!(&edit, Edit::Setup(new)
                if Setup { game: self.scenario.game(), ..(**new).clone() } == *self.scenario.setup());
        let is_only_rules =
            (slot.state == slot.saved || slot.is_only_rules) && edit.is_of_rules(&self.scenario);
        let texts = |scenario: &Scenario| Game::ALL.map(|game| text_revisions(scenario, game));
        let before = texts(&self.scenario);
        let inverse = self.scenario.apply(edit)?;
        // The pane writes its text afresh from a position that has changed.
        let after = texts(&self.scenario);
        self.drafts.retain(|it| {
            it.case != self.shown || before[it.game as usize] == after[it.game as usize]
        });
        self.version = Revision::fresh();
        (slot.state, slot.is_only_rules) = (state, is_only_rules);
        if only_looks {
            slot.saved = state;
        }
        Ok(inverse)
    }
}
