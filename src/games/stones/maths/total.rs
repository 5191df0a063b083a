//! The total: Grundy values added in binary, each column modulo K + 1, with no carry.

use super::{Grundy, MoveLimit};

/// The digits of 32 columns, four bits each, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Columns(u128);

/// A 1 in every byte.
const BYTES: u128 = u128::MAX / 0xff;
/// The even columns. Alone they have a byte each, which leaves room for a sum.
const EVEN: u128 = BYTES * 0xf;

impl Columns {
    pub const ZERO: Self = Self(0);

    /// The binary digits of `value`.
    #[inline]
    pub fn of(value: Grundy) -> Self {
        let spread = |half: u32| {
            let mut bits = u64::from(half);
            bits = (bits | bits << 24) & 0x0000_00ff_0000_00ff;
            bits = (bits | bits << 12) & 0x000f_000f_000f_000f;
            bits = (bits | bits << 6) & 0x0303_0303_0303_0303;
            u128::from((bits | bits << 3) & 0x1111_1111_1111_1111)
        };
        Self(spread(value.0 & 0xffff) | spread(value.0 >> 16) << 64)
    }

    /// What a step from a node of value `from` to one of value `to` adds to the total.
    #[inline]
    pub fn change(from: Grundy, to: Grundy, limit: MoveLimit) -> Self {
        let (gained, lost) = (Grundy(to.0 & !from.0), Grundy(from.0 & !to.0));
        Self(Self::of(gained).0 | (Self::of(lost).0 * limit.get() as u128))
    }

    #[inline]
    pub fn plus(self, other: Self, limit: MoveLimit) -> Self {
        let sum = |shift: u32| wrap((self.0 >> shift & EVEN) + (other.0 >> shift & EVEN), limit);
        Self(sum(0) | sum(4) << 4)
    }

    #[inline]
    pub fn minus(self, other: Self, limit: MoveLimit) -> Self {
        let moduli = BYTES * (limit.get() as u128 + 1);
        let difference =
            |shift: u32| wrap((self.0 >> shift & EVEN) + moduli - (other.0 >> shift & EVEN), limit);
        Self(difference(0) | difference(4) << 4)
    }

    /// Lowest first, without trailing zeros.
    pub fn digits(self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator {
        let columns = (u128::BITS - self.0.leading_zeros()).div_ceil(4);
        (0..columns).map(move |column| (self.0 >> (4 * column)) as u8 & 0xf)
    }

    /// Whether `steps` steps could add this much, given that each alters a column by at most 1.
    #[inline]
    pub fn is_within(self, steps: usize, limit: MoveLimit) -> bool {
        let modulus = limit.get() + 1;
        let far = |digits| at_least(digits, steps + 1) & !at_least(digits, modulus - steps);
        far(self.0 & EVEN) | far(self.0 >> 4 & EVEN) == 0
    }
}

/// A 1 in each byte that is at least `bound`.
#[inline]
fn at_least(bytes: u128, bound: usize) -> u128 {
    (bytes + BYTES * (128 - bound as u128)) >> 7 & BYTES
}

/// Each byte, which is less than twice K + 1, modulo K + 1.
#[inline]
fn wrap(bytes: u128, limit: MoveLimit) -> u128 {
    let modulus = limit.get() + 1;
    bytes - at_least(bytes, modulus) * modulus as u128
}

/// The sum of some Grundy values in binary, each column modulo K + 1, with no carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Total {
    pub(super) columns: Columns,
    limit: MoveLimit,
}

impl Total {
    /// The total of `values` when a move steps at most `limit` stones.
    pub fn of(values: impl IntoIterator<Item = Grundy>, limit: MoveLimit) -> Self {
        let add = |sum: Columns, value| sum.plus(Columns::of(value), limit);
        Self { columns: values.into_iter().fold(Columns::ZERO, add), limit }
    }

    /// Whether every column is 0, which the formula takes to mean that the mover loses.
    pub fn is_zero(&self) -> bool {
        self.columns == Columns::ZERO
    }

    /// The columns, lowest first, without trailing zeros.
    pub fn digits(&self) -> Vec<u8> {
        self.columns.digits().collect()
    }

    /// The total once a stone has stepped from a node of value `from` to one of value `to`.
    pub fn after_step(self, from: Grundy, to: Grundy) -> Self {
        let change = Columns::change(from, to, self.limit);
        Self { columns: self.columns.plus(change, self.limit), ..self }
    }
}
