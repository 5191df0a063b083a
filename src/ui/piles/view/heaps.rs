//! The piles as heaps of stones, side by side.

use egui::{
    Align2, CursorIcon, Id, Painter, Rangef, Rect, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::{Pass, PileView};
use crate::ui::piles::numbers::compact;
use crate::ui::piles::scene::PileControl;
use crate::ui::piles::scroller::{Axis, BAR, InView};
use crate::ui::theme;
use crate::ui::widgets::icon;
use crate::words::{counted, grouped};

/// The room over the heaps for their sizes, and under them for their numbers.
const CAPTION: f32 = 22.0;
const THINNEST: f32 = 4.0;

/// How stones become height.
#[derive(Clone, Copy)]
struct Scale {
    /// The stones that one drawn stone stands for: 1, 2, 5, 10, 20…
    unit: u128,
    thickness: f32,
}

impl Scale {
    fn new(largest: u128, height: f32, slot: f32) -> Self {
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
    fn stones(self, height: f32) -> i128 {
        let step = (self.unit / 10).max(1) as f64;
        ((f64::from(height / self.thickness) * self.unit as f64 / step).round() as i128)
            .saturating_mul(step as i128)
    }
}

pub(super) struct HeapDrag {
    from: u128,
    /// It is held still, or the heap would slip from under the pointer as it grew.
    scale: Scale,
    gesture: Id,
}

impl PileView {
    pub(super) fn heaps(&mut self, ui: &mut Ui, pass: &mut Pass, rect: Rect) {
        let count = pass.scene.count();
        let slots = count + usize::from(pass.scene.control == PileControl::Edit);
        let least = 34.0_f32.max(7.0 * count.to_string().len() as f32 + 8.0);
        let slot = (rect.width() / slots.max(1) as f32).clamp(least, 96.0);
        let width = rect.width().min(slot * slots as f32);
        let area = Rect::from_center_size(
            rect.center() - vec2(0.0, BAR / 2.0),
            vec2(width, rect.height() - BAR),
        );
        if ui.rect_contains_pointer(area) {
            ui.input_mut(|input| {
                input.smooth_scroll_delta.x += std::mem::take(&mut input.smooth_scroll_delta.y)
            });
        }
        let view = self.heaps.show(ui, pass.id.with("heaps bar"), area, Axis::Across, slots, slot);
        let ground = area.bottom() - CAPTION;
        self.drag.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        let fitted = Scale::new(pass.largest, (ground - area.top() - 1.6 * CAPTION).max(8.0), slot);
        let scale = self.drag.as_ref().map_or(fitted, |drag| drag.scale);
        if scale.unit > 1 {
            let legend = format!("Each layer is {}", counted(scale.unit, "stone"));
            ui.painter().text(
                rect.left_top(),
                Align2::LEFT_TOP,
                legend,
                theme::regular(11.5),
                pass.palette.weak,
            );
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        ui.shrink_clip_rect(area);
        ui.painter().hline(area.x_range(), ground + 1.0, Stroke::new(1.5, pass.palette.line));
        for pile in view.items.clone() {
            let column = Rect::from_x_y_ranges(
                view.span(pile).shrink(1.0),
                area.top() + 16.0..=area.bottom(),
            );
            let (body, foot) = column.split_top_bottom_at_y(ground);
            if pile == count {
                self.new_pile_slot(&ui, pass, body);
                continue;
            }
            ui.painter().rect_filled(column, 8, self.backdrop(pass, pile));
            let hovered_size = self.heap(&ui, pass, pile, body, scale);
            paint_heap(ui.painter(), pass, pile, hovered_size, body, scale);
            self.foot(&ui, pass, pile, foot, &view, area);
        }
    }

    /// Follows the pointer on a heap, and gives the size that a click would ask for.
    fn heap(
        &mut self,
        ui: &Ui,
        pass: &mut Pass,
        pile: usize,
        body: Rect,
        scale: Scale,
    ) -> Option<u128> {
        let scene = pass.scene;
        let response = ui.interact(body, pass.id.with(("heap", pile)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("Heap {}", pile + 1))
        });
        self.part_of_pile(pass, &response, pile);
        if scene.control == PileControl::Look {
            return None;
        }
        if response.drag_started_by(egui::PointerButton::Primary) {
            self.drag = Some(HeapDrag {
                from: scene.size_in_hand(pile),
                scale,
                gesture: self.new_gesture(pass),
            });
        }
        if let (Some(drag), Some(moved)) = (&self.drag, response.total_drag_delta()) {
            pass.resize(
                pile,
                drag.from.saturating_add_signed(scale.stones(-moved.y)),
                Some(drag.gesture),
            );
            ui.set_cursor_icon(CursorIcon::ResizeVertical);
            return None;
        }
        let pointer = response.hover_pos().or(response.interact_pointer_pos())?;
        let under = u128::try_from(scale.stones(body.bottom() - pointer.y - scale.thickness / 2.0))
            .unwrap_or(0);
        let (name, size) = (format!("pile {}", grouped(pile + 1)), scene.size(pile));
        let wanted = match scene.control {
            PileControl::Take if size > 0 => {
                let leave = under.min(size - 1);
                pass.out.hint(format!(
                    "Click to take {} from {name}, leaving {}",
                    grouped(size - leave),
                    grouped(leave)
                ));
                leave
            }
            PileControl::Add => {
                let grown = (under + 1).max(size);
                pass.out.hint(format!(
                    "Click to give {name} {} · drag to change that",
                    counted(grown - size, "stone")
                ));
                grown
            }
            _ => {
                ui.set_cursor_icon(CursorIcon::ResizeVertical);
                pass.out.hint(format!(
                    "Drag up or down to resize {name} · double-click to type · right-click for more"
                ));
                if response.double_clicked() {
                    self.start_typing(pass, pile);
                }
                return None;
            }
        };
        if response.clicked() {
            pass.resize(pile, wanted, None);
        }
        Some(wanted)
    }

    /// A heap's number, by which it is carried to another place.
    fn foot(
        &mut self,
        ui: &Ui,
        pass: &mut Pass,
        pile: usize,
        foot: Rect,
        view: &InView,
        area: Rect,
    ) {
        let response = ui.interact(foot, pass.id.with(("foot", pile)), pass.handle_sense());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("Foot of heap {}", pile + 1))
        });
        let pointer = response.interact_pointer_pos().map(|at| at.x);
        let target = pointer.map(|x| view.nearest(x).min(pass.scene.count() - 1));
        self.handle(pass, &response, pile, target);
        if let Some(to) = target.filter(|&to| response.dragged() && to != pile) {
            let x = if to < pile { view.span(to).min + 1.0 } else { view.span(to).max - 1.0 };
            ui.painter().vline(x, area.y_range(), Stroke::new(2.5, pass.palette.accent));
        }
        let text = if foot.width() > 70.0 && pile < 999 {
            format!("pile {}", pile + 1)
        } else {
            (pile + 1).to_string()
        };
        let colour =
            if self.selected == Some(pile) { pass.palette.text } else { pass.palette.weak };
        ui.painter().text(
            foot.center() + vec2(0.0, 1.0),
            Align2::CENTER_CENTER,
            text,
            theme::regular(11.5),
            colour,
        );
    }

    fn new_pile_slot(&mut self, ui: &Ui, pass: &mut Pass, body: Rect) {
        let side = (body.width() - 6.0).min(40.0);
        let rect = Rect::from_center_size(
            body.center_bottom() - vec2(0.0, side / 2.0 + 4.0),
            vec2(side, side),
        );
        let response = ui.interact(rect, pass.id.with("new heap"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, "New heap"));
        let colour = if response.hovered() {
            pass.palette.accent
        } else {
            pass.palette.weak.gamma_multiply(0.7)
        };
        ui.painter().circle_stroke(rect.center(), side / 2.0 - 1.0, Stroke::new(1.0, colour));
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            icon::PLUS,
            theme::regular(15.0),
            colour,
        );
        if response.hovered() {
            pass.out.hint("Click to add a pile (N)");
        }
        if response.clicked() {
            self.append(pass);
        }
    }
}

fn paint_heap(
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
                let rim = Stroke::new(if thickness > 9.0 { 1.2 } else { 0.8 }, rim);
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
