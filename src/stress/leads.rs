//! What is known of a failure's cause. A check and a hunt look for it alike.

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use super::answers::ANSWER_TIME;
use super::diagnose::Printing;
use super::problem::{cases, prefix_of};
use super::{
    Against, Bounds, Built, Caps, Diagnosis, Examiner, Generator, Hint, JudgedProblem, Mistake,
    Phase, Runner, SanitizerReport, Shape, Size, StressError, Test, Trial, Verdict, Watch, guess,
};
use crate::games::Game;
use crate::scenario::Series;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Leads {
    pub hints: Vec<Hint>,
    /// Present when some answer is wrong.
    pub diagnosis: Option<Diagnosis>,
    pub sanitizer_report: SanitizerReport,
}

impl Leads {
    pub fn mistake(&self) -> Option<Mistake> {
        self.diagnosis.as_ref().and_then(Diagnosis::mistake)
    }

    /// The diagnosis, unless it names nothing and another lead says more.
    pub fn telling_diagnosis(&self) -> Option<&Diagnosis> {
        let has_better = self.framing().is_some() || !self.sanitizer_report.caught.is_empty();
        self.diagnosis.as_ref().filter(|diagnosis| diagnosis.mistake().is_some() || !has_better)
    }

    /// The other problem that the program solves, if there is one.
    pub fn framing(&self) -> Option<&JudgedProblem> {
        self.hints.iter().find_map(|hint| {
            if let Hint::Framing(problem) = hint { Some(&**problem) } else { None }
        })
    }

    /// Adds what the program and its way of failing on `text` suggest, whatever the problem.
    pub(super) fn add_run(
        &mut self,
        built: &Built,
        text: &str,
        trial: &Trial,
        watch: &Watch,
    ) -> Result<(), StressError> {
        let is_framing = self.framing().is_some();
        self.hints.extend(match trial.verdict {
            _ if is_framing => None,
            _ if built.program.opens_files() => Some(Hint::Freopen),
            Some(Verdict::Silence) if trial.got.is_empty() => Some(Hint::Streams),
            Some(Verdict::Surplus) => Some(Hint::DebugOutput),
            Some(Verdict::Flood) => Some(Hint::EndOfInput),
            _ => None,
        });
        let is_explained =
            is_framing || self.mistake().is_some() || self.hints.contains(&Hint::TrueAnswer);
        let is_hang = trial.verdict == Some(Verdict::Hang);
        let ends = matches!(
            trial.verdict,
            Some(Verdict::Wrong | Verdict::Crash(_) | Verdict::Exit(_) | Verdict::StackOverflow)
        );
        let input = ((ends || is_hang) && !is_explained).then_some(text.as_bytes());
        // A stack is full within a second or two, so a true loop is not waited out again.
        let time = if is_hang { Duration::from_secs(2) } else { built.caps.time };
        watch.enter(Phase::Sanitizing);
        let report =
            SanitizerReport::of(&built.program, input, Caps { time, ..built.caps }, watch.flag());
        self.sanitizer_report = StressError::unless_cancelled(report.map_err(Into::into))?;
        let overflow = self.sanitizer_report.overflow().filter(|_| is_hang);
        self.hints.extend(overflow.map(Hint::EndlessRecursion));
        Ok(())
    }
}

impl Examiner<'_> {
    /// What the failing case, which is the last of `run`, and the answer to it suggest.
    pub(super) fn hints(&self, run: &[Test], trial: &Trial) -> Vec<Hint> {
        let (Some(test), Some(verdict)) = (run.last(), trial.verdict) else { return Vec::new() };
        let mut hints = Vec::new();
        let got = trial.got.get(run.len() - 1).filter(|_| verdict == Verdict::Wrong);
        let is_disputed = self.has_reference || self.problem.against() == Against::Formula;
        if got.is_some_and(|got| is_disputed && self.is_true(run, got) == Some(true)) {
            hints.push(if self.has_reference { Hint::ReferenceDiffers } else { Hint::TrueAnswer });
        }
        let is_ours = |word: &str| {
            let mut ours = self.problem.words().into_iter().flatten().chain(["impossible"]);
            ours.any(|ours| ours.eq_ignore_ascii_case(word))
        };
        let first = trial.got.first().and_then(|line| self.problem.bare(0, line));
        let word = first.filter(|word| {
            word.chars().all(char::is_alphabetic) && !word.is_empty() && !is_ours(word)
        });
        let word = word.filter(|_| !self.has_reference && !self.is_scripted);
        hints.extend(word.map(|word| Hint::Word(word.to_owned())));
        if !self.has_reference || verdict != Verdict::Wrong {
            hints.extend(self.tested_game.hint(self, &test.case, verdict));
        }
        hints
    }

    /// The problem with other words or another prefix, under which `lines` are right for `tests`.
    pub(super) fn reworded(&self, tests: &[Test], lines: &[String]) -> Option<JudgedProblem> {
        let problem =
            self.problem.with(|it| it.framing.prefix = prefix_of(lines).unwrap_or_default());
        reworded(&problem, tests, &guess::bare(&problem, lines))
    }
}

