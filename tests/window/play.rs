//! Play: plain and misère Nim, and any rule.

use egui::{Key, Pos2, vec2};

use egui_kittest::kittest::{NodeT, Queryable};

use crate::puzzles::resize;
use crate::user::User;

fn playing(fields: &str) -> User {
    let mut user = User::with_file("game.ron", &format!("(version: 2, {fields})"));
    user.ctrl(Key::Num3);
    user
}

fn of_rule(rule: &str, piles: &str) -> User {
    playing(&format!("rule: (text: {rule:?}), piles: [{piles}]"))
}

/// Confirms the steps so far, unless they are a complete move, which is made at once.
pub fn confirm_if_asked(user: &mut User) {
    let button = user.harness.query_by_label("Confirm move");
    if button.is_some_and(|button| !button.accesskit_node().is_disabled()) {
        user.click("Confirm move");
    }
}

/// The middle of a cell, from the bottom left, in the first figure, which is so many cells wide.
pub fn cell(user: &mut User, wide: u8, [column, row]: [u8; 2]) -> Pos2 {
    user.reads("Part 1: ");
    let figure = user.rect("Part 1: ");
    let cells = vec2(f32::from(column) + 0.5, -f32::from(row) - 0.5);
    figure.left_bottom() + cells * figure.width() / f32::from(wide)
}

fn click_cells(user: &mut User, wide: u8, cells: &[[u8; 2]]) {
    user.reads("to choose from");
    for &at in cells {
        let at = cell(user, wide, at);
        user.click_at(at);
    }
}

/// Makes the move whose button has these words.
fn make(user: &mut User, words: &str) {
    user.reads("Your move");
    user.reads("to choose from");
    user.reads(words);
    user.click(words);
    user.wait_until("the move", |user| !user.sees("Your move"));
}

#[test]
fn plain_nim_needs_no_rigging_and_misere_turns_its_end_round() {
    let mut user = playing("piles: [1, 3]");
    user.click("Misère");
    user.reads("Whoever takes the last loses.");
    resize(&mut user, 2, 0);
    user.reads("You win!");
    user.click("Plain");
    user.reads("Your move");
    resize(&mut user, 2, 0);
    user.reads("The computer wins");
}

#[test]
fn a_drag_across_stones_splits_a_heap_and_undo_joins_it() {
    let mut user = of_rule("kayles", "4");
    user.reads("4 → 1 + 1");
    let [from, to] = [1, 2].map(|pin| cell(&mut user, 4, [pin, 0]));
    user.drag(from, to);
    user.reads("1. You: 4 → 1 + 1");
    user.reads("2. Computer: 1 → ∅");
    make(&mut user, "1 → ∅");
    user.reads("You win!");
    user.ctrl(Key::Z);
    user.ctrl(Key::Z);
    user.reads("Part 1: 4");
    assert!(user.workbench().ron().contains("piles: [4]"));
}

#[test]
fn misere_play_of_a_rule_is_marked_and_punished() {
    let mut user = playing(r#"rule: (text: "kayles", misere: true), piles: [2]"#);
    user.click("Mark every move as winning or losing");
    user.reads("2 → 1 wins");
    make(&mut user, "2 → ∅ loses");
    user.reads("You threw the game at move 1");
}

#[test]
fn a_cycle_ends_in_a_draw() {
    let mut user = of_rule("fn moves(n) { [1 - n] }", "0");
    make(&mut user, "0 → 1");
    make(&mut user, "0 → 1");
    user.reads("It was a draw from the start.");
}

#[test]
fn a_script_s_positions_are_played_by_keyboard() {
    let mut user = of_rule("cram", "1, 2");
    user.reads("1 move to choose from");
    for key in [Key::ArrowDown, Key::Enter] {
        user.press(key);
    }
    user.reads("You win!");
    assert!(user.sees("1. You: a1 b1"));
}

#[test]
fn a_move_in_a_huge_heap_is_typed() {
    let mut user = of_rule("kayles", "1000000000000000000");
    user.reads("The first 200 moves");
    user.fill("What it becomes", "5 5");
    user.reads("leaves that");
    user.fill("What it becomes", "499999999999999999 499999999999999999");
    user.reads("1 move to choose from");
    user.press(Key::Enter);
    user.click("Show who is winning");
    user.reads("2. Computer");
    user.reads("You are winning");
}

#[test]
fn a_script_that_fails_stops_the_game_with_its_line() {
    of_rule("fn moves(n) { loop {} }", "3").reads("The game cannot go on");
    let mut user = of_rule("fn moves(n) {\n m }", "3");
    user.reads("The game cannot go on");
    assert!(user.sees("line 2"), "{}", user.screen());
}

#[test]
fn a_click_moves_the_queen_and_a_second_click_settles_a_tie() {
    let mut user = of_rule("wythoff", "3, 4");
    click_cells(&mut user, 4, &[[1, 2]]);
    user.reads("1. You: [3, 4] → [1, 2]");

    let mut user = of_rule("cram", "2, 3");
    click_cells(&mut user, 3, &[[1, 0]]);
    assert!(user.sees("Your move") && user.sees("7 moves to choose from"));
    click_cells(&mut user, 3, &[[1, 1]]);
    user.reads("1. You: b1 b2");
}

#[test]
fn a_mistake_in_a_picture_is_told_and_the_game_goes_on() {
    let mut user =
        of_rule("fn moves(n) { if n > 0 { [0] } else { [] } }\nfn picture(n) { 1 / 0 }", "3");
    user.reads("line 2");
    make(&mut user, "3 → 0");
    user.reads("You win!");
}

#[test]
fn a_game_for_points_keeps_the_score_and_is_won_by_it() {
    let rule = "fn moves(n) { [1, 3].filter(|it| it <= n).map(|it| gain(it, n - it)) }";
    let mut user = of_rule(rule, "4");
    user.reads("Whoever scores more points wins.");
    user.reads("You: score 0");
    user.press(Key::H);
    user.reads("With best play you end 2 ahead.");
    // The computer makes the last move, and loses all the same.
    make(&mut user, "4 → 1 (+3)");
    user.reads("You win!");
    assert!(user.sees("You: score 3") && user.sees("Computer: score 1"));
    user.click("Play again");
    make(&mut user, "4 → 3 (+1)");
    user.reads("The computer wins");
    assert!(user.sees("You threw the game at move 1") && user.sees("the lead is 2"));
}

#[test]
fn a_script_s_result_decides_how_the_game_ends() {
    let mut user =
        of_rule(r#"fn moves(n) { if n > 0 { [0] } else { [] } } fn result(n) { "draw" }"#, "1");
    make(&mut user, "1 → 0");
    user.reads("No move is left, and neither player has won.");
    assert!(!user.sees("Whoever cannot move"));
}

#[test]
fn a_judge_s_problem_is_played_from_its_own_case() {
    let script = include_str!("../../saves/problems/abc270d.rhai");
    let text = format!("(version: 3, rule: (text: {script:?}), input: \"5 2 1 4\")");
    let mut user = User::with_file("game.ron", &text);
    user.ctrl(Key::Num3);
    make(&mut user, "[5, [1, 4]] → [1, [1, 4]] (+4)");
    user.reads("You win!");
    assert!(user.sees("You: score 4") && user.sees("Computer: score 1"));
}
