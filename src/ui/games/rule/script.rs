//! The script's editor: numbered lines, colours, and the line of a mistake.

use egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use egui::{
    Color32, Frame, Id, Key, Margin, Modifiers, Rect, ScrollArea, Shape, Stroke, TextBuffer,
    TextEdit, Ui, pos2,
};

use crate::base::words::tr;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{Ink, named, note};

const GUTTER: i8 = 38;
const INDENT: &str = "    ";
const KEYWORDS: [&str; 18] = [
    "fn", "let", "const", "if", "else", "for", "in", "while", "loop", "do", "until", "break",
    "continue", "return", "switch", "true", "false", "this",
];
/// The names that nimscope gives a meaning to.
const OURS: [&str; 17] = [
    "moves",
    "guess",
    "guess_list",
    "position",
    "start",
    "parts",
    "input",
    "answer",
    "result",
    "gain",
    "picture",
    "wins",
    "outcome",
    "grundy",
    "score",
    "winning_moves",
    "best_move",
];

pub fn id() -> Id {
    Id::new("rule script")
}

/// Fills `ui`, and gives the text if it was changed. `wrong_line` counts from 1.
pub fn editor(ui: &mut Ui, source: &str, wrong_line: Option<usize>) -> Option<String> {
    let palette = Palette::of(ui);
    let mut text = source.to_owned();
    let has_focus = ui.memory(|memory| memory.has_focus(id()));
    if has_focus {
        indent_selection(ui, &mut text);
    }
    let rim = if has_focus { palette.accent } else { palette.line };
    let frame = Frame::new()
        .fill(palette.canvas)
        .stroke(Stroke::new(1.0, rim))
        .corner_radius(8)
        .inner_margin(2);
    frame.show(ui, |ui| {
        let size = ui.available_size();
        let area = ScrollArea::both().id_salt("script").auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| {
            let behind = ui.painter().add(Shape::Noop);
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
                ui.painter().layout_job(coloured(text.as_str(), palette))
            };
            let margin = Margin { left: GUTTER, right: 8, top: 5, bottom: 5 };
            let field = TextEdit::multiline(&mut text)
                .id(id())
                .code_editor()
                .font(theme::mono(13.0))
                .desired_rows(1);
            let field = field
                .frame(Frame::new().inner_margin(margin))
                .desired_width(f32::INFINITY)
                .min_size(size);
            let output = field.layouter(&mut layouter).show(ui);
            for (line, row) in (1..).zip(&output.galley.rows) {
                let ys = row.rect().translate(output.galley_pos.to_vec2()).y_range();
                if !ui.clip_rect().y_range().intersects(ys) {
                    continue;
                }
                let is_wrong = wrong_line == Some(line);
                if is_wrong {
                    let band = Rect::from_x_y_ranges(ui.clip_rect().x_range(), ys);
                    ui.painter().set(
                        behind,
                        Shape::rect_filled(band, 0, palette.tone(Tone::Bad).gamma_multiply(0.18)),
                    );
                }
                let at = pos2(output.galley_pos.x - 12.0, ys.center());
                let ink = if is_wrong { palette.bad } else { palette.weak };
                Ink::mono(11.0, ink).right(ui.painter(), at, line);
            }
            named(output.response.response, tr!("Script"));
        });
    });
    (text != source).then_some(text)
}

/// Tab indents the lines of a selection, and Shift+Tab takes that back. egui would delete them.
fn indent_selection(ui: &Ui, text: &mut String) {
    let mut state = TextEdit::load_state(ui, id()).unwrap_or_default();
    let Some(range) = state.cursor.char_range().filter(|range| !range.is_empty()) else { return };
    let presses = |modifiers| ui.input_mut(|it| it.count_and_consume_key(modifiers, Key::Tab));
    let (outwards, inwards) = (presses(Modifiers::SHIFT), presses(Modifiers::NONE));
    if outwards + inwards == 0 {
        return;
    }
    let [start, end] = range
        .sorted_cursors()
        .map(|cursor| text.char_indices().nth(cursor.index.0).map_or(text.len(), |(at, _)| at));
    let start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let shifted = |line: &str| {
        let mut line = INDENT.repeat(if line.trim().is_empty() { 0 } else { inwards }) + line;
        for _ in 0..outwards {
            let spaces = line.bytes().take(INDENT.len()).take_while(|&byte| byte == b' ').count();
            line.drain(..if line.starts_with('\t') { 1 } else { spaces });
        }
        line
    };
    let lines: String = text[start..end].split_inclusive('\n').map(shifted).collect();
    text.replace_range(start..end, &lines);
    let [from, to] =
        [start, start + lines.len()].map(|at| CCursor::new(text[..at].chars().count()));
    state.cursor.set_char_range(Some(CCursorRange::two(from, to)));
    state.store(ui, id());
}

fn coloured(mut text: &str, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    loop {
        let (length, colour) = token(text, palette);
        job.append(&text[..length], 0.0, TextFormat::simple(theme::mono(13.0), colour));
        text = &text[length..];
        if text.is_empty() {
            return job;
        }
    }
}

/// The length and the colour of what `text` begins with.
fn token(text: &str, palette: &Palette) -> (usize, Color32) {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let through = |from: usize, end: &str| {
        text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
    };
    match text.chars().next() {
        _ if text.starts_with("//") => (through(2, "\n"), palette.weak),
        _ if text.starts_with("/*") => (through(2, "*/"), palette.weak),
        Some('"' | '\'' | '`') => (through(1, &text[..1]).min(through(1, "\n")), palette.good),
        Some(first) if is_word(first) => {
            let word = text.split(|c| !is_word(c)).next().unwrap_or_default();
            let colour = match word {
                _ if first.is_ascii_digit() => palette.warn,
                _ if KEYWORDS.contains(&word) => palette.accent,
                _ if OURS.contains(&word) => palette.good,
                _ => palette.text,
            };
            (word.len(), colour)
        }
        other => (other.map_or(0, char::len_utf8), palette.text),
    }
}

/// What a script may define and use, in brief.
pub fn reference(ui: &mut Ui) {
    ui.set_max_width(380.0_f32.min(ui.content_rect().width() - 30.0));
    let entries = [
        (
            "fn moves(p)",
            tr!(
                "The list of positions that one move reaches. A position is an integer, a string or an array of positions."
            ),
        ),
        ("parts([a, b])", tr!("A sum of independent positions. parts([]) is the empty game.")),
        (
            "fn position(n)   fn position(x, y)",
            tr!("Optional: the position at an index of the table. Without it, n or [x, y]."),
        ),
        (
            "fn start(numbers)",
            tr!(
                "Optional: the position that a case's numbers stand for. Without it, each number is a heap."
            ),
        ),
        ("fn guess(p)", tr!("Optional: your formula. The first place where it fails is shown.")),
        (
            "fn input(io)",
            tr!(
                "Optional: reads a judge's case with io.int(low, high), io.ints, io.rising, io.word and io.tree."
            ),
        ),
        (
            "fn answer(case)",
            tr!(
                "Optional: the lines to print. It may ask for wins(p), grundy(p), score(p) and winning_moves(p)."
            ),
        ),
        ("fn result(p)", tr!("Optional: “win”, “lose” or “draw” for the player who has no move.")),
        ("gain(points, next)", tr!("A move that scores points.")),
    ];
    ScrollArea::vertical().show(ui, |ui| {
        for (code, meaning) in entries {
            ui.label(Ink::mono(12.5, Palette::of(ui).good).rich(code));
            note(ui, meaning);
        }
    });
}
