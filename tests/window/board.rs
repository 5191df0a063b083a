//! Drawing and editing a board.

use egui::{Key, Modifiers, PointerButton, Pos2, vec2};

use crate::user::User;

const SAMPLE: &str = "4 3 1\n2 1\n3 2\n3 4\n3\n";

fn double_click(user: &mut User, at: Pos2) {
    user.click_with(at, PointerButton::Primary, 2);
}

fn menu_at(user: &mut User, at: Pos2, item: &str) {
    user.click_with(at, PointerButton::Secondary, 1);
    user.click(item);
}

#[test]
fn the_contest_sample_is_drawn_edited_undone_saved_and_reopened() {
    let mut user = User::new();
    user.choose("File", "New");
    user.reads("An empty board");
    let middle = user.rect("Board").center();
    for offset in [vec2(-120.0, 160.0), vec2(-120.0, 0.0), vec2(0.0, -160.0), vec2(120.0, 0.0)] {
        double_click(&mut user, middle + offset);
    }
    for (from, to) in [("b", "a"), ("c", "b"), ("c", "d")] {
        user.drag(user.node(from), user.node(to));
    }
    let at = user.node("c");
    menu_at(&mut user, at, "Add a stone");
    user.reads("Node c: value 2, 1 stone");
    user.reads("1 winning move; the formula agrees");
    user.reads("4 nodes, 3 edges, 1 stone");

    user.click("Move c → d");
    user.reads("Second player wins");
    user.ctrl(Key::Z);
    user.reads("1 winning move");
    assert_eq!(user.workbench().title(), "Untitled * - nimscope");

    user.save_as("sample.ron");
    assert_eq!(user.workbench().title(), "sample.ron - nimscope");
    let drawn = user.workbench().ron();
    user.choose("File", "New");
    user.open("sample.ron");
    assert_eq!(user.workbench().ron(), drawn);
    let mut user = user.restart();
    user.reads("1 winning move");
    assert_eq!(user.workbench().ron(), drawn);
}

#[test]
fn the_keyboard_alone_draws_a_board() {
    let mut user = User::new();
    user.ctrl(Key::N);
    for key in [Key::N, Key::N, Key::S, Key::E, Key::ArrowUp, Key::Enter] {
        user.press(key);
    }
    user.reads("Node b: value 1, 1 stone");
    user.press(Key::F2);
    user.type_text("石 \"end\"");
    user.press(Key::Enter);
    user.reads("Node 石 \"end\": value 0");
    for key in [Key::ArrowDown, Key::W, Key::R] {
        user.press(key);
    }
    user.reads("Node b: value 0, 1 stone");
    user.press(Key::Delete);
    user.reads("2 nodes, 0 edges, 1 stone");
}

#[test]
fn an_edge_that_would_close_a_cycle_is_refused_by_name() {
    let mut user = User::with_file("sample.in", SAMPLE);
    let before = user.workbench().ron();
    user.drag(user.node("1"), user.node("3"));
    user.reads("Refused: that would close the cycle 1 → 3 → 2 → 1");
    assert_eq!(user.workbench().ron(), before);
}

#[test]
fn a_box_selects_nodes_that_move_as_one_step_and_delete_together() {
    let mut user = User::with_file("sample.in", SAMPLE);
    let before = user.workbench().ron();
    let (two, one, three) = (user.node("2"), user.node("1"), user.node("3"));
    let both = egui::Rect::from_two_pos(two, one).expand(50.0);
    user.drag_with(both.min, both.max, PointerButton::Secondary);
    user.drag(two, two + vec2(-60.0, 20.0));
    assert!(user.node("1").distance(one + vec2(-60.0, 20.0)) < 2.0);
    assert_eq!(user.node("3"), three);
    user.ctrl(Key::Z);
    assert_eq!(user.workbench().ron(), before);
    user.press(Key::Delete);
    user.reads("2 nodes, 1 edge, 1 stone");
    user.reads("Node 3: value 1, 1 stone");
}

