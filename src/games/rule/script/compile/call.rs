//! Calls of functions and of methods.

use rhai::{Expr, FnCallExpr, Position, ScriptFuncDef};

use super::builder::{Builder, Jumps, Local, Storage};
use super::expression::MOST_AT_ONCE;
use super::place::{Purpose, Root};
use super::usage::{Link, LinkKind, body, variable};
use crate::games::rule::input::Site;
use crate::games::rule::script::library::{self, Native};
use crate::games::rule::script::vm::program::{
    Access, CallStyle, Collection, Op, Register, Registers, Shortcut, Test,
};
use crate::games::rule::script::vm::value::Value;
use crate::games::rule::{RuleNote, ScriptFault};

/// A call that has a receiver, however it was written.
#[derive(Clone, Copy)]
struct Method<'a> {
    name: &'a str,
    arguments: &'a [Expr],
    at: Position,
    /// Its link, if it was written with a dot. Only then can it be one of the script's.
    link: Option<Link<'a>>,
}

/// One of the things that a method may turn out to be, in the order in which they are tried.
#[derive(Clone, Copy)]
enum Target<'a> {
    /// A closure in a map's field.
    Field,
    /// The script's method for one type.
    Typed(&'a str, u32),
    /// One of `callbacks.rhai`, if the argument is a function.
    IfCallback(u32),
    Function(u32),
    /// `call`.
    Value,
    Native,
}

impl<'a> Builder<'a> {
    pub fn call(&mut self, call: &'a FnCallExpr, at: Position, result: Option<Register>) {
        let (name, arguments) = (call.name.as_str(), &*call.args);
        let to = result.unwrap_or_else(|| self.register());
        let own = self.source.find(name, arguments.len()).find(|(_, it)| it.this_type.is_none());
        match (name, arguments) {
            _ if call.capture_parent_scope => self.fail(ScriptFault::Unsupported("f!(…)".into())),
            _ if call.is_qualified() && call.namespace.root() != "global" => {
                self.fail(ScriptFault::Unsupported("module::f(…)".into()))
            }
            _ if let Some((number, definition)) = own.filter(|_| !self.scope.is_library) => {
                if result.is_none() {
                    self.note_lost_change(definition);
                }
                self.own_call(number, arguments, at, to);
            }
            _ if self.operation(call, at, to) => {}
            ("parts", [Expr::Array(parts, _)]) if parts.len() <= MOST_AT_ONCE => {
                let items = self.values(parts);
                self.emit(Op::Collect { kind: Collection::Sum, to, items });
            }
            ("is_def_var", [Expr::StringConstant(name, _)]) => {
                self.load(to, self.local(name).is_some().into())
            }
            ("is_def_fn", [Expr::StringConstant(name, _), Expr::IntegerConstant(count, _)]) => {
                self.load(to, self.source.find(name, *count as usize).next().is_some().into());
            }
            (_, [first, arguments @ ..]) => {
                // Only a name that is no operator may see a change that a later argument makes.
                let root = match call.is_operator_call()
                    && self.is_changed_by(variable(first).unwrap_or(""), arguments)
                {
                    true => Root::Temporary(self.operand_before(first, arguments)),
                    false => self.root(first),
                };
                self.method(
                    root,
                    &[],
                    Method { name, arguments, at, link: None },
                    result,
                    &mut Jumps::new(),
                );
            }
            (_, []) => self.native(name, None, Registers { first: to, count: 0 }, to),
        }
    }

    /// A call whose value is dropped can have been meant only to change an argument.
    fn note_lost_change(&mut self, definition: &'a ScriptFuncDef) {
        let changed = self.source.variables(body(definition), false).changed;
        if let Some(parameter) =
            definition.params.iter().find(|name| changed.contains(name.as_str()))
        {
            let (function, parameter) = (definition.name.to_string(), parameter.to_string());
            self.notes.push(RuleNote::ChangesCopy { line: self.scope.line, function, parameter });
        }
    }

