//! The total, stone by stone.

use super::Lesson;
use super::phrases::{bracketed, listed};
use crate::base::words::{grouped, tr, trn};
use crate::games::stones::{Board, StonesPosition};
use crate::stones::{Grundy, NodeId, Total};

/// One stone joining the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addition {
    pub stone: usize,
    pub node: NodeId,
    pub value: Grundy,
    pub before: Total,
    pub after: Total,
}

impl Addition {
    /// Whether a column reaches K + 1 and goes back to 0.
    pub fn wraps(&self, column: usize) -> bool {
        self.value.0 >> column & 1 == 1 && self.after.digits().get(column).is_none_or(|&d| d == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TotalStep {
    Opening,
    Add(Addition),
    Verdict(Total),
}

/// An opening step, a step for each stone, and the formula's verdict.
pub struct TotalLesson {
    pub position: StonesPosition,
    /// The columns that any stone's value has a 1 in, and all below them.
    pub width: usize,
}

impl Lesson for TotalLesson {
    type Step = TotalStep;

    fn step_count(&self) -> usize {
        self.position.stones.len() + 2
    }

    fn step(&self, at: usize) -> TotalStep {
        let Some(stone) = at.checked_sub(1) else { return TotalStep::Opening };
        let before = self.position.total_of(stone);
        match self.position.stones.get(stone) {
            Some(_) => TotalStep::Add(self.addition(stone, before)),
            None => TotalStep::Verdict(before),
        }
    }
}

impl TotalLesson {
    pub fn new(position: StonesPosition) -> Self {
        Self { width: position.width(position.stones.iter().copied()), position }
    }

    /// What `stone` does to the total of the stones `before` it.
    pub fn addition(&self, stone: usize, before: Total) -> Addition {
        let node = self.position.stones[stone];
        let value = self.position.value(node);
        Addition { stone, node, value, before, after: before.after_step(Grundy(0), value) }
    }

    pub fn sentence(&self, step: &TotalStep, board: &Board) -> String {
        let modulus = self.position.rules.limit.get() + 1;
        match step {
            TotalStep::Opening => tr!(
                "Write each stone's Grundy value in binary and add up each column on its own: \
                 one that reaches {modulus} wraps round to 0, and nothing is carried.",
                modulus
            ),
            TotalStep::Add(addition) => self.addition_in_words(addition, board),
            TotalStep::Verdict(total) if total.is_zero() => {
                tr!("Every column ends at 0, so the formula says that the player to move loses.")
                    .to_owned()
            }
            TotalStep::Verdict(total) => tr!(
                "The total ends at {total}, which is not zero, so the formula says that the \
                 player to move wins.",
                total = bracketed(total, self.width)
            ),
        }
    }

    fn addition_in_words(&self, addition: &Addition, board: &Board) -> String {
        let Addition { stone, node, value, after, .. } = addition;
        let (stone, node, total) =
            (grouped(stone + 1), board.name(*node, 20), bracketed(after, self.width));
        let wrapped = (0..self.width).rev().filter(|&column| addition.wraps(column));
        let wrapped: Vec<String> =
            wrapped.map(|column| tr!("{worth}s", worth = 1u64 << column)).collect();
        let (modulus, bits) =
            (self.position.rules.limit.get() + 1, format!("{:01$b}", value.0, self.width));
        match wrapped.len() {
            _ if value.0 == 0 => tr!(
                "Stone {stone} on node {node} has value 0, so the total stays at {total}.",
                stone,
                node,
                total
            ),
            0 => tr!(
                "Stone {stone} on node {node} adds {value}, in binary {bits}: the total is now \
                 {total}.",
                stone,
                node,
                value,
                bits,
                total
            ),
            count => trn!(
                count,
                "Stone {stone} on node {node} adds {value}, in binary {bits}: the {columns} \
                 column reaches {modulus} and wraps to 0, so the total is now {total}.",
                "Stone {stone} on node {node} adds {value}, in binary {bits}: the {columns} \
                 columns reach {modulus} and wrap to 0, so the total is now {total}.",
                stone,
                node,
                value,
                bits,
                columns = listed(wrapped),
                modulus,
                total
            ),
        }
    }
}
