// The Ruler game. In a row of coins, turn over any unbroken run. Its rightmost coin must go
// from heads to tails. Each head is then a game of its own, so position n is one head at
// place n, counting from 1.

fn moves(n) {
    let out = [];
    let heads = [];
    for first in range(n, 0, -1) {
        out.push(parts(heads));     // The run from `first` to n leaves heads on all but n.
        heads.push(first - 1);
    }
    out
}

// A case is a count, and the places of that many heads. No two are in one place.
fn input(io) {
    let n = io.int(0, 100_000);
    io.line();
    let heads = io.ints(n, 1, 1_000_000_000);
    let places = heads.sorted();
    places.dedup();
    io.need(places.len() == n);
    parts(heads)
}

fn picture(n) {
    if n < 1 || n > 40 { return []; }
    let tails = "";
    tails.pad(n - 1, 'T');
    [tails + "H"]
}

// The largest power of two that divides n, like the marks on a ruler.
fn guess(n) { n & -n }
