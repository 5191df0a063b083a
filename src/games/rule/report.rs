//! What repeats in a rule's table, and whether its script's guess holds.

use std::time::{Duration, Instant};

use super::heap::{Nimber, Pattern};
use super::native::Native;
use super::solver::{BATCH, Core};
use super::{Guess, Index, Outcome, PositionValue, RuleError, RuleSolver, Shortfall, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternReport {
    pub pattern: Option<Pattern>,
    /// Never for a script.
    pub proven: bool,
    /// The last index that was looked at. With two, both went this far.
    pub checked_to: u64,
    /// Whether the pattern is one of Grundy values, not of outcomes.
    pub has_values: bool,
    pub guess_fails_at: Option<Miss>,
    /// What ended the work before the index that was asked for.
    pub stopped: Option<Shortfall>,
}

/// A cell that the script's `guess` gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub index: Index,
    pub guess: Guess,
    pub value: PositionValue,
}

impl RuleSolver {
    /// Looks at the indices up to `to`, or until a period is proven or the budget ends.
    pub fn pattern(&mut self, to: u64) -> Result<PatternReport, RuleError> {
        if let (Core::Native(native), false) = (&mut self.core, self.misere) {
            return proof(native, to);
        }
        let has_two = self.indices() == 2;
        let size = to.saturating_add(1).saturating_pow(self.indices() as u32);
        let index = |cell: usize| match has_two {
            true => in_squares(cell as u64),
            false => Index::from_slice(&[cell as u64]),
        };
        let (mut values, mut guess_fails_at) = (Vec::new(), None);
        let mut stopped = (size > limits::CELLS as u64).then_some(Shortfall::Positions);
        let size = size.min(limits::CELLS as u64) as usize;
        while values.len() < size {
            let indices: Vec<Index> = (values.len()..size).take(BATCH).map(index).collect();
            // Short turns leave time to test the guess on nearly all the cells.
            let until = Instant::now() + Duration::from_millis(100);
            let (found, result) = self.cells(indices.clone(), until);
            let mut tested = Ok(());
            if guess_fails_at.is_none() {
                tested = self.first_miss(indices, found.clone()).map(|miss| guess_fails_at = miss);
            }
            if tested.is_ok() {
                values.extend(found);
            }
            match tested.and(result) {
                Ok(()) => {}
                Err(RuleError::Unknown(shortfall)) if !values.is_empty() => {
                    stopped = Some(shortfall);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        let checked_to = if has_two { values.len().isqrt() } else { values.len() } as u64 - 1;
        let has_values = values.iter().all(|value| value.grundy().is_some());
        let pattern = if has_two { None } else { seen(&values) };
        Ok(PatternReport {
            pattern,
            proven: false,
            checked_to,
            has_values,
            guess_fails_at,
            stopped,
        })
    }

    fn first_miss(
        &mut self,
        indices: Vec<Index>,
        values: Vec<PositionValue>,
    ) -> Result<Option<Miss>, RuleError> {
        for (index, value) in indices.into_iter().zip(values) {
            if let Some(guess) = self.guess(&index)?.filter(|guess| !guess.fits(value)) {
                return Ok(Some(Miss { index, guess, value }));
            }
        }
        Ok(None)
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
        checked_to,
        has_values: true,
        guess_fails_at: None,
        stopped,
    })
}

/// What repeats in the values, or in the outcomes if some cell has no value.
fn seen(values: &[PositionValue]) -> Option<Pattern> {
    let nimbers: Option<Vec<_>> = values.iter().map(|value| value.grundy().map(Nimber)).collect();
    if let Some(values) = nimbers {
        return Pattern::seen(&values);
    }
    let code = |value: &PositionValue| match value.outcome() {
        Outcome::Lose => Nimber(0),
        Outcome::Win => Nimber(1),
        Outcome::Draw => Nimber(2),
    };
    Pattern::seen(&values.iter().map(code).collect::<Vec<_>>()).filter(|seen| seen.saltus == 0)
}

/// The cells of ever larger squares, so that small positions come first.
fn in_squares(cell: u64) -> Index {
    let side = cell.isqrt();
    let along = cell - side * side;
    Index::from(if along < side { [along, side] } else { [side, along - side] })
}
