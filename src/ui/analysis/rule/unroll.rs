//! A small position as a board: a node for each position that play can reach, and one stone.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::words::{shortened, tr};
use crate::games::rule::{Part, RuleError, RuleSetup, RuleSolver, Sum, spelt};
use crate::games::stones::{Board, Edge, Node, StonesSetup, layout};
use crate::scenario::{Scenario, Setup};
use crate::stones::{Dag, MoveLimit, NodeId, Rules};

const MOST_POSITIONS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum UnrollError {
    #[error("{}", tr!("play reaches more than {most} positions from here", most = MOST_POSITIONS))]
    TooLarge,
    #[error("{}", tr!("play can cycle from here, and a board has no cycles"))]
    Cycle,
    #[error(transparent)]
    Rule(#[from] RuleError),
}

/// The stone game that is the same game as `root`.
pub fn unroll(
    solver: &mut RuleSolver,
    root: &Sum,
    rule: &RuleSetup,
) -> Result<Scenario, UnrollError> {
    let mut sums = vec![tidied(solver, root.clone())?];
    let mut ids = FxHashMap::from_iter([(sums[0].clone(), NodeId::new(0))]);
    let mut pairs = Vec::new();
    let mut at = 0;
    while let Some(sum) = sums.get(at).cloned() {
        for play in solver.plays(&sum)? {
            let to = *ids.entry(tidied(solver, sum.after(&play))?).or_insert_with_key(|new| {
                sums.push(new.clone());
                NodeId::new(sums.len() - 1)
            });
            if sums.len() > MOST_POSITIONS {
                return Err(UnrollError::TooLarge);
            }
            pairs.push((NodeId::new(at), to));
        }
        at += 1;
    }
    pairs.sort_unstable();
    pairs.dedup();
    let dag = Dag::new(sums.len(), &pairs).map_err(|_| UnrollError::Cycle)?;
    let nodes = sums.iter().zip(layout::layered(&dag)).map(|(sum, at)| Node::new(spelt(sum), at));
    let edges: Vec<_> = pairs.iter().map(|&(from, to)| Edge::new(from, to)).collect();
    let board = Board::new(nodes.collect(), &edges, vec![NodeId::new(0)]);
    let rules = Rules { limit: MoveLimit::ONE, misere: rule.misere };
    let setup = Setup {
        title: tr!("{position}, unrolled", position = shortened(&spelt(root), 40)),
        notes: tr!(
            "Each node is a position that play can reach, and the stone stands on the present one."
        )
        .into(),
        stones: StonesSetup { rules, colour_by_value: true },
        rule: rule.clone(),
        ..Setup::default()
    };
    Ok(Scenario::new(setup).with_board(board.map_err(|_| UnrollError::TooLarge)?))
}

/// The one form of a sum: its parts from the largest down, without any spent heap of 0.
fn tidied(solver: &mut RuleSolver, Sum(mut parts): Sum) -> Result<Sum, RuleError> {
    let empty = Part::from(0);
    if parts.contains(&empty) && solver.options(&empty)?.is_empty() {
        parts.retain(|part| *part != empty);
    }
    parts.sort_unstable_by(|a, b| b.cmp(a));
    Ok(Sum(parts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Budget;
    use crate::oracle::{RuleOracle, RuleProblem};
    use crate::stones::grundy_values;

    fn unrolled(text: &str, numbers: &[u64]) -> Result<(Scenario, Option<u64>), UnrollError> {
        let mut oracle = RuleOracle::new(RuleProblem::new(text, false));
        let solver = oracle.solver(&Budget::asked())?;
        let root = solver.start(numbers)?;
        Ok((unroll(solver, &root, &RuleSetup::new(text))?, solver.value(&root)?.grundy()))
    }

    #[test]
    fn the_stone_stands_on_the_value_of_the_position() {
        for (text, numbers) in [("kayles", &[7, 2][..]), ("grundy", &[9]), ("wythoff", &[3, 4])] {
            let (scenario, value) = unrolled(text, numbers).unwrap();
            let board = scenario.board();
            let on_board = grundy_values(board.dag())[board.stones()[0].index()];
            assert_eq!(Some(u64::from(on_board.0)), value, "{text}");
        }
    }

    #[test]
    fn what_no_board_can_show_is_refused() {
        assert_eq!(unrolled("sub:1", &[600]).err(), Some(UnrollError::TooLarge));
        assert_eq!(unrolled("fn moves(n) { [1 - n] }", &[1]).err(), Some(UnrollError::Cycle));
    }
}
