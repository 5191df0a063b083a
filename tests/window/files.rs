//! Opening, saving, closing and recovering.

use std::fs;

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use egui_kittest::kittest::NodeT;

use crate::user::User;

const TWO_CASES: &str = "2 1 1\n2 1\n2\n3 2 1\n3 2\n2 1\n3\n";
const SCENARIO: &str = "(version: 1, edges: [(2, 1)], stones: [2])";

fn add_stone(user: &mut User, label: &str) {
    user.click_at(user.node(label));
    user.press(Key::S);
}

#[test]
fn each_case_keeps_its_edits_and_the_file_keeps_every_case() {
    let mut user = User::with_file("cases.in", TWO_CASES);
    add_stone(&mut user, "1");
    user.click("Next case");
    user.reads("3 nodes, 2 edges, 1 stone");
    user.click("Previous case");
    user.reads("2 nodes, 1 edge, 2 stones");

    user.ctrl(Key::S);
    user.press(Key::Enter);
    assert!(fs::read_to_string(user.path("cases-case-1.ron")).unwrap().contains("version: "));
    assert_eq!(fs::read_to_string(user.path("cases.in")).unwrap(), TWO_CASES);

    user.save_as("cases.in");
    user.click("Replace");
    let both = "2 1 2\n2 1\n2 1\n3 2 1\n3 2\n2 1\n3\n";
    assert_eq!(fs::read_to_string(user.path("cases.in")).unwrap(), both);

    user.choose("File", "New");
    user.save_as("cases.in");
    user.click("Replace");
    user.reads("that file holds 2 cases");
    assert_eq!(fs::read_to_string(user.path("cases.in")).unwrap(), both);
}

#[test]
fn quick_presses_each_turn_a_case() {
    let mut user = User::with_file("cases.in", "1\n1\n2\n1 1\n3\n1 1 1\n4\n1 1 1 1\n");
    let press = egui::Event::Key {
        key: Key::PageDown,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    user.harness.input_mut().events.extend([press.clone(), press]);
    user.settle();
    assert_eq!(user.find("Case").accesskit_node().numeric_value(), Some(3.0));
}

#[test]
fn a_failed_load_or_save_says_why_and_changes_nothing() {
    let mut user = User::with_file("mine.ron", SCENARIO);
    add_stone(&mut user, "1");
    let before = user.workbench().ron();
    fs::write(user.path("loop.in"), "2 2 1\n1 2\n2 1\n1\n").unwrap();
    user.open("loop.in");
    user.reads("cycle");
    user.click("OK");
    user.save_as("gone/mine.ron");
    user.reads("There is no such folder.");
    user.give_path(&user.path(&format!("{}.ron", "long".repeat(100))));
    user.reads("Not saved");
    user.click("OK");
    assert_eq!(
        (user.workbench().ron(), user.workbench().title()),
        (before, "mine.ron * - nimscope")
    );
}

#[test]
fn a_file_that_something_else_changed_is_not_overwritten_unasked() {
    let mut user = User::with_file("mine.ron", SCENARIO);
    add_stone(&mut user, "1");
    fs::write(user.path("mine.ron"), "(version: 1)").unwrap();
    user.ctrl(Key::S);
    user.reads("The file has changed");
    assert_eq!(fs::read_to_string(user.path("mine.ron")).unwrap(), "(version: 1)");
    user.click("Save over it");
    assert_eq!(fs::read_to_string(user.path("mine.ron")).unwrap(), user.workbench().ron());
}

#[test]
fn new_asks_about_unsaved_work_and_is_undone() {
    let mut user = User::with_file("mine.ron", SCENARIO);
    add_stone(&mut user, "1");
    let edited = user.workbench().ron();
    user.ctrl(Key::N);
    user.click("Don't save");
    user.reads("0 nodes");
    user.ctrl(Key::Z);
    assert_eq!(
        (user.workbench().ron(), user.workbench().title()),
        (edited, "mine.ron * - nimscope")
    );
}

#[test]
fn closing_with_unsaved_work_asks_and_saves() {
    let mut user = User::with_file("mine.ron", SCENARIO);
    add_stone(&mut user, "1");
    let sent = |user: &User, command: &ViewportCommand| {
        user.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    };
    user.harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    user.harness.step();
    assert!(sent(&user, &ViewportCommand::CancelClose));
    user.reads("Save your changes?");
    user.settle();
    user.find("Save").click_accesskit();
    user.wait_until("the window to close", |user| sent(user, &ViewportCommand::Close));
    assert_eq!(fs::read_to_string(user.path("mine.ron")).unwrap(), user.workbench().ron());
    assert!(!user.restart().sees("Unsaved work"));
}

#[test]
fn work_lost_in_a_crash_is_offered_back_among_its_other_cases() {
    let mut user = User::with_file("cases.in", TWO_CASES);
    user.press(Key::PageDown);
    add_stone(&mut user, "2");
    let edited = user.workbench().ron();
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Ask next time");
    let mut user = user.restart();
    user.click("Restore");
    assert_eq!(
        (user.workbench().ron(), user.workbench().title()),
        (edited, "cases.in * - nimscope")
    );
    user.click("Previous case");
    user.reads("2 nodes, 1 edge, 1 stone");
}

#[test]
fn settings_are_remembered_and_a_damaged_file_is_reported() {
    let mut user = User::new();
    user.choose("View", "Light");
    user.harness.run_steps(15);
    let user = user.restart();
    assert_eq!(
        user.harness.ctx.options(|options| options.theme_preference),
        egui::ThemePreference::Light
    );
    fs::write(user.path("home/settings.ron"), "(theme: Li").unwrap();
    user.restart().reads("A damaged file was set aside");
}

#[test]
fn the_settings_of_the_first_release_still_hold() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("home")).unwrap();
    let frozen = include_str!("../frozen/v1.settings.ron");
    fs::write(folder.path().join("home/settings.ron"), frozen).unwrap();
    let mut user = User::start(folder, None);
    let ctx = user.harness.ctx.clone();
    assert_eq!((ctx.theme(), ctx.zoom_factor()), (egui::Theme::Light, 1.2));
    assert!(!user.sees("Judge text") && !user.sees("damaged"));
    user.harness.run_steps(15);
    let kept = fs::read_to_string(user.path("home/settings.ron")).unwrap();
    assert!(kept.contains("/no/lecture.ron") && kept.contains("is_welcomed: true"), "{kept}");
}

