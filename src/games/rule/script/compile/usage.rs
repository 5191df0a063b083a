//! What a piece of a script does with variables, which decides where they can live.

use rhai::{ASTFlags, Expr, FnCallExpr, FnPtr, ScriptFuncDef, ScriptFuncPayload, Stmt};
use rustc_hash::FxHashSet;

/// One step of a chain such as `a[i].field.method()`.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub kind: LinkKind<'a>,
    /// It is written `?.` or `?[`.
    pub is_optional: bool,
}

#[derive(Clone, Copy)]
pub enum LinkKind<'a> {
    Index(&'a Expr),
    Field(&'a str),
    Method(&'a FnCallExpr, rhai::Position),
}

/// What a chain starts from, and its steps. Rhai nests them to the right.
pub fn chain(expr: &Expr) -> (&Expr, Vec<Link<'_>>) {
    let (Expr::Dot(first, ..) | Expr::Index(first, ..)) = expr else { return (expr, Vec::new()) };
    let (mut links, mut node) = (Vec::new(), Some(expr));
    while let Some(this @ (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _))) = node.take() {
        let operand = match &pair.rhs {
            Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                node = Some(&pair.rhs);
                &next.lhs
            }
            last => last,
        };
        let kind = match (this, operand) {
            (Expr::Dot(..), Expr::Property(property, _)) => LinkKind::Field(&property.2),
            (Expr::Dot(..), Expr::MethodCall(call, at)) => LinkKind::Method(call, *at),
            _ => LinkKind::Index(operand),
        };
        links.push(Link { kind, is_optional: flags.contains(ASTFlags::NEGATED) });
    }
    (&first.lhs, links)
}

pub fn body(function: &ScriptFuncDef) -> &[Stmt] {
    let ScriptFuncPayload::Statements(block) = &function.body;
    block.statements()
}

/// The name of the variable that `expr` is. `this` counts as one.
pub fn variable(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Variable(variable, ..) if variable.2.is_empty() => Some(&variable.1),
        Expr::ThisPtr(_) => Some("this"),
        _ => None,
    }
}

/// If `expr` makes a closure: its pointer, and the outer names that its body has.
pub fn closure(expr: &Expr) -> Option<(&Expr, &[Expr])> {
    match expr {
        Expr::DynamicConstant(..) if closure_name(expr).is_some() => Some((expr, &[])),
        Expr::Stmt(block) if let [Stmt::Share(_), Stmt::Expr(curried)] = block.statements() => {
            let Expr::FnCall(call, _) = &**curried else { return None };
            call.args.split_first()
        }
        _ => None,
    }
}

/// The name under which the parser filed the closure that `expr` is.
pub fn closure_name(expr: &Expr) -> Option<String> {
    let Expr::DynamicConstant(value, _) = expr else { return None };
    Some(value.read_lock::<FnPtr>()?.fn_name().into())
}

/// Variables go by their names alone, so two of one name are both taken to do what either does.
#[derive(Default)]
pub struct Usage<'a> {
    pub assigned: FxHashSet<&'a str>,
    /// Each variable that a function is called on, with that function's name.
    pub receivers: FxHashSet<(&'a str, &'a str)>,
    pub captured: FxHashSet<&'a str>,
    pub closures: Vec<String>,
    /// Every variable and function that is named.
    pub mentioned: FxHashSet<&'a str>,
    pub indexed: FxHashSet<&'a str>,
    pub called: FxHashSet<&'a str>,
    /// The fields that are named or written as strings.
    pub fields: FxHashSet<&'a str>,
    pub has_maps: bool,
    pub has_return: bool,
}

impl<'a> Usage<'a> {
    pub fn block(&mut self, statements: &'a [Stmt]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.expression(&flow.expr);
                self.block(flow.body.statements());
                self.block(flow.branch.statements());
            }
            Stmt::For(parts, _) => {
                self.expression(&parts.2.expr);
                self.block(parts.2.body.statements());
            }
            Stmt::Switch(parts, _) => {
                self.expression(&parts.0);
                self.all(parts.1.expressions.iter().flat_map(|arm| [&arm.lhs, &arm.rhs]));
            }
            Stmt::Var(parts, ..) => self.expression(&parts.1),
            Stmt::Assignment(parts) => {
                self.assigned.extend(variable(chain(&parts.1.lhs).0));
                self.all([&parts.1.lhs, &parts.1.rhs]);
            }
            Stmt::FnCall(call, _) => self.call(call),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::Expr(expr) => self.expression(expr),
            Stmt::BreakLoop(value, ..) => self.all(value.as_deref()),
            Stmt::Return(value, ..) => {
                self.has_return = true;
                self.all(value.as_deref());
            }
            Stmt::Share(names) => self.captured.extend(names.iter().map(|it| it.0.name.as_str())),
            _ => {}
        }
    }

    pub fn all(&mut self, expressions: impl IntoIterator<Item = &'a Expr>) {
        expressions.into_iter().for_each(|expr| self.expression(expr));
    }

    fn call(&mut self, call: &'a FnCallExpr) {
        self.called.insert(&call.name);
        if let Some(first) = call.args.first().and_then(variable)
            && super::super::library::changes_receiver(&call.name)
        {
            self.receivers.insert((first, &call.name));
        }
        self.all(&call.args);
    }

    fn expression(&mut self, expr: &'a Expr) {
        match expr {
            Expr::DynamicConstant(..) => self.closures.extend(closure_name(expr)),
            Expr::StringConstant(text, _) => drop(self.fields.insert(text)),
            Expr::InterpolatedString(items, _) | Expr::Array(items, _) => self.all(items),
            Expr::And(items, _) | Expr::Or(items, _) | Expr::Coalesce(items, _) => {
                self.all(&**items)
            }
            Expr::Map(map, _) => {
                self.has_maps = true;
                self.fields.extend(map.1.keys().map(|name| name.as_str()));
                self.all(map.0.iter().map(|(_, value)| value));
            }
            Expr::Variable(..) | Expr::ThisPtr(_) => self.mentioned.extend(variable(expr)),
            Expr::Stmt(block) => self.block(block.statements()),
            Expr::FnCall(call, _) => self.call(call),
            Expr::Dot(..) | Expr::Index(..) => {
                let (root, links) = chain(expr);
                self.expression(root);
                let mut receiver = variable(root);
                self.indexed.extend(receiver);
                for link in links {
                    match link.kind {
                        LinkKind::Index(index) => self.expression(index),
                        LinkKind::Field(name) => drop(self.fields.insert(name)),
                        LinkKind::Method(call, _) => {
                            self.receivers
                                .extend(receiver.take().map(|it| (it, call.name.as_str())));
                            self.called.insert(&call.name);
                            self.all(&call.args);
                        }
                    }
                }
            }
            _ => {}
        }
    }
}
