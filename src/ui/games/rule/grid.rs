//! The table's cells, in rows that pan and zoom. Its work depends only on what is in view.

use std::ops::Range;

use egui::{
    Align2, Key, Modifiers, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::value;
use crate::base::words::tr;
use crate::games::rule::Sheet;
use crate::ui::cx::keys_are_free;
use crate::ui::theme::{self, Palette};

/// The room for the columns' numbers.
const HEADER: f32 = 18.0;
/// Smaller cells are drawn several to a block.
const FINEST: f32 = 4.0;
const LARGEST: f32 = 96.0;

/// What to draw.
pub struct Cells<'a> {
    pub sheet: &'a Sheet,
    pub columns: usize,
    /// The side of a cell before any zoom.
    pub fitted: f32,
    /// How many show their worth.
    pub known: usize,
    pub selected: Option<usize>,
    /// The selected cell's options.
    pub reached: &'a [usize],
    /// Where the guess fails.
    pub missed: Option<usize>,
    pub marks_exceptions: bool,
}

#[derive(Default)]
pub struct Grid {
    /// As a power of two.
    zoom: f32,
    offset: Vec2,
    /// The cell that was last brought into view.
    shown: Option<usize>,
}

/// The room for the rows' numbers.
pub fn gutter(sheet: &Sheet) -> f32 {
    14.0 + 6.6 * sheet.to.to_string().len() as f32
}

impl Grid {
    pub fn zoom_by(&mut self, doublings: f32) {
        self.zoom += doublings;
        self.offset *= doublings.exp2();
    }

    pub fn fit(&mut self) {
        (self.zoom, self.offset) = (0.0, Vec2::ZERO);
    }

    /// Fills `rect`. Gives the cell that was picked, by pointer or keys, and the one pointed at.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cells: &Cells,
    ) -> (Option<usize>, Option<usize>) {
        let response = ui.interact(rect, ui.id().with("cells"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("Table")));
        let body = Rect::from_min_max(rect.min + vec2(gutter(cells.sheet), HEADER), rect.max);
        let view = self.steer(ui, &response, body, cells);
        let pointed_at =
            response.hover_pos().filter(|&at| body.contains(at)).and_then(|at| view.cell_at(at));
        view.paint(
            &ui.painter().with_clip_rect(body.expand(2.0).intersect(ui.clip_rect())),
            cells,
            pointed_at,
        );
        view.paint_headers(&ui.painter().with_clip_rect(rect.intersect(ui.clip_rect())), cells);
        if response.clicked() {
            response.request_focus();
        }
        let picked =
            pointed_at.filter(|_| response.clicked()).or_else(|| stepped(ui, &response, cells));
        (picked, pointed_at)
    }

    fn steer(&mut self, ui: &Ui, response: &Response, body: Rect, cells: &Cells) -> View {
        let size = cells.sheet.table.size();
        let shape = vec2(cells.columns as f32, size.div_ceil(cells.columns) as f32);
        self.offset -= response.drag_delta();
        if let Some(at) = response.hover_pos() {
            let (pinch, wheel) =
                ui.input(|input| (input.zoom_delta().log2(), input.smooth_scroll_delta()));
            // A map zooms on the wheel, as the board does; a strip scrolls, as a page does.
            let (doublings, scroll) = if cells.sheet.indices == 2 {
                (pinch + wheel.y / 250.0, vec2(wheel.x, 0.0))
            } else {
                (pinch, wheel)
            };
            let doublings =
                (self.zoom + doublings).clamp(-3.0, (LARGEST / cells.fitted).log2()) - self.zoom;
            self.offset += at - body.min;
            self.zoom_by(doublings);
            self.offset -= at - body.min + scroll;
        }
        self.zoom = self.zoom.clamp(-3.0, (LARGEST / cells.fitted).log2());
        let side = cells.fitted * self.zoom.exp2();
        if std::mem::replace(&mut self.shown, cells.selected) != cells.selected
            && let Some(cell) = cells.selected
        {
            let corner = vec2((cell % cells.columns) as f32, (cell / cells.columns) as f32) * side;
            self.offset = self.offset.min(corner).max(corner + Vec2::splat(side) - body.size());
        }
        let spare = body.size() - shape * side;
        self.offset = self.offset.clamp(Vec2::ZERO, (-spare).max(Vec2::ZERO));
        let origin = body.min - self.offset + vec2(spare.x.max(0.0) / 2.0, 0.0);
        View { palette: Palette::of(ui), body, origin, side, columns: cells.columns, size }
    }
}

/// The cell that an arrow key leads to.
fn stepped(ui: &Ui, response: &Response, cells: &Cells) -> Option<usize> {
    let is_other_focused = ui.memory(|memory| memory.focused().is_some_and(|id| id != response.id));
    if is_other_focused || !keys_are_free(ui) {
        return None;
    }
    let row = cells.columns as isize;
    let arrows =
        [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -row), (Key::ArrowDown, row)];
    let (_, step) = arrows
        .into_iter()
        .find(|&(key, _)| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)))?;
    cells
        .selected
        .map_or(Some(0), |cell| cell.checked_add_signed(step))
        .filter(|&cell| cell < cells.sheet.table.size())
}

