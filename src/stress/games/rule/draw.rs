//! Random cases, as large as answers can be had for.
//!
//! What makes a case hard is found by trying, value by value: a count may have to be small while
//! the weights go to their limit. Work is counted and not timed, so equal seeds give equal cases.

use std::collections::BTreeSet;

use super::input::{RuleInput, WrittenCase, size};
use super::random::{RandomChooser, SlotCaps};
use super::writer::{ChoiceRecord, Replay, Slot, SlotKind, SlotValues};
use crate::base::random::SeededRng;
use crate::games::rule::Outcome;
use crate::oracle::Answer;
use crate::stress::games::CaseRequest;
use crate::stress::{Shape, Size};

/// What an answer may take in a hunt's first lap, in the units of `Budget::with_work`.
pub const FIRST_WORK: u64 = 64;
/// Later laps allow up to so many times that.
const MOST_EFFORT: u64 = 64;
/// How often a case is drawn again when the script refuses it.
const TRIES: usize = 40;
/// How many changes are tried in search of a lost position.
const CHANGES: usize = 48;
/// So many slots each get a turn at being the first to grow.
const MOST_LEADING: usize = 5;

/// What has been learnt of one rule's input within some limits.
pub struct Sampler {
    pub counts: BTreeSet<Slot>,
    /// The slots whose size may decide how hard a case is.
    sized: Vec<Slot>,
    named: Vec<i64>,
    /// Sizes within which answers can be had. Each has let another slot grow first.
    within_reach: Vec<SlotCaps>,
    work: u64,
}

/// The size to try after `cap`. Small steps matter where the work is exponential.
fn above(cap: u64) -> u64 {
    match cap {
        ..8 => cap + 1,
        8..64 => cap + cap / 4,
        64..4_096 => cap + cap / 2,
        4_096..16_000_000 => cap * 4,
        _ => cap.saturating_mul(64),
    }
}

impl Sampler {
    /// Finds the slots of `input`, and which of them are counts.
    pub fn new(input: &RuleInput, rule: &str) -> Self {
        let words = rule.split(|letter: char| !letter.is_ascii_digit() && letter != '_');
        let named =
            words.filter_map(|word| word.replace('_', "").parse().ok()).filter(|&it| it > 2);
        let (mut sized, mut counts) = (BTreeSet::new(), BTreeSet::new());
        let (mut rng, none, caps) = (SeededRng::new(0), BTreeSet::new(), SlotCaps::all(6));
        let free = |_, range| range;
        let sample = |_| {
            let mut chooser =
                RandomChooser::new(&mut rng, &caps, &none, &[], Size::Tiny, Shape::Random);
            input.run(&mut chooser, &free)
        };
        for WrittenCase { record, .. } in (0..10 * TRIES).filter_map(sample).take(8) {
            for (&slot, chosen) in record.iter().filter(|(_, it)| !it.values.is_empty()) {
                if matches!(slot.kind, SlotKind::Letters | SlotKind::Ends) {
                    continue;
                }
                let resizes = |step: i64| {
                    let mut other = record.clone();
                    other.entry(slot).or_default().values[0] =
                        chosen.values[0].saturating_add(step);
                    let other = input.run(&mut Replay::new(&other), &free);
                    other.is_some_and(|other| size(&other.record) != size(&record))
                };
                sized.insert(slot);
                counts.extend((resizes(1) || resizes(-1)).then_some(slot));
            }
        }
        let (sized, named) = (sized.into_iter().collect(), named.collect());
        Self { counts, sized, named, within_reach: Vec::new(), work: 0 }
    }

    /// A case whose answer can be had with the work that this lap of a hunt allows, or any up to
    /// the limits if it needs none of ours.
    pub fn draw(
        &mut self,
        input: &RuleInput,
        rng: &mut SeededRng,
        request: CaseRequest,
    ) -> Option<WrittenCase> {
        let CaseRequest { bounds, size, shape, needs_answer, lap, .. } = request;
        if input.answers.has_reference || bounds.is_declared && !needs_answer {
            return self.within(input, rng, &SlotCaps::all(u64::MAX), size, shape);
        }
        // A guess is trusted only after a search of some length, and a test.
        let is_trusting = input.answers.problem.setup.rule.trust_guess;
        let effort = 1 << (2 * lap.min(8) + if is_trusting { 4 } else { 0 });
        self.climb(input, FIRST_WORK * MOST_EFFORT.min(effort));
        let place = rng.below(self.within_reach.len());
        let written = self.within(input, rng, &self.within_reach[place], size, shape)?;
        match input.answer(&written.case, self.work) {
            Some(Some(answer)) if shape == Shape::Zero => {
                Some(self.lost(input, rng, written, &answer, place))
            }
            Some(_) => Some(written),
            None => {
                // The climb was too bold, so the slot that went highest comes down.
                let height = |slot: &&Slot| written.record.get(slot).map_or(0, highest);
                let slot = self.sized.iter().max_by_key(height)?;
                let cap = height(&slot);
                self.within_reach[place].own.insert(*slot, cap - cap.div_ceil(4));
                None
            }
        }
    }

