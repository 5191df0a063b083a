//! Debug mode.

#[path = "../programs/build.rs"]
mod build;

use egui::Key;

use crate::user::User;

const BOARDS: &str = "2 1 1\n2 1\n2\n2 1 2\n2 1\n2 2\n4 3 1\n2 1\n3 2\n3 4\n3\n";

/// In Debug mode, with a hunt that no busy machine cuts short.
fn debugging(text: &str) -> User {
    let mut user = User::with_file("cases.in", text);
    std::fs::create_dir_all(user.path("home")).unwrap();
    std::fs::write(user.path("home/debug.ron"), "(hunt_seconds: 600, run_seconds: 600)").unwrap();
    user.click("Debug");
    user
}

fn planted(arguments: &str) -> String {
    format!("\"{}\" {arguments}", build::planted().display())
}

#[test]
fn a_hunt_opens_the_smallest_board_names_the_mistake_and_saves() {
    let mut user = debugging(BOARDS);
    user.fill("Program", &planted("stones pairs-twice"));
    user.click("Find a failing input");
    user.reads("Moves that it adds");
    for words in ["Pairs counted twice", "Expected: 1", "Got: 2", "2 → 1 with 2 → 1"] {
        assert!(user.sees(words), "{}", user.screen());
    }
    assert!(user.workbench().title().starts_with("Counterexample"));

    user.click("Save text…");
    user.give_path(&user.path("bad.txt"));
    assert_eq!(std::fs::read_to_string(user.path("bad.txt")).unwrap(), "2 1 2\n2 1\n2 2\n");
    user.click("Save RON…");
    user.give_path(&user.path("bad.ron"));
    assert_eq!(std::fs::read_to_string(user.path("bad.ron")).unwrap(), user.workbench().ron());

    user.ctrl(Key::Z);
    assert!(user.workbench().title().starts_with("cases") && user.sees("Open it in the editor"));
}

#[test]
fn a_counterexample_is_tried_first_after_a_restart_and_nothing_runs_by_itself() {
    let mut user = debugging("2\n1 2\n");
    user.fill("Program", &planted("piles one-pile"));
    user.press(Key::Enter);
    user.reads("Adding to one pile only");

    let mut user = user.restart();
    user.open("cases.in");
    user.click("Debug");
    assert!(user.sees("1 counterexample kept") && !user.sees("Stop") && !user.sees("Wrong answer"));
    user.click("Find a failing input");
    user.reads("Tried 1 case,");
    user.click("Forget the kept counterexamples");
    assert!(!user.sees("counterexample kept"));
}

#[test]
fn a_hunt_counts_and_can_be_stopped() {
    let mut user = debugging("2\n1 2\n");
    user.fill("Program", &planted("piles none"));
    user.click("Find a failing input");
    user.wait_until("a count", |user| user.sees("Trying") && !user.sees("Working"));
    user.click("Stop");
    user.reads("Stopped, with no fault so far");
}

#[test]
fn a_finding_leaves_unsaved_work_alone() {
    let mut user = debugging("2 1 1\n2 1\n2\n");
    user.drag(user.node("1"), user.node("1") + egui::vec2(90.0, 0.0));
    let work = user.workbench().ron();
    user.fill("Program", &planted("stones xor"));
    user.click("Find a failing input");
    user.reads("Open it in the editor");
    assert_eq!(user.workbench().ron(), work);
}

#[test]
fn a_row_opens_its_case_and_a_failure_shrinks() {
    let mut user = debugging(BOARDS);
    user.click("Check");
    user.fill("Program", &planted("stones no-singles"));
    user.click("Run and compare");
    user.reads("Wrong answer on 2 of 3 cases");
    assert!(user.sees("Case 2 is right: expected 1, got 1") && !user.sees("Node 4: "));
    user.click("Case 3 is wrong: expected 1, got 0");
    user.reads("Node 4: ");
    user.reads("Moves that it loses");
    user.click("Shrink the first failure");
    user.reads("On 2 nodes, 1 edge, 1 stone");
}

#[test]
fn pasted_output_is_compared_with_either_answer() {
    let mut user = debugging("3 2 4\n3 2\n2 1\n2 2 2 3\n");
    user.click("Check");
    user.click("Paste its output");
    user.paste("0\n");
    user.reads("The answer is right");
    user.click("Exact answer");
    user.reads("Expected: 3");
}

#[test]
fn a_source_file_shows_its_errors_and_runs_again_when_it_is_saved() {
    let mut user = debugging("3\n1 1 1\n");
    let source = user.path("my solution.rs");
    std::fs::write(&source, "fn main() { oops }").unwrap();
    user.click("Check");
    user.click("Pick a source file");
    user.give_path(&source);
    user.click("Run and compare");
    user.reads("cannot find value `oops`");
    std::fs::write(&source, "fn main() { println!(\"3\") }").unwrap();
    user.reads("The answer is right");
}

#[test]
fn what_cannot_run_says_why() {
    let mut user = debugging("2\n1 2\n");
    user.click("Find a failing input");
    assert!(user.sees("Name your program first"));
    user.fill("Program", "./no-such-program");
    user.press(Key::Enter);
    user.reads("Cannot start “./no-such-program”");
}

#[test]
fn pasted_values_are_marked_from_the_first_slip() {
    let mut user = debugging("4 3 1\n1 2\n2 3\n3 4\n1\n");
    user.click("My values");
    user.paste("[0, 1, 0, 0]");
    for words in ["3 of 4 values are wrong", "Node 3 should be 1", "mex {0} = 1, not 0"] {
        assert!(user.sees(words), "{}", user.screen());
    }
    user.fill("Grundy values", "1 0 1 0");
    assert!(user.sees("All 4 values are right"));
    user.fill("Grundy values", "1 0");
    assert!(user.sees("2 numbers for 4 nodes"));
}

#[test]
fn pasted_additions_are_marked() {
    let mut user = debugging("3\n1 1 1\n");
    user.click("My additions");
    user.paste("0 2 2");
    assert!(user.sees("Pile 2: add 1, not 2"), "{}", user.screen());
    user.fill("Additions", "0 1 2");
    assert!(user.sees("These additions are right"));
}
