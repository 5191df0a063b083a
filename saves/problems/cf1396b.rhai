// Codeforces 1396 B, Stoned Game. Take one stone from a pile that the last move did not use.
// A position remembers that move: [the pile that is barred, the other piles].

fn input(io) {
    let n = io.int(1, 100);
    io.line();
    let piles = io.ints(n, 1, 100);
    start(piles)
}

fn moves(p) {
    let out = [];
    for (pile, i) in p[1] {
        let others = p[1];
        others.remove(i);
        if p[0] > 0 { others.push(p[0]); }
        // Sorting makes one position of all the orders of the same piles.
        if pile > 0 { out.push([pile - 1, others.sorted()]); }
    }
    out
}

fn start(piles) { [0, piles.sorted()] }

fn position(x, y) { start([x, y]) }
