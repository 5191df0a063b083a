//! Scripts with mistakes, none of which may give a wrong table in silence.

use super::*;

const TAKE_1_3_4: &str = "0 1 0 1 2 3 2 0 1";

fn fault(body: &str) -> ScriptFault {
    failure(&format!("fn position(n) {{ n }} fn moves(n) {{ {body} }}")).fault
}

fn notes(source: &str) -> Vec<RuleNote> {
    let mut solver = solver(source, false);
    solver.set_budget(Budget::new(None, 1 << 20));
    let _ = table(&mut solver, &[0], &[8]);
    solver.notes()
}

#[test]
fn a_mistake_has_its_line_and_its_position() {
    let error = failure("fn half(n) {\n  6 / (n - 3)\n}\nfn moves(n) {\n  half(n);\n  []\n}");
    assert_eq!(error.to_string(), "line 2, in moves(3): Division by zero: 6 / 0");
    let error = failure("// fn moves(n)\nfn moves(n) {\n  if n == 2 { [1.5] } else { [] }\n}");
    assert_eq!((error.line, error.call.as_deref()), (Some(2), Some("moves(2)")));
    let error =
        failure("fn moves(n) {\n let a = [2, 1];\n a.sort(|x, y|\n  nosuch(x) - y);\n []\n}");
    assert_eq!(error.to_string(), "line 4, in moves(0): there is no function nosuch(i64)");
    assert_eq!(failure("fn moves(n) {\n\n [1].filter(|x| x % 2)\n}").line, Some(3));
    assert_eq!(failure("fn moves(n) {\n  let = 1;\n}").line, Some(2));
    assert_eq!(failure("fn move(n) { [] }").fault, ScriptFault::NoMoves);
    assert_eq!(fault("let out = [];"), ScriptFault::NotAList("()".into()));
    assert_eq!(fault("parts([])"), ScriptFault::NotAList("parts".into()));
    assert_eq!(fault("[[parts([1])]]"), ScriptFault::PartsInside);
    assert_eq!(fault(r#"throw "no""#), ScriptFault::Said("no".into()));
}

#[test]
fn the_cells_before_a_mistake_are_kept() {
    let mut solver = solver("fn moves(n) { if n == 4 { throw n; } [] }", false);
    let mut table = RuleTable::new(&[0], &[9]).unwrap();
    assert!(solver.fill(&mut table, Duration::from_secs(60)).is_err());
    assert_eq!(table.filled(), 4);
}

#[test]
fn what_rhai_lets_pass_is_an_error() {
    assert_eq!(
        fault("[parts([1, 0]).filter(|x| x > 0)]"),
        ScriptFault::SumAsArray("filter".into())
    );
    assert_eq!(fault("[parts([1, 0]).extract(1)]"), ScriptFault::SumAsArray("extract".into()));
    assert_eq!(fault("[n[0]]"), ScriptFault::IndexedInteger);
    assert_eq!(fault("[1 << 64]"), ScriptFault::Shift(64));
    assert_eq!(fault("[wins(0)]"), ScriptFault::OutsideAnswer("wins".into()));
    for change in
        ["out.push(1)", "out = [1]", "out[0] += 1", "push(out, 1)", "[1].for_each(|| out.pop())"]
    {
        let error = failure(&format!("let out = [0];\nfn moves(n) {{ {change}; out }}"));
        assert_eq!(
            (error.line, error.fault),
            (Some(2), ScriptFault::ChangesGlobal(Some("out".into())))
        );
    }
    let counter = "let n = 0; let next = || n += 1; fn moves(p) { next.call(); [] }";
    assert_eq!(failure(counter).fault, ScriptFault::ChangesGlobal(None));
}

#[test]
fn one_of_our_functions_with_other_parameters_is_reported() {
    for odd in ["start(a, b)", "guess()", "position(a, b, c, d)", "input()", "answer(a, b)"] {
        let error = failure(&format!("fn moves(n) {{ [] }}\nfn {odd} {{ 0 }}"));
        assert!(
            matches!((error.line, error.fault), (Some(2), ScriptFault::Parameters { .. })),
            "{odd}"
        );
    }
    assert!(matches!(failure("fn moves(x, y) { [] }").fault, ScriptFault::Parameters { .. }));
    assert_eq!(
        cells("fn result(a, b) { [] } fn moves(n) { result(n, n) }", false, &[0], &[0]),
        "0"
    );
}

#[test]
fn top_level_values_and_closures_are_read_anywhere() {
    let moves = |steps| {
        format!(
            "fn moves(n) {{ let out = []; for s in {steps} {{ if s <= n {{ out.push(n - s); }} }} out }}"
        )
    };
    let built = "const MOST = 4; fn steps() { [1, 3, MOST] } let STEPS = steps();";
    for source in [
        format!("{built} {}", moves("STEPS")),
        format!("{built} {}", moves("global::STEPS")),
        moves("[1, 3, 4]").replace(' ', "\u{a0}"),
        "fn moves(p) { p[1].filter(|s| s <= p[0]).map(|s| [p[0] - s, p[1]]) } fn position(n) { [n, [1, 3, 4]] }".into(),
        format!("fn gcd(a, b) {{ b }} fn sum() {{ 4 }} {}", moves("[1, gcd(2, 3), [1].sum()]")),
    ] {
        assert_eq!(cells(&source, false, &[0], &[8]), TAKE_1_3_4, "{source}");
    }
}

#[test]
fn a_table_is_neither_copied_to_be_read_nor_after_it_is_lent() {
    let source = "fn next(all, i) { all[i] + 1 }
        let ALL = [0];
        for i in 0..100000 { ALL.push(next(ALL, i)); }
        fn moves(n) { if n > 0 { [ALL[n] - 1] } else { [] } }";
    let mut solver = solver(source, false);
    assert_eq!(solver.value(&heaps(&[100_000])), Ok(PositionValue::Grundy(0)));
}

#[test]
fn a_habit_gets_its_mend() {
    for (body, instead) in [
        ("for (int i = 0; i < n; i++) {}", "for i in 0..n { … }"),
        ("if n > 0 { [] } elif n > 1 { [] }", "else if"),
        ("if n > 0 and n < 9 { [] }", "a && b"),
        ("int x = 0;", "let x = 0;"),
        ("n++;", "i += 1"),
        ("let a = []; a.push_back(1);", "a.push(x)"),
        ("let a = []; a.append(1);", "a.push(x)"),
        ("[].length", "a.len()"),
        ("for i in range(n) {}", "0..n"),
        ("for k in 1..=sqrt(n) {}", "isqrt(n)"),
        ("True", "true"),
    ] {
        let error = failure(&format!("fn moves(n) {{\n{body}\n}}"));
        assert_eq!(error.mend.map(|mend| mend.instead).as_deref(), Some(instead), "{body}");
    }
    assert_eq!(failure("def moves(n):\n    return []").mend.unwrap().instead, "fn f(n) { … }");
}

#[test]
fn a_script_that_runs_but_looks_wrong_gets_a_note() {
    let by_value =
        "fn offer(list, n) { list.push(n - 1); }\nfn moves(n) { let out = []; offer(out, n); out }";
    let copy =
        RuleNote::ChangesCopy { line: 2, function: "offer".into(), parameter: "list".into() };
    assert_eq!(notes(by_value), [copy, RuleNote::NoMove]);
    let below = RuleNote::BelowZero { from: "0".into(), to: "-1".into() };
    assert_eq!(notes("fn moves(n) { [n - 1, n - 3] }"), [below]);
    let pair = "fn position(n) { [n, 0] } fn moves(p) { [[p[0] - 1, 0]] }";
    assert!(matches!(notes(pair)[..], [RuleNote::BelowZero { .. }]));
    assert_eq!(
        notes("fn position(n) { [n, 0] } fn moves(p) { if p[0] > 0 { [[0, -1]] } else { [] } }"),
        []
    );
    assert_eq!(notes("ruler"), []);
}
