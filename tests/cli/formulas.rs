//! `pattern`'s formulas, of a rule and of a table of values.

use serde_json::{Value, json};

use crate::puzzles::run;
use crate::rules::scripted;

/// No answer may depend on the speed of a debug build.
const QUICKLY: &str = "--search quick --timeout 600";

fn of_table(name: &str, flags: &str) -> Value {
    let path = format!("{}/tests/cases/tables/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let table = std::fs::read_to_string(path).unwrap();
    let (code, output, message) =
        run(&format!("pattern --values - --json {QUICKLY}{flags}"), &table);
    assert_eq!(code, 0, "{message}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_brute_forces_table_gets_its_formula_and_its_period() {
    let found = of_table("p4018", "");
    assert_eq!(json!([found["period"], found["checked_to"]]), json!([6, 199]));
    assert_eq!(found["formula"]["text"], "the mover loses exactly when n mod 6 = 0");
    assert_eq!(found["formula"]["python"], "def guess(n):\n    return n % 6 != 0\n");
    assert_eq!(of_table("bash_hdu1846", "")["formula"]["text"], "g(x, y) = x mod (y + 1)");
    let nim = &of_table("nim.lists", " --lists")["formula"];
    assert_eq!(
        json!([nim["text"], nim["gives"]]),
        json!(["the mover loses exactly when xor(a) = 0", "winner"])
    );
}

#[test]
fn bare_values_begin_where_they_are_said_to() {
    let row = "1 2 0 ".repeat(20);
    let (_, output, _) = run(&format!("pattern --values - --from 1 {QUICKLY}"), &row);
    let expected = "Period 3, preperiod 1, saltus 0: seen up to 60, and not proven.\n\
                    A formula, seen up to 60 and not proven:\n    g(n) = n mod 3\n";
    assert_eq!(output, expected);
    let (code, output, _) = run(&format!("pattern --values - --code python {QUICKLY}"), &row);
    assert_eq!((code, &*output), (0, "def guess(n):\n    return (n + 1) % 3\n"));
}

#[test]
fn too_few_values_get_no_formula() {
    let (code, output, _) = run("pattern --values - --json", "0 1 2 0 1 2");
    assert_eq!(
        (code, &serde_json::from_str::<Value>(&output).unwrap()["formula"]),
        (0, &Value::Null)
    );
    assert_eq!(run("pattern --values - --code cpp", "0 1 2 0 1 2").0, 3);
}

#[test]
fn a_bad_table_or_bad_flags_are_refused() {
    let (code, _, message) = run("pattern --values -", "1 win\n1 1 lose\n");
    assert!(code == 2 && message.contains("line 2") && message.contains("--lists"), "{message}");
    for flags in ["", " kayles --values -", " kayles --from 9 --to 3", " kayles --lists --to 3,4"] {
        assert_eq!(run(&format!("pattern{flags}"), "").0, 2, "{flags}");
    }
}

#[test]
fn a_rules_formula_is_a_guess_that_holds() {
    let script = "fn moves(p) { let out = []; for k in 1..=min(p[0], p[1]) { out.push([p[0] - k, p[1]]); } out }\n";
    let arguments = format!("pattern FILE --from 0,1 --to 30,6 {QUICKLY}");
    let (_, guess, _) = scripted(script, &format!("{arguments} --code rhai"));
    let (code, output, _) = scripted(&format!("{script}{guess}"), &arguments);
    assert!(
        code == 0 && output.contains("g(x, y) = x mod (y + 1)\nThe guess holds up to 30 × 6."),
        "{output}"
    );
}

#[test]
fn all_small_lists_are_looked_at() {
    let (_, output, _) = run(&format!("pattern sub:1,2 --lists --length 3 {QUICKLY}"), "");
    assert!(output.contains("g(a) = xor(x mod 3 for x in a)"), "{output}");
    let script = "fn start(a) { a[0] + a[1] } fn moves(n) { if n > 0 { [n - 1] } else { [] } }";
    let (code, _, message) =
        scripted(script, "pattern FILE --lists --to 4 --length 2 --search off");
    assert!(code == 0 && message.contains("fails on 4 lists"), "{message}");
}

#[test]
fn three_indices_and_lists_have_their_guesses_tested() {
    let script = "fn position(n, l, r) { [n, l, r] } fn guess(n, l, r) { n % (l + r) / l } \
                  fn moves(p) { let out = []; for k in p[1]..=min(p[2], p[0]) { out.push([p[0] - k, p[1], p[2]]); } out }";
    let (code, output, _) = scripted(script, "pattern FILE --from 0,1,3 --to 20,3,6 --search off");
    assert_eq!((code, &*output), (0, "The guess holds up to 20 × 3 × 6.\n"));
    let script = "fn moves(n) { if n > 0 { [n - 1] } else { [] } } fn guess_list(a) { a[0] % 2 }";
    let (code, output, _) = scripted(script, "pattern FILE --lists --json --search off");
    assert_eq!(
        (code, &serde_json::from_str::<Value>(&output).unwrap()["guess_fails_at"]),
        (1, &json!([1, 1]))
    );
}
