use super::*;
use crate::games::Game;
use crate::oracle::Answer;
use crate::piles::xor;
use crate::scenario::{Framing, Series};
use crate::stones::{Count, Total, grundy_values};
use crate::stress::rounds::Rounds;
use crate::stress::{Extent, JudgedProblem, Watch};

/// The cases of each round of the first lap.
fn lap(examiner: &Examiner, bounds: Bounds, seed: u64) -> Vec<Vec<Case>> {
    let mut rounds = Rounds::new(examiner, bounds, seed);
    examiner.tested_game.plans().iter().map(|_| rounds.draw().cases).collect()
}

#[test]
fn every_round_keeps_to_its_bounds_and_its_framing() {
    let modest = Bounds { nodes: 120, edges: 900, stones: 25, height: 500, ..Bounds::CONTEST };
    let least = Bounds { nodes: 2, edges: 1, stones: 1, piles: 1, height: 1, ..modest };
    let odd =
        Bounds { fewest_piles: 3, piles: 3, lowest: 0, empty: true, parallel: false, ..modest };
    let high = Bounds { lowest: 100, height: u64::MAX, ..least };
    let layouts = Layout::ALL.map(|layout| Framing { layout: Some(layout), ..Framing::default() });
    let zeros = Framing { series: Some(Series::Zero), heaps: Some(3), ..Framing::default() };
    let watch = Watch::default();
    for game in Game::ALL {
        for framing in
            layouts.iter().filter(|it| it.layout.is_some_and(|it| it.holds(game))).chain([&zeros])
        {
            let problem = JudgedProblem::contest(game).with(|it| it.framing = framing.clone());
            let examiner = Examiner::new(&problem, None, &watch).unwrap();
            for bounds in [modest, least, odd, high] {
                for cases in lap(&examiner, bounds, 1) {
                    for run in cases.chunk_by(|a, b| problem.can_follow(a, b)) {
                        problem.text(run).unwrap();
                    }
                    for case in &cases {
                        assert!(bounds.admits(case), "{case:?}");
                        assert!(Extent::of([case]).items() > 0);
                    }
                }
            }
        }
    }
}

#[test]
fn the_first_rounds_reach_every_limit_of_the_contest() {
    let (problem, watch) = (JudgedProblem::contest(Game::Stones), Watch::default());
    let examiner = Examiner::new(&problem, None, &watch).unwrap();
    let cases = lap(&examiner, Bounds::CONTEST, 7).concat();
    assert!(cases.iter().all(|case| Bounds::CONTEST.admits(case)));
    let full = Extent { cases: 1, nodes: 5_000, edges: 100_000, stones: 300, ..Extent::default() };
    assert!(cases.iter().any(|case| Extent::of([case]) == full));
    let past_32_bits = |case: &Case| {
        let answer = examiner.answer(
            &problem,
            &problem.problem(),
            case,
            &crate::base::budget::Budget::asked(),
        );
        matches!(answer, Ok(crate::oracle::Reply { answer: Answer::Number(count), .. }) if count > Count::from(u32::MAX))
    };
    assert!(cases.iter().any(past_32_bits));
}

#[test]
fn all_tiny_boards_are_there() {
    let (problem, watch) = (JudgedProblem::contest(Game::Stones), Watch::default());
    let examiner = Examiner::new(&problem, None, &watch).unwrap();
    let boards =
        examiner.tested_game.tiny(&examiner, &Bounds::CONTEST).filter_map(|case| match case {
            Case::Stones(case) if case.stones().is_empty() => Some(case.dag().node_count()),
            _ => None,
        });
    // There are 543 labelled DAGs on 4 nodes.
    assert_eq!(boards.filter(|&nodes| nodes == 4).count(), 543);
}

#[test]
fn the_zero_shape_is_zero() {
    for game in [Game::Stones, Game::Piles] {
        let problem = JudgedProblem::contest(game);
        let watch = Watch::default();
        let examiner = Examiner::new(&problem, None, &watch).unwrap();
        let mut generator = Generator::new(&examiner, Bounds::CONTEST, 3);
        for case in generator.cases(100, Size::Medium, Some(Shape::Zero)) {
            match case {
                Case::Text(text) => panic!("{text}"),
                Case::Piles(piles) => assert_eq!(xor(&piles), 0),
                Case::Stones(case) => {
                    let values = grundy_values(case.dag());
                    let values = case.stones().iter().map(|stone| values[stone.index()]);
                    assert!(Total::of(values, problem.rules().limit).is_zero());
                }
            }
        }
    }
}
