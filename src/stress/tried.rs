//! What a hunt really tried, as against what its limits would have allowed.

use rustc_hash::FxHashSet;

use super::{Bounds, Examiner, Test};
use crate::games::Case;

#[derive(Clone, Debug, Default)]
pub struct Tried {
    /// The fingerprints of the cases, or of the inputs where those are not understood.
    pub(super) seen: FxHashSet<u64>,
    /// The tightest limits that admit every board or list of piles that was judged.
    pub judged: Option<Bounds>,
    /// For a script's own input: each value's name, and the furthest from 0 that was judged.
    pub extremes: Vec<(String, i64)>,
    /// Cases that were run with no answer to hold them to.
    pub unanswered: u64,
    /// Cases whose answer rests on the script's guess.
    pub guessed: u64,
    /// How many inputs the user's generator made, and the fingerprints of those.
    pub generated: u64,
    pub(super) generated_seen: FxHashSet<u64>,
}

impl Tried {
    pub fn different(&self) -> usize {
        self.seen.len()
    }

    /// How many different inputs the user's generator made, if most were repeats.
    pub fn repeated(&self) -> Option<usize> {
        let different = self.generated_seen.len();
        let is_few = different == 1 || different < 20 && different as u64 * 4 <= self.generated;
        (is_few && self.generated > 1).then_some(different)
    }

    pub(super) fn add_generated(&mut self, text: &str) -> u64 {
        let fingerprint = Case::Text(text.into()).fingerprint();
        self.generated += 1;
        self.generated_seen.insert(fingerprint);
        fingerprint
    }

    pub(super) fn add(&mut self, examiner: &Examiner, test: &Test) {
        if test.expected.is_none() {
            return self.unanswered += 1;
        }
        self.guessed += u64::from(test.is_guessed);
        if !self.seen.insert(test.case.fingerprint()) {
            return;
        } else if !matches!(test.case, Case::Text(_)) {
            self.judged = Some(self.judged.unwrap_or(Bounds::NOTHING).widened(&test.case));
        }
        for (name, value) in examiner.tested_game.extremes(examiner, &test.case) {
            match self.extremes.iter_mut().find(|(known, _)| *known == name) {
                Some((_, old)) if old.unsigned_abs() < value.unsigned_abs() => *old = value,
                Some(_) => {}
                None => self.extremes.push((name, value)),
            }
        }
    }
}
