//! Random programs that always end, and that copy, share and change their values in every way.

use crate::base::random::SeededRng;

/// A capital in `‹›` is filled in from its list below. A small letter there is one of the two
/// variables of its type: `‹i›` integer, `‹a›` array, `‹g›` array of arrays, `‹s›` string, `‹m›` map.
#[rustfmt::skip]
const INTEGERS: &[&str] = &[
    "‹i›", "‹i›", "n", "0", "1", "2", "3", "-1", "100000", "(TOP + 0)",
    "(‹I› + ‹I›)", "(‹I› - ‹I›)", "(‹I› * ‹I› % 7)", "(‹I› / 2)", "(‹I› % 3)", "(‹I› & ‹I›)", "(‹I› | 4)",
    "(‹I› ^ ‹I›)", "(‹I› >> 1)", "(‹I› % 9 << 2)", "(-‹i›)", "((‹I› % 5) ** 2)", "min(‹I›, ‹I›)", "abs(‹I›)",
    "‹a›.len()", "‹a›.len", "len(‹A›)", "‹s›.len()", "‹m›.len()", "(‹a›.pop() ?? 0)", "(‹a›.shift() ?? 1)",
    "(‹a›.get(‹I›) ?? 2)", "(‹a›.remove(‹I›) ?? 3)", "‹g›[‹K›].len()", "(‹g›[‹K›].pop() ?? 4)",
    "‹a›.index_of(‹I›)", "‹s›.index_of('b')", "‹s›.index_of(‹S›)", "‹m›.count", "(‹m›[‹S›]?.len() ?? 5)",
    "(if ‹B› { ‹I› } else { ‹I› })", "({ ‹i› += 1; ‹I› })", "total(‹A›)", "‹A›.sum()", "gcd(‹I›, 12)",
    "(switch ‹I› { 0 | 1 => ‹I›, 2 if ‹B› => 7, 2..5 => ‹I›, 5..=9 if ‹B› => 8, _ => ‹I› })",
    "(switch ‹S› { \"a\" => 1, \"\" => ‹I›, _ => 0 })", "(switch ‹A› { [] => 1, [1, 2] => 2, _ => 3 })",
    "‹A›.reduce(|t, v| t + v, n)", "‹A›.reduce_rev(|t, v, k| t % 9 * k + v, 0)", "(‹A›.find(|v| v > 1) ?? 0)",
    "‹A›.index_of(|v| v == n)", "(‹I› * 0.5).floor().to_int()", "TABLE[‹K›][0]", "popcount(‹I›)",
    "({ let k = 0; loop { k += 1; if k > 2 || ‹B› { break k; } } })", "Fn(\"total\").call(‹A›)",
    "({ let f = |u, v| u - v + n; f.curry(‹I›).call(n) })",
];
#[rustfmt::skip]
const ARRAYS: &[&str] = &[
    "‹a›", "‹a›", "‹a›", "[]", "[1, 2]", "[3, 1, 2]", "‹g›[‹K›]", "TABLE[‹K›]", "‹m›.list", "[‹I›, ‹I›]",
    "(‹A› + ‹A›).extract(0, 9)", "‹a›.extract(‹I›)", "‹a›.extract(‹I›, ‹I›)", "‹a›.extract(1..‹I›)",
    "‹A›.map(|v| v + n)", "‹A›.map(|v, k| v * k % 5)", "‹A›.filter(|v| v % 2 == 0)", "‹A›.map(|| this + 1)",
    "same(‹A›)", "grown(‹a›, ‹I›)", "pair(‹a›, ‹a›)[‹K›]", "‹A›.sorted()", "‹a›.drain(|v| v > 2)",
    "‹a›.retain(|v, k| k != 1)", "‹a›.drain(‹I›, 2)", "‹a›.split(‹I›)", "‹A›.zip([2, n], |u, v| u - v)",
    "(if ‹B› { ‹A› } else { ‹A› })", "‹A›.map(double)", "‹a›.itself()", "same({ ‹T› ‹A› })",
];
#[rustfmt::skip]
const STRINGS: &[&str] = &[
    "‹s›", "‹s›", "\"\"", "\"a\"", "\"abé\"", "(‹S› + ‹S›).sub_string(0, 9)", "(‹S› + ‹I›)", "('b' + ‹S›)",
    "`${‹I›}:${‹A›}`", "‹s›.sub_string(‹I›)", "‹s›.sub_string(‹I›, ‹I›)", "‹s›.sub_string(1..‹I›)", "‹S›.to_upper()",
    "‹S›.split('b')[0]", "‹I›.to_string()", "same(‹s›)", "(‹s› + \"xyz\")[1..3]", "type_of(‹A›)", "`${‹m›}`",
];
#[rustfmt::skip]
const CONDITIONS: &[&str] = &[
    "true", "‹i› < n", "‹I› < ‹I›", "‹I› >= 2", "‹I› == ‹I›", "‹I› != 0", "(‹B› && ‹B›)", "(‹B› || ‹B›)",
    "!(‹B›)", "‹a› == ‹A›", "‹S› < ‹S›", "‹s› != ‹S›", "(‹I› in ‹a›)", "(‹I› !in 1..4)", "('a' in ‹S›)",
    "‹a›.is_empty()", "‹A›.some(|v| v > n)", "‹A›.all(|v| v > 0)", "(‹S› in ‹m›)", "‹I› * 0.5 <= 1", "g1 == g2",
];
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "‹i› = ‹I›;", "‹a› = ‹A›;", "‹s› = ‹S›;", "‹i› += ‹I›;", "‹i› -= 1;", "‹i› %= 50;", "‹i› ^= ‹I›;",
    "‹a›.push(‹I›);", "‹a›.push(‹I›);", "push(‹a›, ‹I›);", "‹a› += ‹A›.extract(0, 5);", "‹a› += ‹I›;", "‹a›.insert(‹I›, ‹I›);",
    "‹a›.truncate(‹I›);", "‹a›.reverse();", "‹a›.sort();", "‹a›.sort(|u, v| v - u);", "‹a›.dedup();", "‹a›.clear();",
    "‹a›.pad(‹I› % 6, ‹I›);", "‹a›.set(‹I›, ‹I›);", "‹a›.splice(1, 1, ‹A›);", "‹a›.for_each(|k| this += k);", "‹a›.add(‹I›);",
    "if !‹a›.is_empty() { a1.push(0); a1[-1] = n; }", "a2.pad(2, 1); a2[‹K›] += n;",
    "‹g›[‹K›] = ‹A›;", "‹g›[‹K›].push(‹I›);", "‹g›[‹K›] += ‹g›[‹K›].extract(0, 3);", "‹g› = ‹g›;", "‹g› = [‹A›, ‹A›];",
    "‹g›[‹K›].add(‹I›);", "‹g›.push(‹a›);", "‹g›.reverse();", "‹g› = same(‹g›);", "‹g› = ‹g›.extract(0, 2);",
    "g1[0].pad(1, 7); g1[0][0] -= 1;", "‹g› = TABLE;", "‹g›.pad(4, ‹a›);", "‹g›.chop(2);",
    "‹s› += ‹S›.sub_string(0, 4);", "‹s› += 'c';", "‹s›.pop();", "‹s›.set(‹I›, 'z');", "s1.pad(2, '.'); s1[‹K›] = '#';",
    "‹s›.truncate(‹I›);", "‹s›.replace(\"a\", \"bb\");", "‹s›.crop(1);", "‹s›.remove('b');",
    "‹m›.count += ‹I›;", "‹m›.list.push(‹I›);", "‹m›.list = ‹A›;", "‹m›[\"k\" + ‹i› % 3] = ‹S›;", "‹m› = ‹m›;",
    "‹m›.remove(\"k1\");", "‹m› += #{ k2: \"v\" };", "‹m› = ‹m›.filter(|name, v| name != \"k0\");",
    "if ‹B› { ‹T› } else { ‹T› ‹T› }", "if ‹B› { ‹T› }", "{ let i1 = ‹I›; let a1 = ‹A›; ‹T› ‹T› }",
    "for k in 0..‹I› % 4 { ‹i› += k; ‹T› }", "for k in range(3, ‹I› % 3, -2) { ‹T› ‹a›.push(k); }",
    "for (v, k) in ‹A›.extract(0, 3) { if ‹B› { continue; } ‹i› += v * k; ‹T› if ‹B› { break; } }",
    "for row in ‹g› { row.push(1); ‹a› = row; }", "for c in ‹S› { ‹s› = \"\" + c; }",
    "{ let k = 0; while k < 3 && ‹B› { k += 1; ‹T› } }", "{ let k = 0; do { k += 1; ‹T› } until k > 1; }",
    "{ let seen = ‹A›; let f = |v| seen.push(v); f.call(1); ‹a› = seen; f.call(2); ‹g›[‹K›] = seen; }",
    "{ let k = ‹I›; let f = || k; k += 1; ‹i› = f.call(); }",
    "{ let it = #{ at: ‹A›, put: |v| this.at.push(v) }; it.put(‹I›); ‹a› = it.at; }",
];

