//! The oracle of a rule on heaps.

use super::answer::{Answer, Method, NoAnswer, Reply};
use super::problem::RuleProblem;
use crate::base::budget::Budget;
use crate::games::Case;
use crate::games::rule::input::TextIo;
use crate::games::rule::{
    CaseAnswer, CaseValue, Evaluation, Plays, Rule, RuleError, RuleNote, RuleSolver, Shortfall,
    Sum, Tabulator,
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

    /// The solver, for tables, options and play. It may spend `budget` until it is asked for again.
    pub fn solver(&mut self, budget: &Budget) -> Result<&mut RuleSolver, RuleError> {
        match &mut self.solver {
            Some(solver) => {
                solver.set_budget(budget.clone());
                Ok(solver)
            }
            none => {
                let rule = Rule::parse(&self.problem.text)?;
                let solver =
                    none.insert(RuleSolver::new(&rule, self.problem.misere, budget.clone())?);
                solver.trust_guess(self.problem.trust_guess);
                Ok(solver)
            }
        }
    }

    pub fn notes(&mut self) -> Vec<RuleNote> {
        self.solver.as_mut().map(RuleSolver::notes).unwrap_or_default()
    }

    /// Refuses a case that is none of the rule's.
    pub fn check(&mut self, case: &Case, budget: &Budget) -> Result<(), NoAnswer> {
        read(self.solver(budget)?, case).map(drop)
    }

    pub fn ask(&mut self, case: &Case, budget: &Budget) -> Result<Reply, NoAnswer> {
        let solver = self.solver(budget)?;
        let answer = match case {
            // The usual case needs no value for a script to look at.
            Case::Piles(numbers) if !solver.has_input() && !solver.has_answer() => {
                let start = solver.start(numbers)?;
                CaseAnswer::Position(solver.evaluation(&start)?)
            }
            _ => {
                let value = read(solver, case)?;
                solver.answer(&value)?
            }
        };
        let method = answer.method().map_or(Method::Script, Method::Rule);
        let text = match answer {
            CaseAnswer::Lines { lines, .. } => lines.join("\n"),
            CaseAnswer::Position(Evaluation { score: Some(score), .. }) => score.to_string(),
            CaseAnswer::Position(Evaluation { outcome, .. }) => {
                return Ok(Reply { answer: Answer::Winner(outcome), method });
            }
        };
        Ok(Reply { answer: Answer::Text(text), method })
    }

    /// The position that `case` stands for.
    pub fn start(&mut self, case: &Case, budget: &Budget) -> Result<Sum, NoAnswer> {
        let solver = self.solver(budget)?;
        match case {
            Case::Piles(numbers) if !solver.has_input() => Ok(solver.start(numbers)?),
            _ => read(solver, case)?.sum().ok_or(NoAnswer::NoPosition),
        }
    }

    /// The outcome, the values and up to `most` winning moves of `case`, as far as `budget` goes.
    pub fn working(
        &mut self,
        case: &Case,
        most: usize,
        budget: &Budget,
    ) -> Result<RuleWorking, NoAnswer> {
        let start = self.start(case, budget)?;
        let solver = self.solver(budget)?;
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

/// What the script's `input` makes of `case`. It reads piles as their count and their heights.
fn read(solver: &mut RuleSolver, case: &Case) -> Result<CaseValue, NoAnswer> {
    let text = match case {
        Case::Stones(_) => return Err(NoAnswer::OtherGame),
        Case::Piles(numbers) if !solver.has_input() => return Ok(solver.case_of(numbers)?),
        Case::Piles(numbers) => {
            let words = [numbers.len() as u64].into_iter().chain(numbers.iter().copied());
            words.map(|number| format!("{number} ")).collect::<String>().into()
        }
        Case::Text(text) => text.clone(),
    };
    let mut io = TextIo::new(&text);
    let value = solver.read_case(&mut io).map_err(|mut error| {
        if let (RuleError::Input(error), Case::Piles(_)) = (&mut error, case) {
            error.line = None;
        }
        error
    })?;
    io.peek().map_or(Ok(value), |_| Err(NoAnswer::Leftover))
}
