//! Each lesson ends at the solvers' answer, and says what it should on the way.

use std::sync::atomic::AtomicBool;

use num_bigint::BigUint;
use proptest::prelude::*;

use super::*;
use crate::base::budget::Budget;
use crate::base::testing::seeded;
use crate::games::stones::{Board, StonesCase, StonesPosition, misere_marks};
use crate::piles::{CarryTable, PileRule, minimum};
use crate::stones::{Formula, MoveLimit, NodeId, Rules, grundy_values};

/// Nodes count from 1, as their labels do.
fn board(nodes: usize, edges: &[(u32, u32)], stones: &[u32]) -> Board {
    let edges: Vec<_> =
        edges.iter().map(|&(from, to)| (NodeId(from - 1), NodeId(to - 1))).collect();
    let stones = stones.iter().map(|&node| NodeId(node - 1)).collect();
    Board::numbered(&StonesCase::new(nodes, edges, stones).unwrap(), &[])
}

fn position(board: &Board, limit: u8) -> StonesPosition {
    let (dag, stones) = (board.dag().clone(), board.stones().into());
    let rules = Rules { limit: MoveLimit::new(limit).unwrap(), misere: false };
    StonesPosition { values: grundy_values(&dag).into(), dag, stones, rules }
}

fn count_lesson(board: &Board, limit: u8) -> CountLesson {
    CountLesson::new(position(board, limit), &AtomicBool::new(false))
}

fn boards() -> impl Strategy<Value = Board> {
    let edges = prop::collection::vec((1..=7u32, 1..=7u32), 0..20);
    (edges, prop::collection::vec(1..=7u32, 0..7)).prop_map(|(pairs, stones)| {
        let edges = pairs.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.max(b), a.min(b)));
        board(7, &edges.collect::<Vec<_>>(), &stones)
    })
}

#[test]
fn a_grundy_step_names_the_values_in_reach_and_the_gap() {
    let board = board(4, &[(2, 1), (3, 2), (3, 1), (4, 3), (4, 1), (4, 1)], &[]);
    let lesson = GrundyLesson::new(position(&board, 2));
    assert_eq!(
        lesson.sentence(lesson.step(4).as_ref(), &board),
        "From node 4 a stone can step to the values 0 and 2; the first number missing is 1, so \
         that is its value."
    );
    assert_eq!(phrases::runs(&[0, 1, 2, 3, 5, 6, 9]), "0 to 3, 5, 6 and 9");
}

#[test]
fn the_third_equal_stone_wraps_its_column() {
    let board = board(3, &[(3, 2), (2, 1)], &[2, 2, 2, 3]);
    let lesson = TotalLesson::new(position(&board, 2));
    let says = |at| lesson.sentence(&lesson.step(at), &board);
    assert_eq!(says(2), "Stone 2 on node 2 adds 1, in binary 1: the total is now [2].");
    assert!(says(3).contains("the 1s column reaches 3 and wraps to 0"));
    assert!(says(5).contains("the player to move loses"));
}

#[test]
fn the_count_shows_the_moves_that_keep_a_zero_total() {
    let board = board(3, &[(3, 2), (2, 1)], &[2, 2, 2, 3]);
    let lesson = count_lesson(&board, 2);
    assert!(lesson.sentence(&lesson.step(usize::MAX), &board).contains("found 3 moves"));
}

#[test]
fn a_cancelled_count_does_not_pass_for_a_whole_one() {
    let board = board(2, &[(2, 1)], &[2]);
    let lesson = CountLesson::new(position(&board, 2), &AtomicBool::new(true));
    assert!(lesson.sentence(&lesson.step(usize::MAX), &board).contains("too large to keep"));
}

#[test]
fn a_table_too_large_to_keep_ends_the_count_early() {
    let edges: Vec<_> = (1..=128).flat_map(|from| (1..from).map(move |to| (from, to))).collect();
    let board = board(128, &edges, &[128, 127, 126, 125, 124, 123, 122, 121]);
    let lesson = count_lesson(&board, 8);
    let closing = lesson.step(usize::MAX);
    assert!((1..8).contains(&lesson.joined(&closing)));
    assert!(lesson.sentence(&closing, &board).contains("too large to keep"));
}

#[test]
fn the_carry_path_of_three_ones_is_told_in_full() {
    let lesson = CarryLesson::new(CarryTable::new(&[1, 1, 1]).unwrap());
    let told: Vec<String> =
        (0..lesson.step_count()).map(|at| lesson.sentence(lesson.step(at))).collect();
    assert_eq!(
        told[3..],
        [
            "Nothing carries into column 0. Piles 1 and 2 get 1 each, which makes them carry. \
             Just one 1 is left, so pile 1 gets 1 to make the column even. That adds 3 stones.",
            "In all, the path adds 3 stones: 2 to pile 1 and 1 to pile 2."
        ]
    );
}

