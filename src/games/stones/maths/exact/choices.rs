//! The moves of a position, gathered so that those which are sure to fare alike are judged once.

use std::ops::Range;

use super::classes::Classes;
use super::position::{Class, Position};
use crate::base::budget::{Meter, Stopped};
use crate::stones::picks::{Pick, Picks, Supply};
use crate::stones::stacks::Stacks;
use crate::stones::{Count, Dag, Move, MoveLimit, NodeId, Step};

/// A cursor over a position's choices. A choice says how many stones of each node go to each
/// class, and stands for every move that does so.
#[derive(Debug)]
pub(super) struct Choices {
    limit: MoveLimit,
    start: Position,
    stacks: Stacks,
    /// Each stack's part of `ways`.
    ways_of: Vec<Range<usize>>,
    /// A stack's edges into one class, as their part of `slots`.
    ways: Vec<(Class, Range<u32>)>,
    slots: Vec<u32>,
    picks: Picks,
}

impl Choices {
    /// A cursor before the first choice. `classes` must cover `stones`.
    pub fn new(
        dag: &Dag,
        classes: &Classes,
        stones: &[NodeId],
        limit: MoveLimit,
        meter: &Meter,
    ) -> Result<Self, Stopped> {
        let stacks = Stacks::new(dag, stones);
        let edges: usize = stacks.stacks.iter().map(|stack| dag.successors(stack.node).len()).sum();
        meter.afford(classes.bytes() + edges * size_of::<((Class, Range<u32>), u32)>())?;
        let (mut ways_of, mut ways, mut slots) = (Vec::new(), Vec::new(), Vec::new());
        for stack in &stacks.stacks {
            let successors = dag.successors(stack.node);
            let class_at = |slot: u32| classes.of(successors[slot as usize]);
            let (first_way, first_slot) = (ways.len(), slots.len());
            slots.extend(0..successors.len() as u32);
            slots[first_slot..].sort_by_key(|&slot| class_at(slot));
            let mut end = first_slot as u32;
            for run in slots[first_slot..].chunk_by(|&a, &b| class_at(a) == class_at(b)) {
                end += run.len() as u32;
                ways.push((class_at(run[0]), end - run.len() as u32..end));
            }
            ways_of.push(first_way..ways.len());
        }
        let start = classes.position(stones);
        Ok(Self { limit, start, stacks, ways_of, ways, slots, picks: Picks::default() })
    }

    /// Goes to the next choice, if there is one.
    pub fn advance(&mut self) -> bool {
        self.picks.advance(self.limit.get(), |stack| {
            let stones = self.stacks.stacks.get(stack)?.places.len();
            Some(Supply { stones, ways: self.ways_of[stack].len() })
        })
    }

    /// The steps of this choice, from class to class.
    pub fn steps(&self, classes: &Classes) -> impl Iterator<Item = (Class, Class)> {
        let from = |pick: Pick| classes.of(self.stacks.stacks[pick.stack()].node);
        self.picks.iter().map(move |pick| (from(pick), self.way(pick).0))
    }

    /// The position that this choice leads to.
    pub fn outcome(&self, classes: &Classes) -> Position {
        let mut position = self.start.clone();
        self.steps(classes).for_each(|(from, to)| position.step(from, to));
        position
    }

    /// How many moves this choice stands for.
    pub fn weight(&self) -> Count {
        let picks = self.picks.as_slice();
        picks.iter().enumerate().fold(Count::from(1u32), |weight, (index, &pick)| {
            let earlier = &picks[..index];
            let taken = earlier.iter().filter(|other| other.stack() == pick.stack()).count();
            let alike = earlier.iter().filter(|&&other| other == pick).count();
            let stones = self.stacks.stacks[pick.stack()].places.len() - taken;
            weight * stones * self.way(pick).1.len() / (alike + 1)
        })
    }

    /// Adds the moves that this choice stands for to `moves`, until that holds `most`.
    pub fn list(&self, dag: &Dag, moves: &mut Vec<Move>, most: usize) {
        self.complete(dag, &mut Vec::new(), moves, most);
    }

    /// Lists the moves that begin with `steps`. It recurses at most K deep.
    fn complete(&self, dag: &Dag, steps: &mut Vec<Step>, moves: &mut Vec<Move>, most: usize) {
        let (done, rest) = self.picks.as_slice().split_at(steps.len());
        let Some(&pick) = rest.first() else {
            return moves.push(steps.iter().copied().collect());
        };
        let stack = &self.stacks.stacks[pick.stack()];
        // Equal picks take their stones in rising order, so that no move comes twice.
        let after = steps.last().filter(|_| done.last() == Some(&pick)).map(|step| step.stone);
        for &stone in &self.stacks.stones[stack.places.clone()] {
            if Some(stone) <= after || steps.iter().any(|step| step.stone == stone) {
                continue;
            }
            let listed = moves.len();
            for index in self.way(pick).1.clone() {
                if moves.len() >= most {
                    return;
                }
                let slot = self.slots[index as usize] as usize;
                let to = dag.successors(stack.node)[slot];
                steps.push(Step { stone, from: stack.node, to, slot });
                self.complete(dag, steps, moves, most);
                steps.pop();
                if moves.len() == listed {
                    // Too few stones were left after this one, and a later one leaves fewer.
                    return;
                }
            }
        }
    }

    fn way(&self, pick: Pick) -> &(Class, Range<u32>) {
        &self.ways[self.ways_of[pick.stack()].start + pick.way()]
    }
}
