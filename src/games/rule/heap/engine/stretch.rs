//! The tuned path, over a stretch of heaps that share one sparse space.
//!
//! The sieve shows most values to be among a heap's options, on a second core if it has much to do.
//! Each value that it leaves is then settled exactly, from the smallest: by the rare heaps if it
//! needs one, or else by a scan of the splits. So the sieve and the space only affect the speed.

use std::sync::mpsc;
use std::thread;

use super::super::TableFull;
use super::moves::{Marks, Moves};
use super::sieve::{BLOCK, Found, NEAR, Sieve};
use super::space::Space;
use super::vector::{find_pair, widest};
use crate::base::platform::IS_BROWSER;

/// How much work one call does, in options looked at: about ten milliseconds.
pub const SLICE: usize = 1 << 24;

/// The largest part that the sieve splits off,
const REACH: usize = 1 << 17;
/// unless its rows would then pass about twice this many bits, which is 64 MiB.
const ROW_BITS: usize = 1 << 28;
/// A block of fewer reads than this is not worth handing to another thread.
const LIGHT: usize = 8_000;
/// A class with more than one heap in this many costs more than the scans that it spares.
const SPARSE: usize = 10;
/// How many pairs a scan reads in the time that it takes to mark one option.
const SCAN_SPEED: usize = 32;

pub struct Stretch {
    sieve: Sieve,
    /// For the block after the one that is being settled.
    ahead: Option<Found>,
    settler: Settler,
}

/// The exact half of the work, which goes heap by heap.
struct Settler {
    start: usize,
    /// A power of two above every value so far, and so above that of every option.
    width: usize,
    found: Option<Found>,
    /// `None` if no class is rare enough to help.
    space: Option<Space>,
    /// The rare heaps that the sieve does not have, from the smallest, with their values.
    rare: Vec<(u32, u16)>,
    /// The largest rare heap that it has.
    last_sieved: usize,
}

impl Stretch {
    /// The first heap for which there are enough parts to sieve with.
    pub const FIRST: usize = 2 * NEAR;

    pub fn new(moves: &Moves, values: &[u16]) -> Self {
        let start = values.len();
        let largest = values.iter().copied().max().unwrap_or(0);
        let width = (usize::from(largest) + 1).next_power_of_two().max(64);
        // The sieve cannot tell when two parts are equal, so where that matters they never are.
        let too_large = if moves.unequal { start / 2 } else { start };
        let parts = NEAR..REACH.min(ROW_BITS / width).min(too_large);

        let space = Space::best(values, width, &moves.splits);
        let heaps = (0_u32..).zip(values.iter().copied()).skip(1);
        let (sieved, mut rare): (Vec<_>, Vec<_>) = heaps
            .filter(|&(heap, value)| space.is_rare(heap as usize, value))
            .take(start / SPARSE)
            .partition(|&(heap, _)| parts.contains(&(heap as usize)));
        let space = (rare.len() + sieved.len() < start / SPARSE).then_some(space);
        rare.retain(|_| space.is_some());
        let last_sieved = sieved.last().map_or(0, |&(heap, _)| heap as usize);

        let (sieve, ahead) = Sieve::new(values, width, parts, &moves.splits, space);
        let settler = Settler { start, width, found: None, space, rare, last_sieved };
        Self { sieve, ahead: Some(ahead), settler }
    }

    /// Whether it is time to choose the space again.
    pub fn is_over(&self, values: &[u16]) -> bool {
        self.settler.is_over(values)
    }

    /// Adds a slice of the next values to `values`, which stay no longer than `end`.
    pub fn extend(
        &mut self,
        moves: &Moves,
        marks: &mut Marks,
        values: &mut Vec<u16>,
        end: usize,
    ) -> Result<(), TableFull> {
        let Self { sieve, ahead, settler } = self;
        let wants_thread = !IS_BROWSER && end > values.len() + NEAR;
        let Some(first) = ahead.take_if(|found| found.reads >= LIGHT && wants_thread) else {
            let exchange = |block: &[u16]| ahead.replace(sieve.next(block));
            return settler.extend(moves, marks, values, end, exchange);
        };
        thread::scope(|scope| {
            let ((give, given), (answer, answers)) = (mpsc::channel::<Vec<u16>>(), mpsc::channel());
            scope.spawn(move || {
                let later = given.into_iter().map(|block| sieve.next(&block));
                [first].into_iter().chain(later).try_for_each(|found| answer.send(found).ok())
            });
            let exchange = |block: &[u16]| give.send(block.to_vec()).ok().and(answers.recv().ok());
            let result = settler.extend(moves, marks, values, end, exchange);
            *ahead = answers.recv().ok();
            result
        })
    }
}