#[test]
fn a_column_s_story_counts_the_carries_that_come_in() {
    let lesson = CarryLesson::new(CarryTable::new(&[3, 5, 7]).unwrap());
    for column in &lesson.path {
        assert_eq!(
            column_in_words(column).starts_with("Nothing carries"),
            column.carries_in.is_empty()
        );
    }
}

#[test]
fn misere_nim_is_told_as_normal_nim_until_one_large_pile_is_left() {
    let told = |piles: &[u64]| {
        let lesson = NimLesson::new(piles, true);
        lesson
            .steps()
            .iter()
            .map(|&step| lesson.sentence(step, piles))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert!(told(&[3, 4, 5]).contains("3 XOR 2 = 1 to make every column even. That is smaller"));
    assert!(told(&[1, 1, 5]).contains("Taking pile 3 from 5 down to 1 leaves an odd number"));
    assert!(told(&[1, 1, 1]).ends_with("the second has a winning reply."));
    assert!(told(&[0]).ends_with("has won already."));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_sizes_at_a_cell_are_even_below_it_and_cost_what_it_holds(piles in prop::collection::vec(0..40u64, 1..5)) {
        let lesson = CarryLesson::new(CarryTable::new(&piles).unwrap());
        for (bit, set) in (0..lesson.step_count()).filter_map(|at| lesson.cell(lesson.step(at))) {
            let mut sizes: Vec<u128> = piles.iter().map(|&size| size.into()).collect();
            lesson.sizes_at((bit, set)).into_iter().for_each(|(pile, size)| sizes[pile] = size);
            prop_assert_eq!(sizes.iter().fold(0, |xor, size| xor ^ size) % (1 << bit), 0);
            let added = sizes.iter().sum::<u128>() - u128::from(piles.iter().sum::<u64>());
            prop_assert_eq!(Some(added), lesson.table.cost(bit, set));
        }
    }

    #[test]
    fn a_misere_mark_is_what_the_search_says_of_a_lone_stone(board in boards()) {
        let rules = crate::stones::Rules { misere: true, ..Default::default() };
        let mut solver = crate::stones::Solver::new(board.dag().clone(), rules);
        for (node, mark) in board.dag().nodes().zip(misere_marks(board.dag())) {
            prop_assert_eq!(solver.wins(&[node], &Budget::asked()), Ok(mark.0 == 1));
        }
    }

    #[test]
    fn a_node_is_explained_after_its_successors(board in boards()) {
        let lesson = GrundyLesson::new(position(&board, 2));
        for at in 1..lesson.step_count() {
            let mex = lesson.step(at).unwrap();
            prop_assert_eq!(lesson.step_of(mex.node), at);
            prop_assert!(mex.successors.iter().all(|&(_, next)| lesson.step_of(next) < at));
        }
    }

    #[test]
    fn the_look_ups_add_up_to_the_formulas_count(board in boards(), limit in 1..=8u8) {
        let lesson = count_lesson(&board, limit);
        let mut sum = BigUint::ZERO;
        for step in (0..lesson.step_count()).map(|at| lesson.step(at)) {
            if let CountStep::Lookup(lookup) = &step {
                sum += &lookup.found;
            }
            prop_assert_eq!(lesson.count(&step), &sum);
            prop_assert!(lesson.sentence(&step, &board).ends_with('.'));
        }
        let StonesPosition { dag, values, stones, rules: Rules { limit, .. } } = &lesson.position;
        let formula = Formula::new(dag, values, stones, *limit);
        prop_assert_eq!(formula.total(), lesson.total);
        if !lesson.total.is_zero() {
            prop_assert_eq!(formula.count(&Budget::asked()).unwrap(), sum);
        }
    }

    #[test]
    fn both_pile_lessons_close_on_the_minimum(piles in prop::collection::vec(0..40u64, 0..6)) {
        let (sweep, carry) = (SweepLesson::new(&piles), CarryLesson::new(CarryTable::new(&piles).unwrap()));
        let swept: Vec<String> = (0..sweep.step_count()).map(|at| sweep.sentence(sweep.step(at), &piles)).collect();
        let carried: Vec<String> = (0..carry.step_count()).map(|at| carry.sentence(carry.step(at))).collect();
        let expected = match minimum(&piles, PileRule::Any) {
            Ok(0) => "nothing".to_owned(),
            Ok(stones) => format!(" {stones} stone"),
            Err(_) => "lone pile".to_owned(),
        };
        for told in [swept, carried] {
            prop_assert!(told.last().unwrap().contains(&expected), "{told:?}");
        }
    }
}
