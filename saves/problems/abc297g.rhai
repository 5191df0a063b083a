// AtCoder ABC 297 G, Constrained Nim 2. Take from L to R stones from one pile.
// Each pile is a game of its own, and carries L and R with it: [stones, L, R].

fn input(io) {
    let n = io.int(1, 200_000);
    let l = io.int(1, 1_000_000_000);
    let r = io.int(l, 1_000_000_000);
    io.line();
    let piles = io.ints(n, 1, 1_000_000_000);
    parts(piles.map(|stones| [stones, l, r]))
}

fn moves(p) {
    let out = [];
    for taken in max(p[1], 1)..=min(p[2], p[0]) { out.push([p[0] - taken, p[1], p[2]]); }
    out
}

// A guess says nothing where it gives no value.
fn guess(stones, l, r) { if 1 <= l && l <= r { stones % (l + r) / l } }
