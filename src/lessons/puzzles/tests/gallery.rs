use std::collections::HashSet;
use std::mem::discriminant;

use super::plain::{self, Plain};
use super::*;
use crate::lessons::puzzles::gallery::puzzles;

#[test]
fn the_gallery_holds_every_file_and_every_goal() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/puzzles");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    assert!(paths.len() >= 24);
    assert_eq!(paths.len(), puzzles().count());
    for (path, puzzle) in paths.iter().zip(puzzles()) {
        assert_eq!(ron::read(&std::fs::read_to_string(path).unwrap()).as_ref(), Ok(puzzle));
    }
    assert_eq!(puzzles().map(|it| discriminant(goal(it))).collect::<HashSet<_>>().len(), 7);
}

#[test]
fn every_puzzle_is_solved_and_a_plain_search_agrees() {
    for puzzle in puzzles() {
        let (title, board) = (&puzzle.setup().title, puzzle.board());
        let mut plain = Plain::new(board, puzzle.rules());
        for answer in report(puzzle).answers.unwrap_or_else(|flaw| panic!("{title}: {flaw}")) {
            if let Solution::Claim(claim) = &answer {
                assert_eq!(objection(puzzle, claim), None, "{title}");
            }
            let agrees = match answer {
                Solution::Steps(turn) => !plain.wins(&turn.applied_to(board.stones())),
                Solution::Take(_) | Solution::Play(_) => {
                    let (right, all) = plain::choices(puzzle);
                    report(puzzle).measure == Some(Measure::Positions { right, all })
                }
                Solution::Claim(Claim::Count(count)) => {
                    let moves = plain.moves(board.stones());
                    count == moves.iter().filter(|it| !plain.wins(it)).count().into()
                }
                Solution::Claim(Claim::Values(values)) => {
                    board.dag().nodes().all(|n| values[n.index()].0 == plain.value(n))
                }
                Solution::Claim(Claim::Tweaks(tweaks)) => {
                    let edited = tweaks.applied_to(board).unwrap();
                    !Plain::new(&edited, puzzle.rules()).wins(edited.stones())
                }
                Solution::Claim(claim) => {
                    plain::riggings(puzzle.piles()).1.iter().any(|it| adding(puzzle, it) == claim)
                }
            };
            assert!(agrees, "{title}");
        }
    }
}

#[test]
fn each_solved_mark_is_one_puzzle_s_own_and_outlives_a_new_title() {
    let mut record = Record::default();
    for puzzle in puzzles() {
        let id = PuzzleId::of(puzzle).unwrap();
        assert_eq!(record.solved_mark(id), SolvedMark::Open, "{}", puzzle.setup().title);
        record.solve(id);
        let retitled = ron::write(puzzle).replacen("title: \"", "title: \"New: ", 1);
        assert_eq!(PuzzleId::of(&ron::read(&retitled).unwrap()), Some(id));
    }
}

#[test]
fn a_frozen_record_counts_for_the_31_puzzles_that_it_was_made_with() {
    let record: Record =
        ::ron::from_str(include_str!("../../../../tests/frozen/v1.progress.ron")).unwrap();
    let is_solved = |puzzle: &&Scenario| {
        record.solved_mark(PuzzleId::of(puzzle).unwrap()) == SolvedMark::Solved
    };
    assert_eq!(puzzles().filter(is_solved).count(), 31);
    // Saving them as version 2, here in a set, changes no key.
    let set = ron::write_set(&crate::scenario::Set::untitled(puzzles().cloned().collect()));
    let read = crate::formats::read(set.as_bytes(), None, &Default::default()).unwrap();
    assert!(set.contains("version: ") && read.scenarios().iter().eq(puzzles()));
    assert_eq!(read.scenarios().iter().filter(is_solved).count(), 31);
}

#[test]
fn the_keys_of_nim_and_rule_puzzles_never_change_and_tell_the_games_apart() {
    let ids = [
        "nim: (plain: true)",
        "nim: (misere: true)",
        "rule: (text: \"nim\")",
        "rule: (text: \"nim\", misere: true)",
    ]
    .map(|game| PuzzleId::of(&scenario(&format!("{game}, piles: [1, 2], puzzle: (goal: Win)"))));
    assert_eq!(
        ::ron::to_string(&ids.map(Option::unwrap)).unwrap(),
        "(306280522,3739973844,38993510,3285983654)"
    );
}
