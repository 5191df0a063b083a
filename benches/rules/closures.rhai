// Take a triangular number of stones.
let STEPS = [];
for k in 1..250 { STEPS.push(k * (k + 1) / 2); }

fn moves(n) { STEPS.filter(|step| step <= n).map(|step| n - step) }
