// Green Hackenbush on trees. Cut an edge, and all that it held up falls away.
// A position is a string in which each pair of brackets is an edge, and what stands on that
// edge is written between them: "(()())" is a Y.

fn moves(tree) {
    let out = [];
    let opened = [];
    for (letter, i) in tree.chars() {
        if letter == '(' {
            opened.push(i);
        } else {
            out.push(tree.sub_string(0, opened.pop()) + tree.sub_string(i + 1));
        }
    }
    out
}

// A stalk of n edges.
fn position(n) {
    let stalk = "";
    stalk.pad(n, '(');
    stalk.pad(2 * n, ')');
    stalk
}

// One edge that bears two stalks.
fn position(x, y) { "(" + position(x) + position(y) + ")" }

// A case gives the parent of node 1, of node 2, and so on. Node 0 is the ground.
// The trees that stand on the ground are games of their own.
fn start(parents) {
    let borne = [];
    borne.pad(parents.len() + 1, "");
    let trees = [];
    for node in range(parents.len(), 0, -1) {
        let parent = parents[node - 1];
        if parent >= node { throw `the parent of node ${node} must be below ${node}`; }
        let tree = "(" + borne[node] + ")";
        if parent == 0 { trees.push(tree); } else { borne[parent] += tree; }
    }
    parts(trees)
}

// The same, as a judge gives it: a count, and that many numbers.
fn input(io) {
    let n = io.int(0, 100_000);
    io.line();
    let parents = [];
    for node in 1..=n {
        let parent = io.int(0, node - 1);
        parents.push(parent);
    }
    start(parents)
}

// The colon principle: branches that meet count as one stalk, of their XOR.
fn guess(n) { n }
fn guess(x, y) { (x ^ y) + 1 }
