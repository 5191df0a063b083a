//! Limits on work that can grow without bound.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use web_time::{Duration, Instant};

use crate::base::platform;
use crate::base::words::tr;

const MIB: usize = 1 << 20;

/// Why work ended before it had its answer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
pub enum Stopped {
    /// The budget's time has passed.
    #[error("{}", tr!("out of time"))]
    Time,
    /// Going on needs more memory than the budget has.
    #[error("{}", tr!("out of memory"))]
    Memory,
    /// The budget's cancel flag was set.
    #[error("{}", tr!("cancelled"))]
    Cancelled,
}

/// How long a count or a search may take, and how much memory its tables may hold.
///
/// The clock starts when the budget is made, so calls that share a budget share its time.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(from = "Allowance", into = "Allowance")]
pub struct Budget {
    deadline: Option<Instant>,
    memory_bytes: usize,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<AtomicU64>>,
    /// How many more times it may be checked.
    work: Option<Arc<AtomicU64>>,
}

/// A budget on its way to a worker, which has a clock and flags of its own.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
struct Allowance {
    time: Option<Duration>,
    memory_bytes: usize,
}

impl From<Budget> for Allowance {
    fn from(Budget { deadline, memory_bytes, .. }: Budget) -> Self {
        let time = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Self { time, memory_bytes }
    }
}

impl From<Allowance> for Budget {
    fn from(Allowance { time, memory_bytes }: Allowance) -> Self {
        Self::new(time, memory_bytes)
    }
}

impl Budget {
    /// A budget of `time` from now, or of any time, and of `memory_bytes`.
    pub fn new(time: Option<Duration>, memory_bytes: usize) -> Self {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Self { deadline, memory_bytes, cancel: None, progress: None, work: None }
    }

    /// For work that nobody asked for: 2 seconds and 128 MiB.
    pub fn live() -> Self {
        Self::new(Some(Duration::from_secs(2)), 128 * MIB)
    }

    /// For work that somebody is waiting for: any time, and 1 GiB.
    pub fn asked() -> Self {
        Self::new(None, 1024 * MIB)
    }

    /// The same, but for `time` from now, or for any time.
    pub fn with_time(self, time: Option<Duration>) -> Self {
        Self { deadline: Self::new(time, 0).deadline, ..self }
    }

    /// The same, but ending soon after `cancel` is set.
    pub fn with_cancel(self, cancel: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// The same, with a search adding to `progress` the positions that it settles.
    pub fn with_progress(self, progress: Arc<AtomicU64>) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// The same, but out of time after so many checks. Solvers check at steady amounts of work, so
    /// this limit is the same on every machine.
    pub fn with_work(self, checks: u64) -> Self {
        Self { work: Some(Arc::new(checks.into())), ..self }
    }

    /// Whether work may go on: it has not been cancelled, and there is time left.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        platform::pulse();
        if self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.work.as_ref().is_some_and(|left| {
                left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |it| it.checked_sub(1))
                    .is_err()
            })
        {
            Err(Stopped::Time)
        } else {
            Ok(())
        }
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        self.memory_bytes
    }

    /// Only the cancel flag, for work that is near-linear in its input.
    pub(crate) fn cancel_only(&self) -> Self {
        Self { deadline: None, memory_bytes: usize::MAX, ..self.clone() }
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { budget: self, work: 0, settled: 0 }
    }
}

/// Spends a budget, looking at the clock only now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    work: usize,
    settled: u64,
}

impl Meter<'_> {
    /// The work between two looks at the clock, in units of about one table look-up.
    const STRIDE: usize = 1 << 13;

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work;
        if self.work < Self::STRIDE { Ok(()) } else { self.look() }
    }

    pub fn memory_bytes(&self) -> usize {
        self.budget.memory_bytes
    }

    /// Whether `bytes` may be held at once.
    #[inline]
    pub fn afford(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes <= self.budget.memory_bytes { Ok(()) } else { Err(Stopped::Memory) }
    }

    #[inline]
    pub fn count_settled(&mut self, positions: u64) {
        self.settled += positions;
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stopped> {
        self.work = 0;
        self.report();
        self.budget.check()
    }

    fn report(&mut self) {
        if let Some(progress) = &self.budget.progress {
            progress.fetch_add(std::mem::take(&mut self.settled), Ordering::Relaxed);
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
