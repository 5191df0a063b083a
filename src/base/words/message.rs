//! Marking the sentences that people read, so that a catalogue can translate each of them whole.

use std::fmt::{Display, Write};

use super::language;

/// A message in the reader's language.
///
/// `tr!("Save")` is a `&'static str`. With named values, as in `tr!("Saved as {name}", name)` or
/// `tr!("Line {line}", line = at + 1)`, it is a `String`. A placeholder is a bare name.
/// `tr!("noun" => "Start")` tells a word from its other senses.
macro_rules! tr {
    ($context:literal => $text:literal $(,)?) => {
        $crate::base::words::translated_as($context, $text)
    };
    ($text:literal $(,)?) => {
        $crate::base::words::translated($text)
    };
    ($text:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        // Fails to compile unless the placeholders are the names.
        let _ = format_args!(concat!($text), $($name = ""),+);
        $crate::base::words::filled(
            $crate::base::words::translated($text),
            &[$((stringify!($name), &$crate::base::words::value!($name $(= $value)?))),+],
        )
    }};
}

/// A message that depends on a whole number, which `{count}` shows with its thousands grouped:
/// `trn!(nodes, "{count} node", "{count} nodes")`. Named values may follow, as in [`tr`].
macro_rules! trn {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = format_args!(concat!($one, $many, "{count}"), count = "" $(, $name = "")*);
        $crate::base::words::plural(
            &$count,
            [$one, $many],
            &[$((stringify!($name), &$crate::base::words::value!($name $(= $value)?))),*],
        )
    }};
}

/// Marks a message in a constant. It stays English until it is given to [`translated`], or with
/// its context to [`translated_as`].
macro_rules! msg {
    ($context:literal => $text:literal $(,)?) => {
        $text
    };
    ($text:literal $(,)?) => {
        $text
    };
}

macro_rules! value {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {msg, tr, trn, value};

type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// The reader's words for a message that [`msg`] has marked.
pub fn translated(text: &str) -> &str {
    language().words_for(None, text)
}

pub fn translated_as<'a>(context: &'static str, text: &'a str) -> &'a str {
    language().words_for(Some(context), text)
}

/// A scenario's title, notes, hint or lesson as it is shown: translated, if it is a built-in one's.
pub fn worded(text: &str) -> &str {
    translated_as("scenario", text)
}

pub fn plural(count: &dyn Display, forms: [&'static str; 2], values: Values) -> String {
    let text = language().form_for(count.to_string().parse().unwrap_or(u64::MAX), forms);
    let count = super::grouped(count);
    filled(text, &[&[("count", &count as &dyn Display)], values].concat())
}

/// `text` with each `{name}` replaced by its value. What a value holds is never read as a name.
pub fn filled(text: &str, values: Values) -> String {
    let mut pieces = text.split('{');
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|(other, _)| *other == name).map(|(_, value)| (value, rest))
        });
        let _ = match known {
            Some((value, rest)) => write!(whole, "{value}{rest}"),
            None => write!(whole, "{{{piece}"),
        };
    }
    whole
}

#[cfg(test)]
mod tests {
    #[test]
    fn values_fill_their_places_and_stay_text() {
        let name = "{line}";
        assert_eq!(tr!("{name}, line {line}", name, line = 1 + 2), "{line}, line 3");
        let nodes = |n: u64| trn!(n, "One node in {name}", "{count} nodes in {name}", name = "a");
        assert_eq!([nodes(1), nodes(5000)], ["One node in a", "5,000 nodes in a"]);
    }
}
