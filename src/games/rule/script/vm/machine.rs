//! A machine's memory, and the limits that it holds a call to.

use std::cmp::Reverse;

use super::arena::Arena;
use super::fault::Fallible;
use super::host::Host;
use super::program::{Address, Program, Register};
use super::value::Value;
use crate::base::budget::Budget;
use crate::games::rule::{CallLimit, RuleError, Shortfall, limits};

/// A function sees as many registers as an op can name, which spares every check of the bounds.
pub(super) type Frame = [Value; FRAME];
const FRAME: usize = Register::MAX as usize + 1;

#[inline(always)]
pub(super) fn frame_at(stack: &mut [Value], base: usize) -> &mut Frame {
    stack[base..].first_chunk_mut().expect("the stack has room for a frame")
}

#[derive(Clone)]
pub struct Machine {
    pub arena: Arena,
    /// The frame of the top level, which stays, and then those of the calls.
    pub(super) stack: Vec<Value>,
    pub(super) callers: Vec<Caller>,
    /// Where the frame of a call from outside starts.
    bottom: usize,
    gauge: Gauge,
    /// The operations between two looks at the limits.
    pub stride: u64,
}

/// Where the machine is.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub address: usize,
    /// Where the frame starts.
    pub base: usize,
}

/// Where a call returns to.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub address: Address,
    pub base: u32,
    pub to: Register,
}

/// What the present call has spent.
#[derive(Clone, Default)]
struct Gauge {
    most_operations: u64,
    /// These include the fuel that has been handed out and is not yet burnt.
    operations: u64,
    collect_at: usize,
    /// The outermost loop that has turned since the operations ran out.
    endless: Option<(usize, Reverse<usize>, u32)>,
}

/// What a call is run with.
pub struct Call<'p, 'a, 'b> {
    pub program: &'p Program,
    pub budget: &'p Budget,
    pub host: Host<'a, 'b>,
    pub most_operations: u64,
}

impl Machine {
    /// A machine with the constants of a program in its arena.
    pub fn new(program: &Program, mut arena: Arena) -> Self {
        arena.freeze();
        let stack = vec![Value::Unset; FRAME + 1 + program.globals.len()];
        Self {
            arena,
            stack,
            callers: Vec::new(),
            bottom: 0,
            gauge: Gauge::default(),
            stride: 1 << 15,
        }
    }

    /// Makes the top-level variables constant, once the top level has run.
    pub fn freeze(&mut self, program: &Program) {
        self.bottom = 1 + program.globals.len();
        self.arena.collect(&mut self.stack[..self.bottom]);
        self.arena.freeze();
        self.stack[..self.bottom].iter_mut().for_each(|value| *value = value.shared());
    }

    /// Drops what the last call made. Arguments are made after this.
    #[inline]
    pub fn clear(&mut self) {
        self.arena.clear();
        self.arena.fuel.set(0);
    }

    /// Calls a function. What it returns lasts until [`Self::clear`].
    #[inline]
    pub fn call(
        &mut self,
        function: usize,
        arguments: &[Value],
        mut call: Call,
    ) -> Fallible<Value> {
        self.stack[self.bottom] = Value::Unset;
        for (register, &argument) in self.stack[self.bottom + 1..].iter_mut().zip(arguments) {
            *register = argument;
        }
        let collect_at = 2 * self.arena.bytes() + self.least_garbage();
        let most_operations = call.most_operations;
        self.gauge = Gauge { most_operations, operations: self.stride, collect_at, endless: None };
        self.arena.fuel.set(self.stride as i64);
        self.callers.clear();
        let value = self.run(&mut call, function, self.bottom);
        if let Host::Listing(listing) = call.host {
            let spent = self.gauge.operations.saturating_add_signed(-self.arena.fuel.get());
            listing.allowance = listing.allowance.saturating_sub(spent);
        }
        value
    }

    /// Less than this is not worth collecting.
    fn least_garbage(&self) -> usize {
        32 * self.stride as usize
    }

    /// Makes room for a frame at `base`, whose function will return to `back`.
    pub(super) fn enter(&mut self, back: Cursor, base: usize, to: Register) -> Fallible<()> {
        if self.callers.len() >= limits::CALL_LEVELS
            || size_of::<Value>() * base > self.arena.most_bytes
        {
            return Err(CallLimit::Recursion.into());
        } else if self.stack.len() < base + FRAME {
            self.stack.resize(base + base / 4 + 256 + FRAME, Value::Unset);
        }
        self.callers.push(Caller { address: back.address as Address, base: back.base as u32, to });
        Ok(())
    }

    /// Looks at the limits, collects garbage if that is due, and hands out more fuel. The op at
    /// `address` asks. It may close a loop of `span` ops, of which a call has none.
    #[cold]
    pub(super) fn refuel(
        &mut self,
        call: &mut Call,
        base: usize,
        address: usize,
        span: Option<usize>,
    ) -> Fallible<()> {
        let least_garbage = self.least_garbage();
        let Self { arena, gauge, .. } = self;
        gauge.operations = gauge.operations.saturating_add_signed(-arena.fuel.replace(0));
        if let Host::Listing(listing) = &mut call.host {
            if gauge.operations > listing.allowance {
                return Err(Shortfall::Trial.into());
            }
            listing.check(call.budget)?;
        }
        if arena.bytes() > gauge.collect_at {
            arena.collect(&mut self.stack[..base + call.program.frame_size]);
            let bytes = arena.bytes();
            gauge.collect_at =
                bytes + (bytes + 8 * base).min(arena.most_bytes / 2).max(least_garbage);
            if bytes > arena.most_bytes {
                return Err(CallLimit::Memory.into());
            }
        }
        if gauge.operations <= gauge.most_operations {
            gauge.operations += self.stride;
            arena.fuel.set(self.stride as i64);
            return call.budget.check().map_err(|stopped| Shortfall::Stopped(stopped).into());
        }
        // It goes on for a little, without fuel, to see which loop is the one that never ends.
        let line = call.program.lines[address];
        if let Some(here) = span.map(|span| (self.callers.len(), Reverse(span), line))
            && line > 0
            && gauge.endless.is_none_or(|endless| here < endless)
        {
            gauge.endless = Some(here);
        }
        if gauge.operations - gauge.most_operations < self.stride + gauge.most_operations / 64 {
            return Ok(());
        }
        let limit = CallLimit::Operations(gauge.most_operations);
        Err(Shortfall::Call { limit, line: gauge.endless.map_or(0, |(.., line)| line) }.into())
    }

    /// Gives `error` the line of the op at `address`, or else of the nearest call in the script.
    #[cold]
    pub(super) fn locate(&self, error: &mut RuleError, program: &Program, address: usize) {
        let callers = self.callers.iter().rev().map(|caller| caller.address as usize - 1);
        let mut lines = [address].into_iter().chain(callers).map(|at| program.lines[at]);
        error.put_on_line(lines.find(|&line| line > 0).unwrap_or(0));
    }
}

const _: () = assert!(2 * limits::CALL_BYTES / size_of::<u32>() < 1 << 31, "a span's length fits");
