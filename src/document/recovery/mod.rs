//! Unsaved work, kept where the next start can find it.
//!
//! Each window has a pair of files: `NAME.work` holds its latest snapshot, and `NAME.lock` is
//! locked for as long as the window lives. The system frees that lock however the process ends,
//! so work whose lock can be taken has lost its window.

mod claim;
mod snapshot;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs;
use std::io::ErrorKind;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::SystemTime;

use claim::Claim;
pub use snapshot::{KeptCase, Snapshot};

use crate::base::store::home::{set_aside, unreadable};
use crate::base::store::{Home, SaveError, save};

/// One window's recovery file. Dropping it finishes the last write and leaves the work on disk:
/// only [`clear`](Self::clear) says that the work is no longer wanted.
pub struct Recovery {
    orders: Sender<Order>,
    failures: Receiver<SaveError>,
    writer: Option<JoinHandle<()>>,
}

enum Order {
    /// The work to keep, if any. The newest of these replaces any that has not begun.
    Write(Option<Snapshot>),
    /// A dead window's file, which is to be this one's from now on.
    Inherit(Claim, Snapshot),
    /// Hangs up once the orders before it are carried out.
    Tell(Sender<()>),
}

fn serve(home: &Home, orders: Receiver<Order>, failures: Sender<SaveError>) {
    let mut held: Option<Claim> = None;
    while let Ok(first) = orders.recv() {
        let (mut newest, mut waiting) = (None, Vec::new());
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Write(work) => newest = Some(work),
                Order::Inherit(claim, work) => {
                    // At worst, work that was given up is offered again.
                    let _ = held.replace(claim).map(|own| own.remove_work());
                    newest = Some(Some(work));
                }
                Order::Tell(sender) => waiting.push(sender),
            }
        }
        if let Some(Err(error)) = newest.map(|work| write(work, home, &mut held)) {
            let _ = failures.send(error);
        }
    }
}

fn write(work: Option<Snapshot>, home: &Home, held: &mut Option<Claim>) -> Result<(), SaveError> {
    match (work, held.take_if(|claim| claim.is_intact())) {
        (Some(snapshot), claim) => {
            let claim = held.insert(claim.map_or_else(|| Claim::fresh(home), Ok)?);
            save(&claim.work(), &snapshot.to_bytes())
        }
        (None, claim) => claim.map_or(Ok(()), |claim| held.insert(claim).remove_work()),
    }
}

impl Recovery {
    /// Nothing is written until there is work to keep.
    pub fn new(home: &Home) -> Self {
        let ((orders, inbox), (outbox, failures), home) = (channel(), channel(), home.clone());
        let writer = std::thread::spawn(move || serve(&home, inbox, outbox));
        Self { orders, failures, writer: Some(writer) }
    }

    /// Writes `snapshot` in the background, in place of the last one.
    pub fn keep(&self, snapshot: Snapshot) {
        let _ = self.orders.send(Order::Write(Some(snapshot)));
    }

    /// Forgets the kept work, since it was saved or thrown away.
    pub fn clear(&self) {
        let _ = self.orders.send(Order::Write(None));
    }

    /// Waits until all that was asked for is on the disk, or has failed.
    pub fn flush(&self) {
        let (sender, done) = channel();
        let _ = self.orders.send(Order::Tell(sender)).map(|()| done.recv());
    }

    /// Why a write failed, if one did. Each failure is given once.
    pub fn take_failure(&self) -> Option<SaveError> {
        self.failures.try_iter().last()
    }

    /// The work that dead windows left, newest first, and a report of each file that could
    /// not be used.
    pub fn orphans(home: &Home) -> (Vec<Orphan>, Vec<String>) {
        let (mut orphans, mut reports) = (Vec::new(), Vec::new());
        for claim in Claim::abandoned(home) {
            let path = claim.work();
            let snapshot = match fs::read(&path) {
                Ok(bytes) => Snapshot::from_bytes(&bytes),
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => {
                    reports.push(unreadable(&path, error));
                    continue;
                }
            };
            let time = fs::metadata(&path).and_then(|file| file.modified());
            let time = time.unwrap_or_else(|_| SystemTime::now());
            match snapshot {
                Ok(snapshot) => orphans.push(Orphan { snapshot, time, claim }),
                Err(fault) => reports.push(set_aside(&path, fault)),
            }
        }
        orphans.sort_by_key(|orphan| Reverse(orphan.time));
        (orphans, reports)
    }

    /// Makes `orphan`'s file this window's, in place of its own.
    pub fn adopt(&self, Orphan { snapshot, claim, .. }: Orphan) {
        let _ = self.orders.send(Order::Inherit(claim, snapshot));
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        // Hanging up ends the writer.
        self.orders = channel().0;
        self.writer.take().map(JoinHandle::join);
    }
}

/// Work left by a window that is gone. No other window is offered it while this value lives, and
/// merely dropping it leaves the work for the next start.
pub struct Orphan {
    pub snapshot: Snapshot,
    /// When it was last kept.
    pub time: SystemTime,
    claim: Claim,
}

impl Orphan {
    /// Deletes the work for good.
    pub fn discard(self) -> Result<(), SaveError> {
        self.claim.remove_work()
    }
}
