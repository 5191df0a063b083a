//! Nodes from which the game is the same, merged into classes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::position::{Class, Position};
use crate::base::budget::{Meter, Stopped};
use crate::stones::{Dag, Grundy, NodeId};

#[derive(Debug)]
pub(super) struct Traits {
    /// In rising order, each once.
    pub successors: Arc<[Class]>,
    pub value: Grundy,
    /// Some step that can be reached from here raises the value.
    pub can_raise: bool,
}

/// The classes of the nodes that stones have been able to reach so far.
#[derive(Debug)]
pub(super) struct Classes {
    of_node: Vec<Option<Class>>,
    traits: Vec<Traits>,
    by_successors: FxHashMap<Arc<[Class]>, Class>,
    successor_count: usize,
}

impl Classes {
    pub fn new(dag: &Dag) -> Self {
        let mut classes = Self {
            of_node: vec![None; dag.node_count()],
            traits: Vec::new(),
            by_successors: FxHashMap::default(),
            successor_count: 0,
        };
        classes.intern(&[], Grundy(0));
        classes
    }

    /// The class of a node that has been covered.
    pub fn of(&self, node: NodeId) -> Class {
        self.of_node.get(node.index()).copied().flatten().unwrap_or(Class::STUCK)
    }

    /// The position of stones that have been covered.
    pub fn position(&self, stones: &[NodeId]) -> Position {
        stones.iter().map(|&node| self.of(node)).collect()
    }

    pub fn len(&self) -> usize {
        self.traits.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Class> + use<> {
        (0..self.traits.len() as u32).map(Class)
    }

    /// The memory held here and in a search's arrays over classes, allowing for their doubling.
    pub fn bytes(&self) -> usize {
        size_of_val(self.of_node.as_slice()) + 240 * self.traits.len() + 8 * self.successor_count
    }

    /// Classes every node that `stones` can reach. What is done before a stop is kept.
    pub fn cover(
        &mut self,
        dag: &Dag,
        values: &[Grundy],
        stones: &[NodeId],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut path = Vec::new();
        let mut successors = Vec::new();
        for &stone in stones {
            if self.of_node.get(stone.index()) == Some(&None) {
                path.push((stone, dag.successors(stone).iter()));
            }
            while let Some((node, rest)) = path.last_mut() {
                if let Some(&next) = rest.find(|next| self.of_node[next.index()].is_none()) {
                    path.push((next, dag.successors(next).iter()));
                    continue;
                }
                let node = *node;
                path.pop();
                successors.clear();
                successors.extend(dag.successors(node).iter().map(|&next| self.of(next)));
                successors.sort_unstable();
                successors.dedup();
                self.of_node[node.index()] = Some(self.intern(&successors, values[node.index()]));
                meter.afford(self.bytes())?;
                meter.spend(4 + dag.successors(node).len())?;
            }
        }
        Ok(())
    }

    fn intern(&mut self, successors: &[Class], value: Grundy) -> Class {
        if let Some(&class) = self.by_successors.get(successors) {
            return class;
        }
        let class = Class(self.traits.len() as u32);
        let can_raise =
            successors.iter().any(|&next| self[next].can_raise || self[next].value > value);
        let successors = Arc::<[Class]>::from(successors);
        self.successor_count += successors.len();
        self.by_successors.insert(successors.clone(), class);
        self.traits.push(Traits { successors, value, can_raise });
        class
    }
}

impl std::ops::Index<Class> for Classes {
    type Output = Traits;

    #[inline]
    fn index(&self, class: Class) -> &Traits {
        &self.traits[class.index()]
    }
}
