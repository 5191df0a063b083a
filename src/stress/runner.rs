//! Runs the program on tests, and notes what its answers rule out.

use std::time::Duration;

use super::problem::cases;
use super::{
    Built, Caps, Diagnosis, Examiner, JudgedProblem, Mistake, PresentationError, StressError, Test,
    Trial, Verdict, Watch,
};

pub struct Runner<'a> {
    pub examiner: Examiner<'a>,
    pub(super) problem: &'a JudgedProblem,
    pub(super) watch: &'a Watch,
    pub(super) built: &'a Built,
    pub(super) caps: Caps,
    /// `None` while no evidence is wanted.
    pub(super) suspects: Option<Diagnosis>,
    /// The mistakes that have been reported, whose wrong answers now pass.
    pub(super) known: Vec<Mistake>,
    pub(super) runs: u64,
    pub(super) presentation: Option<PresentationError>,
    /// The quickest run that ended by itself: about what the program takes to start.
    quickest: Option<Duration>,
}

impl Runner<'_> {
    /// Long enough for a few small cases. Passing it suggests a hang, but only the cap proves one.
    pub(super) fn glance(&self) -> Duration {
        let start = self.quickest.unwrap_or_default();
        (start * 4 + Duration::from_millis(100)).min(self.caps.time)
    }

    /// Long enough for a run of many cases, past which they are better run in parts.
    pub(super) fn patience(&self) -> Duration {
        (self.glance() * 2).max(Duration::from_secs(1)).min(self.caps.time)
    }

    pub(super) fn run(&mut self, tests: &[Test], time: Duration) -> Result<Trial, StressError> {
        let text = self.problem.text(cases(tests))?;
        self.run_text(text.as_bytes(), tests, time)
    }

    pub(super) fn run_text(
        &mut self,
        text: &[u8],
        tests: &[Test],
        time: Duration,
    ) -> Result<Trial, StressError> {
        self.watch.go_on()?;
        let framing = self.problem.framing();
        let line =
            128 + framing.prefix.len() + framing.words.iter().map(String::len).sum::<usize>();
        // A script may answer each query of its input, or print more than it reads.
        let length = |test: &Test| {
            test.expected.as_ref().map_or(64 << 20, |it| 2 * self.problem.spell(it).len())
        };
        let room = if self.examiner.is_scripted { tests.iter().map(length).sum() } else { 0 };
        let (caps, most) = (Caps { time, ..self.caps }, (1 << 20) + line * tests.len() + room);
        let run = self.built.program.run(text, caps, most, self.watch.flag())?;
        self.runs += 1;
        if run.fault != Some(Verdict::Hang) {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
        let trial = self.examiner.judge(tests, &run.output, run.fault, &self.known);
        // An answer that could not be checked for want of time is no evidence.
        self.watch.go_on()?;
        if let Some(suspects) = &mut self.suspects {
            suspects.hear(&self.examiner, tests, &trial);
        }
        // One case alone shows only a missing last break, which says the least.
        let telling = self.presentation.filter(|&old| old != PresentationError::NoLastBreak);
        self.presentation = telling.or(trial.presentation).or(self.presentation);
        Ok(Trial { errors: run.errors, ..trial })
    }
}

impl Built {
    pub fn runner<'a>(
        &'a self,
        problem: &'a JudgedProblem,
        watch: &'a Watch,
    ) -> Result<Runner<'a>, StressError> {
        Ok(Runner {
            examiner: Examiner::new(problem, self.reference.as_ref(), watch)?,
            problem,
            watch,
            built: self,
            caps: self.caps,
            suspects: None,
            known: Vec::new(),
            runs: 0,
            presentation: None,
            quickest: None,
        })
    }
}
