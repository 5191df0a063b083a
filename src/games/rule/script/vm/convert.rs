//! Positions and cases into a script's values, and back.

use smallvec::SmallVec;

use super::arena::{Arena, letters_of, string_of};
use super::fault::Fallible;
use super::value::Value;
use crate::games::rule::search::{Id, KeyWriter, Listing, Stored, Token};
use crate::games::rule::{BadNumbers, CaseValue, Part, ScriptFault, Sum};

/// A remembered position, as a script sees it.
#[inline]
pub fn of_stored(arena: &mut Arena, position: Stored) -> Fallible<Value> {
    match position {
        Stored::Number(number) => Ok(Value::Int(number)),
        Stored::Short(list) => arena.array(list.iter().map(Value::Int)),
        Stored::Long(mut bytes) => Ok(read(arena, &mut bytes)?.unwrap_or(Value::Unit)),
    }
}

fn read(arena: &mut Arena, bytes: &mut &[u8]) -> Fallible<Option<Value>> {
    Ok(Some(match Token::take(bytes) {
        Token::Number(number) => Value::Int(number),
        Token::Text(text) => arena.text(text)?,
        Token::Huge(_) => return Err(Box::new(BadNumbers::TooLarge.into())),
        Token::Close => return Ok(None),
        Token::Open => {
            let mut items = SmallVec::<[Value; 16]>::new();
            loop {
                let mut rest = *bytes;
                if let Token::Number(number) = Token::take(&mut rest) {
                    *bytes = rest;
                    items.push(Value::Int(number));
                } else if let Some(item) = read(arena, bytes)? {
                    items.push(item);
                } else {
                    break;
                }
            }
            arena.array(items.iter().copied())?
        }
    }))
}

/// Adds the parts of an option, and its points, to `listing`.
#[inline(always)]
pub fn list_option(arena: &Arena, option: Value, listing: &mut Listing) -> Fallible<()> {
    match option {
        Value::Gain(span) => list_gain(arena, arena.items(span), listing),
        part => list_part(arena, part, 0, listing),
    }
}

fn list_gain(arena: &Arena, gain: &[Value], listing: &mut Listing) -> Fallible<()> {
    list_parts(arena, &gain[1..], 0, listing)?;
    listing.gain(gain[0].int().unwrap_or(0));
    Ok(())
}

#[inline(always)]
fn list_part(arena: &Arena, part: Value, depth: usize, listing: &mut Listing) -> Fallible<()> {
    let id = match part {
        Value::Int(number) => listing.positions.number(number),
        _ => return list_other(arena, part, depth, listing),
    };
    listing.add_part(id);
    Ok(())
}

#[inline(never)]
fn list_other(arena: &Arena, part: Value, depth: usize, listing: &mut Listing) -> Fallible<()> {
    match part {
        Value::Array(span) => list_array(arena, arena.items(span), listing),
        Value::Sum(span) => {
            arena.visit(span.len(), depth)?;
            list_parts(arena, arena.items(span), depth + 1, listing)
        }
        _ => {
            let id = listing.positions.long(|key| write(arena, part, 0, key))?;
            listing.add_part(id);
            Ok(())
        }
    }
}

pub fn list_parts(
    arena: &Arena,
    parts: &[Value],
    depth: usize,
    listing: &mut Listing,
) -> Fallible<()> {
    for &part in parts {
        list_part(arena, part, depth, listing)?;
    }
    Ok(())
}

/// Adds the one part that is an array of `items`.
#[inline(never)]
pub fn list_array(arena: &Arena, items: &[Value], listing: &mut Listing) -> Fallible<()> {
    let id: Id = match listing.positions.short(items.iter().map(|item| item.int().unwrap_or(-1))) {
        Some(id) => id,
        None => listing.positions.long(|key| write_array(arena, items, 0, key))?,
    };
    listing.add_part(id);
    Ok(())
}

fn write_array(arena: &Arena, items: &[Value], depth: usize, key: &mut KeyWriter) -> Fallible<()> {
    // A number may take nine bytes of a key.
    arena.visit(3 * items.len(), depth)?;
    let numbers = items.iter().map(|item| item.int().unwrap_or(-1));
    if matches!(items, [Value::Int(_), ..]) && key.small_list(numbers) {
        return Ok(());
    }
    key.open();
    for &item in items {
        match item {
            Value::Int(number) => key.number(number),
            Value::Array(span) => write_array(arena, arena.items(span), depth + 1, key)?,
            _ => write(arena, item, depth + 1, key)?,
        }
    }
    key.close();
    Ok(())
}

