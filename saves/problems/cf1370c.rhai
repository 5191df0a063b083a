// Codeforces 1370 C, Number Game. Divide n by an odd divisor above 1, or subtract 1 if n > 1.

fn input(io) {
    let n = io.int(1, 1_000_000_000);
    n
}

fn moves(n) {
    let out = divisors(n).filter(|d| d > 1 && d % 2 == 1).map(|d| n / d);
    if n > 1 { out.push(n - 1); }
    out
}

// It is lost at 1, at the powers of two above 2, and at twice an odd prime.
fn guess(n) { n > 1 && !(n > 2 && popcount(n) == 1) && !(n % 4 == 2 && is_prime(n / 2)) }
