//! Why a scenario file was refused.

use std::fmt;

use ron::Error;
use ron::error::SpannedError;

use super::version::VERSION;
use crate::base::limits::{Limit, OverLimit};
use crate::base::words::{shortened, tr};
use crate::games::stones::BoardError;

/// A fault in a scenario file, and the line that it is on, from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("line {line}: {cause}", line = self.line, cause = self.cause))]
pub struct RonError {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    Newer(u64),
    NoVersion,
    /// A name, and those that could stand there.
    NoSuchField(String, &'static [&'static str]),
    NoSuchChoice(String, &'static [&'static str]),
    NoSuchNode(String),
    MoveLimit(u64),
    Framing,
    Thousands,
    EmptySet,
    /// A set has a field that only a scenario can have.
    MixedSet,
    /// A set stands where one scenario should.
    NotOneScenario,
    UnsuitedGoal,
    Board(#[from] BoardError),
    OverLimit(#[from] OverLimit),
    Syntax(Box<Error>),
}

impl fmt::Display for Cause {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |text| shortened(text, 40);
        f.write_str(&match self {
            Self::Newer(version) => tr!("this file is in format version {version}, from a newer nimscope; this one reads up to version {newest}", version, newest = VERSION),
            Self::NoVersion => tr!("a scenario needs the field `version: {version}`", version = VERSION),
            Self::NoSuchField(name, known) => tr!("there is no field `{name}`; {advice}", name = short(name), advice = advice(name, known)),
            Self::NoSuchChoice(name, known) => tr!("there is no choice `{name}`; {advice}", name = short(name), advice = advice(name, known)),
            Self::NoSuchNode(label) => tr!("no node is labelled “{label}”", label = short(label)),
            Self::MoveLimit(moves) => tr!("`moves` must be from 1 to 8, not {moves}", moves),
            Self::Framing => tr!("a framing has 1 to 1,000 heaps and up to three words, and no line break in its words or prefix").into(),
            Self::Thousands => tr!("a comma parts two piles, so write them without thousands separators").into(),
            Self::EmptySet => tr!("a set needs at least one scenario").into(),
            Self::MixedSet => tr!("beside `set` there can only be `version`, `title` and `notes`; the rest belongs in its scenarios").into(),
            Self::NotOneScenario => tr!("one scenario should be here, not a set").into(),
            Self::UnsuitedGoal => tr!("the puzzle's goal cannot be asked of that game; any game has `FindMove` and `Win`").into(),
            Self::Board(error) => error.to_string(),
            Self::OverLimit(over) => over.to_string(),
            Self::Syntax(error) => match &**error {
                Error::MissingStructField { field, .. } => tr!("the field `{field}` is missing", field),
                Error::DuplicateStructField { field, .. } => tr!("the field `{field}` is given twice", field),
                Error::Eof => tr!("the file stops in the middle of the scenario").into(),
                Error::ExpectedNamedStructLike(_) => tr!("expected opening `(`").into(),
                Error::ExpectedComma => tr!("expected a comma or a closing bracket before this").into(),
                Error::ExpectedStringEnd => tr!("this text has no closing quote").into(),
                Error::IntegerOutOfBounds => tr!("this number is negative or too large").into(),
                Error::InvalidValueForType { expected, .. } => tr!("something else should be here: {expected}", expected),
                Error::Message(message) => shortened(message, 200),
                other => tr!("this is not valid RON: {detail}", detail = shortened(&other.to_string(), 200)),
            },
        })
    }
}

impl From<SpannedError> for RonError {
    fn from(SpannedError { code, span }: SpannedError) -> Self {
        let cause = match code {
            Error::NoSuchStructField { expected, found, .. } => Cause::NoSuchField(found, expected),
            Error::NoSuchEnumVariant { expected, found, .. } => {
                Cause::NoSuchChoice(found, expected)
            }
            Error::ExceededRecursionLimit => {
                let limit = Limit::Nesting;
                OverLimit { limit, found: limit.most() as u128 + 1 }.into()
            }
            other => Cause::Syntax(other.into()),
        };
        Self { line: span.end.line, cause }
    }
}

fn advice(found: &str, expected: &[&str]) -> String {
    let found = shortened(found, 40).to_lowercase();
    let distances =
        expected.iter().map(|name| (strsim::levenshtein(&found, &name.to_lowercase()), name));
    match distances.min() {
        Some((distance, name)) if distance <= 2 => tr!("did you mean `{name}`?", name),
        _ => tr!("expected one of `{names}`", names = expected.join("`, `")),
    }
}
