//! What another thread sees of a check or a hunt, and how it stops one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::{Extent, StressError, Verdict};

#[derive(Debug, Default)]
pub struct Watch {
    cancel: Arc<AtomicBool>,
    progress: Mutex<Tally>,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub phase: Phase,
    /// Cases tried, not counting those of shrinking.
    pub cases: u64,
    /// How much of a hunt's time is used, from 0 to 1.
    pub share: Option<f32>,
    pub found: Vec<Verdict>,
    /// The smallest input so far on which the last of those was found.
    pub failing: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Starting,
    Compiling,
    Solving,
    Running,
    /// A round of a hunt, by its marked name.
    Trying(&'static str),
    /// The user's generator is given this size, or those below this one.
    Size(u64),
    Below(u64),
    Shrinking(Extent),
    Confirming,
    Sanitizing,
    Diagnosing,
}

impl Watch {
    pub fn stopped_by(cancel: &Arc<AtomicBool>) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    pub fn cancel(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    pub fn flag(&self) -> &Arc<AtomicBool> {
        &self.cancel
    }

    pub fn progress(&self) -> Tally {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn enter(&self, phase: Phase) {
        self.update(|progress| progress.phase = phase);
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Tally)) {
        change(&mut self.progress.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Notes the `cases` tried in the time `spent` of that `allowed`.
    pub(super) fn count(&self, cases: u64, spent: Duration, allowed: Duration) {
        let share = spent.div_duration_f32(allowed).min(1.0);
        self.update(|progress| (progress.cases, progress.share) = (cases, Some(share)));
    }

    pub(super) fn go_on(&self) -> Result<(), StressError> {
        if self.is_cancelled() { Err(StressError::Cancelled) } else { Ok(()) }
    }
}
