//! Blocks, loops and the other statements. Each may have a value.

use rhai::{ASTFlags, Expr, FlowControl, Ident, Position, RangeCase, Stmt, SwitchCasesCollection};

use super::builder::{Builder, Jumps, Loop, Storage};
use super::usage::{Usage, variable};
use crate::games::rule::ScriptFault;
use crate::games::rule::script::library::iterate;
use crate::games::rule::script::vm::program::{Access, Op, Operands, Register, Registers, THIS};
use crate::games::rule::script::vm::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LoopTest {
    While,
    DoWhile,
    DoUntil,
}

impl<'a> Builder<'a> {
    /// A block whose value the function returns.
    pub fn tail(&mut self, statements: &'a [Stmt]) {
        let Some((last, others)) = statements.split_last() else { return self.give_back(None) };
        self.scoped(|this| {
            others.iter().for_each(|statement| this.statement(statement, None));
            match last {
                Stmt::Expr(value) => this.give_back(Some(value)),
                Stmt::If(flow, _) => {
                    let otherwise = this.branch(&flow.expr, false);
                    this.tail(flow.body.statements());
                    this.land(otherwise);
                    this.tail(flow.branch.statements());
                }
                _ => {
                    let from = this.register();
                    this.statement(last, Some(from));
                    this.emit(Op::Return { from });
                }
            }
        });
    }

    pub fn block(&mut self, statements: &'a [Stmt], to: Option<Register>) {
        let Some((last, others)) = statements.split_last() else { return self.unit(to) };
        self.scoped(|this| {
            others.iter().for_each(|statement| this.statement(statement, None));
            this.statement(last, to);
        });
    }

    /// `to` is written last of all, so it may be a variable that the statement reads.
    pub fn statement(&mut self, statement: &'a Stmt, to: Option<Register>) {
        self.at(statement.position());
        if let Stmt::Var(parts, flags, _) = statement {
            let register = self.register();
            self.assigning(&parts.0.name, |this| this.value(&parts.1, register));
            self.declare(&parts.0.name, register, flags.contains(ASTFlags::CONSTANT));
            return self.unit(to);
        }
        self.scoped(|this| {
            if matches!(statement, Stmt::While(..) | Stmt::Do(..) | Stmt::For(..)) {
                this.peek_at_globals(statement);
            }
            this.compound(statement, to);
        });
    }

    /// Fetches the top-level tables that a loop looks into once, before it.
    fn peek_at_globals(&mut self, statement: &'a Stmt) {
        // A variable that the top level has yet to reach must be an error only where it is read.
        if !self.scope.loops.is_empty() || !self.scope.is_after_top_level {
            return;
        }
        let mut usage = Usage::default();
        usage.block(std::slice::from_ref(statement));
        for name in usage.indexed {
            if let Some(global) = self.global(name).filter(|_| self.local(name).is_none()) {
                let to = self.register();
                self.emit(Op::Global { to, global, access: Access::Peek });
                self.scope.peeked.push((global, to));
            }
        }
    }

    fn compound(&mut self, statement: &'a Stmt, to: Option<Register>) {
        self.scoped(|this| match statement {
            Stmt::Expr(expr) => this.expression(expr, to),
            Stmt::FnCall(call, at) => this.call(call, *at, to),
            Stmt::Assignment(parts) => {
                this.assignment(&parts.0, &parts.1.lhs, &parts.1.rhs);
                this.unit(to);
            }
            Stmt::Block(block) => this.block(block.statements(), to),
            Stmt::If(flow, _) => this.choice(flow, to),
            Stmt::Switch(parts, _) => this.switch(&parts.0, &parts.1, to),
            Stmt::While(flow, at) => this.conditional_loop(flow, LoopTest::While, *at, to),
            Stmt::Do(flow, flags, at) => {
                let test = if flags.contains(ASTFlags::NEGATED) {
                    LoopTest::DoUntil
                } else {
                    LoopTest::DoWhile
                };
                this.conditional_loop(flow, test, *at, to);
            }
            Stmt::For(parts, at) => this.for_loop(&parts.0, parts.1.as_ref(), &parts.2, *at, to),
            Stmt::BreakLoop(value, flags, _) => {
                this.leave(value.as_deref(), flags.contains(ASTFlags::BREAK))
            }
            Stmt::Return(value, flags, at) if flags.contains(ASTFlags::BREAK) => {
                let from = this.operand_or_unit(value.as_deref());
                this.at(*at);
                this.emit(Op::Throw { from });
            }
            Stmt::Return(value, ..) => this.give_back(value.as_deref()),
            Stmt::Noop(_) | Stmt::Share(_) | Stmt::Export(..) => this.unit(to),
            _ => this.fail(ScriptFault::Unsupported("try".into())),
        });
    }

