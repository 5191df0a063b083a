//! A rule's table from 0 on, with what the window and the pictures read off it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use super::heap::{Language, Nimber, Pattern};
use super::report::seen;
use super::{
    Domain, Outcome, PatternReport, PositionValue, Rule, RuleError, RuleNote, RuleSolver, RuleTable,
};
use crate::base::words::{grouped, tr};

/// The last index that may be asked for, with one index and with two.
pub const MOST_TO: [u64; 2] = [10_000_000, 999];
/// A native rule is searched this far for its period, however short its table.
const LEAST_SEARCH: u64 = 10_000;
const MOST_LOSING: usize = 20_000;
const AT_ONCE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub enum GridLine {
    Row(usize),
    Column(usize),
}

#[derive(Serialize, Deserialize)]
pub struct Sheet {
    pub table: RuleTable,
    /// One or two. Of a table with three, it shows the plane in which the third is `third`.
    pub indices: usize,
    pub third: Option<u64>,
    /// The last of each index.
    pub to: u64,
    /// The highest Grundy value, or the score that is farthest from 0.
    pub top: u64,
    /// The first cells in which the player to move loses, and how many there are in all.
    pub losing: Vec<usize>,
    pub losing_count: usize,
    pub has_guess: bool,
    pub notes: Vec<RuleNote>,
    /// It is looked for once the table is full.
    pub report: Option<PatternReport>,
    /// With a pattern, the values up to the end of its first period.
    cycle: Vec<Nimber>,
}

impl PatternReport {
    /// The pattern, as an equation if it is one of Grundy values.
    pub fn equation(&self) -> Option<String> {
        let Pattern { period, preperiod, saltus, .. } = self.pattern?;
        Some(match (self.has_values, saltus) {
            (true, 0) => format!("G(n + {period}) = G(n), n ≥ {preperiod}"),
            (true, _) => format!("G(n + {period}) = G(n) + {saltus}, n ≥ {preperiod}"),
            (false, _) => tr!("n + {period} ends as n does, n ≥ {preperiod}", period, preperiod),
        })
    }
}

impl Sheet {
    /// The cell at `index`, if the table has one.
    pub fn cell(&self, index: &[u64]) -> Option<usize> {
        let index = index.strip_suffix(self.third.as_slice())?;
        let is_inside = index.len() == self.indices && index.iter().all(|&at| at <= self.to);
        is_inside.then(|| index.iter().fold(0, |cell, at| cell * (self.to + 1) + at) as usize)
    }

    pub fn index_count(&self) -> usize {
        self.indices + usize::from(self.third.is_some())
    }

    /// What repeats along one line of a table that has rows.
    pub fn pattern_of(&self, line: GridLine) -> Option<Pattern> {
        let cell = |along| match line {
            GridLine::Row(row) => row * self.table.columns() + along,
            GridLine::Column(column) => along * self.table.columns() + column,
        };
        seen(
            &(0..self.table.columns())
                .map_while(|along| self.table.get(cell(along)))
                .collect::<Vec<_>>(),
        )
    }

    pub fn period(&self) -> Option<usize> {
        Some(self.report.as_ref()?.pattern?.period as usize)
    }

    /// The pattern, with how it is known.
    pub fn finding(&self) -> Option<String> {
        let report = self.report.as_ref()?;
        let equation = report.equation()?;
        let last = grouped(report.checked_to);
        Some(match report.proven {
            true => tr!("Proven: {equation}", equation),
            false => tr!("Seen up to {last}, not proven: {equation}", last, equation),
        })
    }

    /// A ready `sg(n)`, if the Grundy values have a pattern.
    pub fn function(&self, language: Language) -> Option<String> {
        let pattern = self.report.as_ref()?.pattern.filter(|_| self.table.has_values())?;
        Some(language.function(&pattern, |heap| self.cycle[heap as usize]))
    }

    /// The table as an array.
    pub fn source(&self, language: Language) -> String {
        let number = |value: PositionValue| value.score().map_or(value.code().into(), i128::from);
        let values: Vec<_> = self.table.iter().map(number).collect();
        let array = language.table(&values, (self.indices == 2).then(|| self.table.columns()));
        let comment = match language {
            Language::Cpp => "//",
            Language::Python => "#",
        };
        match self.table.has_values() {
            true => array,
            false if self.table.get(0).and_then(PositionValue::score).is_some() => {
                format!(
                    "{comment} Scores: the points of the player to move, less the other's.\n{array}"
                )
            }
            false => format!(
                "{comment} Not Grundy values: the player to move loses (0), wins (1) or draws (2).\n{array}"
            ),
        }
    }

    /// Whether `cell` comes before the pattern begins, and has another value than the pattern gives it.
    pub fn is_exception(&self, cell: usize) -> bool {
        let differs = || {
            let pattern = self.report.as_ref()?.pattern?;
            let periods = pattern.preperiod.checked_sub(cell as u64)?.div_ceil(pattern.period);
            let there = self.cycle.get(cell + (periods * pattern.period) as usize)?;
            Some(self.cycle.get(cell)?.0 + periods * pattern.saltus != there.0)
        };
        differs().unwrap_or(false)
    }

