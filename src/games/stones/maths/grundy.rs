//! Grundy values.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Dag, NodeId};

/// A node's Grundy value: the smallest number that none of its successors has.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Grundy(pub u32);

impl fmt::Display for Grundy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Every node's Grundy value, in node order, in O(nodes + edges).
pub fn grundy_values(dag: &Dag) -> Vec<Grundy> {
    let mut values = vec![Grundy(0); dag.node_count()];
    // `seen_by[g]` is the last node that had a successor of value g, so it is never cleared.
    let mut seen_by = vec![u32::MAX; dag.node_count() + 1];
    for batch in dag.sinks_first().chunks(32) {
        dag.fetch_successors(batch);
        for &node in batch {
            let seen = dag.successors(node).iter().map(|next| values[next.index()].0);
            // Nearly every mex is found in one word.
            let low = seen.clone().fold(0u64, |low, value| low | 1 << value.min(63));
            let mut mex = low.trailing_ones();
            if mex >= 63 {
                seen.for_each(|value| seen_by[value as usize] = node.0);
                mex = seen_by.iter().take_while(|&&by| by == node.0).count() as u32;
            }
            values[node.index()] = Grundy(mex);
        }
    }
    values
}

/// The value of `node`. One that the board does not have cannot be left, so it is worth 0.
#[inline]
pub(super) fn value_of(values: &[Grundy], node: NodeId) -> Grundy {
    values.get(node.index()).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded(40))]

        /// Nim heaps that lack a few moves have values on both sides of a word's width.
        #[test]
        fn each_value_is_the_mex_of_its_successors(
            gaps in prop::collection::hash_set((0..90u32, 0..90u32), 0..30),
        ) {
            let moves = (0..90).flat_map(|from| (0..from).map(move |to| (from, to)));
            let edges = moves.filter(|it| !gaps.contains(it)).map(|(a, b)| (NodeId(a), NodeId(b)));
            let dag = Dag::new(90, &Vec::from_iter(edges)).unwrap();
            let values = grundy_values(&dag);
            for node in dag.nodes() {
                let is_seen = |it| dag.successors(node).iter().any(|to| values[to.index()] == it);
                let mex = (0..).map(Grundy).find(|&value| !is_seen(value));
                prop_assert_eq!(Some(values[node.index()]), mex);
            }
        }
    }
}
