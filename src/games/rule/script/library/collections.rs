//! The functions of arrays, strings and maps.

use std::cmp::Ordering;

use super::iterate::{self, start_and_length};
use super::operator::{self, Operator, is_equal, order};
use crate::games::rule::ScriptFault;
use crate::games::rule::script::vm::arena::{Arena, Item};
use crate::games::rule::script::vm::fault::{Fallible, no_function, not_an_array};
use crate::games::rule::script::vm::value::Span;
use crate::games::rule::script::vm::value::Value::{self, *};

/// It takes its first argument and then the others, and gives nothing for those that it leaves to Rhai.
pub type Builtin = fn(&mut Arena, &mut Value, &[Value]) -> Fallible<Option<Value>>;

/// A [`Builtin`] from the arms of a match on its arguments.
macro_rules! builtin_of {
    (|$arena:ident| { $($arms:tt)* }) => {
        |$arena, receiver, arguments| {
            #[allow(unreachable_code, reason = "an arm may give its own answer")]
            Ok(Some(match (receiver, arguments) {
                $($arms)*
                _ => return Ok(None),
            }))
        }
    };
}
pub(super) use builtin_of;
use builtin_of as of;

pub fn builtin(name: &str) -> Option<Builtin> {
    reader(name).or_else(|| changer(name))
}

fn reader(name: &str) -> Option<Builtin> {
    Some(match name {
        "is_empty" => of!(|arena| {
            (it @ (Array(_) | Sum(_) | Text(_) | Map(_)), []) => (length(arena, *it)? == 0).into(),
        }),
        "get" => of!(|arena| {
            (Array(span), &[Int(index)]) => span.place(index).map_or(Unit, |at| arena.item(*span, at)),
            (Map(map), &[Text(name)]) => arena.field(*map, name).map_or(Unit, Value::share),
        }),
        "contains" => of!(|arena| {
            (Array(span) | Sum(span), &[item]) => find(arena, *span, item, 0)?.is_some().into(),
            (Text(span), &[part @ (Char(_) | Text(_))]) => find_text(arena, *span, part, 0)?.is_some().into(),
            (Map(map), &[Text(name)]) => arena.field(*map, name).is_some().into(),
            (Range(range), &[number @ Int(_)]) if arena.items::<Value>(*range)[2].int().is_none() => {
                iterate::contains(arena, *range, number).into()
            },
        }),
        "index_of" => of!(|arena| {
            (Array(span), &[item]) => place(find(arena, *span, item, 0)?),
            (Array(span), &[item, Int(start)]) => place(find(arena, *span, item, span.clamped(start, 0).start)?),
            (Text(span), &[part @ (Char(_) | Text(_))]) if span.len() > 0 => place(find_text(arena, *span, part, 0)?),
            (Text(span), &[part @ (Char(_) | Text(_)), Int(start @ 0..)]) if start < span.len() as i64 => {
                place(find_text(arena, *span, part, start as usize)?)
            },
        }),
        "starts_with" => of!(|arena| {
            (Text(span), &[Text(part)]) => arena.items::<u32>(*span).starts_with(arena.items(part)).into(),
        }),
        "ends_with" => of!(|arena| {
            (Text(span), &[Text(part)]) => arena.items::<u32>(*span).ends_with(arena.items(part)).into(),
        }),
        "extract" => of!(|arena| {
            (Array(span), which) if let Some(within) = picked(arena, *span, which) => {
                Array(arena.slice::<Value>(*span, within)?)
            },
        }),
        "sub_string" => of!(|arena| {
            (Text(span), which) if let Some(within) = picked(arena, *span, which) => {
                Text(arena.slice::<u32>(*span, within)?)
            },
        }),
        "to_chars" | "chars" => of!(|arena| {
            (Text(span), []) => arena.spell(*span)?,
        }),
        "keys" => of!(|arena| {
            (Map(map), []) => {
                let names: Vec<_> = arena.fields(*map).keys().cloned().collect();
                let names = names.into_iter().map(|name| arena.make(name.into_iter()).map(Text));
                let names: Vec<_> = names.collect::<Fallible<_>>()?;
                arena.array(names.into_iter())?
            },
        }),
        "sum" => of!(|arena| { (Array(span), []) => sum(arena, *span)?, }),
        "sorted" | "order" => of!(|arena| {
            (Array(span), []) => {
                let mut copy = span.shared();
                sort(arena, &mut copy)?;
                Array(copy)
            },
        }),
        // The first thing that each function of `callbacks.rhai` does.
        "expect_array" => of!(|arena| {
            (Array(_), _) => Unit,
            (other, &[Text(name)]) => return Err(not_an_array(&arena.string(name), *other).into()),
        }),
        _ => return None,
    })
}

