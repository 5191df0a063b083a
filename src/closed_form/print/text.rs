//! A formula as a person would write it.

use super::names;
use crate::base::words::tr;
use crate::closed_form::expr::{Expr, ITEM, PLACE};
use crate::closed_form::form::{Branch, ClosedForm};
use crate::closed_form::operations::{Binary, Fold, Unary, View};
use crate::closed_form::table::Target;

/// A formula in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Written {
    /// One for each case. The first that applies gives the answer.
    pub lines: Vec<String>,
    /// What its less usual signs mean.
    pub legend: Vec<String>,
}

impl ClosedForm {
    pub fn written(&self) -> Written {
        let mut writer = Writer { names: self.names(), target: self.target, legend: Vec::new() };
        let lines = match self.target {
            Target::Value => writer.values(self),
            Target::Winner => writer.outcomes(self),
        };
        Written { lines, legend: writer.legend.into_iter().map(String::from).collect() }
    }

    /// All of it on one line.
    pub fn text(&self) -> String {
        let Written { lines, legend } = self.written();
        match legend.is_empty() {
            true => lines.join("; "),
            false => format!("{} ({})", lines.join("; "), legend.join("; ")),
        }
    }
}

/// How tightly an expression holds together, from loose to tight.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Bits,
    Sum,
    Remainder,
    Product,
    Whole,
}

struct Writer {
    names: &'static [&'static str],
    target: Target,
    legend: Vec<&'static str>,
}

impl Writer {
    fn values(&mut self, form: &ClosedForm) -> Vec<String> {
        let head = format!("g({})", self.names.join(", "));
        let mut lines = Vec::new();
        for Branch { when, then } in &form.cases {
            let value = format!("{head} = {}", self.number(then));
            let condition = self.condition(when, true);
            lines.push(match lines.is_empty() {
                true => tr!("{value} if {condition}", value, condition),
                false => tr!("else {value} if {condition}", value, condition),
            });
        }
        let value = format!("{head} = {}", self.number(&form.otherwise));
        lines.push(if lines.is_empty() { value } else { tr!("else {value}", value) });
        lines
    }

    fn outcomes(&mut self, form: &ClosedForm) -> Vec<String> {
        let (mut cases, mut last) = (&form.cases[..], form.otherwise.clone());
        // A last case with a plain answer reads better as part of one condition.
        if let Some((Branch { when, then }, earlier)) = cases.split_last() {
            let joined = match (then, &last) {
                (Expr::Truth(true), Expr::Truth(false)) => Some(when.clone()),
                (Expr::Truth(false), Expr::Truth(true)) => Some(when.clone().negated()),
                (Expr::Truth(true), _) => Some(when.clone().binary(Binary::Or, last.clone())),
                (Expr::Truth(false), _) => {
                    Some(when.clone().binary(Binary::Or, last.clone().negated()).negated())
                }
                _ => None,
            };
            if let Some(joined) = joined {
                (cases, last) = (earlier, joined);
            }
        }
        let mut lines = Vec::new();
        for Branch { when, then } in cases {
            let (condition, outcome) = (self.condition(when, true), self.outcome(then, form));
            lines.push(match lines.is_empty() {
                true => tr!("if {condition}, {outcome}", condition, outcome),
                false => tr!("else if {condition}, {outcome}", condition, outcome),
            });
        }
        let value = self.outcome(&last, form);
        lines.push(if lines.is_empty() { value } else { tr!("else {value}", value) });
        lines
    }

    fn outcome(&mut self, wins: &Expr, form: &ClosedForm) -> String {
        match wins {
            Expr::Truth(true) => tr!("the mover wins").into(),
            Expr::Truth(false) if form.has_draws => tr!("the mover cannot win").into(),
            Expr::Truth(false) => tr!("the mover loses").into(),
            Expr::Unary(Unary::Not, loses) if !form.has_draws => {
                let condition = self.condition(loses, true);
                tr!("the mover loses exactly when {condition}", condition)
            }
            _ => tr!(
                "the mover wins exactly when {condition}",
                condition = self.condition(wins, true)
            ),
        }
    }

