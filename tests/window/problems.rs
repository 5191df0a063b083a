//! A judge's problem in one script: its samples, its text, its files, and a program held to it.

use egui::Key;

use crate::user::User;

/// Each heap loses one stone a move. The answer has a line for each heap.
const EACH_HEAP: &str = r#"fn input(io) {
    let n = io.int(1, 5);
    io.line();
    let heaps = io.ints(n, 0, 100);
    heaps
}
fn moves(n) { if n > 0 { [n - 1] } else { [] } }
fn answer(heaps) { heaps.map(|heap| if wins(heap) { "Ann" } else { "Ben" }) }
"#;
const PAGE: &str = "Sample Input\n2\n2\n3 4\n1\n7\nSample Output\nAnn\nBen\nAnn\n";

fn with_script(script: &str) -> User {
    let user = User::with_file("problem.rhai", script);
    std::fs::create_dir_all(user.path("home")).unwrap();
    std::fs::write(user.path("home/debug.ron"), "(hunt_seconds: 600, run_seconds: 600)").unwrap();
    user
}

#[test]
fn a_pasted_script_is_held_to_a_pasted_page_as_it_is_edited() {
    let mut user = User::new();
    user.paste(&format!("const UNUSED = 1;\n{EACH_HEAP}"));
    user.paste(PAGE);
    user.reads("The script gives the sample's answers");
    user.reads("Answer: Ann\nBen");
    assert!(user.workbench().ron().contains("cases: Counted"), "{}", user.workbench().ron());
    user.click("Case 2: Ann");
    user.reads("The case 1\n7");

    user.fill("Script", &EACH_HEAP.replace("wins(heap)", "heap < 4"));
    user.reads("Case 2: Ben; the sample has Ann");
    user.fill("Script", &EACH_HEAP.replace("100", "5"));
    user.reads("Line 5: 7");
    assert!(user.sees("7 is above the most allowed, 5 (heaps, on line 4 of the script)"));
}

#[test]
fn the_text_pane_labels_values_names_a_broken_bound_and_follows_the_script() {
    let mut user = with_script(EACH_HEAP);
    user.fill("Judge text", "2\n3 101");
    user.reads("101 is above the most allowed, 100");
    assert!(user.sees("Line 2") && user.sees("heaps, read on line 4 of the script"));
    user.fill("Script", &EACH_HEAP.replace("100", "200"));
    user.reads("Answer: Ann\nAnn");
    assert!(!user.sees("is above the most allowed"));

    user.click("Judge text");
    user.paste(PAGE);
    user.reads("The script gives the sample's answers");
    user.reads("Judge text 1\n2\n3 4");
}

#[test]
fn a_trusted_guess_answers_a_large_case_and_says_so() {
    let mut user = User::with_file("large.ron", include_str!("../frozen/v3-input.ron"));
    user.reads("This rests on the script's guess");
    assert!(user.sees("guessed") && user.sees("The judge expects “Ann”"), "{}", user.screen());
    user.fill("The case", "6");
    user.reads("The judge expects “Ben”");
    user.click("Trust the guess");
    assert!(!user.workbench().ron().contains("trust_guess"));
}

#[test]
fn a_script_s_notes_stand_under_it() {
    with_script("fn moves(n) { [] }\n").reads("No position has a move");
}

#[test]
fn a_file_of_its_cases_is_checked_edited_undone_recovered_and_saved_whole() {
    let mut user = with_script(EACH_HEAP);
    user.paste(PAGE);
    user.reads("The script gives the sample's answers");
    user.save_as("problem.ron");
    std::fs::write(user.path("tests.in"), "3\n1\n1\n2\n2 3\n1\n4\n").unwrap();
    user.click("Debug");
    user.click("Check");
    user.click("Open a test file…");
    user.give_path(&user.path("tests.in"));
    user.click("Paste its output");
    user.fill("Output", "Ann\nBen\nBen\nBen");
    user.reads("Case 2 is wrong: expected Ben / Ann, got Ben / Ben");

    user.click("Explore");
    user.click("Next case");
    user.fill("The case", "9");
    user.press(Key::Escape);
    user.ctrl(Key::Z);
    user.reads("The case 2\n2 3");
    user.fill("The case", "1\n50");
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.save_as("all.in");
    assert_eq!(std::fs::read_to_string(user.path("all.in")).unwrap(), "3\n1\n1\n1\n50\n1\n4\n");
}

/// It takes a heap of 6 for a win.
const SOLUTION: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|it| it.parse::<usize>().unwrap());
    while let Some(n) = numbers.next() {
        for heap in numbers.by_ref().take(n) {
            println!("{}", if heap % 2 == 1 || heap == 6 { "Ann" } else { "Ben" });
        }
    }
}
"#;

#[test]
fn pasted_code_is_hunted_with_its_blamed_line_and_its_counterexample_is_kept() {
    let mut user = with_script(EACH_HEAP);
    user.click("Debug");
    let places = |user: &User| ["Find a failing input", "Stop"].map(|name| user.rect(name));
    let before = places(&user);
    user.paste(&SOLUTION.replace("take(n)", "take(m)"));
    user.click("Find a failing input");
    assert_eq!(places(&user), before);
    user.reads("pasted.rs does not compile");
    assert!(user.sees("Line 5: error[E0425]"), "{}", user.screen());

    user.fill("Source", SOLUTION);
    user.click("Find a failing input");
    user.reads("Expected: Ben");
    user.reads("The case 1\n6");
    assert_eq!(places(&user), before);
    user.click("Find a failing input");
    user.reads("Tried 1 case,");
}
