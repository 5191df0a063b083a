//! Whole processes, timed and weighed.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use crate::median;

/// The flag with which this benchmark runs itself to weigh another program.
pub const WEIGH: &str = "--weigh";

/// A program that reads judge text from its standard input.
pub struct Program(Vec<OsString>);

pub struct Timing {
    pub time: Duration,
    pub answers: Vec<String>,
}

impl Program {
    pub fn nimscope(args: &str) -> Self {
        Self::peer(Path::new(env!("CARGO_BIN_EXE_nimscope"))).with(args)
    }

    pub fn peer(path: &Path) -> Self {
        Self(vec![path.into()])
    }

    pub fn with(self, args: &str) -> Self {
        self.with_words(args.split_whitespace())
    }

    pub fn with_words<'a>(mut self, words: impl Iterator<Item = &'a str>) -> Self {
        self.0.extend(words.map(OsString::from));
        self
    }

    /// The time and the peak memory of a run with no input, in an empty folder.
    pub fn run_apart(&self) -> (Duration, Option<f64>) {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut command = Command::new(std::env::current_exe().expect("this benchmark"));
        command.arg(WEIGH).args(&self.0).current_dir(&folder).env("NIMSCOPE_HOME", folder.path());
        let start = Instant::now();
        let output = run(command.stdin(Stdio::null()));
        (start.elapsed(), output.split_whitespace().last().and_then(|word| word.parse().ok()))
    }

    /// The median of `runs` runs on `input`, from start to exit.
    pub fn time(&self, input: &Path, runs: usize) -> Timing {
        let mut output = String::new();
        let times = (0..runs).map(|_| {
            let start = Instant::now();
            let input = File::open(input).expect("the input");
            output = run(Command::new(&self.0[0]).args(&self.0[1..]).stdin(input));
            start.elapsed()
        });
        let time = median(times.collect());
        Timing { time, answers: output.split_whitespace().map(str::to_owned).collect() }
    }

    /// The least CPU time of `runs` runs, which other work on the machine disturbs least. Where the
    /// system does not tell, it is the time from start to exit.
    pub fn cpu_time(&self, input: &Path, runs: usize) -> Timing {
        let timings = (0..runs).map(|_| {
            let (before, timing, after) =
                (usage_of_children(), self.time(input, 1), usage_of_children());
            Timing { time: after.zip(before).map_or(timing.time, |(a, b)| a.cpu - b.cpu), ..timing }
        });
        timings.min_by_key(|timing| timing.time).expect("a run")
    }

    /// Its peak resident memory in MiB, where the system tells.
    pub fn peak_memory(&self, input: &Path) -> Option<f64> {
        self.time_and_weigh(input).1
    }

    /// Both from one run, for a program that is too slow to run twice.
    pub fn time_and_weigh(&self, input: &Path) -> (Timing, Option<f64>) {
        // A child's peak starts from its parent's, so a fresh, small process must be the parent.
        let this = std::env::current_exe().expect("this benchmark");
        let mut timing =
            Self([vec![this.into(), WEIGH.into()], self.0.clone()].concat()).time(input, 1);
        let peak = timing.answers.pop().and_then(|word| word.parse().ok());
        (timing, peak)
    }
}

fn run(command: &mut Command) -> String {
    let output = command.output().expect("the program");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Runs `command`, and then prints its peak memory as one more word.
pub fn weigh(command: &[String]) -> ExitCode {
    let status = Command::new(&command[0]).args(&command[1..]).status();
    match usage_of_children() {
        Some(usage) => println!("{}", usage.peak_bytes / f64::from(1 << 20)),
        None => println!("unknown"),
    }
    // A fault that is found, and an unknown answer, are results too.
    ExitCode::from(u8::from(!status.is_ok_and(|status| matches!(status.code(), Some(0 | 1 | 3)))))
}

struct Usage {
    peak_bytes: f64,
    cpu: Duration,
}

#[cfg(unix)]
fn usage_of_children() -> Option<Usage> {
    // SAFETY: `rusage` is plain numbers, and `getrusage` writes to nothing but the one it is given.
    let (failed, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) != 0, usage)
    };
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    (!failed).then_some(Usage { peak_bytes: usage.ru_maxrss as f64 * unit, cpu })
}

#[cfg(not(unix))]
fn usage_of_children() -> Option<Usage> {
    None
}
