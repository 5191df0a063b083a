//! A formula as a program that stands alone and defines `guess`. None uses floating point.

use serde::{Deserialize, Serialize};

use super::range;
use crate::closed_form::expr::{Expr, ITEM, PLACE};
use crate::closed_form::form::{Branch, ClosedForm};
use crate::closed_form::operations::{Binary, Fold, Unary, View};
use crate::closed_form::table::Target;
use crate::games::rule::Indexing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    Rhai,
    Python,
    Cpp,
}

impl Dialect {
    pub const ALL: [Self; 3] = [Self::Cpp, Self::Python, Self::Rhai];

    pub fn name(self) -> &'static str {
        self.pick("Rhai", "Python", "C++")
    }

    /// One function a paragraph, each after those that it calls.
    fn helpers(self) -> &'static str {
        match self {
            Self::Rhai => include_str!("helpers.rhai"),
            Self::Python => include_str!("helpers.py"),
            Self::Cpp => include_str!("helpers.cpp"),
        }
    }

    fn pick<T>(self, rhai: T, python: T, cpp: T) -> T {
        match self {
            Self::Rhai => rhai,
            Self::Python => python,
            Self::Cpp => cpp,
        }
    }
}

/// A function in a program.
#[derive(Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub source: String,
}

impl ClosedForm {
    /// In Rhai, a formula of a list is also `guess_list`, by which a rule's script knows it.
    pub fn source(&self, dialect: Dialect) -> String {
        let functions = self.functions(dialect, "guess").into_iter().map(|it| it.source);
        let functions = functions.collect::<Vec<_>>().join("\n\n");
        match dialect {
            Dialect::Rhai if self.indexing == Indexing::List => {
                format!("{functions}\n\nfn guess_list(a) {{ guess(a) }}\n")
            }
            Dialect::Rhai | Dialect::Python => functions + "\n",
            Dialect::Cpp => format!(
                "#include <algorithm>\n#include <vector>\n\nnamespace formula {{\n\n\
                 using Int = {};\nusing List = std::vector<Int>;\n\n{functions}\n\n\
                 }}  // namespace formula\n\nusing formula::guess;\n",
                if self.may_overflow() { "__int128" } else { "long long" }
            ),
        }
    }

    /// What it calls, and then itself as a function called `name`.
    pub fn functions(&self, dialect: Dialect, name: &'static str) -> Vec<Function> {
        let names = self.names();
        let mut printer = Printer { dialect, name, names, is_call_bound: false };
        let mut needed = vec![Function { name: name.into(), source: printer.function(self) }];
        let lines: Vec<&str> = dialect.helpers().lines().collect();
        for helper in lines.rsplit(|line| line.is_empty()) {
            let head = helper.first().and_then(|line| line.split('(').next());
            let name = head.and_then(|head| head.rsplit(' ').next()).unwrap_or_default();
            if needed.iter().any(|function| calls(&function.source, name)) {
                needed.insert(0, Function { name: name.into(), source: helper.join("\n") });
            }
        }
        needed
    }

    fn may_overflow(&self) -> bool {
        self.parts().any(range::may_overflow)
    }
}

fn calls(source: &str, name: &str) -> bool {
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    source.match_indices(&format!("{name}(")).any(|(at, _)| !source[..at].ends_with(is_in_name))
}

/// How tightly an expression holds together, from loose to tight. The languages differ on the
/// operators of bits, so those are always put in brackets.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Bits,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Whole,
}

#[derive(Clone, Copy)]
struct Printer {
    dialect: Dialect,
    name: &'static str,
    names: &'static [&'static str],
    /// Whether the formula's one call has been made, and is in the variable `smaller`.
    is_call_bound: bool,
}

impl Printer {
    fn function(&mut self, form: &ClosedForm) -> String {
        let Self { dialect, name, names, .. } = *self;
        let end = dialect.pick(";", "", ";");
        let answers = || form.cases.iter().map(|case| &case.then).chain([&form.otherwise]);
        let is_loop = answers().any(|answer| matches!(answer, Expr::Call(_)))
            && form.cases.iter().all(|case| case.when.call().is_none());
        let mut body = Vec::new();
        for Branch { when, then } in &form.cases {
            if let Some(call) = when.call().filter(|_| !self.is_call_bound) {
                let declared = dialect.pick("let ", "", "auto ");
                body.push(format!("{declared}smaller = {}{end}", self.code(call)));
                self.is_call_bound = true;
            }
            body.extend(self.block("if", &self.code(when), self.answer(then, is_loop)));
        }
        body.extend(self.answer(&form.otherwise, is_loop));
        if is_loop {
            body.pop_if(|last| last.starts_with("continue"));
            body = self.block("while", dialect.pick("true", "True", "true"), body);
        }
        let listed = names.join(", ");
        let head = match dialect {
            Dialect::Rhai => format!("fn {name}({listed}) {{"),
            Dialect::Python => format!("def {name}({listed}):"),
            Dialect::Cpp => {
                let parameters = match form.indexing {
                    Indexing::List if form.may_overflow() => {
                        body.insert(0, "List a(numbers.begin(), numbers.end());".into());
                        "const std::vector<long long>& numbers".into()
                    }
                    Indexing::List => "const List& a".into(),
                    Indexing::Indices(_) => format!("Int {}", names.join(", Int ")),
                };
                let result = if form.target == Target::Winner { "bool" } else { "long long" };
                format!("{result} {name}({parameters}) {{")
            }
        };
        self.enclosed(head, body).join("\n")
    }

