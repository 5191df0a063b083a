Int gcd(Int a, Int b) { return b == 0 ? a : gcd(b, a % b); }

Int distance(Int a, Int b) { return a < b ? b - a : a - b; }

Int popcount(Int n) { return n == 0 ? 0 : n % 2 + popcount(n / 2); }

Int bit_length(Int n) { return n == 0 ? 0 : 1 + bit_length(n / 2); }

Int lowest_bit(Int n) { return n & -n; }

Int highest_bit(Int n) { return n < 2 ? n : 2 * highest_bit(n / 2); }

Int trailing_zeros(Int n) { return bit_length(n & -n) - 1; }

Int odd_part(Int n) { return n / (n & -n); }

Int isqrt(__int128 n) {
    __int128 root = n, next = (n + 1) / 2;
    while (next < root) root = next, next = (root + n / root) / 2;
    return root;
}

Int triangular_root(__int128 n) { return (isqrt(8 * n + 1) - 1) / 2; }

Int times_golden_ratio(__int128 n) { return (n + isqrt(5 * n * n)) / 2; }

Int fibonacci_floor(Int n) {
    __int128 a = 0, b = 1;
    while (b <= n) b += a, a = b - a;
    return a;
}

Int least_zeckendorf_term(Int n) {
    while (fibonacci_floor(n) < n) n -= fibonacci_floor(n);
    return n;
}

Int digit_sum(Int n) { return n == 0 ? 0 : n % 10 + digit_sum(n / 10); }

bool is_power_of_two(Int n) { return n > 0 && (n & (n - 1)) == 0; }

bool is_square(Int n) { return isqrt(n) * isqrt(n) == n; }

bool is_fibonacci(Int n) { return fibonacci_floor(n) == n; }

bool is_prime(Int n) {
    // Miller and Rabin's test, which these bases make exact below 2^64.
    if (n < 2) return false;
    for (Int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % base == 0) return n == base;
        Int odd = odd_part(n - 1);
        __int128 x = 1, square = base;
        for (Int rest = odd; rest > 0; rest /= 2, square = square * square % n)
            if (rest % 2 == 1) x = x * square % n;
        bool passes = x == 1;
        for (Int power = odd; power < n - 1; power *= 2, x = x * x % n) passes |= x == n - 1;
        if (!passes) return false;
    }
    return true;
}

Int some_divisor(Int n) {
    // Of a composite number, by Pollard's rho.
    for (Int d = 2; d < 100; d++)
        if (n % d == 0) return d;
    for (Int step = 1;; step++) {
        auto next = [&](__int128 x) -> Int { return (x * x + step) % n; };
        Int slow = 2, fast = 2, d = 1;
        while (d == 1) slow = next(slow), fast = next(next(fast)), d = gcd(distance(slow, fast), n);
        if (d != n) return d;
    }
}

List rising(List a) {
    std::sort(a.begin(), a.end());
    return a;
}

List backwards(const List& a) { return List(a.rbegin(), a.rend()); }

List falling(const List& a) { return backwards(rising(a)); }

List gaps(const List& a) {
    List out;
    for (std::size_t i = 1; i < a.size(); i++) out.push_back(distance(a[i - 1], a[i]));
    return out;
}

List gaps_from_zero(List a) {
    a.insert(a.begin(), 0);
    return gaps(a);
}

List without_first(const List& a) { return List(a.begin() + !a.empty(), a.end()); }

List without_last(const List& a) { return List(a.begin(), a.end() - !a.empty()); }

List odd_places(const List& a) {
    List out;
    for (std::size_t i = 0; i < a.size(); i += 2) out.push_back(a[i]);
    return out;
}

List even_places(const List& a) { return odd_places(without_first(a)); }

List odd_places_from_end(const List& a) { return odd_places(backwards(a)); }

List distinct(List a) {
    a = rising(a);
    a.erase(std::unique(a.begin(), a.end()), a.end());
    return a;
}

