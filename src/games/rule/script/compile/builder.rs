//! The state of the compiler: the program so far, and the registers and names of one function.

use rhai::{Position, ScriptFuncDef};
use rustc_hash::FxHashMap;

use super::source::{Source, Variables};
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::Fallible;
use crate::games::rule::script::vm::program::{Address, Function, Op, Program, Register, THIS};
use crate::games::rule::script::vm::value::Value;
use crate::games::rule::{RuleNote, ScriptFault};

pub struct Builder<'a> {
    pub source: &'a Source<'a>,
    pub program: Program,
    pub arena: Arena,
    /// The functions that have a number and are not compiled yet.
    pub pending: Vec<Pending<'a>>,
    /// The numbers of the library's functions that are used, by their places in the source.
    pub callbacks: FxHashMap<usize, u32>,
    pub notes: Vec<RuleNote>,
    /// A constant could not be made.
    pub is_too_large: bool,
    pub scope: Scope<'a>,
}

pub struct Pending<'a> {
    pub number: u32,
    pub definition: &'a ScriptFuncDef,
    /// The variables that it captured, as they were where it was made.
    pub captured: Vec<Local<'a>>,
    pub is_library: bool,
}

/// What belongs to the function that is being compiled.
#[derive(Default)]
pub struct Scope<'a> {
    pub variables: Variables<'a>,
    pub locals: Vec<Local<'a>>,
    /// The first register that is free.
    pub free: Register,
    pub loops: Vec<Loop>,
    /// The top-level variables that the present loop looks into, and the registers that have them.
    pub peeked: Vec<(Register, Register)>,
    pub line: u32,
    pub is_library: bool,
    /// The function cannot run until the top level has.
    pub is_after_top_level: bool,
    /// The variable that is being given a value.
    pub assigning: Option<&'a str>,
    /// Whether the variable that stands for the search's listing was used as an array would be.
    pub needs_array: bool,
}

#[derive(Clone, Copy)]
pub struct Local<'a> {
    pub name: &'a str,
    pub register: Register,
    pub kind: Storage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Plain,
    Constant,
    /// A closure shares it, and it is changed.
    Cell,
    /// It is the array that `moves` returns, and what is pushed goes straight to the search.
    Listing,
}

pub struct Loop {
    pub result: Option<Register>,
    pub breaks: Jumps,
    pub continues: Jumps,
}

/// Ops whose target is not known yet.
pub type Jumps = Vec<usize>;

impl<'a> Builder<'a> {
    pub fn emit(&mut self, op: Op) -> usize {
        self.program.code.push(op);
        self.program.lines.push(self.scope.line);
        self.program.code.len() - 1
    }

    pub fn here(&self) -> Address {
        self.program.code.len() as Address
    }

    pub fn jump(&mut self) -> usize {
        self.emit(Op::Jump { target: 0 })
    }

    /// Makes `jumps` go to the next op.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        self.aim(jumps, self.here());
    }

    pub fn aim(&mut self, jumps: impl IntoIterator<Item = usize>, at: Address) {
        for jump in jumps {
            self.program.code[jump].target_mut().into_iter().for_each(|target| *target = at);
        }
    }

    /// Says where the next ops come from.
    pub fn at(&mut self, position: Position) {
        if let (Some(line), false) = (position.line(), self.scope.is_library) {
            self.scope.line = line as u32;
        }
    }

    /// The first of `count` new registers. Too many are refused once the whole is compiled.
    pub fn registers(&mut self, count: usize) -> Register {
        let end = usize::from(self.scope.free) + count;
        self.program.frame_size = self.program.frame_size.max(end);
        std::mem::replace(&mut self.scope.free, end.min(Register::MAX as usize / 8) as Register)
    }

    pub fn register(&mut self) -> Register {
        self.registers(1)
    }

    /// Frees the registers and the names that `work` takes.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (free, locals) = (self.scope.free, self.scope.locals.len());
        let peeked = self.scope.peeked.len();
        let result = work(self);
        self.scope.peeked.truncate(peeked);
        self.scope.free = free;
        self.scope.locals.truncate(locals);
        result
    }

    /// Names the value in `register`.
    pub fn declare(&mut self, name: &'a str, register: Register, is_constant: bool) {
        let Variables { changed, captured } = &self.scope.variables;
        let kind = if is_constant {
            Storage::Constant
        } else if changed.contains(name) && captured.contains(name) {
            self.emit(Op::NewCell { variable: register });
            Storage::Cell
        } else {
            Storage::Plain
        };
        self.scope.locals.push(Local { name, register, kind });
    }

    /// The same, for a value that must stay as it is whatever happens to the variable.
    pub fn declare_copy(&mut self, name: &'a str, from: Register) {
        let mut to = from;
        if self.scope.variables.changed.contains(name) {
            to = self.register();
            self.emit(Op::Share { to, from });
        }
        self.declare(name, to, false);
    }

    pub fn local(&self, name: &str) -> Option<Local<'a>> {
        let this = (name == "this").then_some(Local {
            name: "this",
            register: THIS,
            kind: Storage::Plain,
        });
        self.scope.locals.iter().rev().find(|local| local.name == name).copied().or(this)
    }

    pub fn global(&self, name: &str) -> Option<Register> {
        let place = self.program.globals.iter().position(|global| global == name)?;
        Some(place as Register + 1)
    }

    pub fn constant(&mut self, value: Fallible<Value>) -> u32 {
        self.is_too_large |= value.is_err();
        self.program.constants.push(value.map_or(Value::Unit, Value::shared));
        self.program.constants.len() as u32 - 1
    }

    pub fn load(&mut self, to: Register, value: Value) {
        let op = match value.int().and_then(|number| number.try_into().ok()) {
            Some(number) => Op::Int { to, number },
            None => Op::Constant { to, constant: self.constant(Ok(value)) },
        };
        self.emit(op);
    }

    pub fn load_text(&mut self, to: Register, text: &str) {
        let text = self.arena.text(text);
        let constant = self.constant(text);
        self.emit(Op::Constant { to, constant });
    }

    /// Gives a statement that has no value its `()`, if a value is wanted.
    pub fn unit(&mut self, to: Option<Register>) {
        to.into_iter().for_each(|to| self.load(to, Value::Unit));
    }

    pub fn fault(&mut self, fault: ScriptFault) -> u32 {
        self.program.faults.push(fault);
        self.program.faults.len() as u32 - 1
    }

    /// A mistake is an error only if it is run, as in Rhai.
    pub fn fail(&mut self, fault: ScriptFault) {
        let fault = self.fault(fault);
        self.emit(Op::Fail { fault });
    }

    /// Gives a function its number. It is compiled later.
    pub fn enqueue(
        &mut self,
        definition: &'a ScriptFuncDef,
        captured: Vec<Local<'a>>,
        is_library: bool,
    ) -> u32 {
        let number = self.program.functions.len() as u32;
        let is_named =
            !is_library && !definition.name.contains('$') && definition.this_type.is_none();
        self.program.functions.push(Function {
            name: is_named.then(|| definition.name.to_string()),
            entry: 0,
            parameters: definition.params.len(),
            captured: captured.len(),
            line: definition.body.start_position().line().unwrap_or(0) as u32,
        });
        self.pending.push(Pending { number, definition, captured, is_library });
        number
    }
}
