// Codeforces 1537 D, Deleting Divisors. Subtract a divisor of n other than 1 and n.

fn input(io) {
    let n = io.int(1, 1_000_000_000);
    n
}

fn moves(n) { divisors(n).filter(|d| d > 1 && d < n).map(|d| n - d) }

// Even numbers win, but for the odd powers of two.
fn guess(n) { n > 0 && n % 2 == 0 && !(popcount(n) == 1 && trailing_zeros(n) % 2 == 1) }