    fn own_call(&mut self, function: u32, arguments: &'a [Expr], at: Position, to: Register) {
        let base = self.registers(1 + arguments.len());
        let mut lent = Vec::new();
        let mut order: Vec<_> = (base + 1..self.scope.free).zip(arguments).collect();
        // Rhai looks at a first argument that is a variable after it has worked out the others.
        if order.first().is_some_and(|(_, first)| variable(first).is_some()) {
            order.rotate_left(1);
        }
        for (place, &(to, argument)) in order.iter().enumerate() {
            let later = order[place + 1..].iter().map(|&(_, argument)| argument);
            match variable(argument).and_then(|name| self.local(name)) {
                // Lending spares the copy that the variable's next change would need.
                Some(local)
                    if local.kind == Storage::Plain
                        && !self.source.has_cells
                        && self.scope.variables.changed.contains(local.name)
                        && !self.is_changed_by(local.name, later.clone()) =>
                {
                    self.emit(Op::Lend { to, from: local.register });
                    lent.push(local.register);
                }
                _ => self.value(argument, to),
            }
        }
        if self.source.uses_this {
            self.load(base, Value::Unset);
        }
        self.at(at);
        self.emit(Op::Call { function, base, to });
        for lent in lent {
            self.emit(Op::Release { result: to, lent });
        }
    }

    pub fn native(
        &mut self,
        name: &str,
        receiver: Option<Register>,
        arguments: Registers,
        to: Register,
    ) {
        let op = match (name, receiver, arguments.count) {
            ("len", Some(of), 0) => Op::Length { to, of },
            _ => {
                let site = library::is_io_method(name).then(|| Site {
                    id: self.here(),
                    line: self.scope.line,
                    name: self.scope.assigning.map(Into::into),
                });
                self.program.natives.push(Native::new(name, receiver.is_some(), site));
                let native = (self.program.natives.len() - 1) as u16;
                let shortcut = match (name, arguments.count) {
                    ("min", 1) => Shortcut::Min,
                    ("max", 1) => Shortcut::Max,
                    ("sub_string", 1 | 2) => Shortcut::SubString,
                    ("extract", 1 | 2) => Shortcut::Extract,
                    _ => Shortcut::None,
                };
                Op::Native { shortcut, native, to, receiver: receiver.unwrap_or(to), arguments }
            }
        };
        self.emit(op);
    }

