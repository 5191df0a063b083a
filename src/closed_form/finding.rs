//! A formula with how far it was checked, for a table that is given or a rule that can make more.

use std::time::Duration;

use super::form::ClosedForm;
use super::search::{Effort, FormulaSearch};
use super::table::{Entry, Target, ValueTable};
use crate::base::budget::Budget;
use crate::base::words::{grouped, tr, trn};
use crate::games::rule::{Domain, Extent, RuleError, RuleSolver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub form: ClosedForm,
    /// It is right on all of this.
    pub extent: Extent,
}

/// How long a rule may take over the positions that are searched, and over those that attack a formula.
const GATHERING: Duration = Duration::from_millis(1_500);
const ATTACKING: Duration = Duration::from_millis(600);
const MOST_GATHERED: u64 = 5_000;
const MOST_ATTACKING: u64 = 100_000;

/// "up to 40 × 8", or "on 780 lists…".
pub fn reach(extent: &Extent) -> String {
    match extent {
        Extent::Indices(last) => {
            tr!("up to {last}", last = last.iter().map(grouped).collect::<Vec<_>>().join(" × "))
        }
        Extent::Lists { count, longest, .. } => trn!(
            *count,
            "on {count} list of length up to {longest}",
            "on {count} lists of length up to {longest}",
            longest
        ),
    }
}

impl Finding {
    /// The shortest formula of `table`. Each that is the best so far is told as it comes.
    pub fn of_table(
        table: &ValueTable,
        effort: Effort,
        budget: &Budget,
        mut tell: impl FnMut(&Self),
    ) -> Option<Self> {
        let (mut search, mut best) = (FormulaSearch::new(table, effort), None);
        while let Some(form) = search.improve(budget) {
            tell(best.insert(Self { form, extent: table.extent() }));
        }
        best
    }

    /// The same for a rule. A formula is attacked with positions beyond `domain`, and if it falls,
    /// the search begins again with those too.
    pub fn of_rule(
        solver: &mut RuleSolver,
        domain: &Domain,
        effort: Effort,
        budget: &Budget,
        mut tell: impl FnMut(&Self),
    ) -> Result<Option<Self>, RuleError> {
        let gathering = budget.clone().with_time(Some(GATHERING));
        let (table, extent) = gathered(solver, domain, MOST_GATHERED, gathering)?;
        let (mut search, mut best) = (FormulaSearch::new(&table, effort), None);
        let mut larger = None;
        while let Some(form) = search.improve(budget) {
            let (larger, extent) = larger.get_or_insert_with(|| {
                let attacking = budget.clone().with_time(Some(ATTACKING));
                let larger = gathered(solver, &domain.enlarged(), MOST_ATTACKING, attacking).ok();
                // Beyond what was asked for, a script may be slow or may fail. Or its play may cycle.
                let is_better = |(larger, _): &(ValueTable, _)| {
                    larger.entries().len() > table.entries().len()
                        && larger.has_values() == table.has_values()
                };
                larger.filter(is_better).unwrap_or_else(|| (table.clone(), extent.clone()))
            });
            let has_values = best.as_ref().is_some_and(|it: &Self| it.form.target == Target::Value);
            if !larger.entries().iter().all(|entry| form.fits(entry, larger)) {
                search = FormulaSearch::new(larger, effort);
            } else if form.target == Target::Value || !has_values {
                tell(best.insert(Self { form, extent: extent.clone() }));
            }
        }
        Ok(best)
    }
}

/// Up to `most` of the first positions of `domain`, or as many as the solver gives without fault.
fn gathered(
    solver: &mut RuleSolver,
    domain: &Domain,
    most: u64,
    budget: Budget,
) -> Result<(ValueTable, Extent), RuleError> {
    solver.set_budget(budget);
    let mut entries = Vec::new();
    let survey = solver.survey(domain, most, |_, index, value| {
        entries.extend(Entry::new(index, value));
        Ok(())
    })?;
    Ok((ValueTable::new(domain.indexing(), entries), survey.extent))
}
