//! The puzzles that come with the program, in the order that they teach in.

use std::sync::LazyLock;

use crate::base::words::msg;
use crate::formats::ron;
use crate::scenario::Set;

pub fn chapters() -> &'static [Set] {
    static CHAPTERS: LazyLock<[Set; SOURCES.len()]> = LazyLock::new(|| {
        SOURCES.map(|Source { title, blurb, files }| {
            // A test sees to it that none is left out.
            let scenarios = files.iter().filter_map(|file| ron::read(file).ok()).collect();
            Set { title: title.into(), notes: blurb.into(), scenarios }
        })
    });
    &*CHAPTERS
}

/// Every puzzle, chapter after chapter.
#[cfg(any(test, feature = "window"))]
pub fn puzzles() -> impl Iterator<Item = &'static crate::scenario::Scenario> + Clone {
    chapters().iter().flat_map(|chapter| &chapter.scenarios)
}

struct Source {
    title: &'static str,
    blurb: &'static str,
    files: &'static [&'static str],
}

macro_rules! files {
    ($($name:literal,)*) => {
        &[$(include_str!(concat!("../../../saves/puzzles/", $name, ".ron"))),*]
    };
}

const SOURCES: [Source; 7] = [
    Source {
        title: msg!("scenario" => "What is a mex?"),
        blurb: msg!("scenario" => "One stone, safe nodes, and the number that sums a node up."),
        files: files![
            "1-1-the-last-step",
            "1-2-take-one-or-two",
            "1-3-the-missing-number",
            "1-4-mind-the-gap",
            "1-5-one-cut",
        ],
    },
    Source {
        title: msg!("scenario" => "Nim, and adding games"),
        blurb: msg!("scenario" => "Piles, and then several stones: values combine by XOR."),
        files: files![
            "2-1-even-columns",
            "2-2-copycat",
            "2-3-three-heaps",
            "2-4-uphill",
            "2-5-counterweight",
            "2-6-three-kings",
        ],
    },
    Source {
        title: msg!("scenario" => "Two at a time"),
        blurb: msg!("scenario" => "Two stones a turn, and the ternary XOR."),
        files: files![
            "3-1-three-of-a-kind",
            "3-2-columns-of-three",
            "3-3-told-apart",
            "3-4-ballast",
            "3-5-divide-and-conquer",
        ],
    },
    Source {
        title: msg!("scenario" => "Carries"),
        blurb: msg!("scenario" => "Unfair Nim: rig the piles with the fewest stones."),
        files: files![
            "4-1-twins",
            "4-2-the-cheapest-pile",
            "4-3-carry-the-one",
            "4-4-two-small-pushes",
            "4-5-one-one-one",
            "4-6-three-five-seven",
            "4-7-greed",
        ],
    },
    Source {
        title: msg!("scenario" => "Where the formula fails"),
        blurb: msg!("scenario" => "Boards on which the published answer is wrong."),
        files: files![
            "5-1-zero-and-yet",
            "5-2-false-promises",
            "5-3-make-it-true",
            "5-4-the-trap",
            "5-5-no-formula",
        ],
    },
    Source {
        title: msg!("scenario" => "Other rules"),
        blurb: msg!("scenario" => "Parallel edges, misère play, and three stones a turn."),
        files: files!["6-1-double-track", "6-2-losers-win", "6-3-three-at-a-time", "6-4-roadworks",],
    },
    Source {
        title: msg!("scenario" => "Nim's relatives"),
        blurb: msg!("scenario" => "Misère Nim, and games that are given by a rule."),
        files: files![
            "7-1-leave-the-last",
            "7-2-one-three-or-four",
            "7-3-skittles",
            "7-4-unequal-shares",
            "7-5-corner-the-queen",
            "7-6-the-poisoned-square",
        ],
    },
];
