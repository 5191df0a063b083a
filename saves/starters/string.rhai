// A position is a string. Remove two equal letters that stand side by side.
fn moves(s) {
    let out = [];
    for i in 1..s.len() {
        if s[i - 1] == s[i] { out.push(s.sub_string(0, i - 1) + s.sub_string(i + 1)); }
    }
    out
}

// A case is one word of 1 to 20 of these letters.
fn input(io) {
    let s = io.word("ab", 1, 20);
    s
}

// The table has the word that spells n in binary.
fn position(n) {
    let s = "";
    while n > 0 {
        s = (if n % 2 == 0 { "a" } else { "b" }) + s;
        n /= 2;
    }
    s
}
