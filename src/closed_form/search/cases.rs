//! Joins conditions and answers into cases, by a beam search for the shortest list that is right
//! on all of the sample.
//!
//! A case takes positions on which its answer is right, and leaves the others to later cases. An
//! unfinished list is ranked by its length, plus that of the answer that comes nearest on what is
//! left, plus the bits that it would take to say where that answer is wrong.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::bank::{Answer, Test};
use super::columns::{Rows, WIDTH};
use super::costs::{self, Cost};
use super::pool::Pool;
use crate::base::budget::{Budget, Stopped};

#[derive(Clone, Copy)]
pub struct DraftBranch<'a> {
    pub test: &'a Test,
    pub is_negated: bool,
    pub answer: &'a Answer,
}

/// The first cases of a formula.
#[derive(Clone)]
pub struct Draft<'a> {
    pub cases: Vec<DraftBranch<'a>>,
    /// The early positions that they get wrong.
    pub exceptions: Rows,
    left: Rows,
    /// Without the exceptions.
    cost: Cost,
}

/// How widely to look.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// The drafts that are kept of each length.
    pub drafts: usize,
    /// The tests and answers that any but the last case may use.
    pub parts: usize,
    /// The tests that are tried although no promising answer goes with them.
    pub splits: usize,
}

pub struct Beam<'a> {
    pub pool: &'a Pool,
    pub early: Rows,
    pub breadth: Breadth,
    /// The bits that a wrong answer's correction takes, beyond saying where it is.
    pub correction: f32,
    /// Only a formula that costs less is of interest.
    pub bound: Cost,
}

/// Is given a draft, its last answer and its whole cost, and says whether they are a formula.
pub type Judge<'j, 'a> = &'j mut dyn FnMut(&Draft<'a>, &'a Answer, Cost) -> bool;

const MOST_CASES: usize = 4;
const MOST_EXCEPTIONS: u32 = 5;
const PROMISING: usize = 10;
const ENDINGS_TRIED: usize = 6;

static LOG_FACTORIALS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    // Rounded, so that no platform's logarithm breaks a tie in its own way.
    let log = |n: usize| ((2..=n).map(|k| (k as f64).log2()).sum::<f64>() * 16.0).round() / 16.0;
    (0..=WIDTH).map(|n| log(n) as f32).collect()
});

fn exceptions_cost(exceptions: Rows) -> Cost {
    match exceptions.count_ones() {
        0 => 0,
        count @ ..=MOST_EXCEPTIONS => {
            costs::FIRST_EXCEPTION + (count as usize - 1) * costs::FURTHER_EXCEPTION
        }
        _ => 1_000,
    }
}

impl<'a> Beam<'a> {
    pub fn run(mut self, all: Rows, judge: Judge<'_, 'a>, budget: &Budget) -> Result<(), Stopped> {
        let mut drafts = vec![Draft { cases: Vec::new(), exceptions: 0, left: all, cost: 0 }];
        for length in 0..=MOST_CASES {
            for draft in &drafts {
                budget.check()?;
                self.finish(draft, judge);
            }
            let mut longer = Vec::new();
            for draft in drafts.iter().filter(|_| length < MOST_CASES) {
                budget.check()?;
                longer.extend(self.extensions(draft));
            }
            longer.sort_by(|a, b| a.0.total_cmp(&b.0));
            drafts.clear();
            // The first case is the hardest to rank, and there is only one draft to extend.
            let most = self.breadth.drafts * if length == 0 { 2 } else { 1 };
            for (_, draft) in longer {
                if drafts.len() < most && drafts.iter().all(|kept| kept.left != draft.left) {
                    drafts.push(draft);
                }
            }
        }
        Ok(())
    }

    /// Offers the judge the shortest answers that are right on all that is left.
    fn finish(&mut self, draft: &Draft<'a>, judge: Judge<'_, 'a>) {
        let (needed, mut tried) = (draft.left & !self.early, 0);
        for answer in &self.pool.answers {
            let cost = draft.cost + usize::from(answer.cost);
            if cost >= self.bound || tried == ENDINGS_TRIED {
                return;
            }
            if needed & !answer.right == 0 {
                let exceptions = draft.exceptions | draft.left & !answer.right;
                let cost = cost + exceptions_cost(exceptions);
                if cost < self.bound {
                    tried += 1;
                    if judge(&Draft { exceptions, ..draft.clone() }, answer, cost) {
                        self.bound = cost;
                    }
                }
            }
        }
    }

