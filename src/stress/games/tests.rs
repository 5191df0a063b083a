use std::time::Duration;

use super::stones::formula::Variant;
use super::*;
use crate::games::Game;
use crate::games::stones::StonesCase;
use crate::oracle::Answer;
use crate::piles::PileRule;
use crate::stones::{MoveLimit, NodeId};
use crate::stress::{Bounds, Examiner, Limits, Shape, Size, Test};
use crate::stress::{Diagnosis, Generator, Trial, Watch};

fn tests(problem: &JudgedProblem, count: usize, size: Size) -> Vec<Test> {
    let watch = Watch::default();
    let examiner = Examiner::new(problem, None, &watch).unwrap();
    let cases = Generator::new(&examiner, Bounds::CONTEST, 11).cases(count, size, None);
    examiner.tests(cases, Duration::from_secs(600)).unwrap()
}

fn board(nodes: usize, edges: &[(u32, u32)], stones: &[u32]) -> Case {
    let edges: Vec<_> =
        edges.iter().map(|&(from, to)| (NodeId(from - 1), NodeId(to - 1))).collect();
    let stones = stones.iter().map(|stone| NodeId(stone - 1)).collect();
    Case::Stones(StonesCase::new(nodes, edges, stones).unwrap())
}

#[test]
fn with_no_bug_the_variant_is_the_formula() {
    for limit in (1..=4).filter_map(MoveLimit::new) {
        let problem = JudgedProblem::contest(Game::Stones).with(|it| it.stones.rules.limit = limit);
        for Test { case, expected, .. } in tests(&problem, 100, Size::Small) {
            let Case::Stones(case) = case else { unreachable!() };
            let count = Variant::new(&case, &[], limit, None).count().unwrap();
            assert_eq!(Some(Answer::Number(count.into())), expected, "{case:?}");
        }
    }
}

#[test]
fn each_bug_counts_the_moves_that_it_lists() {
    let problem = JudgedProblem::contest(Game::Stones);
    for test in tests(&problem, 60, Size::Small) {
        let Case::Stones(case) = &test.case else { unreachable!() };
        for mistake in stones::TestedStones.mistakes(&problem) {
            let Mistake::Formula(bug) = mistake else { continue };
            let variant = Variant::new(case, &[], MoveLimit::CONTEST, Some(bug));
            let listed = variant.routes().map(|routes| routes.len() as u128);
            assert_eq!(variant.count(), listed, "{bug:?} on {case:?}");
        }
    }
}

#[test]
fn right_answers_rule_out_all_but_the_mistakes_that_need_large_inputs() {
    for (game, left) in [
        (
            Game::Stones,
            "only 6 columns in the total, only 7 columns in the total, only 8 columns in the total",
        ),
        (Game::Piles, ""),
        (Game::Rule, ""),
    ] {
        let problem = JudgedProblem::contest(game);
        let watch = Watch::default();
        let examiner = Examiner::new(&problem, None, &watch).unwrap();
        let mut suspects = Diagnosis::open(&examiner, &[]);
        for tests in [tests(&problem, 1_000, Size::Small), tests(&problem, 200, Size::Medium)] {
            let got = tests.iter().map(|test| problem.line(0, test.expected.as_ref())).collect();
            let trial = Trial { got, ..Trial::default() };
            suspects.hear(&examiner, &tests, &trial);
        }
        let methods = suspects.fitting.iter().filter(|mistake| {
            !matches!(mistake, Mistake::Printing(_) | Mistake::Piles(PilesBug::LonePile))
        });
        assert_eq!(methods.map(|mistake| mistake.name()).collect::<Vec<_>>().join(", "), left);
    }
}

#[test]
fn the_pile_variants_give_the_known_wrong_answers() {
    for (bug, piles, got) in [
        (PilesBug::FirstDoubleLift, &[7, 29, 31, 43, 47][..], "11"),
        (PilesBug::OnePileOnly, &[1, 1, 1], "impossible"),
        (PilesBug::NoTopCarry, &[1, 1, 1], "1061109567"),
        (PilesBug::OddTopCarry, &[1, 1, 1], "1"),
        (PilesBug::NoZeroNeeded, &[1, 1, 1], "1"),
        (PilesBug::Removes, &[2, 7], "5"),
    ] {
        assert!(bug.reproduces(PileRule::Any, piles, got), "{bug:?}");
        assert!(!bug.reproduces(PileRule::Any, piles, "3"), "{bug:?}");
    }
}

#[test]
fn a_difference_has_the_moves_added_and_lost() {
    let problem = JudgedProblem::contest(Game::Stones);
    let route = |steps: usize| Route::from_elem((NodeId(1), NodeId(0)), steps);
    let twice =
        Mistake::Formula(StonesBug::PairsTwice).difference(&problem, &board(2, &[(2, 1)], &[2, 2]));
    assert_eq!(twice, Some(Difference::Moves { added: vec![(route(2), 1)], lost: vec![] }));
    let doubled = board(2, &[(2, 1), (2, 1), (2, 1)], &[2]);
    let merged = Mistake::Misreading(Misreading::ParallelMerged).difference(&problem, &doubled);
    assert_eq!(merged, Some(Difference::Moves { added: vec![], lost: vec![(route(1), 2)] }));
}

#[test]
fn every_named_rule_answers_a_lap_within_its_own_limits() {
    let watch = Watch::default();
    let misere = [("kayles", true), ("nim", true)];
    for (name, misere) in
        crate::games::rule::NAMED_RULES.iter().map(|it| (it.name, false)).chain(misere)
    {
        let problem = JudgedProblem::contest(Game::Rule)
            .with(|it| (it.rule.text, it.rule.misere) = (name.into(), misere));
        let examiner = Examiner::new(&problem, None, &watch).unwrap();
        let bounds = examiner.bounds(&Limits::default()).unwrap();
        let mut generator = Generator::new(&examiner, bounds, 1);
        let cases = [
            generator.cases(20, Size::Tiny, Some(Shape::Zero)),
            generator.cases(3, Size::Medium, None),
        ]
        .concat();
        let tests = examiner.tests(cases, Duration::from_secs(600)).unwrap();
        assert!(
            bounds.height >= 3 && tests.iter().all(|test| bounds.admits(&test.case)),
            "{name}: {bounds:?}"
        );
        for wins in [true, false] {
            assert!(
                tests.iter().any(|test| test.expected == Some(Answer::win_if(wins))),
                "{name}: {wins}"
            );
        }
    }
}
