//! What a puzzle asks, and its key.

use super::working::{Form, Working, indented};
use crate::base::budget::Budget;
use crate::lessons::puzzles::{self, AnswerKey, Flaw, Statement};
use crate::scenario::Scenario;

/// Adds the goal, if `scenario` has one, to the working for its position.
pub fn append(working: &mut Working, scenario: &Scenario, form: Form, budget: &Budget) {
    let Some(Statement { task, rules, .. }) = puzzles::statement(scenario) else { return };
    let Some(key) = AnswerKey::new(scenario, budget) else { return };
    working.is_complete &= key != Err(Flaw::TooLarge);
    if form == Form::Json {
        let (flaw, key) = (key.as_ref().err(), key.as_ref().ok());
        let goal = serde_json::json!({
            "task": task,
            "rules": rules,
            "flaw": flaw.map(ToString::to_string),
            "summary": key.map(|key| &key.summary),
            "answers": key.map(|key| &key.answers),
            "all_answers_listed": key.map(|key| key.unlisted.is_none()),
            "why": key.map(|key| &key.why),
        });
        // Joined as text, because the position's counts can pass 128 bits.
        working.text.pop();
        return working.text += &format!(r#","goal":{goal}}}"#);
    }
    working.text += &format!("\nGoal: {task}\n{}\n\n", rules.join(" "));
    working.text += &match key {
        Ok(AnswerKey { summary, answers, unlisted, why, .. }) => {
            format!("{summary}\n{}{}{why}\n", indented(answers.iter()), indented(unlisted.iter()))
        }
        Err(flaw) => format!("{flaw}\n"),
    };
}
