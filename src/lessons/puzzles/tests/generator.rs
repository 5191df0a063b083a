use super::plain::{self, Plain};
use super::*;
use crate::games::Game;
use crate::games::rule::RuleSetup;
use crate::lessons::puzzles::generate::{GoalKind, PuzzleSpec};
use crate::piles::{PileRule, minimum};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn made(order: PuzzleSpec) -> Scenario {
    order.generate(&Budget::asked()).unwrap()
}

fn check_stones(level: Level, trap: bool, seed: u64) {
    let puzzle = made(PuzzleSpec { trap, ..PuzzleSpec::new(GoalKind::Win, level, seed) });
    let (board, stones) = (puzzle.board(), puzzle.board().stones());
    assert!(board.node_count() <= 12 && stones.len() <= 7);
    assert!(board.edges().all(|(_, edge)| board.node(edge.from).at.y < board.node(edge.to).at.y));
    let mut plain = Plain::new(board, puzzle.rules());
    let positions = plain.positions(stones);
    let winning = positions.iter().filter(|after| !plain.wins(after)).count();
    let fits = match level {
        Level::Easy => 4 * winning >= positions.len(),
        Level::Medium => 10 * winning <= positions.len(),
        Level::Hard => winning == 1 && positions.len() >= 20,
    };
    assert!(fits && winning > 0, "{level:?} {seed}: {winning} of {}", positions.len());
    let liked: Vec<_> = positions.iter().filter(|after| plain.total_is_zero(after)).collect();
    assert!(!plain.total_is_zero(stones) && !liked.is_empty());
    assert!(liked.iter().all(|after| plain.wins(after) == trap), "{level:?} {seed}");
}

#[test]
fn a_plain_search_confirms_the_levels_of_stones() {
    LEVELS.into_iter().for_each(|level| (0..40).for_each(|seed| check_stones(level, false, seed)));
}

#[test]
fn a_plain_search_confirms_traps() {
    LEVELS.into_iter().for_each(|level| (0..12).for_each(|seed| check_stones(level, true, seed)));
}

#[test]
fn simple_ideas_fail_as_the_levels_of_piles_say() {
    assert_eq!(plain::greedy(&[7, 29, 31, 43, 47]), 11);
    for (level, seed) in
        LEVELS.into_iter().flat_map(|level| (0..100).map(move |seed| (level, seed)))
    {
        let puzzle = made(PuzzleSpec::new(GoalKind::Rig, level, seed));
        let piles = puzzle.piles();
        let least = crate::piles::CarryTable::new(piles).unwrap().minimum().unwrap();
        let one_pile = minimum(piles, PileRule::OnePile) == Ok(least);
        let greedy = u128::from(plain::greedy(piles)) == least;
        assert!(piles.len() <= 7 && least > 0);
        assert_eq!((one_pile, greedy), (level == Level::Easy, level != Level::Hard), "{piles:?}");
    }
}

#[test]
fn every_kind_can_be_solved_at_its_level() {
    for (kind, level) in GoalKind::ALL.into_iter().flat_map(|kind| LEVELS.map(|it| (kind, it))) {
        let report = report(&made(PuzzleSpec::new(kind, level, 1)));
        assert!(report.answers.is_ok(), "{kind:?} {level:?}");
        assert_eq!(report.measure.and_then(Measure::level), Some(level), "{kind:?}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let generate = |kind| made(PuzzleSpec::new(kind, Level::Hard, 7));
    assert_eq!(generate(GoalKind::Rig).piles(), [29, 41, 42, 45, 60, 61, 62]);
    let puzzle = generate(GoalKind::Win);
    let board = puzzle.board();
    assert_eq!((board.node_count(), board.edge_count(), board.stones().len()), (8, 11, 6));
    assert_eq!(report(&puzzle).measure, Some(Measure::Positions { right: 1, all: 20 }));
}

#[test]
fn a_plain_search_confirms_the_levels_of_nim_and_of_rules() {
    let games = [(Game::Piles, "nim"), (Game::Rule, "kayles"), (Game::Rule, "wythoff")];
    for ((game, text), level) in games.into_iter().flat_map(|it| LEVELS.map(|level| (it, level))) {
        let rule = RuleSetup { misere: level == Level::Easy, ..RuleSetup::new(text) };
        let puzzle = made(PuzzleSpec { game, rule, ..PuzzleSpec::new(GoalKind::Win, level, 3) });
        let (right, all) = plain::choices(&puzzle);
        let measure = Measure::Positions { right, all };
        assert_eq!(
            (report(&puzzle).measure, measure.level()),
            (Some(measure), Some(level)),
            "{text}"
        );
    }
}
