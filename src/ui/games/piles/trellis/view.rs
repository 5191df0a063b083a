//! Drawing the trellis, with bit 0 on the right as in the grid.

use egui::epaint::CubicBezierShape;
use egui::{
    Align2, Color32, Label, Painter, Pos2, Rect, RichText, Sense, Stroke, Ui, UiBuilder, pos2, vec2,
};

use super::{KEPT, Trellis};
use crate::base::words::{compact, tr, trn};
use crate::lessons::explain::column_in_words;
use crate::piles::{PileRule, PileSet};
use crate::ui::cx::{Mode, Outbox, Request};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{
    BAR, InView, Ink, Paint, Scroller, described, from_left, from_right, strong,
};

const HEADER: f32 = 17.0;
const ROW: f32 = 37.0;
/// The least width of a bit.
const TIGHTEST: f32 = 32.0;
/// Up to this many piles a set is written out; with more it is a row of dots.
const WRITTEN: usize = 4;

#[derive(Default)]
pub struct TrellisView {
    scroller: Scroller,
    /// How many bits there were. When that changes, the view goes back to bit 0.
    bits: usize,
}

impl TrellisView {
    /// Fills `ui`, and gives the bit that is being pointed at.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        trellis: &Trellis,
        rule: PileRule,
        out: &mut Outbox,
    ) -> Option<u32> {
        let palette = Palette::of(ui);
        let whole = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(whole);
        let (title, body) = whole.split_top_bottom_at_y(whole.top() + 24.0);
        ui.new_child(UiBuilder::new().max_rect(title)).horizontal_centered(|ui| {
            strong(ui, 13.0, tr!("Carry DP"));
            let caption = match rule {
                PileRule::Any => tr!("Piles that carry in, and stones spent"),
                PileRule::OnePile => {
                    tr!("With stones on any piles; the one-pile rule does not use it")
                }
            };
            from_right(ui, |ui| {
                if ui.link(RichText::new(tr!("Step through it")).size(12.0)).clicked() {
                    out.ask(Request::Mode(Mode::Explain));
                }
                from_left(ui, |ui| {
                    ui.add(Label::new(Ink::regular(12.0, palette.weak).rich(caption)).truncate());
                });
            });
        });
        let count = trellis.bits.len();
        // Seeing the whole path is worth cramped cells, but if it must scroll they may as well have room.
        let fitted = body.width() / count as f32;
        let pitch = if fitted >= TIGHTEST { fitted.min(150.0) } else { 56.0 };
        if std::mem::replace(&mut self.bits, count) != count {
            self.scroller.reveal(count - 1);
        }
        let area = Rect::from_center_size(
            body.center() - vec2(0.0, BAR / 2.0),
            vec2(body.width().min(pitch * count as f32), body.height() - BAR),
        );
        let view = self.scroller.show_strip(ui, ui.id().with("trellis bar"), area, count, pitch);
        let rows = (((area.height() - HEADER - 11.0) / ROW) as usize).clamp(1, KEPT);
        let drawing = Drawing {
            trellis,
            palette,
            painter: ui.painter().with_clip_rect(area),
            view,
            area,
            rows,
        };
        let bits = drawing.view.items.clone().map(|item| count - 1 - item);
        let lowest = count - drawing.view.items.end;
        (lowest..count.min(lowest + bits.len() + 1)).for_each(|bit| drawing.ways_into(bit));
        bits.filter(|&bit| drawing.column(ui, bit, out)).last().map(|bit| bit as u32)
    }
}

struct Drawing<'a> {
    trellis: &'a Trellis,
    palette: &'static Palette,
    painter: Painter,
    view: InView,
    area: Rect,
    rows: usize,
}

