//! The working for a rule's heaps, and for plain Nim.

use std::fmt;

use super::Table;
use crate::base::budget::Budget;
use crate::base::words::{shortened, trn};
use crate::games::Game;
use crate::games::rule::{Evaluation, Method, Outcome, Plays, Rule, Sum};
use crate::oracle::{NoAnswer, RuleOracle, RuleWorking};
use crate::scenario::Scenario;

/// No more winning moves than this are looked for.
const MOST_MOVES: usize = 1000;

pub struct Working {
    game: Game,
    rule: Rule,
    misere: bool,
    known: RuleWorking,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    game: &'static str,
    rule: &'a str,
    misere: bool,
    parts: Vec<String>,
    grundy: &'a Option<Vec<u64>>,
    total: Option<u64>,
    winner: Option<&'static str>,
    winning_moves: Vec<JsonMove>,
    all_moves_listed: bool,
}

#[derive(serde::Serialize)]
struct JsonMove {
    part: usize,
    becomes: Vec<String>,
}

fn spelt(sum: &Sum) -> Vec<String> {
    sum.iter().map(ToString::to_string).collect()
}

impl Working {
    pub fn new(
        scenario: &Scenario,
        oracle: &mut RuleOracle,
        budget: &Budget,
    ) -> Result<Self, NoAnswer> {
        let problem = oracle.problem();
        let (game, rule, misere) = (scenario.game(), Rule::parse(&problem.text)?, problem.misere);
        let known = oracle.working(&scenario.case(game), MOST_MOVES, budget)?;
        Ok(Self { game, rule, misere, known })
    }

    fn verdict(&self) -> String {
        let Evaluation { outcome, method, .. } = match &self.known.evaluation {
            Ok(evaluation) => evaluation,
            Err(shortfall) => return format!("Unknown: {shortfall}."),
        };
        let end = match outcome {
            Outcome::Win => "The first player wins",
            Outcome::Lose => "The second player wins",
            Outcome::Draw => "It is a draw",
        };
        let how = match method {
            Method::Values => "proven: the values were worked out",
            Method::Period => "proven: by the values' pattern",
            Method::Bouton => "proven: by Bouton's theorem",
            Method::Search | Method::Minimax => "searched",
            Method::Smith => "searched, with Smith's values for the parts that can cycle",
            Method::TrustedGuess => "by the script's guess, which held wherever it was searched",
            Method::Retrograde => "searched, through every position that play can reach",
        };
        format!("{end} ({how}).")
    }
}

impl super::Working for Working {
    fn is_complete(&self) -> bool {
        self.known.evaluation.is_ok()
    }

    fn json(&self) -> serde_json::Result<String> {
        let evaluation = self.known.evaluation.as_ref().ok();
        let moves = self.known.winning.iter().flat_map(|plays| &plays.list);
        serde_json::to_string(&Json {
            game: self.game.name(),
            rule: self.rule.text(),
            misere: self.misere,
            parts: spelt(&self.known.start),
            grundy: &self.known.values,
            total: evaluation.and_then(|evaluation| evaluation.total),
            winner: evaluation.map(|evaluation| evaluation.outcome.winner()),
            winning_moves: moves
                .map(|play| JsonMove { part: play.part + 1, becomes: spelt(&play.becomes) })
                .collect(),
            all_moves_listed: self.known.winning.as_ref().is_ok_and(|plays| plays.is_whole),
        })
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match (self.rule.named(), self.rule.script()) {
            (Some(named), _) => named.title.to_owned(),
            (None, Some(_)) => "A script's game".to_owned(),
            (None, None) => format!("The rule {}", shortened(self.rule.text(), 60)),
        };
        let (noun, parts) = match (self.rule.script(), self.known.start.len()) {
            (None, count) => ("heap", trn!(count, "{count} heap", "{count} heaps")),
            (Some(_), count) => ("part", trn!(count, "{count} part", "{count} parts")),
        };
        let end = if self.misere { "wins (misère)" } else { "loses" };
        writeln!(f, "{name}: {parts}; whoever cannot move {end}\n\n{}\n", self.verdict())?;

        let short = |it: &dyn fmt::Display| shortened(&it.to_string(), 60);
        let cells = |place: usize| vec![(place + 1).to_string(), short(&self.known.start[place])];
        let places = 0..self.known.start.len();
        match &self.known.values {
            Some(values) => {
                let rows = places.map(|at| [cells(at), vec![values[at].to_string()]].concat());
                let total = values.iter().fold(0, |total, value| total ^ value);
                let footer = vec!["XOR".into(), String::new(), total.to_string()];
                Table::new(&[noun, "position", "value"], rows).with_footer(footer).fmt(f)?
            }
            None => Table::new(&[noun, "position"], places.map(cells)).fmt(f)?,
        }
        let Plays { list, is_whole } = &self.known.winning.clone().unwrap_or_default();
        if list.is_empty() {
            return Ok(());
        }
        let moves = trn!(list.len(), "{count} winning move", "{count} winning moves");
        writeln!(f, "\n{}{moves}", if *is_whole { "" } else { "At least " })?;
        let rows = list.iter().map(|play| {
            let left = Some(spelt(&play.becomes).join(" + ")).filter(|left| !left.is_empty());
            [cells(play.part), vec![short(&left.unwrap_or("nothing".into()))]].concat()
        });
        Table::new(&[noun, "position", "becomes"], rows).fmt(f)
    }
}
