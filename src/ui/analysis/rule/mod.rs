//! A rule's live answers: its table and pattern, the position's verdict, and why a cell is what it is.

mod desk;
mod reasons;
mod unroll;

use std::ops::ControlFlow::Break;
use std::time::Duration;

use self::desk::Desk;
pub use self::desk::{Followed, Standing};
pub use self::reasons::{Appraisal, Reasons};
use self::unroll::{UnrollError, unroll};
use crate::base::change::Revision;
use crate::base::job::Wake;
use crate::games::rule::{Rule, RuleSetup, Sheet, Sum, Tabulator};
use crate::scenario::Scenario;

/// What a question that nobody asked for may take.
const LIVE: Duration = Duration::from_secs(2);

/// Each part is asked for by the views that show it, and follows the scenario from then on.
pub struct RuleAnalysis {
    wake: Wake,
    setup: RuleSetup,
    desk: Desk,
    /// The rule, if its text is one.
    pub rule: Option<Rule>,
    pub sheet: Followed<Option<u64>, Sheet>,
    pub position: Followed<(Revision, bool), Appraisal>,
    pub reasons: Followed<Vec<u64>, Reasons>,
    pub unrolled: Followed<Sum, Result<Scenario, UnrollError>>,
    /// The piles for which the user asked for a search with no time limit.
    pub patient_with: Option<Revision>,
}

impl RuleAnalysis {
    pub fn new(setup: &RuleSetup, wake: Wake) -> Self {
        Self {
            desk: Desk::open(setup.text.clone(), setup.misere, wake.clone()),
            rule: Rule::parse(&setup.text).ok(),
            setup: setup.clone(),
            wake,
            sheet: Followed::default(),
            position: Followed::default(),
            reasons: Followed::default(),
            unrolled: Followed::default(),
            patient_with: None,
        }
    }

    /// Turns to `setup`. The last table and verdict stay, as stale, until there are new ones.
    pub fn turn_to(&mut self, setup: &RuleSetup) {
        if (&setup.text, setup.misere) != (&self.setup.text, self.setup.misere) {
            let old = std::mem::replace(self, Self::new(setup, self.wake.clone()));
            (self.sheet.last, self.position.last) = (old.sheet.last, old.position.last);
        }
        self.setup.to = setup.to;
    }

    pub fn follow_sheet(&mut self) {
        self.sheet.follow(self.setup.to, || {
            let mut tabulator = Tabulator::new(self.rule.as_ref(), self.setup.to);
            self.desk.ask(None, move |solver| tabulator.turn(solver))
        });
    }

    pub fn follow_position(&mut self, scenario: &Scenario) {
        let revision = scenario.piles_revision();
        let is_patient = self.patient_with == Some(revision);
        self.position.follow((revision, is_patient), || {
            let numbers = scenario.piles().to_vec();
            let time = (!is_patient).then_some(LIVE);
            self.desk.ask(time, move |solver| Appraisal::new(solver, &numbers).map(Break))
        });
    }

    pub fn follow_reasons(&mut self, index: &[u64]) {
        self.reasons.follow(index.to_vec(), || {
            let index = index.to_vec();
            self.desk.ask(Some(LIVE), move |solver| Reasons::new(solver, &index).map(Break))
        });
    }

    pub fn follow_unrolled(&mut self, root: &Sum) {
        self.unrolled.follow(root.clone(), || {
            let (root, setup) = (root.clone(), self.setup.clone());
            self.desk.ask(Some(LIVE), move |solver| Ok(Break(unroll(solver, &root, &setup))))
        });
    }
}
