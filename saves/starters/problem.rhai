// One case as the statement gives it, with its bounds. Leave out any count of cases:
// paste the problem's sample, and the framing is told from that.
fn input(io) {
    let n = io.int(1, 100_000);
    let k = io.int(1, 1_000_000_000);
    io.line();
    let heaps = io.ints(n, 1, 1_000_000_000);
    // Each heap is a game of its own, and carries k with it.
    parts(heaps.map(|stones| [stones, k]))
}

// Take 1 to k stones from one heap.
fn moves(p) {
    let out = [];
    for take in 1..=min(p[0], p[1]) { out.push([p[0] - take, p[1]]); }
    out
}

// What to print. It may also ask for grundy(game), score(game) or winning_moves(game).
fn answer(game) { if wins(game) { "Alice" } else { "Bob" } }

// The table's cells, and a formula to test on them. Trusted, it answers large cases.
fn position(stones, k) { [stones, k] }
fn guess(stones, k) { stones % (k + 1) }
