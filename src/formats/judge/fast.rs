//! Clean text, eight bytes at a time. Whatever is not clean is left to the lexer's plain path, which
//! therefore gives every error.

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

/// The value of eight digits: neighbours are joined into pairs, fours and then the whole.
#[inline(always)]
fn value(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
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
        let count = strays(digits).trailing_zeros() as usize / 8;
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
    let mut rest = text;
    for _ in edges.len()..wanted {
        let Some(window) = rest.first_chunk::<32>() else { break };
        // Digits have bit 4, and spaces and line ends lack it. Finding both gaps from one load lets
        // the next line start before this one's numbers are worked out.
        let line = u128::from_le_bytes(std::array::from_fn(|at| window[at]));
        let gaps = !line & u128::from_le_bytes([0x10; 16]);
        let space = gaps.trailing_zeros() as usize / 8;
        let end = (gaps & gaps.wrapping_sub(1)).trailing_zeros() as usize / 8;
        let second = end.wrapping_sub(space + 1);
        if !(1..=8).contains(&space) || !(1..=8).contains(&second) || window[space] != b' ' {
            break;
        }
        let from = padded(digits_at(window, 0), space);
        let to = padded(digits_at(window, space + 1), second);
        let clean = strays(from) | strays(to) == 0;
        let [from, to] =
            [from, to].map(|digits| NodeId((value(digits) as u32).wrapping_sub(first)));
        if !clean || from.index() >= nodes || to.index() >= nodes {
            break;
        }
        rest = match window[end..] {
            [b'\n', ..] => &rest[end + 1..],
            [b'\r', b'\n', ..] => &rest[end + 2..],
            _ => break,
        };
        edges.push((from, to));
    }
    text.len() - rest.len()
}
