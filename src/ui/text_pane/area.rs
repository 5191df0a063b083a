//! Where the rows lie on screen, and what the pointer does to them.

use egui::{Pos2, Rect, Response, Sense, Ui, Vec2, pos2, vec2};

use super::editor::{Editor, TextGrid};
use super::rows::TextRow;
use crate::document::typed::Text;
use crate::ui::theme::{self, Palette};

pub const FONT_SIZE: f32 = 13.0;
const ROW_HEIGHT: f32 = 20.0;
const PADDING: f32 = 6.0;
const BAR_WIDTH: f32 = 10.0;
const FEWEST_ROWS: usize = 3;

#[derive(Clone, Copy)]
pub struct TextArea {
    pub rect: Rect,
    pub grid: TextGrid,
    /// The top left of the first row's text, right of the line numbers.
    origin: Pos2,
    cell: Vec2,
}

impl TextArea {
    /// A sheet at the top of `room`, as tall as `text` needs with a row to spare.
    pub fn new(ui: &Ui, room: Rect, text: &Text) -> Self {
        const RULER: &str = "00000000000000000000";
        let ruler = ui.painter().layout_no_wrap(
            RULER.to_owned(),
            theme::mono(FONT_SIZE),
            Default::default(),
        );
        let cell = vec2(ruler.size().x / RULER.len() as f32, ROW_HEIGHT);
        let digits = ((text.extent().breaks + 1).ilog10() + 1).max(2);
        let origin = room.min + vec2(digits as f32 * cell.x * 0.85 + 20.0, PADDING);
        let columns = (((room.right() - BAR_WIDTH - origin.x) / cell.x) as usize).max(4);
        let most = (((room.height() - 2.0 * PADDING) / cell.y) as usize).max(FEWEST_ROWS);
        let rows = (text.rows_from(0, columns).take(most).count() + 1).clamp(FEWEST_ROWS, most);
        let rect =
            Rect::from_min_size(room.min, vec2(room.width(), rows as f32 * cell.y + 2.0 * PADDING));
        Self { rect, grid: TextGrid { columns, rows }, origin, cell }
    }

    pub fn rows<'t>(&self, editor: &'t Editor) -> Vec<TextRow<'t>> {
        editor.text().rows_from(editor.top(), self.grid.columns).take(self.grid.rows).collect()
    }

    /// The cells of `columns` in the row at `index` from the top.
    pub fn cells(&self, index: usize, columns: std::ops::Range<usize>) -> Rect {
        let corner =
            |column: usize, row: usize| self.origin + vec2(column as f32, row as f32) * self.cell;
        Rect::from_min_max(corner(columns.start, index), corner(columns.end, index + 1))
    }

    /// The whole width of the row at `index`, with its line number.
    pub fn band(&self, index: usize) -> Rect {
        Rect::from_x_y_ranges(self.rect.x_range().shrink(1.0), self.cells(index, 0..0).y_range())
    }

    /// `at` as a column, and a row from the top.
    pub fn locate(&self, at: Pos2) -> (f32, isize) {
        let cells = (at - self.origin) / self.cell;
        (cells.x, cells.y.floor() as isize)
    }

    /// Places the cursor and selects.
    pub fn follow_pointer(&self, ui: &Ui, response: &Response, editor: &mut Editor) {
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let (column, index) = self.locate(pointer);
        let row = editor.text().row_moved(
            editor.top(),
            index.clamp(-20, self.grid.rows as isize + 20),
            self.grid.columns,
        );
        let is_below =
            row.end() == editor.text().len() && index >= self.rows(editor).len() as isize;
        let at = if is_below { row.end() } else { row.place_at(column) };
        let (is_press, is_held, shift) = ui.input(|input| {
            (input.pointer.primary_pressed(), input.pointer.primary_down(), input.modifiers.shift)
        });
        response.request_focus();
        if response.triple_clicked() {
            editor.select_line(at);
        } else if response.double_clicked() {
            editor.select_word(at);
        } else if is_press {
            editor.place(at, shift);
        } else if is_held && at != editor.cursor() {
            editor.place(at, true);
            // Held beyond an end of the sheet, it goes on scrolling.
            ui.ctx().request_repaint();
        }
    }

    /// Scrolls by the wheel. `spare` keeps what is less than a row.
    pub fn follow_wheel(&self, ui: &Ui, spare: &mut f32, editor: &mut Editor) {
        // At an end, the wheel is left for the panel that the sheet stands in.
        let can_scroll = match ui.input(|input| input.smooth_scroll_delta.y) {
            0.0 => false,
            0.0.. => editor.top() > 0,
            _ => editor.settle_scroll(self.grid) > editor.top(),
        };
        if can_scroll && ui.rect_contains_pointer(self.rect) {
            *spare -= ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y))
                / self.cell.y;
            editor.scroll_by(*spare as isize, self.grid);
            *spare = spare.fract();
        }
    }

    /// The scroll bar. It goes by bytes, since nobody has counted the rows.
    pub fn scroll_bar(
        &self,
        ui: &Ui,
        response: &Response,
        editor: &mut Editor,
    ) -> Option<egui::Shape> {
        let furthest = editor.settle_scroll(self.grid);
        if furthest == 0 {
            return None;
        }
        let track =
            Rect::from_min_max(pos2(self.rect.right() - BAR_WIDTH, self.rect.top()), self.rect.max);
        let share = 1.0 - furthest as f32 / editor.text().len() as f32;
        let length = (share * track.height()).clamp(26.0, track.height() - 2.0 * PADDING);
        let middles = track.y_range().shrink(length / 2.0 + 3.0);
        let bar = ui.interact(track, response.id.with("bar"), Sense::CLICK | Sense::DRAG);
        if let Some(pointer) = bar.interact_pointer_pos() {
            let along = egui::remap_clamp(pointer.y, middles, 0.0..=1.0);
            editor.scroll_to((f64::from(along) * furthest as f64) as usize);
        }
        let middle = egui::lerp(middles, editor.top() as f32 / furthest as f32);
        let (width, strength) =
            if bar.hovered() || bar.dragged() { (6.0, 0.9) } else { (4.0, 0.45) };
        let thumb =
            Rect::from_center_size(pos2(track.center().x - 1.0, middle), vec2(width, length));
        Some(egui::Shape::rect_filled(thumb, 3, Palette::of(ui).weak.gamma_multiply(strength)))
    }
}
