//! The pane's text as a script's own `input` reads it.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::reading::{TextError, TextFix};
use crate::base::budget::Budget;
use crate::base::words::tr;
use crate::formats::{self, ReadOptions};
use crate::games::rule::input::{Label, TextIo};
use crate::games::{Case, Game};
use crate::oracle::RuleOracle;
use crate::scenario::{Series, Setup};
use crate::stress::{Against, JudgedProblem, SampleText, read_samples, script_s_refusal};

#[derive(Serialize, Deserialize)]
pub struct ScriptedText {
    pub case: Result<Case, TextError>,
    pub labels: ValueLabels,
}

/// What each value of a text was read as, up to the first that was refused.
#[derive(Default, Serialize, Deserialize)]
pub struct ValueLabels {
    /// In the order in which they first read.
    pub variables: Vec<InputVariable>,
    values: Vec<LabelledValue>,
}

/// A call in `input`, or the framing's count of cases.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct InputVariable {
    pub name: String,
    pub script_line: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct LabelledValue {
    bytes: Range<usize>,
    variable: usize,
}

impl ScriptedText {
    /// Reads `text` as an input of one case, under a `setup` that reads text.
    pub fn read(text: &str, setup: &Setup, cancel: Arc<AtomicBool>) -> Self {
        let plain = ReadOptions { cancel: Some(cancel.clone()), ..ReadOptions::default() };
        let problem = JudgedProblem::new(setup, Against::Exact);
        let series = problem.series().filter(|&it| it != Series::Eof).unwrap_or(Series::Single);
        let options = ReadOptions { series: Some(series), ..plain.clone().for_setup(setup) };
        let refusal = |line: Option<u64>, cause: String| {
            let samples = SampleText::all_in(text);
            let is_sample = samples.iter().any(|sample| sample.input != text)
                || read_samples(&problem, &samples, &plain).is_ok();
            let offer = is_sample.then_some(TextFix::TryAsSample);
            TextError { line: line.map(|line| line as usize), cause, offer }
        };
        let case = match formats::read(text.as_bytes(), None, &options) {
            _ if formats::is_document(text) => {
                let cause = tr!("this is the other game, or another layout").into();
                Err(TextError { line: None, cause, offer: Some(TextFix::Open) })
            }
            Ok(loaded) if loaded.case_count() == 1 => Ok(loaded.cases(Game::Rule).remove(0)),
            Ok(_) => Err(refusal(None, tr!("this input has several cases").into())),
            Err(error) => Err(refusal(error.line, script_s_refusal(&error.cause))),
        };
        let budget = Budget::live().with_cancel(cancel);
        Self { case, labels: ValueLabels::of(text, setup, series, &budget) }
    }
}

impl ValueLabels {
    /// Of the first case.
    fn of(text: &str, setup: &Setup, series: Series, budget: &Budget) -> Self {
        let mut labels = Self::default();
        let mut start = 0;
        if let Some(count) = text.split_whitespace().next().filter(|_| series == Series::Counted) {
            start = text.len() - text.trim_start().len() + count.len();
            let variable = InputVariable { name: tr!("cases").into(), script_line: None };
            labels.add(start - count.len()..start, variable);
        }
        let mut io = TextIo::new(&text[start..]).with_labels();
        // A refusal is reported with the case, and the values before it still have their labels.
        let mut oracle = RuleOracle::new((&setup.rule).into());
        _ = oracle.solver(budget).and_then(|solver| solver.read_case(&mut io));
        for Label { bytes, site } in io.take_labels() {
            let unnamed = || tr!("line {line}", line = site.line);
            let name = site.name.as_deref().map_or_else(unnamed, String::from);
            let variable = InputVariable { name, script_line: Some(site.line) };
            labels.add(start + bytes.start..start + bytes.end, variable);
        }
        labels
    }

    fn add(&mut self, bytes: Range<usize>, variable: InputVariable) {
        let known = self.variables.iter().rposition(|it| *it == variable);
        self.variables.extend(known.is_none().then_some(variable));
        let variable = known.unwrap_or(self.variables.len() - 1);
        self.values.push(LabelledValue { bytes, variable });
    }

    /// The place among `variables` of the one that read the byte `at`.
    pub fn variable_at(&self, at: usize) -> Option<usize> {
        let value = self.values.get(self.values.partition_point(|it| it.bytes.end <= at))?;
        value.bytes.contains(&at).then_some(value.variable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_is_labelled_in_every_framing_even_when_it_is_refused() {
        let script = "fn input(io) {\n let n = io.int(1, 3);\n let a = io.ints(n, -5, 5);\n a\n}\n\
            fn moves(p) { [] }";
        for (series, before, after) in [
            (Series::Single, "", ""),
            (Series::Eof, "", ""),
            (Series::Counted, "1\n", ""),
            (Series::Zero, "", "\n0"),
        ] {
            let mut setup = Setup { game: Game::Rule, ..Setup::default() };
            (setup.rule.text, setup.framing.series) = (script.into(), Some(series));
            let read = |case: &str| {
                ScriptedText::read(&format!("{before}{case}{after}"), &setup, Arc::default())
            };
            assert_eq!(read("2\n-1 4").case.ok(), Some(Case::Text("2\n-1 4\n".into())));
            let ScriptedText { case, labels } = read("2\n-1 6");
            let name = |at| Some(&*labels.variables[labels.variable_at(before.len() + at)?].name);
            assert_eq!([0, 1, 2, 5].map(name), [Some("n"), None, Some("a"), Some("a")]);
            let error = case.err().unwrap();
            assert_eq!(error.line, Some(2 + before.lines().count()));
            assert!(error.cause.starts_with("6 is above the most allowed, 5"), "{}", error.cause);
        }
    }
}
