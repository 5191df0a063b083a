//! What text calls each operation, and what that means. An obvious one has an empty meaning.

use crate::base::words::tr;
use crate::closed_form::operations::{Fold, Unary, View};

/// `None` for one that is written with signs, or as a condition.
pub fn of_unary(operation: Unary) -> Option<(&'static str, &'static str)> {
    Some(match operation {
        Unary::Popcount => ("popcount", tr!("popcount counts the ones in binary")),
        Unary::TrailingZeros => ("ctz", tr!("ctz counts the trailing zeros in binary")),
        Unary::BitLength => ("bits", tr!("bits counts the digits in binary")),
        Unary::LowestBit => ("lowbit", tr!("lowbit is the value of the lowest one in binary")),
        Unary::HighestBit => ("highbit", tr!("highbit is the value of the highest one in binary")),
        Unary::OddPart => ("oddpart", tr!("oddpart is the greatest odd divisor")),
        Unary::TriangularRoot => ("tri", tr!("tri(n) is the greatest k with 1 + … + k ≤ n")),
        Unary::LeastZeckendorfTerm => {
            ("zeck", tr!("zeck is the last term of the greedy sum of Fibonacci numbers"))
        }
        Unary::DigitSum => ("digitsum", ""),
        Unary::FactorCount => ("Ω", tr!("Ω counts the prime factors, with repeats")),
        Unary::DistinctFactorCount => ("ω", tr!("ω counts the distinct prime factors")),
        Unary::DivisorCount => ("τ", tr!("τ counts the divisors")),
        Unary::ExponentXor => {
            ("exponent_xor", tr!("exponent_xor is the XOR of the prime factors' exponents"))
        }
        Unary::LeastFactor => ("lpf", tr!("lpf is the least prime factor")),
        Unary::GreatestFactor => ("gpf", tr!("gpf is the greatest prime factor")),
        Unary::PrimesUpTo => ("π", tr!("π counts the primes up to a number")),
        _ => return None,
    })
}

pub fn of_fold(fold: Fold) -> (&'static str, &'static str) {
    match fold {
        Fold::Length => ("length", ""),
        Fold::Sum => ("sum", ""),
        Fold::Xor => ("xor", ""),
        Fold::BitOr => ("or", ""),
        Fold::Gcd => ("gcd", ""),
        Fold::Min => ("min", ""),
        Fold::Max => ("max", ""),
        Fold::First => ("first", ""),
        Fold::Last => ("last", ""),
        Fold::Mex => ("mex", ""),
        Fold::MexFromOne => {
            ("mex_from_one", tr!("mex_from_one is the least positive number that is missing"))
        }
        Fold::Count => ("count", ""),
        Fold::CountOfMin => ("count_of_min", tr!("count_of_min is how often the least occurs")),
        Fold::CountOfMax => ("count_of_max", tr!("count_of_max is how often the greatest occurs")),
        Fold::PlaceOfMin => {
            ("place_of_min", tr!("places count from 1, and the first of equals is taken"))
        }
        Fold::PlaceOfMax => {
            ("place_of_max", tr!("places count from 1, and the first of equals is taken"))
        }
        Fold::Leading => {
            ("leading", tr!("leading counts from the start until the condition fails"))
        }
    }
}

pub fn meaning_of_view(view: View) -> &'static str {
    match view {
        View::Gaps => tr!("gaps are the distances between neighbours"),
        View::GapsFromZero => {
            tr!("gaps_from_zero are the first number and the distances between neighbours")
        }
        View::OddPlaces => tr!("odd_places are the first number, the third, and so on"),
        View::EvenPlaces => tr!("even_places are the second number, the fourth, and so on"),
        View::OddPlacesFromEnd => {
            tr!("odd_places_from_end are the last number, the third from last, and so on")
        }
        View::Distinct => tr!("distinct has each number once, rising"),
        View::Frequencies => {
            tr!("frequencies are how often each number occurs, the least first")
        }
        View::BitColumns => {
            tr!("bit_columns are how many numbers have each bit, the lowest first")
        }
        _ => "",
    }
}
