//! Why a text is not a board in DOT.

use std::fmt;

use crate::base::limits::OverLimit;
use crate::base::words::{shortened, tr};
use crate::games::stones::BoardError;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct DotError {
    pub line: Option<u64>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    OpenComment,
    OpenString,
    OpenHtml,
    Stray(char),
    NeedsQuotes(String),
    LonePlus,
    /// What should be here, and what is, unless the file has ended.
    Expected(GrammarPart, Option<String>),
    /// With what to write instead.
    Undirected(&'static str),
    SecondGraph,
    /// An attribute, its value, and what that must be.
    Value(&'static str, String, Wanted),
    Pile(String),
    StonesOfGraph,
    OverLimit(#[from] OverLimit),
    Board(#[from] BoardError),
}

/// A part of DOT's grammar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GrammarPart {
    Mark(&'static str),
    Node,
    Word,
    End,
}

/// What an attribute's value must be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// One of these, as they are written.
    OneOf(&'static str),
    Version,
    MoveLimit,
    Number,
    Place,
    Puzzle,
    Ron,
}

impl fmt::Display for Cause {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |text| shortened(text, 30);
        f.write_str(&match self {
            Self::OpenComment => tr!("this comment is never closed").into(),
            Self::OpenString => tr!("this string is never closed").into(),
            Self::OpenHtml => tr!("this “<” is never closed").into(),
            Self::Stray(sign) => tr!("“{sign}” has no meaning outside quotes", sign = sign.escape_debug()),
            Self::NeedsQuotes(word) => tr!("“{word}” needs quotes", word = short(word)),
            Self::LonePlus => tr!("“+” must stand between two quoted strings").into(),
            Self::Expected(GrammarPart::Mark(mark), None) => tr!("expected “{mark}”, but found the end of the file", mark),
            Self::Expected(_, None) => tr!("the file stops in the middle of the graph").into(),
            Self::Expected(part, Some(found)) => match (part, short(found)) {
                (GrammarPart::Mark(mark), found) => tr!("expected “{mark}”, but found “{found}”", mark, found),
                (GrammarPart::Node, found) => tr!("expected a node, but found “{found}”", found),
                (GrammarPart::Word, found) => tr!("expected a name or a value, but found “{found}”", found),
                (GrammarPart::End, found) => tr!("expected the end of the file, but found “{found}”", found),
            },
            Self::Undirected(instead) => tr!("a board's edges have directions: use “{instead}”", instead),
            Self::SecondGraph => tr!("a second graph starts here, and a file holds one board").into(),
            Self::Value(key, value, wanted) => match (wanted, short(value)) {
                (Wanted::OneOf(words), value) => tr!("{key} is “{value}”, but must be one of: {words}", key, value, words),
                (Wanted::Version, value) => tr!("{key} is “{value}”, which is not a version that this program reads", key, value),
                (Wanted::MoveLimit, value) => tr!("{key} is “{value}”, but must be from 1 to 8", key, value),
                (Wanted::Number, value) => tr!("{key} is “{value}”, but must be a whole number", key, value),
                (Wanted::Place, value) => tr!("{key} is “{value}”, but must be “x,y”, each within 16,000,000 of zero", key, value),
                (Wanted::Ron, value) => tr!("{key} is “{value}”, but must be a scenario with that field, in RON", key, value),
                (Wanted::Puzzle, value) => tr!("{key} is “{value}”, but must be a scenario with a puzzle, in RON", key, value),
            },
            Self::Pile(word) => tr!("the pile “{word}” is not a whole number below 2^64", word = short(word)),
            Self::StonesOfGraph => tr!("stones are an attribute of a node: a [stones=2]").into(),
            Self::OverLimit(over) => over.to_string(),
            Self::Board(error) => error.to_string(),
        })
    }
}

/// A [`DotError`] whose place is still a byte offset.
pub(super) struct Fault {
    pub at: Option<usize>,
    pub cause: Box<Cause>,
}

impl Fault {
    pub fn new(at: usize, cause: impl Into<Cause>) -> Self {
        Self { at: Some(at), cause: Box::new(cause.into()) }
    }

    pub fn in_text(self, text: &str) -> DotError {
        let line = |at: usize| {
            let before = &text[..at];
            let ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
            ends as u64 + 1
        };
        DotError { line: self.at.map(line), cause: *self.cause }
    }
}

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Self {
        Self { at: None, cause: Box::new(error.into()) }
    }
}
