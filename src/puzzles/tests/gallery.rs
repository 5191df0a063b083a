use std::collections::HashSet;
use std::mem::discriminant;

use super::plain::{self, Plain};
use super::*;
use crate::puzzles::gallery::puzzles;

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
        let answer = report(puzzle).answer.unwrap_or_else(|flaw| panic!("{title}: {flaw}"));
        assert_eq!(verdict(puzzle, &answer), Verdict::Right, "{title}");
        let mut plain = Plain::new(board, puzzle.rules());
        let agrees = match answer {
            Answer::Move(turn) => !plain.wins(&turn.applied_to(board.stones())),
            Answer::Count(count) => {
                count
                    == plain
                        .moves(board.stones())
                        .iter()
                        .filter(|it| !plain.wins(it))
                        .count()
                        .into()
            }
            Answer::Values(values) => {
                board.dag().nodes().all(|n| values[n.index()].0 == plain.value(n))
            }
            Answer::Tweaks(tweaks) => {
                let edited = tweaks.applied_to(board).unwrap();
                !Plain::new(&edited, puzzle.rules()).wins(edited.stones())
            }
            Answer::Additions(additions) => plain::riggings(puzzle.piles()).1.contains(&additions),
        };
        assert!(agrees, "{title}");
    }
}

#[test]
fn each_solved_mark_is_one_puzzle_s_own_and_outlives_a_new_title() {
    let mut progress = Progress::default();
    for puzzle in puzzles() {
        assert!(!progress.has_solved(puzzle), "{}", puzzle.setup().title);
        progress.mark_solved(puzzle);
        let retitled = ron::write(puzzle).replacen("title: \"", "title: \"New: ", 1);
        assert!(progress.has_solved(&ron::read(&retitled).unwrap()));
    }
}
