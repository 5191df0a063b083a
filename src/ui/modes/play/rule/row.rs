//! A heap as a row of stones, in which a click or a drag makes a move.

use std::ops::Range;

use egui::{Painter, Rect, Response, Stroke, vec2};

use crate::lessons::play::{RuleGame, RuleMove};
use crate::ui::theme::Palette;

const WIDEST_PITCH: f32 = 38.0;
/// Stones that would stand closer than this become a bar.
const LEAST_PITCH: f32 = 5.0;

pub struct StoneRow {
    room: Rect,
    heap: u64,
    pitch: f32,
}

/// The stones that `turn` takes, if the first heap that it leaves is on the left. None is a split.
pub fn taken(turn: &RuleMove) -> Range<u64> {
    let heaps = turn.play.becomes.numbers().unwrap_or_default();
    let (left, right) = (heaps.first().copied().unwrap_or(0), heaps.get(1).copied().unwrap_or(0));
    left..turn.was.heap().unwrap_or(0).saturating_sub(right)
}

impl StoneRow {
    pub fn new(room: Rect, heap: u64) -> Self {
        Self { room, heap, pitch: (room.width() / (heap as f32 + 0.5)).min(WIDEST_PITCH) }
    }

    /// The move that the pointer stands for, with the stones that it takes.
    pub fn pointed_at(
        &self,
        response: &Response,
        game: &RuleGame,
        part: usize,
        from: Option<f32>,
    ) -> Option<(RuleMove, Range<u64>)> {
        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        let stone = |x: f32| ((x - self.room.left()) / self.pitch).floor();
        let (here, start) = (stone(pointer.x), stone(from.unwrap_or(pointer.x)));
        if self.pitch < LEAST_PITCH || !(0.0..self.heap as f32).contains(&start) {
            return None;
        }
        let (first, last) = (here.min(start) as u64, (here.max(start) as u64).min(self.heap - 1));
        let cut = |taken: Range<u64>| {
            Some((game.leaving(part, &[taken.start, self.heap - taken.end])?, taken))
        };
        if first < last {
            let closed_up =
                || Some((game.leaving(part, &[self.heap - (last + 1 - first)])?, first..last + 1));
            return cut(first..last + 1).or_else(closed_up);
        }
        // The fewest that can be taken from this stone on, or else a split before it.
        (first + 1..=self.heap).chain([first]).find_map(|end| cut(first..end))
    }

    /// `gone` says how far the `taken` stones have faded, from 0 to 1.
    pub fn paint(&self, painter: &Painter, taken: Option<&Range<u64>>, gone: f32) {
        let palette = Palette::of(painter.ctx());
        if self.pitch < LEAST_PITCH {
            let bar = Rect::from_center_size(self.room.center(), vec2(self.room.width(), 10.0));
            painter.rect_filled(bar, 5, palette.stone);
            let x =
                |stone: u64| bar.left() + bar.width() * (stone as f64 / self.heap as f64) as f32;
            if let Some(taken) = taken {
                let cut = Rect::from_x_y_ranges(x(taken.start)..=x(taken.end), bar.y_range());
                painter.rect_filled(cut.expand(1.5), 1, palette.accent);
            }
            return;
        }
        let split = taken.filter(|taken| taken.is_empty()).map(|taken| taken.start);
        let at = |stones: f32| self.room.left_center() + vec2(stones * self.pitch, 0.0);
        let radius = self.pitch * 0.41;
        for stone in 0..self.heap {
            let shift = if split.is_some_and(|split| stone >= split) { 1.0 } else { 0.5 };
            let centre = at(stone as f32 + shift);
            if taken.is_some_and(|taken| taken.contains(&stone)) {
                let fill = palette.stone.gamma_multiply(0.3 * (1.0 - gone));
                painter.circle(
                    centre,
                    radius * (1.0 - 0.5 * gone),
                    fill,
                    Stroke::new(1.5, palette.accent),
                );
            } else {
                painter.circle(centre, radius, palette.stone, Stroke::new(1.0, palette.stone_rim));
            }
        }
        if let Some(split) = split {
            painter.vline(
                at(split as f32 + 0.25).x,
                self.room.y_range(),
                Stroke::new(2.5, palette.accent),
            );
        }
    }
}
