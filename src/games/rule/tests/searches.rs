//! Every way to an answer, against the plain solver.

use std::collections::BTreeSet;

use super::plain::{self, Game};
use super::*;
use crate::base::budget::Stopped;
use crate::base::random::SeededRng;

/// A game of 7 positions. Only a move to one position may go back, so sums stay finite in number.
fn random_game(rng: &mut SeededRng, may_cycle: bool) -> Game {
    let mut option = |n: usize| match rng.below(6) {
        0 if may_cycle && n >= 3 => vec![rng.within(3..=6)],
        1 if n > 0 => vec![rng.below(n.min(3)), rng.below(n.min(3))],
        2..=4 if n > 0 => vec![rng.below(n)],
        _ => vec![],
    };
    (0..7).map(|n| (0..[0, 1, 2, 2, 1, 3, 2][n]).map(|_| option(n)).collect()).collect()
}

fn agrees(solver: &mut RuleSolver, game: &Game, sum: &Sum, misere: bool) -> Outcome {
    let start = plain::sorted(sum);
    let outcomes = plain::outcomes(game, &start, misere);
    let context = format!("{game:?}, {sum}, misère {misere}");
    assert_eq!(solver.evaluation(sum).unwrap().outcome, outcomes[&start], "{context}");
    let reached = |plays: &[Play]| -> BTreeSet<_> {
        plays.iter().map(|play| plain::sorted(&sum.after(play))).collect()
    };
    let mut next: BTreeSet<_> = plain::successors(game, &start).into_iter().collect();
    assert_eq!(reached(&solver.plays(sum).unwrap()), next, "{context}");
    match solver.best_play(sum).unwrap() {
        None => assert!(next.is_empty()),
        Some(play) => {
            let wanted = [
                (Outcome::Win, Outcome::Lose),
                (Outcome::Lose, Outcome::Win),
                (Outcome::Draw, Outcome::Draw),
            ];
            let found = (outcomes[&start], outcomes[&plain::sorted(&sum.after(&play))]);
            assert!(wanted.contains(&found), "{context}");
        }
    }
    next.retain(|next| outcomes[next] == Outcome::Lose);
    let winning = solver.winning_plays(sum, 1000).unwrap();
    assert_eq!((reached(&winning.list), winning.is_whole), (next, true), "{context}");
    let first = solver.winning_plays(sum, 1).unwrap();
    assert_eq!(first.is_whole, winning.list.len() <= 1);
    outcomes[&start]
}

#[test]
fn scripted_games_agree_with_the_plain_solver() {
    let (mut rng, mut draws) = (SeededRng::new(1), 0);
    for round in 0..60 {
        let (misere, may_cycle) = (round % 2 == 1, round % 3 > 0);
        let game = random_game(&mut rng, may_cycle);
        let mut solver = solver(&plain::script(&game), misere);
        for parts in [1, 2, 0, 2, 3] {
            let sum = (0..parts).map(|_| Part::from(rng.below(7) as i64)).collect();
            draws += usize::from(agrees(&mut solver, &game, &sum, misere) == Outcome::Draw);
        }
        if !misere && !may_cycle {
            let found = table(&mut solver, &[0], &[6]).unwrap();
            assert!(found.iter().eq(plain::values(&game).into_iter().map(PositionValue::Grundy)));
        }
    }
    assert!(draws > 10, "{draws}");
}

#[test]
fn native_games_agree_with_the_plain_solver() {
    let mut rng = SeededRng::new(2);
    for rule in ["nim", "lasker", "grundy", "0.77", "4.07", "0.137", "0.04", "sub:2,3"] {
        let heap = Rule::parse(rule).unwrap().heap().unwrap().clone();
        let options = |n| heap.options(n).map(|left| left.heaps().map(|h| h as usize).collect());
        let game: Game = (0..7).map(|n| options(n).collect()).collect();
        for misere in [false, true] {
            let mut solver = solver(rule, misere);
            for parts in [0, 1, 1, 2, 2, 2, 3] {
                let sum =
                    (0..parts).map(|_| Part::from(rng.within(0..=7 - parts) as i64)).collect();
                agrees(&mut solver, &game, &sum, misere);
            }
        }
    }
}

