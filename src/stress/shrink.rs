//! Shrinking a failing input until no smaller step still fails in the same way.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};
use web_time::{Duration, Instant};

use super::answers::ANSWER_TIME;
use super::games::{cuts, smaller_board};
use super::problem::cases;
use super::{Bounds, Examiner, Extent, Phase, Runner, Shrunk, StressError, Test, Trial, Verdict};
use crate::games::Case;

/// Small inputs are run this many at a time first, since starting a program can cost the most.
const SCREENED: usize = 48;
/// In nodes, edges, stones and piles.
pub const SMALL: usize = 64;
/// For an answer that is only wanted for the report.
pub const GLANCE: Duration = Duration::from_millis(30);
/// How many of the last failing inputs are kept to fall back on.
const REMEMBERED: usize = 12;

/// `None` if `trial` is no failure, or is a hang that is not yet `proven` and turns out to be
/// mere slowness. A cancelled shrink gives the best so far.
pub fn shrink(
    runner: &mut Runner,
    FailingRun { tests, trial }: FailingRun,
    proven: bool,
    bounds: Bounds,
    time: Duration,
) -> Result<Option<(FailingRun, Shrunk)>, StressError> {
    let Some(verdict) = trial.verdict else { return Ok(None) };
    let mut shrinker = Shrinker {
        // The user's own input may be past the limits, and may then stay so.
        bounds: cases(&tests).fold(bounds, Bounds::widened),
        progress: (Instant::now(), runner.runs),
        runner,
        verdict,
        started: Instant::now(),
        time,
        tried: FxHashSet::default(),
        best: FailingRun { tests, trial },
        earlier: Vec::new(),
    };
    let shrunk = match shrinker.descend().and_then(|shrunk| shrinker.confirm(shrunk, proven)) {
        Ok(Shrunk::Unsteady) | Err(StressError::Cancelled) if !proven => return Ok(None),
        // Only a glance has seen the smaller inputs hang.
        Err(StressError::Cancelled) if verdict == Verdict::Hang => {
            shrinker.start_over();
            Shrunk::Unfinished
        }
        Err(StressError::Cancelled) => Shrunk::Unfinished,
        shrunk => shrunk?,
    };
    Ok(Some((shrinker.best, shrunk)))
}

#[derive(Clone)]
pub struct FailingRun {
    pub tests: Vec<Test>,
    pub trial: Trial,
}

struct Shrinker<'a, 'b> {
    runner: &'a mut Runner<'b>,
    verdict: Verdict,
    bounds: Bounds,
    started: Instant,
    time: Duration,
    /// When `best` last changed, and after how many runs.
    progress: (Instant, u64),
    /// Fingerprints of the inputs that are known not to fail in this way.
    tried: FxHashSet<u64>,
    best: FailingRun,
    /// The original, then the last few that `best` replaced.
    earlier: Vec<FailingRun>,
}

impl Shrinker<'_, '_> {
    fn descend(&mut self) -> Result<Shrunk, StressError> {
        loop {
            let cases: Vec<Case> = cases(&self.best.tests).cloned().collect();
            self.runner.watch.enter(Phase::Shrinking(Extent::of(&cases)));
            let failing = self.runner.problem.text(&cases).ok().map(Into::into);
            self.runner.watch.update(|progress| progress.failing = failing);
            let wrong = self.best.trial.wrong.first().copied();
            let (examiner, bounds) = (self.runner.examiner.clone(), self.bounds);
            let Some(smaller) =
                self.first_failing(candidates(&examiner, &bounds, &cases, wrong))?
            else {
                return Ok(if self.is_late() { Shrunk::Unfinished } else { Shrunk::Minimal });
            };
            self.progress = (Instant::now(), self.runner.runs);
            if self.earlier.len() > REMEMBERED {
                self.earlier.remove(1);
            }
            self.earlier.push(std::mem::replace(&mut self.best, smaller));
        }
    }

