//! One rule's oracles, kept so that every question profits from the earlier ones.

use std::ops::ControlFlow;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};

use crate::base::budget::{Budget, Stopped};
use crate::base::query::{self, Cache, Worker};
use crate::games::rule::RuleSetup;
use crate::oracle::{RuleOracle, RuleProblem};

/// Longer than one turn at a table. Whoever holds an oracle for longer is left to it.
const WAIT: Duration = Duration::from_millis(300);

/// Questions take turns at the first oracle. One that is kept waiting moves on to the next, and
/// there is one for each kind of question, so a long one never holds up a short one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Oracles {
    problem: RuleProblem,
    slots: Cache<Slots>,
}

#[derive(Default)]
struct Slots([Mutex<Option<RuleOracle>>; 4]);

impl Oracles {
    pub fn new(setup: &RuleSetup) -> Self {
        Self { problem: setup.into(), slots: Cache::default() }
    }

    /// Has `turn` give ever better answers until its last. Each turn may last `time`.
    pub fn work<T, E: From<Stopped>>(
        &self,
        worker: &Worker<T>,
        time: Option<Duration>,
        mut turn: impl FnMut(&mut RuleOracle, &Budget) -> Result<ControlFlow<T, T>, E>,
    ) -> Result<T, E> {
        let (budget, slots, mut place) = (worker.budget(Budget::asked()), &(*self.slots).0, 0);
        loop {
            budget.check()?;
            let Some(mut slot) = slots[place].try_lock_for(WAIT) else {
                place = (place + 1) % slots.len();
                continue;
            };
            // It is taken out, so that a panic leaves no half-changed oracle behind.
            let mut oracle = slot.take().unwrap_or_else(|| RuleOracle::new(self.problem.clone()));
            let answer = turn(&mut oracle, &budget.clone().with_time(time));
            *slot = Some(oracle);
            MutexGuard::unlock_fair(slot);
            match answer? {
                ControlFlow::Continue(partial) => worker.publish(partial),
                ControlFlow::Break(answer) => return Ok(answer),
            }
        }
    }
}

impl Drop for Slots {
    /// Freeing what a search has found can take longer than a frame.
    fn drop(&mut self) {
        let slots = std::mem::take(&mut self.0);
        let _ = query::spawn(|| drop(slots));
    }
}
