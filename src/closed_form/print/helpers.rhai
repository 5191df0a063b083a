fn bit_length(n) { if n == 0 { 0 } else { 1 + bit_length(n / 2) } }

fn lowest_bit(n) { n & -n }

fn highest_bit(n) { if n < 2 { n } else { 1 << (bit_length(n) - 1) } }

fn odd_part(n) { n / (n & -n) }

fn triangular_root(n) {
    let k = isqrt(2 * n);
    if k * (k + 1) / 2 > n { k - 1 } else { k }
}

fn times_golden_ratio(n) {
    // Each Fibonacci number in the greedy sum for n - 1 is replaced by the next.
    if n == 0 { return 0; }
    let terms = [1, 2];
    while terms[-1] < n { terms.push(terms[-1] + terms[-2]); }
    let rest = n - 1;
    let total = 1;
    for k in range(terms.len() - 2, -1, -1) {
        if terms[k] <= rest { rest -= terms[k]; total += terms[k + 1]; }
    }
    total
}

fn fibonacci_floor(n) {
    let a = 0;
    let b = 1;
    while b <= n { b += a; a = b - a; }
    a
}

fn least_zeckendorf_term(n) {
    while fibonacci_floor(n) < n { n -= fibonacci_floor(n); }
    n
}

fn digit_sum(n) { if n == 0 { 0 } else { n % 10 + digit_sum(n / 10) } }

fn is_power_of_two(n) { n > 0 && (n & (n - 1)) == 0 }

fn is_square(n) { isqrt(n) ** 2 == n }

fn is_fibonacci(n) { fibonacci_floor(n) == n }

fn product_mod(a, b, n) {
    // A few bits of b at a time, so that nothing overflows.
    if n < 3_000_000_000 { return a * b % n; }
    let base = 4_611_686_018_427_387_904 / n;
    if base < 2 { base = 2; }
    let total = 0;
    while b > 0 { total = (total + a * (b % base)) % n; a = a * base % n; b /= base; }
    total
}

fn rising(a) { a.sort(); a }

fn backwards(a) { a.reverse(); a }

fn falling(a) { backwards(rising(a)) }

fn gaps(a) {
    let out = [];
    for i in 1..a.len() { out.push(abs(a[i] - a[i - 1])); }
    out
}

fn gaps_from_zero(a) { gaps([0] + a) }

fn without_first(a) { a.shift(); a }

fn without_last(a) { a.pop(); a }

fn odd_places(a) {
    let out = [];
    for (x, i) in a { if i % 2 == 0 { out.push(x); } }
    out
}

fn even_places(a) { odd_places(without_first(a)) }

fn odd_places_from_end(a) { odd_places(backwards(a)) }

fn distinct(a) { a.sort(); a.dedup(); a }

fn frequencies(a) {
    let out = [];
    let before = -1;
    for x in rising(a) {
        if x == before { out[-1] += 1; } else { out.push(1); }
        before = x;
    }
    out
}

fn bit_columns(a) {
    let out = [];
    for x in a {
        let bit = 0;
        while (x >> bit) > 0 {
            if bit == out.len() { out.push(0); }
            out[bit] += (x >> bit) & 1;
            bit += 1;
        }
    }
    out
}

fn some_divisor(n) {
    // Of a composite number, by Pollard's rho.
    for d in 2..100 { if n % d == 0 { return d; } }
    for step in 1..n {
        let fixed = 2;
        let x = 2;
        let d = 1;
        let count = 0;
        while d == 1 {
            count += 1;
            if (count & (count - 1)) == 0 { fixed = x; }
            x = (product_mod(x, x, n) + step) % n;
            d = gcd(abs(x - fixed), n);
        }
        if d != n { return d; }
    }
}

fn prime_factors(n) {
    if n < 2 { return []; }
    if is_prime(n) { return [n]; }
    let d = some_divisor(n);
    rising(prime_factors(d) + prime_factors(n / d))
}

fn factor_count(n) {
    // With no factor up to its cube root, what is left has at most two.
    let count = 0;
    let d = 2;
    while d * d * d <= n {
        while n % d == 0 { n /= d; count += 1; }
        d += 1 + d % 2;
    }
    count + if n == 1 { 0 } else if is_prime(n) { 1 } else { 2 }
}

fn distinct_factor_count(n) { distinct(prime_factors(n)).len() }

fn divisor_count(n) {
    let count = 1;
    for power in frequencies(prime_factors(n)) { count *= power + 1; }
    count
}

fn least_factor(n) {
    for d in 2..1000 { if n % d == 0 { return d; } }
    prime_factors(n)[0]
}

fn greatest_factor(n) { prime_factors(n)[-1] }

fn primes_up_to(n) {
    // Sieves the counts at each k and each n / k, in about n^(3/4) steps.
    if n < 2 { return 0; }
    let root = isqrt(n);
    let low = [0];
    let high = [0];
    for k in 1..=root { low.push(k - 1); high.push(n / k - 1); }
    for p in 2..=root {
        if low[p] == low[p - 1] { continue; }
        for k in 1..=min(root, n / (p * p)) {
            let count = if k * p <= root { high[k * p] } else { low[n / (k * p)] };
            high[k] -= count - low[p - 1];
        }
        let k = root;
        while k >= p * p { low[k] -= low[k / p] - low[p - 1]; k -= 1; }
    }
    high[1]
}

fn length_of(a) { a.len() }

fn sum_of(a) {
    let total = 0;
    for x in a { total += x; }
    total
}

fn count_of(flags) {
    let count = 0;
    for flag in flags { if flag { count += 1; } }
    count
}

fn xor_of(a) {
    let total = 0;
    for x in a { total ^= x; }
    total
}

fn or_of(a) {
    let total = 0;
    for x in a { total |= x; }
    total
}

fn exponent_xor(n) { xor_of(frequencies(prime_factors(n))) }

fn gcd_of(a) {
    let total = 0;
    for x in a { total = gcd(total, x); }
    total
}

fn min_of(a) { rising(a)[0] }

fn max_of(a) { rising(a)[-1] }

fn first_of(a) { a[0] }

fn last_of(a) { a[-1] }

fn mex_of(a) {
    let mex = 0;
    for x in rising(a) { if x == mex { mex += 1; } }
    mex
}

fn mex_from_one(a) { mex_of([0] + a) }

fn count_of_min(a) { frequencies(a)[0] }

fn count_of_max(a) { frequencies(a)[-1] }

fn place_of_min(a) { a.index_of(min_of(a)) + 1 }

fn place_of_max(a) { a.index_of(max_of(a)) + 1 }

fn leading(flags) { (flags + [false]).index_of(false) }