    /// The length of `answer` on `rows`, with that of its corrections.
    fn estimate(&self, answer: &Answer, rows: Rows, count: usize) -> f32 {
        let wrong = (rows & !answer.right).count_ones() as usize;
        let (log, few) = (&*LOG_FACTORIALS, wrong.min(count / 2));
        let places = log[count] - log[few] - log[count - few];
        let corrections =
            if wrong == 0 { 0.0 } else { 6.0 + places + wrong as f32 * self.correction };
        f32::from(answer.cost) + corrections
    }

    /// The answers that come nearest on `rows`, the best first, and then the very shortest.
    fn promising(&self, answers: &'a [Answer], rows: Rows) -> Vec<&'a Answer> {
        let count = rows.count_ones() as usize;
        let mut best: Vec<(f32, &Answer)> = Vec::new();
        for answer in answers {
            let estimate = self.estimate(answer, rows, count);
            if best.get(PROMISING - 1).is_none_or(|last| estimate < last.0)
                && best.iter().all(|(_, kept)| (kept.right ^ answer.right) & rows != 0)
            {
                best.insert(best.partition_point(|kept| kept.0 <= estimate), (estimate, answer));
                best.truncate(PROMISING);
            }
        }
        let shortest = answers.iter().take_while(|answer| usize::from(answer.cost) <= costs::INDEX);
        best.into_iter().map(|(_, answer)| answer).chain(shortest).collect()
    }

    /// The best drafts that have one more case, each with its rank.
    fn extensions(&self, draft: &Draft<'a>) -> Vec<(f32, Draft<'a>)> {
        let spent = draft.cost + costs::CASE + exceptions_cost(draft.exceptions);
        let room = self.bound.saturating_sub(spent + 2 * costs::PLAIN_ANSWER);
        let Pool { tests, answers, .. } = self.pool;
        let tests = &tests[..tests.partition_point(|test| usize::from(test.cost) < room)];
        let answers = &answers[..answers.partition_point(|answer| usize::from(answer.cost) < room)];
        let answers = &answers[..answers.len().min(self.breadth.parts)];
        let needed = draft.left & !self.early;
        let promising = self.promising(answers, needed);
        let Some(nearest) = promising.first() else { return Vec::new() };
        let nearest_wrong = needed & !nearest.right;

        let mut best: FxHashMap<Rows, (f32, DraftBranch, Rows)> = FxHashMap::default();
        let mut offer = |case: DraftBranch<'a>, taken: Rows, left: Rows| {
            let exceptions = draft.exceptions | draft.left & !left & !(taken & case.answer.right);
            let cost = usize::from(case.test.cost + case.answer.cost) + exceptions_cost(exceptions);
            if draft.cost + costs::CASE + cost + costs::PLAIN_ANSWER < self.bound {
                let (rest, count) = (left & needed, (left & needed).count_ones() as usize);
                let estimates = promising.iter().map(|answer| self.estimate(answer, rest, count));
                let rank = (draft.cost + cost) as f32 + estimates.fold(f32::MAX, f32::min);
                let kept = best.entry(rest).or_insert((f32::MAX, case, exceptions));
                if rank < kept.0 {
                    *kept = (rank, case, exceptions);
                }
            }
        };
        let mut patches = 0;
        for (place, test) in tests.iter().take(self.breadth.parts).enumerate() {
            if needed & !(test.holds | test.fails) != 0 {
                continue;
            }
            for (is_negated, taken, left) in
                [(false, test.holds, test.fails), (true, test.fails, test.holds)]
            {
                let covered = taken & needed;
                if covered == 0 || covered == needed {
                    continue;
                }
                let is_right = |answer: &&Answer| covered & !answer.right == 0;
                let mut answer =
                    promising.iter().copied().filter(is_right).min_by_key(|it| it.cost);
                // A test that takes all that the nearest answer gets wrong is worth a look too.
                let is_patch = nearest_wrong & !covered == 0 && patches < self.breadth.splits / 2;
                if place < self.breadth.splits || is_patch {
                    patches += usize::from(is_patch);
                    answer = answers.iter().find(is_right);
                }
                if let Some(answer) = answer {
                    offer(DraftBranch { test, is_negated, answer }, taken, left);
                }
            }
        }
        let mut best: Vec<_> = best.into_iter().collect();
        best.sort_by(|a, b| a.1.0.total_cmp(&b.1.0).then(a.0.cmp(&b.0)));
        best.truncate(2 * self.breadth.drafts);
        let extended = |(_, (rank, case, exceptions)): (Rows, (f32, DraftBranch<'a>, Rows))| {
            let left = draft.left & if case.is_negated { case.test.holds } else { case.test.fails };
            let cost = draft.cost + costs::CASE + usize::from(case.test.cost + case.answer.cost);
            (rank, Draft { cases: [&draft.cases[..], &[case]].concat(), exceptions, left, cost })
        };
        best.into_iter().map(extended).collect()
    }
}
