//! A rule's live answers: its table and pattern, the position's verdict, and why a cell is what it is.

mod oracles;
mod reasons;

use std::ops::ControlFlow::Break;
use std::time::Duration;

use self::oracles::Oracles;
pub use self::reasons::{CellReasons, PositionAnswers};
use crate::base::change::Revision;
use crate::base::query::{Query, Task, Wake};
use crate::games::rule::{Rule, RuleError, RuleSetup, Sheet};
use crate::scenario::Scenario;

/// What a question that nobody asked for may take.
const LIVE: Duration = Duration::from_secs(2);

/// Each part is asked for by the views that show it, and follows the scenario from then on.
pub struct RuleAnalysis {
    wake: Wake,
    setup: RuleSetup,
    oracles: Oracles,
    /// The rule, if its text is one.
    pub rule: Option<Rule>,
    pub sheet: Query<Sheet, (Option<u64>, Option<u64>), RuleError>,
    /// The value of the table's third index, if the user chose one.
    pub third: Option<u64>,
    pub position: Query<PositionAnswers, (Revision, bool), RuleError>,
    pub reasons: Query<CellReasons, Vec<u64>, RuleError>,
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
        let extent = (self.setup.to, self.third);
        self.sheet.follow_task(self.wake.clone(), extent, || {
            Task::fallible((self.oracles.clone(), extent), |(oracles, (to, third)), worker| {
                let mut tabulator = None;
                oracles.work(worker, None, |oracle, budget| {
                    tabulator
                        .get_or_insert_with(|| oracle.tabulator(to).with_third(third))
                        .turn(oracle.solver(budget)?)
                })
            })
        });
    }

    pub fn follow_position(&mut self, scenario: &Scenario) {
        let revision = scenario.piles_revision();
        let is_patient = self.patient_with == Some(revision);
        self.position.follow_task(self.wake.clone(), (revision, is_patient), || {
            let time = (!is_patient).then_some(LIVE);
            let input = (self.oracles.clone(), scenario.piles().to_vec(), time);
            Task::fallible(input, |(oracles, numbers, time), worker| {
                oracles.work(worker, time, |oracle, budget| {
                    PositionAnswers::new(oracle.solver(budget)?, &numbers).map(Break)
                })
            })
        });
    }

    pub fn follow_reasons(&mut self, index: &[u64]) {
        self.reasons.follow_task(self.wake.clone(), index.to_vec(), || {
            Task::fallible((self.oracles.clone(), index.to_vec()), |(oracles, index), worker| {
                oracles.work(worker, Some(LIVE), |oracle, budget| {
                    CellReasons::new(oracle.solver(budget)?, &index).map(Break)
                })
            })
        });
    }
}
