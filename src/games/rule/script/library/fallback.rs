//! Rhai's own library, for the functions that are too seldom called to be written again.

use std::hash::{Hash, Hasher};

use rhai::packages::{self, Package};
use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, NativeCallContext, Position, Scope,
};

use crate::games::rule::script::vm::arena::{Arena, letters_of, string_of};
use crate::games::rule::script::vm::fault::{Fallible, no_function, said};
use crate::games::rule::script::vm::value::Value;
use crate::games::rule::{CallLimit, RuleError, ScriptFault};

/// A value that Rhai can only hand back.
#[derive(Clone)]
struct Opaque(Value);

struct Library {
    engine: Engine,
    /// Turns one of Rhai's iterators into an array.
    unroll: AST,
}

thread_local! {
    static LIBRARY: Library = {
        let mut engine = engine();
        engine.set_max_operations(4_000_000).register_type_with_name::<Opaque>("…");
        let unroll = engine.compile("fn unroll(all) { let a = []; for it in all { a.push(it); } a }");
        Library { unroll: unroll.expect("it is sound"), engine }
    };
}

/// An engine with all of Rhai's functions that scripts may call. They have no files, clock or output.
pub fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    // Left out: BLOBs, and the core package, which has `sleep` and `parse_json`.
    for package in [
        packages::ArithmeticPackage::new().as_shared_module(),
        packages::LogicPackage::new().as_shared_module(),
        packages::BitFieldPackage::new().as_shared_module(),
        packages::BasicMathPackage::new().as_shared_module(),
        packages::BasicFnPackage::new().as_shared_module(),
        packages::BasicMapPackage::new().as_shared_module(),
        packages::BasicStringPackage::new().as_shared_module(),
        packages::MoreStringPackage::new().as_shared_module(),
        packages::BasicIteratorPackage::new().as_shared_module(),
        packages::BasicArrayPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
    engine
}

/// Calls a function or an operator on copies of its arguments, and copies a changed `receiver` back.
#[cold]
pub fn call(
    arena: &mut Arena,
    name: &str,
    receiver: Option<&mut Value>,
    arguments: &[Value],
) -> Fallible<Value> {
    let given: Vec<Value> = receiver.as_deref().into_iter().chain(arguments).copied().collect();
    if let Some(Value::Sum(_)) = given.first() {
        return Err(ScriptFault::SumAsArray(name.into()).into());
    }
    let mut copies: Vec<_> =
        given.iter().map(|&it| dynamic(arena, it, 0)).collect::<Fallible<_>>()?;
    let result = run(arena, name, &given, &mut copies)?;
    if let Some(receiver) =
        receiver.filter(|_| super::names::changes_receiver(name) || name == "+=")
    {
        *receiver = value(arena, copies.swap_remove(0))?;
    }
    value(arena, result)
}

/// An operator on two numbers, or other values that lie in no arena, that gives a `bool`.
pub fn holds(arena: &Arena, name: &str, a: Value, b: Value) -> Fallible<bool> {
    let mut copies = [dynamic(arena, a, 0)?, dynamic(arena, b, 0)?];
    Ok(run(arena, name, &[a, b], &mut copies)?.as_bool() == Ok(true))
}

/// `value` as `to_string` writes it.
pub fn written(arena: &mut Arena, value: Value) -> Fallible<String> {
    match value {
        Value::Int(number) => Ok(itoa::Buffer::new().format(number).into()),
        Value::Text(span) => Ok(arena.string(span)),
        Value::Char(code) => Ok(string_of(&[code as u32])),
        Value::Sum(span) => Ok(format!("parts({})", written(arena, Value::Array(span))?)),
        _ => Ok(run(arena, "to_string", &[value], &mut [dynamic(arena, value, 0)?])?.to_string()),
    }
}

fn run(arena: &Arena, name: &str, given: &[Value], copies: &mut [Dynamic]) -> Fallible<Dynamic> {
    arena.charge(200);
    let result = LIBRARY.with(|Library { engine, .. }| {
        let global = engine.new_global_runtime_state();
        let context =
            NativeCallContext::new_with_all_fields(engine, name, None, &global, Position::NONE);
        context.call_native_fn_raw(name, true, &mut copies.iter_mut().collect::<Vec<_>>())
    });
    result.map_err(|error| match *error {
        EvalAltResult::ErrorFunctionNotFound(wanted, _) if wanted.starts_with(name) => {
            no_function(name, given.iter().copied()).into()
        }
        other => mistake(other),
    })
}

