//! Nodes, steps and moves in words. Different ones never read the same.

use super::Board;
use crate::base::words::shortened;
use crate::stones::{Move, NodeId, Step};

impl Board {
    /// A node's label in about `room` characters. One that must be cut gets the node's number, as
    /// different labels may be cut to the same.
    pub fn name(&self, node: NodeId, room: usize) -> String {
        let (label, number) = (self.label(node), format!("#{node}"));
        match label.chars().nth(room) {
            None => shortened(label, room),
            Some(_) => shortened(label, room.saturating_sub(number.len()).max(2)) + number.as_str(),
        }
    }

    /// "a → b", and which edge that is if there are several. `room` is for each label.
    pub fn step_words(&self, step: &Step, room: usize) -> String {
        let successors = self.dag.successors(step.from);
        let twins = |among: &[_]| among.iter().filter(|&&to| to == step.to).count();
        let [from, to] = [step.from, step.to].map(|node| self.name(node, room));
        match twins(successors) {
            1 => format!("{from} → {to}"),
            _ => format!("{from} → {to} ({})", twins(&successors[..=step.slot])),
        }
    }

    pub fn move_words(&self, chosen: &Move) -> String {
        chosen.steps().iter().map(|step| self.step_words(step, 16)).collect::<Vec<_>>().join(", ")
    }
}
