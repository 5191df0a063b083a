//! The order in which a hunt tries things: from small to large, again and again.

use super::{Generator, Shape, Size};
use crate::games::Case;
use crate::stress::games::{Cases, RoundPlan};
use crate::stress::{Bounds, Examiner, Phase};

/// The cases of one run.
pub struct Round {
    pub phase: Phase,
    pub cases: Vec<Case>,
    /// They are run for crashes and time-outs, whether or not they have an answer.
    pub is_unanswered: bool,
    /// After it, the series starts over with small cases.
    pub is_last: bool,
}

/// An endless series of rounds, which depends on nothing but its arguments.
pub struct Rounds<'a> {
    generator: Generator<'a>,
    tiny: Cases<'a>,
    next: usize,
    /// The plans' counts are divided by this.
    thinning: usize,
}

impl<'a> Rounds<'a> {
    pub fn new(examiner: &'a Examiner<'a>, bounds: Bounds, seed: u64) -> Self {
        let fits = move |case: &Case| bounds.admits(case) && examiner.accepts(case);
        Self {
            generator: Generator::new(examiner, bounds, seed),
            tiny: Box::new(examiner.tested_game.tiny(examiner, &bounds).filter(fits)),
            next: 0,
            thinning: examiner.tested_game.thinning(),
        }
    }

    pub fn draw(&mut self) -> Round {
        let plans = self.generator.examiner.tested_game.plans();
        let (name, plan) = plans[self.next];
        self.next = (self.next + 1) % plans.len();
        let round = Round {
            phase: Phase::Trying(name),
            cases: self.cases(plan),
            is_unanswered: matches!(plan, RoundPlan::Unanswered(_)),
            is_last: self.next == 0,
        };
        if round.is_last {
            self.thinning = 1;
            self.generator.lap += 1;
        }
        round
    }

    fn cases(&mut self, plan: RoundPlan) -> Vec<Case> {
        match plan {
            RoundPlan::Tiny(count) => {
                let count = self.affordable(count);
                self.tiny.by_ref().take(count).collect()
            }
            RoundPlan::Mixed(count, size) => self.several(count, size, None),
            RoundPlan::Shaped(count, size, shape) => self.several(count, size, Some(shape)),
            RoundPlan::Unanswered(shape) => {
                let count = usize::from(self.generator.bounds.is_declared);
                self.generator.needs_answers = false;
                let cases = self.generator.cases(count, Size::Limit, Some(shape));
                self.generator.needs_answers = true;
                cases
            }
            RoundPlan::Own(make) => vec![make(&mut self.generator.rng, &self.generator.bounds)],
            RoundPlan::LargeFirst => [(1, Size::Large), (10, Size::Small)]
                .into_iter()
                .flat_map(|(count, size)| self.generator.cases(count, size, None))
                .collect(),
        }
    }

    /// Ten at a time, or a layout of queries would put them all on one board.
    fn several(&mut self, count: usize, size: Size, shape: Option<Shape>) -> Vec<Case> {
        let count = self.affordable(count);
        let tens = (0..count).step_by(10).map(|done| (count - done).min(10));
        tens.map(|count| self.generator.cases(count, size, shape))
            .take_while(|ten| !ten.is_empty())
            .flatten()
            .collect()
    }

    /// With one case to a run, a round of hundreds would keep the large ones waiting.
    fn affordable(&self, count: usize) -> usize {
        let count = count.div_ceil(self.thinning);
        if self.generator.examiner.problem.is_single() { count.min(30) } else { count }
    }
}
