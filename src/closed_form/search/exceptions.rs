//! The cases for the few small positions that a formula gets wrong.

use super::bank::Bank;
use super::columns::Rows;
use super::pool::Pool;
use super::sample::Sample;
use crate::closed_form::expr::Expr;
use crate::closed_form::form::Branch;
use crate::closed_form::operations::Binary;
use crate::closed_form::table::{Entry, Target};
use crate::games::rule::Indexing;

/// An answer for all the first positions must be this short.
const LONGEST_ANSWER: u8 = 5;

/// One case for all positions up to the last exception if that is short, or else one for each.
pub fn cases(exceptions: Rows, sample: &Sample, pool: &Pool, bank: &Bank) -> Vec<Branch> {
    if sample.table.indexing() == Indexing::Indices(1) && exceptions.count_ones() > 1 {
        let last = exceptions.ilog2();
        let first: Rows = (2 << last) - 1;
        let mut short = pool.answers.iter().take_while(|answer| answer.cost <= LONGEST_ANSWER);
        if let Some(answer) = short.find(|answer| first & !answer.right == 0) {
            let end = sample.entries[last as usize].numbers[0].saturating_add(1);
            let when = Expr::Index(0).binary(Binary::Less, Expr::Number(end));
            return vec![Branch { when, then: pool.answer(bank, answer) }];
        }
    }
    let entries = sample.entries.iter().enumerate().filter(|(row, _)| exceptions >> row & 1 == 1);
    one_each(entries.map(|(_, entry)| *entry), pool.target)
}

/// A case for each of `entries`, with those of one answer together.
pub fn one_each<'a>(entries: impl Iterator<Item = &'a Entry>, target: Target) -> Vec<Branch> {
    let mut entries: Vec<&Entry> = entries.collect();
    entries.sort_by_key(|entry| entry.answer(target));
    let case = |entry: &Entry| {
        let is = |(index, &number)| Expr::Index(index).binary(Binary::Equal, Expr::Number(number));
        let when = entry.numbers.iter().enumerate().map(is).reduce(|a, b| a.binary(Binary::And, b));
        let then = match target {
            Target::Value => Expr::Number(entry.answer(target)),
            Target::Winner => Expr::Truth(entry.answer(target) == 1),
        };
        Some(Branch { when: when?, then })
    };
    entries.into_iter().filter_map(case).collect()
}
