//! `set`.

use crate::puzzles::run;

const FROZEN: &str = include_str!("../frozen/v2-set.ron");

#[test]
fn files_sets_and_cases_are_gathered_in_order() {
    let files = "saves/puzzles/4-1-twins.ron tests/frozen/v2-set.ron -";
    let (code, set, _) = run(&format!("set {files} --title T"), "2\n1 2\n3\n4 5 6\n");
    assert_eq!(code, 0);
    assert!(set.contains("\n    title: \"T\",\n    notes: \"Three games"), "{set}");
    assert!(run("convert - - --to ron --case 1", &set).1.contains("Twins"));
    assert!(run("convert - - --to ron --case 7", &set).1.contains("piles: [4, 5, 6]"));
    assert!(run("convert - - --to ron", &set).2.contains("it has 7 cases"));
}

#[test]
fn a_set_goes_through_a_share_line_unchanged() {
    let line = run("set - --share", FROZEN).1;
    assert_eq!(line.lines().count(), 1);
    assert_eq!(run("set -", &line).1, FROZEN.replace("version: 2", "version: 3"));
}

#[test]
fn bad_input_writes_nothing() {
    for (arguments, words) in [
        ("set - nowhere.ron", "nowhere.ron"),
        ("set - -o set.pdf", "must end in .ron"),
        (
            "set tests/cases/stones-small.in tests/cases/stones-small.in tests/cases/stones-small.in tests/cases/stones-small.in tests/cases/stones-small.in",
            "limit of 1,000",
        ),
    ] {
        let (code, out, error) = run(arguments, FROZEN);
        assert!(code == 2 && out.is_empty() && error.contains(words), "{arguments}: {error}");
    }
}
