//! The positions met so far, numbered in that order.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::key::{Key, KeyWriter, Stored};
use crate::games::rule::Part;

/// A position's number.
pub type Id = u32;

/// An empty place in a dense table.
const VACANT: Id = Id::MAX;

/// Numbers and pairs are looked up in dense tables, which grow only as far as they are well used.
/// Those that came before a table reached them are in `hashed`, along with all other positions.
#[derive(Default)]
pub struct Positions {
    keys: Vec<Key>,
    long_keys: Vec<u8>,
    hashed: FxHashMap<Key, Id>,
    numbers: Vec<Id>,
    /// A square table, of `side` by `side`.
    pairs: Vec<Id>,
    side: usize,
    writer: KeyWriter,
}

impl Positions {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// The memory that it holds, with the room that the hash table needs to grow.
    pub fn bytes(&self) -> usize {
        let dense = size_of::<Id>() * (self.numbers.len() + self.pairs.len());
        size_of_val(&*self.keys) + self.long_keys.len() + dense + 30 * self.hashed.capacity()
    }

    /// The bytes of the positions that are too long for a word.
    #[inline]
    pub fn long_bytes(&self) -> usize {
        self.long_keys.len()
    }

    #[inline]
    pub fn get(&self, id: Id) -> Stored<'_> {
        self.keys[id as usize].stored(&self.long_keys)
    }

    #[inline(always)]
    pub fn number(&mut self, number: i64) -> Id {
        self.known_number(number).unwrap_or_else(|| self.new_number(number))
    }

    /// These two look only in the dense tables.
    #[inline(always)]
    pub fn known_number(&self, number: i64) -> Option<Id> {
        self.numbers.get(usize::try_from(number as u64).ok()?).copied().filter(|&id| id != VACANT)
    }

    #[inline(always)]
    pub fn known_pair(&self, x: i64, y: i64) -> Option<Id> {
        let place =
            (((x | y) as u64) < self.side as u64).then(|| x as usize * self.side + y as usize)?;
        self.pairs.get(place).copied().filter(|&id| id != VACANT)
    }

    /// The list of `items`, if it is short. An item that is no number is given as a negative one.
    #[inline]
    pub fn short(&mut self, mut items: impl ExactSizeIterator<Item = i64>) -> Option<Id> {
        if items.len() != 2 {
            return Some(self.by_hash(Key::short(items)?));
        }
        let (x, y) = (items.next()?, items.next()?);
        self.known_pair(x, y).or_else(|| self.new_pair(x, y))
    }

    /// The position that `write` writes, which must be no number or short list that has a [`Key`].
    #[inline]
    pub fn long<E>(
        &mut self,
        write: impl FnOnce(&mut KeyWriter) -> Result<(), E>,
    ) -> Result<Id, E> {
        self.writer.bytes.clear();
        write(&mut self.writer)?;
        Ok(self.written())
    }

    pub fn part(&mut self, part: &Part) -> Id {
        let short = match part {
            Part::Number(number) => Some(self.number(*number)),
            Part::List(items) => self.short(items.iter().map(|item| item.number().unwrap_or(-1))),
            Part::Huge(_) | Part::Text(_) => None,
        };
        short.unwrap_or_else(|| self.long_part(part))
    }

    fn long_part(&mut self, part: &Part) -> Id {
        self.writer.bytes.clear();
        self.writer.part(part);
        self.written()
    }

    fn written(&mut self) -> Id {
        let Self { keys, long_keys, hashed, writer: KeyWriter { bytes }, .. } = self;
        let mut hash = FxBuildHasher.hash_one(&**bytes);
        loop {
            let id = *hashed.entry(Key::of_hash(hash)).or_insert_with(|| {
                keys.push(Key::long(long_keys.len(), bytes.len()));
                long_keys.extend_from_slice(bytes);
                keys.len() as Id - 1
            });
            if keys[id as usize].stored(long_keys) == Stored::Long(bytes) {
                return id;
            }
            hash = hash.wrapping_add(4);
        }
    }

    #[inline]
    fn by_hash(&mut self, key: Key) -> Id {
        match self.hashed.entry(key) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                self.keys.push(key);
                *entry.insert(self.keys.len() as Id - 1)
            }
        }
    }

    /// The most places that a dense table may have.
    fn dense_room(&self) -> u64 {
        16 * self.len() as u64 + 4096
    }

    /// The number of a position that a dense table is about to hold.
    fn for_dense(&mut self, key: Key) -> Id {
        self.hashed.get(&key).copied().unwrap_or_else(|| {
            self.keys.push(key);
            self.keys.len() as Id - 1
        })
    }

    #[inline(never)]
    fn new_number(&mut self, number: i64) -> Id {
        let Some(key) = Key::number(number) else { return self.long_part(&number.into()) };
        if key.0 >= self.numbers.len() as u64 {
            if key.0 >= self.dense_room() {
                return self.by_hash(key);
            }
            self.numbers.resize(number as usize + 1024, VACANT);
        }
        let id = self.for_dense(key);
        self.numbers[number as usize] = id;
        id
    }

    #[inline(never)]
    fn new_pair(&mut self, x: i64, y: i64) -> Option<Id> {
        let key = Key::short([x, y].into_iter())?;
        let side = (x.max(y) as u64 + 1).next_power_of_two();
        if side > self.side as u64 {
            if side * side > self.dense_room() {
                return Some(self.by_hash(key));
            }
            let mut pairs = vec![VACANT; (side * side) as usize];
            for (new, old) in
                pairs.chunks_mut(side as usize).zip(self.pairs.chunks(self.side.max(1)))
            {
                new[..old.len()].copy_from_slice(old);
            }
            (self.pairs, self.side) = (pairs, side as usize);
        }
        let id = self.for_dense(key);
        self.pairs[x as usize * self.side + y as usize] = id;
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::base::random::SeededRng;

    fn random_part(rng: &mut SeededRng, depth: usize) -> Part {
        match rng.below(if depth > 1 { 4 } else { 9 }) {
            0 | 1 => Part::Number(rng.below(300) as i64),
            2 => Part::Number((1_i64 << rng.below(64)).wrapping_sub(rng.below(3) as i64)),
            3 => Part::Text(["", "a", "石é"][rng.below(3)].into()),
            4..=6 => Part::List(vec![(rng.below(200) as i64).into(), (rng.below(9) as i64).into()]),
            _ => Part::List((0..rng.below(4)).map(|_| random_part(rng, depth + 1)).collect()),
        }
    }

    #[test]
    fn a_position_keeps_its_number_while_the_tables_grow() {
        let (mut rng, mut positions) = (SeededRng::new(1), Positions::default());
        let mut plain = BTreeMap::new();
        for _ in 0..40_000 {
            let (part, next) = (random_part(&mut rng, 0), plain.len() as Id);
            let id = positions.part(&part);
            assert_eq!(positions.get(id).part(), part);
            assert_eq!(id, *plain.entry(part).or_insert(next));
        }
        assert!(positions.side >= 256, "{}", positions.side);
    }
}
