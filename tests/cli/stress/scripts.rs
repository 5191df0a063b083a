//! A problem as one script: its `input` reads, validates, generates and shrinks.

use super::*;

const L_TO_R: &str = "
fn input(io) {
    let n = io.int(1, 20_000);
    let l = io.int(1, 50);
    let r = io.int(l, 50);
    io.line();
    let heaps = io.ints(n, 1, 1_000_000_000_000_000_000);
    parts(heaps.map(|x| [x, l, r]))
}
fn moves(p) {
    let out = [];
    for taken in p[1]..=min(p[2], p[0]) { out.push([p[0] - taken, p[1], p[2]]); }
    out
}
fn position(x, l, r) { [x, l, r] }
fn guess(x, l, r) { x % (l + r) / l }
";

const EITHER_END: &str = "
fn input(io) {
    let n = io.int(1, 3000);
    io.line();
    let coins = io.ints(n, -1_000_000_000, 1_000_000_000);
    coins
}
fn moves(p) {
    if p.len() == 0 { return []; }
    [gain(p[0], p.extract(1)), gain(p[-1], p.extract(0, p.len() - 1))]
}
";

const NEIGHBOURS: &str = r#"
fn input(io) { let s = io.word("01", 1, 100); s }
fn moves(s) {
    let out = [];
    for i in 1..s.len() {
        if s[i] != s[i - 1] { out.push(s.sub_string(0, i - 1) + s.sub_string(i + 1)); }
    }
    out
}
"#;

const TREE: &str = "
fn input(io) { let n = io.int(2, 300); io.line(); io.tree(n) }
fn moves(n) { let out = []; for left in 0..n { out.push(left); } out }
fn value(edges, node, parent) {
    let total = 0;
    for e in edges {
        let other = if e[0] == node { e[1] } else if e[1] == node { e[0] } else { parent };
        if other != parent { total ^= value(edges, other, node) + 1; }
    }
    total
}
fn answer(edges) { value(edges, 1, 0) }
";

const QUERIES: &str = r#"
fn input(io) {
    let q = io.int(1, 50);
    let all = [];
    for i in 0..q {
        io.line();
        let heap = io.int(1, 200);
        let most = io.int(1, 9);
        all.push([heap, most]);
    }
    all
}
fn moves(p) { let out = []; for t in 1..=min(p[0], p[1]) { out.push([p[0] - t, p[1]]); } out }
fn answer(all) {
    let lines = [];
    for p in all {
        if wins(p) { lines += ["win", p[0] - winning_moves(p)[0][0]]; } else { lines.push("lose"); }
    }
    lines
}
"#;

/// A hunt of `tests/programs/problems.cpp`, unless there is no compiler.
fn hunt(script: &str, problem: &str, bug: u32, flags: &str) -> Option<Ran> {
    Command::new("g++").arg("--version").output().ok()?;
    let source =
        format!("--source PROGRAMS/problems.cpp --compile-flags=-DPROBLEM={problem}␣-DBUG={bug}");
    let words = format!("stress p.rhai --framing counted --seed 1 {source} {flags}");
    Some(run_in(folder(&[("p.rhai", script)]).path(), &words))
}

/// The words of the failing input, after its count of cases.
fn failing(ran: &Ran) -> Vec<&str> {
    let quoted = ran.exits(1).out.lines().skip(2).take_while(|line| line.starts_with("    "));
    quoted.flat_map(str::split_whitespace).skip(1).collect()
}

#[test]
fn each_planted_bug_is_found_and_shrunk_to_a_handful_of_numbers() {
    for (script, problem, bug, flags, most) in [
        (L_TO_R, "take_from_l_to_r", 1, "", 4),
        (L_TO_R, "take_from_l_to_r", 2, "--trust-guess", 4),
        (EITHER_END, "take_from_either_end", 1, "", 5),
        (EITHER_END, "take_from_either_end", 2, "", 2),
        (NEIGHBOURS, "delete_unlike_neighbours", 1, "", 1),
        (TREE, "cut_a_tree", 1, "", 11),
        (QUERIES, "answer_each_query", 1, "", 3),
    ] {
        let Some(ran) =
            hunt(script, problem, bug, &format!("--cases 20000 --shrink-seconds 200 {flags}"))
        else {
            return;
        };
        assert!(failing(ran.says("Wrong answer")).len() <= most, "{problem} {bug}: {}", ran.out);
        assert_eq!(ran.out.contains("rests on the script's guess"), !flags.is_empty());
    }
}

#[test]
fn right_programs_pass_and_the_report_says_what_was_tried() {
    let Some(ran) = hunt(QUERIES, "answer_each_query", 0, "--cases 1300") else { return };
    ran.exits(0).notes("different inputs were judged").notes("heap = 200; most = 9");
    let Some(ran) = hunt(EITHER_END, "take_from_either_end", 0, "--cases 1300") else { return };
    ran.exits(0).notes("1,000,000,000").notes("run for crashes and time-outs only");
}

