//! What the flags call the core's choices.

use clap::builder::PossibleValue;

use crate::formats::picture::{Paper, PictureSubject, Theme};
use crate::games::Game;
use crate::lessons::puzzles::Level;
use crate::lessons::puzzles::generate::GoalKind;
use crate::scenario::templates::Family;
use crate::scenario::{Layout, Series};
use crate::stress::{Against, Shape, Size};

macro_rules! values {
    ($type:ty { $($variant:ident $name:literal $($help:literal)?,)+ } $(but $other:ident)?) => {
        impl clap::ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name)$(.help($help))?,)+
                    $(Self::$other => return None,)?
                })
            }
        }
    };
}

values!(Against {
    Formula "formula" "The published formula, which the judge expects",
    Exact "exact" "The truth, by search",
    Either "either" "The formula's answer or the true one",
});
values!(Series {
    Single "single" "One case",
    Counted "counted" "A count of cases first",
    Eof "eof" "Until the input ends",
    Zero "zero" "Until a case of zeros",
});
values!(Size {
    Tiny "tiny" "Up to 5 nodes, or 4 piles of 15",
    Small "small" "Up to 10 nodes, or 6 piles of 255",
    Medium "medium" "Up to 60 nodes, or 7 piles of any height",
    Large "large" "Up to a tenth of the limits on a board, or 8 piles and more",
    Limit "limit" "The limits themselves",
});
values!(Shape {
    Random "random" "Any game: uniform",
    Zero "zero" "Any game: a zero total or XOR, or a lost position",
    Path "path" "One long path",
    Ladder "ladder" "Edges to the next node and the one after, for very many paths",
    Star "star" "A centre and its leaves",
    Layers "layers" "Layers, with edges from each to the next",
    Dense "dense" "Nearly every edge, for high Grundy values",
    Parallel "parallel" "The same edges many times over",
    Stacked "stacked" "Many stones on one node, for high counts",
    Few "few" "One pile or two",
    Equal "equal" "Piles that are equal",
    Ones "ones" "Piles that are runs of 1 bits, for long carries",
    Carries "carries" "Piles with a column of nothing but 1s, which only carries can mend",
    Powers "powers" "Piles near powers of two",
    High "high" "Piles near the highest allowed",
});
values!(Family {
    Nim "nim" "Heaps 0 to N; a step goes to any smaller heap",
    Subtraction "subtraction" "Heaps 0 to N; a step takes a member of the set",
    Squares "squares" "Heaps 0 to N; a step takes a positive square",
    Divisors "divisors" "Numbers 1 to N; a step goes to a proper divisor",
    Wythoff "wythoff" "Pairs x,y up to N; a step lowers one, or both equally",
    Knight "knight" "Pairs x,y up to N; a step is a knight's move that lowers x + y",
    Random "random" "N nodes with edges and stones placed by chance",
});
values!(PictureSubject {
    Board "board" "The nodes and edges, with Grundy values and stones",
    Grid "grid" "The piles in binary, before and after the stones are added",
    Carry "carry" "The carry DP's best path, as column addition",
    Table "table" "A rule's table, with its pattern",
    Heaps "heaps" "The piles or heaps as stones, with nothing worked out",
});
values!(Theme { Light "light", Dark "dark", });
values!(Paper { A4 "a4", Letter "letter", });

values!(Game { Stones "stones" "Stones on a DAG", Piles "piles" "Unfair Nim", } but Rule);
values!(Level { Easy "easy", Medium "medium", Hard "hard", });
values!(GoalKind {
    Win "win" "Any game: win against perfect play",
    FindMove "find-move" "Any game: find a winning move",
    Count "count" "Stones: count the winning moves",
    Values "values" "Stones: fill in the Grundy values",
    Flip "flip" "Stones: make the second player win with one edit",
    Rig "rig" "Piles: rig the game with the fewest stones",
    RigAndWin "rig-and-win" "Piles: rig the game, then win it",
});

impl clap::ValueEnum for Layout {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = PossibleValue::new(self.name()).help(self.summary());
        Some(if *self == Self::Poj2425 { value.alias("hdu1524") } else { value })
    }
}
