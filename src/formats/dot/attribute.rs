//! An attribute's value, as the type that it must have.

use std::rc::Rc;

use super::error::{Cause, Fault, Wanted};
use super::lexer::Id;

/// An attribute's value as `parse` reads it. Graphviz writes an absent value as an empty one.
pub(super) fn parsed<T>(
    value: Option<&Rc<Id>>,
    key: &'static str,
    wanted: Wanted,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Fault> {
    let Some(value) = value.filter(|value| !value.raw.is_empty()) else { return Ok(None) };
    let fault = || Fault::new(value.at, Cause::Value(key, value.raw.to_string(), wanted));
    parse(value.raw.trim()).ok_or_else(fault).map(Some)
}

pub(super) fn flag(value: Option<&Rc<Id>>, key: &'static str) -> Result<bool, Fault> {
    let parse = |text: &str| match &*text.to_ascii_lowercase() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    };
    Ok(parsed(value, key, Wanted::OneOf("true, false"), parse)?.unwrap_or(false))
}
