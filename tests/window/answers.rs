//! The stone game's answers panel.

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, vec2};

use crate::user::User;

#[test]
fn the_truth_leads_and_why_shows_the_raising_step() {
    let mut user = User::new();
    user.open_from_library("The formula misses a win");
    user.reads("3 winning moves; the formula says 0");
    user.reads("The formula's winner is wrong");
    assert_eq!(user.screen().matches(": formula misses it").count(), 3);
    let before = user.workbench().ron();
    user.click("Why?");
    user.reads("The step 3 → 2 raises the value from 0 to 1");
    user.reads("Node 1: value 0, 1 stone");
    user.click("Back to the board");
    user.reads("Node 1: value 0, 0 stones");
    assert_eq!(user.workbench().ron(), before);

    user.open_from_library("The formula claims a win");
    user.reads("No winning move; the formula says 4");
    assert_eq!(user.screen().matches(": formula only").count(), 4);
}

#[test]
fn the_ledger_follows_the_rules_and_previews_a_move() {
    let mut user = User::with_file("path.in", "3 2 4\n3 2\n2 1\n2 2 2 3\n");
    user.reads("Column sums: 0 3");
    user.reads("Total, ternary XOR: 0 0");
    user.click("Fewer stones a turn");
    user.reads("Total, by XOR: 0 1");
    user.reads("Proven");
    user.reads("4 winning moves; the formula agrees");
    user.hover_at(user.rect("Move 3 → 2").center());
    user.reads("After this move: 0 0");
    user.click("Misère");
    user.reads("Second player wins");
    user.reads("misère play has no formula");
}

#[test]
fn a_trillion_moves_are_listed_as_they_are_scrolled_to() {
    let edges: String = (2..=5_000).map(|leaf| format!("1 {leaf}\n")).collect();
    let mut user =
        User::with_file("star.in", &format!("5000 4999 299\n{edges}{}\n", "1 ".repeat(299)));
    user.reads("1,113,329,534,551 winning moves; the formula agrees");
    let moves = |user: &User| {
        user.screen()
            .lines()
            .filter(|line| line.starts_with("Move "))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let mut seen = std::collections::BTreeSet::from_iter(moves(&user));
    user.hover_at(user.rect("Move ").center());
    for _ in 0..30 {
        let delta = vec2(0.0, -300.0);
        user.harness.event(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta,
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
        });
        user.settle();
        assert!(moves(&user).len() < 30);
        seen.extend(moves(&user));
    }
    assert!(seen.len() > 200, "{} moves", seen.len());
}

#[test]
fn a_search_out_of_budget_says_unknown_and_can_go_on() {
    let large = include_str!("../cases/stones-large.in");
    let mut user = User::with_file("large.in", large);
    user.reads("Winner unknown");
    user.reads("It may be wrong");
    user.find("Go on").click();
    user.reads("Still searching");
    user.find("Stop").click();
    user.reads("Stopped");
    user.press(Key::PageDown);
    user.reads("Proven");
}

#[test]
fn the_node_table_sorts_filters_and_leads_to_the_board() {
    let mut user = User::with_file("sample.txt", "top -> mid\nmid -> low\ntop -> low\n");
    user.click("Nodes");
    let row = |user: &User, label: &str| user.find(label).rect().top();
    user.click("Sort by In");
    assert!(row(&user, "low") < row(&user, "top"));
    user.click("Sort by Value");
    assert!(row(&user, "top") < row(&user, "low"));
    user.click_at(user.rect("Histogram").left_center() + vec2(10.0, 0.0));
    user.reads("1 node of value 0: show all");
    user.click("low");
    user.press(Key::S);
    user.reads("Node low: value 0, 1 stone");
}
