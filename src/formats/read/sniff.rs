//! Telling RON, DOT, scripts and share lines from judge text.

use std::path::Path;

use super::Format;
use crate::formats::{dot, judge, share};

/// The format that the start of a text plainly has, if it is not judge text.
pub fn by_content(head: &str) -> Option<Format> {
    let text = skip_comments(unfenced(head));
    let (_name, rest) = split_word(text);
    if dot::looks_like(text) {
        return Some(Format::Dot);
    } else if ["fn ", "const ", "let "].iter().any(|start| text.starts_with(start))
        && text.contains("fn moves(")
    {
        return Some(Format::Script);
    }
    // A struct, named or not, whose first field has a name: `(1, 2)` is an edge.
    if let Some(inside) = skip_comments(rest).strip_prefix('(') {
        let (field, rest) = split_word(skip_comments(inside));
        if field.starts_with(char::is_alphabetic) && skip_comments(rest).starts_with(':') {
            return Some(Format::Ron);
        }
    }
    (share::looks_like(head) || share::looks_like(unfenced(head))).then_some(Format::Share)
}

/// The format that a file's name promises, if it is not judge text.
pub fn by_extension(name: &Path) -> Option<Format> {
    match name.extension()?.to_ascii_lowercase().to_str()? {
        "ron" => Some(Format::Ron),
        "dot" | "gv" => Some(Format::Dot),
        "rhai" => Some(Format::Script),
        _ => None,
    }
}

/// Whether a file's name is that of an exported picture.
pub fn is_picture(name: &Path) -> bool {
    name.extension()
        .is_some_and(|end| ["svg", "png", "tex", "pdf"].iter().any(|e| end.eq_ignore_ascii_case(e)))
}

/// What is inside the Markdown fence that `text` starts with, from the end of the fence's own line.
pub fn unfenced(text: &str) -> &str {
    let Some(rest) = text.trim_start().strip_prefix("```") else { return text };
    match rest.trim_start_matches(|c: char| c == '`' || c.is_ascii_alphabetic()) {
        inside if inside.starts_with(['\n', '\r']) => {
            inside.rfind("\n```").map_or(inside, |end| &inside[..end])
        }
        _ => text,
    }
}

/// Whether the first thing in the text, after any comments, is a line of numbers.
pub fn starts_with_numbers(head: &str) -> bool {
    let text = skip_comments(head);
    let line = text.split_once(['\n', '\r']).map(|(line, _)| line);
    text.starts_with(|c: char| c.is_ascii_digit())
        && line.is_some_and(|line| !judge::has_words(line))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()))
}

fn skip_comments(mut text: &str) -> &str {
    loop {
        text =
            text.trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
        text = if text.starts_with("//") || text.starts_with('#') {
            text.split_once(['\n', '\r']).map_or("", |(_, rest)| rest)
        } else if text.starts_with("/*") {
            text.split_once("*/").map_or("", |(_, rest)| rest)
        } else {
            return text;
        };
    }
}
