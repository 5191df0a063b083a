//! A recursive mex whose calls all mark one array.

use serde::{Deserialize, Serialize};

use crate::games::stones::StonesCase;
use crate::stones::NodeId;

/// The habits of a solution on which its wrong values depend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recursion {
    roots: Roots,
    /// It keeps edges in linked lists, which give the last first.
    is_backwards: bool,
    /// A node with no successor returns before it clears the array.
    spares_sinks: bool,
}

/// Where it starts its calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Roots {
    Stones,
    Nodes,
    /// In number order, the nodes with an odd number of stones.
    OddNodes,
}

impl Recursion {
    pub fn all() -> impl Iterator<Item = Self> {
        let habits = [(false, false), (true, false), (false, true), (true, true)];
        [Roots::Stones, Roots::Nodes, Roots::OddNodes].into_iter().flat_map(move |roots| {
            habits.map(|(is_backwards, spares_sinks)| Self { roots, is_backwards, spares_sinks })
        })
    }

    /// The values that it gives the nodes, once it has been `asked` about some stones.
    pub fn values(self, case: &StonesCase, asked: &[NodeId]) -> Vec<u32> {
        let dag = case.dag();
        let roots: Vec<NodeId> = match self.roots {
            Roots::Stones => [asked, case.stones()].concat(),
            Roots::Nodes => dag.nodes().collect(),
            Roots::OddNodes => {
                let mut is_odd = vec![false; dag.node_count()];
                case.stones().iter().for_each(|stone| is_odd[stone.index()] ^= true);
                dag.nodes().filter(|node| is_odd[node.index()]).collect()
            }
        };
        let mut values = vec![None::<u32>; dag.node_count()];
        // A value is marked if it was so since the last clearing.
        let (mut marked_at, mut clearings) = (vec![0; dag.node_count() + 1], 1);
        for root in roots {
            let mut calls = vec![(root, None)];
            while let Some((node, slot)) = calls.pop() {
                let successors = dag.successors(node);
                if values[node.index()].is_some() {
                    continue;
                } else if self.spares_sinks && successors.is_empty() {
                    values[node.index()] = Some(0);
                    continue;
                }
                clearings += usize::from(slot.is_none());
                let slot: usize = slot.unwrap_or(0);
                if slot == successors.len() {
                    let mex = marked_at.iter().take_while(|&&at| at == clearings).count();
                    values[node.index()] = Some(mex as u32);
                    continue;
                }
                let next =
                    successors[if self.is_backwards { successors.len() - 1 - slot } else { slot }];
                match values[next.index()] {
                    Some(value) => {
                        marked_at[value as usize] = clearings;
                        calls.push((node, Some(slot + 1)));
                    }
                    None => calls.extend([(node, Some(slot)), (next, None)]),
                }
            }
        }
        values.into_iter().map(Option::unwrap_or_default).collect()
    }
}
