//! Both games by their bare rules, sharing nothing with the solvers.

use std::collections::{BTreeSet, HashMap};

use crate::games::stones::Board;
use crate::stones::{NodeId, Rules};

pub struct Plain {
    successors: Vec<Vec<NodeId>>,
    rules: Rules,
    known: HashMap<Vec<NodeId>, bool>,
}

impl Plain {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let mut successors = vec![Vec::new(); board.node_count()];
        board.edges().for_each(|(_, edge)| successors[edge.from.index()].push(edge.to));
        Self { successors, rules, known: HashMap::new() }
    }

    /// The position after each move.
    pub fn moves(&self, stones: &[NodeId]) -> Vec<Vec<NodeId>> {
        let mut partial = vec![(stones.to_vec(), 0)];
        for (stone, node) in stones.iter().enumerate() {
            for earlier in 0..partial.len() {
                if partial[earlier].1 < self.rules.limit.get() {
                    for &next in &self.successors[node.index()] {
                        let (mut after, steps) = partial[earlier].clone();
                        after[stone] = next;
                        partial.push((after, steps + 1));
                    }
                }
            }
        }
        partial.iter_mut().for_each(|(after, _)| after.sort());
        partial.into_iter().skip(1).map(|(after, _)| after).collect()
    }

    pub fn positions(&self, stones: &[NodeId]) -> BTreeSet<Vec<NodeId>> {
        self.moves(stones).into_iter().collect()
    }

    pub fn wins(&mut self, stones: &[NodeId]) -> bool {
        if let Some(&wins) = self.known.get(stones) {
            return wins;
        }
        let moves = self.moves(stones);
        // The last moves go furthest, so they are the quickest to settle.
        let wins = match moves.is_empty() {
            true => self.rules.misere,
            false => moves.iter().rev().any(|after| !self.wins(after)),
        };
        self.known.insert(stones.to_vec(), wins);
        wins
    }

    pub fn value(&self, node: NodeId) -> u32 {
        let below: Vec<u32> =
            self.successors[node.index()].iter().map(|&n| self.value(n)).collect();
        (0..).find(|value| !below.contains(value)).unwrap()
    }

    pub fn total_is_zero(&self, stones: &[NodeId]) -> bool {
        let ones = |bit: u32| stones.iter().filter(|&&n| self.value(n) >> bit & 1 == 1).count();
        (0..4).all(|bit| ones(bit) % (self.rules.limit.get() + 1) == 0)
    }
}

/// The fewest stones that make the XOR of two or more piles zero, and each way to add them.
pub fn riggings(piles: &[u64]) -> (u64, Vec<Vec<u128>>) {
    fn spread(piles: &[u64], stones: u64, xor: u64) -> Vec<Vec<u128>> {
        match piles {
            [last] if last + stones == xor => vec![vec![stones.into()]],
            [] | [_] => Vec::new(),
            [first, rest @ ..] => (0..=stones)
                .flat_map(|added| {
                    let others = spread(rest, stones - added, xor ^ (first + added));
                    others.into_iter().map(move |others| [vec![added.into()], others].concat())
                })
                .collect(),
        }
    }
    (0..).map(|stones| (stones, spread(piles, stones, 0))).find(|(_, it)| !it.is_empty()).unwrap()
}

/// What it costs to lift the cheapest pile in each odd column, from the first start that works.
pub fn greedy(piles: &[u64]) -> u64 {
    let xor = |piles: &[u64]| piles.iter().fold(0, |xor, pile| xor ^ pile);
    let lift = |piles: &mut Vec<u64>, bit: u32| {
        let open = piles.iter_mut().filter(|pile| **pile >> bit & 1 == 0);
        open.max_by_key(|pile| **pile % (1 << bit)).map(|pile| *pile = (*pile >> bit | 1) << bit)
    };
    let highest = xor(piles).ilog2();
    let sweep = |start: u32| {
        let mut grown = piles.to_vec();
        if start > highest {
            lift(&mut grown, start)?;
            lift(&mut grown, start)?;
        }
        while let Some(bit) = xor(&grown).checked_ilog2() {
            lift(&mut grown, bit)?;
        }
        Some(grown.iter().sum::<u64>() - piles.iter().sum::<u64>())
    };
    (highest..).find_map(sweep).unwrap()
}

/// Of the different first moves in plain Nim or a rule's game, how many win, and how many there are.
pub fn choices(puzzle: &crate::scenario::Scenario) -> (usize, usize) {
    use std::collections::{BTreeMap, BTreeSet};

    use crate::games::rule::{Rule, RuleSolver, Sum};

    fn after(solver: &mut RuleSolver, sum: &Sum) -> BTreeSet<Sum> {
        let all = solver.plays(sum).unwrap().into_iter().map(|play| sum.after(&play));
        all.map(|Sum(mut parts)| {
            parts.sort();
            Sum(parts)
        })
        .collect()
    }
    fn wins(
        solver: &mut RuleSolver,
        sum: &Sum,
        misere: bool,
        known: &mut BTreeMap<Sum, bool>,
    ) -> bool {
        if !known.contains_key(sum) {
            let next = after(solver, sum);
            let is_won =
                next.is_empty() && misere || next.iter().any(|it| !wins(solver, it, misere, known));
            known.insert(sum.clone(), is_won);
        }
        known[sum]
    }
    let setup = puzzle.setup();
    let (text, misere) = match setup.game {
        crate::games::Game::Rule => (&*setup.rule.text, setup.rule.misere),
        _ => ("nim", setup.piles.misere),
    };
    let solver = &mut RuleSolver::new(
        &Rule::parse(text).unwrap(),
        misere,
        crate::base::budget::Budget::asked(),
    )
    .unwrap();
    let (start, known) = (solver.start(puzzle.piles()).unwrap(), &mut BTreeMap::new());
    let all = after(solver, &start);
    (all.iter().filter(|it| !wins(solver, it, misere, known)).count(), all.len())
}
