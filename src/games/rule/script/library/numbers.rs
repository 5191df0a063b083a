//! The functions of numbers, and those that make the script's own kinds of value.

use super::collections::{Builtin, builtin_of as of, extreme};
use super::iterate::range;
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::Fallible;
use crate::games::rule::script::vm::value::Value::{self, *};
use crate::games::rule::{CallLimit, limits};

pub fn builtin(name: &str) -> Option<Builtin> {
    Some(match name {
        "-" => of!(|_arena| {
            (&mut Int(n), []) if n != i64::MIN => Int(-n),
        }),
        "abs" => of!(|_arena| {
            (&mut Int(n), []) if n != i64::MIN => Int(n.abs()),
            (&mut Float(bits), []) => f64::from_bits(bits).abs().into(),
        }),
        "sign" => of!(|_arena| { (Int(n), []) => Int(n.signum()), }),
        "is_odd" => of!(|_arena| { (Int(n), []) => (*n % 2 != 0).into(), }),
        "is_even" => of!(|_arena| { (Int(n), []) => (*n % 2 == 0).into(), }),
        "min" => of!(|arena| {
            (&mut Int(a), &[Int(b)]) => Int(a.min(b)),
            (Array(span), []) => extreme(arena, *span, std::cmp::Ordering::Less)?,
        }),
        "max" => of!(|arena| {
            (&mut Int(a), &[Int(b)]) => Int(a.max(b)),
            (Array(span), []) => extreme(arena, *span, std::cmp::Ordering::Greater)?,
        }),
        "to_int" => of!(|_arena| {
            (Int(n), []) => Int(*n),
            (Char(code), []) => Int(*code as i64),
            (&mut Float(bits), []) if f64::from_bits(bits).abs() < 1e18 => Int(f64::from_bits(bits) as i64),
        }),
        "to_float" => of!(|_arena| { (Int(n), []) => (*n as f64).into(), }),
        "sqrt" => of!(|_arena| { (Float(bits), []) => f64::from_bits(*bits).sqrt().into(), }),
        "floor" => of!(|_arena| { (Float(bits), []) => f64::from_bits(*bits).floor().into(), }),
        "get_bit" => {
            of!(|_arena| { (Int(n), &[Int(bit @ 0..64)]) => (*n >> bit & 1 == 1).into(), })
        }
        "bits" => of!(|arena| {
            (Int(n), []) => arena.array((0..64).map(|bit| (*n >> bit & 1 == 1).into()))?,
        }),
        "gcd" => of!(|arena| {
            (&mut Int(a), &[Int(b)]) if let Ok(it) = gcd(arena, a, b).try_into() => Int(it),
        }),
        "isqrt" => of!(|_arena| { (&mut Int(n @ 0..), []) => Int(n.isqrt()), }),
        "is_prime" => {
            of!(|arena| { (&mut Int(n), []) => (n > 1 && is_prime(arena, n as u64)).into(), })
        }
        "divisors" => of!(|arena| {
            (&mut Int(n @ 0..), []) => {
                let divisors = divisors(arena, n as u64)?;
                arena.array(divisors.into_iter().map(|it| Int(it as i64)))?
            },
        }),
        "popcount" => of!(|_arena| { (Int(n), []) => Int(n.count_ones().into()), }),
        "trailing_zeros" => of!(|_arena| { (Int(n), []) => Int(n.trailing_zeros().into()), }),
        ".." => of!(|arena| { (start, &[end]) => return range(arena, *start, end, Unit), }),
        "..=" => of!(|arena| { (start, &[end]) => return range(arena, *start, end, True), }),
        "range" => of!(|arena| {
            (start @ Int(_), &[end @ Int(_)]) => return range(arena, *start, end, Unit),
            (start @ Int(_), &[end @ Int(_), step @ Int(..=-1 | 1..)]) => {
                return range(arena, *start, end, step)
            },
        }),
        "gain" => of!(|arena| {
            (points @ Int(_), &[next]) => Gain(arena.make([*points, next].into_iter())?),
        }),
        "parts" => of!(|arena| {
            (Array(span) | Sum(span), []) => Sum(arena.slice::<Value>(*span, 0..span.len())?),
        }),
        "Fn" => of!(|arena| {
            (Text(name), []) => {
                let name = Text(arena.copy::<u32>(*name)?.shared());
                Function(arena.make([name].into_iter())?)
            },
        }),
        "curry" => of!(|arena| {
            (Function(span), more) => {
                let mut span = span.shared();
                arena.grow(&mut span, more.len())?.copy_from_slice(more);
                Function(span)
            },
        }),
        "type_of" => of!(|arena| { (value, []) => arena.text(value.type_name())?, }),
        "to_string" => of!(|arena| {
            (value, []) => {
                let text = super::fallback::written(arena, *value)?;
                arena.text(&text)?
            },
        }),
        "switch_hash" => {
            of!(|arena| { (value, []) => super::fallback::switch_hash(arena, *value), })
        }
        "print" | "debug" => of!(|_arena| { (_, []) => Unit, }),
        _ => return None,
    })
}

