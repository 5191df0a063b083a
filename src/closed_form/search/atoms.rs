//! What a bank starts from: indices, folds of a list, and the answers at smaller positions.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::bank::{Bank, Interruption, Recipe, Test};
use super::columns::{Column, WIDTH, cell};
use super::costs::{self, Cost};
use super::sample::Sample;
use crate::base::budget::Budget;
use crate::closed_form::expr::{Expr, ITEM, PLACE};
use crate::closed_form::operations::{Binary, Fold, View};
use crate::closed_form::tidy;
use crate::games::rule::Indexing;

/// The short formulas of one item and its place, by cost.
struct ItemFormulas {
    terms: Vec<Vec<Expr>>,
    conditions: Vec<Vec<Expr>>,
}

const LONGEST_ITEM_FORMULA: Cost = 12;

static ITEM_FORMULAS: LazyLock<ItemFormulas> = LazyLock::new(|| {
    let budget = Budget::asked();
    let mut bank = Bank::new(WIDTH, Column::new(), 100_000, &budget);
    let column = |of: fn(i32) -> i32| (0..WIDTH as i32).map(of).collect::<Column>();
    while bank.level() <= LONGEST_ITEM_FORMULA {
        match bank.level() {
            costs::INDEX => bank.add_atom(ITEM, &column(|row| row / 4)),
            costs::PLACE => bank.add_atom(PLACE, &column(|row| row % 4 + 1)),
            _ => {}
        }
        if bank.finish_level().is_err() {
            break;
        }
    }
    let has_item = |formula: &Expr| formula.parts().contains(&&ITEM);
    let conditions = |cost| {
        // Of the small numbers in a list, "a power of two" is only a short way to list a few.
        let surcharge = |test: &Test| match test.recipe {
            Recipe::Unary(property, _) if property.is_condition() => costs::CASE,
            _ => 0,
        };
        let tests = bank.tests.iter().filter(|it| usize::from(it.cost) + surcharge(it) == cost);
        let conditions = tests.map(|test| tidy::condition(&bank.expr(test.recipe)));
        let conditions = conditions.filter(has_item);
        conditions.flat_map(|condition| [condition.clone(), condition.negated()]).collect()
    };
    let costs = || 0..=LONGEST_ITEM_FORMULA;
    // A formula that grows faster than its item only packs two folds into one.
    let is_modest = |term: &Expr| term.at(&[30, 1], &|_| None).is_some_and(|value| value < 40);
    let terms = |cost| bank.terms_costing(cost).filter(has_item).filter(is_modest).collect();
    ItemFormulas {
        terms: costs().map(terms).collect(),
        conditions: costs().map(conditions).collect(),
    }
});

fn costing(formulas: &[Vec<Expr>], cost: Option<Cost>) -> impl Iterator<Item = &Expr> {
    cost.and_then(|cost| formulas.get(cost)).into_iter().flatten()
}

/// A way to look at a list, and what it makes of the sample's lists.
struct Viewed {
    views: Vec<View>,
    cost: Cost,
    lists: Vec<Vec<i64>>,
}

pub struct Atoms<'a> {
    sample: &'a Sample<'a>,
    viewed: Vec<Viewed>,
    seen: FxHashSet<Vec<Vec<i64>>>,
}

const MOST_VIEWS: usize = 4;
/// The work of folding the sample's lists, in columns.
const FOLD_WORK: usize = 6;

impl<'a> Atoms<'a> {
    pub fn new(sample: &'a Sample<'a>) -> Self {
        let lists: Vec<_> = sample.entries.iter().map(|entry| entry.numbers.clone()).collect();
        // Where order is no matter the lists are sorted already, and a formula still has to say so.
        let seen = FxHashSet::from_iter((!sample.is_symmetric).then(|| lists.clone()));
        Self { sample, viewed: vec![Viewed { views: Vec::new(), cost: 0, lists }], seen }
    }

    /// Adds those of the bank's present level.
    pub fn add_level(&mut self, bank: &mut Bank) -> Result<(), Interruption> {
        match self.sample.table.indexing() {
            Indexing::Indices(count) => self.add_indices(count, bank),
            Indexing::List => self.add_folds(bank),
        }
    }

    fn add_indices(&self, count: usize, bank: &mut Bank) -> Result<(), Interruption> {
        let level = bank.level();
        let indices = || (0..count).map(Expr::Index);
        let each = |formula: &Expr, operation| {
            indices().map(|index| formula.of(&index)).reduce(|a, b| a.binary(operation, b))
        };
        let is_symmetric = self.sample.is_symmetric;
        let of_items = |formulas, cost| {
            let cost = if is_symmetric { cost } else { cost + costs::UNUSUAL };
            let formulas = costing(formulas, level.checked_sub(cost).filter(|_| count > 1));
            formulas.filter(|formula| !formula.parts().contains(&&PLACE))
        };
        let (mut terms, mut conditions) = (Vec::new(), Vec::new());
        if level == costs::INDEX {
            terms.extend(indices());
        } else if level == costs::OF_ALL_INDICES && is_symmetric {
            terms.extend([Binary::Min, Binary::Max].into_iter().flat_map(|it| each(&ITEM, it)));
            terms.extend(each(&ITEM, Binary::Distance).filter(|_| count == 2));
        }
        for (operation, cost) in costs::JOINING {
            terms.extend(of_items(&ITEM_FORMULAS.terms, cost).flat_map(|it| each(it, operation)));
        }
        let all = of_items(&ITEM_FORMULAS.conditions, costs::CASE);
        conditions.extend(all.flat_map(|it| each(it, Binary::And)));
        for operation in [Binary::Equal, Binary::Less].into_iter().filter(|_| count == 2) {
            let formulas = of_items(&ITEM_FORMULAS.terms, costs::COMPARISON + costs::INDEX);
            conditions.extend(formulas.flat_map(|it| each(it, operation)));
        }
        let calls = recurrences(count).into_iter().filter(|it| it.is_shallow && it.cost == level);
        let has_values = self.sample.has_values;
        if has_values { &mut terms } else { &mut conditions }.extend(calls.map(|it| it.call));
        bank.spend(FOLD_WORK * (terms.len() + conditions.len()))?;
        for term in terms {
            let column = self.sample.column(&term);
            bank.add_atom(term, &column);
        }
        for condition in conditions {
            let column = self.sample.column(&condition);
            bank.add_condition(condition, &column);
        }
        Ok(())
    }

