// Peg solitaire in a row: a peg jumps over its neighbour into a hole, and the neighbour is removed.
fn moves(row) {
    let out = [];
    for i in 0..row.len() - 2 {
        let three = row.sub_string(i, 3);
        if three == "oo." || three == ".oo" {
            let after = if three == "oo." { "..o" } else { "o.." };
            out.push(row.sub_string(0, i) + after + row.sub_string(i + 3));
        }
    }
    out
}

fn position(n) {
    let row = "";
    for i in 0..n { row += if i % 2 == 0 { "oo." } else { "" }; }
    row
}
