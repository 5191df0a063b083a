//! Random choices that are the same on every platform.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Only ChaCha's words are used, which no release of `rand` may change, unlike its distributions.
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Another stream, with the seed as its very key. Puzzles and random boards are drawn from it.
    pub fn keyed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `range`, or its start if it is empty.
    pub fn wide(&mut self, range: RangeInclusive<u64>) -> u64 {
        let choices = u128::from(range.end().saturating_sub(*range.start())) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as u64
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.wide(*range.start() as u64..=*range.end() as u64) as usize
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.within(0..=end.saturating_sub(1))
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.within(0..=last));
        }
    }
}

/// A seed for when the user names none, short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000
}
