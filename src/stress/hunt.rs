//! Hunting for an input that the program gets wrong.

use std::ops::ControlFlow;

use web_time::{Duration, Instant};

use super::answers::ANSWER_TIME;
use super::problem::cases;
use super::rounds::{Round, Rounds};
use super::shrink::{FailingRun, GLANCE, SMALL, shrink};
use super::submission::SizeSweep;
use super::{
    Bounds, Diagnosis, Extent, Finding, Generator, Helper, Hint, Limits, Origin, Phase,
    PresentationError, Runner, Shrunk, Size, StressError, Test, Trial, Tried, Verdict,
};
use crate::base::words::msg;
use crate::formats;
use crate::games::Case;
use crate::games::rule::RuleNote;

/// How many named mistakes a hunt that keeps going looks past.
const MOST_KNOWN: usize = 3;

/// What to try, and for how long.
#[derive(Clone, Debug)]
pub struct Hunt {
    pub limits: Limits,
    pub seed: u64,
    /// The largest size that the user's generator is given.
    pub size: u64,
    /// For the hunt itself: shrinking is not counted.
    pub time: Duration,
    /// The hunt ends once it has tried this many cases.
    pub cases: u64,
    /// For each finding.
    pub shrink_time: Duration,
    /// Collect one finding of each verdict and of each named mistake, instead of stopping at the first.
    pub keep_going: bool,
    /// For a problem that nimscope does not know: its judge ignores capitals.
    pub ignore_case: bool,
    /// Inputs to try before any is generated.
    pub first: Vec<Vec<Case>>,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub cases: u64,
    pub runs: u64,
    /// Cases left out because their right answer took too long.
    pub skipped: u64,
    /// How many of the inputs given first pass.
    pub first_passed: usize,
    /// It lasted long enough to try every shape, up to the limits.
    pub is_thorough: bool,
    pub cancelled: bool,
    pub presentation: Option<PresentationError>,
    /// The inputs were not read, and the outputs were held to the reference's word by word.
    pub is_blind: bool,
    pub tried: Tried,
    pub rule_notes: Vec<RuleNote>,
}

impl Hunt {
    pub const TIME: Duration = Duration::from_secs(10);
    pub const SIZE: u64 = 100;

    pub fn new(limits: Limits, seed: u64) -> Self {
        Self {
            limits,
            seed,
            size: Self::SIZE,
            time: Self::TIME,
            cases: u64::MAX,
            shrink_time: Self::TIME,
            keep_going: false,
            ignore_case: false,
            first: Vec::new(),
        }
    }

    /// Only shrinks `cases`, if they fail.
    pub fn shrinking(cases: Vec<Case>, limits: Limits) -> Self {
        Self { cases: 0, first: vec![cases], ..Self::new(limits, 0) }
    }

    /// Runs the hunt. When it is cancelled, the report holds what was found until then.
    pub fn run(&self, mut runner: Runner) -> Result<Report, StressError> {
        runner.suspects = Some(Diagnosis::open(&runner.examiner, &[]));
        runner.watch.enter(Phase::Solving);
        let bounds = runner.examiner.bounds(&self.limits)?;
        let report = Report::default();
        let (started, shrinking) = (Instant::now(), Duration::ZERO);
        let mut hunter =
            Hunter { hunt: self, runner, bounds, report, started, shrinking, known_slow: false };
        StressError::unless_cancelled(hunter.search())?;
        let Hunter { runner, report, .. } = hunter;
        Ok(Report {
            runs: runner.runs,
            rule_notes: runner.examiner.rule_notes(),
            presentation: runner.presentation,
            cancelled: runner.watch.is_cancelled(),
            ..report
        })
    }
}

struct Hunter<'a> {
    hunt: &'a Hunt,
    runner: Runner<'a>,
    bounds: Bounds,
    report: Report,
    started: Instant,
    shrinking: Duration,
    /// A small case has seemed to hang, and was only slow.
    known_slow: bool,
}

/// Whether to go on, and if so how long the runs took in which nothing went wrong.
type Sifted = ControlFlow<(), Option<Duration>>;

