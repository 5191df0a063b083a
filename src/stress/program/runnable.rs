//! What the user gives to be run: a source file or a command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::build::{Build, BuildNote};
use super::error::ProgramError;
use super::invocation::{Caps, FinishedRun, Invocation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// A subject that is ready to run.
#[derive(Debug)]
pub enum Program {
    Built(Box<Build>),
    Command(Invocation),
}

impl Program {
    /// `flags` go to the compiler, if there is one.
    pub fn new(
        subject: &Subject,
        flags: &[String],
        caps: Caps,
        cancel: &AtomicBool,
    ) -> Result<Self, ProgramError> {
        Ok(match subject {
            Subject::Source(path) => Self::Built(Build::new(path, flags, caps, cancel)?.into()),
            Subject::Command(words) => Self::Command(Invocation::new(words)),
        })
    }

    pub(super) fn build(&self) -> Option<&Build> {
        if let Self::Built(build) = self { Some(build) } else { None }
    }

    pub fn notes(&self) -> &[BuildNote] {
        self.build().map_or(&[], |build| &build.notes)
    }

    pub fn opens_files(&self) -> bool {
        self.build().is_some_and(|build| build.source.opens_files())
    }

    pub fn invocation(&self, caps: Caps) -> Invocation {
        match self {
            Self::Built(build) => build.invocation(caps),
            Self::Command(invocation) => invocation.clone(),
        }
    }

    /// Runs it on `input`, and ends it once it passes `caps` or prints over `most_output` bytes.
    pub fn run(
        &self,
        input: &[u8],
        caps: Caps,
        most_output: usize,
        cancel: &AtomicBool,
    ) -> Result<FinishedRun, ProgramError> {
        self.invocation(caps).run(input, caps, most_output, cancel)
    }
}
