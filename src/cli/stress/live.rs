//! Long work at a terminal: a live count, and Ctrl-C.

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::base::words::{shortened, trn};
use crate::cli::{Failure, note};
use crate::stress::Watch;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Does `work`, which Ctrl-C cancels. If that leaves it with nothing to report, the program ends,
/// though only after `work` has returned and so ended its child processes.
pub fn watched<T>(work: impl FnOnce(&Watch) -> Result<T, Failure>) -> Result<T, Failure> {
    let watch = Arc::new(Watch::default());
    let handle = watch.clone();
    if let Err(error) = ctrlc::set_handler(move || handle.cancel()) {
        note(format_args!("Ctrl-C may leave your program running: {error}"));
    }
    let result = std::thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        let watch = &*watch;
        if std::io::stderr().is_terminal() {
            scope.spawn(move || show_count(watch, &done));
        }
        work(watch)
    });
    if result.is_err() && watch.is_cancelled() {
        leave_interrupted();
    }
    result
}

pub fn leave_interrupted() -> ! {
    std::process::exit(INTERRUPTED)
}

fn show_count(watch: &Watch, done: &mpsc::Receiver<()>) {
    const WIDTH: usize = 78;
    let mut terminal = std::io::stderr();
    while done.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
        let progress = watch.progress();
        let mut line = progress.phase.to_string();
        if progress.cases > 0 {
            line = format!("{} · {line}", trn!(progress.cases, "{count} case", "{count} cases"));
        }
        for verdict in progress.found {
            line += &format!(" · found: {}", verdict.name());
        }
        let _ = write!(terminal, "\r{:WIDTH$}", shortened(&line, WIDTH));
    }
    let _ = write!(terminal, "\r{:WIDTH$}\r", "");
}
