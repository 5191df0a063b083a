//! One run of one command, under caps.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::error::ProgramError;
use super::tree::{self, ProcessTree};
use crate::stress::verdict::Verdict;

/// What the languages' runtimes say as they end a program for want of stack or memory.
const LAST_WORDS: [(&str, Verdict); 6] = [
    ("java.lang.StackOverflowError", Verdict::StackOverflow),
    ("RecursionError: ", Verdict::StackOverflow),
    ("has overflowed its stack", Verdict::StackOverflow),
    ("java.lang.OutOfMemoryError", Verdict::Memory),
    ("\nMemoryError", Verdict::Memory),
    ("std::bad_alloc", Verdict::Memory),
];

/// A command, as an argument list. No shell is ever involved.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The folder to work in, which is emptied before each run. Without one, that is the current folder.
    pub scratch: Option<PathBuf>,
    /// Its stack is left as ours is: it is a compiler, or sets its own.
    pub keeps_stack: bool,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    pub time: Duration,
    /// Resident bytes of the whole process tree.
    pub memory: u64,
}

impl Default for Caps {
    fn default() -> Self {
        Self { time: Duration::from_secs(5), memory: 2 << 30 }
    }
}

impl Caps {
    /// The bytes of stack: as many as judges give, but so few that an endless recursion ends before
    /// it passes the cap on memory.
    pub(super) fn stack(self) -> u64 {
        (self.memory - self.memory / 8).min(256 << 20)
    }
}

/// What a run left behind.
#[derive(Debug)]
pub struct FinishedRun {
    /// How it ended, unless that was with status 0.
    pub fault: Option<Verdict>,
    pub output: Vec<u8>,
    /// The start and the end of its standard error.
    pub errors: String,
    pub time: Duration,
    /// The most bytes that it had resident, or 0 if that cannot be told.
    peak: u64,
}

impl Invocation {
    pub fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Runs it on `input`, and ends it once it passes `caps` or prints over `most_output` bytes.
    pub fn run(
        &self,
        input: &[u8],
        caps: Caps,
        most_output: usize,
        cancel: &AtomicBool,
    ) -> Result<FinishedRun, ProgramError> {
        let run_with = |stack| self.run_with_stack(stack, input, caps, most_output, cancel);
        let stack = tree::allowed_stack(caps.stack());
        let run = run_with(stack)?;
        let said = LAST_WORDS.iter().find(|(words, _)| run.errors.contains(words));
        let fault = match (run.fault, said) {
            (Some(Verdict::Exit(_) | Verdict::Crash(_)), Some(&(_, verdict))) => Some(verdict),
            // A native program's overflow is a bad access like any other. What tells it apart is
            // that with less stack the program ends sooner, and so has used less memory.
            (Some(Verdict::Crash(signal)), _)
                if tree::is_bad_access(signal)
                    && run.peak > stack / 8
                    && run_with(stack / 4 * 3)?.peak + stack / 32 < run.peak =>
            {
                Some(Verdict::StackOverflow)
            }
            _ if run.peak > caps.memory => Some(Verdict::Memory),
            (fault, _) => fault,
        };
        Ok(FinishedRun { fault, ..run })
    }

    fn run_with_stack(
        &self,
        stack: u64,
        input: &[u8],
        caps: Caps,
        most_output: usize,
        cancel: &AtomicBool,
    ) -> Result<FinishedRun, ProgramError> {
        const LONGEST_NAP: Duration = Duration::from_millis(10);
        const MEASURE_EVERY: Duration = Duration::from_millis(100);
        let name = self.words.first().cloned().unwrap_or_default();
        let cannot_start =
            |cause| ProgramError::CannotStart { name: name.to_string_lossy().into_owned(), cause };

        let mut command = Command::new(&name);
        command.args(self.words.iter().skip(1)).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.envs(self.environment.iter().cloned());
        command.stdin(as_file(input).map_err(ProgramError::TemporaryFile)?);
        if let Some(folder) = &self.scratch {
            make_empty(folder).map_err(ProgramError::TemporaryFile)?;
            command.current_dir(folder);
        }
        let stack = (!self.keeps_stack).then_some(stack);
        let mut tree = ProcessTree::spawn(command, stack).map_err(cannot_start)?;
        let started = Instant::now();
        let mut capture = Capture::start(tree.pipes(), most_output).map_err(cannot_start)?;

        let (mut measured, mut peak) = (started, 0);
        let fault = loop {
            // Ctrl-C may reach the program too, and its death is then no finding.
            let exit = tree.exit().map_err(cannot_start)?;
            if cancel.load(Ordering::Relaxed) {
                return Err(ProgramError::Cancelled);
            } else if let Some(exit) = exit {
                peak = exit.peak;
                break fault_of(exit.status);
            } else if capture.is_flooded() {
                break Some(Verdict::Flood);
            } else if started.elapsed() > caps.time {
                break Some(Verdict::Hang);
            } else if measured.elapsed() > MEASURE_EVERY {
                measured = Instant::now();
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
        Ok(FinishedRun { fault, output, errors, time, peak })
    }
}

/// Making a folder can take as long as a short run does, so one that is still empty is used again.
fn make_empty(folder: &Path) -> io::Result<()> {
    match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
        Ok(true) => Ok(()),
        Ok(false) => fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder)),
        Err(_) => fs::create_dir(folder),
    }
}

/// Judges give input as a file, which fast readers measure or map. It also cannot block us.
fn as_file(input: &[u8]) -> io::Result<fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

fn fault_of(status: ExitStatus) -> Option<Verdict> {
    const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Some(Verdict::Crash(signal));
    }
    match status.code() {
        Some(0) => None,
        Some(WINDOWS_STACK_OVERFLOW) => Some(Verdict::StackOverflow),
        // Windows reports an exception as a status with its top bits set.
        Some(code) if code < -0xFFFF => Some(Verdict::Crash(code)),
        code => Some(Verdict::Exit(code.unwrap_or(-1))),
    }
}
