//! The formula's count: each step looks up the change that would complete it, then joins the table.

mod pre;

use std::sync::atomic::{AtomicBool, Ordering};

use num_bigint::BigUint;
use num_traits::Zero;

use self::pre::PreTable;
use super::Lesson;
use super::phrases::bracketed;
use crate::base::words::{grouped, tr, trn};
use crate::games::stones::{Board, StonesPosition};
use crate::stones::{Grundy, NodeId, Step, Total};

/// One step of one stone, looked up in the table of the stones before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup {
    pub step: Step,
    /// What the step does to the total.
    pub change: Total,
    /// What earlier stones must add to that, to make the total zero.
    pub need: Total,
    /// The row of `need`, if there is one yet.
    pub row: Option<usize>,
    pub found: BigUint,
    /// The running count, with what was found.
    pub count: BigUint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountStep {
    Opening,
    Lookup(Lookup),
    /// This stone's steps join the table.
    Join(usize),
    Closing,
}

/// An opening step; for each stone, a step for each of its edges and one to join; a closing step.
pub struct CountLesson {
    pub position: StonesPosition,
    pub table: PreTable,
    pub total: Total,
    /// The columns that any value on the board has a 1 in, and all below them.
    pub width: usize,
    /// The change that makes the total zero.
    pub goal: Total,
    /// Before each stone that is explained, and after the last: the next step, and the count so far.
    marks: Vec<(usize, BigUint)>,
}

impl Lesson for CountLesson {
    type Step = CountStep;

    fn step_count(&self) -> usize {
        self.marks[self.explained()].0 + 1
    }

    fn step(&self, at: usize) -> CountStep {
        let Some(stone) = self.marks.partition_point(|(first, _)| *first <= at).checked_sub(1)
        else {
            return CountStep::Opening;
        };
        if stone == self.explained() {
            return CountStep::Closing;
        }
        let (node, slot) = (self.position.stones[stone], at - self.marks[stone].0);
        let successors = self.position.dag.successors(node);
        let Some(&next) = successors.get(slot) else { return CountStep::Join(stone) };
        let (from, value) = (self.position.value(node), |node| self.position.value(node));
        let (need, row, found) = self.look_up(stone, from, value(next));
        let so_far = successors[..=slot].iter().map(|&to| self.look_up(stone, from, value(to)).2);
        CountStep::Lookup(Lookup {
            step: Step { stone, from: node, to: next, slot },
            change: Total::of([], self.position.rules.limit).after_step(from, value(next)),
            count: so_far.sum::<BigUint>() + &self.marks[stone].1,
            need,
            row,
            found,
        })
    }
}

impl CountLesson {
    /// It stops short of the last stone if the table grows too large to keep, or on `cancel`.
    pub fn new(position: StonesPosition, cancel: &AtomicBool) -> Self {
        /// Sorting a stone's steps is work that the table does not see.
        const MOST_STEPS: usize = 20_000_000;
        let zero = Total::of([], position.rules.limit);
        let values = position.stones.iter().map(|&node| position.value(node));
        let mut lesson = Self {
            table: PreTable::new(position.rules.limit),
            total: position.total_of(usize::MAX),
            width: position.width(position.dag.nodes()),
            goal: values.fold(zero, |sum, value| sum.after_step(value, Grundy(0))),
            marks: vec![(1, BigUint::ZERO)],
            position,
        };
        for stone in 0..lesson.position.stones.len() {
            let node = lesson.position.stones[stone];
            let (from, steps) = (lesson.position.value(node), lesson.steps_by_value(node));
            let (first, mut count) = lesson.marks[stone].clone();
            for &(to, edges) in &steps {
                count += lesson.look_up(stone, from, to).2 * edges;
            }
            let stopped = first > MOST_STEPS || cancel.load(Ordering::Relaxed);
            if stopped || !lesson.table.join(stone, from, &steps) {
                break;
            }
            lesson.marks.push((first + lesson.position.dag.successors(node).len() + 1, count));
        }
        lesson
    }

    /// The first step that is about `stone`, or the closing step if there is none.
    pub fn step_of(&self, stone: usize) -> usize {
        self.marks[stone.min(self.explained())].0
    }

    /// How many stones have joined the table by the end of `step`.
    pub fn joined(&self, step: &CountStep) -> usize {
        match step {
            CountStep::Opening => 0,
            CountStep::Lookup(lookup) => lookup.step.stone,
            CountStep::Join(stone) => stone + 1,
            CountStep::Closing => self.explained(),
        }
    }

    /// The running count at the end of `step`.
    pub fn count<'a>(&'a self, step: &'a CountStep) -> &'a BigUint {
        match step {
            CountStep::Lookup(lookup) => &lookup.count,
            other => &self.marks[self.joined(other)].1,
        }
    }

