//! Work done off the interface thread, which never waits for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// Tells the interface that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// How a job stands.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<T> {
    Pending,
    Done(T),
    /// It panicked, or no thread could start. No result will come.
    Failed,
}

impl<T> Status<T> {
    /// The result once the job has ended, with `instead` for one that failed.
    pub fn ended(self, instead: impl FnOnce() -> T) -> Option<T> {
        match self {
            Self::Pending => None,
            Self::Done(result) => Some(result),
            Self::Failed => Some(instead()),
        }
    }
}

/// A result on its way. Dropping the job cancels it, so a stale result is never seen.
pub struct Job<T> {
    result: Receiver<T>,
    cancel: Arc<AtomicBool>,
    started: Instant,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which should stop soon after the flag that it is given is raised.
    pub fn start(wake: Wake, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::sync_channel(1);
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = cancel.clone();
        // If no thread can start, the sender is dropped with the closure and the job has failed.
        let _ = std::thread::Builder::new().spawn(move || {
            let is_unwanted = panic::catch_unwind(AssertUnwindSafe(move || {
                let sender = sender;
                sender.send(work(flag)).is_err()
            }));
            if !is_unwanted.unwrap_or(false) {
                wake();
            }
        });
        Self { result, cancel, started: Instant::now() }
    }

    /// How the job in `slot` stands. One that has ended is taken out; an empty slot is pending.
    pub fn poll_in(slot: &mut Option<Self>) -> Status<T> {
        let status = slot.as_ref().map_or(Status::Pending, Self::status);
        slot.take_if(|_| !matches!(status, Status::Pending));
        status
    }

    /// How it stands. The result is handed over once: after that, drop the job.
    pub fn status(&self) -> Status<T> {
        match self.result.try_recv() {
            Ok(result) => Status::Done(result),
            Err(TryRecvError::Empty) => Status::Pending,
            Err(TryRecvError::Disconnected) => Status::Failed,
        }
    }

    /// Asks the work to stop, and keeps listening for what it has so far.
    pub fn stop(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_wakes_its_owner_and_has_failed() {
        let (woken, wakes) = mpsc::channel();
        let wake: Wake = Arc::new(move || woken.send(()).unwrap());
        let mut slot = Some(Job::<()>::start(wake, |_| panic!("on purpose")));
        wakes.recv().unwrap();
        assert_eq!(Job::poll_in(&mut slot), Status::Failed);
        assert!(slot.is_none());
    }
}
