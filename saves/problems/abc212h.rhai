// AtCoder ABC 212 H, Nim Counting. Count the lists of 1 to N piles, each of a size from A,
// on which the first player wins Nim. The answer is a count, so `answer` works it out.

const MODULUS = 998_244_353;

fn input(io) {
    let n = io.int(1, 200_000);
    let k = io.int(1, 65_535);
    io.line();
    let sizes = io.ints(k, 1, 65_535);
    let distinct = sizes.sorted();
    distinct.dedup();
    io.need(distinct.len() == k);
    #{ n: n, sizes: sizes }
}

fn moves(pile) {
    let out = [];
    for left in 0..pile { out.push(left); }
    out
}

fn answer(problem) {
    let values = problem.sizes.map(|size| grundy(size));
    let ways = [1];     // ways[x] counts the lists whose values have the XOR x.
    while ways.len() <= values.max() { ways.pad(2 * ways.len(), 0); }
    let won = 0;
    for piles in 1..=problem.n {
        let next = [];
        next.pad(ways.len(), 0);
        for (count, x) in ways {
            for value in values { next[x ^ value] = (next[x ^ value] + count) % MODULUS; }
        }
        ways = next;
        won = (won + ways.extract(1).sum()) % MODULUS;
    }
    won
}
