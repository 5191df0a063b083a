//! A check or a hunt on its own thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Context;

use crate::base::job::{Job, Status};
use crate::stress::{StressError, Watch};
use crate::ui::wake::waker;

pub struct Task<T: Send + 'static> {
    job: Job<Result<T, StressError>>,
    pub watch: Arc<Watch>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        ctx: &Context,
        work: impl FnOnce(&Watch) -> Result<T, StressError> + Send + 'static,
    ) -> Self {
        let watch = Arc::new(Watch::default());
        let seen = watch.clone();
        Self { job: Job::start(waker(ctx), move |_| work(&seen)), watch }
    }

    /// Takes the task out of `slot` once it has ended, and gives its result.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, StressError>> {
        let result = slot.as_ref()?.job.status().ended(|| Err(StressError::Broken))?;
        *slot = None;
        Some(result)
    }

    /// For when the window has closed: the worker needs a moment to end the user's program.
    pub fn end(self) {
        self.watch.cancel();
        let asked = Instant::now();
        while matches!(self.job.status(), Status::Pending) && asked.elapsed().as_millis() < 250 {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl<T: Send + 'static> Drop for Task<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
