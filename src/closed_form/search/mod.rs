//! The search for a table's shortest formula.
//!
//! It goes in rounds of ever more work. A round fills a [`Bank`] with expressions on a sample of
//! the smaller positions, and joins them into cases. What fits the sample is tried on all the
//! smaller positions, and those that it gets wrong go into the next round's sample. What fits them
//! too has to be right on the larger positions, from which the search learns nothing.
//!
//! Work is counted, not timed, so a table gets the same formula on every machine.

mod atoms;
mod bank;
mod cases;
mod columns;
mod costs;
mod evidence;
mod exceptions;
mod periodic;
mod pool;
mod roles;
mod sample;
mod trial;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::atoms::Atoms;
use self::bank::{Bank, Interruption};
use self::cases::Breadth;
use self::columns::{Column, cell};
use self::costs::Cost;
use self::pool::Pool;
use self::sample::Sample;
use self::trial::Trial;
use super::form::ClosedForm;
use super::table::{Target, ValueTable};
use crate::base::budget::{Budget, Stopped};
use crate::games::rule::Indexing;

/// How far to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub enum Effort {
    /// A few hundredths of a second.
    Quick,
    /// A few seconds, if nothing is found.
    #[default]
    Usual,
    /// Several times as long.
    Thorough,
}

struct Round {
    effort: Effort,
    /// In expressions that are tried.
    work: usize,
    breadth: Breadth,
    /// How often it may be run again with a better sample.
    retries: usize,
}

const fn round(effort: Effort, work: usize, drafts: usize, parts: usize, retries: usize) -> Round {
    Round { effort, work, breadth: Breadth { drafts, parts, splits: 8 * drafts }, retries }
}

const ROUNDS: [Round; 5] = [
    round(Effort::Quick, 4_000, 3, 600, 2),
    round(Effort::Quick, 30_000, 6, 4_000, 2),
    round(Effort::Usual, 200_000, 12, 16_000, 2),
    round(Effort::Usual, 1_500_000, 20, 50_000, 0),
    round(Effort::Thorough, 8_000_000, 60, 200_000, 1),
];

/// A formula that is found early is often a lucky one, with a shorter one yet to come.
const LAST_QUICK_ROUND: usize = 2;
/// A formula of a list that costs more is worth another round.
const DOUBTFUL: Cost = 30;

impl Effort {
    /// What a search is given, lest a slow machine keep a person waiting.
    pub fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Quick => 1_000,
            Self::Usual => 4_500,
            Self::Thorough => 60_000,
        })
    }
}

/// With fewer positions, nothing is sought.
pub const FEWEST_ENTRIES: usize = 16;
const MOST_FITTED: usize = 2_000;

/// A search that can be shown after each round.
pub struct FormulaSearch {
    /// Only the sorted lists, where their order is no matter.
    table: ValueTable,
    is_symmetric: bool,
    effort: Effort,
    /// The entries before this are the smaller positions.
    fitted: usize,
    round: usize,
    retries: usize,
    /// Smaller positions at which a formula that fitted the sample was wrong.
    wanted: Vec<usize>,
    /// The Grundy value first, if the table has it.
    goals: Vec<Goal>,
    /// The formula that was last given out.
    given: Option<ClosedForm>,
}

/// What has been found for one target.
struct Goal {
    target: Target,
    best: Option<ClosedForm>,
    /// Only a formula that costs less is of interest.
    bound: Cost,
    /// The last round that may still shorten it.
    last_round: usize,
}

impl FormulaSearch {
    pub fn new(table: &ValueTable, effort: Effort) -> Self {
        let sorted = table.sorted();
        let is_symmetric = sorted.is_some();
        let table =
            sorted.filter(|_| table.indexing() == Indexing::List).unwrap_or_else(|| table.clone());
        let entries = table.entries();
        let fitted = (entries.len() * 3 / 4).min(MOST_FITTED);
        let goal = |target| {
            let longest = evidence::longest_formula(&table, target);
            let periodic = periodic::formula(&table, fitted, target).filter(|(form, cost)| {
                *cost <= evidence::longest_period(entries, target)
                    && entries.iter().all(|entry| form.fits(entry, &table))
            });
            let bound = periodic.as_ref().map_or(Cost::MAX, |(_, cost)| *cost);
            Goal {
                target,
                last_round: if periodic.is_some() { LAST_QUICK_ROUND } else { ROUNDS.len() },
                best: periodic.map(|(form, _)| form),
                bound: bound.min(longest + 1),
            }
        };
        let targets = [Target::Value, Target::Winner].into_iter();
        let targets = targets.filter(|&target| target == Target::Winner || table.has_values());
        let goals = targets.filter(|_| entries.len() >= FEWEST_ENTRIES).map(goal).collect();
        Self {
            table,
            is_symmetric,
            effort,
            fitted,
            round: 0,
            retries: 0,
            wanted: Vec::new(),
            goals,
            given: None,
        }
    }

