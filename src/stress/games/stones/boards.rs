//! Boards of each shape.

use rustc_hash::FxHashSet;

use crate::base::random::SeededRng;
use crate::games::stones::StonesCase;
use crate::stones::NodeId;
use crate::stress::{Bounds, Shape, Size};

/// While a board is being made, each edge leads to a lower number, so none can close a cycle.
type Edges = Vec<(usize, usize)>;

/// How the nodes are numbered. Solutions come to rely on the order of the samples.
#[derive(Clone, Copy)]
pub enum Numbering {
    SinksFirst,
    SinksLast,
    Shuffled,
}

/// A board with no stones yet.
pub fn board(
    rng: &mut SeededRng,
    bounds: &Bounds,
    size: Size,
    shape: Shape,
    numbering: Numbering,
) -> StonesCase {
    let (most_nodes, most_edges) = match size {
        Size::Tiny => (5, 8),
        Size::Small => (10, 30),
        Size::Medium => (60, 600),
        Size::Large => ((bounds.nodes / 10).max(100), (bounds.edges / 10).max(1_000)),
        Size::Limit => (bounds.nodes, bounds.edges),
    };
    let (most_nodes, most_edges) = (most_nodes.min(bounds.nodes), most_edges.min(bounds.edges));
    let (nodes, wanted) = if size == Size::Limit {
        (most_nodes, most_edges)
    } else {
        let nodes = rng.within((most_nodes / 4).max(2)..=most_nodes);
        (nodes, rng.within(1..=most_edges.min(nodes * nodes / 2)))
    };
    let mut edges: Edges = match shape {
        Shape::Path => (1..nodes).map(|node| (node, node - 1)).take(most_edges).collect(),
        Shape::Ladder => {
            let rungs =
                |node: usize| (node.saturating_sub(2)..node).rev().map(move |to| (node, to));
            (1..nodes).flat_map(rungs).take(most_edges).collect()
        }
        // With a few hundred leaves, every stone can stand on the centre.
        Shape::Stacked if size == Size::Limit => {
            (1..nodes.min(400)).map(|leaf| (nodes - 1, leaf - 1)).take(most_edges).collect()
        }
        Shape::Star => (1..nodes).map(|leaf| (nodes - 1, leaf - 1)).take(most_edges).collect(),
        Shape::Layers => layers(rng, nodes, wanted),
        Shape::Dense => dense(rng, nodes, most_edges),
        Shape::Parallel => {
            let distinct = random(rng, nodes, (wanted / 4).max(1));
            (0..wanted.max(2).min(most_edges)).map(|_| rng.pick(&distinct)).collect()
        }
        _ => random(rng, nodes, wanted),
    };
    if !bounds.parallel || (shape != Shape::Parallel && size != Size::Limit && !rng.one_in(4)) {
        let mut seen = FxHashSet::default();
        edges.retain(|&edge| seen.insert(edge));
    }
    if bounds.empty && size <= Size::Small && rng.one_in(20) {
        return StonesCase::new(nodes - 1, Vec::new(), Vec::new()).unwrap_or_default();
    }

    let mut names: Vec<NodeId> = (0..nodes).map(NodeId::new).collect();
    match numbering {
        Numbering::SinksFirst => {}
        Numbering::SinksLast => names.reverse(),
        Numbering::Shuffled => rng.shuffle(&mut names),
    }
    if rng.one_in(2) {
        rng.shuffle(&mut edges);
    }
    let edges: Vec<_> = edges.into_iter().map(|(from, to)| (names[from], names[to])).collect();
    StonesCase::new(nodes, edges, Vec::new()).unwrap_or_default()
}

fn random(rng: &mut SeededRng, nodes: usize, edges: usize) -> Edges {
    let mut edge = || {
        let (one, other) = (rng.below(nodes), rng.below(nodes - 1));
        if other < one { (one, other) } else { (other + 1, one) }
    };
    (0..edges).map(|_| edge()).collect()
}

fn layers(rng: &mut SeededRng, nodes: usize, edges: usize) -> Edges {
    let width = rng.within(1..=nodes.isqrt().min(nodes / 2));
    let mut edge = || {
        let from = rng.within(width..=nodes - 1);
        (from, (from / width - 1) * width + rng.below(width))
    };
    (0..edges).map(|_| edge()).collect()
}

/// Node `v` of a complete DAG has the value `v`. A few gaps make the values less regular.
fn dense(rng: &mut SeededRng, nodes: usize, most_edges: usize) -> Edges {
    let gaps = rng.one_in(2);
    let all = (1..nodes).flat_map(|from| (0..from).map(move |to| (from, to)));
    all.filter(|&(from, _)| from == 1 || !gaps || !rng.one_in(4 * from)).take(most_edges).collect()
}
