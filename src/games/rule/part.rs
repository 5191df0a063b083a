//! Positions and moves.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::base::words::shortened;

/// One independent position. It is shown as a script would write it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Part {
    Number(i64),
    /// A heap of 2^63 or more, which only a native rule can have.
    Huge(u64),
    Text(String),
    List(Vec<Part>),
}

/// Independent positions side by side. A move is made in one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Sum(pub Vec<Part>);

/// One move in a [`Sum`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Play {
    /// The place of the part that is moved in.
    pub part: usize,
    pub becomes: Sum,
}

/// A move in a game for points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredPlay {
    pub play: Play,
    pub gain: i64,
    /// The mover's score with this move, and best play after it.
    pub score: i64,
}

/// Some of a position's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plays {
    pub list: Vec<Play>,
    /// False if there may be more than are listed.
    pub is_whole: bool,
}

impl Part {
    pub fn of_heap(heap: u64) -> Self {
        heap.try_into().map_or(Self::Huge(heap), Self::Number)
    }

    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Huge(_) | Self::Text(_) | Self::List(_) => None,
        }
    }

    /// Its size, if it is a heap.
    pub fn heap(&self) -> Option<u64> {
        if let Self::Huge(heap) = *self { Some(heap) } else { self.number()?.try_into().ok() }
    }

    /// As a message shows it.
    pub(super) fn brief(&self) -> String {
        shortened(&self.to_string(), 60)
    }
}

impl Sum {
    /// The position after `play`, whose parts take the place of the one that was moved in.
    pub fn after(&self, play: &Play) -> Self {
        let (before, after) = (self.iter().take(play.part), self.iter().skip(play.part + 1));
        before.chain(play.becomes.iter()).chain(after).cloned().collect()
    }

    pub(super) fn brief(&self) -> String {
        shortened(&self.to_string(), 60)
    }

    /// The sizes of its parts, if all are heaps.
    pub fn numbers(&self) -> Option<Vec<u64>> {
        self.iter().map(Part::heap).collect()
    }
}

impl From<i64> for Part {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Part> for Sum {
    fn from(part: Part) -> Self {
        Self(vec![part])
    }
}

impl FromIterator<Part> for Sum {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        Self(parts.into_iter().collect())
    }
}

impl Deref for Sum {
    type Target = [Part];

    fn deref(&self) -> &[Part] {
        &self.0
    }
}

/// `parts` with commas between them.
pub(super) fn listed(parts: &[impl fmt::Display]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut parts = parts.iter().enumerate();
        parts.try_for_each(|(i, part)| write!(f, "{}{part}", if i > 0 { ", " } else { "" }))
    })
}

/// A sum as people write it: `3 + 4`, or `∅` for the empty game.
pub fn spelt(sum: &Sum) -> String {
    let parts: Vec<_> = sum.iter().map(Part::to_string).collect();
    if parts.is_empty() { "∅".into() } else { parts.join(" + ") }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Huge(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(parts) => write!(f, "[{}]", listed(parts)),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &**self {
            [part] => part.fmt(f),
            parts => write!(f, "parts([{}])", listed(parts)),
        }
    }
}
