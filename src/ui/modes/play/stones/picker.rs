//! Putting a move together, step by step, on the board or with buttons.

mod buttons;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::words::{tr, trn};
use crate::games::stones::Board;
use crate::lessons::play::node_name;
use crate::stones::{Move, MoveLimit, NodeId, Step};
use crate::ui::cx::Outbox;
use crate::ui::games::stones::board::{BoardResponse, Hit, Marks};
use crate::ui::theme::Tone;

/// The move that a person is making. Each call takes the board that it was made with.
pub struct StepPicker {
    limit: MoveLimit,
    stones: Arc<Vec<NodeId>>,
    /// The stones that can move and are not picked, by node, last first.
    free: BTreeMap<NodeId, Vec<usize>>,
    picked: Vec<Step>,
    /// The node whose stone waits to be told where to go.
    held: Option<NodeId>,
    /// The step whose button the pointer is on.
    previewed: Option<Step>,
    /// The stones that are not picked.
    resting: Vec<NodeId>,
}

impl StepPicker {
    pub fn new(board: &Board, stones: Arc<Vec<NodeId>>, limit: MoveLimit) -> Self {
        let mut free = BTreeMap::<_, Vec<_>>::new();
        for (stone, &node) in stones.iter().enumerate().rev() {
            if !board.dag().successors(node).is_empty() {
                free.entry(node).or_default().push(stone);
            }
        }
        let resting = stones.to_vec();
        Self { limit, stones, free, picked: Vec::new(), held: None, previewed: None, resting }
    }

    /// The steps so far, in the order in which they were picked.
    pub fn picked(&self) -> &[Step] {
        &self.picked
    }

    /// Makes `steps`, which are legal together, the steps so far.
    fn set(&mut self, steps: &[Step]) {
        for step in std::mem::replace(&mut self.picked, steps.to_vec()) {
            let free = self.free.entry(step.from).or_default();
            free.insert(free.partition_point(|&other| other > step.stone), step.stone);
        }
        for step in steps {
            self.free.entry(step.from).or_default().retain(|&stone| stone != step.stone);
        }
        self.free.retain(|_, stones| !stones.is_empty());
        self.resting = resting(&self.stones, steps);
        (self.held, self.previewed) = (None, None);
    }

    /// One sentence on how to move.
    pub fn task(&self) -> String {
        trn!(
            self.limit,
            "Drag one stone along an edge.",
            "Drag up to {count} stones, along one edge each."
        )
    }

    /// Draws the picked stones on their edges, and shows where a held one can go.
    pub fn mark<'a>(&'a self, board: &Board, marks: &mut Marks<'a>) {
        marks.stones = Some(&self.resting);
        for step in &self.picked {
            marks.steps.push((*step, Tone::Accent));
            marks.flying.push((*step, lift(&self.picked, step)));
        }
        marks.steps.extend(self.previewed.map(|step| (step, Tone::Accent)));
        if let Some(node) = self.held {
            marks.nodes.push((node, Tone::Accent));
            marks.edges.extend(board.edges_from(node).map(|edge| (edge, Tone::Accent)));
            marks.notes.push((node, tr!("Where to?").to_owned(), Tone::Accent));
        }
    }

    /// Acts on a click or a drag on the board. A refusal goes to the status line.
    pub fn follow(&mut self, board: &Board, response: &BoardResponse, out: &mut Outbox) {
        let slot_to = |from, to| board.dag().successors(from).iter().position(|&next| next == to);
        let outcome = match (response.dragged, response.clicked, self.held) {
            (Some((from, to)), ..) if from == to => Ok(()),
            (Some((from, to)), ..) => match slot_to(from, to) {
                Some(slot) => self.pick(board, from, slot),
                None => Err(tr!(
                    "No edge goes from {from} to {to}",
                    from = node_name(board, from),
                    to = node_name(board, to)
                )),
            },
            (_, Some(Hit::Node(to)), Some(from)) if let Some(slot) = slot_to(from, to) => {
                self.pick(board, from, slot)
            }
            (_, Some(Hit::Node(node)), held) if held != Some(node) => self.hold(board, node),
            (_, Some(Hit::Edge(edge)), _) => {
                let Step { from, slot, .. } = board.step_along(0, edge);
                let on_it = self.picked.iter().rposition(|s| (s.from, s.slot) == (from, slot));
                match on_it.filter(|_| self.stone_on(board, from).is_err()) {
                    Some(index) => return self.unpick(index),
                    None => self.pick(board, from, slot),
                }
            }
            (_, Some(_), _) => return self.held = None,
            _ => Ok(()),
        };
        if let Err(refusal) = outcome {
            out.say(Tone::Warn, refusal);
        }
    }

    /// What the pointer or the keys would do now, for the status line.
    pub fn hint(&self) -> &'static str {
        match (self.held, self.picked.len()) {
            (Some(_), _) => {
                tr!("Click a lit edge, or the node at its end · Esc puts the stone down")
            }
            (None, 0) => {
                tr!(
                    "Drag a stone to the next node · or click it, then where it goes · or click an edge"
                )
            }
            (None, _) => {
                tr!("Step another stone, or press Enter to confirm · Backspace takes a step back")
            }
        }
    }

    /// The move, once no step can be added to it.
    pub fn complete(&self) -> Option<Move> {
        (self.is_full() && !self.picked.is_empty()).then(|| self.picked.iter().copied().collect())
    }

    fn is_full(&self) -> bool {
        self.picked.len() == self.limit.get() || self.free.is_empty()
    }

    /// A stone on `node` that may be picked, or why there is none.
    fn stone_on(&self, board: &Board, node: NodeId) -> Result<usize, String> {
        let label = node_name(board, node);
        match self.free.get(&node).and_then(|free| free.last()) {
            Some(&stone) => Ok(stone),
            None if self.resting.contains(&node) => Err(tr!("No edge leaves {label}", label)),
            None if self.picked.iter().any(|step| step.from == node || step.to == node) => {
                Err(tr!("A stone takes only one step in a move").to_owned())
            }
            None => Err(tr!("There is no stone on {label}", label)),
        }
    }

    fn hold(&mut self, board: &Board, node: NodeId) -> Result<(), String> {
        self.stone_on(board, node).map(|_| self.held = Some(node))
    }

    fn pick(&mut self, board: &Board, from: NodeId, slot: usize) -> Result<(), String> {
        let (stone, to) = (self.stone_on(board, from)?, board.dag().successors(from)[slot]);
        self.set(&[self.picked.as_slice(), &[Step { stone, from, to, slot }]].concat());
        Ok(())
    }

    fn unpick(&mut self, index: usize) {
        let others = self.picked.iter().enumerate().filter(|&(other, _)| other != index);
        self.set(&Vec::from_iter(others.map(|(_, &step)| step)));
    }
}

/// The nodes of the stones that `steps` leave alone.
pub(super) fn resting(stones: &[NodeId], steps: &[Step]) -> Vec<NodeId> {
    let rests = |&(stone, _): &(usize, &NodeId)| steps.iter().all(|step| step.stone != stone);
    stones.iter().enumerate().filter(rests).map(|(_, &node)| node).collect()
}

/// How far along its edge one of `steps` waits. Those on one edge stand in a row round its middle.
pub(super) fn lift(steps: &[Step], step: &Step) -> f32 {
    let row = steps.iter().filter(|other| (other.from, other.slot) == (step.from, step.slot));
    let (before, all) = (row.clone().filter(|other| other.stone < step.stone).count(), row.count());
    0.47 + (0.4 / all as f32).min(0.15) * (before as f32 - (all - 1) as f32 / 2.0)
}
