//! The methods of `io`.

use crate::games::rule::RuleError;
use crate::games::rule::input::{Io, Site};
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::{Fallible, no_function};
use crate::games::rule::script::vm::value::Value::{self, False, Int, Text, True};

pub fn call(
    arena: &mut Arena,
    io: &mut dyn Io,
    name: &str,
    site: &Site,
    arguments: &[Value],
) -> Fallible<Value> {
    let count = |n: i64| usize::try_from(n.max(0)).unwrap_or(usize::MAX);
    let refused = |error| Box::new(RuleError::Input(error));
    match (name, arguments) {
        ("int", &[Int(low), Int(high)]) => io.int(site, low, high).map(Int).map_err(refused),
        ("ints" | "rising", &[Int(n), Int(low), Int(high)]) => {
            arena.afford::<Value>(count(n))?;
            let numbers = match name {
                "ints" => io.ints(site, count(n), low, high),
                _ => io.rising(site, count(n), low, high),
            };
            arena.array(numbers.map_err(refused)?.into_iter().map(Int))
        }
        ("word", &[Text(letters), Int(shortest), Int(longest)]) => {
            arena.afford::<u32>(count(shortest))?;
            let word = io.word(site, &arena.string(letters), count(shortest), count(longest));
            arena.text(&word.map_err(refused)?)
        }
        ("tree", &[Int(n)]) => {
            arena.afford::<Value>(count(n).saturating_mul(3))?;
            let edges = io.tree(site, count(n)).map_err(refused)?.into_iter();
            let edges = edges.map(|edge| arena.array(edge.map(Int).into_iter()));
            let edges: Vec<_> = edges.collect::<Fallible<_>>()?;
            arena.array(edges.into_iter())
        }
        ("line", []) => {
            io.line();
            Ok(Value::Unit)
        }
        ("need", &[holds @ (True | False)]) => {
            io.need(site, holds == True).map(|()| Value::Unit).map_err(refused)
        }
        _ => Err(no_function(name, [Value::Io].iter().chain(arguments).copied()).into()),
    }
}