    /// That `expr` holds, or that it does not.
    fn condition(&mut self, expr: &Expr, holds: bool) -> String {
        match expr {
            Expr::Unary(Unary::Not, inner) => self.condition(inner, !holds),
            Expr::Unary(property, inner) => {
                let n = self.number(inner);
                match (property, holds) {
                    (Unary::IsPowerOfTwo, true) => tr!("{n} is a power of two", n),
                    (Unary::IsPowerOfTwo, false) => tr!("{n} is no power of two", n),
                    (Unary::IsPrime, true) => tr!("{n} is prime", n),
                    (Unary::IsPrime, false) => tr!("{n} is not prime", n),
                    (Unary::IsSquare, true) => tr!("{n} is a square", n),
                    (Unary::IsSquare, false) => tr!("{n} is no square", n),
                    (_, true) => tr!("{n} is a Fibonacci number", n),
                    (_, false) => tr!("{n} is no Fibonacci number", n),
                }
            }
            Expr::Binary(Binary::Equal, left, right) => self.equality(left, right, holds),
            Expr::Binary(Binary::Less, left, right) => {
                let (left, sign, right) = match (&**left, holds) {
                    (Expr::Number(_), true) => (right, ">", left),
                    (Expr::Number(_), false) => (right, "≤", left),
                    (_, true) => (left, "<", right),
                    (_, false) => (left, "≥", right),
                };
                format!("{} {sign} {}", self.number(left), self.number(right))
            }
            Expr::Binary(joint, left, right) => {
                if let Some((subject, numbers)) = choice(expr).filter(|_| holds) {
                    return format!("{} ∈ {{{}}}", self.number(subject), listed(&numbers));
                }
                let is_either = (*joint == Binary::Or) == holds;
                let [a, b] = [left, right].map(|side| {
                    let text = self.condition(side, holds);
                    let is_mixed = joins_with_or(side, holds) == Some(!is_either);
                    if is_mixed { format!("({text})") } else { text }
                });
                if is_either { tr!("{a} or {b}", a, b) } else { tr!("{a} and {b}", a, b) }
            }
            Expr::Call(arguments) if self.target == Target::Winner => {
                let mut position = self.arguments(arguments);
                if arguments.len() > 1 {
                    position = format!("({position})");
                }
                match holds {
                    true => tr!("{position} is won", position),
                    false => tr!("{position} is not won", position),
                }
            }
            other => self.equality(other, &Expr::Number(0), !holds),
        }
    }

    fn equality(&mut self, left: &Expr, right: &Expr, holds: bool) -> String {
        match (left, right) {
            (Expr::Binary(Binary::Remainder, n, two), Expr::Number(rest @ (0 | 1)))
                if **two == Expr::Number(2) =>
            {
                let n = self.number(n);
                if (*rest == 1) == holds { tr!("{n} is odd", n) } else { tr!("{n} is even", n) }
            }
            (Expr::Fold { fold: Fold::Count, views, item }, Expr::Number(0)) => {
                let list = self.list(views);
                let condition = self.of_item(item, |writer| writer.condition(item, !holds));
                match holds {
                    true => tr!("{condition} for every x in {list}", condition, list),
                    false => tr!("{condition} for some x in {list}", condition, list),
                }
            }
            _ => {
                let sign = if holds { "=" } else { "≠" };
                format!("{} {sign} {}", self.number(left), self.number(right))
            }
        }
    }

    fn arguments(&mut self, arguments: &[Expr]) -> String {
        arguments.iter().map(|argument| self.number(argument)).collect::<Vec<_>>().join(", ")
    }

    fn number(&mut self, expr: &Expr) -> String {
        self.bound(expr).0
    }

    /// In brackets, unless it holds together at least as tightly as `least`.
    fn operand(&mut self, expr: &Expr, least: Binding) -> String {
        let (text, binding) = self.bound(expr);
        if binding < least { format!("({text})") } else { text }
    }

    fn bound(&mut self, expr: &Expr) -> (String, Binding) {
        let whole = match expr {
            Expr::Number(number) => number.to_string(),
            Expr::Truth(truth) => u8::from(*truth).to_string(),
            Expr::Index(index) => self.names[*index].into(),
            Expr::Unary(operation, inner) => self.unary(*operation, inner),
            Expr::Binary(operation, left, right) => return self.binary(*operation, left, right),
            Expr::Fold { fold, views, item } => self.fold(*fold, views, item),
            Expr::Lookup(entries, place) => {
                format!("[{}][{}]", listed(entries), self.number(place))
            }
            Expr::Call(arguments) => format!("g({})", self.arguments(arguments)),
        };
        (whole, Binding::Whole)
    }

