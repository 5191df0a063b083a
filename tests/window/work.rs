//! Nothing that the user made vanishes without a question, and nothing else is asked about.

use std::fs;

use egui::{Key, Modifiers};

use crate::user::User;

const THREE_CASES: &str = "2\n1 1\n3\n1 2 4\n2\n3 5\n";
const TWO_SCRIPTS: &str = r#"(version: 2, title: "Two", set: [
    (title: "First", piles: [3], rule: (text: "// SCRIPT ONE\nfn moves(n) { [] }\n")),
    (title: "Second", piles: [4, 5], rule: (text: "// SCRIPT TWO\nfn moves(n) { [] }\n")),
])"#;

fn script(mark: &str) -> String {
    format!("// {mark}\nfn moves(n) {{ [] }}\n")
}

fn is_starred(user: &User) -> bool {
    user.workbench().title().ends_with("* - nimscope")
}

fn choose_rule(user: &mut User, name: &str) {
    user.click("Choose a game");
    user.click(name);
}

#[test]
fn the_cases_of_a_file_share_the_newest_script_through_a_kill() {
    let mut user = User::with_file("three.in", THREE_CASES);
    user.click("Rule");
    choose_rule(&mut user, "A script for one heap");
    user.fill("Script", &script("older"));
    user.click("Next case");
    user.fill("Script", &script("newest"));
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    for turn in ["Previous case", "Next case", "Next case"] {
        user.click(turn);
        assert!(user.workbench().ron().contains("// newest"), "{}", user.workbench().ron());
    }
}

#[test]
fn a_field_s_undo_takes_back_its_own_typing_and_brings_in_no_other_scenario_s() {
    for field in ["Script", "All piles", "Title"] {
        let mut user = User::with_file("two.ron", TWO_SCRIPTS);
        user.ctrl(Key::Num1);
        user.ctrl(Key::T);
        user.click(field);
        user.click("Next case");
        let second = user.workbench().ron();
        user.click(field);
        user.ctrl(Key::Z);
        assert_eq!(user.workbench().ron(), second, "{field}");
        user.type_text("7");
        assert!(is_starred(&user), "{field}");
        user.ctrl(Key::Z);
        assert_eq!((user.workbench().ron(), is_starred(&user)), (second, false), "{field}");
    }
}

#[test]
fn undo_takes_back_unfinished_text_before_it_takes_back_new() {
    let mut user = User::new();
    user.ctrl(Key::N);
    user.fill("Judge text", "x 1 2 3");
    user.press(Key::Escape);
    user.ctrl(Key::Z);
    assert_eq!(user.workbench().title(), "Untitled - nimscope");
    assert!(!user.sees("x 1 2 3"));
    user.ctrl(Key::Y);
    user.reads("x 1 2 3");
    user.click("Revert");
    user.press(Key::Escape);
    user.ctrl(Key::Z);
    user.reads("x 1 2 3");
    user.ctrl(Key::Q);
    user.reads("Discard the unfinished text?");
}

#[test]
fn long_text_that_is_read_after_a_pause_is_one_step() {
    let mut user = User::with_file("a.ron", "(version: 1, piles: [1])");
    user.ctrl(Key::T);
    user.fill("Judge text", &format!("5000\n{}", "7 ".repeat(5000)));
    user.press(Key::Escape);
    user.reads("5,000 piles");
    user.ctrl(Key::Z);
    assert!(!is_starred(&user));
    user.ctrl(Key::Y);
    user.reads("5,000 piles");
}

#[test]
fn a_generated_set_is_asked_about_and_recovered() {
    let mut user = User::new();
    user.ctrl(Key::Num5);
    user.click("Set");
    user.fill("Seed", "1");
    user.click("Generate");
    user.reads("A set of 5 scenarios");
    user.ctrl(Key::Q);
    user.reads("Save your changes?");
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.reads("/ 5");
}

#[test]
fn cases_that_were_typed_and_opened_are_unsaved() {
    let mut user = User::new();
    user.ctrl(Key::N);
    user.fill("Judge text", "2 1 1\n2 1\n2\n3 2 1\n3 2\n2 1\n3");
    user.click("Open it");
    user.reads("/ 2");
    user.ctrl(Key::Q);
    user.reads("changes in 2 cases");
}

#[test]
fn a_note_that_is_being_typed_is_asked_about() {
    let mut user = User::with_file("mine.ron", "(version: 1, edges: [(2, 1)])");
    user.hover_at(user.node("1") + egui::vec2(60.0, 60.0));
    user.press(Key::T);
    user.type_text("Start here");
    user.ctrl(Key::Q);
    user.reads("Save your changes?");
    assert!(user.workbench().ron().contains("Start here"));
}

#[test]
fn a_script_is_kept_while_another_rule_is_tried_and_is_saved_with_it() {
    let mut user = User::with_file("mine.ron", r#"(version: 2, rule: (text: "kayles"))"#);
    choose_rule(&mut user, "A script for one heap");
    user.fill("Script", &script("mine"));
    choose_rule(&mut user, "Known games…");
    user.take_from_library("Kayles");
    assert!(is_starred(&user));
    user.ctrl(Key::S);
    let mut user = user.restart();
    choose_rule(&mut user, "// mine");
    user.reads(&script("mine"));

    // Starting another leaves the first on the menu.
    choose_rule(&mut user, "A script for one heap");
    assert!(!user.sees(&script("mine")));
    choose_rule(&mut user, "// mine");
    user.reads(&script("mine"));
}

#[test]
fn tab_indents_the_selected_lines() {
    let mut user = User::with_file("mine.rhai", "// 石子\n\nfn moves(n) { [] }\n");
    user.click("Script");
    user.ctrl(Key::A);
    user.press(Key::Tab);
    user.reads("    // 石子\n\n    fn moves(n) { [] }\n");
    user.press_with(Modifiers::SHIFT, Key::Tab);
    assert!(!is_starred(&user), "{}", user.workbench().ron());
}

#[test]
fn a_visit_to_another_game_leaves_a_file_saved() {
    let mut user = User::with_file("mine.ron", "(version: 1, edges: [(2, 1)], stones: [2])");
    for _ in 0..3 {
        user.ctrl(Key::G);
        assert!(!is_starred(&user));
    }
}

#[test]
fn a_script_is_saved_to_its_own_file_again_and_again() {
    let mut user = User::with_file("game.rhai", &script("first"));
    for mark in ["second", "third"] {
        user.fill("Script", &script(mark));
        user.save_as("game.rhai");
        user.click("Replace");
        assert_eq!(fs::read_to_string(user.path("game.rhai")).unwrap(), script(mark));
        assert!(!is_starred(&user));
    }
}

#[test]
fn a_typed_name_replaces_the_one_on_offer_and_gets_its_extension() {
    let mut user = User::with_file("a.ron", "(version: 1, piles: [1])");
    for (typed, name) in [("mine", "mine.ron"), ("part 1.5", "part 1.5.ron"), ("b.in", "b.in")] {
        user.choose("File", "Save as…");
        user.type_text(typed);
        user.press(Key::Enter);
        assert!(user.path(name).is_file(), "{}", user.screen());
    }
}
