//! The boards that are one step smaller than a given one.

use std::rc::Rc;

use crate::games::Case;
use crate::games::stones::StonesCase;
use crate::stones::{NodeId, grundy_values};
use crate::stress::games::cuts;

/// One board, and the stones of each case that is played on it.
#[derive(Clone, PartialEq, Eq)]
struct Queries {
    nodes: usize,
    edges: Vec<(NodeId, NodeId)>,
    stones: Vec<Vec<NodeId>>,
}

type SmallerQueries = Box<dyn Iterator<Item = Queries>>;

/// Smaller versions of `cases`, if they all have the same board.
pub fn smaller(cases: &[Case]) -> impl Iterator<Item = Vec<Case>> + use<> {
    Queries::of(cases).into_iter().flat_map(|(queries, board)| {
        let queries = Rc::new(queries);
        let steps = steps(&queries, &board).into_iter().flatten();
        steps.filter(move |next| next.rank() < queries.rank()).filter_map(Queries::cases)
    })
}

fn steps(queries: &Rc<Queries>, board: &StonesCase) -> Vec<SmallerQueries> {
    /// Those that `make` gives for each of `choices`, made only when they are asked for.
    fn each<T>(
        queries: &Rc<Queries>,
        choices: impl Iterator<Item = T> + 'static,
        make: impl Fn(&Queries, T) -> Queries + 'static,
    ) -> SmallerQueries {
        let queries = queries.clone();
        Box::new(choices.map(move |choice| make(&queries, choice)))
    }
    let (nodes, edges) = (queries.nodes, queries.edges.len());
    let stones = if queries.stones.len() == 1 { queries.stones[0].len() } else { 0 };
    // Nodes are cut in the order of play, so that a path gets shorter and stays a path.
    let order: Rc<[NodeId]> = board.dag().sinks_first().into();
    let drop_nodes =
        |order: Rc<[NodeId]>| move |queries: &Queries, cut| queries.without(&order[cut]);
    let drop_edges =
        |it: &Queries, cut| Queries { edges: cuts::without(&it.edges, cut), ..it.clone() };
    let drop_stones = |it: &Queries, cut| Queries {
        stones: vec![cuts::without(&it.stones[0], cut)],
        ..it.clone()
    };
    let node_pairs = move || cuts::pairs(nodes).map(|(a, b)| (NodeId::new(a), NodeId::new(b)));
    let few = |length: usize| 0..if length <= 16 { length } else { 0 };
    let stone_and = move |others: usize| {
        few(stones).flat_map(move |stone| few(others).map(move |other| (stone, other)))
    };
    let ends = queries.edges.clone().into_iter().flat_map(|(from, to)| [(from, to), (to, from)]);
    vec![
        Box::new(bold_steps(queries, board).into_iter()),
        each(queries, cuts::ends(stones), drop_stones),
        each(queries, cuts::ends(nodes), drop_nodes(order.clone())),
        each(queries, cuts::ends(edges), drop_edges),
        each(queries, cuts::middles(stones), drop_stones),
        each(queries, cuts::middles(nodes), drop_nodes(order)),
        each(queries, cuts::middles(edges), drop_edges),
        each(queries, ends.chain(node_pairs()), |queries, (gone, kept)| queries.merged(gone, kept)),
        each(queries, node_pairs(), |queries, (gone, heir)| {
            queries.with_stones_moved(gone, heir).without(&[gone])
        }),
        each(queries, stone_and(edges), move |queries, (stone, edge)| {
            drop_stones(&drop_edges(queries, edge..edge + 1), stone..stone + 1)
        }),
        each(queries, stone_and(nodes), |queries, (stone, node)| {
            let mut next = queries.clone();
            next.stones[0][stone] = NodeId::new(node);
            next
        }),
        each(queries, node_pairs(), |queries, (a, b)| {
            let swapped = |node| match node {
                _ if node == a => b,
                _ if node == b => a,
                _ => node,
            };
            queries.renamed(queries.nodes, |node| Some(swapped(node))).sorted()
        }),
    ]
}

