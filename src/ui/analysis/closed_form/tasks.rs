//! The work behind a formula and a list of positions, and its answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::base::query::{Task, Worker};
use crate::closed_form::{
    Dialect, Effort, Entry, Finding, Function, Target, ValueTable, Written, reach,
};
use crate::games::rule::{Domain, Indexing, Miss, Outcome, RuleError};
use crate::oracle::{RuleOracle, RuleProblem};

/// How long a rule may take over its lists.
const LISTING: Duration = Duration::from_secs(5);

/// Some positions of a rule.
#[derive(Serialize, Deserialize)]
pub struct RuleDomain {
    text: String,
    misere: bool,
    domain: Domain,
}

impl RuleDomain {
    pub fn new(problem: &RuleProblem, domain: Domain) -> Self {
        Self { text: problem.text.to_string(), misere: problem.misere, domain }
    }

    fn oracle(&self) -> RuleOracle {
        RuleOracle::new(RuleProblem::new(&self.text, self.misere))
    }
}

/// What a formula is sought of.
#[derive(Serialize, Deserialize)]
pub enum Subject {
    Rule(RuleDomain),
    Values(ValueTable),
}

/// A formula, ready to be shown and copied.
#[derive(Serialize, Deserialize)]
pub struct ShownFormula {
    pub indexing: Indexing,
    pub gives_values: bool,
    pub is_period: bool,
    pub written: Written,
    /// How far it was checked.
    pub reach: String,
    pub text: String,
    pub sources: [(Dialect, String); 3],
    /// What a rule's script needs to have it as its guess.
    pub guess: Vec<Function>,
}

impl ShownFormula {
    fn new(Finding { form, extent }: &Finding) -> Self {
        let name = if form.indexing() == Indexing::List { "guess_list" } else { "guess" };
        Self {
            indexing: form.indexing(),
            gives_values: form.target() == Target::Value,
            is_period: form.is_period(),
            written: form.written(),
            reach: reach(extent),
            text: form.text(),
            sources: Dialect::ALL.map(|dialect| (dialect, form.source(dialect))),
            guess: form.functions(Dialect::Rhai, name),
        }
    }
}

/// Publishes each formula that is the best so far. A rule's mistakes are its table's to tell.
pub fn search(subject: Subject, effort: Effort) -> Task<Option<ShownFormula>> {
    Task::new((subject, effort), |(subject, effort), worker: &Worker<_>| {
        let budget = worker.budget(Budget::asked().with_time(Some(effort.time())));
        let tell = |finding: &Finding| worker.publish(Some(ShownFormula::new(finding)));
        let finding = match subject {
            Subject::Values(table) => Finding::of_table(&table, effort, &budget, tell),
            Subject::Rule(rule) => {
                let mut oracle = rule.oracle();
                let solver = oracle.solver(&budget).ok()?;
                Finding::of_rule(solver, &rule.domain, effort, &budget, tell).ok()?
            }
        };
        finding.as_ref().map(ShownFormula::new)
    })
}

/// Positions to be listed.
#[derive(Serialize, Deserialize)]
pub struct PositionListing {
    pub indexing: Indexing,
    pub entries: Vec<Entry>,
    /// The places of those in which the mover loses.
    pub losing: Vec<usize>,
    /// Whether lists that differ only in their order were alike, and are given once.
    pub is_sorted: bool,
    pub greatest: u64,
}

impl PositionListing {
    /// Lists come short before long, and the losing ones first. Indices come in their order.
    pub fn new(table: &ValueTable) -> Self {
        let is_list = table.indexing() == Indexing::List;
        let sorted = is_list.then(|| table.sorted()).flatten();
        let sorted = sorted.filter(|sorted| sorted.entries().len() < table.entries().len());
        let mut entries = sorted.as_ref().unwrap_or(table).entries().to_vec();
        let loses = |entry: &Entry| entry.value.outcome() == Outcome::Lose;
        let rank = |entry: &Entry| (is_list && !loses(entry), entry.numbers.len());
        entries.sort_by(|a, b| (rank(a), &a.numbers).cmp(&(rank(b), &b.numbers)));
        Self {
            indexing: table.indexing(),
            losing: (0..entries.len()).filter(|&place| loses(&entries[place])).collect(),
            is_sorted: sorted.is_some(),
            greatest: table.extent().greatest(),
            entries,
        }
    }
}

/// A rule's small lists.
#[derive(Serialize, Deserialize)]
pub struct RuleLists {
    pub listing: PositionListing,
    pub reach: String,
    /// Whether time ran out before the last.
    pub is_cut_short: bool,
    pub refused: u64,
    pub has_guess: bool,
    pub guess_fails_at: Option<Miss>,
}

pub fn lists(rule: RuleDomain) -> Task<RuleLists, String> {
    Task::fallible(rule, |rule, worker: &Worker<_>| {
        let budget = worker.budget(Budget::asked().with_time(Some(LISTING)));
        RuleLists::new(rule.oracle(), &rule.domain, &budget).map_err(|error| error.to_string())
    })
}

impl RuleLists {
    fn new(mut oracle: RuleOracle, domain: &Domain, budget: &Budget) -> Result<Self, RuleError> {
        let (solver, mut entries) = (oracle.solver(budget)?, Vec::new());
        let report =
            solver.report(domain, |list, value| entries.extend(Entry::new(list, value)))?;
        Ok(Self {
            listing: PositionListing::new(&ValueTable::new(Indexing::List, entries)),
            reach: reach(&report.extent),
            is_cut_short: report.stopped.is_some(),
            refused: report.refused,
            has_guess: solver.has_guess_list(),
            guess_fails_at: report.guess_fails_at,
        })
    }
}
