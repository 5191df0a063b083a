//! One case of judge text: a game with no labels, places or rules.

use std::sync::Arc;

use super::{Board, Game, Scenario, Setup};
use crate::layout::Point;
use crate::stones::{Dag, DagError, NodeId};

/// One case of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    Stones(StonesCase),
    Piles(Vec<u64>),
}

/// A board and its stones, known to have no cycle and no node out of range.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StonesCase {
    pub(super) dag: Arc<Dag>,
    pub(super) edges: Arc<Vec<(NodeId, NodeId)>>,
    pub(super) stones: Vec<NodeId>,
}

impl StonesCase {
    pub fn new(
        nodes: usize,
        edges: impl Into<Arc<Vec<(NodeId, NodeId)>>>,
        stones: Vec<NodeId>,
    ) -> Result<Self, DagError> {
        let edges = edges.into();
        if let Some(&stray) = stones.iter().find(|stone| stone.index() >= nodes) {
            return Err(DagError::NoSuchNode(stray));
        }
        Ok(Self { dag: Arc::new(Dag::new(nodes, &edges)?), edges, stones })
    }

    /// The same board, shared and not copied, with other stones. They must stand on its nodes.
    pub fn with_stones(&self, stones: Vec<NodeId>) -> Self {
        debug_assert!(stones.iter().all(|stone| stone.index() < self.dag.node_count()));
        Self { dag: self.dag.clone(), edges: self.edges.clone(), stones }
    }

    pub fn dag(&self) -> &Arc<Dag> {
        &self.dag
    }

    /// The edges, in the order of the text.
    pub fn edges(&self) -> &[(NodeId, NodeId)] {
        &self.edges
    }

    pub fn stones(&self) -> &[NodeId] {
        &self.stones
    }
}

impl Case {
    pub fn game(&self) -> Game {
        match self {
            Self::Stones(_) => Game::Stones,
            Self::Piles(_) => Game::Piles,
        }
    }
}

impl Scenario {
    /// A scenario of `case`, with nodes labelled by number and standing where `place` says.
    pub fn from_case(case: &Case, setup: Setup, place: impl FnOnce(&Dag) -> Vec<Point>) -> Self {
        let setup = Setup { game: case.game(), ..setup };
        match case {
            Case::Stones(case) => {
                Self::new(setup, Board::numbered(case, &place(case.dag())), Vec::new())
            }
            Case::Piles(piles) => Self::new(setup, Board::default(), piles.clone()),
        }
    }

    /// This scenario's `game`, as a judge would see it.
    pub fn case(&self, game: Game) -> Case {
        match game {
            Game::Stones => Case::Stones(self.board.case()),
            Game::Piles => Case::Piles(self.piles.clone()),
        }
    }
}
