//! Where a script's arrays, strings and maps lie. It is emptied after each call.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;

use super::fault::Fallible;
use super::value::{Span, Value};
use crate::base::limits::Limit;
use crate::games::rule::{CallLimit, ScriptFault};

/// A map's fields, by the code points of their names.
pub type Fields = BTreeMap<Box<[u32]>, Value>;

#[derive(Clone)]
pub struct Arena {
    pub(super) values: Vec<Value>,
    pub(super) letters: Vec<u32>,
    pub(super) maps: Vec<Fields>,
    pub(super) map_bytes: usize,
    /// What lies below this is constant, and outlasts the calls.
    pub(super) frozen: Extent,
    /// The operations until the machine next looks at its limits. It may go far below zero.
    pub(super) fuel: Cell<i64>,
    /// The most that may be in use. Garbage may take as much again.
    pub most_bytes: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub values: usize,
    pub letters: usize,
    pub maps: usize,
    pub map_bytes: usize,
}

/// The most items that one operation may go through. Values can share their parts, so a small one
/// may stand for any number.
const MOST_VISITS: i64 = 1 << 24;

/// What a span holds: values, or a string's code points.
pub trait Item: Copy + PartialEq {
    const SPARE: Self;
    fn pool(arena: &Arena) -> &Vec<Self>;
    fn pool_mut(arena: &mut Arena) -> &mut Vec<Self>;
    /// Readies items for being copied.
    fn share_all(_: &mut [Self]) {}
}

impl Item for Value {
    const SPARE: Self = Self::Spare;

    #[inline(always)]
    fn pool(arena: &Arena) -> &Vec<Self> {
        &arena.values
    }

    #[inline(always)]
    fn pool_mut(arena: &mut Arena) -> &mut Vec<Self> {
        &mut arena.values
    }

    #[inline]
    fn share_all(items: &mut [Self]) {
        for item in items {
            item.share();
        }
    }
}

impl Item for u32 {
    const SPARE: Self = Self::MAX;

    #[inline(always)]
    fn pool(arena: &Arena) -> &Vec<Self> {
        &arena.letters
    }

    #[inline(always)]
    fn pool_mut(arena: &mut Arena) -> &mut Vec<Self> {
        &mut arena.letters
    }
}

/// About what a map's field takes, with its share of the tree.
pub(super) fn field_bytes(name: &[u32]) -> usize {
    80 + size_of_val(name)
}

/// About what a map takes before its fields.
pub(super) const MAP_BYTES: usize = 400;