impl Drawing<'_> {
    fn cell_rect(&self, bit: usize, row: usize) -> Rect {
        let xs = self.view.span(self.trellis.bits.len() - 1 - bit);
        let top = self.area.top() + HEADER + row as f32 * ROW;
        Rect::from_center_size(
            pos2(xs.center(), top + ROW / 2.0),
            vec2((xs.span() * 0.84 - (xs.span() - TIGHTEST) * 0.12).min(84.0), ROW - 5.0),
        )
    }

    fn ways_into(&self, bit: usize) {
        let Some(below) = bit.checked_sub(1) else { return };
        let sources = self.trellis.shown(below, self.rows);
        for (row, cell) in self.trellis.shown(bit, self.rows).into_iter().enumerate() {
            let Some(source) = sources.iter().position(|source| Some(source.carries) == cell.from)
            else {
                continue;
            };
            let (from, to) = (
                self.cell_rect(below, source).left_center(),
                self.cell_rect(bit, row).right_center(),
            );
            let bend = vec2((to.x - from.x) / 2.0, 0.0);
            let stroke = match self.trellis.is_on_path(bit, cell) {
                true => Stroke::new(2.5, self.palette.accent),
                false => Stroke::new(1.0, self.palette.edge.gamma_multiply(0.7)),
            };
            let curve = [from, from + bend, to - bend, to];
            self.painter.add(CubicBezierShape::from_points_stroke(
                curve,
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
        }
    }

    /// Draws one bit's cells, and gives whether the pointer is on them.
    fn column(&self, ui: &Ui, bit: usize, out: &mut Outbox) -> bool {
        let (palette, cells) = (self.palette, self.trellis.shown(bit, self.rows));
        let (x, roomy) =
            (self.cell_rect(bit, 0).center().x, self.cell_rect(bit, 0).width() >= 42.0);
        Ink::regular(11.0, palette.weak).centre(
            &self.painter,
            pos2(x, self.area.top() + 7.0),
            if roomy { tr!("bit {bit}", bit) } else { bit.to_string() },
        );
        let hidden = self.trellis.bits[bit].1 - cells.len();
        if hidden > 0 {
            let at = pos2(x, self.cell_rect(bit, cells.len()).top() - 3.0);
            self.painter.text(
                at,
                Align2::CENTER_TOP,
                if self.cell_rect(bit, 0).width() >= 52.0 {
                    trn!(hidden, "{count} more", "{count} more")
                } else {
                    "…".to_owned()
                },
                theme::regular(10.0),
                palette.weak,
            );
        }
        let mut pointed_at = false;
        for (row, cell) in cells.into_iter().enumerate() {
            let (rect, best) = (self.cell_rect(bit, row), self.trellis.is_on_path(bit, cell));
            let (fill, rim, text) = if best {
                (palette.accent, palette.accent, palette.on_tone)
            } else {
                (palette.card, palette.line, palette.text)
            };
            self.painter.boxed(rect, 6, fill, (1.0, rim));
            self.paint_set(rect.center() - vec2(0.0, 7.0), cell.carries, text);
            let cost = compact(cell.cost, (rect.width() / 7.8) as usize);
            let size = if roomy { 12.0 } else { 9.5 };
            let font = if best { theme::bold(size) } else { theme::regular(size) };
            Ink(font, text).centre(&self.painter, rect.center() + vec2(0.0, 7.0), cost);
            let response =
                ui.interact(rect.intersect(self.area), ui.id().with((bit, row)), Sense::hover());
            let carries = cell.carries;
            let name = || match best {
                true => trn!(
                    cell.cost,
                    "Best path at bit {bit}: carries {carries}, {count} stone",
                    "Best path at bit {bit}: carries {carries}, {count} stones",
                    bit,
                    carries
                ),
                false => trn!(
                    cell.cost,
                    "Bit {bit}: carries {carries}, {count} stone",
                    "Bit {bit}: carries {carries}, {count} stones",
                    bit,
                    carries
                ),
            };
            described(&response, name);
            if response.hovered() {
                pointed_at = true;
                out.hint(tr!(
                    "Explain mode has the whole table, and why each cell costs what it does"
                ));
                let story = self.trellis.path.get(bit).filter(|_| best).map(column_in_words);
                response.on_hover_text(
                    [name()].into_iter().chain(story).collect::<Vec<_>>().join("\n"),
                );
            }
        }
        pointed_at
    }

    fn paint_set(&self, centre: Pos2, set: PileSet, colour: Color32) {
        let piles = self.trellis.piles;
        let width = self.cell_rect(0, 0).width() - 6.0;
        if piles <= WRITTEN && width >= 12.0 * piles.max(2) as f32 {
            let text = if set.is_empty() {
                tr!("none").to_owned()
            } else {
                set.to_string().replace(' ', "")
            };
            Ink::regular(10.5, colour).centre(&self.painter, centre, text);
            return;
        }
        let across = if width >= 5.0 * piles as f32 { piles } else { piles.div_ceil(2) };
        let pitch = (width / across as f32).min(if across < piles { 6.0 } else { 8.0 });
        let middle = vec2((across - 1) as f32, ((piles - 1) / across) as f32) / 2.0;
        for pile in 0..piles {
            let at =
                centre + (vec2((pile % across) as f32, (pile / across) as f32) - middle) * pitch;
            let (radius, strength) =
                if set.contains(pile) { ((pitch * 0.4).max(2.0), 1.0) } else { (0.9, 0.4) };
            self.painter.circle_filled(at, radius, colour.gamma_multiply(strength));
        }
    }
}
