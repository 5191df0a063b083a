//! Laying a whole board out, a connected part at a time.

use std::sync::atomic::{AtomicBool, Ordering};

use super::pack::{self, Block};
use super::part::{self, Component};
use super::{Point, deep, layers};
use crate::stones::Dag;

/// How many geometric tests a whole board may spend on removing crossings.
const EFFORT: usize = 4_000_000;
/// A place for every node, in whole units, with every edge pointing down and few crossings.
/// It takes O((nodes + edges) log nodes).
pub fn layered(dag: &Dag) -> Vec<Point> {
    layered_until(dag, &AtomicBool::new(false)).unwrap_or_default()
}

/// As [`layered`], but gives up once `cancel` is set.
pub fn layered_until(dag: &Dag, cancel: &AtomicBool) -> Option<Vec<Point>> {
    let go_on = || (!cancel.load(Ordering::Relaxed)).then_some(());
    let mut blocks = Vec::new();
    let mut lone = Vec::new();
    let mut local = vec![0; dag.node_count()];
    for nodes in part::connected(dag) {
        go_on()?;
        if let [only] = nodes[..] {
            lone.push(only);
            continue;
        }
        let part = Component::new(dag, &nodes, &mut local);
        let share = EFFORT as u64 * part.edge_count() as u64 / dag.edge_count() as u64;
        let spots = match deep::fold(&part) {
            Some(spots) => spots,
            None => layers::draw(&part, share as usize, &go_on)?,
        };
        blocks.push(Block::new(nodes, spots));
    }
    Some(pack::pack(blocks, lone, dag.node_count()))
}
