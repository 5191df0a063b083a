use super::*;
use crate::formats::picture::figure::{Piece, PieceKind};
use crate::games::Case;
use crate::games::rule::{NAMED_RULES, RuleSetup};
use crate::games::stones::layout::Point;
use crate::stones::grundy_values;

/// Take 1, 3 or 4 stones, and score them.
const FOR_POINTS: &str =
    "fn moves(n) { [1, 3, 4].filter(|it| it <= n).map(|it| gain(it, n - it)) }";

fn game(text: &str, numbers: &[u64]) -> RuleGame {
    let game = RuleGame::new(&RuleSetup::new(text), Case::Piles(numbers.to_vec()));
    game.ask(&Budget::asked(), |_, _| Ok(())).unwrap();
    game
}

fn drawing(game: &RuleGame) -> Drawing {
    game.ask(&Budget::asked(), |solver, sum| Ok(game.drawing(solver, sum))).unwrap()
}

fn cell((column, row): (usize, usize)) -> Point {
    Piece::in_cell(column, row, PieceKind::Gap).at
}

/// The moves that clicks on these cells of the first figure pick.
fn picked(game: &RuleGame, cells: &[(usize, usize)]) -> Vec<RuleMove> {
    let places: Vec<_> = cells.iter().copied().map(cell).collect();
    drawing(game).figures[0].smallest(&places).iter().map(|it| it.turn.clone()).collect()
}

fn kind_at(game: &RuleGame, at: (usize, usize)) -> PieceKind {
    let figure = drawing(game).figures.remove(0).figure.unwrap();
    figure.pieces.into_iter().find(|piece| piece.at == cell(at)).unwrap().kind
}

#[test]
fn a_click_picks_the_smallest_move_that_changes_its_cell() {
    type Clicks<'a> = (&'a str, &'a [u64], &'a [(usize, usize)], &'a [&'a str]);
    let cases: [Clicks; 11] = [
        ("kayles", &[5], &[(1, 0)], &["5 → 1 + 3"]),
        ("kayles", &[5], &[(3, 0), (2, 0)], &["5 → 2 + 1"]),
        ("kayles", &[5], &[(0, 0), (2, 0)], &[]),
        ("nim", &[5], &[(1, 0)], &["5 → 1"]),
        ("grundy", &[5], &[(2, 0)], &["5 → 2 + 3"]),
        ("wythoff", &[3, 4], &[(1, 2)], &["[3, 4] → [1, 2]"]),
        ("chomp", &[3, 3], &[(1, 1)], &["[3, 3] → [3, 1]"]),
        ("chomp", &[3, 3], &[(0, 0)], &[]),
        ("cram", &[2, 2], &[(0, 0)], &["a1 a2", "a1 b1"]),
        ("mock-turtles", &[5], &[(0, 0), (2, 0)], &["5 → 3 + 1"]),
        ("ruler", &[4], &[(1, 0)], &["4 → 3 + 2"]),
    ];
    for (rule, numbers, cells, moves) in cases {
        let picked = picked(&game(rule, numbers), cells);
        assert_eq!(Vec::from_iter(picked.iter().map(RuleMove::written)), moves, "{rule} {cells:?}");
    }
}

#[test]
fn pins_leave_their_gap_and_dominoes_stay_whole() {
    let mut kayles = game("kayles", &[6]);
    for pin in [0, 3] {
        kayles.make(&picked(&kayles, &[(pin, 0)])[0]);
    }
    let standing = (0..6).filter(|&pin| kind_at(&kayles, (pin, 0)) == PieceKind::Pin);
    assert_eq!(Vec::from_iter(standing), [1, 2, 4, 5]);

    let mut cram = game("cram", &[2, 3]);
    for squares in [[(0, 0), (0, 1)], [(1, 0), (2, 0)]] {
        cram.make(&picked(&cram, &squares)[0]);
    }
    assert_eq!(kind_at(&cram, (0, 0)), PieceKind::Block { joins_right: false, joins_up: true });
    assert_eq!(kind_at(&cram, (1, 0)), PieceKind::Block { joins_right: true, joins_up: false });
}

