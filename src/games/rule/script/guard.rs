//! Watches a running script, and ends one that wants too much.
//!
//! Rhai's own limits on size miss what closures hold, and make each `push` walk its whole array. So
//! memory is measured at the allocator instead. A script is ended by unwinding, not by an error,
//! because Rhai swallows errors when it prints.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::time::Instant;

use super::allocation::Tally;
use crate::base::budget::{Budget, Stopped};
use crate::games::rule::{RuleError, ScriptFault, limits};

/// Copying this much counts as one operation.
const BYTES_AN_OPERATION: u64 = 256;
/// The operations between two looks at the clock.
const STRIDE: u64 = 512;
/// A string's block may be twice its length, and grows while it is measured.
const TEXT_BLOCK: usize = 2 * limits::TEXT_BYTES + 64;

pub struct Guard {
    budget: RefCell<Budget>,
    /// These hold for the present call.
    start: Cell<Tally>,
    stack: Cell<usize>,
    operations: Cell<u64>,
    next_look: Cell<u64>,
    first_look: Cell<Option<Instant>>,
}

thread_local! {
    /// Kept apart from the unwinding, which Rhai's `sort` turns into an error of its own.
    static CAUSE: Cell<Option<RuleError>> = const { Cell::new(None) };
}

/// Ends the running script.
pub fn abort(error: impl Into<RuleError>) -> ! {
    CAUSE.set(Some(error.into()));
    panic::resume_unwind(Box::new(()))
}

#[inline]
fn stack_height() -> usize {
    let here = 0_u8;
    (&raw const here).addr()
}

impl Guard {
    pub fn new(budget: Budget) -> Self {
        let (start, stack, operations, next_look, first_look) = Default::default();
        Self { budget: budget.into(), start, stack, operations, next_look, first_look }
    }

    /// Runs one call of a script.
    pub fn watch<T>(&self, budget: &Budget, call: impl FnOnce() -> T) -> Result<T, RuleError> {
        self.budget.replace(budget.clone());
        self.start.set(Tally::restart());
        self.stack.set(stack_height());
        self.operations.set(0);
        self.next_look.set(STRIDE);
        self.first_look.set(None);
        // Closures that hold each other are never freed, so calls can add up.
        if self.start.get().held.max(0) as usize / 2 > budget.memory_bytes() {
            return Err(Stopped::Memory.into());
        }
        let result = panic::catch_unwind(AssertUnwindSafe(call));
        CAUSE.take().map_or(result.or(Err(ScriptFault::Crashed.into())), Err)
    }

    /// Counts an operation. None of Rhai's can make more than a few times what the script holds,
    /// but for those that the sandbox replaces.
    #[inline]
    pub fn step(&self) {
        let (start, now) = (self.start.get(), Tally::now());
        self.operations.set(self.operations.get() + 1);
        let work = self.operations.get() + now.taken.wrapping_sub(start.taken) / BYTES_AN_OPERATION;
        if work >= self.next_look.get() {
            self.look(work);
        }
        if now.longest_text > TEXT_BLOCK {
            abort(ScriptFault::Text);
        }
    }

    /// Ends the script unless it may take `bytes` more.
    pub fn afford(&self, bytes: usize) {
        let held = Tally::now().held.wrapping_sub(self.start.get().held).max(0) as usize;
        if held.saturating_add(bytes) > limits::CALL_BYTES {
            abort(ScriptFault::Memory);
        }
    }

    #[cold]
    fn look(&self, work: u64) {
        self.next_look.set(work + STRIDE);
        self.afford(0);
        let now = Instant::now();
        let first_look = self.first_look.get().unwrap_or(now);
        self.first_look.set(Some(first_look));
        let allowed = self.budget.borrow().check();
        if let Err(stopped) = allowed {
            abort(stopped);
        } else if work > limits::OPERATIONS {
            abort(ScriptFault::Operations);
        } else if now - first_look > limits::CALL_TIME {
            abort(ScriptFault::Time);
        } else if self.stack.get().abs_diff(stack_height()) > limits::CALL_STACK_BYTES {
            abort(ScriptFault::Recursion);
        }
    }
}
