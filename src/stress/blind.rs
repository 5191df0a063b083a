//! Hunting in a problem that nimscope does not know, with the user's generator and reference.
//!
//! An input is opaque, so it cannot be shrunk. A smaller one is sought at the smaller sizes.

use web_time::Instant;

use super::submission::SizeSweep;
use super::{
    Built, Finding, Helper, Hunt, JudgedProblem, Leads, Origin, Phase, PresentationError, Report,
    StressError, Trial, Verdict, Watch,
};
use crate::scenario::Framing;

/// How many seeds each smaller size gets before a failure counts as the smallest.
const PASSES: usize = 20;

struct Blind<'a> {
    built: &'a Built,
    reference: &'a Helper,
    watch: &'a Watch,
    /// All that is known of the judge: whether it ignores capitals.
    framing: Framing,
    report: Report,
}

impl Hunt {
    /// Hunts in `problem`, or with none in the one that only the user's helpers know.
    pub fn run_on(
        &self,
        problem: Option<&JudgedProblem>,
        built: &Built,
        watch: &Watch,
    ) -> Result<Report, StressError> {
        match problem.map(|problem| self.run(built.runner(problem, watch)?)) {
            // The reference understands the generator's layout, even if nimscope does not.
            Some(Err(StressError::UnreadInput { .. })) if built.reference.is_some() => {}
            Some(report) => return report,
            None => {}
        }
        let generator = built.generator.as_ref().ok_or(StressError::NeedsHelpers)?;
        Blind::report(built, self.ignore_case, watch, |blind| blind.search(self, generator))
    }
}

impl Built {
    /// Holds the program to the reference on one `input`.
    pub fn check_blind(
        &self,
        input: String,
        ignore_case: bool,
        watch: &Watch,
    ) -> Result<Report, StressError> {
        Blind::report(self, ignore_case, watch, |blind| {
            watch.enter(Phase::Running);
            let finding = blind.attempt(input, Origin::Given)?;
            blind.report.findings.extend(finding);
            blind.report.cases = 1;
            Ok(())
        })
    }
}

impl Blind<'_> {
    fn report(
        built: &Built,
        ignore_case: bool,
        watch: &Watch,
        work: impl FnOnce(&mut Blind) -> Result<(), StressError>,
    ) -> Result<Report, StressError> {
        let reference = built.reference.as_ref().ok_or(StressError::NeedsHelpers)?;
        let framing = Framing { ignore_case, ..Framing::default() };
        let report = Report { is_blind: true, ..Report::default() };
        let mut blind = Blind { built, reference, watch, framing, report };
        StressError::unless_cancelled(work(&mut blind))?;
        for finding in &mut blind.report.findings {
            finding.leads.add_run(built, &finding.text, &finding.trial, watch)?;
        }
        Ok(Report { cancelled: watch.is_cancelled(), ..blind.report })
    }

    fn search(&mut self, hunt: &Hunt, generator: &Helper) -> Result<(), StressError> {
        let (mut sizes, mut started) = (SizeSweep::new(hunt.seed, hunt.size), Instant::now());
        while self.report.cases < hunt.cases
            && (self.report.runs == 0 || started.elapsed() < hunt.time)
        {
            let (size, skipped) = (sizes.size(), self.report.skipped);
            self.report.is_thorough = sizes.laps > 0;
            self.watch.enter(Phase::Size(size));
            let finding = self.generated(generator, sizes.seed(), size)?;
            if self.report.skipped > skipped {
                sizes.most = size.saturating_sub(1).max(1);
                continue;
            }
            self.report.cases += 1;
            self.watch.count(self.report.cases, started.elapsed(), hunt.time);
            let is_new = |new: &Finding| {
                !self.report.findings.iter().any(|old| old.verdict.is_same_kind(new.verdict))
            };
            if let Some(finding) = finding.filter(is_new) {
                let lowering = Instant::now();
                self.watch.update(|progress| progress.found.push(finding.verdict));
                self.report.findings.push(finding);
                self.lower(hunt, generator, &mut sizes, size)?;
                started += lowering.elapsed();
                if !hunt.keep_going {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Replaces the last finding, which is of `size`, by ones of its kind at smaller sizes.
    fn lower(
        &mut self,
        hunt: &Hunt,
        generator: &Helper,
        sizes: &mut SizeSweep,
        mut size: u64,
    ) -> Result<(), StressError> {
        let (started, mut passes, last) = (Instant::now(), 0, self.report.findings.len() - 1);
        while passes < PASSES {
            passes += 1;
            self.watch.enter(Phase::Below(size));
            let gaps = std::iter::successors(Some(size / 2), |gap| Some(gap / 2))
                .take_while(|&gap| gap > 0);
            let smaller: Vec<u64> =
                (1..size.min(9)).chain(gaps.map(|gap| size - gap).filter(|&it| it >= 9)).collect();
            for smaller in smaller {
                if started.elapsed() >= hunt.shrink_time {
                    return Ok(());
                }
                let found = self.generated(generator, sizes.seed(), smaller)?;
                let best = &mut self.report.findings[last];
                if let Some(found) = found.filter(|found| found.verdict.is_same_kind(best.verdict))
                {
                    (*best, size, passes) = (found, smaller, 0);
                    break;
                }
            }
        }
        if let Origin::Generated { is_settled, .. } = &mut self.report.findings[last].origin {
            *is_settled = true;
        }
        Ok(())
    }

    fn generated(
        &mut self,
        generator: &Helper,
        seed: u64,
        size: u64,
    ) -> Result<Option<Finding>, StressError> {
        let text = generator.input(seed, size, self.watch)?;
        let fingerprint = self.report.tried.add_generated(&text);
        self.report.tried.seen.insert(fingerprint);
        self.attempt(text, Origin::Generated { seed, size, is_settled: false })
    }

    fn attempt(&mut self, text: String, origin: Origin) -> Result<Option<Finding>, StressError> {
        let Some(right) = self.reference.output(&[], &text, false, self.watch)? else {
            self.report.skipped += 1;
            return Ok(None);
        };
        let Built { program, caps, .. } = self.built;
        let run =
            program.run(text.as_bytes(), *caps, (1 << 20) + 2 * right.len(), self.watch.flag())?;
        self.report.runs += 1;
        let plain = &self.framing;
        let model = Trial::of(&[], &right, None, plain);
        let lines: Vec<_> = model.got.iter().cloned().map(Some).collect();
        let trial =
            Trial { errors: run.errors, ..Trial::of(&lines, &run.output, run.fault, plain) };
        // What the reference does too is no slip.
        let is_own = |presentation: &PresentationError| {
            run.output != right
                && Trial::of(&lines, &right, None, plain).presentation != Some(*presentation)
        };
        self.report.presentation = self.report.presentation.or(trial.presentation.filter(is_own));
        let last = lines.len().saturating_sub(1);
        let wrong = trial.wrong.first().filter(|_| trial.verdict == Some(Verdict::Wrong));
        let culprit = wrong.copied().unwrap_or(trial.got.len().min(last));
        Ok(trial.verdict.map(|verdict| Finding {
            verdict,
            cases: Vec::new(),
            culprit,
            expected: model.got,
            text,
            trial,
            origin,
            leads: Leads::default(),
            difference: None,
        }))
    }
}