const SURROUNDINGS: &str = "
const TOP = 4;
let TABLE = [[1], [2]];
TABLE[1].push(TOP);
fn same(value) { value }
fn double(v) { 2 * v }
fn pair(a, b) { [a, b] }
fn grown(a, v) { a.push(v); a }
fn total(a) { let t = 0; for v in a { t += v; } t }
fn add(v) { this.push(v); }
fn itself() { this }
fn moves(n) {
    let i1 = n; let i2 = 1; let a1 = [n]; let a2 = [2, 1]; let s1 = \"ab\"; let s2 = \"\";
    let g1 = [a1, [n, 0]]; let g2 = [[], []]; let m1 = #{ count: 0, list: [] }; let m2 = m1;
    BODY
    return [i1, i2, a1, a2, s1, s2, g1, g2, m1, m2, TABLE];
}";

pub fn program(rng: &mut SeededRng) -> String {
    let body: Vec<_> = (0..12).map(|_| filled(rng, "‹T›", 0)).collect();
    let body = body.join("\n    ");
    // Only in a script that has no map are closures compiled in place.
    let mut text = SURROUNDINGS.replace("BODY", &body);
    if rng.one_in(2) {
        let has_map = |line: &&str| ["m1", "m2", "#{"].iter().any(|sign| line.contains(sign));
        let body: Vec<_> = body.lines().filter(|line| !has_map(line)).collect();
        text =
            SURROUNDINGS.replace("#{ count: 0, list: [] }", "0").replace("BODY", &body.join("\n"));
    }
    text
}

fn filled(rng: &mut SeededRng, form: &str, depth: usize) -> String {
    let mut pieces = form.split(['‹', '›']);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    while let Some((gap, after)) = pieces.next().zip(pieces.next()) {
        let forms = match gap {
            "I" => INTEGERS,
            "A" => ARRAYS,
            "S" => STRINGS,
            "B" => CONDITIONS,
            "T" => STATEMENTS,
            "K" => &["0", "1", "-1", "n % 2"],
            _ => &[&*format!("{gap}1"), &*format!("{gap}2")],
        };
        // The first forms of each list lead to few others.
        let choices = if depth > 2 { &forms[..forms.len().min(2)] } else { forms };
        let form = rng.pick(choices);
        text += &filled(rng, form, depth + 1);
        text += after;
    }
    text
}