    pub fn sentence(&self, step: &CountStep, board: &Board) -> String {
        let digits = |total: &Total| bracketed(total, self.width);
        match step {
            CountStep::Opening if self.total.is_zero() => {
                tr!("The total is already zero, so the formula counts no winning move; the table \
                 will show whether some move keeps it at zero, which the formula takes to be \
                 impossible.")
                .to_owned()
            }
            CountStep::Opening => tr!(
                "The total is {total}, so a winning move must change it by {goal}; the table \
                 starts with the one way for earlier stones to change nothing, which is to stay \
                 where they are.",
                total = digits(&self.total),
                goal = digits(&self.goal)
            ),
            CountStep::Lookup(Lookup { step, change, need, found, count, .. }) => {
                let (stone, change, need) = (grouped(step.stone + 1), digits(change), digits(need));
                let (from, to) = (board.name(step.from, 20), board.name(step.to, 20));
                let wanted = tr!(
                    "Stone {stone} stepping {from} → {to} changes the total by {change}, so \
                     earlier stones must add {need}.",
                    stone,
                    from,
                    to,
                    change,
                    need
                );
                let found = match found.is_zero() {
                    true => tr!("The table has no way to do that.").to_owned(),
                    false => trn!(
                        found,
                        "The table has {count} way, so the count is {sum}.",
                        "The table has {count} ways, so the count is {sum}.",
                        sum = grouped(count)
                    ),
                };
                format!("{wanted} {found}")
            }
            CountStep::Join(stone) => self.join_in_words(*stone, board),
            CountStep::Closing => self.closing_in_words(),
        }
    }

    fn join_in_words(&self, stone: usize, board: &Board) -> String {
        let (node, number) = (self.position.stones[stone], grouped(stone + 1));
        match (self.position.dag.successors(node).len(), self.position.rules.limit.get()) {
            (0, _) => tr!(
                "Stone {number} is stuck on node {node}: it has no step to look up or to put in \
                 the table.",
                number,
                node = board.name(node, 20)
            ),
            (_, 1) => tr!(
                "Stone {number} is done; a move steps only one stone, so the table stays as it is.",
                number
            ),
            (steps, 2) => trn!(
                steps,
                "Only now does stone {number}'s one step join the table, so that the stone is \
                 never paired with itself.",
                "Only now do stone {number}'s {count} steps join the table, so that the stone is \
                 never paired with itself.",
                number
            ),
            (steps, _) => trn!(
                steps,
                "Only now does stone {number}'s one step join the table, alone and on top of \
                 what is there, so that the stone is never paired with itself.",
                "Only now do stone {number}'s {count} steps join the table, alone and on top of \
                 what is there, so that the stone is never paired with itself.",
                number
            ),
        }
    }

    fn closing_in_words(&self) -> String {
        let (explained, count) = (self.explained(), &self.marks[self.explained()].1);
        if explained < self.position.stones.len() {
            trn!(
                explained,
                "After {count} stone the count is {sum}; from here the working is too large to \
                 keep, but it goes on in the same way.",
                "After {count} stones the count is {sum}; from here the working is too large to \
                 keep, but it goes on in the same way.",
                sum = grouped(count)
            )
        } else if !self.total.is_zero() {
            tr!(
                "Each move was counted once, at its last stone, so the formula's count is {count}.",
                count = grouped(count)
            )
        } else if count.is_zero() {
            tr!("No move keeps the total at zero, just as the formula supposes: its count is 0.")
                .to_owned()
        } else {
            trn!(
                count,
                "The formula's count is 0, yet the table found {count} move that would keep the \
                 total at zero: this is where Moore's argument breaks.",
                "The formula's count is 0, yet the table found {count} moves that would keep the \
                 total at zero: this is where Moore's argument breaks."
            )
        }
    }

    fn explained(&self) -> usize {
        self.marks.len() - 1
    }

    /// The change that completes a step of `stone`, its row, and the ways to cause it.
    fn look_up(&self, stone: usize, from: Grundy, to: Grundy) -> (Total, Option<usize>, BigUint) {
        let need = self.goal.after_step(to, from);
        let row = self.table.find(need, stone);
        (need, row, row.iter().flat_map(|&row| self.table.ways(row, stone)).sum())
    }

    /// How many steps from `node` go to each value.
    fn steps_by_value(&self, node: NodeId) -> Vec<(Grundy, usize)> {
        let successors = self.position.dag.successors(node).iter();
        let mut values: Vec<Grundy> = successors.map(|&to| self.position.value(to)).collect();
        values.sort_unstable();
        values.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect()
    }
}
