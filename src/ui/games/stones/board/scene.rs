//! What the view derives from a board and keeps until the board changes.

use std::sync::Arc;

use egui::{Pos2, Rect};
use rustc_hash::{FxHashMap, FxHashSet};

use super::camera::pos;
use super::focus::{Excerpt, Focus};
use super::marks::Shown;
use crate::base::change::Revision;
use crate::stones::{Grundy, NodeId};

/// How long what an edit changed stays lit.
const FLASH_SECONDS: f64 = 0.6;

#[derive(Clone, Copy, PartialEq)]
struct Key {
    shape: Revision,
    look: Revision,
    focus: Focus,
    misere: bool,
    /// The stones or answers that the focus rests on, if any.
    basis: Revision,
}

#[derive(Default)]
pub struct Scene {
    key: Option<Key>,
    /// Changes with the edges, the places or the focus.
    pub revision: Revision,
    pub places: Arc<[Pos2]>,
    /// Round all that is drawn, unless that is nothing.
    pub bounds: Option<Rect>,
    /// With a focus, all that is drawn.
    pub part: Option<Arc<Excerpt>>,
    pub top_value: Grundy,
    pub stones_on: FxHashMap<NodeId, usize>,
    stones: Vec<NodeId>,
    values: Vec<Grundy>,
    flashed: FxHashSet<NodeId>,
    flashed_until: f64,
}

impl Scene {
    pub fn update(&mut self, shown: &Shown, focus: Focus, now: f64) {
        let board = shown.board;
        let basis = match (focus, shown.answers) {
            (Focus::Reachable, _) => board.stones_revision(),
            (Focus::Winning, Some(answers)) => answers.revision,
            _ => Revision::default(),
        };
        let key = Key {
            shape: board.shape_revision(),
            look: board.look_revision(),
            focus,
            misere: shown.misere,
            basis,
        };
        let old = self.key.replace(key);
        let mut changed = FxHashSet::default();
        if old != Some(key) {
            self.part = focus.part(shown).map(Arc::new);
            self.places = board.nodes().map(|(_, node)| pos(node.at)).collect();
            if let Some(places) = self.part.as_ref().and_then(|part| part.arranged(&self.places)) {
                self.places = places;
            }
            let drawn = self.nodes().map(|node| self.places[node.index()]);
            let corners = self.part.is_none().then(|| board.corners()).flatten();
            let all = drawn.chain(corners.into_iter().flatten().map(pos));
            self.bounds = all.map(Rect::from_pos).reduce(Rect::union);
            self.revision = Revision::fresh();
        }
        let renumbered = self.values.len() > shown.values.len();
        if old.map(|old| (old.shape, old.misere)) != Some((key.shape, key.misere)) {
            if shown.shows_values() {
                let differ = self
                    .values
                    .iter()
                    .zip(shown.values)
                    .enumerate()
                    .filter(|(_, (old, new))| old != new);
                changed.extend(differ.map(|(node, _)| NodeId::new(node)));
            }
            self.values = shown.values.to_vec();
            self.top_value = shown.values.iter().copied().max().unwrap_or_default();
        }
        let stones = shown.marks.stones.unwrap_or(board.stones());
        if stones != self.stones {
            self.stones = stones.to_vec();
            let before = std::mem::take(&mut self.stones_on);
            stones.iter().for_each(|&node| *self.stones_on.entry(node).or_default() += 1);
            if shown.marks.stones.is_none() {
                let touched = before.keys().chain(self.stones_on.keys());
                changed.extend(touched.filter(|node| before.get(node) != self.stones_on.get(node)));
            }
        }
        if old.is_some() && !renumbered && !changed.is_empty() {
            (self.flashed, self.flashed_until) = (changed, now + FLASH_SECONDS);
        }
    }

    /// The nodes that are drawn.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        let part = self.part.clone();
        let count = part.as_ref().map_or(self.places.len(), |part| part.nodes.len());
        (0..count).map(move |at| part.as_ref().map_or(NodeId::new(at), |part| part.nodes[at]))
    }

    pub fn draws(&self, node: NodeId) -> bool {
        self.part.as_ref().map_or(node.index() < self.places.len(), |part| part.has_node(node))
    }

    /// The drawn nodes inside `rect`. A scan of a flat array is quicker than keeping an index.
    pub fn nodes_in(&self, rect: Rect) -> Vec<NodeId> {
        let inside = self.places.iter().enumerate().filter(|(_, at)| rect.contains(**at));
        inside.map(|(node, _)| NodeId::new(node)).filter(|&node| self.draws(node)).collect()
    }

    pub fn stones(&self, node: NodeId) -> usize {
        self.stones_on.get(&node).copied().unwrap_or(0)
    }

    /// How much of the last edit's flash is left, from 1 to 0.
    pub fn flash_left(&self, now: f64) -> f32 {
        ((self.flashed_until - now) / FLASH_SECONDS).max(0.0) as f32
    }

    pub fn flash(&self, node: NodeId, now: f64) -> f32 {
        if self.flashed.contains(&node) { self.flash_left(now) } else { 0.0 }
    }
}
