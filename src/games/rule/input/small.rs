//! Chooses small cases at random, and writes nothing.

use super::{InputError, InputFault, Io, Site};
use crate::base::random::SeededRng;

/// Keeps each value near the allowed one that is nearest to 0.
pub struct SmallIo<'a> {
    rng: &'a mut SeededRng,
    /// The most bits that a value's distance from there has.
    bits: u32,
}

impl<'a> SmallIo<'a> {
    pub fn new(rng: &'a mut SeededRng, bits: u32) -> Self {
        Self { rng, bits }
    }

    /// A small number, up to `most`.
    pub fn offset(&mut self, most: u64) -> u64 {
        let bits = self.rng.within(1..=self.bits as usize);
        self.rng.wide(0..=most.min(1 << bits))
    }
}

impl Io for SmallIo<'_> {
    fn int(&mut self, site: &Site, low: i64, high: i64) -> Result<i64, InputError> {
        if low > high {
            return Err(InputError::new(site, InputFault::Impossible));
        }
        let middle = 0.clamp(low, high);
        Ok(match middle == low || middle < high && self.rng.one_in(2) {
            true => middle + self.offset(high.abs_diff(middle)) as i64,
            false => middle - self.offset(low.abs_diff(middle)) as i64,
        })
    }

    fn ints(&mut self, site: &Site, n: usize, low: i64, high: i64) -> Result<Vec<i64>, InputError> {
        (0..n).map(|_| self.int(site, low, high)).collect()
    }

    fn rising(
        &mut self,
        site: &Site,
        n: usize,
        mut low: i64,
        high: i64,
    ) -> Result<Vec<i64>, InputError> {
        let next = |after: usize| {
            let value = self.int(site, low, high.saturating_sub(after as i64))?;
            low = value.saturating_add(1);
            Ok(value)
        };
        (0..n).rev().map(next).collect()
    }

    fn word(
        &mut self,
        site: &Site,
        letters: &str,
        shortest: usize,
        longest: usize,
    ) -> Result<String, InputError> {
        let letters: Vec<char> = letters.chars().collect();
        let longest = if letters.is_empty() { 0 } else { longest };
        let length = self.int(site, shortest as i64, longest as i64)?;
        Ok((0..length).map(|_| self.rng.pick(&letters)).collect())
    }

    fn tree(&mut self, _: &Site, n: usize) -> Result<Vec<[i64; 2]>, InputError> {
        Ok((2..=n).map(|node| [self.rng.within(1..=node - 1) as i64, node as i64]).collect())
    }

    fn line(&mut self) {}

    fn need(&mut self, site: &Site, holds: bool) -> Result<(), InputError> {
        if holds { Ok(()) } else { Err(InputError::new(site, InputFault::Need)) }
    }
}
