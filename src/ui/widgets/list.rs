//! A table of any length, of which only the rows in view are drawn.

use egui::{
    Align2, Color32, FontId, Painter, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    vec2,
};

use super::{Axis, BAR, Paint, Scroller, one_line, region};
use crate::base::words::tr;
use crate::ui::theme::{self, Palette, Tone};

const ROW: f32 = 24.0;
const HEADER: f32 = 24.0;

/// A column's title, its share of the width, and whether its cells keep to the right.
#[derive(Clone, Copy)]
pub struct ListColumn<'a>(pub &'a str, pub f32, pub bool);

/// One row, as it is to look.
#[derive(Default)]
pub struct Row {
    pub cells: Vec<String>,
    /// It is picked out in this tone.
    pub tone: Option<Tone>,
    /// It is still to come, or has no part in this step.
    pub faint: bool,
    /// With a name it is a button, which the keys can reach too.
    pub name: Option<String>,
}

impl Row {
    pub fn new(cells: impl Into<Vec<String>>) -> Self {
        Self { cells: cells.into(), ..Self::default() }
    }

    pub fn lit(self, lit: bool, tone: Tone) -> Self {
        Self { tone: self.tone.or(lit.then_some(tone)), ..self }
    }

    pub fn faint(self, faint: bool) -> Self {
        Self { faint, ..self }
    }
}

/// The rows under the pointer.
#[derive(Default)]
pub struct Touched {
    pub hovered: Option<usize>,
    pub clicked: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sorting {
    pub column: usize,
    pub is_falling: bool,
}

#[derive(Default)]
pub struct List {
    scroller: Scroller,
    wants_focus: bool,
    /// If the rows can be sorted: by which column, and whether they fall. A click on a title sets it.
    pub order: Option<Sorting>,
}

impl List {
    pub fn reveal(&mut self, row: usize) {
        self.scroller.reveal(row);
    }

    /// Gives the keys to the first row in view, when it is next shown.
    pub fn take_focus(&mut self) {
        self.wants_focus = true;
    }

    /// Draws `count` rows in at most `share` of the height that is left.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        share: f32,
        headings: &[ListColumn],
        count: usize,
        mut row: impl FnMut(usize) -> Row,
    ) -> Touched {
        let palette = Palette::of(ui);
        let wanted = HEADER + ROW * count.min(1_000) as f32 + 5.0;
        let height = wanted.min((ui.available_height() * share).max(HEADER + ROW + 5.0));
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().boxed(rect, 10, palette.card, (1.0, palette.line));
        let right = if height < wanted { BAR + 1.0 } else { 5.0 };
        let area = Rect::from_min_max(rect.min + vec2(5.0, HEADER), rect.max - vec2(right, 5.0));
        let titles =
            headings.iter().enumerate().map(|(at, ListColumn(title, ..))| match self.order {
                Some(Sorting { column, is_falling }) if column == at => {
                    format!("{title}{}", if is_falling { '↓' } else { '↑' })
                }
                _ => title.to_string(),
            });
        let header = Rect::from_x_y_ranges(area.x_range(), rect.top() + 2.0..=area.top());
        paint_cells(ui.painter(), header, headings, titles, &theme::regular(11.5), palette.weak);
        if let Some(Sorting { column, is_falling }) = self.order {
            for (at, (cell, ListColumn(heading, ..))) in
                cells(header, headings).zip(headings).enumerate()
            {
                let name = || tr!("Sort by {heading}", heading);
                if region(ui, cell, id.with(("sort", at)), Sense::click(), name).clicked() {
                    let is_falling = if at == column { !is_falling } else { at > 0 };
                    self.order = Some(Sorting { column: at, is_falling });
                    ui.request_repaint();
                }
            }
        }
        let view = self.scroller.show(ui, id.with("bar"), area, Axis::Down, count, ROW);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
        ui.shrink_clip_rect(area);
        let mut touched = Touched::default();
        for at in view.items.clone() {
            let (rect, row) = (Rect::from_x_y_ranges(area.x_range(), view.span(at)), row(at));
            let sense = if row.name.is_some() { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(rect, id.with(at), sense);
            if std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            if response.gained_focus() {
                self.scroller.reveal((at + 1).min(count - 1));
            }
            let is_pointed_at = response.hovered() || response.has_focus();
            paint_row(&ui, &response, headings, &row);
            touched.hovered = touched.hovered.or(is_pointed_at.then_some(at));
            touched.clicked = touched.clicked.or(response.clicked().then_some(at));
        }
        touched
    }
}

fn paint_row(ui: &Ui, response: &Response, headings: &[ListColumn], row: &Row) {
    let (palette, rect) = (Palette::of(ui), response.rect);
    if let Some(tone) = row.tone.map(|tone| palette.tone(tone)) {
        ui.painter().boxed(rect, 5, tone.gamma_multiply(0.18), (1.2, tone));
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 5, palette.control);
    }
    let colour = if row.faint { palette.weak } else { palette.text };
    let whole =
        paint_cells(ui.painter(), rect, headings, row.cells.iter(), &theme::mono(12.5), colour);
    let in_words = || {
        if let Some(name) = &row.name {
            return name.clone();
        }
        let cells = headings.iter().zip(&row.cells).filter(|(_, cell)| !cell.is_empty());
        cells.map(|(heading, cell)| format!("{} {cell}", heading.0)).collect::<Vec<_>>().join(", ")
    };
    let kind = if row.name.is_some() { WidgetType::Button } else { WidgetType::Label };
    response.widget_info(|| WidgetInfo::labeled(kind, true, in_words()));
    if !whole && response.hovered() {
        response.clone().on_hover_text(in_words());
    }
}

fn cells(row: Rect, headings: &[ListColumn]) -> impl Iterator<Item = Rect> {
    let unit = (row.width() - 4.0) / headings.iter().map(|heading| heading.1).sum::<f32>();
    headings.iter().scan(row.left() + 2.0, move |left, ListColumn(_, share, _)| {
        *left += share * unit;
        Some(Rect::from_x_y_ranges(*left - share * unit..=*left, row.y_range()))
    })
}

/// Gives whether every cell had room for all of its text.
fn paint_cells(
    painter: &Painter,
    row: Rect,
    headings: &[ListColumn],
    texts: impl Iterator<Item = impl AsRef<str>>,
    font: &FontId,
    colour: Color32,
) -> bool {
    let mut whole = true;
    for ((cell, &ListColumn(.., to_right)), text) in cells(row, headings).zip(headings).zip(texts) {
        let galley = one_line(painter, text.as_ref(), font.clone(), colour, cell.width() - 6.0);
        whole &= !galley.elided;
        let align = if to_right { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let place = align.align_size_within_rect(galley.size(), cell.shrink2(vec2(5.0, 0.0)));
        painter.galley(place.min, galley, colour);
    }
    whole
}
