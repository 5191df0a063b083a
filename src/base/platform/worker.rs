//! What background work is given, on either platform.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Data that can be sent to a worker which shares no memory. Its form on the way has no field
/// names, so it must not skip, flatten or untag any.
pub trait Plain: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Plain for T {}

/// The work's end of a query.
pub struct Worker<T> {
    /// The work should end soon after this is raised.
    pub cancel: Arc<AtomicBool>,
    pub(in crate::base) progress: Arc<AtomicU64>,
    publish: Box<dyn Fn(T) + Send + Sync>,
}

impl<T> Worker<T> {
    pub fn new(cancel: Arc<AtomicBool>, publish: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self { cancel, progress: Arc::default(), publish: Box::new(publish) }
    }

    /// Hands over a partial answer.
    pub fn publish(&self, answer: T) {
        (self.publish)(answer);
    }
}
