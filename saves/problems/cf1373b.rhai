// Codeforces 1373 B, 01 Game. Delete two neighbouring characters that differ.
// A position is the string itself.

fn input(io) {
    let s = io.word("01", 1, 100);
    s
}

fn moves(s) {
    let out = [];
    for i in 1..s.len() {
        if s[i - 1] != s[i] { out.push(s.sub_string(0, i - 1) + s.sub_string(i + 1)); }
    }
    out
}

// The table has x zeros and then y ones.
fn position(x, y) {
    let s = "";
    s.pad(x, '0');
    s.pad(x + y, '1');
    s
}
