//! `gen`.

use super::*;

#[test]
fn a_seed_gives_the_same_text_on_every_platform() {
    assert_eq!(
        run("gen piles --seed 1 --cases 2 --size small").exits(0).out,
        "4\n11 7 3 14\n4\n2 2 2 2\n"
    );
    assert_eq!(run("gen stones --seed 1 --size tiny").out, "2 1 2\n2 1\n1 2\n");
    assert_ne!(run("gen stones --seed 1 --cases 9").out, run("gen stones --seed 2 --cases 9").out);
}

#[test]
fn every_layout_reads_back_and_suits_its_judges_program() {
    for (game, layout, program) in [
        ("stones", "hdu5865", "stones"),
        ("piles", "hdu4317", "piles"),
        ("piles", "counted", "counted"),
        ("stones", "poj2425", "poj2425"),
        ("stones", "uva11927", "uva11927"),
        ("stones", "queries", "queries"),
    ] {
        let text = run(&format!("gen {game} --format {layout} --seed 4 --cases 30")).out;
        let folder = folder(&[("a.in", &text)]);
        let check =
            format!("check {game} a.in --format {layout} --timeout 300 -- PLANTED {program} none");
        run_in(folder.path(), &check).exits(0).says("All 30 cases are right");
    }
}

#[test]
fn a_pack_has_answers_and_replaces_nothing_unasked() {
    let folder = folder(&[]);
    let pack = "gen stones --seed 1 --pack tests --files 5 --cases 3 --max-nodes 80 --max-edges 300 --against formula";
    run_in(folder.path(), pack).exits(0);
    let read =
        |name: &str| std::fs::read_to_string(folder.path().join("tests").join(name)).unwrap();
    assert!(read("05.in").starts_with("80 300 300\n"));
    for name in ["01", "02", "03", "04", "05"] {
        let input = std::fs::File::open(folder.path().join(format!("tests/{name}.in"))).unwrap();
        let answers = Command::new(build::planted()).args(["stones", "none"]).stdin(input).output();
        assert_eq!(answers.unwrap().stdout, read(&format!("{name}.out")).as_bytes());
    }
    run_in(folder.path(), pack).refuses("--force");
    run_in(folder.path(), &format!("{pack} --force")).exits(0);
}

#[test]
fn what_cannot_be_made_is_refused() {
    run("gen piles --shape path").refuses("shapes are random, zero, few");
    run("gen stones --format edges --cases 2").refuses("exactly one case");
    run("gen stones --max-nodes 1").refuses("--max-nodes");
}

#[test]
fn a_pack_of_boards_has_the_true_answers() {
    let folder = folder(&[]);
    let pack = "gen stones --seed 3 --pack p --files 8 --cases 12 --max-nodes 30 --max-edges 90";
    run_in(folder.path(), pack).exits(0);
    let mut formula_is_wrong = false;
    for name in (1..=8).map(|number| format!("p/{number:02}")) {
        let written = std::fs::read_to_string(folder.path().join(format!("{name}.out"))).unwrap();
        let solved = |flag| run_in(folder.path(), &format!("solve stones {name}.in {flag}")).out;
        assert_eq!(solved("--exact"), written);
        formula_is_wrong |= solved("--formula") != written;
    }
    assert!(formula_is_wrong);
}

#[test]
fn a_folder_holds_one_pack() {
    let folder = folder(&[("notes.in", "mine"), ("101.in", "1\n1\n")]);
    run_in(folder.path(), "gen nim --pack . --files 5").refuses("--force");
    run_in(folder.path(), "gen nim --pack . --files 5 --force").exits(0);
    run_in(folder.path(), "gen kayles --pack . --files 2 --force").exits(0);
    let mut names =
        Vec::from_iter(folder.path().read_dir().unwrap().map(|it| it.unwrap().file_name()));
    names.sort();
    assert_eq!(names, ["01.in", "01.out", "02.in", "02.out", "notes.in"]);
}
