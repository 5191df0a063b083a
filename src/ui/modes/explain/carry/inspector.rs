//! One cell of the carry table: its cost, where it came from, and why from nowhere else.

use egui::Ui;

use crate::base::words::{grouped, tr, trn};
use crate::lessons::explain::column_in_words;
use crate::piles::{CarryTable, Forbidden, PileSet};
use crate::ui::cx::Outbox;
use crate::ui::theme::Tone;
use crate::ui::widgets::{List, ListColumn, Row, card, note, section, strong};

/// A bit, and the piles that carry into it.
pub type Cell = (u32, PileSet);

/// How one cell of the bit below bears on a cell. The best sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Open {
        total: u128,
        before: u128,
    },
    Forbidden(Forbidden),
    /// No rule is against it, but nothing reaches the cell that it starts from.
    Unreached,
}

impl Way {
    pub fn between(table: &CarryTable, from: Cell, to: PileSet) -> Self {
        match (table.transition(from.0, from.1, to), table.cost(from.0, from.1)) {
            (Err(rule), _) => Self::Forbidden(rule),
            (Ok(column), Some(before)) => Self::Open { total: before + column.cost(), before },
            (Ok(_), None) => Self::Unreached,
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Open { total, before } => trn!(
                total - before,
                "Allowed: it adds {count} stone, for {total} in all.",
                "Allowed: it adds {count} stones, for {total} in all.",
                total = grouped(total)
            ),
            Self::Forbidden(rule) => tr!("Forbidden: {rule}.", rule),
            Self::Unreached => {
                tr!("Allowed, but nothing reaches the cell that it starts from.").to_owned()
            }
        }
    }

    fn in_brief(self) -> String {
        match self {
            Self::Open { total, before } => format!("{before} + {} = {total}", total - before),
            Self::Forbidden(Forbidden::MustCarry(pile)) => {
                tr!("✗ pile {pile} must carry out", pile = pile + 1)
            }
            Self::Forbidden(Forbidden::CannotCarry(pile)) => {
                tr!("✗ pile {pile} cannot carry out", pile = pile + 1)
            }
            Self::Forbidden(Forbidden::NoZero) => tr!("✗ odd, with no 0").to_owned(),
            Self::Unreached => tr!("never reached").to_owned(),
        }
    }
}

#[derive(Default)]
pub struct Inspector {
    /// A cell, and the way from every set of the bit below.
    ways: Option<(Cell, Vec<(Way, PileSet)>)>,
    list: List,
}

impl Inspector {
    /// To be called when the table may have changed.
    pub fn forget(&mut self) {
        self.ways = None;
    }

    /// Gives the cell of the bit below that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        table: &CarryTable,
        cell: Cell,
        out: &mut Outbox,
    ) -> Option<Cell> {
        let (bit, carries) = cell;
        let way_in = table.way_into(bit, carries);
        card(ui, |ui| {
            strong(ui, 13.5, cell_in_words(table, cell));
            match way_in {
                Some(column) => note(
                    ui,
                    format!(
                        "{} {}",
                        tr!("It comes from {carries}.", carries = column.carries_in),
                        column_in_words(&column)
                    ),
                ),
                None if bit > 0 => note(
                    ui,
                    tr!("Every way into it is forbidden, or starts from a cell that is never \
                         reached."),
                ),
                None if carries.is_empty() => note(
                    ui,
                    tr!("Every path starts here. Click any cell of the table to look into it."),
                ),
                None => note(ui, tr!("Nothing can carry into the lowest bit.")),
            };
        });
        let below = bit.checked_sub(1)?;
        let is_taken = |from| way_in.is_some_and(|column| column.carries_in == from);
        self.ways.take_if(|(known, _)| *known != cell);
        let (_, ways) = self.ways.get_or_insert_with(|| {
            let mut ways: Vec<_> = table
                .sets()
                .map(|from| (Way::between(table, (below, from), carries), from))
                .collect();
            // A rule is most telling where it shuts out a cell that is reached.
            ways.sort_by_key(|&(way, from)| {
                (!is_taken(from), table.cost(below, from).is_none(), way, from)
            });
            self.list.reveal(0);
            (cell, ways)
        });
        section(ui, &tr!("The ways in from bit {below}", below));
        let headings = [
            ListColumn(tr!("from"), 1.0, false),
            ListColumn(tr!("cost, or the rule against it"), 1.5, true),
        ];
        let touched = self.list.show(ui, 1.0, &headings, ways.len(), |row| {
            let (way, from) = ways[row];

            Row::new([from.to_string().replace(' ', ""), way.in_brief()])
                .lit(is_taken(from), Tone::Good)
                .faint(!matches!(way, Way::Open { .. }))
        });
        if let Some(row) = touched.hovered {
            out.hint(ways[row].0.in_words());
        }
        touched.clicked.map(|row| (below, ways[row].1))
    }
}

pub fn cell_in_words(table: &CarryTable, (bit, carries): Cell) -> String {
    match table.cost(bit, carries) {
        Some(cost) => trn!(
            cost,
            "Bit {bit}, carries {carries}: {count} stone",
            "Bit {bit}, carries {carries}: {count} stones",
            bit,
            carries
        ),
        None => tr!("Bit {bit}, carries {carries}: never reached", bit, carries),
    }
}
