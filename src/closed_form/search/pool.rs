//! The conditions and answers that cases are made of, for one target.

use super::atoms::recurrences;
use super::bank::{Answer, Bank, Test};
use super::columns::Rows;
use super::costs;
use super::sample::Sample;
use crate::closed_form::expr::Expr;
use crate::closed_form::table::Target;
use crate::closed_form::tidy;
use crate::games::rule::Indexing;

/// Both from short to long.
pub struct Pool {
    pub target: Target,
    pub tests: Vec<Test>,
    pub answers: Vec<Answer>,
}

impl Pool {
    /// Takes the bank's tests and answers. A pool of Grundy values must come first.
    pub fn new(bank: &mut Bank, sample: &Sample, target: Target) -> Self {
        let mut tests = std::mem::take(&mut bank.tests);
        let mut answers = std::mem::take(&mut bank.answers);
        let may_recur = target == Target::Value || !sample.has_values;
        tests.retain(|test| may_recur || !test.recurs);
        tests.sort_by_key(|test| test.cost);
        let mut whole = Vec::new();
        if target == Target::Winner {
            let won = sample.rows(|entry| entry.answer(target) == 1);
            let lost = sample.all() & !won;
            let says = |test: &Test, is_negated, wins: Rows, loses: Rows| {
                let right = wins & won | loses & lost;
                Answer { right, recipe: test.recipe, cost: test.cost, is_negated }
            };
            let both =
                |it| [says(it, false, it.holds, it.fails), says(it, true, it.fails, it.holds)];
            answers = tests.iter().flat_map(both).collect();
            whole.extend([false, true].map(|wins| (Expr::Truth(wins), costs::PLAIN_ANSWER)));
        }
        if let (Indexing::Indices(count), true) = (sample.table.indexing(), may_recur) {
            let deep = recurrences(count).into_iter().filter(|it| !it.is_shallow);
            whole.extend(deep.map(|it| (it.call, it.cost)));
        }
        for (expr, cost) in whole {
            let right =
                sample.rows(|entry| sample.value(&expr, entry) == Some(entry.answer(target)));
            let place = answers.partition_point(|answer| usize::from(answer.cost) <= cost);
            let recipe = bank.keep(expr);
            answers.insert(place, Answer { right, recipe, cost: cost as u8, is_negated: false });
        }
        Self { target, tests, answers }
    }

    /// A test as it is written, or its opposite.
    pub fn condition(&self, bank: &Bank, test: &Test, is_negated: bool) -> Expr {
        let condition = match bank.expr(test.recipe) {
            call @ Expr::Call(_) if self.target == Target::Winner => call,
            expr => tidy::condition(&expr),
        };
        if is_negated { condition.negated() } else { condition }
    }

    pub fn answer(&self, bank: &Bank, answer: &Answer) -> Expr {
        let expr = match bank.expr(answer.recipe) {
            expr @ Expr::Call(_) => expr,
            expr if self.target == Target::Value => expr,
            expr => tidy::condition(&expr),
        };
        if answer.is_negated { expr.negated() } else { expr }
    }
}
