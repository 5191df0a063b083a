//! Paragraphs as rows of text that a page may break between.

use crate::formats::picture::Theme;
use crate::formats::picture::prose::{Paragraph, ParagraphRole, wrapped};
use crate::formats::picture::text::{TextLook, text_width};

/// Points to the unit in which a [`ParagraphRole`] gives its size.
const ZOOM: f32 = 0.79;
const LEADING: f32 = 1.42;
const PARAGRAPH_GAP: f32 = 5.0;
/// The room for the dot before an answer.
pub const INDENT: f32 = 11.0;

pub struct TextRow<'a> {
    pub height: f32,
    pub style: TextLook,
    /// Each text, with how far from the left it starts.
    pub cells: Vec<(f32, &'a str)>,
}

pub fn style(role: ParagraphRole) -> TextLook {
    role.style(Theme::Light.palette(), ZOOM)
}

pub fn height(rows: &[TextRow]) -> f32 {
    rows.iter().map(|row| row.height).sum()
}

/// How many of `answers` stand side by side within `width`. A few are a plain list.
pub fn columns(answers: &[Paragraph], width: f32) -> usize {
    let TextLook(face, size, _) = style(ParagraphRole::Answer);
    let widest = answers.iter().map(|(_, text)| text_width(text, face, size)).fold(0.0, f32::max);
    if answers.len() > 4 { ((width / (widest + 2.0 * INDENT)) as usize).max(1) } else { 1 }
}

/// The runs of `paragraphs` that have one role.
pub fn runs(paragraphs: &[Paragraph]) -> impl Iterator<Item = (ParagraphRole, &[Paragraph])> {
    paragraphs.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run))
}

pub fn rows(paragraphs: &[Paragraph], width: f32) -> Vec<TextRow<'_>> {
    let mut rows = Vec::new();
    for (role, run) in runs(paragraphs) {
        let style = style(role);
        let row = |cells| TextRow { height: style.1 * LEADING, style, cells };
        if role != ParagraphRole::Answer {
            let lines = run.iter().flat_map(|(_, text)| wrapped(text, style, width));
            rows.extend(lines.map(|line| row(vec![(0.0, line)])));
        } else {
            let columns = columns(run, width);
            for across in run.chunks(columns) {
                let first = rows.len();
                for (column, (_, text)) in across.iter().enumerate() {
                    let left = width * column as f32 / columns as f32;
                    let lines = wrapped(text, style, width / columns as f32 - INDENT);
                    rows.resize_with(rows.len().max(first + lines.len().max(1)), || row(vec![]));
                    rows[first].cells.push((left, "•"));
                    let below = rows[first..].iter_mut().zip(lines);
                    below.for_each(|(row, line)| row.cells.push((left + INDENT, line)));
                }
            }
        }
        rows.push(TextRow { height: PARAGRAPH_GAP, ..row(Vec::new()) });
    }
    rows
}
