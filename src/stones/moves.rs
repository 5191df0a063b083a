//! Steps and moves.

use smallvec::SmallVec;

use super::NodeId;

/// One stone going along one edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Step {
    /// The stone's place in the list of stones.
    pub stone: usize,
    pub from: NodeId,
    pub to: NodeId,
    /// The edge's place among `from`'s successors, which tells parallel edges apart.
    pub slot: usize,
}

/// A turn: steps of different stones, in the stones' order.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move(pub SmallVec<[Step; 2]>);

impl Move {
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
