//! Every command, the window and the worksheet's key give one answer to one question.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::user::User;

/// A problem: its `GAME` and flags, its fields in a scenario, and cases with their answers.
struct Problem {
    game: &'static str,
    flags: &'static str,
    fields: &'static str,
    cases: [Case; 2],
}

struct Case {
    fields: &'static str,
    answer: &'static str,
}

const fn case(fields: &'static str, answer: &'static str) -> Case {
    Case { fields, answer }
}

const PATH: &str = "edges: [(3, 2), (2, 1)], nodes: [1, 2, 3], stones: [2, 2, 2, 3]";
const EDGE: &str = "edges: [(2, 1)], nodes: [1, 2], stones: [2, 2]";
const ONES: &str = "piles: [1, 1, 1]";

#[rustfmt::skip]
const PROBLEMS: [Problem; 11] = [
    Problem { game: "stones", flags: "", fields: "game: Stones", cases: [case(PATH, "3"), case(EDGE, "1")] },
    Problem { game: "stones", flags: "--moves 1", fields: "rules: (moves: 1)", cases: [case(PATH, "4"), case(EDGE, "0")] },
    Problem { game: "stones", flags: "--moves 1 --misere", fields: "rules: (moves: 1, misere: true)", cases: [case(EDGE, "2"), case(PATH, "0")] },
    Problem { game: "piles", flags: "", fields: "game: Piles", cases: [case(ONES, "3"), case("piles: [1, 2, 3]", "0")] },
    Problem { game: "piles", flags: "--one-pile", fields: "rules: (one_pile: true)", cases: [case("piles: [1, 2, 2]", "1"), case(ONES, "impossible")] },
    Problem { game: "piles", flags: "--winner", fields: "nim: (plain: true)", cases: [case("piles: [1, 2, 4]", "first"), case("piles: [1, 2, 3]", "second")] },
    Problem { game: "piles", flags: "--winner --misere", fields: "nim: (plain: true, misere: true)", cases: [case("piles: [1, 1, 2]", "first"), case(ONES, "second")] },
    Problem { game: "kayles", flags: "", fields: "rule: (text: \"kayles\")", cases: [case("piles: [1, 2, 4]", "first"), case("piles: [1, 2, 3]", "second")] },
    Problem { game: "kayles", flags: "--misere", fields: "rule: (text: \"kayles\", misere: true)", cases: [case("piles: [1, 1, 2]", "first"), case(ONES, "second")] },
    Problem { game: "staircase", flags: "", fields: "rule: (text: \"staircase\")", cases: [case("piles: [0, 2, 1]", "first"), case("piles: [3, 0, 1]", "second")] },
    Problem { game: "staircase", flags: "--misere", fields: "rule: (text: \"staircase\", misere: true)", cases: [case("piles: [0, 2, 0]", "first"), case("piles: [0, 1, 0]", "second")] },
];

fn run(folder: &Path, words: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
    let output = command.args(words.split_whitespace()).current_dir(folder).output().unwrap();
    let [out, notes] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{words}: {out}{notes}");
    out
}

/// What `solve` would print, by the working of `analyze`.
fn analyzed(folder: &Path, words: &str) -> String {
    let json: Value =
        serde_json::from_str(&run(folder, &format!("analyze --json {words}"))).unwrap();
    match json["winner"].as_str() {
        Some(winner) => winner.into(),
        None if json["game"] == "stones" => json["exact_count"].to_string(),
        None => json["minimum"].to_string().replace("null", "impossible"),
    }
}

fn write_set(folder: &Path, scenarios: &[String]) {
    let set = format!("(version: 2, set: [{}])", scenarios.join(", "));
    std::fs::write(folder.join("set.ron"), set).unwrap();
}

impl Problem {
    fn scenario(&self, case: &Case) -> String {
        format!("({}, {})", self.fields, case.fields)
    }

    /// With the flag under which `check` and `gen` hold to the truth.
    fn judged(&self) -> String {
        format!("{} {} --against exact", self.game, self.flags)
    }
}

