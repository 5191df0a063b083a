//! Naming the mistake. Each one in the catalogue is a real variant of the solver, and is named
//! only if it reproduces every answer that the program was seen to give.

mod advice;
mod mistake;

pub use mistake::{Mistake, Printing};

use serde::{Deserialize, Serialize};

use super::{Examiner, Test, Trial};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The mistakes that no answer has ruled out, the likeliest first.
    pub(super) fitting: Vec<Mistake>,
    pub(super) answers: u64,
}

impl Diagnosis {
    /// Before any evidence: every mistake but the `known` ones.
    pub(super) fn open(examiner: &Examiner, known: &[Mistake]) -> Self {
        let printing = Printing::catalogue(examiner.problem).map(Mistake::Printing);
        let all = printing.chain(examiner.tested_game.mistakes(examiner.problem));
        Self { fitting: all.filter(|mistake| !known.contains(mistake)).collect(), answers: 0 }
    }

    /// Where it would take too long to tell, a mistake is ruled out: none is named on a guess.
    pub(super) fn hear(&mut self, examiner: &Examiner, tests: &[Test], trial: &Trial) {
        if !trial.is_aligned() {
            return;
        }
        let is_right = |place: &usize| {
            [&trial.wrong, &trial.excused].iter().all(|it| it.binary_search(place).is_err())
        };
        let right = (0..tests.len().min(trial.got.len())).filter(is_right);
        // Wrong answers rule out the most, so they go first.
        for place in trial.wrong.iter().copied().chain(right) {
            self.answers += 1;
            let (run, got) = (&tests[..=place], &trial.got[place]);
            self.fitting.retain(|mistake| mistake.reproduces(examiner, run, got) == Some(true));
        }
    }

    /// The likeliest of the mistakes that fit.
    pub fn mistake(&self) -> Option<Mistake> {
        self.fitting.first().copied()
    }
}
