//! Paragraphs, and how they break into lines.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::text::{FontFace, TextLook, is_wide, text_width};
use crate::base::palette::Palette;

/// What a paragraph does for a puzzle, which decides how it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ParagraphRole {
    /// The author's own text.
    Story,
    Task,
    /// A rule, or how to read the picture.
    Small,
    /// The answer in a sentence.
    Verdict,
    /// One of the right answers.
    Answer,
    Reason,
}

pub type Paragraph = (ParagraphRole, String);

impl ParagraphRole {
    /// Its type, with `zoom` to the board unit.
    pub(super) fn style(self, palette: &Palette, zoom: f32) -> TextLook {
        match self {
            Self::Story | Self::Answer | Self::Reason => {
                TextLook(FontFace::Regular, 13.0 * zoom, palette.text)
            }
            Self::Task => TextLook(FontFace::Bold, 14.0 * zoom, palette.text),
            Self::Small => TextLook(FontFace::Regular, 12.0 * zoom, palette.weak),
            Self::Verdict => TextLook(FontFace::Bold, 14.0 * zoom, palette.good),
        }
    }
}

/// The lines of `text` at no more than `width`. They break at spaces and between ideographs, and
/// within a word only if it fills a line by itself.
pub(super) fn wrapped(text: &str, TextLook(face, size, _): TextLook, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for text in text.lines() {
        // The line so far starts at `start`, and could end at `gap`.
        let (mut start, mut gap, mut used, mut last) = (0, 0, 0.0, "");
        for (at, piece) in text.grapheme_indices(true) {
            let is_letter = piece.starts_with(char::is_alphanumeric);
            if last == " " || is_letter && (piece.starts_with(is_wide) || last.starts_with(is_wide))
            {
                gap = at;
            }
            used += text_width(piece, face, size);
            if used > width && piece != " " && at > start {
                let end = if gap > start { gap } else { at };
                lines.push(text[start..end].trim_end());
                (start, used) = (end, text_width(&text[end..at + piece.len()], face, size));
            }
            last = piece;
        }
        lines.push(text[start..].trim_end());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_then_ideographs_then_anywhere() {
        let lines = |text| wrapped(text, TextLook(FontFace::Mono, 10.0, ""), 6.0 * 6.0 + 1.0);
        assert_eq!(lines("one two six a\n\nb"), ["one", "two", "six a", "", "b"]);
        assert_eq!(lines("a abcdefghij"), ["a", "abcdef", "ghij"]);
        assert_eq!(lines("先手必胜的局，后手"), ["先手必胜的", "局，后手"]);
    }
}