    fn add_folds(&mut self, bank: &mut Bank) -> Result<(), Interruption> {
        let level = bank.level();
        self.add_views(level.saturating_sub(costs::FOLDS[0].1), bank)?;
        for viewed in &self.viewed {
            let left = |cost| level.checked_sub(viewed.cost + cost);
            let plain = costs::FOLDS.into_iter().filter(|&(_, cost)| left(cost) == Some(0));
            let mut folds: Vec<(Fold, &Expr)> = plain.map(|(fold, _)| (fold, &ITEM)).collect();
            for (fold, cost) in costs::FOLDS_OF_FORMULAS {
                folds.extend(costing(&ITEM_FORMULAS.terms, left(cost)).map(|item| (fold, item)));
            }
            for (fold, cost) in costs::FOLDS_OF_CONDITIONS {
                folds.extend(costing(&ITEM_FORMULAS.conditions, left(cost)).map(|it| (fold, it)));
            }
            if self.sample.is_symmetric && viewed.views.is_empty() {
                folds
                    .retain(|(fold, item)| fold.ignores_order() && !item.parts().contains(&&PLACE));
            }
            for (fold, item) in folds {
                bank.spend(FOLD_WORK)?;
                let folded =
                    |list: &Vec<i64>| cell(item.of_each(list).and_then(|it| fold.apply(&it)));
                let column: Column = viewed.lists.iter().map(folded).collect();
                let (views, item) = (viewed.views.clone(), Arc::new(item.clone()));
                bank.add_atom(Expr::Fold { fold, views, item }, &column);
            }
        }
        Ok(())
    }

    fn add_views(&mut self, cost: Cost, bank: &mut Bank) -> Result<(), Interruption> {
        for earlier in 0..self.viewed.len() {
            for (view, added) in costs::VIEWS {
                let earlier = &self.viewed[earlier];
                let added = match (self.sample.is_symmetric && earlier.views.is_empty(), view) {
                    (true, View::Sorted | View::Descending) => costs::HARMLESS_SORT,
                    (true, _) if !view.ignores_order() => continue,
                    _ => added,
                };
                let is_last = |it: &View| *it == view || it.counts();
                let may_follow =
                    earlier.views.len() < MOST_VIEWS && !earlier.views.iter().any(is_last);
                if may_follow && earlier.cost + added == cost {
                    bank.spend(FOLD_WORK)?;
                    let lists: Vec<_> = earlier.lists.iter().map(|list| view.apply(list)).collect();
                    if self.seen.insert(lists.clone()) {
                        let views = [&earlier.views[..], &[view]].concat();
                        self.viewed.push(Viewed { views, cost, lists });
                    }
                }
            }
        }
        Ok(())
    }
}

/// A call at a position where indices have been cut down by a ratio.
pub struct Recurrence {
    pub call: Expr,
    pub cost: Cost,
    /// Whether the ratio is fixed, so that calls nest only as deep as a number has digits. Any
    /// other has to be a whole answer, since that is written as a loop.
    pub is_shallow: bool,
}

pub fn recurrences(count: usize) -> Vec<Recurrence> {
    let indices = || (0..count).map(Expr::Index);
    let mut found = Vec::new();
    // One index shrinks, or all do.
    for changed in indices().map(Some).chain((count > 1).then_some(None)) {
        let others = indices().filter(|index| changed.as_ref().is_some_and(|own| own != index));
        for divisor in (2..=4).map(Expr::Number).chain(others) {
            for way in 0..WAYS_TO_SHRINK {
                let argument = |index: Expr| match changed.as_ref().is_none_or(|own| *own == index)
                {
                    true => shrunk(index, &divisor)[way].clone(),
                    false => index,
                };
                let is_halving = way == 0 && divisor == Expr::Number(2);
                found.push(Recurrence {
                    call: Expr::Call(indices().map(argument).collect()),
                    cost: if is_halving { costs::HALVING } else { costs::SHRINKING },
                    is_shallow: matches!(divisor, Expr::Number(_)),
                });
            }
        }
    }
    found
}

const WAYS_TO_SHRINK: usize = 5;

/// The quotient, or what is left without it, rounded each way.
fn shrunk(index: Expr, divisor: &Expr) -> [Expr; WAYS_TO_SHRINK] {
    let less_one = |expr: Expr| expr.binary(Binary::Subtract, Expr::Number(1));
    let divided = |expr: Expr| expr.binary(Binary::Divide, divisor.clone());
    let raised = match divisor {
        Expr::Number(by) => index.clone().binary(Binary::Add, Expr::Number(by - 1)),
        _ => less_one(index.clone().binary(Binary::Add, divisor.clone())),
    };
    let quotient = divided(index.clone());
    let rest = index.binary(Binary::Subtract, quotient.clone());
    [quotient.clone(), divided(raised), less_one(quotient), rest.clone(), less_one(rest)]
}
