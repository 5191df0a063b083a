//! Unfair Nim.

mod draw;
mod mistakes;
mod smaller;

pub use self::mistakes::PilesBug;
use super::{CaseRequest, Cases, TestedGame};
use crate::base::random::SeededRng;
use crate::base::words::msg;
use crate::games::Case;
use crate::stress::games::RoundPlan;
use crate::stress::{Bounds, JudgedProblem, Limits, Mistake, OwnAnswers, Shape, Size};

/// The usual solution takes 4^N steps a column, so only a few cases have many piles.
const PLANS: &[(&str, RoundPlan)] = &[
    (msg!("Trying a single case"), RoundPlan::Tiny(1)),
    (msg!("Trying all tiny piles"), RoundPlan::Tiny(600)),
    (msg!("Trying small piles"), RoundPlan::Mixed(1_000, Size::Tiny)),
    (msg!("Trying small piles"), RoundPlan::Mixed(1_000, Size::Small)),
    (msg!("Trying one pile or two"), RoundPlan::Shaped(100, Size::Medium, Shape::Few)),
    (msg!("Trying the limits"), RoundPlan::Shaped(2, Size::Limit, Shape::High)),
    (msg!("Trying forced carries"), RoundPlan::Shaped(200, Size::Small, Shape::Carries)),
    (msg!("Trying high piles"), RoundPlan::Mixed(200, Size::Medium)),
    (msg!("Trying few piles after many"), RoundPlan::LargeFirst),
    (msg!("Trying many piles"), RoundPlan::Mixed(6, Size::Large)),
    (msg!("Trying the limits"), RoundPlan::Mixed(4, Size::Limit)),
];

pub struct TestedPiles;

impl TestedGame for TestedPiles {
    fn bounds(&self, answers: &OwnAnswers, _: &Limits) -> Bounds {
        let small = Bounds { piles: 4, height: 15, ..Bounds::CONTEST };
        if answers.has_reference { small } else { Bounds::CONTEST }
    }

    fn shapes(&self) -> &'static [Shape] {
        use Shape::*;
        &[Random, Zero, Few, Equal, Ones, Carries, Powers, High]
    }

    fn plans(&self) -> &'static [(&'static str, RoundPlan)] {
        PLANS
    }

    /// A brisk first lap lets a carry DP in a slow language meet the limits in time.
    fn thinning(&self) -> usize {
        8
    }

    fn tiny<'a>(&self, _: &'a OwnAnswers<'a>, bounds: &Bounds) -> Cases<'a> {
        Box::new(draw::tiny(bounds).map(Case::Piles))
    }

    fn draw(&self, _: &OwnAnswers, rng: &mut SeededRng, request: CaseRequest) -> Vec<Case> {
        vec![Case::Piles(draw::piles(rng, request.bounds, request.size, request.shape))]
    }

    fn smaller<'a>(&self, _: &'a OwnAnswers, case: &'a Case, bounds: &Bounds) -> Cases<'a> {
        let Case::Piles(piles) = case else { return Box::new(std::iter::empty()) };
        Box::new(smaller::smaller(piles, bounds.lowest).map(Case::Piles))
    }

    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake> {
        let bugs = PilesBug::catalogue(problem.setup.piles.one_pile);
        bugs.iter().copied().map(Mistake::Piles).collect()
    }
}