#[test]
fn a_crash_on_a_case_too_large_to_answer_is_found() {
    let Some(ran) = hunt(L_TO_R, "take_from_l_to_r", 3, "--cases 2000 --shrink-seconds 1") else {
        return;
    };
    ran.exits(1).says("Crash");
}

#[test]
fn what_is_generated_is_read_back_in_every_framing() {
    for script in [L_TO_R, EITHER_END, NEIGHBOURS, TREE, QUERIES] {
        let folder = folder(&[("p.rhai", script)]);
        let run = |words: String| run_in(folder.path(), &words);
        for (series, cases) in [("single", 1), ("counted", 3), ("eof", 3), ("zero", 3)] {
            let framing = format!("--framing {series}");
            let text =
                run(format!("gen p.rhai {framing} --seed 2 --cases {cases} --size tiny")).out;
            assert!(!text.contains("\n\n"), "{text}");
            std::fs::write(folder.path().join("a.in"), &text).unwrap();
            let answers = run(format!("solve p.rhai a.in {framing}")).exits(0).out.clone();
            std::fs::write(folder.path().join("a.out"), &answers).unwrap();
            run(format!("check p.rhai a.in {framing} --output a.out")).exits(0);
            run(format!("analyze p.rhai a.in {framing} --case {cases}")).exits(0);
            assert_eq!(run(format!("convert a.in - --to txt --game p.rhai {framing}")).out, text);
            run(format!("convert a.in a.ron --force --game p.rhai {framing} --case {cases}"))
                .exits(0);
            assert!(answers.ends_with(&run("solve a.ron a.ron".into()).exits(0).out));
        }
    }
}

#[test]
fn bad_input_gets_its_line_its_value_and_its_bound_after_the_earlier_answers() {
    let folder = folder(&[("p.rhai", L_TO_R), ("a.in", "1 1 3\n2\n1 4 3\n9\n")]);
    let ran = run_in(folder.path(), "solve p.rhai a.in");
    ran.exits(2)
        .notes("line 3, case 2: 3 is below the least allowed, 4 (r, on line 5 of the script)");
    assert_eq!(ran.out, "first\n");
}

#[test]
fn a_trusted_guess_answers_what_is_beyond_reach_and_says_so() {
    let folder = folder(&[("p.rhai", L_TO_R), ("a.in", "1 2 3\n1000000000000000000\n")]);
    let ran = run_in(folder.path(), "solve p.rhai a.in --trust-guess");
    assert_eq!(ran.exits(0).notes("rests on the script's guess").out, "second\n");
}

#[test]
fn the_limit_flags_narrow_what_a_script_declares() {
    let folder = folder(&[("p.rhai", EITHER_END)]);
    let ran = run_in(
        folder.path(),
        "gen p.rhai --seed 1 --size limit --shape high --max-piles 9 --max-height 50",
    );
    let numbers: Vec<i64> =
        ran.exits(0).out.split_whitespace().map(|it| it.parse().unwrap()).collect();
    assert!(numbers.len() == 10 && numbers.iter().all(|it| (-50..=50).contains(it)), "{numbers:?}");
}

fn fault(words: &str) -> Option<Ran> {
    Command::new("g++").arg("--version").output().ok()?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults/hunts");
    Some(run_in(&folder, &format!("stress {words} --seed 1")))
}

#[test]
fn a_hunt_climbs_past_tiny_cases() {
    let Some(ran) = fault("0.07 --misere --source misere-like-nim.cpp --cases 5000") else {
        return;
    };
    ran.exits(1).says("Wrong answer");
    let Some(ran) = fault("mock-turtles --source turtles-right.cpp --cases 1300") else { return };
    ran.exits(0);
    let heights = run("gen sub:1,2000 --seed 1 --size limit --shape high").out;
    assert!(heights.split_whitespace().any(|it| it.parse::<u64>().unwrap() > 2_000), "{heights}");
}

#[test]
fn a_report_gives_the_heights_that_were_judged_and_not_those_allowed() {
    let flags = "--framing counted --max-height 1000000000 --cases 900";
    let Some(ran) = fault(&format!("simple.rhai {flags} --source simple-wrong-above-500.cpp"))
    else {
        return;
    };
    assert!(
        ran.err.contains("heaps, of 1 to ") && !ran.err.contains("1,000,000,000"),
        "{}",
        ran.err
    );
}

#[test]
fn a_generator_that_repeats_itself_gets_a_warning_and_a_strange_layout_no_blame() {
    let helpers = "--reference nim-right.cpp --generator gen-ignores-seed.cpp --cases 9";
    for game in ["any", "nim", "nim --framing counted"] {
        let Some(ran) = fault(&format!("{game} --source nim-right.cpp {helpers}")) else { return };
        ran.exits(0).notes("warning: The generator printed the same input every time");
    }
}
