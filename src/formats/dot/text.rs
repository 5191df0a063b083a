//! Any text as a DOT string, and back.

use std::fmt::Write;

use super::lexer::Id;

/// Graphviz refuses a quoted string of over 16 KiB, but not several joined by `+`.
const PIECE: usize = 4000;

/// `text` as a string that [`decoded`] gives back exactly.
pub(super) fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    let mut piece_start = 0;
    for (i, c) in text.char_indices() {
        if out.len() - piece_start > PIECE {
            out.push_str("\" + \"");
            piece_start = out.len();
        }
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            // Graphviz takes a name that starts with % for one of its own making.
            _ if c.is_control() || (i, c) == (0, '%') => _ = write!(out, "\\u{:04x}", u32::from(c)),
            _ => out.push(c),
        }
    }
    out + "\""
}

/// One line of `text`, for an HTML-like string, such that Graphviz draws it as it stands.
pub(super) fn markup(text: &str) -> String {
    let line = crate::words::shortened(text, 80).replace(['\u{fffe}', '\u{ffff}'], " ");
    let line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // Even here, Graphviz would put a name in the place of \N or \G.
    line.replace('\\', r"\\").replace(']', "&#93;")
}

/// What `id` says. `name` is what `\N` stands for.
pub(super) fn decoded(id: &Id, name: Option<&str>) -> String {
    if id.html {
        return without_markup(&id.raw);
    }
    let mut text = String::with_capacity(id.raw.len());
    let mut rest = &*id.raw;
    let mut name = name;
    while let Some((before, after)) = rest.split_once('\\') {
        text.push_str(before);
        let code = after.strip_prefix('u').and_then(|digits| digits.get(..4));
        let code = code.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        let (used, meant) = match (after.chars().next(), code) {
            (_, Some(c)) => (5, Some(c)),
            (Some('\\'), _) => (1, Some('\\')),
            (Some('n' | 'l' | 'r'), _) => (1, Some('\n')),
            (Some('N'), _) if name.is_some() => {
                text.extend(name.take());
                (1, None)
            }
            _ => (0, Some('\\')),
        };
        text.extend(meant);
        rest = &after[used..];
    }
    text + rest
}

/// The words of an HTML-like string.
fn without_markup(html: &str) -> String {
    let mut text = String::new();
    for piece in html.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let breaks = |name: &str| tag.get(..2).is_some_and(|it| it.eq_ignore_ascii_case(name));
        text.extend((breaks("br") || breaks("td")).then_some(' '));
        text.push_str(after);
    }
    without_entities(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Undoes XML's own entities and numeric ones.
pub(super) fn without_entities(text: &str) -> String {
    let entity = |name: &str| match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut pieces = text.split('&');
    let mut plain: String = pieces.next().into_iter().collect();
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (first, rest) = known.unwrap_or(('&', piece));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}
