//! `family` and `puzzle`.

use assert_cmd::Command;

/// The exit code, standard output and standard error of the program, given `input`.
pub fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_family_is_written_with_its_values_and_its_period() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
    command.args("family subtraction --size 8 --set 4,1,3 -o".split(' '));
    let done = command.arg(folder.path().join("game.ron")).assert().success().stdout("");
    assert!(String::from_utf8_lossy(&done.get_output().stderr).contains("Period 7, preperiod 0"));
    let file = std::fs::read_to_string(folder.path().join("game.ron")).unwrap();
    let working: serde_json::Value =
        serde_json::from_str(&run("analyze - --json", &file).1).unwrap();
    assert_eq!(working["grundy"], serde_json::json!([0, 1, 0, 1, 2, 3, 2, 0, 1]));
    assert_eq!(working["labels"][8], "8");
    // From 8, taking 1 is the only way to a zero.
    assert_eq!(working["exact_count"], 1);
}

#[test]
fn bad_orders_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("family wythoff --size 1000", "1,002,001 nodes is over the limit of 1,000,000"),
        ("family nim --size 999999", "edges is over the limit of 10,000,000"),
        ("family subtraction --set 0,2", "at least 1"),
        ("family nim --set 1,2", "--set is only for"),
        ("family random --size 3 --edges 4", "room for only 3 edges"),
        ("puzzle piles --trap", "--trap is only for"),
        ("puzzle piles --goal count", "another game"),
        ("puzzle kayles --goal rig", "another game"),
        ("puzzle stones --misere", "--misere is only for"),
        ("puzzle kaylse", "is not a rule"),
        ("puzzle 0.0", "No small position"),
        ("puzzle nim --count 2 -o set.svg", "must end in .ron"),
    ] {
        let (code, output, message) = run(arguments, "");
        assert_eq!((code, output.as_str()), (2, ""), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_noted_seed_gives_the_puzzle_again() {
    let (_, puzzle, note) = run("puzzle piles --level hard", "");
    let seed: String = note.chars().filter(char::is_ascii_digit).collect();
    assert!(puzzle.contains("goal: Rig,"));
    assert_eq!(run(&format!("puzzle piles --level hard --seed {seed}"), "").1, puzzle);
}

#[test]
fn a_shared_puzzle_is_input_like_any_other() {
    let (_, line, _) = run("puzzle stones --level easy --trap --seed 3 --share", "");
    assert_eq!(line.lines().count(), 1);
    assert_eq!(run("solve stones --exact --winner", &line).1, "first\n");
    let (code, _, message) = run("solve stones", &line[..line.len() / 2]);
    assert_eq!(code, 2);
    assert!(message.contains("cut short"), "{message}");
}

#[test]
fn a_rule_gives_a_set_of_rising_puzzles_that_the_first_player_wins() {
    let (code, set, _) = run("puzzle kayles --misere --count 4 --seed 1", "");
    let levels =
        set.lines().filter_map(|line| line.trim().strip_prefix("notes: \"")?.split(' ').nth(1));
    assert_eq!((code, Vec::from_iter(levels)), (0, vec!["easy", "medium", "hard", "hard"]));
    assert_eq!(run("solve kayles --misere", &set).1, "first\n".repeat(4));
}
