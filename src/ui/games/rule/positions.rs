//! Positions one to a line, written in the ways that help the eye to find their pattern.

use egui::{Frame, Margin, Ui};

use crate::base::words::tr;
use crate::closed_form::prime_factors;
use crate::games::rule::{Indexing, Outcome, PositionValue, Sheet};
use crate::ui::analysis::closed_form::PositionListing;
use crate::ui::theme::Tone;
use crate::ui::widgets::{List, ListColumn, Row, note, segmented, switch};

#[derive(Clone, Copy, Default, PartialEq)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Factored,
}

/// Where the lines come from.
#[derive(Clone, Copy)]
pub enum Positions<'a> {
    Cells(&'a Sheet),
    Listed(&'a PositionListing),
}

impl Positions<'_> {
    fn indexing(self) -> Indexing {
        match self {
            Self::Cells(sheet) => Indexing::Indices(sheet.index_count()),
            Self::Listed(listing) => listing.indexing,
        }
    }

    fn count(self) -> usize {
        match self {
            Self::Cells(sheet) => sheet.table.filled(),
            Self::Listed(listing) => listing.entries.len(),
        }
    }

    fn losing(&self) -> &[usize] {
        match self {
            Self::Cells(sheet) => &sheet.losing,
            Self::Listed(listing) => &listing.losing,
        }
    }

    fn numbers(self, place: usize) -> Vec<u64> {
        match self {
            Self::Cells(sheet) => sheet.table.index(place).to_vec(),
            Self::Listed(listing) => {
                listing.entries[place].numbers.iter().map(|&it| it as u64).collect()
            }
        }
    }

    fn value(self, place: usize) -> Option<PositionValue> {
        match self {
            Self::Cells(sheet) => sheet.table.get(place),
            Self::Listed(listing) => Some(listing.entries[place].value),
        }
    }

    fn greatest(self) -> u64 {
        match self {
            Self::Cells(sheet) => sheet.to.max(sheet.third.unwrap_or(0)),
            Self::Listed(listing) => listing.greatest,
        }
    }
}

#[derive(Default)]
pub struct PositionList {
    list: List,
    notation: Notation,
    pub is_only_losing: bool,
}

impl PositionList {
    pub fn controls(&mut self, ui: &mut Ui) {
        let notations = [
            (Notation::Decimal, "", tr!("Decimal")),
            (Notation::Binary, "", tr!("Binary")),
            (Notation::Factored, "", tr!("Factored")),
        ];
        segmented(ui, &mut self.notation, &notations);
        switch(ui, &mut self.is_only_losing, tr!("Only losses"));
    }

    /// Gives the position that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        positions: Positions,
        selected: Option<&[u64]>,
    ) -> Option<Vec<u64>> {
        let (is_only_losing, notation) = (self.is_only_losing, self.notation);
        let count = if is_only_losing { positions.losing().len() } else { positions.count() };
        let place = |line: usize| if is_only_losing { positions.losing()[line] } else { line };
        let indexing = positions.indexing();
        let has_gaps = indexing != Indexing::Indices(1);
        let has_steps = is_only_losing && indexing != Indexing::List;
        let written = match notation {
            Notation::Decimal => None,
            Notation::Binary => Some(tr!("In binary")),
            Notation::Factored => Some(tr!("Its factors")),
        };
        let wide = if indexing == Indexing::List { 2.0 } else { 1.4 };
        let columns = [
            Some(ListColumn(tr!("Position"), wide, false)),
            written.map(|title| ListColumn(title, 2.0 * wide, false)),
            Some(ListColumn(tr!("Value"), 1.0, false)),
            has_gaps.then(|| ListColumn(tr!("Gaps"), wide, false)),
            has_steps.then(|| ListColumn(tr!("From the one before"), 1.8, false)),
        ];
        let columns: Vec<_> = columns.into_iter().flatten().collect();
        let greatest = positions.greatest();
        let row = |line: usize| {
            let (numbers, value) = (positions.numbers(place(line)), positions.value(place(line)));
            let steps = || {
                let before = line.checked_sub(1).map(|line| positions.numbers(place(line)));
                differences(before.iter().flatten().zip(&numbers))
            };
            let cells = [
                Some(Notation::Decimal.write(&numbers, greatest)),
                written.map(|_| notation.write(&numbers, greatest)),
                Some(value.map(in_brief).unwrap_or_default()),
                has_gaps.then(|| differences(numbers.iter().zip(numbers.iter().skip(1)))),
                has_steps.then(steps),
            ];
            let is_loss = value.is_some_and(|value| value.outcome() == Outcome::Lose);
            let row = Row::new(cells.into_iter().flatten().collect::<Vec<_>>());
            row.lit(selected == Some(&numbers), Tone::Accent).faint(!is_loss)
        };
        let frame = Frame::new().inner_margin(Margin::symmetric(12, 8));
        let shown = frame.show(ui, |ui| {
            if count == 0 && is_only_losing {
                note(ui, tr!("The mover loses in none of these positions."));
                return None;
            }
            self.list.show(ui, 1.0, &columns, count, row).clicked
        });
        shown.inner.map(|line| positions.numbers(place(line)))
    }
}

impl Notation {
    /// Numbers are as wide as `greatest`, so that their digits line up.
    fn write(self, numbers: &[u64], greatest: u64) -> String {
        let (digits, bits) =
            (greatest.max(1).ilog10() as usize + 1, greatest.max(1).ilog2() as usize + 1);
        let one = |&number: &u64| match self {
            Self::Decimal => format!("{number:>digits$}"),
            Self::Binary => format!("{number:0bits$b}"),
            Self::Factored => factored(number),
        };
        numbers.iter().map(one).collect::<Vec<_>>().join(if self == Self::Factored {
            ", "
        } else {
            " "
        })
    }
}

fn factored(number: u64) -> String {
    let factors = number.try_into().ok().and_then(prime_factors).unwrap_or_default();
    let power = |run: &[i64]| {
        let exponent = if run.len() > 1 { run.len().to_string() } else { String::new() };
        let raised = exponent
            .bytes()
            .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')));
        format!("{}{}", run[0], raised.collect::<String>())
    };
    let powers: Vec<_> = factors.chunk_by(|a, b| a == b).map(power).collect();
    if powers.is_empty() { number.to_string() } else { powers.join("·") }
}

fn differences<'a>(pairs: impl Iterator<Item = (&'a u64, &'a u64)>) -> String {
    let difference = |(&from, &to): (&u64, &u64)| match to.cmp(&from) {
        std::cmp::Ordering::Less => format!("−{}", from - to),
        std::cmp::Ordering::Equal => " 0".into(),
        std::cmp::Ordering::Greater => format!("+{}", to - from),
    };
    pairs.map(difference).collect::<Vec<_>>().join(" ")
}

fn in_brief(value: PositionValue) -> String {
    match value {
        PositionValue::Outcome(Outcome::Win) => tr!("outcome" => "win").into(),
        PositionValue::Outcome(Outcome::Lose) => tr!("outcome" => "lose").into(),
        PositionValue::Outcome(Outcome::Draw) => tr!("outcome" => "draw").into(),
        value => value.brief(),
    }
}
