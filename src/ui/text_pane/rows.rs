//! Lines wrapped into rows. Each chunk wraps by itself, so only those in view ever are.

use crate::document::typed::Text;

/// How many columns `character` takes.
pub fn width(character: char) -> usize {
    if character < '\u{2e80}' { 1 } else { 2 }
}

#[derive(Clone, Copy, Default)]
pub struct TextRow<'t> {
    pub start: usize,
    /// Without its line break.
    pub text: &'t str,
    /// From 1.
    pub line: usize,
    pub starts_line: bool,
    pub ends_line: bool,
}

impl TextRow<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// The column of `at`, or of the row's nearer end.
    pub fn column_of(&self, at: usize) -> usize {
        self.text[..at.clamp(self.start, self.end()) - self.start].chars().map(width).sum()
    }

    /// The place in this row that is nearest to `column`.
    pub fn place_at(&self, column: f32) -> usize {
        let mut left = 0.0;
        for (at, character) in self.text.char_indices() {
            let wide = width(character) as f32;
            // The place after a wrapped row's last character belongs to the next row.
            let is_last = !self.ends_line && at + character.len_utf8() == self.text.len();
            if column < left + wide / 2.0 || is_last {
                return self.start + at;
            }
            left += wide;
        }
        self.end()
    }
}

impl Text {
    pub fn row_at(&self, at: usize, columns: usize) -> TextRow<'_> {
        self.rows_from(at, columns).next().unwrap_or_default()
    }

    /// The row that holds `at`, and those after it.
    pub fn rows_from(&self, at: usize, columns: usize) -> impl Iterator<Item = TextRow<'_>> {
        let rows = (self.chunk_at(at)..self.chunks().len())
            .flat_map(move |chunk| self.wrap(chunk, columns));
        rows.skip_while(move |row| row.end() + usize::from(row.ends_line) <= at)
    }

    /// The rows above the one that holds `at`, nearest first.
    pub fn rows_before(&self, at: usize, columns: usize) -> impl Iterator<Item = TextRow<'_>> {
        let rows = (0..=self.chunk_at(at)).flat_map(move |chunk| self.wrap(chunk, columns));
        rows.rev().skip_while(move |row| row.start > at).skip(1)
    }

    /// The start of the row `rows` below the one that holds `at`, as far as there are rows.
    pub fn row_moved(&self, at: usize, rows: isize, columns: usize) -> TextRow<'_> {
        let found = match rows {
            0.. => self.rows_from(at, columns).take(rows.unsigned_abs() + 1).last(),
            _ => self.rows_before(at, columns).take(rows.unsigned_abs()).last(),
        };
        found.unwrap_or_else(|| self.row_at(at, columns))
    }

    fn wrap(&self, index: usize, columns: usize) -> Vec<TextRow<'_>> {
        let (chunk, is_last) = (&self.chunks()[index], index + 1 == self.chunks().len());
        let mut starts_line = index == 0 || self.chunks()[index - 1].text.ends_with('\n');
        let (mut rest, mut line) = (&*chunk.text, chunk.before.breaks + 1);
        let mut rows = Vec::new();
        while !rest.is_empty() || is_last && starts_line {
            let start = chunk.before.bytes + chunk.text.len() - rest.len();
            let (text, after) = rest.split_at(row_length(rest, columns));
            let is_broken = after.starts_with('\n');
            rows.push(TextRow {
                start,
                text,
                line,
                starts_line,
                ends_line: is_broken || is_last && after.is_empty(),
            });
            rest = &after[usize::from(is_broken)..];
            line += usize::from(is_broken);
            starts_line = is_broken;
        }
        rows
    }
}

/// How much of `text` goes on its first row: up to a line break, or as many words as fit.
fn row_length(text: &str, columns: usize) -> usize {
    let (mut used, mut after_space) = (0, None);
    for (at, character) in text.char_indices() {
        used += width(character);
        if character == '\n' {
            return at;
        } else if used > columns && at > 0 {
            return after_space.unwrap_or(at);
        } else if character == ' ' || character == ',' {
            after_space = Some(at + 1);
        }
    }
    text.len()
}
