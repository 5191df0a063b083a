//! Stretches to cut out of a list, and all short lists.

use std::ops::Range;

/// Half of `length`, a quarter and so on, down to 1. Three is always there: that many equal
/// values leave a ternary total as it was.
fn widths(length: usize) -> impl Iterator<Item = usize> {
    let halves = std::iter::successors(Some(length / 2), |width| Some(width / 2));
    halves.take_while(|&width| width > 3).chain([3, 2, 1]).filter(move |&width| width <= length)
}

/// Stretches at either end, which find a critical length by bisection.
pub fn ends(length: usize) -> impl Iterator<Item = Range<usize>> {
    widths(length).flat_map(move |width| {
        // One of any three widths in a row keeps a count the same modulo 3.
        let widths = (width..=length).take(if width > 3 { 3 } else { 1 });
        widths.flat_map(move |width| [length - width..length, 0..width])
    })
}

/// Stretches everywhere, from wide to narrow.
pub fn middles(length: usize) -> impl Iterator<Item = Range<usize>> {
    widths(length).flat_map(move |width| {
        let stride = if width > 3 { width } else { 1 };
        (0..=length - width).step_by(stride).map(move |start| start..start + width)
    })
}

pub fn all(length: usize) -> impl Iterator<Item = Range<usize>> {
    ends(length).chain(middles(length))
}

/// Every two different places, in both orders, if the list is short enough for that to pay.
pub fn pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let length = if length <= 16 { length } else { 0 };
    (0..length).flat_map(move |a| (0..length).map(move |b| (a, b))).filter(|(a, b)| a != b)
}

pub fn without<T: Clone>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// Every list of `length` numbers below `base`.
pub fn lists(length: usize, base: usize) -> impl Iterator<Item = Vec<usize>> {
    let power = move |place: usize| base.pow(place as u32);
    (0..power(length))
        .map(move |code| (0..length).map(|place| code / power(place) % base).collect())
}