#[test]
fn edges_and_stones_are_edited_by_pointer() {
    let mut user = User::with_file("sample.in", SAMPLE);
    let radius = user.rect("Node 3: ").width() / 2.0;
    user.drag(user.node("3") + vec2(1.0, 0.62) * radius, user.node("2"));
    user.reads("Node 2: value 1, 1 stone");
    let on_edge = user.node("2").lerp(user.node("1"), 0.5);
    menu_at(&mut user, on_edge, "Reverse");
    user.reads("Node 1: value 1");
    user.click("Drop stones (5)");
    user.click_at(user.node("4"));
    user.click("Erase (6)");
    user.click_at(on_edge);
    user.reads("4 nodes, 2 edges, 2 stones");
}

#[test]
fn a_repeated_label_is_refused() {
    let mut user = User::with_file("sample.in", SAMPLE);
    let at = user.node("4");
    double_click(&mut user, at);
    user.type_text("1");
    user.press(Key::Enter);
    user.reads("two nodes are labelled “1”");
    user.reads("Node 4: ");
}

#[test]
fn keys_in_a_text_field_act_on_that_field() {
    let mut user = User::with_file("sample.in", SAMPLE);
    user.click_at(user.node("4"));
    user.press(Key::S);
    user.click("Title");
    user.type_text("n");
    user.press(Key::N);
    user.press(Key::Delete);
    user.press_with(Modifiers::COMMAND, Key::Z);
    user.reads("4 nodes, 3 edges, 2 stones");
}

/// A path of `nodes` nodes with one stone on its third.
fn path(nodes: usize) -> String {
    let edges: String = (1..nodes).map(|node| format!("{} {node}\n", node + 1)).collect();
    format!("{nodes} {} 1\n{edges}3\n", nodes - 1)
}

#[test]
fn a_large_board_is_searched_and_focused() {
    let mut user = User::with_file("path.in", &path(3_000));
    assert!(!user.sees("Node 2718: "));
    user.ctrl(Key::F);
    user.type_text("2718");
    user.reads("Node 2718: value 1");
    user.reads("Minimap");
    user.click("Show a part of the board");
    user.click("Node 2718 and its neighbours");
    user.reads("Within 1 of 2718: 3 nodes, 2 edges");
    user.choose("Show a part of the board", "What the stones can reach");
    user.reads("In the stones' reach: 3 nodes, 2 edges");
    user.click_at(user.node("2"));
    user.press(Key::S);
    user.choose("Show a part of the board", "The edges of winning moves");
    user.reads("Winning moves: 3 nodes, 1 edge");
}

#[test]
fn an_untouched_window_stops_repainting() {
    for text in [SAMPLE.to_owned(), path(3_000)] {
        let mut user = User::with_file("board.in", &text);
        user.click_at(user.rect("Board").center());
        user.wait_until("the window to rest", User::is_at_rest);
        user.harness.run_steps(20);
        user.wait_until("the window to rest", User::is_at_rest);
    }
}

#[test]
fn undoing_a_removal_never_shifts_a_selection_or_a_rename_to_another_node() {
    let mut user = User::with_file(
        "nodes.ron",
        r#"(version: 1, nodes: [(label: "a"), (label: "b"), (label: "c")])"#,
    );
    user.click_at(user.node("a"));
    user.press(Key::Delete);
    user.click_at(user.node("c"));
    user.ctrl(Key::Z);
    user.hover_at(Pos2::ZERO);
    user.press(Key::Delete);
    user.reads("3 nodes");

    user.ctrl(Key::Y);
    user.click_at(user.node("c"));
    user.press(Key::F2);
    user.type_text("x");
    user.click("Undo");
    user.reads("Node b: ");
}

#[test]
fn the_winning_edges_are_all_shown_though_few_moves_are_listed() {
    let edges: String = (2..=301).map(|leaf| format!("1 {leaf}\n")).collect();
    let mut user = User::with_file("star.in", &format!("302 300 1\n{edges}1\n"));
    user.choose("Show a part of the board", "The edges of winning moves");
    user.reads("Winning moves: 301 nodes, 300 edges");
}

#[test]
fn a_found_node_stays_selected_when_the_search_is_closed() {
    let mut user = User::with_file("board.txt", "a -> b\nstones: a\n");
    user.ctrl(Key::F);
    user.type_text("b");
    user.press(Key::Escape);
    user.press(Key::S);
    user.reads("Node b: value 0, 1 stone");
}
