//! Any rule's game. One description of its input gives its cases, tiny, random and shrunk.

mod draw;
mod input;
mod mistakes;
mod random;
mod smaller;
mod tiny;
mod writer;

use std::cell::{RefCell, RefMut};

use self::draw::{FIRST_WORK, Sampler};
use self::input::RuleInput;
pub use self::mistakes::RuleBug;
use self::writer::SlotKind;
use super::{CaseRequest, Cases, TestedGame};
use crate::base::random::SeededRng;
use crate::base::words::msg;
use crate::games::Case;
use crate::games::rule::Rule;
use crate::games::rule::heap::HeapRule;
use crate::oracle::Problem;
use crate::stress::answers::ANSWER_TIME;
use crate::stress::games::RoundPlan;
use crate::stress::{
    Bounds, Hint, JudgedProblem, Limits, Mistake, OwnAnswers, Shape, Size, Verdict,
};

/// Nearly every random position is a win, so losses have rounds of their own.
const PLANS: &[(&str, RoundPlan)] = &[
    (msg!("Trying a single case"), RoundPlan::Tiny(1)),
    (msg!("Trying all tiny cases"), RoundPlan::Tiny(600)),
    (msg!("Trying small cases"), RoundPlan::Mixed(200, Size::Tiny)),
    (msg!("Trying lost positions"), RoundPlan::Shaped(100, Size::Small, Shape::Zero)),
    (msg!("Trying the limits"), RoundPlan::Shaped(4, Size::Limit, Shape::High)),
    (msg!("Trying large values"), RoundPlan::Mixed(300, Size::Medium)),
    (msg!("Trying cases too large to answer"), RoundPlan::Unanswered(Shape::High)),
    (msg!("Trying small cases"), RoundPlan::Mixed(200, Size::Small)),
    (msg!("Trying lost positions"), RoundPlan::Shaped(100, Size::Medium, Shape::Zero)),
    (msg!("Trying small cases after a large one"), RoundPlan::LargeFirst),
    (msg!("Trying long cases"), RoundPlan::Mixed(20, Size::Large)),
    (msg!("Trying the limits"), RoundPlan::Shaped(4, Size::Limit, Shape::Zero)),
    (msg!("Trying the limits"), RoundPlan::Mixed(4, Size::Limit)),
    (msg!("Trying cases too large to answer"), RoundPlan::Unanswered(Shape::Random)),
];

/// Where nothing says how high a heap may be.
const USUAL_HEIGHT: u64 = 1_000;
/// What a user's brute force can be expected to manage.
const BRUTE_HEIGHT: u64 = 12;

pub struct TestedRule {
    rule: Rule,
    /// One for each problem and limits that cases have been drawn in.
    samplers: RefCell<Vec<(SamplerKey, Sampler)>>,
}

/// All that decides which cases are within reach. The rest of a framing does not.
#[derive(PartialEq)]
struct SamplerKey {
    problem: Problem,
    heaps: Option<usize>,
    bounds: Bounds,
}

impl TestedRule {
    pub fn new(rule: Rule) -> Self {
        Self { rule, samplers: RefCell::default() }
    }

    fn input<'a>(
        &self,
        answers: &'a OwnAnswers<'a>,
        bounds: Bounds,
    ) -> (RuleInput<'a>, RefMut<'_, Sampler>) {
        let mut input = RuleInput { answers, bounds, counts: Default::default() };
        let sampler = RefMut::map(self.samplers.borrow_mut(), |all| {
            let (problem, heaps) = (answers.problem.problem(), answers.problem.heaps());
            let key = SamplerKey { problem, heaps, bounds };
            let known = all.iter().position(|(own, _)| *own == key);
            let place = known.unwrap_or_else(|| {
                all.push((key, Sampler::new(&input, self.rule.text())));
                all.len() - 1
            });
            &mut all[place].1
        });
        input.counts.clone_from(&sampler.counts);
        (input, sampler)
    }
}

impl TestedGame for TestedRule {
    fn accepts(&self, answers: &OwnAnswers, case: &Case) -> bool {
        let (rule, budget) = (answers.problem.rule(), answers.budget(ANSWER_TIME));
        rule.is_some_and(|rule| answers.with_rule(rule, |it| it.check(case, &budget)).is_ok())
    }

