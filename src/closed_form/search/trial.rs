//! Tries what fits the sample on the whole table.

use super::bank::{Answer, Bank};
use super::cases::{Beam, Breadth, Draft, DraftBranch};
use super::costs::Cost;
use super::pool::Pool;
use super::sample::Sample;
use super::{evidence, exceptions};
use crate::base::budget::{Budget, Stopped};
use crate::closed_form::expr::Expr;
use crate::closed_form::form::{Branch, ClosedForm};
use crate::closed_form::table::Target;

/// Smaller positions at which a formula of this cost was wrong.
pub struct NearMiss {
    pub cost: Cost,
    pub places: Vec<usize>,
}

/// Tries the drafts of one round on the whole table.
pub struct Trial<'a> {
    pub sample: &'a Sample<'a>,
    pub bank: &'a Bank<'a>,
    pub pool: &'a Pool,
    pub fitted: usize,
    pub misses: Vec<NearMiss>,
    pub found: Option<(ClosedForm, Cost)>,
}

impl Trial<'_> {
    pub fn run(&mut self, breadth: Breadth, bound: Cost, budget: &Budget) -> Result<(), Stopped> {
        let Self { sample, pool, .. } = *self;
        let answers = sample.entries.iter().map(|entry| entry.answer(pool.target));
        let correction = match pool.target {
            Target::Value => {
                (evidence::entropy(answers) as f32 / sample.entries.len() as f32) / 2.0
            }
            Target::Winner => 0.0,
        };
        let beam = Beam { pool, early: sample.early, breadth, correction, bound };
        beam.run(sample.all(), &mut |draft, last, cost| self.judge(draft, last, cost), budget)
    }

    fn judge(&mut self, draft: &Draft, last: &Answer, cost: Cost) -> bool {
        let Self { sample, bank, pool, fitted, .. } = *self;
        let table = sample.table;
        let case = |case: &DraftBranch| Branch {
            when: pool.condition(bank, case.test, case.is_negated),
            then: pool.answer(bank, case.answer),
        };
        let exceptions = exceptions::cases(draft.exceptions, sample, pool, bank);
        let cases = exceptions.into_iter().chain(draft.cases.iter().map(case));
        let form = ClosedForm::new(table, pool.target, cases, pool.answer(bank, last));
        // With two calls, the work would double at each step down.
        let calls: Vec<&Expr> = form.parts().filter(|part| matches!(part, Expr::Call(_))).collect();
        if calls.iter().any(|call| *call != calls[0]) {
            return false;
        }
        let (smaller, larger) = table.entries().split_at(fitted);
        let wrong = (0..fitted).filter(|&place| !form.fits(&smaller[place], table));
        let places: Vec<usize> = wrong.take(3).collect();
        if !places.is_empty() {
            self.misses.push(NearMiss { cost, places });
            return false;
        }
        let is_right = larger.iter().all(|entry| form.fits(entry, table));
        if is_right {
            self.found = Some((form, cost));
        }
        is_right
    }
}