fn gcd(arena: &Arena, a: i64, b: i64) -> u64 {
    let (mut a, mut b) = (a.unsigned_abs(), b.unsigned_abs());
    while b != 0 {
        arena.charge(2);
        (a, b) = (b, a % b);
    }
    a
}

/// Miller and Rabin's test, with the bases that settle every number below 2^64. `n` is above 1.
fn is_prime(arena: &Arena, n: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if let Some(&base) = BASES.iter().find(|&&base| n.is_multiple_of(base)) {
        return n == base;
    }
    let times = |a: u64, b: u64| match a.checked_mul(b) {
        Some(product) => product % n,
        None => (u128::from(a) * u128::from(b) % u128::from(n)) as u64,
    };
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u64| {
        arena.charge(4 * n.ilog2() as usize);
        let power = (twos..=n.ilog2()).rev().fold(1, |power, bit| {
            times(times(power, power), if (n - 1) >> bit & 1 == 1 { base } else { 1 })
        });
        let squares = std::iter::successors(Some(power), |&it| Some(times(it, it)));
        power == 1 || squares.take(twos as usize).any(|it| it == n - 1)
    };
    let needed = match n {
        ..1_681 => 0,
        1_681..1_373_653 => 2,
        1_373_653..3_215_031_751 => 4,
        _ => BASES.len(),
    };
    BASES[..needed].iter().all(passes)
}

/// In rising order. 0 has none.
fn divisors(arena: &Arena, mut rest: u64) -> Fallible<Vec<u64>> {
    let mut divisors = if rest == 0 { Vec::new() } else { vec![1] };
    let mut factor = 2;
    while rest > 1 {
        if is_prime(arena, rest) {
            factor = rest;
        }
        while !rest.is_multiple_of(factor) {
            factor += 1 + factor % 2;
            arena.charge(1);
            if factor > limits::OPERATIONS {
                return Err(CallLimit::Operations(limits::OPERATIONS).into());
            }
        }
        let known = divisors.len();
        while rest.is_multiple_of(factor) {
            rest /= factor;
            (0..known).for_each(|_| divisors.push(divisors[divisors.len() - known] * factor));
        }
    }
    divisors.sort_unstable();
    Ok(divisors)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_and_divisors_are_those_of_trial_division() {
        let arena = Arena::new(0);
        for n in (1..3000).chain(1_373_650..1_373_656) {
            let plain: Vec<u64> = (1..=n).filter(|d| n % d == 0).collect();
            assert_eq!(n > 1 && is_prime(&arena, n), plain.len() == 2, "{n}");
            assert_eq!(divisors(&arena, n).unwrap(), plain);
        }
        assert!(!is_prime(&arena, 3_215_031_751) && !is_prime(&arena, 3_825_123_056_546_413_051));
        assert!(is_prime(&arena, (1 << 61) - 1));
        assert_eq!(divisors(&arena, 10_u64.pow(18)).unwrap().len(), 19 * 19);
    }
}
