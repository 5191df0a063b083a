//! Inputs, the same in every run.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Bench;

#[derive(Clone, Copy)]
pub struct BoardSize {
    pub nodes: usize,
    pub edges: usize,
    pub stones: usize,
}

impl BoardSize {
    pub const CONTEST: Self = Self { nodes: 5_000, edges: 100_000, stones: 300 };

    pub fn times(self, factor: usize) -> Self {
        Self {
            nodes: self.nodes * factor,
            edges: self.edges * factor,
            stones: self.stones * factor,
        }
    }
}

fn write(path: &Path, text: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> PathBuf {
    let mut file = BufWriter::new(File::create(path).expect("a scratch file"));
    text(&mut file).and_then(|()| file.flush()).expect("room for the input");
    path.to_owned()
}

fn line(out: &mut dyn Write, numbers: impl IntoIterator<Item = u64>) -> io::Result<()> {
    for (place, number) in numbers.into_iter().enumerate() {
        write!(out, "{}{number}", if place == 0 { "" } else { " " })?;
    }
    writeln!(out)
}

/// Writes boards whose edges join random pairs along a hidden order of the nodes.
pub fn boards(path: &Path, cases: usize, size: BoardSize) -> PathBuf {
    let BoardSize { nodes, edges, stones } = size;
    let mut random = ChaCha8Rng::seed_from_u64(5865);
    let mut order: Vec<u64> = (1..=nodes as u64).collect();
    write(path, |out| {
        for _ in 0..cases {
            order.shuffle(&mut random);
            writeln!(out, "{nodes} {edges} {stones}")?;
            for _ in 0..edges {
                let one = random.random_range(0..nodes);
                let other = (one + random.random_range(1..nodes)) % nodes;
                line(out, [order[one.min(other)], order[one.max(other)]])?;
            }
            line(out, (0..stones).map(|_| random.random_range(1..=nodes as u64)))?;
        }
        Ok(())
    })
}

/// Writes each board of `file` in turn to `path`.
pub fn each_board(file: &Path, path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let text = std::fs::read_to_string(file).expect("the boards");
    let lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let (mut lines, path) = (lines.into_iter(), path.to_owned());
    std::iter::from_fn(move || {
        let header = lines.next()?;
        let edges: usize = header.split(' ').nth(1)?.parse().ok()?;
        let mut board = [header].into_iter().chain(lines.by_ref().take(edges + 1));
        Some(write(&path, |out| board.try_for_each(|line| writeln!(out, "{line}"))))
    })
}

/// Cases of `count` piles from 1 to `largest`. Fewer cases are the first of more.
pub fn pile_cases(count: usize, largest: u64) -> impl Iterator<Item = Vec<u64>> {
    let mut random = ChaCha8Rng::seed_from_u64(4317);
    std::iter::repeat_with(move || (0..count).map(|_| random.random_range(1..=largest)).collect())
}

pub fn piles(path: &Path, cases: usize, count: usize, largest: u64) -> PathBuf {
    write(path, |out| {
        pile_cases(count, largest).take(cases).try_for_each(|piles| {
            writeln!(out, "{count}")?;
            line(out, piles)
        })
    })
}

// Each of these writes a small input, and one that is ten times as large.

fn pair(bench: &Bench, name: &str, write: impl Fn(&Path, usize) -> PathBuf) -> [PathBuf; 2] {
    [1, 10].map(|factor| write(&bench.path(&format!("{factor}-{name}")), factor))
}

pub fn usual_boards(bench: &Bench) -> [PathBuf; 2] {
    let size = BoardSize { nodes: 400, edges: 6_000, stones: 20 };
    pair(bench, "usual.in", |path, factor| boards(path, 1, size.times(factor)))
}

pub fn drawn_boards(bench: &Bench) -> [PathBuf; 2] {
    let size = BoardSize { nodes: 15, edges: 25, stones: 4 };
    pair(bench, "drawn.in", |path, factor| {
        boards(path, 1, BoardSize { stones: 4, ..size.times(factor) })
    })
}

pub fn many_piles(bench: &Bench) -> [PathBuf; 2] {
    pair(bench, "piles.in", |path, factor| piles(path, 1, 10_000 * factor, 1_000_000_000))
}

fn rule(path: &Path, text: &str, last: usize) -> PathBuf {
    let heaps = [last / 7, last / 3, last];
    write(path, |out| {
        write!(out, "(version: 3, rule: (text: {text:?}, to: {last}), piles: {heaps:?})")
    })
}

pub fn octal_rules(bench: &Bench) -> [PathBuf; 2] {
    pair(bench, "octal.ron", |path, factor| rule(path, "0.137", 1_000 * factor))
}

pub fn scripts(bench: &Bench) -> [PathBuf; 2] {
    let script = "fn moves(n) { if n > 0 { [n - 1, n / 2] } else { [] } }";
    pair(bench, "script.ron", |path, factor| rule(path, script, 2_000 * factor))
}

/// Of the built-in puzzles, from the last.
pub fn sets(bench: &Bench) -> [PathBuf; 2] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/puzzles");
    let files = std::fs::read_dir(folder).expect("the puzzles").flatten();
    let mut files: Vec<_> = files.map(|file| file.path()).collect();
    files.sort();
    pair(bench, "set.ron", |path, factor| {
        let texts = files.iter().rev().take(3 * factor).flat_map(std::fs::read_to_string);
        write(path, |out| write!(out, "(version: 3, set: [{}])", Vec::from_iter(texts).join(",")))
    })
}
