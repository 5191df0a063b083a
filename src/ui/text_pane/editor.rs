//! The text with its cursor, its scroll and its own history.

use std::ops::Range;

use crate::document::typed::Text;

/// Steps of history that are kept.
const UNDO_STEPS: usize = 200;
/// How far a move by word looks, so that one endless word cannot stall it.
const LONGEST_WORD: usize = 200;

/// The room that there is for text, in characters.
#[derive(Clone, Copy)]
pub struct TextGrid {
    pub columns: usize,
    pub rows: usize,
}

/// Where a key takes the cursor. Each has a `bool` that is true for forwards.
#[derive(Clone, Copy)]
pub enum Motion {
    Character(bool),
    Word(bool),
    Row(bool),
    Page(bool),
    RowEnd(bool),
    TextEnd(bool),
}

#[derive(Clone, Default)]
struct State {
    text: Text,
    cursor: usize,
    /// The selection's other end.
    anchor: usize,
}

/// Changes of one kind in one place are undone together.
#[derive(Clone, Copy, PartialEq)]
pub enum ChangeKind {
    Typing,
    Erasing,
}

#[derive(Default)]
pub struct Editor {
    now: State,
    back: Vec<State>,
    forward: Vec<State>,
    kind: Option<ChangeKind>,
    /// The column that moves up and down aim for.
    column: Option<usize>,
    /// A place in the topmost row in view.
    top: usize,
    /// The cursor should be brought into view.
    follows: bool,
    /// What an input method is composing at the cursor. It is not part of the text.
    pub preedit: String,
}

impl Editor {
    pub fn text(&self) -> &Text {
        &self.now.text
    }

    pub fn cursor(&self) -> usize {
        self.now.cursor
    }

    pub fn selection(&self) -> Range<usize> {
        self.now.cursor.min(self.now.anchor)..self.now.cursor.max(self.now.anchor)
    }

    pub fn top(&self) -> usize {
        self.top
    }

    /// Starts afresh on `text`, with the view and the cursor about where they were. If the old text
    /// `is_kept`, Undo brings it back.
    pub fn reset(&mut self, text: Text, is_kept: bool) {
        let (top, cursor) = (within(&text, self.top), within(&text, self.now.cursor));
        let back = is_kept.then(|| self.now.clone()).into_iter().collect();
        *self = Self { now: State { text, cursor, anchor: cursor }, top, back, ..Self::default() };
    }

    pub fn select(&mut self, anchor: usize, cursor: usize) {
        (self.now.anchor, self.now.cursor) = (anchor, cursor);
        (self.kind, self.column) = (None, None);
    }

    /// Moves the cursor, and the selection's other end with it unless it `extends`.
    pub fn place(&mut self, at: usize, extends: bool) {
        self.select(if extends { self.now.anchor } else { at }, at);
        self.follows = true;
    }

    pub fn follow_cursor(&mut self) {
        self.follows = true;
    }

    pub fn select_word(&mut self, at: usize) {
        let text = self.text();
        self.select(
            at - span(text.chars_before(at), false),
            at + span(text.chars_after(at), false),
        );
    }

    pub fn select_line(&mut self, at: usize) {
        let (text, line) = (self.text(), self.text().line_at(at));
        self.select(text.line_start(line), text.line_start(line + 1));
    }

    pub fn go(&mut self, motion: Motion, extends: bool, grid: TextGrid) {
        let selection = self.selection();
        let column = self.column.unwrap_or_else(|| {
            self.text().row_at(self.cursor(), grid.columns).column_of(self.cursor())
        });
        match motion {
            Motion::Character(forwards) if !extends && !selection.is_empty() => {
                self.place(if forwards { selection.end } else { selection.start }, false);
            }
            _ => self.place(self.target(motion, column, grid), extends),
        }
        if matches!(motion, Motion::Row(_) | Motion::Page(_)) {
            self.column = Some(column);
        }
    }

    fn target(&self, motion: Motion, column: usize, grid: TextGrid) -> usize {
        let (text, at) = (self.text(), self.cursor());
        let row = text.row_at(at, grid.columns);
        let vertical = |forwards, rows: usize| {
            let moved = text.row_moved(
                at,
                if forwards { rows as isize } else { -(rows as isize) },
                grid.columns,
            );
            match (moved.start == row.start, forwards) {
                (true, true) => text.len(),
                (true, false) => 0,
                _ => moved.place_at(column as f32),
            }
        };
        match motion {
            Motion::Character(true) => at + text.chars_after(at).next().map_or(0, char::len_utf8),
            Motion::Character(false) => at - text.chars_before(at).next().map_or(0, char::len_utf8),
            Motion::Word(true) => at + span(text.chars_after(at), true),
            Motion::Word(false) => at - span(text.chars_before(at), true),
            Motion::Row(forwards) => vertical(forwards, 1),
            Motion::Page(forwards) => vertical(forwards, grid.rows),
            Motion::RowEnd(true) => row.place_at(f32::INFINITY),
            Motion::RowEnd(false) => row.start,
            Motion::TextEnd(forwards) => usize::from(forwards) * text.len(),
        }
    }

