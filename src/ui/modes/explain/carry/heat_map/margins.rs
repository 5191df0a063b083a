//! What stands round the heat map: its title, the names of its rows and columns, and its overview.

use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::{HEADER, Placed, Showing};
use crate::base::words::tr;
use crate::ui::widgets::Ink;

impl Placed<'_> {
    /// The bits along the top, and down the side a dot for each pile that carries.
    pub(super) fn paint_margins(&self, painter: &Painter, dot: f32) {
        let (palette, area, piles) = (self.palette, self.area, self.showing.table.piles().len());
        let y = area.top() - HEADER / 2.0;
        let top = painter.with_clip_rect(Rect::from_x_y_ranges(
            area.x_range(),
            area.top() - HEADER..=area.top(),
        ));
        for bit in self.bits_in_view() {
            let x = self.rect((bit, self.showing.heat.order[0])).center().x;
            Ink::regular(11.0, palette.weak).centre(&top, pos2(x, y), tr!("bit {bit}", bit));
        }
        let x = |pile: usize| area.left() - 6.0 - (piles - pile) as f32 * dot + dot / 2.0;
        for pile in 0..piles {
            // Numbers of two digits are wider than a tight column, so they stand high and low by turns.
            let y =
                if pile < 9 || dot > 10.0 { y } else { y + if pile % 2 == 1 { -6.0 } else { 3.0 } };
            Ink::regular(9.5, palette.weak).centre(painter, pos2(x(pile), y), pile + 1);
        }
        let side =
            painter.with_clip_rect(Rect::from_x_y_ranges(x(0) - dot..=area.left(), area.y_range()));
        for row in self.rows.items.clone() {
            let (set, y) = (self.showing.heat.order[row], self.rows.span(row).center());
            let colour = if self.showing.cell.is_some_and(|cell| cell.1 == set) {
                palette.accent
            } else {
                palette.text
            };
            for pile in 0..piles {
                let (radius, colour) =
                    if set.contains(pile) { (dot * 0.33, colour) } else { (1.2, palette.edge) };
                side.circle_filled(pos2(x(pile), y), radius, colour);
            }
        }
    }

    pub(super) fn paint_overview(&self, painter: &Painter, rect: Rect) {
        let (palette, Showing { table, heat, filled, path, .. }) = (self.palette, self.showing);
        heat.paint_overview(painter, rect, *filled, palette);
        let scale = rect.size() / vec2(table.top() as f32 + 1.0, heat.order.len() as f32);
        let at = |item: f32, row: f32| rect.min + vec2(item, row) * scale;
        let on_path = path.iter().map(|column| {
            at((table.top() - column.bit) as f32 + 0.5, heat.row_of(column.carries_in) as f32 + 0.5)
        });
        painter.line(on_path.collect::<Vec<Pos2>>(), Stroke::new(1.5, palette.text));
        let (bits, rows) = (&self.bits.items, &self.rows.items);
        let window = Rect::from_min_max(
            at(bits.start as f32, rows.start as f32),
            at(bits.end as f32, rows.end as f32),
        );
        painter.rect_stroke(
            window.expand(1.0),
            2,
            Stroke::new(1.5, palette.accent),
            StrokeKind::Outside,
        );
        Ink::regular(11.0, palette.weak).centre(
            painter,
            rect.center_top() - vec2(0.0, HEADER / 2.0),
            if rect.width() > 64.0 { tr!("whole table") } else { tr!("all") },
        );
    }
}
