//! The number theory that formulas use. Arguments are never negative.

use std::iter::successors;
use std::sync::LazyLock;

/// Primes are counted below this, and numbers are factored below its square.
const SIEVE: usize = 1 << 20;

static PRIMES: LazyLock<Vec<i64>> = LazyLock::new(|| {
    let (mut is_composite, mut primes) = (vec![false; SIEVE], vec![2]);
    for odd in (3..SIEVE).step_by(2) {
        if !is_composite[odd] {
            primes.push(odd as i64);
            let multiples = (odd.saturating_mul(odd)..SIEVE).step_by(2 * odd);
            multiples.for_each(|multiple| is_composite[multiple] = true);
        }
    }
    primes
});

/// The prime factors of `n`, rising and with repeats. `None` for 0, and from 2^40.
pub fn prime_factors(mut n: i64) -> Option<Vec<i64>> {
    if n == 0 || n >= (SIEVE as i64).pow(2) {
        return None;
    }
    let mut factors = Vec::new();
    for &prime in PRIMES.iter() {
        if prime * prime > n {
            break;
        }
        while n % prime == 0 {
            factors.push(prime);
            n /= prime;
        }
    }
    factors.extend((n > 1).then_some(n));
    Some(factors)
}

/// How many primes are at most `n`.
pub fn primes_up_to(n: i64) -> Option<i64> {
    (n < SIEVE as i64).then(|| PRIMES.partition_point(|&prime| prime <= n) as i64)
}

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// ⌊nφ⌋.
pub fn golden(n: i64) -> Option<i64> {
    let n = n as u128;
    ((n + (n * n).checked_mul(5)?.isqrt()) / 2).try_into().ok()
}

/// The largest k for which 1 + 2 + … + k is at most `n`.
pub fn triangular_root(n: i64) -> i64 {
    ((8 * n as u128 + 1).isqrt() as i64 - 1) / 2
}

/// The greatest of 1, 2, 3, 5, 8… that is at most `n`.
pub fn fibonacci_floor(n: i64) -> Option<i64> {
    let pairs = successors(Some((1_i64, 1_i64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs.map(|(_, b)| b).take_while(|&b| b <= n).last()
}

/// The last term when `n` is written greedily as a sum of Fibonacci numbers.
pub fn least_zeckendorf_term(n: i64) -> Option<i64> {
    let term = fibonacci_floor(n)?;
    if term == n { Some(n) } else { least_zeckendorf_term(n - term) }
}

pub fn digit_sum(n: i64) -> i64 {
    if n == 0 { 0 } else { n % 10 + digit_sum(n / 10) }
}
