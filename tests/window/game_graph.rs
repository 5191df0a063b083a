//! Seeing a game in Explore: its graph, its figures, and why a position is lost.

use crate::play::cell;
use crate::user::User;

fn showing(rule: &str, piles: &str) -> User {
    let text = format!("(version: 2, rule: (text: {rule:?}, to: 9), piles: [{piles}])");
    let mut user = User::with_file("rule.ron", &text);
    user.reads("Show the game");
    user.click_after_scrolling("Show the game");
    user.reads("Green moves win.");
    user
}

impl User {
    /// Clicks a control that may lie below the end of its panel.
    fn click_after_scrolling(&mut self, name: &str) {
        self.reads(name);
        self.find(name).focus();
        self.settle();
        self.click(name);
    }
}

#[test]
fn a_sum_is_one_graph_with_a_stone_on_each_part_and_is_copied_as_a_board() {
    let mut user = showing("sub:1,3,4", "3, 5, 9, 14");
    user.reads("Node 14: value 0, 1 stone");
    user.drag(user.node("14"), user.node("13"));
    user.reads("Node 13: value 2, 1 stone");
    assert!(user.workbench().ron().contains("piles: [3, 5, 9, 14]"));
    user.click("Take back");
    user.reads("Node 14: value 0, 1 stone");
    user.click("Copy as a board");
    user.reads("15 nodes");
    assert!(user.sees("4 stones"));
}

#[test]
fn the_graph_follows_the_rule_and_a_click_on_a_node_or_the_figure() {
    let mut user = showing("sub:1", "4");
    user.reads("Node 4: value 0, 1 stone");
    user.fill("Rule's code", "sub:1,2");
    user.reads("Node 4: value 1, 1 stone");

    let mut user = showing("wythoff", "7, 9");
    user.click_at(user.node("[7, 4]"));
    user.reads("Node [7, 4]: value 0, 1 stone");
    let square = cell(&mut user, 8, [5, 2]);
    user.click_at(square);
    user.reads("Part 1: [5, 2]");
}

#[test]
fn a_game_for_points_shows_its_scores() {
    let mut user = showing("fn moves(n) { if n > 0 { [gain(n, n - 1)] } else { [] } }", "3");
    user.reads("Node 3: value 2, 1 stone");
    assert!(user.sees("Score 2 for the player to move"));
}

#[test]
fn a_lost_position_opens_into_each_move_and_its_reply() {
    let mut user = showing("sub:1,2", "6");
    user.click_after_scrolling("Why every move loses");
    user.reads("6 → 4, answered by 4 → 3");
    user.click_after_scrolling("6 → 5, answered by 5 → 3");
    user.reads("Node 3: value 0, 1 stone");
    user.click_after_scrolling("3 → 1, answered by 1 → ∅");
    user.reads("No move is left, and the game is over.");
}

#[test]
fn a_lost_board_opens_in_the_same_way() {
    let board =
        "(version: 2, rules: (moves: 1), edges: [(5, 4), (4, 3), (3, 2), (2, 1)], stones: [5])";
    let mut user = User::with_file("board.ron", board);
    user.click_after_scrolling("Why every move loses");
    user.click_after_scrolling("5 → 4, answered by 4 → 3");
    user.reads("3 → 2, answered by 2 → 1");
    user.hover_at(user.rect("3 → 2, answered by").center());
    user.reads("Node 3: value 0, 1 stone");
}
