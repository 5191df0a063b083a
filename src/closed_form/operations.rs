//! What formulas are made of. Every number is whole and not negative: an operation that would
//! give any other has no value. A condition is 1 or 0.

use super::numbers::{self, prime_factors};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Popcount,
    TrailingZeros,
    BitLength,
    LowestBit,
    HighestBit,
    OddPart,
    Square,
    SquareRoot,
    TriangularRoot,
    /// ⌊nφ⌋.
    Golden,
    LeastZeckendorfTerm,
    DigitSum,
    /// With repeats.
    FactorCount,
    DistinctFactorCount,
    DivisorCount,
    /// Of the prime factors.
    ExponentXor,
    LeastFactor,
    GreatestFactor,
    PrimesUpTo,
    IsPowerOfTwo,
    IsPrime,
    IsSquare,
    IsFibonacci,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Xor,
    BitAnd,
    BitOr,
    Min,
    Max,
    Distance,
    Gcd,
    Equal,
    Less,
    And,
    Or,
}

/// Makes one number of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Length,
    Sum,
    Xor,
    BitOr,
    Gcd,
    Min,
    Max,
    First,
    Last,
    Mex,
    /// The least positive number that is missing.
    MexFromOne,
    CountOfMin,
    CountOfMax,
    /// The first such place, from 1.
    PlaceOfMin,
    PlaceOfMax,
    /// How many items meet a condition.
    Count,
    /// How many items meet it before the first that does not.
    Leading,
}

/// Makes another list of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum View {
    Sorted,
    Descending,
    Reversed,
    /// The distances between neighbours.
    Gaps,
    /// The same with a 0 put first.
    GapsFromZero,
    /// The first item, the third, and so on.
    OddPlaces,
    EvenPlaces,
    /// The last item, the third from last, and so on.
    OddPlacesFromEnd,
    WithoutFirst,
    WithoutLast,
    /// Each number once, rising.
    Distinct,
    /// How often each of those occurs.
    Frequencies,
    /// How many items have each bit, from the lowest to the highest that any has.
    BitColumns,
}

impl Unary {
    pub fn apply(self, n: i64) -> Option<i64> {
        let positive = (n > 0).then_some(n);
        let same = |a: &i64, b: &i64| a == b;
        Some(match self {
            Self::Popcount => n.count_ones().into(),
            Self::TrailingZeros => positive?.trailing_zeros().into(),
            Self::BitLength => (i64::BITS - n.leading_zeros()).into(),
            Self::LowestBit => n & -n,
            Self::HighestBit => positive.map_or(0, |n| 1 << n.ilog2()),
            Self::OddPart => positive? >> n.trailing_zeros(),
            Self::Square => n.checked_mul(n)?,
            Self::SquareRoot => n.isqrt(),
            Self::TriangularRoot => numbers::triangular_root(n),
            Self::Golden => numbers::golden(n)?,
            Self::LeastZeckendorfTerm => numbers::least_zeckendorf_term(n)?,
            Self::DigitSum => numbers::digit_sum(n),
            Self::FactorCount => prime_factors(n)?.len() as i64,
            Self::DistinctFactorCount => prime_factors(n)?.chunk_by(same).count() as i64,
            Self::DivisorCount => {
                prime_factors(n)?.chunk_by(same).map(|run| run.len() as i64 + 1).product()
            }
            Self::ExponentXor => Fold::Xor.apply(&View::Frequencies.apply(&prime_factors(n)?))?,
            Self::LeastFactor => *prime_factors(n)?.first()?,
            Self::GreatestFactor => *prime_factors(n)?.last()?,
            Self::PrimesUpTo => numbers::primes_up_to(n)?,
            Self::IsPowerOfTwo => (n.count_ones() == 1).into(),
            Self::IsPrime => (n > 1 && prime_factors(n)?.len() == 1).into(),
            Self::IsSquare => (n.isqrt().pow(2) == n).into(),
            Self::IsFibonacci => (numbers::fibonacci_floor(n).unwrap_or(0) == n).into(),
            Self::Not => (n == 0).into(),
        })
    }