fn changer(name: &str) -> Option<Builtin> {
    Some(match name {
        "push" => of!(|arena| {
            (Array(span) | Sum(span), &[item]) => done(arena.push(span, item)?),
        }),
        "append" => of!(|arena| {
            (to @ (Array(_) | Sum(_)), &[tail @ Array(_)]) | (to @ Text(_), &[tail]) => {
                done(operator::increase(arena, to, tail)?)
            },
        }),
        "pop" => of!(|arena| {
            (Array(span), []) => span.place(-1).map_or(Ok(Unit), |last| remove(arena, span, last))?,
            (Text(span), []) if let Some(&last) = arena.items::<u32>(*span).last() => {
                arena.truncate::<u32>(span, span.len() - 1);
                Char(last.into())
            },
        }),
        "shift" => of!(|arena| {
            (Array(span), []) => span.place(0).map_or(Ok(Unit), |first| remove(arena, span, first))?,
        }),
        "remove" => of!(|arena| {
            (Array(span), &[Int(index)]) => span.place(index).map_or(Ok(Unit), |at| remove(arena, span, at))?,
            (Map(map), &[Text(name)]) => arena.remove_field(map, name)?.unwrap_or(Unit),
        }),
        "insert" => of!(|arena| {
            (Array(span), &[Int(index), item]) => {
                let at = span.clamped(index, 0).start;
                arena.push(span, item)?;
                arena.charge((span.len() - at) / 4);
                arena.items_mut::<Value>(span)?[at..].rotate_right(1);
                Unit
            },
        }),
        "set" => of!(|arena| {
            (Array(span), &[Int(index), item]) if let Some(at) = span.place(index) => {
                arena.items_mut(span)?[at] = item;
                Unit
            },
            (Text(span), &[Int(index), Char(code)]) if let Some(at) = span.place(index) => {
                arena.items_mut(span)?[at] = code as u32;
                Unit
            },
            (Map(map), &[Text(name), value]) => done(arena.set_field(map, name, value)?),
        }),
        "clear" => of!(|_arena| {
            (Array(span) | Text(span), []) => {
                *span = Span::EMPTY;
                Unit
            },
        }),
        "truncate" => of!(|arena| {
            (Array(span), &[Int(length)]) => {
                arena.truncate::<Value>(span, span.clamped(0, length).end);
                Unit
            },
            (Text(span), &[Int(length)]) => {
                arena.truncate::<u32>(span, span.clamped(0, length).end);
                Unit
            },
        }),
        "reverse" => of!(|arena| {
            (Array(span), []) => {
                arena.charge(span.len());
                arena.items_mut::<Value>(span)?.reverse();
                Unit
            },
        }),
        "pad" => of!(|arena| {
            (Array(span), &[Int(length), item]) => pad(arena, span, length, &[item.shared()])?,
            (Text(span), &[Int(length), Char(code)]) => pad(arena, span, length, &[code as u32])?,
            (Text(span), &[Int(length), Text(filling)]) => {
                let filling = arena.items::<u32>(filling).to_vec();
                pad(arena, span, length, &filling)?
            },
        }),
        "sort" => of!(|arena| { (Array(span), []) => done(sort(arena, span)?), }),
        "replace" => of!(|arena| {
            // Rhai does it, once it is known that the result can be afforded.
            (Text(span), &[old, Text(new)]) => {
                let old = if let Text(old) = old { old.len().max(1) } else { 1 };
                return arena.afford::<u32>((span.len() / old + 1).saturating_mul(new.len())).map(|()| None);
            },
        }),
        _ => return None,
    })
}

fn done((): ()) -> Value {
    Unit
}

fn place(found: Option<usize>) -> Value {
    Int(found.map_or(-1, |at| at as i64))
}

pub fn length(arena: &Arena, of: Value) -> Fallible<usize> {
    match of {
        Array(span) | Sum(span) | Text(span) => Ok(span.len()),
        Map(map) => Ok(arena.fields(map).len()),
        _ => Err(no_function("len", [of]).into()),
    }
}

