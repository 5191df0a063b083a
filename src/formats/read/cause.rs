//! What can be wrong with input, and how each is said.

use std::fmt;

use crate::base::limits::OverLimit;
use crate::base::words::{grouped, shortened, tr, trn};
use crate::formats::{Layout, Reading, dot, ron, share};
use crate::games::Game;
use crate::games::rule::RuleError;
use crate::scenario::EditError;

/// What a count in judge text counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Node,
    Edge,
    Stone,
    Pile,
    Number,
}

/// What is wrong with the input.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    Io(String),
    Cancelled,
    /// A trial of a layout came to the end of the text that it was given, which is not the end.
    Unread,
    Empty,
    Binary,
    Picture,
    /// Some bytes are not in the encoding of the rest.
    Encoding(&'static str),
    WrongGame(Layout, Game),

    Word(String),
    Negative(String),
    Fraction(String),
    Oversized(String),
    OverLimit(Box<OverLimit>),

    Truncated {
        item: Item,
        found: usize,
        wanted: usize,
    },
    Interrupted,
    Overrun,
    Header {
        wanted: usize,
        width: usize,
    },
    Row {
        item: Item,
        wanted: usize,
        width: usize,
    },
    FewerEdges {
        wanted: usize,
        found: usize,
        width: usize,
    },
    MoreEdges(usize),
    AfterEdges {
        edges: usize,
        item: Item,
        wanted: usize,
        width: usize,
    },
    FewerCases {
        wanted: u64,
        found: u64,
    },
    MoreCases(u64),
    AfterEnd,
    /// One bare case was asked for.
    IsPage,
    MaybeThousands(Box<Cause>),
    MaybeUncounted(Box<Cause>),
    /// With the line from which the numbers could be answers.
    MaybeAnswers(Box<Cause>, u64),
    Grouped,
    Ambiguous(Vec<Reading>),

    NoSuchNode {
        node: u64,
        nodes: usize,
        first: u32,
    },
    ZeroAndLast(usize),
    SelfLoop(String),
    Cycle(String),
    NotAnEdge,
    /// A row has three labels or more.
    MaybeAdjacency,
    FaultyMatrix,
    ControlInLabel,
    OpenQuote,
    NoSuchLabel(String),

    /// What a script's `input` refuses, or its own mistake.
    Script(Box<RuleError>),
    NoCaseCount(String),
    AfterCase,
    ReadsNothing,

    Ron(Box<ron::Cause>),
    Dot(Box<dot::Cause>),
    Share(Box<share::ShareError>),
    Edit(Box<EditError>),
}

impl From<OverLimit> for Cause {
    fn from(over: OverLimit) -> Self {
        Self::OverLimit(Box::new(over))
    }
}

