//! The formula as contestants write it, with room for one slip.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::StonesBug;
use crate::formats::Layout;
use crate::games::Case;
use crate::games::stones::StonesCase;
use crate::oracle::Answer;
use crate::stones::{Dag, MoveLimit, NodeId, grundy_values};
use crate::stress::{JudgedProblem, Test};

/// Past this many table entries or moves tried, the variant gives no answer.
const WORK: usize = 2_000_000;

/// A total, or a change of one. No value reaches 2^20, since no board has so many nodes.
type Digits = [u8; 20];
const ZERO: Digits = [0; 20];

/// How many ways there are to cause each change.
type ChangeCounts = FxHashMap<Digits, u128>;

pub struct Variant<'a> {
    dag: &'a Dag,
    stones: &'a [NodeId],
    limit: usize,
    bug: Option<StonesBug>,
    values: Vec<u32>,
    modulus: u8,
}

impl<'a> Variant<'a> {
    /// `asked` has the stones of the earlier queries about the same board.
    pub fn new(
        case: &'a StonesCase,
        asked: &[NodeId],
        limit: MoveLimit,
        bug: Option<StonesBug>,
    ) -> Self {
        let (dag, limit) = (&**case.dag(), limit.get());
        let modulus = if bug == Some(StonesBug::BinaryXor) { 2 } else { limit as u8 + 1 };
        let values = match bug {
            Some(StonesBug::SharedMarks(recursion)) => recursion.values(case, asked),
            _ => values(dag, bug),
        };
        Self { dag, stones: case.stones(), limit, bug, values, modulus }
    }

    pub fn first_wins(&self) -> bool {
        match self.bug {
            Some(StonesBug::SumForXor) => {
                self.stones.iter().any(|stone| self.values[stone.index()] > 0)
            }
            _ => self.total() != ZERO,
        }
    }

    /// The count by tables: `tables[n]` has the changes that n of the stones so far can cause.
    pub fn count(&self) -> Option<u128> {
        if matches!(self.bug, Some(StonesBug::TwoEdges | StonesBug::Positions)) {
            return self.routes().map(|routes| routes.len() as u128);
        } else if self.gives_up() {
            return Some(0);
        }
        let wanted = self.minus(ZERO, self.total());
        let mut tables = vec![ChangeCounts::default(); self.limit];
        tables[0].insert(ZERO, 1);
        let (mut count, mut work) = (0_u128, 0);
        for &stone in self.stones {
            let steps = self.changes(stone);
            work +=
                steps.len() * tables[..self.limit - 1].iter().map(ChangeCounts::len).sum::<usize>();
            if work > WORK {
                return None;
            }
            for (&change, &ways) in &steps {
                let rest = self.minus(wanted, change);
                for (others, table) in tables.iter().enumerate() {
                    let found = table.get(&rest).map_or(Some(0), |n| n.checked_mul(ways))?;
                    count =
                        count.checked_add(found.checked_mul(self.weight(others + 1) as u128)?)?;
                }
            }
            count = count.checked_add(self.pairs_of_one_stone(&steps, wanted))?;
            for size in (1..self.limit).rev() {
                let (fewer, more) = tables.split_at_mut(size);
                for (&before, &earlier) in &fewer[size - 1] {
                    for (&change, &ways) in &steps {
                        let entry = more[0].entry(self.plus(before, change)).or_default();
                        *entry = entry.checked_add(earlier.checked_mul(ways)?)?;
                    }
                }
            }
        }
        Some(count)
    }

    /// The moves that it counts, each as often as it counts it, by trying every move.
    pub fn routes(&self) -> Option<Vec<Route>> {
        let mut routes = Vec::new();
        if self.gives_up() {
            return Some(routes);
        }
        let steps = |from: NodeId| self.steps(from).map(move |to| (from, to));
        let mut work = 0;
        // A move so far: the next stone that may join it, its steps and the total that it leaves.
        let mut open = vec![(0, Route::new(), self.total())];
        while let Some((next, route, total)) = open.pop() {
            for (stone, &from) in self.stones.iter().enumerate().skip(next) {
                for (slot, step) in steps(from).enumerate() {
                    let (route, total) = self.extended(&route, total, step);
                    let again: Vec<_> = match self.bug {
                        Some(StonesBug::TwoEdges) if route.len() == 1 => steps(step.1).collect(),
                        Some(StonesBug::SameStone { ordered, itself }) if route.len() == 1 => {
                            let end = if ordered { usize::MAX } else { slot + usize::from(itself) };
                            steps(from).take(end).collect()
                        }
                        _ => Vec::new(),
                    };
                    work += 10 * (1 + again.len());
                    if work > WORK {
                        return None;
                    }
                    let twice = again.into_iter().map(|step| self.extended(&route, total, step));
                    routes
                        .extend(twice.filter(|(_, total)| *total == ZERO).map(|(route, _)| route));
                    if total == ZERO {
                        routes.extend(std::iter::repeat_n(route.clone(), self.weight(route.len())));
                    }
                    if route.len() < self.limit {
                        open.push((stone + 1, route, total));
                    }
                }
            }
        }
        if self.bug == Some(StonesBug::Positions) {
            let mut seen = FxHashSet::default();
            routes.retain(|route| seen.insert(net_effect(route)));
        }
        Some(routes)
    }

    fn extended(&self, route: &Route, total: Digits, step: (NodeId, NodeId)) -> (Route, Digits) {
        let mut route = route.clone();
        route.push(step);
        let change = self.change(self.values[step.0.index()], self.values[step.1.index()]);
        (route, self.plus(total, change))
    }

    fn gives_up(&self) -> bool {
        !self.first_wins() && self.bug != Some(StonesBug::NoZeroTest)
    }

