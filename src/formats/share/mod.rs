//! A whole scenario or set as one line of text: `nimscope1:`, Base64, and a full stop.
//!
//! The Base64 holds the CRC-32 of what follows it, then its file, deflated.

mod link;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use miniz_oxide::inflate::{self, TINFLStatus};

use self::link::unlinked;
pub use self::link::{is_site, link};
use super::ron::{self, RonError};
use super::{Content, ReadOptions};
use crate::base::limits::{Limit, OverLimit};
use crate::base::words::tr;
use crate::scenario::{Scenario, Set};

const NAME: &str = "nimscope";
const VERSION: &str = "1";
/// How many bytes of a message may come before its line.
const GREETING: usize = 300;

/// A line unpacks to at most `ALLOWANCE` bytes plus `GROWTH` times its own, so that a short line
/// can never ask for much memory.
const ALLOWANCE: usize = 1 << 20;
const GROWTH: usize = 32;

/// Why a share line was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ShareError {
    #[error("{}", tr!("a share line starts with “nimscope1:”"))]
    NotALine,
    #[error("{}", tr!("this share line is from a newer nimscope"))]
    Newer,
    #[error("{}", tr!("this share line is cut short or broken; copy all of it, up to the final full stop"))]
    CutShort,
    #[error("{}", tr!("this share line is damaged: its checksum does not match; copy it again"))]
    Damaged,
    #[error("{}", tr!("this share line unpacks to a size that is over the limit for its length"))]
    TooLarge,
    #[error("{}", tr!("the scenario in this share line cannot be read: {cause}", cause = .0.cause))]
    Scenario(#[from] RonError),
    #[error(transparent)]
    TooMany(#[from] OverLimit),
    /// One of several lines, from 1.
    #[error("{}", tr!("share line {number}: {cause}", number = .0, cause = .1))]
    Among(usize, Box<ShareError>),
}

/// The line for `scenario`.
pub fn encode(scenario: &Scenario) -> String {
    pack(&ron::write(scenario))
}

/// The line for the `file` of a scenario or a set.
pub fn pack(file: &str) -> String {
    // No link or chat holds the line of a large file, so it is better made quickly than short.
    let effort = if file.len() < 200_000 { 6 } else { 1 };
    let mut packed = miniz_oxide::deflate::compress_to_vec(file.as_bytes(), effort);
    // A huge and repetitive scenario is padded until its line is long enough to be allowed.
    let least = file.len().saturating_sub(ALLOWANCE).div_ceil(GROWTH);
    packed.resize(packed.len().max(least), 0);
    // Nor may it end in a sign, which a chat program would take to stand after a link.
    let line = seal(&packed);
    if line.ends_with("+.") || line.ends_with("/.") {
        seal(&[&packed[..], &[0]].concat())
    } else {
        line
    }
}

pub(super) fn seal(packed: &[u8]) -> String {
    let bytes = [&crc32fast::hash(packed).to_be_bytes(), packed].concat();
    format!("{NAME}{VERSION}:{}.", BASE64.encode(bytes))
}

/// Whether `text` opens with a share line or a link, sound or not.
pub fn looks_like(text: &str) -> bool {
    open(&unlinked(text)).is_some()
}

/// Reads every share line of `text`, which opens with one. Several make one set.
pub fn decode_all(text: &str) -> Result<Content, ShareError> {
    let text = &*unlinked(text);
    // Base64 has no colon, so a line ends before the next one's name, however it is wrapped.
    let names = text.match_indices(['n', 'N']).map(|(at, _)| at);
    let starts: Vec<usize> = names.filter(|&at| open_at_start(&text[at..]).is_some()).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let read = |line| Ok(ron::read_with(&unpack(line)?, &ReadOptions::default())?);
    let lines = starts.iter().zip(ends).map(|(&start, end)| read(&text[start..end]));
    let numbered = |(i, line): (usize, Result<_, _>)| match line {
        Err(error) if starts.len() > 1 => Err(ShareError::Among(i + 1, Box::new(error))),
        line => line,
    };
    let mut lines = lines.enumerate().map(numbered);
    lines
        .try_fold(None, |earlier: Option<Content>, line| -> Result<_, ShareError> {
            let Some(earlier) = earlier else { return Ok(Some(line?)) };
            let mut set: Set = earlier.into_set();
            set.scenarios.extend(line?.into_set().scenarios);
            Limit::Scenarios.check(set.scenarios.len())?;
            Ok(Some(Content::Set(set)))
        })?
        .ok_or(ShareError::NotALine)
}

/// Reads the share line of one scenario.
pub fn decode(text: &str) -> Result<Scenario, ShareError> {
    Ok(ron::read(&unpack(&unlinked(text))?)?)
}

/// The file in a share line, however that was wrapped or quoted on its way. Text after it is ignored.
fn unpack(text: &str) -> Result<String, ShareError> {
    let (version, rest) = open(text).ok_or(ShareError::NotALine)?;
    if version != VERSION {
        return Err(ShareError::Newer);
    }
    let mut rest = rest.peekable();
    let is_digit = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '+' | '/');
    let digits: String = std::iter::from_fn(|| rest.next_if(is_digit)).collect();
    let bytes = BASE64.decode(digits).unwrap_or_default();
    let packed = match bytes.split_first_chunk() {
        Some((&sum, packed)) if u32::from_be_bytes(sum) == crc32fast::hash(packed) => packed,
        _ if rest.next().is_none() => return Err(ShareError::CutShort),
        _ => return Err(ShareError::Damaged),
    };
    let most = packed.len().saturating_mul(GROWTH).saturating_add(ALLOWANCE);
    // The inflater needs one spare byte to see that the stream has ended.
    let file = inflate::decompress_to_vec_with_limit(packed, most.saturating_add(1));
    let file = file.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ShareError::TooLarge,
        _ => ShareError::Damaged,
    })?;
    String::from_utf8(file).map_err(|_| ShareError::Damaged)
}

