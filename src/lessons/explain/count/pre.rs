//! The `pre` table, as it stood after any number of stones.

use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashMap;

use crate::stones::{Grundy, MoveLimit, Total};

/// The ways to cause one change of the total, by how many stones step: from 0 to K − 1.
type Ways = Box<[BigUint]>;

struct Row {
    change: Total,
    /// Each time that it grew: how many stones had then joined, and what it became.
    history: Vec<(usize, Ways)>,
}

/// For each change of the total, the ways in which fewer than K of the stones so far can cause it.
/// Rows stand in the order in which they appeared.
pub struct PreTable {
    rows: Vec<Row>,
    row_of: FxHashMap<Total, usize>,
    /// The rows that fewer than K − 1 stones reach, so that another step can be added to them.
    open: Vec<usize>,
    columns: usize,
    /// How many numbers have been worked out, and how many of them are kept.
    work: usize,
    kept: usize,
}

/// With eight stones a turn the table can have billions of rows. These bounds keep it to about a
/// second and 100 MiB.
const MOST_WORK: usize = 20_000_000;
const MOST_KEPT: usize = 1_000_000;

impl PreTable {
    /// The table before any stone: one way to change nothing.
    pub fn new(limit: MoveLimit) -> Self {
        let (nothing, columns) = (Total::of([], limit), limit.get());
        let ways = (0..columns).map(|stones| u8::from(stones == 0).into()).collect();
        Self {
            rows: vec![Row { change: nothing, history: vec![(0, ways)] }],
            row_of: [(nothing, 0)].into_iter().collect(),
            open: if columns > 1 { vec![0] } else { Vec::new() },
            columns,
            work: 0,
            kept: 0,
        }
    }

    /// How many rows there were once `joined` stones had joined.
    pub fn row_count(&self, joined: usize) -> usize {
        self.rows.partition_point(|row| row.history[0].0 <= joined)
    }

    pub fn change(&self, row: usize) -> Total {
        self.rows[row].change
    }

    /// The row of `change`, if it was there once `joined` stones had joined.
    pub fn find(&self, change: Total, joined: usize) -> Option<usize> {
        self.row_of.get(&change).copied().filter(|&row| self.rows[row].history[0].0 <= joined)
    }

    /// What a row held once `joined` stones had joined: nothing, if it was not yet there.
    pub fn ways(&self, row: usize, joined: usize) -> &[BigUint] {
        let history = &self.rows[row].history;
        let past = &history[..history.partition_point(|(since, _)| *since <= joined)];
        past.last().map_or(&[], |(_, ways)| ways)
    }

    /// Lets the next stone, number `stone` from 0, join: it has value `from`, and `steps` says how
    /// many of its steps go to each value. Gives `false`, and changes nothing, if that is too much.
    pub(super) fn join(&mut self, stone: usize, from: Grundy, steps: &[(Grundy, usize)]) -> bool {
        self.work += (self.open.len() + 1) * steps.len() * self.columns;
        if self.work > MOST_WORK {
            return false;
        }
        let mut grown: Vec<(Total, Ways)> = Vec::new();
        let mut place_of = FxHashMap::default();
        for (&row, &(to, edges)) in self.open.iter().flat_map(|r| steps.iter().map(move |s| (r, s)))
        {
            let change = self.rows[row].change.after_step(from, to);
            let place = *place_of.entry(change).or_insert_with(|| {
                let ways = match self.find(change, stone) {
                    Some(old) => self.ways(old, stone).into(),
                    None => vec![BigUint::ZERO; self.columns].into(),
                };
                grown.push((change, ways));
                grown.len() - 1
            });
            for (sum, fewer) in grown[place].1[1..].iter_mut().zip(self.ways(row, stone)) {
                *sum += fewer * edges;
            }
            if self.kept + grown.len() * self.columns > MOST_KEPT {
                return false;
            }
        }
        self.kept += grown.len() * self.columns;
        grown.into_iter().for_each(|(change, ways)| self.record(change, ways, stone + 1));
        true
    }

    fn record(&mut self, change: Total, ways: Ways, joined: usize) {
        let row = *self.row_of.entry(change).or_insert_with(|| {
            self.rows.push(Row { change, history: Vec::new() });
            self.rows.len() - 1
        });
        let is_open = |ways: &[BigUint]| ways.iter().rev().skip(1).any(|ways| !ways.is_zero());
        if is_open(&ways) && !is_open(self.ways(row, joined)) {
            self.open.push(row);
        }
        self.rows[row].history.push((joined, ways));
    }
}
