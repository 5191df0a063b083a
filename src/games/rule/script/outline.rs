//! Which of the functions that have a meaning a script defines.

use std::ops::RangeInclusive;

use super::compile::Compiled;
use crate::games::rule::search::Objective;
use crate::games::rule::{MOST_INDICES, RuleError, ScriptError, ScriptFault};

/// Each function goes by its number in the program.
#[derive(Clone, Copy, Default)]
pub struct Outline {
    /// By their numbers of indices, from one.
    position: [Option<usize>; MOST_INDICES],
    guess: [Option<usize>; MOST_INDICES],
    pub guess_list: Option<usize>,
    pub start: Option<usize>,
    pub input: Option<usize>,
    pub answer: Option<usize>,
    pub result: Option<usize>,
    pub picture: Option<usize>,
    pub objective: Objective,
    /// How many indices its table has, unless the user says.
    pub indices: usize,
}

const SIGNATURES: [(&str, RangeInclusive<usize>, &str); 9] = [
    ("moves", 1..=1, "moves(position)"),
    ("position", 1..=MOST_INDICES, "position(n), position(x, y), position(x, y, z)"),
    ("guess", 1..=MOST_INDICES, "guess(n), guess(x, y), guess(x, y, z)"),
    ("guess_list", 1..=1, "guess_list(numbers)"),
    ("start", 1..=1, "start(numbers)"),
    ("input", 1..=1, "input(io)"),
    ("answer", 1..=1, "answer(case)"),
    ("result", 1..=1, "result(position)"),
    ("picture", 1..=1, "picture(position)"),
];

impl Outline {
    pub fn of(compiled: &Compiled) -> Result<Self, RuleError> {
        let program = &compiled.program;
        let is_used = |name: &str| compiled.used.iter().any(|used| used == name);
        // One that the script itself calls is a helper, which may take what it likes.
        for (name, counts, wanted) in SIGNATURES {
            let is_needed = name == "moves" && compiled.lister.is_none();
            let mut named = program.functions.iter().filter(|it| it.name.as_deref() == Some(name));
            if let Some(odd) = named.find(|it| !counts.contains(&it.parameters))
                && (is_needed || !is_used(name))
            {
                let fault = ScriptFault::Parameters { name: name.into(), wanted: wanted.into() };
                return Err(ScriptError { line: Some(odd.line as usize), ..fault.into() }.into());
            }
        }
        let by_count = |name| std::array::from_fn(|count| program.find(name, count + 1));
        let [guess_list, start, input, answer, result, picture] =
            ["guess_list", "start", "input", "answer", "result", "picture"]
                .map(|it| program.find(it, 1));
        let objective = if program.natives.iter().any(|native| native.is_gain()) {
            Objective::Points
        } else if result.is_some() {
            Objective::Result
        } else {
            Objective::LastMove
        };
        if let (Objective::Points, Some(result)) = (objective, result) {
            let line = Some(program.functions[result].line as usize);
            return Err(ScriptError { line, ..ScriptFault::ScoredEnding.into() }.into());
        }
        let (position, guess) = (by_count("position"), by_count("guess"));
        let mut outline = Self {
            position,
            guess,
            guess_list,
            start,
            input,
            answer,
            result,
            picture,
            objective,
            indices: 0,
        };
        let has = |count| match outline.has_position() {
            true => outline.position(count).is_some(),
            false => count > 1 && outline.guess(count).is_some(),
        };
        outline.indices = [2, 1, 3].into_iter().find(|&count| has(count)).unwrap_or(0);
        Ok(outline)
    }

    pub fn position(&self, indices: usize) -> Option<usize> {
        *self.position.get(indices.checked_sub(1)?)?
    }

    pub fn guess(&self, indices: usize) -> Option<usize> {
        *self.guess.get(indices.checked_sub(1)?)?
    }

    pub fn has_position(&self) -> bool {
        self.position.iter().any(Option::is_some)
    }

    pub fn has_guess(&self) -> bool {
        self.guess.iter().any(Option::is_some)
    }
}
