//! Grundy values, or the marks of misère play, node by node.

use super::Lesson;
use super::phrases::runs;
use crate::base::words::{tr, trn};
use crate::games::stones::{Board, StonesPosition, misere_marks};
use crate::stones::{Grundy, NodeId};

/// One node's value, with its reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mex {
    pub node: NodeId,
    pub value: Grundy,
    /// Each successor once, by rising value.
    pub successors: Vec<(Grundy, NodeId)>,
}

/// An opening step, then a step for each node.
pub struct GrundyLesson {
    pub position: StonesPosition,
    /// By the longest way to a sink, so that values spread up the drawing a layer at a time.
    order: Vec<NodeId>,
    /// Each node's step.
    steps: Vec<usize>,
}

impl Lesson for GrundyLesson {
    type Step = Option<Mex>;

    fn step_count(&self) -> usize {
        self.order.len() + 1
    }

    /// What a step works out. The opening one works out nothing.
    fn step(&self, at: usize) -> Option<Mex> {
        let node = self.order[at.min(self.order.len()).checked_sub(1)?];
        let successors = self.position.dag.successors(node).iter();
        let mut successors: Vec<_> = successors.map(|&to| (self.position.value(to), to)).collect();
        successors.sort_unstable();
        successors.dedup();
        Some(Mex { node, value: self.position.value(node), successors })
    }
}

impl GrundyLesson {
    pub fn new(mut position: StonesPosition) -> Self {
        if position.rules.misere {
            position.values = misere_marks(&position.dag).into();
        }
        let dag = &position.dag;
        let heights = dag.heights();
        let mut order: Vec<NodeId> = dag.nodes().collect();
        order.sort_by_key(|node| heights[node.index()]);
        let mut steps = vec![0; order.len()];
        for (node, step) in order.iter().zip(1..) {
            steps[node.index()] = step;
        }
        Self { position, order, steps }
    }

    /// The nodes in the order of their steps.
    pub fn order(&self) -> &[NodeId] {
        &self.order
    }

    /// The step that finds `node`'s value.
    pub fn step_of(&self, node: NodeId) -> usize {
        self.steps[node.index()]
    }

    pub fn sentence(&self, step: Option<&Mex>, board: &Board) -> String {
        let Some(Mex { node, value, successors }) = step else {
            let opening = match self.position.rules.misere {
                true => tr!(
                    "In misère play, whoever cannot move wins. A node is marked W if the player \
                     to move wins with one stone there and no other, and L if they lose. The work \
                     starts where no edge leads on."
                ),
                false => {
                    tr!("A node's Grundy value is the smallest number that none of its successors \
                     has, so the work starts where no edge leads on.")
                }
            };
            return opening.to_owned();
        };
        let node = board.name(*node, 20);
        let mut seen: Vec<u32> = successors.iter().map(|(value, _)| value.0).collect();
        seen.dedup();
        match (self.position.rules.misere, successors.first()) {
            (true, None) => tr!(
                "No edge leaves node {node}, so the player to move cannot move, and wins: W.",
                node
            ),
            (true, Some(&(Grundy(0), to))) => tr!(
                "From node {node} the stone can step to node {to}, where the other player loses: \
                 W.",
                node,
                to = board.name(to, 20)
            ),
            (true, Some(_)) => tr!(
                "Every step from node {node} leads to a W, where the other player wins: L.",
                node
            ),
            (false, None) => {
                tr!("No edge leaves node {node}, so no number is taken and its value is 0.", node)
            }
            (false, Some(_)) => trn!(
                seen.len(),
                "From node {node} a stone can step to the value {seen}; the first number missing \
                 is {value}, so that is its value.",
                "From node {node} a stone can step to the values {seen}; the first number \
                 missing is {value}, so that is its value.",
                node,
                seen = runs(&seen),
                value
            ),
        }
    }
}
