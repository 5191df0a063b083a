//! The solvers, side by side with the peers. A ratio counts only if the answers agree.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nimscope::piles::CarryTable;

use crate::inputs::{self, BoardSize};
use crate::program::{Program, Timing};
use crate::{Bench, median, show_number, show_time};

const CONTEST_PILES: usize = 10;
const CONTEST_PILE: u64 = 1_000_000;
/// How many cases the peer for piles is given. It would take most of an hour over all of ours.
const PEER_CASES: usize = 100;

fn compare(peer: &str, ours: &Timing, theirs: &Timing) {
    assert!(
        ours.answers.starts_with(&theirs.answers) && !theirs.answers.is_empty(),
        "{peer} has other answers"
    );
    show_time(peer, theirs.time);
    show_number("speed against it", theirs.time.div_duration_f64(ours.time), "times");
}

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn exact(bench: &Bench) {
    println!("solve stones --exact, on tests/cases/stones-medium.in");
    let input = stored("stones-medium.in");
    let ours = Program::nimscope("solve stones --exact").time(&input, 5);
    show_time("nimscope", ours.time);
    if let Some(peer) = bench.peer("plain-search") {
        compare("plain-search", &ours, &Program::peer(&peer).time(&input, 1));
    }
}

/// The total time of `program` on the boards in `name`, a process for each, and its greatest peak
/// of memory.
fn one_by_one(bench: &Bench, program: &Program, name: &str) -> (Timing, Option<f64>) {
    let (mut all, mut peak) = (Timing { time: Duration::ZERO, answers: Vec::new() }, Some(0f64));
    for board in inputs::each_board(&stored(name), &bench.path("board.in")) {
        let (timing, memory) = program.time_and_weigh(&board);
        all.time += timing.time;
        all.answers.extend(timing.answers);
        peak = peak.zip(memory).map(|(peak, memory)| peak.max(memory));
    }
    (all, peak)
}

pub fn drawn(bench: &Bench) {
    const SOLVE: &str = "solve stones --exact";
    println!("{SOLVE}, on boards as people draw them, a case at a time");
    for name in ["stones-drawn.in", "stones-drawn-hard.in"] {
        let (timing, peak) = one_by_one(bench, &Program::nimscope(SOLVE), name);
        show_time(&format!("nimscope, on {name}"), timing.time);
        peak.inspect(|&peak| show_number("  peak memory", peak, "MiB"));
    }
}

pub fn stones(bench: &Bench) {
    println!("solve stones --formula, on 20 random contest-size cases, whole process");
    let input = inputs::boards(&bench.path("stones.in"), 20, BoardSize::CONTEST);
    let ours = Program::nimscope("solve stones --formula").time(&input, 21);
    show_time("nimscope", ours.time);
    if let Some(peer) = bench.peer("stone-game") {
        compare("stone-game", &ours, &Program::peer(&peer).time(&input, 7));
    }
}

/// The time that `program` takes for each of the first `cases` contest cases of piles.
fn time_a_case(bench: &Bench, program: &Program, cases: usize, runs: usize) -> Timing {
    let input = inputs::piles(&bench.path("piles.in"), cases, CONTEST_PILES, CONTEST_PILE);
    let timing = program.time(&input, runs);
    Timing { time: timing.time / cases as u32, ..timing }
}

fn compare_piles(bench: &Bench, ours: &Timing) {
    if let Some(peer) = bench.peer("unfair-nim") {
        let theirs = time_a_case(bench, &Program::peer(&peer), PEER_CASES, 1);
        compare(&format!("unfair-nim, over {PEER_CASES} of the cases"), ours, &theirs);
    }
}

pub fn piles(bench: &Bench) {
    println!(
        "solve piles (the sweep, not the peer's algorithm), 10 piles up to 1,000,000, time a case"
    );
    let ours = time_a_case(bench, &Program::nimscope("solve piles"), 200_000, 9);
    show_time("nimscope, over 200,000 cases", ours.time);
    compare_piles(bench, &ours);
}

pub fn carry(bench: &Bench) {
    println!("the drawn carry DP, 10 piles up to 1,000,000, time a case");
    let cases: Vec<_> = inputs::pile_cases(CONTEST_PILES, CONTEST_PILE).take(PEER_CASES).collect();
    let mut minima = Vec::new();
    let times = (0..9).map(|_| {
        let start = Instant::now();
        minima = cases.iter().map(|piles| CarryTable::new(piles)?.minimum().ok()).collect();
        start.elapsed() / PEER_CASES as u32
    });
    let time = median(times.collect());
    let answers =
        minima.iter().map(|minimum| minimum.map_or("impossible".to_owned(), |m| m.to_string()));
    show_time("CarryTable, the whole table", time);
    compare_piles(bench, &Timing { time, answers: answers.collect() });
}

pub fn million(bench: &Bench) {
    println!("solve piles, one case of 1,000,000 piles of 64 bits");
    let input = inputs::piles(&bench.path("million.in"), 1, 1_000_000, u64::MAX);
    let time = Program::nimscope("solve piles").time(&input, 7).time;
    show_number("whole process", time.as_secs_f64() * 1000.0, "ms");
}
