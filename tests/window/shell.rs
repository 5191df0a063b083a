//! The opening page, the keyboard, drawers and presenting.

use egui::{Event, ImeEvent, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use crate::user::User;

#[test]
fn a_number_is_not_seen_within_a_longer_one() {
    let mut user = User::new();
    user.open_from_library("Two answers");
    assert!(user.sees("10 nodes") && !user.sees("0 nodes") && !user.sees("10 node"));
}

#[test]
fn a_newcomer_works_out_the_grundy_values_and_is_welcomed_only_once() {
    let mut user = User::arrive(tempfile::tempdir().unwrap(), None);
    user.reads("Click the node that wins");
    assert!(!user.sees("formula") && !user.sees("Node a: value"));
    user.click_at(user.node("b"));
    user.reads("you are stuck");
    user.click_at(user.node("c"));
    user.reads("Node c: value 0");
    user.click("2");
    assert!(user.sees("Its one arrow reaches 0") && !user.sees("Node b: value"));
    user.click("1");
    user.click("2");
    user.reads("Node a: value 2, 1 stone");
    user.reads("Those are the Grundy values");
    user.click("Draw a board");
    user.reads("An empty board");
    user.harness.run_steps(15);
    drop(user.harness);
    assert!(!User::arrive(user.folder, None).sees("Draw a board"));
}

#[test]
fn menus_and_dialogs_need_no_pointer_at_any_width() {
    for width in [1360.0, 410.0] {
        let mut user = User::new();
        user.harness.set_size(vec2(width, 600.0));
        user.press_with(Modifiers::ALT, Key::H);
        user.press(Key::ArrowDown);
        user.press(Key::Enter);
        user.reads("The pointer on the board");
        user.press(Key::Enter);
        assert!(!user.sees("The pointer on the board"));
        user.press_with(Modifiers::ALT, Key::E);
        user.press(Key::ArrowLeft);
        user.press(Key::Enter);
        assert_eq!(user.workbench().title(), "Untitled - nimscope");
    }
}

#[test]
fn a_folded_pane_opens_by_its_key_and_by_its_button() {
    let mut user = User::new();
    user.harness.set_size(vec2(410.0, 300.0));
    user.settle();
    let is_in_view = |user: &User, name| user.rect(name).right() <= 410.0;
    assert!(!is_in_view(&user, "Title") && !is_in_view(&user, "Misère"));
    user.ctrl(Key::T);
    assert!(is_in_view(&user, "Title"));
    user.click("Panel");
    user.click("Misère");
    assert!(user.workbench().ron().contains("misere: true") && !is_in_view(&user, "Title"));
}

/// A puzzle whose verification runs until its time is up.
fn hard_puzzle() -> User {
    let edges = (2..=40).flat_map(|from| (1..from).step_by(3).map(move |to| (from, to)));
    let (edges, stones) = (Vec::from_iter(edges), Vec::from_iter(21..=40));
    let text = format!(
        "(version: 1, edges: {edges:?}, stones: {stones:?}, rules: (moves: 3, misere: true))"
    );
    let mut user = User::with_file("hard.ron", &text);
    user.ctrl(Key::Num5);
    user.click("Build");
    user
}

#[test]
fn saving_does_not_wait_for_a_verification_and_moving_a_node_does_not_restart_it() {
    let mut user = hard_puzzle();
    user.harness.get_by_label("Count the winning moves").click();
    user.harness.run_steps(2);
    user.harness.key_press_modifiers(Modifiers::COMMAND, Key::S);
    user.harness.run_steps(2);
    assert!(user.sees("Verifying…"), "{}", user.screen());
    user.wait_until("the save", |user| user.workbench().title() == "hard.ron - nimscope");
    user.reads("Try for a minute");

    let before = user.workbench().ron();
    user.press(Key::ArrowRight);
    user.harness.key_press_modifiers(Modifiers::ALT, Key::ArrowDown);
    user.harness.run_steps(2);
    assert!(user.workbench().ron() != before && user.sees("Try for a minute"));
}

#[test]
fn the_text_pane_shows_what_an_input_method_is_composing() {
    let mut user = User::with_file("piles.in", "2\n3 5\n");
    user.fill("Judge text", "2\n3 5 # ");
    let preedit = ImeEvent::Preedit { text: "shi".into(), active_range_chars: None };
    user.harness.event(Event::Ime(preedit));
    user.reads("# shi");
    user.harness.event(Event::Ime(ImeEvent::Commit("石".into())));
    user.reads("# 石");
    assert!(!user.sees("shi"));
}

#[test]
fn the_library_opens_a_contest_problem_by_its_judge_with_its_sample() {
    let mut user = User::new();
    user.ctrl(Key::K);
    user.type_text("codeforces 603");
    assert!(user.sees("Lieges of Legendre") && !user.sees("Tree Tag"));
    user.press(Key::Enter);
    let ron = user.workbench().ron();
    assert!(ron.contains("fn input(io)") && ron.contains("Kevin") && ron.contains("4 7"), "{ron}");
}

#[test]
fn the_library_takes_nothing_when_nothing_is_found_and_opens_a_puzzle_sealed() {
    let mut user = User::new();
    let before = user.workbench().ron();
    user.open_from_library("backgammon");
    assert!(user.sees("Nothing here has all of those words.") && user.workbench().ron() == before);
    user.take_from_library("twins");
    user.reads("Give up");
}

#[test]
fn a_term_explains_itself_under_a_resting_pointer() {
    let mut user = User::new();
    user.hover_at(user.rect("Judge text").center());
    assert!(!user.sees("Write the values in binary"));
    user.hover_at(user.rect("Total, ternary XOR").left_center() + vec2(70.0, 0.0));
    user.reads("Write the values in binary");
}

#[test]
fn help_opens_the_manual_whose_links_lead_on() {
    let mut user = User::new();
    user.choose("Help", "Manual");
    user.reads("A guide to the window");
    user.click("presenting");
    user.reads("F11 fills the screen");
}

#[test]
fn piles_keep_their_judge_text_away_until_it_is_asked_for() {
    let mut user = User::with_file("nim.ron", "(version: 2, piles: [3, 4, 5])");
    assert!(!user.sees("How many piles"));
    user.click("Show the text pane");
    user.reads("How many piles");
}

#[test]
fn a_small_window_keeps_the_verdict_and_the_steps_on_show_and_shuts_its_drawer() {
    let mut user = User::new();
    user.harness.set_size(vec2(512.0, 384.0));
    user.settle();
    let is_in_view = |user: &User, words: &str| {
        user.harness.query_all_by_label_contains(words).any(|it| it.rect().right() <= 512.0)
    };
    assert!(is_in_view(&user, "First player wins") && !is_in_view(&user, "Misère"));
    user.click("Panel");
    user.ctrl(Key::Num2);
    assert!(!is_in_view(&user, "The total"));
    user.click("Next step");
    assert!(is_in_view(&user, "No edge leaves node c"), "{}", user.screen());
}