List frequencies(List a) {
    a = rising(a);
    List out;
    for (std::size_t i = 0; i < a.size(); i++) {
        if (i == 0 || a[i] != a[i - 1]) out.push_back(0);
        out.back()++;
    }
    return out;
}

List bit_columns(const List& a) {
    List out;
    for (Int x : a)
        for (std::size_t bit = 0; x > 0; bit++, x /= 2) {
            if (bit == out.size()) out.push_back(0);
            out[bit] += x % 2;
        }
    return out;
}

List each(List a, Int (*formula)(Int x, Int i)) {
    for (std::size_t i = 0; i < a.size(); i++) a[i] = formula(a[i], i + 1);
    return a;
}

List prime_factors(Int n) {
    if (n < 2) return {};
    if (is_prime(n)) return {n};
    Int d = some_divisor(n);
    List factors = prime_factors(d);
    for (Int p : prime_factors(n / d)) factors.push_back(p);
    return rising(factors);
}

Int factor_count(Int n) { return prime_factors(n).size(); }

Int distinct_factor_count(Int n) { return distinct(prime_factors(n)).size(); }

Int divisor_count(Int n) {
    Int count = 1;
    for (Int power : frequencies(prime_factors(n))) count *= power + 1;
    return count;
}

Int least_factor(Int n) { return prime_factors(n).front(); }

Int greatest_factor(Int n) { return prime_factors(n).back(); }

Int primes_up_to(Int n) {
    // Sieves the counts at each k and each n / k, in about n^(3/4) steps.
    if (n < 2) return 0;
    Int root = isqrt(n);
    List low(root + 1), high(root + 1);
    for (Int k = 1; k <= root; k++) low[k] = k - 1, high[k] = n / k - 1;
    for (Int p = 2; p <= root; p++) {
        if (low[p] == low[p - 1]) continue;
        for (Int k = 1; k <= root && n / k >= p * p; k++)
            high[k] -= (k * p <= root ? high[k * p] : low[n / (k * p)]) - low[p - 1];
        for (Int k = root; k >= p * p; k--) low[k] -= low[k / p] - low[p - 1];
    }
    return high[1];
}

Int length_of(const List& a) { return a.size(); }

Int sum_of(const List& a) {
    Int total = 0;
    for (Int x : a) total += x;
    return total;
}

Int count_of(const List& flags) { return sum_of(flags); }

Int xor_of(const List& a) {
    Int total = 0;
    for (Int x : a) total ^= x;
    return total;
}

Int or_of(const List& a) {
    Int total = 0;
    for (Int x : a) total |= x;
    return total;
}

Int exponent_xor(Int n) { return xor_of(frequencies(prime_factors(n))); }

Int gcd_of(const List& a) {
    Int total = 0;
    for (Int x : a) total = gcd(total, x);
    return total;
}

Int min_of(const List& a) { return *std::min_element(a.begin(), a.end()); }

Int max_of(const List& a) { return *std::max_element(a.begin(), a.end()); }

Int first_of(const List& a) { return a.front(); }

Int last_of(const List& a) { return a.back(); }

Int mex_of(const List& a) {
    Int mex = 0;
    for (Int x : rising(a)) mex += x == mex;
    return mex;
}

Int mex_from_one(List a) {
    a.push_back(0);
    return mex_of(a);
}

Int count_of_min(const List& a) { return std::count(a.begin(), a.end(), min_of(a)); }

Int count_of_max(const List& a) { return std::count(a.begin(), a.end(), max_of(a)); }

Int place_of_min(const List& a) { return std::min_element(a.begin(), a.end()) - a.begin() + 1; }

Int place_of_max(const List& a) { return std::max_element(a.begin(), a.end()) - a.begin() + 1; }

Int leading(const List& flags) { return std::find(flags.begin(), flags.end(), 0) - flags.begin(); }
