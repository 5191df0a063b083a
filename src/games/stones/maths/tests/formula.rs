use super::*;
use crate::base::testing::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn totals_are_column_sums(values in prop::collection::vec(any::<u32>(), 1..30), to: u32, limit in 1..=8u8) {
        let limit = rules(limit, false).limit;
        let total = Total::of(values.iter().copied().map(Grundy), limit);
        prop_assert_eq!(total.digits(), plain::total(values.iter().copied(), limit));
        let after = plain::total(values[1..].iter().copied().chain([to]), limit);
        prop_assert_eq!(total.after_step(Grundy(values[0]), Grundy(to)).digits(), after);
    }

    #[test]
    fn all_moves_are_the_legal_ones(game in games(6, 9, 5), limit in 1..=8u8) {
        let limit = rules(limit, false).limit;
        let plain = plain::moves(&game.dag, &game.stones, limit);
        prop_assert_eq!(sorted(all_moves(&game.dag, &game.stones, limit)), sorted(plain));
    }

    #[test]
    fn distinct_moves_are_one_of_each_kind(game in games(6, 9, 5), limit in 1..=4u8) {
        let limit = rules(limit, false).limit;
        let kind = |turn: &Move| {
            let mut ends: Vec<_> = turn.steps().iter().map(|step| (step.from, step.to)).collect();
            ends.sort();
            ends
        };
        let plain = plain::moves(&game.dag, &game.stones, limit);
        let distinct: Vec<_> = distinct_moves(&game.dag, &game.stones, limit).collect();
        prop_assert!(distinct.iter().all(|turn| plain.contains(turn)));
        let mut kinds: Vec<_> = distinct.iter().map(kind).collect();
        kinds.sort();
        let expected: std::collections::BTreeSet<_> = plain.iter().map(kind).collect();
        prop_assert_eq!(kinds, Vec::from_iter(expected));
    }

    #[test]
    fn few_stones_with_high_values_match_trying_every_move(game in games(8, 40, 4), limit in 1..=4u8) {
        matches_trying_every_move(&game, limit);
    }

    #[test]
    fn many_stones_with_low_values_match_trying_every_move(game in games(6, 7, 9), limit in 1..=8u8) {
        matches_trying_every_move(&game, limit);
    }
}

fn matches_trying_every_move(game: &Sample, limit: u8) {
    let formula = game.formula(limit);
    if game.stones.iter().map(|&node| game.dag.successors(node).len() + 1).product::<usize>() > 9000
    {
        return;
    }
    let plain = plain::formula_moves(game, rules(limit, false).limit);
    assert_eq!(formula.count(&Budget::asked()), Ok(plain.len().into()));
    assert_eq!(sorted(game.formula_moves(limit)), plain);
    let steps = plain.iter().flat_map(|turn| turn.steps());
    let edges: std::collections::BTreeSet<_> = steps.map(|step| (step.from, step.slot)).collect();
    assert_eq!(formula.winning_edges(&Budget::asked()), Ok(Vec::from_iter(edges)));
    match formula.lowering_move() {
        Some(turn) => assert!(plain.contains(&turn)),
        None => assert_eq!(plain, []),
    }
}

#[test]
fn counts_pass_128_bits() {
    // Eight of the stones must leave the centre of the star, each by any of its edges.
    let (stones, rays) = (9 * 10_000 + 8, 1000u32);
    let star = Sample::new(rays + 1, (0..rays).map(|ray| (rays, ray)), vec![rays; stones]);
    let choose = (0..8).fold(Count::from(1u32), |ways, i| ways * (stones - i) / (i + 1));
    let expected = choose * Count::from(rays).pow(8);
    assert!(expected.bits() > 128);
    assert_eq!(star.formula(8).count(&Budget::asked()), Ok(expected));
    assert_eq!(star.formula_moves(8).take(50).filter(|turn| turn.steps().len() == 8).count(), 50);
}

#[test]
fn barren_stacks_are_skipped_whole() {
    // Trying each step of each stone on the star would take 10^9 look-ups.
    let rays = 10_000;
    let edges = (0..rays).map(|ray| (rays, ray)).chain([(rays + 1, rays), (rays + 1, 0)]);
    let game = Sample::new(rays + 2, edges, vec![rays; 99_999].into_iter().chain([rays + 1; 2]));
    assert_eq!(game.formula(2).count(&Budget::asked()), Ok(1u32.into()));
    assert_eq!(game.formula_moves(2).count(), 1);
}

#[test]
fn large_tables_keep_to_the_budget_and_a_move_is_still_listed() {
    let game = Sample::heaps(200, (150..200).step_by(3));
    let formula = game.formula(8);
    assert_eq!(formula.count(&Budget::new(None, 1 << 20)), Err(Stopped::Memory));
    let no_time = Budget::asked().with_time(Some(std::time::Duration::ZERO));
    assert_eq!(formula.count(&no_time), Err(Stopped::Time));
    assert!(game.formula(2).count(&no_time).is_ok());
    assert!(formula.likes(&game.formula_moves(8).next().unwrap()));
}
