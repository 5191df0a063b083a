//! Play mode, at both games.

use egui::Key;

use crate::play::confirm_if_asked;
use crate::user::User;

/// The path 3 → 2 → 1 with stones 2 2 2 3. Only "3 → 2, 2 → 1" wins, which the formula misses.
const TRAP: &str = "edges: [(3, 2), (2, 1)], stones: [2, 2, 2, 3]";

fn playing(fields: &str) -> User {
    let mut user = User::with_file("game.ron", &format!("(version: 1, {fields})"));
    user.ctrl(Key::Num3);
    user
}

fn playing_piles(piles: &str, more: &str) -> User {
    playing(&format!("game: Piles, piles: [{piles}], {more}"))
}

fn step(user: &mut User, from: &str, to: &str) {
    user.drag(user.node(from), user.node(to));
}

/// Confirms the move, and waits until the history has `moves` moves.
fn confirm(user: &mut User, moves: usize) {
    confirm_if_asked(user);
    user.reads(&format!("\n{moves}. "));
    user.settle();
}

fn resize(user: &mut User, pile: usize, size: u128) {
    user.fill(&format!("Size of pile {pile}"), &size.to_string());
    user.press(Key::Enter);
}

/// Plays what the hints say until the game ends.
fn follow_the_hints(user: &mut User) {
    loop {
        user.wait_until("a turn or the end", |user| {
            user.sees("Your move") || user.sees("cannot move.")
        });
        if !user.sees("Your move") {
            return;
        }
        user.press(Key::H);
        user.reads("There is a winning move");
        user.click("Another hint");
        user.click("Another hint");
        user.click("Make that move");
        user.wait_until("the move to land", |user| !user.sees("There is a winning move"));
    }
}

#[test]
fn the_true_winning_move_beats_the_computer_and_the_scenario_is_left_alone() {
    let mut user = playing(TRAP);
    let saved = user.workbench().ron();
    step(&mut user, "3", "2");
    step(&mut user, "2", "1");
    confirm(&mut user, 2);
    // Three stones were left on 2, and the computer has stepped one or two of them.
    while user.sees("Step 2 → 1") {
        user.click("Step 2 → 1");
    }
    confirm(&mut user, 3);
    user.reads("You win!");
    assert!(user.sees("won from the start") && !user.sees("threw"));
    assert_eq!(user.workbench().ron(), saved);
    assert!(!user.workbench().title().contains('*'));
}

#[test]
fn a_thrown_game_is_pointed_out_only_at_its_end_and_can_be_played_again_from_there() {
    let mut user = playing(TRAP);
    user.click_at(user.node("2"));
    user.click_at(user.node("1"));
    confirm(&mut user, 2);
    for secret in ["is winning.", "are winning", "threw", "value 1"] {
        assert!(!user.sees(secret), "{secret}");
    }
    while !user.sees("The computer wins") {
        user.click("Step ");
        user.press(Key::Enter);
        user.reads("The computer's move");
        user.wait_until("the reply", |user| !user.sees("The computer's move"));
    }
    assert!(user.sees("You threw the game at move 1: 2 → 1."));
    assert!(user.sees("1. You: 2 → 1. The computer is winning. This threw the game."));
    user.click("Back to the mistake");
    assert!(user.sees("You are winning"));
    follow_the_hints(&mut user);
    assert!(user.sees("You win!") && !user.sees("threw"));
}

#[test]
fn the_computer_moves_first_and_plays_the_truth() {
    let mut user = playing(TRAP);
    user.click("I go second");
    user.reads("1. Computer: 2 → 1, 3 → 2.");
}

#[test]
fn hints_come_one_at_a_time() {
    let mut user = playing(TRAP);
    user.click("Give me a hint");
    user.reads("There is a winning move.");
    assert!(!user.sees("one of them from"));
    user.click("Another hint");
    assert!(user.sees("Step 2 stones, one of them from 2.") && !user.sees("Play 2 → 1, 3 → 2."));
    user.click("Another hint");
    assert!(user.sees("Play 2 → 1, 3 → 2."));
}

#[test]
fn every_move_can_be_marked_and_picking_narrows_the_list() {
    let mut user = playing(TRAP);
    user.click("Mark every move as winning or losing");
    user.reads("Of 4 different moves, 1 wins.");
    assert!(user.sees("2 → 1, 3 → 2 wins") && user.sees("2 → 1, 2 → 1 loses"));
    step(&mut user, "3", "2");
    user.reads("Of 2 different moves with these steps, 1 wins.");
    user.click("2 → 1, 3 → 2 wins");
    user.reads("1. You: 2 → 1, 3 → 2");
}

#[test]
fn an_illegal_step_is_refused_with_its_reason() {
    let mut user = playing(TRAP);
    step(&mut user, "3", "1");
    assert!(user.sees("No edge goes from 3 to 1") && user.sees("0 of 2 stones"));
    for key in [Key::Backspace, Key::Escape] {
        step(&mut user, "2", "1");
        assert!(user.sees("1 of 2 stones"));
        user.press(key);
        assert!(user.sees("0 of 2 stones"));
    }
    // A move that can take no more steps needs no confirming.
    step(&mut user, "2", "1");
    step(&mut user, "3", "2");
    user.reads("1. You: 2 → 1, 3 → 2");
}

