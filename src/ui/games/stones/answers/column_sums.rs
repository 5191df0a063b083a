//! Each occupied node's value in binary, the column sums, and the total.

use egui::{Align2, Color32, Rect, Response, ScrollArea, Sense, Ui, pos2, vec2};

use crate::base::words::{grouped, shortened, tr};
use crate::stones::{Move, NodeId, Total};
use crate::ui::cx::{Cx, HoverTarget};
use crate::ui::games::stones::board::BoardView;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink};

const ROW: f32 = 20.0;
/// Room on the right for the scroll bar, so that every row's columns line up.
const GUTTER: f32 = 10.0;

/// Where the columns are: words on the left, and one cell a bit on the right, highest first.
struct Columns {
    left: f32,
    right: f32,
    bits: usize,
    cell: f32,
}

impl Columns {
    fn row(&self, ui: &mut Ui, sense: Sense, name: impl Fn() -> String) -> Response {
        let (_, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), sense);
        widgets::described(&response, name);
        response
    }

    fn words_width(&self) -> f32 {
        self.right - self.cell * self.bits as f32 - self.left - 6.0
    }

    /// Text that ends at `share` of the room for words; at 0, text that begins there.
    fn word(&self, ui: &Ui, row: Rect, share: f32, text: &str, colour: Color32) {
        let align = if share == 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        let at = pos2(self.left + share * self.words_width(), row.center().y);
        ui.painter().text(at, align, text, theme::regular(12.5), colour);
    }

    fn cell(&self, row: Rect, bit: usize) -> Rect {
        let right = self.right - self.cell * bit as f32;
        Rect::from_x_y_ranges(right - self.cell..=right, row.y_range())
    }

    fn number(&self, ui: &Ui, row: Rect, bit: usize, number: usize, colour: Color32) {
        let text = number.to_string();
        let size = ((self.cell - 6.0) / (0.6 * text.len() as f32)).clamp(6.0, 13.0).floor();
        Ink::mono(size, colour).centre(ui.painter(), self.cell(row, bit).center(), text);
    }

    /// What `number` gives for each column, highest first.
    fn spelt(&self, number: impl Fn(usize) -> usize) -> String {
        (0..self.bits).rev().map(|bit| number(bit).to_string()).collect::<Vec<_>>().join(" ")
    }

    fn total(&self, ui: &mut Ui, name: &str, total: Total, tone: Tone) {
        let (palette, digits) = (Palette::of(ui), total.digits());
        let digit = |bit: usize| usize::from(digits.get(bit).copied().unwrap_or(0));
        let row = self.row(ui, Sense::hover(), || format!("{name}: {}", self.spelt(digit))).rect;
        let at = pos2(self.left, row.center().y);
        Ink::bold(12.5, palette.tone(tone)).left(ui.painter(), at, name);
        for bit in 0..self.bits {
            let (fill, ink) = match digit(bit) {
                0 => (palette.wash(tone), palette.text),
                _ => (palette.tone(tone), palette.on_tone),
            };
            ui.painter().rect_filled(self.cell(row, bit).shrink(1.0), 4, fill);
            self.number(ui, row, bit, digit(bit), ink);
        }
    }
}