    /// How many cells to put in a row that has room for `fitting`: whole periods, if there are any.
    pub fn fold(period: Option<usize>, fitting: usize) -> usize {
        let unit = period.filter(|&period| period > 1 && period <= 4 * fitting).unwrap_or(10);
        (fitting / unit).max(1) * unit
    }
}

impl PositionValue {
    /// What a cell says: the value, or a letter for the outcome.
    pub fn brief(self) -> String {
        match self {
            Self::Grundy(value) => value.to_string(),
            Self::Score(score) => score.to_string(),
            Self::Outcome(Outcome::Win) => tr!("W").into(),
            Self::Outcome(Outcome::Lose) => tr!("L").into(),
            Self::Outcome(Outcome::Draw) => tr!("D").into(),
        }
    }

    /// Where its colour lies from cool, 0, to warm, 1, among values up to `top`.
    pub fn warmth(self, top: u64) -> f32 {
        match self {
            Self::Grundy(value) => {
                value.saturating_sub(1) as f32 / top.saturating_sub(1).max(1) as f32
            }
            Self::Score(score) => score.unsigned_abs() as f32 / top.max(1) as f32,
            Self::Outcome(Outcome::Draw) => 0.75,
            Self::Outcome(_) => 0.0,
        }
    }

    /// A number for it, of which 0 is a loss.
    pub fn code(self) -> u64 {
        match self {
            Self::Grundy(value) => value,
            Self::Score(score) => score as u64,
            Self::Outcome(Outcome::Lose) => 0,
            Self::Outcome(Outcome::Win) => 1,
            Self::Outcome(Outcome::Draw) => 2,
        }
    }
}

/// Makes a [`Sheet`] a slice at a time.
pub struct Tabulator {
    is_native: bool,
    to: Option<u64>,
    third: Option<u64>,
    table: Option<RuleTable>,
    /// A mistake that is told once the cells before it have been handed over.
    held: Option<RuleError>,
    started: Instant,
}

impl Tabulator {
    pub fn new(rule: Option<&Rule>, to: Option<u64>) -> Self {
        let is_native = rule.is_some_and(|rule| rule.heap().is_some());
        Self { is_native, to, third: None, table: None, held: None, started: Instant::now() }
    }

    /// With this value of the third index, if the rule has one. It is otherwise the last.
    pub fn with_third(self, third: Option<u64>) -> Self {
        Self { third, ..self }
    }

    /// Works for a moment, and gives the sheet as it then is: whole, or to be gone on with.
    pub fn turn(
        &mut self,
        solver: &mut RuleSolver,
    ) -> Result<ControlFlow<Sheet, Sheet>, RuleError> {
        self.held.take().map_or(Ok(()), Err)?;
        let indices = solver.indices().min(2);
        let usual = [if self.is_native { 239 } else { 99 }, 15][indices - 1];
        let to = self.to.unwrap_or(usual).min(MOST_TO[indices - 1]);
        let third = (solver.indices() > indices).then_some(self.third.unwrap_or(to));
        let corner = |at| [&vec![at; indices], third.as_slice()].concat();
        let mut table = match self.table.take() {
            Some(table) => table,
            None => RuleTable::new(&corner(0), &corner(to))?,
        };
        let was_full = table.is_full();
        if !was_full {
            // Longer slices as it goes on keep the copying below a small share of the work.
            let slice = (self.started.elapsed() / 8)
                .clamp(Duration::from_millis(40), Duration::from_millis(250));
            match solver.fill(&mut table, slice) {
                // While a mistake is being typed, the last good table is worth more than a few cells.
                Err(error) if !error.is_unknown() => return Err(error),
                // The same holds for a loop that does not end yet.
                Err(error) if error.line().is_some() && table.filled() == 0 => return Err(error),
                result => self.held = result.err(),
            }
        }
        // A table that comes at once comes with its pattern, so that typing does not flicker.
        let is_due = was_full || table.is_full() && self.started.elapsed() < AT_ONCE;
        let searched = if self.is_native && table.has_values() { to.max(LEAST_SEARCH) } else { to };
        let domain = Domain::indices(&corner(0), &corner(searched));
        let report = match is_due.then(|| solver.report(&domain, |_, _| ())).transpose() {
            // A mistake in the guess is met again in the next turn, when the table is on show.
            Err(_) if !was_full => None,
            report => report?,
        };
        let pattern = report.as_ref().and_then(|report| report.pattern);
        let cycle = (0..pattern.map_or(0, |it| it.preperiod + it.period))
            .map(|index| solver.position(&[index]).and_then(|sum| solver.value(&sum)))
            .map(|value| Ok(Nimber(value?.code())))
            .collect::<Result<_, RuleError>>()?;
        let losing =
            || table.iter().enumerate().filter(|(_, value)| value.outcome() == Outcome::Lose);
        let sheet = Sheet {
            indices,
            third,
            notes: solver.notes(),
            to,
            top: table
                .iter()
                .filter_map(|it| it.grundy().or(it.score().map(i64::unsigned_abs)))
                .max()
                .unwrap_or(0),
            losing: losing().map(|(cell, _)| cell).take(MOST_LOSING).collect(),
            losing_count: losing().count(),
            has_guess: solver.has_guess(),
            report,
            cycle,
            table: table.clone(),
        };
        self.table = Some(table);
        Ok(if sheet.report.is_some() {
            ControlFlow::Break(sheet)
        } else {
            ControlFlow::Continue(sheet)
        })
    }
}
