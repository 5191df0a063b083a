//! A closed form: a few cases, of which the first that applies gives the answer.

use super::expr::{Answers, Expr};
use super::operations::{Binary, Unary};
use super::table::{Entry, Target, ValueTable};
use crate::games::rule::Indexing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub when: Expr,
    pub then: Expr,
}

/// A formula that was seen to fit a table. It is never proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClosedForm {
    pub(super) indexing: Indexing,
    pub(super) target: Target,
    /// Whether a position that is not won may be a draw.
    pub(super) has_draws: bool,
    pub(super) cases: Vec<Branch>,
    pub(super) otherwise: Expr,
}

impl ClosedForm {
    /// Neighbouring cases with one answer are joined, unless the first guards a call in the second.
    pub(super) fn new(
        table: &ValueTable,
        target: Target,
        cases: impl IntoIterator<Item = Branch>,
        mut otherwise: Expr,
    ) -> Self {
        let mut cases: Vec<Branch> = cases.into_iter().collect();
        // The last case reads better for what is so than for what is not.
        if let Some(Branch { when, then }) = cases.last_mut()
            && matches!(when, Expr::Unary(Unary::Not, _))
        {
            *when = when.clone().negated();
            std::mem::swap(then, &mut otherwise);
        }
        let mut joined: Vec<Branch> = Vec::new();
        for Branch { when, then } in cases {
            let when = match joined.pop_if(|last| last.then == then && when.call().is_none()) {
                Some(last) => last.when.binary(Binary::Or, when),
                None => when,
            };
            joined.push(Branch { when, then });
        }
        joined.pop_if(|last| last.then == otherwise);
        let (indexing, has_draws) = (table.indexing(), table.has_draws());
        Self { indexing, target, has_draws, cases: joined, otherwise }
    }

    pub fn indexing(&self) -> Indexing {
        self.indexing
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// Whether it only looks its values up in a period.
    pub fn is_period(&self) -> bool {
        self.parts().any(|part| matches!(part, Expr::Lookup(..)))
    }

    /// What it calls a position's numbers.
    pub(super) fn names(&self) -> &'static [&'static str] {
        match self.indexing {
            Indexing::Indices(1) => &["n"],
            Indexing::Indices(2) => &["x", "y"],
            Indexing::Indices(_) => &["x", "y", "z"],
            Indexing::List => &["a"],
        }
    }

    pub(super) fn at(&self, numbers: &[i64], answers: Answers) -> Option<i64> {
        for Branch { when, then } in &self.cases {
            if when.at(numbers, answers)? != 0 {
                return then.at(numbers, answers);
            }
        }
        self.otherwise.at(numbers, answers)
    }

    /// Whether it is right about `entry`. A recurrence reads the smaller position from `table`, so
    /// it is right about all of a table by induction.
    pub fn fits(&self, entry: &Entry, table: &ValueTable) -> bool {
        let answers = |numbers: &[i64]| Some(table.get(numbers)?.answer(self.target));
        self.at(&entry.numbers, &answers) == Some(entry.answer(self.target))
    }

    /// Every expression in it, but for the formulas of items.
    pub(super) fn parts(&self) -> impl Iterator<Item = &Expr> {
        let cases = self.cases.iter().flat_map(|case| [&case.when, &case.then]);
        cases.chain([&self.otherwise]).flat_map(Expr::parts)
    }
}