    fn binary(&mut self, operation: Binary, left: &Expr, right: &Expr) -> (String, Binding) {
        use Binding::*;
        let is_chain = matches!(left, Expr::Binary(inner, ..) if *inner == operation);
        let bits = if is_chain { Bits } else { Product };
        let (sign, binding, least_left, least_right) = match operation {
            Binary::Add => ("+", Sum, Sum, Sum),
            Binary::Subtract => ("−", Sum, Sum, Product),
            Binary::Remainder => ("mod", Remainder, Product, Whole),
            Binary::Xor => ("xor", Bits, bits, Product),
            Binary::BitAnd => ("&", Bits, bits, Product),
            Binary::BitOr => ("|", Bits, bits, Product),
            Binary::Multiply => {
                let Expr::Number(times) = right else {
                    let (left, right) = (self.operand(left, Product), self.operand(right, Product));
                    return (format!("{left} · {right}"), Product);
                };
                let dot = if matches!(left, Expr::Index(_)) { "" } else { " · " };
                return (format!("{times}{dot}{}", self.operand(left, Whole)), Product);
            }
            Binary::Divide => {
                let (left, right) = (self.operand(left, Product), self.operand(right, Whole));
                return (format!("⌊{left} / {right}⌋"), Whole);
            }
            Binary::Distance => {
                return (format!("|{}|", self.binary(Binary::Subtract, left, right).0), Whole);
            }
            _ => {
                let name = match operation {
                    Binary::Min => "min",
                    Binary::Max => "max",
                    _ => "gcd",
                };
                return (format!("{name}({}, {})", self.number(left), self.number(right)), Whole);
            }
        };
        // A remainder beside a plus or a minus is put in brackets, since readers differ on it.
        let mut side = |expr: &Expr, least| match expr {
            Expr::Binary(Binary::Remainder, ..) => self.operand(expr, Whole),
            _ => self.operand(expr, least),
        };
        (format!("{} {sign} {}", side(left, least_left), side(right, least_right)), binding)
    }

    fn explain(&mut self, meaning: &'static str) {
        if !meaning.is_empty() && !self.legend.contains(&meaning) {
            self.legend.push(meaning);
        }
    }

    fn unary(&mut self, operation: Unary, inner: &Expr) -> String {
        let (name, meaning) = match (operation, names::of_unary(operation)) {
            (_, Some(named)) => named,
            (Unary::Square, _) => return format!("{}²", self.operand(inner, Binding::Whole)),
            (Unary::SquareRoot, _) => return format!("⌊√{}⌋", self.operand(inner, Binding::Whole)),
            (Unary::Golden, _) => {
                self.explain(tr!("φ is the golden ratio"));
                return format!("⌊φ · {}⌋", self.operand(inner, Binding::Product));
            }
            _ => return format!("[{}]", self.condition(&inner.clone().unary(operation), true)),
        };
        self.explain(meaning);
        format!("{name}({})", self.number(inner))
    }

    fn of_item(&mut self, item: &Expr, write: impl FnOnce(&mut Self) -> String) -> String {
        if item.parts().contains(&&PLACE) {
            self.explain(tr!("i is the place of x, from 1"));
        }
        let names = std::mem::replace(&mut self.names, &["x", "i"]);
        let text = write(self);
        self.names = names;
        text
    }

    fn fold(&mut self, fold: Fold, views: &[View], item: &Expr) -> String {
        let (name, meaning) = names::of_fold(fold);
        self.explain(meaning);
        let list = self.list(views);
        if *item == ITEM {
            return format!("{name}({list})");
        }
        let formula = self.of_item(item, |writer| match fold {
            Fold::Count | Fold::Leading => writer.condition(item, true),
            _ => writer.number(item),
        });
        format!("{name}({})", tr!("{formula} for x in {list}", formula, list))
    }

    fn list(&mut self, views: &[View]) -> String {
        views.iter().fold("a".into(), |list, view| {
            self.explain(names::meaning_of_view(*view));
            format!("{}({list})", view.name())
        })
    }
}

fn listed(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

/// Whether a condition reads as "or" or as "and", if it joins two.
fn joins_with_or(expr: &Expr, holds: bool) -> Option<bool> {
    match expr {
        Expr::Unary(Unary::Not, inner) => joins_with_or(inner, !holds),
        Expr::Binary(Binary::Or, ..) => Some(holds),
        Expr::Binary(Binary::And, ..) => Some(!holds),
        _ => None,
    }
}

/// An expression and the numbers that it may equal, if that is all that `expr` says.
fn choice(expr: &Expr) -> Option<(&Expr, Vec<i64>)> {
    match expr {
        Expr::Binary(Binary::Equal, subject, number) => match **number {
            Expr::Number(number) => Some((subject, vec![number])),
            _ => None,
        },
        Expr::Binary(Binary::Or, left, right) => {
            let ((subject, first), (other, rest)) = (choice(left)?, choice(right)?);
            (subject == other).then(|| (subject, [first, rest].concat()))
        }
        _ => None,
    }
}