    pub fn is_condition(self) -> bool {
        use Unary::*;
        matches!(self, IsPowerOfTwo | IsPrime | IsSquare | IsFibonacci | Not)
    }
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        Some(match self {
            Self::Add => a.checked_add(b)?,
            Self::Subtract => (a >= b).then_some(a - b)?,
            Self::Multiply => a.checked_mul(b)?,
            Self::Divide => a.checked_div(b)?,
            Self::Remainder => a.checked_rem(b)?,
            Self::Xor => a ^ b,
            Self::BitAnd | Self::And => a & b,
            Self::BitOr | Self::Or => a | b,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Distance => (a - b).abs(),
            Self::Gcd => numbers::gcd(a, b),
            Self::Equal => (a == b).into(),
            Self::Less => (a < b).into(),
        })
    }

    pub fn is_condition(self) -> bool {
        matches!(self, Self::Equal | Self::Less | Self::And | Self::Or)
    }

    pub fn is_commutative(self) -> bool {
        !matches!(self, Self::Subtract | Self::Divide | Self::Remainder | Self::Less)
    }
}

impl Fold {
    /// Whether it gives the same for every order of a list.
    pub fn ignores_order(self) -> bool {
        use Fold::*;
        !matches!(self, First | Last | PlaceOfMin | PlaceOfMax | Leading)
    }

    pub fn apply(self, items: &[i64]) -> Option<i64> {
        let all = || items.iter().copied();
        let count_of = |wanted: i64| all().filter(|&item| item == wanted).count() as i64;
        let place_of = |wanted: i64| all().position(|item| item == wanted).map(|at| at as i64 + 1);
        match self {
            Self::Length => Some(items.len() as i64),
            Self::Sum | Self::Count => all().try_fold(0, i64::checked_add),
            Self::Xor => Some(all().fold(0, |a, b| a ^ b)),
            Self::BitOr => Some(all().fold(0, |a, b| a | b)),
            Self::Gcd => Some(all().fold(0, numbers::gcd)),
            Self::Min => all().min(),
            Self::Max => all().max(),
            Self::First => all().next(),
            Self::Last => items.last().copied(),
            Self::Mex => (0..).find(|number| !items.contains(number)),
            Self::MexFromOne => (1..).find(|number| !items.contains(number)),
            Self::CountOfMin => all().min().map(count_of),
            Self::CountOfMax => all().max().map(count_of),
            Self::PlaceOfMin => place_of(all().min()?),
            Self::PlaceOfMax => place_of(all().max()?),
            Self::Leading => Some(all().take_while(|&item| item != 0).count() as i64),
        }
    }
}

impl View {
    /// Whether it gives counts, not numbers of the list's own kind.
    pub fn counts(self) -> bool {
        matches!(self, Self::Frequencies | Self::BitColumns)
    }

    /// Whether it gives the same for every order of a list.
    pub fn ignores_order(self) -> bool {
        use View::*;
        matches!(self, Sorted | Descending | Distinct | Frequencies | BitColumns)
    }

    /// In text and in code.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sorted => "rising",
            Self::Descending => "falling",
            Self::Reversed => "backwards",
            Self::Gaps => "gaps",
            Self::GapsFromZero => "gaps_from_zero",
            Self::OddPlaces => "odd_places",
            Self::EvenPlaces => "even_places",
            Self::OddPlacesFromEnd => "odd_places_from_end",
            Self::WithoutFirst => "without_first",
            Self::WithoutLast => "without_last",
            Self::Distinct => "distinct",
            Self::Frequencies => "frequencies",
            Self::BitColumns => "bit_columns",
        }
    }

    pub fn apply(self, items: &[i64]) -> Vec<i64> {
        let all = || items.iter().copied();
        let sorted = || {
            let mut sorted = items.to_vec();
            sorted.sort_unstable();
            sorted
        };
        let same = |a: &i64, b: &i64| a == b;
        match self {
            Self::Sorted => sorted(),
            Self::Descending => Self::Reversed.apply(&sorted()),
            Self::Reversed => all().rev().collect(),
            Self::Gaps => items.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect(),
            Self::GapsFromZero => Self::Gaps.apply(&[&[0], items].concat()),
            Self::OddPlaces => all().step_by(2).collect(),
            Self::EvenPlaces => all().skip(1).step_by(2).collect(),
            Self::OddPlacesFromEnd => all().rev().step_by(2).collect(),
            Self::WithoutFirst => all().skip(1).collect(),
            Self::WithoutLast => all().take(items.len().saturating_sub(1)).collect(),
            Self::Distinct => sorted().chunk_by(same).map(|run| run[0]).collect(),
            Self::Frequencies => sorted().chunk_by(same).map(|run| run.len() as i64).collect(),
            Self::BitColumns => {
                let bits = i64::BITS - all().max().unwrap_or(0).leading_zeros();
                (0..bits).map(|bit| all().map(|item| item >> bit & 1).sum()).collect()
            }
        }
    }
}
