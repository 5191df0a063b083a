//! Works out the right answers, and holds a program's to them.

use std::ops::Deref;
use std::rc::Rc;

use web_time::{Duration, Instant};

use super::answers::{ANSWER_TIME, OwnAnswers, SECOND_OPINION};
use super::games::{self, TestedGame};
use super::problem::{cases, prefix_of};
use super::{
    Against, Bounds, Helper, HelperFault, JudgedProblem, Limits, Mistake, Phase, StressError, Test,
    Trial, Verdict, Watch,
};
use crate::games::Case;
use crate::oracle::{NoAnswer, Problem};

#[derive(Clone)]
pub struct Examiner<'a> {
    own: OwnAnswers<'a>,
    pub(super) tested_game: Rc<dyn TestedGame>,
    /// The user's brute force, whose answers stand in for the game's.
    reference: Option<&'a Helper>,
}

impl<'a> Deref for Examiner<'a> {
    type Target = OwnAnswers<'a>;

    fn deref(&self) -> &OwnAnswers<'a> {
        &self.own
    }
}

impl<'a> Examiner<'a> {
    pub fn new(
        problem: &'a JudgedProblem,
        reference: Option<&'a Helper>,
        watch: &'a Watch,
    ) -> Result<Self, StressError> {
        let (tested_game, own) =
            (games::tested_game(problem)?, OwnAnswers::new(problem, reference.is_some(), watch)?);
        Ok(Self { own, tested_game, reference })
    }

    /// One that gives the game's own answers to `problem`, which must be of the same game and rule.
    pub(super) fn asking<'b>(&'b self, problem: &'b JudgedProblem) -> Examiner<'b> {
        let (own, tested_game) = (self.own.to(problem), self.tested_game.clone());
        Examiner { own, tested_game, reference: None }
    }

    pub fn bounds(&self, asked: &Limits) -> Result<Bounds, StressError> {
        asked.over(self.tested_game.bounds(self, asked), self.problem.heaps())
    }

    /// Whether `case` is a position of the game that the framing can say.
    pub(super) fn accepts(&self, case: &Case) -> bool {
        self.problem.can_write(case) && self.tested_game.accepts(self, case)
    }

    /// Every one of `cases` with its answer, which is unknown if it takes longer than `time`.
    pub fn tests(&self, cases: Vec<Case>, time: Duration) -> Result<Vec<Test>, StressError> {
        self.own_tests(cases.into_iter().map(|case| (case, self.problem.problem())), time)
    }

    /// The same, with each case under its own rules.
    pub fn own_tests(
        &self,
        cases: impl IntoIterator<Item = (Case, Problem)>,
        time: Duration,
    ) -> Result<Vec<Test>, StressError> {
        self.watch.enter(Phase::Solving);
        self.solved(cases, time, &|| false)
    }

    /// As [`Self::tests`], but the rest are unknown too once one is and it `is_late`.
    pub(super) fn tests_until(
        &self,
        cases: impl IntoIterator<Item = Case>,
        time: Duration,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Vec<Test>, StressError> {
        let problem = self.problem.problem();
        self.solved(cases.into_iter().map(|case| (case, problem.clone())), time, is_late)
    }

    fn solved(
        &self,
        cases: impl IntoIterator<Item = (Case, Problem)>,
        time: Duration,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Vec<Test>, StressError> {
        let unsolved = |(case, problem)| Test { case, problem, expected: None, is_guessed: false };
        let mut tests: Vec<Test> = cases.into_iter().map(unsolved).collect();
        if let Some(reference) = self.reference {
            for run in tests.chunk_by_mut(|a, b| self.problem.can_follow(&a.case, &b.case)) {
                if !self.refer(reference, run, is_late)? && is_late() {
                    break;
                }
            }
            return Ok(tests);
        }
        for test in &mut tests {
            let answer = self.answer(self.problem, &test.problem, &test.case, &self.budget(time));
            let reply = NoAnswer::unless_unknown(answer)?;
            test.is_guessed = reply.as_ref().is_some_and(|reply| reply.method.is_guess());
            test.expected = reply.map(|reply| reply.answer);
            self.watch.go_on()?;
            if test.expected.is_none() && is_late() {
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
        let output = reference.output(&[], &text, tests.len() > 1, self.watch)?;
        let unknown = vec![None; tests.len()];
        let trial = output.map(|output| Trial::of(&unknown, &output, None, self.problem.framing()));
        // A script's answers may have any number of lines, so only a run of one case tells whose they are.
        let is_clear = |trial: &Trial| {
            !self.is_scripted
                || tests.len() == 1
                || trial.verdict.is_none() && trial.presentation.is_none()
        };
        let Some(mut trial) = trial.filter(is_clear) else {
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
        if self.is_scripted && tests.len() == 1 {
            trial = Trial { got: vec![trial.got.join("\n")], ..Trial::default() };
        }
        let numbered =
            || prefix_of(&trial.got).filter(|_| self.problem.framing().prefix.is_empty());
        if let Some(fault) =
            trial.verdict.map(HelperFault::Verdict).or_else(|| numbered().map(HelperFault::Prefix))
        {
            return Err(reference.blame(fault, &text, String::new()));
        }
        for (place, (test, line)) in tests.iter_mut().zip(&trial.got).enumerate() {
            let line = self.problem.bare(place, line).unwrap_or(line);
            test.expected = Some(self.problem.answer_of(line));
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
        let (expected, framing) = (self.problem.lines(tests), self.problem.framing());
        let is_one_line =
            |answer: &Option<String>| answer.as_ref().is_some_and(|it| it.lines().count() == 1);
        let mut trial = match expected.iter().all(is_one_line) || !self.is_scripted {
            true => Trial::of(&expected, output, fault, framing),
            false => Trial::of_blocks(&expected, output, fault, framing),
        };
        // Looking for the truth can take long, and one answer that is neither settles the verdict.
        let mut takes_either = self.problem.against() == Against::Either;
        let started = Instant::now();
        trial.excuse(|place, got| {
            let run = &tests[..=place];
            let passes =
                known.iter().any(|&mistake| mistake.reproduces(self, run, got) != Some(false))
                    || takes_either && self.is_true(run, got) == Some(true);
            takes_either &= passes || started.elapsed() < ANSWER_TIME;
            passes
        });
        trial
    }

    /// Whether `line` is the game's true answer to the last of `run`, if that can be told.
    pub(super) fn is_true(&self, run: &[Test], line: &str) -> Option<bool> {
        let exact = JudgedProblem { against: Against::Exact, ..self.problem.clone() };
        let Test { case, problem, .. } = run.last()?;
        let answer = self.answer(&exact, problem, case, &self.budget(SECOND_OPINION)).ok()?.answer;
        Some(self.problem.bare(run.len() - 1, line) == Some(&exact.spell(&answer)))
    }
}
