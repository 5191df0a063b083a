//! The text pane.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::NodeT;

use crate::user::User;

const PANE: &str = "Judge text";
const LABELLED: &str = r#"(version: 1,
    nodes: [(label: "end", at: (0, 200)), (label: "middle", at: (70, 100)), (label: "top", at: (0, 0)),
            (label: "aside", at: (200, 0))],
    edges: [("top", "middle"), ("middle", "end")], stones: ["middle", "top"], piles: [4, 5])"#;
const TEXT: &str = "4 2 2\n3 2\n2 1\n2 3";

/// The rows of the pane that are in view.
fn shown(user: &User) -> String {
    user.find(PANE).accesskit_node().value().unwrap_or_default()
}

fn shows(user: &mut User, text: &str) {
    user.wait_until(text, |user| shown(user).contains(text));
}

fn holds(user: &mut User, ron: &str) {
    user.wait_until(ron, |user| user.workbench().ron().contains(ron));
}

/// At the labelled board, with the cursor at the end of its text.
fn in_the_pane() -> User {
    let mut user = User::with_file("board.ron", LABELLED);
    user.click(PANE);
    user.ctrl(Key::End);
    assert_eq!(shown(&user), TEXT);
    user
}

#[test]
fn typing_changes_the_drawing_and_nodes_keep_their_labels_and_places() {
    let mut user = in_the_pane();
    user.fill(PANE, "5 3 1\n3 2\n2 1\n5 3\n5");
    let ron = user.workbench().ron();
    assert!(
        ron.contains(r#"(label: "middle", at: (70, 100))"#) && ron.contains(r#"label: "5""#),
        "{ron}"
    );
    user.reads("Node 5: ");
}

#[test]
fn drawing_changes_the_text() {
    let mut user = User::with_file("board.ron", LABELLED);
    user.click_at(user.node("middle"));
    user.press(Key::Delete);
    assert_eq!(shown(&user), "3 0 1\n2");
    user.ctrl(Key::Z);
    assert_eq!(shown(&user), TEXT);
}

#[test]
fn a_broken_line_is_named_while_the_last_good_board_stays() {
    let mut user = in_the_pane();
    let before = user.workbench().ron();
    user.fill(PANE, "4 3 2\n3 2\n2 1\n1 3\n2 3");
    user.reads("Line 4");
    user.reads("1 → 3 → 2 → 1");
    assert_eq!(user.workbench().ron(), before);
    user.click("Revert");
    assert_eq!(shown(&user), TEXT);
    assert!(!user.sees("Line 4"));
}

#[test]
fn a_header_that_a_new_line_makes_wrong_can_be_fixed() {
    let mut user = in_the_pane();
    user.press(Key::Home);
    user.type_text("5 1\n");
    user.click("Fix the counts");
    assert_eq!(shown(&user), "5 3 2\n3 2\n2 1\n5 1\n2 3");
    user.press(Key::End);
    user.type_text(" 5");
    user.ctrl(Key::Enter);
    assert_eq!(shown(&user), "5 3 3\n3 2\n2 1\n5 1\n2 3 5");
    user.reads("Node 5: ");
}

#[test]
fn its_undo_keys_act_on_the_text_and_lost_nodes_come_back() {
    let mut user = in_the_pane();
    let before = user.workbench().ron();
    user.type_text(" # kept");
    user.ctrl(Key::A);
    user.press(Key::Backspace);
    assert!(!user.sees("Node top: "));
    user.ctrl(Key::Z);
    assert_eq!((shown(&user), user.workbench().ron()), (format!("{TEXT} # kept"), before.clone()));
    user.ctrl(Key::Z);
    assert_eq!(shown(&user), TEXT);
    user.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(shown(&user).ends_with("# kept"));

    user.fill(PANE, &TEXT.replacen('4', "3", 1));
    assert!(!user.sees("Node aside: "));
    user.fill(PANE, TEXT);
    assert_eq!(user.workbench().ron(), before);
}

#[test]
fn a_spell_of_typing_is_one_step_of_the_window_s_history() {
    let mut user = in_the_pane();
    let before = user.workbench().ron();
    for stone in ["1", "2", "4"] {
        user.press(Key::Backspace);
        user.type_text(stone);
    }
    assert_ne!(user.workbench().ron(), before);
    user.press(Key::Escape);
    user.ctrl(Key::Z);
    assert_eq!((shown(&user), user.workbench().ron()), (TEXT.to_owned(), before));
}

#[test]
fn a_whole_input_replaces_the_text_wherever_it_is_pasted() {
    let mut user = in_the_pane();
    let before = user.workbench().ron();
    user.paste("Sample Input\r\n2 1 1\r\n1 2\r\n1\r\n");
    user.reads("Node 2: ");
    assert!(!user.workbench().ron().contains("middle"));
    user.ctrl(Key::Z);
    assert_eq!(user.workbench().ron(), before);
}

#[test]
fn pasting_several_cases_opens_them() {
    let mut user = in_the_pane();
    user.paste("2\n7 8\n3\n1 1 1\n");
    user.wait_until("the first case", |user| shown(user) == "2\n7 8");
    user.press(Key::Escape);
    user.press(Key::PageDown);
    assert_eq!(shown(&user), "3\n1 1 1");
}

#[test]
fn piles_can_be_typed_with_or_without_their_count() {
    let mut user = User::with_file("piles.in", "2\n4 5\n");
    user.fill(PANE, "2\n1 3");
    holds(&mut user, "piles: [1, 3]");
    user.fill(PANE, "1 1 1");
    holds(&mut user, "piles: [1, 1, 1]");
    user.reads("3 piles with no count");
}

#[test]
fn the_pointer_places_the_cursor_and_selects_a_number() {
    let mut user = User::with_file("piles.in", "2\n1234 5678\n");
    let second_row = user.rect(PANE).left_top() + vec2(45.0, 36.0);
    user.click_with(second_row, egui::PointerButton::Primary, 2);
    user.type_text("9");
    holds(&mut user, "piles: [9, 5678]");
}

#[test]
fn one_long_line_is_edited_with_only_its_visible_rows_drawn() {
    let piles: Vec<String> = (1..=100_000).map(|pile| pile.to_string()).collect();
    let mut user = User::with_file("piles.in", &format!("100000\n{}\n", piles.join(" ")));
    shows(&mut user, "1 2 3");
    assert!(shown(&user).len() < 2000);
    user.click(PANE);
    user.ctrl(Key::End);
    user.harness.event(Event::Text("7".to_owned()));
    shows(&mut user, "1000007");
    user.wait_until("the edit", |user| user.workbench().ron().contains("1000007"));
    user.type_text("x");
    user.reads("“1000007x” is a word");
}

#[test]
fn the_scroll_bar_reaches_the_last_line() {
    let piles: String = (1..=500).map(|pile| format!("{pile}000000000000\n")).collect();
    let mut user = User::with_file("piles.in", &format!("500\n{piles}"));
    let pane = user.rect(PANE);
    user.drag(pane.right_top() + vec2(-5.0, 15.0), pane.right_bottom() + vec2(-5.0, 30.0));
    assert!(shown(&user).ends_with("500000000000000"), "{}", shown(&user));
}

#[test]
fn a_pasted_page_says_whether_each_sample_matches() {
    let mut user = User::new();
    user.paste("Nim\nInput\n3\n1 1 1\nOutput\n3\nInput\n2\n1 3\nOutput\n5\n");
    user.reads("Matches the sample: 3");
    user.click("Next case");
    user.reads("The sample says 5, but under these rules it is 2.");
    user.fill(PANE, "2\n1 4");
    user.wait_until("the sample to be let go", |user| !user.sees("The sample says"));
}

#[test]
fn a_page_that_is_pasted_into_the_pane_keeps_its_answer() {
    let mut user = User::with_file("piles.txt", "2\n4 4\n");
    user.click(PANE);
    user.paste("Sample Input\n3\n1 1 1\nSample Output\n3\n");
    user.reads("Matches the sample: 3");
}
