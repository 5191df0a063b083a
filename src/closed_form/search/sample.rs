//! The few positions on which expressions are told apart.

use super::columns::{Column, Rows, WIDTH, cell};
use crate::base::random::SeededRng;
use crate::closed_form::expr::Expr;
use crate::closed_form::table::{Entry, Target, ValueTable};
use crate::games::rule::Indexing;

pub struct Sample<'a> {
    pub table: &'a ValueTable,
    pub has_values: bool,
    /// Whether the order of a position's numbers is no matter.
    pub is_symmetric: bool,
    /// The small ones first.
    pub entries: Vec<&'a Entry>,
    /// The first few, which may be exceptions.
    pub early: Rows,
}

/// This many of the smallest positions are always taken.
const SMALLEST: usize = 24;

impl<'a> Sample<'a> {
    /// Draws from the first `fitted` entries: the smallest, those that are `wanted`, and others by
    /// chance. Where one outcome is rare it gets more than its share.
    pub fn new(table: &'a ValueTable, is_symmetric: bool, fitted: usize, wanted: &[usize]) -> Self {
        let entries = table.entries();
        let mut others: Vec<usize> = (0..fitted).collect();
        SeededRng::new(0).shuffle(&mut others);
        let with = |answer| {
            others.iter().filter(move |&&at| entries[at].answer(Target::Winner) == answer).take(32)
        };
        let drawn = wanted.iter().rev().take(40).chain(with(0)).chain(with(1)).chain(&others);
        let mut places = Vec::new();
        for place in (0..SMALLEST.min(fitted)).chain(drawn.copied()) {
            if places.len() < WIDTH && !places.contains(&place) {
                places.push(place);
            }
        }
        places.sort_unstable();
        let early = match table.indexing() {
            Indexing::Indices(1) => (fitted / 5).min(12),
            Indexing::Indices(_) => (fitted / 20).min(3),
            Indexing::List => 0,
        };
        Self {
            table,
            is_symmetric,
            has_values: table.has_values(),
            entries: places.into_iter().map(|place| &entries[place]).collect(),
            early: (1 << early) - 1,
        }
    }

    pub fn all(&self) -> Rows {
        self.rows(|_| true)
    }

    pub fn rows(&self, is_in: impl Fn(&Entry) -> bool) -> Rows {
        self.entries.iter().rev().fold(0, |rows, entry| rows << 1 | Rows::from(is_in(entry)))
    }

    /// The value of `expr` at a position. A call gives a Grundy value where the table has them.
    pub fn value(&self, expr: &Expr, entry: &Entry) -> Option<i64> {
        expr.at(&entry.numbers, &|numbers| Some(self.table.get(numbers)?.answer(Target::Value)))
    }

    pub fn column(&self, expr: &Expr) -> Column {
        self.entries.iter().map(|entry| cell(self.value(expr, entry))).collect()
    }
}
