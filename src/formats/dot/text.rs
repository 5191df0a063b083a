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
    let line = crate::base::words::shortened(text, 80).replace(['\u{fffe}', '\u{ffff}'], " ");
    let line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // Even here, Graphviz would put a name in the place of \N or \G.
    line.replace('\\', r"\\").replace(']', "&#93;")
}

/// The longest `label` attribute that is taken for a label rather than a description.
const LONGEST_LABEL: usize = 1000;

/// What `id` says.
pub(super) fn decoded(id: &Id) -> String {
    if id.html { without_markup(&id.raw) } else { unescaped(&id.raw, |_| None) }
}

/// What Graphviz draws for the label `id` of the `graph` and `node` with these names, unless that
/// is too long. The fields of a record are parted by bars.
pub(super) fn drawn(id: &Id, [graph, node]: [&str; 2], is_record: bool) -> Option<String> {
    let [graph, node] =
        [graph, node].map(|name| &name[..name.floor_char_boundary(LONGEST_LABEL + 4)]);
    let plain = |raw: &str| {
        let text = unescaped(raw, |letter| match letter {
            "G" => Some(graph),
            "N" => Some(node),
            "|" | "{" | "}" | "<" | ">" | " " => Some(letter),
            _ => None,
        });
        htmlize::unescape_attribute(text.trim()).into_owned()
    };
    let text = match &*id.raw {
        long if long.len() > LONGEST_LABEL => return None,
        html if id.html => without_markup(html),
        record if is_record => {
            fields(record).map(plain).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" | ")
        }
        text => plain(text),
    };
    (text.len() <= LONGEST_LABEL).then_some(text)
}

/// The texts of a record's fields, without the `<ports>`.
fn fields(record: &str) -> impl Iterator<Item = &str> {
    let (mut is_escaped, mut in_port) = (false, false);
    record.split(move |c| {
        let is_mark = !is_escaped && "|{}<>".contains(c);
        is_escaped = !is_escaped && c == '\\';
        in_port = if is_mark { c == '<' } else { in_port };
        is_mark || in_port
    })
}

/// `rest` with its escapes undone. `other` gives the meaning of any that only a label has.
fn unescaped<'t>(mut rest: &'t str, other: impl Fn(&'t str) -> Option<&'t str>) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('\\') {
        text.push_str(before);
        let code = after.strip_prefix('u').and_then(|digits| digits.get(..4));
        let code = code.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        let (used, meant) = match (after.chars().next(), code) {
            (_, Some(c)) => (5, Some(c)),
            (Some('\\'), _) => (1, Some('\\')),
            (Some('n' | 'l' | 'r'), _) => (1, Some('\n')),
            _ if let Some(meant) = after.get(..1).and_then(&other) => {
                text.push_str(meant);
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
    htmlize::unescape_attribute(text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}
