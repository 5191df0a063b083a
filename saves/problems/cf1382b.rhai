// Codeforces 1382 B, Sequential Nim. Take any number of stones from the first pile that has any.
// The piles are not independent, so a position is the whole array.

fn input(io) {
    let n = io.int(1, 100_000);
    io.line();
    let piles = io.ints(n, 1, 1_000_000_000);
    piles
}

fn moves(piles) {
    let out = [];
    if piles.is_empty() { return out; }
    let rest = piles.extract(1);
    out.push(rest);
    for left in 1..piles[0] { out.push([left] + rest); }
    out
}

fn start(piles) { piles }

// Whoever first meets a pile above 1 wins. If there is none, the last to move does.
fn guess_list(piles) {
    let ones = piles.index_of(|pile| pile > 1);
    if ones < 0 { piles.len() % 2 == 1 } else { ones % 2 == 0 }
}
