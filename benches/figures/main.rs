//! Measures every figure in `docs/performance.md`.
//!
//! `cargo bench -- [PEERS_DIR] [NAME…]`: the folder holds the programs to compare with, and the names
//! choose among [`FIGURES`].

mod commands;
mod formulas;
mod heaps;
mod inputs;
mod limits;
mod program;
mod rules;
mod scaling;
#[cfg(feature = "window")]
mod screen;
mod solvers;
#[cfg(feature = "window")]
mod steps;
#[cfg(feature = "window")]
mod user;
#[cfg(feature = "window")]
mod window;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

type Figure = (&'static str, fn(&Bench));

/// Each figure's name, and what measures it.
const FIGURES: &[Figure] = &[
    // First, since it weighs this very process.
    #[cfg(feature = "window")]
    ("window", window::contest),
    #[cfg(feature = "window")]
    ("huge", window::huge),
    #[cfg(feature = "window")]
    ("steps", steps::all),
    ("commands", commands::all),
    ("exact", solvers::exact),
    ("drawn", solvers::drawn),
    ("stones", solvers::stones),
    ("piles", solvers::piles),
    ("carry", solvers::carry),
    ("million", solvers::million),
    ("heaps", heaps::octal),
    ("scripts", rules::scripts),
    ("stream", rules::stream),
    ("formulas", formulas::tables),
    ("scaling", scaling::tenfold),
    ("cases", scaling::many_cases),
    ("limits", limits::open),
];

/// What the figures share.
struct Bench {
    peers: Option<PathBuf>,
    scratch: tempfile::TempDir,
}

impl Bench {
    /// The peer of this name. Without it, says that the comparison is skipped.
    fn peer(&self, name: &str) -> Option<PathBuf> {
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let peer =
            self.peers.as_ref().map(|folder| folder.join(file)).filter(|peer| peer.is_file());
        if peer.is_none() {
            println!("  skipped: the comparison with {name}; give the folder that holds it");
        }
        peer
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}

fn show(what: &str, value: impl std::fmt::Display) {
    println!("  {what:<52}{value:>14}");
}

fn show_time(what: &str, time: Duration) {
    show(what, format!("{time:.1?}"));
}

fn show_number(what: &str, value: f64, unit: &str) {
    let decimals = if value < 10.0 { 2 } else { usize::from(value < 100.0) };
    show(what, format!("{value:.decimals$} {unit}"));
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn main() -> ExitCode {
    let mut args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, command @ ..] = &args[..]
        && flag == program::WEIGH
    {
        return program::weigh(command);
    }
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if args.extract_if(.., |arg| arg == "--bench").count() == 0 {
        return ExitCode::SUCCESS;
    }
    let is_figure = |arg: &String| FIGURES.iter().any(|(name, _)| name == arg);
    let (names, folders): (Vec<String>, Vec<String>) = args.into_iter().partition(is_figure);
    if folders.len() > 1 || folders.iter().any(|folder| !Path::new(folder).is_dir()) {
        let names: Vec<&str> = FIGURES.iter().map(|(name, _)| *name).collect();
        eprintln!("usage: cargo bench -- [PEERS_DIR] [NAME…]\nnames: {}", names.join(" "));
        return ExitCode::from(2);
    }
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let bench = Bench { peers: folders.first().map(PathBuf::from), scratch };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("Medians of wall-clock times, on {cores} cores.");
    for (name, measure) in FIGURES {
        if names.is_empty() || names.iter().any(|chosen| chosen == name) {
            print!("\n{name}: ");
            measure(&bench);
        }
    }
    ExitCode::SUCCESS
}
