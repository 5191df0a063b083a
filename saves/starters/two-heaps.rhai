// A position is two heaps, [x, y]. Take one stone from either, or one from both.
fn moves(p) {
    let x = p[0];
    let y = p[1];
    let out = [];
    if x > 0 { out.push([x - 1, y]); }
    if y > 0 { out.push([x, y - 1]); }
    if x > 0 && y > 0 { out.push([x - 1, y - 1]); }
    out
}

// The position in each cell of the table, and the one that typed numbers stand for.
fn position(x, y) { [x, y] }
fn start(numbers) {
    if numbers.len() != 2 { throw "this game has two heaps"; }
    numbers
}

// Optional: a formula to test against the table. It may say just who wins.
fn guess(x, y) { x % 2 == 1 || y % 2 == 1 }
