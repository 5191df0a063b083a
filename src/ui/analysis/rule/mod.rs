//! A rule's live answers: its table and pattern, the position's verdict, and why a cell is what it is.

mod oracles;
mod reasons;
mod unroll;

use std::ops::ControlFlow::Break;
use std::sync::Arc;
use std::time::Duration;

use self::oracles::Oracles;
pub use self::reasons::{CellReasons, PositionAnswers};
use self::unroll::{UnrollError, unroll};
use crate::base::change::Revision;
use crate::base::query::{Query, Wake};
use crate::games::rule::{Rule, RuleError, RuleSetup, Sheet, Sum};
use crate::scenario::Scenario;

/// What a question that nobody asked for may take.
const LIVE: Duration = Duration::from_secs(2);

/// Each part is asked for by the views that show it, and follows the scenario from then on.
pub struct RuleAnalysis {
    wake: Wake,
    setup: RuleSetup,
    oracles: Arc<Oracles>,
    /// The rule, if its text is one.
    pub rule: Option<Rule>,
    pub sheet: Query<Sheet, (Option<u64>, Option<u64>), RuleError>,
    /// The value of the table's third index, if the user chose one.
    pub third: Option<u64>,
    pub position: Query<PositionAnswers, (Revision, bool), RuleError>,
    pub reasons: Query<CellReasons, Vec<u64>, RuleError>,
    pub unrolled: Query<Result<Scenario, UnrollError>, Sum, RuleError>,
    /// The piles for which the user asked for a search with no time limit.
    pub patient_with: Option<Revision>,
}

impl RuleAnalysis {
    pub fn new(setup: &RuleSetup, wake: Wake) -> Self {
        Self {
            oracles: Oracles::new(setup),
            rule: Rule::parse(&setup.text).ok(),
            setup: setup.clone(),
            wake,
            sheet: Query::default(),
            third: None,
            position: Query::default(),
            reasons: Query::default(),
            unrolled: Query::default(),
            patient_with: None,
        }
    }

    /// Turns to `setup`. The last table and verdict stay, as stale, until there are new ones.
    pub fn turn_to(&mut self, setup: &RuleSetup) {
        if (&setup.text, setup.misere) != (&self.setup.text, self.setup.misere) {
            let old = std::mem::replace(self, Self::new(setup, self.wake.clone()));
            (self.sheet, self.position, self.third) = (old.sheet, old.position, old.third);
            self.sheet.renew();
            self.position.renew();
        }
        self.setup.to = setup.to;
    }

    pub fn follow_sheet(&mut self) {
        self.sheet.try_follow(self.wake.clone(), (self.setup.to, self.third), || {
            let (mut tabulator, to, third) = (None, self.setup.to, self.third);
            self.oracles.work(None, move |oracle, budget| {
                tabulator
                    .get_or_insert_with(|| oracle.tabulator(to).with_third(third))
                    .turn(oracle.solver(budget)?)
            })
        });
    }

    pub fn follow_position(&mut self, scenario: &Scenario) {
        let revision = scenario.piles_revision();
        let is_patient = self.patient_with == Some(revision);
        self.position.try_follow(self.wake.clone(), (revision, is_patient), || {
            let numbers = scenario.piles().to_vec();
            let time = (!is_patient).then_some(LIVE);
            self.oracles.work(time, move |oracle, budget| {
                PositionAnswers::new(oracle.solver(budget)?, &numbers).map(Break)
            })
        });
    }

    pub fn follow_reasons(&mut self, index: &[u64]) {
        self.reasons.try_follow(self.wake.clone(), index.to_vec(), || {
            let index = index.to_vec();
            self.oracles.work(Some(LIVE), move |oracle, budget| {
                CellReasons::new(oracle.solver(budget)?, &index).map(Break)
            })
        });
    }

    pub fn follow_unrolled(&mut self, root: &Sum) {
        self.unrolled.try_follow(self.wake.clone(), root.clone(), || {
            let (root, setup) = (root.clone(), self.setup.clone());
            self.oracles.work(Some(LIVE), move |oracle, budget| {
                Ok(Break(unroll(oracle.solver(budget)?, &root, &setup)))
            })
        });
    }
}