impl fmt::Display for Cause {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |text| shortened(text, 30);
        f.write_str(&match self {
            Self::Io(message) => message.clone(),
            Self::OverLimit(over) => over.to_string(),
            Self::Ron(cause) => cause.to_string(),
            Self::Dot(cause) => cause.to_string(),
            Self::Share(cause) => cause.to_string(),
            Self::Edit(cause) => cause.to_string(),
            Self::Script(cause) => cause.to_string(),
            Self::NoCaseCount(word) => tr!("“{word}” is not a count of cases", word),
            Self::AfterCase => tr!("the framing has one case, but more follows it").into(),
            Self::ReadsNothing => tr!("the script's input reads nothing").into(),
            Self::Cancelled | Self::Unread => tr!("reading was cancelled").into(),
            Self::Empty => tr!("the input is empty: it has no numbers").into(),
            Self::Binary => tr!("this is a binary file, or UTF-16 with no byte-order mark").into(),
            Self::Picture => tr!("a picture cannot be read back; open the .ron or .dot file of the board").into(),
            Self::Encoding(name) => tr!("the text starts as {name}, but has bytes that are not; save it as UTF-8", name),
            Self::WrongGame(layout, Game::Stones) => tr!("the {layout} layout does not hold stones", layout),
            Self::WrongGame(layout, Game::Piles | Game::Rule) => tr!("the {layout} layout does not hold piles", layout),

            Self::Word(word) => tr!("“{word}” is a word where a number should be", word = short(word)),
            Self::Negative(word) => tr!("{number} is negative; only whole numbers from 0 up are allowed", number = short(word)),
            Self::Fraction(word) => tr!("{number} is fractional or has an exponent; write whole numbers in plain digits", number = short(word)),
            Self::Oversized(word) => tr!("{number} is over the limit of {most}", number = short(word), most = grouped(u64::MAX)),

            Self::Truncated { item, found, wanted } => truncated(*item, &grouped(found), *wanted),
            Self::Interrupted => tr!("a new heading comes in the middle of a case").into(),
            Self::Overrun => tr!("the case starts or ends in the middle of a line: a count is wrong or missing").into(),
            Self::Header { wanted, width } => tr!("a header of {wanted} numbers should be here, but the line has {width}", wanted, width),
            Self::Row { item, wanted, width } => row(*item, *wanted, &grouped(width)),
            Self::FewerEdges { wanted, found, width } => trn!(width,
                "fewer edges than the header says: it says {wanted}, but after {found} comes this line of {count} number",
                "fewer edges than the header says: it says {wanted}, but after {found} comes this line of {count} numbers",
                wanted = grouped(wanted), found = grouped(found)),
            Self::MoreEdges(wanted) => tr!("more edges than the header says: it says {wanted}, but this line looks like another edge", wanted = grouped(wanted)),
            Self::AfterEdges { edges: edges @ 2.., item: Item::Stone, wanted, width } => trn!(wanted,
                "the header says {edges} edges, then {count} stone, but this line has {width}: are there fewer edges, or is the count wrong?",
                "the header says {edges} edges, then {count} stones, but this line has {width}: are there fewer edges, or is the count wrong?",
                edges = grouped(edges), width = grouped(width)),
            Self::AfterEdges { wanted, width, .. } => trn!(wanted,
                "{count} number should follow the edges, but this line has {width}: is a count wrong?",
                "{count} numbers should follow the edges, but this line has {width}: is a count wrong?",
                width = grouped(width)),
            Self::FewerCases { wanted, found } => trn!(wanted,
                "the count says {count} case, but the input stops after {found}",
                "the count says {count} cases, but the input stops after {found}", found),
            Self::MoreCases(wanted) => trn!(wanted,
                "the count says {count} case, but more numbers follow",
                "the count says {count} cases, but more numbers follow"),
            Self::AfterEnd => tr!("more numbers follow the closing 0 0").into(),
            Self::MaybeThousands(cause) => tr!("{cause}; if the commas are thousands separators, take them out", cause),
            Self::MaybeUncounted(cause) => tr!("{cause}; a case starts with how many piles it has", cause),
            Self::IsPage => tr!("this is a problem’s page, with answers or further samples").into(),
            Self::MaybeAnswers(cause, line) => tr!("{cause}; if the answers start on line {line}, put “Output” above them", cause, line),
            Self::Ambiguous(readings) => {
                let names: Vec<_> = readings.iter().map(|reading| reading.layout.name()).collect();
                tr!("the text is ambiguous: it fits each of these layouts: {names}", names = names.join(", "))
            }
            Self::Grouped => tr!("the comma could part two numbers or separate thousands; take it out, or put a space after it").into(),

            Self::NoSuchNode { node, nodes: 0, .. } => tr!("node {node} is out of range: the board has no nodes", node),
            Self::NoSuchNode { node, nodes, first } => tr!("node {node} is out of range: the nodes are {first} to {last}", node, first, last = nodes - 1 + *first as usize),
            Self::ZeroAndLast(last) => tr!("node 0 is out of range: node {last} appears too, so the nodes are 1 to {last}", last),
            Self::SelfLoop(label) => tr!("a self-loop is a cycle: node {label} has an edge to itself", label = short(label)),
            Self::Cycle(nodes) => tr!("the edges form a cycle: {nodes}", nodes),
            Self::ControlInLabel => tr!("a label holds a tab, a colour code or another control character").into(),
            Self::OpenQuote => tr!("a quote is not closed on its line, and a label cannot hold a line break").into(),
            Self::NotAnEdge => tr!("a line should be one label, or an edge: “a b” or “a -> b”").into(),
            Self::MaybeAdjacency => tr!("a line has more than two labels; write an adjacency list as “a: b c”, or name the columns, as in “from,to,kind”").into(),
            Self::FaultyMatrix => tr!("an adjacency matrix needs the same labels, in the same order, on its rows and columns, and only numbers in its cells").into(),
            Self::NoSuchLabel(label) => tr!("a stone stands on “{label}”, but no node has that label", label = short(label)),
        })
    }
}

#[rustfmt::skip]
fn truncated(item: Item, found: &str, wanted: usize) -> String {
    match item {
        Item::Node => trn!(wanted, "the input stops in the middle of a case, after {found} of {count} node", "the input stops in the middle of a case, after {found} of {count} nodes", found),
        Item::Edge => trn!(wanted, "the input stops in the middle of a case, after {found} of {count} edge", "the input stops in the middle of a case, after {found} of {count} edges", found),
        Item::Stone => trn!(wanted, "the input stops in the middle of a case, after {found} of {count} stone", "the input stops in the middle of a case, after {found} of {count} stones", found),
        Item::Pile => trn!(wanted, "the input stops in the middle of a case, after {found} of {count} pile", "the input stops in the middle of a case, after {found} of {count} piles", found),
        Item::Number => trn!(wanted, "the input stops in the middle of a case, after {found} of {count} number", "the input stops in the middle of a case, after {found} of {count} numbers", found),
    }
}

#[rustfmt::skip]
fn row(item: Item, wanted: usize, width: &str) -> String {
    match item {
        Item::Stone => trn!(wanted, "the count says {count} stone, but the line has {width}", "the count says {count} stones, but the line has {width}", width),
        Item::Pile => trn!(wanted, "the count says {count} pile, but the line has {width}", "the count says {count} piles, but the line has {width}", width),
        Item::Node | Item::Edge | Item::Number => trn!(wanted, "the count says {count} number, but the line has {width}", "the count says {count} numbers, but the line has {width}", width),
    }
}
