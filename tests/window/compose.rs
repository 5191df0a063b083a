//! Building a board from parts, and annotating it.

use egui::{Event, Key, Modifiers, OutputCommand, vec2};

use crate::user::User;

const PATH: &str = r#"(version: 2, title: "Kept", rules: (moves: 1), stones: ["top"],
    nodes: [(label: "top", at: (0, 0)), (label: "mid", at: (40, 100)), (label: "end", at: (0, 200))],
    edges: [(from: "top", to: "mid", label: "first"), ("top", "end"), ("mid", "end")])"#;

fn on_the_path() -> User {
    User::with_file("path.ron", PATH)
}

/// Sends a clipboard event, and gives what the window put on the clipboard.
fn take(user: &mut User, event: Event) -> String {
    user.harness.event(event);
    user.harness.step();
    let commands = &user.harness.output().platform_output.commands;
    let text = commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    user.settle();
    text.unwrap()
}

#[test]
fn a_selection_is_copied_between_windows_and_its_value_joins_the_sum() {
    let (mut user, mut other) = (on_the_path(), on_the_path());
    user.click_at(user.node("top"));
    user.press_with(Modifiers::SHIFT, Key::ArrowDown);
    let part = take(&mut user, Event::Cut);
    user.reads("1 node, 0 edges");
    other.paste(&part);
    other.reads("Node top': value 1, 1 stone");
    other.reads("2 XOR 1 = 3");
    assert!(other.workbench().ron().contains("title: \"Kept\""));
    other.ctrl(Key::Z);
    other.reads("3 nodes, 3 edges");
    other.paste("2 1 1\n2 1\n2\n");
    other.reads("2 nodes, 1 edge");
}

#[test]
fn a_duplicate_keeps_its_labels_and_cancels_its_original() {
    let mut user = on_the_path();
    user.ctrl(Key::A);
    user.ctrl(Key::D);
    user.reads("2 XOR 2 = 0");
    user.reads("Second player wins");
    assert_eq!(user.workbench().ron().matches("label: \"first\"").count(), 2);
}

#[test]
fn a_template_and_a_saved_board_are_inserted_beside_the_board() {
    let mut user = on_the_path();
    user.choose("Insert", "Insert from the library…");
    user.click("Nim");
    user.click("Insert beside the board");
    user.reads("2 XOR 7 = 5");
    user.press_with(Modifiers::SHIFT, Key::I);
    user.give_path(&user.path("path.ron"));
    user.reads("2 XOR 7 XOR 2 = 7");
    std::fs::write(user.path("piles.ron"), "(version: 1, piles: [1])").unwrap();
    user.press_with(Modifiers::SHIFT, Key::I);
    user.give_path(&user.path("piles.ron"));
    user.reads("the file holds no board");
}

#[test]
fn notes_colours_labels_and_alignment_are_saved_and_undone() {
    let mut user = on_the_path();
    let before = user.workbench().ron();
    user.press(Key::T);
    user.type_text("Start here");
    user.press(Key::Enter);
    let note = user.rect("Note: Start here").center();
    user.press(Key::G);
    user.drag(note, note + vec2(0.0, -70.0));
    assert!(user.rect("Note: Start here").center().y < note.y - 40.0);
    user.click_at(user.node("mid"));
    user.choose("Colour", "Green");
    user.press(Key::W);
    user.press(Key::F2);
    user.type_text("last");
    user.press(Key::Enter);
    user.ctrl(Key::A);
    user.press(Key::V);
    let saved = user.workbench().ron();
    for wanted in
        ["at: (20, 100), colour: Green", "to: \"end\", label: \"last\"", "text: \"Start here\""]
    {
        assert!(saved.contains(wanted), "{saved}");
    }
    (0..5).for_each(|_| user.ctrl(Key::Z));
    assert_eq!(user.workbench().ron(), before);
}

#[test]
fn in_misere_play_nodes_show_who_wins_and_why() {
    let mut user = on_the_path();
    user.click("Misère");
    user.reads("Node end: misère win");
    user.reads("Node mid: misère loss");
    assert!(!user.sees("value 2"));
    user.click("Why?");
    user.press(Key::End);
    user.reads("From node top the stone can step to node mid, where the other player loses: W.");
}

#[test]
fn moves_between_long_labels_are_told_apart() {
    let long = "a label that goes on and on and on";
    let text =
        format!(r#"(version: 1, edges: [("s", "{long} 1"), ("s", "{long} 2")], stones: ["s"])"#);
    let mut user = User::with_file("long.ron", &text);
    user.reads("Move s → a label that …#2");
    user.reads("Move s → a label that …#3");
}

#[test]
fn the_board_s_answers_are_worked_by_single_keys() {
    let mut user = on_the_path();
    user.press(Key::K);
    assert!(user.workbench().ron().contains("moves: 2"));
    user.press_with(Modifiers::SHIFT, Key::K);
    user.press_with(Modifiers::SHIFT, Key::O);
    user.reads("In the stones' reach");
    user.press(Key::Escape);
    user.press(Key::P);
    user.press(Key::Enter);
    user.reads("Node end: value 0, 1 stone");
    user.press(Key::I);
    user.click("Nim");
    user.press(Key::ArrowLeft);
    user.press(Key::Enter);
    user.reads("0 XOR 6 = 6");
    user.press(Key::Q);
    user.find("Sort by Value");
    user.press_with(Modifiers::SHIFT, Key::M);
    user.press(Key::Y);
    user.reads("Who wins with one stone");
}

#[test]
fn the_piles_answers_are_worked_by_single_keys() {
    let mut user = User::with_file("piles.ron", "(version: 1, piles: [9])");
    let has = |user: &User, text: &str| assert!(user.workbench().ron().contains(text), "{text}");
    user.press(Key::L);
    user.type_text("7 3 5");
    user.press(Key::Enter);
    user.press(Key::S);
    has(&user, "[3, 5, 7]");
    user.press(Key::Q);
    user.press(Key::P);
    user.press(Key::Enter);
    has(&user, "[2, 5, 7]");
    user.ctrl(Key::Z);
    user.press(Key::Q);
    user.press(Key::A);
    user.reads("XOR 0");
}

#[test]
fn a_presentation_reveals_the_answers_one_by_one() {
    let piles = User::with_file("nim.ron", "(version: 2, nim: (plain: true), piles: [3, 4])");
    let path = ["Node top: value 2", "First player wins", "top → end", "1 winning move"];
    let nim = ["XOR 7", "First player wins", "Take 1 from pile 2, leaving 3"];
    for (mut user, answers) in [(on_the_path(), &path[..]), (piles, &nim)] {
        user.press(Key::F11);
        for answer in answers {
            let count = |user: &User| user.screen().matches(answer).count();
            // The folded panel is still there for a screen reader.
            let before = count(&user);
            user.press(Key::PageDown);
            assert!(count(&user) > before, "{answer}: {}", user.screen());
        }
    }
}

#[test]
fn the_arrows_go_from_move_to_move() {
    let mut user = User::with_file("two.ron", include_str!("../../saves/two-answers.ron"));
    user.press(Key::P);
    user.reads("a → f, b → g · It wins, and the formula agrees");
    (0..4).for_each(|_| user.press(Key::ArrowDown));
    user.reads("a → d · Only the formula likes it");
    user.press(Key::ArrowUp);
    user.reads("d → i, d → i · It wins");
}
