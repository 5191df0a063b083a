//! The piles in binary, a row each, over their XOR.

use egui::{Rangef, Rect, Sense, Stroke, Ui, UiBuilder, pos2, vec2};

use super::bit::paint_bit;
use super::metrics::{DIGIT, FOOTER, GridColumns, HEADER, ROW, TIGHT_ROW, footer_height};
use super::{Pass, PileView};
use crate::base::words::{grouped, tr, trn};
use crate::ui::games::piles::scene::PileControl;
use crate::ui::widgets::{Axis, BAR, Ink, Paint, region};

impl Pass<'_> {
    /// How many bits the grid has. There is one to spare, to click on.
    pub(super) fn bit_count(&self) -> u32 {
        let used = (u128::BITS - self.largest.leading_zeros())
            .max(self.scene.column.map_or(0, |bit| bit + 1));
        let grows = matches!(self.scene.control, PileControl::Edit | PileControl::Add);
        let wanted = (used + u32::from(grows)).max(1);
        if wanted <= 8 { wanted.next_multiple_of(4) } else { wanted.min(used.max(64)) }
    }
}

impl PileView {
    pub(super) fn grid(&mut self, ui: &mut Ui, pass: &mut Pass, rect: Rect) {
        let scene = pass.scene;
        let bottom = (rect.bottom() - footer_height(scene) - BAR).max(rect.top() + HEADER + ROW);
        let rows = Rangef::new(rect.top() + HEADER, bottom);
        let whole = Rangef::new(rect.top(), bottom + footer_height(scene));
        let columns = self.columns(ui, pass, Rect::from_x_y_ranges(rect.x_range(), whole));
        let area = Rect::from_x_y_ranges(columns.all, rows);
        let row = (rows.span() / scene.count().max(1) as f32 + 0.01).floor().min(ROW);
        let row = if row >= TIGHT_ROW || scene.count() <= 12 {
            row.max(TIGHT_ROW)
        } else {
            TIGHT_ROW + 3.0
        };
        let view =
            self.rows.show(ui, pass.id.with("rows bar"), area, Axis::Down, scene.count(), row);
        paint_columns(ui, pass, &columns, whole);
        if scene.show_xor {
            xor_row(ui, pass, &columns, bottom);
        }
        self.typing.take_if(|typing| !view.items.contains(&typing.pile));
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        ui.shrink_clip_rect(area);
        let placed = view
            .items
            .clone()
            .map(|pile| (pile, Rect::from_x_y_ranges(columns.all, view.span(pile))));
        self.flash(&ui, pass, placed);
        for pile in view.items.clone() {
            self.row(&mut ui, pass, &columns, &view, pile);
        }
    }

    fn columns(&mut self, ui: &Ui, pass: &Pass, rect: Rect) -> GridColumns {
        // While the pointer is on the grid, what is under it stays put, and the rest makes room.
        let pointer = ui.pointer_latest_pos().filter(|_| ui.rect_contains_pointer(rect));
        let held = self.columns.take().filter(|old| old.room == rect.x_range()).zip(pointer);
        let scene = pass.scene;
        let count = pass.bit_count().max(held.as_ref().map_or(0, |(old, _)| old.count));
        let edits = scene.control == PileControl::Edit;
        let handle = (scene.count().to_string().len() as f32 * 7.2
            + if edits { 26.0 } else { 14.0 })
        .max(38.0);
        // It goes by the bits, not the sizes, so that it does not jump about while one is typed.
        let field = (count as f32 * std::f32::consts::LOG10_2).ceil().max(4.0) * DIGIT + 16.0;
        let room = rect.width() - BAR - handle - field - 16.0;
        let marks = scene.marks.iter().map(|mark| mark.text.chars().count() as f32 * 7.0 + 40.0);
        let remark = marks.fold(112.0, f32::max).min(room - count as f32 * 14.0).clamp(62.0, 240.0);
        let pitch = ((room - remark) / count as f32).floor().clamp(5.0, 30.0);
        let (pitch, remark) =
            held.as_ref().map_or((pitch, remark), |(old, _)| (old.pitch, old.remark.span()));
        let mut bits = (pitch * count as f32).min(room - remark).max(pitch);
        let mut x = (rect.center().x - (handle + field + bits + remark + 16.0 + BAR) / 2.0)
            .max(rect.left())
            .round();
        match &held {
            Some((old, pointer)) if pointer.x >= old.bits.min => {
                let ahead = handle + field + 8.0;
                bits = bits.min(old.bits.max - ahead - rect.left()).max(pitch);
                x = old.bits.max - bits - ahead;
                if count != old.count {
                    self.bits.reveal(count as usize - 1);
                }
            }
            Some((old, _)) => x = old.all.min,
            None => {}
        }
        let mut next = |width: f32, gap: f32| {
            x += width + gap;
            Rangef::new(x - width - gap, x - gap)
        };
        let (handle, field, bits, remark) =
            (next(handle, 0.0), next(field, 8.0), next(bits, 8.0), next(remark, 0.0));
        if let Some(bit) = scene.column.filter(|_| scene.column != self.followed.1) {
            self.bits.reveal((count - 1 - bit) as usize);
        }
        self.followed.1 = scene.column;
        let area = Rect::from_x_y_ranges(bits, rect.y_range());
        let view =
            self.bits.show(ui, pass.id.with("bits bar"), area, Axis::Across, count as usize, pitch);
        let all = Rangef::new(handle.min, remark.max);
        self.columns
            .insert(GridColumns {
                room: rect.x_range(),
                all,
                handle,
                field,
                bits,
                remark,
                pitch,
                count,
                view,
            })
            .clone()
    }
}