/// `preview` is a move whose total is shown too.
pub fn show(ui: &mut Ui, cx: &mut Cx, board: &mut BoardView, preview: Option<&Move>) {
    let (answers, palette) = (cx.stones, Palette::of(ui));
    if answers.occupied.is_empty() || cx.scenario.rules().misere {
        return;
    }
    let after = preview.map(|chosen| answers.total_after(chosen));
    let bits = answers.column_sums.len().max(after.map_or(0, |total| total.digits().len())).max(2);
    let most_rows = ((ui.available_height() * 0.5 - 5.0 * ROW) / ROW).clamp(4.5, 9.0);
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (left, right) = (ui.max_rect().left(), ui.max_rect().right() - GUTTER);
        let columns = Columns {
            left,
            right,
            bits,
            cell: ((right - left - 140.0) / bits as f32).clamp(10.0, 28.0),
        };
        let (over, _) = ui.allocate_exact_size(vec2(right - left, 14.0), Sense::hover());
        let binary = tr!("value in binary");
        Ink::regular(11.0, palette.weak).right(ui.painter(), over.right_center(), binary);
        let head = columns
            .row(ui, Sense::hover(), || {
                tr!("Ledger: node, stones, value, value in binary").to_owned()
            })
            .rect;
        for (share, word) in [(0.0, tr!("node")), (0.64, tr!("stones")), (0.97, tr!("value"))] {
            columns.word(ui, head, share, word, palette.weak);
        }
        for bit in 0..bits {
            let place = 1usize << bit;
            if columns.cell >= 26.0 {
                let (middle, name) = (columns.cell(head, bit).center(), tr!("{place}s", place));
                Ink::regular(12.0, palette.weak).centre(ui.painter(), middle, name);
            } else {
                columns.number(ui, head, bit, place, palette.weak);
            }
        }
        let area = ScrollArea::vertical()
            .id_salt("ledger")
            .max_height(most_rows * ROW)
            .min_scrolled_height(ROW);
        area.show_rows(ui, ROW, answers.occupied.len(), |ui, rows| {
            for &(node, stones) in &answers.occupied[rows] {
                if node_row(ui, cx, &columns, node, stones) {
                    board.reveal(node);
                }
            }
        });
        ui.add_space(3.0);
        ui.painter().hline(left..=right, ui.cursor().top(), ui.visuals().window_stroke);
        ui.add_space(3.0);
        let sum = |bit: usize| answers.column_sums.get(bit).copied().unwrap_or(0);
        let name = || tr!("Column sums: {sums}", sums = columns.spelt(sum));
        let sums = columns.row(ui, Sense::hover(), name).rect;
        columns.word(ui, sums, 0.0, tr!("Column sums"), palette.text);
        (0..bits).for_each(|bit| columns.number(ui, sums, bit, sum(bit), palette.text));
        let limit = cx.scenario.rules().limit.get();
        let name = match limit {
            1 => tr!("Total, by XOR").to_owned(),
            2 => tr!("Total, ternary XOR").to_owned(),
            _ => tr!("Total, modulo {modulus}", modulus = limit + 1),
        };
        columns.total(ui, &name, answers.total, Tone::Formula);
        match after {
            Some(total) => columns.total(ui, tr!("After this move"), total, Tone::Accent),
            None => {
                let row = columns.row(ui, Sense::hover(), String::new).rect;
                let words = tr!("Each column is its sum modulo {modulus}", modulus = limit + 1);
                columns.word(ui, row, 0.0, &words, palette.weak);
            }
        }
    });
}

/// Gives whether it was clicked.
fn node_row(ui: &mut Ui, cx: &mut Cx, columns: &Columns, node: NodeId, stones: usize) -> bool {
    let (palette, value) = (Palette::of(ui), cx.stones.values[node.index()]);
    let label = cx.scenario.board().label(node);
    let name = || {
        tr!(
            "Ledger row {node}: {stones} × {bits}",
            node = shortened(label, 40),
            stones,
            bits = format!("{:01$b}", value.0, columns.bits)
        )
    };
    let response = columns.row(ui, Sense::CLICK, name);
    let row = response.rect;
    if response.hovered() {
        cx.out.point_at(HoverTarget::Node(node));
        cx.out.hint(tr!("Click to go to this node"));
    }
    if response.hovered() || cx.out.lit == Some(HoverTarget::Node(node)) {
        ui.painter().rect_filled(row.expand2(vec2(4.0, 0.0)), 4, palette.wash(Tone::Accent));
    }
    columns.word(
        ui,
        row,
        0.0,
        &shortened(label, (columns.words_width() / 18.0) as usize),
        palette.text,
    );
    columns.word(ui, row, 0.64, &format!("× {}", grouped(stones)), palette.text);
    columns.word(ui, row, 0.97, &value.to_string(), palette.text);
    for bit in 0..columns.bits {
        let digit = (value.0 >> bit) as usize & 1;
        columns.number(
            ui,
            row,
            bit,
            digit,
            if digit == 1 { palette.text } else { palette.weak.gamma_multiply(0.55) },
        );
    }
    response.clicked()
}
