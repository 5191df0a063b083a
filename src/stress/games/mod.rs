//! The games that can be hunted in.

pub(super) mod cuts;
mod piles;
mod rule;
mod stones;
mod tested;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use self::piles::PilesBug;
pub use self::rule::RuleBug;
pub use self::stones::{Misreading, Route, StonesBug, answerable, smaller as smaller_board};
pub use self::tested::{CaseRequest, Cases, RoundPlan, TestedGame};
use super::answers::SECOND_OPINION;
use super::{Difference, JudgedProblem, Mistake, OwnAnswers, StressError, Test};
use crate::games::Case;
use crate::games::rule::Rule;
use crate::oracle::{Answer, NoAnswer, Problem};

pub fn tested_game(problem: &JudgedProblem) -> Result<Rc<dyn TestedGame>, StressError> {
    Ok(match problem.problem() {
        Problem::Stones(_) => Rc::new(stones::TestedStones),
        Problem::UnfairNim(_) => Rc::new(piles::TestedPiles),
        Problem::Rule(rule) => {
            Rc::new(rule::TestedRule::new(Rule::parse(&rule.text).map_err(NoAnswer::from)?))
        }
    })
}

impl Mistake {
    /// Whether a solver with this mistake prints `line` for the last of `run`, if that can be told.
    pub(super) fn reproduces(self, answers: &OwnAnswers, run: &[Test], line: &str) -> Option<bool> {
        let (problem, (test, earlier)) = (answers.problem, run.split_last()?);
        let Some(got) = problem.bare(earlier.len(), line) else { return Some(false) };
        let budget = || answers.budget(SECOND_OPINION);
        let given = match (self, &test.case) {
            (Self::Printing(printing), _) => {
                return Some(test.expected.iter().any(|it| printing.reproduces(problem, it, got)));
            }
            (Self::Piles(bug), Case::Piles(piles)) => {
                return Some(bug.reproduces(problem.setup.piles.rule(), piles, got));
            }
            (Self::Rule(bug), _) => Answer::win_if(bug.first_wins(answers, run, &budget())?),
            (Self::Formula(bug), Case::Stones(case)) => {
                stones::formula::answer(bug, problem, case, earlier)?
            }
            (Self::Misreading(reading), Case::Stones(case)) => {
                let (other, case) = reading.applied(problem, case);
                answers
                    .answer(&other, &other.problem(), &Case::Stones(case), &budget())
                    .ok()?
                    .answer
            }
            _ => return None,
        };
        Some(problem.spell(&given) == got)
    }

    /// `None` if the mistake has nothing to show on `case`.
    pub fn difference(self, problem: &JudgedProblem, case: &Case) -> Option<Difference> {
        match (self, case) {
            (_, Case::Stones(case)) => stones::difference(self, problem, case),
            (Self::Piles(bug), Case::Piles(piles)) => {
                bug.additions(piles).map(Difference::Additions)
            }
            _ => None,
        }
    }
}
