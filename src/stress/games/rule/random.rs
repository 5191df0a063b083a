//! Random values of the kinds that break programs, each slot at a size of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::writer::{Chooser, Slot, SlotKind, ValueRange, simplest};
use crate::base::random::SeededRng;
use crate::stress::{Shape, Size};

/// How far from its simplest value each slot's values may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotCaps {
    pub own: BTreeMap<Slot, u64>,
    /// For every other slot.
    pub usual: u64,
}

impl SlotCaps {
    pub fn all(usual: u64) -> Self {
        Self { own: BTreeMap::new(), usual }
    }

    pub fn of(&self, slot: Slot) -> u64 {
        self.own.get(&slot).copied().unwrap_or(self.usual)
    }
}

pub struct RandomChooser<'a> {
    rng: &'a mut SeededRng,
    caps: &'a SlotCaps,
    counts: &'a BTreeSet<Slot>,
    /// The numbers that the rule's text names, such as its steps.
    named: &'a [i64],
    size: Size,
    shape: Shape,
    /// What each slot has settled on for this case.
    styles: BTreeMap<Slot, (Shape, u64)>,
    earlier: Vec<i64>,
}

impl<'a> RandomChooser<'a> {
    pub fn new(
        rng: &'a mut SeededRng,
        caps: &'a SlotCaps,
        counts: &'a BTreeSet<Slot>,
        named: &'a [i64],
        size: Size,
        shape: Shape,
    ) -> Self {
        Self { rng, caps, counts, named, size, shape, styles: BTreeMap::new(), earlier: Vec::new() }
    }

    fn style(&mut self, slot: Slot) -> (Shape, u64) {
        let is_count = self.counts.contains(&slot);
        let most = match (self.size, is_count) {
            _ if slot.kind == SlotKind::Letters => u64::MAX,
            (_, true) if self.shape == Shape::Few => 1,
            (Size::Tiny, true) => 3,
            (Size::Tiny, false) => 14,
            (Size::Small, true) => 6,
            (Size::Small, false) => 255,
            (Size::Medium, true) => 20,
            (Size::Large, true) => 1_000,
            (Size::Medium | Size::Large, false) | (Size::Limit, _) => u64::MAX,
        };
        let shape = match self.shape {
            Shape::High => Shape::High,
            _ if is_count && self.size >= Size::Large => Shape::High,
            _ if is_count => Shape::Random,
            Shape::Equal | Shape::Powers => self.shape,
            _ if self.rng.one_in(3) => self.rng.pick(&[Shape::Equal, Shape::Powers, Shape::High]),
            _ => Shape::Random,
        };
        (shape, self.caps.of(slot).min(most))
    }

    fn number(&mut self, shape: Shape, range: &ValueRange) -> i64 {
        let (low, high, rng) = (*range.start(), *range.end(), &mut *self.rng);
        let near = |rng: &mut SeededRng, value: i64| value.saturating_add(rng.below(3) as i64 - 1);
        let special = match shape {
            Shape::Equal if !self.earlier.is_empty() && !rng.one_in(5) => {
                Some(rng.pick(&self.earlier))
            }
            Shape::Powers if !self.named.is_empty() && rng.one_in(3) => {
                let step = rng.pick(self.named).saturating_mul(rng.pick(&[1, 1, 2]));
                Some(near(rng, step))
            }
            Shape::Powers => {
                let bits = low.unsigned_abs().max(high.unsigned_abs()).max(1).ilog2().min(62);
                let sign = if high <= 0 || low < 0 && rng.one_in(2) { -1 } else { 1 };
                let power = 1 << rng.wide(0..=bits.into());
                Some(near(rng, sign * power))
            }
            Shape::High if low < 0 && rng.one_in(2) => Some(low),
            Shape::High if rng.one_in(2) => Some(high),
            Shape::High => Some(high.wrapping_sub_unsigned(rng.wide(0..=high.abs_diff(low) / 16))),
            _ => rng.one_in(8).then(|| rng.pick(&[low, low, high])),
        };
        let uniform = || low.wrapping_add_unsigned(rng.wide(0..=high.abs_diff(low)));
        special.filter(|value| range.contains(value)).unwrap_or_else(uniform)
    }
}

impl Chooser for RandomChooser<'_> {
    fn numbers(&mut self, slot: Slot, count: usize, range: &ValueRange) -> Vec<i64> {
        let origin = simplest(range);
        let span = range.start().abs_diff(origin).max(range.end().abs_diff(origin));
        let (shape, cap) = match self.styles.get(&slot) {
            Some(&style) => style,
            None => {
                let (shape, cap) = self.style(slot);
                // Half of the slots keep to fewer bits, so that small values meet large ones.
                let is_full = self.size == Size::Limit || self.shape == Shape::High;
                let is_full = is_full || slot.kind == SlotKind::Letters || self.rng.one_in(2);
                let bits = u64::from(cap.min(span).max(1).ilog2());
                let cap =
                    if is_full { cap } else { cap.min(u64::MAX >> (63 - self.rng.wide(0..=bits))) };
                *self.styles.entry(slot).or_insert((shape, cap))
            }
        };
        let low = origin.saturating_sub_unsigned(cap).max(*range.start());
        let range = low..=origin.saturating_add_unsigned(cap).min(*range.end());
        let number = |_| {
            let value = self.number(shape, &range);
            if self.earlier.len() < 4 && !self.counts.contains(&slot) {
                self.earlier.push(value);
            }
            value
        };
        (0..count).map(number).collect()
    }

    /// A path, a star, or a tree between the two, often with its nodes and edges shuffled.
    fn ends(&mut self, _: Slot, nodes: usize) -> Vec<i64> {
        let rng = &mut *self.rng;
        let (is_star, reach) = (rng.one_in(6), rng.pick(&[1, 3, nodes, nodes]));
        let mut names: Vec<i64> = (1..=nodes as i64).collect();
        let is_shuffled = rng.one_in(2);
        if is_shuffled {
            rng.shuffle(&mut names);
        }
        let edge = |node: usize| {
            let parent =
                if is_star { 0 } else { rng.within(node.saturating_sub(reach)..=node - 1) };
            let is_turned = is_shuffled && rng.one_in(2);
            if is_turned { [names[node], names[parent]] } else { [names[parent], names[node]] }
        };
        let mut edges: Vec<[i64; 2]> = (1..nodes).map(edge).collect();
        if is_shuffled {
            rng.shuffle(&mut edges);
        }
        edges.into_flattened()
    }
}
