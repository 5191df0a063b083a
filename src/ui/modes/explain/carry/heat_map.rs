//! The carry table, bit by set of carries, with each cell coloured by its cost.

mod margins;

use egui::{
    Key, Modifiers, Painter, Rangef, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::Cell;
use super::inspector::{Way, cell_in_words};
use super::overview::{Heat, paint_title};
use crate::base::words::{compact, tr};
use crate::piles::{CarryColumn, CarryTable};
use crate::ui::cx::{Outbox, keys_are_free};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Axis, BAR, InView, Ink, Paint, Scroller, region};

const TITLE: f32 = 22.0;
const HEADER: f32 = 20.0;

/// The table as one step has it.
pub struct Showing<'a> {
    pub table: &'a CarryTable,
    pub heat: &'a Heat,
    /// The highest bit that is worked out.
    pub filled: u32,
    /// The part of the best path that is known.
    pub path: &'a [CarryColumn],
    /// The cell whose ways in are marked.
    pub cell: Option<Cell>,
}

#[derive(Default)]
pub struct HeatMap {
    rows: Scroller,
    bits: Scroller,
    wanted: Option<Cell>,
}

/// Where the cells stand in one frame.
struct Placed<'a> {
    showing: &'a Showing<'a>,
    palette: &'static Palette,
    area: Rect,
    rows: InView,
    bits: InView,
}

impl HeatMap {
    pub fn reveal(&mut self, cell: Option<Cell>) {
        self.wanted = cell;
    }

    /// Fills `ui`, and gives the cell that the user chose.
    pub fn show(&mut self, ui: &mut Ui, showing: &Showing, out: &mut Outbox) -> Option<Cell> {
        let (palette, table) = (Palette::of(ui), showing.table);
        let whole = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(whole);
        paint_title(ui.painter(), whole, palette);
        if let Some((bit, set)) = self.wanted.take() {
            self.rows.reveal(showing.heat.row_of(set));
            // The ways into a cell come from the bit to its right, so the two are centred together.
            self.bits.centre(f64::from(table.top() - bit) + 1.0);
        }
        let (sets, bits) = (showing.heat.order.len(), table.top() as usize + 1);
        // The margins give way to the cells in a narrow window.
        let (dot, small) = if whole.width() < 560.0 { (8.5, 44.0) } else { (13.0, 84.0) };
        let names = table.piles().len() as f32 * dot + 8.0;
        let mut room =
            Rect::from_min_max(whole.min + vec2(names, TITLE + HEADER), whole.max - vec2(BAR, BAR));
        let row = (room.height() / sets as f32).floor().clamp(17.0, 34.0);
        let overflows = row * sets as f32 > room.height() || 40.0 * bits as f32 > room.width();
        if overflows {
            room.max.x -= small + 4.0;
        }
        let pitch = (room.width() / bits as f32).clamp(40.0, 96.0);
        let size =
            room.size().min(vec2(pitch * bits as f32, row * sets as f32)).max(vec2(1.0, 1.0));
        let area = Rect::from_min_size(pos2(room.center().x - size.x / 2.0, room.top()), size);
        let overview = Rect::from_x_y_ranges(whole.right() - small..=whole.right(), room.y_range());
        if overflows {
            self.steer(ui, overview, (bits, sets), out);
        }
        let rows = self.rows.show(ui, ui.id().with("rows bar"), area, Axis::Down, sets, row);
        let bits = self.bits.show(ui, ui.id().with("bits bar"), area, Axis::Across, bits, pitch);
        let placed = Placed { showing, palette, area, rows, bits };
        if overflows {
            placed.paint_overview(ui.painter(), overview);
        }
        placed.paint_margins(ui.painter(), dot);
        let keyed = placed.keys(ui);
        self.wanted = keyed;
        placed.cells(ui, out).or(keyed)
    }

    /// A click or a drag in the overview brings that part of the table into view.
    fn steer(&mut self, ui: &Ui, overview: Rect, (bits, sets): (usize, usize), out: &mut Outbox) {
        let response = ui.interact(overview, ui.id().with("overview"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Other, true, tr!("Overview of the carry table"))
        });
        if response.hovered() {
            out.hint(tr!("The whole table in small: click or drag to go there"));
        }
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (overview.clamp(pointer) - overview.min) / overview.size();
            self.bits.centre(f64::from(share.x) * bits as f64);
            self.rows.centre(f64::from(share.y) * sets as f64);
        }
    }
}

