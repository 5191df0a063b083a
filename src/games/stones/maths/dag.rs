//! The board as the solvers see it: a flat adjacency array that is known to have no cycle.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A node, by its place in the board's order. It counts from 0 and prints from 1, as judge text does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The node at `index`. An index past `u32::MAX` gives a node that no board has.
    pub fn new(index: usize) -> Self {
        Self(u32::try_from(index).unwrap_or(u32::MAX))
    }

    /// Its place in any array over nodes.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (u64::from(self.0) + 1).fmt(f)
    }
}

/// Why a list of edges is not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DagError {
    /// An edge names a node that the board does not have.
    NoSuchNode(NodeId),
    /// Each of these nodes has an edge to the next, and the last to the first.
    Cycle(Vec<NodeId>),
    /// Nodes and edges are counted in 32 bits.
    TooLarge,
}

/// A directed acyclic graph. Parallel edges are kept apart.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Dag {
    /// Node `v`'s successors are `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    targets: Vec<NodeId>,
    sinks_first: Vec<NodeId>,
}

/// The order is left out: any that puts sinks first will do, and edits keep the one they find.
impl PartialEq for Dag {
    fn eq(&self, other: &Self) -> bool {
        self.starts == other.starts && self.targets == other.targets
    }
}

impl Default for Dag {
    fn default() -> Self {
        Self { starts: vec![0], targets: Vec::new(), sinks_first: Vec::new() }
    }
}

impl Dag {
    /// Builds a board from `(from, to)` edges in O(nodes + edges), with no recursion.
    pub fn new(nodes: usize, edges: &[(NodeId, NodeId)]) -> Result<Self, DagError> {
        Self::of(nodes, edges.iter().copied())
    }

    /// As [`Self::new`], for edges that are kept in another form. It goes through them twice.
    pub fn of(
        nodes: usize,
        edges: impl DoubleEndedIterator<Item = (NodeId, NodeId)> + ExactSizeIterator + Clone,
    ) -> Result<Self, DagError> {
        if nodes >= u32::MAX as usize || edges.len() >= u32::MAX as usize {
            return Err(DagError::TooLarge);
        }
        let mut starts = vec![0u32; nodes + 1];
        for (from, to) in edges.clone() {
            if from.max(to).index() >= nodes {
                return Err(DagError::NoSuchNode(from.max(to)));
            }
            starts[from.index()] += 1;
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        // Filling each row from its end, last edge first, keeps the edges' own order.
        let mut targets = vec![NodeId(0); edges.len()];
        for (from, to) in edges.rev() {
            let start = &mut starts[from.index()];
            *start -= 1;
            targets[*start as usize] = to;
        }
        Self::sorted(starts, targets)
    }

    /// A copy in which some nodes, in rising order, have other successors among the same nodes.
    pub fn with_rows(
        &self,
        rows: impl Iterator<Item = (NodeId, impl Iterator<Item = NodeId>)>,
    ) -> Result<Self, DagError> {
        let mut starts = Vec::with_capacity(self.starts.len());
        let mut targets = Vec::with_capacity(self.targets.len() + 64);
        let mut is_changed = vec![false; self.node_count() + 1];
        // After the last of them, the rest is copied up to the end that `starts` also holds.
        for (node, row) in
            rows.map(|(node, row)| (node.index(), Some(row))).chain([(self.node_count(), None)])
        {
            let kept = &self.starts[starts.len()..=node];
            starts.extend(kept.iter().map(|start| start - kept[0] + targets.len() as u32));
            targets.extend(&self.targets[kept[0] as usize..self.starts[node] as usize]);
            targets.extend(row.into_iter().flatten());
            is_changed[node] = true;
        }
        // Sorting is most of the work, and the old order usually still holds.
        let dag = Self { starts, targets, sinks_first: self.sinks_first.clone() };
        let mut is_placed = vec![false; self.node_count()];
        let is_in_order = dag.sinks_first.iter().all(|&node| {
            let fits = !is_changed[node.index()]
                || dag.successors(node).iter().all(|next| is_placed[next.index()]);
            is_placed[node.index()] = true;
            fits
        });
        if is_in_order { Ok(dag) } else { Self::sorted(dag.starts, dag.targets) }
    }

    fn sorted(starts: Vec<u32>, targets: Vec<NodeId>) -> Result<Self, DagError> {
        let mut dag = Self { starts, targets, sinks_first: Vec::new() };
        dag.sinks_first = dag.sort()?;
        Ok(dag)
    }

    /// How many nodes there are.
    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many edges there are.
    pub fn edge_count(&self) -> usize {
        self.targets.len()
    }

    /// Where a stone on `node` can step, once for each edge, in the order the edges were given.
    /// A node that the board does not have has none.
    #[inline]
    pub fn successors(&self, node: NodeId) -> &[NodeId] {
        match self.starts.get(node.index()..node.index() + 2) {
            Some(&[start, end]) => &self.targets[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Brings the successors of `nodes` into the cache. On a large board these loads wait for
    /// memory side by side, where the work on the nodes would wait for one after another.
    #[inline]
    pub(super) fn fetch_successors(&self, nodes: &[NodeId]) {
        const CACHED_EDGES: usize = 1 << 17;
        if self.edge_count() <= CACHED_EDGES {
            return;
        }
        let ends = nodes.iter().flat_map(|&node| {
            let successors = self.successors(node);
            [successors.first(), successors.last()]
        });
        std::hint::black_box(ends.flatten().fold(0, |mixed, end| mixed ^ end.0));
    }

    /// Every node, in node order.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        (0..self.node_count()).map(NodeId::new)
    }

    /// Every node, each after all of its successors.
    pub fn sinks_first(&self) -> &[NodeId] {
        &self.sinks_first
    }

    /// For each node, how many edges its longest way to a sink has.
    pub fn heights(&self) -> Vec<u32> {
        let mut heights = vec![0; self.node_count()];
        for &node in &self.sinks_first {
            let below = self.successors(node).iter().map(|next| heights[next.index()] + 1);
            heights[node.index()] = below.max().unwrap_or(0);
        }
        heights
    }

    fn sort(&self) -> Result<Vec<NodeId>, DagError> {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            New,
            Open,
            Done,
        }
        let mut visits = vec![Visit::New; self.node_count()];
        let mut order = Vec::with_capacity(self.node_count());
        let mut path = Vec::new();
        for root in self.nodes() {
            if visits[root.index()] != Visit::New {
                continue;
            }
            visits[root.index()] = Visit::Open;
            path.push((root, self.successors(root).iter()));
            while let Some((node, rest)) = path.last_mut() {
                // A copy stays in registers, where `rest` would be stored at every step.
                let mut ahead = rest.clone();
                let next = ahead.find(|next| visits[next.index()] != Visit::Done);
                *rest = ahead;
                match next {
                    None => {
                        visits[node.index()] = Visit::Done;
                        order.push(*node);
                        path.pop();
                    }
                    Some(&next) if visits[next.index()] == Visit::Open => {
                        let on_path = path.iter().map(|(node, _)| *node);
                        return Err(DagError::Cycle(on_path.skip_while(|&n| n != next).collect()));
                    }
                    Some(&next) => {
                        visits[next.index()] = Visit::Open;
                        path.push((next, self.successors(next).iter()));
                    }
                }
            }
        }
        Ok(order)
    }
}
