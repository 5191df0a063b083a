//! What people who know C++ or Python write, and what a script says instead.

use crate::games::rule::{Mend, ScriptFault};

/// Each is known by some words, as [`words`] cuts a line.
const SYNTAX: &[(&str, &str, &str)] = &[
    ("for ( int", "for (int i = 0; i < n; i++)", "for i in 0..n { … }"),
    ("for ( auto", "for (auto x : a)", "for x in a { … }"),
    ("for ( let", "for (let i = 0; i < n; i++)", "for i in 0..n { … }"),
    ("for ( long", "for (long i = 0; i < n; i++)", "for i in 0..n { … }"),
    ("def", "def f(n):", "fn f(n) { … }"),
    ("function", "function f(n)", "fn f(n) { … }"),
    ("elif", "elif", "else if"),
    ("vector <", "vector<int> a;", "let a = [];"),
    ("let mut", "let mut x", "let x"),
    ("( int", "fn f(int n)", "fn f(n)"),
    ("int", "int x = 0;", "let x = 0;"),
    ("long", "long long x = 0;", "let x = 0;"),
    ("auto", "auto x = 0;", "let x = 0;"),
    ("bool", "bool x = true;", "let x = true;"),
    ("var", "var x = 0;", "let x = 0;"),
    ("lambda", "lambda x: x + 1", "|x| x + 1"),
    ("and", "a and b", "a && b"),
    ("or", "a or b", "a || b"),
    ("not", "not a", "!a"),
    ("+ +", "i++", "i += 1"),
    ("- -", "i--", "i -= 1"),
    ("?", "c ? a : b", "if c { a } else { b }"),
    ("~", "~x", "x ^ -1"),
    (": ⏎", "if x > 0:", "if x > 0 { … }"),
    ("⏎ #", "# note", "// note"),
];

/// Each is known by the name of a function, a field or a variable that there is none of.
const NAMES: &[(&str, &str, &str)] = &[
    ("push_back", "a.push_back(x)", "a.push(x)"),
    ("emplace_back", "a.emplace_back(x)", "a.push(x)"),
    ("append", "a.append(x)", "a.push(x)"),
    ("add", "a.add(x)", "a.push(x)"),
    ("extend", "a.extend(b)", "a += b"),
    ("pop_back", "a.pop_back()", "a.pop()"),
    ("back", "a.back()", "a[-1]"),
    ("front", "a.front()", "a[0]"),
    ("size", "a.size()", "a.len()"),
    ("length", "a.length", "a.len()"),
    ("empty", "a.empty()", "a.is_empty()"),
    ("erase", "a.erase(i)", "a.remove(i)"),
    ("substr", "s.substr(i, n)", "s.sub_string(i, n)"),
    ("copy", "a.copy()", "let b = a;"),
    ("clone", "a.clone()", "let b = a;"),
    ("range", "range(n)", "0..n"),
    ("sqrt", "sqrt(n)", "isqrt(n)"),
    ("pow", "pow(a, b)", "a ** b"),
    ("str", "str(n)", "n.to_string()"),
    ("int", "int(x)", "x.to_int()"),
    ("__gcd", "__gcd(a, b)", "gcd(a, b)"),
    ("any", "a.any(f)", "a.some(f)"),
    ("True", "True", "true"),
    ("False", "False", "false"),
    ("None", "None", "()"),
];

fn mend(&(_, habit, instead): &(&str, &str, &str)) -> Mend {
    Mend { habit: habit.into(), instead: instead.into() }
}

/// A line's code as its words and signs, with spaces around each and a mark at both ends.
fn words(line: &str) -> String {
    let code = line.split("//").next().unwrap_or_default();
    let code: String = code.split('"').step_by(2).collect();
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let spaced =
        code.chars().map(|it| if is_in_word(it) { it.to_string() } else { format!(" {it} ") });
    let spaced: String = spaced.collect();
    format!(" ⏎ {} ⏎ ", spaced.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// For a line that does not parse.
pub fn in_line(line: &str) -> Option<Mend> {
    let words = words(&line.replace("??", "").replace("?.", ".").replace("#{", "{"));
    SYNTAX.iter().find(|(sign, ..)| words.contains(&format!(" {sign} "))).map(mend)
}

/// For a mistake that is met while the script runs.
pub fn in_fault(fault: &ScriptFault) -> Option<Mend> {
    let (ScriptFault::NoFunction { name, .. }
    | ScriptFault::NoField { name, .. }
    | ScriptFault::NoVariable(name)) = fault
    else {
        return None;
    };
    NAMES.iter().find(|(sign, ..)| sign == name).map(mend)
}
