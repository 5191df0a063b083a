use proptest::prelude::*;

use super::plain::{self, Plain};
use super::*;
use crate::games::stones::EdgeId;
use crate::lessons::play::{Outcome, Playable, StoneGame};
use crate::scenario::TweakKind;
use crate::stones::{Count, Grundy, NodeId, all_moves};

const PATH: &str = "nodes: [1, 2, 3], edges: [(3, 2), (2, 1)]";

fn key(fields: &str) -> AnswerKey {
    AnswerKey::new(&scenario(fields), &Budget::asked()).unwrap().unwrap()
}

#[test]
fn a_wrong_count_is_refuted_by_one_move_that_does_not_give_the_count_away() {
    let puzzle = scenario(&format!("{PATH}, stones: [2, 2, 2, 3], puzzle: (goal: CountMoves)"));
    let count = |puzzle: &Scenario, count: u8| objection(puzzle, &Claim::Count(count.into()));
    // The formula's own count is wrong here.
    assert_eq!(count(&puzzle, 3), None);
    assert!(matches!(count(&puzzle, 0), Some(Objection::TooFew(Some(_)))));
    assert!(matches!(count(&puzzle, 2), Some(Objection::TooFew(Some(_)))));
    assert!(matches!(count(&puzzle, 4), Some(Objection::TooMany(Some((_, Some(_)))))));
    assert_eq!(count(&scenario(&format!("{PATH}, stones: [2]")), 0), Some(Objection::TooFew(None)));
}

#[test]
fn the_wrong_value_that_the_others_follow_from_is_named() {
    let puzzle = scenario(PATH);
    let values =
        |values: [u32; 3]| objection(&puzzle, &Claim::Values(values.map(Grundy).into())).unwrap();
    assert!(matches!(values([1, 0, 1]), Objection::NotTheMex { node: NodeId(0), .. }));
    assert_eq!(
        values([0, 0, 1]).in_words(&puzzle),
        "2 cannot be 0: it has an edge to 1, which is 0."
    );
    assert!(
        values([0, 1, 2])
            .in_words(&puzzle)
            .starts_with("3 cannot be 2: a smaller number is missing")
    );
}

#[test]
fn a_rigging_must_be_zero_and_least_and_within_the_rule() {
    let puzzle = scenario("piles: [3, 5]");
    let wrong = |added| objection(&puzzle, &adding(&puzzle, added)).unwrap().in_words(&puzzle);
    assert!(wrong(&[1, 0]).contains("takes 1 from pile 2"));
    assert!(wrong(&[3, 1]).contains("with 4 stones, but fewer will do"));
    let puzzle = scenario("piles: [2, 3, 7, 14], rules: (one_pile: true), puzzle: (goal: Rig)");
    assert_eq!(adding(&puzzle, &[0, 1, 1, 0]), adding(&puzzle, &[0, 0, 1, 0]));
    assert_eq!(objection(&puzzle, &adding(&puzzle, &[0, 8, 0, 0])), None);
    let report = report(&puzzle);
    assert_eq!((report.least, report.ways), (Some(8), Ways::Exactly(3u8.into())));
}

#[test]
fn a_key_lists_every_right_answer_and_says_why() {
    let count = key(&format!("{PATH}, stones: [2, 2, 2, 3], puzzle: (goal: CountMoves)"));
    assert_eq!((&*count.summary, count.unlisted), ("3 first moves win.", None));
    assert_eq!(count.answers, ["2 → 1, 3 → 2 (in 3 ways)"]);
    assert!(count.why.contains("search"));
    let flip = key(&format!(
        "{PATH}, stones: [2, 3], rules: (moves: 1), puzzle: (goal: Flip(budget: 1, allow: [AddStone, RemoveStone]))"
    ));
    assert_eq!(flip.answers, ["Remove a stone from 2", "Add a stone to 2"]);
    assert!(flip.why.contains("1 ⊕ 0 = 1"));
    let rig = key("piles: [1, 1, 1], puzzle: (goal: Rig)");
    assert_eq!((rig.answers.len(), &*rig.answers[0]), (6, "Add 2 to pile 1; Add 1 to pile 2"));
    let ones = |count| key(&format!("piles: {:?}, puzzle: (goal: Rig)", vec![1; count]));
    assert_eq!((ones(11).answers.len(), ones(11).unlisted), (11 * 10, None));
    assert!(ones(13).unlisted.is_some());
    let lost = scenario(&format!("{PATH}, stones: [3], puzzle: (goal: Win)"));
    assert_eq!(AnswerKey::new(&lost, &Budget::asked()), Some(Err(Flaw::NoWinningMove)));
}

