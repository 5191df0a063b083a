//! A template's board, coloured by Grundy value, with the plot and period of a heap game.

use egui::{Color32, Rect, Sense, Ui, Vec2, vec2};

use crate::base::words::{tr, trn};
use crate::scenario::Scenario;
use crate::scenario::templates::{Family, Period, Shape, Template, TemplateError};
use crate::stones::{Grundy, NodeId, grundy_values};
use crate::ui::modes::puzzles::thumbnail;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, ValuePlot};

/// Of a larger board, only the first nodes are drawn.
const MOST_HEAPS: usize = 600;
const LONGEST_SIDE: usize = 100;
const MOST_EDGES: usize = 5_000;

pub struct TemplatePreview {
    pub scenario: Scenario,
    family: Family,
    values: Vec<Grundy>,
    top: Grundy,
    period: Option<Period>,
}

impl TemplatePreview {
    pub fn new(template: &Template) -> Result<Self, TemplateError> {
        let scenario = template.build()?;
        let values = grundy_values(scenario.board().dag());
        let top = values.iter().copied().max().unwrap_or_default();
        Ok(Self { scenario, family: template.family, values, top, period: template.period() })
    }

    pub fn size_in_words(&self) -> String {
        let board = self.scenario.board();
        let nodes = trn!(board.node_count(), "{count} node", "{count} nodes");
        let edges = trn!(board.edge_count(), "{count} edge", "{count} edges");
        tr!("{nodes}, {edges}", nodes, edges)
    }

    pub fn show(&self, ui: &mut Ui) {
        match self.family.shape() {
            Shape::Row => {
                if let Some(period) = self.period {
                    widgets::banner(ui, Tone::Accent, |ui| ui.label(period.to_string()));
                } else if self.family == Family::Subtraction {
                    widgets::note(ui, tr!("No period could be proved."));
                }
                self.row(ui);
                self.plot(ui);
            }
            Shape::Grid => self.grid(ui),
            Shape::Layers
                if self.scenario.board().edge_count() + self.values.len() > MOST_EDGES =>
            {
                widgets::note(ui, tr!("This board is too large to preview."));
            }
            Shape::Layers => {
                let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
                ui.painter().rect_filled(rect, 8, Palette::of(ui).canvas);
                let fill = |node: NodeId| self.fill(ui, self.values[node.index()]);
                thumbnail::board(ui.painter(), rect.shrink(8.0), self.scenario.board(), fill);
            }
        }
    }

    fn fill(&self, ui: &Ui, value: Grundy) -> Color32 {
        let palette = Palette::of(ui);
        if value == Grundy(0) { palette.canvas } else { palette.value_colour(value, self.top) }
    }

    /// Draws nodes as cells: each by its place in the node order, its column and its row.
    fn cells(
        &self,
        ui: &mut Ui,
        side: f32,
        size: Vec2,
        cells: impl Iterator<Item = (usize, usize, usize)>,
    ) {
        let (rect, response) = ui.allocate_exact_size(size * side, Sense::hover());
        let mut pointed_at = None;
        for (node, column, row) in cells {
            let cell = Rect::from_min_size(
                rect.min + vec2(column as f32, row as f32) * side,
                Vec2::splat(side),
            );
            let value = self.values[node];
            let (inside, ink) = (cell.shrink((side / 20.0).min(1.0)), Palette::of(ui).text);
            match value {
                Grundy(0) => widgets::zero_ring(ui.painter(), inside),
                _ => _ = ui.painter().rect_filled(inside, side / 8.0, self.fill(ui, value)),
            }
            if side >= 15.0 {
                let font = theme::regular((side * 0.5).round().min(14.0));
                Ink(font, ink).centre(ui.painter(), cell.center(), value);
            }
            if response.hover_pos().is_some_and(|at| cell.contains(at)) {
                pointed_at = Some(tr!(
                    "{node} has the value {value}",
                    value,
                    node = self.scenario.board().label(NodeId::new(node))
                ));
            }
        }
        if let Some(text) = pointed_at {
            response.on_hover_text_at_pointer(text);
        }
    }

    fn grid(&self, ui: &mut Ui) {
        let whole = self.values.len().isqrt();
        let shown = whole.min(LONGEST_SIDE);
        let side = (ui.available_size().min_elem() / shown as f32).floor().clamp(1.0, 44.0);
        let cells =
            (0..shown).flat_map(|x| (0..shown).map(move |y| (x * whole + y, x, shown - 1 - y)));
        ui.vertical_centered(|ui| self.cells(ui, side, Vec2::splat(shown as f32), cells));
    }

    /// The heaps in rows of whole periods, where there is one, so that equal values line up.
    fn row(&self, ui: &mut Ui) {
        let (shown, room) =
            (self.values.len().min(MOST_HEAPS), ui.available_size() * vec2(1.0, 0.45));
        let shape = |side: f32| {
            let fitting = ((room.x / side) as usize).max(1);
            let whole_periods =
                self.period.map_or(0, |period| fitting / period.length * period.length);
            let columns = if whole_periods > 0 { whole_periods } else { fitting };
            (side, columns, shown.div_ceil(columns))
        };
        let mut shapes = (6..=40u8).rev().map(|side| shape(side.into()));
        let (side, columns, rows) =
            shapes.find(|&(side, _, rows)| rows as f32 * side <= room.y).unwrap_or(shape(5.0));
        let cells = (0..shown).map(|heap| (heap, heap % columns, heap / columns));
        self.cells(ui, side, vec2(columns as f32, rows as f32), cells);
    }

    fn plot(&self, ui: &mut Ui) {
        let first = self.family.least_size() as usize;
        let size = first + self.values.len().min(MOST_HEAPS);
        let period = self.period.map(|period| period.start..period.start + period.length);
        let value = |heap: usize| Some(self.values[heap.checked_sub(first)?].0.into());
        widgets::note(ui, tr!("Grundy value"));
        ValuePlot { size, top: 1, period, selected: None }.show(ui, value);
    }
}
