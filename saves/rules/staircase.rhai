// Staircase Nim. Move any number of stones from one stair to the stair below it.
// A position lists the stones on each stair from the bottom up. The first is the floor,
// where stones stay.

fn moves(stairs) {
    let out = [];
    for i in 1..stairs.len() {
        for count in 1..=stairs[i] {
            let next = stairs;
            next[i] -= count;
            next[i - 1] += count;
            next[0] = 0;            // Forgetting the floor makes for fewer positions.
            out.push(next);
        }
    }
    out
}

// The table has x stones just above the floor, and y above those.
fn position(x, y) { [0, x, y] }

// A case is one staircase, floor first.
fn start(numbers) { numbers }

// Each stair has room above it for all the stones that can come down to it.
fn picture(stairs) {
    if stairs.len() + stairs.sum() > 40 { return []; }
    let rows = [];
    let height = 1;
    for i in 1..stairs.len() { height = max(height, i + stairs.extract(i).sum()); }
    for level in range(height, 0, -1) {
        let row = "";
        for (stones, i) in stairs {
            row += if level <= i { "." } else if i > 0 && level <= i + stones { "o" } else { " " };
        }
        rows.push(row);
    }
    rows
}

// Only every second stair counts.
fn guess(x, y) { x }
