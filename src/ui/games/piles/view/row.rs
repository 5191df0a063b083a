//! One pile's row of the grid.

use egui::{CursorIcon, Painter, Rangef, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::bit::paint_bit;
use super::metrics::{DIGIT, GridColumns};
use super::{Pass, PileView};
use crate::base::words::{compact, grouped, shortened, tr, trn};
use crate::ui::cx::HoverTarget;
use crate::ui::games::piles::scene::{PileAction, PileControl};
use crate::ui::widgets::{InView, Ink, Paint, icon, region};

impl PileView {
    pub(super) fn row(
        &mut self,
        ui: &mut Ui,
        pass: &mut Pass,
        columns: &GridColumns,
        rows: &InView,
        pile: usize,
    ) {
        let part = |xs: Rangef| Rect::from_x_y_ranges(xs, rows.span(pile));
        ui.painter().rect_filled(part(columns.all), 6, self.backdrop(pass, pile));
        let pointed_at = ui.rect_contains_pointer(part(columns.all));
        if pointed_at {
            pass.out.point_at(HoverTarget::Pile(pile));
        }
        self.row_handle(ui, pass, part(columns.handle), rows, pile);
        self.field(ui, pass, pile, part(columns.field).shrink2(vec2(0.0, 2.0)));
        let painter =
            ui.painter().with_clip_rect(part(columns.bits).with_max_x(columns.bits.max + 4.0));
        for (bit, xs) in columns.bits_in_view() {
            self.bit(ui, &painter, pass, pile, bit, part(xs));
        }
        let mut remark = part(columns.remark);
        if pass.scene.control == PileControl::Edit {
            let button;
            (remark, button) = remark.split_left_right_at_x(remark.right() - 22.0);
            remove_button(ui, pass, pile, button, pointed_at || self.selected == Some(pile));
        }
        paint_remark(ui, pass, pile, remark);
    }

    fn row_handle(&mut self, ui: &Ui, pass: &mut Pass, rect: Rect, rows: &InView, pile: usize) {
        let response = region(ui, rect, pass.id.with(("row", pile)), pass.handle_sense(), || {
            tr!("Pile {pile}", pile = pile + 1)
        });
        let target = response.interact_pointer_pos().map(|at| rows.nearest(at.y));
        self.handle(pass, &response, pile, target);
        if let Some(to) = target.filter(|&to| response.dragged() && to != pile) {
            let y = if to < pile { rows.span(to).min + 1.0 } else { rows.span(to).max - 1.0 };
            ui.painter().hline(ui.max_rect().x_range(), y, Stroke::new(2.5, pass.palette.accent));
        }
        let weak = pass.palette.weak;
        if pass.scene.control == PileControl::Edit {
            let at = rect.left_center() + vec2(2.0, 0.0);
            Ink::regular(14.0, weak).left(ui.painter(), at, icon::DOTS_SIX_VERTICAL);
        }
        let at = rect.right_center() - vec2(8.0, 0.0);
        Ink::regular(11.5, weak).right(ui.painter(), at, pile + 1);
    }

    fn bit(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        pass: &mut Pass,
        pile: usize,
        bit: u32,
        cell: Rect,
    ) {
        let (scene, palette) = (pass.scene, pass.palette);
        let (size, after) = (scene.size(pile), scene.size_after(pile));
        let shown = if scene.grid_shows_after() { after } else { size };
        let (one, changed) = (shown >> bit & 1 == 1, (shown ^ size) >> bit & 1 == 1);
        let change = if after > size { palette.good } else { palette.bad };
        let colours =
            if changed { (change, palette.on_tone) } else { (palette.stone, palette.on_stone) };
        paint_bit(painter, cell, one, colours, palette);
        let ring = |colour| painter.ring(cell.shrink2(vec2(0.5, 1.5)), 5, (1.5, colour));
        if changed {
            ring(change);
        }
        if scene.column == Some(bit) && scene.carried.contains(pile) {
            let at = cell.right_top() + vec2(-2.0, 6.0);
            painter.circle_filled(at, 6.0, palette.accent);
            Ink::bold(9.0, palette.on_tone).centre(painter, at, 1);
        }
        if scene.control == PileControl::Look {
            return;
        }
        let response = ui.interact(
            cell.intersect(painter.clip_rect()),
            pass.id.with(("bit", pile, bit)),
            Sense::CLICK,
        );
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Checkbox,
                true,
                one,
                tr!("Bit {bit} of pile {pile}", bit, pile = pile + 1),
            )
        });
        self.part_of_pile(pass, &response, pile);
        if response.clicked() {
            self.cursor = Some(bit);
            pass.flip(pile, bit);
        }
        if response.hovered() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            pass.out.hint(trn!(
                1u128 << bit,
                "Click to flip bit {bit} of pile {pile}, worth {count} stone",
                "Click to flip bit {bit} of pile {pile}, worth {count} stones",
                bit,
                pile = grouped(pile + 1)
            ));
        }
        if response.hovered() || (self.selected, self.cursor) == (Some(pile), Some(bit)) {
            ring(palette.accent);
        }
    }
}

fn remove_button(ui: &Ui, pass: &mut Pass, pile: usize, rect: Rect, shown: bool) {
    let response = region(ui, rect, pass.id.with(("remove", pile)), Sense::CLICK, || {
        tr!("Remove pile {pile}", pile = pile + 1)
    });
    if shown {
        let colour = if response.hovered() { pass.palette.bad } else { pass.palette.weak };
        Ink::regular(13.0, colour).centre(ui.painter(), rect.center(), icon::X);
    }
    if response.hovered() {
        pass.out.hint(tr!("Click to remove this pile (Delete)"));
    }
    if response.clicked() {
        pass.action = Some(PileAction::Remove(pile));
    }
}

/// The pile's mark, or else the stones that it gains or loses.
fn paint_remark(ui: &Ui, pass: &Pass, pile: usize, rect: Rect) {
    let (scene, palette) = (pass.scene, pass.palette);
    let (size, after) = (scene.size(pile), scene.size_after(pile));
    let room = (rect.width() / (DIGIT - 0.9)) as usize;
    let (text, colour) = match scene.mark(pile).filter(|mark| !mark.text.is_empty()) {
        Some(mark) => {
            let response =
                region(ui, rect, pass.id.with(("mark", pile)), Sense::hover(), || &mark.text);
            response.on_hover_text(&mark.text);
            (shortened(&mark.text, room), palette.tone(mark.tone))
        }
        None if after == size => return,
        None => {
            let (sign, colour) =
                if after > size { ('+', palette.good) } else { ('−', palette.bad) };
            let change =
                format!("{sign}{}", compact(size.abs_diff(after), room.saturating_sub(1).max(6)));
            let both = format!("{change} → {after}");
            let fits = scene.control == PileControl::Edit && both.chars().count() <= room;
            (if fits { both } else { change }, colour)
        }
    };
    Ink::bold(12.0, colour).left(ui.painter(), rect.left_center(), text);
}