#[test]
fn the_commands_agree_in_every_framing() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let write = |name: &str, text: &str| std::fs::write(folder.join(name), text).unwrap();
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    for problem in &PROBLEMS {
        let Problem { game, flags, cases, .. } = problem;
        write_set(folder, &cases.each_ref().map(|case| problem.scenario(case)));
        let heaps = ["", "--heaps 3"].into_iter().take(if *game == "stones" { 1 } else { 2 });
        let framings =
            heaps.flat_map(|it| ["single", "counted", "eof", "zero"].map(|how| (how, it)));
        for (series, heaps) in framings {
            let framing = format!("--framing {series} {heaps}");
            let (count, chosen) = if series == "single" { (1, "--case 1") } else { (2, "") };
            let right: String =
                cases[..count].iter().map(|it| format!("{}\n", it.answer)).collect();
            run(folder, &format!("convert set.ron a.in {framing} {chosen}"));
            assert_eq!(
                run(folder, &format!("solve {game} a.in {flags} {framing}")),
                right,
                "{flags}"
            );
            write("a.out", &right);
            run(folder, &format!("check {} a.in {framing} --output a.out", problem.judged()));

            // The last case goes into a scenario, which keeps its rules and its framing.
            let reading = format!("a.in --game {game} {flags} {framing} --case {count}");
            assert_eq!(analyzed(folder, &reading), cases[count - 1].answer, "{reading}");
            run(folder, &format!("convert {reading} a.ron --force"));
            let alone = run(folder, &format!("convert {reading} - --to txt"));
            assert_eq!(run(folder, "convert a.ron - --to txt"), alone);
            write("b.in", &alone);
            assert_eq!(run(folder, "solve a.ron b.in").trim(), cases[count - 1].answer);

            let pack = format!("--pack . --force --files 1 --seed 1 --cases {count} --size tiny");
            run(folder, &format!("gen {game} {flags} {framing} {pack}"));
            assert_eq!(
                run(folder, &format!("solve {game} 01.in {flags} {framing}")),
                read("01.out")
            );
        }
    }
}

#[test]
fn each_scenario_of_a_mixed_set_keeps_its_own_rules() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    for problems in [&PROBLEMS[..3], &PROBLEMS[3..], &PROBLEMS[..]] {
        let all = || problems.iter().flat_map(|it| it.cases.iter().map(move |case| (it, case)));
        write_set(folder, &Vec::from_iter(all().map(|(problem, case)| problem.scenario(case))));
        let right: String = all().map(|(_, case)| format!("{}\n", case.answer)).collect();
        assert_eq!(run(folder, "solve set.ron set.ron"), right);
        std::fs::write(folder.join("a.out"), &right).unwrap();
        run(folder, "check set.ron set.ron --against exact --output a.out");
        for (number, answer) in (1..).zip(right.lines()) {
            assert_eq!(analyzed(folder, &format!("set.ron --case {number}")), answer);
        }
    }
    // A rule on the command line changes the rule, and leaves each scenario its misère.
    let on_ones = [5, 6, 7, 8].map(|at| PROBLEMS[at].scenario(&case(ONES, "")));
    write_set(folder, &on_ones);
    for game in ["nim", "piles --winner"] {
        assert_eq!(run(folder, &format!("solve {game} set.ron")), "first\nsecond\nfirst\nsecond\n");
    }
}

#[test]
fn the_window_and_the_key_agree_with_the_commands() {
    for problem in &PROBLEMS {
        for (place, case) in problem.cases.iter().enumerate() {
            let file = |more| format!("(version: 2, {}, {}{more})", problem.fields, case.fields);
            let (said, goal) = match (problem.game, case.answer) {
                (_, "first") => ("first player wins".into(), "FindMove"),
                (_, "second") | ("stones", "0") => ("second player wins".into(), ""),
                ("stones", "1") => ("1 winning move".into(), "CountMoves"),
                ("stones", count) => (format!("{count} winning moves"), "CountMoves"),
                (_, "impossible") => ("Impossible".into(), ""),
                (_, "0") => ("lready".into(), ""),
                (_, "1") => ("1 stone".into(), "Rig"),
                (_, stones) => (format!("{stones} stones"), "Rig"),
            };
            let mut user = User::with_file("a.ron", &file(String::new()));
            user.wait_until(&said, |user| {
                user.screen().to_lowercase().contains(&said.to_lowercase())
            });
            if place == 0 {
                std::fs::write(user.path("p.ron"), file(format!(", puzzle: (goal: {goal})")))
                    .unwrap();
                let folder = user.folder.path();
                run(folder, "worksheet p.ron --key -o key.tex");
                let key = std::fs::read_to_string(user.path("key.tex")).unwrap();
                let said = match goal {
                    "FindMove" => {
                        let json: Value =
                            serde_json::from_str(&run(folder, "analyze a.ron --json")).unwrap();
                        format!("{} first move", json["winning_moves"].as_array().unwrap().len())
                    }
                    "CountMoves" => format!("{} first move", case.answer),
                    _ => said,
                };
                assert!(
                    key.contains(&said),
                    "no “{said}” in the key of {}:\n{key}",
                    problem.fields
                );
            }
        }
    }
}

#[test]
fn a_flag_that_cannot_apply_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.in"), "3\n1 1 1\n").unwrap();
    for (words, flag) in [
        ("analyze a.in --misere", "--misere"),
        ("convert a.in a.ron --misere", "--misere"),
        ("analyze a.in --moves 3", "--moves"),
        ("solve nim a.in --one-pile", "--one-pile"),
        ("solve piles a.in --normal", "--normal"),
        ("gen nim --against formula", "--against"),
        ("gen stones --misere --against either", "--against"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
        let output = command.args(words.split(' ')).current_dir(&folder).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(flag), "{words}: {message}");
    }
}
