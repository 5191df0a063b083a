//! Finds most of the options of a block of heaps at once, a bit for each heap.
//!
//! Each value has a row of bits that marks the heaps that have it. Splitting off a part worth u
//! gives an option worth u ^ v to every heap in row v, shifted by the size of the part. So one
//! shifted read tries one split on the whole block, and a frequent v makes it count.

use std::ops::Range;

use super::space::Space;
use super::vector::{transpose, widest};

const WORDS: usize = 16;
/// How many heaps are sieved at once.
pub const BLOCK: usize = 64 * WORDS;
/// The smallest part that the sieve splits off. It works a block ahead of the values.
pub const NEAR: usize = 2 * BLOCK;
/// How many parts of each value are kept as samples,
const SAMPLES: usize = 32;
/// and about how many reads it costs to settle a heap that they miss.
const SCAN_COST: f32 = 6.0;

/// A bit for each heap of a block.
type Lanes = [u64; WORDS];

/// What the sieve has found for a block.
pub struct Found {
    /// The values below this were looked for, and with every rare part that the sieve has.
    pub top: usize,
    /// For each 64 values and each heap, those that an option is known to have.
    words: Vec<[Lanes; 64]>,
    /// How many shifted reads it took.
    pub reads: usize,
}

impl Found {
    /// The values from `64 * word` that the block's heap number `lane` is known to reach.
    #[inline(always)]
    pub fn word(&self, lane: usize, word: usize) -> u64 {
        self.words.get(word).map_or(0, |square| square[lane % 64][lane / 64])
    }
}

pub struct Sieve {
    /// A row of `stride` bytes for each value.
    rows: Vec<u8>,
    stride: usize,
    /// The heap after the last that is in the rows, and the bit that it will have.
    known: usize,
    next_bit: usize,
    /// How far before that bit a shifted read can start.
    depth: usize,
    /// Every value that the rows have held, from the most frequent.
    order: Vec<u16>,
    is_ordered: Vec<bool>,
    /// For each value, the share of the latest heaps that have it, and that have a larger one.
    shares: Vec<(f32, f32)>,
    /// The largest value of each of the last two blocks.
    largest: [u16; 2],
    /// For each value that rare parts have: each one's size, plus the stones taken with it.
    rare_shifts: Vec<(u16, Vec<u32>)>,
    /// The same for the samples, by their value.
    sample_shifts: Vec<Vec<u32>>,
    space: Option<Space>,
    takes: Vec<usize>,
}

impl Sieve {
    /// A sieve that splits off `parts` after taking any of `takes`, and what it finds for the block
    /// that follows `values`. These are below `width`.
    pub fn new(
        values: &[u16],
        width: usize,
        parts: Range<usize>,
        takes: &[usize],
        space: Option<Space>,
    ) -> (Self, Found) {
        let (mut rare_shifts, mut sample_shifts) =
            (vec![Vec::<u32>::new(); width], vec![vec![]; width]);
        for (part, &value) in parts.clone().zip(&values[parts.clone()]) {
            let shifts = takes.iter().map(|taken| (part + taken) as u32);
            if space.is_some_and(|space| space.is_rare(part, value)) {
                rare_shifts[usize::from(value)].extend(shifts.clone());
            }
            let samples: &mut Vec<u32> = &mut sample_shifts[usize::from(value)];
            samples.extend(shifts.take(SAMPLES - samples.len()));
        }
        let rare_shifts =
            (0..=u16::MAX).zip(rare_shifts).filter(|(_, shifts)| !shifts.is_empty()).collect();
        let depth = parts.end + takes.last().unwrap_or(&0);
        // An odd number of cache lines, so that the rows do not compete for the same ones.
        let stride = (((2 * depth + 2 * NEAR).div_ceil(8 * 64)) | 1) * 64;
        let known = values.len() - BLOCK;
        // The empty heap is never a part, so the rows are blank before heap 1.
        let first = known.saturating_sub(depth).max(1);
        let mut sieve = Self {
            rows: vec![0; width * stride],
            stride,
            known: first,
            next_bit: depth - (known - first),
            depth,
            order: Vec::new(),
            is_ordered: vec![false; width],
            shares: shares(&values[first.max(known / 2)..known], width),
            largest: [0; 2],
            rare_shifts,
            sample_shifts,
            space,
            takes: takes.to_vec(),
        };
        values[first..known].rchunks(BLOCK).rev().for_each(|block| sieve.learn(block));
        let share = |value: &u16| sieve.shares[usize::from(*value)].0;
        sieve.order.sort_by(|a, b| share(b).total_cmp(&share(a)));
        let found = sieve.next(&[]);
        (sieve, found)
    }

