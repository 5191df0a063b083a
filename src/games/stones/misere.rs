//! What stands in for the Grundy values in misère play.

use crate::stones::{Dag, Grundy, grundy_values};

/// For a lone stone on each node, 1 if the player to move wins at misère play and 0 if they lose.
/// Unlike Grundy values, these do not add up over several stones.
pub fn misere_marks(dag: &Dag) -> Vec<Grundy> {
    let mut marks = vec![Grundy(0); dag.node_count()];
    for &node in dag.sinks_first() {
        let next = dag.successors(node);
        let wins = next.is_empty() || next.iter().any(|to| marks[to.index()] == Grundy(0));
        marks[node.index()] = Grundy(wins.into());
    }
    marks
}

/// What the nodes show: their Grundy values, or the marks of misère play.
pub fn shown_values(dag: &Dag, misere: bool) -> Vec<Grundy> {
    if misere { misere_marks(dag) } else { grundy_values(dag) }
}