/// Steps that change the whole board at once.
fn bold_steps(queries: &Queries, board: &StonesCase) -> Vec<Queries> {
    let dag = board.dag();
    let mut reached = vec![false; queries.nodes];
    queries.stones.iter().flatten().for_each(|stone| reached[stone.index()] = true);
    for &node in dag.sinks_first().iter().rev() {
        if reached[node.index()] {
            dag.successors(node).iter().for_each(|next| reached[next.index()] = true);
        }
    }
    let unreached: Vec<NodeId> = dag.nodes().filter(|node| !reached[node.index()]).collect();

    // Nodes of one value become one node, which keeps every value if it closes no cycle.
    let values = grundy_values(dag);
    let highest = values.iter().map(|value| value.0 as usize).max().unwrap_or(0);
    let by_value = queries.renamed(highest + 1, |node| Some(NodeId(values[node.index()].0)));
    let mut lowering = by_value.clone();
    lowering.edges.retain(|(from, to)| from > to);

    let mut simple = queries.clone().sorted();
    simple.edges.dedup();
    let mut places = vec![NodeId(0); queries.nodes];
    for (place, node) in dag.sinks_first().iter().enumerate() {
        places[node.index()] = NodeId::new(place);
    }
    let in_order = queries.renamed(queries.nodes, |node| Some(places[node.index()]));
    let sorted = [lowering, by_value, simple, in_order, queries.clone()].map(Queries::sorted);
    [queries.without(&unreached)].into_iter().chain(sorted).collect()
}

impl Queries {
    fn of(cases: &[Case]) -> Option<(Self, StonesCase)> {
        let Case::Stones(board) = cases.first()? else { return None };
        let stones = cases.iter().map(|case| match case {
            Case::Stones(case) if case.dag() == board.dag() => Some(case.stones().to_vec()),
            _ => None,
        });
        let (nodes, edges) = (board.dag().node_count(), board.edges().to_vec());
        Some((Self { nodes, edges, stones: stones.collect::<Option<_>>()? }, board.clone()))
    }

    /// `None` if a merge closed a cycle, or nothing is left.
    fn cases(self) -> Option<Vec<Case>> {
        let case = |stones| StonesCase::new(self.nodes, self.edges.clone(), stones).ok();
        let cases = self.stones.iter().cloned().map(|stones| case(stones).map(Case::Stones));
        if self.nodes == 0 { None } else { cases.collect() }
    }

    /// Of boards of one size, those whose edges lead to lower numbers read the most easily.
    fn rank(&self) -> impl Ord {
        let stones: usize = self.stones.iter().map(Vec::len).sum();
        let rising = self.edges.iter().filter(|(from, to)| from < to).count();
        (self.nodes, self.edges.len(), stones, rising, &self.edges, &self.stones)
    }

    fn sorted(mut self) -> Self {
        self.edges.sort_unstable();
        self.stones.iter_mut().for_each(|stones| stones.sort_unstable());
        self
    }

    /// Drops the nodes that get no name, and the edges that become loops.
    fn renamed(&self, nodes: usize, name: impl Fn(NodeId) -> Option<NodeId>) -> Self {
        let edges = self.edges.iter().filter_map(|&(from, to)| name(from).zip(name(to)));
        let stones = |stones: &Vec<NodeId>| stones.iter().copied().filter_map(&name).collect();
        Self {
            nodes,
            edges: edges.filter(|(from, to)| from != to).collect(),
            stones: self.stones.iter().map(stones).collect(),
        }
    }

    fn without(&self, gone: &[NodeId]) -> Self {
        let mut names = vec![Some(NodeId(0)); self.nodes];
        gone.iter().for_each(|node| names[node.index()] = None);
        for (place, name) in names.iter_mut().flatten().enumerate() {
            *name = NodeId::new(place);
        }
        self.renamed(self.nodes - gone.len(), |node| names[node.index()])
    }

    fn merged(&self, gone: NodeId, kept: NodeId) -> Self {
        self.renamed(self.nodes, |node| Some(if node == gone { kept } else { node }))
            .without(&[gone])
    }

    fn with_stones_moved(&self, from: NodeId, to: NodeId) -> Self {
        let mut next = self.clone();
        next.stones.iter_mut().flatten().filter(|stone| **stone == from).for_each(|s| *s = to);
        next
    }
}
