//! Puzzles: built, saved, reopened, failed and solved. And the gallery, the generator and templates.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::play::confirm_if_asked;
use crate::user::User;

/// On this path, only stepping A and one B together wins, and the formula sees no win.
const PATH: &str = r#"nodes: [(label: "A", at: (0, 0)), (label: "B", at: (150, 0)), (label: "C", at: (300, 0))],
    edges: [("A", "B"), ("B", "C")], stones: ["A", "B", "B", "B"]"#;

fn building(fields: &str, goal: &str) -> User {
    let mut user = User::with_file("draft.ron", &format!("(version: 1, {fields})"));
    user.ctrl(Key::Num5);
    user.click("Build");
    user.click(goal);
    user
}

/// Gives the puzzle that is being built its words, saves it, and opens it in a new window.
fn reopened(mut user: User, report: &str) -> User {
    user.reads(report);
    user.fill("Puzzle title", "My puzzle");
    user.click("Add a hint");
    user.fill("Hint 1", "Think hard");
    user.save_as("puzzle.ron");
    user.wait_until("the file", |user| user.path("puzzle.ron").exists());
    let user =
        User::with_file("puzzle.ron", &std::fs::read_to_string(user.path("puzzle.ron")).unwrap());
    assert!(user.sees("My puzzle") && !user.sees("Think hard") && !user.sees("Solved!"));
    user
}

fn step(user: &mut User, steps: &[(&str, &str)]) {
    user.reads("Step ");
    for (from, to) in steps {
        user.drag(user.node(from), user.node(to));
    }
    confirm_if_asked(user);
}

pub fn resize(user: &mut User, pile: usize, size: u64) {
    user.click(&format!("Size of pile {pile}"));
    user.ctrl(Key::A);
    user.type_text(&size.to_string());
    user.press(Key::Enter);
}

fn check(user: &mut User, verdict: &str) {
    user.click("Check");
    user.reads(verdict);
}

#[test]
fn find_a_winning_move() {
    let mut user = reopened(building(PATH, "Find a winning move"), "It can be solved in 3 ways.");
    assert!(!user.screen().contains("value 1"), "{}", user.screen());
    step(&mut user, &[("B", "C")]);
    user.reads("your opponent answers");
    user.click("Give me a hint");
    user.reads("Think hard");
    assert!(!user.sees("One winning first move"));
    user.press(Key::H);
    user.reads("One winning first move steps 2 stones.");
    step(&mut user, &[("A", "B")]);
    user.reads("your opponent answers");
    assert!(!user.sees("Think hard"), "it is about another position");
    user.click("Try again");
    step(&mut user, &[("A", "B"), ("B", "C")]);
    user.reads("Solved!");
    assert!(user.screen().contains("value 1"), "{}", user.screen());
}

#[test]
fn solving_one_puzzle_does_not_unseal_the_next() {
    let first = include_str!("../../saves/puzzles/1-1-the-last-step.ron");
    let mut user = User::with_file("first.ron", first);
    step(&mut user, &[("A", "C")]);
    user.reads("Solved!");
    user.click("Next puzzle");
    user.reads("Take one or two");
    user.click("Build");
    user.reads("That would show the answer");
}

