//! Finds and calls a function that is not the script's.

use super::collections::{self, Builtin};
use super::{fallback, io, numbers};
use crate::games::rule::ScriptFault;
use crate::games::rule::input::Site;
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::convert;
use crate::games::rule::script::vm::fault::Fallible;
use crate::games::rule::script::vm::host::{Host, SolverQuestion};
use crate::games::rule::script::vm::value::Value;

/// A call of a function that is not the script's.
pub struct Native {
    name: String,
    builtin: Option<Builtin>,
    question: Option<SolverQuestion>,
    /// Whether there is a first argument.
    has_receiver: bool,
    site: Option<Site>,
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
