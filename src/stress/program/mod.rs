//! The user's program: built, run under caps, and ended with everything that it started.

mod capture;
mod language;
mod sanitizer;
mod source;
mod tree;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use language::Language;
pub use sanitizer::SanitizerReport;
pub use source::BuildNote;

use self::capture::Capture;
use self::source::Build;
use self::tree::Tree;
use super::{Phase, StressError, Verdict, Watch};

/// What the user gave to be tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Source(std::path::PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Subject {
    /// `flags` go to the compiler, if there is one.
    pub fn program(
        &self,
        flags: &[String],
        caps: Caps,
        watch: &Watch,
    ) -> Result<Program, StressError> {
        match self {
            Self::Source(source) => {
                watch.enter(Phase::Compiling);
                Program::build(source, flags, caps, watch.flag())
            }
            Self::Command(words) => {
                let mut words = words.iter().cloned();
                Ok(Program::command(words.next().unwrap_or_default(), words.collect()))
            }
        }
    }
}

/// A command, as an argument list. No shell is ever involved.
#[derive(Clone, Debug)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    /// Holds a compiled program for as long as it may be run.
    build: Option<Arc<Build>>,
    environment: Vec<(&'static str, OsString)>,
    /// It is a compiler, which needs no judge's stack.
    is_tool: bool,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    pub time: Duration,
    /// Resident bytes of the whole process tree. As on a judge, the stack may grow as large.
    pub memory: u64,
}

impl Default for Caps {
    fn default() -> Self {
        Self { time: Duration::from_secs(5), memory: 2 << 30 }
    }
}

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    /// How it ended, unless that was with status 0.
    pub fault: Option<Verdict>,
    pub output: Vec<u8>,
    /// The start and the end of its standard error.
    pub errors: String,
    pub time: Duration,
}

impl Program {
    fn command(name: impl Into<OsString>, arguments: Vec<OsString>) -> Self {
        Self { name: name.into(), arguments, build: None, environment: Vec::new(), is_tool: false }
    }

    pub(super) fn with_arguments(&self, more: impl Iterator<Item = OsString>) -> Self {
        Self { arguments: self.arguments.iter().cloned().chain(more).collect(), ..self.clone() }
    }

    pub fn notes(&self) -> &[BuildNote] {
        self.build.as_ref().map_or(&[], |build| &build.notes)
    }

    pub(super) fn opens_files(&self) -> bool {
        self.build.as_ref().is_some_and(|build| build.opens_files)
    }

    /// Runs it on `input`, and ends it once it passes `caps` or prints over `most_output` bytes.
    pub(super) fn run(
        &self,
        input: &[u8],
        caps: Caps,
        most_output: usize,
        cancel: &AtomicBool,
    ) -> Result<Run, StressError> {
        const LONGEST_NAP: Duration = Duration::from_millis(10);
        const WEIGH_EVERY: Duration = Duration::from_millis(100);
        let cannot_start = |cause| StressError::CannotStart {
            name: self.name.to_string_lossy().into_owned(),
            cause,
        };

        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.envs(self.environment.iter().cloned());
        command.stdin(as_file(input).map_err(StressError::Scratch)?);
        let mut tree =
            Tree::spawn(command, (!self.is_tool).then_some(caps.memory)).map_err(cannot_start)?;
        let started = Instant::now();
        let mut capture = Capture::start(tree.pipes(), most_output).map_err(cannot_start)?;

        let mut weighed = started;
        let fault = loop {
            // Ctrl-C may reach the program too, and its death is then no finding.
            let status = tree.status().map_err(cannot_start)?;
            if cancel.load(Ordering::Relaxed) {
                return Err(StressError::Cancelled);
            } else if let Some(status) = status {
                break fault_of(status);
            } else if capture.is_flooded() {
                break Some(Verdict::Flood);
            } else if started.elapsed() > caps.time {
                break Some(Verdict::Hang);
            } else if weighed.elapsed() > WEIGH_EVERY {
                weighed = Instant::now();
                if tree.resident_bytes() > caps.memory {
                    break Some(Verdict::Memory);
                }
            }
            capture.wait(LONGEST_NAP);
        };
        let time = started.elapsed();
        drop(tree);
        capture.drain();
        // A flooding program may die of its closed pipe first.
        let fault = if capture.is_flooded() { Some(Verdict::Flood) } else { fault };
        let (output, errors) = capture.finish();
        Ok(Run { fault, output, errors, time })
    }
}

/// Judges give input as a file, which fast readers measure or map. It also cannot block us.
fn as_file(input: &[u8]) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

fn fault_of(status: ExitStatus) -> Option<Verdict> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Some(Verdict::Crash(signal));
    }
    match status.code() {
        Some(0) => None,
        // Windows reports an exception as a status with its top bits set.
        Some(code) if code < -0xFFFF => Some(Verdict::Crash(code)),
        code => Some(Verdict::Exit(code.unwrap_or(-1))),
    }
}
