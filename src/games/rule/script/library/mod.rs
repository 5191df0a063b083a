//! The functions and operators that scripts are given.
//!
//! Those that are often called are written for the machine's own values. Those that take a callback
//! are written in Rhai, in `callbacks.rhai`. All the others are Rhai's own, called on copies.

pub mod callee;
mod collections;
mod fallback;
pub mod index;
mod io;
pub mod iterate;
mod numbers;
pub mod operator;

use self::collections::Builtin;
pub use self::collections::length;
#[cfg(any(test, fuzzing))]
pub use self::fallback::engine;
pub use self::fallback::{constant, written};
use super::vm::arena::Arena;
use super::vm::convert;
use super::vm::fault::Fallible;
use super::vm::host::{Host, SolverQuestion};
use super::vm::value::Value;
use crate::games::rule::ScriptFault;
use crate::games::rule::input::Site;

pub const CALLBACKS: &str = include_str!("callbacks.rhai");

/// A call of a function that is not the script's.
pub struct Native {
    name: String,
    builtin: Option<Builtin>,
    question: Option<SolverQuestion>,
    /// Whether there is a first argument.
    has_receiver: bool,
    site: Option<Site>,
}

/// Whether a function of this name may change its first argument.
pub fn changes_receiver(name: &str) -> bool {
    const NAMES: &str = "append chop clear crop dedup drain fill_with for_each insert make_lower \
        make_upper mixin pad pop push remove replace retain reverse set set_bit set_bits shift \
        sort sort_by sort_desc splice split trim truncate";
    NAMES.split(' ').any(|it| it == name)
}

/// Whether `value.name` stands for `value.name()`, where the value is no map.
pub fn is_property(name: &str) -> bool {
    const NAMES: &str = "bits bytes ceiling chars end floor fraction int is_anonymous is_empty \
        is_even is_exclusive is_finite is_inclusive is_infinite is_nan is_odd is_zero len name \
        round start";
    NAMES.split(' ').any(|it| it == name)
}

pub fn is_io_method(name: &str) -> bool {
    ["int", "ints", "rising", "word", "tree", "line", "need"].contains(&name)
}

impl Native {
    pub fn new(name: &str, has_receiver: bool, site: Option<Site>) -> Self {
        let builtin =
            collections::builtin(name).or_else(|| numbers::builtin(name)).filter(|_| has_receiver);
        Self {
            name: name.into(),
            builtin,
            question: SolverQuestion::named(name),
            has_receiver,
            site,
        }
    }

    pub fn is_gain(&self) -> bool {
        self.name == "gain"
    }

    /// `receiver` is only lent: it may be changed, but not kept. `arguments` may be kept.
    #[inline]
    pub fn call(
        &self,
        arena: &mut Arena,
        host: &mut Host,
        receiver: &mut Value,
        arguments: &[Value],
    ) -> Fallible<Value> {
        match self.builtin.map(|builtin| builtin(arena, receiver, arguments)) {
            Some(Ok(Some(value))) => Ok(value),
            Some(Err(error)) => Err(error),
            Some(Ok(None)) | None => self.call_slowly(arena, host, receiver, arguments),
        }
    }

    #[inline(never)]
    fn call_slowly(
        &self,
        arena: &mut Arena,
        host: &mut Host,
        receiver: &mut Value,
        arguments: &[Value],
    ) -> Fallible<Value> {
        match (
            host,
            &self.site,
            self.question.filter(|_| self.has_receiver && arguments.is_empty()),
        ) {
            (Host::Io(io), Some(site), _) if *receiver == Value::Io => {
                io::call(arena, *io, &self.name, site, arguments)
            }
            (Host::Solver(ask), _, Some(question)) => {
                let answer = ask(question, &convert::sum(arena, *receiver)?)?;
                convert::of_case(arena, &answer)
            }
            (_, _, Some(_)) => Err(ScriptFault::OutsideAnswer(self.name.clone()).into()),
            _ => {
                fallback::call(arena, &self.name, self.has_receiver.then_some(receiver), arguments)
            }
        }
    }
}