    /// Takes in the values of a block, and sieves the block after the next.
    pub fn next(&mut self, block: &[u16]) -> Found {
        self.learn(block);
        widest(
            #[inline(always)]
            || self.sieve(),
        )
    }

    fn learn(&mut self, block: &[u16]) {
        if self.next_bit + NEAR > 8 * self.stride {
            let bytes = (self.next_bit - self.depth) / 8;
            for &value in &self.order {
                let row = &mut self.rows[usize::from(value) * self.stride..][..self.stride];
                row.copy_within(bytes.., 0);
                row[self.stride - bytes..].fill(0);
            }
            self.next_bit -= 8 * bytes;
        }
        for (bit, &value) in (self.next_bit..).zip(block) {
            self.rows[usize::from(value) * self.stride + bit / 8] |= 1 << (bit % 8);
            if !std::mem::replace(&mut self.is_ordered[usize::from(value)], true) {
                self.order.push(value);
            }
        }
        self.known += block.len();
        self.next_bit += block.len();
        self.largest = [self.largest[1], block.iter().copied().max().unwrap_or(0)];
    }

    /// Both passes go row by row, so that each row is read while it is in the nearest cache.
    #[inline(always)]
    fn sieve(&self) -> Found {
        let top = usize::from(self.largest[0].max(self.largest[1])) + 1;
        let mut words = vec![[[0; WORDS]; 64]; top.div_ceil(64)];
        let found = &mut words.as_flattened_mut()[..top];
        let needs: Vec<_> = (0..top).map(|value| self.lanes_that_need_rare(value as u16)).collect();
        let mut reads = 0;
        for &other in &self.order {
            for (own, shifts) in &self.rare_shifts {
                let value = usize::from(own ^ other);
                if needs.get(value).is_some_and(|&(some, _)| some != 0) {
                    reads += self.try_shifts(other, shifts, &mut found[value]);
                }
            }
        }
        let mut wanted: Vec<usize> = (0..top).filter(|&value| needs[value].1 != u64::MAX).collect();
        for &other in &self.order {
            let weight = SCAN_COST * self.shares[usize::from(other)].0;
            let mut kept = 0;
            for index in 0..wanted.len() {
                let value = wanted[index];
                let shifts = &self.sample_shifts[value ^ usize::from(other)];
                reads += self.try_shifts(other, shifts, &mut found[value]);
                let missed = found[value].iter().map(|word| (word | needs[value].1).count_zeros());
                // A value is sought for as long as a read saves more than it costs.
                let saving = missed.sum::<u32>() as f32 * self.shares[value].1 * weight;
                wanted[kept] = value;
                kept += usize::from(saving >= 1.0);
            }
            wanted.truncate(kept);
        }
        for square in &mut words {
            transpose(square);
        }
        Found { top, words, reads }
    }

    /// The heaps of any 64 in the block that need a rare part to reach `value`: after some number
    /// of stones taken, and after all.
    #[inline(always)]
    fn lanes_that_need_rare(&self, value: u16) -> (u64, u64) {
        const EVEN: u64 = u64::MAX / 3;
        let Some(space) = self.space else { return (0, 0) };
        self.takes.iter().fold((0, u64::MAX), |(some, all), taken| {
            let needs = |lane| u64::from(space.needs_rare(self.known + lane - taken, value));
            let lanes = EVEN * (needs(0) + 2 * needs(1));
            (some | lanes, all & lanes)
        })
    }

    /// Marks in `lanes` the heaps that are one of `shifts` above a heap worth `value`. Returns the
    /// number of reads.
    #[inline(always)]
    fn try_shifts(&self, value: u16, shifts: &[u32], lanes: &mut Lanes) -> usize {
        let row = &self.rows[usize::from(value) * self.stride..][..self.stride];
        let first = self.next_bit + BLOCK;
        let mut marked = *lanes;
        for &shift in shifts {
            let bit = first - shift as usize;
            let (bytes, skip) = (&row[bit / 8..][..BLOCK / 8 + 1], bit % 8);
            let (low, high) = (bytes.as_chunks().0, bytes[1..].as_chunks().0);
            for word in 0..WORDS {
                marked[word] |= u64::from_le_bytes(low[word]) >> skip
                    | u64::from_le_bytes(high[word]) << (8 - skip);
            }
        }
        *lanes = marked;
        shifts.len()
    }
}

/// For each value below `width`, the share of `values` that are equal to it, and that are larger.
fn shares(values: &[u16], width: usize) -> Vec<(f32, f32)> {
    let mut counts = vec![0; width];
    values.iter().for_each(|&value| counts[usize::from(value)] += 1);
    let share = |count: usize| count as f32 / values.len() as f32;
    let mut larger = values.len();
    let shares = counts.into_iter().map(|count| {
        larger -= count;
        (share(count), share(larger))
    });
    shares.collect()
}
