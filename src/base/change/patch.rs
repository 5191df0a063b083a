//! A change to a list that knows its own inverse.

use crate::base::limits::{Limit, OverLimit};
use crate::base::words::tr;

/// Why a patch does not fit a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("{}", tr!("the edit names something that is not there"))]
    Missing,
    #[error(transparent)]
    OverLimit(#[from] OverLimit),
}

/// Items to take out of a list and items to put in. It is as large as the change, not the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch<T> {
    /// Places in the old list, rising.
    removed: Vec<usize>,
    /// Places in the new list, rising.
    inserted: Vec<(usize, T)>,
}

impl<T> Patch<T> {
    /// Removes the items at `places`, which may come in any order.
    pub fn remove(places: impl IntoIterator<Item = usize>) -> Self {
        let mut removed: Vec<usize> = places.into_iter().collect();
        removed.sort_unstable();
        removed.dedup();
        Self { removed, inserted: Vec::new() }
    }

    /// Inserts `items` so that the first of them stands at `at`.
    pub fn insert(at: usize, items: impl IntoIterator<Item = T>) -> Self {
        Self { removed: Vec::new(), inserted: (at..).zip(items).collect() }
    }

    /// Puts each item in the stead of the one at its place.
    pub fn replace(items: impl IntoIterator<Item = (usize, T)>) -> Self {
        let mut inserted: Vec<(usize, T)> = items.into_iter().collect();
        inserted.sort_by_key(|(at, _)| *at);
        inserted.dedup_by_key(|(at, _)| *at);
        Self { removed: inserted.iter().map(|(at, _)| *at).collect(), inserted }
    }

    /// Takes out the item at `from` and puts `item` in at `to`.
    pub fn shift(from: usize, to: usize, item: T) -> Self {
        Self { removed: vec![from], inserted: vec![(to, item)] }
    }

    /// A small patch that turns `old` into `new`.
    pub fn between(old: &[T], new: &[T]) -> Self
    where
        T: Clone + PartialEq,
    {
        if old.len() == new.len() {
            let changed = (0..old.len()).filter(|&at| old[at] != new[at]);
            return Self::replace(changed.map(|at| (at, new[at].clone())));
        }
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = tails.take_while(|(a, b)| a == b).count();
        let middle = new[head..new.len() - tail].iter().cloned();
        Self { removed: (head..old.len() - tail).collect(), ..Self::insert(head, middle) }
    }

    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.inserted.is_empty()
    }

    pub fn removed(&self) -> &[usize] {
        &self.removed
    }

    pub fn inserted(&self) -> &[(usize, T)] {
        &self.inserted
    }

    /// The length that a list of `len` items would get, if the patch fits it and `limit`.
    pub fn fit(&self, len: usize, limit: Limit) -> Result<usize, Misfit> {
        if self.removed.last().is_some_and(|&at| at >= len) {
            return Err(Misfit::Missing);
        }
        let new_len = len - self.removed.len() + self.inserted.len();
        if self.inserted.last().is_some_and(|(at, _)| *at >= new_len) {
            return Err(Misfit::Missing);
        }
        Ok(limit.check(new_len)?)
    }

    /// The patch that changes back a list whose items are now `old`.
    pub fn inverse(&self, old: impl Fn(usize) -> T) -> Self {
        let removed = self.inserted.iter().map(|(at, _)| *at).collect();
        Self { removed, inserted: self.removed.iter().map(|&at| (at, old(at))).collect() }
    }

    /// Changes `list`, which the patch must fit, and gives the patch that changes it back.
    pub fn apply(self, list: &mut Vec<T>) -> Self {
        let places = self.inserted.iter().map(|(at, _)| at);
        if places.clone().eq(&self.removed) {
            let swap = |(at, item)| (at, std::mem::replace(&mut list[at], item));
            return Self { inserted: self.inserted.into_iter().map(swap).collect(), ..self };
        }
        let first = places.take(1).chain(self.removed.first()).min().copied().unwrap_or(0);
        let rest = list.split_off(first);
        let places = self.inserted.iter().map(|(at, _)| *at).collect();
        let mut taken = Vec::with_capacity(self.removed.len());
        let (mut old, mut removed) = (rest.into_iter(), self.removed.into_iter().peekable());
        let mut inserted = self.inserted.into_iter().peekable();
        let (mut old_at, mut new_at) = (first, first);
        loop {
            let to_removal = removed.peek().map(|at| at - old_at);
            let to_insertion = inserted.peek().map(|(at, _)| at - new_at);
            let Some(kept) = to_removal.into_iter().chain(to_insertion).min() else { break };
            list.extend(old.by_ref().take(kept));
            (old_at, new_at) = (old_at + kept, new_at + kept);
            if removed.next_if_eq(&old_at).is_some() {
                taken.extend(old.next().map(|item| (old_at, item)));
                old_at += 1;
            } else if let Some((_, item)) = inserted.next() {
                list.push(item);
                new_at += 1;
            }
        }
        list.extend(old);
        Self { removed: places, inserted: taken }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded(256))]

        #[test]
        fn between_reaches_the_new_list_and_inverts(
            old in prop::collection::vec(0..3u8, 0..8),
            new in prop::collection::vec(0..3u8, 0..8),
        ) {
            let patch = Patch::between(&old, &new);
            prop_assert_eq!(patch.fit(old.len(), Limit::Piles), Ok(new.len()));
            let mut list = old.clone();
            let inverse = patch.apply(&mut list);
            prop_assert_eq!(&list, &new);
            inverse.apply(&mut list);
            prop_assert_eq!(list, old);
        }

        #[test]
        fn shift_is_remove_then_insert(from in 0..6usize, to in 0..6usize) {
            let mut expected: Vec<usize> = (0..6).collect();
            let mut list = expected.clone();
            expected.remove(from);
            expected.insert(to, from);
            Patch::shift(from, to, from).apply(&mut list);
            prop_assert_eq!(list, expected);
        }
    }
}
