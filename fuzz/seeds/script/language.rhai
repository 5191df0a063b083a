const STEPS = [1, 3, 4];
let NAMES = #{ low: "ab", high: 'c' };
fn bump(by) { this += by; }
fn moves(n) {
    let seen = [];
    let note = |step| seen.push(`${step}${NAMES.high}`);
    for (step, i) in STEPS { if i in 0..2 { note.call(step); } }
    seen.sort(|a, b| a > b);
    let left = switch n { 0 | 1 => -1, 2..5 if n % 2 == 0 => n >> 1, _ => n - seen[-1].len };
    do { left.bump(-1); } until left < n;
    if left < 0 { [] } else { STEPS.filter(|s| s <= n).map(|s| parts([left, n - s])) }
}
