// Take a prime number of stones, below 1,000. A sieve at the top level tells which those are.
let IS_PRIME = [false, false];
IS_PRIME.pad(1000, true);
for p in 2..1000 {
    for multiple in range(p * p, 1000, p) { IS_PRIME[multiple] = false; }
}

fn moves(n) {
    let out = [];
    for take in 1..=min(n, 999) { if IS_PRIME[take] { out.push(n - take); } }
    out
}