impl Arena {
    pub fn new(most_bytes: usize) -> Self {
        let (values, letters, maps, frozen, fuel) = Default::default();
        Self { values, letters, maps, map_bytes: 0, frozen, fuel, most_bytes }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.letters) + self.map_bytes
    }

    /// Makes all that it holds constant.
    pub fn freeze(&mut self) {
        Value::share_all(&mut self.values);
        self.maps.iter_mut().flat_map(Fields::values_mut).for_each(|value| *value = value.shared());
        let (values, letters, maps) = (self.values.len(), self.letters.len(), self.maps.len());
        self.frozen = Extent { values, letters, maps, map_bytes: self.map_bytes };
    }

    /// Drops all but the constants.
    #[inline]
    pub fn clear(&mut self) {
        self.values.truncate(self.frozen.values);
        self.letters.truncate(self.frozen.letters);
        self.maps.truncate(self.frozen.maps);
        self.map_bytes = self.frozen.map_bytes;
    }

    #[inline(always)]
    pub fn charge(&self, operations: usize) {
        self.fuel.set(self.fuel.get() - operations as i64);
    }

    /// Outside a call: whether much work has been charged, in which case the count starts again.
    #[inline]
    pub fn take_work(&self) -> bool {
        self.fuel.get() < -(1 << 16) && self.fuel.replace(0) < 0
    }

    /// Counts `items` that are `depth` deep in a value which is being gone through whole.
    #[inline]
    pub fn visit(&self, items: usize, depth: usize) -> Fallible<()> {
        self.charge(items + 1);
        if depth >= Limit::Nesting.most() {
            Err(ScriptFault::Nesting.into())
        } else if self.fuel.get() < -MOST_VISITS {
            Err(CallLimit::Memory.into())
        } else {
            Ok(())
        }
    }

    /// Checks that there is room for `count` more items, and charges for writing them.
    #[inline]
    pub fn afford<T: Item>(&self, count: usize) -> Fallible<()> {
        if count.saturating_add(T::pool(self).len()) > 2 * self.most_bytes / size_of::<T>() {
            return Err(CallLimit::Memory.into());
        }
        self.charge(count * size_of::<T>() / 32);
        Ok(())
    }

    #[inline(always)]
    pub fn items<T: Item>(&self, span: Span) -> &[T] {
        &T::pool(self)[span.range()]
    }

    /// The items of `span`, after it has been made owned.
    #[inline]
    pub fn items_mut<T: Item>(&mut self, span: &mut Span) -> Fallible<&mut [T]> {
        if !span.is_owned() {
            *span = self.copy::<T>(*span)?;
        }
        Ok(&mut T::pool_mut(self)[span.range()])
    }

    /// A copy of the item at `place`.
    #[inline(always)]
    pub fn item(&mut self, span: Span, place: usize) -> Value {
        self.values[span.start() + place].share()
    }

    #[inline]
    pub fn make<T: Item>(&mut self, items: impl ExactSizeIterator<Item = T>) -> Fallible<Span> {
        self.afford::<T>(items.len())?;
        let pool = T::pool_mut(self);
        let span = Span::owned(pool.len(), items.len());
        pool.extend(items);
        Ok(span)
    }

    pub fn array(&mut self, items: impl ExactSizeIterator<Item = Value>) -> Fallible<Value> {
        self.make(items).map(Value::Array)
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> Fallible<Value> {
        self.afford::<u32>(text.len())?;
        let start = self.letters.len();
        match text.is_ascii() {
            true => self.letters.extend(text.bytes().map(u32::from)),
            false => self.letters.extend(text.chars().map(u32::from)),
        }
        Ok(Value::Text(Span::owned(start, self.letters.len() - start)))
    }

    /// A string's letters, as an array.
    pub fn spell(&mut self, text: Span) -> Fallible<Value> {
        self.afford::<Value>(text.len())?;
        let span = Span::owned(self.values.len(), text.len());
        self.values.extend(self.letters[text.range()].iter().map(|&code| Value::Char(code.into())));
        Ok(Value::Array(span))
    }

    pub fn string(&self, span: Span) -> String {
        string_of(self.items(span))
    }

    /// An owned copy, at the arena's end.
    #[inline]
    pub fn copy<T: Item>(&mut self, span: Span) -> Fallible<Span> {
        self.afford::<T>(span.len())?;
        let pool = T::pool_mut(self);
        let copy = Span::owned(pool.len(), span.len());
        T::share_all(&mut pool[span.range()]);
        pool.extend_from_within(span.range());
        Ok(copy)
    }

    #[inline]
    pub fn joined<T: Item>(&mut self, head: Span, tail: Span) -> Fallible<Span> {
        let start = self.copy::<T>(head)?.start();
        self.copy::<T>(tail).map(|_| Span::owned(start, head.len() + tail.len()))
    }

    /// Some of the items, as a value of their own.
    pub fn slice<T: Item>(&mut self, span: Span, within: Range<usize>) -> Fallible<Span> {
        if span.is_owned() { self.copy::<T>(span.cut(within)) } else { Ok(span.cut(within)) }
    }

    #[inline]
    pub fn push<T: Item>(&mut self, span: &mut Span, item: T) -> Fallible<()> {
        match T::pool_mut(self).get_mut(span.range().end) {
            Some(next) if *next == T::SPARE && span.is_owned() && span.len() > 0 => {
                *next = item;
                *span = span.cut(0..span.len() + 1);
            }
            _ => self.grow(span, 1)?[0] = item,
        }
        Ok(())
    }

    /// Makes `span` owned and longer, and gives the new items to be filled in.
    ///
    /// Spare items belong to the span that they follow. An empty span follows nothing, and no span
    /// starts with a spare item.
    pub fn grow<T: Item>(&mut self, span: &mut Span, more: usize) -> Fallible<&mut [T]> {
        self.afford::<T>(more)?;
        if !span.is_owned() {
            *span = self.copy::<T>(*span)?;
        }
        let (length, end) = (span.len(), span.range().end);
        let pool = T::pool_mut(self);
        let is_spare = |next: &[T]| length > 0 && next.iter().all(|&item| item == T::SPARE);
        if end == pool.len() {
            // Pushing is quick only into spare items.
            pool.resize(end + more + if more == 1 { length / 2 + 3 } else { 0 }, T::SPARE);
        } else if !pool.get(end..end + more).is_some_and(is_spare) {
            let room = if more == 0 { 0 } else { 2 * length + more + 3 };
            self.afford::<T>(room)?;
            let pool = T::pool_mut(self);
            let start = pool.len();
            pool.extend_from_within(span.range());
            pool.resize(start + room.max(length), T::SPARE);
            *span = span.moved_to(start);
        }
        *span = span.cut(0..length + more);
        Ok(&mut T::pool_mut(self)[span.range()][length..])
    }

    pub fn append<T: Item>(&mut self, span: &mut Span, tail: Span) -> Fallible<()> {
        T::share_all(&mut T::pool_mut(self)[tail.range()]);
        self.grow::<T>(span, tail.len())?;
        T::pool_mut(self).copy_within(tail.range(), span.range().end - tail.len());
        Ok(())
    }

    pub fn truncate<T: Item>(&mut self, span: &mut Span, length: usize) {
        if length == 0 {
            *span = Span::EMPTY;
        } else if length < span.len() {
            if span.is_owned() {
                T::pool_mut(self)[span.range()][length..].fill(T::SPARE);
            }
            *span = span.cut(0..length);
        }
    }

    pub fn fields(&self, map: Span) -> &Fields {
        &self.maps[map.start()]
    }

    pub fn map(&mut self, fields: Fields) -> Fallible<Span> {
        self.afford_map(MAP_BYTES + fields.keys().map(|name| field_bytes(name)).sum::<usize>())?;
        self.maps.push(fields);
        Ok(Span::owned(self.maps.len() - 1, 0))
    }

    fn afford_map(&mut self, bytes: usize) -> Fallible<()> {
        self.charge(bytes / 8);
        self.map_bytes += bytes;
        if self.map_bytes > 2 * self.most_bytes { Err(CallLimit::Memory.into()) } else { Ok(()) }
    }

    pub fn own_map(&mut self, map: &mut Span) -> Fallible<()> {
        if !map.is_owned() {
            let fields = self.maps[map.start()].iter_mut();
            let copy = fields.map(|(name, value)| (name.clone(), value.share())).collect();
            *map = self.map(copy)?;
        }
        Ok(())
    }

    pub fn field(&mut self, map: Span, name: Span) -> Option<&mut Value> {
        self.charge(8 + name.len());
        self.maps[map.start()].get_mut(&self.letters[name.range()])
    }

    pub fn set_field(&mut self, map: &mut Span, name: Span, value: Value) -> Fallible<()> {
        self.own_map(map)?;
        if let Some(field) = self.field(*map, name) {
            *field = value;
            return Ok(());
        }
        self.maps[map.start()].insert(self.letters[name.range()].into(), value);
        self.afford_map(field_bytes(self.items(name)))
    }

    pub fn remove_field(&mut self, map: &mut Span, name: Span) -> Fallible<Option<Value>> {
        self.own_map(map)?;
        Ok(self.maps[map.start()].remove(&self.letters[name.range()]))
    }
}

pub fn string_of(letters: &[u32]) -> String {
    letters.iter().copied().filter_map(char::from_u32).collect()
}

pub fn letters_of(text: &str) -> Box<[u32]> {
    text.chars().map(u32::from).collect()
}
