//! What the commands may write over.

use super::*;

const MINE: &str = "(version: 2, title: \"Mine\", rule: (text: \"kayles\"), piles: [1, 2])\n";
const SCRIPT: &str = "fn moves(n) { if n > 0 { [n - 1] } else { [] } }\n";

#[test]
fn no_input_and_no_scenario_is_lost() {
    let commented = format!("// Why I made it.\n{MINE}");
    let files = [
        ("a.ron", MINE),
        ("b.ron", &commented),
        ("g.rhai", SCRIPT),
        ("two.txt", "1\n1\n1\n2\n"),
        ("sheet.tex", MINE),
    ];
    let folder = folder(&files);
    for (words, cause) in [
        ("stress a.ron --save a.ron --force -- nothing", "overwrite the input"),
        ("stress nim --save a.ron -- nothing", "--force"),
        ("stress nim --save two.txt -- nothing two.txt", "overwrite the input"),
        ("check nim two.txt --save two.txt -- nothing", "overwrite the input"),
        ("check a.ron two.txt --save a.ron -- nothing", "overwrite the input"),
        ("convert a.ron a.ron --to svg --force", "overwrite the input"),
        ("convert two.txt two.txt --case 1", "overwrite the input"),
        ("convert a.ron a.ron --misere", "overwrite the input"),
        ("convert b.ron b.ron", "overwrite the input"),
        ("convert a.ron g.rhai --to txt", "--force"),
        ("convert two.txt a.ron --case 1", "--force"),
        ("puzzle kayles -o a.ron", "--force"),
        ("puzzle a.ron -o a.ron --force", "overwrite the input"),
        ("family nim -o a.ron", "--force"),
        ("set two.txt -o a.ron", "--force"),
        ("worksheet sheet.tex -o sheet.tex", "overwrite the input"),
    ] {
        run_in(folder.path(), words).refuses(cause);
    }
    for (name, text) in files {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn what_loses_nothing_is_written_again() {
    let folder = folder(&[("a.ron", MINE), ("two.txt", "1\n1\n1\n2\n")]);
    for words in [
        "convert a.ron a.svg",
        "convert a.ron a.ron",
        "family nim -o nim.ron",
        "puzzle piles --seed 5 -o p.ron",
        "convert two.txt two.txt",
    ] {
        run_in(folder.path(), words).exits(0);
        run_in(folder.path(), words).exits(0);
    }
    run_in(folder.path(), "convert a.ron a.ron --misere --force").exits(0);
    run_in(folder.path(), "set a.ron two.txt -o a.ron").exits(0);
    run_in(folder.path(), "analyze a.ron --case 1").says("Mine").says("misère");
    run_in(folder.path(), "family nim -o a.ron --force").exits(0);
}