    /// How often it counts a move of so many stones.
    fn weight(&self, stones: usize) -> usize {
        match (self.bug, stones) {
            (Some(StonesBug::NoSingles), 1) | (Some(StonesBug::NoPairs), 2) => 0,
            (Some(StonesBug::PairsTwice), 2) => 2,
            _ => 1,
        }
    }

    fn pairs_of_one_stone(&self, steps: &ChangeCounts, wanted: Digits) -> u128 {
        let Some(StonesBug::SameStone { ordered, itself }) = self.bug else { return 0 };
        let (mut pairs, mut alike) = (0, 0);
        for (&change, &ways) in steps {
            let rest = self.minus(wanted, change);
            pairs += ways * steps.get(&rest).unwrap_or(&0);
            alike += if rest == change { ways } else { 0 };
        }
        let different = (pairs - alike) / if ordered { 1 } else { 2 };
        different + if itself { alike } else { 0 }
    }

    fn steps(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let allowed = move |to: &NodeId| {
            self.bug != Some(StonesBug::OnlyLowering)
                || self.values[to.index()] < self.values[from.index()]
        };
        self.dag.successors(from).iter().copied().filter(allowed)
    }

    fn changes(&self, from: NodeId) -> ChangeCounts {
        let mut targets = FxHashMap::<u32, u128>::default();
        self.steps(from).for_each(|to| *targets.entry(self.values[to.index()]).or_default() += 1);
        let mut table = ChangeCounts::default();
        for (value, ways) in targets {
            *table.entry(self.change(self.values[from.index()], value)).or_default() += ways;
        }
        table
    }

    fn total(&self) -> Digits {
        let values = self.stones.iter().map(|stone| self.columns(self.values[stone.index()]));
        values.fold(ZERO, |total, value| self.plus(total, value))
    }

    fn change(&self, from: u32, to: u32) -> Digits {
        self.minus(self.columns(to), self.columns(from))
    }

    fn columns(&self, mut value: u32) -> Digits {
        let base =
            if self.bug == Some(StonesBug::TernaryDigits) { u32::from(self.modulus) } else { 2 };
        if let Some(StonesBug::FewColumns(bits)) = self.bug {
            value %= 1 << bits;
        }
        ZERO.map(|_| {
            let digit = (value % base) as u8;
            value /= base;
            digit
        })
    }

    fn plus(&self, a: Digits, b: Digits) -> Digits {
        std::array::from_fn(|column| (a[column] + b[column]) % self.modulus)
    }

    fn minus(&self, a: Digits, b: Digits) -> Digits {
        std::array::from_fn(|column| (a[column] + self.modulus - b[column]) % self.modulus)
    }
}

/// What a program with `bug` answers for `case`, after the `earlier` cases of its input.
pub fn answer(
    bug: StonesBug,
    problem: &JudgedProblem,
    case: &StonesCase,
    earlier: &[Test],
) -> Option<Answer> {
    let has_queries = matches!(problem.layout(), Layout::Poj2425 | Layout::Queries);
    let remembers = has_queries && matches!(bug, StonesBug::SharedMarks(_));
    let queries = earlier.iter().rev().map_while(|test| match &test.case {
        Case::Stones(other) if remembers && other.dag() == case.dag() => Some(other.stones()),
        _ => None,
    });
    let asked: Vec<NodeId> = Vec::from_iter(queries).into_iter().rev().flatten().copied().collect();
    let variant = Variant::new(case, &asked, problem.rules().limit, Some(bug));
    Some(match problem.words() {
        Some(_) => Answer::win_if(variant.first_wins()),
        None => Answer::Number(variant.count()?.into()),
    })
}

/// The nodes that lose a stone and those that gain one, which tell the position reached.
fn net_effect(route: &Route) -> Vec<(NodeId, i32)> {
    let mut gains = std::collections::BTreeMap::new();
    for &(from, to) in route {
        *gains.entry(from).or_default() -= 1;
        *gains.entry(to).or_default() += 1;
    }
    gains.into_iter().filter(|&(_, gain)| gain != 0).collect()
}

/// The values that a program with `slip` gives the nodes.
fn values(dag: &Dag, bug: Option<StonesBug>) -> Vec<u32> {
    // Each rule gets the successors' values, sorted.
    type Rule = fn(&[u32]) -> u32;
    let mex: Rule = |seen| seen.iter().fold(0, |mex, &value| mex + u32::from(value == mex));
    let in_order = || dag.sinks_first().to_vec();
    let (order, rule): (Vec<NodeId>, Rule) = match bug {
        Some(StonesBug::NumberOrder { rising: true }) => (dag.nodes().collect(), mex),
        Some(StonesBug::NumberOrder { rising: false }) => (dag.nodes().rev().collect(), mex),
        Some(StonesBug::DepthForMex) => (in_order(), |seen| seen.last().map_or(0, |most| most + 1)),
        Some(StonesBug::WinOrLose) => (in_order(), |seen| u32::from(seen.first() == Some(&0))),
        Some(StonesBug::MexStopsAtRepeat) => (in_order(), |seen| {
            seen.iter().zip(0..).take_while(|&(&value, place)| value == place).count() as u32
        }),
        _ => return grundy_values(dag).into_iter().map(|value| value.0).collect(),
    };
    let mut values = vec![0; dag.node_count()];
    for node in order {
        let mut seen: Vec<u32> = dag.successors(node).iter().map(|to| values[to.index()]).collect();
        seen.sort_unstable();
        values[node.index()] = rule(&seen);
    }
    values
}

/// A move as the board shows it: where each step starts and ends, whichever stone makes it.
pub type Route = SmallVec<[(NodeId, NodeId); 2]>;
