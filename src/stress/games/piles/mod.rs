//! Unfair Nim.

mod draw;
mod mistakes;
mod smaller;

pub use self::mistakes::PilesBug;
use super::{Cases, Order, TestedGame};
use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::base::words::msg;
use crate::games::Case;
use crate::stress::games::Plan;
use crate::stress::{Bounds, JudgedProblem, Limits, Mistake, OwnAnswers, Shape, Size, Test};

/// The usual solution takes 4^N steps a column, so only a few cases have many piles.
const PLANS: &[(&str, Plan)] = &[
    (msg!("Trying a single case"), Plan::Tiny(1)),
    (msg!("Trying all tiny piles"), Plan::Tiny(600)),
    (msg!("Trying small piles"), Plan::Mixed(1_000, Size::Tiny)),
    (msg!("Trying small piles"), Plan::Mixed(1_000, Size::Small)),
    (msg!("Trying one pile or two"), Plan::Shaped(100, Size::Medium, Shape::Few)),
    (msg!("Trying the limits"), Plan::Shaped(2, Size::Limit, Shape::High)),
    (msg!("Trying forced carries"), Plan::Shaped(200, Size::Small, Shape::Carries)),
    (msg!("Trying high piles"), Plan::Mixed(200, Size::Medium)),
    (msg!("Trying few piles after many"), Plan::LargeFirst),
    (msg!("Trying many piles"), Plan::Mixed(6, Size::Large)),
    (msg!("Trying the limits"), Plan::Mixed(4, Size::Limit)),
];

pub struct TestedPiles;

impl TestedGame for TestedPiles {
    fn bounds(&self, answers: &OwnAnswers, _: &Limits) -> Bounds {
        if answers.has_reference {
            Bounds { piles: 4, height: 15, ..Bounds::CONTEST }
        } else {
            Bounds::CONTEST
        }
    }

    fn shapes(&self) -> &'static [Shape] {
        use Shape::*;
        &[Random, Zero, Few, Equal, Ones, Carries, Powers, High]
    }

    fn plans(&self) -> &'static [(&'static str, Plan)] {
        PLANS
    }

    /// A brisk first lap lets a carry DP in a slow language meet the limits in time.
    fn thinning(&self) -> usize {
        8
    }

    fn tiny<'a>(&self, _: &'a OwnAnswers<'a>, bounds: &Bounds) -> Cases<'a> {
        Box::new(draw::tiny(bounds).map(Case::Piles))
    }

    fn draw(&self, _: &OwnAnswers, rng: &mut SeededRng, order: Order, _: usize) -> Vec<Case> {
        vec![Case::Piles(draw::piles(rng, order.bounds, order.size, order.shape))]
    }

    fn smaller<'a>(
        &self,
        _: &'a OwnAnswers<'a>,
        cases: &'a [Case],
        bounds: &Bounds,
    ) -> Cases<'a, Vec<Case>> {
        let [Case::Piles(piles)] = cases else { return Box::new(std::iter::empty()) };
        Box::new(smaller::smaller(piles, bounds.lowest).map(|piles| vec![Case::Piles(piles)]))
    }

    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake> {
        PilesBug::catalogue(problem.setup.piles.one_pile)
            .iter()
            .copied()
            .map(Mistake::Piles)
            .collect()
    }

    fn reproduces(
        &self,
        answers: &OwnAnswers,
        mistake: Mistake,
        run: &[Test],
        got: &str,
        _: &Budget,
    ) -> Option<bool> {
        let Mistake::Piles(bug) = mistake else { return Some(false) };
        Some(bug.reproduces(answers.problem.setup.piles.rule(), numbers(&run.last()?.case)?, got))
    }
}

pub(super) fn numbers(case: &Case) -> Option<&[u64]> {
    if let Case::Piles(piles) = case { Some(piles) } else { None }
}
