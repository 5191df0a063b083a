//! The order and the heat of the carry table's cells, and all of them in one small picture.

use egui::{Align2, Color32, Mesh, Painter, Rect, pos2, vec2};

use crate::base::words::tr;
use crate::piles::{CarryColumn, CarryTable, PileSet};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::Ink;

/// The overview's rows. Where the table has more, each shows the coolest of those it stands for.
const BANDS: usize = 128;

pub struct Heat {
    /// The table's rows: sets by their size, as the cost mostly goes by that. In a table too
    /// tall to see at once the best path's sets come first, so that all of the path is in view.
    pub order: Vec<PileSet>,
    row_of: Vec<usize>,
    /// Each bit's least and greatest cost. Costs double from bit to bit, so each has its own scale.
    ranges: Vec<(u128, u128)>,
    /// For each bit, the heat of each band.
    bands: Vec<Vec<Option<f32>>>,
}

impl Heat {
    pub fn new(table: &CarryTable, path: &[CarryColumn]) -> Self {
        let mut order: Vec<PileSet> = table.sets().collect();
        let is_tall = order.len() > 8;
        let is_off_path = |set| is_tall && path.iter().all(|column| column.carries_in != set);
        order.sort_by_cached_key(|&set| (is_off_path(set), set.len()));
        let mut row_of = vec![0; order.len()];
        order.iter().enumerate().for_each(|(row, set)| row_of[set.index()] = row);
        let mut heat = Self { order, row_of, ranges: Vec::new(), bands: Vec::new() };
        for bit in 0..=table.top() {
            let costs: Vec<Option<u128>> =
                heat.order.iter().map(|&set| table.cost(bit, set)).collect();
            let reached = costs.iter().flatten();
            heat.ranges
                .push(reached.fold((u128::MAX, 0), |(least, most), &cost| {
                    (cost.min(least), cost.max(most))
                }));
            let bands =
                costs.chunks(costs.len().div_ceil(BANDS)).map(|band| band.iter().flatten().min());
            let bands = bands.map(|cost| cost.map(|&cost| heat.share(bit, cost))).collect();
            heat.bands.push(bands);
        }
        heat
    }

    pub fn row_of(&self, set: PileSet) -> usize {
        self.row_of[set.index()]
    }

    /// From 0 for the cheapest cell of `bit` to 1 for the dearest.
    pub fn share(&self, bit: u32, cost: u128) -> f32 {
        let (least, most) = self.ranges[bit as usize];
        (cost - least) as f32 / (most - least).max(1) as f32
    }

    /// Draws the bits up to `filled` into `rect`, which stands for the whole table.
    pub fn paint_overview(&self, painter: &Painter, rect: Rect, filled: u32, palette: &Palette) {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, palette.canvas);
        let width = rect.width() / self.bands.len() as f32;
        for (bands, bit) in self.bands.iter().zip(0..=filled) {
            let size = vec2(width, rect.height() / bands.len() as f32);
            for (band, share) in bands.iter().enumerate() {
                let corner = rect.right_top() + vec2(-1.0 - bit as f32, band as f32) * size;
                mesh.add_colored_rect(
                    Rect::from_min_size(corner, size),
                    share.map_or(Color32::TRANSPARENT, |share| palette.heat(share)),
                );
            }
        }
        painter.add(mesh);
    }
}

/// What the rows are, and the scale of colours.
pub(super) fn paint_title(painter: &Painter, whole: Rect, palette: &Palette) {
    const SHADES: usize = 12;
    let y = whole.top() + 8.0;
    let small = |x: f32, align, text: &str| {
        painter.text(pos2(x, y), align, text, theme::regular(11.5), palette.weak)
    };
    let title = Ink::bold(13.0, palette.text).left(
        painter,
        pos2(whole.left(), y),
        tr!("Piles that carry, by bit"),
    );
    let right = small(whole.right(), Align2::RIGHT_CENTER, tr!("dearest")).left() - 6.0;
    for shade in 0..SHADES {
        let x = right - 5.0 * (SHADES - shade) as f32;
        painter.rect_filled(
            Rect::from_x_y_ranges(x..=x + 5.0, y - 5.0..=y + 5.0),
            0,
            palette.heat(shade as f32 / (SHADES - 1) as f32),
        );
    }
    let left = right - 5.0 * SHADES as f32 - 6.0;
    small(
        left,
        Align2::RIGHT_CENTER,
        if left - title.right() > 130.0 { tr!("each bit's cheapest") } else { tr!("cheapest") },
    );
}