#[test]
fn riggings_may_pass_64_bits() {
    let puzzle = scenario(&format!("piles: {:?}, puzzle: (goal: Rig)", [u64::MAX; 3]));
    let report = report(&puzzle);
    assert_eq!(report.least, Some(u128::from(u64::MAX) + 2));
    for answer in report.answers.unwrap() {
        assert!(matches!(answer, Solution::Claim(claim) if objection(&puzzle, &claim).is_none()));
    }
}

#[test]
fn unfair_puzzles_are_flagged() {
    let flaw = |fields: &str, goal: &str| {
        report(&scenario(&format!("{fields}, puzzle: (goal: {goal})"))).answers.unwrap_err()
    };
    let lost = format!("{PATH}, stones: [2, 2, 2, 2, 3]");
    assert_eq!(flaw(&lost, "Win"), Flaw::NoWinningMove);
    assert!(matches!(flaw(&lost, "Flip(budget: 1, allow: [AddStone])"), Flaw::Trivial(_)));
    assert!(matches!(flaw(PATH, "CountMoves"), Flaw::Trivial(_)));
    assert!(matches!(flaw("piles: [5]", "Rig"), Flaw::Impossible(_)));
    assert!(matches!(flaw("piles: [5, 5]", "Rig"), Flaw::Trivial(_)));
    let won = format!("{PATH}, stones: [2]");
    assert_eq!(flaw(&won, "Flip(budget: 4000000000, allow: [])"), Flaw::NoEdits);
    let short = scenario(&format!("{won}, puzzle: (goal: Flip(budget: 1, allow: [AddStone]))"));
    assert_eq!((report(&short).answers, report(&short).least), (Err(Flaw::NoEdits), Some(2)));
    let search =
        scenario(&format!("{PATH}, stones: {:?}, puzzle: (goal: FindMove)", [[2, 3]; 20].concat()));
    let starved = PuzzleReport::new(&search, &Budget::new(None, 0)).unwrap();
    assert_eq!(starved.answers, Err(Flaw::TooLarge));
}

#[test]
fn edits_keep_to_the_locks_the_kinds_and_the_budget() {
    let puzzle = scenario(
        "nodes: [1, (label: 2, locked: true), 3], stones: [2, 3], \
         edges: [(from: 3, to: 2, locked: true), (2, 1), (3, 1)]",
    );
    let (board, [one, two, three]) = (puzzle.board(), [0, 1, 2].map(NodeId));
    let make = |tweaks: &[Tweak]| {
        let all = TweakKind::ALL.into();
        tweaks.iter().try_fold(Tweaks::default(), |made, &it| made.with(it, board, 2, &all))
    };
    assert_eq!(make(&[Tweak::RemoveStone(two)]), Err(TweakRefusal::LockedNode));
    assert_eq!(make(&[Tweak::ReverseEdge(EdgeId(0))]), Err(TweakRefusal::LockedEdge));
    assert_eq!(make(&[Tweak::RemoveStone(three); 2]), Err(TweakRefusal::NoStone));
    assert_eq!(make(&[Tweak::AddEdge(three, one)]), Err(TweakRefusal::EdgeExists));
    assert_eq!(make(&[Tweak::AddStone(one); 3]), Err(TweakRefusal::Spent(2)));
    assert!(matches!(make(&[Tweak::ReverseEdge(EdgeId(2))]), Err(TweakRefusal::Board(_))));
    assert_eq!(make(&[Tweak::AddStone(one), Tweak::RemoveStone(one)]), Ok(Tweaks::default()));
    let nothing_allowed = Tweaks::default().with(Tweak::AddStone(one), board, 2, &[].into());
    assert_eq!(nothing_allowed, Err(TweakRefusal::Kind));
    // The reversal is only free of cycles while the other edge is gone.
    let both = make(&[Tweak::RemoveEdge(EdgeId(1)), Tweak::ReverseEdge(EdgeId(2))]).unwrap();
    assert!(both.without(0, board).is_err());
}