    pub fn assigning(&mut self, name: &'a str, work: impl FnOnce(&mut Self)) {
        let outer = self.scope.assigning.replace(name);
        work(self);
        self.scope.assigning = outer;
    }

    pub fn give_back(&mut self, value: Option<&'a Expr>) {
        let local = value.and_then(variable).and_then(|name| self.local(name));
        let from = match local {
            Some(local) if local.kind == Storage::Listing => {
                let from = self.register();
                self.load(from, Value::Listed);
                from
            }
            // `this` goes back to the caller as well.
            Some(local) if local.register == THIS => {
                let to = self.register();
                self.emit(Op::Share { to, from: THIS });
                to
            }
            _ => self.operand_or_unit(value),
        };
        self.emit(Op::Return { from });
    }

    fn operand_or_unit(&mut self, value: Option<&'a Expr>) -> Register {
        value.map(|value| self.operand(value)).unwrap_or_else(|| {
            let register = self.register();
            self.load(register, Value::Unit);
            register
        })
    }

    fn choice(&mut self, flow: &'a FlowControl, to: Option<Register>) {
        if let ([Stmt::BreakLoop(None, flags, _)], true, None) =
            (flow.body.statements(), flow.branch.is_empty(), to)
            && !flags.contains(ASTFlags::BREAK)
        {
            let jumps = self.branch(&flow.expr, true);
            return self
                .scope
                .loops
                .last_mut()
                .into_iter()
                .for_each(|it| it.continues.extend(&jumps));
        }
        let otherwise = self.branch(&flow.expr, false);
        self.block(flow.body.statements(), to);
        let end = (to.is_some() || !flow.branch.is_empty()).then(|| self.jump());
        self.land(otherwise);
        self.block(flow.branch.statements(), to);
        self.land(end);
    }

    /// The single values are tried first, and then the ranges.
    fn switch(
        &mut self,
        subject: &'a Expr,
        cases: &'a SwitchCasesCollection,
        to: Option<Register>,
    ) {
        let value = self.register();
        self.value(subject, value);
        let hash = self.register();
        self.native("switch_hash", Some(value), Registers { first: hash, count: 0 }, hash);
        let mut tests = Vec::new();
        for (&case, arms) in &cases.cases {
            tests.extend(arms.blocks.iter().map(|&arm| ((arm, hash), Ok(Value::Int(case as i64)))));
        }
        tests.sort_by_key(|&(arm, _)| arm);
        for range in &cases.ranges {
            let (arm, start, end, step) = match range {
                RangeCase::ExclusiveInt(it, arm) => (*arm, it.start, it.end, Value::Unit),
                RangeCase::InclusiveInt(it, arm) => (*arm, *it.start(), *it.end(), Value::True),
            };
            let range = iterate::range(&mut self.arena, Value::Int(start), Value::Int(end), step);
            tests.push(((arm, value), range.map(|range| range.unwrap_or(Value::Unit))));
        }
        let mut entries = vec![Jumps::new(); cases.expressions.len()];
        let mut tests = tests.into_iter().peekable();
        while let Some(((arm, value), case)) = tests.next() {
            // An arm's condition is compiled once for all its values.
            let (mut hits, mut case) = (Jumps::new(), self.constant(case));
            let mut miss = self.emit(Op::Case { value, constant: case, target: 0 });
            while let Some((_, other)) = tests.next_if(|(next, _)| *next == (arm, value)) {
                hits.push(self.jump());
                self.land([miss]);
                case = self.constant(other);
                miss = self.emit(Op::Case { value, constant: case, target: 0 });
            }
            self.land(hits);
            entries[arm].extend(self.branch(&cases.expressions[arm].lhs, true));
            self.land([miss]);
        }
        match cases.def_case {
            Some(arm) => self.expression(&cases.expressions[arm].rhs, to),
            None => self.unit(to),
        }
        let mut ends = Jumps::new();
        for (arm, entry) in
            cases.expressions.iter().zip(entries).filter(|(_, entry)| !entry.is_empty())
        {
            ends.push(self.jump());
            self.land(entry);
            self.expression(&arm.rhs, to);
        }
        self.land(ends);
    }

