use std::path::Path;

use super::*;
use crate::games::rule::input::SmallIo;
use crate::games::rule::{Part, Rule, RuleSolver, Sum};

/// `NIMSCOPE_SEEDS=0..100000` runs more of them.
#[test]
fn random_programs_agree() {
    let seeds = std::env::var("NIMSCOPE_SEEDS").unwrap_or("0..500".into());
    let (from, to) = seeds.split_once("..").unwrap();
    let seeds: std::ops::Range<u64> = from.parse().unwrap()..to.parse().unwrap();
    let whole = seeds.clone().filter(|&seed| agrees_at_random(seed)).count();
    assert!(whole > seeds.count() / 2, "only {whole} ran to their end");
}

#[test]
fn the_corners_of_the_language_agree() {
    for body in [
        "[7 / -2, -7 % 3, 1 << -1, -8 >> 1, 2 ** 10, 1 << 63, 7.5 % 2, 2 ** 0.5, 1 == 1.0, 0.1 + 0.2 == 0.3]",
        "9223372036854775807 + n",
        "[1, 2][n]",
        r#"[() == (), 1 == "1", 'a' == "a", 'a' < "b", 1 < "a", true & false, true ^ true, 'a' + 'b', "a" + ()]"#,
        r#"[1.5 + "x", [1, "a", 'c', (), 2.0].to_string(), "a".to_debug(), 255.to_hex(), parse_int("12")]"#,
        r#"let s = " a b "; s.trim(); [s.split(), s.to_chars(), s.bytes, s[-1], s[1..], s[..1], s.starts_with("a")]"#,
        r#"let s = "abcdef"; s[1..3] = "X"; let t = []; for c in s.chars(1, 2) { t.push(c); } [s, t]"#,
        "let a = []; for b in 5.bits(0, 3) { a.push(b); } for x in range(0.0, 1.0, 0.5) { a.push(x); } a",
        "let r = 1..=4; let a = []; for i in r { a.push(i); } [a, r.start, r.end, r.contains(4), (2..2).is_empty()]",
        "let a = []; for i in range(0..9, 4) { a.push(i); } for i in range(0, 9, -1) { a.push(i); } a",
        "let x = 5; x.set_bit(1, true); [x, x.get_bits(0, 2), x.is_odd, sign(-x), PI() > 3]",
        r#"let m = #{ b: 1, a: [2] }; m.c = m.len(); [m.keys(), m.values(), m.d, m?.e?.f, m.to_json(), m.map(|k, v| k)]"#,
        r#"[["b", "a"].order(), [2, 1].order_desc(), [1, 1, 2].find_map(|v| if v > 1 { v }), [-1].map(Fn("abs"))]"#,
        "let a = [1, 2, 4]; a.dedup(|x, y| y - x == 1); a.sort(|x, y| x > y); a",
        "let x = 1; x.call(|d| this += d, 2); [x, call(|v| v, 3), is_def_var(\"x\"), is_def_fn(\"moves\", 1)]",
        "let add = |a| |b| a + b + n; add.call(1).call(2)",
        "let f = (); f = |k| if k == 0 { 0 } else { k + 1 }; f.call(3)",
        "[n.half(), [4].half(), \"s\".half()] } fn int.half() { this / 2 } fn array.half() { 0 } fn half() { -1",
        "let x = while false {}; let y = for i in 0..9 { if i > n { break i; } }; [x, y, { 1; }, if false { 1 }]",
        "let x = () ?? return 7; x",
        "const A = [1]; A.push(2); A",
        "[switch 1.5 { 0..2 => 1, _ => 2 }, switch 'a' { \"a\" => 1, 'a' => 2 }, switch n { 9 => 1 }]",
        "if n { 1 }",
        "missing",
        "if n < 0 { missing(1); } 0",
    ] {
        let (source, n) = (format!("fn moves(n) {{ {body} }}"), [CaseValue::Number(2)]);
        assert_eq!(compiled(&source, &n), interpreted(&source, &n), "{body}");
    }
}

/// Some of the positions that play reaches from small cells and cases.
fn positions(source: &str) -> Vec<Part> {
    let mut solver =
        RuleSolver::new(&Rule::parse(source).unwrap(), false, Budget::asked()).unwrap();
    let mut rng = SeededRng::new(1);
    let mut sums: Vec<Sum> = solver.position(&[3, 2, 4][..solver.indices()]).into_iter().collect();
    for _ in 0..8 {
        sums.extend(
            solver.read_case(&mut SmallIo::new(&mut rng, 2)).ok().and_then(|case| case.sum()),
        );
    }
    let mut parts: Vec<Part> = sums.into_iter().flat_map(|sum| sum.0).collect();
    for place in 0..parts.len() {
        parts.extend(
            solver.options(&parts[place]).into_iter().flatten().flat_map(|sum| sum.0).take(3),
        );
    }
    parts
}

#[test]
fn every_script_in_the_project_agrees() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["saves/rules", "saves/problems", "benches/rules", "fuzz/seeds/script"];
    let files =
        folders.into_iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    for path in
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "rhai")
    {
        let source = std::fs::read_to_string(&path).unwrap();
        let positions: Vec<CaseValue> = positions(&source).into_iter().map(Into::into).collect();
        assert_eq!(compiled(&source, &positions), interpreted(&source, &positions), "{path:?}");
        assert!(!positions.is_empty(), "{path:?}");
        fuzz(source.as_bytes());
    }
}