/// The fields of a small scenario under any rules.
fn small_board() -> impl Strategy<Value = String> {
    let edges = prop::collection::vec((1..4u8, 0..4u8), 1..6);
    let stones = prop::collection::vec(0..4u8, 1..5);
    (edges, stones, 1..4u8, any::<bool>()).prop_map(|(edges, stones, moves, misere)| {
        let edges: Vec<_> = edges.into_iter().map(|(from, to)| (from, to % from)).collect();
        format!(
            "nodes: [0, (label: 1, locked: true), 2, 3], edges: {edges:?}, stones: {stones:?}, \
             rules: (moves: {moves}, misere: {misere})"
        )
    })
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(48))]

    #[test]
    fn every_winning_move_is_accepted_and_every_other_refuted(fields in small_board()) {
        let puzzle = scenario(&format!("{fields}, puzzle: (goal: FindMove)"));
        let (board, stones) = (puzzle.board(), puzzle.board().stones());
        let mut plain = Plain::new(board, puzzle.rules());
        let mut right = Count::ZERO;
        for turn in all_moves(board.dag(), stones, puzzle.rules().limit) {
            let after = turn.applied_to(stones);
            let mut game = StoneGame::new(board, puzzle.rules());
            game.make(&turn);
            let found = game.judge(false, &Budget::asked());
            match (found.outcome, found.best) {
                (Some(Outcome::Lose), _) => {
                    prop_assert!(!plain.wins(&after));
                    right += 1u8;
                }
                (_, Some(reply)) => prop_assert!(!plain.wins(&reply.applied_to(&after))),
                _ => prop_assert!(plain.wins(&after) && plain.moves(&after).is_empty()),
            }
        }
        prop_assert_eq!(report(&puzzle).ways, Ways::Exactly(right));
    }

    #[test]
    fn the_ways_to_flip_are_all_that_a_solver_could_enter(fields in small_board()) {
        let kinds = "[AddStone, RemoveStone, AddEdge, RemoveEdge, ReverseEdge]";
        let puzzle = scenario(&format!("{fields}, puzzle: (goal: Flip(budget: 2, allow: {kinds}))"));
        let (board, rules) = (puzzle.board(), puzzle.rules());
        prop_assume!(Plain::new(board, rules).wins(board.stones()));
        let mut singles = Vec::new();
        board.edges().for_each(|(id, _)| singles.extend([Tweak::RemoveEdge(id), Tweak::ReverseEdge(id)]));
        for node in board.dag().nodes() {
            singles.extend([Tweak::AddStone(node), Tweak::RemoveStone(node)]);
            singles.extend(board.dag().nodes().map(|to| Tweak::AddEdge(node, to)));
        }
        let all = TweakKind::ALL.into();
        let longer = |made: &Tweaks| -> Vec<Tweaks> {
            singles.iter().filter_map(|&it| made.with(it, board, 2, &all).ok()).collect()
        };
        let ones = longer(&Tweaks::default());
        let mut working = std::collections::BTreeSet::new();
        for tweaks in ones.iter().flat_map(longer).chain(ones.clone()) {
            let edited = tweaks.applied_to(board).unwrap();
            if !Plain::new(&edited, rules).wins(edited.stones()) {
                let mut set = tweaks.list().to_vec();
                set.sort();
                working.insert(set);
            }
        }
        let report = report(&puzzle);
        prop_assert_eq!(report.ways, Ways::Exactly(working.len().into()));
        prop_assert_eq!(report.answers.map_or(0, |all| all.len()), working.len());
        if let Some(least) = working.iter().map(Vec::len).min() {
            prop_assert_eq!(report.least, Some(least as u128));
        }
    }

    #[test]
    fn every_least_rigging_is_counted_and_accepted(piles in prop::collection::vec(0..16u64, 2..5)) {
        let (least, riggings) = plain::riggings(&piles);
        prop_assume!(least > 0);
        let puzzle = scenario(&format!("piles: {piles:?}, puzzle: (goal: Rig)"));
        prop_assert_eq!(report(&puzzle).ways, Ways::Exactly(riggings.len().into()));
        let listed = report(&puzzle).answers.unwrap();
        prop_assert_eq!(listed.len(), riggings.len());
        for claim in riggings.iter().map(|added| adding(&puzzle, added)) {
            prop_assert_eq!(objection(&puzzle, &claim), None);
            prop_assert!(listed.contains(&Solution::Claim(claim)));
        }
    }
}

