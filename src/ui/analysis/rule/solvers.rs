//! One rule's solvers, kept so that every question profits from the earlier ones.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use crate::base::budget::Budget;
use crate::base::query::{self, Worker};
use crate::games::rule::{Rule, RuleError, RuleSetup, RuleSolver};

/// Longer than one turn at a table. Whoever holds a solver for longer is left to it.
const WAIT: Duration = Duration::from_millis(300);

/// Questions take turns at the first solver. One that is kept waiting moves on to the next, and
/// there is one for each kind of question, so a long one never holds up a short one.
pub struct Solvers {
    setup: RuleSetup,
    slots: [Mutex<Option<RuleSolver>>; 4],
}

impl Solvers {
    pub fn new(setup: &RuleSetup) -> Arc<Self> {
        Arc::new(Self { setup: setup.clone(), slots: Default::default() })
    }

    /// Work in which `turn` gives ever better answers until its last. Each turn may last `time`.
    pub fn work<T, Turn>(
        self: &Arc<Self>,
        time: Option<Duration>,
        mut turn: Turn,
    ) -> impl FnOnce(&Worker<T>) -> Result<T, RuleError> + use<T, Turn>
    where
        Turn: FnMut(&mut RuleSolver) -> Result<ControlFlow<T, T>, RuleError>,
    {
        let solvers = self.clone();
        move |worker| {
            let (budget, mut place) = (worker.budget(Budget::asked()), 0);
            loop {
                budget.check()?;
                let Some(mut slot) = solvers.slots[place].try_lock_for(WAIT) else {
                    place = (place + 1) % solvers.slots.len();
                    continue;
                };
                // It is taken out, so that a panic leaves no half-changed solver behind.
                let mut solver = slot.take().map_or_else(|| solvers.build(&budget), Ok)?;
                solver.set_budget(budget.clone().with_time(time));
                let answer = turn(&mut solver);
                *slot = Some(solver);
                MutexGuard::unlock_fair(slot);
                match answer? {
                    ControlFlow::Continue(partial) => worker.publish(partial),
                    ControlFlow::Break(answer) => return Ok(answer),
                }
            }
        }
    }

    fn build(&self, budget: &Budget) -> Result<RuleSolver, RuleError> {
        RuleSolver::new(&Rule::parse(&self.setup.text)?, self.setup.misere, budget.clone())
    }
}

impl Drop for Solvers {
    /// Freeing what a search has found can take longer than a frame.
    fn drop(&mut self) {
        let slots = std::mem::take(&mut self.slots);
        let _ = query::spawn(|| drop(slots));
    }
}
