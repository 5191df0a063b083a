//! A rule's game as a board: a node for each position, and a stone for each part of a sum.

use std::f32::consts::TAU;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Outcome;
use super::offer::{OfferRequest, OfferedMove};
use super::rule::{RuleGame, distinct, sum_words};
use crate::base::words::{shortened, tr};
use crate::games::rule::{Part, PositionValue, RuleError, RuleSolver, Sum};
use crate::games::stones::layout::{self, Point};
use crate::games::stones::{Board, Edge, Node, StonesSetup};
use crate::scenario::{Scenario, Setup};
use crate::stones::{Dag, MoveLimit, NodeId, Rules};

/// A game with no more positions than this is shown whole.
const MOST_WHOLE: usize = 20;
/// Of a larger one, so many parts are shown, each in a ring of so many options.
const MOST_RINGS: usize = 6;
const MOST_IN_A_RING: usize = 28;
const MOST_COPIED: usize = 500;
/// From one node of a ring to the next.
const PITCH: f32 = 80.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoBoard {
    #[error("{}", tr!("play reaches more than {most} positions from here", most = MOST_COPIED))]
    TooLarge,
    #[error("{}", tr!("play can cycle from here, and a board has no cycles"))]
    Cycle,
    #[error("{}", tr!("a board has no points, and no results of its own"))]
    OtherEnding,
    #[error(transparent)]
    Rule(#[from] RuleError),
}

/// The positions around the present one.
#[derive(Serialize, Deserialize)]
pub struct GameGraph {
    pub board: Board,
    /// Of each node.
    pub positions: Vec<Sum>,
    pub values: Vec<Option<PositionValue>>,
    /// The moves that can be made now, the winning ones first.
    pub moves: Vec<GraphMove>,
    pub extent: GraphExtent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GraphExtent {
    WholeGame,
    AllMoves,
    SomeMoves,
}

#[derive(Serialize, Deserialize)]
pub struct GraphMove {
    pub from: NodeId,
    pub to: NodeId,
    pub offered: OfferedMove,
}

#[derive(Default)]
struct Nodes(IndexSet<Sum, FxBuildHasher>);

impl Nodes {
    /// The node of `parts`, whatever their order, and without any spent heap of 0.
    fn of(&mut self, solver: &mut RuleSolver, parts: &[Part]) -> Result<NodeId, RuleError> {
        let (mut parts, empty) = (parts.to_vec(), Part::from(0));
        let ends_alike = !solver.is_for_points() && !solver.has_result();
        if ends_alike && parts.contains(&empty) && solver.options(&empty)?.is_empty() {
            parts.retain(|part| *part != empty);
        }
        parts.sort_unstable();
        Ok(NodeId::new(self.0.insert_full(Sum(parts)).0))
    }

    fn labels(&self) -> Vec<String> {
        self.0.iter().map(|sum| sum_words(sum)).collect()
    }
}

/// Labels that would be the same are told apart by primes.
fn board(
    labels: Vec<String>,
    places: Vec<Point>,
    pairs: &[(NodeId, NodeId)],
    stones: Vec<NodeId>,
) -> Result<Board, NoBoard> {
    let mut taken = FxHashSet::default();
    let node = |(mut label, at): (String, Point)| {
        while !taken.insert(label.clone()) {
            label.push('′');
        }
        Node::new(label, at)
    };
    let edges: Vec<_> = pairs.iter().map(|&(from, to)| Edge::new(from, to)).collect();
    let nodes = labels.into_iter().zip(places).map(node).collect();
    Board::new(nodes, &edges, stones).or(Err(NoBoard::Cycle))
}

impl RuleGame {
    /// The stone game that is the same game as `sum`.
    pub fn as_board(&self, solver: &mut RuleSolver, sum: &Sum) -> Result<Scenario, NoBoard> {
        if solver.is_for_points() || solver.has_result() {
            return Err(NoBoard::OtherEnding);
        }
        let (_, board) = self.whole(solver, &[], sum, MOST_COPIED)?;
        let rules = Rules { limit: MoveLimit::ONE, misere: self.setup().misere };
        let setup = Setup {
            title: tr!("{position}, as a board", position = shortened(&sum_words(sum), 40)),
            notes: tr!("Each node is a position that play can reach, and each stone is a part.")
                .into(),
            stones: StonesSetup { rules, colour_by_value: true },
            rule: self.setup().clone(),
            ..Setup::default()
        };
        Ok(Scenario::new(setup).with_board(board))
    }

    pub fn graph(&self, solver: &mut RuleSolver, sum: &Sum) -> Result<GameGraph, NoBoard> {
        let request = OfferRequest { verdicts: true, ..OfferRequest::default() };
        let offer = self.offer_in(solver, sum, &request)?;
        // A winning move may lie beyond those that are offered.
        let winning = offer.winning.into_iter().flat_map(|it| it.list);
        let mut offered = offer.moves;
        for turn in winning {
            if !offered.iter().any(|it| it.turn.is_like(&turn)) {
                offered.push(OfferedMove { turn, outcome: Some(Outcome::Win) });
            }
        }
        offered.sort_by_key(|it| it.outcome != Some(Outcome::Win));
        // While it can, the graph stays as it was at the start and only the stones move.
        let whole = self.whole(solver, &self.start(), sum, MOST_WHOLE);
        let (mut nodes, board, extent) = match whole
            .or_else(|_| self.whole(solver, &[], sum, MOST_WHOLE))
        {
            Ok((nodes, board)) => (nodes, board, GraphExtent::WholeGame),
            Err(_) => {
                let all = offered.len();
                let (nodes, board) = rings(solver, sum, &mut offered)?;
                let has_all = !offer.has_more && offered.len() == all;
                (nodes, board, if has_all { GraphExtent::AllMoves } else { GraphExtent::SomeMoves })
            }
        };
        let mut moves = Vec::new();
        for offered in offered {
            let from = nodes.of(solver, std::slice::from_ref(&offered.turn.was))?;
            let to = nodes.of(solver, &offered.turn.play.becomes)?;
            moves.push(GraphMove { from, to, offered });
        }
        let positions: Vec<_> = nodes.0.into_iter().collect();
        let values = positions.iter().map(|position| solver.value(position).ok()).collect();
        Ok(GameGraph { board, positions, values, moves, extent })
    }

    /// All that play reaches from a part of `earlier` or of `sum`, with a stone on each of the latter.
    fn whole(
        &self,
        solver: &mut RuleSolver,
        earlier: &[Part],
        sum: &Sum,
        most: usize,
    ) -> Result<(Nodes, Board), NoBoard> {
        let (mut nodes, mut pairs) = (Nodes::default(), Vec::new());
        for part in earlier.chunks(1) {
            nodes.of(solver, part)?;
        }
        let stones = sum.chunks(1).map(|part| nodes.of(solver, part));
        let stones: Vec<_> = stones.collect::<Result<_, _>>()?;
        let mut at = 0;
        while let Some(position) = nodes.0.get_index(at).cloned() {
            for part in distinct(&position) {
                for turn in self.moves_in(solver, &position, part)? {
                    pairs.push((NodeId::new(at), nodes.of(solver, &position.after(&turn.play))?));
                    if nodes.0.len() > most {
                        return Err(NoBoard::TooLarge);
                    }
                }
            }
            at += 1;
        }
        pairs.sort_unstable();
        pairs.dedup();
        let dag = Dag::new(nodes.0.len(), &pairs).or(Err(NoBoard::Cycle))?;
        let count = dag.node_count();
        let places = if count <= MOST_WHOLE && pairs.len() > 4 * count {
            // Layers would spread such a tangle too wide to read.
            let mut places = vec![Point::default(); count];
            for (at, node) in dag.sinks_first().iter().rev().enumerate() {
                places[node.index()] =
                    on_ring(Point::default(), count as f32 * 1.25 * PITCH / TAU, at, count);
            }
            places
        } else {
            layout::layered(&dag)
        };
        let board = board(nodes.labels(), places, &pairs, stones)?;
        Ok((nodes, board))
    }
}

/// Clockwise from the top.
fn on_ring(middle: Point, radius: f32, at: usize, count: usize) -> Point {
    let (x, y) = (TAU * at as f32 / count as f32).sin_cos();
    Point::new(middle.x + radius * x, middle.y - radius * y)
}

/// Each part in a ring of its options. The moves that have no room are taken out of `offered`.
fn rings(
    solver: &mut RuleSolver,
    sum: &Sum,
    offered: &mut Vec<OfferedMove>,
) -> Result<(Nodes, Board), NoBoard> {
    let mut parts: IndexSet<&Part, FxBuildHasher> = offered.iter().map(|it| &it.turn.was).collect();
    parts.extend(sum.iter());
    let parts: Vec<Part> = parts.into_iter().take(MOST_RINGS).cloned().collect();
    let (mut nodes, mut centres) = (Nodes::default(), Vec::new());
    for part in parts.chunks(1) {
        centres.push(nodes.of(solver, part)?);
    }
    let (mut labels, mut places) = (nodes.labels(), vec![Point::default(); nodes.0.len()]);
    let (mut kept, mut pairs) = (Vec::new(), Vec::new());
    let (across, mut corner, mut floor) =
        (parts.len().div_ceil(2).max(2), Point::default(), 0.0_f32);
    for (ring, (part, &centre)) in parts.iter().zip(&centres).enumerate() {
        for it in offered.iter().filter(|it| it.turn.was == *part).take(MOST_IN_A_RING) {
            let option = nodes.of(solver, &it.turn.play.becomes)?;
            if option.index() == labels.len() {
                labels.push(it.turn.result_words());
            }
            pairs.push((centre, option));
            kept.push(it.clone());
        }
        let count = labels.len() - places.len();
        // In a full ring every other option stands further in, which leaves room for the labels.
        let (pitch, inset) = if count > 18 { (60.0, 72.0) } else { (PITCH, 0.0) };
        let radius = (count as f32 * pitch / TAU).max(if count == 0 { 0.0 } else { 100.0 });
        if ring % across == 0 {
            corner = Point::new(0.0, floor);
        }
        let (side, half) = (2.0 * radius + 84.0, radius + 42.0);
        let middle = Point::new(corner.x + half, corner.y + half);
        places[centre.index()] = middle;
        places.extend(
            (0..count).map(|at| on_ring(middle, radius - inset * (at % 2) as f32, at, count)),
        );
        (corner.x, floor) = (corner.x + side, floor.max(corner.y + side));
    }
    kept.sort_by_key(|it| it.outcome != Some(Outcome::Win));
    *offered = kept;
    pairs.sort_unstable();
    pairs.dedup();
    if Dag::new(labels.len(), &pairs).is_err() {
        pairs.retain(|(_, to)| !centres.contains(to));
    }
    let stones = sum.iter().filter_map(|part| parts.iter().position(|it| it == part));
    let stones = stones.map(|ring| centres[ring]).collect();
    Ok((nodes, board(labels, places, &pairs, stones)?))
}
