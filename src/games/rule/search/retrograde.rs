//! Sums in which play can cycle, solved backwards from the positions where it ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::graph::Graph;
use super::listing::{Mover, Objective, each_option};
use super::positions::Id;
use super::sums::{Ids, bytes_of, replaced};
use super::values::OUTCOMES;
use crate::games::rule::{Outcome, RuleError};

/// A sum. In normal play its parts that always end count as one Nim heap, of their total.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    parts: Ids,
    heap: u32,
}

/// An outcome, and how many moves away the end is when the winner hurries and the loser does not.
pub type Ending = (Outcome, u64);

pub struct Retrograde {
    misere: bool,
    solved: FxHashMap<Node, Ending>,
}

impl Retrograde {
    pub fn new(misere: bool) -> Self {
        Self { misere, solved: FxHashMap::default() }
    }

    /// Solves `sum`, whose parts are settled, and every sum that it reaches.
    pub fn solve(
        &mut self,
        graph: &mut Graph<impl Mover>,
        sum: &[Id],
    ) -> Result<Ending, RuleError> {
        let root = self.node(graph, sum.into(), 0)?;
        if let Some(&ending) = self.solved.get(&root) {
            return Ok(ending);
        }
        let mut nodes: IndexSet<Node, FxBuildHasher> = [root].into_iter().collect();
        // For each node: those that move to it, and how many of its moves are not yet known to lose.
        let (mut sources, mut hopes) = (vec![Vec::new()], Vec::new());
        let mut endings: Vec<Option<Ending>> = Vec::new();
        let mut held = 0;
        while let Some(node) = nodes.get_index(endings.len()).cloned() {
            let (from, mut moves) = (endings.len() as u32, 0_usize);
            let known = match (graph.objective, &*node.parts) {
                (Objective::Result, &[id]) if let Some(value) = graph.mark(id).value() => {
                    Some((OUTCOMES[value as usize], 0))
                }
                _ => self.solved.get(&node).copied(),
            };
            if known.is_none() {
                self.each_move(graph, &node, |graph, next| {
                    let bytes = 2 * bytes_of(&next.parts);
                    let (to, is_new) = nodes.insert_full(next);
                    sources.resize(nodes.len(), Vec::new());
                    sources[to].push(from);
                    moves += 1;
                    held += 8 + if is_new { bytes } else { 0 };
                    graph.spend(held)
                })?;
            }
            hopes.push(moves);
            endings.push(known.or((moves == 0).then_some((Outcome::win_if(self.misere), 0))));
        }
        let ended = endings.iter().enumerate().filter_map(|(at, ending)| match *ending {
            Some((Outcome::Win | Outcome::Lose, distance)) => Some(Reverse((distance, at))),
            Some((Outcome::Draw, _)) | None => None,
        });
        let mut nearest: BinaryHeap<_> = ended.collect();
        while let Some(Reverse((distance, at))) = nearest.pop() {
            graph.spend(0)?;
            let is_lost = matches!(endings[at], Some((Outcome::Lose, _)));
            for from in sources[at].iter().map(|&from| from as usize) {
                hopes[from] -= 1;
                if endings[from].is_none() && (is_lost || hopes[from] == 0) {
                    endings[from] = Some((Outcome::win_if(is_lost), distance + 1));
                    nearest.push(Reverse((distance + 1, from)));
                }
            }
        }
        let ending = |at: usize| endings[at].unwrap_or((Outcome::Draw, 0));
        for (at, node) in nodes.into_iter().enumerate() {
            let bytes = bytes_of(&node.parts);
            if self.solved.insert(node, ending(at)).is_none() {
                graph.held += bytes;
            }
        }
        Ok(ending(0))
    }

    fn each_move<M: Mover>(
        &self,
        graph: &mut Graph<M>,
        node: &Node,
        mut reach: impl FnMut(&mut Graph<M>, Node) -> Result<(), RuleError>,
    ) -> Result<(), RuleError> {
        for heap in 0..node.heap {
            reach(graph, Node { parts: node.parts.clone(), heap })?;
        }
        for (part, &id) in node.parts.iter().enumerate() {
            if part == 0 || node.parts[part - 1] != id {
                for option in each_option(&graph.options(id)?) {
                    let next = self.node(graph, replaced(&node.parts, part, option), node.heap)?;
                    reach(graph, next)?;
                }
            }
        }
        Ok(())
    }

    fn node(&self, graph: &mut Graph<impl Mover>, sum: Ids, heap: u32) -> Result<Node, RuleError> {
        let mut node = Node { parts: Ids::new(), heap };
        if graph.objective == Objective::Result {
            graph.lone(&sum)?;
        }
        for id in sum {
            match graph.mark(id).value() {
                _ if graph.objective == Objective::Result => node.parts.push(id),
                Some(value) if !self.misere => node.heap ^= value,
                _ if graph.options(id)?.is_empty() => {}
                _ => node.parts.push(id),
            }
        }
        node.parts.sort_unstable();
        Ok(node)
    }
}
