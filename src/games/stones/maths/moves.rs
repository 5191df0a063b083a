//! Steps and moves.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::picks::{Picks, Supply};
use super::stacks::Stacks;
use super::{Dag, MoveLimit, NodeId};

/// A number of moves. It can pass 128 bits.
pub type Count = num_bigint::BigUint;

/// One stone going along one edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Step {
    /// The stone's place in the list of stones.
    pub stone: usize,
    /// The node that it leaves.
    pub from: NodeId,
    /// The node that it reaches.
    pub to: NodeId,
    /// The edge's place among `from`'s successors, which tells parallel edges apart.
    pub slot: usize,
}

/// A turn: steps of different stones, in the stones' order.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move(pub SmallVec<[Step; 2]>);

impl Move {
    /// Its steps, in the stones' order.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Where `stones` stand after this move.
    pub fn applied_to(&self, stones: &[NodeId]) -> Vec<NodeId> {
        let mut after = stones.to_vec();
        for step in self.steps() {
            if let Some(stone) = after.get_mut(step.stone) {
                *stone = step.to;
            }
        }
        after
    }
}

impl FromIterator<Step> for Move {
    /// The move of these steps, which may come in any order.
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        let mut steps: SmallVec<_> = steps.into_iter().collect();
        steps.sort_unstable();
        Self(steps)
    }
}

/// Every legal move, one at a time, with stones and parallel edges told apart.
pub fn all_moves<'a>(
    dag: &'a Dag,
    stones: &[NodeId],
    limit: MoveLimit,
) -> impl Iterator<Item = Move> + use<'a> {
    let can_step = |&(_, node): &(usize, NodeId)| !dag.successors(node).is_empty();
    let movable: Vec<_> = stones.iter().copied().enumerate().filter(can_step).collect();
    let mut picks = Picks::default();
    let supply =
        move |&(_, node): &(usize, NodeId)| Supply { stones: 1, ways: dag.successors(node).len() };
    std::iter::from_fn(move || {
        picks.advance(limit.get(), |stack| movable.get(stack).map(supply)).then(|| {
            let steps = picks.iter().map(|pick| {
                let (stone, from) = movable[pick.stack()];
                Step { stone, from, to: dag.successors(from)[pick.way()], slot: pick.way() }
            });
            steps.collect()
        })
    })
}

/// One move for each different list of steps from node to node, one at a time. This is how a
/// player sees them: neither the stones of one node nor parallel edges are told apart.
pub fn distinct_moves<'a>(
    dag: &'a Dag,
    stones: &[NodeId],
    limit: MoveLimit,
) -> impl Iterator<Item = Move> + use<'a> {
    let Stacks { stones, stacks } = Stacks::new(dag, stones);
    let ways: Vec<_> = stacks.iter().map(|stack| distinct_steps(dag, stack.node)).collect();
    let mut picks = Picks::default();
    std::iter::from_fn(move || {
        let supply = |stack: usize| {
            Some(Supply { stones: stacks.get(stack)?.places.len(), ways: ways[stack].len() })
        };
        picks.advance(limit.get(), supply).then(|| {
            let runs = picks.as_slice().chunk_by(|a, b| a.stack() == b.stack());
            let steps = runs.flat_map(|run| run.iter().enumerate()).map(|(taken, pick)| {
                let (stack, (to, slot)) = (&stacks[pick.stack()], ways[pick.stack()][pick.way()]);
                Step { stone: stones[stack.places.start + taken], from: stack.node, to, slot }
            });
            steps.collect()
        })
    })
}

/// Each node that a stone on `from` can step to, in rising order, with the first edge that goes there.
pub fn distinct_steps(dag: &Dag, from: NodeId) -> Vec<(NodeId, usize)> {
    let mut ways: Vec<_> = dag.successors(from).iter().copied().zip(0..).collect();
    ways.sort_unstable();
    ways.dedup_by_key(|&mut (to, _)| to);
    ways
}
