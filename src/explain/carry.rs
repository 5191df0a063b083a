//! The carry DP: the table filling from bit 0 up, and the best path read back.

use super::Lesson;
use super::phrases::{listed, piles_named};
use crate::piles::{CarryColumn, CarryTable, PileSet, Rigging};
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CarryStep {
    /// The cells of this bit are worked out. For bit 0 that is the opening.
    Fill(u32),
    /// The best cell of the top bit is picked.
    Choose,
    /// The best path is followed back through this column.
    Trace(CarryColumn),
    Closing,
}

/// A step for each bit, the choice of an end, a step back for each bit, and the answer.
pub struct CarryLesson {
    pub table: CarryTable,
    /// From bit 0 to the top one. It is empty if the piles cannot be rigged.
    pub path: Vec<CarryColumn>,
    pub rigging: Option<Rigging>,
}

impl Lesson for CarryLesson {
    type Step = CarryStep;

    fn step_count(&self) -> usize {
        self.table.top() as usize + 2 + self.path.len()
    }

    fn step(&self, at: usize) -> CarryStep {
        match at.min(self.step_count() - 1).checked_sub(self.table.top() as usize + 1) {
            None => CarryStep::Fill(at as u32),
            Some(0) => CarryStep::Choose,
            Some(back) => {
                let column = self.path.iter().rev().nth(back);
                column.map_or(CarryStep::Closing, |&column| CarryStep::Trace(column))
            }
        }
    }
}

impl CarryLesson {
    pub fn new(table: CarryTable) -> Self {
        Self { path: table.best_path().unwrap_or_default(), rigging: table.rigging().ok(), table }
    }

    /// The highest bit whose cells are known at `step`.
    pub fn filled(&self, step: CarryStep) -> u32 {
        if let CarryStep::Fill(bit) = step { bit } else { self.table.top() }
    }

    /// The part of the best path that is known at `step`.
    pub fn traced(&self, step: CarryStep) -> &[CarryColumn] {
        let lowest = match step {
            CarryStep::Fill(_) => return &[],
            CarryStep::Choose => self.table.top(),
            CarryStep::Trace(column) => column.bit,
            CarryStep::Closing => 0,
        };
        self.path.get(lowest as usize..).unwrap_or_default()
    }

    /// The cell that `step` speaks of.
    pub fn cell(&self, step: CarryStep) -> Option<(u32, PileSet)> {
        match step {
            CarryStep::Fill(bit) => self.reached(bit).min().map(|(_, set)| (bit, set)),
            CarryStep::Trace(column) => Some((column.bit + 1, column.carries_out)),
            CarryStep::Choose | CarryStep::Closing => {
                self.path.last().map(|top| (top.bit, top.carries_in))
            }
        }
    }

    pub fn sentence(&self, step: CarryStep) -> String {
        let top = self.table.top();
        match (step, self.path.last().zip(self.rigging.as_ref())) {
            (CarryStep::Fill(0), _) => {
                "A cell is a bit and a set of piles. It holds the fewest stones that make every \
                 lower column even with just those piles carrying in. Bit 0 starts with no carry, at no cost."
                    .to_owned()
            }
            (CarryStep::Fill(bit), _) => {
                let (cost, set) = self.reached(bit).min().unwrap_or_default();
                format!(
                    "Making column {} even, with stones added {} at a time, reaches {} of carries into bit {bit}; the \
                     cheapest has {} and costs {}.",
                    bit - 1,
                    grouped(1u128 << (bit - 1)),
                    counted(self.reached(bit).count(), "set"),
                    carrying(set),
                    grouped(cost),
                )
            }
            (CarryStep::Trace(column), _) => column_in_words(&column),
            (_, None) => format!(
                "Bit {top} holds nothing but carries, so it needs an even number of them, and no such \
                 cell is reached: a lone pile cannot be rigged."
            ),
            (CarryStep::Choose, Some((end, rigging))) => format!(
                "Bit {top} holds nothing but carries, so it needs an even number of them; the \
                 cheapest such cell has {} and costs {}.",
                carrying(end.carries_in),
                grouped(rigging.total),
            ),
            (CarryStep::Closing, Some((_, rigging))) => super::sweep::rigging_in_words(rigging),
        }
    }

    fn reached(&self, bit: u32) -> impl Iterator<Item = (u128, PileSet)> {
        self.table.sets().filter_map(move |set| Some((self.table.cost(bit, set)?, set)))
    }
}

fn carrying(set: PileSet) -> String {
    if set.is_empty() {
        "no pile carrying".to_owned()
    } else {
        format!("{} carrying", piles_named(set.piles()))
    }
}

/// What happens in one column of the addition.
pub fn column_in_words(column: &CarryColumn) -> String {
    let verb = |set: PileSet, one, many| if set.len() == 1 { one } else { many };
    let (forced, pushed) = (column.ones & column.carries_in, column.pushed);
    let worth = grouped(1u128 << column.bit);
    let mut events = Vec::new();
    if !forced.is_empty() {
        let carries = verb(forced, "carries on by itself", "carry on by themselves");
        events.push(format!("{} {carries}", piles_named(forced.piles())));
    }
    if !pushed.is_empty() {
        let (gets, each) =
            (verb(pushed, "gets", "get"), verb(pushed, "and carries", "each and carry"));
        events.push(format!("{} {gets} {worth} {each}", piles_named(pushed.piles())));
    }
    events.push(match column.evened {
        Some(pile) => {
            let more = if pushed.contains(pile) { " more" } else { "" };
            format!("{} gets {worth}{more} to make the 1s even", piles_named([pile]))
        }
        None if events.is_empty() => "the 1s are even as they stand".to_owned(),
        None => "the 1s that are left are even".to_owned(),
    });
    let events = if events.len() == 2 { events.join(", and ") } else { listed(events) };
    match column.cost() {
        0 => format!("In column {}, {events}, so nothing is added.", column.bit),
        cost => format!("In column {}, {events}: {}.", column.bit, counted(cost, "stone")),
    }
}
