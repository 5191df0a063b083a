//! A period as a formula: a list of values that is looked up by a remainder.

use super::costs::{self, Cost};
use super::exceptions;
use crate::closed_form::expr::Expr;
use crate::closed_form::form::{Branch, ClosedForm};
use crate::closed_form::operations::Binary;
use crate::closed_form::table::{Target, ValueTable};
use crate::games::rule::heap::{Nimber, Pattern};

/// Anything longer is no formula that a person would write.
const LONGEST_PERIOD: u64 = 64;
const MOST_EXCEPTIONS: usize = 16;

/// The period that the first `fitted` entries end in, with its cost.
pub fn formula(table: &ValueTable, fitted: usize, target: Target) -> Option<(ClosedForm, Cost)> {
    let entries = &table.entries()[..fitted];
    table.first_of_run()?;
    let values: Vec<_> = entries.iter().map(|entry| Nimber(entry.answer(target) as u64)).collect();
    let pattern = Pattern::seen(&values).filter(|pattern| pattern.period <= LONGEST_PERIOD)?;
    let (period, saltus) = (pattern.period as i64, i64::try_from(pattern.saltus).ok()?);
    let mut cycle = vec![0; period as usize];
    for entry in &entries[fitted - period as usize..] {
        let n = entry.numbers[0];
        cycle[(n % period) as usize] = entry.answer(target) - (n / period).checked_mul(saltus)?;
    }
    let by_period = |operation| Expr::Index(0).binary(operation, Expr::Number(period));
    let spread = cycle.iter().max()?.abs_diff(*cycle.iter().min()?);
    let bits = (u64::BITS - spread.leading_zeros()) as usize;
    let cost = 32 + cycle.len() * (bits + 1);
    let (cases, otherwise) = match target {
        Target::Value => {
            let looked_up = Expr::Lookup(cycle, by_period(Binary::Remainder).into());
            let risen = match saltus {
                0 => return patched(table, fitted, target, Vec::new(), looked_up, cost),
                1 => by_period(Binary::Divide),
                _ => by_period(Binary::Divide).binary(Binary::Multiply, Expr::Number(saltus)),
            };
            (Vec::new(), risen.binary(Binary::Add, looked_up))
        }
        Target::Winner => {
            let is_win_rarer = 2 * cycle.iter().sum::<i64>() < period;
            let rarer = (0..period).filter(|&at| (cycle[at as usize] == 1) == is_win_rarer);
            let is = |at| by_period(Binary::Remainder).binary(Binary::Equal, Expr::Number(at));
            let case = |at| Branch { when: is(at), then: Expr::Truth(is_win_rarer) };
            (rarer.map(case).collect(), Expr::Truth(!is_win_rarer))
        }
    };
    patched(table, fitted, target, cases, otherwise, cost)
}

fn patched(
    table: &ValueTable,
    fitted: usize,
    target: Target,
    cases: Vec<Branch>,
    otherwise: Expr,
    cost: Cost,
) -> Option<(ClosedForm, Cost)> {
    let plain = ClosedForm::new(table, target, cases.clone(), otherwise.clone());
    let wrong = table.entries()[..fitted].iter().filter(|entry| !plain.fits(entry, table));
    let exceptions = exceptions::one_each(wrong, target);
    let cost = cost + exceptions.len() * costs::FIRST_EXCEPTION;
    (exceptions.len() <= MOST_EXCEPTIONS).then(|| {
        (ClosedForm::new(table, target, exceptions.into_iter().chain(cases), otherwise), cost)
    })
}