#[test]
fn the_perfect_player_wins_in_the_end_where_play_can_cycle() {
    let (mut rng, mut wins) = (SeededRng::new(3), 0);
    for round in 0..80 {
        let (game, misere) = (random_game(&mut rng, true), round % 2 == 1);
        let mut solver = solver(&plain::script(&game), misere);
        let start = heaps(&[rng.within(3..=6) as i64, rng.below(7) as i64]);
        let evaluation = solver.evaluation(&start).unwrap();
        if evaluation.outcome != Outcome::Win
            || !matches!(evaluation.method, Method::Retrograde | Method::Smith)
        {
            continue;
        }
        wins += 1;
        // Whatever the opponent tries, no line comes back to where it has been.
        let mut lines = vec![vec![start]];
        while let Some(line) = lines.pop() {
            let sum = line.last().unwrap();
            let Some(play) = solver.best_play(sum).unwrap() else { continue };
            let sum = sum.after(&play);
            for reply in solver.plays(&sum).unwrap() {
                assert!(!line.contains(&sum.after(&reply)), "{game:?}: {line:?}");
                lines.push([&line[..], &[sum.after(&reply)]].concat());
            }
        }
    }
    assert!(wins > 5, "{wins}");
}

#[test]
fn smith_s_values_agree_with_the_plain_solver() {
    let (mut rng, mut counts) = (SeededRng::new(4), [0; 3]);
    for _ in 0..150 {
        // Most moves go down, so that there are many finite values beside the infinite ones.
        let mut options = |n: usize| {
            let ends: Vec<_> =
                (0..rng.below(4)).map(|_| if rng.one_in(4) { 9 } else { n.max(1) }).collect();
            ends.into_iter().filter(|_| n > 0).map(|end| vec![rng.below(end)]).collect()
        };
        let game: Game = (0..9).map(&mut options).collect();
        let mut solver = solver(&plain::script(&game), false);
        for parts in [2, 2, 3] {
            let sum = (0..parts).map(|_| Part::from(rng.below(9) as i64)).collect();
            let outcome = agrees(&mut solver, &game, &sum, false);
            counts[outcome as usize] +=
                usize::from(solver.evaluation(&sum).unwrap().method == Method::Smith);
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn many_heaps_that_can_cycle_take_little_room() {
    let rule = "fn moves(n) {
        let out = [1, 2, 4].filter(|take| take <= n).map(|take| n - take);
        if n >= 4 && n % 3 == 1 { out.push(n + 1); }
        out
    }";
    let mut solver = solver(rule, false);
    solver.set_budget(Budget::new(None, 100_000));
    let evaluation = solver.evaluation(&heaps(&[29, 28, 25, 22, 17, 13, 11, 7])).unwrap();
    assert_eq!(evaluation.method, Method::Smith);
}

#[test]
fn one_cell_that_can_cycle_leaves_the_table_no_values() {
    let rule = "fn moves(n) { if n == 3 { [3] } else if n == 0 { [] } else { [n - 1] } }";
    assert_eq!(cells(rule, false, &[0], &[2]), "0 1 0");
    assert_eq!(cells(rule, false, &[0], &[4]), "lose win lose draw draw");
}

#[test]
fn a_long_chain_needs_no_stack() {
    let rule = "fn moves(n) { if n > 0 { [n - 1] } else { [] } }";
    assert_eq!(solver(rule, false).value(&heaps(&[50_001])), Ok(PositionValue::Grundy(1)));
    assert_eq!(
        solver("sub:1", true).value(&heaps(&[50_001])),
        Ok(PositionValue::Outcome(Outcome::Lose))
    );
}

#[test]
fn a_solver_that_ran_out_answers_the_next_question() {
    let rule = "fn moves(n) { if n > 9 { [n + 1] } else if n > 0 { [n - 1] } else { [] } }";
    let mut solver = solver(rule, false);
    solver.set_budget(Budget::new(None, 100_000));
    assert_eq!(solver.value(&heaps(&[10])), Err(Stopped::Memory.into()));
    assert_eq!(solver.value(&heaps(&[9])), Ok(PositionValue::Grundy(1)));
    solver.set_budget(Budget::asked().with_time(Some(Duration::ZERO)));
    assert_eq!(solver.value(&heaps(&[10])), Err(Stopped::Time.into()));
    // What was open when time ran out is not taken for a cycle.
    solver.set_budget(Budget::new(None, 100_000));
    assert_eq!(solver.value(&heaps(&[10])), Err(Stopped::Memory.into()));
}

#[test]
fn positions_of_every_kind_come_back_whole() {
    let rule =
        r#"fn moves(p) { [p, parts([-1, parts([239, 240]), "é\"\n"]), [[], [""], 1 << 62]] }"#;
    let part = Part::List(vec![i64::MIN.into(), Part::Text("石".into())]);
    let options = solver(rule, false).options(&part).unwrap();
    let shown: Vec<String> = options.iter().map(Sum::to_string).collect();
    assert_eq!(options[0], part.into());
    assert_eq!(
        shown[1..],
        [r#"parts([-1, 239, 240, "é\"\n"])"#, r#"[[], [""], 4611686018427387904]"#]
    );
}
