//! How time and memory grow with the input.

use std::path::Path;

use crate::inputs::{self, BoardSize};
use crate::program::Program;
use crate::{Bench, show, show_number};

/// Compares the peak memory for two inputs.
fn weigh(program: &Program, [small, large]: [&Path; 2]) {
    let Some((small, large)) = program.peak_memory(small).zip(program.peak_memory(large)) else {
        return println!("  skipped: peak memory, which this system does not report");
    };
    show_number(
        &format!("  peak memory, {small:.1} MiB to {large:.1} MiB"),
        large / small,
        "times",
    );
}

fn grow(what: &str, program: &Program, inputs: [&Path; 2]) {
    show(what, "");
    let [small, large] = inputs.map(|input| program.time(input, 7).time);
    show_number(
        &format!("  time, {small:.1?} to {large:.1?}"),
        large.div_duration_f64(small),
        "times",
    );
    weigh(program, inputs);
}

pub fn tenfold(bench: &Bench) {
    println!("ten times the input, in one case");
    let (small, large) = (&bench.path("small.in"), &bench.path("large.in"));
    for (what, factor) in
        [("stones, 100,000 to 1,000,000 edges", 1), ("stones, 1,000,000 to 10,000,000 edges", 10)]
    {
        inputs::boards(small, 1, BoardSize::CONTEST.times(factor));
        inputs::boards(large, 1, BoardSize::CONTEST.times(10 * factor));
        grow(what, &Program::nimscope("solve stones --formula"), [small, large]);
    }
    for (what, piles) in
        [("piles, 100,000 to 1,000,000", 100_000), ("piles, 1,000,000 to 10,000,000", 1_000_000)]
    {
        inputs::piles(small, 1, piles, u64::MAX);
        inputs::piles(large, 1, 10 * piles, u64::MAX);
        grow(what, &Program::nimscope("solve piles"), [small, large]);
    }
}

pub fn many_cases(bench: &Bench) {
    println!("the memory for many cases, against that for one");
    let (one, many) = (&bench.path("one.in"), &bench.path("many.in"));
    for (what, cases, factor) in [
        ("stones, 100 cases of 100,000 edges", 100, 1),
        ("stones, 10 cases of 1,000,000 edges", 10, 10),
    ] {
        show(what, "");
        inputs::boards(one, 1, BoardSize::CONTEST.times(factor));
        inputs::boards(many, cases, BoardSize::CONTEST.times(factor));
        weigh(&Program::nimscope("solve stones --formula"), [one, many]);
    }
    for (what, cases, piles) in [
        ("piles, 1,000,000 cases of 10", 1_000_000, 10),
        ("piles, 10 cases of 1,000,000", 10, 1_000_000),
    ] {
        show(what, "");
        inputs::piles(one, 1, piles, 1_000_000);
        inputs::piles(many, cases, piles, 1_000_000);
        weigh(&Program::nimscope("solve piles"), [one, many]);
    }
}
