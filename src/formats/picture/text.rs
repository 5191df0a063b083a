//! How text is set, and how wide it comes out.

use crate::base::palette::Colour;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FontFace {
    Regular,
    Bold,
    Mono,
}

/// How text is set: its face, its size and its colour.
#[derive(Clone, Copy)]
pub(super) struct TextLook(pub FontFace, pub f32, pub Colour);

/// Whether `character` is of a script that is written without spaces, such as Chinese.
pub(super) fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

pub(super) fn is_operator(character: char) -> bool {
    matches!(character, '∀'..='⋿')
}

/// About how wide `text` is, erring on the wide side: whoever opens an SVG may lack our fonts.
pub(super) fn text_width(text: &str, face: FontFace, size: f32) -> f32 {
    let em = |c: char| match c {
        _ if face == FontFace::Mono => 0.6,
        ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' | 'i' | 'j' | 'l' | 'I' => 0.28,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '{' | '}' => 0.38,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.92,
        'a'..='z' => 0.58,
        '0'..='9' => 0.63,
        _ if is_operator(c) => 0.66,
        '\u{2000}'.. => 1.0,
        _ => 0.7,
    };
    text.chars().map(em).sum::<f32>() * size * if face == FontFace::Bold { 1.04 } else { 1.0 }
}
