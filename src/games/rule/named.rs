//! The rules that have names.

use crate::base::words::msg;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct NamedRule {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// Its code, or its script.
    pub text: &'static str,
    /// The numbers of a small case that the first player wins.
    pub example: &'static [u64],
}

macro_rules! script {
    ($name:literal) => {
        include_str!(concat!("../../../saves/rules/", $name, ".rhai"))
    };
}

pub static NAMED_RULES: [NamedRule; 13] = [
    NamedRule {
        name: "nim",
        title: msg!("Nim"),
        about: msg!("Take any number of stones from one heap."),
        text: "nim",
        example: &[3, 4, 5],
    },
    NamedRule {
        name: "kayles",
        title: msg!("Kayles"),
        about: msg!("Knock down one pin, or two that stand side by side."),
        text: "0.77",
        example: &[5, 7, 9],
    },
    NamedRule {
        name: "dawsons-chess",
        title: msg!("Dawson's chess"),
        about: msg!("Take one stone from a row, along with its neighbours."),
        text: "0.137",
        example: &[5, 7, 9],
    },
    NamedRule {
        name: "officers",
        title: msg!("Officers"),
        about: msg!("Take one stone, and leave the rest as one heap or two."),
        text: "0.6",
        example: &[5, 6, 9],
    },
    NamedRule {
        name: "grundy",
        title: msg!("Grundy's game"),
        about: msg!("Split a heap into two of different sizes."),
        text: "grundy",
        example: &[5, 7, 9],
    },
    NamedRule {
        name: "lasker",
        title: msg!("Lasker's Nim"),
        about: msg!("Take any number of stones from a heap, or split it in two."),
        text: "lasker",
        example: &[3, 4, 5],
    },
    NamedRule {
        name: "wythoff",
        title: msg!("Wythoff's game"),
        about: msg!("Take from one of two heaps, or the same number from both."),
        text: script!("wythoff"),
        example: &[7, 9],
    },
    NamedRule {
        name: "staircase",
        title: msg!("Staircase Nim"),
        about: msg!("Move any number of stones down one stair."),
        text: script!("staircase"),
        example: &[0, 2, 1, 3],
    },
    NamedRule {
        name: "mock-turtles",
        title: msg!("Mock Turtles"),
        about: msg!("Turn over up to three coins, the rightmost from heads to tails."),
        text: script!("mock-turtles"),
        example: &[2, 5, 7, 8],
    },
    NamedRule {
        name: "ruler",
        title: msg!("The Ruler game"),
        about: msg!("Turn over a run of coins, the rightmost from heads to tails."),
        text: script!("ruler"),
        example: &[3, 6, 8],
    },
    NamedRule {
        name: "chomp",
        title: msg!("Chomp"),
        about: msg!("Bite a corner off a bar of chocolate, and leave the poisoned square."),
        text: script!("chomp"),
        example: &[4, 4, 4],
    },
    NamedRule {
        name: "cram",
        title: msg!("Cram"),
        about: msg!("Put a domino on two free squares, either way round."),
        text: script!("cram"),
        example: &[3, 4],
    },
    NamedRule {
        name: "hackenbush",
        title: msg!("Green Hackenbush"),
        about: msg!("Cut an edge of a tree, and all that it held up falls away."),
        text: script!("hackenbush"),
        example: &[0, 1, 1, 3, 0, 5],
    },
];