    /// Searches on until there is a better formula: for the Grundy value, or failing that for who
    /// wins. `None` once the search or the budget is at its end.
    pub fn improve(&mut self, budget: &Budget) -> Option<ClosedForm> {
        while !self.is_over() && self.step(budget).is_ok() {
            if self.best() != self.given.as_ref() {
                break;
            }
        }
        let better = self.best().filter(|&best| Some(best) != self.given.as_ref())?.clone();
        Some(self.given.insert(better).clone())
    }

    fn best(&self) -> Option<&ClosedForm> {
        self.goals.iter().find_map(|goal| goal.best.as_ref())
    }

    fn is_over(&self) -> bool {
        ROUNDS.get(self.round).is_none_or(|round| round.effort > self.effort)
            || self.goals.first().is_none_or(|goal| self.round > goal.last_round)
    }

    /// Runs one round.
    fn step(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let Some(round) = ROUNDS.get(self.round) else { return Ok(()) };
        let sample = Sample::new(&self.table, self.is_symmetric, self.fitted, &self.wanted);
        let mut bank = filled_bank(&sample, round.work, budget)?;
        let known = self.wanted.len();
        for goal in &mut self.goals {
            if self.round <= goal.last_round {
                let pool = Pool::new(&mut bank, &sample, goal.target);
                let mut trial = Trial {
                    sample: &sample,
                    bank: &bank,
                    pool: &pool,
                    fitted: self.fitted,
                    misses: Vec::new(),
                    found: None,
                };
                trial.run(round.breadth, goal.bound, budget)?;
                if let Some((form, cost)) = trial.found {
                    let is_doubtful = self.table.indexing() == Indexing::List && cost > DOUBTFUL;
                    let last_round = self.round.max(LAST_QUICK_ROUND + usize::from(is_doubtful));
                    (goal.best, goal.bound, goal.last_round) = (Some(form), cost, last_round);
                }
                // Every shorter formula has been tried.
                if goal.best.is_some() && goal.bound <= bank.level() + costs::ZERO_TEST {
                    goal.last_round = 0;
                }
                trial.misses.retain(|miss| miss.cost < goal.bound);
                trial.misses.sort_by_key(|miss| miss.cost);
                self.wanted.extend(trial.misses.iter().flat_map(|miss| &miss.places).take(12));
                bank.tests = pool.tests;
            }
            if goal.best.is_some() {
                break;
            }
        }
        if self.wanted.len() > known && self.retries < round.retries {
            self.retries += 1;
        } else {
            (self.round, self.retries) = (self.round + 1, 0);
        }
        Ok(())
    }
}

fn filled_bank<'b>(sample: &Sample, work: usize, budget: &'b Budget) -> Result<Bank<'b>, Stopped> {
    let values = sample.entries.iter().filter(|_| sample.has_values);
    let values: Column = values.map(|entry| cell(Some(entry.answer(Target::Value)))).collect();
    let mut bank = Bank::new(sample.entries.len(), values, work * 2 / 3, budget);
    let mut atoms = Atoms::new(sample);
    let unless_stopped = |result| match result {
        Err(Interruption::Stopped(stopped)) => Err(stopped),
        Ok(()) | Err(Interruption::OutOfWork) => Ok(()),
    };
    unless_stopped((1..evidence::LONGEST).try_for_each(|_| {
        atoms.add_level(&mut bank)?;
        bank.finish_level()
    }))?;
    // Comparisons reach a little further than the terms do.
    bank.work_left = work / 3;
    unless_stopped(
        (bank.level() + 1..evidence::LONGEST).try_for_each(|cost| bank.make_tests(cost)),
    )?;
    Ok(bank)
}
