//! Scripts that want too much.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::base::budget::Stopped;
use crate::games::rule::script::Script;
use crate::games::rule::search::Search;

/// How the value of 1 fails, under limits that are small enough to be met at once.
fn ending(source: &str) -> RuleError {
    let mut script =
        Script::compile(&format!("{source} fn position(n) {{ n }}"), &Budget::asked()).unwrap();
    script.set_limits(2_000_000, 1 << 20);
    Search::new(script, false, Budget::asked()).evaluation(&heaps(&[1])).unwrap_err()
}

fn limit(body: &str) -> CallLimit {
    match ending(&format!("fn moves(n) {{ {body} }}")) {
        RuleError::Unknown(Shortfall::Call { limit, line: 1 }) => limit,
        other => panic!("{body}: {other}"),
    }
}

#[test]
fn the_world_is_out_of_reach() {
    for body in [
        r#"import "x" as x; []"#,
        "x::f(); []",
        r#"eval("[]")"#,
        r#"Fn("eval").call("[]")"#,
        "sleep(100); []",
        "timestamp(); []",
        "blob(1 << 40); []",
    ] {
        failure(&format!("fn moves(n) {{ {body} }}"));
    }
    assert_eq!(cells("fn moves(n) { print(n); debug([n]); [] }", false, &[0], &[1]), "0 0");
}

#[test]
fn greed_for_memory_is_ended() {
    for body in [
        "let a = [0]; loop { a += a; }",
        "let a = [0, 0]; loop { a[0] = a; a[1] = a; }",
        "let a = #{}; loop { a = #{ x: a, y: a }; }",
        "let a = []; a.pad(1 << 40, 0); a",
        r#"let f = Fn("moves"); loop { f = f.curry(f); }"#,
        r#"let s = "x"; loop { s += s; }"#,
        r#"let s = "x"; s.pad(1 << 40, "y"); []"#,
        r#"let s = ""; s.pad(9000, 'x'); s.replace("x", s); []"#,
    ] {
        assert_eq!(limit(body), CallLimit::Memory, "{body}");
    }
    // These take little room, and stand for far more.
    let shared = r#"let s = ""; s.pad(9000, 'x'); let a = []; a.pad(10000, s);"#;
    for end in ["throw a", "`${a}`", "#{ a: a }.to_json()"] {
        assert_eq!(limit(&format!("{shared} {end}")), CallLimit::Memory, "{end}");
    }
    let source = "let a = [0]; a.pad(1 << 40, a); fn moves(n) { [] }";
    assert_eq!(failure(source).fault, ScriptFault::Limit(CallLimit::Memory));
}

#[test]
fn garbage_is_no_part_of_the_limit() {
    let body = "let kept = []; for i in 0..20000 { let a = [i, `${i}`, #{ i: i }]; if i % 5000 == 0 { kept.push(a); } }";
    let error = ending(&format!("fn moves(n) {{ {body} throw kept[3]; }}"));
    assert!(error.to_string().ends_with(r#"[15000, "15000", #{"i": 15000}]"#), "{error}");
}

#[test]
fn depth_overflows_no_stack() {
    assert_eq!(limit("moves(n)"), CallLimit::Recursion);
    assert_eq!(limit("[1].map(|x| moves(x))"), CallLimit::Recursion);
    for end in ["[a]", "a == [a]", "`${a}`", "[a, a].sorted()"] {
        let source = format!("fn moves(n) {{ let a = 0; for i in 0..20000 {{ a = [a]; }} {end} }}");
        assert_eq!(failure(&source).fault, ScriptFault::Nesting, "{end}");
    }
    for opening in ["[", "(", "{", "-", "|| ", "if true { ", "n + ", "f(", "a[", "n.f()."] {
        failure(&format!("fn moves(n) {{ {} }}", opening.repeat(5_000)));
    }
    let nested = format!("fn moves(n) {{ {}[]{} }}", "if true { ".repeat(60), " }".repeat(60));
    assert_eq!(cells(&nested, false, &[0], &[0]), "0");
}

#[test]
fn an_endless_loop_is_reported_at_the_loop() {
    let inner = "fn f(n) {\n for i in 0..99 {}\n}\nfn moves(n) {\n for j in 0..2 {\n  while n > 0 {\n   f(n);\n   for k in 0..9 {}\n  }\n }\n}";
    let error = ending(inner);
    assert_eq!((error.is_unknown(), error.line()), (true, Some(6)), "{error}");
    assert!(matches!(limit("[2, 1].sort(|x, y| { loop {} })"), CallLimit::Operations(_)));
    let mut solver = solver("fn moves(n) { loop {} }", false);
    solver.set_budget(Budget::asked().with_cancel(Arc::new(AtomicBool::new(true))));
    assert_eq!(solver.value(&heaps(&[1])), Err(Stopped::Cancelled.into()));
}

#[test]
fn a_case_that_meets_a_limit_leaves_the_next_its_answer() {
    let mut solver = solver("fn moves(n) { let a = []; a.pad(n, 0); a }", false);
    assert!(solver.value(&heaps(&[1 << 40])).unwrap_err().is_unknown());
    assert_eq!(solver.value(&heaps(&[3])), Ok(PositionValue::Grundy(1)));
}

#[test]
fn the_stated_number_of_moves_can_be_had() {
    let rule = "fn moves(n) { let out = []; for i in 1..n { out.push(parts([0, 0, 1])); } out.extract(0) }";
    assert_eq!(solver(rule, false).value(&heaps(&[300_001])), Ok(PositionValue::Grundy(1)));
    let mut solver =
        solver("fn moves(n) { let out = []; for i in 0..n { out.push(0); } out }", false);
    assert_eq!(solver.value(&heaps(&[1_000_000])), Ok(PositionValue::Grundy(1)));
    assert_eq!(solver.value(&heaps(&[1_000_001])), Err(Shortfall::Options.into()));
}

#[test]
fn a_solver_can_go_to_another_thread() {
    let mut solver = solver("wythoff", false);
    let value = std::thread::spawn(move || solver.cell_value(&[1, 2])).join().unwrap();
    assert_eq!(value, Ok(PositionValue::Grundy(0)));
}