fn mistake(mut error: EvalAltResult) -> Box<RuleError> {
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = *inner;
    }
    match error {
        EvalAltResult::ErrorTooManyOperations(_) => CallLimit::Memory.into(),
        _ => said(error.clear_position()).into(),
    }
}

fn dynamic(arena: &Arena, value: Value, depth: usize) -> Fallible<Dynamic> {
    Ok(match value {
        Value::Unit => Dynamic::UNIT,
        Value::True | Value::False => (value == Value::True).into(),
        Value::Int(number) => number.into(),
        Value::Float(bits) => f64::from_bits(bits).into(),
        Value::Char(code) => char::from_u32(code as u32).unwrap_or_default().into(),
        Value::Text(span) => arena.visit(4 * span.len(), 0).map(|()| arena.string(span).into())?,
        Value::Array(span) => {
            arena.visit(4 * span.len(), depth)?;
            let items = arena.items(span).iter().map(|&item| dynamic(arena, item, depth + 1));
            Dynamic::from_array(items.collect::<Fallible<_>>()?)
        }
        Value::Map(map) => {
            let fields = arena.fields(map).iter().map(|(name, &field)| {
                arena.visit(16 + name.len(), depth)?;
                Ok((string_of(name).into(), dynamic(arena, field, depth + 1)?))
            });
            Dynamic::from_map(fields.collect::<Fallible<_>>()?)
        }
        Value::Range(span) => match *arena.items(span) {
            [Value::Int(start), Value::Int(end), Value::Unit] => (start..end).into(),
            [Value::Int(start), Value::Int(end), Value::True] => (start..=end).into(),
            _ => Dynamic::from(Opaque(value)),
        },
        _ => Dynamic::from(Opaque(value)),
    })
}

fn value(arena: &mut Arena, from: Dynamic) -> Fallible<Value> {
    use Value::Int;
    if from.is_unit() {
        Ok(Value::Unit)
    } else if let Ok(scalar) = (from.as_int().map(Int))
        .or_else(|_| from.as_bool().map(Value::from))
        .or_else(|_| from.as_float().map(Value::from))
        .or_else(|_| from.as_char().map(Value::from))
    {
        Ok(scalar)
    } else if from.is_string() {
        arena.text(&from.into_immutable_string().unwrap_or_default())
    } else if from.is_array() {
        let items = from.into_array().unwrap_or_default().into_iter();
        let items: Vec<_> = items.map(|item| value(arena, item)).collect::<Fallible<_>>()?;
        arena.array(items.into_iter())
    } else if from.is_map() {
        let fields = from.cast::<rhai::Map>().into_iter();
        let fields = fields.map(|(name, field)| Ok((letters_of(&name), value(arena, field)?)));
        let fields = fields.collect::<Fallible<_>>()?;
        arena.map(fields).map(Value::Map)
    } else if let Some(opaque) = from.read_lock::<Opaque>() {
        // The original may still be changed in place.
        match opaque.0 {
            Value::Sum(span) => arena.copy::<Value>(span).map(Value::Sum),
            other => Ok(other),
        }
    } else if let Some(range) = from.read_lock::<std::ops::Range<i64>>() {
        arena.make([Int(range.start), Int(range.end), Value::Unit].into_iter()).map(Value::Range)
    } else if let Some(range) = from.read_lock::<std::ops::RangeInclusive<i64>>() {
        let range = [Int(*range.start()), Int(*range.end()), Value::True];
        arena.make(range.into_iter()).map(Value::Range)
    } else {
        let items = LIBRARY.with(|Library { engine, unroll }| {
            let (options, all) = (CallFnOptions::new().eval_ast(false), (from.clone(),));
            engine.call_fn_with_options(options, &mut Scope::new(), unroll, "unroll", all)
        });
        value(arena, items.map_err(|error| mistake(*error))?)
    }
}

/// One of the parser's constants.
pub fn constant(arena: &mut Arena, from: &Dynamic) -> Fallible<Value> {
    value(arena, from.clone()).map(Value::shared)
}

/// The hash under which the parser files a `switch`'s case that equals `value`.
pub fn switch_hash(arena: &Arena, value: Value) -> Value {
    fn is_hashable(value: &Dynamic) -> bool {
        !value.is::<Opaque>()
            && value.as_array_ref().iter().all(|items| items.iter().all(is_hashable))
            && value.as_map_ref().iter().all(|fields| fields.values().all(is_hashable))
    }
    let Some(value) = dynamic(arena, value, 0).ok().filter(is_hashable) else { return Value::Unit };
    let mut hasher = ahash::AHasher::default();
    value.hash(&mut hasher);
    Value::Int(hasher.finish() as i64)
}
