// AtCoder ABC 270 D, Stones. Take a number of stones that is in A. Each player wants as many
// as they can get, so a move is a gain of points. A position is [stones, A].

fn input(io) {
    let n = io.int(1, 10_000);
    let k = io.int(1, min(n, 100));
    io.line();
    let one = io.int(1, 1);
    [n, [one] + io.rising(k - 1, 2, n)]
}

fn moves(p) {
    let out = [];
    for take in p[1] { if take <= p[0] { out.push(gain(take, [p[0] - take, p[1]])); } }
    out
}

// The score is the first player's stones less the second's, and all the stones are taken.
fn answer(p) { (p[0] + score(p)) / 2 }

fn position(n) { [n, [1, 3, 4]] }
