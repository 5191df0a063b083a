//! A lesson given with a clicker.

use egui::Key;

use crate::user::User;

const LESSON: &str = r#"(version: 2, title: "Lesson", set: [
    (title: "One", rules: (moves: 1), edges: [("top", "end")], stones: ["top"]),
    (title: "Two", piles: [3, 5, 7]),
    (title: "Three", rule: (text: "sub:1,2"), piles: [4]),
])"#;

fn presenting() -> User {
    let mut user = User::with_file("lesson.ron", LESSON);
    user.press(Key::F11);
    user
}

/// Gives how many presses of PageDown it takes to reach the scene of this `title`.
fn presses_to(user: &mut User, title: &str) -> usize {
    let title = format!("title: {title:?}");
    let presses = (1..40).find(|_| {
        user.press(Key::PageDown);
        user.workbench().ron().contains(&title)
    });
    presses.unwrap_or_else(|| panic!("{title} never came"))
}

#[test]
fn a_clicker_goes_through_the_answers_and_then_the_scenes() {
    let mut user = presenting();
    assert!(user.sees("Node top: 1 stone") && user.sees("Reveal"));
    assert!(presses_to(&mut user, "Two") > 2);
    assert!(user.sees("Reveal") && !user.sees("XOR 1"));
    assert!(presses_to(&mut user, "Three") > 1);
    user.reads("Which positions lose?");
    user.press(Key::PageUp);
    assert!(user.workbench().ron().contains("Two"));
}

#[test]
fn a_clicker_goes_through_the_steps_of_an_explanation() {
    let mut user = presenting();
    user.click("Explain");
    assert_eq!(presses_to(&mut user, "Two"), 3);
    assert!(presses_to(&mut user, "Three") > 3);
}

#[test]
fn an_edit_for_the_room_hides_the_answers_again_and_play_works() {
    let mut user = presenting();
    user.press(Key::PageDown);
    user.click_at(user.node("top"));
    user.reads("Node top: value 1, 1 stone");
    user.press(Key::S);
    user.reads("Node top: 2 stones");
    user.click("Play");
    user.reads("Your move");
    user.press(Key::F11);
    user.reads("Library");
}

const PUZZLES: &str = r#"(version: 2, title: "Quiz", set: [
    (title: "One", puzzle: (goal: Rig), piles: [1, 1, 1]),
    (title: "Two", rules: (moves: 1, misere: true), edges: [("top", "end")], stones: ["top"]),
    (title: "Three", puzzle: (goal: CountMoves), edges: [("top", "end")], stones: ["top"]),
])"#;

#[test]
fn a_puzzle_is_posed_as_itself_and_its_key_comes_with_a_click() {
    let mut user = User::with_file("quiz.ron", PUZZLES);
    user.press(Key::F11);
    user.reads("Add as few stones");
    user.press(Key::PageDown);
    user.reads("The fewest that work is 3 stones.");
    user.press(Key::PageUp);
    assert!(!user.sees("The fewest that work"));
    assert_eq!(presses_to(&mut user, "Two"), 2);
    user.reads("Whoever cannot move wins.");
    presses_to(&mut user, "Three");
    user.reads("Give up");
    user.press(Key::PageDown);
    user.reads("1 first move wins.");
}

#[test]
fn leaving_a_presentation_gives_no_open_puzzle_away() {
    let mut user = User::with_file("quiz.ron", PUZZLES);
    user.press(Key::F11);
    presses_to(&mut user, "Two");
    user.click("Explain");
    presses_to(&mut user, "Three");
    user.press(Key::F11);
    user.reads("Give up");
    user.press(Key::H);
    user.reads("Another hint");
}
