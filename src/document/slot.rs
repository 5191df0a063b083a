//! The parts of a document: its cases that have been on show, and what makes it a set.

use serde::{Deserialize, Serialize};

use super::typed::Text;
use crate::base::change::Revision;
use crate::base::store::Origin;
use crate::games::{Game, PositionKind};
use crate::scenario::{Edit, Scenario, Set, Setup};

/// A case that is laid out, and so can be shown and edited.
#[derive(Clone, Serialize, Deserialize)]
pub struct CaseSlot {
    pub scenario: Scenario,
    /// Changes with `scenario`.
    pub state: Revision,
    /// A case that a task has just read has none.
    #[serde(skip)]
    pub drafts: Vec<UnfinishedText>,
    /// What `file` holds, or with no file what can be had again from where the case came.
    pub saved: Option<Scenario>,
    /// The RON file that Save writes this case to.
    pub file: Option<Origin>,
}

impl CaseSlot {
    /// A case with nothing unsaved.
    pub fn new(scenario: Scenario) -> Box<Self> {
        let (saved, state) = (Some(scenario.clone()), Revision::fresh());
        Box::new(Self { scenario, state, drafts: Vec::new(), saved, file: None })
    }

    pub fn take_rules(&mut self, rules: &Setup) {
        if with_rules(self.scenario.setup(), rules) != *self.scenario.setup() {
            (self.scenario, self.state) = (under_rules(&self.scenario, rules), Revision::fresh());
        }
    }
}

/// Judge text that was typed for one game of a case, and is not yet a position of it.
#[derive(Clone)]
pub struct UnfinishedText {
    pub game: Game,
    pub text: Text,
}

/// What makes a document a set.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SetHeading {
    pub title: String,
    pub notes: String,
    /// Tells a new title for a set from another set in its place.
    pub(super) id: Revision,
    pub(super) file: Option<Origin>,
    /// What `file` holds, or with no file what can be had again from where the set came.
    pub(super) saved: Option<Set>,
}

/// What is a case's `own` in its setup, and all the rest from `rules`: the game, each game's rules
/// and the framing, which the cases of one file share.
pub fn with_rules(own: &Setup, rules: &Setup) -> Setup {
    let Setup { title, notes, puzzle, .. } = own.clone();
    Setup { title, notes, puzzle, ..rules.clone() }
}

/// `scenario` [`with_rules`], and its nodes numbered as those have them.
pub fn under_rules(scenario: &Scenario, rules: &Setup) -> Scenario {
    let mut copy = scenario.clone();
    // Neither a setup nor new numbers for all the nodes can be refused.
    let _ = copy.apply(Edit::framed(scenario, with_rules(scenario.setup(), rules)));
    copy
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
