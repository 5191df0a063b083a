//! What the user gives to be run: a source file or a command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::build::{Build, BuildNote};
use super::error::ProgramError;
use super::invocation::{Caps, FinishedRun, Invocation};
use super::sanitizer::SanitizerReport;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// A subject that is ready to run.
#[derive(Debug)]
pub struct Program(ProgramKind);

#[derive(Debug)]
enum ProgramKind {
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
        Ok(Self(match subject {
            Subject::Source(path) => {
                ProgramKind::Built(Build::new(path, flags, caps, cancel)?.into())
            }
            Subject::Command(words) => ProgramKind::Command(Invocation::new(words)),
        }))
    }

    fn build(&self) -> Option<&Build> {
        if let ProgramKind::Built(build) = &self.0 { Some(build) } else { None }
    }

    pub fn notes(&self) -> &[BuildNote] {
        self.build().map_or(&[], |build| &build.notes)
    }

    pub fn opens_files(&self) -> bool {
        self.build().is_some_and(|build| build.source.opens_files())
    }

    pub fn invocation(&self, caps: Caps) -> Invocation {
        match &self.0 {
            ProgramKind::Built(build) => build.invocation(caps),
            ProgramKind::Command(invocation) => invocation.clone(),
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

    /// Rebuilds it with the sanitizers and runs that on `input`, if any. Nothing is caught for a
    /// command, another language, or a compiler without them.
    pub fn sanitizer_report(
        &self,
        input: Option<&[u8]>,
        caps: Caps,
        cancel: &AtomicBool,
    ) -> Result<SanitizerReport, ProgramError> {
        match self.build().filter(|build| build.source.language.is_c_family()) {
            Some(build) => SanitizerReport::of(build, input, caps, cancel),
            None => Ok(SanitizerReport::default()),
        }
    }
}
