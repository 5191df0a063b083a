//! Lists the moves of positions before they are wanted, on two cores.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::{Program, Remote};
use crate::base::budget::Budget;
use crate::games::rule::search::{Key, Listing};
use crate::games::rule::{RuleError, limits};

/// Less work than this does not pay for waking a thread.
const LEAST_WORK: Duration = Duration::from_micros(300);
const MOST_WORK: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Ahead {
    /// A second copy of the script, started once there is work for it.
    twin: Option<Remote<Program>>,
    ready: FxHashMap<Key, Listing>,
    ready_bytes: usize,
    /// How long the latest call took.
    pace: Duration,
}

/// Positions that both threads draw from.
struct Batch {
    keys: Vec<Key>,
    next: AtomicUsize,
    until: Instant,
    budget: Budget,
}

impl Ahead {
    /// Makes `out` the options of `key`, and works ahead on `upcoming` if that pays.
    pub fn list<'a>(
        &mut self,
        program: &Program,
        key: &[u8],
        upcoming: impl Iterator<Item = &'a [u8]>,
        budget: &Budget,
        out: &mut Listing,
    ) -> Result<(), RuleError> {
        if let Some(listing) = self.ready.remove(key) {
            self.ready_bytes -= listing.size();
            *out = listing;
            return Ok(());
        }
        let start = Instant::now();
        program.moves(key, budget, out)?;
        // The lesser of two, since a thread that was put to sleep makes one call look slow.
        let pace = std::mem::replace(&mut self.pace, start.elapsed()).min(self.pace);
        let most = MOST_WORK.div_duration_f32(pace) as usize;
        let new = upcoming.take_while(|&key| !self.ready.contains_key(key));
        let keys: Vec<Key> = new.take(most.max(2)).map(Key::from_slice).collect();
        if keys.len() > 1 && pace * keys.len() as u32 >= LEAST_WORK {
            let (until, budget) = (Instant::now() + MOST_WORK, budget.clone());
            self.share(program, Arc::new(Batch { keys, next: 0.into(), until, budget }))?;
        }
        Ok(())
    }

    fn share(&mut self, program: &Program, batch: Arc<Batch>) -> Result<(), RuleError> {
        if self.ready_bytes > limits::CALL_BYTES {
            (self.ready, self.ready_bytes) = Default::default();
        }
        let twin = match &mut self.twin {
            Some(twin) => twin,
            none => {
                let (source, budget) = (program.source.clone(), batch.budget.clone());
                none.insert(Remote::start(move || Program::compile(&source, &budget))?)
            }
        };
        let copy = batch.clone();
        let theirs = twin.send(move |program| copy.work(program));
        let ours = batch.work(program);
        let theirs = theirs.wait()?;
        for (place, listing) in ours.into_iter().chain(theirs.iter().cloned()) {
            self.ready_bytes += listing.size();
            let twice = self.ready.insert(batch.keys[place].clone(), listing);
            self.ready_bytes -= twice.map_or(0, |listing| listing.size());
        }
        // Each thread frees what it has allocated, which keeps its tally true.
        twin.send(move |_| drop(theirs));
        Ok(())
    }
}

impl Batch {
    /// An error only ends the batch. It comes again when its position is wanted.
    fn work(&self, program: &Program) -> Vec<(usize, Listing)> {
        let mut done = Vec::new();
        while Instant::now() < self.until {
            let (place, mut listing) =
                (self.next.fetch_add(1, Ordering::Relaxed), Listing::default());
            match self.keys.get(place).map(|key| program.moves(key, &self.budget, &mut listing)) {
                Some(Ok(())) => done.push((place, listing)),
                Some(Err(_)) | None => break,
            }
        }
        done
    }
}
