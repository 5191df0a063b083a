//! Why there can be no such board.

use std::fmt;

use crate::base::change::Misfit;
use crate::base::limits::OverLimit;
use crate::base::words::{shortened, tr};
use crate::stones::NodeId;

/// Why there can be no such board.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    /// `path` has the labels of `nodes`, with arrows between them.
    Cycle {
        nodes: Vec<NodeId>,
        path: String,
    },
    EmptyLabel,
    RepeatedLabel(String),
    TooFar,
    Misfit(#[from] Misfit),
}

impl BoardError {
    pub const MISSING: Self = Self::Misfit(Misfit::Missing);

    /// The cycle of `nodes` by their names, with arrows between them.
    pub fn path<Name: AsRef<str>>(nodes: &[NodeId], name: impl Fn(NodeId) -> Name) -> String {
        const NAMED: usize = 20;
        let mut names: Vec<String> =
            nodes.iter().take(NAMED).map(|&node| shortened(name(node).as_ref(), 24)).collect();
        if nodes.len() > NAMED {
            names.push(tr!("… ({count} more)", count = nodes.len() - NAMED));
        }
        names.extend(names.first().cloned());
        names.join(" → ")
    }
}

impl From<OverLimit> for BoardError {
    fn from(over: OverLimit) -> Self {
        Self::Misfit(over.into())
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cycle { path, .. } => tr!("the edges form a cycle: {path}", path).fmt(f),
            Self::EmptyLabel => tr!("a node needs a label").fmt(f),
            Self::RepeatedLabel(label) => {
                tr!("two nodes are labelled “{label}”", label = shortened(label, 40)).fmt(f)
            }
            Self::TooFar => tr!("a node's position is too far out, or is not a number").fmt(f),
            Self::Misfit(misfit) => misfit.fmt(f),
        }
    }
}
