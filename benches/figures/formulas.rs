//! The search for a closed form, on the tables of real problems and on games that have none.

use std::path::Path;

use crate::program::Program;
use crate::{Bench, median, show, show_time};

pub fn tables(bench: &Bench) {
    println!("pattern --values, on each of tests/cases/tables");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/tables");
    let files =
        std::fs::read_dir(folder).expect("the tables").map(|it| it.expect("a table").path());
    let mut files: Vec<_> = files.collect();
    files.sort();
    let (mut found, mut times) = (0, Vec::new());
    for file in &files {
        let name = file.file_stem().expect("a name").to_string_lossy();
        let flag = if name.ends_with(".lists") { " --lists" } else { "" };
        let timing = Program::nimscope(&format!("pattern --values -{flag}")).time(file, 3);
        let printed = timing.answers.join(" ");
        let formula = printed.split_once("and not proven: ").map(|(_, formula)| formula);
        println!("  {name:<20}{}", formula.unwrap_or("none"));
        found += usize::from(formula.is_some());
        times.push(timing.time);
    }
    show("found", format!("{found} of {}", files.len()));
    show_time("the slowest", times.iter().copied().max().unwrap_or_default());
    show_time("the median", median(times));
    let nothing = bench.path("empty");
    std::fs::write(&nothing, "").expect("a scratch file");
    for rule in ["officers", "grundy"] {
        let timing = Program::nimscope(&format!("pattern {rule} --to 1000 --search usual"))
            .time(&nothing, 1);
        assert!(timing.answers.join(" ").contains("No formula"), "{rule} got a formula");
        show_time(&format!("to give up on {rule}"), timing.time);
    }
}
