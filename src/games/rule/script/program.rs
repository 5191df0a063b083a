//! A compiled script, and calls of its functions.

use std::rc::Rc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Position, Scope};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::guard::Guard;
use super::{convert, sandbox};
use crate::base::budget::Budget;
use crate::base::words::shortened;
use crate::games::rule::part::listed;
use crate::games::rule::search::{Listing, decode};
use crate::games::rule::{Part, RuleError, ScriptError, ScriptFault, limits};

pub struct Program {
    engine: Engine,
    ast: AST,
    guard: Rc<Guard>,
    pub source: String,
}

impl Program {
    pub fn compile(source: &str, budget: &Budget) -> Result<Self, RuleError> {
        if source.len() > limits::SOURCE_BYTES {
            return Err(ScriptFault::Source.into());
        }
        let guard = Rc::new(Guard::new(budget.clone()));
        let engine = sandbox::engine(&guard);
        let ast =
            engine.compile(source).map_err(|error| said(error.err_type(), error.position()))?;
        let mut program = Self { engine, ast, guard, source: source.into() };
        if !program.has("moves", 1) {
            return Err(ScriptFault::NoMoves.into());
        }
        program.define_constants(budget)?;
        Ok(program)
    }

    pub fn has(&self, name: &str, arguments: usize) -> bool {
        self.ast.iter_functions().any(|f| f.name == name && f.params.len() == arguments)
    }

    /// Adds the options of the position `key` to `out`.
    pub fn moves(&self, key: &[u8], budget: &Budget, out: &mut Listing) -> Result<(), RuleError> {
        self.call("moves", &[decode(key)], budget, |value| convert::options(value, out))
    }

    /// Calls a function, and gives `read` what it returns.
    pub fn call<T>(
        &self,
        name: &str,
        arguments: &[Part],
        budget: &Budget,
        read: impl FnOnce(&Dynamic) -> Result<T, RuleError>,
    ) -> Result<T, RuleError> {
        let values: SmallVec<[Dynamic; 2]> = arguments.iter().map(convert::dynamic).collect();
        let options = CallFnOptions::new().eval_ast(false);
        let call = || {
            let scope = &mut Scope::new();
            self.engine.call_fn_with_options(options, scope, &self.ast, name, values.into_vec())
        };
        let value = self.guard.watch(budget, call).and_then(|value| value.map_err(|e| mistake(*e)));
        value.and_then(|value| read(&value)).map_err(|error| match error {
            RuleError::Script(error) => RuleError::Script(ScriptError {
                line: error.line.or_else(|| self.line_of(name)),
                call: Some(format!("{name}({})", shortened(&listed(arguments).to_string(), 80))),
                ..error
            }),
            other => other,
        })
    }

    /// Runs what stands outside the functions, once, and lets them all read its variables.
    fn define_constants(&mut self, budget: &Budget) -> Result<(), RuleError> {
        let mut scope = Scope::new();
        let run = || self.engine.run_ast_with_scope(&mut scope, &self.ast);
        self.guard.watch(budget, run)?.map_err(|error| mistake(*error))?;
        let constants: FxHashMap<String, Dynamic> = (scope.iter_raw())
            .map(|(name, ..)| name)
            .filter_map(|name| Some((name.into(), scope.get(name)?.flatten_clone())))
            .collect();
        if !constants.is_empty() {
            // Rhai marks this as deprecated to say that it may change.
            #[allow(deprecated)]
            self.engine.on_var(move |name, index, context| {
                let constant = if index == 0 { constants.get(name) } else { None };
                Ok(constant.filter(|_| !context.scope().contains(name)).cloned())
            });
        }
        Ok(())
    }

    /// Where a function starts, which stands in for a fault that has no line of its own.
    fn line_of(&self, name: &str) -> Option<usize> {
        let defines = |line: &str| {
            let code = line.split("//").next().unwrap_or_default();
            let mut after_fn = code.split("fn ").skip(1);
            after_fn.any(|rest| rest.split('(').next().map(str::trim) == Some(name))
        };
        Some(self.source.lines().position(defines)? + 1)
    }
}

fn said(words: impl std::fmt::Display, at: Position) -> RuleError {
    let words = shortened(&sandbox::bounded(words).unwrap_or_else(|start| start), 200);
    let fault = ScriptFault::Said(words);
    ScriptError { line: at.line(), column: at.position(), call: None, fault }.into()
}

fn mistake(mut error: EvalAltResult) -> RuleError {
    let mut at = error.take_position();
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = *inner;
        at = error.take_position().or_else(at);
    }
    match error {
        EvalAltResult::ErrorStackOverflow(_) => ScriptFault::Recursion.into(),
        EvalAltResult::ErrorDataTooLarge(..) => ScriptFault::Memory.into(),
        EvalAltResult::ErrorRuntime(thrown, _) => said(thrown, at),
        other => said(other, at),
    }
}
