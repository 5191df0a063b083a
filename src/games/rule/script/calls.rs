//! A compiled script, and calls of its functions.

use std::sync::Arc;

use smallvec::SmallVec;

use super::outline::Outline;
use super::vm::arena::Arena;
use super::vm::convert;
use super::vm::fault::{Fallible, said};
use super::vm::host::{Host, SolverQuestion};
use super::vm::machine::{Call, Machine};
use super::vm::program::Program;
use super::vm::value::Value;
use super::{compile, habits, parse};
use crate::base::budget::Budget;
use crate::base::words::shortened;
use crate::games::rule::input::Io;
use crate::games::rule::search::{Id, Listing, Mover, Objective, Positions};
use crate::games::rule::{
    CaseValue, Guess, Outcome, RuleError, RuleNote, ScriptError, ScriptFault, Shortfall, Sum,
    limits,
};

/// A copy shares the code, and has a machine of its own.
#[derive(Clone)]
pub struct Script {
    program: Arc<Program>,
    pub(super) machine: Machine,
    pub(super) moves: usize,
    /// `moves`, as the search calls it.
    lister: usize,
    pub outline: Outline,
    pub notes: Vec<RuleNote>,
    /// For a call that is about one position. One that is about a whole case may spend more.
    most_operations: u64,
}

impl Script {
    pub fn compile(source: &str, budget: &Budget) -> Result<Self, RuleError> {
        if source.len() > limits::SOURCE_BYTES {
            return Err(ScriptFault::Source.into());
        }
        let ast = parse::parse(source).map_err(|error| {
            let (line, column) = (error.position().line(), error.position().position());
            // A line that lacks its end is found out on the next one.
            let mut near = line.into_iter().flat_map(|line| [line, line - 1]);
            let mend =
                near.find_map(|line| habits::in_line(source.lines().nth(line.checked_sub(1)?)?));
            ScriptError { line, column, mend: mend.map(Box::new), ..said(error.err_type()).into() }
        })?;
        let compiled = compile::compile(&ast)?;
        let outline = Outline::of(&compiled)?;
        let (moves, lister) =
            compiled.program.find("moves", 1).zip(compiled.lister).ok_or(ScriptFault::NoMoves)?;
        let (machine, program) =
            (Machine::new(&compiled.program, compiled.arena), Arc::new(compiled.program));
        let (notes, most_operations) = (compiled.notes, limits::OPERATIONS);
        let mut script = Self { program, machine, moves, lister, outline, notes, most_operations };
        script.call(compiled.top_level, &[], budget, Host::Nothing, |_, _| Ok(())).map_err(
            |error| match error {
                // No case could get past it.
                RuleError::Unknown(Shortfall::Call { limit, .. }) => {
                    ScriptError { line: error.line(), ..ScriptFault::Limit(limit).into() }.into()
                }
                other => other,
            },
        )?;
        script.machine.freeze(&script.program);
        if script.outline.indices == 0 {
            script.outline.indices = script.fewest_indices(budget).unwrap_or(1);
        }
        Ok(script)
    }

    #[cfg(test)]
    pub fn set_limits(&mut self, operations: u64, bytes: usize) {
        (self.most_operations, self.machine.arena.most_bytes) = (operations, bytes);
    }

    /// The first of a number, a pair and a triple that `moves` takes without a mistake.
    fn fewest_indices(&mut self, budget: &Budget) -> Option<usize> {
        let list = |numbers: &[i64]| {
            CaseValue::List(numbers.iter().copied().map(CaseValue::Number).collect())
        };
        self.most_operations = limits::OPERATIONS / 1000;
        let place = [CaseValue::Number(3), list(&[2, 3]), list(&[3, 1, 2])].into_iter().position(
            |sample| {
                let listed = self.call(self.moves, &[sample], budget, Host::Nothing, |_, _| Ok(()));
                !matches!(listed, Err(RuleError::Script(_)))
            },
        );
        self.most_operations = limits::OPERATIONS;
        Some(place? + 1)
    }

    /// Calls a function that gives a position or a sum.
    pub fn sum(
        &mut self,
        function: usize,
        arguments: &[CaseValue],
        budget: &Budget,
    ) -> Result<Sum, RuleError> {
        self.call(function, arguments, budget, Host::Nothing, convert::sum)
    }

    /// Calls a function that gives plain data, which `read` makes sense of.
    pub fn data<T>(
        &mut self,
        function: usize,
        argument: &CaseValue,
        budget: &Budget,
        read: impl FnOnce(CaseValue) -> Result<T, ScriptFault>,
    ) -> Result<T, RuleError> {
        self.call(
            function,
            std::slice::from_ref(argument),
            budget,
            Host::Nothing,
            |arena, value| Ok(read(convert::case(arena, value, 0)?)?),
        )
    }

    /// Calls `guess` or `guess_list`, which say nothing by giving `()`.
    pub fn guess(
        &mut self,
        function: usize,
        arguments: &[CaseValue],
        budget: &Budget,
    ) -> Result<Option<Guess>, RuleError> {
        self.call(function, arguments, budget, Host::Nothing, |_, value| match value {
            Value::Int(value) => Ok(Some(Guess::Value(value))),
            Value::True | Value::False => Ok(Some(Guess::Wins(value == Value::True))),
            Value::Unit => Ok(None),
            _ => Err(ScriptFault::NotAGuess(value.type_name().into()).into()),
        })
    }

