//! `value[key]` and `value.field`.

use rhai::{EvalAltResult, Position};

use super::iterate::start_and_length;
use crate::games::rule::ScriptFault;
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::{Fallible, mismatch, said};
use crate::games::rule::script::vm::program::Access;
use crate::games::rule::script::vm::value::Span;
use crate::games::rule::script::vm::value::Value::{self, Array, Char, Int, Map, Range, Sum, Text};

#[inline(never)]
pub fn get(arena: &mut Arena, of: &mut Value, key: Value, access: Access) -> Fallible<Value> {
    match (&mut *of, key) {
        (Array(span) | Sum(span), Int(index)) if let Some(place) = span.place(index) => {
            Ok(match access {
                Access::Share => arena.item(*span, place),
                Access::Peek => arena.items(*span)[place],
                Access::Open => arena.items_mut(span)?[place],
            })
        }
        (Text(span), Int(index)) if let Some(place) = span.place(index) => {
            Ok(Char(arena.items::<u32>(*span)[place].into()))
        }
        (Text(span), Range(range)) if let Some(within) = picked(arena, *span, range) => {
            arena.slice::<u32>(*span, within).map(Text)
        }
        (Map(map), Text(name)) => {
            if access == Access::Open {
                arena.own_map(map)?;
            }
            let taken = |it: &mut Value| if access == Access::Share { it.share() } else { *it };
            Ok(arena.field(*map, name).map_or(Value::Unit, taken))
        }
        _ => Err(refusal(arena, *of, key).into()),
    }
}

#[inline(never)]
pub fn set(arena: &mut Arena, of: &mut Value, key: Value, item: Value) -> Fallible<()> {
    match (&mut *of, key) {
        (Array(span) | Sum(span), Int(index)) if let Some(place) = span.place(index) => {
            arena.items_mut(span)?[place] = item;
        }
        (Text(span), Int(index)) if let Some(place) = span.place(index) => {
            let Char(code) = item else { return Err(mismatch("char", item).into()) };
            arena.items_mut(span)?[place] = code as u32;
        }
        (Text(span), Range(range)) if let Some(within) = picked(arena, *span, range) => {
            let Text(middle) = item else { return Err(mismatch("string", item).into()) };
            let mut text = arena.copy::<u32>(span.cut(0..within.start))?;
            arena.append::<u32>(&mut text, middle)?;
            arena.append::<u32>(&mut text, span.cut(within.end..span.len()))?;
            *span = text;
        }
        (Map(map), Text(name)) => arena.set_field(map, name, item)?,
        _ => return Err(refusal(arena, *of, key).into()),
    }
    Ok(())
}

/// The letters that a range picks, whose start counts from the end if it is negative.
fn picked(arena: &Arena, text: Span, range: Span) -> Option<std::ops::Range<usize>> {
    let (start, length) = start_and_length(arena, range)?;
    let back = arena.items::<Value>(range)[0].int()?.min(0);
    let skipped = if back < 0 { text.place(back)? as i64 } else { 0 };
    Some(text.clamped(start + skipped, length.saturating_sub(skipped)))
}

#[cold]
fn refusal(arena: &Arena, of: Value, key: Value) -> ScriptFault {
    let nowhere = Position::NONE;
    match (of, key) {
        (Array(span) | Sum(span), Int(index)) => {
            said(EvalAltResult::ErrorArrayBounds(span.len(), index, nowhere))
        }
        (Text(span), Int(index)) => {
            said(EvalAltResult::ErrorStringBounds(span.len(), index, nowhere))
        }
        (Map(_), _) => mismatch("string", key),
        (_, Text(name)) => {
            ScriptFault::NoField { name: arena.string(name), of: of.type_name().into() }
        }
        (Int(_), _) => ScriptFault::IndexedInteger,
        (Array(_) | Sum(_) | Text(_), _) => mismatch("i64", key),
        _ => said(EvalAltResult::ErrorIndexingType(of.type_name().into(), nowhere)),
    }
}
