//! Any rule's game. Its cases are piles, and are drawn and shrunk as those are.

mod mistakes;
mod reach;

pub use self::mistakes::RuleBug;
use super::piles::{TestedPiles, draw, numbers};
use super::{Cases, Order, TestedGame};
use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::base::words::msg;
use crate::games::Case;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Outcome, Rule, RuleError, RuleSolver};
use crate::oracle::{Answer, NoAnswer, RuleProblem};
use crate::stress::examiner::ANSWER_TIME;
use crate::stress::generate::Plan;
use crate::stress::{
    Bounds, Examiner, Hint, JudgedProblem, Limits, Mistake, Shape, Size, Test, Verdict,
};

/// Nearly every random position is a win, so losses have rounds of their own.
const PLANS: &[(&str, Plan)] = &[
    (msg!("Trying a single case"), Plan::Tiny(1)),
    (msg!("Trying all tiny heaps"), Plan::Tiny(600)),
    (msg!("Trying small heaps"), Plan::Mixed(300, Size::Tiny)),
    (msg!("Trying lost positions"), Plan::Shaped(200, Size::Small, Shape::Zero)),
    (msg!("Trying the limits"), Plan::Shaped(4, Size::Limit, Shape::High)),
    (msg!("Trying small heaps"), Plan::Mixed(300, Size::Small)),
    (msg!("Trying high heaps"), Plan::Mixed(300, Size::Medium)),
    (msg!("Trying lost positions"), Plan::Shaped(200, Size::Medium, Shape::Zero)),
    (msg!("Trying few heaps after many"), Plan::LargeFirst),
    (msg!("Trying many heaps"), Plan::Mixed(20, Size::Large)),
    (msg!("Trying the limits"), Plan::Shaped(20, Size::Limit, Shape::Zero)),
    (msg!("Trying the limits"), Plan::Mixed(10, Size::Limit)),
];

/// How many heaps are tried in one's place, in search of a lost position.
const TRIES: usize = 64;

pub struct TestedRule(pub Rule);

/// Asks the solver of the judge's rule, in normal or in misère play.
fn ask<T>(
    examiner: &Examiner,
    misere: bool,
    budget: &Budget,
    question: impl FnOnce(&mut RuleSolver) -> Result<T, RuleError>,
) -> Result<T, NoAnswer> {
    let rule = RuleProblem { misere, ..examiner.problem.rule().ok_or(NoAnswer::OtherGame)? };
    examiner.with_rule(rule, |oracle| Ok(question(oracle.solver(budget)?)?))
}

fn outcome(examiner: &Examiner, numbers: &[u64], misere: bool, budget: &Budget) -> Option<Outcome> {
    let evaluation = ask(examiner, misere, budget, |solver| {
        let sum = solver.start(numbers)?;
        solver.evaluation(&sum)
    });
    Some(evaluation.ok()?.outcome)
}

fn is_misere(problem: &JudgedProblem) -> bool {
    problem.problem().is_misere()
}

impl TestedGame for TestedRule {
    fn accepts(&self, examiner: &Examiner, case: &Case) -> bool {
        let budget = examiner.budget(ANSWER_TIME);
        numbers(case).is_some_and(|it| ask(examiner, false, &budget, |s| s.start(it)).is_ok())
    }

    fn bounds(&self, examiner: &Examiner, asked: &Limits) -> Bounds {
        let (problem, misere) = (examiner.problem, is_misere(examiner.problem));
        let is_tabled = self.0.heap().is_some_and(|heap| !misere || *heap == HeapRule::Nim);
        let example =
            self.0.named().filter(|_| self.0.heap().is_none()).map_or(&[1; 4][..], |it| it.example);
        let mut bounds = Bounds { lowest: u64::from(!example.contains(&0)), ..Bounds::CONTEST };
        let floor = asked.lowest.unwrap_or(0).saturating_sub(1);
        if is_tabled && !examiner.has_reference() {
            return Bounds { height: floor.saturating_add(1_000), ..bounds };
        }
        bounds.piles = example.len().max(asked.fewest_piles.unwrap_or(0) as usize);
        bounds.height = floor.saturating_add(12);
        if asked.height.is_none() && !examiner.has_reference() {
            let piles =
                problem.heaps().or(asked.piles.map(|most| most as usize)).unwrap_or(bounds.piles);
            let reach = |solver: &mut RuleSolver| Ok(reach::highest(solver, misere, piles, floor));
            let reached =
                ask(examiner, misere, &examiner.budget(ANSWER_TIME * 10), reach).ok().flatten();
            // A script may take only some lists of numbers, as its example shows.
            bounds.height =
                reached.unwrap_or(example.iter().fold(floor.saturating_add(4), |a, &b| a.max(b)));
        }
        bounds
    }

    fn shapes(&self) -> &'static [Shape] {
        use Shape::*;
        &[Random, Zero, Few, Equal, Powers, High]
    }

    fn plans(&self) -> &'static [(&'static str, Plan)] {
        PLANS
    }

    fn tiny(&self, bounds: &Bounds) -> Cases<'static> {
        TestedPiles.tiny(bounds)
    }

    fn draw(&self, examiner: &Examiner, rng: &mut SeededRng, order: Order, _: usize) -> Vec<Case> {
        let Order { bounds, size, shape } = order;
        let mut heaps = draw::piles(rng, bounds, size, shape);
        if shape == Shape::Zero {
            let (misere, budget) = (is_misere(examiner.problem), examiner.budget(ANSWER_TIME));
            let top = heaps.iter().copied().fold(bounds.lowest, u64::max);
            for _ in 0..TRIES {
                if outcome(examiner, &heaps, misere, &budget) != Some(Outcome::Win) {
                    break;
                }
                let place = rng.below(heaps.len());
                heaps[place] = rng.wide(bounds.lowest..=top);
            }
        }
        vec![Case::Piles(heaps)]
    }

    fn smaller<'a>(&self, cases: &'a [Case], bounds: &Bounds) -> Cases<'a, Vec<Case>> {
        TestedPiles.smaller(cases, bounds)
    }

    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake> {
        RuleBug::catalogue(&self.0, is_misere(problem)).map(Mistake::Rule).collect()
    }

    fn reproduces(
        &self,
        examiner: &Examiner,
        mistake: Mistake,
        run: &[Test],
        got: &str,
        budget: &Budget,
    ) -> Option<bool> {
        let Mistake::Rule(bug) = mistake else { return Some(false) };
        let run: Vec<&[u64]> = run.iter().filter_map(|test| numbers(&test.case)).collect();
        let wins = bug.first_wins(examiner, &self.0, &run, budget)?;
        Some(examiner.problem.spell(&Answer::win_if(wins)) == got)
    }

    fn hint(&self, examiner: &Examiner, case: &Case, verdict: Verdict) -> Option<Hint> {
        let numbers = numbers(case).filter(|_| verdict == Verdict::Wrong)?;
        let hint =
            ask(examiner, is_misere(examiner.problem), &examiner.budget(ANSWER_TIME), |solver| {
                let sum = solver.start(numbers)?;
                let play = solver.winning_plays(&sum, 1)?.list.pop();
                Ok(play.map(|play| Hint::WinningMove(sum[play.part].clone(), play.becomes)))
            });
        hint.ok()?
    }
}
