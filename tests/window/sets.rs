//! Sets: made, saved, opened as a chapter and worked through.

use egui::Key;

use crate::play::confirm_if_asked;
use crate::puzzles::resize;
use crate::user::User;

const FROZEN: &str = include_str!("../frozen/v2-set.ron");

fn saved_titles(user: &mut User, name: &str) -> Vec<String> {
    user.wait_until("the save", |user| user.workbench().title() == format!("{name} - nimscope"));
    let file = std::fs::read_to_string(user.path(name)).unwrap();
    file.lines()
        .filter_map(|it| Some(it.trim().strip_prefix("title: ")?.replace(['"', ','], "")))
        .collect()
}

#[test]
fn a_set_is_made_reordered_undone_and_saved() {
    let mut user = User::with_file("a.ron", r#"(version: 1, title: "Mine", piles: [1, 2])"#);
    user.ctrl(Key::Num5);
    user.click("Set");
    user.click("Start with this scenario");
    user.fill("Set title", "Lesson");
    user.click("From the library…");
    user.take_from_library("One cut");
    user.fill("Seed", "1");
    user.click("Generate");
    user.reads("A set of 7 scenarios");
    user.click("Move scenario 2 up");
    user.click("Remove scenario 3");
    user.click("Remove scenario 2");
    user.ctrl(Key::Z);
    user.save_as("set.ron");
    let titles = saved_titles(&mut user, "set.ron");
    let expected = [
        "Lesson",
        "One cut",
        "Mine",
        "The river delta",
        "The mountain pass",
        "The old mine",
        "The harbour",
    ];
    assert_eq!(titles, expected);
    assert!(!std::fs::read_to_string(user.path("a.ron")).unwrap().contains("set"));
    // What was saved is not what Undo brings back.
    user.ctrl(Key::Z);
    assert_eq!(user.workbench().title(), "set.ron * - nimscope");
    user.ctrl(Key::Y);

    std::fs::write(user.path("b.ron"), r#"(version: 1, title: "Later", piles: [4])"#).unwrap();
    user.open("b.ron");
    user.ctrl(Key::Num5);
    user.reads("Lesson");
    user.click("Set");
    user.click("Add this scenario to that set");
    user.click("From a file…");
    user.give_path(&user.path("a.ron"));
    user.reads("A set of 8 scenarios");
    user.ctrl(Key::S);
    assert_eq!(saved_titles(&mut user, "set.ron")[7..], ["Later", "Mine"]);
}

#[test]
fn an_opened_set_is_a_chapter_with_next_and_progress() {
    let mut user = User::with_file("set.ron", FROZEN);
    user.reads("0 of 3 solved");
    user.press(Key::Enter);
    user.reads("1 of 4 · Lesson 1");
    user.reads("Step ");
    user.drag(user.node("a"), user.node("end"));
    confirm_if_asked(&mut user);
    user.reads("Solved!");
    user.press(Key::Enter);
    user.reads("2 of 4 · Lesson 1");
    user.click("Build");
    user.click("Keep solving");
    user.press(Key::PageDown);
    user.reads("5 → 4");
    user.click("5 → 4");
    user.reads("Solved!");
    user.click("Next puzzle");
    user.click("Explore it");
    // Paging back to an open puzzle does not show its answer.
    user.press(Key::PageUp);
    user.press(Key::PageUp);
    user.reads("Give up");
    user.click("Gallery");
    assert!(user.sees("2 of 3 solved") && user.sees("Next: Misère Nim"), "{}", user.screen());
    assert_eq!(user.workbench().title(), "set.ron - nimscope");
}

#[test]
fn the_first_card_is_two_keys_away_and_arrows_reach_the_others() {
    let mut user = User::new();
    user.ctrl(Key::Num5);
    user.press(Key::ArrowRight);
    user.press(Key::Enter);
    user.reads("1.2 · What is a mex?");
}

/// Every game of the gallery is given up, and then won by following the hints.
#[test]
fn every_hint_is_about_the_position_on_show() {
    let mut user = User::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/puzzles");
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
    let games: Vec<_> =
        files.filter(|it| it.contains("goal: Win") || it.contains("goal: RigAndWin")).collect();
    assert!(games.len() >= 12);
    for file in &games {
        let written =
            file.split("hints: [").nth(1).unwrap().split(['"', '\\']).nth(1).unwrap().trim();
        user.paste(file);
        user.reads("Give up");
        user.press(Key::H);
        user.reads(written);
        user.click("Give up");
        if file.contains("goal: RigAndWin") {
            rig_by_the_key(&mut user, file);
        } else {
            user.reads("Make that move");
            user.click("Make that move");
            user.wait_until("the move", |user| !user.sees("Your move"));
        }
        loop {
            user.wait_until("a turn", |user| {
                user.sees("Your move") || user.sees("That is the answer")
            });
            if user.sees("That is the answer") {
                break;
            }
            while !user.sees("Make that move") {
                user.press(Key::H);
            }
            assert!(
                user.sees("There is a winning move") && !user.sees(written),
                "{}",
                user.screen()
            );
            user.click("Make that move");
            user.wait_until("the move", |user| !user.sees("Your move"));
        }
    }
    user.click("Gallery");
    assert!(user.sees("0 of 38 solved"), "a copied answer earns no solved mark");
    assert_eq!(user.screen().matches(", answer seen").count(), games.len());
}

fn rig_by_the_key(user: &mut User, file: &str) {
    let numbers = |text: &str| {
        Vec::from_iter(
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u64>().ok()),
        )
    };
    user.reads("The fewest that work");
    let (piles, screen) = (numbers(file.rsplit("piles: ").next().unwrap()), user.screen());
    for addition in
        numbers(screen.lines().find(|line| line.contains(" to pile ")).unwrap()).chunks(2)
    {
        resize(user, addition[1] as usize, piles[addition[1] as usize - 1] + addition[0]);
    }
    user.click("Check");
}

#[test]
fn page_down_leaves_the_field_of_a_count() {
    let mut user = User::new();
    user.paste(
        r#"(version: 2, set: [(edges: [(1, 2)], stones: [1], puzzle: (goal: CountMoves)), ()])"#,
    );
    user.reads("0 of 1 solved");
    user.press(Key::Enter);
    user.type_text("7");
    user.press(Key::PageDown);
    user.reads("2 of 2 · Untitled set");
}