    fn enclosed(&self, head: String, body: Vec<String>) -> Vec<String> {
        let end = (self.dialect != Dialect::Python).then(|| "}".into());
        [head].into_iter().chain(body.iter().map(|line| format!("    {line}"))).chain(end).collect()
    }

    fn block(&self, keyword: &str, condition: &str, body: Vec<String>) -> Vec<String> {
        match (self.dialect, &body[..]) {
            (Dialect::Rhai, [line]) => vec![format!("{keyword} {condition} {{ {line} }}")],
            (Dialect::Cpp, [line]) => vec![format!("{keyword} ({condition}) {line}")],
            (Dialect::Rhai, _) => self.enclosed(format!("{keyword} {condition} {{"), body),
            (Dialect::Cpp, _) => self.enclosed(format!("{keyword} ({condition}) {{"), body),
            (Dialect::Python, _) => self.enclosed(format!("{keyword} {condition}:"), body),
        }
    }

    fn answer(&self, answer: &Expr, is_loop: bool) -> Vec<String> {
        let end = self.dialect.pick(";", "", ";");
        let (Expr::Call(arguments), true) = (answer, is_loop) else {
            return vec![format!("return {}{end}", self.code(answer))];
        };
        // An argument depends only on its own index and on those that stay, so order is no matter.
        let changed = arguments.iter().enumerate().filter(|(at, it)| **it != Expr::Index(*at));
        let steps = changed.map(|(at, it)| format!("{} = {}{end}", self.names[at], self.code(it)));
        steps.chain([format!("continue{end}")]).collect()
    }

    fn code(&self, expr: &Expr) -> String {
        self.ranked(expr).0
    }

    fn operand(&self, expr: &Expr, least: Precedence) -> String {
        let (code, precedence) = self.ranked(expr);
        if precedence < least { format!("({code})") } else { code }
    }

    fn ranked(&self, expr: &Expr) -> (String, Precedence) {
        let dialect = self.dialect;
        let whole = match expr {
            Expr::Number(number) => number.to_string(),
            Expr::Truth(true) => dialect.pick("true", "True", "true").into(),
            Expr::Truth(false) => dialect.pick("false", "False", "false").into(),
            Expr::Index(index) => self.names[*index].into(),
            Expr::Unary(Unary::Not, inner) => return self.negation(inner),
            Expr::Unary(Unary::Square, inner) => {
                return self.binary(Binary::Multiply, inner, inner);
            }
            Expr::Unary(operation, inner) => {
                format!("{}({})", helper(*operation), self.code(inner))
            }
            Expr::Binary(operation, left, right) => return self.binary(*operation, left, right),
            Expr::Fold { fold, views, item } => self.fold(*fold, views, item),
            Expr::Lookup(entries, place) => {
                let entries = entries.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
                match dialect {
                    Dialect::Cpp => format!("List{{{entries}}}[{}]", self.code(place)),
                    _ => format!("[{entries}][{}]", self.code(place)),
                }
            }
            Expr::Call(_) if self.is_call_bound => "smaller".into(),
            Expr::Call(arguments) => {
                let arguments: Vec<_> = arguments.iter().map(|it| self.code(it)).collect();
                format!("{}({})", self.name, arguments.join(", "))
            }
        };
        (whole, Precedence::Whole)
    }

    fn comparison(&self, left: &Expr, sign: &str, right: &Expr) -> (String, Precedence) {
        let [left, right] = [left, right].map(|side| self.operand(side, Precedence::Sum));
        (format!("{left} {sign} {right}"), Precedence::Comparison)
    }

    fn negation(&self, inner: &Expr) -> (String, Precedence) {
        match inner {
            Expr::Binary(Binary::Equal, left, right) => self.comparison(left, "!=", right),
            Expr::Binary(Binary::Less, left, right) => self.comparison(left, ">=", right),
            _ => {
                let not = self.dialect.pick("!", "not ", "!");
                (format!("{not}{}", self.operand(inner, Precedence::Whole)), Precedence::Comparison)
            }
        }
    }