struct View {
    palette: &'static Palette,
    body: Rect,
    origin: Pos2,
    side: f32,
    columns: usize,
    size: usize,
}

impl View {
    fn rect(&self, cell: usize) -> Rect {
        let corner = vec2((cell % self.columns) as f32, (cell / self.columns) as f32) * self.side;
        Rect::from_min_size(self.origin + corner, Vec2::splat(self.side))
    }

    fn cell_at(&self, at: Pos2) -> Option<usize> {
        let place = (at - self.origin) / self.side;
        let cell = place.y as usize * self.columns + place.x as usize;
        (place.min_elem() >= 0.0 && (place.x as usize) < self.columns && cell < self.size)
            .then_some(cell)
    }

    /// The columns and the rows that are in view, each from a multiple of `stride`.
    fn in_view(&self, stride: usize) -> [Range<usize>; 2] {
        let (from, to) =
            ((self.body.min - self.origin) / self.side, (self.body.max - self.origin) / self.side);
        let ends = [self.columns, self.size.div_ceil(self.columns)];
        [0, 1].map(|axis| {
            from[axis] as usize / stride * stride..ends[axis].min(to[axis].ceil() as usize)
        })
    }

    fn paint(&self, painter: &Painter, cells: &Cells, pointed_at: Option<usize>) {
        let (palette, sheet) = (self.palette, cells.sheet);
        let stride = (FINEST / self.side).ceil() as usize;
        let gap = if self.side < 7.0 { -0.25 } else { (self.side / 22.0).min(1.5) };
        let [columns, rows] = self.in_view(stride);
        for row in rows.step_by(stride) {
            let in_row = columns.clone().step_by(stride).map(|column| row * self.columns + column);
            for cell in in_row.take_while(|&cell| cell < self.size) {
                let rect = Rect::from_min_size(
                    self.rect(cell).min,
                    Vec2::splat(self.side * stride as f32),
                )
                .shrink(gap);
                match sheet.table.get(cell).filter(|_| cell < cells.known) {
                    Some(value) => value::paint(painter, palette, rect, value, sheet.top),
                    None => drop(painter.rect_filled(rect, self.side / 7.0, palette.panel)),
                }
                if self.side >= 12.0 && cells.marks_exceptions && sheet.is_exception(cell) {
                    let at = rect.right_top() + vec2(-2.5, 2.5);
                    painter.circle(at, 3.2, palette.bad, Stroke::new(1.0, palette.canvas));
                }
            }
        }
        if stride > 1 {
            // A block shows one cell of many, and the losing ones are what is looked for.
            let losing = sheet
                .losing
                .iter()
                .take_while(|&&cell| cell < cells.known)
                .map(|&cell| self.rect(cell));
            for rect in losing.filter(|rect| self.body.intersects(*rect)) {
                painter.rect_filled(
                    Rect::from_center_size(rect.center(), Vec2::splat(2.0)),
                    0,
                    palette.text,
                );
            }
        }
        let ring = |cell: usize, width, colour| {
            let rect = self.rect(cell).expand((3.0 - self.side / 2.0).max(0.0));
            painter.rect_stroke(
                rect,
                self.side / 5.0,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        };
        cells.reached.iter().for_each(|&cell| ring(cell, 2.0, palette.stone));
        cells.missed.into_iter().for_each(|cell| ring(cell, 2.5, palette.bad));
        pointed_at.into_iter().for_each(|cell| ring(cell, 1.5, palette.text));
        cells.selected.into_iter().for_each(|cell| ring(cell, 3.5, palette.accent));
    }

    fn paint_headers(&self, painter: &Painter, cells: &Cells) {
        let is_strip = cells.sheet.indices == 1;
        let every = |room: f32| {
            let mut strides =
                (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10usize.pow(power)));
            strides.find(|&stride| stride as f32 * self.side >= room).unwrap_or(usize::MAX)
        };
        let number = |at, anchor, text: String| {
            painter.text(at, anchor, text, theme::mono(10.5), self.palette.weak)
        };
        let across =
            every(6.5 * (self.columns.to_string().len() + usize::from(is_strip)) as f32 + 3.0);
        for column in self.in_view(across)[0].clone().step_by(across) {
            let x = self.rect(column).center().x;
            if self.body.x_range().contains(x) {
                let text = if is_strip { format!("+{column}") } else { column.to_string() };
                number(pos2(x, self.body.top() - 4.0), Align2::CENTER_BOTTOM, text);
            }
        }
        let down = every(13.0);
        for row in self.in_view(down)[1].clone().step_by(down) {
            let at = pos2(
                self.origin.x.max(self.body.left()) - 6.0,
                self.rect(row * self.columns).center().y,
            );
            if self.body.y_range().contains(at.y) {
                number(
                    at,
                    Align2::RIGHT_CENTER,
                    (if is_strip { row * self.columns } else { row }).to_string(),
                );
            }
        }
    }
}
