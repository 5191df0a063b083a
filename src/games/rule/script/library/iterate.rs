//! Ranges, and the state of a `for` loop.
//!
//! That state is the next number, how many are left and the step; or else the items that are left.

use std::ops::RangeInclusive;

use rhai::{EvalAltResult, Position};

use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::{Fallible, no_function, said};
use crate::games::rule::script::vm::value::Span;
use crate::games::rule::script::vm::value::Value::{self, Int, True, Unit};

/// `start..end` or `start..=end`, in which either may be left out.
#[inline(always)]
fn ends(start: Value, end: Value) -> Option<(i64, i64)> {
    match (start, end) {
        (Int(start), Int(end)) => Some((start, end)),
        (Unit, Int(end)) => Some((0, end)),
        (Int(start), Unit) => Some((start, i64::MAX)),
        _ => None,
    }
}

pub fn range(arena: &mut Arena, start: Value, end: Value, step: Value) -> Fallible<Option<Value>> {
    let range = ends(start, end).map(|(start, end)| [Int(start), Int(end), step]);
    range.map(|range| arena.make(range.into_iter()).map(Value::Range)).transpose()
}

/// The numbers of a range, if it has any.
pub fn between(
    start: Value,
    end: Value,
    is_inclusive: bool,
) -> Fallible<Option<RangeInclusive<i64>>> {
    let Some((first, end)) = ends(start, end) else {
        return Err(no_function(if is_inclusive { "..=" } else { ".." }, [start, end]).into());
    };
    Ok(end.checked_sub((!is_inclusive).into()).map(|last| first..=last).filter(|it| !it.is_empty()))
}

pub fn over(arena: &Arena, value: Value) -> Fallible<[Value; 3]> {
    match value {
        Value::Array(span) | Value::Sum(span) => Ok([Value::Array(span), Unit, Unit]),
        Value::Text(_) => Ok([value, Unit, Unit]),
        Value::Range(range) => match *arena.items(range) {
            [Int(start), Int(end), Int(step)] => {
                let is_ahead = end.cmp(&start) == step.cmp(&0);
                let count =
                    if is_ahead { end.abs_diff(start).div_ceil(step.unsigned_abs()) } else { 0 };
                Ok([Int(start), Int(count as i64), Int(step)])
            }
            ref range => {
                let numbers = between(range[0], range[1], range[2] == True)?;
                let count =
                    numbers.map_or(0, |it| it.end().abs_diff(*it.start()).saturating_add(1));
                Ok([range[0], Int(count as i64), Int(1)])
            }
        },
        _ => Err(said(EvalAltResult::ErrorFor(Position::NONE)).into()),
    }
}

/// The start and the length of a range that picks items. It does not count from the end.
pub fn start_and_length(arena: &Arena, range: Span) -> Option<(i64, i64)> {
    let [Int(start), Int(end), step @ (Unit | True)] = *arena.items(range) else { return None };
    let start = start.max(0);
    Some((start, end.saturating_add((step == True).into()).saturating_sub(start)))
}

pub fn contains(arena: &Arena, range: Span, value: Value) -> bool {
    let [Int(start), Int(end), step] = *arena.items(range) else { return false };
    match (value, step) {
        (Int(number), Unit) => (start..end).contains(&number),
        (Int(number), _) => (start..=end).contains(&number),
        (_, Unit) => value.float().is_some_and(|it| (start as f64..end as f64).contains(&it)),
        _ => value.float().is_some_and(|it| (start as f64..=end as f64).contains(&it)),
    }
}
