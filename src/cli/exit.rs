//! How a command ends, and what it says on the way.

use std::fmt::Display;
use std::io::{self, Write};

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    Fault = 1,
    Unknown = 3,
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// Bad usage or bad input: exit 2.
    Refused(String),
    /// Whoever was reading the answers has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Refused(message.to_string())
    }

    /// What is wrong with the file or argument that has this `name`.
    pub fn of(name: impl Display, cause: impl Display) -> Self {
        Self::new(format_args!("{name}: {cause}"))
    }
}

/// An error in writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write to standard output: {error}")),
        }
    }
}

/// Writes `text` to standard output, as it is.
pub fn print(text: impl Display) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

/// Tells the user something that is not an answer.
pub fn note(text: impl Display) {
    complain(format_args!("note: {text}"));
}

pub fn complain(text: impl Display) {
    // With standard error closed too, there is nobody left to tell.
    let _ = io::stderr().write_all(format!("nimscope: {text}\n").as_bytes());
}
