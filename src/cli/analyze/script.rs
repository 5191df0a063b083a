//! The working for a case that a script's own `answer` answers.

use std::fmt;

use super::{Table, Working, rule};
use crate::base::budget::Budget;
use crate::oracle::{Answer, NoAnswer, Reply, RuleOracle, RuleProblem};
use crate::scenario::Scenario;
use crate::stress::guessed;

struct Answered {
    /// An error here is that the budget ran out.
    reply: Result<Reply, NoAnswer>,
}

/// The working for the case of `scenario` under `problem`.
pub fn working(
    scenario: &Scenario,
    problem: RuleProblem,
    budget: &Budget,
) -> Result<Box<dyn Working>, NoAnswer> {
    let mut oracle = RuleOracle::new(problem);
    if !oracle.solver(budget)?.has_answer() {
        return Ok(Box::new(rule::Working::new(scenario, &mut oracle, budget)?));
    }
    let reply = match oracle.ask(&scenario.case(scenario.game()), budget) {
        unknown @ Err(NoAnswer::Unknown(_)) => unknown,
        reply => Ok(reply?),
    };
    Ok(Box::new(Answered { reply }))
}

impl Answered {
    fn lines(&self) -> Option<Vec<&str>> {
        let Ok(Reply { answer: Answer::Text(text), .. }) = &self.reply else { return None };
        Some(text.lines().collect())
    }

    fn is_guessed(&self) -> bool {
        self.reply.as_ref().is_ok_and(|reply| reply.method.is_guess())
    }
}

impl Working for Answered {
    fn is_complete(&self) -> bool {
        self.reply.is_ok()
    }

    fn json(&self) -> serde_json::Result<String> {
        let (answer, by_guess) = (self.lines(), self.is_guessed());
        serde_json::to_string(
            &serde_json::json!({"game": "rule", "answer": answer, "by_guess": by_guess}),
        )
    }
}

impl fmt::Display for Answered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Err(shortfall) = &self.reply {
            return writeln!(f, "The script's answer is unknown: {shortfall}.");
        }
        let lines = self.lines().unwrap_or_default();
        writeln!(f, "The script's answer:")?;
        lines.iter().take(Table::MOST).try_for_each(|line| writeln!(f, "  {line}"))?;
        Table::omission(lines.len()).iter().try_for_each(|rest| writeln!(f, "  {rest}"))?;
        if self.is_guessed() { writeln!(f, "{}", guessed(1)) } else { Ok(()) }
    }
}