/// The line's version and what follows its colon. A few words may stand before it, but nothing
/// that another format would have there.
fn open(text: &str) -> Option<(String, impl Iterator<Item = char>)> {
    open_at_start(text).or_else(|| {
        let head = text.trim_start();
        let words = &head[..head.floor_char_boundary(GREETING)];
        let words = words.split(['(', '{', '#', '/', '>']).next()?;
        let mut starts = words.match_indices(NAME).map(|(at, _)| &head[at..]);
        starts.find_map(open_at_start).filter(|_| head.starts_with(char::is_alphabetic))
    })
}

/// The same, without what mail and chat programs put in, for a text that starts with the line.
fn open_at_start(text: &str) -> Option<(String, impl Iterator<Item = char>)> {
    let is_noise = |c: &char| {
        c.is_whitespace() || matches!(c, '>' | '|' | '=' | '\u{ad}' | '\u{200b}' | '\u{feff}')
    };
    let is_opening = |c: &char| matches!(c, '"' | '\'' | '`' | '<' | '“' | '‘');
    let mut rest = text.chars().filter(move |c| !is_noise(c)).skip_while(is_opening).peekable();
    // Phones put a capital at the start of a message.
    if !NAME.chars().all(|letter| rest.next().is_some_and(|c| c.eq_ignore_ascii_case(&letter))) {
        return None;
    }
    let version: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
    (!version.is_empty() && rest.next() == Some(':')).then_some((version, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = include_str!("../../../tests/frozen/v1.share.txt");

    const FILE: &str = include_str!("../../../tests/frozen/v1.ron");

    fn frozen() -> Scenario {
        ron::read(FILE).unwrap()
    }

    #[test]
    fn the_frozen_line_means_what_it_always_has() {
        assert_eq!(decode(LINE), Ok(frozen()));
    }

    #[test]
    fn a_line_survives_the_mail() {
        let line = pack(FILE);
        assert!(!line.contains(char::is_whitespace));
        for (width, line_end) in [(72, "\r\n> > "), (5, "\n"), (75, "=\r\n"), (30, "\u{200b}")] {
            let pieces: Vec<_> =
                line.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            let mail = format!("> `{}`\n\nYours, Ann", pieces.join(line_end));
            assert!(looks_like(&mail));
            assert_eq!(decode(&mail), Ok(frozen()));
        }
        assert_eq!(decode(line.trim_end_matches('.')), Ok(frozen()));
        assert_eq!(decode(&format!("Try this in nimscope:\n{line} It is hard.")), Ok(frozen()));
    }

    #[test]
    fn a_link_survives_chat_and_mail() {
        use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

        let whole = link("https://example.org/nim_scope/", &pack(FILE));
        let escaped = whole.replace('+', "%2B").replace("nimscope1:", "nimscope1%3A");
        let wrapped = utf8_percent_encode(&escaped, NON_ALPHANUMERIC);
        for text in [
            whole.trim_end_matches('.').to_owned(),
            format!("Try this: {whole} It is hard."),
            format!("<{whole}>"),
            format!("{}\r\n> {}", &whole[..72], &whole[72..]),
            format!("{escaped}?utm_source=chat"),
            format!("https://mail.example.org/?url={wrapped}&data=05"),
        ] {
            assert!(looks_like(&text), "{text}");
            assert_eq!(decode_all(&text), Ok(Content::Scenario(frozen().into())), "{text}");
        }
        assert_eq!(decode(&whole[..200]), Err(ShareError::CutShort));
        assert!(!looks_like("https://example.org/#top") && !looks_like("https://example.org/"));
    }

    #[test]
    fn no_link_ends_in_a_sign() {
        for pile in 0..400 {
            let scenario = Scenario::default().with_piles(vec![pile]);
            let whole = link("https://example.org/", &encode(&scenario));
            assert!(whole.trim_end_matches('.').ends_with(char::is_alphanumeric));
            assert_eq!(decode(&whole), Ok(scenario));
        }
    }

    #[test]
    fn every_one_of_several_lines_is_read() {
        let all: Vec<_> = (1..=5).map(|pile| Scenario::default().with_piles(vec![pile])).collect();
        let lines: Vec<_> = all.iter().map(encode).collect();
        for between in ["\n", " ", "", "\n\nAnd in nimscope this one:\n> "] {
            assert_eq!(
                decode_all(&lines.join(between)),
                Ok(Content::Set(Set::untitled(all.clone())))
            );
        }
        let cut = format!("{}\n{}\n{}", lines[0], &lines[1][..30], lines[2]);
        assert_eq!(decode_all(&cut), Err(ShareError::Among(2, ShareError::CutShort.into())));
    }

    #[test]
    fn every_bug_is_caught() {
        let line = LINE.trim_end();
        for at in "nimscope1:".len()..line.len() - 1 {
            let (head, tail) = (&line[..at], &line[at + 1..]);
            let other = if line[at..].starts_with('A') { 'B' } else { 'A' };
            assert_eq!(decode(head), Err(ShareError::CutShort));
            assert_eq!(decode(&format!("{head}{other}{tail}")), Err(ShareError::Damaged));
            assert_eq!(decode(&format!("{head}{tail}")), Err(ShareError::Damaged));
        }
    }

    #[test]
    fn other_text_is_told_apart() {
        assert_eq!(decode("nimscope2:abc."), Err(ShareError::Newer));
        for text in ["", "3 2 4", "nimscope -> egui", "(version: 1, notes: \"nimscope1:\")"] {
            assert!(!looks_like(text), "{text}");
        }
    }

    #[test]
    fn a_bomb_is_refused_but_a_repetitive_scenario_is_not() {
        let file = format!("(version: 1, title: \"{}\")", "a".repeat(ALLOWANCE + 100_000));
        let bomb = seal(&miniz_oxide::deflate::compress_to_vec(file.as_bytes(), 6));
        assert_eq!(decode(&bomb), Err(ShareError::TooLarge));
        let scenario = ron::read(&file).unwrap();
        assert!(decode(&encode(&scenario)) == Ok(scenario));
    }
}
