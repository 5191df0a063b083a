//! The carry DP: the table filling from bit 0 up, and the best path read back.

use super::Lesson;
use super::phrases::{listed, numbered};
use crate::base::words::{grouped, tr, trn};
use crate::piles::{CarryColumn, CarryTable, PileSet, Rigging};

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
                tr!("A cell is a bit and a set of piles. It holds the fewest stones \
                 that make every lower column even with just those piles carrying \
                 in. Bit 0 starts with no carry, at no cost.")
                .to_owned()
            }
            (CarryStep::Fill(bit), _) => {
                let (cost, set) = self.reached(bit).min().unwrap_or_default();
                let (below, worth) = (bit - 1, grouped(1u128 << (bit - 1)));
                let reached = trn!(
                    self.reached(bit).count(),
                    "Making column {below} even, with stones added {worth} at a time, \
                 reaches {count} set of carries into bit {bit}.",
                    "Making column {below} even, with stones added {worth} at a time, \
                 reaches {count} sets of carries into bit {bit}.",
                    below,
                    worth,
                    bit
                );
                format!("{reached} {}", cheapest_in_words(set, cost))
            }
            (CarryStep::Trace(column), _) => column_in_words(&column),
            (_, None) => tr!(
                "Bit {top} holds nothing but carries, so it needs an even number \
                 of them, and no such cell is reached: a lone pile cannot be \
                 rigged.",
                top
            ),
            (CarryStep::Choose, Some((end, rigging))) => {
                let rule = tr!(
                    "Bit {top} holds nothing but carries, so only a cell with an even \
                 number of them will do.",
                    top
                );
                format!("{rule} {}", cheapest_in_words(end.carries_in, rigging.total))
            }
            (CarryStep::Closing, Some((_, rigging))) => rigging_in_words(rigging),
        }
    }

    /// The size of each pile that grows on the cheapest way to a cell. Every column below it is even.
    pub fn sizes_at(&self, (bit, carries): (u32, PileSet)) -> Vec<(usize, u128)> {
        self.table.added_along(&self.table.path_to(bit, carries)).after(self.table.piles())
    }

    fn reached(&self, bit: u32) -> impl Iterator<Item = (u128, PileSet)> {
        self.table.sets().filter_map(move |set| Some((self.table.cost(bit, set)?, set)))
    }
}

fn cheapest_in_words(carries: PileSet, cost: u128) -> String {
    let (piles, cost) = (numbered(carries), grouped(cost));
    match carries.len() {
        0 => tr!("The cheapest costs {cost}, with no pile carrying.", cost),
        count => trn!(
            count,
            "The cheapest costs {cost}, with pile {piles} carrying.",
            "The cheapest costs {cost}, with piles {piles} carrying.",
            cost,
            piles
        ),
    }
}

/// What happens in one column of the addition, from the carries that come in to its cost.
pub fn column_in_words(column: &CarryColumn) -> String {
    let CarryColumn { bit, ones, carries_in, pushed, .. } = *column;
    let (forced, worth) = (ones & carries_in, grouped(1u128 << bit));
    let left = ((ones ^ carries_in) - pushed).len();
    let mut told = vec![match carries_in.len() {
        0 => tr!("Nothing carries into column {bit}.", bit),
        count => trn!(
            count,
            "Pile {piles} carries a 1 into column {bit}.",
            "Piles {piles} each carry a 1 into column {bit}.",
            piles = numbered(carries_in),
            bit
        ),
    }];
    if !forced.is_empty() {
        told.push(trn!(
            forced.len(),
            "Pile {piles} has a 1 there too, so it carries on.",
            "Piles {piles} have a 1 there too, so they carry on.",
            piles = numbered(forced)
        ));
    }
    if !pushed.is_empty() {
        told.push(trn!(
            pushed.len(),
            "Pile {piles} gets {worth}, which makes it carry.",
            "Piles {piles} get {worth} each, which makes them carry.",
            piles = numbered(pushed),
            worth
        ));
    }
    told.push(match column.evened.map(|pile| pile + 1) {
        Some(pile) => trn!(
            left,
            "Just one 1 is left, so pile {pile} gets {worth} to make the column even.",
            "There are {count} ones left, so pile {pile} gets {worth} to make the column even.",
            pile,
            worth
        ),
        None if left == 0 => tr!("No 1 is left, so the column is even.").to_owned(),
        None => trn!(
            left,
            "Just one 1 is left, so the column is even.",
            "There are {count} ones left, so the column is even."
        ),
    });
    told.push(match column.cost() {
        0 => tr!("Nothing is added.").to_owned(),
        cost => trn!(cost, "That adds {count} stone.", "That adds {count} stones."),
    });
    told.join(" ")
}

/// The answer, pile by pile.
fn rigging_in_words(rigging: &Rigging) -> String {
    if rigging.total == 0 {
        return tr!("The path adds nothing: the XOR is already zero.").to_owned();
    }
    let gift = |&(pile, stones): &(usize, u128)| {
        tr!("{stones} to pile {pile}", stones = grouped(stones), pile = pile + 1)
    };
    let gifts = listed(rigging.additions.iter().map(gift));
    trn!(
        rigging.total,
        "In all, the path adds {count} stone: {gifts}.",
        "In all, the path adds {count} stones: {gifts}.",
        gifts
    )
}
