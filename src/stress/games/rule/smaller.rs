//! The cases that are one step smaller than a given one: its record is cut or lowered, and replayed.

use std::rc::Rc;

use super::input::{RuleInput, size};
use super::writer::{ChoiceRecord, Slot};
use crate::games::Case;
use crate::stress::games::cuts;

type Records<'a> = Box<dyn Iterator<Item = ChoiceRecord> + 'a>;

/// One value of a record.
#[derive(Clone, Copy)]
struct ValuePlace {
    slot: Slot,
    at: usize,
}

/// Only so many values are lowered one at a time. A longer case is cut first.
const MOST_LOWERED: usize = 400;

/// Each has fewer values, or simpler ones, or the same in an earlier order.
pub fn smaller<'a>(input: RuleInput<'a>, record: ChoiceRecord) -> impl Iterator<Item = Case> + 'a {
    let (input, record) = (Rc::new(input), Rc::new(record));
    let places = record
        .iter()
        .flat_map(|(&slot, it)| (0..it.values.len()).map(move |at| ValuePlace { slot, at }));
    let (counts, others): (Vec<ValuePlace>, Vec<ValuePlace>) =
        places.partition(|place| input.counts.contains(&place.slot));
    let (owner, own) = (input.clone(), record.clone());
    let cut = counts.clone().into_iter().take(64).flat_map(move |count| cut(&owner, &own, count));

    let slots =
        record.keys().map(|&slot| others.iter().copied().filter(|it| it.slot == slot).collect());
    let single = counts.iter().chain(&others).take(MOST_LOWERED).map(|&place| vec![place]);
    let pairs =
        cuts::pairs(others.len()).filter(|(a, b)| a < b).map(|(a, b)| vec![others[a], others[b]]);
    let groups: Vec<Vec<ValuePlace>> =
        [others.clone()].into_iter().chain(slots).chain(single).chain(pairs).collect();
    let own = record.clone();
    let lowered = groups.into_iter().flat_map(move |group| lowered(own.clone(), group));

    let own = record.clone();
    let sorted = Vec::from_iter(record.keys().copied()).into_iter().map(move |slot| {
        let mut next = ChoiceRecord::clone(&own);
        next.entry(slot).or_default().values.sort_unstable();
        next
    });
    let now = rank(&record);
    let steps = cut.chain(lowered).chain(sorted).filter(move |next| *next != *record);
    steps
        .filter_map(move |next| input.replay(&next).filter(|it| rank(&it.record) < now))
        .map(|it| it.case)
}

fn rank(record: &ChoiceRecord) -> (usize, u128, Vec<i64>) {
    let values = || record.values().flat_map(|chosen| chosen.values.iter().copied());
    (size(record), values().map(|value| u128::from(value.unsigned_abs())).sum(), values().collect())
}

/// `record` with `count` lowered, and a stretch cut out of each slot whose length it decides.
fn cut<'a>(input: &RuleInput, record: &Rc<ChoiceRecord>, count: ValuePlace) -> Records<'a> {
    let (record, length) = (record.clone(), record[&count.slot].values[count.at]);
    let with_count = move |record: &ChoiceRecord, length: i64| {
        let mut next = record.clone();
        next.entry(count.slot).or_default().values[count.at] = length;
        next
    };
    let Some(shorter) = input.replay(&with_count(&record, length.saturating_sub(1))) else {
        return Box::new(std::iter::empty());
    };
    // Each slot loses so many values for each one that the count does.
    let width = |slot: &Slot| {
        let left = shorter.record.get(slot).map_or(0, |chosen| chosen.values.len());
        record[slot].values.len().saturating_sub(left)
    };
    let widths: Vec<(Slot, usize)> = record.keys().map(|slot| (*slot, width(slot))).collect();
    // A count in a loop has the items of the turns before it in the same slots.
    let before: i64 = record[&count.slot].values[..count.at].iter().sum();
    let [before, items] =
        [before, length].map(|it| usize::try_from(it).unwrap_or(0).min(size(&record)));
    Box::new(cuts::all(items).map(move |cut| {
        let mut next = with_count(&record, length - cut.len() as i64);
        for &(slot, width) in widths.iter().filter(|(slot, _)| *slot != count.slot) {
            let values = &mut next.entry(slot).or_default().values;
            let end = ((before + cut.end) * width).min(values.len());
            values.drain(end.saturating_sub(cut.len() * width)..end);
        }
        next
    }))
}

/// `record` with all of `group` brought nearer to the simplest: at once, by halves, and by each
/// power of two, which keeps their low bits and their differences.
fn lowered<'a>(record: Rc<ChoiceRecord>, group: Vec<ValuePlace>) -> Records<'a> {
    let distance =
        |it: &ValuePlace| record[&it.slot].values[it.at].abs_diff(record[&it.slot].simplest[it.at]);
    let Some(bits) = group.iter().map(distance).max().and_then(u64::checked_ilog2) else {
        return Box::new(std::iter::empty());
    };
    let small = [3, 5, 6, 7].into_iter().filter(|_| group.len() <= 2).collect::<Vec<u64>>();
    let amounts = (0..=bits).rev().map(|bit| 1 << bit).chain(small).map(Some);
    Box::new([Some(u64::MAX), None].into_iter().chain(amounts).map(move |amount| {
        let mut next = record.as_ref().clone();
        for place in &group {
            let chosen = next.entry(place.slot).or_default();
            let (value, simplest) = (chosen.values[place.at], chosen.simplest[place.at]);
            let amount = amount.unwrap_or(value.unsigned_abs().div_ceil(2));
            chosen.values[place.at] = match value > simplest {
                true => value.saturating_sub_unsigned(amount).max(simplest),
                false => value.saturating_add_unsigned(amount).min(simplest),
            };
        }
        next
    }))
}
