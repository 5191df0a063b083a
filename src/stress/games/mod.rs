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
pub use self::stones::{Misreading, Route, StonesBug, answerable};
pub use self::tested::{Cases, Order, Plan, TestedGame};
use super::{Difference, JudgedProblem, Mistake, StressError};
use crate::games::Case;
use crate::games::rule::Rule;
use crate::oracle::{NoAnswer, Problem};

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
