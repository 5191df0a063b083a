//! Which of a rule's positions to look at: a box of indices, or all small lists.

use std::iter::successors;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::table::Index;

/// What a position's numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Indexing {
    /// From one to three of them.
    Indices(usize),
    /// One list, of any length.
    List,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Domain {
    indexing: Indexing,
    /// One for indices, or one for each length of list.
    blocks: Vec<Block>,
}

/// Every choice of numbers between two corners.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Block {
    from: Vec<u64>,
    to: Vec<u64>,
}

/// How many numbers a small list of each length chooses from. Each length has up to 1,296 lists.
const CHOICES: [u64; 6] = [24, 14, 9, 6, 4, 3];

impl Domain {
    pub const LONGEST_LIST: usize = 16;

    /// Both ends are included. They are of one length, and `from` is nowhere past `to`.
    pub fn indices(from: &[u64], to: &[u64]) -> Self {
        let blocks = vec![Block { from: from.into(), to: to.into() }];
        Self { indexing: Indexing::Indices(to.len()), blocks }
    }

    /// Lists of numbers from `least`. Without `greatest`, longer lists have smaller numbers.
    pub fn lists(least: u64, greatest: Option<u64>, longest: Option<usize>) -> Self {
        let block = |length: usize| {
            let choices = CHOICES.get(length - 1).unwrap_or(&2);
            let to = greatest.unwrap_or(least.saturating_add(choices - 1));
            Block { from: vec![least; length], to: vec![to; length] }
        };
        // With a given greatest number, the lists are as long as leaves them few.
        let is_few = |length: &usize| greatest.is_none() || block(*length).count() <= 5_000;
        let longest = longest.or((2..=CHOICES.len()).rfind(is_few)).unwrap_or(2);
        Self { indexing: Indexing::List, blocks: (1..=longest).map(block).collect() }
    }

    pub fn indexing(&self) -> Indexing {
        self.indexing
    }

    /// The first index of each kind, or the least number of a list.
    pub fn from(&self) -> &[u64] {
        &self.blocks[0].from
    }

    pub fn count(&self) -> u64 {
        self.blocks.iter().map(Block::count).fold(0, u64::saturating_add)
    }

    /// Every position, the small ones first: each block grows from its first corner.
    pub fn positions(&self) -> Box<dyn Iterator<Item = Index> + '_> {
        let mut growing: Vec<_> = self.blocks.iter().map(|block| (block, 0)).collect();
        let shells = std::iter::from_fn(move || {
            growing.retain(|(block, side)| *side <= block.last_side());
            let (block, side) =
                growing.iter_mut().min_by_key(|(block, side)| block.volume(*side))?;
            *side += 1;
            Some(block.shell(*side - 1))
        });
        Box::new(shells.flatten())
    }

    /// As much of it as lies wholly within its first `count` positions, if any does.
    pub fn first(&self, count: u64) -> Option<Self> {
        let within = |most: u64| -> Vec<Block> {
            self.blocks.iter().filter_map(|block| block.within(most)).collect()
        };
        let fits =
            |most| within(most).iter().map(Block::count).fold(0, u64::saturating_add) <= count;
        let blocks = within(last_where(0..=count, fits)?);
        (!blocks.is_empty()).then_some(Self { indexing: self.indexing, blocks })
    }

    /// One with several times the positions. An index that has only one value keeps it.
    pub fn enlarged(&self) -> Self {
        let enlarged = |block: &Block| {
            let further = |(&from, &to): (&u64, &u64)| {
                let span = to - from;
                let more = match block.to.len() {
                    1 => span.saturating_mul(3),
                    2 => span,
                    length => span.div_ceil(length as u64 - 1),
                };
                to.saturating_add(more).min(i64::MAX as u64)
            };
            Block {
                from: block.from.clone(),
                to: block.from.iter().zip(&block.to).map(further).collect(),
            }
        };
        let mut blocks: Vec<Block> = self.blocks.iter().map(enlarged).collect();
        if self.indexing == Indexing::List {
            let (least, longest) = (self.from()[0], self.longest());
            let longer = |(length, more): (usize, u64)| Block {
                from: vec![least; length],
                to: vec![least.saturating_add(more); length],
            };
            blocks.extend([(longest + 1, 2), (longest + 2, 1)].map(longer));
        }
        Self { indexing: self.indexing, blocks }
    }

    fn longest(&self) -> usize {
        self.blocks.iter().map(|block| block.to.len()).max().unwrap_or(0)
    }

    pub fn extent(&self) -> Extent {
        match self.indexing {
            Indexing::Indices(_) => Extent::Indices(self.blocks[0].to.clone()),
            Indexing::List => Extent::Lists {
                count: self.count(),
                longest: self.longest(),
                greatest: self.blocks.iter().map(|block| block.to[0]).max().unwrap_or(0),
            },
        }
    }
}

