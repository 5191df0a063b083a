//! One rule's oracles, kept so that every question profits from the earlier ones.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use crate::base::budget::Budget;
use crate::base::query::{self, Worker};
use crate::games::rule::{RuleError, RuleSetup};
use crate::oracle::{RuleOracle, RuleProblem};

/// Longer than one turn at a table. Whoever holds a oracle for longer is left to it.
const WAIT: Duration = Duration::from_millis(300);

/// Questions take turns at the first oracle. One that is kept waiting moves on to the next, and
/// there is one for each kind of question, so a long one never holds up a short one.
pub struct Oracles {
    problem: RuleProblem,
    slots: [Mutex<Option<RuleOracle>>; 4],
}

impl Oracles {
    pub fn new(setup: &RuleSetup) -> Arc<Self> {
        Arc::new(Self { problem: setup.into(), slots: Default::default() })
    }

    /// Work in which `turn` gives ever better answers until its last. Each turn may last `time`.
    pub fn work<T, Turn>(
        self: &Arc<Self>,
        time: Option<Duration>,
        mut turn: Turn,
    ) -> impl FnOnce(&Worker<T>) -> Result<T, RuleError> + use<T, Turn>
    where
        Turn: FnMut(&mut RuleOracle, &Budget) -> Result<ControlFlow<T, T>, RuleError>,
    {
        let oracles = self.clone();
        move |worker| {
            let (budget, mut place) = (worker.budget(Budget::asked()), 0);
            loop {
                budget.check()?;
                let Some(mut slot) = oracles.slots[place].try_lock_for(WAIT) else {
                    place = (place + 1) % oracles.slots.len();
                    continue;
                };
                // It is taken out, so that a panic leaves no half-changed oracle behind.
                let mut oracle =
                    slot.take().unwrap_or_else(|| RuleOracle::new(oracles.problem.clone()));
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
}

impl Drop for Oracles {
    /// Freeing what a search has found can take longer than a frame.
    fn drop(&mut self) {
        let slots = std::mem::take(&mut self.slots);
        let _ = query::spawn(|| drop(slots));
    }
}
