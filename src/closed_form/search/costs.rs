//! How long each part makes a formula. A unit is about a bit, so what is usual is short.

use crate::closed_form::operations::{Binary, Fold, Unary, View};

pub type Cost = usize;

pub const INDEX: Cost = 2;
pub const PLACE: Cost = 5;
/// An answer that is one of 0, win and lose.
pub const PLAIN_ANSWER: Cost = 1;
/// That a number is 0, or is not.
pub const ZERO_TEST: Cost = 1;
pub const COMPARISON: Cost = 2;
/// That the sum of two terms is even.
pub const PARITY: Cost = 5;
/// What an operation costs more where it does not suit its operands.
pub const UNUSUAL: Cost = 6;
/// Sorting a list whose order is no matter.
pub const HARMLESS_SORT: Cost = 2;
pub const CASE: Cost = 3;
pub const FIRST_EXCEPTION: Cost = 10;
pub const FURTHER_EXCEPTION: Cost = 6;
/// A recurrence that halves an index, and any other.
pub const HALVING: Cost = 6;
pub const SHRINKING: Cost = 10;
/// The least or greatest of the indices, or the distance between two.
pub const OF_ALL_INDICES: Cost = 4;

pub const LARGEST_NUMBER: i64 = 16;

pub fn number(number: i64) -> Cost {
    match number {
        0 => PLAIN_ANSWER,
        1 | 2 => 2,
        3 => 3,
        4 => 4,
        5..=8 => 5,
        _ => 7,
    }
}

/// Operations with a number that are more usual than their parts.
pub const IDIOMS: [(Binary, i64, Cost); 7] = [
    (Binary::Add, 1, 3),
    (Binary::Subtract, 1, 3),
    (Binary::Remainder, 2, 3),
    (Binary::Divide, 2, 4),
    (Binary::Multiply, 2, 4),
    (Binary::Remainder, 3, 5),
    (Binary::Remainder, 4, 6),
];

pub const UNARY: [(Unary, Cost); 19] = [
    (Unary::Popcount, 5),
    (Unary::TrailingZeros, 5),
    (Unary::LowestBit, 6),
    (Unary::OddPart, 6),
    (Unary::BitLength, 6),
    (Unary::SquareRoot, 6),
    (Unary::Golden, 6),
    (Unary::FactorCount, 6),
    (Unary::LeastFactor, 6),
    (Unary::HighestBit, 7),
    (Unary::Square, 7),
    (Unary::PrimesUpTo, 7),
    (Unary::TriangularRoot, 8),
    (Unary::GreatestFactor, 8),
    (Unary::DistinctFactorCount, 8),
    (Unary::DivisorCount, 8),
    (Unary::LeastZeckendorfTerm, 9),
    (Unary::ExponentXor, 9),
    (Unary::DigitSum, 9),
];

pub const PROPERTIES: [(Unary, Cost); 4] =
    [(Unary::IsPowerOfTwo, 4), (Unary::IsPrime, 5), (Unary::IsSquare, 6), (Unary::IsFibonacci, 6)];

pub const BINARY: [(Binary, Cost); 12] = [
    (Binary::Add, 3),
    (Binary::Subtract, 3),
    (Binary::Remainder, 3),
    (Binary::Divide, 3),
    (Binary::Multiply, 5),
    (Binary::Xor, 5),
    (Binary::Min, 6),
    (Binary::Max, 6),
    (Binary::BitAnd, 6),
    (Binary::BitOr, 6),
    (Binary::Distance, 7),
    (Binary::Gcd, 7),
];

/// What may join the same formula of each index, which is then paid for once.
pub const JOINING: [(Binary, Cost); 7] = [
    (Binary::Xor, 4),
    (Binary::Add, 5),
    (Binary::BitOr, 5),
    (Binary::BitAnd, 5),
    (Binary::Min, 6),
    (Binary::Max, 6),
    (Binary::Distance, 6),
];

pub const FOLDS: [(Fold, Cost); 15] = [
    (Fold::Length, 3),
    (Fold::Sum, 3),
    (Fold::Xor, 3),
    (Fold::Min, 3),
    (Fold::Max, 3),
    (Fold::First, 4),
    (Fold::Last, 4),
    (Fold::CountOfMin, 5),
    (Fold::CountOfMax, 5),
    (Fold::Gcd, 5),
    (Fold::Mex, 6),
    (Fold::MexFromOne, 6),
    (Fold::PlaceOfMin, 7),
    (Fold::PlaceOfMax, 7),
    (Fold::BitOr, 8),
];

/// Folds of a formula of each item, and of a condition on each. The formula's cost is added.
pub const FOLDS_OF_FORMULAS: [(Fold, Cost); 4] =
    [(Fold::Xor, 2), (Fold::Sum, 4), (Fold::Max, 7), (Fold::Min, 7)];
pub const FOLDS_OF_CONDITIONS: [(Fold, Cost); 2] = [(Fold::Count, 0), (Fold::Leading, 2)];

pub const VIEWS: [(View, Cost); 13] = [
    (View::Sorted, 3),
    (View::OddPlaces, 4),
    (View::EvenPlaces, 4),
    (View::OddPlacesFromEnd, 4),
    (View::Descending, 4),
    (View::Gaps, 4),
    (View::GapsFromZero, 4),
    (View::Distinct, 4),
    (View::Frequencies, 4),
    (View::Reversed, 5),
    (View::WithoutFirst, 5),
    (View::WithoutLast, 5),
    (View::BitColumns, 5),
];
