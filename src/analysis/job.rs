//! Work done off the interface thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Tells the interface that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A result on its way. Dropping the job cancels it, so a stale result is never seen.
pub struct Job<T> {
    result: Receiver<T>,
    cancel: Arc<AtomicBool>,
    started: Instant,
    failed: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which should stop soon after the flag that it is given is raised.
    pub fn start(wake: Wake, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::sync_channel(1);
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = cancel.clone();
        // If no thread can start, the sender is dropped with the closure and the job has failed.
        let _ = std::thread::Builder::new().spawn(move || {
            if sender.send(work(flag)).is_ok() {
                wake();
            }
        });
        Self { result, cancel, started: Instant::now(), failed: false }
    }

    /// The result, once, if it is there.
    pub fn poll(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// The result, once, if it comes within `patience`. A short wait spares quick work a flicker.
    pub fn wait(&mut self, patience: Duration) -> Option<T> {
        let outcome = self.result.recv_timeout(patience);
        self.failed = matches!(outcome, Err(RecvTimeoutError::Disconnected));
        outcome.ok()
    }

    /// Whether the last look found that no result will ever come.
    pub fn has_failed(&self) -> bool {
        self.failed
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
