//! How a Grundy value or an outcome looks, wherever it is shown.

use egui::{Painter, Rect, Response, Sense, Ui, vec2};

use crate::base::words::tr;
use crate::games::rule::{Outcome, PositionValue};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Ink, described, zero_ring};

/// Paints a cell. A losing one is a ring.
pub fn paint(painter: &Painter, palette: &Palette, cell: Rect, value: PositionValue, top: u64) {
    let side = cell.height();
    if value.outcome() == Outcome::Lose {
        zero_ring(painter, cell);
    } else {
        let rounding = if side < 7.0 { 0.0 } else { side / 7.0 };
        painter.rect_filled(cell, rounding, palette.heat(value.warmth(top)));
    }
    if side >= 13.0 {
        let text = value.brief();
        let size = (side * 0.5).min(cell.width() * 1.45 / text.chars().count() as f32).round();
        if size >= 7.0 {
            Ink::regular(size.min(28.0), palette.text).centre(painter, cell.center(), text);
        }
    }
}

/// A cell by itself, in a row of other things.
pub fn badge(ui: &mut Ui, value: PositionValue, top: u64) -> Response {
    let width = (8.0 * value.brief().chars().count() as f32 + 10.0).max(24.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    paint(ui.painter(), Palette::of(ui), rect, value, top);
    described(&response, || in_words(value));
    response
}

pub fn in_words(value: PositionValue) -> String {
    match value {
        PositionValue::Grundy(value) => tr!("Grundy value {value}", value),
        PositionValue::Score(score) => tr!("Score {score} for the player to move", score),
        PositionValue::Outcome(Outcome::Win) => tr!("The player to move wins").into(),
        PositionValue::Outcome(Outcome::Lose) => tr!("The player to move loses").into(),
        PositionValue::Outcome(Outcome::Draw) => tr!("A draw").into(),
    }
}

/// An index as it is written: `7`, or `[3, 5]` as in a script.
pub fn index_name(index: &[u64]) -> String {
    match index {
        [x, y] => format!("[{x}, {y}]"),
        [x, y, z] => format!("[{x}, {y}, {z}]"),
        _ => index.iter().map(u64::to_string).collect(),
    }
}
