//! Literals, operators, conditions and closures.

use rhai::{Expr, FnCallExpr};

use super::builder::{Builder, Jumps, Storage};
use super::usage::{Usage, chain, closure, closure_name, variable};
use crate::games::rule::ScriptFault;
use crate::games::rule::script::library;
use crate::games::rule::script::library::operator::{Comparison, Operator};
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::Fallible;
use crate::games::rule::script::vm::program::{
    Access, Collection, Comparing, Op, Operands, Register, Registers, Test,
};
use crate::games::rule::script::vm::value::Value;

/// An array of more items than this is made by pushing them.
pub const MOST_AT_ONCE: usize = 32;

type Compare<B> = fn(Comparing<B>) -> Op;

pub fn small<T: TryFrom<i64>>(expr: &Expr) -> Option<T> {
    if let Expr::IntegerConstant(number, _) = expr { T::try_from(*number).ok() } else { None }
}

fn is_literal(expr: &Expr) -> bool {
    use Expr::{BoolConstant, CharConstant, FloatConstant, IntegerConstant, StringConstant};
    match expr {
        Expr::Array(items, _) => items.iter().all(is_literal),
        BoolConstant(..) | CharConstant(..) | FloatConstant(..) | IntegerConstant(..) => true,
        StringConstant(..) | Expr::Unit(_) => true,
        _ => false,
    }
}

fn literal(arena: &mut Arena, expr: &Expr) -> Fallible<Value> {
    library::constant(arena, &expr.get_literal_value(None).unwrap_or_default())
}

impl<'a> Builder<'a> {
    /// Leaves in `to` a value that may be kept and changed. `to` is written last of all.
    pub fn value(&mut self, expr: &'a Expr, to: Register) {
        self.expression(expr, Some(to));
    }

    /// The register of a value that is only to be read.
    pub fn operand(&mut self, expr: &'a Expr) -> Register {
        self.operand_before(expr, [])
    }

    /// The same, for a value that must last while the `later` expressions are worked out.
    pub fn operand_before(
        &mut self,
        expr: &'a Expr,
        later: impl IntoIterator<Item = &'a Expr>,
    ) -> Register {
        if let Some(local) = variable(expr).and_then(|name| self.local(name))
            && matches!(local.kind, Storage::Plain | Storage::Constant)
            && !self.is_changed_by(local.name, later)
        {
            return local.register;
        }
        let register = self.register();
        self.value(expr, register);
        register
    }

    pub fn is_changed_by(
        &self,
        name: &str,
        expressions: impl IntoIterator<Item = &'a Expr>,
    ) -> bool {
        self.scope.variables.changed.contains(name) && {
            let mut usage = Usage::default();
            usage.all(expressions);
            self.source.changed(usage, self.scope.is_library).contains(name)
        }
    }

    /// Works `items` out into registers side by side.
    pub fn values(&mut self, items: &'a [Expr]) -> Registers {
        let first = self.registers(items.len());
        (first..self.scope.free).zip(items).for_each(|(to, item)| self.value(item, to));
        Registers { first, count: items.len() as u16 }
    }

    pub fn expression(&mut self, expr: &'a Expr, to: Option<Register>) {
        self.at(expr.position());
        self.scoped(|this| match expr {
            Expr::FnCall(call, at) => this.call(call, *at, to),
            Expr::Dot(..) | Expr::Index(..) => {
                let (root, links) = chain(expr);
                this.chain(root, &links, to);
            }
            _ if let Some((pointer, outer)) = closure(expr) => {
                let to = to.unwrap_or_else(|| this.register());
                this.closure(pointer, outer, to);
            }
            Expr::Stmt(block) => this.block(block.statements(), to),
            _ => {
                let to = to.unwrap_or_else(|| this.register());
                this.simple(expr, to);
            }
        });
    }

    fn simple(&mut self, expr: &'a Expr, to: Register) {
        match expr {
            Expr::IntegerConstant(number, _) => self.load(to, Value::Int(*number)),
            _ if is_literal(expr) => {
                let value = literal(&mut self.arena, expr);
                let constant = self.constant(value);
                self.emit(Op::Constant { to, constant });
            }
            Expr::Variable(..) | Expr::ThisPtr(_) => {
                let root = self.root(expr);
                self.fetch(root, Access::Share, to);
            }
            Expr::Array(items, _) if items.len() <= MOST_AT_ONCE => {
                let items = self.values(items);
                self.emit(Op::Collect { kind: Collection::Array, to, items });
            }
            Expr::And(..) | Expr::Or(..) => {
                let fails = self.branch(expr, false);
                self.truth(fails, to);
            }
            _ => {
                let from = self.register();
                self.built(expr, from);
                self.emit(Op::Move { to, from });
            }
        }
    }