#[test]
fn nim_and_rules_have_keys_and_flaws() {
    let fields = |game: &str| format!("{game}, puzzle: (goal: FindMove)");
    for (game, answers, why) in [
        ("piles: [3, 4, 5]", &["Take 2 from pile 1"][..], "piles is 3 ⊕ 4 ⊕ 5 = 2"),
        ("piles: [1, 1, 5], nim: (misere: true)", &["Take 4 from pile 3"], "odd number"),
        ("piles: [13], rule: (text: \"grundy\")", &["13 → 5 + 8"], "Grundy values is 3"),
        ("piles: [4, 4, 4], rule: (text: \"chomp\")", &["[4, 4, 4] → [4, 2, 2]"], "Grundy"),
        ("piles: [2], rule: (text: \"kayles\", misere: true)", &["2 → 1"], "search"),
    ] {
        let key = key(&fields(game));
        assert!(key.answers == answers && key.why.contains(why), "{key:?}");
    }
    for (game, words) in [
        ("piles: [2, 2]", "no first move wins"),
        ("piles: [0]", "no move can be made"),
        ("piles: [2], rule: (text: \"fn moves(n) { [n] }\")", "no first move wins"),
        ("piles: [2], rule: (text: \"fn moves(n) { m }\")", "rule cannot be played"),
    ] {
        let flaw = report(&scenario(&fields(game))).answers.unwrap_err();
        assert!(flaw.to_string().contains(words), "{game}: {flaw}");
    }
}

#[test]
fn a_key_names_the_method_that_answered_and_calls_only_a_whole_list_whole() {
    let why = |game: &str| key(&format!("{game}, puzzle: (goal: FindMove)")).why;
    let nim = "rule: (text: \"nim\", misere: true)";
    let bouton = why(&format!("piles: [100000, 200000, 5], {nim}"));
    assert!(bouton.starts_with("By Bouton's theorem"), "{bouton}");
    assert_eq!(bouton, why("piles: [100000, 200000, 5], nim: (misere: true)"));
    assert!(why(&format!("piles: [1, 1, 5], {nim}")).starts_with("At most one pile"));
    let cycle = "rule: (text: \"fn moves(n) { if n > 0 { [n, 0] } else { [] } }\")";
    assert!(why(&format!("piles: [2], {cycle}")).starts_with("Play can cycle"));

    let stones = |count| format!("{PATH}, stones: {:?}, rules: (misere: true)", vec![2; count]);
    assert!(why(&stones(3)).contains("and no others"));
    let many = key(&format!("{}, puzzle: (goal: FindMove)", stones(60)));
    assert!(many.unlisted.is_some() && !many.why.contains("no others"), "{}", many.why);
}