impl Settler {
    #[inline(always)]
    fn is_over(&self, values: &[u16]) -> bool {
        values.len() >= self.start / 2 * 3
            || values.last().is_some_and(|&value| usize::from(value) >= self.width)
    }

    /// At the start of each block, `exchange` gets the values of the one before and returns what
    /// was found for this one.
    fn extend(
        &mut self,
        moves: &Moves,
        marks: &mut Marks,
        values: &mut Vec<u16>,
        end: usize,
        mut exchange: impl FnMut(&[u16]) -> Option<Found>,
    ) -> Result<(), TableFull> {
        widest(
            #[inline(always)]
            || {
                let mut work = 0;
                while values.len() < end && !self.is_over(values) {
                    // To stop within a block leaves the other thread idle for the rest of it.
                    if work > if self.found.is_none() { SLICE } else { 4 * SLICE } {
                        break;
                    }
                    let heap = values.len();
                    let lane = (heap - self.start) % BLOCK;
                    if self.found.is_none() {
                        self.found = exchange(&values[heap - BLOCK..]);
                        work += self.found.as_ref().map_or(0, |found| 4 * found.reads);
                    }
                    let value = self.settle(moves, marks, values, lane, &mut work)?;
                    values.push(value);
                    if self.space.is_some_and(|space| space.is_rare(heap, value)) {
                        self.rare.push((heap as u32, value));
                    }
                    if lane == BLOCK - 1 {
                        self.found = None;
                    }
                }
                Ok(())
            },
        )
    }

    /// The value of the heap that follows `values`.
    #[inline(always)]
    fn settle(
        &self,
        moves: &Moves,
        marks: &mut Marks,
        values: &[u16],
        lane: usize,
        work: &mut usize,
    ) -> Result<u16, TableFull> {
        let heap = values.len();
        *work += moves.mark_unsplit(marks, values) + moves.splits.len() * self.rare.len();
        for total in moves.splits.iter().map(|taken| heap - taken) {
            let fitting = self.rare.iter().rposition(|&(part, _)| (part as usize) < total);
            let mut rare = &self.rare[..fitting.map_or(0, |last| last + 1)];
            let sum = |(part, value): (u32, u16)| value ^ values[total - part as usize];
            if moves.unequal
                && let Ok(half) = rare.binary_search_by_key(&total, |&(part, _)| 2 * part as usize)
            {
                marks.add_each(&rare[..half], sum);
                rare = &rare[half + 1..];
            }
            marks.add_each(rare, sum);
        }
        let top = self.found.as_ref().map_or(0, |found| found.top);
        let mut scanned = 0;
        for word in 0..self.width / 64 {
            let mut open = !self.found.as_ref().map_or(0, |found| found.word(lane, word));
            while open != 0 {
                let value = 64 * word as u16 + open.trailing_zeros() as u16;
                open &= open - 1;
                if marks.has(value) {
                    continue;
                }
                if scanned > SCAN_SPEED * moves.splits.len() * heap {
                    *work += moves.mark_splits(marks, values);
                    return marks.mex();
                }
                let mut is_reached = false;
                for total in moves.splits.iter().map(|taken| heap - taken) {
                    let most = match self.space.is_some_and(|space| space.needs_rare(total, value))
                    {
                        true if usize::from(value) < top => continue,
                        true => self.last_sieved,
                        false => usize::MAX,
                    };
                    let (is_found, read) = find_pair(moves.parts(values, total, most), value);
                    (scanned, *work) = (scanned + read, *work + read / SCAN_SPEED);
                    if is_found {
                        is_reached = true;
                        break;
                    }
                }
                if !is_reached {
                    return Ok(value);
                }
            }
        }
        self.width.try_into().map_err(|_| TableFull::Values)
    }
}
