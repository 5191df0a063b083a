//! Clean text, eight bytes at a time. Whatever is not clean is left to the lexer's plain path, which
//! therefore gives every error.

#[cfg(target_arch = "x86_64")]
mod avx2;

use crate::stones::NodeId;

const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// The eight bytes at `at`, with digits turned into their values.
#[inline(always)]
fn digits_at(window: &[u8; 32], at: usize) -> u64 {
    let bytes = window.get(at..).and_then(|rest| rest.first_chunk());
    bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes)) ^ each(b'0')
}

/// A high bit in the first byte that is over 9, and in none before it.
#[inline(always)]
fn strays(digits: u64) -> u64 {
    (digits.wrapping_add(each(0x76)) | digits) & each(0x80)
}

/// The first `count` digits, from 1 to 8, with zeros before them.
#[inline(always)]
fn padded(digits: u64, count: usize) -> u64 {
    digits << (64 - 8 * count)
}

/// The values of the first four digits and the last four, in the low and the high half.
#[inline(always)]
fn halves(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF
}

#[inline(always)]
fn value(digits: u64) -> u64 {
    halves(digits).wrapping_mul((10_000 << 32) + 1) >> 32
}

/// How many digits come first, up to 8.
#[inline(always)]
fn run(digits: u64) -> usize {
    strays(digits).trailing_zeros() as usize / 8
}

/// A number at the start of `text`, the bytes up to the next thing, and whether they end the line.
#[inline(always)]
pub fn number(text: &[u8]) -> Option<(u64, usize, bool)> {
    const SCALES: [u64; 9] =
        [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let window = text.first_chunk()?;
    let (mut total, mut len) = (0u64, 0);
    while len < 24 {
        let digits = digits_at(window, len);
        let count = run(digits);
        if count > 0 {
            total = total.checked_mul(SCALES[count])?.checked_add(value(padded(digits, count)))?;
        }
        len += count;
        if count < 8 {
            break;
        }
    }
    match window[len..] {
        _ if len == 0 => None,
        [b' ' | b'\t', b'0'..=b'9', ..] => Some((total, len + 1, false)),
        [b'\n', ..] => Some((total, len + 1, true)),
        [b'\r' | b' ', b'\n', ..] => Some((total, len + 2, true)),
        _ => None,
    }
}

/// Adds lines of the form `from to` until `edges` has `wanted`, and gives the bytes that they took.
/// It stops before a node that is not one of the `nodes` that are numbered from `first`.
pub fn edges(
    text: &[u8],
    edges: &mut Vec<(NodeId, NodeId)>,
    wanted: usize,
    nodes: usize,
    first: u32,
) -> usize {
    let singly = |text, edges: &mut _, wanted| match nodes {
        ..10_000 => lines(text, edges, wanted, nodes, first, short_pair),
        _ => lines(text, edges, wanted, nodes, first, long_pair),
    };
    // The vector code reads back into the lines before its first.
    let two_more = wanted.min(edges.len() + 2);
    let at = singly(text, edges, two_more);
    #[cfg(target_arch = "x86_64")]
    let at = avx2::edges(text, at, edges, wanted, (nodes, first));
    at + singly(&text[at..], edges, wanted)
}

#[inline(always)]
fn lines(
    text: &[u8],
    edges: &mut Vec<(NodeId, NodeId)>,
    wanted: usize,
    nodes: usize,
    first: u32,
    pair: impl Fn(&[u8; 32]) -> Option<([u32; 2], usize)>,
) -> usize {
    let mut rest = text;
    edges.extend((edges.len()..wanted).map_while(|_| {
        let window = rest.first_chunk()?;
        let (numbers, end) = pair(window)?;
        let [from, to] = numbers.map(|number| NodeId(number.wrapping_sub(first)));
        rest = match window[end..] {
            _ if from.max(to).index() >= nodes => return None,
            [b'\n', ..] => &rest[end + 1..],
            [b'\r' | b' ', b'\n', ..] => &rest[end + 2..],
            _ => return None,
        };
        Some((from, to))
    }));
    text.len() - rest.len()
}

/// Two numbers of up to eight digits with a space between, and their length in all.
#[inline(always)]
fn long_pair(window: &[u8; 32]) -> Option<([u32; 2], usize)> {
    let from = digits_at(window, 0);
    let space = run(from);
    let to = digits_at(window, space + 1);
    let count = run(to);
    (space > 0 && count > 0 && window[space] == b' ').then(|| {
        let numbers = [padded(from, space), padded(to, count)];
        (numbers.map(|digits| value(digits) as u32), space + 1 + count)
    })
}

/// The same for up to four digits each, which one word holds together.
#[inline(always)]
fn short_pair(window: &[u8; 32]) -> Option<([u32; 2], usize)> {
    // Only control characters lack both bits of 0x30. Finding the line's end by them, and not by way
    // of the numbers, lets the processor start on the next line at once.
    let tail = digits_at(window, 2);
    let end = 2 + (tail & tail >> 1 & each(0x10)).trailing_zeros() as usize / 8;
    let from = digits_at(window, 0);
    let space = run(from);
    let count = end.wrapping_sub(space + 1);
    if !(1..=4).contains(&space) || !(1..=4).contains(&count) || window[space] != b' ' {
        return long_pair(window);
    }
    let both = padded(from, space) >> 32 | padded(digits_at(window, space + 1), count);
    let numbers = halves(both);
    match strays(both) {
        0 => Some(([numbers as u32, (numbers >> 32) as u32], end)),
        _ => long_pair(window),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded(400))]

        /// Clean lines with at most one byte spoilt, against the standard library's parser.
        #[test]
        fn edges_are_taken_up_to_the_first_line_that_is_not_clean(
            numbers in prop::collection::vec([0..10_000_000u32, 0..10_000_000], 40),
            digits in 1..=7u32,
            (spoilt, byte) in (0..600usize, prop_oneof![any::<u8>(), 9..=b':']),
            (wanted, first) in (0..50usize, 0..2u32),
        ) {
            let nodes = 10u32.pow(digits) * 99 / 100;
            let number = |random: u32| (random % 10u32.pow(digits)) >> (random % 3);
            let line = |&[from, to]: &[u32; 2]| format!("{} {}\n", number(from), number(to));
            let mut text = numbers.iter().map(line).collect::<String>().into_bytes();
            text.get_mut(spoilt).into_iter().for_each(|place| *place = byte);
            text.extend([b'.'; 80]);

            let node = |word: &str| {
                let is_plain = word.len() <= 8 && word.bytes().all(|byte| byte.is_ascii_digit());
                let node = word.parse::<u32>().ok().filter(|_| is_plain)?.checked_sub(first)?;
                (node < nodes).then_some(NodeId(node))
            };
            let plainly = |line: &[u8]| {
                let words = str::from_utf8(line).ok()?.strip_suffix('\n')?;
                let (from, to) = words.strip_suffix([' ', '\r']).unwrap_or(words).split_once(' ')?;
                Some(((node(from)?, node(to)?), line.len()))
            };
            let lines = text.split_inclusive(|&byte| byte == b'\n');
            let (expected, lengths): (Vec<_>, Vec<_>) = lines.map_while(plainly).take(wanted).unzip();
            let mut found = Vec::new();
            let taken = edges(&text, &mut found, wanted, nodes as usize, first);
            prop_assert_eq!((found, taken), (expected, lengths.iter().sum()));
        }
    }
}
