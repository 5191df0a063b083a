//! Judge text that a script's own `input` describes.

use super::page::samples;
use crate::base::budget::Budget;
use crate::formats::{Cause, Content, Format, Layout, Loaded, ReadError, ReadOptions};
use crate::games::Case;
use crate::games::rule::input::{Io, Site, TextIo};
use crate::games::rule::{RuleError, RuleSolver};
use crate::oracle::{RuleOracle, RuleProblem};
use crate::scenario::Series;

/// The cases of `text`, or of the samples on it if it is a problem's page, as far as they are sound.
pub fn read(text: &str, rule: &RuleProblem, options: &ReadOptions) -> (Loaded, Option<ReadError>) {
    let budget = options.cancel.iter().cloned().fold(Budget::asked(), Budget::with_cancel);
    let (mut oracle, mut cases, mut answers) =
        (RuleOracle::new(rule.clone()), Vec::new(), Vec::new());
    let series = options.series.unwrap_or(Series::Eof);
    let result = oracle.solver(&budget).map_err(refusal).and_then(|solver| {
        let (whole, samples) = (split(text, series, solver, &mut cases), samples(text));
        if whole.is_ok() || samples.is_empty() {
            return whole;
        }
        cases.clear();
        samples.iter().try_for_each(|sample| {
            split(&sample.input, series, solver, &mut cases)?;
            let lines: Vec<_> =
                sample.answers.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
            match cases.len() - answers.len() {
                1 if !lines.is_empty() => answers.push(Some(lines.join("\n"))),
                count if count == lines.len() => {
                    answers.extend(lines.iter().map(|&it| Some(it.into())))
                }
                _ => answers.resize(cases.len(), None),
            }
            Ok(())
        })
    });
    let loaded = Loaded::new(Content::Cases(cases), Format::Judge(Layout::Hdu4317));
    (Loaded { answers, ..loaded }, result.err())
}

/// Whether the first line of `text` is all zeros, which ends a series of that kind.
pub(super) fn starts_with_zeros(text: &str) -> bool {
    let line = text.trim_start().lines().next();
    line.is_some_and(|line| line.split_whitespace().all(|word| word == "0"))
}

fn split(
    text: &str,
    series: Series,
    solver: &mut RuleSolver,
    cases: &mut Vec<Case>,
) -> Result<(), ReadError> {
    let mut io = TextIo::new(text);
    let at_next = |io: &TextIo, cause| ReadError::at(io.next_line() as u64, cause);
    let first = io.peek().ok_or(ReadError::at(1, Cause::Empty))?;
    let wanted = match series {
        Series::Single => Some(1),
        Series::Counted => {
            let refusal = at_next(&io, Cause::NoCaseCount(first.chars().take(40).collect()));
            Some(io.int(&Site { id: 0, line: 0, name: None }, 1, i64::MAX).or(Err(refusal))? as u64)
        }
        Series::Eof | Series::Zero => None,
    };
    for number in 1.. {
        let start = io.offset();
        match wanted {
            Some(wanted) if number > wanted && io.peek().is_some() => {
                let is_single = series == Series::Single;
                let cause = if is_single { Cause::AfterCase } else { Cause::MoreCases(wanted) };
                return Err(at_next(&io, cause));
            }
            Some(wanted) if number > wanted => break,
            Some(wanted) if number > 1 && io.peek().is_none() => {
                return Err(ReadError::at(1, Cause::FewerCases { wanted, found: number - 1 }));
            }
            None if io.peek().is_none() => break,
            None if series == Series::Zero && starts_with_zeros(&text[start..]) => break,
            _ => {}
        }
        let in_case = |error| ReadError { case: Some(number), ..error };
        solver.read_case(&mut io).map_err(refusal).map_err(in_case)?;
        if io.offset() == start {
            return Err(in_case(at_next(&io, Cause::ReadsNothing)));
        }
        cases.push(Case::Text(format!("{}\n", text[start..io.offset()].trim()).into()));
    }
    if cases.is_empty() { Err(ReadError::at(1, Cause::Empty)) } else { Ok(()) }
}

fn refusal(mut error: RuleError) -> ReadError {
    let line = if let RuleError::Input(input) = &mut error { input.line.take() } else { None };
    ReadError { line: line.map(|line| line as u64), ..Cause::Script(error.into()).into() }
}
