//! Background work, each piece on a thread of its own.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use crate::base::platform::worker::{Plain, Worker};

/// Runs `work` once the frame has no need to wait for it.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    std::thread::Builder::new().spawn(work).map(drop)
}

/// Runs `work` and gives its result to `end`, which gets none if the work broke down.
pub fn run<R>(
    work: impl FnOnce() -> R + Send + 'static,
    end: impl FnOnce(Option<R>) + Send + 'static,
) -> std::io::Result<()> {
    spawn(|| end(panic::catch_unwind(AssertUnwindSafe(work)).ok()))
}

/// [`run`], for work that may take any time.
pub fn run_task<I: Plain, T: Plain, R: Plain>(
    input: I,
    work: fn(I, &Worker<T>) -> R,
    worker: Worker<T>,
    end: impl FnOnce(Option<R>) + Send + 'static,
) -> std::io::Result<()> {
    run(move || work(input, &worker), end)
}

/// Called by long work now and then. A thread needs nothing, as it shares its flags.
#[inline]
pub fn pulse() {}

/// What a task leaves for the next one, such as a solver and all that it has found. In a browser
/// it stays in the worker, so a task must be ready to find it as new, and only tasks may use it.
#[derive(Default)]
pub struct Cache<S>(Arc<S>);

impl<S> Clone for Cache<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S> std::ops::Deref for Cache<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}

impl<S> serde::Serialize for Cache<S> {
    fn serialize<To: serde::Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        ().serialize(to)
    }
}

impl<'de, S: Default + 'static> serde::Deserialize<'de> for Cache<S> {
    fn deserialize<From: serde::Deserializer<'de>>(from: From) -> Result<Self, From::Error> {
        <()>::deserialize(from).map(|()| Self::default())
    }
}
