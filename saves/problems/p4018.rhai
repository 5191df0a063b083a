// Luogu P4018, Roy and October. Take p^k stones, where p is a prime and k is 0 or more.

fn input(io) {
    let n = io.int(1, 50_000_000);
    n
}

fn moves(n) {
    let out = [];
    if n > 0 { out.push(n - 1); }
    for p in 2..=n {
        if !is_prime(p) { continue; }
        let power = p;
        while power <= n {
            out.push(n - power);
            power *= p;
        }
    }
    out
}

fn guess(n) { n % 6 }
