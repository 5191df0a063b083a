from math import gcd

from math import isqrt

def popcount(n):
    return bin(n).count("1")

def bit_length(n):
    return n.bit_length()

def lowest_bit(n):
    return n & -n

def highest_bit(n):
    return (1 << n.bit_length()) >> 1

def trailing_zeros(n):
    return (n & -n).bit_length() - 1

def odd_part(n):
    return n // (n & -n)

def triangular_root(n):
    return (isqrt(8 * n + 1) - 1) // 2

def times_golden_ratio(n):
    return (n + isqrt(5 * n * n)) // 2

def fibonacci_floor(n):
    a, b = 0, 1
    while b <= n:
        a, b = b, a + b
    return a

def least_zeckendorf_term(n):
    while fibonacci_floor(n) < n:
        n -= fibonacci_floor(n)
    return n

def digit_sum(n):
    return sum(map(int, str(n)))

def is_power_of_two(n):
    return n > 0 and n & (n - 1) == 0

def is_square(n):
    return isqrt(n) ** 2 == n

def is_fibonacci(n):
    return fibonacci_floor(n) == n

def is_prime(n):
    # Miller and Rabin's test, which these bases make exact below 2^64.
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n < 2 or any(n % p == 0 for p in bases):
        return n in bases
    twos = trailing_zeros(n - 1)
    for base in bases:
        x = pow(base, (n - 1) >> twos, n)
        if x != 1 and all(pow(x, 1 << k, n) != n - 1 for k in range(twos)):
            return False
    return True

def some_divisor(n):
    # Of a composite number, by Pollard's rho.
    for d in range(2, 100):
        if n % d == 0:
            return d
    for step in range(1, n):
        slow, fast, d = 2, 2, 1
        while d == 1:
            slow = (slow * slow + step) % n
            fast = (fast * fast + step) % n
            fast = (fast * fast + step) % n
            d = gcd(slow - fast, n)
        if d != n:
            return d

def prime_factors(n):
    if n < 2:
        return []
    if is_prime(n):
        return [n]
    d = some_divisor(n)
    return sorted(prime_factors(d) + prime_factors(n // d))

def factor_count(n):
    return len(prime_factors(n))

def distinct_factor_count(n):
    return len(set(prime_factors(n)))

def divisor_count(n):
    factors, count = prime_factors(n), 1
    for p in set(factors):
        count *= factors.count(p) + 1
    return count

def least_factor(n):
    return prime_factors(n)[0]

def greatest_factor(n):
    return prime_factors(n)[-1]

def primes_up_to(n):
    # Sieves the count at each n // k, in about n^(3/4) steps.
    root = isqrt(n)
    limits = [n // k for k in range(1, root + 1)] + list(range(n // (root + 1), -1, -1))
    count = {limit: max(limit - 1, 0) for limit in limits}
    for p in range(2, root + 1):
        if count[p] > count[p - 1]:
            for limit in count:
                if limit < p * p:
                    break
                count[limit] -= count[limit // p] - count[p - 1]
    return count[n]

def xor_of(a):
    total = 0
    for x in a:
        total ^= x
    return total

def or_of(a):
    total = 0
    for x in a:
        total |= x
    return total

def exponent_xor(n):
    factors = prime_factors(n)
    return xor_of(factors.count(p) for p in set(factors))

def gcd_of(a):
    total = 0
    for x in a:
        total = gcd(total, x)
    return total

def mex_of(a):
    return min(set(range(len(a) + 1)) - set(a))

def mex_from_one(a):
    return mex_of([0, *a])

def count_of_min(a):
    return a.count(min(a))

def count_of_max(a):
    return a.count(max(a))

def place_of_min(a):
    return a.index(min(a)) + 1

def place_of_max(a):
    return a.index(max(a)) + 1

def leading(flags):
    return (flags + [False]).index(False)

def rising(a):
    return sorted(a)

def falling(a):
    return sorted(a, reverse=True)

def backwards(a):
    return a[::-1]

def gaps(a):
    return [abs(y - x) for x, y in zip(a, a[1:])]

def gaps_from_zero(a):
    return gaps([0, *a])

def odd_places(a):
    return a[::2]

def even_places(a):
    return a[1::2]

def odd_places_from_end(a):
    return a[::-2]

def without_first(a):
    return a[1:]

def without_last(a):
    return a[:-1]

def distinct(a):
    return sorted(set(a))

from collections import Counter

def frequencies(a):
    return [count for _, count in sorted(Counter(a).items())]

def bit_columns(a):
    return [sum(x >> bit & 1 for x in a) for bit in range(max(a, default=0).bit_length())]
