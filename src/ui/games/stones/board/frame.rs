//! One frame's drawing state: where each node is just now, and what is lit.

use egui::{Pos2, Vec2};
use rustc_hash::FxHashMap;

use super::camera::Camera;
use super::marks::Shown;
use super::scene::Scene;
use super::selection::Selection;
use crate::games::stones::EdgeId;
use crate::stones::NodeId;
use crate::ui::cx::HoverTarget;
use crate::ui::theme::{Palette, Tone};

/// More marks than this could not be told apart, and would slow every frame.
const MOST_MARKS: usize = 2_000;

#[derive(Clone, Copy)]
pub struct EdgeTone {
    pub tone: Tone,
    /// Drawn bold, as a part of a move.
    pub is_step: bool,
}

pub struct Frame<'a> {
    pub shown: &'a Shown<'a>,
    pub scene: &'a Scene,
    pub camera: Camera,
    pub palette: &'static Palette,
    pub now: f64,
    pub selection: &'a Selection,
    /// How far the selected nodes are being dragged, in board units.
    pub shift: Vec2,
    pub lit: Option<HoverTarget>,
    pub node_tones: FxHashMap<NodeId, Tone>,
    pub edge_tones: FxHashMap<EdgeId, EdgeTone>,
}

impl Frame<'_> {
    /// Gathers the mode's marks, the selection, and a refused `cycle`. Later ones win.
    pub fn gather_tones(&mut self, cycle: &[NodeId]) {
        let (shown, marks) = (self.shown, self.shown.marks);
        let lit_edge = if let Some(HoverTarget::Edge(edge)) = self.lit { Some(edge) } else { None };
        let nodes = (self.lit_node().map(|node| (node, Tone::Muted)).into_iter())
            .chain(marks.nodes.iter().copied().take(MOST_MARKS))
            .chain(cycle.iter().map(|&node| (node, Tone::Bad)).take(MOST_MARKS));
        self.node_tones.extend(nodes.filter(|(node, _)| shown.has_node(*node)));
        let selected =
            self.selection.edges.iter().copied().chain(lit_edge).map(|edge| (edge, Tone::Accent));
        let round = cycle_pairs(cycle)
            .take(MOST_MARKS)
            .filter_map(|(from, to)| edge_between(shown, from, to));
        let edges = selected
            .chain(marks.edges.iter().copied())
            .take(MOST_MARKS)
            .chain(round.map(|id| (id, Tone::Bad)));
        let edges = edges.filter(|(id, _)| shown.has_edge(*id));
        self.edge_tones.extend(edges.map(|(id, tone)| (id, EdgeTone { tone, is_step: false })));
        let flying = marks.flying.iter().map(|(step, _)| (*step, Tone::Accent));
        for (step, tone) in flying.chain(marks.steps.iter().copied()).take(MOST_MARKS) {
            if let Some(id) = shown.board.edge_of_step(&step) {
                self.edge_tones.insert(id, EdgeTone { tone, is_step: true });
            }
        }
    }

    /// Where `node` is on the board, the drag included.
    pub fn place(&self, node: NodeId) -> Pos2 {
        let at = self.scene.places[node.index()];
        if self.shift != Vec2::ZERO && self.selection.nodes.contains(&node) {
            at + self.shift
        } else {
            at
        }
    }

    pub fn on_screen(&self, node: NodeId) -> Pos2 {
        self.camera.to_screen(self.place(node))
    }

    fn lit_node(&self) -> Option<NodeId> {
        if let Some(HoverTarget::Node(node)) = self.lit { Some(node) } else { None }
    }

    /// The nodes whose edges are all drawn: the one pointed at, and the selected ones.
    pub fn singled_out(&self) -> impl Iterator<Item = NodeId> {
        self.lit_node()
            .into_iter()
            .chain(self.selection.nodes.iter().copied())
            .filter(|&node| self.scene.draws(node))
    }
}

/// Each node of `cycle` with the next.
pub fn cycle_pairs(cycle: &[NodeId]) -> impl Iterator<Item = (NodeId, NodeId)> {
    cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1))
}

pub fn edge_between(shown: &Shown, from: NodeId, to: NodeId) -> Option<EdgeId> {
    shown.board.edges_from(from).find(|&id| shown.board.edge(id).to == to)
}
