//! Calls of closures and of functions that are given by name.

use smallvec::SmallVec;

use super::native::Native;
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::{Fallible, mismatch, no_function};
use crate::games::rule::script::vm::host::Host;
use crate::games::rule::script::vm::program::{CallStyle, Program};
use crate::games::rule::script::vm::value::Value::{self, Function, Int, Text};

pub enum Callee {
    /// Its frame is ready.
    Script(usize),
    /// It was one of the library's, and gave this.
    Done(Value),
}

/// Readies a call of `callee`. `frame` holds `this` and then `count` arguments.
#[inline]
pub fn prepare(
    program: &Program,
    arena: &mut Arena,
    callee: Value,
    frame: &mut [Value],
    count: usize,
    style: CallStyle,
) -> Fallible<Callee> {
    if let Function(span) = callee
        && let [Int(number), ref held @ ..] = *arena.items(span)
        && let function = &program.functions[number as usize]
        && (function.parameters == count
            || function.parameters < count && style == CallStyle::Callback)
        && held.len() == function.captured
        && let Some(room) =
            frame.get_mut(1 + function.parameters..1 + function.parameters + held.len())
    {
        room.iter_mut().zip(held).for_each(|(place, value)| *place = value.shared());
        return Ok(Callee::Script(number as usize));
    }
    prepare_slowly(program, arena, callee, frame, count, style)
}

#[inline(never)]
fn prepare_slowly(
    program: &Program,
    arena: &mut Arena,
    callee: Value,
    frame: &mut [Value],
    count: usize,
    style: CallStyle,
) -> Fallible<Callee> {
    let mut given = &frame[1..=count];
    let held: SmallVec<[Value; 8]> = match (callee, style, given) {
        (Function(span), ..) => arena.items::<Value>(span).into(),
        (Text(_), CallStyle::Callback, _) => [callee][..].into(),
        (_, CallStyle::Either, &[Function(span), ref rest @ ..]) => {
            given = rest;
            arena.items::<Value>(span).into()
        }
        _ => return Err(mismatch("Fn", callee).into()),
    };
    arena.charge(held.len());
    let known = held[0].int().map(|number| number as usize);
    let (captured, curried) =
        held[1..].split_at(known.map_or(0, |it| program.functions[it].captured));
    let has_receiver = given.len() < count;
    let mut arguments: SmallVec<[Value; 8]> =
        curried.iter().chain(given).map(|it| it.shared()).collect();
    let fewest = if style == CallStyle::Callback { curried.len() } else { arguments.len() };
    let name = match held[0] {
        Text(name) => Some(arena.string(name)),
        _ => known.and_then(|it| program.functions[it].name.clone()),
    };
    for count in fewest..=arguments.len() {
        let is_fit = |&it: &usize| program.functions[it].parameters == count;
        if let Some(function) = known.filter(is_fit).or_else(|| program.find(name.as_ref()?, count))
            && let Some(room) = frame.get_mut(1..1 + count + captured.len())
        {
            let values = arguments[..count].iter().chain(captured);
            room.iter_mut().zip(values).for_each(|(place, value)| *place = value.shared());
            return Ok(Callee::Script(function));
        }
    }
    let (None, Some(name)) = (known, &name) else {
        return Err(no_function(name.as_deref().unwrap_or("|…|"), arguments).into());
    };
    if has_receiver {
        arguments.insert(0, frame[0].share());
    }
    let mut refusal = None;
    for count in fewest.max(1).min(arguments.len())..=arguments.len() {
        let mut receiver = arguments.first().copied().unwrap_or(Value::Unit);
        let rest = arguments.get(1..count).unwrap_or_default();
        match Native::new(name, count > 0, None).call(
            arena,
            &mut Host::Nothing,
            &mut receiver,
            rest,
        ) {
            Ok(value) => return Ok(Callee::Done(value)),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(refusal.unwrap_or_else(|| no_function(name, arguments).into()))
}
