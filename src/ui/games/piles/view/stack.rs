//! Drawing one heap, stone on stone.

use egui::{Align2, Painter, Rangef, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::Pass;
use super::metrics::Scale;
use crate::base::words::compact;
use crate::ui::theme;

const THINNEST: f32 = 4.0;

impl Scale {
    pub fn new(largest: u128, height: f32, slot: f32) -> Self {
        let room = ((height / THINNEST) as u128).max(6);
        let mut units = (0..38).flat_map(|power| [1, 2, 5].map(|lead| lead * 10u128.pow(power)));
        let unit = units.find(|unit| largest / unit < room).unwrap_or(largest);
        let stones = largest.div_ceil(unit).max(4) as f32 + 0.5;
        Self { unit, thickness: (height / stones).min(slot * 0.3).max(1.0) }
    }

    fn height(self, size: u128) -> f32 {
        (size as f64 / self.unit as f64) as f32 * self.thickness
    }

    /// The stones that `height` stands for. Large ones move by round numbers.
    pub fn stones(self, height: f32) -> i128 {
        let step = (self.unit / 10).max(1) as f64;
        ((f64::from(height / self.thickness) * self.unit as f64 / step).round() as i128)
            .saturating_mul(step as i128)
    }
}

/// `hovered_size` is what a click would make of the pile.
pub(super) fn paint_heap(
    painter: &Painter,
    pass: &Pass,
    pile: usize,
    hovered_size: Option<u128>,
    body: Rect,
    scale: Scale,
) {
    let (palette, size) = (pass.palette, pass.scene.size(pile));
    let after = pass.scene.size_after(pile);
    let level = |size: u128| {
        // Any stones at all must show, however many one drawn stone stands for.
        body.bottom() - if size == 0 { 0.0 } else { scale.height(size).max(2.0) }
    };
    let (kept, top) = (level(size.min(after)), level(size.max(after)));
    let top = if size == after { top } else { top.min(kept - 3.0) };
    let (fill, rim) =
        if after > size { (palette.good, palette.good) } else { (palette.bad, palette.bad) };
    let stack = Stack { body, thickness: scale.thickness, seed: pile };
    painter.extend(stack.stones(
        Rangef::new(kept, body.bottom()),
        palette.stone,
        palette.stone_rim,
    ));
    // Stones that are only proposed are hollow, so that colour is not all that tells them apart.
    painter.extend(stack.stones(Rangef::new(top, kept), fill.gamma_multiply(0.22), rim));
    let mut summit = top;
    if let Some(wanted) = hovered_size.filter(|&wanted| wanted != after) {
        let span = Rangef::new(level(wanted.max(size)), level(wanted.min(size)));
        painter.extend(stack.stones(span, palette.canvas.gamma_multiply(0.55), palette.accent));
        summit = summit.min(span.min);
    }
    let room = (body.width() / 7.6) as usize;
    let mut at = pos2(body.center().x, (summit - 3.0).max(body.top() + 18.0));
    let mut caption = |text: String, colour| {
        let drawn = painter.text(at, Align2::CENTER_BOTTOM, text, theme::bold(12.5), colour);
        at.y = drawn.top() + 1.0;
    };
    caption(compact(size, room), palette.text);
    if size != after {
        let sign = if after > size { '+' } else { '−' };
        caption(format!("{sign}{}", compact(size.abs_diff(after), room.saturating_sub(1))), rim);
    }
}

/// The places of one heap's stones.
struct Stack {
    body: Rect,
    thickness: f32,
    seed: usize,
}

impl Stack {
    /// The stones, and parts of stones, between two heights on the screen.
    fn stones(
        &self,
        span: Rangef,
        fill: egui::Color32,
        rim: egui::Color32,
    ) -> impl Iterator<Item = Shape> {
        let Self { body, thickness, seed } = *self;
        let layer = move |y: f32| (body.bottom() - y.max(body.top() - thickness)) / thickness;
        ((layer(span.max) + 0.001) as usize..layer(span.min).ceil() as usize).filter_map(
            move |stone| {
                let bottom = body.bottom() - stone as f32 * thickness;
                let ys = Rangef::new((bottom - thickness).max(span.min), bottom.min(span.max));
                // A fixed wobble makes it a heap of stones and not a bar.
                let wobble = |salt: usize| {
                    ((stone * 37 + seed % 97 * 11 + salt) * 2_654 % 101) as f32 / 100.0 - 0.5
                };
                let half = body.width() * (0.34 + 0.05 * wobble(0));
                let middle = body.center().x + body.width() * 0.06 * wobble(50);
                let rect = Rect::from_x_y_ranges(middle - half..=middle + half, ys)
                    .shrink2(vec2(0.0, (ys.span() * 0.04).min(0.8)));
                let rim = Stroke::new((ys.span() * 0.15).min(1.2), rim);
                let shape = egui::epaint::RectShape::new(
                    rect,
                    ys.span() / 2.0,
                    fill,
                    rim,
                    StrokeKind::Inside,
                );
                (ys.span() > 0.4).then(|| shape.into())
            },
        )
    }
}
