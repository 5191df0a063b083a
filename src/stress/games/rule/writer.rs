//! Writes a case by running its `input` with an `io` that chooses each value and records the choice.
//!
//! Every case is made this way, whether it is drawn, listed or shrunk, so its counts and
//! constraints always hold.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use petgraph::unionfind::UnionFind;

use crate::games::rule::input::{InputError, InputFault, Io, Site};

/// No case has more values than this.
const MOST_VALUES: usize = 5_000_000;

pub type ValueRange = RangeInclusive<i64>;

/// What a call of `io` chooses. A call in a loop has one slot for all its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub site: u32,
    pub kind: SlotKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SlotKind {
    Numbers,
    WordLength,
    /// Places in a word's alphabet.
    Letters,
    /// The two ends of each edge of a tree.
    Ends,
}

/// The values of one slot, in the order in which they were chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlotValues {
    pub values: Vec<i64>,
    /// The value nearest to 0 that each might have had.
    pub simplest: Vec<i64>,
    /// How far from that any of them might have been.
    pub span: u64,
    /// The variable that they went to, or else the script's line.
    pub name: String,
}

pub type ChoiceRecord = BTreeMap<Slot, SlotValues>;

pub trait Chooser {
    /// `count` numbers. The writer brings any that are out of `range` into it.
    fn numbers(&mut self, slot: Slot, count: usize, range: &ValueRange) -> Vec<i64>;

    /// The ends of the edges of a tree. The writer mends whatever keeps them from being one.
    fn ends(&mut self, slot: Slot, nodes: usize) -> Vec<i64> {
        self.numbers(slot, 2 * (nodes - 1), &(1..=nodes as i64))
    }

    /// A whole word, from a chooser that does not go letter by letter.
    fn word(&mut self) -> Option<String> {
        None
    }
}

/// What the limit flags leave of the bounds that a script declares.
pub type Narrowing<'a> = &'a dyn Fn(Slot, ValueRange) -> ValueRange;

pub struct CaseWriter<'a> {
    chooser: &'a mut dyn Chooser,
    narrowing: Narrowing<'a>,
    /// The number that the framing gives the case's first value.
    first: Option<i64>,
    written: usize,
    pub text: String,
    pub record: ChoiceRecord,
}

pub fn simplest(range: &ValueRange) -> i64 {
    0.max(*range.start()).min(*range.end())
}

impl<'a> CaseWriter<'a> {
    pub fn new(chooser: &'a mut dyn Chooser, narrowing: Narrowing<'a>, first: Option<i64>) -> Self {
        let (written, text, record) = Default::default();
        Self { chooser, narrowing, first, written, text, record }
    }

    /// The slot and range for `count` more values, if there can be such.
    fn open(
        &mut self,
        site: &Site,
        kind: SlotKind,
        count: usize,
        range: ValueRange,
    ) -> Result<(Slot, ValueRange), InputError> {
        let slot = Slot { site: site.id, kind };
        self.written = self.written.saturating_add(count);
        let range = match self.first.take() {
            Some(first) => first.max(*range.start())..=first.min(*range.end()),
            None if range.is_empty() => range,
            None => (self.narrowing)(slot, range),
        };
        let is_possible = (count == 0 || !range.is_empty()) && self.written <= MOST_VALUES;
        is_possible.then_some((slot, range)).ok_or(InputError::new(site, InputFault::Impossible))
    }

    fn choose(&mut self, slot: Slot, count: usize, range: &ValueRange) -> Vec<i64> {
        let mut values =
            if count == 0 { Vec::new() } else { self.chooser.numbers(slot, count, range) };
        values.resize(count, 0);
        values.iter_mut().for_each(|value| *value = (*value).clamp(*range.start(), *range.end()));
        values
    }

    fn note(&mut self, site: &Site, slot: Slot, values: &[i64], range: &ValueRange) {
        let name = || site.name.as_deref().map_or_else(|| format!("#{}", site.line), str::to_owned);
        let fresh = || SlotValues { name: name(), ..SlotValues::default() };
        let chosen = self.record.entry(slot).or_insert_with(fresh);
        let origin = simplest(range);
        chosen.values.extend(values);
        chosen.simplest.resize(chosen.values.len(), origin);
        chosen.span =
            chosen.span.max(range.start().abs_diff(origin)).max(range.end().abs_diff(origin));
    }

    fn write(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push(' ');
        }
        self.text += word;
    }

    fn write_numbers(&mut self, numbers: &[i64]) {
        numbers.iter().for_each(|&number| self.write(itoa::Buffer::new().format(number)));
    }
}

