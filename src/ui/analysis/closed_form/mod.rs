//! The formula of a rule's table, of its small lists, or of a pasted table.

mod tasks;

use std::time::Duration;

pub use self::tasks::{PositionListing, RuleLists, ShownFormula};
use self::tasks::{RuleDomain, Subject};
use super::rule::RuleAnalysis;
use crate::base::change::Revision;
use crate::base::query::{Query, Wake};
use crate::base::words::{Language, language};
use crate::closed_form::{Effort, ValueTable};
use crate::games::rule::{Domain, Indexing, RuleSetup};
use crate::oracle::RuleProblem;

/// The last index up to which a formula is sought, at least, with one index and with two.
const LEAST_TO: [u64; 2] = [99, 24];
/// Of three, the first is most often a heap, and the others limit its moves.
const TO_OF_THREE: [u64; 3] = [28, 9, 9];
/// A formula waits this long for the table, which is what the user is looking at.
const TABLE_FIRST: Duration = Duration::from_secs(2);

#[derive(Clone, PartialEq)]
pub enum FormulaOf {
    Rule(Domain),
    Values(Revision),
}

pub struct FormulaAnalysis {
    wake: Wake,
    problem: RuleProblem,
    /// A refusal is in words.
    pub lists: Query<RuleLists, (Domain, Language), String>,
    pub formula: Query<Option<ShownFormula>, (FormulaOf, Effort, Language)>,
    /// That for which the user asked for a longer search.
    thorough_with: Option<FormulaOf>,
}

impl FormulaAnalysis {
    pub fn new(setup: &RuleSetup, wake: Wake) -> Self {
        let (lists, formula) = Default::default();
        Self { wake, problem: setup.into(), lists, formula, thorough_with: None }
    }

    /// Turns to `setup`. The last answers stay, as stale, until there are new ones.
    pub fn turn_to(&mut self, setup: &RuleSetup) {
        if (&*setup.text, setup.misere) != (&*self.problem.text, self.problem.misere) {
            (self.problem, self.thorough_with) = (setup.into(), None);
            self.lists.renew();
            self.formula.renew();
        }
    }

    pub fn follow_table(&mut self, RuleAnalysis { sheet, rule, .. }: &RuleAnalysis) {
        let has_waited = sheet.working_for().is_none_or(|time| time > TABLE_FIRST);
        let has_cells = sheet.fresh().is_some_and(|sheet| sheet.table.filled() > 0);
        let is_due = has_cells && has_waited || self.formula.key().is_some();
        let Some(sheet) = sheet.last().filter(|_| is_due) else { return };
        let count = sheet.index_count();
        let to = LEAST_TO
            .get(count - 1)
            .map_or(TO_OF_THREE.into(), |&least| vec![sheet.to.max(least); count]);
        // A native rule's closed form is its period, which is found anyway.
        let is_native = rule.as_ref().is_some_and(|rule| rule.heap().is_some());
        let effort = if is_native { Effort::Quick } else { Effort::Usual };
        self.follow_rule(Domain::indices(&vec![0; count], &to), effort);
    }

    /// The lists, and then their formula.
    pub fn follow_lists(&mut self, domain: Domain) {
        let task = || tasks::lists(RuleDomain::new(&self.problem, domain.clone()));
        self.lists.follow_task(self.wake.clone(), (domain.clone(), language()), task);
        if self.lists.fresh().is_some() {
            self.follow_rule(domain, Effort::Usual);
        } else {
            self.formula.renew();
        }
    }

    pub fn follow_values(&mut self, revision: Revision, table: &ValueTable) {
        self.follow(FormulaOf::Values(revision), Effort::Usual, |_| Subject::Values(table.clone()));
    }

    fn follow_rule(&mut self, domain: Domain, effort: Effort) {
        let of = FormulaOf::Rule(domain.clone());
        self.follow(of, effort, |problem| Subject::Rule(RuleDomain::new(problem, domain)));
    }

    fn follow(
        &mut self,
        of: FormulaOf,
        usual: Effort,
        subject: impl FnOnce(&RuleProblem) -> Subject,
    ) {
        let effort =
            if self.thorough_with.as_ref() == Some(&of) { Effort::Thorough } else { usual };
        let task = || tasks::search(subject(&self.problem), effort);
        self.formula.follow_task(self.wake.clone(), (of, effort, language()), task);
    }

    /// Whether the formula is of the rule's table, or of nothing just now.
    pub fn is_of_table(&self) -> bool {
        self.formula.key().is_none_or(
            |(of, ..)| matches!(of, FormulaOf::Rule(domain) if domain.indexing() != Indexing::List),
        )
    }

    pub fn search_longer(&mut self) {
        self.thorough_with = self.formula.key().map(|(of, ..)| of.clone());
    }

    pub fn is_thorough(&self) -> bool {
        self.formula.key().is_some_and(|(_, effort, _)| *effort == Effort::Thorough)
    }
}
