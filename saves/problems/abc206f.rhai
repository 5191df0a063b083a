// AtCoder ABC 206 F, Interval Game 2. Pick a half-open interval that meets no picked one.
// A position lists the intervals that are still free. A pick leaves those on its left and
// those on its right, which no longer affect each other.

fn input(io) {
    let n = io.int(1, 100);
    let intervals = [];
    for i in 0..n {
        io.line();
        let l = io.int(1, 99);
        let r = io.int(l + 1, 100);
        intervals.push([l, r]);
    }
    intervals.sorted()
}

fn moves(free) {
    let out = [];
    for pick in free {
        let left = free.filter(|other| other[1] <= pick[0]);
        let right = free.filter(|other| other[0] >= pick[1]);
        out.push(parts([left, right]));
    }
    out
}

// The table has n intervals in a chain, of which each meets the next.
fn position(n) {
    let chain = [];
    for i in 1..=n { chain.push([i, i + 2]); }
    chain
}
