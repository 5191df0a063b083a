//! A script's values. They are plain data, and what they hold lies in an arena.

use std::ops::Range;

/// Every payload is one 64-bit integer, so that a value travels in two of the processor's registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Int(i64),
    Array(Span),
    /// `parts([…])`.
    Sum(Span),
    Text(Span),
    /// The span's start is its place among the arena's maps.
    Map(Span),
    Unit,
    False,
    True,
    /// Its bits.
    Float(u64),
    /// Its code point.
    Char(u64),
    /// Its start, its end, and its step: `Unit` for `..` and `True` for `..=`.
    Range(Span),
    /// A function's number or name, then what it captured, then what it was curried with.
    Function(Span),
    /// `gain(points, next)`.
    Gain(Span),
    /// Holds a variable that a closure shares. Scripts see only what it holds.
    Cell(Span),
    Io,
    /// What `moves` returns when it has handed its options over one by one.
    Listed,
    /// A top-level variable before its `let`, or `this` outside a method.
    Unset,
    /// Room that the array before it may grow into.
    Spare,
}

/// A run of items in an arena.
///
/// Arrays are values, but are copied only when they must be. An *owned* span is the only way to its
/// items, so they may be changed in place. Whoever copies a value gives that up for both copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(u64);

const OWNED: u64 = 1 << 63;

impl Span {
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub fn owned(start: usize, length: usize) -> Self {
        Self(OWNED | (length as u64) << 32 | start as u64)
    }

    #[inline(always)]
    pub fn start(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        ((self.0 & !OWNED) >> 32) as usize
    }

    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.start()..self.start() + self.len()
    }

    #[inline(always)]
    pub fn is_owned(self) -> bool {
        self.0 & OWNED != 0
    }

    #[inline(always)]
    pub fn shared(self) -> Self {
        Self(self.0 & !OWNED)
    }

    /// Those of its items that `within` counts from its start. It stays as owned as it was.
    #[inline(always)]
    pub fn cut(self, within: Range<usize>) -> Self {
        let length = (within.end - within.start) as u64;
        Self(self.0 & OWNED | length << 32 | (self.start() + within.start) as u64)
    }

    pub fn moved_to(self, start: usize) -> Self {
        Self(self.0 >> 32 << 32 | start as u64)
    }

    /// The place of `index`, which counts from the end if it is negative.
    #[inline(always)]
    pub fn place(self, index: i64) -> Option<usize> {
        let index = if index < 0 { index + self.len() as i64 } else { index };
        ((index as u64) < self.len() as u64).then_some(index as usize)
    }

    /// Up to `length` places from `start`, which counts from the end if it is negative.
    pub fn clamped(self, start: i64, length: i64) -> Range<usize> {
        let all = self.len() as i64;
        let start = if start < 0 { (start + all).max(0) } else { start.min(all) };
        start as usize..(start + length.clamp(0, all - start)) as usize
    }
}

impl Value {
    #[inline(always)]
    pub fn shared(self) -> Self {
        match self {
            Self::Array(span) => Self::Array(span.shared()),
            Self::Sum(span) => Self::Sum(span.shared()),
            Self::Text(span) => Self::Text(span.shared()),
            Self::Map(span) => Self::Map(span.shared()),
            _ => self,
        }
    }

    /// A copy of it, after which neither may be changed in place.
    #[inline(always)]
    pub fn share(&mut self) -> Self {
        if let Self::Array(span) | Self::Sum(span) | Self::Text(span) | Self::Map(span) = self {
            *span = span.shared();
        }
        *self
    }

    #[inline(always)]
    pub fn has_owner(&self) -> bool {
        matches!(self, Self::Array(_) | Self::Sum(_) | Self::Text(_) | Self::Map(_))
    }

    /// A plain copy. A value is written in two halves, and a processor that reads it whole must
    /// wait until both have reached the cache.
    #[inline(always)]
    pub fn halves(&self) -> Self {
        match *self {
            Self::Int(number) => Self::Int(number),
            Self::Array(span) => Self::Array(span),
            other => other,
        }
    }

    /// Its span among the arena's values, if it has one.
    pub fn values_mut(&mut self) -> Option<&mut Span> {
        use Value::{Array, Cell, Function, Gain, Range, Sum};
        match self {
            Array(span) | Sum(span) | Range(span) | Function(span) | Gain(span) | Cell(span) => {
                Some(span)
            }
            _ => None,
        }
    }

    pub fn is_scalar(self) -> bool {
        use Value::{Char, False, Float, Int, True, Unit};
        matches!(self, Int(_) | Unit | False | True | Float(_) | Char(_))
    }

    #[inline(always)]
    pub fn int(self) -> Option<i64> {
        if let Self::Int(number) = self { Some(number) } else { None }
    }

    /// An integer or a float, as a float.
    pub fn float(self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(number as f64),
            Self::Float(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// What `type_of` calls it.
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Int(_) => "i64",
            Self::Array(_) | Self::Listed => "array",
            Self::Sum(_) => "parts",
            Self::Text(_) => "string",
            Self::Map(_) => "map",
            Self::Unit | Self::Cell(_) | Self::Spare => "()",
            Self::False | Self::True => "bool",
            Self::Float(_) => "f64",
            Self::Char(_) => "char",
            Self::Range(_) => "range",
            Self::Function(_) => "Fn",
            Self::Gain(_) => "gain",
            Self::Io => "io",
            Self::Unset => "unbound this",
        }
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(number.to_bits())
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Self::Char(letter.into())
    }
}
