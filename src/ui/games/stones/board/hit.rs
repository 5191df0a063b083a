//! Finding what the pointer is on.

use egui::{Pos2, Vec2};

use super::BoardView;
use super::marks::Shown;
use super::node_shape::{MOST_LOOSE_STONES, STONE_RADIUS, stone_places};
use super::target::{HANDLE_RADIUS, Handle, Target};
use super::tool::Tool;
use crate::games::stones::layout::NODE_RADIUS;
use crate::stones::NodeId;

/// Below this zoom, stones and handles are too small to aim at.
const LEAST_ZOOM: f32 = 0.55;
impl BoardView {
    /// The handles that `node` has while it is pointed at.
    pub(super) fn handles(
        &self,
        shown: &Shown,
        node: NodeId,
    ) -> impl Iterator<Item = Handle> + use<> {
        let on_offer =
            self.tool == Tool::Select && self.pending.is_none() && self.camera.zoom >= LEAST_ZOOM;
        let handles = [
            (Handle::AddStone, shown.rights.stones),
            (Handle::RemoveStone, shown.rights.stones && self.scene.stones(node) > 0),
            (Handle::Edge, shown.rights.edges),
        ];
        handles
            .into_iter()
            .filter_map(move |(handle, allowed)| (allowed && on_offer).then_some(handle))
    }

    /// The node in view that is nearest to `at`, if it is within `reach` of its rim.
    pub(super) fn node_near(&self, at: Pos2, reach: f32, except: Option<NodeId>) -> Option<NodeId> {
        let (at, reach) =
            (self.camera.to_board(at), (self.camera.radius() + reach) / self.camera.zoom);
        let near = self.scene.nodes_in(egui::Rect::from_center_size(at, Vec2::splat(2.0 * reach)));
        let distances =
            near.into_iter().rev().map(|node| (self.scene.places[node.index()].distance(at), node));
        let within =
            distances.filter(|&(distance, node)| distance <= reach && Some(node) != except);
        within.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, node)| node)
    }

    pub(super) fn target_at(&self, shown: &Shown, at: Pos2) -> Target {
        let (zoom, radius) = (self.camera.zoom, self.camera.radius());
        if let Some(node) = self.node_near(at, 6.0 + (18.0 * zoom).max(HANDLE_RADIUS), None) {
            let from_middle = at - self.camera.to_screen(self.scene.places[node.index()]);
            let is_on = |offset: Vec2, reach: f32| (from_middle - offset).length() <= reach;
            let stones = self.scene.stones(node);
            let stone_reach =
                zoom * if stones > MOST_LOOSE_STONES { 12.0 } else { STONE_RADIUS + 1.5 };
            if let Some(handle) = self
                .handles(shown, node)
                .find(|handle| is_on(handle.offset(radius), HANDLE_RADIUS + 1.0))
            {
                return Target::Handle(node, handle);
            } else if zoom >= LEAST_ZOOM
                && stone_places(stones).any(|offset| is_on(offset * zoom, stone_reach))
            {
                return Target::Stone(node);
            } else if is_on(Vec2::ZERO, (NODE_RADIUS * zoom + 3.0).max(7.0)) {
                return Target::Node(node);
            }
        }
        let is_on = |(note, rect): &&(usize, egui::Rect)| {
            rect.contains(at) && *note < shown.board.notes().len()
        };
        if let Some(&(note, _)) = self.note_rects.iter().rfind(is_on).filter(|_| shown.rights.nodes)
        {
            return Target::Note(note);
        }
        self.layer
            .edge_at(at)
            .filter(|&edge| shown.has_edge(edge))
            .map_or(Target::Nothing, Target::Edge)
    }
}