    fn bounds(&self, answers: &OwnAnswers, asked: &Limits) -> Bounds {
        let floor = asked.lowest.unwrap_or(0).saturating_sub(1);
        let fewest = asked.fewest_piles.unwrap_or(0) as usize;
        let example = self.rule.named().filter(|_| self.rule.heap().is_none());
        let example = example.map_or(&[1; 4][..], |named| named.example);
        let (heap, misere) = (self.rule.heap(), answers.problem.problem().is_misere());
        let is_tabled = heap.is_some_and(|heap| !misere || *heap == HeapRule::Nim);
        let usual = if is_tabled { Bounds::CONTEST.piles } else { example.len() };
        let (piles, height) = match heap {
            _ if answers.has_reference => (example.len(), BRUTE_HEIGHT),
            _ if answers.reads_text => (usize::MAX, u64::MAX),
            Some(HeapRule::Subtraction(steps))
                if let Some(&step @ USUAL_HEIGHT..) = steps.sizes().last() =>
            {
                (usual, step.saturating_mul(3))
            }
            _ => (usual, USUAL_HEIGHT),
        };
        let least = u64::from(!answers.reads_text && !example.contains(&0));
        Bounds {
            fewest_piles: usize::from(!answers.reads_text),
            piles: piles.max(fewest),
            lowest: least,
            height: floor.saturating_add(height),
            is_declared: answers.reads_text || asked.height.is_some(),
            ..Bounds::CONTEST
        }
    }

    fn shapes(&self) -> &'static [Shape] {
        use Shape::*;
        &[Random, Zero, Few, Equal, Powers, High]
    }

    fn plans(&self) -> &'static [(&'static str, RoundPlan)] {
        PLANS
    }

    fn tiny<'a>(&self, answers: &'a OwnAnswers<'a>, bounds: &Bounds) -> Cases<'a> {
        let work = (!answers.has_reference).then_some(FIRST_WORK);
        Box::new(tiny::cases(self.input(answers, *bounds).0, work))
    }

    fn draw(&self, answers: &OwnAnswers, rng: &mut SeededRng, request: CaseRequest) -> Vec<Case> {
        let (input, mut sampler) = self.input(answers, *request.bounds);
        sampler.draw(&input, rng, request).into_iter().map(|written| written.case).collect()
    }

    fn smaller<'a>(&self, answers: &'a OwnAnswers, case: &'a Case, bounds: &Bounds) -> Cases<'a> {
        let input = self.input(answers, *bounds).0;
        let smaller = input.record(case).map(|record| smaller::smaller(input, record));
        Box::new(smaller.into_iter().flatten())
    }

    fn extremes(&self, answers: &OwnAnswers, case: &Case) -> Vec<(String, i64)> {
        let input = RuleInput { answers, bounds: Bounds::CONTEST, counts: Default::default() };
        let record = answers.reads_text.then(|| input.record(case)).flatten().unwrap_or_default();
        let sized = record.into_iter().filter_map(|(slot, chosen)| {
            let furthest = chosen.values.into_iter().max_by_key(|value| value.unsigned_abs())?;
            match slot.kind {
                SlotKind::Numbers => Some((chosen.name, furthest)),
                SlotKind::WordLength => Some((format!("|{}|", chosen.name), furthest)),
                SlotKind::Letters | SlotKind::Ends => None,
            }
        });
        sized.collect()
    }

    fn mistakes(&self, problem: &JudgedProblem) -> Vec<Mistake> {
        RuleBug::catalogue(&self.rule, problem.problem().is_misere()).map(Mistake::Rule).collect()
    }

    fn hint(&self, answers: &OwnAnswers, case: &Case, verdict: Verdict) -> Option<Hint> {
        let rule =
            answers.problem.rule().filter(|_| verdict == Verdict::Wrong && !answers.is_scripted)?;
        let budget = answers.budget(ANSWER_TIME);
        let known = answers.with_rule(rule, |oracle| oracle.working(case, 1, &budget)).ok()?;
        let play = known.winning.ok()?.list.pop()?;
        Some(Hint::WinningMove(known.start[play.part].clone(), play.becomes))
    }
}