    pub fn chain(&mut self, root: &'a Expr, links: &[Link<'a>], result: Option<Register>) {
        if let (Some(local), [Link { kind: LinkKind::Method(call, at), .. }]) =
            (variable(root).and_then(|name| self.local(name)), links)
            && let (Storage::Listing, "push", [option]) = (local.kind, &*call.name, &*call.args)
        {
            self.list(option, *at);
            return self.unit(result);
        }
        let (mut root, mut exits) = (self.root(root), Jumps::new());
        let mut segments =
            links.split_inclusive(|link| matches!(link.kind, LinkKind::Method(..))).peekable();
        while let Some(segment) = segments.next() {
            let to = if segments.peek().is_some() { Some(self.register()) } else { result };
            match segment {
                [path @ .., link @ Link { kind: LinkKind::Method(call, at), .. }] => {
                    let method = Method {
                        name: &call.name,
                        arguments: &call.args,
                        at: *at,
                        link: Some(*link),
                    };
                    self.scoped(|this| this.method(root, path, method, to, &mut exits));
                }
                path => {
                    let line = self.scope.line;
                    let mut place = self.place(root, path, &[], Purpose::Read);
                    self.scope.line = line;
                    self.read(&mut place, Access::Share, to);
                    exits.append(&mut place.exits);
                }
            }
            root = to.map_or(root, Root::Temporary);
        }
        if !exits.is_empty() {
            let end = self.jump();
            self.land(exits);
            self.unit(result);
            self.land([end]);
        }
    }

    /// Hands an option to the search. One that is written out is never made as an array.
    fn list(&mut self, option: &'a Expr, at: Position) {
        let op = match option {
            Expr::Array(items, _) if let [a, b] = &items[..] => {
                Op::ListPair { a: self.operand_before(a, [b]), b: self.operand(b) }
            }
            Expr::Array(items, _) if items.len() <= MOST_AT_ONCE => {
                Op::ListArray { items: self.values(items) }
            }
            Expr::FnCall(call, _)
                if let ("parts", [Expr::Array(parts, _)]) = (&*call.name, &*call.args)
                    && let mut registers = [0; 4]
                    && parts.len() <= registers.len()
                    && self.source.find("parts", 1).next().is_none() =>
            {
                for (place, part) in parts.iter().enumerate() {
                    registers[place] = self.operand_before(part, &parts[place + 1..]);
                }
                Op::ListSum { parts: registers, count: parts.len() as u8 }
            }
            _ => Op::List { from: self.operand(option) },
        };
        self.at(at);
        self.emit(op);
    }

    fn targets(&mut self, method: Method<'a>) -> Vec<Target<'a>> {
        let (source, name, count) = (self.source, method.name, method.arguments.len());
        let mut targets = Vec::new();
        if name == "call" {
            return vec![Target::Value];
        } else if method.link.is_some() && !self.scope.is_library {
            if source.usage.has_maps && source.usage.fields.contains(name) {
                targets.push(Target::Field);
            }
            let typed = source
                .find(name, count)
                .filter_map(|(number, it)| Some((number, it.this_type.as_ref()?)));
            targets.extend(typed.map(|(number, of)| Target::Typed(of, number)));
            if let Some((number, _)) =
                source.find(name, count).find(|(_, it)| it.this_type.is_none())
                && (source.uses_this || !library::is_io_method(name))
            {
                targets.push(Target::Function(number));
                return targets;
            }
        }
        let is_helper = ["divide", "first_place"].contains(&name) && !self.scope.is_library;
        let callback =
            source.callbacks.iter().position(|it| it.name == name && it.params.len() == count);
        let Some(place) = callback.filter(|_| !is_helper) else {
            return [targets, vec![Target::Native]].concat();
        };
        let number = self.callbacks.get(&place).copied();
        let number =
            number.unwrap_or_else(|| self.enqueue(source.callbacks[place], Vec::new(), true));
        self.callbacks.insert(place, number);
        match name {
            "index_of" | "drain" | "retain" => {
                targets.extend([Target::IfCallback(number), Target::Native])
            }
            _ => targets.push(Target::Function(number)),
        }
        targets
    }

    /// The indices and the arguments are worked out before the receiver is looked at.
    fn method(
        &mut self,
        root: Root<'a>,
        path: &[Link<'a>],
        method: Method<'a>,
        result: Option<Register>,
        exits: &mut Jumps,
    ) {
        if let Some(inlined) = self
            .inlined(method.name, method.arguments)
            .filter(|_| method.link.is_none_or(|it| !it.is_optional))
        {
            let to = result.unwrap_or_else(|| self.register());
            let mut place = self.place(root, path, &[], Purpose::Read);
            let receiver = self.read(&mut place, Access::Share, None);
            exits.append(&mut place.exits);
            return self.inline(inlined, receiver, method.at, to);
        }
        let targets = self.targets(method);
        let changes = match method.link {
            Some(_) => self.source.may_change(method.name, self.scope.is_library),
            None => library::changes_receiver(method.name),
        };
        let mut place = self.place(
            root,
            path,
            method.arguments,
            if changes { Purpose::Change } else { Purpose::Read },
        );
        // A result must not land in the receiver's variable before the receiver is put back.
        let to = result.filter(|_| !changes).unwrap_or_else(|| self.register());
        let is_callback = self.scope.is_library && method.name == "call";
        let callee = if is_callback { self.operand(&method.arguments[0]) } else { self.register() };
        let base = self.register();
        let arguments = self.values(&method.arguments[is_callback.into()..]);
        self.at(method.at);
        let call = Invocation {
            method,
            targets: &targets,
            changes,
            callee,
            base,
            arguments,
            to,
            is_dropped: result.is_none(),
        };
        let dispatch = |this: &mut Self, receiver, exits: &mut Jumps| {
            method.link.into_iter().for_each(|link| this.skip_unit(link, receiver, exits));
            this.dispatch(call, receiver);
        };
        if changes {
            self.change(&mut place, dispatch);
            result.into_iter().for_each(|result| _ = self.emit(Op::Move { to: result, from: to }));
        } else {
            // A function of the script's may keep its receiver.
            let is_in_register = path.is_empty()
                && matches!(
                    root,
                    Root::Temporary(_)
                        | Root::Local(Local { kind: Storage::Plain | Storage::Constant, .. })
                );
            let access = if matches!(*targets, [Target::Native]) || is_in_register {
                Access::Peek
            } else {
                Access::Share
            };
            let receiver = self.read(&mut place, access, None);
            dispatch(self, receiver, &mut place.exits);
        }
        exits.append(&mut place.exits);
    }

    fn dispatch(&mut self, call: Invocation<'a, '_>, receiver: Register) {
        let Invocation { method, targets, callee, base, arguments, to, .. } = call;
        let count = arguments.count;
        let mut ends = Jumps::new();
        for &target in targets {
            let unless = |test, value| Op::Is { test, value, when: false, target: 0 };
            let mut misses = Jumps::new();
            let op = match target {
                Target::Native if method.name == "push" && count == 1 => {
                    self.emit(Op::Push { onto: receiver, from: arguments.first });
                    self.unit(Some(to).filter(|_| !call.is_dropped));
                    break;
                }
                Target::Native => {
                    self.native(method.name, Some(receiver), arguments, to);
                    break;
                }
                Target::Field => {
                    misses.push(self.emit(unless(Test::Map, receiver)));
                    self.load_text(callee, method.name);
                    self.emit(Op::Index {
                        to: callee,
                        of: receiver,
                        index: callee,
                        access: Access::Peek,
                    });
                    misses.push(self.emit(unless(Test::Function, callee)));
                    Op::CallValue { style: CallStyle::Exact, callee, base, count, to }
                }
                Target::Typed(of, function) => {
                    self.native(
                        "type_of",
                        Some(receiver),
                        Registers { count: 0, ..arguments },
                        callee,
                    );
                    let of = self.arena.text(of);
                    let constant = self.constant(of);
                    misses.push(self.emit(Op::Case { value: callee, constant, target: 0 }));
                    Op::Call { function, base, to }
                }
                Target::IfCallback(function) => {
                    misses.push(self.emit(unless(Test::Function, arguments.first)));
                    Op::Call { function, base, to }
                }
                Target::Function(function) => Op::Call { function, base, to },
                Target::Value if self.scope.is_library => {
                    Op::CallValue { style: CallStyle::Callback, callee, base, count, to }
                }
                Target::Value => {
                    Op::CallValue { style: CallStyle::Either, callee: base, base, count, to }
                }
            };
            if call.changes {
                self.emit(Op::Move { to: base, from: receiver });
            } else if !matches!(op, Op::CallValue { style: CallStyle::Callback, .. }) {
                self.emit(Op::Share { to: base, from: receiver });
            }
            self.emit(op);
            if call.changes {
                self.emit(Op::Move { to: receiver, from: base });
            }
            if !misses.is_empty() {
                ends.push(self.jump());
                self.land(misses);
            }
        }
        self.land(ends);
    }
}

/// A method's call, once its registers are chosen.
#[derive(Clone, Copy)]
struct Invocation<'a, 'b> {
    method: Method<'a>,
    targets: &'b [Target<'a>],
    /// Whether the receiver is handed over and taken back.
    changes: bool,
    callee: Register,
    /// Where the callee's frame starts. The arguments follow it.
    base: Register,
    arguments: Registers,
    to: Register,
    is_dropped: bool,
}