impl Placed<'_> {
    fn rect(&self, (bit, set): Cell) -> Rect {
        let Showing { table, heat, .. } = self.showing;
        Rect::from_x_y_ranges(
            self.bits.span((table.top() - bit) as usize),
            self.rows.span(heat.row_of(set)),
        )
    }

    fn bits_in_view(&self) -> impl Iterator<Item = u32> {
        self.bits.items.clone().map(|item| self.showing.table.top() - item as u32)
    }

    /// Shift and the arrows go from cell to cell. Bare arrows stay with the steps.
    fn keys(&self, ui: &Ui) -> Option<Cell> {
        let (bit, set) = self.showing.cell.filter(|_| keys_are_free(ui))?;
        let pressed =
            |key| isize::from(ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, key)));
        let (left, down) = (
            pressed(Key::ArrowLeft) - pressed(Key::ArrowRight),
            pressed(Key::ArrowDown) - pressed(Key::ArrowUp),
        );
        let heat = self.showing.heat;
        let to = (
            bit.checked_add_signed(left as i32)?,
            *heat.order.get(heat.row_of(set).checked_add_signed(down)?)?,
        );
        (to != (bit, set) && to.0 <= self.showing.filled).then_some(to)
    }

    fn cells(&self, ui: &Ui, out: &mut Outbox) -> Option<Cell> {
        let Showing { table, heat, filled, .. } = *self.showing;
        let (painter, mut clicked) = (ui.painter().with_clip_rect(self.area), None);
        for cell in self
            .bits_in_view()
            .flat_map(|bit| self.rows.items.clone().map(move |row| (bit, heat.order[row])))
        {
            let rect = self.rect(cell).shrink(1.0);
            if cell.0 > filled {
                painter.rect_filled(rect, 3, self.palette.canvas.gamma_multiply(0.5));
                continue;
            }
            let way = self
                .showing
                .cell
                .filter(|to| to.0 == cell.0 + 1)
                .map(|to| Way::between(table, cell, to.1));
            self.paint_cell(&painter, cell, rect, way);
            let response =
                region(ui, rect.intersect(self.area), ui.id().with(cell), Sense::CLICK, || {
                    cell_in_words(table, cell)
                });
            clicked = clicked.or(response.clicked().then_some(cell));
            if response.hovered() {
                painter.ring(rect, 3, (1.0, self.palette.text));
                out.hint(tr!("Click a cell to see where it comes from · Shift and the arrows \
                 move between cells"));
                let onward = way.map_or(String::new(), |way| {
                    format!("\n\n{}\n{}", tr!("The way to the chosen cell:"), way.in_words())
                });
                response.on_hover_text(format!("{}{onward}", cell_in_words(table, cell)));
            }
        }
        self.paint_path(&painter);
        clicked
    }

    /// `way` is how the cell bears on the chosen one, if it is in the bit below that.
    fn paint_cell(&self, painter: &Painter, cell: Cell, rect: Rect, way: Option<Way>) {
        let palette = self.palette;
        let Some(cost) = self.showing.table.cost(cell.0, cell.1) else {
            painter.rect_filled(rect, 3, palette.canvas);
            painter.circle_filled(rect.center(), 1.2, palette.edge);
            return;
        };
        let forbidden = matches!(way, Some(Way::Forbidden(_)));
        let fill = palette.heat(self.showing.heat.share(cell.0, cost));
        painter.rect_filled(
            rect,
            3,
            if forbidden { fill.lerp_to_gamma(palette.canvas, 0.72) } else { fill },
        );
        let text = compact(cost, (rect.width() / 7.2) as usize);
        let drawn = Ink::mono(11.5, if forbidden { palette.weak } else { palette.text }).centre(
            painter,
            rect.center(),
            text,
        );
        if forbidden {
            painter.hline(
                drawn.x_range().expand(3.0),
                drawn.center().y,
                Stroke::new(1.2, palette.bad),
            );
        }
    }

    /// The known part of the best path, then the chosen cell and the way into it.
    fn paint_path(&self, painter: &Painter) {
        let (palette, Showing { table, path, cell, .. }) = (self.palette, self.showing);
        let ring = |cell, stroke: Stroke| painter.ring(self.rect(cell), 4, stroke);
        let link = |column: &CarryColumn, stroke: Stroke| {
            let (from, to) = (
                self.rect((column.bit, column.carries_in)),
                self.rect((column.bit + 1, column.carries_out)),
            );
            painter.vline(
                from.left(),
                Rangef::new(from.center().y, to.center().y).as_positive(),
                stroke,
            );
        };
        for column in *path {
            ring((column.bit, column.carries_in), Stroke::new(2.5, palette.accent));
            if column.bit < table.top() {
                link(column, Stroke::new(2.5, palette.accent));
            }
        }
        let Some(cell) = *cell else { return };
        if let Some(column) = table.way_into(cell.0, cell.1).filter(|column| !path.contains(column))
        {
            ring((column.bit, column.carries_in), Stroke::new(2.0, palette.good));
            link(&column, Stroke::new(2.0, palette.good));
        }
        ring(cell, Stroke::new(2.5, palette.text));
    }
}
