//! `convert` and `manual`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

/// The path 3 → 2 → 1 with stones 2 2 2 3: the mover wins, though the formula says not.
const PATH: &str = "3 2 4\n3 2\n2 1\n2 2 2 3\n";
const TWO_CASES: &str = "3\n1 1 1\n2\n1 3\n";

/// A folder with one file in it, to run commands in.
struct Folder(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Self(folder)
    }

    fn run(&self, line: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nimscope"));
        let output = command.current_dir(&self.0).args(line.split(' ')).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }

    fn done(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.code, 0, "{line}: {}", run.err);
        run
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}

#[test]
fn a_board_survives_every_readable_format() {
    let folder = Folder::with("a.txt", PATH);
    for step in ["a.txt b.RON", "b.RON 石子.dot", "石子.dot c.ron", "c.ron d.in"] {
        let run = folder.done(&format!("convert {step}"));
        assert_eq!((&*run.out, &*run.err), ("", ""));
    }
    assert_eq!(folder.text("c.ron"), folder.text("b.RON"));
    assert_eq!(folder.text("d.in"), PATH);
}

#[test]
fn cases_are_dropped_only_when_one_is_named() {
    let folder = Folder::with("two.txt", TWO_CASES);
    for (line, cause) in [
        ("two.txt out.ron", "two.txt: it has 2 cases, and only judge text holds several"),
        ("two.txt out.svg --case 3", "no case 3"),
        ("two.txt ./two.txt --case 1", "would overwrite the input"),
    ] {
        let run = folder.run(&format!("convert {line}"));
        assert!(run.code == 2 && run.err.contains(cause), "{line}: {}", run.err);
    }
    assert!(!folder.has("out.ron") && !folder.has("out.svg"));
    assert_eq!(folder.done("convert two.txt - --to txt").out, TWO_CASES);
    assert_eq!(folder.done("convert two.txt - --to txt --case 2").out, "2\n1 3\n");
    let counted = folder.done("convert two.txt - --to txt --to-format counted").out;
    assert_eq!(counted, format!("2\n{TWO_CASES}"));
}

#[test]
fn what_judge_text_cannot_hold_is_noted() {
    let folder = Folder::with("a.dot", "digraph { moves=3 x [stones=1] x -> y }");
    let run = folder.done("convert a.dot - --to txt");
    assert_eq!(run.out, "2 1 1\n1 2\n1\n");
    assert!(run.err.contains("no labels") && run.err.contains("--moves 3"), "{}", run.err);
}

#[test]
fn the_formula_s_move_is_never_passed_off_as_the_true_one() {
    let folder = Folder::with("a.txt", PATH);
    let exact = folder.done("convert a.txt - --to svg --move exact");
    assert!(exact.out.contains(">Move: 2 → 1, 3 → 2<"), "{}", exact.out);
    let formula = folder.done("convert a.txt - --to svg --move formula");
    assert!(!formula.out.contains('→') && formula.err.contains("the formula has no winning move"));

    let folder = Folder::with("a.txt", "3 2 5\n3 2\n2 1\n2 2 2 2 3\n");
    assert!(folder.done("convert a.txt - --to svg --move formula").out.contains("formula’s move"));
    assert!(folder.done("convert a.txt - --to svg --move exact").err.contains("no move wins"));
}

#[test]
fn a_search_that_runs_out_writes_nothing() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/stones-large.in");
    let folder = Folder::with("hard.in", &fs::read_to_string(cases).unwrap());
    let run = folder.run("convert hard.in out.svg --case 1 --misere --move exact --timeout 0");
    assert!(run.code == 3 && run.err.contains("unknown") && !folder.has("out.svg"), "{}", run.err);
}

