//! The values of one rule's heaps, worked out a slice at a time.

use super::engine::Engine;
use super::{HeapRule, Left, Nimber, Pattern, TableFull, full, lasker};

/// The values of the heaps from 0. Once they prove a period, it stops growing and covers them all.
pub struct HeapTable {
    rule: HeapRule,
    values: Vec<u16>,
    engine: Engine,
    proof: Option<Pattern>,
    /// The length at which to look for a proof next. It grows by half, so looking costs O(heaps).
    next_look: usize,
}

impl HeapTable {
    pub const MOST_HEAPS: u64 = full::MOST_HEAPS;

    pub fn new(rule: HeapRule) -> Self {
        let (engine, proof) = (Engine::new(&rule), Pattern::proven(&rule, &[]));
        Self { rule, values: Vec::new(), engine, proof, next_look: 64 }
    }

    pub fn rule(&self) -> &HeapRule {
        &self.rule
    }

    /// How many heaps, from 0, have been worked out one by one.
    pub fn computed(&self) -> u64 {
        self.values.len() as u64
    }

    pub fn covers(&self, heap: u64) -> bool {
        self.value(heap).is_some()
    }

    /// Does some milliseconds of the work towards covering `heap`, and none beyond it.
    pub fn grow(&mut self, heap: u64) -> Result<(), TableFull> {
        if self.covers(heap) {
            return Ok(());
        }
        let can_prove = match &self.rule {
            HeapRule::Nim | HeapRule::Lasker => return Err(TableFull::Values),
            HeapRule::Grundy => false,
            HeapRule::Octal(_) => true,
            HeapRule::Subtraction(steps) => steps.sizes().last() < Some(&Self::MOST_HEAPS),
        };
        if heap >= Self::MOST_HEAPS && (!can_prove || self.computed() == Self::MOST_HEAPS) {
            return Err(TableFull::Heaps);
        }
        let end = heap.saturating_add(1).min(self.next_look as u64) as usize;
        self.engine.extend(&mut self.values, end)?;
        if self.values.len() == self.next_look {
            self.proof = Pattern::proven(&self.rule, &self.values);
            self.next_look = (self.next_look / 2 * 3).min(Self::MOST_HEAPS as usize);
        }
        Ok(())
    }

    /// The value of `heap`, if the table covers it.
    #[inline]
    pub fn value(&self, heap: u64) -> Option<Nimber> {
        let index = match (&self.rule, &self.proof) {
            _ if heap < self.computed() => heap,
            (HeapRule::Nim, _) => return Some(Nimber(heap)),
            (HeapRule::Lasker, _) => return lasker::swapped(heap).map(Nimber),
            (_, Some(proof)) => proof.preperiod + (heap - proof.preperiod) % proof.period,
            (_, None) => return None,
        };
        Some(Nimber(self.values[index as usize].into()))
    }

    /// The options of `heap` that are worth `value`, or none unless the table covers it. Each
    /// comes within the time of a period, however large the heap.
    pub fn options_with_value(
        &self,
        heap: u64,
        value: Nimber,
    ) -> Box<dyn Iterator<Item = Left> + '_> {
        match self.rule {
            _ if !self.covers(heap) => return Box::new(std::iter::empty()),
            HeapRule::Nim => {
                return Box::new((value.0 < heap).then_some(Left::heap(value.0)).into_iter());
            }
            HeapRule::Lasker => return Box::new(lasker::options_with_value(heap, value)),
            HeapRule::Octal(_) | HeapRule::Subtraction(_) | HeapRule::Grundy => {}
        }
        let has_value = move |left: &Left| {
            left.heaps().try_fold(value.0, |sum, part| Some(sum ^ self.value(part)?.0)) == Some(0)
        };
        let splits = self.rule.split_totals(heap).flat_map(move |total| {
            let split = move |part| Left::Two(part, total - part);
            let mut last = self.rule.largest_smaller(total);
            // Past the preperiod the splits' values repeat, so one period tells if any more follow.
            if let Some(Pattern { period, preperiod, .. }) = self.proof
                && last > preperiod + period
                && !(preperiod + 1..=preperiod + period).any(|part| has_value(&split(part)))
            {
                last = preperiod;
            }
            (1..=last).map(split)
        });
        Box::new(self.rule.unsplit_options(heap).chain(splits).filter(has_value))
    }

    /// The pattern of the values so far: proven if they can prove it, or else seen. O(heaps).
    pub fn pattern(&self) -> Option<Pattern> {
        let values = &self.values;
        self.proof.or_else(|| Pattern::proven(&self.rule, values)).or_else(|| {
            let seen = Pattern::seen_in(values.len(), |heap| values[heap].into());
            // A subtraction game's values are bounded, and Austin proved that no finite octal game
            // has a saltus. So a rise that is seen cannot last.
            let is_finite = matches!(self.rule, HeapRule::Subtraction(_) | HeapRule::Octal(_));
            seen.filter(|seen| seen.saltus == 0 || !is_finite)
        })
    }

    /// The values that have been worked out one by one.
    pub(super) fn values(&self) -> &[u16] {
        &self.values
    }
}
