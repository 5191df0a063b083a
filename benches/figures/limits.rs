//! Opening the largest boards that the limits allow, in each format.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::program::Program;
use crate::{Bench, show};

/// Ten edges from each node but the first few, to scattered earlier nodes.
fn edges(nodes: u64) -> impl Iterator<Item = (u64, u64)> {
    let scatter = |seed: u64| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24;
    (10..10 * nodes).map(move |edge| (edge / 10, scatter(edge) % (edge / 10)))
}

fn ron(out: &mut dyn Write, nodes: u64) -> io::Result<()> {
    writeln!(out, "(version: 1, rules: (moves: 1), stones: [\"n1\"], nodes: [")?;
    for node in 0..nodes {
        writeln!(out, "  (label: \"n{node}\", at: ({}, {})),", node % 1000 * 70, node / 1000 * 70)?;
    }
    writeln!(out, "], edges: [")?;
    edges(nodes).try_for_each(|(from, to)| writeln!(out, "  (\"n{from}\", \"n{to}\"),"))?;
    writeln!(out, "])")
}

fn dot(out: &mut dyn Write, nodes: u64) -> io::Result<()> {
    writeln!(out, "digraph {{ moves=1; n1 [stones=1]")?;
    for node in 0..nodes {
        writeln!(out, "  n{node} [pos=\"{},{}\"];", node % 1000 * 70, node / 1000 * 70)?;
    }
    edges(nodes).try_for_each(|(from, to)| writeln!(out, "  n{from} -> n{to};"))?;
    writeln!(out, "}}")
}

fn judge(out: &mut dyn Write, nodes: u64) -> io::Result<()> {
    writeln!(out, "{nodes} {} 1", edges(nodes).count())?;
    edges(nodes).try_for_each(|(from, to)| writeln!(out, "{} {}", from + 1, to + 1))?;
    writeln!(out, "2")
}

type Writer = fn(&mut dyn Write, u64) -> io::Result<()>;

fn write(path: &Path, writer: Writer, nodes: u64) -> io::Result<u64> {
    let mut out = BufWriter::new(File::create(path)?);
    writer(&mut out, nodes)?;
    Ok(out.into_inner()?.metadata()?.len())
}

pub fn open(bench: &Bench) {
    println!("a file of one board, opened and solved, once");
    let path = bench.path("board");
    for (format, writer) in [("judge text", judge as Writer), ("RON", ron), ("DOT", dot)] {
        for nodes in [100_000, 1_000_000] {
            let size = write(&path, writer, nodes).expect("the input") >> 20;
            let (timing, peak) = Program::nimscope("solve stones --formula").time_and_weigh(&path);
            let peak = peak.map_or(String::new(), |peak| format!(", {peak:.0} MiB"));
            let what = format!("{format}, {nodes} nodes, {} edges, {size} MiB", 10 * nodes);
            show(&what, format!("{:.1?}{peak}", timing.time));
        }
    }
}
