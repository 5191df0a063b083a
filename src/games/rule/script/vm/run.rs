//! What each op means, in every case.

use std::ops::ControlFlow;

use super::arena::Arena;
use super::convert;
use super::fault::{Fallible, mismatch, no_function, no_variable, not_an_array, said};
use super::host::Host;
use super::machine::{Call, Cursor, Machine, frame_at};
use super::program::{Access, Address, Collection, Op, Register, Test};
use super::quick::{CALL, JUMP};
use super::value::Value::{self, Array, Char, Int, Text};
use crate::games::rule::ScriptFault;
use crate::games::rule::script::library::callee::{self, Callee};
use crate::games::rule::script::library::operator::{self, Comparison, Operator};
use crate::games::rule::script::library::{self, index, iterate};

/// Where the machine goes after an op.
enum Flow {
    On,
    Jump(Address),
    Enter { function: usize, base: Register, to: Register },
    Leave(Value),
}

fn jump_if(holds: bool, target: Address) -> Flow {
    if holds { Flow::Jump(target) } else { Flow::On }
}

fn taken(value: &mut Value, access: Access) -> Value {
    if access == Access::Share { value.share() } else { *value }
}

impl Machine {
    /// Runs `function`, whose frame starts at `base`, until it returns.
    pub(super) fn run(&mut self, call: &mut Call, function: usize, base: usize) -> Fallible<Value> {
        let program = call.program;
        let mut at = Cursor { address: program.functions[function].entry as usize, base };
        loop {
            let listing = if let Host::Listing(listing) = &mut call.host {
                Some(&mut **listing)
            } else {
                None
            };
            at = self.run_quickly(program, listing, at);
            match self.step(call, at) {
                Ok(ControlFlow::Continue(next)) => at = next,
                Ok(ControlFlow::Break(value)) => return Ok(value),
                Err(mut error) => {
                    self.locate(&mut error, program, at.address);
                    return Err(error);
                }
            }
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        call: &mut Call,
        Cursor { address, base }: Cursor,
    ) -> Fallible<ControlFlow<Value, Cursor>> {
        let program = call.program;
        let flow = self.perform(call, &program.code[address], base)?;
        let (next, span) = match flow {
            Flow::On => (Cursor { address: address + 1, base }, None),
            Flow::Jump(target) => {
                self.arena.charge(JUMP);
                (
                    Cursor { address: target as usize, base },
                    (address + 1).checked_sub(target as usize),
                )
            }
            Flow::Enter { function, base: inner, to } => {
                self.arena.charge(CALL);
                let inner = base + usize::from(inner);
                if self.arena.fuel.get() < 0 {
                    self.refuel(call, inner, address, Some(0))?;
                }
                self.enter(Cursor { address: address + 1, base }, inner, to)?;
                let address = call.program.functions[function].entry as usize;
                return Ok(ControlFlow::Continue(Cursor { address, base: inner }));
            }
            Flow::Leave(value) => {
                let Some(caller) = self.callers.pop() else { return Ok(ControlFlow::Break(value)) };
                let (address, base) = (caller.address as usize, caller.base as usize);
                self.stack[base + usize::from(caller.to)] = value;
                return Ok(ControlFlow::Continue(Cursor { address, base }));
            }
        };
        if self.arena.fuel.get() < 0 {
            self.refuel(call, base, address, span)?;
        }
        Ok(ControlFlow::Continue(next))
    }

    #[inline(always)]
    fn perform(&mut self, call: &mut Call, op: &Op, base: usize) -> Fallible<Flow> {
        let (program, arena) = (call.program, &mut self.arena);
        let frame = frame_at(&mut self.stack, base);
        macro_rules! register {
            ($register:expr) => {
                frame[usize::from($register)]
            };
        }
        macro_rules! binary {
            ($operator:expr, $it:ident, $b:expr) => {
                register!($it.to) = operator::apply(arena, $operator, register!($it.a), $b)?
            };
        }
        macro_rules! compare {
            ($how:ident, $it:ident, $b:expr) => {{
                let how =
                    if $it.is_negated { Comparison::$how.negated() } else { Comparison::$how };
                let holds = operator::compare(arena, how, register!($it.a), $b)?;
                return Ok(jump_if(holds != $it.is_negated, $it.target));
            }};
        }
        macro_rules! list {
            (|$listing:ident| $add:expr) => {
                if let Host::Listing($listing) = &mut call.host {
                    $add?;
                    $listing.end_option();
                }
            };
        }
        match *op {
            Op::Int { to, number } => register!(to) = Int(number.into()),
            Op::Constant { to, constant } => register!(to) = program.constants[constant as usize],
            Op::Move { to, from } => register!(to) = register!(from),
            Op::Share { to, from } => register!(to) = register!(from).share(),
            Op::Lend { to, from } => register!(to) = register!(from).shared(),
            Op::Release { lent, .. } => _ = register!(lent).share(),
            Op::Global { to, global, access } => {
                self.stack[base + usize::from(to)] = match &mut self.stack[usize::from(global)] {
                    Value::Unset => {
                        return Err(no_variable(&program.globals[usize::from(global) - 1]).into());
                    }
                    Value::Cell(cell) => taken(&mut arena.values[cell.start()], access),
                    value => taken(value, access),
                };
            }
            Op::NewCell { variable } => {
                register!(variable) = Value::Cell(arena.make([register!(variable)].into_iter())?);
            }
            Op::GetCell { to, cell, access } => {
                if let Value::Cell(cell) = register!(cell) {
                    register!(to) = taken(&mut arena.values[cell.start()], access);
                }
            }
            Op::SetCell { cell, from } => set_cell(arena, register!(cell), register!(from))?,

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
            Op::Pow(it) => binary!(Operator::Pow, it, register!(it.b)),
            Op::AddInt(it) => binary!(Operator::Add, it, Int(it.b.into())),
            Op::SubInt(it) => binary!(Operator::Sub, it, Int(it.b.into())),
            Op::MulInt(it) => binary!(Operator::Mul, it, Int(it.b.into())),
            Op::DivInt(it) => binary!(Operator::Div, it, Int(it.b.into())),
            Op::RemInt(it) => binary!(Operator::Rem, it, Int(it.b.into())),
            Op::AndInt(it) => binary!(Operator::And, it, Int(it.b.into())),
            Op::ShlInt(it) => binary!(Operator::Shl, it, Int(it.b.into())),
            Op::ShrInt(it) => binary!(Operator::Shr, it, Int(it.b.into())),
            Op::Increase(it) => {
                let by = register!(it.b).share();
                operator::increase(arena, &mut register!(it.to), by)?;
            }
            Op::IncreaseInt(it) => {
                operator::increase(arena, &mut register!(it.to), Int(it.b.into()))?
            }

            Op::Collect { kind, to, items } => {
                let span = arena.make(items.of(frame).iter().map(Value::halves))?;
                register!(to) = match kind {
                    Collection::Array => Array(span),
                    Collection::Sum => Value::Sum(span),
                    Collection::Function => Value::Function(span),
                };
            }
            Op::Index { to, of, index, access } => {
                let key = register!(index);
                register!(to) = index::get(arena, &mut register!(of), key, access)?;
            }
            Op::IndexInt { to, of, index, access } => {
                register!(to) = index::get(arena, &mut register!(of), Int(index.into()), access)?;
            }
            Op::SetIndex { of, index, from } => {
                let (key, item) = (register!(index), register!(from));
                index::set(arena, &mut register!(of), key, item)?;
            }
            Op::Length { to, of } => {
                register!(to) = Int(library::length(arena, register!(of))? as i64)
            }
            Op::Push { onto, from } => match (register!(from), &mut register!(onto)) {
                (item, Array(span) | Value::Sum(span)) => arena.push(span, item)?,
                (item, other) => return Err(no_function("push", [*other, item]).into()),
            },

            Op::List { from } => list!(|it| convert::list_option(arena, register!(from), it)),
            Op::ListArray { items } => list!(|it| convert::list_array(arena, items.of(frame), it)),
            Op::ListPair { a, b } => {
                list!(|it| convert::list_array(arena, &[register!(a), register!(b)], it))
            }
            Op::ListSum { parts, count } => {
                let parts = parts.map(|part| register!(part));
                list!(|it| convert::list_parts(arena, &parts[..count.into()], 0, it));
            }

            Op::Jump { target } => return Ok(Flow::Jump(target)),
            Op::Branch { on, when, target } => {
                return match register!(on) {
                    holds @ (Value::True | Value::False) => {
                        Ok(jump_if(holds == Value::from(when), target))
                    }
                    other => Err(mismatch("bool", other).into()),
                };
            }
            Op::Less(it) => compare!(Less, it, register!(it.b)),
            Op::AtMost(it) => compare!(AtMost, it, register!(it.b)),
            Op::Greater(it) => compare!(Greater, it, register!(it.b)),
            Op::AtLeast(it) => compare!(AtLeast, it, register!(it.b)),
            Op::Equal(it) => compare!(Equal, it, register!(it.b)),
            Op::Unequal(it) => compare!(Unequal, it, register!(it.b)),
            Op::LessInt(it) => compare!(Less, it, Int(it.b.into())),
            Op::AtMostInt(it) => compare!(AtMost, it, Int(it.b.into())),
            Op::GreaterInt(it) => compare!(Greater, it, Int(it.b.into())),
            Op::AtLeastInt(it) => compare!(AtLeast, it, Int(it.b.into())),
            Op::EqualInt(it) => compare!(Equal, it, Int(it.b.into())),
            Op::UnequalInt(it) => compare!(Unequal, it, Int(it.b.into())),
            Op::IsConstant { value, when, constant, target } => {
                let other = program.constants[constant as usize];
                let holds = operator::is_equal(arena, register!(value), other, 0)?;
                return Ok(jump_if(holds == when, target));
            }
            Op::Divides { a, b, when, target } => {
                let rest = operator::apply(arena, Operator::Rem, register!(a), register!(b))?;
                return Ok(jump_if(operator::is_equal(arena, rest, Int(0), 0)? == when, target));
            }
            Op::Is { test, value, when, target } => {
                let holds = matches!(
                    (test, register!(value)),
                    (Test::Unit, Value::Unit)
                        | (Test::Map, Value::Map(_))
                        | (Test::Function, Value::Function(_))
                );
                return Ok(jump_if(holds == when, target));
            }
            Op::Case { value, constant, target } => {
                let case = program.constants[constant as usize];
                return Ok(jump_if(!operator::matches(arena, register!(value), case)?, target));
            }
            Op::Count { number, start, end, is_inclusive, target } => {
                let Some(numbers) =
                    iterate::between(register!(start), register!(end), is_inclusive)?
                else {
                    return Ok(Flow::Jump(target));
                };
                (register!(number), register!(number + 1)) =
                    (Int(*numbers.start()), Int(*numbers.end()));
            }
            Op::Step { number, target } => {
                if let (Int(last), Int(number)) = (register!(number + 1), &mut register!(number))
                    && *number < last
                {
                    *number += 1;
                    return Ok(Flow::Jump(target));
                }
            }
            Op::Iterate { state, over, by } => {
                let start = match (register!(over).share(), by) {
                    (all @ Array(_), _) | (all, None) => iterate::over(arena, all)?,
                    (other, Some(method)) => {
                        return Err(
                            not_an_array(&program.methods[usize::from(method)], other).into()
                        );
                    }
                };
                [register!(state), register!(state + 1), register!(state + 2)] = start;
            }
            Op::Next { state, item, target } => {
                register!(item) = match frame[state.into()..][..3] {
                    [Array(rest), ..] if rest.len() > 0 => {
                        register!(state) = Array(rest.cut(1..rest.len()));
                        arena.values[rest.start()].shared()
                    }
                    [Text(rest), ..] if rest.len() > 0 => {
                        register!(state) = Text(rest.cut(1..rest.len()));
                        Char(arena.letters[rest.start()].into())
                    }
                    [Int(number), Int(left), Int(step)] if left != 0 => {
                        register!(state) = Int(number.wrapping_add(step));
                        register!(state + 1) = Int(left.wrapping_sub(1));
                        Int(number)
                    }
                    _ => return Ok(Flow::On),
                };
                return Ok(Flow::Jump(target));
            }

            Op::Call { function, base, to } => {
                return Ok(Flow::Enter { function: function as usize, base, to });
            }
            Op::CallValue { style, callee, base, count, to } => {
                let (callee, window) = (register!(callee), &mut frame[base.into()..]);
                match callee::prepare(program, arena, callee, window, count.into(), style)? {
                    Callee::Script(function) => return Ok(Flow::Enter { function, base, to }),
                    Callee::Done(value) => register!(to) = value,
                }
            }
            Op::Native { native, to, receiver, arguments, .. } => {
                arena.charge(CALL);
                let (native, mut own) =
                    (&program.natives[usize::from(native)], register!(receiver).halves());
                let value = native.call(arena, &mut call.host, &mut own, arguments.of(frame))?;
                (register!(receiver), register!(to)) = (own.halves(), value.halves());
            }
            Op::Return { from } => return Ok(Flow::Leave(register!(from).halves())),
            Op::Throw { from } => {
                return Err(said(library::written(arena, register!(from))?).into());
            }
            Op::Unchanged { a, b, .. } if operator::is_same(arena, register!(a), register!(b))? => {
            }
            Op::Fail { fault } | Op::Unchanged { fault, .. } => {
                return Err(program.faults[fault as usize].clone().into());
            }
        }
        Ok(Flow::On)
    }
}

fn set_cell(arena: &mut Arena, cell: Value, value: Value) -> Result<(), ScriptFault> {
    if let Value::Cell(cell) = cell {
        let held = &mut arena.values[cell.start()];
        if cell.start() < arena.frozen.values && *held != value {
            return Err(ScriptFault::ChangesGlobal(None));
        }
        *held = value;
    }
    Ok(())
}