#[test]
fn text_that_reads_in_two_ways_is_previewed() {
    let mut user = User::new();
    user.paste("2\n1\n5\n1\n1\n");
    user.reads("How should this be read?");
    user.reads("1. piles 1 5");
    user.click("Read as 2 cases of piles (hdu4317)");
    user.reads("2 piles");
}

#[test]
fn a_copied_line_opens_the_same_scenario() {
    let mut user = User::new();
    let welcome = user.workbench().ron();
    let copied = |user: &User| {
        user.harness.output().platform_output.commands.iter().find_map(|command| match command {
            egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        })
    };
    user.click("Edit");
    user.find("Copy as a line to share").click_accesskit();
    user.wait_until("the copy", |user| copied(user).is_some());
    let line = copied(&user).unwrap();
    user.press(Key::Escape);
    user.ctrl(Key::N);
    user.paste(&line[..line.len() - 9]);
    user.reads("Not opened");
    user.click("OK");
    user.paste(&line);
    assert_eq!(user.workbench().ron(), welcome);
}

#[test]
fn restored_work_is_not_undone_and_its_cases_share_its_rules() {
    let mut user = User::with_file("cases.in", TWO_CASES);
    user.click("Misère");
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.ctrl(Key::Z);
    assert!(user.workbench().ron().contains("misere: true"));
    user.click("Next case");
    assert!(user.workbench().ron().contains("misere: true"));
}

#[test]
fn judge_text_does_not_count_as_saving_what_it_cannot_hold() {
    let mut user = User::with_file("cases.in", TWO_CASES);
    user.fill("Notes", "Only RON keeps this");
    user.click("Next case");
    user.save_as("all.in");
    assert_eq!(user.workbench().title(), "cases.in * - nimscope");
    user.ctrl(Key::N);
    user.click("Save");
    user.click("Save");
    user.give_path(&user.path("first.ron"));
    assert!(fs::read_to_string(user.path("first.ron")).unwrap().contains("Only RON keeps this"));
    user.reads("An empty board");
}

#[test]
fn saving_offers_all_cases_when_the_edits_are_in_another() {
    let mut user = User::with_file("two.in", "2 1 1\n1 2\n1\n2 1 1\n2 1\n2\n");
    user.click_at(user.node("1"));
    user.press(Key::S);
    user.press(Key::PageDown);
    user.ctrl(Key::S);
    user.reads("Save all cases");
}

#[test]
fn the_other_game_starts_apart_from_a_file_of_many_cases() {
    let mut user = User::with_file("two.in", "2\n1 3\n3\n1 1 1\n");
    user.click("Stones");
    assert!(user.workbench().title().starts_with("Untitled"), "{}", user.workbench().title());
    user.ctrl(Key::Z);
    user.reads("Add 2 stones");
}

#[test]
fn restored_work_remembers_the_version_of_the_file_that_it_began_from() {
    let mut user = User::with_file("mine.ron", SCENARIO);
    fs::write(user.path("mine.ron"), "(version: 1)").unwrap();
    add_stone(&mut user, "1");
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.ctrl(Key::S);
    user.reads("The file has changed");
    assert_eq!(fs::read_to_string(user.path("mine.ron")).unwrap(), "(version: 1)");
}

#[test]
fn unfinished_text_is_asked_about_and_recovered() {
    let mut user = User::with_file("cases.in", TWO_CASES);
    user.fill("Judge text", "9 2 1\n8 7");
    user.click("Next case");
    user.ctrl(Key::Q);
    user.reads("Discard the unfinished text?");
    user.press(Key::Enter);
    user.reads("9 2 1\n8 7");
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.reads("9 2 1\n8 7");
    user.reads("2 nodes, 1 edge, 1 stone");

    // Drawing writes the text afresh, and the text's own Undo brings back what was typed.
    add_stone(&mut user, "1");
    assert!(!user.sees("8 7"));
    user.click("Judge text");
    user.ctrl(Key::Z);
    user.reads("9 2 1\n8 7");
}

#[test]
fn a_save_is_named_after_the_title() {
    let mut user = User::new();
    user.ctrl(Key::N);
    user.fill("Title", "Sums: part 1.5");
    user.ctrl(Key::S);
    user.reads("Sums- part 1.5.ron");
}

#[test]
fn a_script_with_a_mistake_is_asked_about_and_recovered() {
    let mut user =
        User::with_file("rule.ron", r#"(version: 2, rule: (text: "fn moves(n) { [] }"))"#);
    user.fill("Script", "fn moves(n) { if n >");
    user.ctrl(Key::Q);
    user.reads("Save your changes?");
    user.press(Key::Escape);
    user.harness.run_steps(30);
    let mut user = user.restart();
    user.click("Restore");
    user.reads("fn moves(n) { if n >");
}

#[test]
fn five_pasted_share_lines_all_open() {
    let mut user = User::new();
    user.paste(&format!("{}\n", include_str!("../frozen/v1.share.txt").trim()).repeat(5));
    user.reads("/ 5");
}