    fn within(
        &self,
        input: &RuleInput,
        rng: &mut SeededRng,
        caps: &SlotCaps,
        size: Size,
        shape: Shape,
    ) -> Option<WrittenCase> {
        let tries = if size >= Size::Large { TRIES / 4 } else { TRIES };
        (0..tries).take_while(|_| !input.answers.is_late()).find_map(|tried| {
            // One shape may never meet the script's conditions.
            let shape = if tried > tries / 4 { Shape::Random } else { shape };
            input.write(&mut RandomChooser::new(rng, caps, &self.counts, &self.named, size, shape))
        })
    }

    /// Lets the sizes grow as far as `work` now allows.
    fn climb(&mut self, input: &RuleInput, work: u64) {
        if work <= self.work {
            return;
        }
        self.work = work;
        let mut rng = SeededRng::new(work);
        let mut all = std::mem::take(&mut self.within_reach);
        let leading = self.sized.len().min(MOST_LEADING);
        all.resize(leading + 1, SlotCaps::all(2));
        for (turn, caps) in all.iter_mut().enumerate() {
            match turn.checked_sub(1) {
                None => self.raise(input, &mut rng, caps, &self.sized),
                Some(leader) => self.raise(input, &mut rng, caps, &self.sized[leader..=leader]),
            }
            for slot in self.sized.iter().rev().take(MOST_LEADING) {
                let is_done = turn > 0 && *slot == self.sized[turn - 1];
                if !is_done {
                    self.raise(input, &mut rng, caps, &[*slot]);
                }
            }
        }
        self.within_reach = all;
    }

    /// Raises the caps of `slots` together, step by step, for as long as answers can be had.
    fn raise(&self, input: &RuleInput, rng: &mut SeededRng, caps: &mut SlotCaps, slots: &[Slot]) {
        for step in 0.. {
            let mut higher = caps.clone();
            // A slot that makes no case harder goes to its limit in one step.
            let is_leap = step == 4 && !slots.iter().any(|slot| self.counts.contains(slot));
            let next = |slot| if is_leap { u64::MAX } else { above(caps.of(slot)) };
            higher.own.extend(slots.iter().map(|&slot| (slot, next(slot))));
            let mut has_room = false;
            let is_answered = [Shape::High, Shape::Random].into_iter().all(|shape| {
                let Some(written) = self.within(input, rng, &higher, Size::Limit, shape) else {
                    return false;
                };
                let span = |slot| written.record.get(slot).map_or(0, |chosen| chosen.span);
                has_room |= slots.iter().any(|slot| span(slot) > higher.of(*slot));
                input.answer(&written.case, self.work).is_some()
            });
            if is_answered {
                *caps = higher;
            }
            if !(is_answered && has_room || is_leap && !is_answered) {
                return;
            }
        }
    }

    /// Nearly every random position has the same answer, so this changes `written` a value at a
    /// time in search of a lost position, or of any other answer than `usual`.
    fn lost(
        &self,
        input: &RuleInput,
        rng: &mut SeededRng,
        written: WrittenCase,
        usual: &Answer,
        place: usize,
    ) -> WrittenCase {
        let is_varied = |(slot, chosen): &(&Slot, &SlotValues)| {
            !self.counts.contains(slot) && !chosen.values.is_empty()
        };
        let slots: Vec<Slot> =
            written.record.iter().filter(is_varied).map(|(&slot, _)| slot).collect();
        if slots.is_empty() || matches!(usual, Answer::Winner(Outcome::Lose | Outcome::Draw)) {
            return written;
        }
        let mut record: ChoiceRecord = written.record.clone();
        for change in 0..CHANGES.min(2 + 20_000 / size(&record)) {
            let slot = rng.pick(&slots);
            let Some(chosen) = record.get_mut(&slot) else { break };
            let (at, top) = (rng.below(chosen.values.len()), highest(chosen).max(1));
            let top = top.min(self.within_reach[place].of(slot));
            chosen.values[at] = match change {
                0 => chosen.values.iter().fold(chosen.values[at], |xor, value| xor ^ value),
                _ => chosen.simplest[at].saturating_add_unsigned(rng.wide(0..=top)),
            };
            let Some(other) = input.replay(&record) else {
                record.clone_from(&written.record);
                continue;
            };
            match input.answer(&other.case, self.work / 4) {
                Some(answer) if answer.as_ref() != Some(usual) => return other,
                Some(_) => {}
                None => break,
            }
        }
        written
    }
}

/// How far from the simplest any of the values is.
fn highest(chosen: &SlotValues) -> u64 {
    chosen.values.iter().zip(&chosen.simplest).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}
