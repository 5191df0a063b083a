//! `check` on files, saved output and a user's own working.

use super::*;

#[test]
fn a_right_program_passes_the_known_cases() {
    run("check stones stones-small.in --timeout 300 -- PLANTED stones none")
        .exits(0)
        .says("All 203 cases are right");
    run("check piles piles-contest.in --output piles-contest.out").exits(0);
    run(
        "check stones stones-small.in --moves 3 --against exact --output stones-small.k3.exact.out",
    )
    .exits(0);
    run("check stones stones-small.in --misere --output stones-small.k2.misere.out").exits(0);
}

#[test]
fn the_wrong_cases_are_named_and_no_others() {
    let folder = folder(&[("a.in", "3\n1 2 3\n3\n1 1 1\n2\n1 5\n")]);
    let ran = run_in(folder.path(), "check piles a.in --timeout 300 -- PLANTED piles one-pile");
    ran.exits(1).says("adding to one pile only");
    assert!(
        ran.out.starts_with("case 2: expected 3, got impossible\nWrong answer on 1 of 3 cases.")
    );
}

#[test]
fn saved_output_is_diagnosed_too() {
    run("check stones stones-small.in --against exact --output stones-small.k2.formula.out")
        .exits(1)
        .says("Likely cause: the formula for the exact answer");
    run("check stones stones-small.in --output stones-small.k2.exact.out")
        .says("the exact answer for the formula");
}

#[test]
fn a_crash_is_traced_to_its_case_and_shrunk() {
    let folder = folder(&[("a.in", "2\n1 5\n6\n9 8 7 6 5 4\n2\n3 3\n")]);
    let ran = run_in(
        folder.path(),
        "check piles a.in --timeout 300 --save small.txt -- PLANTED piles small-array",
    );
    assert!(ran.exits(1).out.starts_with("case 2: expected "), "{}", ran.out);
    assert!(!ran.out.contains("case 1") && !ran.out.contains("case 3"));
    assert!(std::fs::read_to_string(folder.path().join("small.txt")).unwrap().starts_with("5\n"));
}

#[test]
fn an_untidy_file_reaches_the_program_clean() {
    let folder = folder(&[("a.in", "Sample Input\n3 # piles\n[1, 1, 1]\n")]);
    run_in(folder.path(), "check piles a.in --timeout 300 -- PLANTED piles none").exits(0);
}

#[test]
fn an_answer_out_of_reach_blames_nobody() {
    run("check stones stones-large.in --against exact --search-seconds 0 --output stones-large.k2.formula.out").exits(3).says("unjudged");
}

#[test]
fn a_users_own_working_is_marked() {
    let folder = folder(&[
        ("board.in", "3 2 1\n3 2\n2 1\n3\n"),
        ("sg", "0 0 1"),
        ("piles.in", "3\n1 1 1\n"),
        ("adds", "0 2 2"),
    ]);
    let ran = run_in(folder.path(), "check stones board.in --grundy sg");
    assert!(
        ran.exits(1)
            .out
            .starts_with("node 2: Its successors' values give mex {0} = 1, not 0.\nnode 3: ")
    );
    run_in(folder.path(), "check piles piles.in --additions adds")
        .exits(1)
        .says("pile 2: add 1, not 2");
    run_in(folder.path(), "check piles piles.in --grundy sg").refuses("--grundy is for stones");
    run_in(folder.path(), "check stones board.in --grundy piles.in --output sg")
        .refuses("cannot be used with");
}

#[test]
fn a_counterexample_never_replaces_the_input() {
    let text = "2\n1 3\n3\n1 1 1\n";
    let folder = folder(&[("cases.txt", text)]);
    let ran = run_in(folder.path(), "check piles cases.txt --save ./cases.txt -- solution");
    assert!(ran.err.contains("would overwrite the input"), "{}", ran.err);
    assert_eq!(std::fs::read_to_string(folder.path().join("cases.txt")).unwrap(), text);
}