impl Hunter<'_> {
    fn search(&mut self) -> Result<(), StressError> {
        if self.try_first()?.is_break() {
            return Ok(());
        }
        let (examiner, built) = (self.runner.examiner.clone(), self.runner.built);
        let mut rounds = Rounds::new(&examiner, self.bounds, self.hunt.seed);
        let mut sizes = SizeSweep::new(self.hunt.seed, self.hunt.size);
        // Shrinking must not go below what the user's generator makes, which may be all that is allowed.
        if built.generator.is_some() && !examiner.reads_text {
            let limits = self.hunt.limits;
            self.bounds.lowest = limits.lowest.unwrap_or(u64::MAX);
            self.bounds.fewest_piles =
                limits.fewest_piles.map_or(usize::MAX, |_| self.bounds.fewest_piles);
        }
        loop {
            let left = self.hunt.cases.saturating_sub(self.report.cases + self.report.skipped);
            // A game that takes none of the cases, or answers none, is given one lap.
            let is_barren = self.report.is_thorough && self.report.cases == 0;
            if is_barren && self.report.skipped == 0 {
                return Err(examiner.refusal());
            } else if left == 0 || self.is_late() || is_barren {
                return Ok(());
            }
            // Even the shortest hunt makes one run.
            let time = self.hunt.time.saturating_sub(self.hunted());
            examiner.allow(Some(if self.runner.runs > 0 { time } else { time.max(ANSWER_TIME) }));
            let round = match &built.generator {
                Some(generator) => self.generated(generator, &mut sizes)?,
                None => rounds.draw(),
            };
            self.runner.watch.go_on()?;
            self.runner.watch.enter(round.phase);
            let cases = round.cases.into_iter().take(left.try_into().unwrap_or(usize::MAX));
            let tests = match round.is_unanswered && !examiner.has_reference {
                true => examiner.tests_until(cases, GLANCE, &|| false)?,
                false => self.tests(cases, ANSWER_TIME)?,
            };
            examiner.allow(None);
            for run in examiner.problem.runs(&tests) {
                if self.sift(run, self.runner.patience())?.is_break() {
                    return Ok(());
                }
            }
            self.report.is_thorough |= round.is_last;
        }
    }

    fn try_first(&mut self) -> Result<ControlFlow<()>, StressError> {
        for cases in &self.hunt.first {
            self.runner.watch.enter(Phase::Trying(msg!("Trying the known cases")));
            // One that was kept from another problem may not be of this one.
            let is_within = |case| self.hunt.cases == 0 || self.bounds.admits(case);
            let fits =
                cases.iter().all(|case| is_within(case) && self.runner.examiner.accepts(case));
            if !fits || self.runner.problem.text(cases).is_err() {
                continue;
            }
            let tests = self.tests(cases.iter().cloned(), ANSWER_TIME * 10)?;
            if tests.is_empty() {
                continue;
            }
            let trial = self.runner.run(&tests, self.runner.caps.time)?;
            self.count(&tests);
            self.report.first_passed += usize::from(trial.verdict.is_none());
            if trial.verdict.is_some_and(|verdict| self.is_new(verdict))
                && self.keep(tests, trial, true)?.is_break()
            {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The next input of the user's generator.
    fn generated(
        &mut self,
        generator: &Helper,
        sizes: &mut SizeSweep,
    ) -> Result<Round, StressError> {
        let (problem, size, seed) = (self.runner.problem, sizes.size(), sizes.seed());
        let text = generator.input(seed, size, self.runner.watch)?;
        self.report.tried.add_generated(&text);
        let unread =
            |cause| StressError::UnreadInput { input: text.clone(), cause: Box::new(cause) };
        let loaded = formats::read(text.as_bytes(), None, &problem.reading()).map_err(unread)?;
        let cases = loaded.cases(problem.game());
        self.bounds = cases.iter().fold(self.bounds, Bounds::widened);
        Ok(Round { phase: Phase::Size(size), cases, is_unanswered: false, is_last: sizes.laps > 0 })
    }

    /// Runs `tests` together, or else in halves: when they are slow, which a right program may
    /// be on many cases, and when a fault that is already known may hide a new one.
    fn sift(&mut self, tests: &[Test], patience: Duration) -> Result<Sifted, StressError> {
        if self.is_late() {
            return Ok(ControlFlow::Break(()));
        }
        let decisive = tests.len() == 1 && self.is_new(Verdict::Hang);
        // A small case that seems to hang is shrunk first, so that the cap is waited out only once.
        let hasty = decisive && !self.known_slow && Extent::of([&tests[0].case]).items() <= SMALL;
        let time = if decisive && !hasty { self.runner.caps.time } else { patience };
        let started = Instant::now();
        let trial = self.runner.run(tests, time)?;
        match trial.verdict {
            Some(Verdict::Hang) if hasty && time < self.runner.caps.time => {
                let next = self.keep(tests.to_vec(), trial, false)?;
                self.known_slow = self.is_new(Verdict::Hang);
                if self.known_slow {
                    return self.sift(tests, patience);
                }
                self.count(tests);
                Ok(next)
            }
            Some(verdict) if self.is_new(verdict) && (decisive || verdict != Verdict::Hang) => {
                self.count(tests);
                self.keep(tests.to_vec(), trial, true)
            }
            Some(verdict) if verdict != Verdict::Wrong && tests.len() > 1 => {
                self.sift_halves(tests, verdict, patience)
            }
            verdict => {
                self.count(tests);
                Ok(ControlFlow::Continue(verdict.is_none().then(|| started.elapsed())))
            }
        }
    }

    fn sift_halves(
        &mut self,
        tests: &[Test],
        verdict: Verdict,
        patience: Duration,
    ) -> Result<Sifted, StressError> {
        let mut spent = Some(Duration::ZERO);
        for half in <[_; 2]>::from(tests.split_at(tests.len() / 2)) {
            // The first half's time foretells the second's, which then need not be split in vain.
            let foretold =
                spent.map(|spent| spent * 2).filter(|&time| time <= self.runner.caps.time);
            let patience = self.runner.glance().max(foretold.unwrap_or_default());
            let ControlFlow::Continue(time) = self.sift(half, patience)? else {
                return Ok(ControlFlow::Break(()));
            };
            spent = spent.zip(time).map(|(spent, time)| spent + time);
        }
        // Quick apart and slow together: perhaps one case leaves something that hangs the next.
        let suspicious = spent.is_some_and(|spent| spent < patience.min(self.runner.caps.time / 4));
        if verdict == Verdict::Hang && suspicious && self.is_new(verdict) {
            let trial = self.runner.run(tests, self.runner.caps.time)?;
            if trial.verdict.is_some_and(|verdict| self.is_new(verdict)) {
                return self.keep(tests.to_vec(), trial, true);
            }
        }
        Ok(ControlFlow::Continue(spent))
    }

    fn keep(
        &mut self,
        tests: Vec<Test>,
        trial: Trial,
        proven: bool,
    ) -> Result<Sifted, StressError> {
        let (started, phase) = (Instant::now(), self.runner.watch.progress().phase);
        self.runner
            .watch
            .update(|progress| progress.found.extend(trial.verdict.filter(|_| proven)));
        let original = Extent::of(cases(&tests));
        let failure = FailingRun { tests, trial };
        if let Some((failure, shrunk)) =
            shrink(&mut self.runner, failure, proven, self.bounds, self.hunt.shrink_time)?
        {
            let finding = self.finding(failure, original, shrunk)?;
            self.report.findings.extend(finding);
        }
        let found = self.report.findings.iter().map(|finding| finding.verdict).collect();
        self.runner.watch.update(|progress| progress.found = found);
        self.shrinking += started.elapsed();
        self.runner.watch.enter(phase);
        self.runner.watch.go_on()?;
        Ok(if self.hunt.keep_going { ControlFlow::Continue(None) } else { ControlFlow::Break(()) })
    }

    fn finding(
        &mut self,
        FailingRun { tests, trial }: FailingRun,
        original: Extent,
        shrunk: Shrunk,
    ) -> Result<Option<Finding>, StressError> {
        let Some(verdict) = trial.verdict else { return Ok(None) };
        let problem = self.runner.problem;
        let (mut culprit, mut diagnosis) = (tests.len() - 1, None);
        if verdict == Verdict::Wrong {
            StressError::unless_cancelled(self.cross_examine())?;
            (culprit, diagnosis) = (trial.wrong[0], self.runner.suspects.take());
        }
        let mut hints = Vec::new();
        if tests.len() == 2 || tests.len() > 2 && shrunk == Shrunk::Minimal {
            hints.push(if verdict == Verdict::Silence { Hint::StopsEarly } else { Hint::Together });
        }
        hints.extend((shrunk == Shrunk::Unsteady).then_some(Hint::Unsteady));
        hints.extend(tests[culprit].is_guessed.then_some(Hint::Guessed));
        let text = problem.text(cases(&tests))?;
        let leads =
            self.runner.leads(&text, &tests[..=culprit], &trial, hints, diagnosis, self.bounds)?;
        if let Some(mistake) = leads.mistake().filter(|_| self.runner.known.len() < MOST_KNOWN) {
            self.runner.known.push(mistake);
            self.runner.suspects = Some(Diagnosis::open(&self.runner.examiner, &self.runner.known));
        }
        let line = |(at, test): (usize, &Test)| problem.line(at, test.expected.as_ref());
        Ok(Some(Finding {
            verdict,
            difference: leads.mistake().and_then(|it| it.difference(problem, &tests[culprit].case)),
            expected: tests.iter().enumerate().map(line).collect(),
            cases: cases(&tests).cloned().collect(),
            culprit,
            text,
            trial,
            origin: Origin::Shrunk(original, shrunk),
            leads,
        }))
    }

    /// A few tiny cases fit many mistakes, so more are run to tell them apart.
    fn cross_examine(&mut self) -> Result<(), StressError> {
        self.runner.watch.enter(Phase::Diagnosing);
        let (examiner, started) = (self.runner.examiner.clone(), Instant::now());
        // The user's reference may not stand cases that their generator would never make.
        let examiner = examiner.asking(examiner.problem);
        let mut generator = Generator::new(&examiner, self.bounds, self.hunt.seed);
        for (size, count) in [(Size::Tiny, 200), (Size::Small, 200), (Size::Medium, 20)] {
            let is_open = |runner: &Runner| {
                runner.suspects.as_ref().and_then(Diagnosis::mistake).is_some()
                    && started.elapsed() < runner.patience() * 3
            };
            let count = if is_open(&self.runner) { count } else { 0 };
            examiner.allow(Some(self.runner.patience()));
            let tests =
                examiner.tests_until(generator.cases(count, size, None), ANSWER_TIME, &|| true);
            examiner.allow(None);
            let mut tests = tests?;
            tests.retain(|test| test.expected.is_some());
            for run in examiner.problem.runs(&tests) {
                if is_open(&self.runner) {
                    self.runner.run(run, self.runner.patience())?;
                }
            }
        }
        Ok(())
    }

    /// Those of `cases` whose answers can be had, with them.
    fn tests(
        &mut self,
        cases: impl Iterator<Item = Case>,
        time: Duration,
    ) -> Result<Vec<Test>, StressError> {
        let mut tests =
            self.runner.examiner.tests_until(cases, time, &|| self.hunted() >= self.hunt.time)?;
        let unknown = tests.extract_if(.., |test| test.expected.is_none()).count() as u64;
        // Those that the end of the hunt cut short were not too hard.
        self.report.skipped += if self.runner.runs > 0 && self.is_late() { 0 } else { unknown };
        Ok(tests)
    }

    fn count(&mut self, tests: &[Test]) {
        tests.iter().for_each(|test| self.report.tried.add(&self.runner.examiner, test));
        self.report.cases += tests.iter().filter(|test| test.expected.is_some()).count() as u64;
        self.runner.watch.count(self.report.cases, self.hunted(), self.hunt.time);
    }

    /// A wrong answer is news for as long as the earlier ones have been explained, and so pass.
    fn is_new(&self, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Wrong => self.runner.suspects.is_some(),
            _ => !self.report.findings.iter().any(|finding| finding.verdict.is_same_kind(verdict)),
        }
    }

    /// Even the shortest hunt makes one run.
    fn is_late(&self) -> bool {
        let has_begun = self.runner.runs + self.report.skipped > 0;
        self.hunted()
            >= if has_begun { self.hunt.time } else { self.hunt.time.max(ANSWER_TIME * 2) }
    }

    fn hunted(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.shrinking)
    }
}
