//! Expressions from short to long, keeping one for each behaviour on a sample of positions.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::columns::{Column, NONE, Rows, apply_to_columns, cell, rows_where};
use super::costs::{self, Cost};
use super::roles::Role;
use crate::base::budget::{Budget, Stopped};
use crate::closed_form::expr::Expr;
use crate::closed_form::operations::{Binary, Unary};

/// How an expression is made of the bank's atoms and terms.
#[derive(Clone, Copy)]
pub enum Recipe {
    Atom(u32),
    Unary(Unary, u32),
    Binary(Binary, u32, u32),
    SumIsOdd(u32, u32),
}

/// A condition: that its recipe does not give 0.
#[derive(Clone, Copy)]
pub struct Test {
    pub holds: Rows,
    pub fails: Rows,
    pub recipe: Recipe,
    pub cost: u8,
    pub recurs: bool,
}

/// An expression as an answer.
#[derive(Clone, Copy)]
pub struct Answer {
    pub right: Rows,
    pub recipe: Recipe,
    pub cost: u8,
    /// For a condition: whether it says that the mover loses.
    pub is_negated: bool,
}

/// An expression that longer ones are made from.
struct Term {
    recipe: Recipe,
    role: Role,
    recurs: bool,
    largest: i32,
}

/// Why a level was left unfinished.
pub enum Interruption {
    OutOfWork,
    Stopped(Stopped),
}

pub struct Bank<'a> {
    budget: &'a Budget,
    /// The Grundy values, or empty.
    values: Column,
    width: usize,
    atoms: Vec<Expr>,
    terms: Vec<Term>,
    most_terms: usize,
    columns: Vec<i32>,
    /// The terms of each cost.
    levels: Vec<Range<usize>>,
    /// The term of each number.
    numbers: FxHashMap<i64, usize>,
    /// Each unary operation's results on small numbers, worked out when first needed.
    results: FxHashMap<Unary, Vec<Option<i32>>>,
    seen_terms: FxHashSet<u64>,
    seen_tests: FxHashSet<u64>,
    seen_answers: FxHashSet<u64>,
    /// Both from short to long.
    pub tests: Vec<Test>,
    pub answers: Vec<Answer>,
    /// In columns that may still be worked out.
    pub work_left: usize,
}

/// A unary operation is tried on a term up to this, or on an atom.
const SMALL: usize = 1 << 14;

fn fingerprint(behaviour: impl Hash) -> u64 {
    FxBuildHasher.hash_one(behaviour)
}

impl<'a> Bank<'a> {
    pub fn new(width: usize, values: Column, work: usize, budget: &'a Budget) -> Self {
        Self {
            budget,
            values,
            width,
            atoms: Vec::new(),
            terms: Vec::new(),
            most_terms: (work / 12).max(8_000),
            columns: Vec::new(),
            levels: vec![0..0; 2],
            numbers: FxHashMap::default(),
            results: FxHashMap::default(),
            seen_terms: FxHashSet::default(),
            seen_tests: FxHashSet::default(),
            seen_answers: FxHashSet::default(),
            tests: Vec::new(),
            answers: Vec::new(),
            work_left: work,
        }
    }

    /// The cost of the terms that are being made.
    pub fn level(&self) -> Cost {
        self.levels.len() - 1
    }

    pub fn expr(&self, recipe: Recipe) -> Expr {
        let term = |term: u32| self.expr(self.terms[term as usize].recipe);
        match recipe {
            Recipe::Atom(atom) => self.atoms[atom as usize].clone(),
            Recipe::Unary(operation, inner) => term(inner).unary(operation),
            Recipe::Binary(operation, left, right) => term(left).binary(operation, term(right)),
            Recipe::SumIsOdd(left, right) => term(left)
                .binary(Binary::Add, term(right))
                .binary(Binary::Remainder, Expr::Number(2)),
        }
    }

