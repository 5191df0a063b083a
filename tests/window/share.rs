//! Links: made in the Share dialog, and opened by pasting.

use egui::{Key, OutputCommand};

use crate::user::User;

fn copied(user: &User) -> Option<String> {
    user.harness.output().platform_output.commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    })
}

#[test]
fn a_link_needs_a_site_and_opens_when_it_is_pasted() {
    let puzzle = include_str!("../../saves/puzzles/1-1-the-last-step.ron");
    let mut user = User::with_file("puzzle.ron", puzzle);
    let shared = user.workbench().ron();
    user.choose("File", "Share…");
    assert!(!user.sees("Copy the link") && user.sees("Copy as a line"));
    user.fill("Site", "example.org");
    user.reads("An address starts with https://");
    user.fill("Site", "https://example.org/nim/");
    user.reads("QR code of the link");
    user.find("Copy the link").click_accesskit();
    user.wait_until("the copy", |user| copied(user).is_some());
    let link = copied(&user).unwrap();
    assert!(link.starts_with("https://example.org/nim/#nimscope1:"), "{link}");

    user.settle();
    user.ctrl(Key::N);
    user.paste(link.trim_end_matches('.'));
    user.reads("Which way do you go?");
    assert_eq!(user.workbench().ron(), shared);
}
