//! The named rules, against values that others have published.

use super::*;

fn studied(solver: &mut RuleSolver, to: u64) -> PatternReport {
    let count = solver.indices();
    solver.report(&Domain::indices(&vec![0; count], &vec![to; count]), |_, _| ()).unwrap()
}

#[test]
fn values_are_the_published_ones() {
    for (rule, from, values) in [
        ("kayles", 0, "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2"),
        ("grundy", 0, "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3"),
        ("lasker", 0, "0 1 2 4 3 5 6 8 7 9 10 12 11 13 14 16 15 17 18 20"),
        ("mock-turtles", 1, "1 2 4 7 8 11 13 14 16 19 21 22"),
        ("ruler", 1, "1 2 1 4 1 2 1 8 1 2 1 4"),
    ] {
        let to = from + values.split(' ').count() as u64 - 1;
        assert_eq!(cells(rule, false, &[from], &[to]), values, "{rule}");
    }
    assert_eq!(cells("wythoff", false, &[0, 0], &[2, 3]), "0 1 2 3 1 2 0 4 2 0 1 5");
    assert_eq!(cells("cram", false, &[4, 4], &[4, 4]), "0");
    // On one row, Cram is Dawson's Kayles.
    assert_eq!(cells("cram", false, &[1, 0], &[1, 10]), cells("0.07", false, &[0], &[10]));
    let misere = "lose win win lose win win win win lose win win";
    assert_eq!(cells("kayles", true, &[1], &[11]), misere);
}

#[test]
fn every_name_reads_back_and_has_an_example_that_is_won() {
    for named in &NAMED_RULES {
        let rule = Rule::parse(&named.name.to_uppercase()).unwrap();
        assert_eq!((rule.text(), rule.named()), (named.name, Some(named)));
        let mut solver = solver(named.text, false);
        let sum = solver.start(named.example).unwrap();
        assert_eq!(solver.evaluation(&sum).unwrap().outcome, Outcome::Win, "{}", named.name);
    }
}

#[test]
fn the_examples_guess_right() {
    for (rule, indices, to) in [
        ("wythoff", 2, 20),
        ("staircase", 2, 6),
        ("mock-turtles", 1, 20),
        ("ruler", 1, 32),
        ("chomp", 2, 4),
        ("hackenbush", 2, 6),
    ] {
        let mut solver = solver(rule, false);
        let report = studied(&mut solver, to);
        assert!(solver.has_guess() && !report.proven, "{rule}");
        let found = (solver.indices(), report.checked_to, report.guess_fails_at);
        assert_eq!(found, (indices, to, None), "{rule}");
    }
    assert_eq!(cells("hackenbush", false, &[0], &[3]), "0 1 2 3");
}

#[test]
fn a_script_has_a_pattern_that_is_only_seen() {
    let rule = "const STEPS = [1, 3, 4];
        fn moves(n) { STEPS.filter(|step| step <= n).map(|step| n - step) }
        fn guess(n) { n % 2 }";
    let report = studied(&mut solver(rule, false), 100);
    let (pattern, miss) = (report.pattern.unwrap(), report.guess_fails_at.unwrap());
    assert_eq!((pattern.period, pattern.preperiod, report.proven), (7, 0, false));
    assert_eq!(
        (miss.index[0], miss.guess, miss.value),
        (4, Guess::Value(0), PositionValue::Grundy(2))
    );
    assert!(studied(&mut solver("sub:1,3,4", false), 100).proven);
    assert!(!studied(&mut solver("sub:1,3,4", true), 100).proven);
}

#[test]
fn a_script_that_wants_a_pair_has_two_indices() {
    let rule = "fn moves(p) { let out = []; for x in 0..p[0] { out.push([x, p[1]]); } out }";
    assert_eq!(solver(rule, false).indices(), 2);
    assert_eq!(cells(rule, false, &[1, 0], &[2, 1]), "1 1 2 2");
}

#[test]
fn a_proven_period_reaches_any_heap() {
    let mut solver = solver("kayles", false);
    let sum = heaps(&[1_000_000_000_000_000_000, 3]);
    let evaluation = solver.evaluation(&sum).unwrap();
    assert_eq!((evaluation.total, evaluation.method), (Some(1 ^ 3), Method::Period));
    let winning = solver.winning_plays(&sum, 5).unwrap();
    assert_eq!((winning.list.len(), winning.is_whole), (5, false));
    for play in &winning.list {
        assert_eq!(solver.value(&sum.after(play)), Ok(PositionValue::Grundy(0)));
    }
}
