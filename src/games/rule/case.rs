//! A problem's case, and its answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::part::listed;
use super::{Evaluation, Method, Part, ScriptFault, Sum};

/// What a script's `input` returns. It is shown as a script would write it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CaseValue {
    Nothing,
    Bool(bool),
    Number(i64),
    Float(f64),
    Letter(char),
    Text(String),
    List(Vec<CaseValue>),
    /// `parts([…])`.
    Sum(Vec<CaseValue>),
    Map(Vec<(String, CaseValue)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CaseAnswer {
    /// From the script's `answer`. There is no method if it asked the solver nothing.
    Lines { lines: Vec<String>, method: Option<Method> },
    /// The case is a position, and this is its outcome or its score.
    Position(Evaluation),
}

/// What a script's `picture` makes of a position: rows of cells, which need not be of one length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionGrid {
    pub rows: Vec<Vec<String>>,
}

impl CaseAnswer {
    /// How it is known. If any of it rests on a trusted guess, this says so.
    pub fn method(&self) -> Option<Method> {
        match self {
            Self::Lines { method, .. } => *method,
            Self::Position(evaluation) => Some(evaluation.method),
        }
    }
}

impl CaseValue {
    /// The position or the sum that it is, if it is one.
    pub fn sum(&self) -> Option<Sum> {
        match self {
            Self::Sum(parts) => {
                let sums: Option<Vec<_>> = parts.iter().map(Self::sum).collect();
                Some(sums?.into_iter().flat_map(|sum| sum.0).collect())
            }
            _ => self.part().map(Sum::from),
        }
    }

    fn part(&self) -> Option<Part> {
        match self {
            Self::Number(number) => Some(Part::Number(*number)),
            Self::Text(text) => Some(Part::Text(text.clone())),
            Self::List(items) => {
                items.iter().map(Self::part).collect::<Option<_>>().map(Part::List)
            }
            _ => None,
        }
    }

    /// The text of an integer, a letter or a string.
    fn word(&self) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Letter(letter) => Some(letter.to_string()),
            Self::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    fn items(&self) -> &[Self] {
        match self {
            Self::List(items) | Self::Sum(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    fn words(&self) -> Option<Vec<String>> {
        self.items().iter().map(Self::word).collect()
    }

    /// What `answer` prints: an item a line, and the items of an inner array side by side.
    pub(super) fn lines(&self) -> Result<Vec<String>, ScriptFault> {
        let mut lines = Vec::new();
        for item in self.items() {
            let words = item.words().ok_or_else(|| ScriptFault::NotAnAnswer(item.brief()))?;
            lines.extend(words.join(" ").trim_end_matches('\n').split('\n').map(String::from));
        }
        Ok(lines)
    }

    /// What `picture` draws: an item a row, which is an array of cells or a string of them.
    pub(super) fn grid(&self) -> Result<PositionGrid, ScriptFault> {
        let row = |row: &Self| match row {
            Self::Text(text) => Some(text.chars().map(String::from).collect()),
            Self::List(_) => row.words(),
            _ => None,
        };
        let rows: Option<Vec<Vec<String>>> = self.items().iter().map(row).collect();
        let size = |rows: &Vec<Vec<String>>| rows.iter().map(|row| row.len().max(1)).sum::<usize>();
        let rows = rows.filter(|rows| size(rows) <= super::limits::PICTURE_CELLS);
        rows.map(|rows| PositionGrid { rows }).ok_or_else(|| ScriptFault::NotAPicture(self.brief()))
    }

    pub(super) fn brief(&self) -> String {
        crate::base::words::shortened(&self.to_string(), 40)
    }
}

impl From<Part> for CaseValue {
    fn from(part: Part) -> Self {
        match part {
            Part::Number(number) => Self::Number(number),
            Part::Huge(number) => Self::Text(number.to_string()),
            Part::Text(text) => Self::Text(text),
            Part::List(parts) => Self::List(parts.into_iter().map(Self::from).collect()),
        }
    }
}

impl fmt::Display for CaseValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("()"),
            Self::Bool(holds) => write!(f, "{holds}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Letter(letter) => write!(f, "{letter:?}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => write!(f, "[{}]", listed(items)),
            Self::Sum(parts) => write!(f, "parts([{}])", listed(parts)),
            Self::Map(fields) => {
                let fields: Vec<_> =
                    fields.iter().map(|(name, it)| format!("{name:?}: {it}")).collect();
                write!(f, "#{{{}}}", listed(&fields))
            }
        }
    }
}
