//! What repeats in a rule's table, and whether its script's guess holds.

use serde::{Deserialize, Serialize};

use super::heap::{Evidence, Nimber, Pattern};
use super::native::Native;
use super::solver::Core;
use super::{
    Domain, Extent, Guess, Index, Indexing, Outcome, PositionValue, RuleError, RuleSolver,
    Shortfall, limits,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternReport {
    pub pattern: Option<Pattern>,
    /// Never for a script.
    pub proven: bool,
    /// The positions that were looked at, and the greatest number in any.
    pub extent: Extent,
    pub checked_to: u64,
    /// Whether the pattern is one of Grundy values, not of outcomes.
    pub has_values: bool,
    /// Whether it is one of scores, in a game for points.
    pub has_scores: bool,
    pub guess_fails_at: Option<Miss>,
    /// What ended the work before the index that was asked for.
    pub stopped: Option<Shortfall>,
    /// How many lists the script failed on, which were left out.
    pub refused: u64,
}

/// A cell that the script's `guess` gets wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub index: Index,
    pub guess: Guess,
    pub value: PositionValue,
}

/// How far a walk through a domain came.
pub struct Survey {
    pub extent: Extent,
    pub stopped: Option<Shortfall>,
    pub refused: u64,
}

impl PatternReport {
    /// Of a table that was made elsewhere. `first` is its first index, if it can have a period.
    pub fn of_values(values: &[PositionValue], first: Option<u64>, extent: Extent) -> Self {
        let shifted = |first| {
            let pattern = seen(values)?;
            let evidence = Evidence::Seen { checked_to: extent.greatest() };
            Some(Pattern { preperiod: pattern.preperiod + first, evidence, ..pattern })
        };
        Self {
            pattern: first.and_then(shifted),
            proven: false,
            checked_to: extent.greatest(),
            extent,
            has_values: values.iter().all(|value| value.grundy().is_some()),
            has_scores: values.iter().any(|value| matches!(value, PositionValue::Score(_))),
            guess_fails_at: None,
            stopped: None,
            refused: 0,
        }
    }
}

impl RuleSolver {
    /// Looks at all of `domain`, or until a period is proven or the budget ends. `visit` is
    /// given each position that is solved one by one, which a native rule's single heaps are not.
    pub fn report(
        &mut self,
        domain: &Domain,
        mut visit: impl FnMut(&[u64], PositionValue),
    ) -> Result<PatternReport, RuleError> {
        let is_row = domain.indexing() == Indexing::Indices(1);
        if let (Core::Native(native), false, true) = (&mut self.core, self.misere, is_row) {
            return proof(native, domain.extent().greatest());
        }
        let (mut values, mut guess_fails_at) = (Vec::new(), None);
        let survey = self.survey(domain, limits::CELLS as u64, |solver, index, value| {
            if guess_fails_at.is_none() {
                let guess = solver.guess_at(domain.indexing(), index)?;
                let guess = guess.filter(|guess| !guess.fits(value));
                guess_fails_at = guess.map(|guess| Miss { index: index.into(), guess, value });
            }
            visit(index, value);
            values.push(value);
            Ok(())
        })?;
        let Survey { extent, stopped, refused } = survey;
        let report = PatternReport::of_values(&values, is_row.then(|| domain.from()[0]), extent);
        Ok(PatternReport { guess_fails_at, stopped, refused, ..report })
    }

    /// Visits up to `most` positions with their values, the small ones first. A script need not
    /// make sense of every list, so one that it fails on is left out.
    pub fn survey(
        &mut self,
        domain: &Domain,
        most: u64,
        mut visit: impl FnMut(&mut Self, &[u64], PositionValue) -> Result<(), RuleError>,
    ) -> Result<Survey, RuleError> {
        let (mut count, mut refused, mut refusal, mut stopped) = (0, 0, None, None);
        let budget = match &mut self.core {
            Core::Native(native) => native.search.mover().1.clone(),
            Core::Script(search) => search.mover().1.clone(),
        };
        for index in domain.positions() {
            let visited = match self.value_at(domain.indexing(), &index) {
                _ if count == most => Err(Shortfall::Positions.into()),
                // A value that is known already comes without a look at the clock.
                _ if count % 1024 == 1023
                    && let Err(stopped) = budget.check() =>
                {
                    Err(stopped.into())
                }
                Err(error @ RuleError::Script(_)) if domain.indexing() == Indexing::List => {
                    refused += 1;
                    refusal.get_or_insert(error);
                    Ok(())
                }
                value => value.and_then(|value| visit(self, &index, value)),
            };
            match visited {
                Ok(()) => count += 1,
                Err(RuleError::Unknown(shortfall)) => {
                    stopped = Some(shortfall);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        let Some(reached) = domain.first(count).filter(|_| count > refused) else {
            return Err(refusal.unwrap_or(stopped.unwrap_or(Shortfall::Positions).into()));
        };
        let mut extent = reached.extent();
        if let Extent::Lists { count: lists, .. } = &mut extent {
            *lists = count - refused;
        }
        Ok(Survey { extent, stopped, refused })
    }

    fn value_at(&mut self, indexing: Indexing, index: &[u64]) -> Result<PositionValue, RuleError> {
        match indexing {
            Indexing::Indices(_) => self.cell_value(index),
            Indexing::List => self.start(index).and_then(|sum| self.value(&sum)),
        }
    }

    fn guess_at(&mut self, indexing: Indexing, index: &[u64]) -> Result<Option<Guess>, RuleError> {
        match indexing {
            Indexing::Indices(_) => self.guess(index),
            Indexing::List => self.guess_list(index),
        }
    }
}

fn proof(native: &mut Native, to: u64) -> Result<PatternReport, RuleError> {
    let stopped = match native.reach(to, None) {
        Ok(_) => None,
        Err(RuleError::Unknown(shortfall)) if native.table.computed() > 0 => Some(shortfall),
        Err(error) => return Err(error),
    };
    let pattern = native.table.pattern();
    let checked_to = match &pattern {
        Some(pattern) => pattern.checked_to().unwrap_or(to),
        None => native.table.computed().saturating_sub(1),
    };
    let proven = pattern.as_ref().is_some_and(Pattern::is_proven);
    Ok(PatternReport {
        pattern,
        proven,
        extent: Extent::Indices(vec![checked_to]),
        checked_to,
        refused: 0,
        has_values: true,
        has_scores: false,
        guess_fails_at: None,
        stopped,
    })
}

/// What repeats in the values or the scores, or in the outcomes if some cell has neither.
pub(super) fn seen(values: &[PositionValue]) -> Option<Pattern> {
    let nimbers: Option<Vec<_>> = values.iter().map(|value| value.grundy().map(Nimber)).collect();
    if let Some(values) = nimbers {
        return Pattern::seen(&values);
    }
    let code = |value: &PositionValue| match value.outcome() {
        _ if value.score().is_some() => Nimber(value.code()),
        Outcome::Lose => Nimber(0),
        Outcome::Win => Nimber(1),
        Outcome::Draw => Nimber(2),
    };
    Pattern::seen(&values.iter().map(code).collect::<Vec<_>>()).filter(|seen| seen.saltus == 0)
}
