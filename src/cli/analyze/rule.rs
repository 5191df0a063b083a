//! The working for a rule's heaps, and for plain Nim.

use super::working::{Form, Working, indented, table};
use crate::base::budget::Budget;
use crate::base::words::{shortened, trn};
use crate::games::rule::{Evaluation, Method, Outcome, Plays, Rule, Shortfall, Sum};
use crate::oracle::{Answer, NoAnswer, Reply, RuleOracle, RuleProblem, RuleWorking};
use crate::scenario::Scenario;
use crate::stress::guessed;

/// No more winning moves than this are looked for.
const MOST_MOVES: usize = 1000;

#[derive(serde::Serialize)]
struct RuleJson<'a> {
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

pub fn working(
    scenario: &Scenario,
    problem: RuleProblem,
    form: Form,
    budget: &Budget,
) -> Result<Working, NoAnswer> {
    let (rule, misere) = (Rule::parse(&problem.text)?, problem.misere);
    let (mut oracle, case) = (RuleOracle::new(problem), scenario.case(scenario.game()));
    if oracle.solver(budget)?.has_answer() {
        return match oracle.ask(&case, budget) {
            Err(NoAnswer::Unknown(shortfall)) => Ok(scripted(Err(shortfall), form)),
            reply => Ok(scripted(Ok(&reply?), form)),
        };
    }
    let known = oracle.working(&case, MOST_MOVES, budget)?;
    let evaluation = known.evaluation.as_ref().ok();
    if form == Form::Text {
        let text = in_words(&rule, misere, &known);
        return Ok(Working { text, is_complete: evaluation.is_some() });
    }
    let moves = known.winning.iter().flat_map(|plays| &plays.list);
    let json = RuleJson {
        game: scenario.game().name(),
        rule: rule.text(),
        misere,
        parts: spelt(&known.start),
        grundy: &known.values,
        total: evaluation.and_then(|evaluation| evaluation.total),
        winner: evaluation.map(|evaluation| evaluation.outcome.winner()),
        winning_moves: moves
            .map(|play| JsonMove { part: play.part + 1, becomes: spelt(&play.becomes) })
            .collect(),
        all_moves_listed: known.winning.as_ref().is_ok_and(|plays| plays.is_whole),
    };
    Ok(Working::json(&json, evaluation.is_some()))
}

/// For a case that the script's own `answer` answers.
fn scripted(reply: Result<&Reply, Shortfall>, form: Form) -> Working {
    let lines: Option<Vec<&str>> = match reply {
        Ok(Reply { answer: Answer::Text(text), .. }) => Some(text.lines().collect()),
        _ => None,
    };
    let by_guess = reply.is_ok_and(|reply| reply.method.is_guess());
    let mut text = match reply {
        _ if form == Form::Json => {
            serde_json::json!({"game": "rule", "answer": lines, "by_guess": by_guess}).to_string()
        }
        Ok(_) => format!("The script's answer:\n{}", indented(lines.unwrap_or_default().iter())),
        Err(shortfall) => format!("The script's answer is unknown: {shortfall}.\n"),
    };
    text.extend((by_guess && form == Form::Text).then(|| guessed(1) + "\n"));
    Working { text, is_complete: reply.is_ok() }
}

fn verdict(Evaluation { outcome, method, .. }: &Evaluation) -> String {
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

fn in_words(rule: &Rule, misere: bool, known: &RuleWorking) -> String {
    let name = match (rule.named(), rule.script()) {
        (Some(named), _) => named.title.to_owned(),
        (None, Some(_)) => "A script's game".to_owned(),
        (None, None) => format!("The rule {}", shortened(rule.text(), 60)),
    };
    let (noun, parts) = match (rule.script(), known.start.len()) {
        (None, count) => ("heap", trn!(count, "{count} heap", "{count} heaps")),
        (Some(_), count) => ("part", trn!(count, "{count} part", "{count} parts")),
    };
    let end = if misere { "wins (misère)" } else { "loses" };
    let verdict = known.evaluation.as_ref().map_or_else(|why| format!("Unknown: {why}."), verdict);
    let mut text = format!("{name}: {parts}; whoever cannot move {end}\n\n{verdict}\n\n");

    let cells = |at: usize| vec![(at + 1).to_string(), shortened(&known.start[at].to_string(), 60)];
    let places = 0..known.start.len();
    text += &match &known.values {
        Some(values) => {
            let rows = places.map(|at| [cells(at), vec![values[at].to_string()]].concat());
            let footer = vec!["XOR".into(), String::new(), crate::piles::xor(values).to_string()];
            table(&[noun, "position", "value"], rows, Some(footer))
        }
        None => table(&[noun, "position"], places.map(cells), None),
    };
    if let Some(Plays { list, is_whole }) = known.winning.iter().find(|it| !it.list.is_empty()) {
        let moves = trn!(list.len(), "{count} winning move", "{count} winning moves");
        text += &format!("\n{}{moves}\n", if *is_whole { "" } else { "At least " });
        let rows = list.iter().map(|play| {
            let left = Some(spelt(&play.becomes).join(" + ")).filter(|left| !left.is_empty());
            [cells(play.part), vec![shortened(left.as_deref().unwrap_or("nothing"), 60)]].concat()
        });
        text += &table(&[noun, "position", "becomes"], rows, None);
    }
    text
}
