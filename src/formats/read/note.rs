//! What the user should know about how a text was read.

use std::fmt;
use std::mem::{Discriminant, discriminant};

use crate::base::words::{shortened, tr, trn};
use crate::formats::Reading;

/// A remark on input that was read all the same. Most start with their line.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Title(u64, String),
    Output(u64, String),
    Thousands(u64, String),
    Commas(u64),
    Bracketed(u64),
    FromZero(u64, usize),
    OddBreak(u64),
    EmptyCase(u64),
    Unclosed(&'static str),
    Guessed(Reading),
    /// With the flags that ask for each other reading.
    Ambiguous(Reading, Vec<String>),
    Page(u64),
    Samples(usize),
    /// Answers start here, under no heading.
    Answers(u64),
    MaybeAnswers(u64),
    AnswerCount {
        answers: usize,
        cases: usize,
    },
    NoStones,
    Columns(u64, String),
    Counts(u64, String),
    LoneEdge(u64, String),
    Weights(u64),
    AdjacencyList(u64),
    AdjacencyMatrix(u64),
    Punctuated(u64, String),
    Twins(String, String),
}

impl fmt::Display for Note {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |text| shortened(text, 40);
        f.write_str(&match self {
            Self::Title(line, text) => tr!("line {line}: “{text}” is taken for a title and skipped", line, text = short(text)),
            Self::Output(line, text) => tr!("line {line}: the input ends at the heading “{text}”", line, text = short(text)),
            Self::Thousands(line, text) => tr!("line {line}: {text} is read as one number with thousands separators", line, text),
            Self::Commas(line) => tr!("line {line}: the commas are read as parting numbers, not as thousands separators", line),
            Self::Bracketed(line) => tr!("line {line}: the first number in the brackets is read as how many piles follow", line),
            Self::FromZero(line, last) => tr!("line {line}: node 0 appears and node {last} does not, so the nodes are numbered from 0", line, last),
            Self::OddBreak(line) => tr!("line {line} does not break where the counts say; the numbers are read in order", line),
            Self::EmptyCase(line) => tr!("line {line}: this is read as an empty case, not as a mark of the end", line),
            Self::Unclosed(mark) => tr!("the input stops without its closing {mark}", mark),
            Self::Guessed(reading) => tr!("read as {reading}; --format chooses another layout", reading),
            Self::Ambiguous(reading, flags) => tr!("read as {reading}, but it can also be read with {flags}", reading, flags = flags.join(", ")),
            Self::Page(line) => tr!("line {line}: the sample starts here, and the text above it is skipped", line),
            Self::Samples(count) => trn!(count, "{count} sample is read", "{count} samples are read, one after another"),
            Self::Answers(line) => tr!("line {line}: the input ends here, and the rest is taken for its answers", line),
            Self::MaybeAnswers(line) => tr!("line {line}: the numbers from here are read as input; if they are the answers, put “Output” above them", line),
            Self::AnswerCount { answers, cases } => tr!("a sample’s answers do not match its cases in number ({answers} and {cases}), so its layout may be another", answers, cases),
            Self::Columns(line, text) => tr!("line {line}: “{text}” is read as the names of the columns", line, text = short(text)),
            Self::Counts(line, text) => tr!("line {line}: “{text}” is read as how many nodes and edges there are; if it is an edge, write it with “->”", line, text = short(text)),
            Self::LoneEdge(line, text) => tr!("line {line}: “{text}” is read as an edge, though no other line has its nodes; if it is a title, put “#” before it", line, text = short(text)),
            Self::Weights(line) => tr!("line {line}: weights and other further columns are ignored; an adjacency list is written “a: b c”", line),
            Self::AdjacencyList(line) => tr!("line {line}: read as an adjacency list: a row is a node, then those that it has edges to", line),
            Self::AdjacencyMatrix(line) => tr!("line {line}: read as an adjacency matrix: a cell that is not 0 is one edge, from its row to its column", line),
            Self::Twins(one, other) => tr!("“{one}” and “{other}” are read as two nodes", one = short(one), other = short(other)),
            Self::NoStones => tr!("the board has no stones; a line such as “stones: a a c” places them").into(),
            Self::Punctuated(line, text) => tr!("line {line}: “{text}” is read as one label, with its punctuation and spaces", line, text = short(text)),
        })
    }
}

/// The first note of each kind: a file of many cases repeats its habits.
#[derive(Default)]
pub struct Notes {
    kinds: Vec<Discriminant<Note>>,
    fresh: Vec<Note>,
}

impl Notes {
    pub fn add(&mut self, note: Note) {
        if !self.kinds.contains(&discriminant(&note)) {
            self.kinds.push(discriminant(&note));
            self.fresh.push(note);
        }
    }

    /// The notes that have not been taken yet.
    pub fn take(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.fresh)
    }
}