impl Runner<'_> {
    /// Looks into the failure of `text`, whose failing case is the last of `run`.
    pub(super) fn leads(
        &mut self,
        text: &str,
        run: &[Test],
        trial: &Trial,
        mut hints: Vec<Hint>,
        diagnosis: Option<Diagnosis>,
        bounds: Bounds,
    ) -> Result<Leads, StressError> {
        self.watch.enter(Phase::Diagnosing);
        hints.extend(self.examiner.hints(run, trial));
        let may_be_framing = match diagnosis.as_ref().and_then(Diagnosis::mistake) {
            Some(mistake) => {
                matches!(mistake, Mistake::Printing(Printing::Capitals | Printing::Label))
            }
            None => {
                trial.verdict != Some(Verdict::Memory)
                    && !self.built.program.opens_files()
                    && !hints.contains(&Hint::TrueAnswer)
            }
        };
        // A program that keeps state from case to case passes them singly too.
        let may_be_single = run.len() == 1 || trial.verdict == Some(Verdict::Silence);
        if may_be_framing
            && let Some(other) =
                StressError::unless_cancelled(self.other_problem(bounds, may_be_single))?
        {
            hints.retain(|hint| *hint == Hint::StopsEarly);
            hints.push(Hint::Framing(Box::new(other)));
        }
        let mut leads = Leads { hints, diagnosis, ..Leads::default() };
        leads.add_run(self.built, text, trial, self.watch).map(|()| leads)
    }

    /// Tries the program on small cases in every framing, unless it passes them in the problem's own.
    fn other_problem(
        &mut self,
        bounds: Bounds,
        may_be_single: bool,
    ) -> Result<Option<JudgedProblem>, StressError> {
        let (now, started) = (self.problem, Instant::now());
        let is_possible = |&heaps: &usize| heaps <= bounds.piles && !self.examiner.reads_text;
        let widths = now.heaps().into_iter().chain((1..=3).filter(is_possible));
        let mut framings = guess::framings(now, widths);
        // A program that reads to the end of its input mostly takes a closing zero too.
        framings.sort_by_key(|other| other.series() == Some(Series::Zero));
        framings.retain(|other| may_be_single || !other.is_single());
        let is_stones = now.game() == Game::Stones;
        let others = framings.into_iter().flat_map(|other| {
            let rulings = if is_stones { guess::rulings(&other, true) } else { Vec::new() };
            let rules = other.rules();
            [other].into_iter().chain(rulings.into_iter().filter(move |it| it.rules() != rules))
        });
        for other in [now.clone()].into_iter().chain(others) {
            if let Some(found) = self.passes(&other, bounds)? {
                return Ok((found != *now).then_some(found));
            } else if started.elapsed() > self.caps.time {
                break;
            }
        }
        Ok(None)
    }

    /// `problem` in the program's own words, if it answers some small cases of that rightly.
    fn passes(
        &mut self,
        problem: &JudgedProblem,
        bounds: Bounds,
    ) -> Result<Option<JudgedProblem>, StressError> {
        let examiner = self.examiner.asking(problem);
        let (fewest_piles, piles) = problem
            .heaps()
            .map_or((bounds.fewest_piles.min(1), bounds.piles), |heaps| (heaps, heaps));
        let mut generator = Generator::new(&examiner, Bounds { fewest_piles, piles, ..bounds }, 0);
        examiner.allow(Some(ANSWER_TIME));
        let drawn = [
            generator.cases(16, Size::Tiny, None),
            generator.cases(8, Size::Tiny, Some(Shape::Zero)),
            // On the tiniest heaps, many rules play as Nim does.
            generator.cases(
                if problem.game() == Game::Rule { 16 } else { 0 },
                Size::Small,
                Some(Shape::Zero),
            ),
        ];
        examiner.allow(None);
        let tests = match examiner.tests_until(drawn.concat(), ANSWER_TIME, &|| true) {
            // A script may not stand cases of another length.
            Err(StressError::NoAnswer(_)) => return Ok(None),
            tests => tests?,
        };
        // An input in another framing is nonsense to it, on which it may loop or recurse without end.
        let caps = Caps {
            time: (self.glance() * 2).max(self.caps.time / 20),
            memory: self.caps.memory.min(256 << 20),
        };
        let (mut prefix, mut answers) = (None, Vec::new());
        for run in problem.runs(&tests) {
            let text = problem.text(cases(run))?;
            let ran = self.built.program.run(text.as_bytes(), caps, 1 << 16, self.watch.flag())?;
            let trial =
                Trial::of(&vec![None; run.len()], &ran.output, ran.fault, problem.framing());
            if trial.verdict.is_some() {
                return Ok(None);
            }
            let prefix = prefix.get_or_insert_with(|| prefix_of(&trial.got).unwrap_or_default());
            let labelled = problem.with(|it| it.framing.prefix.clone_from(prefix));
            answers.extend(guess::bare(&labelled, &trial.got).into_iter().map(str::to_owned));
        }
        let prefix = prefix.filter(|new| new.trim() != problem.framing().prefix.trim());
        let labelled =
            problem.with(|it| it.framing.prefix = prefix.unwrap_or(it.framing.prefix.clone()));
        Ok(reworded(&labelled, &tests, &Vec::from_iter(answers.iter().map(String::as_str))))
    }
}

/// `problem` in the words that make `answers` right, unless all of `tests` have one answer anyway.
fn reworded(problem: &JudgedProblem, tests: &[Test], answers: &[&str]) -> Option<JudgedProblem> {
    let is_telling = tests.iter().any(|test| test.expected != tests[0].expected);
    Some(guess::fitted(problem, tests, answers).filter(|_| is_telling)?.0)
}
