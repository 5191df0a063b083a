//! When the formula is known to be the truth.

use serde::{Deserialize, Serialize};

use super::grundy::value_of;
use super::{Dag, Grundy, MoveLimit, NodeId, Rules};

/// A condition under which the formula is right.
///
/// Each one, once it holds, holds after every move too. So the formula judges every move
/// rightly, and its count and its list of moves are proven along with its winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// K is 1: the Sprague–Grundy theorem.
    OneStoneATurn,
    /// At most K + 1 stones can still move.
    FewStones(MoveLimit),
    /// Every edge that a stone can still reach lowers the Grundy value.
    StepsOnlyLower,
}

/// The first condition that proves the formula for `stones`, in O(stones + what they can reach).
pub fn proof(dag: &Dag, values: &[Grundy], stones: &[NodeId], rules: Rules) -> Option<Proof> {
    let movable = || stones.iter().copied().filter(|&node| !dag.successors(node).is_empty());
    if rules.misere {
        None
    } else if rules.limit == MoveLimit::ONE {
        Some(Proof::OneStoneATurn)
    } else if movable().nth(rules.limit.get() + 1).is_none() {
        Some(Proof::FewStones(rules.limit))
    } else {
        steps_only_lower(dag, values, movable().collect()).then_some(Proof::StepsOnlyLower)
    }
}

fn steps_only_lower(dag: &Dag, values: &[Grundy], mut waiting: Vec<NodeId>) -> bool {
    let mut seen = vec![false; dag.node_count()];
    waiting.retain(|node| !std::mem::replace(&mut seen[node.index()], true));
    while let Some(node) = waiting.pop() {
        for &next in dag.successors(node) {
            if value_of(values, next) > value_of(values, node) {
                return false;
            }
            if !std::mem::replace(&mut seen[next.index()], true) {
                waiting.push(next);
            }
        }
    }
    true
}
