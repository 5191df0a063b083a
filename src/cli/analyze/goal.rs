//! What a puzzle asks, and its key.

use std::fmt;

use super::{Table, Working};
use crate::base::budget::Budget;
use crate::lessons::puzzles::{self, AnswerKey, Flaw, Statement};
use crate::scenario::Scenario;

/// The working for a puzzle's position, followed by that for its goal.
pub struct WithGoal<'a> {
    position: &'a dyn Working,
    statement: Statement,
    key: Result<AnswerKey, Flaw>,
}

impl<'a> WithGoal<'a> {
    pub fn new(position: &'a dyn Working, scenario: &Scenario, budget: &Budget) -> Option<Self> {
        let statement = puzzles::statement(scenario)?;
        Some(Self { position, statement, key: AnswerKey::new(scenario, budget)? })
    }
}

impl Working for WithGoal<'_> {
    fn is_complete(&self) -> bool {
        self.position.is_complete() && self.key != Err(Flaw::TooLarge)
    }

    fn json(&self) -> serde_json::Result<String> {
        let key = self.key.as_ref().ok();
        let goal = serde_json::json!({
            "task": self.statement.task,
            "rules": self.statement.rules,
            "flaw": self.key.as_ref().err().map(ToString::to_string),
            "summary": key.map(|key| &key.summary),
            "answers": key.map(|key| &key.answers),
            "all_answers_listed": key.map(|key| key.unlisted.is_none()),
            "why": key.map(|key| &key.why),
        });
        // Joined as text, because the position's counts can pass 128 bits.
        let mut object = self.position.json()?;
        object.pop();
        Ok(format!(r#"{object},"goal":{goal}}}"#))
    }
}

impl fmt::Display for WithGoal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Statement { task, rules, .. } = &self.statement;
        writeln!(f, "{}\nGoal: {task}\n{}\n", self.position, rules.join(" "))?;
        let AnswerKey { summary, answers, unlisted, why, .. } = match &self.key {
            Ok(key) => key,
            Err(flaw) => return writeln!(f, "{flaw}"),
        };
        writeln!(f, "{summary}")?;
        answers.iter().take(Table::MOST).try_for_each(|answer| writeln!(f, "  {answer}"))?;
        let left_out = Table::omission(answers.len()).into_iter().chain(unlisted.clone());
        left_out.into_iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        writeln!(f, "{why}")
    }
}