    pub fn input(
        &mut self,
        function: usize,
        io: &mut dyn Io,
        budget: &Budget,
    ) -> Result<CaseValue, RuleError> {
        self.machine.clear();
        let value = self.run(function, &[Value::Io], budget, Host::Io(io));
        let case = value.and_then(|value| convert::case(&self.machine.arena, value, 0));
        case.map_err(|error| self.explained(*error, function, "io"))
    }

    pub fn answer(
        &mut self,
        function: usize,
        case: &CaseValue,
        budget: &Budget,
        ask: &mut dyn FnMut(SolverQuestion, &Sum) -> Result<CaseValue, RuleError>,
    ) -> Result<Vec<String>, RuleError> {
        self.call(
            function,
            std::slice::from_ref(case),
            budget,
            Host::Solver(ask),
            |arena, value| Ok(convert::case(arena, value, 0)?.lines()?),
        )
    }

    /// Calls a function, and gives `read` what it returns.
    pub(super) fn call<T>(
        &mut self,
        function: usize,
        arguments: &[CaseValue],
        budget: &Budget,
        host: Host,
        read: impl FnOnce(&Arena, Value) -> Fallible<T>,
    ) -> Result<T, RuleError> {
        self.machine.clear();
        let values = arguments.iter().map(|it| convert::of_case(&mut self.machine.arena, it));
        let values: Fallible<SmallVec<[Value; 3]>> = values.collect();
        let value = values.and_then(|values| self.run(function, &values, budget, host));
        value.and_then(|value| read(&self.machine.arena, value)).map_err(|error| {
            let arguments: Vec<_> = arguments.iter().map(CaseValue::to_string).collect();
            self.explained(*error, function, &arguments.join(", "))
        })
    }

    fn run(
        &mut self,
        function: usize,
        arguments: &[Value],
        budget: &Budget,
        host: Host,
    ) -> Fallible<Value> {
        let Outline { start, input, answer, .. } = self.outline;
        let is_whole = [start, input, answer].contains(&Some(function))
            || self.program.functions[function].name.is_none();
        let most_operations = self.most_operations * if is_whole { limits::CASE_SHARE } else { 1 };
        self.machine.call(
            function,
            arguments,
            Call { program: &self.program, budget, host, most_operations },
        )
    }

    /// Adds the call that met `error`, and its mend. The function's line stands in for a missing one.
    #[cold]
    fn explained(&self, mut error: RuleError, function: usize, arguments: &str) -> RuleError {
        let function = &self.program.functions[function];
        error.put_on_line(function.line);
        if let RuleError::Script(error @ ScriptError { call: None, .. }) = &mut error {
            error.call = function
                .name
                .as_ref()
                .map(|name| format!("{name}({})", shortened(arguments, 80)).into());
            error.mend = habits::in_fault(&error.fault).map(Box::new);
        }
        error
    }

    #[inline]
    fn list_options(&mut self, id: Id, budget: &Budget, out: &mut Listing) -> Fallible<()> {
        self.machine.clear();
        let position = convert::of_stored(&mut self.machine.arena, out.positions.get(id))?.shared();
        let (program, most_operations) = (&*self.program, self.most_operations);
        let call = Call { program, budget, host: Host::Listing(out), most_operations };
        match self.machine.call(self.lister, &[position], call)? {
            Value::Listed => Ok(()),
            Value::Array(options) => {
                out.clear();
                let arena = &self.machine.arena;
                for &option in arena.items(options) {
                    convert::list_option(arena, option, out)?;
                    out.end_option();
                    if arena.take_work() {
                        out.check(budget)?;
                        budget.check().map_err(Shortfall::Stopped)?;
                    }
                }
                Ok(())
            }
            other => Err(ScriptFault::NotAList(other.type_name().into()).into()),
        }
    }
}

impl Mover for Script {
    #[inline]
    fn list(&mut self, id: Id, budget: &Budget, out: &mut Listing) -> Result<(), RuleError> {
        self.list_options(id, budget, out).map_err(|error| {
            self.explained(*error, self.moves, &out.positions.get(id).part().to_string())
        })
    }

    fn objective(&self) -> Objective {
        self.outline.objective
    }

    fn result(
        &mut self,
        id: Id,
        positions: &Positions,
        budget: &Budget,
    ) -> Result<Outcome, RuleError> {
        let Some(result) = self.outline.result else { return Ok(Outcome::Lose) };
        self.data(result, &positions.get(id).part().into(), budget, |value| {
            let is_it = |it: &Outcome| matches!(&value, CaseValue::Text(word) if word == it.word());
            let outcome = [Outcome::Win, Outcome::Lose, Outcome::Draw].into_iter().find(is_it);
            outcome.ok_or_else(|| ScriptFault::NotAResult(shortened(&value.to_string(), 40)))
        })
    }
}
