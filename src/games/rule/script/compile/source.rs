//! A parsed script, with what must be known of the whole before any of it is compiled.

use rhai::{AST, ScriptFuncDef, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::usage::{Usage, body};
use crate::games::rule::script::library;

pub struct Source<'a> {
    pub top_level: &'a [Stmt],
    /// In the order of the text, without the closures.
    pub functions: Vec<&'a ScriptFuncDef>,
    closures: FxHashMap<&'a str, &'a ScriptFuncDef>,
    pub callbacks: Vec<&'a ScriptFuncDef>,
    pub usage: Usage<'a>,
    pub uses_this: bool,
    /// Whether a closure changes a variable that it captured, through which a call could keep its arguments.
    pub has_cells: bool,
    /// The names that the top level can come to, through any calls.
    early: FxHashSet<&'a str>,
}

/// The variables of one function that need care.
#[derive(Default)]
pub struct Variables<'a> {
    pub changed: FxHashSet<&'a str>,
    pub captured: FxHashSet<&'a str>,
}

impl<'a> Source<'a> {
    pub fn new(script: &'a AST, callbacks: &'a AST) -> Self {
        let mut usage = Usage::default();
        usage.block(script.statements());
        script.iter_fn_def().for_each(|function| usage.block(body(function)));
        let all = script.iter_fn_def().map(|function| &**function);
        let (closures, mut functions): (Vec<_>, Vec<_>) = all.partition(|it| it.name.contains('$'));
        functions.sort_by_key(|it| it.body.start_position());
        let mut source = Self {
            top_level: script.statements(),
            functions,
            closures: closures.iter().map(|&it| (it.name.as_str(), it)).collect(),
            callbacks: callbacks.iter_fn_def().map(|function| &**function).collect(),
            uses_this: usage.mentioned.contains("this"),
            has_cells: false,
            early: FxHashSet::default(),
            usage,
        };
        source.has_cells = closures.iter().any(|closure| {
            let changed = source.variables(body(closure), false).changed;
            changed.iter().any(|name| source.usage.captured.contains(name))
        });
        let (mut early, mut waiting) = (Usage::default(), source.functions.clone());
        early.block(source.top_level);
        loop {
            let names = || [&early.called, &early.mentioned, &early.fields];
            let named =
                waiting.iter().position(|it| names().iter().any(|all| all.contains(&*it.name)));
            let named = named.map(|place| waiting.swap_remove(place));
            let Some(function) = named.or_else(|| source.closure(&early.closures.pop()?)) else {
                break;
            };
            source.early.insert(&function.name);
            early.block(body(function));
        }
        source
    }

    pub fn runs_at_top_level(&self, function: &str) -> bool {
        self.early.contains(function)
    }

    pub fn closure(&self, name: &str) -> Option<&'a ScriptFuncDef> {
        self.closures.get(name).copied()
    }

    /// The script's functions of this name and number of parameters, with their numbers.
    pub fn find(&self, name: &str, count: usize) -> impl Iterator<Item = (u32, &'a ScriptFuncDef)> {
        let all = (0..).zip(self.functions.iter().copied());
        all.filter(move |(_, it)| it.name == name && it.params.len() == count)
    }

    /// Whether `value.name(…)` may change the value.
    pub fn may_change(&self, name: &str, is_library: bool) -> bool {
        let is_own = || {
            self.functions.iter().any(|it| it.name == name)
                || self.usage.has_maps && self.usage.fields.contains(name)
        };
        library::changes_receiver(name)
            || self.uses_this && (name == "call" || !is_library && is_own())
    }

    /// The variables that `usage` may change, itself or by the closures that it makes.
    pub fn changed(&self, mut usage: Usage<'a>, is_library: bool) -> FxHashSet<&'a str> {
        while let Some(name) = usage.closures.pop() {
            usage.block(self.closure(&name).map_or(&[], body));
        }
        let receivers =
            usage.receivers.into_iter().filter(|(_, name)| self.may_change(name, is_library));
        receivers.map(|(variable, _)| variable).chain(usage.assigned).collect()
    }

    pub fn variables(&self, statements: &'a [Stmt], is_library: bool) -> Variables<'a> {
        let mut usage = Usage::default();
        usage.block(statements);
        let captured = std::mem::take(&mut usage.captured);
        Variables { changed: self.changed(usage, is_library), captured }
    }
}
