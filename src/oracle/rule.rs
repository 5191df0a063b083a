//! The oracle of a rule on heaps.

use super::answer::{Answer, Method, NoAnswer, Reply};
use super::problem::RuleProblem;
use crate::base::budget::Budget;
use crate::games::Case;
use crate::games::rule::{
    Evaluation, Plays, Rule, RuleError, RuleSolver, Shortfall, Sum, Tabulator,
};

/// Remembers every position that it has worked out.
pub struct RuleOracle {
    problem: RuleProblem,
    solver: Option<RuleSolver>,
}

/// All that is known of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleWorking {
    pub start: Sum,
    pub evaluation: Result<Evaluation, Shortfall>,
    /// Each part's Grundy value, where the total is their XOR.
    pub values: Option<Vec<u64>>,
    /// They can be out of reach when the outcome is not.
    pub winning: Result<Plays, Shortfall>,
}

impl RuleOracle {
    pub fn new(problem: RuleProblem) -> Self {
        Self { problem, solver: None }
    }

    pub fn problem(&self) -> &RuleProblem {
        &self.problem
    }

    /// The solver, for tables, options and play. It may spend `budget` until it is asked for again.
    pub fn solver(&mut self, budget: &Budget) -> Result<&mut RuleSolver, RuleError> {
        match &mut self.solver {
            Some(solver) => {
                solver.set_budget(budget.clone());
                Ok(solver)
            }
            none => {
                let rule = Rule::parse(&self.problem.text)?;
                Ok(none.insert(RuleSolver::new(&rule, self.problem.misere, budget.clone())?))
            }
        }
    }

    pub fn ask(&mut self, case: &Case, budget: &Budget) -> Result<Reply, NoAnswer> {
        let Case::Piles(numbers) = case else { return Err(NoAnswer::OtherGame) };
        let solver = self.solver(budget)?;
        let start = solver.start(numbers)?;
        let Evaluation { outcome, method, .. } = solver.evaluation(&start)?;
        Ok(Reply { answer: Answer::Winner(outcome), method: Method::Rule(method) })
    }

    /// The outcome, the values and up to `most` winning moves of `case`, as far as `budget` goes.
    pub fn working(
        &mut self,
        case: &Case,
        most: usize,
        budget: &Budget,
    ) -> Result<RuleWorking, NoAnswer> {
        let Case::Piles(numbers) = case else { return Err(NoAnswer::OtherGame) };
        let solver = self.solver(budget)?;
        let start = solver.start(numbers)?;
        Ok(RuleWorking::of(solver, start, most)?)
    }

    /// What makes the rule's table, as far as `to` or else the usual length.
    pub fn tabulator(&self, to: Option<u64>) -> Tabulator {
        Tabulator::new(Rule::parse(&self.problem.text).ok().as_ref(), to)
    }
}

impl RuleWorking {
    /// Of `start`, with up to `most` winning moves.
    pub fn of(solver: &mut RuleSolver, start: Sum, most: usize) -> Result<Self, RuleError> {
        let evaluation = known(solver.evaluation(&start))?;
        let has_total = evaluation.as_ref().is_ok_and(|evaluation| evaluation.total.is_some());
        let mut value = |part: &_| solver.value(&Sum(vec![Clone::clone(part)])).ok()?.grundy();
        let values = has_total.then(|| start.iter().map(&mut value).collect()).flatten();
        let winning = match &evaluation {
            Ok(_) => known(solver.winning_plays(&start, most))?,
            Err(shortfall) => Err(*shortfall),
        };
        Ok(Self { start, evaluation, values, winning })
    }
}

/// Tells an answer that is only unknown from a mistake.
fn known<T>(result: Result<T, RuleError>) -> Result<Result<T, Shortfall>, RuleError> {
    match result {
        Err(RuleError::Unknown(shortfall)) => Ok(Err(shortfall)),
        result => result.map(Ok),
    }
}
