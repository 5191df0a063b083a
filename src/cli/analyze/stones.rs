//! The working for a board.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use serde_json::value::RawValue;

use super::working::{Form, Working, table};
use crate::base::budget::{Budget, Stopped};
use crate::base::words::{grouped, shortened, trn};
use crate::games::stones::Board;
use crate::oracle::BoardOracle;
use crate::stones::{Count, Exact, Formula, Grundy, NodeId, Rules};

struct BoardFacts<'a> {
    board: &'a Board,
    rules: Rules,
    values: &'a [Grundy],
    formula: Formula<'a>,
    formula_count: Result<Count, Stopped>,
    exact: Exact,
}

#[derive(serde::Serialize)]
struct BoardJson<'a> {
    game: &'static str,
    labels: Vec<&'a str>,
    grundy: Vec<u32>,
    total: Vec<u8>,
    // Counts can pass 128 bits.
    formula_count: Option<Box<RawValue>>,
    formula_proven: bool,
    exact_count: Option<Box<RawValue>>,
}

pub fn working(board: &Board, rules: Rules, form: Form, timeout: Duration) -> Working {
    let budget = || Budget::asked().with_time(Some(timeout));
    let mut oracle = BoardOracle::new(rules);
    let solver = oracle.solver(board.dag());
    let values = &solver.values().clone();
    let formula = Formula::new(board.dag(), values, board.stones(), rules.limit);
    let formula_count = formula.count(&budget());
    let exact = solver.solve(board.stones(), &budget());
    let is_complete = formula_count.is_ok() && exact.count.is_some();
    if form == Form::Text {
        let text = BoardFacts { board, rules, values, formula, formula_count, exact }.to_string();
        return Working { text, is_complete };
    }
    let number = |count: Count| RawValue::from_string(count.to_string()).ok();
    let json = BoardJson {
        game: "stones",
        labels: board.nodes().map(|(_, node)| node.label.as_str()).collect(),
        grundy: values.iter().map(|value| value.0).collect(),
        total: formula.total().digits(),
        formula_count: formula_count.ok().and_then(number),
        formula_proven: exact.proof.is_some(),
        exact_count: exact.count.and_then(number),
    };
    Working::json(&json, is_complete)
}

impl BoardFacts<'_> {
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
        let wins = !self.formula.total().is_zero();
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

    fn nodes(&self) -> String {
        let rows = self.board.dag().nodes().map(|node| {
            let successors = self.board.dag().successors(node).iter();
            let seen: BTreeSet<Grundy> = successors.map(|next| self.values[next.index()]).collect();
            let seen: Vec<String> = seen.iter().map(Grundy::to_string).collect();
            let seen = format!("{{{}}}", shortened(&seen.join(", "), 48));
            vec![self.label(node), seen, self.values[node.index()].to_string()]
        });
        table(&["node", "successors' values", "mex"], rows, None)
    }

    fn ledger(&self) -> String {
        let mut stacks = BTreeMap::<NodeId, usize>::new();
        self.board.stones().iter().for_each(|&node| *stacks.entry(node).or_default() += 1);
        let any = stacks.keys().fold(1, |any, node| any | self.values[node.index()].0);
        let columns = |digit: &dyn Fn(u32) -> u32| {
            (0..=any.ilog2()).rev().map(|bit| digit(bit).to_string()).collect::<Vec<_>>().join(" ")
        };
        let rows = stacks.iter().map(|(&node, stones)| {
            let Grundy(value) = self.values[node.index()];
            let binary = columns(&|bit| value >> bit & 1);
            vec![self.label(node), grouped(stones), value.to_string(), binary]
        });
        let digits = self.formula.total().digits();
        let total = columns(&|bit| digits.get(bit as usize).map_or(0, |&digit| digit.into()));
        let footer = vec!["total".to_owned(), String::new(), String::new(), total];
        table(&["node", "stones", "value", "binary"], rows, Some(footer))
    }

    fn list_moves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST: usize = 20;
        writeln!(f, "\nWinning moves")?;
        for turn in self.exact.moves.iter().take(MOST) {
            let steps = turn.steps().iter().map(|step| {
                let [from, to] = [step.from, step.to].map(|node| self.label(node));
                format!("stone {}: {from} → {to}", step.stone + 1)
            });
            let is_missed = !self.rules.misere && !self.formula.likes(turn);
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

impl fmt::Display for BoardFacts<'_> {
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