#[test]
fn every_move_of_a_built_in_game_is_drawn_to_its_end() {
    for named in &NAMED_RULES {
        let mut game = game(named.name, named.example);
        while let Some(best) = game.judge(true, &Budget::asked()).best {
            let drawing = drawing(&game);
            assert_eq!(drawing.fault, None, "{}", named.name);
            for turn in game.moves(1000, &Budget::asked()).unwrap() {
                let drawn = drawing.figures.iter().find_map(|it| it.find(&turn));
                assert!(drawn.is_some_and(|it| !it.changes.is_empty()), "{} {turn:?}", named.name);
            }
            game.make(&best);
        }
    }
}

#[test]
fn points_that_are_scored_count_towards_the_outcome() {
    let mut game = game(FOR_POINTS, &[8]);
    let (promised, mut margin, mut sign) = (game.judge(true, &Budget::asked()).margin, 0, 1);
    while let Judgement { best: Some(best), margin: now, .. } = game.judge(true, &Budget::asked()) {
        assert_eq!(now.map(|now| now * sign), promised);
        (margin, sign) = (margin + sign * i128::from(best.gain), -sign);
        game.make(&best);
    }
    assert_eq!(Some(margin), promised);
}

#[test]
fn each_reply_leaves_a_lost_position_again() {
    let (mut lost, budget) =
        (vec![game("kayles", &[3, 3]), game("chomp", &[3, 2])], Budget::asked());
    assert_eq!(refutations(&lost[0], 2, &budget).rest, Rest::NotAsked);
    while let Some(game) = lost.pop() {
        assert_eq!(game.judge(false, &budget).outcome, Some(Outcome::Lose));
        let found = refutations(&game, 100, &budget);
        assert_eq!(
            (found.list.len(), found.rest),
            (game.moves(100, &budget).unwrap().len(), Rest::None)
        );
        lost.extend(found.list.iter().map(|exchange| exchange.made_in(&game)));
    }
}

fn as_board(text: &str, numbers: &[u64]) -> Result<(Scenario, Option<u64>), NoBoard> {
    let game = game(text, numbers);
    let (board, value) = game.ask(&Budget::asked(), |solver, sum| {
        Ok((game.as_board(solver, sum), solver.value(sum)?))
    })?;
    Ok((board?, value.grundy()))
}

#[test]
fn a_sum_is_its_parts_graph_with_a_stone_on_each() {
    for (text, numbers) in [("kayles", &[7, 2][..]), ("grundy", &[9]), ("wythoff", &[3, 4])] {
        let (scenario, value) = as_board(text, numbers).unwrap();
        let (board, values) = (scenario.board(), grundy_values(scenario.board().dag()));
        let total = board.stones().iter().fold(0, |total, stone| total ^ values[stone.index()].0);
        assert_eq!(Some(u64::from(total)), value, "{text}");
    }
    let (nim, _) = as_board("nim", &[3, 5, 9, 14]).unwrap();
    assert_eq!((nim.board().node_count(), nim.board().stones().len()), (15, 4));
}

#[test]
fn what_no_board_can_be_has_a_graph_all_the_same() {
    for (text, heap, refusal, extent) in [
        ("sub:1", 600, NoBoard::TooLarge, GraphExtent::AllMoves),
        ("kayles", 1 << 60, NoBoard::TooLarge, GraphExtent::SomeMoves),
        ("fn moves(n) { [1 - n, n] }", 1, NoBoard::Cycle, GraphExtent::AllMoves),
        (FOR_POINTS, 8, NoBoard::OtherEnding, GraphExtent::WholeGame),
    ] {
        assert_eq!(as_board(text, &[heap]).err(), Some(refusal));
        let game = game(text, &[heap]);
        let graph = game.ask(&Budget::asked(), |solver, sum| Ok(game.graph(solver, sum)));
        let graph = graph.unwrap().unwrap();
        assert_eq!(
            (graph.extent, graph.board.node_count()),
            (extent, graph.values.len()),
            "{text}"
        );
    }
}
