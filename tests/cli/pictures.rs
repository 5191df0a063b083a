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
        ("two.txt ./two.txt --case 1", "would be overwritten"),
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
