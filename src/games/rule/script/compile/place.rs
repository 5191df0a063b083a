//! Variables and the places in them, such as `grid[i][j]`: reading them and changing them.

use rhai::{Expr, OpAssignment};

use super::builder::{Builder, Jumps, Local, Storage};
use super::expression::small;
use super::usage::{Link, LinkKind, chain, variable};
use crate::games::rule::ScriptFault;
use crate::games::rule::script::library;
use crate::games::rule::script::library::operator::Operator;
use crate::games::rule::script::vm::fault::no_variable;
use crate::games::rule::script::vm::program::{Access, Op, Operands, Register, Registers, Test};
use crate::games::rule::script::vm::value::Value;

/// What a chain starts from.
#[derive(Clone, Copy)]
pub enum Root<'a> {
    Local(Local<'a>),
    Global(&'a str, Register),
    Temporary(Register),
}

/// A place whose indices have been worked out.
pub struct Place<'a> {
    root: Root<'a>,
    steps: Vec<Step<'a>>,
    /// Holds the root, if that is not in a register.
    spare: Register,
    /// Holds a constant as it was, while a method that may change it runs.
    copy: Register,
    /// The jumps of the optional steps that meet `()`.
    pub exits: Jumps,
}

struct Step<'a> {
    link: Link<'a>,
    key: Key,
    /// Holds what the step reaches.
    reached: Register,
}

#[derive(Clone, Copy)]
enum Key {
    Small(i32),
    In(Register),
}

/// What is to be done with a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Read,
    Change,
}

pub fn indices<'a>(path: &[Link<'a>]) -> impl Iterator<Item = &'a Expr> {
    path.iter()
        .filter_map(|link| if let LinkKind::Index(index) = link.kind { Some(index) } else { None })
}

