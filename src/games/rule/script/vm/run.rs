//! The loop that runs ops. Integers and arrays are dealt with here, and all else by the library.

use std::hint::cold_path;

use super::convert;
use super::fault::{Fallible, mismatch, no_function, no_variable, not_an_array, said};
use super::host::Host;
use super::machine::{Call, Caller, Machine};
use super::program::{Access, Address, Collection, Op, REGISTERS, Test};
use super::value::Value::{self, Array, Char, Int, Text};
use crate::games::rule::script::library::callee::{self, Callee};
use crate::games::rule::script::library::operator::{self, Operator};
use crate::games::rule::script::library::{self, index, iterate};
use crate::games::rule::{CallLimit, ScriptFault, limits};

type Frame = [Value; REGISTERS];

#[inline(always)]
fn frame_at(stack: &mut [Value], base: usize) -> &mut Frame {
    stack[base..].first_chunk_mut().expect("the stack has room for a frame")
}

#[inline(always)]
fn taken(value: &mut Value, access: Access) -> Value {
    if access == Access::Share { value.share() } else { *value }
}

impl Machine {
    /// Runs `function`, whose frame starts at `base`, until it returns.
    pub(super) fn run(
        &mut self,
        call: &mut Call,
        function: usize,
        mut base: usize,
    ) -> Fallible<Value> {
        let program = call.program;
        let code = &*program.code;
        let mut next = program.functions[function].entry as usize;
        let mut frame = frame_at(&mut self.stack, base);

        let mut error = 'run: loop {
            // The remainder spares a check of the bounds.
            macro_rules! register {
                ($register:expr) => {
                    frame[usize::from($register) % REGISTERS]
                };
            }
            macro_rules! fail {
                ($fault:expr) => {{
                    cold_path();
                    break 'run Box::from($fault);
                }};
            }
            macro_rules! attempt {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(error) => fail!(error),
                    }
                };
            }
            // The hint keeps the processor's registers for the quick paths.
            macro_rules! slowly {
                ($result:expr) => {{
                    cold_path();
                    attempt!($result)
                }};
            }
            macro_rules! burn {
                ($cost:expr, $span:expr) => {
                    self.arena.charge($cost);
                    if self.arena.fuel.get() < 0 {
                        slowly!(self.refuel(call, base, next - 1, $span));
                        frame = frame_at(&mut self.stack, base);
                    }
                };
            }
            // A long body is seldom run whole, so what a loop's turn is charged has a ceiling.
            macro_rules! jump {
                ($target:expr) => {{
                    let target = $target as usize;
                    if target < next {
                        burn!((next - target).min(16), next - target);
                    }
                    next = target;
                }};
            }
            macro_rules! binary {
                ($operator:expr, $it:ident, $b:expr) => {{
                    let (a, b) = (register!($it.a), $b);
                    register!($it.to) = if let (Int(a), Int(b)) = (a, b)
                        && let Some(number) = $operator.of_integers(a, b)
                    {
                        Int(number)
                    } else {
                        slowly!(operator::apply(&mut self.arena, $operator, a, b))
                    }
                }};
            }
            macro_rules! increase {
                ($to:expr, $by:expr, $shared:expr) => {
                    if let (Int(a), Int(b)) = (&mut register!($to), $by)
                        && let Some(sum) = a.checked_add(b)
                    {
                        *a = sum;
                    } else {
                        let by = $shared;
                        slowly!(operator::increase(&mut self.arena, &mut register!($to), by));
                    }
                };
            }
            macro_rules! compare {
                ($how:expr, $a:expr, $b:expr) => {
                    match ($a, $b) {
                        (Int(a), Int(b)) => $how.of_integers(a, b),
                        (Char(a), Char(b)) => $how.of_integers(a as i64, b as i64),
                        (a, b) => slowly!(operator::compare(&mut self.arena, $how, a, b)),
                    }
                };
            }
            macro_rules! index {
                ($to:expr, $of:expr, $index:expr, $access:expr) => {
                    register!($to) = match (register!($of), $index) {
                        (Array(span), Int(at))
                            if (at as u64) < span.len() as u64
                                && ($access != Access::Open || span.is_owned()) =>
                        {
                            match &mut self.arena.values[span.start() + at as usize] {
                                &mut Int(number) => Int(number),
                                item => taken(item, $access),
                            }
                        }
                        (Text(span), Int(at)) if (at as u64) < span.len() as u64 => {
                            Char(self.arena.letters[span.start() + at as usize].into())
                        }
                        (_, key) => {
                            slowly!(index::get(&mut self.arena, &mut register!($of), key, $access))
                        }
                    }
                };
            }
            macro_rules! list {
                (|$listing:ident| $add:expr) => {
                    if let Host::Listing($listing) = &mut call.host {
                        attempt!($add);
                        $listing.end_option();
                    }
                };
            }
            macro_rules! enter {
                ($function:expr, $base:expr, $to:expr) => {{
                    if self.callers.len() >= limits::CALL_LEVELS {
                        fail!(CallLimit::Recursion);
                    }
                    let inner = base + usize::from($base);
                    if inner + REGISTERS > self.stack.len() {
                        slowly!(self.deepen(inner));
                    }
                    self.callers.push(Caller {
                        address: next as Address,
                        base: base as u32,
                        to: $to,
                    });
                    (base, next) = (inner, program.functions[$function].entry as usize);
                    frame = frame_at(&mut self.stack, base);
                }};
            }

            let op = &code[next];
            next += 1;
            match *op {
                Op::Int { to, number } => register!(to) = Int(number.into()),
                Op::Constant { to, constant } => {
                    register!(to) = program.constants[constant as usize]
                }
                Op::Move { to, from } => {
                    // A value is written in two halves, and reading it whole would wait for both.
                    register!(to) = match register!(from) {
                        Int(number) => Int(number),
                        other => other,
                    }
                }
                Op::Share { to, from } => {
                    register!(to) = match &mut register!(from) {
                        &mut Int(number) => Int(number),
                        other => other.share(),
                    }
                }
                Op::Lend { to, from } => register!(to) = register!(from).shared(),
                Op::Release { result, lent } => {
                    if !register!(result).is_scalar() {
                        register!(lent).share();
                    }
                }
                Op::Global { to, global, access } => {
                    let value = match &mut self.stack[usize::from(global)] {
                        Value::Unset => {
                            fail!(no_variable(&program.globals[usize::from(global) - 1]))
                        }
                        Value::Cell(cell) => taken(&mut self.arena.values[cell.start()], access),
                        value => taken(value, access),
                    };
                    frame = frame_at(&mut self.stack, base);
                    register!(to) = value;
                }
                Op::NewCell { variable } => {
                    let cell = slowly!(self.arena.make([register!(variable)].into_iter()));
                    register!(variable) = Value::Cell(cell);
                }
                Op::GetCell { to, cell, access } => {
                    if let Value::Cell(cell) = register!(cell) {
                        register!(to) = taken(&mut self.arena.values[cell.start()], access);
                    }
                }
                Op::SetCell { cell, from } => {
                    if let Value::Cell(cell) = register!(cell) {
                        let held = &mut self.arena.values[cell.start()];
                        if cell.start() < self.arena.frozen.values && *held != register!(from) {
                            fail!(ScriptFault::ChangesGlobal(None));
                        }
                        *held = register!(from);
                    }
                }

                Op::Add(it) => binary!(Operator::Add, it, register!(it.b)),
                Op::Sub(it) => binary!(Operator::Sub, it, register!(it.b)),
                Op::Mul(it) => binary!(Operator::Mul, it, register!(it.b)),
                Op::Div(it) => binary!(Operator::Div, it, register!(it.b)),
                Op::Rem(it) => binary!(Operator::Rem, it, register!(it.b)),
                Op::And(it) => binary!(Operator::And, it, register!(it.b)),
                Op::Or(it) => binary!(Operator::Or, it, register!(it.b)),
                Op::Xor(it) => binary!(Operator::Xor, it, register!(it.b)),
                Op::Shl(it) => binary!(Operator::Shl, it, register!(it.b)),
                Op::Shr(it) => binary!(Operator::Shr, it, register!(it.b)),
                Op::AddInt(it) => binary!(Operator::Add, it, Int(it.b.into())),
                Op::SubInt(it) => binary!(Operator::Sub, it, Int(it.b.into())),
                Op::MulInt(it) => binary!(Operator::Mul, it, Int(it.b.into())),
                Op::DivInt(it) => binary!(Operator::Div, it, Int(it.b.into())),
                Op::RemInt(it) => binary!(Operator::Rem, it, Int(it.b.into())),
                Op::AndInt(it) => binary!(Operator::And, it, Int(it.b.into())),
                Op::ShlInt(it) => binary!(Operator::Shl, it, Int(it.b.into())),
                Op::ShrInt(it) => binary!(Operator::Shr, it, Int(it.b.into())),
                Op::Binary(operator, it) => binary!(operator, it, register!(it.b)),
                Op::Increase { to, by } => {
                    let amount = register!(by);
                    increase!(to, amount, register!(by).share())
                }
                Op::IncreaseInt { to, by } => increase!(to, Int(by.into()), Int(by.into())),

                Op::Collect { kind, to, items } => {
                    let span = attempt!(self.arena.make(items.of(frame).iter().copied()));
                    register!(to) = match kind {
                        Collection::Array => Array(span),
                        Collection::Sum => Value::Sum(span),
                        Collection::Function => Value::Function(span),
                    };
                }
                Op::Index { to, of, index, access } => index!(to, of, register!(index), access),
                Op::IndexInt { to, of, index, access } => index!(to, of, Int(index.into()), access),
                Op::SetIndex { of, index, from } => {
                    match (register!(of), register!(index), register!(from)) {
                        (Array(span), Int(at), item)
                            if span.is_owned() && (at as u64) < span.len() as u64 =>
                        {
                            self.arena.values[span.start() + at as usize] = item;
                        }
                        (Text(span), Int(at), Char(code))
                            if span.is_owned() && (at as u64) < span.len() as u64 =>
                        {
                            self.arena.letters[span.start() + at as usize] = code as u32;
                        }
                        (_, key, item) => {
                            slowly!(index::set(&mut self.arena, &mut register!(of), key, item));
                        }
                    }
                }
                Op::Length { to, of } => {
                    register!(to) = Int(match register!(of) {
                        Array(span) | Text(span) => span.len(),
                        other => slowly!(library::length(&self.arena, other)),
                    } as i64);
                }
                Op::Push { onto, from } => {
                    let item = register!(from);
                    match &mut register!(onto) {
                        Array(span) | Value::Sum(span) => attempt!(self.arena.push(span, item)),
                        other => fail!(no_function("push", [*other, item])),
                    }
                }

                Op::List { from } => {
                    list!(|listing| convert::list_option(&self.arena, register!(from), listing))
                }
                Op::ListArray { items } => {
                    list!(|listing| convert::list_array(&self.arena, items.of(frame), listing))
                }
                Op::ListPair { a, b } => {
                    list!(|listing| convert::list_pair(
                        &self.arena,
                        register!(a),
                        register!(b),
                        listing
                    ))
                }
                Op::ListSum { parts, count } => list!(|listing| {
                    let mut parts = parts.iter().take(count.into());
                    parts.try_for_each(|&part| {
                        convert::list_part(&self.arena, register!(part), 0, listing)
                    })
                }),

                Op::Jump { target } => jump!(target),
                Op::Branch { on, when, target } => {
                    let holds = match register!(on) {
                        Value::True => true,
                        Value::False => false,
                        other => fail!(mismatch("bool", other)),
                    };
                    if holds == when {
                        jump!(target);
                    }
                }
                Op::Compare { how, a, b, when, target } => {
                    if compare!(how, register!(a), register!(b)) == when {
                        jump!(target);
                    }
                }
                Op::CompareInt { how, a, b, when, target } => {
                    if compare!(how, register!(a), Int(b.into())) == when {
                        jump!(target);
                    }
                }
                Op::Divides { a, b, when, target } => {
                    let holds = match (register!(a), register!(b)) {
                        (Int(a), Int(b @ 1..)) => a % b == 0,
                        (a, b) => {
                            let rest =
                                slowly!(operator::apply(&mut self.arena, Operator::Rem, a, b));
                            slowly!(operator::is_equal(&self.arena, rest, Int(0), 0))
                        }
                    };
                    if holds == when {
                        jump!(target);
                    }
                }
                Op::Is { test, value, when, target } => {
                    let holds = matches!(
                        (test, register!(value)),
                        (Test::Unit, Value::Unit)
                            | (Test::Map, Value::Map(_))
                            | (Test::Function, Value::Function(_))
                    );
                    if holds == when {
                        jump!(target);
                    }
                }
                Op::Case { value, constant, target } => {
                    let case = program.constants[constant as usize];
                    if !slowly!(operator::matches(&self.arena, register!(value), case)) {
                        next = target as usize;
                    }
                }
                Op::Next { state, item, target } => {
                    register!(item) = match (register!(state), register!(state + 1)) {
                        (Int(number), Int(left)) if left != 0 => {
                            let step = register!(state + 2).int().unwrap_or(1);
                            register!(state) = Int(number.wrapping_add(step));
                            register!(state + 1) = Int(left.wrapping_sub(1));
                            Int(number)
                        }
                        (Array(rest), _) if rest.len() > 0 => {
                            register!(state) = Array(rest.cut(1..rest.len()));
                            match self.arena.values[rest.start()] {
                                Int(number) => Int(number),
                                other => other.shared(),
                            }
                        }
                        (Text(rest), _) if rest.len() > 0 => {
                            register!(state) = Text(rest.cut(1..rest.len()));
                            Char(self.arena.letters[rest.start()].into())
                        }
                        _ => continue,
                    };
                    jump!(target);
                }
                Op::Iterate { state, over, by } => match register!(over).share() {
                    Array(span) => register!(state) = Array(span),
                    other if let Some(method) = by => {
                        fail!(not_an_array(&program.methods[usize::from(method)], other))
                    }
                    other => {
                        let start = slowly!(iterate::over(&self.arena, other));
                        [register!(state), register!(state + 1), register!(state + 2)] = start;
                    }
                },
                Op::Count { state, start, end, is_inclusive } => {
                    let start =
                        attempt!(iterate::between(register!(start), register!(end), is_inclusive));
                    [register!(state), register!(state + 1), register!(state + 2)] = start;
                }

                Op::Call { function, base: inner, to } => {
                    // Entering finds the frame again.
                    self.arena.charge(8);
                    if self.arena.fuel.get() < 0 {
                        slowly!(self.refuel(call, base, next - 1, 0));
                    }
                    enter!(function as usize, inner, to);
                }
                Op::CallValue { style, callee, base: inner, count, to } => {
                    burn!(8, 0);
                    let (callee, window) = (register!(callee), &mut frame[inner.into()..]);
                    let count = count.into();
                    match attempt!(callee::prepare(
                        program,
                        &mut self.arena,
                        callee,
                        window,
                        count,
                        style
                    )) {
                        Callee::Script(function) => enter!(function, inner, to),
                        Callee::Done(value) => register!(to) = value,
                    }
                }
                Op::Native { native, to, receiver, arguments } => {
                    burn!(4, 0);
                    let (native, mut own) =
                        (&program.natives[usize::from(native)], register!(receiver));
                    let arguments = arguments.of(frame);
                    let value =
                        attempt!(native.call(&mut self.arena, &mut call.host, &mut own, arguments));
                    register!(receiver) = own;
                    register!(to) = value;
                }
                Op::Return { from } => {
                    let value = register!(from);
                    let Some(caller) = self.callers.pop() else { return Ok(value) };
                    (base, next) = (caller.base as usize, caller.address as usize);
                    frame = frame_at(&mut self.stack, base);
                    register!(caller.to) = value;
                }
                Op::Throw { from } => {
                    fail!(said(slowly!(library::written(&mut self.arena, register!(from)))))
                }
                Op::Fail { fault } => fail!(program.faults[fault as usize].clone()),
                Op::Unchanged { a, b, fault } => {
                    if !slowly!(operator::is_same(&self.arena, register!(a), register!(b))) {
                        fail!(program.faults[fault as usize].clone());
                    }
                }
            }
        };
        self.locate(&mut error, program, next - 1);
        Err(error)
    }
}
