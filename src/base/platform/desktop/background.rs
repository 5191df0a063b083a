//! Background work, each piece on a thread of its own.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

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
/// it stays in its worker, so a task must be ready to find it as new, and only tasks share it.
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

/// Serves orders in turn, without keeping their sender waiting. Dropping it finishes them.
pub struct Queue<T> {
    orders: Option<Sender<T>>,
    server: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Queue<T> {
    /// `serve` is given all the orders that are waiting, the oldest first.
    pub fn new(mut serve: impl FnMut(Vec<T>) + Send + 'static) -> Self {
        let (orders, inbox) = channel();
        let server = std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                serve(std::iter::once(first).chain(inbox.try_iter()).collect());
            }
        });
        Self { orders: Some(orders), server: Some(server) }
    }

    pub fn send(&mut self, order: T) {
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
    }
}

impl<T> Drop for Queue<T> {
    fn drop(&mut self) {
        // Hanging up ends the server.
        self.orders = None;
        self.server.take().map(JoinHandle::join);
    }
}

/// Lets the interface have the processor for a `moment`.
pub fn give_way(moment: std::time::Duration) {
    std::thread::sleep(moment);
}
