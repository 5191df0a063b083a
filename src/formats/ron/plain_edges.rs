//! A long list of edges that are all of the form `("a", "b")`, read several times as fast as the
//! general parser reads it. Anything else is left to that parser, which therefore gives every error.

use super::schema::{Edge, Edges, Label};
use crate::base::limits::Limit;

/// A shorter text is not worth looking through.
const LONG: usize = 1 << 12;
/// The label of both ends of the edge that stands in for the list. No true edge is a loop.
const STAND_IN: &str = "\u{e000}";

/// The edges of what looks like such a list, and `text` with one edge in their place.
pub fn take(text: &str) -> Option<(Edges, String)> {
    let opening = "edges: [";
    let start = memchr::memmem::find(text.as_bytes(), opening.as_bytes())? + opening.len();
    let (mut edges, mut rest) = (Edges::default(), text[start..].trim_ascii_start());
    if rest.len() < LONG {
        return None;
    }
    while !rest.starts_with(']') {
        let (from, after) = label(rest.strip_prefix("(\"")?)?;
        let (to, after) = label(after.strip_prefix(", \"")?)?;
        let after = after.strip_prefix(')')?;
        let is_last = || after.trim_ascii_start().starts_with(']').then_some(after);
        rest = after.strip_prefix(',').or_else(is_last)?.trim_ascii_start();
        edges.extend([Edge { from, to, label: None, locked: false }]);
        Limit::Edges.check(edges.list.len()).ok()?;
    }
    Some((edges, format!("{}({STAND_IN:?}, {STAND_IN:?}){rest}", &text[..start])))
}

/// Whether the edge that `take` left was read as the file's `edges`, and not in a text or a comment.
pub fn is_stand_in(edges: &Edges) -> bool {
    edges.list.len() == 1 && edges.ends == [STAND_IN]
}

/// A label with no escape in it, and what follows its closing quote.
fn label(text: &str) -> Option<(Label<'_>, &str)> {
    let end = text.bytes().position(|byte| byte == b'"' || byte == b'\\')?;
    Some((Label(text[..end].into()), text[end..].strip_prefix('"')?))
}
