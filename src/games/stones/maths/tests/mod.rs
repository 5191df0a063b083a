//! The solvers, held against plain ones and against stored answers.

mod budgets;
mod cases;
mod exact;
mod formula;
mod plain;

use std::sync::Arc;

use proptest::prelude::*;

use super::formula::FormulaMoves;
use super::*;
use crate::base::budget::{Budget, Stopped};

/// A board with its stones.
#[derive(Clone, Debug)]
struct Sample {
    dag: Arc<Dag>,
    values: Arc<[Grundy]>,
    stones: Vec<NodeId>,
}

impl Sample {
    fn new(
        nodes: u32,
        edges: impl IntoIterator<Item = (u32, u32)>,
        stones: impl IntoIterator<Item = u32>,
    ) -> Self {
        let edges: Vec<_> = edges.into_iter().map(|(a, b)| (NodeId(a), NodeId(b))).collect();
        let dag = Arc::new(Dag::new(nodes as usize, &edges).unwrap());
        let values = grundy_values(&dag).into();
        Self { dag, values, stones: stones.into_iter().map(NodeId).collect() }
    }

    fn path(nodes: u32, stones: impl IntoIterator<Item = u32>) -> Self {
        Self::new(nodes, (1..nodes).map(|node| (node, node - 1)), stones)
    }

    /// Node `n` is a Nim heap of `n`.
    fn heaps(nodes: u32, stones: impl IntoIterator<Item = u32>) -> Self {
        Self::new(nodes, (0..nodes).flat_map(|a| (0..a).map(move |b| (a, b))), stones)
    }

    fn formula(&self, limit: u8) -> Formula<'_> {
        Formula::new(&self.dag, &self.values, &self.stones, rules(limit, false).limit)
    }

    fn formula_moves(&self, limit: u8) -> FormulaMoves {
        let limit = rules(limit, false).limit;
        formula_moves(self.dag.clone(), self.values.clone(), &self.stones, limit)
    }

    fn solver(&self, rules: Rules) -> Solver {
        Solver::new(self.dag.clone(), rules)
    }
}

fn rules(limit: u8, misere: bool) -> Rules {
    Rules { limit: MoveLimit::new(limit).unwrap(), misere }
}

/// Boards of up to these sizes, with parallel edges and stacked stones.
fn games(nodes: u32, edges: usize, stones: usize) -> impl Strategy<Value = Sample> {
    (2..=nodes).prop_flat_map(move |nodes| {
        let edge = (1..nodes, 0..nodes).prop_map(|(from, to)| (from, to % from));
        (prop::collection::vec(edge, 0..=edges), prop::collection::vec(0..nodes, 0..=stones))
            .prop_map(move |(edges, stones)| Sample::new(nodes, edges, stones))
    })
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    moves.sort();
    moves
}