    fn first_failing(
        &mut self,
        candidates: impl Iterator<Item = Vec<Case>>,
    ) -> Result<Option<FailingRun>, StressError> {
        let mut waiting = Vec::new();
        let mut batch = 1;
        for cases in candidates {
            self.runner.watch.go_on()?;
            if self.is_late() {
                return Ok(None);
            }
            if !self.admits(&cases) {
                continue;
            }
            let found = if cases.len() == 1 && Extent::of(&cases).items() <= SMALL {
                waiting.extend(cases);
                if waiting.len() < batch {
                    continue;
                }
                // The first candidates are the likeliest, and a slow program pays for each case.
                batch = (batch * 4).min(SCREENED);
                self.screen(std::mem::take(&mut waiting))?
            } else {
                self.attempt(self.solved(cases)?)?
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        self.screen(waiting)
    }

    /// Runs single cases together, and then alone those that may have failed.
    fn screen(&mut self, cases: Vec<Case>) -> Result<Option<FailingRun>, StressError> {
        let tests = self.solved(cases)?;
        let together = tests.len() > 2 && self.runner.problem.runs(&tests).count() == 1;
        let mut cleared = vec![false; tests.len()];
        if together {
            let time = self.time_for_a_run().min(self.runner.patience());
            let trial = self.runner.run(&tests, time)?;
            if matches!(trial.verdict, None | Some(Verdict::Wrong)) {
                cleared.fill(true);
                trial.wrong.iter().for_each(|&place| cleared[place] = false);
            }
        }
        for (test, cleared) in tests.into_iter().zip(cleared) {
            if cleared {
                self.tried.insert(fingerprint([&test.case]));
            } else if let found @ Some(_) = self.attempt(vec![test])? {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, tests: Vec<Test>) -> Result<Option<FailingRun>, StressError> {
        let is_known = self.verdict.is_abrupt() || tests.iter().all(|test| test.expected.is_some());
        if self.is_late() || !self.tried.insert(fingerprint(cases(&tests))) || !is_known {
            return Ok(None);
        }
        let trial = match self.runner.run(&tests, self.time_for_a_run()) {
            Err(StressError::Unwritable(_)) => return Ok(None),
            trial => trial?,
        };
        Ok((trial.verdict == Some(self.verdict)).then_some(FailingRun { tests, trial }))
    }

    /// Whether `cases` are new, within the limits and fit the framing.
    fn admits(&self, cases: &[Case]) -> bool {
        let fits = |case| self.bounds.admits(case) && self.runner.examiner.accepts(case);
        !self.tried.contains(&fingerprint(cases))
            && cases.iter().all(fits)
            && cases.windows(2).all(|pair| self.runner.problem.can_follow(&pair[0], &pair[1]))
    }

    fn solved(&self, cases: Vec<Case>) -> Result<Vec<Test>, StressError> {
        // A crash or a hang needs no answer, and its input may have none.
        let time = if self.verdict.is_abrupt() { GLANCE } else { ANSWER_TIME };
        self.runner.examiner.tests_until(cases, time, &|| self.is_late())
    }

    /// Falls back to a larger input if the smallest does not fail every time, as happens at the
    /// very edge of a stack overflow, or if it was only slow and did not hang.
    fn confirm(&mut self, shrunk: Shrunk, proven: bool) -> Result<Shrunk, StressError> {
        self.runner.watch.enter(Phase::Confirming);
        if self.verdict == Verdict::Hang {
            let changed = !self.earlier.is_empty();
            if (proven && !changed) || self.fails_again(&self.best.tests.clone())? {
                return Ok(shrunk);
            }
            self.start_over();
            let stands = proven || (changed && self.fails_again(&self.best.tests.clone())?);
            return Ok(if stands { Shrunk::Unfinished } else { Shrunk::Unsteady });
        }
        let fallbacks = [&self.best].into_iter().chain(self.earlier.iter().rev()).cloned();
        for (step, failure) in fallbacks.collect::<Vec<_>>().into_iter().enumerate() {
            let started = Instant::now();
            let mut steady = true;
            for _ in 0..8 {
                steady = self.fails_again(&failure.tests)?;
                if !steady || started.elapsed() > Duration::from_millis(500) {
                    break;
                }
            }
            // A long run fails by the number of its chances, and says less than the small case.
            if failure.tests.len() > self.best.tests.len() {
                break;
            } else if steady {
                self.best = failure;
                return Ok(if step == 0 { shrunk } else { Shrunk::Unfinished });
            }
        }
        Ok(Shrunk::Unsteady)
    }

    fn fails_again(&mut self, tests: &[Test]) -> Result<bool, StressError> {
        // The clock decides how often this is done, and the same answers are no new evidence.
        let suspects = self.runner.suspects.take();
        let trial = self.runner.run(tests, self.runner.caps.time);
        self.runner.suspects = suspects;
        Ok(trial?.verdict == Some(self.verdict))
    }

    fn start_over(&mut self) {
        if let Some(original) = self.earlier.drain(..).next() {
            self.best = original;
        }
    }

    /// Waiting out the whole cap at each step towards a hang would leave time for two steps.
    fn time_for_a_run(&self) -> Duration {
        if self.verdict == Verdict::Hang { self.runner.glance() } else { self.runner.caps.time }
    }

    /// Proving that a long path is minimal takes thousands of runs, and is not worth the wait.
    fn is_late(&self) -> bool {
        let (when, runs) = self.progress;
        let stalled = when.elapsed() >= self.time / 4 && self.runner.runs > runs + 150;
        stalled || self.started.elapsed() >= self.time
    }
}

/// Every input one step smaller than `cases`, the boldest steps first.
fn candidates<'a>(
    examiner: &'a Examiner<'a>,
    bounds: &'a Bounds,
    cases: &'a [Case],
    wrong: Option<usize>,
) -> impl Iterator<Item = Vec<Case>> {
    let around_wrong = wrong.into_iter().flat_map(|place| {
        [place, place.saturating_sub(1), 0].map(|start| cases[start..=place].to_vec())
    });
    let fewer = around_wrong.chain(cuts::all(cases.len()).map(|cut| cuts::without(cases, cut)));
    let each = cases.iter().enumerate().flat_map(move |(place, case)| {
        let smaller = examiner.tested_game.smaller(examiner, case, bounds);
        smaller.map(move |case| [&cases[..place], &[case], &cases[place + 1..]].concat())
    });
    // Queries on one board can only lose a node or an edge together.
    let together = smaller_board(if cases.len() > 1 { cases } else { &[] });
    fewer.filter(|fewer| (1..cases.len()).contains(&fewer.len())).chain(together).chain(each)
}

fn fingerprint<'a>(cases: impl IntoIterator<Item = &'a Case>) -> u64 {
    FxBuildHasher.hash_one(Vec::from_iter(cases.into_iter().map(Case::fingerprint)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Game;
    use crate::stress::{Examiner, JudgedProblem, Watch};
    use crate::stress::{Generator, Size};

    /// Where the candidates lead when `fails` stands in for a program.
    fn minimum(game: Game, fails: impl Fn(&[Case]) -> bool) -> Vec<Case> {
        let (problem, watch) = (JudgedProblem::contest(game), Watch::default());
        let examiner = Examiner::new(&problem, None, &watch).unwrap();
        let mut generator = Generator::new(&examiner, Bounds::CONTEST, 5);
        let mut cases = generator.cases(30, Size::Medium, None);
        assert!(fails(&cases));
        let admitted = |cases: &[Case]| cases.iter().all(|case| Bounds::CONTEST.admits(case));
        loop {
            let next = candidates(&examiner, &Bounds::CONTEST, &cases, None)
                .find(|next| admitted(next) && fails(next));
            match next {
                Some(next) => cases = next,
                None => return cases,
            }
        }
    }

    #[test]
    fn a_value_of_three_needs_four_nodes_and_six_edges() {
        let found = minimum(Game::Stones, |cases| {
            cases.iter().any(|case| {
                let Case::Stones(case) = case else { return false };
                let values = crate::stones::grundy_values(case.dag());
                case.stones().iter().any(|stone| values[stone.index()].0 >= 3)
            })
        });
        assert_eq!(Extent::of(&found).to_string(), "4 nodes, 6 edges, 1 stone");
    }

    #[test]
    fn equal_piles_are_lowered_together() {
        let found = minimum(Game::Piles, |cases| {
            cases.iter().any(|case| {
                let Case::Piles(piles) = case else { return false };
                piles.windows(2).any(|pair| pair[0] == pair[1] && pair[0] >= 11)
            })
        });
        assert_eq!(found, [Case::Piles(vec![11, 11])]);
    }

    #[test]
    fn a_failure_that_needs_an_earlier_case_keeps_it() {
        let found = minimum(Game::Stones, |cases| cases.len() > 1);
        assert_eq!(Extent::of(&found).to_string(), "2 cases with 4 nodes, 2 edges, 2 stones");
    }
}
