//! What each game brings to the hunt, which is otherwise the same for all.

use crate::base::random::SeededRng;
use crate::games::Case;
use crate::stress::{
    Bounds, Hint, JudgedProblem, Limits, Mistake, OwnAnswers, Shape, Size, Verdict,
};

pub type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;

/// A game's generator, shrinker and mistakes.
pub trait TestedGame {
    /// Whether `case` is a position of the game at all.
    fn accepts(&self, _: &OwnAnswers, _: &Case) -> bool {
        true
    }

    /// The limits on inputs where the user sets none.
    fn bounds(&self, answers: &OwnAnswers, asked: &Limits) -> Bounds;

    /// The shapes that a mix is drawn from.
    fn shapes(&self) -> &'static [Shape];

    /// One lap of a hunt, with a name for each round.
    fn plans(&self) -> &'static [(&'static str, RoundPlan)];

    /// The counts of the first lap are divided by this.
    fn thinning(&self) -> usize {
        1
    }

    /// Every tiny case, smallest first.
    fn tiny<'a>(&self, answers: &'a OwnAnswers<'a>, bounds: &Bounds) -> Cases<'a>;

    /// One case, or several that share a board.
    fn draw(&self, answers: &OwnAnswers, rng: &mut SeededRng, request: CaseRequest) -> Vec<Case>;

    /// The ways to make `case` one step smaller, the boldest first.
    fn smaller<'a>(&self, answers: &'a OwnAnswers, case: &'a Case, bounds: &Bounds) -> Cases<'a>;

    /// The values of `case` that have names, each at its furthest from 0.
    fn extremes(&self, _: &OwnAnswers, _: &Case) -> Vec<(String, i64)> {
        Vec::new()
    }

    /// Those that a solution could make, the likeliest first.
    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake>;

    /// What the shape of a failing case suggests.
    fn hint(&self, _: &OwnAnswers, _: &Case, _: Verdict) -> Option<Hint> {
        None
    }
}

/// The kind of case that is to be drawn.
#[derive(Clone, Copy)]
pub struct CaseRequest<'a> {
    pub bounds: &'a Bounds,
    pub size: Size,
    pub shape: Shape,
    /// How many cases are still wanted.
    pub most: usize,
    /// It is of no use unless its right answer can be had.
    pub needs_answer: bool,
    /// How many laps a hunt has made. The later ones may ask for harder cases.
    pub lap: u32,
}

#[derive(Clone, Copy)]
pub enum RoundPlan {
    /// The next so many of all tiny cases.
    Tiny(usize),
    Mixed(usize, Size),
    Shaped(usize, Size, Shape),
    /// Small cases after a large one, which leaves the most behind.
    LargeFirst,
    /// One case at the limits, if those were declared, however hard its answer is.
    Unanswered(Shape),
    /// One case of the game's own making.
    Own(fn(&mut SeededRng, &Bounds) -> Case),
}
