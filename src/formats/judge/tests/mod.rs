//! The reader, on text as people bring it.

mod edges;
mod forms;
mod layouts;
mod pages;
mod properties;
mod refusals;

use super::{WriteError, write_framed};
use crate::formats::{Layout, Loaded, ReadError, ReadOptions, read};
use crate::games::stones::StonesCase;
use crate::games::{Case, Game};
use crate::scenario::Framing;
use crate::stones::NodeId;

fn write(cases: &[Case], layout: Layout) -> Result<String, WriteError> {
    write_framed(cases, &Framing { layout: Some(layout), ..Framing::default() })
}

fn load(
    text: impl AsRef<[u8]>,
    game: Option<Game>,
    layout: Option<Layout>,
) -> Result<Loaded, ReadError> {
    read(text.as_ref(), None, &ReadOptions { game, layout, ..ReadOptions::default() })
}

/// A file of `tests/faults`.
fn fault(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn notes(loaded: &Loaded) -> String {
    loaded.notes.iter().map(|note| format!("{note}\n")).collect()
}

/// `text` with a line break for each ` / `.
fn lines(text: &str) -> String {
    text.replace(" / ", "\n") + "\n"
}

/// A case whose nodes are given from 1.
fn board(nodes: usize, edges: &[(u32, u32)], stones: &[u32]) -> Case {
    let edges: Vec<_> =
        edges.iter().map(|&(from, to)| (NodeId(from - 1), NodeId(to - 1))).collect();
    let stones = stones.iter().map(|&node| NodeId(node - 1)).collect();
    Case::Stones(StonesCase::new(nodes, edges, stones).unwrap())
}

fn piles(cases: &[&[u64]]) -> Vec<Case> {
    cases.iter().map(|piles| Case::Piles(piles.to_vec())).collect()
}

/// The path 3 → 2 → 1.
fn path(stones: &[u32]) -> Case {
    board(3, &[(3, 2), (2, 1)], stones)
}
