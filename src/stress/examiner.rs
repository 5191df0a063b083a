//! Works out the right answers, and holds a program's to them.

use std::rc::Rc;
use std::time::Duration;

use super::games::{self, TestedGame};
use super::problem::cases;
use super::{
    Against, Answer, Bounds, Helper, HelperFault, Limits, Mistake, Phase, Problem, StressError,
    Test, Trial, Verdict, Watch, guess,
};
use crate::base::budget::Budget;
use crate::games::Case;

/// A generated case is left out if its right answer takes longer.
pub(super) const ANSWER_TIME: Duration = Duration::from_secs(2);
/// For an answer that is only wanted to explain another.
const SECOND_OPINION: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub watch: &'a Watch,
    pub(super) tested_game: Rc<dyn TestedGame>,
    /// The user's brute force, whose answers stand in for the game's.
    reference: Option<&'a Helper>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        problem: &'a Problem,
        reference: Option<&'a Helper>,
        watch: &'a Watch,
    ) -> Result<Self, StressError> {
        Ok(Self { problem, watch, tested_game: games::tested_game(problem)?, reference })
    }

    /// One that gives the game's own answers to `problem`, which must be of the same game and rule.
    pub(super) fn asking<'b>(&'b self, problem: &'b Problem) -> Examiner<'b> {
        Examiner { problem, reference: None, ..self.clone() }
    }

    pub(super) fn has_reference(&self) -> bool {
        self.reference.is_some()
    }

    pub(super) fn budget(&self, time: Duration) -> Budget {
        Budget::asked().with_time(Some(time)).with_cancel(self.watch.flag().clone())
    }

    pub fn bounds(&self, asked: &Limits) -> Result<Bounds, StressError> {
        asked.over(self.tested_game.bounds(self, asked), self.problem.heaps())
    }

    /// Whether `case` is a position of the game that the framing can say.
    pub(super) fn accepts(&self, case: &Case) -> bool {
        self.problem.can_write(case) && self.tested_game.accepts(self, case)
    }

    /// Every one of `cases` with its answer, which is unknown if it takes longer than `time`.
    pub fn tests(
        &self,
        cases: impl IntoIterator<Item = Case>,
        time: Duration,
    ) -> Result<Vec<Test>, StressError> {
        self.watch.enter(Phase::Solving);
        self.tests_until(cases, time, &|| false)
    }

    /// As [`Self::tests`], but the rest are unknown too once one is and it `is_late`.
    pub(super) fn tests_until(
        &self,
        cases: impl IntoIterator<Item = Case>,
        time: Duration,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Vec<Test>, StressError> {
        let mut tests: Vec<Test> =
            cases.into_iter().map(|case| Test { case, expected: Answer::Unknown }).collect();
        if let Some(reference) = self.reference {
            for run in tests.chunk_by_mut(|a, b| self.problem.can_follow(&a.case, &b.case)) {
                if !self.refer(reference, run, is_late)? && is_late() {
                    break;
                }
            }
            return Ok(tests);
        }
        for test in &mut tests {
            test.expected =
                self.tested_game.answer(self.problem, &test.case, &self.budget(time))?;
            self.watch.go_on()?;
            if test.expected == Answer::Unknown && is_late() {
                break;
            }
        }
        Ok(tests)
    }

    /// Fills in the reference's answers, in halves if it is slow. Gives whether it had them all.
    fn refer(
        &self,
        reference: &Helper,
        tests: &mut [Test],
        is_late: &dyn Fn() -> bool,
    ) -> Result<bool, StressError> {
        let text = self.problem.text(cases(tests))?;
        let Some(output) = reference.output(&[], &text, tests.len() > 1, self.watch)? else {
            if tests.len() == 1 {
                return Ok(false);
            }
            let (first, second) = tests.split_at_mut(tests.len() / 2);
            let is_whole = self.refer(reference, first, is_late)?;
            if !is_whole && is_late() {
                return Ok(false);
            }
            return Ok(self.refer(reference, second, is_late)? && is_whole);
        };
        let trial = Trial::of(&vec![None; tests.len()], &output, None);
        let numbered =
            || guess::prefix_of(&trial.got).filter(|_| self.problem.framing().prefix.is_empty());
        if let Some(fault) =
            trial.verdict.map(HelperFault::Verdict).or_else(|| numbered().map(HelperFault::Prefix))
        {
            return Err(reference.blame(fault, &text, String::new()));
        }
        for (place, (test, line)) in tests.iter_mut().zip(&trial.got).enumerate() {
            test.expected = self.problem.answer_of(self.problem.bare(place, line).unwrap_or(line));
        }
        Ok(true)
    }

    /// Compares `output` with `tests`. An answer that one of the `known` mistakes explains passes.
    pub(super) fn judge(
        &self,
        tests: &[Test],
        output: &[u8],
        fault: Option<Verdict>,
        known: &[Mistake],
    ) -> Trial {
        let mut trial = Trial::of(&self.problem.lines(tests), output, fault);
        // Looking for the truth can take long, and one answer that is neither settles the verdict.
        let mut takes_either = self.problem.against() == Against::Either;
        let started = std::time::Instant::now();
        trial.excuse(|place, got| {
            let run = &tests[..=place];
            let passes =
                known.iter().any(|&mistake| self.reproduces(mistake, run, got) != Some(false))
                    || takes_either && self.is_true(run, got) == Some(true);
            takes_either &= passes || started.elapsed() < ANSWER_TIME;
            passes
        });
        trial
    }

    /// Whether `line` is the game's true answer to the last of `run`, if that can be told.
    pub(super) fn is_true(&self, run: &[Test], line: &str) -> Option<bool> {
        let exact = Problem { against: Against::Exact, ..self.problem.clone() };
        let answer = self
            .tested_game
            .answer(&exact, &run.last()?.case, &self.budget(SECOND_OPINION))
            .ok()?;
        (answer != Answer::Unknown)
            .then(|| self.problem.bare(run.len() - 1, line) == Some(&exact.spell(&answer)))
    }

    /// Whether a solver with `mistake` prints `line` for the last of `run`, if that can be told.
    pub(super) fn reproduces(&self, mistake: Mistake, run: &[Test], line: &str) -> Option<bool> {
        let Some(got) = self.problem.bare(run.len() - 1, line) else { return Some(false) };
        match mistake {
            Mistake::Printing(printing) => {
                Some(printing.reproduces(self.problem, &run.last()?.expected, got))
            }
            _ => self.tested_game.reproduces(
                self.problem,
                mistake,
                run,
                got,
                &self.budget(SECOND_OPINION),
            ),
        }
    }
}