/// How far some positions go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extent {
    /// The last of each.
    Indices(Vec<u64>),
    Lists {
        count: u64,
        longest: usize,
        greatest: u64,
    },
}

impl Extent {
    pub fn greatest(&self) -> u64 {
        match self {
            Self::Indices(last) => last.iter().copied().max().unwrap_or(0),
            Self::Lists { greatest, .. } => *greatest,
        }
    }
}

/// The last number in `range` that `holds` of, given that it holds of all before that one.
fn last_where(range: RangeInclusive<u64>, holds: impl Fn(u64) -> bool) -> Option<u64> {
    let (mut low, mut high) = range.into_inner();
    while low < high {
        let middle = high - (high - low) / 2;
        if holds(middle) { low = middle } else { high = middle - 1 }
    }
    holds(low).then_some(low)
}

impl Block {
    fn spans(&self) -> impl Iterator<Item = u64> {
        self.from.iter().zip(&self.to).map(|(from, to)| to - from)
    }

    fn last_side(&self) -> u64 {
        self.spans().max().unwrap_or(0)
    }

    fn count(&self) -> u64 {
        self.volume(u64::MAX)
    }

    /// How many of its positions have no number more than `side` past the first.
    fn volume(&self, side: u64) -> u64 {
        self.spans().map(|span| span.min(side).saturating_add(1)).fold(1, u64::saturating_mul)
    }

    /// Its largest corner that has at most `most` positions.
    fn within(&self, most: u64) -> Option<Self> {
        let side = last_where(0..=self.last_side(), |side| self.volume(side) <= most)?;
        let to = self.from.iter().zip(self.spans()).map(|(from, span)| from + span.min(side));
        Some(Self { from: self.from.clone(), to: to.collect() })
    }

    /// The positions whose furthest number is exactly `side` past the first, in order.
    fn shell(&self, side: u64) -> impl Iterator<Item = Index> {
        let limits: Index = self.spans().map(|span| span.min(side)).collect();
        let last_full = limits.iter().rposition(|&limit| limit == side).unwrap_or(0);
        let reaching = move |mut offsets: Index| {
            if !offsets.contains(&side) {
                offsets[last_full] = side;
            }
            offsets
        };
        let first = reaching(limits.iter().map(|_| 0).collect());
        let next = move |offsets: &Index| {
            let place = (0..limits.len()).rfind(|&place| offsets[place] < limits[place])?;
            let mut next = offsets.clone();
            next[place] += 1;
            next[place + 1..].fill(0);
            Some(reaching(next))
        };
        successors(Some(first), next).map(|offsets| {
            offsets.iter().zip(&self.from).map(|(offset, from)| from + offset).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_position_comes_once_and_each_start_is_a_smaller_domain() {
        for domain in [
            Domain::indices(&[3], &[9]),
            Domain::indices(&[0, 2], &[6, 4]),
            Domain::indices(&[1, 5, 0], &[3, 5, 4]),
            Domain::lists(1, Some(3), Some(4)),
        ] {
            let all: Vec<Index> = domain.positions().collect();
            assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
            assert_eq!(all.len() as u64, domain.count());
            assert_eq!(domain.first(domain.count()).as_ref(), Some(&domain));
            for count in 0..all.len() {
                let first = domain.first(count as u64);
                assert!(
                    first.iter().flat_map(Domain::positions).all(|it| all[..count].contains(&it))
                );
            }
            let larger: BTreeSet<Index> = domain.enlarged().positions().collect();
            assert!(2 * larger.len() > 3 * all.len() && all.iter().all(|it| larger.contains(it)));
        }
    }
}
