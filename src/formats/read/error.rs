//! Why input was refused.

use std::{fmt, io};

use super::Cause;
use crate::base::words::tr;
use crate::formats::Reading;
use crate::games::stones::BoardError;

/// A refusal, with its place in the input.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ReadError {
    /// From 1.
    pub line: Option<u64>,
    /// From 1.
    pub case: Option<u64>,
    pub cause: Cause,
    /// The layouts that the text might be in instead.
    pub others: Vec<Reading>,
}

impl ReadError {
    pub(in crate::formats) fn at(line: u64, cause: impl Into<Cause>) -> Self {
        Self { line: Some(line), ..cause.into().into() }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, case: None, cause, others: Vec::new() }
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Cause::Edit(Box::new(error.into())).into()
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Cause::Io(error.to_string())).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = &self.cause;
        f.write_str(&match (self.line, self.case) {
            (Some(line), Some(case)) => tr!("line {line}, case {case}: {cause}", line, case, cause),
            (Some(line), None) => tr!("line {line}: {cause}", line, cause),
            (None, Some(case)) => tr!("case {case}: {cause}", case, cause),
            (None, None) => cause.to_string(),
        })
    }
}
