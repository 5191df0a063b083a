//! What the pointer is on, down to a node's stones and handles.

use egui::Vec2;

use super::marks::Hit;
use crate::games::stones::EdgeId;
use crate::stones::NodeId;

pub const HANDLE_RADIUS: f32 = 8.5;

/// A small button on the rim of the node that is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    AddStone,
    RemoveStone,
    Edge,
}

impl Handle {
    /// From the node's middle, on screen.
    pub fn offset(self, radius: f32) -> Vec2 {
        let degrees: f32 = match self {
            Self::AddStone => -50.0,
            Self::RemoveStone => -130.0,
            Self::Edge => 130.0,
        };
        Vec2::angled(degrees.to_radians()) * (radius + 5.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Node(NodeId),
    Stone(NodeId),
    Handle(NodeId, Handle),
    Edge(EdgeId),
    Note(usize),
    Nothing,
}

impl Target {
    pub fn node(self) -> Option<NodeId> {
        match self {
            Self::Node(node) | Self::Stone(node) | Self::Handle(node, _) => Some(node),
            Self::Edge(_) | Self::Note(_) | Self::Nothing => None,
        }
    }

    pub fn hit(self) -> Hit {
        match self {
            Self::Node(node) | Self::Stone(node) | Self::Handle(node, _) => Hit::Node(node),
            Self::Edge(edge) => Hit::Edge(edge),
            Self::Note(_) | Self::Nothing => Hit::Nothing,
        }
    }
}
