use super::*;
use crate::base::testing::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_matches_a_plain_search(game in games(7, 10, 6), limit in 1..=4u8, misere: bool) {
        let rules = rules(limit, misere);
        let mut plain = plain::Search::new(&game.dag, rules);
        let (wins, moves) = (plain.wins(&game.stones), plain.winning_moves(&game.stones));
        let budget = Budget::asked();

        let exact = game.solver(rules).by_sieve(false).solve(&game.stones, &budget);
        prop_assert_eq!((exact.first_wins, exact.stopped), (Some(wins), None));
        prop_assert_eq!(exact.count, Some(moves.len().into()));
        prop_assert_eq!(exact.moves.len(), moves.len().min(Exact::MOST_MOVES));
        if moves.len() <= Exact::MOST_MOVES {
            prop_assert_eq!(&sorted(exact.moves), &moves);
        }

        prop_assert_eq!(game.solver(rules).wins(&game.stones, &budget), Ok(wins));
        let turn = game.solver(rules).winning_move(&game.stones, &budget).unwrap();
        prop_assert!(turn.map_or(moves.is_empty(), |turn| moves.contains(&turn)));
    }

    #[test]
    fn one_solver_serves_unrelated_positions(game in games(7, 10, 5), others in prop::collection::vec(prop::collection::vec(0..7u32, 0..7), 4), misere: bool, by_sieve: bool) {
        let rules = rules(2, misere);
        let (mut solver, mut plain) = (game.solver(rules).by_sieve(by_sieve), plain::Search::new(&game.dag, rules));
        let others = others.into_iter().map(|stones| stones.into_iter().map(NodeId).collect());
        for stones in others.chain([game.stones.clone()]) {
            let count = solver.solve(&stones, &Budget::asked()).count;
            prop_assert_eq!(count, Some(plain.winning_moves(&stones).len().into()));
        }
    }

    #[test]
    fn the_sieve_matches_a_plain_search(game in games(9, 16, 6), limit in 1..=5u8, misere: bool) {
        let rules = rules(limit, misere);
        let stones = &game.stones[..game.stones.len().min(if limit > 2 { 5 } else { 6 })];
        let moves = plain::Search::new(&game.dag, rules).winning_moves(stones);
        let exact = game.solver(rules).by_sieve(true).solve(stones, &Budget::asked());
        prop_assert_eq!(exact.count, Some(moves.len().into()));
        prop_assert!(exact.moves.iter().all(|turn| moves.binary_search(turn).is_ok()));
    }

    /// On boards too large for the plain search, along a game and then off it.
    #[test]
    fn the_sieve_matches_the_search(
        game in games(12, 30, 8),
        strays in prop::collection::vec((0..8usize, 0..12u32), 4),
        limit in 2..=3u8,
        misere: bool,
    ) {
        let mut solvers = [true, false].map(|it| game.solver(rules(limit, misere)).by_sieve(it));
        let mut stones = game.stones.clone();
        for (stone, node) in strays {
            let [sifted, searched] = solvers.each_mut().map(|it| it.solve(&stones, &Budget::asked()));
            prop_assert_eq!(&sifted, &searched);
            if let Some(turn) = sifted.moves.last() {
                stones = turn.applied_to(&stones);
            }
            stones.get_mut(stone).into_iter().for_each(|on| *on = NodeId(node));
        }
    }

    #[test]
    fn a_proof_makes_the_formula_true_move_by_move(game in games(6, 12, 6), limit in 1..=4u8) {
        let rules = rules(limit, false);
        if proof(&game.dag, &game.values, &game.stones, rules).is_some() {
            let mut plain = plain::Search::new(&game.dag, rules);
            prop_assert_eq!(plain.wins(&game.stones), !plain::is_zero(&game, &game.stones, rules.limit));
            prop_assert_eq!(plain.winning_moves(&game.stones), plain::formula_moves(&game, rules.limit));
        }
    }
}

#[test]
fn each_condition_is_named() {
    let named = |game: Sample, limit, misere| {
        proof(&game.dag, &game.values, &game.stones, rules(limit, misere))
    };
    assert_eq!(named(Sample::path(3, [1, 1, 1, 2]), 1, false), Some(Proof::OneStoneATurn));
    let few = Some(Proof::FewStones(MoveLimit::CONTEST));
    assert_eq!(named(Sample::path(3, [0, 0, 1, 1, 2]), 2, false), few);
    assert_eq!(named(Sample::path(3, [1, 1, 1, 1]), 2, false), Some(Proof::StepsOnlyLower));
    assert_eq!(named(Sample::path(3, [1, 1, 1, 2]), 2, false), None);
    assert_eq!(named(Sample::path(3, [1]), 1, true), None);
}

#[test]
fn every_difference_has_a_refutation() {
    let mut refuted = 0;
    for (game, limit) in cases::games_in("small").iter().zip([2, 2, 3].into_iter().cycle()) {
        let (rules, budget) = (rules(limit, false), Budget::asked());
        let mut solver = game.solver(rules);
        let truth = sorted(solver.solve(&game.stones, &budget).moves);
        let liked = sorted(game.formula_moves(limit));
        if truth.len() == Exact::MOST_MOVES {
            continue;
        }
        let mut refutations = Vec::from_iter(solver.refute(&game.stones, &budget).unwrap());
        assert_eq!(refutations.is_empty(), truth == liked);
        for turn in all_moves(&game.dag, &game.stones, rules.limit).step_by(7).take(20) {
            let refutation = solver.refute_move(&game.stones, &turn, &budget).unwrap();
            let differs = truth.contains(&turn) != liked.contains(&turn);
            assert_eq!(refutation.as_ref().map(|found| &found.line[0]), differs.then_some(&turn));
            refutations.extend(refutation);
        }
        for refutation in refutations {
            assert_eq!(
                refutation.mistake == FormulaError::FalseWin,
                liked.contains(&refutation.line[0])
            );
            check_line(game, &mut solver, rules.limit, &refutation);
            refuted += 1;
        }
    }
    assert!(refuted > 50, "only {refuted}");
}

fn check_line(game: &Sample, solver: &mut Solver, limit: MoveLimit, refutation: &Refutation) {
    let mut stones = game.stones.clone();
    for (index, turn) in refutation.line.iter().enumerate() {
        assert!(all_moves(&game.dag, &stones, limit).any(|legal| legal == *turn));
        let after = turn.applied_to(&stones);
        let by_winner = (index % 2 == 0) == (refutation.mistake == FormulaError::MissedWin);
        assert_eq!(solver.wins(&after, &Budget::asked()), Ok(!by_winner));
        assert!(by_winner || plain::is_zero(game, &after, limit));
        if index == refutation.breaking_move {
            assert!(by_winner);
            assert!(plain::is_zero(game, &stones, limit) && plain::is_zero(game, &after, limit));
            let step = turn.steps()[refutation.raising_step];
            assert!(game.values[step.to.index()] > game.values[step.from.index()]);
        }
        stones = after;
    }
    assert_eq!(refutation.breaking_move + 1, refutation.line.len());
}
