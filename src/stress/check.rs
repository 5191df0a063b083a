//! Checking given cases: a table of expected and got.

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use super::answers::ANSWER_TIME;
use super::problem::cases;
use super::{
    Against, Bounds, Diagnosis, Examiner, Hint, Leads, Limits, Phase, PresentationError, Runner,
    StressError, Test, Trial, Verdict,
};
use crate::base::words::tr;
use crate::games::Case;

/// What the program made of one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Got {
    Right(String),
    Wrong(String),
    /// It is the true answer, where the formula's is expected.
    True(String),
    /// The right answer could not be worked out in time.
    Unjudged(String),
    /// It fails like this on this case alone.
    Fault(Verdict),
    Nothing,
}

impl Got {
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Wrong(_) | Self::True(_) | Self::Fault(_) | Self::Nothing)
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Right(text) | Self::Wrong(text) | Self::True(text) | Self::Unjudged(text) => text,
            Self::Fault(verdict) => verdict.name(),
            Self::Nothing => tr!("nothing"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checked {
    pub tests: Vec<Test>,
    /// One for each test.
    pub rows: Vec<Got>,
    /// Of the run on the whole input.
    pub trial: Trial,
    pub leads: Leads,
}

impl Checked {
    /// Compares output that the user brought.
    pub fn of_output(examiner: &Examiner, tests: Vec<Test>, output: &[u8]) -> Self {
        let mut trial = examiner.judge(&tests, output, None, &[]);
        // Copying text loses its last break as often as not.
        trial.presentation.take_if(|presentation| *presentation == PresentationError::NoLastBreak);
        let mut checked =
            Self { rows: rows(&tests, &trial).collect(), tests, trial, leads: Leads::default() };
        if checked.trial.verdict.is_some() {
            let diagnosis = checked.diagnose(examiner);
            let hints = match examiner.reworded(&checked.tests, &checked.trial.got) {
                Some(problem) => vec![Hint::Framing(Box::new(problem))],
                None => {
                    let of_case = examiner.hints(checked.to_first_fault(), &checked.trial);
                    [of_case, checked.hints(examiner)].concat()
                }
            };
            checked.leads = Leads { hints, diagnosis, ..Leads::default() };
        }
        checked
    }

    /// Runs the program on all of `tests`, in one input if the framing allows. `original` is the file
    /// that they came from, which the program gets as it is if it differs from clean judge text in
    /// nothing but spacing.
    pub fn of_program(
        runner: &mut Runner,
        tests: Vec<Test>,
        original: Option<&str>,
        limits: &Limits,
    ) -> Result<Self, StressError> {
        runner.watch.enter(Phase::Running);
        let (problem, mut trial, mut failing) = (runner.problem, Trial::default(), String::new());
        let mut table = Vec::new();
        for run in problem.runs(&tests) {
            let clean = problem.text(cases(run))?;
            let text = original
                .filter(|text| text.split_ascii_whitespace().eq(clean.split_ascii_whitespace()))
                .unwrap_or(&clean);
            let (ran, first) =
                (runner.run_text(text.as_bytes(), run, runner.caps.time)?, table.len());
            table.extend(rows(run, &ran));
            match ran.verdict.filter(|verdict| verdict.is_abrupt()) {
                Some(verdict) if run.len() == 1 => table[first] = Got::Fault(verdict),
                Some(_) => place_faults(runner, run, &mut table[first..])?,
                None => {}
            }
            if trial.verdict.is_none() {
                (trial.verdict, trial.errors, failing) = (ran.verdict, ran.errors, text.to_owned());
            }
            trial.wrong.extend(ran.wrong.iter().map(|place| first + place));
            trial.excused.extend(ran.excused.iter().map(|place| first + place));
            trial.got.extend(ran.got);
        }
        trial.presentation = runner.presentation;
        let mut checked = Self { tests, rows: table, trial, leads: Leads::default() };
        if checked.trial.verdict.is_some() {
            let (diagnosis, hints) =
                (checked.diagnose(&runner.examiner), checked.hints(&runner.examiner));
            let (run, bounds) = (checked.to_first_fault(), runner.examiner.bounds(limits)?);
            checked.leads =
                runner.leads(&failing, run, &checked.trial, hints, diagnosis, bounds)?;
        }
        Ok(checked)
    }

    /// The places of the cases that failed.
    pub fn faults(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().enumerate().filter(|(_, row)| row.is_fault()).map(|(place, _)| place)
    }

    pub fn unjudged(&self) -> usize {
        self.tests.iter().filter(|test| test.expected.is_none()).count()
    }

    /// The cases up to the first fault: the input to shrink.
    pub fn failing_cases(&self, is_single: bool) -> Vec<Case> {
        let run = self.to_first_fault();
        cases(&run[if is_single { run.len().saturating_sub(1) } else { 0 }..]).cloned().collect()
    }

    fn to_first_fault(&self) -> &[Test] {
        let first = self.rows.iter().position(|row| row.is_fault() && *row != Got::Nothing);
        let is_placed = self.trial.is_aligned() || self.trial.verdict == Some(Verdict::Flood);
        &self.tests[..first.filter(|_| is_placed).map_or(self.tests.len(), |place| place + 1)]
    }

    /// What else the user should know before blaming the program.
    fn hints(&self, examiner: &Examiner) -> Vec<Hint> {
        let is_abrupt = self.trial.verdict.is_some_and(Verdict::is_abrupt);
        let is_placed = self.rows.iter().any(|row| matches!(row, Got::Fault(_) | Got::Nothing));
        let problem = examiner.problem;
        let is_contest = problem.words().is_none() && !examiner.has_reference;
        let outside = self
            .faults()
            .find(|&place| is_contest && !Bounds::CONTEST.admits(&self.tests[place].case));
        let not_alone = (is_abrupt && !is_placed).then_some(Hint::NotAlone);
        not_alone.into_iter().chain(outside.map(Hint::Outside)).collect()
    }

    /// Looks for the mistake behind wrong answers, and marks those of them that are true.
    fn diagnose(&mut self, examiner: &Examiner) -> Option<Diagnosis> {
        self.trial.verdict.filter(|&verdict| {
            verdict == Verdict::Wrong && self.trial.got.len() == self.tests.len()
        })?;
        examiner.watch.enter(Phase::Diagnosing);
        let started = Instant::now();
        let is_formula = examiner.problem.against() == Against::Formula && !examiner.has_reference;
        let has_time = |_: &&usize| is_formula && started.elapsed() < ANSWER_TIME * 5;
        for &place in self.trial.wrong.iter().take_while(has_time) {
            if examiner.is_true(&self.tests[..=place], &self.trial.got[place]) == Some(true) {
                self.rows[place] = Got::True(self.trial.got[place].clone());
            }
        }
        let mut diagnosis = Diagnosis::open(examiner, &[]);
        diagnosis.hear(examiner, &self.tests, &self.trial);
        Some(diagnosis)
    }
}

fn rows(tests: &[Test], trial: &Trial) -> impl Iterator<Item = Got> {
    tests.iter().enumerate().map(|(place, test)| match trial.got.get(place).cloned() {
        None => Got::Nothing,
        Some(got) if test.expected.is_none() => Got::Unjudged(got),
        Some(got) if trial.wrong.binary_search(&place).is_ok() => Got::Wrong(got),
        Some(got) => Got::Right(got),
    })
}

/// An abrupt end loses buffered answers and names no case, so the input is run again in halves.
fn place_faults(runner: &mut Runner, tests: &[Test], table: &mut [Got]) -> Result<(), StressError> {
    let (started, allowed) = (Instant::now(), runner.caps.time.max(Duration::from_secs(2)));
    let middle = tests.len() / 2;
    let mut parts = vec![middle..tests.len(), 0..middle];
    while let Some(part) = parts.pop().filter(|_| started.elapsed() < allowed) {
        let time = if part.len() == 1 { runner.caps.time } else { runner.glance() };
        let trial = runner.run(&tests[part.clone()], time)?;
        match trial.verdict.filter(|verdict| verdict.is_abrupt()) {
            Some(verdict) if part.len() == 1 => table[part.start] = Got::Fault(verdict),
            Some(_) => {
                let middle = part.start + part.len() / 2;
                parts.extend([middle..part.end, part.start..middle]);
            }
            None => {
                let found = rows(&tests[part.clone()], &trial);
                let gaps = table[part].iter_mut().zip(found);
                gaps.filter(|(row, _)| **row == Got::Nothing).for_each(|(row, got)| *row = got);
            }
        }
    }
    Ok(())
}