    fn binary(&self, operation: Binary, left: &Expr, right: &Expr) -> (String, Precedence) {
        use Precedence::*;
        let dialect = self.dialect;
        let call = |name| (format!("{name}({}, {})", self.code(left), self.code(right)), Whole);
        let (sign, precedence, least_left, least_right) = match operation {
            Binary::Add => ("+", Sum, Sum, Product),
            Binary::Subtract => ("-", Sum, Sum, Product),
            Binary::Multiply => ("*", Product, Product, Whole),
            Binary::Divide => (dialect.pick("/", "//", "/"), Product, Product, Whole),
            Binary::Remainder => {
                let left = match (dialect, right) {
                    (Dialect::Rhai, Expr::Number(modulus)) => &range::reduced(left, *modulus),
                    _ => left,
                };
                let (left, right) = (self.operand(left, Product), self.operand(right, Whole));
                return (format!("{left} % {right}"), Product);
            }
            Binary::Xor => ("^", Bits, Whole, Whole),
            Binary::BitAnd => ("&", Bits, Whole, Whole),
            Binary::BitOr => ("|", Bits, Whole, Whole),
            Binary::And => (dialect.pick("&&", "and", "&&"), And, And, And),
            Binary::Or => (dialect.pick("||", "or", "||"), Or, Or, Or),
            Binary::Equal => return self.comparison(left, "==", right),
            Binary::Less => return self.comparison(left, "<", right),
            Binary::Min => return call(dialect.pick("min", "min", "std::min<Int>")),
            Binary::Max => return call(dialect.pick("max", "max", "std::max<Int>")),
            Binary::Gcd => return call("gcd"),
            Binary::Distance if dialect == Dialect::Cpp => return call("distance"),
            Binary::Distance => {
                return (format!("abs({})", self.binary(Binary::Subtract, left, right).0), Whole);
            }
        };
        let (left, right) = (self.operand(left, least_left), self.operand(right, least_right));
        (format!("{left} {sign} {right}"), precedence)
    }

    fn fold(&self, fold: Fold, views: &[View], item: &Expr) -> String {
        let dialect = self.dialect;
        let viewed = |list, view: &View| format!("{}({list})", view.name());
        let mut list = views.iter().fold(self.names[0].to_owned(), viewed);
        if *item != ITEM {
            let names: &[&str] = dialect.pick(&["x", "(i + 1)"], &["x", "i"], &["x", "i"]);
            let formula = Self { names, ..*self }.code(item);
            list = match (dialect, item.parts().contains(&&PLACE)) {
                (Dialect::Rhai, false) => format!("{list}.map(|x| {formula})"),
                (Dialect::Rhai, true) => format!("{list}.map(|x, i| {formula})"),
                (Dialect::Python, false) => format!("[{formula} for x in {list}]"),
                (Dialect::Python, true) => format!("[{formula} for i, x in enumerate({list}, 1)]"),
                (Dialect::Cpp, has_place) => {
                    let place = if has_place { " i" } else { "" };
                    format!("each({list}, [](Int x, Int{place}) -> Int {{ return {formula}; }})")
                }
            };
        }
        let name = match (fold, dialect == Dialect::Python) {
            (Fold::First, true) => return format!("{list}[0]"),
            (Fold::Last, true) => return format!("{list}[-1]"),
            (Fold::Length, true) => "len",
            (Fold::Sum | Fold::Count, true) => "sum",
            (Fold::Min, true) => "min",
            (Fold::Max, true) => "max",
            (Fold::Length, _) => "length_of",
            (Fold::Sum, _) => "sum_of",
            (Fold::Count, _) => "count_of",
            (Fold::Xor, _) => "xor_of",
            (Fold::BitOr, _) => "or_of",
            (Fold::Gcd, _) => "gcd_of",
            (Fold::Min, _) => "min_of",
            (Fold::Max, _) => "max_of",
            (Fold::First, _) => "first_of",
            (Fold::Last, _) => "last_of",
            (Fold::Mex, _) => "mex_of",
            (Fold::MexFromOne, _) => "mex_from_one",
            (Fold::CountOfMin, _) => "count_of_min",
            (Fold::CountOfMax, _) => "count_of_max",
            (Fold::PlaceOfMin, _) => "place_of_min",
            (Fold::PlaceOfMax, _) => "place_of_max",
            (Fold::Leading, _) => "leading",
        };
        format!("{name}({list})")
    }
}

fn helper(operation: Unary) -> &'static str {
    match operation {
        Unary::Popcount => "popcount",
        Unary::TrailingZeros => "trailing_zeros",
        Unary::BitLength => "bit_length",
        Unary::LowestBit => "lowest_bit",
        Unary::HighestBit => "highest_bit",
        Unary::OddPart => "odd_part",
        Unary::SquareRoot => "isqrt",
        Unary::TriangularRoot => "triangular_root",
        Unary::Golden => "times_golden_ratio",
        Unary::LeastZeckendorfTerm => "least_zeckendorf_term",
        Unary::DigitSum => "digit_sum",
        Unary::FactorCount => "factor_count",
        Unary::DistinctFactorCount => "distinct_factor_count",
        Unary::DivisorCount => "divisor_count",
        Unary::ExponentXor => "exponent_xor",
        Unary::LeastFactor => "least_factor",
        Unary::GreatestFactor => "greatest_factor",
        Unary::PrimesUpTo => "primes_up_to",
        Unary::IsPowerOfTwo => "is_power_of_two",
        Unary::IsPrime => "is_prime",
        Unary::IsSquare => "is_square",
        Unary::IsFibonacci => "is_fibonacci",
        Unary::Square | Unary::Not => unreachable!("these are written as operators"),
    }
}
