//! Boards whose true answers can be found, for a pack of tests.

use crate::games::stones::StonesCase;
use crate::stones::{Rules, grundy_values, proof};

/// Positions times moves. It is counted and not timed, so that equal seeds give equal packs.
const MOST_WORK: f64 = 2e8;

/// `case` itself if the formula is proven for it or a search is short. Otherwise it loses the edges
/// that raise a Grundy value, if it `keeps_stones`, or else some of its stones.
pub fn answerable(case: &StonesCase, rules: Rules, keeps_stones: bool) -> StonesCase {
    let (dag, stones) = (case.dag(), case.stones());
    let values = grundy_values(dag);
    let is_proven = |count: usize| proof(dag, &values, &stones[..count], rules).is_some();
    let is_short = |count: usize| {
        let nodes = dag.node_count() as f64;
        let positions: f64 = (1..=count).map(|at| (nodes - 1.0 + at as f64) / at as f64).product();
        let steps = (count as f64 * case.edges().len() as f64 / nodes).max(1.0);
        positions * steps.powi(rules.limit.get().min(count) as i32) <= MOST_WORK
    };
    if is_proven(stones.len()) || is_short(stones.len()) {
        case.clone()
    } else if keeps_stones && !rules.misere {
        let mut edges = case.edges().to_vec();
        edges.retain(|(from, to)| values[from.index()] > values[to.index()]);
        StonesCase::new(dag.node_count(), edges, stones.to_vec()).unwrap_or_default()
    } else {
        let fits = (2..stones.len()).take_while(|&count| is_short(count) || is_proven(count));
        case.with_stones(stones[..fits.last().unwrap_or(1)].to_vec())
    }
}
