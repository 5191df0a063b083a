//! Where the parts of the grid and the heaps stand.

use egui::Rangef;

use crate::ui::games::piles::scene::PileScene;
use crate::ui::widgets::{BAR, InView};

/// Rows are this high, or down to `TIGHT_ROW` where that spares some scrolling.
pub(super) const ROW: f32 = 27.0;
pub(super) const TIGHT_ROW: f32 = 18.0;
pub(super) const HEADER: f32 = 22.0;
pub(super) const FOOTER: f32 = ROW + 16.0;
/// The width of a digit in the grid's type.
pub(super) const DIGIT: f32 = 7.9;
/// The height that shows every row, or else `most`.
pub(super) fn height(scene: &PileScene, most: f32) -> f32 {
    most.min(HEADER + scene.count() as f32 * ROW + footer_height(scene) + BAR)
}

/// The height that shows `piles` rows, however tightly.
pub(super) fn least_height(piles: usize) -> f32 {
    HEADER + piles as f32 * TIGHT_ROW + FOOTER + BAR
}

pub(super) fn footer_height(scene: &PileScene) -> f32 {
    if scene.show_xor { FOOTER } else { 0.0 }
}

/// Where the parts of every row stand, from left to right.
#[derive(Clone)]
pub(super) struct GridColumns {
    /// What they were laid out in.
    pub room: Rangef,
    pub all: Rangef,
    pub handle: Rangef,
    pub field: Rangef,
    pub bits: Rangef,
    pub remark: Rangef,
    pub pitch: f32,
    pub count: u32,
    pub view: InView,
}

impl GridColumns {
    /// The bits in view, highest first, with their places.
    pub fn bits_in_view(&self) -> impl Iterator<Item = (u32, Rangef)> {
        self.view.items.clone().map(|item| (self.count - 1 - item as u32, self.view.span(item)))
    }
}

/// How stones become height.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The stones that one drawn stone stands for: 1, 2, 5, 10, 20…
    pub unit: u128,
    pub thickness: f32,
}
