//! The words that teach the gestures, and those that name nodes to a screen reader.

use egui::{CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::input::{Drag, Link, Release};
use super::marks::Shown;
use super::target::{Handle, Target};
use super::tool::Tool;
use super::{BoardInput, BoardView};
use crate::base::words::{tr, trn};
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::HoverTarget;

/// A screen reader is given the nodes in view while they are no more than this.
const MOST_NAMED: usize = 100;

impl BoardView {
    /// "Node b: value 2, 1 stone".
    fn describe(&self, shown: &Shown, node: NodeId) -> String {
        let (stones, label) = (self.scene.stones(node), shown.board.name(node, 40));
        match (shown.value(node), shown.misere) {
            (None, _) => {
                trn!(stones, "Node {label}: {count} stone", "Node {label}: {count} stones", label)
            }
            (Some(value), false) => trn!(
                stones,
                "Node {label}: value {value}, {count} stone",
                "Node {label}: value {value}, {count} stones",
                label,
                value =
                    shown.marks.value_words.get(node.index()).cloned().unwrap_or(value.to_string())
            ),
            (Some(Grundy(0)), true) => trn!(
                stones,
                "Node {label}: misère loss, {count} stone",
                "Node {label}: misère loss, {count} stones",
                label
            ),
            (Some(_), true) => trn!(
                stones,
                "Node {label}: misère win, {count} stone",
                "Node {label}: misère win, {count} stones",
                label
            ),
        }
    }

    pub(super) fn name_nodes(&self, ui: &Ui, shown: &Shown, in_view: &[NodeId]) {
        for &node in in_view.iter().filter(|_| in_view.len() <= MOST_NAMED) {
            let at = self.camera.to_screen(self.scene.places[node.index()]);
            let rect = Rect::from_center_size(at, Vec2::splat(2.0 * self.camera.radius()));
            let response = ui.interact(rect, ui.id().with(("node", node)), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Other, true, self.describe(shown, node))
            });
        }
    }

    /// Tells the status line, the cursor and the other views what the pointer is on.
    pub(super) fn report(&self, ui: &Ui, turn: &mut BoardInput, release: Release, has_focus: bool) {
        let shown = turn.shown;
        match (turn.target, turn.target.and_then(Target::node)) {
            (_, Some(node)) => turn.out.point_at(HoverTarget::Node(node)),
            (Some(Target::Edge(edge)), _) => turn.out.point_at(HoverTarget::Edge(edge)),
            _ => {}
        }
        match (self.drag, turn.target) {
            (Some(Drag::Pan | Drag::Nodes(..) | Drag::Notes(..)), _) => {
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing)
            }
            (Some(_), _) => ui.ctx().set_cursor_icon(CursorIcon::Crosshair),
            (None, Some(Target::Stone(_))) if shown.rights.stones || shown.rights.steps => {
                ui.ctx().set_cursor_icon(CursorIcon::Grab)
            }
            (None, Some(Target::Handle(..))) => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            _ => {}
        }
        let label = |node| shown.board.name(node, 20);
        let hint = match (release, turn.target) {
            (Release::Select(_), _) => tr!("Let go to select the nodes in the box").to_owned(),
            (Release::Shift(_), _) => {
                tr!("Let go to leave it here · hold it over another node to draw an \
                 edge instead")
                .to_owned()
            }
            (Release::Link { .. }, _) if self.pending.is_some() => {
                tr!("Click the other node, or go to it with the arrow keys and press \
                 Enter · Esc cancels")
                .to_owned()
            }
            (Release::Link { link: Link::Edge, from, to: Some(to), .. }, _) if from != to => {
                tr!("Let go to draw the edge {from} → {to}", from = label(from), to = label(to))
            }
            (Release::Link { link: Link::Edge, .. }, _) if shown.rights.nodes => {
                tr!("Let go on a node for an edge, or on the bare board for a new node").to_owned()
            }
            (Release::Link { .. }, _) => tr!("Let go on another node").to_owned(),
            (_, Some(target)) => self.resting_hint(shown, target),
            (_, None) if has_focus && shown.rights.edits() => {
                tr!("Arrow keys select a node · N adds one · E draws an edge · S drops \
                 a stone · F1 lists all keys")
                .to_owned()
            }
            (_, None) if has_focus => {
                tr!("Arrow keys go from node to node · Space picks one").to_owned()
            }
            (_, None) => return,
        };
        if shown.rights.edits() || turn.out.now.hint.is_none() {
            turn.out.hint(hint);
        }
    }

    fn resting_hint(&self, shown: &Shown, target: Target) -> String {
        let rights = shown.rights;
        let subject = match (target, target.node()) {
            (_, Some(node)) if shown.board.label(node) == node.to_string() || !rights.nodes => {
                self.describe(shown, node)
            }
            (_, Some(node)) => {
                format!(
                    "{} {}",
                    self.describe(shown, node),
                    tr!("(number {node} in the text)", node)
                )
            }
            (Target::Edge(id), _) => {
                let [from, to] = [shown.board.edge(id).from, shown.board.edge(id).to]
                    .map(|node| shown.board.name(node, 20));
                tr!("Edge {from} → {to}", from, to)
            }
            _ => String::new(),
        };
        let gestures = match (self.tool, target) {
            (_, Target::Nothing) if !rights.edits() => tr!("Drag to pan · scroll to zoom"),
            _ if !rights.edits() => "",
            (_, Target::Handle(_, Handle::AddStone)) => tr!("Click to add a stone (S)"),
            (_, Target::Handle(_, Handle::RemoveStone)) => tr!("Click to remove a stone (X)"),
            (_, Target::Handle(_, Handle::Edge)) => tr!("Drag to another node to draw an edge (E)"),
            (Tool::Note, _) => tr!("Click the bare board to write a note"),
            (Tool::Select, Target::Note(_)) => {
                tr!("Drag to move the note · double-click to change it")
            }
            (Tool::Box, _) => tr!("Drag a box round nodes to select them"),
            (Tool::Node, _) => tr!("Click the bare board to add a node"),
            (Tool::Edge, _) => tr!("Drag from one node to another, or click both"),
            (Tool::Stone, _) => {
                tr!("Click a node to add a stone · Shift-click removes one · drag to carry one")
            }
            (Tool::Erase, _) => tr!("Click a node, an edge or a stone to remove it"),
            (_, Target::Stone(_)) if rights.stones => tr!("Drag the stone to another node"),
            (_, Target::Node(_)) if self.is_from_afar => {
                tr!("Double-click to zoom in · right-click for more")
            }
            (_, Target::Node(_)) if rights.nodes => {
                tr!("Drag to move, or onto a node for an edge · double-click renames · \
                     right-click for more")
            }
            (_, Target::Edge(_)) if rights.nodes => {
                tr!("Double-click to label it · right-click to reverse or delete it")
            }
            (_, Target::Edge(_)) if rights.edges => tr!("Right-click to reverse or delete it"),
            (_, Target::Nothing) if self.may_place(shown) => {
                tr!("Double-click adds a node · drag pans · right-drag selects · scroll zooms")
            }
            (_, Target::Nothing | Target::Edge(_)) => tr!("Drag to pan · scroll to zoom"),
            (_, Target::Node(_) | Target::Stone(_)) => {
                tr!("Right-click for what can be done")
            }
        };
        [subject.as_str(), gestures]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    }
}
