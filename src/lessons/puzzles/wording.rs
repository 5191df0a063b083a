//! Goals and rules in words.

use crate::base::words::{tr, trn};
use crate::lessons::play::rules_in_words;
use crate::scenario::{Goal, Scenario, TweakKind};

/// All that a solver must be told besides the position. It gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub task: String,
    /// A sentence each: how a turn goes, who wins, and what the solver may do.
    pub rules: Vec<String>,
}

/// What the puzzle in `scenario` asks, if there is one.
pub fn statement(scenario: &Scenario) -> Option<Statement> {
    let puzzle = scenario.setup().puzzle.as_ref()?;
    let is_rigged = matches!(puzzle.goal, Goal::Rig | Goal::RigAndWin);
    let mut rules = rules_in_words(puzzle.game, scenario.setup(), is_rigged);
    match &puzzle.goal {
        Goal::FillGrundy => {
            rules = vec![
            tr!(
                "A node's value is the least whole number, from 0, that none of its successors has."
            )
            .into(),
        ]
        }
        Goal::Flip { allow, .. } => {
            rules.extend(allow.iter().map(|kind| {
                match kind {
                    TweakKind::AddStone => tr!("An edit may add a stone."),
                    TweakKind::RemoveStone => tr!("An edit may remove a stone."),
                    TweakKind::AddEdge => tr!("An edit may add an edge."),
                    TweakKind::RemoveEdge => tr!("An edit may remove an edge."),
                    TweakKind::ReverseEdge => tr!("An edit may reverse an edge."),
                }
                .into()
            }));
            let board = scenario.board();
            if board.nodes().any(|it| it.1.locked) || board.edges().any(|it| it.1.locked) {
                rules.push(tr!("What is locked may not be edited.").into());
            }
        }
        _ => {}
    }
    Some(Statement { task: task(&puzzle.goal), rules })
}

pub fn goal_name(goal: &Goal) -> &'static str {
    match goal {
        Goal::FindMove => tr!("Find a winning move"),
        Goal::Win => tr!("Win the game"),
        Goal::CountMoves => tr!("Count the winning moves"),
        Goal::FillGrundy => tr!("Fill in the Grundy values"),
        Goal::Flip { .. } => tr!("Make the second player win"),
        Goal::Rig => tr!("Rig the piles"),
        Goal::RigAndWin => tr!("Rig the piles, then win"),
    }
}

pub fn tweak_kind_name(kind: TweakKind) -> &'static str {
    match kind {
        TweakKind::AddStone => tr!("Add a stone"),
        TweakKind::RemoveStone => tr!("Remove a stone"),
        TweakKind::AddEdge => tr!("Add an edge"),
        TweakKind::RemoveEdge => tr!("Remove an edge"),
        TweakKind::ReverseEdge => tr!("Reverse an edge"),
    }
}

/// What `goal` asks of the solver, in a sentence.
pub fn task(goal: &Goal) -> String {
    String::from(match goal {
        Goal::FindMove => tr!("Make a first move after which you can force a win."),
        Goal::Win => tr!("Move first, and beat an opponent who makes no mistakes."),
        Goal::CountMoves => {
            tr!("Say how many first moves win. Stones are told apart, even on one node.")
        }
        Goal::FillGrundy => tr!("Give each node its Grundy value."),
        Goal::Flip { budget, .. } => {
            return trn!(
                budget,
                "With at most {count} edit, make the player who moves first lose.",
                "With at most {count} edits, make the player who moves first lose."
            );
        }
        Goal::Rig => tr!("Add as few stones as you can, so that whoever moves first loses."),
        Goal::RigAndWin => tr!("Add as few stones as you can, then move second and win."),
    })
}
