//! `table`, `pattern` and `solve RULE`.

use serde_json::{Value, json};

use crate::puzzles::run;

/// What a command prints when it goes well.
fn printed(arguments: &str, input: &str) -> String {
    let (code, output, message) = run(arguments, input);
    assert_eq!(code, 0, "{arguments}: {message}");
    output
}

fn parsed(arguments: &str) -> Value {
    serde_json::from_str(&printed(arguments, "")).unwrap()
}

/// Runs a command with `FILE` standing for a file of this name and content.
fn with_file(name: &str, content: impl AsRef<[u8]>, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), content).unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_nimscope"));
    command.args(arguments.replace("FILE", name).split(' ')).current_dir(folder.path());
    let output = command.write_stdin("1\n1\n1\n2\n1\n3\n").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn scripted(source: &str, arguments: &str) -> (i32, String, String) {
    with_file("game.rhai", source, arguments)
}

#[test]
fn a_table_has_a_value_or_a_row_a_line() {
    assert_eq!(printed("table 0.77 --to 5", ""), "0\n1\n2\n3\n1\n4\n");
    assert_eq!(printed("table sub:1,3,4 --from 4 --to 6", ""), "2\n3\n2\n");
    assert_eq!(printed("table kayles --from 1 --to 4 --misere", ""), "lose\nwin\nwin\nlose\n");
    assert_eq!(printed("table wythoff --to 1,2", ""), "0 1 2\n1 2 0\n");
    assert_eq!(printed("table wythoff --from 1,2 --to 2,2", ""), "0\n1\n");
    let far = "1000000000000000000";
    assert_eq!(printed(&format!("table kayles --from {far} --to {far}"), ""), "1\n");
    assert_eq!(
        parsed("table .137 --to 3 --json"),
        json!({"from": 0, "to": 3, "values": [0, 1, 1, 2]})
    );
    assert_eq!(
        parsed("table wythoff --to 1,1 --misere --json"),
        json!({"from": [0, 0], "to": [1, 1], "values": [["win", "lose"], ["lose", "win"]]})
    );
}

#[test]
fn a_pattern_says_how_it_is_known() {
    for (code, period, preperiod) in [("0.77", 12, 71), ("0.137", 34, 52), ("4.005", 79, 31)] {
        let found = parsed(&format!("pattern {code} --json"));
        let keys = ["period", "preperiod", "saltus", "proven", "guess_fails_at"];
        assert_eq!(json!(keys.map(|key| &found[key])), json!([period, preperiod, 0, true, null]));
        assert!(found["checked_to"].as_u64().unwrap() < 1000);
    }
    assert_eq!(parsed("pattern kayles --to 150 --json")["proven"], false);
    let none = parsed("pattern grundy --to 500 --json");
    assert_eq!(json!([none["period"], none["checked_to"]]), json!([null, 500]));
    assert!(printed("pattern kayles", "").contains("preperiod 71, saltus 0: proven"));
    assert!(printed("pattern kayles --misere --to 12", "").contains(" up to 12"));
}

#[test]
fn a_wrong_guess_is_a_fault() {
    let script = "fn moves(n) { [n - 1, n - 2].filter(|m| m >= 0) } fn guess(n) { n % 4 }";
    let (code, output, _) = scripted(script, "pattern FILE --to 50 --json");
    let expected = json!({
        "period": 3, "preperiod": 0, "saltus": 0, "proven": false, "checked_to": 50, "guess_fails_at": 3
    });
    let mut found: Value = serde_json::from_str(&output).unwrap();
    let formula = found.as_object_mut().unwrap().remove("formula").unwrap();
    assert_eq!((code, found, &formula["text"]), (1, expected, &json!("g(n) = n mod 3")));
    let (code, output, _) = scripted(&script.replace("% 4", "% 3"), "pattern FILE --to 50");
    assert!(code == 0 && output.contains("not proven") && output.contains("holds up to 50"));
}