impl Io for CaseWriter<'_> {
    fn int(&mut self, site: &Site, low: i64, high: i64) -> Result<i64, InputError> {
        Ok(self.ints(site, 1, low, high)?[0])
    }

    fn ints(&mut self, site: &Site, n: usize, low: i64, high: i64) -> Result<Vec<i64>, InputError> {
        let (slot, range) = self.open(site, SlotKind::Numbers, n, low..=high)?;
        let values = self.choose(slot, n, &range);
        self.note(site, slot, &values, &range);
        self.write_numbers(&values);
        Ok(values)
    }

    fn rising(
        &mut self,
        site: &Site,
        n: usize,
        low: i64,
        high: i64,
    ) -> Result<Vec<i64>, InputError> {
        let (slot, range) = self.open(site, SlotKind::Numbers, n, low..=high)?;
        if n > 0 && range.end().abs_diff(*range.start()) < n as u64 - 1 {
            return Err(InputError::new(site, InputFault::Impossible));
        }
        let mut values = self.choose(slot, n, &range);
        values.sort_unstable();
        for place in 0..n {
            let least = if place == 0 { *range.start() } else { values[place - 1] + 1 };
            values[place] = values[place].clamp(least, range.end() - (n - 1 - place) as i64);
        }
        self.note(site, slot, &values, &range);
        self.write_numbers(&values);
        Ok(values)
    }

    fn word(
        &mut self,
        site: &Site,
        letters: &str,
        shortest: usize,
        longest: usize,
    ) -> Result<String, InputError> {
        let letters: Vec<char> = letters.chars().filter(|letter| !letter.is_whitespace()).collect();
        // An empty word could not be told from no word.
        let lengths =
            shortest.max(1).min(longest.max(shortest)) as i64..=longest.min(MOST_VALUES) as i64;
        let (slot, lengths) = self.open(site, SlotKind::WordLength, 1, lengths)?;
        let given = self.chooser.word().map(|word| {
            let place = |letter| letters.iter().position(|&it| it == letter).unwrap_or(0) as i64;
            word.chars().map(place).collect::<Vec<_>>()
        });
        let length = match &given {
            Some(places) => places.len() as i64,
            None => self.choose(slot, 1, &lengths)[0],
        };
        self.note(site, slot, &[length], &lengths);
        let (count, alphabet) = (length as usize, 0..=letters.len() as i64 - 1);
        let (slot, alphabet) = self.open(site, SlotKind::Letters, count, alphabet)?;
        let places = given.unwrap_or_else(|| self.choose(slot, count, &alphabet));
        self.note(site, slot, &places, &alphabet);
        let word: String = places.iter().map(|&place| letters[place as usize]).collect();
        self.write(&word);
        Ok(word)
    }

    fn tree(&mut self, site: &Site, n: usize) -> Result<Vec<[i64; 2]>, InputError> {
        let count = n.saturating_sub(1).saturating_mul(2);
        let (slot, nodes) = self.open(site, SlotKind::Ends, count, 1..=n as i64)?;
        let mut ends = if n > 1 { self.chooser.ends(slot, n) } else { Vec::new() };
        ends.resize(count, 1);
        ends.iter_mut().for_each(|end| *end = (*end).clamp(1, n as i64));
        let (edges, mut joined) = (ends.as_chunks_mut::<2>().0, UnionFind::new(n + 1));
        let closes_cycle = |edge: &&mut [i64; 2]| !joined.union(edge[0] as usize, edge[1] as usize);
        let spare: Vec<_> = edges.iter_mut().filter(closes_cycle).collect();
        let apart = (2..=n).filter(|&node| joined.union(node - 1, node));
        spare
            .into_iter()
            .zip(apart)
            .for_each(|(edge, node)| *edge = [node as i64 - 1, node as i64]);
        let edges = edges.to_vec();
        self.note(site, slot, &ends, &nodes);
        for edge in &edges {
            self.line();
            self.write_numbers(edge);
            self.line();
        }
        Ok(edges)
    }

    fn line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn need(&mut self, site: &Site, holds: bool) -> Result<(), InputError> {
        holds.then_some(()).ok_or_else(|| InputError::new(site, InputFault::Need))
    }
}

/// Chooses the words of a text, to learn its record.
pub struct FromText<'a>(pub std::str::SplitWhitespace<'a>);

impl Chooser for FromText<'_> {
    fn numbers(&mut self, _: Slot, count: usize, _: &ValueRange) -> Vec<i64> {
        self.0.by_ref().take(count).map(|word| word.parse().unwrap_or(i64::MAX)).collect()
    }

    fn word(&mut self) -> Option<String> {
        self.0.next().map(str::to_owned)
    }
}

/// Chooses the values of a record again, and the simplest where those run out.
pub struct Replay<'a> {
    record: &'a ChoiceRecord,
    taken: BTreeMap<Slot, usize>,
}

impl<'a> Replay<'a> {
    pub fn new(record: &'a ChoiceRecord) -> Self {
        Self { record, taken: BTreeMap::new() }
    }
}

impl Chooser for Replay<'_> {
    fn numbers(&mut self, slot: Slot, count: usize, _: &ValueRange) -> Vec<i64> {
        let taken = self.taken.entry(slot).or_default();
        let values = self.record.get(&slot).and_then(|chosen| chosen.values.get(*taken..));
        *taken += count;
        values.unwrap_or_default().iter().copied().take(count).collect()
    }
}