    /// The expressions whose value is made in `to` step by step.
    fn built(&mut self, expr: &'a Expr, to: Register) {
        let (key, from) = (self.register(), self.register());
        match expr {
            Expr::Array(items, _) => {
                self.emit(Op::Collect {
                    kind: Collection::Array,
                    to,
                    items: Registers { first: to, count: 0 },
                });
                for item in items {
                    self.value(item, from);
                    self.emit(Op::Push { onto: to, from });
                }
            }
            Expr::InterpolatedString(pieces, _) => {
                self.load_text(to, "");
                for piece in pieces {
                    self.value(piece, from);
                    self.emit(Op::Increase(Operands { to, a: to, b: from }));
                }
            }
            Expr::Map(map, _) => {
                // The parser has filled in the fields that are constant.
                let template = library::constant(&mut self.arena, &map.1.clone().into());
                let constant = self.constant(template);
                self.emit(Op::Constant { to, constant });
                for (field, value) in &map.0 {
                    self.value(value, from);
                    self.load_text(key, &field.name);
                    self.emit(Op::SetIndex { of: to, index: key, from });
                }
            }
            Expr::Coalesce(choices, _) => {
                let mut found = Jumps::new();
                for choice in &**choices {
                    self.value(choice, to);
                    found.push(self.emit(Op::Is {
                        test: Test::Unit,
                        value: to,
                        when: false,
                        target: 0,
                    }));
                }
                self.land(found);
            }
            Expr::DynamicConstant(value, _) => {
                let value = library::constant(&mut self.arena, value);
                let constant = self.constant(value);
                self.emit(Op::Constant { to, constant });
            }
            _ => self.fail(ScriptFault::Unsupported("…".into())),
        }
    }

    /// The parser makes a closure a function whose first parameters are the `outer` names in it.
    fn closure(&mut self, pointer: &'a Expr, outer: &'a [Expr], to: Register) {
        let Some(definition) = closure_name(pointer).and_then(|name| self.source.closure(&name))
        else {
            return self.fail(ScriptFault::Unsupported("|…|".into()));
        };
        let captured: Vec<_> =
            outer.iter().filter_map(|name| self.local(variable(name)?)).collect();
        self.scope.needs_array |= captured.iter().any(|local| local.kind == Storage::Listing);
        let items = Registers {
            first: self.registers(1 + captured.len()),
            count: 1 + captured.len() as u16,
        };
        for (to, local) in (items.first + 1..self.scope.free).zip(&captured) {
            self.emit(Op::Share { to, from: local.register });
        }
        let number = self.enqueue(definition, captured, false);
        self.program.functions[number as usize].parameters -= outer.len();
        self.load(items.first, Value::Int(number.into()));
        self.emit(Op::Collect { kind: Collection::Function, to, items });
    }

    /// Compiles `call` if it is an operator that has ops, and says whether it was.
    pub fn operation(&mut self, call: &'a FnCallExpr, at: rhai::Position, to: Register) -> bool {
        if let (Some(operator), [a, b]) = (Operator::named(&call.name), &*call.args) {
            let a = self.operand_before(a, [b]);
            let op = self.arithmetic(operator, to, a, b);
            self.at(at);
            self.emit(op);
        } else if let Some(fails) = self.test(call, at, false) {
            self.truth(fails, to);
        } else {
            return false;
        }
        true
    }

    /// Works `b` out, and gives the op for `to = a ∘ b`.
    pub fn arithmetic(&mut self, operator: Operator, to: Register, a: Register, b: &'a Expr) -> Op {
        let with_int = match operator {
            Operator::Add => Some(Op::AddInt as fn(_) -> _),
            Operator::Sub => Some(Op::SubInt as _),
            Operator::Mul => Some(Op::MulInt as _),
            Operator::Div => Some(Op::DivInt as _),
            Operator::Rem => Some(Op::RemInt as _),
            Operator::And => Some(Op::AndInt as _),
            Operator::Shl => Some(Op::ShlInt as _),
            Operator::Shr => Some(Op::ShrInt as _),
            Operator::Or | Operator::Xor | Operator::Pow => None,
        };
        match with_int.zip(small(b)) {
            Some((op, b)) => op(Operands { to, a, b }),
            None => Self::binary(operator, Operands { to, a, b: self.operand(b) }),
        }
    }

