//! A rule's formula, its lists, and tables that are pasted.

use egui::{Key, OutputCommand};

use crate::user::User;

const TAKE_TWO: &str =
    "fn moves(n) { [n - 1, n - 2].filter(|left| left >= 0) }\nfn guess(n) { n % 4 }\n";

fn with_rule(text: &str) -> User {
    User::with_file("rule.ron", &format!("(version: 2, rule: (text: {text:?}))"))
}

#[test]
fn the_formula_follows_the_rule_and_is_copied() {
    let mut user = with_rule("sub:1,2");
    user.reads("g(n) = n mod 3");
    assert!(user.sees("not proven") && user.sees("Seen up to") && !user.sees("Use as guess"));
    user.fill("Rule's code", "sub:1,2,3");
    user.reads("g(n) = n mod 4");
    user.click("Copy the formula");
    user.find("guess in Python").click();
    let is_copy = |command: &OutputCommand| matches!(command, OutputCommand::CopyText(text) if text == "def guess(n):\n    return n % 4\n");
    let is_copied = (0..4).any(|_| {
        user.harness.step();
        user.harness.output().platform_output.commands.iter().any(is_copy)
    });
    assert!(is_copied);
}

#[test]
fn the_formula_takes_the_place_of_a_wrong_guess() {
    let mut user = with_rule(TAKE_TWO);
    user.reads("Your guess first fails at 3");
    user.reads("g(n) = n mod 3");
    user.click("Use as guess");
    user.reads("Your guess fits");
    user.ctrl(Key::Z);
    user.reads("Your guess first fails at 3");
}

#[test]
fn lists_show_their_losses_first_and_have_a_formula_of_their_own() {
    let mut user = with_rule("nim");
    user.choose("What to show", "Lists");
    user.reads("g(a) = xor(a)");
    user.reads("Their order is no matter");
    user.click("Binary");
    user.reads("In binary 00001 00001, Value 0");
}

#[test]
fn a_table_pasted_anywhere_gets_its_formula() {
    let mut user = User::new();
    let line = |n: u32| format!("{n} {}\n", if n.is_power_of_two() { "lose" } else { "win" });
    user.paste(&(1..140).map(line).collect::<String>());
    user.reads("the mover loses exactly when n is a power of two");
    user.click("Only losses");
    user.click("Factored");
    user.reads("Its factors 2⁶, Value lose, From the one before +32");
    user.paste("1 win\n1 lose");
    user.reads("Lines 1 and 2 give one position two values");
    user.paste(&"1 2 0 ".repeat(12));
    user.reads("Period 3");
}

#[test]
fn without_a_formula_the_losses_are_listed() {
    let mut user = with_rule("grundy");
    user.reads("No formula found");
    user.click("List them");
    user.reads("Value 0, From the one before +10");
}

#[test]
fn a_third_index_is_a_slider() {
    let script = "fn position(x, y, z) { parts([x, y, z]) }\nfn moves(n) { let out = []; for k in 0..n { out.push(k); } out }";
    let mut user = with_rule(script);
    user.reads("[1, 14, 15]");
    user.reads("g(x, y, z) = x xor y xor z");
    let rail = user.rect("Third index");
    user.click_at(rail.left_center() + egui::vec2(1.0, 0.0));
    user.reads("[1, 1, 0]");
}

#[test]
fn a_proven_period_is_not_said_again_as_a_formula() {
    let mut user = with_rule("sub:1,2");
    user.reads("g(n) = n mod 3");
    user.fill("Rule's code", "sub:1,3,4");
    user.reads("Period 7");
    user.wait_until("the card to go", |user| !user.sees("not proven"));
}

#[test]
fn each_row_has_its_own_period() {
    let mut user = with_rule("wythoff");
    user.reads("x 1, Period 3, Preperiod 0, Saltus 3");
}
