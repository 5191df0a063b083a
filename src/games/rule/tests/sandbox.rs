//! Scripts with mistakes, and scripts that want too much.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::*;

fn failure(source: &str) -> ScriptError {
    let solver = RuleSolver::new(&Rule::from_script(source.into()), false, Budget::asked());
    match solver.and_then(|mut solver| table(&mut solver, &[0], &[5])) {
        Err(RuleError::Script(error)) => error,
        other => panic!("{source}: {other:?}"),
    }
}

fn fault(body: &str) -> ScriptFault {
    failure(&format!("fn position(n) {{ n }} fn moves(n) {{ {body} }}")).fault
}

#[test]
fn a_mistake_has_its_line_and_its_position() {
    let error = failure("fn half(n) {\n  6 / (n - 3)\n}\nfn moves(n) {\n  half(n);\n  []\n}");
    assert_eq!(error.to_string(), "line 2, in moves(3): Division by zero: 6 / 0");
    let error = failure("// fn moves(n)\nfn moves(n) {\n  if n == 2 { [1.5] } else { [] }\n}");
    assert_eq!((error.line, error.call.as_deref()), (Some(2), Some("moves(2)")));
    assert_eq!(failure("fn moves(n) {\n  let = 1;\n}").line, Some(2));
    assert_eq!(failure("fn move(n) { [] }").fault, ScriptFault::NoMoves);
    assert_eq!(fault("let out = [];"), ScriptFault::NotAList("()".into()));
    assert_eq!(fault("parts([])"), ScriptFault::NotAList("parts(…)".into()));
    assert_eq!(fault("[[parts([1])]]"), ScriptFault::PartsInside);
    assert_eq!(fault(r#"throw "no""#), ScriptFault::Said("no".into()));
}

#[test]
fn the_cells_before_a_mistake_are_kept() {
    let mut solver = solver("fn moves(n) { if n == 3 { throw n; } [] }", false);
    let mut table = RuleTable::new(&[0], &[9]).unwrap();
    assert!(solver.fill(&mut table, Duration::from_secs(60)).is_err());
    assert_eq!(table.filled(), 3);
}

#[test]
fn the_world_is_out_of_reach() {
    for body in [
        r#"import "x" as x; []"#,
        r#"eval("[]")"#,
        r#"Fn("eval").call("[]")"#,
        "sleep(100); []",
        "timestamp(); []",
        "blob(1 << 40); []",
    ] {
        assert!(matches!(fault(body), ScriptFault::Said(_)), "{body}");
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
        "let a = []; a.pad(100000, 0); let b = []; b.pad(100000, a); b",
        r#"let f = Fn("moves"); loop { f = f.curry(f); }"#,
    ] {
        assert_eq!(fault(body), ScriptFault::Memory, "{body}");
    }
    let shared = r#"let s = ""; s.pad(9000, 'x'); let a = []; a.pad(100000, s);"#;
    assert_eq!(fault(&format!("{shared} a")), ScriptFault::Memory);
    assert!(matches!(fault(&format!("{shared} throw a")), ScriptFault::Said(_)));
    for end in ["`${a}`", r#""" + a"#, "#{ a: a }.to_json()", "print(a)", r#"s.replace("x", s)"#] {
        assert_eq!(fault(&format!("{shared} {end}; []")), ScriptFault::Text, "{end}");
    }
    assert_eq!(fault(r#"let s = "x"; loop { s += s; }"#), ScriptFault::Text);
    assert_eq!(fault(r#"let s = "x"; s.pad(1 << 40, "y"); []"#), ScriptFault::Text);
    let doubling = "const A = [A, A];".repeat(60);
    let source = format!("const A = 0; {doubling} fn moves(n) {{ [] }}");
    assert_eq!(failure(&source).fault, ScriptFault::Memory);
}

#[test]
fn depth_overflows_no_stack() {
    assert_eq!(fault("moves(n)"), ScriptFault::Recursion);
    assert_eq!(fault("let a = 0; for i in 0..100 { a = [a]; } [a]"), ScriptFault::Nesting);
    let deep = "let a = [0]; for i in 0..2000 { a.push(a.drain(0, 1)); }";
    assert_eq!(fault(&format!("{deep} a")), ScriptFault::Nesting);
    let brackets = format!("fn moves(n) {{ {} }}", "[".repeat(10_000));
    assert!(matches!(failure(&brackets).fault, ScriptFault::Said(_)));
}

#[test]
fn an_endless_script_is_ended() {
    let sorting = "let a = []; a.pad(1000, 0); a.sort(|x, y| { loop {} }); []";
    assert!(matches!(fault(sorting), ScriptFault::Operations | ScriptFault::Time));
    let mut solver = solver("fn position(n) { n } fn moves(n) { loop {} }", false);
    solver.set_budget(Budget::asked().with_cancel(Arc::new(AtomicBool::new(true))));
    assert_eq!(solver.value(&heaps(&[1])), Err(crate::base::budget::Stopped::Cancelled.into()));
}

#[test]
fn a_mistake_that_is_met_ahead_waits_for_its_turn() {
    let slow = "fn moves(n) { for i in 0..500 {} if n == 40 { throw n; } if n > 0 { [n - 1] } else { [] } }";
    let mut table = RuleTable::new(&[0], &[99]).unwrap();
    let error = solver(slow, false).fill(&mut table, Duration::from_secs(60)).unwrap_err();
    assert_eq!(error.to_string(), "line 1, in moves(40): 40");
    assert!(table.iter().eq((0..40).map(|n| PositionValue::Grundy(n % 2))));
}
