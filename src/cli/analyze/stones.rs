//! The working for a board.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde_json::value::RawValue;

use super::Table;
use crate::base::budget::{Budget, Stopped};
use crate::base::words::{grouped, shortened, trn};
use crate::games::stones::Board;
use crate::oracle::BoardOracle;
use crate::stones::{Count, Exact, Formula, Grundy, NodeId, Rules};

pub struct Working<'a> {
    board: &'a Board,
    rules: Rules,
    values: Arc<[Grundy]>,
    formula_count: Result<Count, Stopped>,
    exact: Exact,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    game: &'static str,
    labels: Vec<&'a str>,
    grundy: Vec<u32>,
    total: Vec<u8>,
    // Counts can pass 128 bits.
    formula_count: Option<Box<RawValue>>,
    formula_proven: bool,
    exact_count: Option<Box<RawValue>>,
}

impl<'a> Working<'a> {
    pub fn new(board: &'a Board, rules: Rules, timeout: Duration) -> Self {
        let budget = || Budget::asked().with_time(Some(timeout));
        let (dag, stones) = (board.dag(), board.stones());
        let mut oracle = BoardOracle::new(rules);
        let solver = oracle.solver(dag);
        let values = solver.values().clone();
        let formula_count = Formula::new(dag, &values, stones, rules.limit).count(&budget());
        let exact = solver.solve(stones, &budget());
        Self { board, rules, values, formula_count, exact }
    }

    fn formula(&self) -> Formula<'_> {
        Formula::new(self.board.dag(), &self.values, self.board.stones(), self.rules.limit)
    }

    fn label(&self, node: NodeId) -> String {
        self.board.name(node, 24)
    }

    fn exact_verdict(&self) -> String {
        let Exact { first_wins, count, at_least, proof, stopped, .. } = &self.exact;
        let how = match (proof, stopped) {
            (_, Some(stopped)) if count.is_none() => stopped.to_string(),
            (Some(proof), _) => format!("proven: {proof}"),
            _ => "searched".to_owned(),
        };
        match (first_wins, count) {
            (None, _) => format!("unknown ({how})"),
            (Some(true), None) if *at_least == Count::ZERO => {
                format!("the first player wins; the count is unknown ({how})")
            }
            (Some(true), None) => {
                let moves = trn!(at_least, "{count} winning move", "{count} winning moves");
                format!("the first player wins; the count is unknown, but at least {moves} ({how})")
            }
            (&Some(wins), _) => format!("{} ({how})", verdict(wins, count.as_ref())),
        }
    }

    fn formula_verdict(&self) -> String {
        let wins = !self.formula().total().is_zero();
        let said = verdict(wins, self.formula_count.as_ref().ok());
        match (&self.formula_count, &self.exact.count) {
            _ if self.rules.misere => {
                format!("{said} under normal play; misère play has no formula")
            }
            (Err(stopped), _) => format!("{said}; the count is unknown ({stopped})"),
            _ if self.exact.first_wins == Some(!wins) => format!("{said}: the wrong winner"),
            (Ok(count), Some(exact)) if count != exact => format!("{said}: the wrong count"),
            _ => said,
        }
    }

    fn nodes(&self) -> Table {
        let rows = self.board.dag().nodes().map(|node| {
            let successors = self.board.dag().successors(node);
            let mut seen: Vec<u32> =
                successors.iter().map(|next| self.values[next.index()].0).collect();
            seen.sort_unstable();
            seen.dedup();
            let seen: Vec<String> = seen.iter().map(u32::to_string).collect();
            let seen = format!("{{{}}}", shortened(&seen.join(", "), 48));
            vec![self.label(node), seen, self.values[node.index()].to_string()]
        });
        Table::new(&["node", "successors' values", "mex"], rows)
    }

    fn ledger(&self) -> Table {
        let mut stacks = BTreeMap::<NodeId, usize>::new();
        self.board.stones().iter().for_each(|&node| *stacks.entry(node).or_default() += 1);
        let any = stacks.keys().fold(1, |any, node| any | self.values[node.index()].0);
        let columns = |digit: &dyn Fn(u32) -> u32| {
            (0..=any.ilog2()).rev().map(|bit| digit(bit).to_string()).collect::<Vec<_>>().join(" ")
        };
        let rows = stacks.iter().map(|(&node, stones)| {
            let Grundy(value) = self.values[node.index()];
            vec![
                self.label(node),
                grouped(stones),
                value.to_string(),
                columns(&|bit| value >> bit & 1),
            ]
        });
        let digits = self.formula().total().digits();
        let total = columns(&|bit| digits.get(bit as usize).map_or(0, |&digit| digit.into()));
        Table::new(&["node", "stones", "value", "binary"], rows).with_footer(vec![
            "total".to_owned(),
            String::new(),
            String::new(),
            total,
        ])
    }

    fn list_moves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST: usize = 20;
        let formula = self.formula();
        writeln!(f, "\nWinning moves")?;
        for turn in self.exact.moves.iter().take(MOST) {
            let steps = turn.steps().iter().map(|step| {
                format!(
                    "stone {}: {} → {}",
                    step.stone + 1,
                    self.label(step.from),
                    self.label(step.to)
                )
            });
            let is_missed = !self.rules.misere && !formula.likes(turn);
            let remark = if is_missed { "  (the formula misses it)" } else { "" };
            writeln!(f, "  {}{remark}", steps.collect::<Vec<_>>().join(", "))?;
        }
        let shown = Count::from(self.exact.moves.len().min(MOST));
        match &self.exact.count {
            Some(count) if *count > shown => writeln!(f, "  … and {} more", grouped(count - shown)),
            Some(_) => Ok(()),
            None => writeln!(f, "  … and perhaps more"),
        }
    }
}

