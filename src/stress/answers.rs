//! nimscope's own answers to a judge's problem, within the time that a check or a hunt has left.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_time::{Duration, Instant};

use super::{JudgedProblem, StressError, Watch};
use crate::base::budget::Budget;
use crate::games::rule::{RuleError, RuleNote};
use crate::games::{Case, Game};
use crate::oracle::{NoAnswer, Oracle, Problem, Reply, RuleOracle, RuleProblem};

/// A generated case is left out if its right answer takes longer.
pub(super) const ANSWER_TIME: Duration = Duration::from_secs(2);
/// For an answer that is only wanted to explain another.
pub(super) const SECOND_OPINION: Duration = Duration::from_millis(500);
/// A diagnosis asks about a few problems beside the judge's, and a set may have a thousand.
const MOST_ORACLES: usize = 4;

#[derive(Clone)]
pub struct OwnAnswers<'a> {
    pub problem: &'a JudgedProblem,
    pub watch: &'a Watch,
    /// The user's brute force stands in for these answers.
    pub(super) has_reference: bool,
    /// A case is text for the script's own `input`.
    pub(super) reads_text: bool,
    /// The script has an `answer`, which may print any number of lines.
    pub(super) is_scripted: bool,
    shared: Rc<AnswerState>,
}

/// What the copies of one have in common.
#[derive(Default)]
struct AnswerState {
    /// The one that was asked last comes last.
    oracles: RefCell<Vec<(Problem, Oracle)>>,
    /// No answer is worked on past this.
    deadline: Cell<Option<Instant>>,
    /// Why the script last refused a case that was being made.
    refusal: RefCell<Option<RuleError>>,
}

fn reads_text(problem: &JudgedProblem) -> bool {
    problem.game() == Game::Rule && problem.setup.reads_text()
}

impl<'a> OwnAnswers<'a> {
    pub fn new(
        problem: &'a JudgedProblem,
        has_reference: bool,
        watch: &'a Watch,
    ) -> Result<Self, StressError> {
        let (reads_text, shared) = (reads_text(problem), Rc::default());
        let mut own =
            Self { problem, watch, has_reference, reads_text, is_scripted: false, shared };
        // A script that does not compile is refused now, and not taken for one that refuses every case.
        if let Some(rule) = problem.rule() {
            let budget = own.budget(Duration::MAX);
            own.is_scripted = own.with_rule(rule, |it| Ok(it.solver(&budget)?.has_answer()))?;
        }
        Ok(own)
    }

    /// Those to `problem`, which must be of the same game and rule.
    pub(super) fn to<'b>(&'b self, problem: &'b JudgedProblem) -> OwnAnswers<'b> {
        let reads_text = reads_text(problem);
        OwnAnswers { problem, has_reference: false, reads_text, ..self.clone() }
    }

    fn with_oracle<T>(&self, problem: &Problem, work: impl FnOnce(&mut Oracle) -> T) -> T {
        let mut oracles = self.shared.oracles.borrow_mut();
        let known = oracles.iter().position(|(own, _)| own == problem).map(|at| oracles.remove(at));
        let mut asked = known.unwrap_or_else(|| (problem.clone(), Oracle::new(problem.clone())));
        let result = work(&mut asked.1);
        if oracles.len() == MOST_ORACLES {
            oracles.remove(0);
        }
        oracles.push(asked);
        result
    }

    pub(super) fn with_rule<T>(
        &self,
        rule: RuleProblem,
        work: impl FnOnce(&mut RuleOracle) -> Result<T, NoAnswer>,
    ) -> Result<T, NoAnswer> {
        self.with_oracle(&Problem::Rule(rule), |oracle| match oracle {
            Oracle::Rule(oracle) => work(oracle),
            Oracle::Stones(_) | Oracle::UnfairNim(_) => Err(NoAnswer::OtherGame),
        })
    }

    /// The answer that `judge` expects for `case` under the rules of `problem`.
    pub(super) fn answer(
        &self,
        judge: &JudgedProblem,
        problem: &Problem,
        case: &Case,
        budget: &Budget,
    ) -> Result<Reply, NoAnswer> {
        let question = judge.question(problem);
        self.with_oracle(problem, |oracle| oracle.ask(case, question, budget))
    }

    pub(super) fn budget(&self, time: Duration) -> Budget {
        let left =
            self.shared.deadline.get().map(|end| end.saturating_duration_since(Instant::now()));
        let time = left.map_or(time, |left| left.min(time));
        Budget::asked().with_time(Some(time)).with_cancel(self.watch.flag().clone())
    }

    /// Ends all work on cases and their answers after `time`, or never.
    pub(super) fn allow(&self, time: Option<Duration>) {
        self.shared.deadline.set(time.and_then(|time| Instant::now().checked_add(time)));
    }

    pub(super) fn is_late(&self) -> bool {
        self.watch.is_cancelled()
            || self.shared.deadline.get().is_some_and(|end| Instant::now() >= end)
    }

    /// What the work so far suggests is wrong with the script.
    pub fn rule_notes(&self) -> Vec<RuleNote> {
        self.with_oracle(&self.problem.problem(), Oracle::notes)
    }

    pub(super) fn note_refusal(&self, cause: &RuleError) {
        self.shared.refusal.replace(Some(cause.clone()));
    }

    /// The error for when no case could be made.
    pub fn refusal(&self) -> StressError {
        StressError::NoCases(self.shared.refusal.take())
    }
}
