use super::*;
use crate::formats::judge;
use crate::piles::xor;
use crate::stones::{Count, Total, grundy_values};
use crate::stress::{Answer, Extent};

fn in_layout(layout: Layout, game: Game) -> Problem {
    Problem { layout, rules: layout.rules(), ..Problem::contest(game) }
}

#[test]
fn every_round_keeps_to_its_bounds_and_its_layout() {
    let modest = Bounds { nodes: 120, edges: 900, stones: 25, ..Bounds::CONTEST };
    let least = Bounds { nodes: 2, edges: 1, stones: 1, piles: 1, height: 1, ..modest };
    let odd = Bounds { fewest_piles: 3, height: u64::MAX, empty: true, parallel: false, ..modest };
    for layout in Layout::ALL {
        for game in [Game::Stones, Game::Piles] {
            if layout.game().is_some_and(|own| own != game) {
                continue;
            }
            let problem = in_layout(layout, game);
            for bounds in [modest, least, odd] {
                for round in Rounds::new(&problem, bounds, 1).take(16) {
                    for run in round.cases.chunk_by(|a, b| problem.can_follow(a, b)) {
                        judge::write(run, layout).unwrap();
                    }
                    for case in &round.cases {
                        assert!(bounds.admits(case), "{}: {case:?}", round.name);
                        assert!(Extent::of([case]).items() > 0);
                    }
                }
            }
        }
    }
}

#[test]
fn the_first_rounds_reach_every_limit_of_the_contest() {
    let problem = Problem::contest(Game::Stones);
    let rounds = Rounds::new(&problem, Bounds::CONTEST, 7).take(16);
    let cases: Vec<Case> = rounds.flat_map(|round| round.cases).collect();
    assert!(cases.iter().all(|case| Bounds::CONTEST.admits(case)));
    let full = Extent { cases: 1, nodes: 5_000, edges: 100_000, stones: 300, piles: 0 };
    assert!(cases.iter().any(|case| Extent::of([case]) == full));
    let past_32_bits = |case: &Case| {
        let answer = problem.answer(case, &crate::stones::Budget::asked());
        matches!(answer, Answer::Number(count) if count > Count::from(u32::MAX))
    };
    assert!(cases.iter().any(past_32_bits));
}

#[test]
fn all_tiny_boards_are_there() {
    let boards = tiny::all(Game::Stones).filter_map(|case| match case {
        Case::Stones(case) if case.stones().is_empty() => Some(case.dag().node_count()),
        _ => None,
    });
    // There are 543 labelled DAGs on 4 nodes.
    assert_eq!(boards.filter(|&nodes| nodes == 4).count(), 543);
}

#[test]
fn the_zero_shape_is_zero() {
    for game in [Game::Stones, Game::Piles] {
        let problem = Problem::contest(game);
        let mut generator = Generator::new(&problem, Bounds::CONTEST, 3);
        for case in generator.cases(100, Size::Medium, Some(Shape::Zero)) {
            match case {
                Case::Piles(piles) => assert_eq!(xor(&piles), 0),
                Case::Stones(case) => {
                    let values = grundy_values(case.dag());
                    let values = case.stones().iter().map(|stone| values[stone.index()]);
                    assert!(Total::of(values, problem.rules.limit).is_zero());
                }
            }
        }
    }
}
