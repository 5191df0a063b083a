// A position is a whole list of heaps. Take any stones from the first heap or the last.
fn moves(heaps) {
    let out = [];
    for i in 0..heaps.len() {
        if i != 0 && i != heaps.len() - 1 { continue; }
        for left in 0..heaps[i] {
            let next = heaps;
            next[i] = left;
            out.push(next.filter(|heap| heap > 0));
        }
    }
    out
}

// Typed numbers are one position, and not a sum of heaps.
fn start(numbers) { numbers.filter(|heap| heap > 0) }

// The table has the lists [x, 2, y].
fn position(x, y) { start([x, 2, y]) }
