//! Frees the garbage of a long call: marks what can be reached, and slides it down.

use std::ops::Range;

use super::arena::{Arena, Fields, MAP_BYTES, field_bytes};
use super::value::{Span, Value};

/// Which of a pool's items are in use.
struct Marks {
    words: Vec<u64>,
    /// How many are marked before each word.
    before: Vec<usize>,
    length: usize,
}

impl Marks {
    fn new(length: usize, frozen: usize) -> Self {
        let mut marks = Self { words: vec![0; length / 64 + 1], before: Vec::new(), length };
        marks.mark(0..frozen, |_| {});
        marks
    }

    /// Marks `range`, and tells `found` of each item that was not marked yet. A register that is no
    /// longer read may hold a span from long ago, so the range need not be inside the pool.
    fn mark(&mut self, range: Range<usize>, mut found: impl FnMut(usize)) {
        let (mut at, end) = (range.start, range.end.min(self.length));
        while at < end {
            let count = (64 - at % 64).min(end - at);
            let mut new = u64::MAX >> (64 - count) << (at % 64) & !self.words[at / 64];
            self.words[at / 64] |= new;
            while new != 0 {
                found(at / 64 * 64 + new.trailing_zeros() as usize);
                new &= new - 1;
            }
            at += count;
        }
    }

    fn compact<T>(&mut self, pool: &mut Vec<T>) {
        let mut places = 0..;
        pool.retain(|_| places.next().is_some_and(|at| self.words[at / 64] >> (at % 64) & 1 == 1));
        let mut count = 0;
        for word in &self.words {
            self.before.push(count);
            count += word.count_ones() as usize;
        }
    }

    fn follow(&self, span: &mut Span) {
        let at = span.start().min(self.length);
        let below = self.words[at / 64] & !(u64::MAX << (at % 64));
        *span = span.moved_to(self.before[at / 64] + below.count_ones() as usize);
    }
}

impl Arena {
    /// Keeps only the constants and what `roots` reach.
    pub fn collect(&mut self, roots: &mut [Value]) {
        let mut values = Marks::new(self.values.len(), self.frozen.values);
        let mut letters = Marks::new(self.letters.len(), self.frozen.letters);
        let mut maps = Marks::new(self.maps.len(), self.frozen.maps);
        let mut todo = Vec::new();
        for &root in &*roots {
            todo.push(root);
            while let Some(mut value) = todo.pop() {
                let mut reach = |value: &Value| todo.extend((!value.is_scalar()).then_some(*value));
                if let Value::Text(span) = value {
                    letters.mark(span.range(), |_| {});
                } else if let Value::Map(map) = value {
                    let place = map.start()..map.start() + 1;
                    maps.mark(place, |at| self.maps[at].values().for_each(&mut reach));
                } else if let Some(span) = value.values_mut() {
                    values.mark(span.range(), |at| reach(&self.values[at]));
                }
            }
        }
        values.compact(&mut self.values);
        letters.compact(&mut self.letters);
        maps.compact(&mut self.maps);
        let young_maps = &mut self.maps[self.frozen.maps..];
        let bytes =
            |map: &Fields| MAP_BYTES + map.keys().map(|name| field_bytes(name)).sum::<usize>();
        self.map_bytes = self.frozen.map_bytes + young_maps.iter().map(bytes).sum::<usize>();
        let fields = young_maps.iter_mut().flat_map(Fields::values_mut);
        for value in roots.iter_mut().chain(&mut self.values[self.frozen.values..]).chain(fields) {
            match value {
                Value::Text(span) => letters.follow(span),
                Value::Map(map) => maps.follow(map),
                _ => value.values_mut().into_iter().for_each(|span| values.follow(span)),
            }
        }
    }
}
