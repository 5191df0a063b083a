//! A rule's live answers: its table and pattern, the position's verdict, and why a cell is what it is.

mod oracles;
mod reasons;

use std::ops::ControlFlow::Break;
use std::time::Duration;

use self::oracles::Oracles;
pub use self::reasons::{CellReasons, PositionAnswers, ScriptFacts};
use crate::base::change::Revision;
use crate::base::query::{Query, Task, Wake};
use crate::games::rule::{Rule, RuleError, RuleSetup, Sheet};
use crate::games::{Case, Game};
use crate::oracle::{NoAnswer, Reply};
use crate::scenario::Scenario;

/// What a question that nobody asked for may take.
const LIVE: Duration = Duration::from_secs(2);

/// Names a question about the scenario's case.
#[derive(Clone, Copy, PartialEq)]
pub struct CaseKey {
    piles: Revision,
    reads_text: bool,
    time: Option<Duration>,
}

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
    pub position: Query<PositionAnswers, CaseKey, NoAnswer>,
    /// What the script's `answer` makes of the same case.
    pub answer: Query<Reply, CaseKey, NoAnswer>,
    /// Asked anew as the other work starts and ends, since that is what finds the notes.
    pub facts: Query<ScriptFacts, (Revision, usize), RuleError>,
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
            answer: Query::default(),
            facts: Query::default(),
            reasons: Query::default(),
            patient_with: None,
        }
    }

    /// Turns to `setup`. The last table and verdict stay, as stale, until there are new ones.
    pub fn turn_to(&mut self, setup: &RuleSetup) {
        self.setup.to = setup.to;
        if *setup != self.setup {
            let old = std::mem::replace(self, Self::new(setup, self.wake.clone()));
            (self.sheet, self.position, self.third) = (old.sheet, old.position, old.third);
            self.sheet.renew();
            self.position.renew();
            (self.answer, self.facts) = (old.answer, old.facts);
            self.answer.renew();
            self.facts.renew();
        }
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
        let piles = scenario.piles_revision();
        // A trusted guess is first tested, and answers only once a search has had its share of work.
        let usual = if self.setup.trust_guess { 5 * LIVE } else { LIVE };
        let time = (self.patient_with != Some(piles)).then_some(usual);
        let key = CaseKey { piles, reads_text: scenario.setup().reads_text(), time };
        let input = || (self.oracles.clone(), scenario.case(Game::Rule), key.reads_text, time);
        self.position.follow_task(self.wake.clone(), key, || {
            Task::fallible(input(), |(oracles, case, reads_text, time), worker| {
                oracles.work(worker, time, |oracle, budget| {
                    let sum = match &case {
                        Case::Piles(piles) if !reads_text => oracle.solver(budget)?.start(piles)?,
                        _ => oracle.start(&case, budget)?,
                    };
                    Ok(Break(PositionAnswers::new(oracle.solver(budget)?, sum, &case)?))
                })
            })
        });
        if self.facts.last().is_some_and(|facts| facts.has_answer) {
            self.answer.follow_task(self.wake.clone(), key, || {
                Task::fallible(input(), |(oracles, case, _, time), worker| {
                    oracles
                        .work(worker, time, |oracle, budget| oracle.ask(&case, budget).map(Break))
                })
            });
        }
        self.follow_facts(piles);
    }

    fn follow_facts(&mut self, piles: Revision) {
        let at_work =
            [self.sheet.is_working(), self.position.is_working(), self.answer.is_working()];
        let key = (piles, at_work.into_iter().filter(|&is_working| is_working).count());
        self.facts.follow_task(self.wake.clone(), key, || {
            Task::fallible(self.oracles.clone(), |oracles, worker| {
                oracles.work(worker, Some(LIVE), |oracle, budget| {
                    Ok(Break(ScriptFacts::new(oracle.solver(budget)?)))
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
