//! The list of winning moves. There can be 10^12, so it grows only as it is looked at.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use super::listing::{ListEnd, ListedMove, Listing};
use crate::base::query::{Query, QueryState, Task, Wake, Worker};

/// The fewest rows that are made at once. Each of these is shown as soon as it is found.
const LEAST_BATCH: usize = 128;
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(50);

/// Some rows, and how the list ends if it has no more.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Batch {
    rows: Vec<ListedMove>,
    end: Option<ListEnd>,
}

#[derive(Default)]
pub struct MoveList {
    rows: Vec<ListedMove>,
    /// Those that are made. Batches double in length, since each has to pass over the earlier rows.
    made: Batch,
    wanted: usize,
    source: Option<(Listing, Wake)>,
    /// Under the number of rows that come before it.
    next: Query<Batch, usize>,
}

/// The rows that follow the first `skipped`.
fn batch((listing, skipped, least): (Listing, usize, usize), worker: &Worker<Batch>) -> Batch {
    let (mut batch, mut seen, mut shown_at) = (Batch::default(), 0, Instant::now());
    let length = least.max(skipped).max(LEAST_BATCH);
    let is_watched = !listing.is_quick();
    let end = listing.run(worker, |row| {
        seen += 1;
        if seen > skipped {
            batch.rows.push(row);
            if is_watched && (seen <= LEAST_BATCH || shown_at.elapsed() > BETWEEN_SHOWINGS) {
                worker.publish(batch.clone());
                shown_at = Instant::now();
            }
        }
        batch.rows.len() < length
    });
    Batch { end: (batch.rows.len() < length).then_some(end), ..batch }
}

impl MoveList {
    pub(super) fn new(listing: Listing, wake: &Wake) -> Self {
        Self { source: Some((listing, wake.clone())), ..Self::default() }
    }

    pub fn rows(&self) -> &[ListedMove] {
        &self.rows
    }

    /// How many rows have been asked for.
    pub fn wanted(&self) -> usize {
        self.wanted
    }

    /// Whether the listing gave up, and there are moves that it will never have.
    pub fn is_cut_short(&self) -> bool {
        !self.has_more() && self.made.end == Some(ListEnd::CutShort)
    }

    pub fn has_more(&self) -> bool {
        self.source.is_some() && (self.made.end.is_none() || self.rows.len() < self.made.rows.len())
    }

    /// Lists what is ready of the first `wanted` rows.
    pub(super) fn grow(&mut self, wanted: usize) {
        self.wanted = self.wanted.max(wanted);
        self.make();
        let made = self.made.rows.len();
        let coming = self.next.fresh().filter(|_| self.next.key() == Some(&made));
        let ready = self.made.rows.iter().chain(coming.into_iter().flat_map(|it| &it.rows));
        let new = ready.take(self.wanted).skip(self.rows.len());
        self.rows.extend(new.cloned());
    }

    fn make(&mut self) {
        let Some((listing, wake)) = &self.source else { return };
        while self.made.end.is_none() && self.made.rows.len() < self.wanted {
            let made = self.made.rows.len();
            let input = || (listing.clone(), made, self.wanted - made);
            let next = if listing.is_quick() {
                batch(input(), &Worker::new(Arc::default(), drop))
            } else {
                self.next.follow_task(wake.clone(), made, || Task::new(input(), batch));
                let found = || self.next.fresh().cloned().unwrap_or_default();
                match self.next.state() {
                    QueryState::Working => return,
                    QueryState::Done => found(),
                    _ => Batch { end: Some(ListEnd::CutShort), ..found() },
                }
            };
            self.made.rows.extend(next.rows);
            self.made.end = next.end;
        }
    }
}
