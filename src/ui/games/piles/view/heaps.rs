//! The piles as heaps of stones, side by side.

use egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, UiBuilder, vec2};

use super::HeapDrag;
use super::metrics::Scale;
use super::stack::paint_heap;
use super::{Pass, PileView};
use crate::base::words::{grouped, tr, trn};
use crate::ui::games::piles::scene::PileControl;
use crate::ui::theme;
use crate::ui::widgets::{BAR, InView, Ink, icon, region};

/// The room over the heaps for their sizes, and under them for their numbers.
const CAPTION: f32 = 22.0;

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
        let view = self.heaps.show_strip(ui, pass.id.with("heaps bar"), area, slots, slot);
        let ground = area.bottom() - CAPTION;
        self.drag.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        let under = |lines: f32| {
            Scale::new(pass.largest, (ground - area.top() - lines * CAPTION).max(8.0), slot)
        };
        // Above the tallest pile stand its two captions, and the legend if there is one.
        let fitted = if under(1.6).unit > 1 { under(2.3) } else { under(1.6) };
        let scale = self.drag.as_ref().map_or(fitted, |drag| drag.scale);
        if scale.unit > 1 {
            let legend =
                trn!(scale.unit, "Each layer is {count} stone", "Each layer is {count} stones");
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
        let response =
            region(ui, body, pass.id.with(("heap", pile)), Sense::CLICK | Sense::DRAG, || {
                tr!("Heap {pile}", pile = pile + 1)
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
        let (number, size) = (grouped(pile + 1), scene.size(pile));
        let wanted = match scene.control {
            PileControl::Take if size > 0 => {
                let leave = under.min(size - 1);
                pass.out.hint(tr!(
                    "Click to take {taken} from pile {number}, leaving {left}",
                    taken = grouped(size - leave),
                    number,
                    left = grouped(leave)
                ));
                leave
            }
            PileControl::Add => {
                let grown = (under + 1).max(size);
                pass.out.hint(trn!(
                    grown - size,
                    "Click to add {count} stone to pile {number} · drag to change that",
                    "Click to add {count} stones to pile {number} · drag to change that",
                    number
                ));
                grown
            }
            _ => {
                ui.set_cursor_icon(CursorIcon::ResizeVertical);
                pass.out.hint(tr!(
                    "Drag up or down to resize pile {number} · double-click to type · \
                 right-click for more",
                    number
                ));
                if response.double_clicked() {
                    self.start_typing(pass, pile);
                }
                return None;
            }
        };
        if response.clicked() {
            let gesture = self.new_gesture(pass);
            pass.resize(pile, wanted, Some(gesture));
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
        let response = region(ui, foot, pass.id.with(("foot", pile)), pass.handle_sense(), || {
            tr!("Foot of heap {pile}", pile = pile + 1)
        });
        let pointer = response.interact_pointer_pos().map(|at| at.x);
        let target = pointer.map(|x| view.nearest(x).min(pass.scene.count() - 1));
        self.handle(pass, &response, pile, target);
        if let Some(to) = target.filter(|&to| response.dragged() && to != pile) {
            let x = if to < pile { view.span(to).min + 1.0 } else { view.span(to).max - 1.0 };
            ui.painter().vline(x, area.y_range(), Stroke::new(2.5, pass.palette.accent));
        }
        let text = if foot.width() > 70.0 && pile < 999 {
            tr!("pile {pile}", pile = pile + 1)
        } else {
            (pile + 1).to_string()
        };
        let colour =
            if self.selected == Some(pile) { pass.palette.text } else { pass.palette.weak };
        Ink::regular(11.5, colour).centre(ui.painter(), foot.center() + vec2(0.0, 1.0), text);
    }

    fn new_pile_slot(&mut self, ui: &Ui, pass: &mut Pass, body: Rect) {
        let side = (body.width() - 6.0).min(40.0);
        let rect = Rect::from_center_size(
            body.center_bottom() - vec2(0.0, side / 2.0 + 4.0),
            vec2(side, side),
        );
        let response = region(ui, rect, pass.id.with("new heap"), Sense::CLICK, || tr!("New heap"));
        let colour = if response.hovered() {
            pass.palette.accent
        } else {
            pass.palette.weak.gamma_multiply(0.7)
        };
        ui.painter().circle_stroke(rect.center(), side / 2.0 - 1.0, Stroke::new(1.0, colour));
        Ink::regular(15.0, colour).centre(ui.painter(), rect.center(), icon::PLUS);
        if response.hovered() {
            pass.out.hint(tr!("Click to add a pile (N)"));
        }
        if response.clicked() {
            self.append(pass);
        }
    }
}