    pub fn binary(operator: Operator, operands: Operands<Register>) -> Op {
        match operator {
            Operator::Add => Op::Add(operands),
            Operator::Sub => Op::Sub(operands),
            Operator::Mul => Op::Mul(operands),
            Operator::Div => Op::Div(operands),
            Operator::Rem => Op::Rem(operands),
            Operator::And => Op::And(operands),
            Operator::Or => Op::Or(operands),
            Operator::Xor => Op::Xor(operands),
            Operator::Shl => Op::Shl(operands),
            Operator::Shr => Op::Shr(operands),
            Operator::Pow => Op::Pow(operands),
        }
    }

    /// Makes `to` false after one of the jumps, and else true.
    fn truth(&mut self, fails: Jumps, to: Register) {
        self.load(to, Value::True);
        let end = self.jump();
        self.land(fails);
        self.load(to, Value::False);
        self.land([end]);
    }

    /// Gives the jumps that are taken if `condition` is `when`. Otherwise the next op follows.
    pub fn branch(&mut self, condition: &'a Expr, when: bool) -> Jumps {
        self.at(condition.position());
        self.scoped(|this| match condition {
            Expr::BoolConstant(holds, _) => {
                (*holds == when).then(|| this.jump()).into_iter().collect()
            }
            Expr::And(terms, _) | Expr::Or(terms, _)
                if let Some((last, others)) = terms.split_last() =>
            {
                let decisive = matches!(condition, Expr::Or(..));
                let mut jumps: Jumps =
                    others.iter().flat_map(|term| this.branch(term, decisive)).collect();
                let by_last = this.branch(last, when);
                if decisive != when {
                    this.land(std::mem::take(&mut jumps));
                }
                [jumps, by_last].concat()
            }
            Expr::FnCall(call, at) if let Some(jumps) = this.test(call, *at, when) => jumps,
            _ => {
                let on = this.operand(condition);
                vec![this.emit(Op::Branch { on, when, target: 0 })]
            }
        })
    }

    /// The same, if `call` is a comparison or a negation.
    pub fn test(&mut self, call: &'a FnCallExpr, at: rhai::Position, when: bool) -> Option<Jumps> {
        let op = match (&*call.name, &*call.args) {
            ("!", [condition]) => return Some(self.branch(condition, !when)),
            ("is_map", [value]) if self.scope.is_library => {
                Op::Is { test: Test::Map, value: self.operand(value), when, target: 0 }
            }
            (name @ ("==" | "!="), [Expr::FnCall(inner, _), Expr::IntegerConstant(0, _)])
                if let ("%", [a, b]) = (&*inner.name, &*inner.args)
                    && small::<i32>(b).is_none() =>
            {
                let (a, b) = (self.operand_before(a, [b]), self.operand(b));
                Op::Divides { a, b, when: when == (name == "=="), target: 0 }
            }
            (
                name @ ("==" | "!="),
                [value, other @ (Expr::CharConstant(..) | Expr::StringConstant(..))],
            ) => {
                let (value, other) = (self.operand(value), literal(&mut self.arena, other));
                let (constant, when) = (self.constant(other), when == (name == "=="));
                Op::IsConstant { value, when, constant, target: 0 }
            }
            (name, [a, b]) if let Some(how) = Comparison::named(name) => {
                let a = self.operand_before(a, [b]);
                let (relation, is_negated) = (if when { how } else { how.negated() }, !when);
                let (with_int, with_register): (Compare<i16>, Compare<Register>) = match relation {
                    Comparison::Less => (Op::LessInt, Op::Less),
                    Comparison::AtMost => (Op::AtMostInt, Op::AtMost),
                    Comparison::Greater => (Op::GreaterInt, Op::Greater),
                    Comparison::AtLeast => (Op::AtLeastInt, Op::AtLeast),
                    Comparison::Equal => (Op::EqualInt, Op::Equal),
                    Comparison::Unequal => (Op::UnequalInt, Op::Unequal),
                };
                match small(b) {
                    Some(b) => with_int(Comparing { a, b, is_negated, target: 0 }),
                    None => {
                        with_register(Comparing { a, b: self.operand(b), is_negated, target: 0 })
                    }
                }
            }
            _ => return None,
        };
        self.at(at);
        Some(vec![self.emit(op)])
    }
}
