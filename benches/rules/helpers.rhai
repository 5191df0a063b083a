// Take from one heap a number of stones that shares no factor with the other heap.
fn common(a, b) { if b == 0 { a } else { common(b, a % b) } }
fn may_take(count, other) { common(count, other) == 1 }

fn moves(p) {
    let out = [];
    for count in 1..=min(p[0], 20) { if may_take(count, p[1]) { out.push([p[0] - count, p[1]]); } }
    for count in 1..=min(p[1], 20) { if may_take(count, p[0]) { out.push([p[0], p[1] - count]); } }
    out
}
