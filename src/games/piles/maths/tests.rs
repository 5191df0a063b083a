//! The solvers against each other, against plain twins, and against brute force.

use proptest::prelude::*;

use super::shortlist::Shortlist;
use super::*;
use crate::base::testing::seeded;

/// Tries every way to add 0 stones, then 1, and so on up to `most`.
fn brute_force(piles: &[u64], most: u64) -> Option<u128> {
    fn can(piles: &[u64], stones: u64, xor: u64) -> bool {
        match piles {
            [] => stones == 0 && xor == 0,
            [last] => last + stones == xor,
            [first, rest @ ..] => (0..=stones).any(|n| can(rest, stones - n, xor ^ (first + n))),
        }
    }
    (0..=most).find(|&stones| can(piles, stones, 0)).map(u128::from)
}

fn assert_rigs(piles: &[u64], rigging: &Rigging) {
    let additions = rigging.dense(piles.len());
    let after = piles.iter().zip(&additions).map(|(&size, added)| u128::from(size) + added);
    assert_eq!(after.fold(0, |xor, size| xor ^ size), 0, "{piles:?} with {additions:?}");
    assert_eq!(additions.iter().sum::<u128>(), rigging.total);
}

/// Piles of up to `bits` bits, rich in runs of 1s and of 0s. Half the time they are made to need a
/// double start, which uniform piles seldom do.
fn awkward(count: std::ops::Range<usize>, bits: u32) -> impl Strategy<Value = Vec<u64>> {
    let pile = (any::<[u64; 3]>(), 0..4).prop_map(|([a, b, c], shape)| match shape {
        0 => a,
        1 => a | b,
        2 => a | b | c,
        _ => a & b,
    });
    let piles = prop::collection::vec(pile, count);
    (piles, 1..=bits, any::<u32>(), any::<bool>()).prop_map(|(mut piles, bits, column, double)| {
        piles.iter_mut().for_each(|size| *size &= below(bits));
        if double && !piles.is_empty() {
            piles.truncate((piles.len() - 1) | 1);
            let column = column % bits;
            piles.iter_mut().for_each(|size| *size |= 1 << column);
            piles[0] ^= xor(&piles) & !below(column + 1);
        }
        piles
    })
}

#[test]
fn both_solvers_match_the_reference_answers() {
    let contest = (
        include_str!("../../../../tests/cases/piles-contest.in"),
        include_str!("../../../../tests/cases/piles-contest.out"),
    );
    let wide = (
        include_str!("../../../../tests/cases/piles-wide.in"),
        include_str!("../../../../tests/cases/piles-wide.out"),
    );
    for (input, answers) in [contest, wide] {
        let mut numbers = input.split_whitespace().map(|word| word.parse::<u64>().unwrap());
        for answer in answers.lines() {
            let count = numbers.next().unwrap() as usize;
            let piles: Vec<u64> = numbers.by_ref().take(count).collect();
            let expected = answer.parse::<u128>().map_err(|_| Impossible::LonePile);
            assert_eq!(minimum(&piles, PileRule::Any), expected, "{piles:?}");
            if let Some(table) = CarryTable::new(&piles) {
                assert_eq!(table.minimum(), expected, "{piles:?}");
            }
        }
        assert_eq!(numbers.next(), None);
    }
}

#[test]
fn every_small_case_matches_brute_force() {
    for (count, bits) in [(0, 0), (1, 3), (2, 4), (3, 4), (4, 3), (5, 3)] {
        for code in 0..1u64 << (count * bits) {
            let piles: Vec<u64> =
                (0..count).map(|pile| code >> (pile * bits) & below(bits)).collect();
            if piles.is_sorted() {
                let expected = brute_force(&piles, 4 << bits);
                assert_eq!(minimum(&piles, PileRule::Any).ok(), expected, "{piles:?}");
                assert_eq!(CarryTable::new(&piles).unwrap().minimum().ok(), expected, "{piles:?}");
            }
        }
    }
}

#[test]
fn the_first_double_start_that_works_is_not_always_the_best() {
    let trace = SweepTrace::new(&[7, 29, 31, 43, 47]);
    let costs: Vec<u128> = trace.attempts.iter().filter_map(|tried| tried.cost).collect();
    assert_eq!(costs[..2], [11, 7]);
    assert_eq!(trace.attempts[trace.best().unwrap()].start, Start::Double(5));
}

#[test]
fn answers_and_piles_can_pass_64_bits() {
    let piles = [u64::MAX; 3];
    let rigging = rig(&piles, PileRule::Any).unwrap();
    assert_eq!(rigging.total, (1 << 64) + 1);
    assert_eq!(rigging.grown(&piles), None);
    assert_eq!(
        rig(&[1, 1, 1], PileRule::Any).unwrap().grown(&[1, 1, 1]),
        Some(vec![(0, 3), (1, 2)])
    );
}

#[test]
fn the_table_does_not_overflow_on_either_side_of_its_change_of_type() {
    for bits in [24, 25, 26, 64] {
        let mut piles = [1; 12];
        piles[0] = below(bits);
        let table = CarryTable::new(&piles).unwrap();
        assert_eq!(table.minimum(), minimum(&piles, PileRule::Any));
        assert_eq!(table.cost(bits, PileSet::all(12)), Some((11 << bits) - 10));
    }
}

