//! Boards to think about.

use std::ops::Range;

use super::{GoalKind, PuzzleSpec};
use crate::base::budget::Budget;
use crate::base::random::SeededRng;
use crate::games::stones::layout::{self, Point};
use crate::games::stones::{Board, Edge, Node};
use crate::lessons::puzzles::survey::MoveSurvey;
use crate::lessons::puzzles::{Level, Measure, PuzzleReport};
use crate::oracle::BoardOracle;
use crate::scenario::{Puzzle, Scenario, Setup};
use crate::stones::{Dag, NodeId, Rules, Solver};

/// Stones are thrown on one board this many times, since its search is remembered between throws.
const THROWS: usize = 24;

pub fn board(order: &PuzzleSpec, rng: &mut SeededRng) -> Board {
    let (nodes, stones) = match (order.kind, order.level) {
        (GoalKind::Values, Level::Easy) => ((6, 7), (0, 0)),
        (GoalKind::Values, Level::Medium) => ((9, 10), (0, 0)),
        (GoalKind::Values, Level::Hard) => ((12, 12), (0, 0)),
        (_, Level::Easy) if order.trap => ((5, 7), (4, 5)),
        (_, Level::Easy) => ((5, 7), (3, 4)),
        (_, Level::Medium) => ((7, 8), (4, 5)),
        (_, Level::Hard) => ((8, 10), (5, 6)),
    };
    loop {
        let nodes = rng.within(nodes.0..=nodes.1);
        let edges = layered_edges(nodes, rng);
        let Some(bare) = lettered(&vec![Point::default(); nodes], &edges, Vec::new()) else {
            continue;
        };
        let dag = bare.dag();
        let mut oracle = BoardOracle::new(Rules::default());
        for _ in 0..THROWS {
            let count = rng.within(stones.0..=stones.1);
            let stones = throw(dag, count, rng);
            if fits(order, oracle.solver(dag), dag, &edges, &stones)
                && let Some(board) = laid_out(dag, &edges, &stones)
            {
                return board;
            }
        }
    }
}

/// Edges between nodes in rows of up to three, which mostly lead to the next row and all end in
/// one sink, the last node. Such a board is in one piece and can be drawn with few crossings.
fn layered_edges(nodes: usize, rng: &mut SeededRng) -> Vec<Edge> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < nodes {
        let width = if start == 0 { rng.within(1..=2) } else { rng.pick(&[1, 2, 2, 3, 3]) };
        let end = (start + width).min(nodes - 1).max(start + 1);
        rows.push(start..end);
        start = end;
    }
    let mut pairs = Vec::new();
    for (i, pair) in rows.windows(2).enumerate() {
        let (row, next) = (&pair[0], &pair[1]);
        let reach = rows.get(i + 2).unwrap_or(next).end;
        for from in row.clone() {
            pairs.push((from, rng.within(next.start..=next.end - 1)));
            for _ in 0..rng.within(0..=2) {
                pairs.push((from, rng.within(next.start..=reach - 1)));
            }
        }
        for to in next.clone() {
            if pairs.iter().all(|&(_, end)| end != to) {
                pairs.push((rng.within(row.start..=row.end - 1), to));
            }
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.into_iter().map(|(from, to)| Edge::new(NodeId::new(from), NodeId::new(to))).collect()
}

/// Stones that can all move, with one on each source so that no node is idle.
fn throw(dag: &Dag, count: usize, rng: &mut SeededRng) -> Vec<NodeId> {
    let is_source = |node: &NodeId| dag.nodes().all(|from| !dag.successors(from).contains(node));
    let others = std::iter::repeat_with(|| NodeId::new(rng.within(0..=dag.node_count() - 2)));
    dag.nodes().filter(is_source).chain(others).take(count).collect()
}

/// The board with room for its stones, and its nodes in reading order.
fn laid_out(dag: &Dag, edges: &[Edge], stones: &[NodeId]) -> Option<Board> {
    let widened = |at: Point| Point::new((at.x * 1.5).round(), at.y);
    let mut places: Vec<_> = layout::layered(dag).into_iter().map(widened).zip(0..).collect();
    places.sort_by_key(|(at, _)| (at.y as i64, at.x as i64));
    let mut ids = vec![NodeId(0); places.len()];
    (0..).zip(&places).for_each(|(new, &(_, old))| ids[old] = NodeId(new));
    let id = |old: NodeId| ids[old.index()];
    let mut edges: Vec<_> =
        edges.iter().map(|edge| Edge::new(id(edge.from), id(edge.to))).collect();
    edges.sort_by_key(|edge| (edge.from, edge.to));
    let places: Vec<Point> = places.into_iter().map(|(at, _)| at).collect();
    let mut stones: Vec<_> = stones.iter().copied().map(id).collect();
    stones.sort_unstable();
    lettered(&places, &edges, stones)
}

/// Letters cannot be mistaken for Grundy values.
fn lettered(places: &[Point], edges: &[Edge], stones: Vec<NodeId>) -> Option<Board> {
    let nodes = ('A'..).zip(places).map(|(letter, &at)| Node::new(letter, at));
    Board::new(nodes.collect(), edges, stones).ok()
}

fn fits(
    order: &PuzzleSpec,
    solver: &mut Solver,
    dag: &Dag,
    edges: &[Edge],
    stones: &[NodeId],
) -> bool {
    let budget = Budget::asked();
    let highest = solver.values().iter().max().map_or(0, |value| value.0);
    let measure = match order.kind {
        GoalKind::Values => return highest >= if order.level == Level::Easy { 2 } else { 3 },
        _ if highest < 2 || solver.wins(stones, &budget) != Ok(true) => None,
        GoalKind::Flip => {
            let places = vec![Point::default(); dag.node_count()];
            lettered(&places, edges, stones.to_vec()).and_then(|board| {
                let setup =
                    Setup { puzzle: Some(Puzzle::new(order.kind.goal())), ..Setup::default() };
                PuzzleReport::new(&Scenario::new(setup).with_board(board), &budget)?.measure
            })
        }
        _ => (MoveSurvey::new(solver, dag, Rules::default(), stones, &budget).ok().flatten())
            .filter(if order.trap { MoveSurvey::is_trap } else { MoveSurvey::formula_is_right })
            // Where most choices win, there is nothing to find.
            .filter(|survey| survey.0.len() >= 6 && 2 * survey.winning() <= survey.0.len())
            .map(|survey| match order.kind {
                GoalKind::Count => Measure::Moves(survey.moves()),
                _ => survey.measure(),
            }),
    };
    measure.and_then(Measure::level) == Some(order.level)
}