#[test]
fn solve_names_the_winner_of_each_case() {
    let huge = "2\n1000000000000000000 1\n2\n1000000000000000000 2\n";
    assert_eq!(printed("solve kayles", huge), "second\nfirst\n");
    assert_eq!(printed("solve nim --misere", "3\n1 1 1\n2\n4747 1\n"), "second\nfirst\n");
    assert_eq!(printed("solve wythoff", "2\n3 5\n2\n3 4\n"), "second\nfirst\n");
    let stairs = "3\n3\n0 2 1\n4\n1 1 1 1\n2\n5 3\n";
    assert_eq!(printed("solve staircase", stairs), "first\nsecond\nfirst\n");
    let script = "fn moves(n) { if n == 3 { [3] } else if n == 0 { [] } else { [n - 1] } }";
    assert_eq!(scripted(script, "solve FILE").1, "first\nsecond\ndraw\n");
    assert_eq!(scripted(script, "table FILE --from 2 --to 3").1, "lose\ndraw\n");
}

#[test]
fn what_is_out_of_reach_is_unknown() {
    let (code, output, note) = run("solve grundy", "1\n1000000000000\n1\n3\n");
    assert_eq!((code, output.as_str()), (3, "unknown\nfirst\n"));
    assert!(note.contains("case 1: a heap is too large"), "{note}");
    let script = "fn moves(n) { if n > 1 { [n + 1] } else { [] } }";
    let (code, output, _) = scripted(script, "table FILE --to 3 --timeout 0.5");
    assert_eq!((code, output.as_str()), (3, "0\n0\nunknown\nunknown\n"));
}

#[test]
fn a_scenario_brings_its_rule() {
    let file = r#"(version: 2, game: Rule, rule: (text: "sub:1", misere: true), piles: [3])"#;
    assert_eq!(with_file("a.ron", file, "table FILE --to 1").1, "win\nlose\n");
    assert_eq!(with_file("a.ron", file, "table FILE --to 1 --normal").1, "0\n1\n");
    assert_eq!(with_file("a.ron", file, "solve FILE FILE").1, "second\n");
    let (code, _, message) = with_file("a.ron", "(version: 1, piles: [3])", "table FILE --to 1");
    assert!(code == 2 && message.contains("holds no rule"), "{message}");
}

#[test]
fn a_script_prints_nothing_and_its_mistakes_have_lines() {
    let noisy = scripted("fn moves(n) { print(n); debug(n); [] }", "table FILE --to 1");
    assert_eq!(noisy, (0, "0\n0\n".into(), String::new()));
    let (code, output, message) = scripted("fn moves(n) {\n [][n]\n}", "table FILE --to 1");
    assert_eq!((code, output.as_str()), (2, ""));
    assert!(message.contains("game.rhai: line 2, in moves(0): "), "{message}");
    let greedy = "fn moves(n) { let a = []; a.pad(1 << 40, 0); a }";
    assert!(scripted(greedy, "table FILE --to 1").2.contains("more than 128 MiB"));
}

#[test]
fn bad_orders_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("table kales --to 3", "“kales” is not a rule"),
        ("solve stone", "“stone” is not a rule"),
        ("table 0.78 --to 3", "0.78: "),
        ("table sub:0 --to 3", "sub:0: "),
        ("table missing.rhai --to 3", "missing.rhai: "),
        ("table nim --to 3,3", "has one index"),
        ("table wythoff --to 3", "try --to N,M"),
        ("table nim --to 1,000", "expected one index"),
        ("table nim --from 4 --to 3", "ends before it starts"),
        ("table wythoff --from 1 --to 3,3", "same number of indices"),
        ("solve staircase", "go up to 9,223,372,036,854,775,807"),
    ] {
        let (code, output, message) = run(arguments, "1\n18446744073709551615\n");
        assert_eq!((code, output.as_str()), (2, ""), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(run("solve nim", "1\n18446744073709551615\n").1, "first\n");
}

#[test]
fn the_manuals_worked_problem_prints_what_it_says() {
    let manual = include_str!("../../docs/rules.md").replace('\r', "");
    let blocks = |kind| manual.split("```").filter_map(move |block| block.strip_prefix(kind));
    let script: String = blocks("rhai\n").collect();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("nim2.rhai"), script).unwrap();
    assert_eq!(blocks("console\n$ ").count(), 4);
    for session in blocks("console\n$ ") {
        let (line, output) = session.split_once('\n').unwrap();
        let (echo, arguments) = line.split_once("nimscope ").unwrap();
        let input = echo.trim_start_matches("echo ").trim_end_matches("| ");
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_nimscope"));
        command.args(arguments.split(' ')).args(["--timeout", "600"]).current_dir(folder.path());
        let printed =
            String::from_utf8(command.write_stdin(input).output().unwrap().stdout).unwrap();
        // How far a formula is attacked depends on the machine.
        let is_fixed = |line: &&str| !line.starts_with("A formula, seen up to");
        assert!(printed.lines().filter(is_fixed).eq(output.lines().filter(is_fixed)), "{printed}");
    }
}

