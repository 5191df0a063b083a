//! `map`, `filter`, `some` and `all` as plain loops, where their closure is written in the call.

use rhai::{Expr, Position, ScriptFuncDef, Stmt};

use super::builder::{Builder, Jumps};
use super::usage::{Usage, body, closure_name};
use crate::games::rule::script::vm::program::{Collection, Op, Operands, Register, Registers};
use crate::games::rule::script::vm::value::Value;

/// A closure whose body can stand where it is called.
#[derive(Clone, Copy)]
pub struct Inlined<'a> {
    method: &'a str,
    closure: &'a ScriptFuncDef,
    /// How many of its parameters are only the names that it captures.
    outer: usize,
}

impl<'a> Builder<'a> {
    pub fn inlined(&self, method: &'a str, arguments: &'a [Expr]) -> Option<Inlined<'a>> {
        let ("map" | "filter" | "some" | "all", [argument]) = (method, arguments) else {
            return None;
        };
        let (pointer, outer) = super::usage::closure(argument)?;
        let closure = self.source.closure(&closure_name(pointer)?)?;
        let mut usage = Usage::default();
        usage.block(body(closure));
        let is_plain = !usage.has_return && !usage.mentioned.contains("this");
        let is_of_array =
            !self.source.usage.has_maps && self.source.find(method, 1).next().is_none();
        let has_item = (1..=2).contains(&(closure.params.len() - outer.len()));
        (is_plain && is_of_array && has_item).then_some(Inlined {
            method,
            closure,
            outer: outer.len(),
        })
    }

    pub fn inline(&mut self, inlined: Inlined<'a>, receiver: Register, at: Position, to: Register) {
        let Inlined { method, closure, outer } = inlined;
        let (statements, names) = (body(closure), &closure.params[outer..]);
        let captured = self.source.variables(statements, false).captured;
        self.scope.variables.captured.extend(captured);
        let [out, count, item, value] = [(); 4].map(|()| self.register());
        let state = self.registers(3);
        self.at(at);
        self.emit(Op::Iterate {
            state,
            over: receiver,
            by: Some(self.program.methods.len() as u16),
        });
        self.program.methods.push(method.into());
        self.emit(Op::Collect {
            kind: Collection::Array,
            to: out,
            items: Registers { first: out, count: 0 },
        });
        if names.len() > 1 {
            self.load(count, Value::Int(-1));
        }
        let (first, target) = (self.jump(), self.here());
        if names.len() > 1 {
            self.emit(Op::IncreaseInt(Operands { to: count, a: count, b: 1 }));
        }
        for (name, from) in names.iter().zip([item, count]) {
            self.declare_copy(name, from);
        }
        let mut decided = Jumps::new();
        if method == "map" {
            self.block(statements, Some(value));
            self.emit(Op::Push { onto: out, from: value });
        } else {
            let when = method == "some";
            decided = match statements {
                [Stmt::Expr(condition)] => self.branch(condition, when),
                [Stmt::FnCall(call, at)] if let Some(jumps) = self.test(call, *at, when) => jumps,
                _ => {
                    self.block(statements, Some(value));
                    vec![self.emit(Op::Branch { on: value, when, target: 0 })]
                }
            };
        }
        if method == "filter" {
            self.emit(Op::Push { onto: out, from: item });
            self.land(std::mem::take(&mut decided));
        }
        self.land([first]);
        self.at(at);
        self.emit(Op::Next { state, item, target });
        if let "some" | "all" = method {
            self.load(out, (method == "all").into());
            let end = self.jump();
            self.land(decided);
            self.load(out, (method == "some").into());
            self.land([end]);
        }
        self.emit(Op::Move { to, from: out });
    }
}
