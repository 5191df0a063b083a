// Every position that one move reaches from n. parts([a, b]) is a sum of two.
fn moves(n) {
    let out = [];
    for take in [1, 2] {
        if take <= n { out.push(n - take); }
    }
    out
}

// Optional: a formula to test against the table.
fn guess(n) { n % 3 }
