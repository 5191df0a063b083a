//! The words of the text, for colouring. The reader alone says what the text means.

use std::ops::Range;

/// An amount of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextExtent {
    pub bytes: usize,
    pub breaks: usize,
    pub numbers: usize,
}

pub struct Token {
    pub range: Range<usize>,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    /// With how many numbers come before it.
    Number(usize),
    Comment,
    Other,
}

/// The words of `text`, which follows `before`.
pub fn scan(text: &str, before: TextExtent) -> impl Iterator<Item = Token> {
    let bytes = text.as_bytes();
    let (mut at, mut numbers) = (0, before.numbers);
    let is_comment = |rest: &[u8]| matches!(rest, [b'#', ..] | [b'/', b'/', ..]);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let end = |stops: &dyn Fn(usize) -> bool| {
            (start..bytes.len()).find(|&at| stops(at)).unwrap_or(bytes.len())
        };
        let kind = if bytes[start].is_ascii_digit() {
            at = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            numbers += 1;
            TokenKind::Number(numbers - 1)
        } else if is_comment(&bytes[start..]) {
            at = end(&|at| bytes[at] == b'\n');
            TokenKind::Comment
        } else {
            at = end(&|at| {
                bytes[at].is_ascii_whitespace()
                    || bytes[at].is_ascii_digit()
                    || is_comment(&bytes[at..])
            });
            TokenKind::Other
        };
        Some(Token { range: before.bytes + start..before.bytes + at, kind })
    })
}

pub fn count_numbers(text: &str) -> usize {
    let bytes = text.as_bytes();
    if memchr::memchr2(b'#', b'/', bytes).is_some() {
        return scan(text, TextExtent::default())
            .filter(|word| matches!(word.kind, TokenKind::Number(_)))
            .count();
    }
    // With no comment in the way, a number ends wherever a digit is followed by anything else.
    let ends = bytes.windows(2).filter(|pair| pair[0].is_ascii_digit() & !pair[1].is_ascii_digit());
    ends.count() + usize::from(bytes.last().is_some_and(u8::is_ascii_digit))
}
