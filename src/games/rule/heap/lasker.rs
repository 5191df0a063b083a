//! Lasker's Nim, whose values are a theorem: those of Nim, with 4k + 3 and 4k + 4 swapped.

use super::{Left, Nimber};

/// Up to here every split is tried.
const SMALL: u64 = 1 << 16;

/// The value of a heap, and also the one heap that has a value. `None` past 64 bits.
pub fn swapped(number: u64) -> Option<u64> {
    match number % 4 {
        0 => Some(number.saturating_sub(1)),
        3 => number.checked_add(1),
        _ => Some(number),
    }
}

/// The options of `heap` that are worth `value`. For a large heap it leaves out some splits, but
/// never all of them.
pub fn options_with_value(heap: u64, Nimber(value): Nimber) -> impl Iterator<Item = Left> {
    let take = swapped(value).filter(|&rest| rest < heap).map(Left::heap);
    // A value that no taking reaches is at least the heap. A split only adds up to that when the
    // parts' values share no bit, and then one of the parts can be small or worth a single bit.
    let single_bits = (SMALL.ilog2() + 1..u64::BITS).map(|bit| (1 << bit) - 1);
    let splits = (1..=SMALL)
        .chain(single_bits)
        .take_while(move |&part| part <= heap / 2)
        .filter(move |&part| swapped(part).map(|own| own ^ value) == swapped(heap - part))
        .map(move |part| Left::Two(part, heap - part));
    take.into_iter().chain(splits)
}