    /// Puts `new` in the stead of `range`, and says whether that changed anything.
    pub fn replace(&mut self, range: Range<usize>, new: &str, kind: Option<ChangeKind>) -> bool {
        if range.is_empty() && new.is_empty() {
            return false;
        }
        let cursor = range.start + new.len();
        let next = State { text: self.text().replaced(range, new), cursor, anchor: cursor };
        let old = self.turn_to(next);
        if kind.is_none() || kind != self.kind {
            self.back.push(old);
            self.back.drain(..self.back.len().saturating_sub(UNDO_STEPS));
        }
        self.forward.clear();
        self.kind = kind;
        true
    }

    /// Puts `text` itself in the stead of all, as a step that Undo takes back.
    pub fn replace_all(&mut self, text: Text) {
        let old = self.turn_to(State { cursor: text.len(), anchor: text.len(), text });
        self.back.push(old);
    }

    /// Erases the selection, or else as far as `motion` goes.
    pub fn erase(&mut self, motion: Motion, grid: TextGrid) -> bool {
        let (at, far) = (self.cursor(), self.target(motion, 0, grid));
        let range = Some(self.selection()).filter(|range| !range.is_empty());
        self.replace(range.unwrap_or(at.min(far)..at.max(far)), "", Some(ChangeKind::Erasing))
    }

    pub fn undo(&mut self) -> bool {
        self.kind = None;
        let undone = self.back.pop().map(|state| self.turn_to(state));
        undone.map(|state| self.forward.push(state)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.kind = None;
        let redone = self.forward.pop().map(|state| self.turn_to(state));
        redone.map(|state| self.back.push(state)).is_some()
    }

    fn turn_to(&mut self, state: State) -> State {
        (self.top, self.column, self.follows) = (within(&state.text, self.top), None, true);
        std::mem::replace(&mut self.now, state)
    }

    pub fn scroll_to(&mut self, at: usize) {
        self.top = within(self.text(), at);
    }

    pub fn scroll_by(&mut self, rows: isize, grid: TextGrid) {
        self.top = self.text().row_moved(self.top, rows, grid.columns).start;
    }

    /// Brings the cursor into view if it has moved, and gives the furthest that the top can go.
    pub fn settle_scroll(&mut self, grid: TextGrid) -> usize {
        let text = &self.now.text;
        let top_for =
            |last: usize| text.row_moved(last, 1 - grid.rows as isize, grid.columns).start;
        if std::mem::take(&mut self.follows) {
            self.top = self.top.clamp(top_for(self.now.cursor), self.now.cursor);
        }
        let furthest = top_for(text.len());
        self.top = self.top.min(furthest);
        furthest
    }
}

/// The place in `text` nearest to `at`.
fn within(text: &Text, at: usize) -> usize {
    let chunk = &text.chunks()[text.chunk_at(at)];
    chunk.before.bytes + chunk.text.floor_char_boundary(at - chunk.before.bytes)
}

/// The length of the word that `characters` start with, or if it `crosses` a gap, come to first.
fn span(characters: impl Iterator<Item = char>, crosses: bool) -> usize {
    let mut in_gap = crosses;
    let word = characters.take(LONGEST_WORD).take_while(|character| {
        in_gap &= !character.is_alphanumeric();
        in_gap || character.is_alphanumeric()
    });
    word.map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const GRID: TextGrid = TextGrid { columns: 7, rows: 3 };

    proptest! {
        #![proptest_config(crate::base::testing::seeded(128))]

        #[test]
        fn the_cursor_stays_in_view_and_undo_gives_back_the_start(
            start in "([0-9]{1,9} |石|\n){0,40}",
            events in prop::collection::vec((0..9usize, any::<[bool; 2]>(), "[0-9 子\n]{1,9}"), 0..40),
        ) {
            let mut editor = Editor::default();
            editor.reset(Text::new(&start), false);
            let motions = [Motion::Character, Motion::Word, Motion::Row, Motion::Page, Motion::RowEnd, Motion::TextEnd];
            for (event, [forwards, extends], typed) in events {
                match event {
                    6 => _ = editor.replace(editor.selection(), &typed, Some(ChangeKind::Typing)),
                    7 | 8 => _ = editor.erase(motions[event - 7](forwards), GRID),
                    _ => editor.go(motions[event](forwards), extends, GRID),
                }
                editor.settle_scroll(GRID);
                let own = editor.text().row_at(editor.cursor(), GRID.columns).start;
                let mut in_view = editor.text().rows_from(editor.top(), GRID.columns).take(GRID.rows);
                prop_assert!(in_view.any(|row| row.start == own));
            }
            while editor.undo() {}
            prop_assert_eq!(editor.text().whole(), start);
        }
    }
}