#[test]
fn bad_requests_say_why() {
    let folder = Folder::with("a.txt", PATH);
    for (line, cause) in [
        ("out.pdf", "must end in .ron"),
        ("gone/out.ron", "its folder does not exist"),
        ("out.ron --theme dark", "picture options"),
        ("out.svg --to-format counted", "for judge text"),
        ("out.svg --picture carry", "no piles"),
        ("out.svg --step 3 9", "no node is labelled “9”"),
        ("out.svg --step 3 1", "no edge goes from “3” to “1”"),
        ("out.svg --step 3 2 --step 3 2", "“3” has no stone left"),
        ("out.svg --moves 1 --step 2 1 --step 2 1", "at most 1 stone"),
        ("out.svg --misere --move formula", "no formula"),
    ] {
        let run = folder.run(&format!("convert a.txt {line}"));
        assert!(run.code == 2 && run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn pictures_need_no_display() {
    let folder = Folder::with("a.txt", "3\n1 1 1\n");
    let width = |scale| {
        folder.done(&format!("convert a.txt out.png --picture carry --scale {scale}"));
        let png = fs::read(folder.0.path().join("out.png")).unwrap();
        assert_eq!(&png[1..4], b"PNG");
        u32::from_be_bytes(png[16..20].try_into().unwrap())
    };
    assert_eq!(width(2), 2 * width(1));
}

#[test]
fn the_manual_covers_every_command() {
    let folder = Folder::with("empty", "");
    folder.done("manual share");
    for page in ["nimscope", "nimscope-convert", "nimscope-solve-stones"] {
        assert!(folder.text(&format!("share/man/man1/{page}.1")).contains(".SH SYNOPSIS"));
    }
    let bash = folder.done("manual --completions bash").out;
    assert!(bash.contains("--to-format"));
    assert_eq!(folder.text("share/bash-completion/completions/nimscope"), bash);
}

const RIG: &str = r#"(version: 1, title: "100% {odd}", puzzle: (goal: Rig), piles: [1, 1, 1])"#;

#[test]
fn a_puzzle_is_exported_as_its_question_unless_more_is_asked_for() {
    let folder = Folder::with("rig.ron", RIG);
    let svg = |flags: &str| folder.done(&format!("convert rig.ron - --to svg{flags}")).out;
    for question in [svg(""), svg(" --no-values")] {
        assert!(question.contains("Add as few stones") && !question.contains("XOR"), "{question}");
    }
    assert!(svg(" --key").contains("The fewest that work is 3 stones."));
    assert!(svg(" --picture grid").contains("Add 3 stones, and the XOR is zero."));
    let working = folder.done("analyze rig.ron").out;
    assert!(working.contains("Goal: Add as few") && working.contains("  Add 2 to pile 1; Add 1"));
    let json: serde_json::Value =
        serde_json::from_str(&folder.done("analyze rig.ron --json").out).unwrap();
    assert_eq!(json["goal"]["answers"].as_array().unwrap().len(), 6);
}

#[test]
fn a_worksheet_is_a_pdf_with_its_fonts_or_latex() {
    let folder = Folder::with("rig.ron", RIG);
    folder.done("worksheet rig.ron -o sheet.PDF --paper letter");
    let pdf = fs::read(folder.0.path().join("sheet.PDF")).unwrap();
    let pdf = String::from_utf8_lossy(&pdf).replace(' ', "");
    for part in ["%PDF-", "/MediaBox[00612792]", "/FontFile3", "/ToUnicode"] {
        assert!(pdf.contains(part), "{part}");
    }
    assert!(!pdf.contains("/Subtype/Image"));
    folder.done("worksheet rig.ron -o key.tex --key");
    let key = folder.text("key.tex");
    assert!(key.contains(r"100\% \{odd\}") && key.matches("\n\\answer{").count() == 6, "{key}");
    assert!(folder.run("worksheet rig.ron -o rig.ron").err.contains("must end in .pdf or .tex"));
}

#[test]
fn a_key_that_is_not_verified_is_never_written() {
    let piles = format!("piles: [{}]", "1, ".repeat(501));
    let folder = Folder::with("many.ron", &RIG.replace("piles: [1, 1, 1]", &piles));
    for line in ["worksheet many.ron -o key.tex --key", "convert many.ron key.tex --key"] {
        let run = folder.run(line);
        assert!(run.code == 3 && run.err.contains("too large to verify"), "{}", run.err);
        assert!(!folder.has("key.tex"));
    }
    let run = Folder::with("path.txt", PATH).run("worksheet path.txt -o sheet.pdf");
    assert!(run.code == 2 && run.err.contains("there is no puzzle here"), "{}", run.err);
}

#[test]
fn a_set_of_both_games_is_judge_text_only_a_scene_at_a_time() {
    let folder = Folder::with("path.txt", PATH);
    fs::write(folder.0.path().join("rig.ron"), RIG).unwrap();
    folder.done("set path.txt rig.ron --title Both -o set.ron");
    assert!(folder.run("convert set.ron - --to txt").err.contains("of both games"));
    assert_eq!(folder.done("convert set.ron - --to txt --case 2").out, "3\n1 1 1\n");
}

#[test]
fn a_script_s_position_is_drawn_as_well_as_written() {
    let scenario =
        |rule, piles| format!("(version: 2, game: Rule, rule: (text: {rule:?}), piles: {piles})");
    let bar = Folder::with("in.ron", &scenario("chomp", "[4, 2]"));
    bar.done("convert in.ron out.tex --picture heaps");
    // Six squares, of which one is poisoned and the others are two shapes each.
    assert_eq!(bar.text("out.tex").matches(r"\path[fill=nimstone").count(), 10);
    assert!(bar.text("out.tex").contains(r"\path[fill=nimbad"));
    // Three edges and the ground.
    let tree = Folder::with("in.ron", &scenario("hackenbush", "[0, 1, 1]"));
    tree.done("convert in.ron out.tex --picture heaps");
    assert_eq!(tree.text("out.tex").matches(r"\draw[nimgood").count(), 3);
    assert_eq!(tree.text("out.tex").matches(r"\draw[nimedge").count(), 1);
}
