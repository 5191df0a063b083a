// CSES, Another Game. Take one coin from each of any piles, at least one.
// A move touches many piles, so a position is the whole array.

fn input(io) {
    let n = io.int(1, 200_000);
    io.line();
    let piles = io.ints(n, 1, 1_000_000_000);
    piles
}

fn moves(piles) {
    let all = [[]];
    for pile in piles {
        let taken = if pile > 0 { all.map(|next| next + [pile - 1]) } else { [] };
        all = all.map(|next| next + [pile]) + taken;
    }
    // The first of them takes nothing.
    all.extract(1)
}

fn start(piles) { piles }

fn guess_list(piles) { piles.some(|pile| pile % 2 == 1) }