    /// The terms of one cost that are not mere numbers.
    pub fn terms_costing(&self, cost: Cost) -> impl Iterator<Item = Expr> {
        let terms = self.terms[self.costing(Some(cost))].iter();
        terms.filter(|term| !term.role.is_number()).map(|term| self.expr(term.recipe))
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Interruption> {
        let left = self.work_left.checked_sub(work).ok_or(Interruption::OutOfWork)?;
        if left / 512 != std::mem::replace(&mut self.work_left, left) / 512 {
            self.budget.check().map_err(Interruption::Stopped)?;
        }
        Ok(())
    }

    /// Adds an expression of the present level that is not made of others.
    pub fn add_atom(&mut self, atom: Expr, column: &[i32]) {
        let recurs = matches!(atom, Expr::Call(_));
        let recipe = self.keep(atom);
        if !self.add_term(recipe, column, recurs) {
            self.atoms.pop();
        }
    }

    /// Adds a condition of the present level, from which no term is made.
    pub fn add_condition(&mut self, atom: Expr, column: &[i32]) {
        let recurs = matches!(atom, Expr::Call(_));
        let recipe = self.keep(atom);
        self.add_test(recipe, column, self.level(), recurs);
    }

    /// A recipe for an expression that was made elsewhere.
    pub fn keep(&mut self, expr: Expr) -> Recipe {
        self.atoms.push(expr);
        Recipe::Atom(self.atoms.len() as u32 - 1)
    }

    /// Makes the numbers and the terms of the present level, and goes on to the next.
    pub fn finish_level(&mut self) -> Result<(), Interruption> {
        let level = self.level();
        let mut out = vec![0; self.width];
        for number in (0..=costs::LARGEST_NUMBER).filter(|&it| costs::number(it) == level) {
            let (term, recipe) = (self.terms.len(), self.keep(Expr::Number(number)));
            out.fill(number as i32);
            self.seen_terms.remove(&fingerprint((&out[..], false)));
            self.add_term(recipe, &out, false);
            self.numbers.insert(number, term);
        }
        for (operation, number, cost) in costs::IDIOMS {
            for term in self.costing(level.checked_sub(cost)) {
                if self.terms[term].role.suits(operation, Role::Number(number as i32)) {
                    self.combine(operation, term, self.numbers[&number], None, &mut out)?;
                }
            }
        }
        for (operation, cost) in costs::UNARY {
            self.transform_all(operation, level.saturating_sub(cost), None, &mut out)?;
        }
        for (operation, cost) in costs::BINARY {
            self.combine_all(operation, level.saturating_sub(cost), None, &mut out)?;
        }
        self.make_tests(level + costs::ZERO_TEST)?;
        self.levels.push(self.terms.len()..self.terms.len());
        Ok(())
    }

    /// Makes the conditions of one cost from the terms that there are.
    pub fn make_tests(&mut self, level: Cost) -> Result<(), Interruption> {
        let mut out = vec![0; self.width];
        for (property, cost) in costs::PROPERTIES {
            self.transform_all(property, level.saturating_sub(cost), Some(level), &mut out)?;
        }
        for (left, right) in self.pairs(level.saturating_sub(costs::PARITY)) {
            let (a, b) = (&self.terms[left], &self.terms[right]);
            if a.role.suits(Binary::Add, b.role) && !(a.recurs || b.recurs) {
                self.spend(1)?;
                apply_to_columns(Binary::Xor, self.column(left), self.column(right), &mut out);
                out.iter_mut().for_each(|cell| *cell %= 2);
                self.add_test(Recipe::SumIsOdd(left as u32, right as u32), &out, level, false);
            }
        }
        let operands = level.saturating_sub(costs::COMPARISON);
        self.combine_all(Binary::Equal, operands, Some(level), &mut out)?;
        self.combine_all(Binary::Less, operands, Some(level), &mut out)
    }

    fn costing(&self, cost: Option<Cost>) -> Range<usize> {
        cost.and_then(|cost| self.levels.get(cost)).cloned().unwrap_or_default()
    }

    fn role(&self, recipe: Recipe) -> Role {
        let role = |term: u32| self.terms[term as usize].role;
        match recipe {
            Recipe::Atom(atom) => Role::of(&self.atoms[atom as usize]),
            Recipe::Unary(operation, inner) => role(inner).through(operation),
            Recipe::Binary(operation, left, right) => role(left).with(operation, role(right)),
            Recipe::SumIsOdd(..) => Role::Residue,
        }
    }

    fn column(&self, term: usize) -> &[i32] {
        &self.columns[term * self.width..][..self.width]
    }

    /// Every two terms that together cost `cost`, once, with the cheaper second.
    fn pairs(&self, cost: Cost) -> impl Iterator<Item = (usize, usize)> + use<> {
        // The only term that costs less than an index is 0, which is no use as an operand.
        let levels = |cheaper| (self.costing(Some(cost - cheaper)), self.costing(Some(cheaper)));
        let levels: Vec<_> = (costs::INDEX..=cost / 2).map(levels).collect();
        levels.into_iter().flat_map(|(lefts, rights)| {
            let is_one_level = lefts == rights;
            lefts.flat_map(move |left| {
                let first = if is_one_level { left + 1 } else { rights.start };
                (first..rights.end).map(move |right| (left, right))
            })
        })
    }

    /// Joins the terms that cost `operands`, counting what an unusual pair costs more.
    fn combine_all(
        &mut self,
        operation: Binary,
        operands: Cost,
        test: Option<Cost>,
        out: &mut [i32],
    ) -> Result<(), Interruption> {
        for (cost, is_usual) in [(operands, true), (operands.saturating_sub(costs::UNUSUAL), false)]
        {
            for (a, b) in self.pairs(cost) {
                let (a, b) = if self.terms[a].role.is_number() { (b, a) } else { (a, b) };
                let orders = if operation.is_commutative() { 1 } else { 2 };
                for (left, right) in [(a, b), (b, a)].into_iter().take(orders) {
                    if self.terms[left].role.suits(operation, self.terms[right].role) == is_usual {
                        self.combine(operation, left, right, test, out)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn transform_all(
        &mut self,
        operation: Unary,
        operand: Cost,
        test: Option<Cost>,
        out: &mut [i32],
    ) -> Result<(), Interruption> {
        for (cost, is_usual) in [(operand, true), (operand.saturating_sub(costs::UNUSUAL), false)] {
            for term in self.costing(Some(cost)) {
                if self.terms[term].role.suits_unary() == is_usual {
                    self.transform(operation, term, test, out)?;
                }
            }
        }
        Ok(())
    }

    /// Makes a term, or a test of the given cost.
    fn combine(
        &mut self,
        operation: Binary,
        left: usize,
        right: usize,
        test: Option<Cost>,
        out: &mut [i32],
    ) -> Result<(), Interruption> {
        let (a, b) = (&self.terms[left], &self.terms[right]);
        // A number divided by a term says only that the term is one of a few small ones.
        let is_lookup =
            a.role.is_number() && matches!(operation, Binary::Divide | Binary::Remainder);
        if a.role.is_number() && b.role.is_number() || a.recurs && b.recurs || is_lookup {
            return Ok(());
        }
        let recurs = a.recurs || b.recurs;
        self.spend(if operation == Binary::Gcd { 4 } else { 1 })?;
        apply_to_columns(operation, self.column(left), self.column(right), out);
        self.add(Recipe::Binary(operation, left as u32, right as u32), out, test, recurs);
        Ok(())
    }

    fn transform(
        &mut self,
        operation: Unary,
        term: usize,
        test: Option<Cost>,
        out: &mut [i32],
    ) -> Result<(), Interruption> {
        let Term { recipe, role, recurs, largest } = self.terms[term];
        let is_small = (largest as usize) < SMALL;
        if role.is_number() || !is_small && !matches!(recipe, Recipe::Atom(_)) {
            return Ok(());
        }
        self.spend(if is_small { 1 } else { 100 })?;
        let results = self.results.entry(operation).or_insert_with(|| vec![None; SMALL]);
        for (out, &n) in out.iter_mut().zip(&self.columns[term * self.width..]) {
            let apply = || if n == NONE { NONE } else { cell(operation.apply(n.into())) };
            *out =
                results.get_mut(n as usize).map_or_else(apply, |it| *it.get_or_insert_with(apply));
        }
        self.add(Recipe::Unary(operation, term as u32), out, test, recurs);
        Ok(())
    }

    fn add(&mut self, recipe: Recipe, column: &[i32], test: Option<Cost>, recurs: bool) {
        match test {
            Some(cost) => self.add_test(recipe, column, cost, recurs),
            None => drop(self.add_term(recipe, column, recurs)),
        }
    }

    /// Whether it was new.
    fn add_term(&mut self, recipe: Recipe, column: &[i32], recurs: bool) -> bool {
        let missing: u32 = column.iter().map(|&cell| u32::from(cell == NONE)).sum();
        if 3 * missing as usize > self.width
            || !self.seen_terms.insert(fingerprint((column, recurs)))
        {
            return false;
        }
        let level = self.level();
        if self.terms.len() < self.most_terms {
            let largest = column.iter().copied().max().unwrap_or(0);
            self.terms.push(Term { recipe, role: self.role(recipe), recurs, largest });
            self.columns.extend_from_slice(column);
            self.levels[level].end = self.terms.len();
        }
        self.add_test(recipe, column, level + costs::ZERO_TEST, recurs);
        if !self.values.is_empty() {
            let right = rows_where(column.iter().zip(&self.values).map(|(a, b)| a == b));
            if right != 0 && self.seen_answers.insert(fingerprint(right)) {
                self.answers.push(Answer { right, recipe, cost: level as u8, is_negated: false });
            }
        }
        true
    }

    fn add_test(&mut self, recipe: Recipe, column: &[i32], cost: Cost, recurs: bool) {
        let holds = rows_where(column.iter().map(|&cell| cell > 0));
        let fails = rows_where(column.iter().map(|&cell| cell == 0));
        let behaviour = (holds.min(fails), holds.max(fails), recurs);
        if holds != 0 && fails != 0 && self.seen_tests.insert(fingerprint(behaviour)) {
            self.tests.push(Test { holds, fails, recipe, cost: cost as u8, recurs });
        }
    }
}