#[test]
fn two_people_play_misere_and_go_back_and_forth() {
    let mut user = playing("rules: (misere: true), edges: [(3, 2), (2, 1)], stones: [3]");
    user.click("Two people");
    step(&mut user, "3", "2");
    confirm(&mut user, 1);
    assert!(user.sees("Second player to move"));
    step(&mut user, "2", "1");
    confirm(&mut user, 2);
    assert!(user.sees("The first player wins"));
    user.click("Start: ");
    assert!(user.sees("First player to move") && user.sees("Step 3 → 2"));
    user.press(Key::ArrowRight);
    assert!(user.sees("Second player to move") && user.sees("Step 2 → 1"));
    user.ctrl(Key::Z);
    assert!(user.sees("First player to move"));
}

#[test]
fn on_a_board_too_large_to_solve_the_computer_says_that_it_guesses() {
    let edges: Vec<_> = (2..=40).map(|node| format!("({node}, {})", node - 1)).collect();
    let stones: Vec<_> = (10..=40).map(|node| node.to_string()).collect();
    let mut user =
        playing(&format!("edges: [{}], stones: [{}]", edges.join(", "), stones.join(", ")));
    user.click("I go second");
    user.reads("1. Computer (guess)");
    assert!(user.sees("the computer is guessing"));
}

#[test]
fn a_board_with_no_move_says_how_to_get_one() {
    let mut user = playing("edges: [(2, 1)], stones: [1]");
    assert!(user.sees("Nothing to play"));
    user.click("Play an example");
    user.reads("Your move");
}

#[test]
fn a_move_can_be_made_by_keyboard_and_the_game_started_again() {
    let mut user = playing(TRAP);
    user.find("Step 3 → 2").focus();
    user.settle();
    user.press(Key::Enter);
    assert!(user.sees("1 of 2 stones") && user.sees("Your move"));
    user.find("Confirm move").focus();
    user.settle();
    user.press(Key::Enter);
    user.reads("2. Computer");
    user.click("Start again");
    assert!(user.sees("Step 3 → 2") && !user.sees("1. You"));
}

#[test]
fn an_edit_starts_a_new_match() {
    let mut user = playing(TRAP);
    step(&mut user, "2", "1");
    confirm(&mut user, 2);
    user.ctrl(Key::Num1);
    user.ctrl(Key::Num3);
    assert!(user.sees("2. Computer"));
    user.paste("2 1 1\n2 1\n2\n");
    user.ctrl(Key::Num3);
    assert!(user.sees("Node 2: 1 stone") && !user.sees("1. You"));
}

#[test]
fn a_match_at_rest_does_not_repaint() {
    let mut user = playing(TRAP);
    step(&mut user, "2", "1");
    confirm(&mut user, 2);
    user.harness.run_steps(40);
    assert!(!user.harness.ctx.has_requested_repaint());
}

#[test]
fn piles_are_rigged_and_then_won() {
    let mut user = playing_piles("1, 1, 1", "");
    let saved = user.workbench().ron();
    assert!(!user.sees("XOR 1"));
    resize(&mut user, 1, 3);
    resize(&mut user, 2, 2);
    assert!(user.sees("3 stones added"));
    user.click("Start the game");
    assert!(!user.sees("the fewest"));
    follow_the_hints(&mut user);
    assert!(
        user.sees("You win!") && user.sees("You added 3 stones: the fewest that rig the game.")
    );
    assert_eq!(user.workbench().ron(), saved);
}

#[test]
fn piles_that_are_not_rigged_are_lost() {
    let mut user = playing_piles("1, 1, 1", "");
    user.click("Start the game");
    user.reads("1. Computer: 1 from pile 1.");
    resize(&mut user, 2, 0);
    confirm(&mut user, 3);
    assert!(user.sees("The computer wins") && user.sees("did not make the XOR zero"));
    user.click("Rig again");
    assert!(user.sees("Rig the piles"));
}

#[test]
fn under_the_one_pile_rule_only_one_pile_keeps_its_stones() {
    let mut user = playing_piles("1, 1, 1", "rules: (one_pile: true)");
    resize(&mut user, 1, 3);
    resize(&mut user, 2, 2);
    assert!(user.sees("1 stone added"));
    user.click("Give me a hint");
    assert!(user.sees("It cannot be done"));
}

#[test]
fn the_computer_rigs_past_64_bits() {
    let mut user = playing_piles(&[u64::MAX; 3].map(|size| size.to_string()).join(", "), "");
    user.click("I go first");
    user.click("Start the game");
    user.click("Mark every move as winning or losing");
    assert!(user.sees("The computer is winning") && user.sees("Every move loses."));
}
