//! Scripted rules beside memoised CPython, and the memory of a table that streams.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::program::Program;
use crate::{Bench, show, show_number};

/// A rule's name, and the first and the last cell of its table. `NAME.rhai` has a twin `NAME.py`,
/// and perhaps `NAME.cpp`, which takes the last cell's indices and prints the same values.
type Workload = (&'static str, &'static str, &'static str);

/// In the peers' folder. The machine was tuned on these.
const PEERS: [Workload; 7] = [
    ("wythoff", "0,0", "200,200"),
    ("split3", "0", "400"),
    ("mock-turtles", "0", "300"),
    ("chomp", "9,9", "9,9"),
    ("cram", "4,5", "4,5"),
    ("divisor", "0", "100000"),
    ("take", "0", "1000000"),
];

/// In `benches/rules`.
const OWN: [Workload; 5] = [
    ("strings", "18", "18"),
    ("nested", "4,5", "4,5"),
    ("closures", "0", "30000"),
    ("helpers", "0,0", "250,250"),
    ("tables", "0", "20000"),
];

pub fn scripts(bench: &Bench) {
    println!(
        "table SCRIPT, against the same rule in memoised CPython and C++: least CPU time of 5 runs"
    );
    compare(bench, Path::new("benches/rules"), &OWN);
    match bench.peers.as_deref().filter(|folder| folder.join("split3.rhai").is_file()) {
        Some(folder) => compare(bench, folder, &PEERS),
        None => println!("  skipped: the peers' scripts; give the folder that holds them"),
    }
    let nothing = bench.path("nothing");
    let chain = "fn moves(p) { if p[0] > 0 { [[p[0] - 1, p[1], 1]] } else { [] } } \
                 fn position(x, y) { [x, y, 1] }";
    std::fs::write(bench.path("chain.rhai"), chain).expect("a scratch file");
    let table = format!("table {} --to 3162,3162", bench.path("chain.rhai").display());
    if let Some(peak) = Program::nimscope(&table).peak_memory(&nothing) {
        show_number("a table of 10,000,000 triples, peak memory", peak, "MiB");
    }
}

fn compare(bench: &Bench, folder: &Path, workloads: &[Workload]) {
    let nothing = bench.path("nothing");
    std::fs::write(&nothing, "").expect("a scratch file");
    let (mut against_python, mut against_cpp) = (Vec::new(), Vec::new());
    for (name, from, to) in workloads {
        let file = |extension| folder.join(format!("{name}.{extension}"));
        let table = format!("table {} --from {from} --to {to}", file("rhai").display());
        let ours = Program::nimscope(&table).cpu_time(&nothing, 5);
        let time = |twin: Program, ratios: &mut Vec<f64>| {
            let theirs = twin.with(&to.replace(',', " ")).cpu_time(&nothing, 5);
            assert!(ours.answers == theirs.answers, "a twin has other values for {name}");
            ratios.push(theirs.time.div_duration_f64(ours.time));
            theirs.time
        };
        let python = Program::peer(Path::new("python3")).with(&file("py").to_string_lossy());
        let mut times = vec![ours.time, time(python, &mut against_python)];
        let built = bench.path(name);
        let mut compiler = Command::new("c++");
        compiler.arg("-O2").arg(file("cpp")).arg("-o").arg(&built);
        if file("cpp").is_file() && compiler.status().is_ok_and(|status| status.success()) {
            times.push(time(Program::peer(&built), &mut against_cpp));
        }
        let times: Vec<_> = times.iter().map(Duration::as_millis).collect();
        show(&format!("{name} to {to}: ours, CPython, C++"), format!("{times:?} ms"));
    }
    for (twin, ratios) in [("CPython", against_python), ("C++", against_cpp)] {
        if let Some(least) = ratios.iter().copied().reduce(f64::min) {
            let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
            show_number(&format!("speed against {twin}, geometric mean"), mean, "times");
            show_number("at the least", least, "times");
        }
    }
}

pub fn stream(bench: &Bench) {
    println!("table sub:1,3,4, peak memory");
    let nothing = bench.path("nothing");
    std::fs::write(&nothing, "").expect("a scratch file");
    let peak =
        |to: u64| Program::nimscope(&format!("table sub:1,3,4 --to {to}")).peak_memory(&nothing);
    if let (Some(short), Some(long)) = (peak(1_000), peak(10_000_000)) {
        show("to 1,000", format!("{short:.1} MiB"));
        show("to 10,000,000", format!("{long:.1} MiB"));
    }
}
