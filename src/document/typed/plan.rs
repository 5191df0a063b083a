//! The edit that turns the scenario into what the text says, keeping all that the text does not say.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::base::change::Patch;
use crate::games::Case;
use crate::games::stones::layout::{self, Point};
use crate::games::stones::{BoardEdit, Edge, Node, StonesCase};
use crate::scenario::Edit;
use crate::stones::NodeId;

/// A case with its nodes' labels, places and locks.
#[derive(Clone)]
pub struct CaseWithNodes {
    pub case: Arc<Case>,
    pub nodes: Arc<[Node]>,
}

/// What a worker needs to know of the scenario.
pub struct Planner {
    pub now: CaseWithNodes,
    /// The number of a new board's first node.
    pub first_node: u32,
    pub locked_edges: FxHashSet<(NodeId, NodeId)>,
    /// The board before typing last cost it some nodes: a number is often too small on its way.
    pub earlier: Option<CaseWithNodes>,
}

pub struct PlannedEdit {
    pub edit: Edit,
    /// It is another board altogether, and was laid out afresh.
    pub is_new: bool,
    pub earlier: Option<CaseWithNodes>,
}

impl Planner {
    pub fn plan(self, new: &Case, is_imported: bool) -> PlannedEdit {
        match (&*self.now.case, new) {
            (Case::Stones(old), Case::Stones(new)) => self.plan_board(old, new, is_imported),
            (Case::Piles(old), Case::Piles(new)) => PlannedEdit {
                edit: Edit::Piles(Patch::between(old, new)),
                is_new: false,
                earlier: None,
            },
            (old, Case::Text(text)) if old != new => {
                PlannedEdit { edit: Edit::Input(text.clone()), is_new: false, earlier: None }
            }
            _ => PlannedEdit { edit: Edit::NOTHING, is_new: false, earlier: None },
        }
    }

    fn plan_board(&self, old: &StonesCase, new: &StonesCase, is_imported: bool) -> PlannedEdit {
        let now = &*self.now.nodes;
        let is_new = now.is_empty() || is_imported && !are_similar(old, new);
        let is_back = |earlier: &CaseWithNodes| matches!(&*earlier.case, Case::Stones(case) if case.dag() == new.dag());
        let kept = match &self.earlier {
            Some(earlier)
                if is_back(earlier)
                    && old.dag() != new.dag()
                    && (is_new || !are_similar(old, new)) =>
            {
                &*earlier.nodes
            }
            _ if is_new => &[],
            Some(earlier) if earlier.nodes.starts_with(now) => &earlier.nodes,
            _ => now,
        };
        let nodes = nodes_for(new, kept, self.first_node);
        let is_remembered =
            self.earlier.as_ref().is_some_and(|earlier| earlier.nodes.starts_with(now));
        let earlier = if nodes.starts_with(now) || is_remembered {
            self.earlier.clone()
        } else {
            Some(self.now.clone())
        };
        let edges = Patch::between(&self.edges_of(old), &self.edges_of(new));
        let edit = BoardEdit::All(vec![
            BoardEdit::Rename(changes(now, &nodes, |node| &node.label)),
            BoardEdit::Place(changes(now, &nodes, |node| &node.at)),
            BoardEdit::Lock(changes(now, &nodes, |node| &node.locked)),
            BoardEdit::Tint(changes(now, &nodes, |node| &node.tint)),
            BoardEdit::Nodes(Patch::insert(now.len(), nodes.iter().skip(now.len()).cloned())),
            BoardEdit::Edges(edges),
            BoardEdit::Stones(Patch::between(old.stones(), new.stones())),
            BoardEdit::Nodes(Patch::remove(nodes.len()..now.len())),
        ]);
        PlannedEdit {
            edit: edit.into(),
            is_new: !nodes.iter().zip(now).any(|(new, old)| new == old),
            earlier,
        }
    }

    /// The first edge between two nodes carries the lock that such an edge had.
    fn edges_of(&self, case: &StonesCase) -> Vec<Edge> {
        let mut locks = self.locked_edges.clone();
        let edge =
            |&(from, to)| Edge { from, to, locked: !locks.is_empty() && locks.remove(&(from, to)) };
        case.edges().iter().map(edge).collect()
    }
}

/// Whether two boards share at least half of their edges.
fn are_similar(old: &StonesCase, new: &StonesCase) -> bool {
    let known: FxHashSet<_> = old.edges().iter().collect();
    let shared = new.edges().iter().filter(|edge| known.contains(edge)).count();
    2 * shared >= old.edges().len().max(new.edges().len())
}

/// The nodes of `case`: as many of `kept` as it has room for, then new ones with free numbers.
fn nodes_for(case: &StonesCase, kept: &[Node], first: u32) -> Vec<Node> {
    let count = case.dag().node_count();
    let mut nodes = kept[..count.min(kept.len())].to_vec();
    if count > kept.len() {
        let given: Vec<Option<Point>> = kept.iter().map(|node| Some(node.at)).collect();
        let places = layout::place_new(case.dag(), &given).into_iter().skip(kept.len());
        let taken: FxHashSet<&str> = kept.iter().map(|node| node.label.as_str()).collect();
        let first = kept.first().map_or(first as usize, |node| usize::from(node.label != "0"));
        let labels = (kept.len() + first..).map(|number| number.to_string());
        let free = labels.filter(|label| !taken.contains(label.as_str()));
        nodes.extend(places.zip(free).map(|(at, label)| Node::new(label, at)));
    }
    nodes
}

/// The new values of a `field` that differs between nodes in the same place of two lists.
fn changes<T: Clone + PartialEq>(
    old: &[Node],
    new: &[Node],
    field: fn(&Node) -> &T,
) -> Vec<(NodeId, T)> {
    let pairs = old.iter().map(field).zip(new.iter().map(field)).enumerate();
    pairs
        .filter(|(_, (old, new))| old != new)
        .map(|(at, (_, new))| (NodeId::new(at), new.clone()))
        .collect()
}
