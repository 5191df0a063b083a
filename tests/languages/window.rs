//! The window in Chinese. The tests take turns, since they share the language.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use egui::Key;

use crate::user::User;

fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn switch(user: &mut User, menu: &str, language: &str) {
    user.choose(menu, language);
    user.press(Key::Escape);
}

#[test]
fn the_menu_switches_at_once_and_remembers_and_files_stay_the_same() {
    let _turn = turn();
    let mut user = User::new();
    let saved = user.workbench().ron();
    switch(&mut user, "View", "简体中文");
    user.reads("欢迎使用 nimscope");
    assert_eq!(user.workbench().ron(), saved);
    user.harness.run_steps(20);
    let mut user = user.restart();
    user.reads("探索");
    switch(&mut user, "视图", "English");
    user.reads("Welcome to nimscope");
}

#[test]
fn the_command_line_is_english_in_any_locale() {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_nimscope"));
    command.envs(["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, "zh_CN.UTF-8")));
    let output = command.args(["table", "0.78", "--to", "3"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("has the digits 0 to 7"));
}

/// Keys, formats, names, judges' words and abbreviations, which Chinese writes in Latin letters.
const LATIN: &str = "nimscope Nim mex pre XOR HDU RON DOT Ctrl Shift Alt Enter Esc Backspace Delete \
                     Moore Bouton Kayles kayles Guy Smith Java Rust Python cpp solution hdu first second";

#[test]
fn no_mode_of_any_game_keeps_english_after_a_switch() {
    let _turn = turn();
    let (mut user, mut strays) = (User::new(), BTreeSet::new());
    for _game in 0..3 {
        for mode in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
            user.ctrl(mode);
            switch(&mut user, "View", "简体中文");
            user.wait_until("the views to rest", User::is_at_rest);
            let screen = user.screen();
            let is_english = |word: &str| word.len() > 2 && !LATIN.split(' ').any(|it| it == word);
            let has_english =
                |line: &&str| line.split(|it: char| !it.is_ascii_alphabetic()).any(is_english);
            strays.extend(screen.lines().filter(has_english).map(String::from));
            switch(&mut user, "视图", "English");
        }
        user.ctrl(Key::Num1);
        user.ctrl(Key::G);
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn a_complaint_and_an_edits_name_follow_the_language() {
    let _turn = turn();
    let mut user = User::new();
    user.fill("Notes", "Mine");
    user.fill("Title", "Greed");
    user.fill("Judge text", "2 1 1 1 1 1");
    user.reads("A self-loop is a cycle");
    switch(&mut user, "View", "简体中文");
    user.reads("自环也是环");
    user.click("编辑");
    user.reads("撤销输入");
    assert!(user.sees("Greed"), "a title of the user's own stays as it is");
}

#[test]
fn building_in_chinese_keeps_the_words_that_were_not_typed_in() {
    let _turn = turn();
    let mut user = User::with_file("t.ron", include_str!("../../saves/puzzles/4-1-twins.ron"));
    user.click("Build");
    user.click("Show me");
    let before = user.workbench().ron();
    switch(&mut user, "View", "简体中文");
    user.click("添加提示");
    let after = user.workbench().ron();
    assert!(after != before && after.contains("Twins") && after.is_ascii(), "{after}");
    switch(&mut user, "视图", "English");
}
