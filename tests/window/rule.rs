//! The user's own game.

use egui::{Key, OutputCommand};

use egui_kittest::kittest::Queryable;

use crate::user::User;

fn with_rule(text: &str, piles: &str) -> User {
    User::with_file("rule.ron", &format!("(version: 2, rule: (text: {text:?}), piles: [{piles}])"))
}

#[test]
fn the_table_and_its_pattern_follow_the_rule_as_it_is_typed() {
    let mut user = User::new();
    user.click("Rule");
    user.reads("Period 12");
    assert!(user.sees("proven") && user.sees("Preperiod 71"));
    user.fill("Rule's code", "sub:1,3,4");
    user.reads("Period 7");
    user.fill("Rule's code", "0.6");
    user.reads("No period seen");
    user.fill("Rule's code", "0.9");
    user.reads("The last good table");
}

#[test]
fn the_form_in_words_changes_the_code_and_is_undone() {
    let mut user = with_rule("0.77", "");
    user.reads("Period 12");
    user.click("Take 1, and leave 0 heaps");
    user.click("Take 1, and leave 1 heap");
    user.click("Take 1, and leave 2 heaps");
    user.reads("Period 34");
    assert!(user.workbench().ron().contains("text: \"0.07\""));
    (0..3).for_each(|_| user.ctrl(Key::Z));
    user.reads("Period 12");
}

#[test]
fn a_script_is_only_seen_and_its_guess_is_tested() {
    let script = "fn moves(n) {\n if n > 1 { [n - 1, n - 2] } else if n > 0 { [0] } else { [] }\n}\n\
                  fn guess(n) { if n < 40 { n % 3 } else { 0 } }";
    let mut user = with_rule(script, "");
    user.reads("seen up to 99");
    user.reads("Your guess first fails at 40");
    user.click("Show why");
    user.reads("Why 40 has the value 1");
    user.press(Key::ArrowRight);
    user.reads("Why 41 has the value 2");
}

#[test]
fn a_mistake_is_shown_at_its_line_and_an_endless_script_ends() {
    let mut user = with_rule("fn moves(n) { [] }", "");
    user.reads("100 losing positions");
    user.fill("Script", "fn moves(n) {\n [nope] }");
    user.reads("line 2");
    user.reads("The last good table");
    user.fill("Script", "fn moves(n) { loop {} }");
    user.reads("line 1: stopped after");
    assert!(user.sees("100 losing positions"));
}

#[test]
fn a_winning_move_is_made_by_a_click() {
    let mut user = with_rule("kayles", "7");
    user.reads("First player wins");
    user.click("7 → 3 + 3");
    user.reads("Second player wins");
    assert!(user.workbench().ron().contains("piles: [3, 3]"));
    user.fill("All piles", "4");
    user.click("Misère");
    user.reads("Misère play of the whole sum was searched");
    user.reads("Second player wins");
}

#[test]
fn misere_fates_have_a_pattern_and_no_function() {
    let mut user = with_rule("sub:1,2", "");
    user.click("Misère");
    user.reads("n + 3 ends as n does");
    assert!(user.sees("seen up to 239"));
    user.click("Copy the table");
    user.reads("sg(n) needs Grundy values with a period.");
}

#[test]
fn a_room_sees_the_answers_one_at_a_time() {
    let mut user = with_rule("sub:1,2", "4");
    user.reads("Period 3");
    user.press(Key::F11);
    user.reads("Which positions lose?");
    assert!(!user.sees("0, 3, 6"));
    user.press(Key::PageDown);
    user.reads("0, 3, 6");
    (0..2).for_each(|_| user.press(Key::PageDown));
    user.reads("The first player wins, by 4\u{a0}→\u{a0}3");
}

#[test]
fn two_indices_list_their_losing_cells() {
    let mut user = with_rule("wythoff", "");
    user.reads("Your guess fits");
    user.click("[3, 5]");
    user.reads("has the value 0");
}

#[test]
fn the_function_is_copied_with_its_period() {
    let mut user = with_rule("sub:1,3,4", "");
    user.reads("Period 7");
    user.click("Copy the table");
    user.harness.get_by_label("sg(n) in Python").click();
    let mut copied = String::new();
    for _ in 0..4 {
        user.harness.step();
        for command in &user.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                copied = text.clone();
            }
        }
    }
    assert!(copied.contains("def sg(n)") && copied.contains("% 7"), "{copied}");
}

#[test]
fn explain_fills_the_table_a_cell_at_a_time() {
    let mut user = with_rule("kayles", "");
    user.click("Explain");
    user.reads("There is no move");
    (0..3).for_each(|_| user.click("Next step"));
    user.reads("Why 3 has the value 3");
}

#[test]
fn misere_nim_is_not_explained_by_values() {
    let mut user = with_rule("nim", "3, 5, 1");
    user.reads("is 7.");
    user.click("Misère");
    user.reads("By Bouton's theorem");
    assert!(!user.sees("The XOR of the parts"));
}

#[test]
fn a_script_opens_from_its_file_or_a_paste_and_is_saved_as_one() {
    let script =
        "// Take one.\nconst STEP = 1;\nfn moves(n) { if n > 0 { [n - 1] } else { [] } }\n";
    let mut user = User::with_file("take.rhai", script);
    user.reads("Period 2");
    user.save_as("copy.rhai");
    assert_eq!(std::fs::read_to_string(user.path("copy.rhai")).unwrap(), script);

    let mut user = User::new();
    user.paste(script.split_once(";\n").unwrap().1);
    user.reads("Period 2");
}

#[test]
fn in_a_low_window_the_rule_folds_away_and_leaves_the_table() {
    let mut user = with_rule("kayles", "5");
    user.harness.set_size(egui::vec2(410.0, 300.0));
    user.settle();
    assert!(user.rect("Last index").bottom() < 100.0);
    user.click("The rule");
    user.fill("Rule's code", "nim");
    assert!(user.workbench().ron().contains("\"nim\""));
}

#[test]
fn a_search_with_no_time_limit_does_not_hold_up_a_cell() {
    let text = r#"(version: 2, rule: (text: "kayles", misere: true, to: 9), piles: [90, 95, 99])"#;
    let mut user = User::with_file("rule.ron", text);
    user.reads("Who wins is unknown");
    user.click("Search on");
    user.reads("Working out who wins…");
    (0..4).for_each(|_| user.press(Key::ArrowRight));
    user.reads("Why 3 is a win");
    assert!(user.sees("Working out who wins…"));
    user.click("Stop the search");
    user.reads("Who wins is unknown");
}

#[test]
fn a_table_that_is_not_full_does_not_count_losses_up_to_its_end() {
    let mut user = with_rule("kayles", "");
    user.click("Misère");
    user.reads("5 losing positions so far");
    assert!(!user.sees("losing positions up to"));
}