/// Each column's number, and the bands behind the odd columns and the lit one.
fn paint_columns(ui: &Ui, pass: &Pass, columns: &GridColumns, ys: Rangef) {
    let (palette, y) = (pass.palette, ys.min + HEADER / 2.0);
    Ink::regular(11.5, palette.weak).right(ui.painter(), pos2(columns.field.max, y), tr!("bit"));
    let painter = ui.painter().with_clip_rect(Rect::from_x_y_ranges(columns.bits.expand(3.0), ys));
    let every = if columns.pitch >= 16.0 || columns.count <= 10 { 1 } else { 4 };
    for (bit, xs) in columns.bits_in_view() {
        let band = Rect::from_x_y_ranges(xs.shrink(0.5), ys);
        if pass.scene.show_xor && pass.xor >> bit & 1 == 1 {
            painter.rect_filled(band, 5, palette.bad.gamma_multiply(0.12));
        }
        let lit = pass.scene.column == Some(bit);
        if lit {
            painter.boxed(band, 5, palette.accent.gamma_multiply(0.12), (1.5, palette.accent));
        }
        if bit % every == 0 {
            let colour = if lit { palette.text } else { palette.weak };
            Ink::regular(10.5, colour).centre(&painter, pos2(xs.center(), y), bit);
        }
    }
}

fn xor_row(ui: &Ui, pass: &mut Pass, columns: &GridColumns, top: f32) {
    let (palette, xor) = (pass.palette, pass.xor);
    let row = Rect::from_x_y_ranges(columns.all, top + 3.0..=top + 3.0 + ROW);
    let response = region(ui, row, pass.id.with("xor"), Sense::hover(), || tr!("XOR {xor}", xor));
    if response.hovered() {
        pass.out.hint(tr!(
            "The XOR is {xor}: it has a 1 under each column with an odd number of 1s",
            xor = grouped(xor)
        ));
    }
    let (painter, y) = (ui.painter(), row.center().y);
    painter.hline(columns.handle.min..=columns.bits.max, top + 1.5, Stroke::new(1.0, palette.weak));
    Ink::bold(12.0, palette.text).right(painter, pos2(columns.handle.max - 6.0, y), tr!("XOR"));
    Ink::mono(13.0, palette.text).right(painter, pos2(columns.field.max - 7.0, y), xor);
    let (verdict, colour) = match xor.count_ones() {
        0 => (tr!("✓ all even").to_owned(), palette.good),
        odd => (trn!(odd, "{count} odd", "{count} odd"), palette.bad),
    };
    Ink::bold(12.0, colour).left(painter, pos2(columns.remark.min, y), verdict);
    let painter = painter.with_clip_rect(Rect::from_x_y_ranges(columns.bits, top..=top + FOOTER));
    for (bit, xs) in columns.bits_in_view() {
        let odd = xor >> bit & 1 == 1;
        let cell = Rect::from_x_y_ranges(xs, row.y_range());
        paint_bit(&painter, cell, odd, (palette.bad, palette.on_tone), palette);
        let under = pos2(xs.center(), row.bottom() + 5.0);
        if odd && columns.pitch >= 24.0 {
            Ink::bold(10.0, palette.bad).centre(&painter, under, tr!("odd"));
        } else if odd {
            let half = (columns.pitch * 0.3).min(4.0);
            let corners =
                [vec2(0.0, -half), vec2(half, half), vec2(-half, half)].map(|to| under + to);
            painter.add(egui::Shape::convex_polygon(corners.to_vec(), palette.bad, Stroke::NONE));
        }
    }
}
