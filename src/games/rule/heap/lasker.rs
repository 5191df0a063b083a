//! Lasker's Nim, whose values are a theorem: those of Nim, with 4k + 3 and 4k + 4 swapped.

use super::{Left, Nimber};

/// The value of a heap, and also the one heap that has a value. `None` past 64 bits.
pub fn swapped(number: u64) -> Option<u64> {
    match number % 4 {
        0 => Some(number.saturating_sub(1)),
        3 => number.checked_add(1),
        _ => Some(number),
    }
}

/// Every option of `heap` that has `value`. Each comes in time linear in the heap's bits.
pub fn options_with_value(heap: u64, Nimber(value): Nimber) -> impl Iterator<Item = Left> {
    let take = swapped(value).filter(|&rest| rest < heap).map(Left::heap);
    // A part's value differs from the part by what its last two bits decide. So for each choice of
    // those, the two values have a known sum as well as a known XOR.
    let mut classes = [0, 1, 2, 3].map(move |low: u64| {
        let excess = |part: u64| [-1, 0, 0, 1][(part % 4) as usize];
        let sum = i128::from(heap) + excess(low) + excess(heap.wrapping_sub(low));
        let last_bits = [3, 1, 2, 0][low as usize];
        with_sum_and_xor(sum, value, last_bits).filter_map(swapped).peekable()
    });
    let rising = std::iter::from_fn(move || {
        let heads = classes.iter_mut().filter_map(|class| Some((*class.peek()?, class)));
        heads.min_by_key(|(part, _)| *part)?.1.next()
    });
    let parts = rising.take_while(move |&part| part <= heap / 2).filter(|&part| part > 0);
    let splits = parts.map(move |part| Left::Two(part, heap - part));
    take.into_iter().chain(splits)
}

/// In rising order, each a that ends in `last_bits` and for which a + (a ^ `xor`) is `sum`.
fn with_sum_and_xor(sum: i128, xor: u64, last_bits: u64) -> impl Iterator<Item = u64> {
    // The two share the bits of half the difference, and each bit of the XOR is in just one.
    let twice = sum - i128::from(xor);
    let shared =
        u64::try_from(twice / 2).ok().filter(|it| twice >= 0 && twice % 2 == 0 && it & xor == 0);
    let least = shared.filter(|shared| last_bits & !xor == shared & 3).map(|it| it | last_bits);
    let free = xor & !3;
    let subsets = std::iter::successors(least.map(|_| 0_u64), move |&subset| {
        (subset != free).then(|| subset.wrapping_sub(free) & free)
    });
    subsets.filter_map(move |subset| Some(least? | subset))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rule::heap::HeapRule;

    #[test]
    fn every_option_with_a_value_is_found() {
        let value_of = |left: &Left| left.heaps().filter_map(swapped).fold(0, |sum, it| sum ^ it);
        let small = (0..70).flat_map(|heap| (0..80).map(move |value| (heap, value)));
        for (heap, value) in small.chain([(917_507, 917_507), (917_508, 917_508), (300_000, 6)]) {
            let plain = HeapRule::Lasker.options(heap).filter(|left| value_of(left) == value);
            assert!(options_with_value(heap, Nimber(value)).eq(plain), "{heap} to {value}");
        }
    }
}
