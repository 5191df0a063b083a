//! How high a rule's heaps may be for a search to answer at once.
//!
//! The work is counted in moves and not in time, so that equal seeds give equal cases everywhere.

use rustc_hash::FxHashSet;

use crate::games::rule::{RuleSolver, Sum};

const MOST_MOVES: usize = 50_000;
const HEIGHTS: [u64; 14] = [1, 2, 3, 4, 5, 6, 8, 12, 20, 30, 50, 100, 300, 1_000];

/// The greatest height, some way above `floor`, at which a case of so many `piles` is within reach.
/// `None` if the script takes no case of equal numbers.
pub fn highest(solver: &mut RuleSolver, misere: bool, piles: usize, floor: u64) -> Option<u64> {
    let (mut seen, mut moves, mut highest) = (FxHashSet::default(), 0, floor.saturating_add(1));
    // Under misère, or where play can cycle, the parts cannot be solved apart.
    let mut is_whole = misere;
    for height in HEIGHTS.map(|height| floor.saturating_add(height)) {
        let start = solver.start(&vec![height; piles]).ok()?;
        let mut open = vec![start.clone()];
        while let Some(mut sum) = open.pop() {
            sum.0.sort_unstable();
            let units =
                if is_whole { vec![sum] } else { sum.0.into_iter().map(Sum::from).collect() };
            for unit in units.into_iter().filter(|unit| seen.insert(unit.clone())) {
                let Ok(plays) = solver.plays(&unit) else { return Some(highest) };
                moves += plays.len() * unit.len();
                if moves > MOST_MOVES {
                    return Some(highest);
                }
                open.extend(plays.iter().map(|play| unit.after(play)));
            }
        }
        highest = height;
        let first: Sum = start.iter().take(1).cloned().collect();
        is_whole = is_whole
            || solver.evaluation(&first).is_ok_and(|evaluation| evaluation.total.is_none());
    }
    Some(highest)
}
