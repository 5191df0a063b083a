//! `nimscope table`.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::time::Duration;

use super::rule::{ChosenRule, RuleArgs};
use super::{Exit, Failure, input, note};
use crate::base::budget::Budget;
use crate::games::rule::heap::{self, HeapRule, HeapTable};
use crate::games::rule::{
    BadNumbers, Index, PositionValue, RuleError, RuleTable, ScriptFault, Shortfall,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rule: RuleArgs,
    /// The last index, or the last of each of up to three
    #[arg(long, value_name = "N[,M[,K]]", value_parser = index)]
    to: Index,
    /// The first index, or the first of each [default: 0]
    #[arg(long, value_name = "N[,M[,K]]", value_parser = index)]
    from: Option<Index>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The time allowed, after which the cells that are left are `unknown` [default: no limit]
    #[arg(long, value_name = "SECS", value_parser = input::seconds)]
    timeout: Option<Duration>,
}

pub fn index(text: &str) -> Result<Index, &'static str> {
    let number = |word: &str| word.trim().parse::<i64>().ok()?.try_into().ok();
    let index: Option<Index> = text.split(',').map(number).collect();
    // `1,000` would be two indices, which is not what was meant.
    let is_grouped = text.split(',').skip(1).any(|word| word.len() > 1 && word.starts_with('0'));
    (index.filter(|index| index.len() <= 3 && !is_grouped))
        .ok_or("expected one index, such as 1000, or up to three, such as 20,30, each below 2^63")
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let (chosen, to) = (args.rule.resolve()?, args.to);
    let from = args.from.unwrap_or_else(|| to.iter().map(|_| 0).collect());
    if from.len() != to.len() {
        return Err(Failure::new("--from and --to need the same number of indices"));
    } else if from.iter().zip(&to).any(|(from, to)| from > to) {
        return Err(Failure::new(BadNumbers::Backwards));
    }
    let budget = Budget::asked().with_time(args.timeout);
    let mut printer = CellPrinter::new(&from, &to, args.json);
    let can_stream = !chosen.misere && args.timeout.is_none();
    let outcome = match (chosen.rule.heap(), &*from, &*to) {
        (Some(rule), &[from], &[to]) if can_stream && from < HeapTable::MOST_HEAPS => {
            streamed(rule, from, to, &mut printer)?
        }
        _ => whole(&chosen, &from, &to, budget, &mut printer)?,
    };
    printer.finish()?;
    Ok(outcome.map_or(Exit::Done, |shortfall| {
        note(format_args!("{}: {shortfall}", chosen.name));
        Exit::Unknown
    }))
}

/// Prints the values as they come, which takes no memory where the rule needs none.
fn streamed(
    rule: &HeapRule,
    from: u64,
    to: u64,
    printer: &mut CellPrinter,
) -> io::Result<Option<Shortfall>> {
    for value in heap::stream(rule.clone(), from..=to) {
        let Ok(value) = value else { return Ok(Some(Shortfall::Heap)) };
        printer.cell(Some(PositionValue::Grundy(value.0)))?;
    }
    Ok(None)
}

/// Prints nothing until the end, since a cycle in the last cell changes how the first is shown.
fn whole(
    chosen: &ChosenRule,
    from: &[u64],
    to: &[u64],
    budget: Budget,
    printer: &mut CellPrinter,
) -> Result<Option<Shortfall>, Failure> {
    let mut oracle = chosen.oracle();
    let solver = oracle.solver(&budget).map_err(|error| chosen.failure(&error))?;
    let mut table = RuleTable::new(from, to).map_err(|error| chosen.failure(&error))?;
    let mut shortfall = None;
    while !table.is_full() {
        let Err(error) = solver.fill(&mut table, Duration::from_secs(60)) else { continue };
        let is_short = to.len() < solver.indices();
        let fault = match error {
            RuleError::Unknown(cause) => {
                shortfall = Some(cause);
                break;
            }
            RuleError::Numbers(fault) if is_short => fault,
            RuleError::Script(it) if is_short && it.fault == ScriptFault::IndexedInteger => {
                BadNumbers::Indices(solver.indices())
            }
            error => return Err(chosen.failure(&error)),
        };
        let example = if fault == BadNumbers::Indices(2) { "N,M" } else { "N,M,K" };
        return Err(Failure::of(&chosen.name, format_args!("{fault}: try --to {example}")));
    }
    solver.notes().iter().for_each(|it| note(format_args!("{}: {it}", chosen.name)));
    table.iter().try_for_each(|value| printer.cell(Some(value)))?;
    Ok(shortfall)
}

/// Lays the cells out in rows, as text or as JSON.
struct CellPrinter {
    out: BufWriter<StdoutLock<'static>>,
    json: bool,
    columns: u64,
    column: u64,
    cells_left: u128,
    /// What goes before the next cell, between cells, between rows, and after the last cell.
    before: Vec<u8>,
    marks: [&'static str; 3],
}

impl CellPrinter {
    fn new(from: &[u64], to: &[u64], json: bool) -> Self {
        let lengths: Index = from.iter().zip(to).map(|(from, to)| to - from + 1).collect();
        let (before, marks) = match (json, from, to) {
            (false, ..) => (String::new(), [" ", "\n", "\n"]),
            (true, [from], [to]) => {
                (format!(r#"{{"from":{from},"to":{to},"values":["#), [",", ",", "]}\n"])
            }
            (true, ..) => {
                let before = format!(r#"{{"from":{from:?},"to":{to:?},"values":[["#);
                (before.replace(' ', ""), [",", "],[", "]]}\n"])
            }
        };
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            json,
            columns: lengths[1..].last().copied().unwrap_or(1),
            column: 0,
            cells_left: lengths.iter().map(|&length| u128::from(length)).product(),
            before: before.into(),
            marks,
        }
    }

    /// Prints the next cell, which is unknown if it has no worth.
    #[inline]
    fn cell(&mut self, value: Option<PositionValue>) -> io::Result<()> {
        if !self.before.is_empty() {
            self.out.write_all(&std::mem::take(&mut self.before))?;
        }
        match (value, self.json) {
            (Some(PositionValue::Grundy(value)), _) => {
                self.out.write_all(itoa::Buffer::new().format(value).as_bytes())?
            }
            (Some(PositionValue::Score(score)), _) => write!(self.out, "{score}")?,
            (Some(PositionValue::Outcome(it)), true) => write!(self.out, "\"{}\"", it.word())?,
            (Some(PositionValue::Outcome(it)), false) => write!(self.out, "{}", it.word())?,
            (None, true) => self.out.write_all(b"null")?,
            (None, false) => self.out.write_all(b"unknown")?,
        }
        self.cells_left -= 1;
        self.column = if self.column + 1 == self.columns { 0 } else { self.column + 1 };
        let mark = usize::from(self.column == 0) + usize::from(self.cells_left == 0);
        match self.marks[mark].as_bytes() {
            // A length that is known here makes this a plain store.
            &[byte] => self.out.write_all(&[byte]),
            bytes => self.out.write_all(bytes),
        }
    }

    fn finish(&mut self) -> io::Result<()> {
        while self.cells_left > 0 {
            self.cell(None)?;
        }
        self.out.flush()
    }
}
