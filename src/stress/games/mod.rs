//! What each game brings to the hunt, which is otherwise the same for all.

pub(super) mod cuts;
mod piles;
mod rule;
mod stones;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use self::piles::PilesBug;
pub use self::rule::RuleBug;
pub use self::stones::{Misreading, Route, StonesBug, answerable};
use super::generate::Plan;
use super::{
    Bounds, Examiner, Hint, JudgedProblem, Limits, Mistake, Shape, Size, StressError, Test, Verdict,
};
use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::games::Case;
use crate::games::rule::Rule;
use crate::oracle::{NoAnswer, Problem};

pub type Cases<'a, T = Case> = Box<dyn Iterator<Item = T> + 'a>;

/// A game's generator, shrinker and mistakes.
pub trait TestedGame {
    /// Whether `case` is a position of the game at all.
    fn accepts(&self, _: &Examiner, _: &Case) -> bool {
        true
    }

    /// The limits on inputs where the user sets none.
    fn bounds(&self, examiner: &Examiner, asked: &Limits) -> Bounds;

    /// The shapes that a mix is drawn from.
    fn shapes(&self) -> &'static [Shape];

    /// One lap of a hunt, with a name for each round.
    fn plans(&self) -> &'static [(&'static str, Plan)];

    /// The counts of the first lap are divided by this.
    fn thinning(&self) -> usize {
        1
    }

    /// Every tiny case, smallest first.
    fn tiny(&self, bounds: &Bounds) -> Cases<'static>;

    /// One case, or up to `most` that share a board.
    fn draw(
        &self,
        examiner: &Examiner,
        rng: &mut SeededRng,
        order: Order,
        most: usize,
    ) -> Vec<Case>;

    /// The ways to make `cases` one step smaller all at once, the boldest first.
    fn smaller<'a>(&self, cases: &'a [Case], bounds: &Bounds) -> Cases<'a, Vec<Case>>;

    /// Those that a solution could make, the likeliest first.
    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake>;

    /// Whether a solver with `mistake` prints `got` for the last of `run`, if `budget` can tell.
    fn reproduces(
        &self,
        examiner: &Examiner,
        mistake: Mistake,
        run: &[Test],
        got: &str,
        budget: &Budget,
    ) -> Option<bool>;

    /// What the shape of a failing case suggests.
    fn hint(&self, _: &Examiner, _: &Case, _: Verdict) -> Option<Hint> {
        None
    }
}

/// The kind of case that is to be drawn.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub bounds: &'a Bounds,
    pub size: Size,
    pub shape: Shape,
}

pub fn tested_game(problem: &JudgedProblem) -> Result<Rc<dyn TestedGame>, StressError> {
    Ok(match problem.problem() {
        Problem::Stones(_) => Rc::new(stones::TestedStones),
        Problem::UnfairNim(_) => Rc::new(piles::TestedPiles),
        Problem::Rule(rule) => {
            Rc::new(rule::TestedRule(Rule::parse(&rule.text).map_err(NoAnswer::from)?))
        }
    })
}

/// What a mistake does on one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The routes that the program counts too often and too seldom, and by how much.
    Moves { added: Vec<(Route, u64)>, lost: Vec<(Route, u64)> },
    /// What the program adds to each pile.
    Additions(Vec<u128>),
}

impl Mistake {
    /// `None` if the mistake has nothing to show on `case`.
    pub fn difference(self, problem: &JudgedProblem, case: &Case) -> Option<Difference> {
        match (self, case) {
            (_, Case::Stones(case)) => stones::difference(self, problem, case),
            (Self::Piles(bug), Case::Piles(piles)) => {
                bug.additions(piles).map(Difference::Additions)
            }
            (_, Case::Piles(_)) => None,
        }
    }
}

/// Every list of `length` numbers below `base`.
fn lists(length: usize, base: usize) -> impl Iterator<Item = Vec<usize>> {
    let power = move |place: usize| base.pow(place as u32);
    (0..power(length))
        .map(move |code| (0..length).map(|place| code / power(place) % base).collect())
}