#[test]
fn win_against_perfect_play() {
    let fields = PATH.replace(r#""A", "B", "B", "B"]"#, r#""A", "B"], rules: (moves: 1)"#);
    let board = fields.replace(r#"("B", "C")]"#, r#"("B", "C"), ("A", "C")]"#);
    let mut user = reopened(building(&board, "Win the game"), "It can be solved in 1 way.");
    user.hover_at(user.node("A"));
    user.type_text("7");
    user.reads("Node A: value 7");
    step(&mut user, &[("A", "C")]);
    user.reads("The computer wins");
    assert!(user.sees("threw the game at move 1") && !user.sees("Solved!"));
    user.click("Play again");
    step(&mut user, &[("A", "B")]);
    user.reads("2. Computer: B → C");
    step(&mut user, &[("B", "C")]);
    user.reads("Solved!");
}

#[test]
fn count_the_winning_moves() {
    let mut user = reopened(building(PATH, "Count the winning moves"), "10 moves to weigh");
    for (count, verdict) in
        [("0", "Too few: this move wins."), ("4", "Too many."), ("3", "Solved!")]
    {
        // The field keeps the focus, and each try is typed over the last.
        user.type_text(count);
        user.press(Key::Enter);
        user.reads(verdict);
    }
}

#[test]
fn fill_in_the_grundy_values() {
    let mut author = building(PATH, "Fill in the Grundy values");
    author.click_at(author.node("C"));
    author.press(Key::K);
    let mut user = reopened(author, "2 values to find");
    assert!(!user.sees("Value of C"));
    user.click_at(user.node("B"));
    user.fill("Value of A", "0");
    check(&mut user, "B cannot be 0: it has an edge to C, which is 0.");
    user.hover_at(user.node("B"));
    user.type_text("1");
    assert!(!user.sees("B cannot be"));
    check(&mut user, "Solved!");
}

#[test]
fn make_the_second_player_win() {
    let mut author = building(PATH, "Make the second player win");
    author.click_at(author.node("A"));
    author.press(Key::K);
    let mut user = reopened(author, "The least budget that works is 1 edit.");
    user.click_at(user.node("A"));
    user.reads("That node is locked.");
    user.click_at(user.node("C"));
    check(&mut user, "The first player still wins");
    user.ctrl(Key::Z);
    user.reads("Edits made: 0 of 1");
    user.click("Remove an edge");
    user.click_at(user.node("A").lerp(user.node("B"), 0.5));
    check(&mut user, "Solved!");
}

#[test]
fn rig_the_piles() {
    let mut user =
        reopened(building("piles: [1, 1, 1]", "Rig the piles"), "It can be solved in 6 ways.");
    resize(&mut user, 1, 2);
    check(&mut user, "The XOR is not zero");
    resize(&mut user, 1, 4);
    resize(&mut user, 3, 5);
    check(&mut user, "with 7 stones, but fewer will do");
    resize(&mut user, 1, 2);
    resize(&mut user, 3, 3);
    check(&mut user, "Solved!");
}

#[test]
fn rig_the_piles_and_win() {
    let mut user = reopened(
        building("piles: [1, 2]", "Rig the piles, then win"),
        "The fewest that work is 1 stone.",
    );
    resize(&mut user, 1, 2);
    check(&mut user, "Now win.");
    // The computer has taken one from the first pile.
    let take = |user: &mut User, pile, leave| {
        user.reads("Your move");
        resize(user, pile, leave);
        user.wait_until("the move", |user| !user.sees("Your move"));
    };
    take(&mut user, 2, 0);
    user.reads("The computer wins");
    user.click("Play again");
    take(&mut user, 2, 1);
    take(&mut user, 2, 0);
    user.reads("Solved!");
}

#[test]
fn an_unsolvable_puzzle_is_flagged_before_it_is_saved() {
    let mut user = building(PATH, "Win the game");
    user.click_at(user.node("B"));
    user.press(Key::S);
    user.reads("It cannot be solved: no first move wins.");
    user.ctrl(Key::S);
    user.reads("This puzzle is not ready");
    assert!(!std::fs::read_to_string(user.path("draft.ron")).unwrap().contains("puzzle"));
}

#[test]
fn the_answer_is_not_shown_by_accident_but_giving_up_shows_it_and_why() {
    let mut user =
        User::with_file("p.ron", &format!("(version: 1, {PATH}, puzzle: (goal: CountMoves))"));
    user.ctrl(Key::Num1);
    user.click("Keep solving");
    user.click("Build");
    user.click("Keep solving");
    assert!(user.sees("Number of winning moves") && !user.sees("3 winning moves"));
    user.click("Give up");
    user.reads("3 first moves win.");
    assert!(user.sees("A → B, B → C (in 3 ways)") && user.sees("search of the whole game"));
    user.click("See the working");
    assert!(!user.sees("Number of winning moves") && !user.sees("Keep solving"));
}

#[test]
fn the_gallery_remembers_what_was_solved() {
    let mut user = User::new();
    user.ctrl(Key::Num5);
    user.click("Start");
    step(&mut user, &[("A", "C")]);
    user.reads("Solved!");
    user.press(Key::Enter);
    user.reads("Take one or two");
    let mut user = user.restart();
    user.ctrl(Key::Num5);
    assert!(user.sees("The last step, solved") && user.sees("Next: Take one or two"));
}

#[test]
fn a_generated_puzzle_opens_and_a_share_line_opens_too() {
    let mut user = User::new();
    user.ctrl(Key::Num5);
    user.click("Hard");
    user.click("A trap for the formula");
    user.fill("Seed", "12");
    user.click("Generate");
    user.reads("A hard trap, from seed 12");
    let line = include_str!("../frozen/v1.share.txt");
    user.paste(&line.replacen('A', "B", 1));
    user.reads("damaged");
    user.press(Key::Escape);
    user.paste(line);
    user.reads("Every field of \"version 1\"");
}

#[test]
fn a_template_follows_its_controls_and_becomes_a_board() {
    let mut user = User::new();
    user.click("Library");
    user.click("Templates");
    user.click("Wythoff's game");
    user.reads("196 nodes");
    user.click("Subtraction");
    user.reads("Period 7, preperiod 0");
    user.click("Take 4");
    user.reads("Period 2, preperiod 0");
    let slider = user.harness.get_by_role_and_label(Role::Slider, "Largest heap").rect();
    user.drag(slider.center(), slider.left_center());
    user.reads("2 nodes, 1 edge");
    user.click("Open");
    user.reads("Subtraction {1, 3}, up to 1");
}

#[test]
fn a_puzzle_that_undo_brings_back_is_sealed_again() {
    let puzzle = include_str!("../../saves/puzzles/1-3-the-missing-number.ron");
    let mut user = User::with_file("values.ron", puzzle);
    user.ctrl(Key::N);
    user.ctrl(Key::Z);
    user.reads("Give up");
    user.ctrl(Key::Num1);
    user.reads("That would show the answer");
}

#[test]
fn undo_takes_a_rigging_back_one_addition_at_a_time() {
    let puzzle = include_str!("../../saves/puzzles/4-6-three-five-seven.ron");
    let mut user = User::with_file("rig.ron", puzzle);
    resize(&mut user, 2, 12);
    resize(&mut user, 3, 15);
    user.reads("15 stones added");
    user.ctrl(Key::Z);
    user.reads("7 stones added");
    user.ctrl(Key::Y);
    user.reads("15 stones added");
    user.click("Undo");
    user.reads("7 stones added");
}

#[test]
fn a_board_is_filled_in_by_keys_and_the_toolbar_undoes_it() {
    let mut user =
        User::with_file("p.ron", &format!("(version: 1, {PATH}, puzzle: (goal: FillGrundy))"));
    (0..3).for_each(|_| user.press(Key::ArrowLeft));
    for digit in ["0", "1", "5"] {
        user.type_text(digit);
        user.press(Key::ArrowRight);
    }
    user.reads("Node C: value 5");
    user.click("Undo");
    assert!(!user.sees("value 5") && user.sees("Node B: value 1"));
    for key in [Key::ArrowRight, Key::Space, Key::Enter] {
        user.press(key);
    }
    user.reads("Solved!");
}

#[test]
fn moving_a_node_keeps_the_verification() {
    let mut user = building(PATH, "Find a winning move");
    user.reads("It can be solved in 3 ways.");
    let before = user.workbench().ron();
    user.click_at(user.node("C"));
    user.harness.key_press_modifiers(egui::Modifiers::ALT, Key::ArrowDown);
    for _ in 0..4 {
        user.harness.step();
        assert!(user.sees("It can be solved in 3 ways."));
    }
    assert_ne!(user.workbench().ron(), before);
}

#[test]
fn a_rule_s_puzzle_is_built_failed_and_solved() {
    let author = building(r#"rule: (text: "grundy"), piles: [13]"#, "Find a winning move");
    let mut user = reopened(author, "13 → 5 + 8");
    for (turn, verdict) in
        [("13 → 6 + 7", "your opponent answers 6 → 2 + 4"), ("13 → 5 + 8", "Solved!")]
    {
        user.click("Start over");
        user.reads("6 moves to choose from");
        user.click(turn);
        user.reads(verdict);
    }
}

#[test]
fn a_misere_puzzle_shows_misere_marks_and_no_grundy_values() {
    for goal in ["Win", "CountMoves"] {
        let puzzle = format!(
            "(version: 2, rules: (misere: true), puzzle: (goal: {goal}, show_values: true), \
             edges: [(3, 2), (3, 1), (2, 1)], stones: [3])"
        );
        let mut user = User::with_file("misere.ron", &puzzle);
        user.reads("Node 3: ");
        assert!(!user.sees("value 2") && user.sees("Node 2: misère loss"), "{}", user.screen());
    }
}

#[test]
fn enter_hands_a_rigging_in() {
    let mut user = User::with_file("t.ron", include_str!("../../saves/puzzles/4-1-twins.ron"));
    for key in [Key::ArrowDown, Key::Plus, Key::Plus, Key::Enter] {
        user.press(key);
    }
    user.reads("Rigged with the fewest stones");
}

#[test]
fn a_pasted_set_is_in_sight_wherever_the_gallery_was_left() {
    let mut user = User::new();
    user.ctrl(Key::Num5);
    (0..8).for_each(|_| user.press(Key::ArrowDown));
    assert!(user.rect("The last step").bottom() < 0.0);
    user.paste(r#"(version: 2, title: "Mine", set: [(title: "Scene", piles: [1])])"#);
    assert!(user.rect("Scene").top() > 0.0);
}
