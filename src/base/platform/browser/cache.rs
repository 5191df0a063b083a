//! What a task leaves in its worker for the next one. Only its number travels.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

thread_local! {
    static LAST_MADE: Cell<u32> = const { Cell::new(0) };
    static LAST_SENT: Cell<Option<u32>> = const { Cell::new(None) };
    /// A worker keeps one cache, so its memory is that of one search.
    static KEPT: RefCell<Option<(u32, Box<dyn Any>)>> = const { RefCell::new(None) };
}

/// The cache that was last put into a message, by which a task is given the worker that has it.
pub(super) fn take_last_sent() -> Option<u32> {
    LAST_SENT.take()
}

pub struct Cache<S> {
    number: u32,
    content: Arc<S>,
}

impl<S: Default> Default for Cache<S> {
    fn default() -> Self {
        LAST_MADE.set(LAST_MADE.get() + 1);
        Self { number: LAST_MADE.get(), content: Arc::default() }
    }
}

impl<S> Clone for Cache<S> {
    fn clone(&self) -> Self {
        Self { number: self.number, content: self.content.clone() }
    }
}

impl<S> std::ops::Deref for Cache<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.content
    }
}

impl<S> Serialize for Cache<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        LAST_SENT.set(Some(self.number));
        self.number.serialize(to)
    }
}

impl<'de, S: Default + 'static> Deserialize<'de> for Cache<S> {
    fn deserialize<From: Deserializer<'de>>(from: From) -> Result<Self, From::Error> {
        let number = u32::deserialize(from)?;
        let kept = KEPT.take().filter(|(other, _)| *other == number);
        let content: Arc<S> = *kept.and_then(|(_, it)| it.downcast().ok()).unwrap_or_default();
        KEPT.set(Some((number, Box::new(content.clone()))));
        Ok(Self { number, content })
    }
}