/// The places that a start, a start and a length, or a range picks.
fn picked(arena: &Arena, span: Span, which: &[Value]) -> Option<std::ops::Range<usize>> {
    let (start, length) = match *which {
        [Int(start)] => (start, i64::MAX),
        [Int(start), Int(length)] => (start, length),
        [Range(range)] => start_and_length(arena, range)?,
        _ => return None,
    };
    Some(span.clamped(start, length))
}

fn find(arena: &Arena, span: Span, wanted: Value, start: usize) -> Fallible<Option<usize>> {
    for (at, &item) in arena.items(span).iter().enumerate().skip(start) {
        arena.charge(1);
        if is_equal(arena, item, wanted, 0)? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

/// Where a letter or a string first stands in `text`.
fn find_text(arena: &Arena, text: Span, part: Value, start: usize) -> Fallible<Option<usize>> {
    let part = match part {
        Text(part) => arena.items(part),
        Char(code) => &[code as u32],
        _ => &[][..],
    };
    let text = arena.items::<u32>(text);
    for at in start..(text.len() + 1).saturating_sub(part.len()) {
        let same = part.iter().zip(&text[at..]).take_while(|(a, b)| a == b).count();
        if same == part.len() {
            return Ok(Some(at));
        }
        arena.visit(same / 8, 0)?;
    }
    Ok(None)
}

fn remove(arena: &mut Arena, span: &mut Span, at: usize) -> Fallible<Value> {
    let (item, length) = (arena.items::<Value>(*span)[at], span.len());
    let item = if span.is_owned() { item } else { item.shared() };
    if at == 0 {
        *span = span.cut(1..length);
    } else {
        if at + 1 < length {
            arena.charge((length - at) / 4);
            arena.items_mut::<Value>(span)?[at..].rotate_left(1);
        }
        arena.truncate::<Value>(span, length - 1);
    }
    Ok(item)
}

fn pad<T: Item>(arena: &mut Arena, span: &mut Span, length: i64, filling: &[T]) -> Fallible<Value> {
    let more = usize::try_from(length.max(0)).unwrap_or(usize::MAX).saturating_sub(span.len());
    if more > 0 && !filling.is_empty() {
        let room = arena.grow(span, more)?;
        room.iter_mut().zip(filling.iter().cycle()).for_each(|(place, &item)| *place = item);
    }
    Ok(Unit)
}

fn sum(arena: &mut Arena, span: Span) -> Fallible<Value> {
    arena.charge(span.len());
    (0..span.len()).try_fold(Int(0), |total, at| match (total, arena.items(span)[at]) {
        (Int(a), Int(b)) if let Some(sum) = a.checked_add(b) => Ok(Int(sum)),
        (_, item @ (Int(_) | Float(_))) => operator::apply(arena, Operator::Add, total, item),
        (_, item) => Err(no_function("+", [total, item]).into()),
    })
}

/// The first item that is on this `side` of all the others.
pub fn extreme(arena: &mut Arena, span: Span, side: Ordering) -> Fallible<Value> {
    if span.len() == 0 {
        return Err(ScriptFault::EmptyExtreme.into());
    }
    arena.charge(span.len());
    let items = arena.items(span);
    let mut best = 0;
    for (at, &item) in items.iter().enumerate().skip(1) {
        if order(arena, item, items[best], 0)? == side {
            best = at;
        }
    }
    Ok(arena.item(span, best))
}

fn sort(arena: &mut Arena, span: &mut Span) -> Fallible<()> {
    let items = arena.items_mut::<Value>(span)?;
    if items.iter().all(|item| matches!(item, Int(_))) {
        items.sort_unstable_by_key(|item| item.int().unwrap_or(0));
    } else {
        let sorted = merge_sorted(arena, arena.items(*span))?;
        arena.items_mut(span)?.copy_from_slice(&sorted);
    }
    arena.charge(span.len() * (span.len() + 1).ilog2() as usize);
    Ok(())
}

/// The standard sorts cannot stop at a comparison that fails.
fn merge_sorted(arena: &Arena, items: &[Value]) -> Fallible<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut right = merge_sorted(arena, right)?.into_iter().peekable();
    let mut merged = Vec::with_capacity(items.len());
    for item in merge_sorted(arena, left)? {
        while let Some(&other) = right.peek()
            && order(arena, other, item, 0)?.is_lt()
        {
            merged.extend(right.next());
        }
        merged.push(item);
    }
    merged.extend(right);
    Ok(merged)
}