#[test]
fn each_missing_transition_names_its_rule() {
    let table = CarryTable::new(&[3, 3, 1]).unwrap();
    let go = |bit, from, to| table.transition(bit, PileSet(from), PileSet(to)).map(|c| c.cost());
    assert_eq!(go(0, 0b000, 0b000), Err(Forbidden::NoZero));
    assert_eq!(go(1, 0b010, 0b001), Err(Forbidden::MustCarry(1)));
    assert_eq!(go(1, 0b000, 0b100), Err(Forbidden::CannotCarry(2)));
    assert_eq!(go(1, 0b010, 0b011), Ok(2));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_sweep_and_the_table_rig_equally_cheaply(piles in awkward(2..8, 64)) {
        let (swept, table) = (rig(&piles, PileRule::Any), CarryTable::new(&piles).unwrap());
        prop_assert_eq!(minimum(&piles, PileRule::Any), table.minimum());
        for rigging in [swept, table.rigging()] {
            prop_assert_eq!(rigging.as_ref().map(|r| r.total).ok(), table.minimum().ok());
            rigging.iter().for_each(|rigging| assert_rigs(&piles, rigging));
        }
    }

    #[test]
    fn no_start_that_the_solver_skips_is_better(piles in awkward(0..30, 64)) {
        let trace = SweepTrace::new(&piles);
        let best = trace.best().map(|at| Rigging::of_lifts(&trace.attempts[at].lifts));
        prop_assert_eq!(best, rig(&piles, PileRule::Any).ok());
        for tried in trace.attempts.iter().filter(|tried| tried.cost.is_some()) {
            assert_rigs(&piles, &Rigging::of_lifts(&tried.lifts));
        }
    }

    #[test]
    fn each_cell_is_its_cheapest_transition(piles in awkward(0..6, 7), shift in 0..2u32) {
        // The shift takes the table to its wide type.
        let piles: Vec<u64> = piles.iter().map(|size| size << (24 * shift)).collect();
        let table = CarryTable::new(&piles).unwrap();
        for (bit, to) in (24 * shift..table.top()).flat_map(|b| table.sets().map(move |s| (b, s))) {
            let through = |from| {
                Some(table.cost(bit, from)? + table.transition(bit, from, to).ok()?.cost())
            };
            prop_assert_eq!(table.cost(bit + 1, to), table.sets().filter_map(through).min());
        }
    }

    #[test]
    fn the_best_path_reads_back_as_the_new_piles(piles in awkward(2..6, 12)) {
        let table = CarryTable::new(&piles).unwrap();
        if let (Some(path), Ok(rigging)) = (table.best_path(), table.rigging()) {
            for (pile, &size) in piles.iter().enumerate() {
                let digits = path.iter().map(|c| u128::from(c.result().contains(pile)) << c.bit);
                prop_assert_eq!(digits.sum::<u128>(), u128::from(size) + rigging.added_to(pile));
            }
        }
    }

    #[test]
    fn the_one_pile_rule_matches_brute_force(piles in awkward(1..6, 6)) {
        let works = |pile: usize, n: u64| xor(&piles) ^ piles[pile] == piles[pile] + n;
        let expected = (0..64).find(|&n| (0..piles.len()).any(|pile| works(pile, n)));
        prop_assert_eq!(minimum(&piles, PileRule::OnePile).ok(), expected.map(u128::from));
        if let Ok(rigging) = rig(&piles, PileRule::OnePile) {
            assert_rigs(&piles, &rigging);
            prop_assert!(rigging.additions.len() <= 1);
        }
    }

    #[test]
    fn winning_moves_are_those_that_leave_the_xor_zero(piles in awkward(0..5, 4)) {
        let moves = |pile: usize| (0..piles[pile]).map(move |leave| NimMove { pile, leave });
        let all: Vec<NimMove> = (0..piles.len()).flat_map(moves).collect();
        let wins = |chosen: &&NimMove| xor(&piles) ^ piles[chosen.pile] == chosen.leave;
        let winning: Vec<NimMove> = all.iter().filter(wins).copied().collect();
        prop_assert_eq!(&nim_winning_moves(&piles, false).collect::<Vec<_>>(), &winning);
        let good = if winning.is_empty() { &all } else { &winning };
        prop_assert!(nim_best_move(&piles, false).map_or(all.is_empty(), |best| good.contains(&best)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_shortlist_changes_no_cost(mut piles in awkward(265..1800, 64), shape in 0..3) {
        match shape {
            0 => piles.sort_unstable(),
            1 => piles = piles[..5].repeat(piles.len() / 5),
            _ => {}
        }
        let whole = SweepTrace::of(&Shortlist::whole(&piles, xor(&piles)));
        let short = SweepTrace::new(&piles);
        let costs = |trace: &SweepTrace| -> Vec<Vec<(u32, u128)>> {
            let lifts = |tried: &SweepAttempt| tried.lifts.iter().map(|l| (l.bit, l.cost)).collect();
            trace.attempts.iter().map(lifts).collect()
        };
        prop_assert_eq!(costs(&short), costs(&whole));
        assert_rigs(&piles, &rig(&piles, PileRule::Any).unwrap());
    }
}
