//! Compiles Rhai's syntax tree for the machine.

mod builder;
mod call;
mod expression;
mod inline;
mod place;
mod source;
mod statement;
mod usage;

use rhai::{AST, Expr, Stmt};

use self::builder::{Builder, Local, Pending, Scope, Storage};
use self::source::Source;
use self::usage::{body, variable};
use super::library::CALLBACKS;
use super::parse;
use super::vm::arena::Arena;
use super::vm::program::{Function, Op, Program, REGISTERS, THIS};
use crate::games::rule::{CallLimit, RuleNote, ScriptFault, limits};

pub struct Compiled {
    pub program: Program,
    /// It holds the program's constants.
    pub arena: Arena,
    pub top_level: usize,
    /// `moves`, as the search calls it.
    pub lister: Option<usize>,
    /// The functions that the script names anywhere but in their definitions.
    pub used: Vec<String>,
    pub notes: Vec<RuleNote>,
}

thread_local! {
    static LIBRARY: AST = parse::parse(CALLBACKS).expect("the library is sound");
}

pub fn compile(script: &AST) -> Result<Compiled, ScriptFault> {
    LIBRARY.with(|callbacks| {
        let source = Source::new(script, callbacks);
        let (program, pending, callbacks, notes, scope) = Default::default();
        let arena = Arena::new(limits::CALL_BYTES);
        Builder {
            source: &source,
            program,
            arena,
            pending,
            callbacks,
            notes,
            is_too_large: false,
            scope,
        }
        .finish()
    })
}

impl<'a> Builder<'a> {
    fn finish(mut self) -> Result<Compiled, ScriptFault> {
        let source = self.source;
        for function in &source.functions {
            self.enqueue(function, Vec::new(), false);
        }
        let top_level = self.top_level();
        let lister = self.program.find("moves", 1).map(|moves| self.lister(moves));
        while let Some(pending) = self.pending.pop() {
            self.function(pending, None);
        }
        if self.program.frame_size > REGISTERS || self.program.natives.len() > u16::MAX.into() {
            return Err(ScriptFault::Variables);
        } else if self.is_too_large {
            return Err(ScriptFault::Limit(CallLimit::Memory));
        }
        let used =
            source.usage.called.iter().chain(&source.usage.mentioned).chain(&source.usage.fields);
        let used = used.map(|&name| name.to_owned()).collect();
        let Self { program, arena, mut notes, .. } = self;
        notes.truncate(1);
        Ok(Compiled { program, arena, top_level, lister, used, notes })
    }

    /// Its variables keep their registers, where every function can read them.
    fn top_level(&mut self) -> usize {
        let statements = self.source.top_level;
        for statement in statements {
            if let Stmt::Var(parts, ..) = statement
                && self.global(&parts.0.name).is_none()
            {
                self.program.globals.push(parts.0.name.to_string());
            }
        }
        self.program.functions.push(Function { entry: self.here(), ..Function::default() });
        let number = self.program.functions.len() - 1;
        self.scope =
            Scope { variables: self.source.variables(statements, false), ..Scope::default() };
        self.registers(1 + self.program.globals.len());
        for statement in statements {
            match statement {
                Stmt::Var(parts, flags, _) if let Some(to) = self.global(&parts.0.name) => {
                    self.scoped(|this| {
                        let from = this.register();
                        this.value(&parts.1, from);
                        this.emit(Op::Move { to, from });
                    });
                    self.declare(&parts.0.name, to, flags.contains(rhai::ASTFlags::CONSTANT));
                }
                _ => self.statement(statement, None),
            }
        }
        self.emit(Op::Return { from: THIS });
        number
    }

    /// A second `moves` that builds no array, if all it does with that array is push and return it.
    fn lister(&mut self, moves: usize) -> usize {
        let definition = self.source.functions[moves];
        let Some(Stmt::Expr(last) | Stmt::Return(Some(last), ..)) = body(definition).last() else {
            return moves;
        };
        let is_declaration = |statement: &Stmt| {
            matches!(statement, Stmt::Var(parts, ..) if variable(last) == Some(&parts.0.name)
                && matches!(&parts.1, Expr::Array(items, _) if items.is_empty()))
        };
        let declaration = body(definition).iter().position(is_declaration);
        if declaration.is_none() || self.source.find("push", 1).next().is_some() {
            return moves;
        }
        let number = self.enqueue(definition, Vec::new(), false);
        self.program.functions[number as usize].name = None;
        self.pending.pop().into_iter().for_each(|pending| self.function(pending, declaration));
        if self.scope.needs_array { moves } else { number as usize }
    }

    /// `listing` is the place of the statement that declares the variable which stands for the listing.
    fn function(&mut self, pending: Pending<'a>, listing: Option<usize>) {
        let Pending { number, definition, captured, is_library } = pending;
        let statements = body(definition);
        let variables = self.source.variables(statements, is_library);
        let is_after_top_level = !is_library && !self.source.runs_at_top_level(&definition.name);
        self.scope = Scope { variables, is_library, is_after_top_level, ..Scope::default() };
        self.at(definition.body.start_position());
        // A closure's first parameters are the names that it may have captured.
        let own = &definition.params
            [definition.params.len() - self.program.functions[number as usize].parameters..];
        self.program.functions[number as usize].entry = self.here();
        self.register();
        for name in own {
            let register = self.register();
            self.declare(name, register, false);
        }
        for local in captured {
            let register = self.register();
            self.scope.locals.insert(0, Local { register, ..local });
        }
        let (last, others) = statements.split_last().unzip();
        for (place, statement) in others.unwrap_or_default().iter().enumerate() {
            match statement {
                Stmt::Var(parts, ..) if listing == Some(place) => {
                    let local =
                        Local { name: &parts.0.name, register: THIS, kind: Storage::Listing };
                    self.scope.locals.push(local);
                }
                _ => self.statement(statement, None),
            }
        }
        self.tail(last.map_or(&[], std::slice::from_ref));
    }
}