impl<'a> Builder<'a> {
    /// A variable is only looked up here. Anything else is worked out.
    pub fn root(&mut self, expr: &'a Expr) -> Root<'a> {
        if let Some(local) = variable(expr).and_then(|name| self.local(name)) {
            self.scope.needs_array |= local.kind == Storage::Listing;
            return Root::Local(local);
        }
        let Expr::Variable(named, ..) = expr else { return Root::Temporary(self.operand(expr)) };
        let (name, path) = (named.1.as_str(), &named.2.path);
        let is_global = path.iter().all(|it| it.name == "global") && path.len() < 2;
        if let Some(global) = self.global(name).filter(|_| is_global) {
            return Root::Global(name, global);
        }
        let to = self.register();
        let mut functions = (0..).zip(&self.source.functions).filter(|(_, it)| it.name == name);
        let head = match (functions.next(), functions.next()) {
            (Some((number, _)), None) => Ok(Value::Int(number)),
            (Some(_), Some(_)) => self.arena.text(name),
            _ => {
                self.fail(no_variable(name));
                return Root::Temporary(to);
            }
        };
        let function = head.and_then(|head| self.arena.make([head].into_iter()));
        let constant = self.constant(function.map(Value::Function));
        self.emit(Op::Constant { to, constant });
        Root::Temporary(to)
    }

    /// Gives the register that holds `root`, which is `to` unless it is only peeked at where it is.
    pub fn fetch(&mut self, root: Root<'a>, access: Access, to: Register) -> Register {
        self.emit(match root {
            Root::Global(_, global)
                if access == Access::Peek
                    && let Some(&(_, register)) =
                        self.scope.peeked.iter().find(|it| it.0 == global) =>
            {
                return register;
            }
            Root::Global(_, global) => Op::Global { to, global, access },
            Root::Local(Local { register: cell, kind: Storage::Cell, .. }) => {
                Op::GetCell { to, cell, access }
            }
            Root::Local(Local { register: from, .. }) | Root::Temporary(from) => match access {
                Access::Share => Op::Share { to, from },
                Access::Peek | Access::Open => return from,
            },
        });
        to
    }

    /// Works out the indices of `path`, which must last while the `later` expressions are.
    pub fn place(
        &mut self,
        root: Root<'a>,
        path: &[Link<'a>],
        later: &'a [Expr],
        purpose: Purpose,
    ) -> Place<'a> {
        let mut steps = Vec::new();
        for (at, &link) in path.iter().enumerate() {
            let key = match link.kind {
                LinkKind::Index(index) => match small(index).filter(|_| purpose == Purpose::Read) {
                    Some(number) => Key::Small(number),
                    None => {
                        Key::In(self.operand_before(index, indices(&path[at + 1..]).chain(later)))
                    }
                },
                LinkKind::Field(name) => {
                    let key = self.register();
                    self.load_text(key, name);
                    Key::In(key)
                }
                LinkKind::Method(..) => continue,
            };
            steps.push(Step { link, key, reached: self.register() });
        }
        Place { root, steps, spare: self.register(), copy: self.register(), exits: Jumps::new() }
    }

    /// Gives the register that holds what is at `place`. That is `to`, if there is one.
    pub fn read(
        &mut self,
        place: &mut Place<'a>,
        access: Access,
        to: Option<Register>,
    ) -> Register {
        if place.steps.is_empty() {
            return self.fetch(place.root, access, to.unwrap_or(place.spare));
        }
        let mut of = self.fetch(place.root, Access::Peek, place.spare);
        for (at, step) in place.steps.iter().enumerate() {
            let (to, access) = match at + 1 == place.steps.len() {
                true => (to.unwrap_or(step.reached), access),
                false => (step.reached, Access::Peek),
            };
            self.step(step, of, to, access, &mut place.exits);
            of = to;
        }
        of
    }

    pub fn skip_unit(&mut self, link: Link, value: Register, exits: &mut Jumps) {
        if link.is_optional {
            exits.push(self.emit(Op::Is { test: Test::Unit, value, when: true, target: 0 }));
        }
    }

    fn step(
        &mut self,
        step: &Step<'a>,
        of: Register,
        to: Register,
        access: Access,
        exits: &mut Jumps,
    ) {
        self.skip_unit(step.link, of, exits);
        let mut end = None;
        if let LinkKind::Field(name) = step.link.kind
            && library::is_property(name)
        {
            let has_maps = self.source.usage.has_maps;
            let field = has_maps
                .then(|| self.emit(Op::Is { test: Test::Map, value: of, when: true, target: 0 }));
            self.native(name, Some(of), Registers { first: of, count: 0 }, to);
            let Some(field) = field else { return };
            end = Some(self.jump());
            self.land([field]);
        }
        self.emit(match step.key {
            Key::Small(index) => Op::IndexInt { to, of, index, access },
            Key::In(index) => Op::Index { to, of, index, access },
        });
        self.land(end);
    }

    /// Lets `change` work on a register that holds what is at `place`, and puts that back.
    pub fn change(
        &mut self,
        place: &mut Place<'a>,
        change: impl FnOnce(&mut Self, Register, &mut Jumps),
    ) {
        if let Some(fault) = constant_fault(place.root) {
            let (a, b) = (self.read(place, Access::Share, None), place.copy);
            self.emit(Op::Move { to: b, from: a });
            change(self, a, &mut place.exits);
            let fault = self.fault(fault);
            self.emit(Op::Unchanged { a, b, fault });
            return;
        }
        let mut holders = vec![self.fetch(place.root, Access::Open, place.spare)];
        for step in &place.steps {
            self.step(
                step,
                holders[holders.len() - 1],
                step.reached,
                Access::Open,
                &mut place.exits,
            );
            holders.push(step.reached);
        }
        change(self, holders[holders.len() - 1], &mut place.exits);
        for (step, &of) in place.steps.iter().zip(&holders).rev() {
            if let Key::In(index) = step.key {
                self.emit(Op::SetIndex { of, index, from: step.reached });
            }
        }
        if let Root::Local(Local { register: cell, kind: Storage::Cell, .. }) = place.root {
            self.emit(Op::SetCell { cell, from: place.spare });
        }
    }

    /// The right side is worked out first, as in Rhai.
    pub fn assignment(&mut self, how: &OpAssignment, left: &'a Expr, right: &'a Expr) {
        let (root, path) = chain(left);
        let (name, root) = (variable(root).unwrap_or("…"), self.root(root));
        let operator = how.get_op_assignment_info().and_then(|info| Operator::named(info.5));
        if let Some(fault) = constant_fault(root) {
            return self.fail(fault);
        } else if let (None, [], Root::Local(Local { register, kind: Storage::Plain, .. })) =
            (operator, &*path, root)
        {
            return self.assigning(name, |this| this.value(right, register));
        }
        let from = match (operator, small::<i32>(right)) {
            (Some(_), Some(_)) => None,
            (Some(_), None) => Some(self.operand_before(right, indices(&path))),
            (None, _) => {
                let from = self.register();
                self.assigning(name, |this| this.value(right, from));
                Some(from)
            }
        };
        // What `+=` pushes must be shared before the place that it may lie in is opened.
        let from = from.map(|from| match variable(right) == Some(name) && operator.is_some() {
            true => {
                let to = self.register();
                self.emit(Op::Share { to, from });
                to
            }
            false => from,
        });
        let mut place = self.place(root, &path, &[], Purpose::Change);
        let last = if operator.is_none() { place.steps.pop() } else { None };
        self.at(how.position());
        self.change(&mut place, |this, to, exits| {
            let op = match (operator, from, last) {
                (Some(Operator::Add), Some(by), _) => Op::Increase(Operands { to, a: to, b: by }),
                (Some(Operator::Add), None, _) => {
                    Op::IncreaseInt(Operands { to, a: to, b: small(right).unwrap_or(0) })
                }
                (Some(operator), Some(b), _) => Self::binary(operator, Operands { to, a: to, b }),
                (Some(operator), None, _) => this.arithmetic(operator, to, to, right),
                (None, Some(from), Some(Step { link, key: Key::In(index), .. })) => {
                    this.skip_unit(link, to, exits);
                    Op::SetIndex { of: to, index, from }
                }
                (None, from, _) => Op::Move { to, from: from.unwrap_or(to) },
            };
            this.emit(op);
        });
        self.land(place.exits);
    }
}

fn constant_fault(root: Root) -> Option<ScriptFault> {
    match root {
        Root::Global(name, _) => Some(ScriptFault::ChangesGlobal(Some(name.into()))),
        Root::Local(Local { name, kind: Storage::Constant, .. }) => {
            Some(ScriptFault::ChangesConstant(name.into()))
        }
        Root::Local(_) | Root::Temporary(_) => None,
    }
}
