//! A user's Grundy values beside the right ones.

use super::{EntryError, entries};
use crate::base::words::tr;
use crate::stones::{Dag, Grundy, NodeId, grundy_values};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrundyReview {
    /// The slips of their own first, each after those below it; then those that only follow.
    pub wrong: Vec<WrongValue>,
    /// The user's values, in node order.
    pub given: Vec<i128>,
    /// The array had a slot 0, which nodes numbered from 1 do not use.
    pub skipped_first: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongValue {
    pub node: NodeId,
    pub given: i128,
    pub right: Grundy,
    /// It is the mex of the user's own values for its successors: the fault lies below it.
    pub follows: bool,
    /// The right values of its successors, each once and in order.
    pub seen: Vec<Grundy>,
}

impl GrundyReview {
    pub fn of(dag: &Dag, text: &str) -> Result<Self, EntryError> {
        let (mut given, nodes) = (entries(text, dag.node_count())?, dag.node_count());
        let skipped_first = given.len() == nodes + 1;
        if skipped_first {
            given.remove(0);
        } else if given.len() != nodes {
            return Err(EntryError::Nodes { found: given.len(), nodes });
        }
        let values = grundy_values(dag);
        let is_wrong = |node: &&NodeId| given[node.index()] != i128::from(values[node.index()].0);
        let review = |&node: &NodeId| {
            let successors = || dag.successors(node).iter().map(|next| next.index());
            let mut theirs: Vec<i128> = successors().map(|next| given[next]).collect();
            theirs.sort_unstable();
            let their_mex = theirs.iter().fold(0, |mex, &value| mex + i128::from(value == mex));
            let mut seen: Vec<Grundy> = successors().map(|next| values[next]).collect();
            seen.sort_unstable();
            seen.dedup();
            let (given, right) = (given[node.index()], values[node.index()]);
            WrongValue { node, given, right, follows: given == their_mex, seen }
        };
        let mut wrong: Vec<WrongValue> =
            dag.sinks_first().iter().filter(is_wrong).map(review).collect();
        wrong.sort_by_key(|value| value.follows);
        Ok(Self { wrong, given, skipped_first })
    }

    pub fn summary(&self) -> String {
        super::table::summary(self.wrong.len(), self.given.len())
    }
}

impl WrongValue {
    /// The mex, worked out.
    pub fn working(&self) -> String {
        const SHOWN: usize = 16;
        if self.seen.is_empty() {
            return tr!(
                "It has no successors, so its value is mex {set} = 0, not {given}.",
                set = "{}",
                given = self.given
            );
        }
        let mut seen: Vec<String> = self.seen.iter().map(Grundy::to_string).collect();
        if seen.len() > SHOWN {
            // The values around the gap are the ones that matter.
            let gap = self.right.0 as usize;
            if gap + 3 < seen.len() {
                seen.splice(gap + 2.., ["…".to_owned()]);
            }
            if gap > 6 {
                seen.splice(2..gap - 2, ["…".to_owned()]);
            }
        }
        let (seen, right, given) = (format!("{{{}}}", seen.join(", ")), self.right, self.given);
        tr!("Its successors' values give mex {seen} = {right}, not {given}.", seen, right, given)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 1 → 2 → 3 → 4, whose values are 1 0 1 0.
    fn path() -> Dag {
        Dag::new(4, &[0, 1, 2].map(|node| (NodeId(node), NodeId(node + 1)))).unwrap()
    }

    #[test]
    fn the_value_that_the_others_follow_from_comes_first() {
        let review = GrundyReview::of(&path(), "0 1 0 0").unwrap();
        let order: Vec<_> =
            review.wrong.iter().map(|value| (value.node.0 + 1, value.follows)).collect();
        assert_eq!(order, [(3, false), (2, true), (1, true)]);
        assert_eq!(review.wrong[0].working(), "Its successors' values give mex {0} = 1, not 0.");
    }

    #[test]
    fn an_array_from_1_may_keep_its_unused_slot() {
        let review = GrundyReview::of(&path(), "[-1, 1, 0, 1, 0]").unwrap();
        assert!(review.skipped_first && review.wrong.is_empty());
        let refusal = GrundyReview::of(&path(), "1 0").unwrap_err();
        assert_eq!(refusal.to_string(), "2 numbers for 4 nodes: give one each, in order");
    }
}
