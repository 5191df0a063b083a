// Codeforces 603 C, Lieges of Legendre. Remove one cow, or replace a pile of 2x by k piles of x.
// Each pile is a game of its own: [cows, k]. Two equal piles cancel, so only k's parity counts.

fn input(io) {
    let n = io.int(1, 100_000);
    let k = io.int(1, 1_000_000_000);
    io.line();
    let piles = io.ints(n, 1, 1_000_000_000);
    parts(piles.map(|cows| [cows, k % 2]))
}

fn moves(p) {
    let cows = p[0];
    if cows == 0 { return []; }
    let out = [[cows - 1, p[1]]];
    if cows % 2 == 0 { out.push(if p[1] % 2 == 1 { [cows / 2, p[1]] } else { parts([]) }); }
    out
}

fn guess(cows, k) {
    if k % 2 == 0 { return if cows < 3 { cows } else { 1 - cows % 2 }; }
    if cows < 5 { return [0, 1, 0, 1, 2][cows]; }
    if cows % 2 == 1 { 0 } else if guess(cows / 2, k) == 1 { 2 } else { 1 }
}
