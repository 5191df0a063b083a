//! Scrolling through millions of equal items.
//!
//! egui measures a scroll in `f32` points, which past half a million rows can no longer tell one
//! point from the next. This counts in items instead.

use std::ops::Range;

use egui::{Id, Rangef, Rect, Sense, Ui, WidgetInfo, WidgetType};

use crate::base::words::tr;
use crate::ui::theme::Palette;

/// The room that a bar takes, along the bottom or the right of its area.
pub const BAR: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

/// The items in view, and where they stand.
#[derive(Clone)]
pub struct InView {
    pub items: Range<usize>,
    start: f32,
    pitch: f32,
    count: usize,
}

impl InView {
    /// Where `item` begins and ends. It may be out of view.
    pub fn span(&self, item: usize) -> Rangef {
        let from = self.start + (item as f64 - self.items.start as f64) as f32 * self.pitch;
        Rangef::new(from, from + self.pitch)
    }

    /// The item nearest to a screen coordinate.
    pub fn nearest(&self, at: f32) -> usize {
        let item = self.items.start as f64 + f64::from((at - self.start) / self.pitch);
        (item as usize).min(self.count.saturating_sub(1))
    }
}

#[derive(Default)]
pub struct Scroller {
    /// How many items have scrolled out at the start.
    offset: f64,
    wanted: Option<usize>,
    wanted_centre: Option<f64>,
}

impl Scroller {
    /// Brings `item` into view when next shown.
    pub fn reveal(&mut self, item: usize) {
        self.wanted = Some(item);
    }

    /// Puts the point `items` from the start in the middle when next shown.
    pub fn centre(&mut self, items: f64) {
        self.wanted_centre = Some(items);
    }

    /// As [`Self::show`], for a row that scrolls only across, and so follows the plain wheel too.
    pub fn show_strip(&mut self, ui: &Ui, id: Id, area: Rect, count: usize, pitch: f32) -> InView {
        if ui.rect_contains_pointer(area) {
            ui.input_mut(|input| {
                input.smooth_scroll_delta.x += std::mem::take(&mut input.smooth_scroll_delta.y)
            });
        }
        self.show(ui, id, area, Axis::Across, count, pitch)
    }

    /// Lays `count` items out over `area`, `pitch` apart, following the wheel. If they do not all
    /// fit, a bar is drawn just outside the area.
    pub fn show(
        &mut self,
        ui: &Ui,
        id: Id,
        area: Rect,
        axis: Axis,
        count: usize,
        pitch: f32,
    ) -> InView {
        let span = if axis == Axis::Down { area.y_range() } else { area.x_range() };
        let fit = f64::from(span.span().max(0.0) / pitch);
        let most = (count as f64 - fit).max(0.0);
        if let Some(item) = self.wanted.take().map(|item| item as f64) {
            let nudged = self.offset.max(item + 1.0 - fit).min(item);
            self.offset =
                if (nudged - self.offset).abs() > 1.5 { item + 0.5 - fit / 2.0 } else { nudged };
        }
        if let Some(centre) = self.wanted_centre.take() {
            self.offset = centre - fit / 2.0;
        }
        if most > 0.01 {
            if ui.rect_contains_pointer(area) {
                let wheel = ui.input(|input| input.smooth_scroll_delta[axis as usize]);
                // At an end, the wheel is left for the panel that this stands in.
                if if wheel > 0.0 { self.offset > 0.0 } else { self.offset < most } {
                    ui.input_mut(|input| input.smooth_scroll_delta[axis as usize] = 0.0);
                    self.offset -= f64::from(wheel / pitch);
                }
            }
            self.bar(ui, id, area, axis, fit / count as f64, most);
        }
        self.offset = self.offset.clamp(0.0, most);
        let items = self.offset as usize..((self.offset + fit - 0.001).ceil() as usize).min(count);
        InView { items, start: span.min - self.offset.fract() as f32 * pitch, pitch, count }
    }

    fn bar(&mut self, ui: &Ui, id: Id, area: Rect, axis: Axis, share: f64, most: f64) {
        let oriented = |along: Rangef| match axis {
            Axis::Down => Rect::from_x_y_ranges(area.right()..=area.right() + BAR, along),
            Axis::Across => Rect::from_x_y_ranges(along, area.bottom()..=area.bottom() + BAR),
        };
        let track = if axis == Axis::Down { area.y_range() } else { area.x_range() };
        let length = (track.span() * share as f32).max(28.0).min(track.span());
        let travel = (track.span() - length).max(1.0);
        let response = ui.interact(oriented(track), id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::ScrollBar, true, tr!("Scroll")));
        let thumb = |offset: f64| {
            let from = track.min + (offset / most).clamp(0.0, 1.0) as f32 * travel;
            Rangef::new(from, from + length)
        };
        if let Some(pointer) = response.interact_pointer_pos().map(|at| at[axis as usize]) {
            let pressed = ui.input(|input| input.pointer.any_pressed());
            if pressed && !thumb(self.offset).contains(pointer) {
                self.offset = f64::from((pointer - track.min - length / 2.0) / travel) * most;
            } else if !pressed {
                self.offset += f64::from(response.drag_delta()[axis as usize] / travel) * most;
            }
        }
        let strength = if response.hovered() || response.dragged() { 0.9 } else { 0.4 };
        let colour = Palette::of(ui).weak.gamma_multiply(strength);
        ui.painter().rect_filled(oriented(thumb(self.offset)).shrink(3.0), 3, colour);
    }
}