const KAYLES: &str = r#"(version: 2, rule: (text: "kayles"), piles: [1, 2])"#;

#[test]
fn analyze_plays_a_scenario_s_rule() {
    let (code, working, _) = with_file("k.ron", KAYLES, "analyze FILE");
    assert_eq!(code, 0);
    assert!(working.starts_with("Kayles: 2 heaps") && working.contains("1 winning move\n"));
    let json = |arguments| -> Value {
        serde_json::from_str(&with_file("k.ron", KAYLES, arguments).1).unwrap()
    };
    let normal = json("analyze FILE --json");
    assert_eq!([&normal["grundy"], &normal["winner"]], [&json!([1, 2]), &json!("first")]);
    assert_eq!(normal["winning_moves"], json!([{"part": 2, "becomes": ["1"]}]));
    let misere = json("analyze FILE --json --misere");
    assert_eq!(misere["grundy"], Value::Null);
    assert_eq!(misere["winning_moves"], json!([{"part": 2, "becomes": []}]));

    let (code, _, message) = with_file("k.ron", KAYLES.replace("kayles", "0.9"), "analyze FILE");
    assert!(code == 2 && message.contains("the rule: "), "{message}");
    let plain = "(version: 2, nim: (plain: true, misere: true), piles: [1, 1, 1])";
    assert!(with_file("n.ron", plain, "analyze FILE").1.contains("The second player wins"));
}

#[test]
fn convert_keeps_a_rule_through_dot_and_gives_it_the_flags() {
    let dot = with_file("k.ron", KAYLES, "convert FILE - --to dot --misere").1;
    let back = with_file("k.dot", dot, "convert FILE - --to ron").1;
    let misere = KAYLES.replace(r#""kayles""#, r#""kayles", misere: true"#);
    assert_eq!(back, with_file("k.ron", misere, "convert FILE - --to ron").1);
}

#[test]
fn a_script_reads_the_same_however_an_editor_saved_it() {
    let source = "\u{feff}// 取一颗\r\nfn moves(n) { if n > 0 { [n - 1] } else { [] } }\r\n";
    let wide: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [source.as_bytes(), &wide] {
        let (_, values, message) = with_file("game.rhai", bytes, "table FILE --to 3");
        assert_eq!(values, "0\n1\n0\n1\n", "{message}");
    }
}

#[test]
fn a_game_for_points_has_the_period_of_its_scores() {
    // The first player always wins, so the outcomes have a period of 1.
    let script = "fn moves(n) { if n == 0 { [] } else { [gain([7, 1, 3, 5][n % 4], 0)] } }";
    let found: Value =
        serde_json::from_str(&scripted(script, "pattern FILE --to 40 --json").1).unwrap();
    assert_eq!([&found["period"], &found["preperiod"]], [4, 1]);
}

#[test]
fn a_script_with_no_move_gets_a_note() {
    for command in ["table FILE --to 9", "pattern FILE --to 9 --search off"] {
        assert!(scripted("fn moves(n) { [] }", command).2.contains("has a move"), "{command}");
    }
}

#[test]
fn a_period_of_scores_is_not_called_one_of_winners() {
    let script = "fn moves(n) { if n == 0 { [] } else { [gain(1 + n % 2, 0)] } }";
    let output = scripted(script, "pattern FILE --to 60 --search off").1;
    assert!(output.contains("The score has period 2, preperiod 1"), "{output}");
}

#[test]
fn a_large_misere_heap_that_is_won_without_a_split_needs_no_search_of_splits() {
    let cases = "1\n400\n2\n400 1\n2\n400 2\n3\n400 2 5\n2\n2 2\n";
    let answers = printed("solve lasker --misere --timeout 30", cases);
    assert_eq!(answers, "first\n".repeat(4) + "second\n");
}
