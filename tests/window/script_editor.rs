//! The keys of the script's editor.

use egui::{Key, Modifiers};

use crate::user::User;

fn at_the_end() -> User {
    let mut user = User::with_file("mine.rhai", "fn moves(n) { [] }\n");
    user.click("Script");
    user.ctrl(Key::End);
    user
}

fn type_keys(user: &mut User, keys: &str) {
    keys.chars().for_each(|key| user.type_text(&key.to_string()));
}

#[test]
fn names_are_completed_with_their_signatures_and_brackets_close_themselves() {
    let mut user = at_the_end();
    type_keys(&mut user, "fn in");
    user.reads("input(io)");
    user.press(Key::Tab);
    type_keys(&mut user, "let n = io.i");
    user.reads("int(low, high)");
    user.press(Key::ArrowDown);
    user.press(Key::Enter);
    user.reads("ints(n, low, high) · An array of n such integers.");
    type_keys(&mut user, "2, 0, 9);");
    user.press(Key::Enter);
    type_keys(&mut user, "par");
    user.press(Key::Escape);
    assert!(!user.sees("parts([a, b])"));
    type_keys(&mut user, "ts(n");
    user.reads("fn input(io) {\n    let n = io.ints(2, 0, 9);\n    parts(n)\n}");
}

#[test]
fn a_comment_is_toggled_and_undone() {
    let mut user = at_the_end();
    user.press(Key::ArrowUp);
    user.harness.run_steps(30);
    user.press_with(Modifiers::COMMAND, Key::Slash);
    user.reads("// fn moves(n)");
    user.ctrl(Key::Z);
    assert!(!user.sees("// fn moves(n)"));
}

#[test]
fn a_starter_brings_a_case_and_the_help_names_the_language() {
    let mut user = at_the_end();
    user.choose("Choose a game", "A script for a judge's problem");
    user.reads("Answer: Alice");
    user.click("How to write one");
    assert!(user.sees("Scripts are in Rhai") && user.sees("for take in 1..=3"));
}