fn verdict(first_wins: bool, count: Option<&Count>) -> String {
    let winner = if first_wins { "the first player wins" } else { "the second player wins" };
    count.map_or(winner.to_owned(), |count| {
        format!("{winner}, {}", trn!(count, "{count} winning move", "{count} winning moves"))
    })
}

impl super::Working for Working<'_> {
    fn is_complete(&self) -> bool {
        self.formula_count.is_ok() && self.exact.count.is_some()
    }

    fn json(&self) -> serde_json::Result<String> {
        let number =
            |count: Option<&Count>| count.map(|count| RawValue::from_string(count.to_string()));
        serde_json::to_string(&Json {
            game: "stones",
            labels: self.board.nodes().map(|(_, node)| node.label.as_str()).collect(),
            grundy: self.values.iter().map(|value| value.0).collect(),
            total: self.formula().total().digits(),
            formula_count: number(self.formula_count.as_ref().ok()).transpose()?,
            formula_proven: self.exact.proof.is_some(),
            exact_count: number(self.exact.count.as_ref()).transpose()?,
        })
    }
}

impl fmt::Display for Working<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, rules, .. } = self;
        writeln!(
            f,
            "The stone game: {}, {}, {}; up to {} a turn, {} play\n",
            trn!(board.node_count(), "{count} node", "{count} nodes"),
            trn!(board.edge_count(), "{count} edge", "{count} edges"),
            trn!(board.stones().len(), "{count} stone", "{count} stones"),
            trn!(rules.limit, "{count} stone", "{count} stones"),
            if rules.misere { "misère" } else { "normal" },
        )?;
        writeln!(f, "Exact:   {}\nFormula: {}", self.exact_verdict(), self.formula_verdict())?;
        write!(f, "\nGrundy values\n{}", self.nodes())?;
        write!(f, "\nThe total, each column modulo {}\n{}", rules.limit.get() + 1, self.ledger())?;
        if self.exact.moves.is_empty() { Ok(()) } else { self.list_moves(f) }
    }
}
