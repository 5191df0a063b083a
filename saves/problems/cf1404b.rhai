// Codeforces 1404 B, Tree Tag. Alice jumps up to da edges, and Bob up to db. Alice wins if they
// ever meet, and Bob if play goes on for ever, which the solver calls a draw.
// The players have different moves, so a position says whose turn it is:
// [turn, [Alice's node, Bob's node], [da, db], each node's neighbours].

fn input(io) {
    let n = io.int(2, 100_000);
    let a = io.int(1, n);
    let b = io.int(1, n);
    io.need(a != b);
    let da = io.int(1, n - 1);
    let db = io.int(1, n - 1);
    io.line();
    let edges = io.tree(n);
    [0, [a, b], [da, db], neighbours(n, edges)]
}

fn neighbours(n, edges) {
    let near = [];
    near.pad(n + 1, []);
    for edge in edges {
        near[edge[0]].push(edge[1]);
        near[edge[1]].push(edge[0]);
    }
    near
}

fn within(near, node, parent, distance) {
    let nodes = [node];
    for next in near[node] {
        if next != parent && distance > 0 { nodes += within(near, next, node, distance - 1); }
    }
    nodes
}

fn moves(p) {
    let turn = p[0];
    let out = [];
    if p[1][0] == p[1][1] { return out; }
    for node in within(p[3], p[1][turn], 0, p[2][turn]) {
        let next = p;
        next[0] = 1 - turn;
        next[1][turn] = node;
        out.push(next);
    }
    out
}

// They have met, so Alice has won, whoever is to move.
fn result(p) { if p[0] == 0 { "win" } else { "lose" } }

fn answer(p) { if wins(p) { "Alice" } else { "Bob" } }

// The table has the two at the ends of a path of 9 nodes, with da = x and db = y.
fn position(x, y) {
    let edges = [];
    for node in 1..9 { edges.push([node, node + 1]); }
    [0, [1, 9], [x, y], neighbours(9, edges)]
}
