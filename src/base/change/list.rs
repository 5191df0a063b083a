//! A list that only a patch changes.

use serde::{Deserialize, Serialize};

use super::{Misfit, Patch, Revision};
use crate::base::limits::Limit;

/// Items, and a revision that changes with them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct List<T> {
    items: Vec<T>,
    pub revision: Revision,
}

impl<T> List<T> {
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Applies `patch` and gives its inverse, or changes nothing.
    pub fn apply(&mut self, patch: Patch<T>, limit: Limit) -> Result<Patch<T>, Misfit> {
        patch.fit(self.items.len(), limit)?;
        self.revision = Revision::fresh();
        Ok(patch.apply(&mut self.items))
    }
}

impl<T> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        Self { items, revision: Revision::fresh() }
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.items == other.items
    }
}
