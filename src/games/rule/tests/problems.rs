//! Scripts that read a judge's input, give other answers than a winner, or play for points.

use super::*;
use crate::base::random::SeededRng;
use crate::games::rule::input::{InputFault, TextIo};

const NIM: &str = "fn moves(n) { let out = []; for left in 0..n { out.push(left); } out }";
/// Take a number from either end of a row, and score it.
const ENDS: &str = "
    fn input(io) { io.ints(io.int(1, 5000), -1_000_000_000, 1_000_000_000) }
    fn moves(row) {
        if row.is_empty() { return []; }
        [gain(row[0], row.extract(1)), gain(row[-1], row.extract(0, row.len() - 1))]
    }";

fn answer(solver: &mut RuleSolver, input: &str) -> Result<CaseAnswer, RuleError> {
    solver.read_case(&mut TextIo::new(input)).and_then(|case| solver.answer(&case))
}

fn lines(source: &str, input: &str) -> String {
    match answer(&mut solver(source, false), input).unwrap() {
        CaseAnswer::Lines { lines, .. } => lines.join("|"),
        CaseAnswer::Position(evaluation) => evaluation.value().to_string(),
    }
}

fn fault(source: &str, input: &str) -> ScriptFault {
    match answer(&mut solver(source, false), input) {
        Err(RuleError::Script(error)) => error.fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_answer_may_be_a_count_or_a_move() {
    assert_eq!(
        lines(&format!("{NIM} fn answer(heaps) {{ winning_moves(heaps).len() }}"), "3 5 7 9"),
        "1"
    );
    let first_move = "fn answer(heaps) {
        if !wins(heaps) { return \"lose\"; }
        let after = best_move(heaps);
        for (heap, i) in heaps { if after[i] != heap { return [[heap - after[i], i + 1], after]; } }
    }";
    assert_eq!(lines(&format!("{NIM} {first_move}"), "3 3 6 9"), "4 3|3 6 5");
    assert_eq!(lines(&format!("{NIM} {first_move}"), "2 4 4"), "lose");
    let twice = "fn moves(n) { if n > 0 { [0, 0] } else { [] } } fn answer(case) { let new = case[0]; winning_moves(new) }";
    assert_eq!(lines(twice, "1 1"), "0|0");
    assert!(matches!(
        fault(&format!("{NIM} fn answer(c) {{ wins(c) }}"), "0"),
        ScriptFault::NotAnAnswer(_)
    ));
    assert!(matches!(
        fault(&format!("{NIM} fn input(io) {{ #{{}} }}"), ""),
        ScriptFault::NeedsAnswer(_)
    ));
}

#[test]
fn a_mistake_in_moves_is_told_there_though_answer_asked() {
    let mut solver = solver("fn answer(c) { grundy(c) }\nfn moves(n) { [1 / n] }", false);
    let error = answer(&mut solver, "1 0").unwrap_err();
    assert_eq!(error.to_string(), "line 2, in moves(0): Division by zero: 1 / 0");
}

#[test]
fn a_refused_input_names_its_variable() {
    let Err(RuleError::Input(error)) = answer(&mut solver("mock-turtles", false), "2\n3 0") else {
        panic!()
    };
    assert_eq!((error.line, error.name.as_deref()), (Some(2), Some("heads")));
    let Err(RuleError::Input(error)) = answer(&mut solver("ruler", false), "2\n3 3") else {
        panic!()
    };
    assert_eq!(error.fault, InputFault::Need);
}

#[test]
fn a_built_in_game_reads_what_start_would_make() {
    for named in &NAMED_RULES {
        let mut solver = solver(named.name, false);
        let numbers: Vec<_> = named.example.iter().map(u64::to_string).collect();
        let case =
            solver.read_case(&mut TextIo::new(&format!("{} {}", numbers.len(), numbers.join(" "))));
        assert_eq!(case.unwrap().sum(), solver.start(named.example).ok(), "{}", named.name);
    }
}

#[test]
fn scores_are_those_of_plain_minimax() {
    fn score(row: &[i64]) -> i64 {
        let Some((first, last)) = row.first().zip(row.last()) else { return 0 };
        (first - score(&row[1..])).max(last - score(&row[..row.len() - 1]))
    }
    let (mut rng, mut solver) = (SeededRng::new(1), solver(ENDS, false));
    for length in 0..60 {
        let row: Vec<i64> = (0..1 + length % 8).map(|_| rng.below(9) as i64 - 4).collect();
        let sum = Part::List(row.iter().copied().map(Part::from).collect()).into();
        assert_eq!(solver.value(&sum), Ok(PositionValue::Score(score(&row))), "{row:?}");
        let (plays, best) = (solver.scored_plays(&sum).unwrap(), solver.best_play(&sum).unwrap());
        let best = plays.iter().find(|it| Some(&it.play) == best.as_ref()).unwrap();
        assert_eq!(best.score, score(&row), "{row:?}");
        let theirs = solver.value(&sum.after(&best.play)).unwrap().score().unwrap();
        assert_eq!(best.gain - theirs, best.score);
    }
}

#[test]
fn points_need_one_position_and_an_end() {
    let take = "fn moves(n) { if n > 0 { [gain(n, n - 1)] } else { [] } }";
    assert_eq!(cells(take, false, &[0], &[4]), "0 1 1 2 2");
    assert_eq!(fault(take, "2 1 1"), ScriptFault::ScoredSum);
    assert_eq!(
        fault("fn moves(n) { if n > 0 { [gain(1, parts([0, 0]))] } else { [] } }", "1 1"),
        ScriptFault::ScoredSum
    );
    assert_eq!(
        fault("fn moves(n) { [gain(1, 1 - n)] }", "1 1"),
        ScriptFault::ScoredCycle("0".into())
    );
    assert_eq!(fault(&format!("{NIM} fn answer(c) {{ score(c) }}"), "0"), ScriptFault::NoScore);
    assert!(RuleSolver::new(&take.parse().unwrap(), true, Budget::asked()).is_err());
}

#[test]
fn a_result_may_be_a_draw() {
    let noughts = r#"
        const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
        fn input(io) { io.word("xo.", 9, 9) }
        fn has_line(s) { LINES.some(|l| s[l[0]] != '.' && s[l[0]] == s[l[1]] && s[l[1]] == s[l[2]]) }
        fn moves(s) {
            let out = [];
            if has_line(s) { return out; }
            let mark = if s.to_chars().filter(|c| c == '.').len() % 2 == 1 { 'x' } else { 'o' };
            for i in 0..9 { if s[i] == '.' { let next = s; next[i] = mark; out.push(next); } }
            out
        }
        fn result(s) { if has_line(s) { "lose" } else { "draw" } }
        fn answer(s) { [outcome(s), winning_moves(s)] }"#;
    assert_eq!(lines(noughts, "....x...o"), "draw|");
    assert_eq!(lines(noughts, "xx.oo...."), "win|xxxoo....");
    assert_eq!(lines(noughts, "xo..x...."), "lose|");
    let ring = r#"fn moves(n) { if n == 0 { [] } else { [n - 1, min(n + 1, 3)] } } fn result(n) { "win" }"#;
    assert_eq!(cells(ring, false, &[0], &[3]), "win draw draw draw");
    assert_eq!(fault(ring, "2 1 1"), ScriptFault::SumWithResult);
    assert!(matches!(
        fault("fn moves(n) { [] } fn result(n) { 1 }", "1 1"),
        ScriptFault::NotAResult(_)
    ));
}

#[test]
fn a_tree_of_contest_size_is_walked_by_recursion() {
    let source = format!(
        "{NIM}
        fn input(io) {{
            let n = io.int(1, 100_000);
            let near = [];
            near.pad(n + 1, []);
            for edge in io.tree(n) {{ near[edge[0]].push(edge[1]); near[edge[1]].push(edge[0]); }}
            near
        }}
        fn stalk(near, node, parent) {{
            let total = 0;
            for next in near[node] {{ if next != parent {{ total ^= 1 + stalk(near, next, node); }} }}
            total
        }}
        fn answer(near) {{ stalk(near, 1, 0) }}"
    );
    let edges: String = (1..100_000).map(|node| format!("{node} {}\n", node + 1)).collect();
    assert_eq!(lines(&source, &format!("100000\n{edges}")), "99999");
}

fn trusted(source: &str, input: &str) -> (Result<Evaluation, RuleError>, Vec<RuleNote>) {
    let mut solver = solver(source, false);
    solver.trust_guess(true);
    solver.set_budget(Budget::new(None, 16 << 20));
    let case = solver.read_case(&mut TextIo::new(input)).unwrap();
    (solver.evaluation(&case.sum().unwrap()), solver.notes())
}

#[test]
fn a_guess_that_holds_answers_beyond_reach() {
    let source = include_str!("../../../../saves/problems/abc297g.rhai");
    let piles: Vec<u64> = (0..200_000).map(|place| 1_000_000_000 - 4999 * place).collect();
    let total = piles.iter().fold(0, |total, pile| total ^ (pile % 1010 / 10));
    let text: String = piles.iter().map(|pile| format!(" {pile}")).collect();
    let evaluation = trusted(source, &format!("200000 10 1000{text}")).0.unwrap();
    assert_eq!((evaluation.total, evaluation.method), (Some(total), Method::TrustedGuess));
    assert_eq!(trusted(source, "1 1 2 5").0.unwrap().method, Method::Values);

    let source = include_str!("../../../../saves/problems/cf1382b.rhai");
    let evaluation = trusted(source, "2 1 1000000000").0.unwrap();
    assert_eq!((evaluation.outcome, evaluation.method), (Outcome::Lose, Method::TrustedGuess));
}

#[test]
fn a_guess_that_fails_anywhere_is_not_trusted() {
    let rule = |guess| {
        format!("fn moves(n) {{ if n > 0 {{ [n - 1] }} else {{ [] }} }} fn guess(n) {{ {guess} }}")
    };
    let huge = "2 1000000000000000000 3";
    assert_eq!(trusted(&rule("n % 2"), huge).0.unwrap().total, Some(1));
    let (evaluation, notes) = trusted(&rule("if n == 300 { 1 } else { n % 2 }"), huge);
    assert!(evaluation.unwrap_err().is_unknown());
    assert!(matches!(&notes[..], [RuleNote::GuessFails { position, .. }] if position == "300"));
    // Who wins each part alone does not tell who wins their sum.
    assert!(trusted(&rule("n % 2 == 1"), huge).0.unwrap_err().is_unknown());
}

#[test]
fn a_table_may_have_three_indices_and_a_position_a_picture() {
    let rule = format!("{NIM} fn position(x, y, z) {{ parts([x, y, z]) }}");
    assert_eq!(cells(&rule, false, &[1, 0, 2], &[2, 1, 3]), "3 2 2 3 0 1 1 0");
    let mut chomp = solver("chomp", false);
    let grid = chomp.picture(&Part::List(vec![2.into(), 1.into()])).unwrap().unwrap();
    assert_eq!(grid.rows, [vec!["#"], vec!["x", "#"]]);
}

#[test]
fn only_a_native_rule_has_heaps_of_64_bits() {
    let mut nim = solver("nim", false);
    let sum = nim.start(&[u64::MAX, 1 << 63]).unwrap();
    let play = nim.best_play(&sum).unwrap().unwrap();
    assert_eq!(sum.after(&play).numbers(), Some(vec![1 << 63; 2]));
    assert_eq!(solver(NIM, false).start(&[1 << 63]), Err(BadNumbers::TooLarge.into()));
}
