//! Smith's generalised Grundy values, which answer sums of games that can cycle.

use rustc_hash::FxHashMap;

use super::graph::Graph;
use super::listing::{Mover, each_option};
use super::positions::Id;
use crate::games::rule::{Outcome, RuleError};

/// The values of the loopy positions that have been asked about.
#[derive(Default)]
pub struct Smith {
    values: FxHashMap<Id, Value>,
    /// A move splits a position into parts of which one can cycle. The theory has no place for it.
    is_barred: bool,
}

enum Value {
    /// `order` counts from 1 as values are found. A winner who keeps it low makes progress.
    Finite { value: u32, order: u32 },
    /// With the finite values of its options, in order.
    Infinite(Vec<u32>),
}

/// All that matters of a sum. A part can be taken out of it as well as put in.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    finite: u32,
    infinite_count: usize,
    /// The XOR of the ids of the infinite parts.
    infinite: Id,
    pub order: u64,
}

impl Tally {
    /// The sum's value, unless it is infinite.
    pub fn finite(self) -> Option<u32> {
        (self.infinite_count == 0).then_some(self.finite)
    }
}

/// A position that has no value yet.
#[derive(Default)]
struct Node {
    id: Id,
    /// The finite values that its options have so far.
    reached: Vec<u32>,
    /// Its options that were infinite before.
    infinite: Vec<Id>,
    /// Its options among the nodes, and the nodes that it is an option of.
    targets: Vec<usize>,
    sources: Vec<usize>,
}

impl Smith {
    /// Values the settled parts of `sum`, and says whether the theory applies to them.
    ///
    /// It takes time in the number of moves times the highest value.
    pub fn solve(&mut self, graph: &mut Graph<impl Mover>, sum: &[Id]) -> Result<bool, RuleError> {
        if !self.is_barred {
            let nodes = self.nodes(graph, sum)?;
            let finite = self.rounds(graph, &nodes)?;
            for (node, own) in nodes.iter().zip(&finite) {
                let value = own.map(|(value, order)| Value::Finite { value, order });
                let value = value.unwrap_or_else(|| {
                    let targets = node.targets.iter().filter_map(|&at| Some(finite[at]?.0));
                    Value::Infinite(ordered(targets.chain(node.reached.iter().copied()).collect()))
                });
                graph.held += 80 + 4 * (node.targets.len() + node.reached.len());
                self.values.insert(node.id, value);
            }
        }
        Ok(!self.is_barred)
    }

    /// `tally` with solved parts taken out and put in.
    pub fn tally(
        &self,
        graph: &Graph<impl Mover>,
        mut tally: Tally,
        out: &[Id],
        into: &[Id],
    ) -> Tally {
        for (ids, sign) in [(out, -1), (into, 1)] {
            for &id in ids {
                match self.values.get(&id) {
                    None => tally.finite ^= graph.mark(id).0,
                    Some(&Value::Finite { value, order }) => {
                        tally.finite ^= value;
                        tally.order = tally.order.wrapping_add_signed(sign * i64::from(order));
                    }
                    Some(Value::Infinite(_)) => {
                        tally.infinite ^= id;
                        tally.infinite_count =
                            tally.infinite_count.wrapping_add_signed(sign as isize);
                    }
                }
            }
        }
        tally
    }

    pub fn outcome(&self, tally: Tally) -> Outcome {
        match tally.infinite_count {
            0 => Outcome::win_if(tally.finite != 0),
            1 if self.reaches(tally.infinite, tally.finite) => Outcome::Win,
            _ => Outcome::Draw,
        }
    }

    fn reaches(&self, id: Id, value: u32) -> bool {
        matches!(self.values.get(&id), Some(Value::Infinite(all)) if all.binary_search(&value).is_ok())
    }

    /// The loopy positions without a value that `sum` reaches.
    fn nodes(&mut self, graph: &mut Graph<impl Mover>, sum: &[Id]) -> Result<Vec<Node>, RuleError> {
        let (mut nodes, mut places) = (Vec::new(), FxHashMap::default());
        let mut place = |nodes: &mut Vec<Node>, id| {
            *places.entry(id).or_insert_with(|| {
                nodes.push(Node { id, ..Node::default() });
                nodes.len() - 1
            })
        };
        for &id in sum.iter().filter(|&id| graph.total(&[*id]).is_none()) {
            if !self.values.contains_key(&id) {
                place(&mut nodes, id);
            }
        }
        let (mut at, mut held) = (0, 0);
        while at < nodes.len() {
            let options = graph.options(nodes[at].id)?;
            held += 2 * size_of::<Node>() + 8 * options.len();
            graph.spend(held)?;
            for option in each_option(&options) {
                match (graph.total(option), option) {
                    (Some(total), _) => nodes[at].reached.push(total),
                    (None, &[id]) => match self.values.get(&id) {
                        Some(&Value::Finite { value, .. }) => nodes[at].reached.push(value),
                        Some(Value::Infinite(_)) => nodes[at].infinite.push(id),
                        None => {
                            let target = place(&mut nodes, id);
                            nodes[at].targets.push(target);
                            nodes[target].sources.push(at);
                        }
                    },
                    (None, _) => {
                        self.is_barred = true;
                        return Ok(Vec::new());
                    }
                }
            }
            nodes[at].reached = ordered(std::mem::take(&mut nodes[at].reached));
            at += 1;
        }
        Ok(nodes)
    }

    /// The value and the order of each node that has a finite value.
    ///
    /// A node gets `value` if its options have every lower one and not that, and each of them that
    /// has no lower one can move to it.
    fn rounds(
        &self,
        graph: &mut Graph<impl Mover>,
        nodes: &[Node],
    ) -> Result<Vec<Option<(u32, u32)>>, RuleError> {
        let mut finite = vec![None; nodes.len()];
        let mut candidates: Vec<usize> = (0..nodes.len()).collect();
        let mut order = self.values.len() as u32;
        for value in 0.. {
            if candidates.is_empty() {
                break;
            }
            let mut reaches: Vec<bool> =
                nodes.iter().map(|node| node.reached.binary_search(&value).is_ok()).collect();
            // For each candidate, its options that might yet be a way out.
            let mut ways_out = vec![usize::MAX; nodes.len()];
            for &at in &candidates {
                graph.spend(0)?;
                let Node { targets, infinite, .. } = &nodes[at];
                ways_out[at] = infinite.iter().filter(|&&id| !self.reaches(id, value)).count()
                    + targets.iter().filter(|&&to| finite[to].is_none() && !reaches[to]).count();
            }
            let mut ready: Vec<_> =
                candidates.iter().copied().filter(|&at| ways_out[at] == 0).collect();
            while let Some(at) = ready.pop() {
                if reaches[at] {
                    continue;
                }
                order += 1;
                finite[at] = Some((value, order));
                for &source in &nodes[at].sources {
                    if finite[source].is_none() && !std::mem::replace(&mut reaches[source], true) {
                        for &before in &nodes[source].sources {
                            ways_out[before] -= 1;
                            if ways_out[before] == 0 {
                                ready.push(before);
                            }
                        }
                    }
                }
            }
            candidates.retain(|&at| reaches[at]);
        }
        Ok(finite)
    }
}

fn ordered(mut values: Vec<u32>) -> Vec<u32> {
    values.sort_unstable();
    values.dedup();
    values
}