    /// Compiles a loop's body, and gives the jumps of its `break`s. Those of `continue` land after it.
    fn body(&mut self, flow: &'a FlowControl, at: Position, result: Option<Register>) -> Jumps {
        self.scope.loops.push(Loop { result, breaks: Jumps::new(), continues: Jumps::new() });
        self.block(flow.body.statements(), None);
        let Some(Loop { breaks, continues, .. }) = self.scope.loops.pop() else {
            return Jumps::new();
        };
        self.land(continues);
        self.at(at);
        breaks
    }

    fn end_loop(&mut self, breaks: Jumps, to: Option<Register>) {
        self.unit(to);
        self.land(breaks);
    }

    /// The condition stands after the body, so that a turn takes one jump.
    fn conditional_loop(
        &mut self,
        flow: &'a FlowControl,
        test: LoopTest,
        at: Position,
        to: Option<Register>,
    ) {
        let first = (test == LoopTest::While).then(|| self.jump());
        let start = self.here();
        let breaks = self.body(flow, at, to);
        self.land(first);
        let again = self.branch(&flow.expr, test != LoopTest::DoUntil);
        self.aim(again, start);
        self.end_loop(breaks, to);
    }

    fn for_loop(
        &mut self,
        name: &'a Ident,
        counter: Option<&'a Ident>,
        flow: &'a FlowControl,
        at: Position,
        to: Option<Register>,
    ) {
        let (state, count) = (self.registers(3), counter.map(|_| self.register()));
        count.into_iter().for_each(|count| self.load(count, Value::Int(-1)));
        let range = match &flow.expr {
            Expr::FnCall(call, _)
                if let (".." | "..=", [start, end]) = (&*call.name, &*call.args) =>
            {
                Some((start, end, call.name == "..="))
            }
            _ => None,
        };
        let entry = self.scoped(|this| match range {
            Some((start, end, is_inclusive)) => {
                let (start, end) = (this.operand_before(start, [end]), this.operand(end));
                this.emit(Op::Count { number: state, start, end, is_inclusive, target: 0 })
            }
            None => {
                let over = this.operand(&flow.expr);
                this.emit(Op::Iterate { state, over, by: None });
                this.jump()
            }
        });
        let (item, target) = (if range.is_some() { state } else { self.register() }, self.here());
        if let Some((counter, count)) = counter.zip(count) {
            self.emit(Op::IncreaseInt(Operands { to: count, a: count, b: 1 }));
            self.declare_copy(&counter.name, count);
        }
        self.declare_copy(&name.name, item);
        let breaks = self.body(flow, at, to);
        if range.is_some() {
            self.emit(Op::Step { number: state, target });
            self.land([entry]);
        } else {
            self.land([entry]);
            self.emit(Op::Next { state, item, target });
        }
        self.end_loop(breaks, to);
    }

    fn leave(&mut self, value: Option<&'a Expr>, is_break: bool) {
        let result = self.scope.loops.last().and_then(|it| it.result).filter(|_| is_break);
        match value {
            Some(value) => self.expression(value, result),
            None => self.unit(result),
        }
        let jump = self.jump();
        match self.scope.loops.last_mut() {
            Some(it) if is_break => it.breaks.push(jump),
            Some(it) => it.continues.push(jump),
            None => {
                self.land([jump]);
                self.fail(ScriptFault::Unsupported("break".into()));
            }
        }
    }
}
