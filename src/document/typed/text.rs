//! The pane's text, in shared chunks: an edit costs one chunk, and a copy costs no text at all.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use super::words::{self, TextExtent, Token};

/// The usual length of a chunk, in bytes.
const CHUNK: usize = if cfg!(test) { 32 } else { 4096 };

/// A run of text that ends at a line's end, or failing that at a word's.
#[derive(Clone, Default)]
pub struct Chunk {
    pub text: Arc<str>,
    /// All that comes before it.
    pub before: TextExtent,
    own: TextExtent,
}

impl Chunk {
    fn new(text: &str) -> Self {
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let own = TextExtent { bytes: text.len(), breaks, numbers: words::count_numbers(text) };
        Self { text: text.into(), before: TextExtent::default(), own }
    }

    fn end(&self) -> TextExtent {
        TextExtent {
            bytes: self.before.bytes + self.own.bytes,
            breaks: self.before.breaks + self.own.breaks,
            numbers: self.before.numbers + self.own.numbers,
        }
    }
}

/// Places in it are byte offsets. Lines end with `\n` alone.
#[derive(Clone)]
pub struct Text {
    /// At least one, and none empty unless it is the only one.
    chunks: Arc<[Chunk]>,
}

impl Default for Text {
    fn default() -> Self {
        Self::new("")
    }
}

impl Text {
    pub fn new(text: &str) -> Self {
        Self::of(split(text).collect())
    }

    fn of(mut chunks: Vec<Chunk>) -> Self {
        if chunks.is_empty() {
            chunks.push(Chunk::default());
        }
        let mut before = TextExtent::default();
        for chunk in &mut chunks {
            chunk.before = before;
            before = chunk.end();
        }
        Self { chunks: chunks.into() }
    }

    /// Whether it is a copy of `other`, which takes no reading to tell.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.chunks, &other.chunks)
    }

    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    pub fn extent(&self) -> TextExtent {
        self.chunks.last().map(Chunk::end).unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.extent().bytes
    }

    /// The place of the chunk that holds `at`. The last one holds the end too.
    pub fn chunk_at(&self, at: usize) -> usize {
        self.chunks.partition_point(|chunk| chunk.before.bytes <= at) - 1
    }

    /// This text with `new` in the stead of `range`.
    pub fn replaced(&self, range: Range<usize>, new: &str) -> Self {
        // The next chunk is cut afresh too, in case this one loses its last line break.
        let first = self.chunk_at(range.start);
        let last = (self.chunk_at(range.end) + 1).min(self.chunks.len() - 1);
        let head = self.slice(self.chunks[first].before.bytes..range.start);
        let middle = head + new + &*self.slice(range.end..self.chunks[last].end().bytes);
        let (before, after) = (&self.chunks[..first], &self.chunks[last + 1..]);
        Self::of(
            before.iter().cloned().chain(split(&middle)).chain(after.iter().cloned()).collect(),
        )
    }

    /// The parts of `range`, chunk by chunk.
    fn parts(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &str> {
        let chunks = &self.chunks[self.chunk_at(range.start)..=self.chunk_at(range.end)];
        chunks.iter().map(move |Chunk { text, before, .. }| {
            &text[range.start.saturating_sub(before.bytes)
                ..(range.end - before.bytes).min(text.len())]
        })
    }

    pub fn slice(&self, range: Range<usize>) -> String {
        self.parts(range).collect()
    }

    pub fn whole(&self) -> String {
        self.slice(0..self.len())
    }

    pub fn chars_after(&self, at: usize) -> impl Iterator<Item = char> {
        self.parts(at..self.len()).flat_map(str::chars)
    }

    /// The characters before `at`, nearest first.
    pub fn chars_before(&self, at: usize) -> impl Iterator<Item = char> {
        self.parts(0..at).flat_map(str::chars).rev()
    }

    /// Where `line` starts, counting from 1. A line past the last starts at the end.
    pub fn line_start(&self, line: usize) -> usize {
        let Some(breaks) = line.checked_sub(2) else { return 0 };
        let chunk =
            &self.chunks[self.chunks.partition_point(|chunk| chunk.before.breaks <= breaks) - 1];
        let found = chunk.text.match_indices('\n').nth(breaks - chunk.before.breaks);
        found.map_or(self.len(), |(at, _)| chunk.before.bytes + at + 1)
    }

    /// The line that holds `at`, counting from 1.
    pub fn line_at(&self, at: usize) -> usize {
        let Chunk { text, before, .. } = &self.chunks[self.chunk_at(at)];
        before.breaks + text[..at - before.bytes].matches('\n').count() + 1
    }

    /// The words of the chunks that `range` touches.
    pub fn words(&self, range: Range<usize>) -> impl Iterator<Item = Token> {
        let chunks = &self.chunks[self.chunk_at(range.start)..=self.chunk_at(range.end)];
        chunks.iter().flat_map(|chunk| words::scan(&chunk.text, chunk.before))
    }

    pub fn reader(&self) -> impl Read + Send {
        Bytes { rest: &[], chunks: self.chunks.iter() }
    }
}

fn split(mut text: &str) -> impl Iterator<Item = Chunk> {
    std::iter::from_fn(move || {
        let room = &text[..text.floor_char_boundary(CHUNK)];
        let cut = match room.rfind('\n').or_else(|| room.rfind([' ', ','])) {
            _ if text.len() < CHUNK * 3 / 2 => text.len(),
            Some(at) => at + 1,
            None => room.len(),
        };
        let (chunk, rest) = text.split_at(cut);
        text = rest;
        (!chunk.is_empty()).then(|| Chunk::new(chunk))
    })
}

struct Bytes<'a> {
    rest: &'a [u8],
    chunks: std::slice::Iter<'a, Chunk>,
}

impl Read for Bytes<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.rest.is_empty() {
            self.rest = self.chunks.next().map_or(&[], |chunk| chunk.text.as_bytes());
        }
        self.rest.read(into)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded(128))]

        #[test]
        fn it_behaves_as_a_string_does(
            edits in prop::collection::vec((0..400usize, 0..60usize, "([0-9]{1,3} |石 |\n){0,40}"), 1..12),
            columns in 4..20usize,
        ) {
            let (mut text, mut plain) = (Text::default(), String::new());
            for (at, len, new) in edits {
                let range = plain.floor_char_boundary(at)..plain.floor_char_boundary(at + len);
                text = text.replaced(range.clone(), &new);
                plain.replace_range(range, &new);
            }
            prop_assert_eq!(&io::read_to_string(text.reader()).unwrap(), &plain);
            let starts = [0].into_iter().chain(plain.match_indices('\n').map(|(at, _)| at + 1));
            for (line, start) in (1..).zip(starts) {
                prop_assert_eq!((text.line_start(line), text.line_at(start)), (start, line));
            }
            let rows: Vec<_> = text.rows_from(0, columns).collect();
            let ends = rows.iter().skip(1).map(|row| if row.starts_line { "\n" } else { "" }).chain([""]);
            let joined: String = rows.iter().zip(ends).flat_map(|(row, end)| [row.text, end]).collect();
            prop_assert_eq!(&joined, &plain);
            prop_assert_eq!(text.rows_before(plain.len(), columns).count() + 1, rows.len());
            for row in rows {
                prop_assert!(row.column_of(row.end()) <= columns);
                prop_assert_eq!(text.row_at(row.start, columns).start, row.start);
            }
        }
    }
}
