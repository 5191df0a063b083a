//! Positions into Rhai's values, and back.

use rhai::{Array, Dynamic};

use crate::base::limits::Limit;
use crate::games::rule::search::Listing;
use crate::games::rule::{Part, RuleError, ScriptFault, Shortfall, limits};

/// Marks an array as a sum. A tag costs no allocation, and scripts have no way to set one.
const SUM: i16 = 1;

/// The scripts' `parts([…])`.
pub fn parts(array: Array) -> Dynamic {
    let mut sum = Dynamic::from_array(array);
    sum.set_tag(SUM.into());
    sum
}

fn is_sum(value: &Dynamic) -> bool {
    i64::from(value.tag()) == i64::from(SUM)
}

pub fn dynamic(part: &Part) -> Dynamic {
    match part {
        Part::Number(number) => Dynamic::from_int(*number),
        Part::Text(text) => text.as_str().into(),
        Part::List(parts) => Dynamic::from_array(parts.iter().map(dynamic).collect()),
    }
}

/// What a value is, in Rhai's own word for it.
pub fn type_of(value: &Dynamic) -> String {
    if is_sum(value) { "parts(…)" } else { value.type_name() }.into()
}

/// Adds what `moves` returned to `out`.
pub fn options(value: &Dynamic, out: &mut Listing) -> Result<(), RuleError> {
    let options = value.as_array_ref().ok().filter(|_| !is_sum(value));
    let options = options.ok_or_else(|| ScriptFault::NotAList(type_of(value)))?;
    if options.len() > limits::OPTIONS {
        return Err(Shortfall::Options.into());
    }
    options.iter().try_for_each(|option| sum(option, out))
}

/// Adds a position, or a sum of them, to `out`.
pub fn sum(value: &Dynamic, out: &mut Listing) -> Result<(), RuleError> {
    write(value, 0, true, out)?;
    out.end_sum();
    Ok(())
}

fn write(
    value: &Dynamic,
    depth: usize,
    is_part: bool,
    out: &mut Listing,
) -> Result<(), ScriptFault> {
    if let Ok(number) = value.as_int() {
        out.number(number);
    } else if let Ok(items) = value.as_array_ref() {
        if depth >= Limit::Nesting.most() {
            return Err(ScriptFault::Nesting);
        } else if is_sum(value) && !is_part {
            return Err(ScriptFault::PartsInside);
        } else if is_sum(value) {
            return items.iter().try_for_each(|item| write(item, depth + 1, true, out));
        }
        out.open();
        items.iter().try_for_each(|item| write(item, depth + 1, false, out))?;
        out.close();
    } else if let Ok(text) = value.as_immutable_string_ref() {
        // Copies of a string share its memory, until they are written out here.
        if out.size() + text.len() > limits::CALL_BYTES {
            return Err(ScriptFault::Memory);
        }
        out.text(&text);
    } else {
        return Err(ScriptFault::NotAPosition(type_of(value)));
    }
    if is_part {
        out.end_part();
    }
    Ok(())
}