#[inline]
fn write(arena: &Arena, value: Value, depth: usize, key: &mut KeyWriter) -> Fallible<()> {
    match value {
        Value::Array(span) => return write_array(arena, arena.items(span), depth, key),
        Value::Text(span) => {
            arena.visit(span.len(), 0)?;
            key.text(arena.items(span));
        }
        _ => return Err(no_position(value).into()),
    }
    Ok(())
}

fn no_position(value: Value) -> ScriptFault {
    match value {
        Value::Sum(_) => ScriptFault::PartsInside,
        _ => ScriptFault::NotAPosition(value.type_name().into()),
    }
}

/// The position or the sum that `value` is.
pub fn sum(arena: &Arena, value: Value) -> Fallible<Sum> {
    fn add(arena: &Arena, value: Value, depth: usize, parts: &mut Vec<Part>) -> Fallible<()> {
        let Value::Sum(span) = value else {
            parts.push(part(arena, value, 0)?);
            return Ok(());
        };
        arena.visit(span.len(), depth)?;
        arena.items(span).iter().try_for_each(|&item| add(arena, item, depth + 1, parts))
    }
    let mut parts = Vec::new();
    add(arena, value, 0, &mut parts).map(|()| Sum(parts))
}

fn part(arena: &Arena, value: Value, depth: usize) -> Fallible<Part> {
    match value {
        Value::Int(number) => Ok(Part::Number(number)),
        Value::Text(span) => arena.visit(span.len(), 0).map(|()| Part::Text(arena.string(span))),
        Value::Array(span) => {
            arena.visit(2 * span.len(), depth)?;
            let items = arena.items(span).iter().map(|&item| part(arena, item, depth + 1));
            items.collect::<Fallible<_>>().map(Part::List)
        }
        _ => Err(no_position(value).into()),
    }
}

pub fn of_case(arena: &mut Arena, case: &CaseValue) -> Fallible<Value> {
    let mut all = |items: &[CaseValue]| {
        let items: Vec<_> =
            items.iter().map(|item| of_case(arena, item)).collect::<Fallible<_>>()?;
        arena.make(items.into_iter())
    };
    Ok(match case {
        CaseValue::Nothing => Value::Unit,
        &CaseValue::Bool(holds) => holds.into(),
        &CaseValue::Number(number) => Value::Int(number),
        &CaseValue::Float(number) => number.into(),
        &CaseValue::Letter(letter) => letter.into(),
        CaseValue::List(items) => Value::Array(all(items)?),
        CaseValue::Sum(items) => Value::Sum(all(items)?),
        CaseValue::Text(text) => arena.text(text)?,
        CaseValue::Map(fields) => {
            let fields =
                fields.iter().map(|(name, it)| Ok((letters_of(name), of_case(arena, it)?)));
            let fields = fields.collect::<Fallible<_>>()?;
            Value::Map(arena.map(fields)?)
        }
    })
}

/// `value` as data that outlasts the call.
pub fn case(arena: &Arena, value: Value, depth: usize) -> Fallible<CaseValue> {
    let all = |span: super::value::Span| {
        arena.visit(2 * span.len(), depth)?;
        arena.items(span).iter().map(|&item| case(arena, item, depth + 1)).collect::<Fallible<_>>()
    };
    Ok(match value {
        Value::Unit => CaseValue::Nothing,
        Value::True | Value::False => CaseValue::Bool(value == Value::True),
        Value::Int(number) => CaseValue::Number(number),
        Value::Float(bits) => CaseValue::Float(f64::from_bits(bits)),
        Value::Char(code) => CaseValue::Letter(char::from_u32(code as u32).unwrap_or_default()),
        Value::Array(span) => CaseValue::List(all(span)?),
        Value::Sum(span) => CaseValue::Sum(all(span)?),
        #[cfg(any(test, fuzzing))]
        Value::Gain(span) => CaseValue::List(all(span)?),
        Value::Text(span) => {
            arena.visit(span.len(), 0).map(|()| CaseValue::Text(arena.string(span)))?
        }
        Value::Map(map) => {
            let fields = arena.fields(map).iter().map(|(name, &field)| {
                arena.visit(4 + name.len(), depth)?;
                Ok((string_of(name), case(arena, field, depth + 1)?))
            });
            CaseValue::Map(fields.collect::<Fallible<_>>()?)
        }
        _ => return Err(ScriptFault::NotData(value.type_name().into()).into()),
    })
}
