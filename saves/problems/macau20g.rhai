// ICPC Macau 2020 G, Game on Sequence. Move the token to the right, onto a value that differs
// from its own in at most one bit. "1 v" appends v, and "2 k" asks who wins from place k.
// A position is the sequence from the token on, and `answer` gives a line for each question.

fn input(io) {
    let n = io.int(1, 200_000);
    let m = io.int(1, 200_000);
    io.line();
    let values = io.ints(n, 0, 255);
    let questions = [];
    for i in 0..m {
        io.line();
        let kind = io.int(1, 2);
        if kind == 1 {
            let value = io.int(0, 255);
            values.push(value);
        } else {
            let k = io.int(1, values.len());
            questions.push([k - 1, values.len()]);
        }
    }
    #{ values: values, questions: questions }
}

fn moves(values) {
    let out = [];
    for i in 1..values.len() {
        if popcount(values[0] ^ values[i]) <= 1 { out.push(values.extract(i)); }
    }
    out
}

fn answer(game) {
    game.questions.map(|q| if wins(game.values.extract(q[0]..q[1])) { "Grammy" } else { "Alice" })
}
