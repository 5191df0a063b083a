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
    assert!(
        user.sees("1 counterexample kept") && !user.sees("Working") && !user.sees("Wrong answer")
    );
    user.click("Find a failing input");
    user.reads("Tried 1 case,");
    user.find("Forget the kept counterexamples").scroll_to_me();
    user.harness.run_steps(10);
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
    user.fill("Grundy values", "1 1\n2 0\n3 1\n4 0");
    assert!(user.sees("All 4 values are right"));
    user.fill("Grundy values", "1 0");
    assert!(user.sees("2 numbers for 4 nodes"));
}

#[test]
fn a_sample_brings_its_framing_to_a_rule_and_the_scenario_keeps_it() {
    let mut user = debugging(
        "(version: 2, rule: (text: \"sub:1,2,3,5,8,13,21,34,55,89,144,233,377,610,987\"))",
    );
    user.paste("Sample Input\n2 1 1\n4 5 1\n0 0 0\nSample Output\nFibo\nNacci\n");
    for words in
        ["The sample reads as 2 cases", "Until a case of zeros", "3 heaps a case", "Fibo / Nacci"]
    {
        user.reads(words);
    }
    assert!(
        user.workbench()
            .ron()
            .contains(r#"framing: (cases: Zero, heaps: 3, words: ["Fibo", "Nacci"])"#),
        "{}",
        user.workbench().ron()
    );
    user.fill("Program", &planted("hdu1848 short-list"));
    user.click("Find a failing input");
    user.reads("Wrong answer");
    user.reads("The XOR of the parts' Grundy values");
    assert!(user.workbench().title().starts_with("cases"));
    let ron = user.workbench().ron();
    // The steps that it lacks start at 144, so some heap has three digits.
    let heaps = ron.split_once("piles: [").unwrap().1;
    assert!(
        heaps.split([',', ' ', ']']).any(|heap| heap.parse().is_ok_and(|it: u64| it >= 144)),
        "{ron}"
    );
    assert!(ron.contains("sub:1,2,3") && ron.contains("Nacci"), "{ron}");
}

#[test]
fn a_program_in_another_framing_is_offered_its_own() {
    let mut user = debugging("(version: 2, rule: (text: \"lasker\"), piles: [1, 2])");
    user.fill("Program", &planted("hdu3032 nim"));
    user.click("From a sample");
    user.fill("Sample input", "2\n2\n3 3\n3\n1 2 3");
    user.fill("Sample output", "No\nYes");
    user.reads("Yes / No");
    user.click("Use this framing");
    user.click("Find a failing input");
    user.reads("It prints “Alice”");
    user.fill("Program", &planted("hdu3032 none"));
    user.press(Key::Enter);
    user.reads("Alice / Bob");
    user.click("Use that framing and run again");
    user.wait_until("a count", |user| {
        user.sees("Trying lost positions") || user.sees("Trying high heaps")
    });
    user.click("Stop");
    user.reads("Stopped, with no fault so far");
}

#[test]
fn a_layout_brings_its_rules_its_text_and_its_numbering() {
    let mut user = debugging("2\n1 1\n0\n1 0\n2 0 0\n0\n");
    assert!(!user.screen().contains("--format"), "{}", user.screen());
    user.fill("Program", &planted("poj2425 sum"));
    user.click("Find a failing input");
    user.reads("+ for XOR");
    user.reads("Node 0: ");

    user.reads("In the poj2425 layout");
    assert!(user.sees("1 0\n2 1 1\n0"), "{}", user.screen());

    user.click("Options");
    user.click("Input layout");
    user.click("hdu5865");
    user.reads("2 stones a turn");
    assert!(user.sees("Node 2: ") && !user.sees("Node 0: "), "{}", user.screen());
    user.click("Options");
    user.fill("Program", &planted("stones same-stone"));
    user.click("Find a failing input");
    user.reads("Moves that it adds");
    assert!(
        user.workbench().ron().contains("one stone moved twice")
            && !user.sees("Open it in the editor")
    );
}

#[test]
fn a_true_answer_can_be_accepted() {
    let mut user = debugging("3 2 4\n3 2\n2 1\n2 2 2 3\n");
    user.click("Check");
    user.fill("Program", &planted("stones no-zero-test"));
    user.click("Run and compare");
    user.reads("Your program's answer is the true one");
    user.click("Accept either and go on");
    user.reads("The answer is right");
}

#[test]
fn a_reference_that_fails_is_the_culprit() {
    let mut user = debugging("2\n1 2\n");
    user.fill("Program", &planted("piles none"));
    user.click("Options");
    user.fill("Your reference", &planted("piles silent"));
    user.click("Options");
    user.click("Find a failing input");
    user.reads("Your reference is at fault");
}

#[test]
fn a_pasted_table_is_held_to_the_rule() {
    let mut user = debugging("(version: 2, rule: (text: \"sub:1,2\"))");
    user.click("My values");
    user.paste("0 1 2 0 1 3");
    user.reads("The first is at 5: yours is 3, and should be 2.");
    user.fill("Grundy values", "1 1\n2 2\n3 0");
    user.reads("All 3 values are right");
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

const LASKER_SAMPLE: &str = "Sample Input\n2\n3\n2 2 3\n2\n3 3\nSample Output\nAlice\nBob\n";

#[test]
fn a_guess_follows_the_rule_and_never_brings_an_old_one_back() {
    let mut user = debugging("(version: 2, rule: (text: \"nim\"))");
    user.click("Explore");
    user.paste(LASKER_SAMPLE);
    user.reads("Alice / Bob");
    user.fill("Rule's code", "lasker");
    user.reads("The sample reads as 2 cases");
    assert!(!user.sees("Use this framing") && user.sees("agree with"), "{}", user.screen());
    user.fill("Rule's code", "sub:9");
    user.reads("The sample reads as 2 cases");
    assert!(!user.sees("answers agree with"), "{}", user.screen());

    user.click("Open its cases");
    let ron = user.workbench().ron();
    assert!(ron.contains("sub:9") && ron.contains("[2, 2, 3]"), "{ron}");
}

#[test]
fn a_test_file_opens_under_the_problem_and_survives_a_crash() {
    let problem = r#"(version: 2, rule: (text: "nim"), framing: (cases: Zero, heaps: 3))"#;
    let mut user = debugging(problem);
    std::fs::write(user.path("tests.in"), "1 1 1\n1 2 3\n0 0 0\n").unwrap();
    user.fill("Rule's code", "lasker");
    user.click("Check");
    user.click("Open a test file…");
    user.give_path(&user.path("tests.in"));
    user.click("Paste its output");
    user.fill("Output", "first\nfirst");
    user.reads("All 2 cases are right");

    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.click("Next case");
    let ron = user.workbench().ron();
    assert!(ron.contains("lasker") && ron.contains("[1, 2, 3]"), "{ron}");
}

#[test]
fn a_result_says_when_the_problem_has_changed() {
    let mut user = debugging("(version: 2, rule: (text: \"lasker\"), piles: [1, 2])");
    user.fill("Program", &planted("hdu3032 nim"));
    user.click("Find a failing input");
    user.reads("The failing input");
    assert!(!user.sees("The problem has changed"));
    user.fill("Rule's code", "nim");
    user.reads("The problem has changed since this result.");
}

#[test]
fn each_picked_program_goes_in_its_own_field() {
    let mut user = debugging(BOARDS);
    user.click("Options");
    for (button, field, name) in [
        ("Pick a source file", "Program", "solution.py"),
        ("Pick your reference", "Your reference", "slow.py"),
        ("Pick your generator", "Your generator", "maker.py"),
    ] {
        let path = user.path(name);
        std::fs::write(&path, "").unwrap();
        user.click(button);
        user.give_path(&path);
        user.reads(&format!("{field} {}", path.display()));
    }
}
