use proptest::prelude::*;

use super::version::VERSION;
use super::*;
use crate::games::Game;
use crate::games::piles::PilesSetup;
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, Edge, Node};
use crate::scenario::{Goal, Puzzle, Scenario, Setup, TweakKind};
use crate::stones::{MoveLimit, NodeId, Rules};

const FROZEN: &str = include_str!("../../../tests/frozen/v1.ron");

/// A frozen file with the version that is written today.
fn as_written_now(text: &str) -> String {
    let (start, rest) = text.split_once("version: ").unwrap();
    format!("{start}version: {VERSION},{}", rest.split_once(',').unwrap().1)
}

fn labels(scenario: &Scenario) -> Vec<&str> {
    scenario.board().nodes().map(|(_, node)| node.label.as_str()).collect()
}

#[test]
fn the_frozen_file_means_what_it_always_has() {
    let [top, seven, end] = [0, 1, 2].map(NodeId);
    let nodes = vec![
        Node { locked: true, ..Node::new("top", Point::new(0.0, -120.5)) },
        Node::new("7", Point::new(-80.0, 0.0)),
        Node::new("终点", Point::new(0.25, 120.0)),
    ];
    let locked = Edge { from: top, to: seven, locked: true };
    let edges = [Edge::new(seven, end), locked, Edge::new(seven, end)];
    let setup = Setup {
        title: "Every field of \"version 1\"".into(),
        notes: "A first line.\n\n  An indented one, with a backslash \\ and 石子.".into(),
        game: Game::Piles,
        stones: Rules { limit: MoveLimit::new(3).unwrap(), misere: true }.into(),
        piles: PilesSetup { one_pile: true, ..PilesSetup::default() },
        rule: Default::default(),
        other_scripts: Vec::new(),
        framing: Default::default(),
        puzzle: Some(Puzzle {
            game: Game::Stones,
            goal: Goal::Flip { budget: 2, allow: TweakKind::ALL.into() },
            show_values: true,
            hints: vec!["One.".into(), "Two\nlines.".into()],
            lesson: "Learnt.".into(),
        }),
    };
    let board = Board::new(nodes, &edges, vec![seven, top, seven]).unwrap();
    let expected = Scenario::new(setup).with_board(board).with_piles(vec![u64::MAX, 0, 5]);
    assert_eq!(read(FROZEN).unwrap(), expected);
    assert_eq!(write(&expected), as_written_now(FROZEN));
}

#[test]
fn the_frozen_framing_is_kept() {
    use crate::scenario::{Framing, Layout, Series};
    let text = include_str!("../../../tests/frozen/v2-framed.ron");
    let scenario = read(text).unwrap();
    let (words, prefix) = (vec!["Fibo".into(), "Nacci".into()], "Case #{k}: ".into());
    let framing = Framing {
        layout: Some(Layout::Hdu4317),
        series: Some(Series::Zero),
        heaps: Some(3),
        words,
        prefix,
        ignore_case: false,
    };
    assert_eq!((&scenario.setup().framing, write(&scenario)), (&framing, as_written_now(text)));
    for (layout, series) in Layout::ALL.into_iter().zip(Series::ALL.into_iter().cycle()) {
        let framing = Framing { layout: Some(layout), series: Some(series), ..framing.clone() };
        let scenario = Scenario::new(Setup { framing, ..Setup::default() });
        assert_eq!(read(&write(&scenario)).unwrap(), scenario);
        let drawing = crate::formats::dot::write(&scenario);
        assert_eq!(
            crate::formats::read(drawing.as_bytes(), None, &Default::default()).unwrap().setup(),
            *scenario.setup()
        );
    }
    assert!(
        read(&text.replace("heaps: 3", "heaps: 0"))
            .unwrap_err()
            .to_string()
            .starts_with("line 8: a framing")
    );
}

#[test]
fn the_frozen_judge_ignores_capitals() {
    let text = include_str!("../../../tests/frozen/v3-framed.ron");
    let scenario = read(text).unwrap();
    assert!(scenario.setup().framing.ignore_case);
    assert_eq!(write(&scenario), as_written_now(text));
}

#[test]
fn the_frozen_script_keeps_its_case_and_its_trust() {
    let text = include_str!("../../../tests/frozen/v3-input.ron");
    let scenario = read(text).unwrap();
    assert!(scenario.setup().rule.trust_guess && scenario.setup().reads_text());
    assert_eq!(scenario.input(), "999999999999\n");
    assert_eq!(write(&scenario), as_written_now(text));
}

#[test]
fn the_frozen_scripts_beside_the_rule_are_kept() {
    let text = include_str!("../../../tests/frozen/v3-other-scripts.ron");
    let scenario = read(text).unwrap();
    let one = "// Take \"one\".\nfn moves(n) { if n > 0 { [n - 1] } else { [] } }\n";
    assert_eq!(scenario.setup().other_scripts, [one, "fn moves(n) { [] }"]);
    assert_eq!(write(&scenario), as_written_now(text));
}

#[test]
fn the_frozen_classic_game_is_coloured() {
    let text = include_str!("../../../tests/frozen/v1-coloured.ron");
    let scenario = read(text).unwrap();
    assert!(scenario.setup().stones.colour_by_value);
    assert_eq!(write(&scenario), as_written_now(text));
}

#[test]
fn the_frozen_annotations_and_plain_nim_are_kept() {
    let text = include_str!("../../../tests/frozen/v2-annotated.ron");
    let scenario = read(text).unwrap();
    let board = scenario.board();
    let tints: Vec<_> = board.nodes().filter_map(|(_, node)| node.tint).collect();
    assert_eq!(tints, crate::games::stones::Tint::ALL);
    assert!(board.edge_labels().iter().map(|(id, it)| (id.0, &**it)).eq([(1, "take \"2\"")]));
    assert_eq!(
        (&*board.notes()[0].text, board.notes()[0].at),
        ("Two\nlines", Point::new(5.0, -60.0))
    );
    assert!(scenario.setup().piles.is_misere());
    assert_eq!(write(&scenario), as_written_now(text));
}

#[test]
fn the_frozen_rule_is_kept() {
    let scenario = read(include_str!("../../../tests/frozen/v2-rule.ron")).unwrap();
    let rule = &scenario.setup().rule;
    assert_eq!((scenario.game(), rule.misere, rule.to), (crate::games::Game::Rule, true, Some(60)));
    assert_eq!(rule.text.lines().nth(4), Some("        out.push(n - side * side);"));
    assert_eq!(scenario.piles(), [25, 14]);
}

#[test]
fn the_frozen_short_forms_are_read_with_any_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = include_str!("../../../tests/frozen/v1-by-hand.ron").replace('\n', line_end);
        let scenario = read(&format!("\u{feff}{text}")).unwrap();
        let board = scenario.board();
        assert_eq!(labels(&scenario), ["1", "2", "b"]);
        assert_eq!(board.stones(), [1, 1, 2].map(NodeId));
        assert_eq!(board.case().edges(), [(NodeId(2), NodeId(1)), (NodeId(1), NodeId(0))]);
        assert_eq!(scenario.setup().notes, "Two \"raw\"\nlines");
        assert_eq!(scenario.rules(), Rules::default());
        assert!(board.places().is_sorted_by(|low, high| low.y > high.y), "not laid out");
    }
}

#[test]
fn every_goal_keeps_its_name_and_implies_its_game() {
    for (name, goal, game) in [
        ("FindMove", Goal::FindMove, Game::Stones),
        ("Win", Goal::Win, Game::Stones),
        ("CountMoves", Goal::CountMoves, Game::Stones),
        ("FillGrundy", Goal::FillGrundy, Game::Stones),
        ("Rig", Goal::Rig, Game::Piles),
        ("RigAndWin", Goal::RigAndWin, Game::Piles),
    ] {
        let scenario = read(&format!("(version: 1, puzzle: (goal: {name}))")).unwrap();
        assert_eq!((&scenario.setup().puzzle, scenario.game()), (&Some(Puzzle::new(goal)), game));
        assert!(write(&scenario).contains(&format!("goal: {name},")));
    }
}

#[test]
fn only_the_version_is_needed() {
    assert_eq!(read("(version: 1)").unwrap(), Scenario::default());
    assert_eq!(read("(version: 1, piles: [1, 2])").unwrap().game(), Game::Piles);
    let path = read("(version: 1, edges: [(3, 2), (2, 1)], stones: [2])").unwrap();
    assert_eq!(labels(&path), ["3", "2", "1"]);
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (fields, expected) in [
        ("titel: \"x\"", "line 2: there is no field `titel`; did you mean `title`?"),
        ("rules: (\nmisère: true)", "line 3: there is no field `misère`; did you mean `misere`?"),
        ("nodes: [(label: 1, weight: 2)]", "line 2: there is no field `weight`; expected one of"),
        ("edges: [(from: 1, to: 2, lock: true)]", "did you mean `locked`?"),
        ("puzzle: (goal: Flip(budgett: 1))", "did you mean `budget`?"),
        ("game: piles", "line 2: there is no choice `piles`; did you mean `Piles`?"),
        ("nodes: [1,\n2,\n1\n\n]", "line 4: two nodes are labelled “1”"),
        ("nodes: [\"\"]", "line 2: a node needs a label"),
        ("nodes: [a]", "line 2: a label needs double quotes"),
        ("nodes: [(label: 1, at: (NaN, 0))]", "line 2: a node's position is too far out"),
        ("nodes: [1, 2], edges: [\n(1, 2),\n(1, 3),\n]", "line 4: no node is labelled “3”"),
        ("edges: [(1, 2)],\nstones: [1,\n\"x\"]", "line 4: no node is labelled “x”"),
        ("edges: [\n(1, 2),\n(2, 1),\n(1, 3)]", "line 4: the edges form a cycle: 1 → 2 → 1"),
        ("edges: [(1, 1)]", "line 2: the edges form a cycle: 1 → 1"),
        ("edges: [(1, 2, 3)]", "line 2: an edge has two ends"),
        ("\nrules: (moves: 9)", "line 3: `moves` must be from 1 to 8, not 9"),
        ("piles: [18446744073709551616]", "line 2: this number is negative or too large"),
        ("piles: [-1]", "line 2: this number is negative or too large"),
        ("piles: [], piles: []", "line 2: the field `piles` is given twice"),
        ("title: \"open", "line 2: this text has no closing quote"),
    ] {
        let message = read(&format!("(version: 1,\n{fields}\n)")).unwrap_err().to_string();
        assert!(message.contains(expected), "{fields}: {message}");
    }
}

#[test]
fn every_earlier_version_is_read_and_a_later_is_newer() {
    let of =
        |version| read(&format!("(version: {version}, piles: [4])")).map_err(|error| error.cause);
    assert_eq!(of(1).unwrap().piles(), [4]);
    assert!((2..=VERSION).all(|version| of(version) == of(1)));
    assert_eq!([of(0), of(VERSION + 1)], [Err(Cause::NoVersion), Err(Cause::Newer(VERSION + 1))]);
}

#[test]
fn the_version_is_judged_before_anything_else() {
    let message = |text| read(text).unwrap_err().to_string();
    let newer = message("(colours: {1: Red(2)}, nodes: 5,\nversion: 99, %%%");
    assert!(newer.starts_with("line 2: this file is in format version 99"), "{newer}");
    assert!(message("(piles: [1])").contains("needs the field `version: 3`"));
    assert!(message("(verison: 1)").contains("did you mean `version`?"));
}

#[test]
fn limits_are_kept() {
    let deep = "[".repeat(100_000);
    for text in [format!("(x: {deep}"), format!("(version: 1, nodes: {deep}")] {
        assert!(read(&text).unwrap_err().to_string().contains("is over the limit of 64"));
    }
    let crowd = format!("(version: 1, stones: [{}])", "\"a\",".repeat(1_000_001));
    assert!(read(&crowd).unwrap_err().to_string().contains("over the limit of 1,000,000"));
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for (end, _) in FROZEN.trim_end().char_indices() {
        assert!(read(&FROZEN[..end]).is_err(), "cut at {end}");
    }
}

const TEXT: &str = "([a-z]{1,30}|[ \n\r\t\"\\\\,#\u{0}\u{85}\u{2028}\u{feff}石]|\\PC){0,24}";

proptest! {
    #![proptest_config(crate::base::testing::seeded(96))]

    #[test]
    fn a_mangled_file_is_refused_on_one_of_its_lines_or_saves_soundly(
        at in 0..FROZEN.chars().count(),
        cut in 0..4usize,
        put in "[-\\[\\](){}\",:#r/*\\\\0-9a-z \n]{0,3}",
    ) {
        let letters = || FROZEN.chars();
        let text: String = letters().take(at).chain(put.chars()).chain(letters().skip(at + cut)).collect();
        match read(&text) {
            Ok(scenario) => prop_assert_eq!(read(&write(&scenario)), Ok(scenario)),
            Err(error) => prop_assert!((1..=text.lines().count() + 1).contains(&error.line)),
        }
    }

    #[test]
    fn any_scenario_comes_back_and_saves_to_the_same_bytes(
        texts in prop::collection::vec(TEXT, 4),
        nodes in prop::collection::vec((TEXT, -1e7f32..1e7, -1f32..1.0, any::<bool>()), 2..5),
        edges in prop::collection::vec((0..4usize, any::<bool>()), 0..6),
        stones in prop::collection::vec(0..2u32, 0..40),
        piles in prop::collection::vec(any::<u64>(), 0..12),
    ) {
        let last = nodes.len() - 1;
        let edges: Vec<_> = edges.into_iter().map(|(to, locked)| {
            Edge { from: NodeId::new(last), to: NodeId::new(to % last), locked }
        }).collect();
        let nodes = nodes.into_iter().enumerate().map(|(i, (label, x, y, locked))| {
            Node { locked, ..Node::new(format!("{i}{label}"), Point::new(x, y)) }
        });
        let board = Board::new(nodes.collect(), &edges, stones.into_iter().map(NodeId).collect());
        let puzzle = Puzzle { hints: texts.clone(), lesson: texts[2].clone(), ..Puzzle::new(Goal::Win) };
        let (title, notes) = (texts[0].clone(), texts[1].clone());
        let setup = Setup { title, notes, puzzle: Some(puzzle), ..Setup::default() };
        let scenario = Scenario::new(setup).with_board(board.unwrap()).with_piles(piles);
        let text = write(&scenario);
        let again = read(&text).unwrap();
        prop_assert_eq!(write(&again), text);
        prop_assert_eq!(again, scenario);
    }
}

mod sets {
    use super::*;
    use crate::formats::{Content, ReadOptions, share};
    use crate::scenario::Set;

    const FROZEN: &str = include_str!("../../../tests/frozen/v2-set.ron");

    fn read_set(text: &str) -> Result<Set, RonError> {
        read_with(text, &ReadOptions::default()).map(Content::into_set)
    }

    #[test]
    fn the_frozen_set_means_what_it_always_has() {
        let set = read_set(FROZEN).unwrap();
        assert_eq!([&set.title, &set.notes], ["Lesson 1", "Three games, and one idea."]);
        let games = set.scenarios.iter().map(|it| it.setup().puzzle.as_ref().map(|it| it.game));
        assert!(games.eq([Some(Game::Stones), Some(Game::Piles), Some(Game::Rule), None]));
        assert_eq!(labels(&set.scenarios[0]), ["a", "end"]);
        assert!(set.scenarios[1].setup().piles.is_misere());
        assert!(set.scenarios[2].setup().rule.text.contains("{\n    if n > 1"));
        assert_eq!(set.scenarios[3].piles(), [3, 5, 7]);
        assert_eq!(write_set(&set), super::as_written_now(FROZEN));
        assert_eq!(share::decode_all(&share::pack(FROZEN)), Ok(Content::Set(set)));
    }

    #[test]
    fn whole_files_can_be_pasted_into_a_set() {
        let set = read_set(&format!("(version: 2, set: [{0}, /* again */ {0}])", super::FROZEN));
        assert_eq!(set, Ok(Set::untitled(vec![read(super::FROZEN).unwrap(); 2])));
    }

    #[test]
    fn a_fault_in_a_set_is_named_with_its_line_in_the_file() {
        let many = format!("set: [{}]", "(),".repeat(1001));
        for (fields, line, words) in [
            ("set: []", 2, "at least one"),
            ("piles: [1], set: [()]", 2, "belongs in its scenarios"),
            ("set: [(),\n(\nset: [()])]", 4, "not a set"),
            ("set: [(),\n(\nedges: [(1, 2)],\nstones: [3])]", 5, "no node is labelled"),
            ("set: [\n(titel: \"\")]", 3, "did you mean `title`"),
            ("set: [\n(version: 9)]", 3, "newer"),
            ("set: [\n(puzzle: (goal: Rig, game: Rule))]", 3, "cannot be asked"),
            (&many, 2, "limit of 1,000"),
        ] {
            let error = read_set(&format!("(version: 2,\n{fields})")).unwrap_err();
            assert!(error.line == line && error.to_string().contains(words), "{fields}: {error}");
        }
    }
}

#[test]
fn a_long_plain_list_of_edges_is_read_as_any_other_is() {
    let list: String = (1..600).map(|to| format!("(\"{}\", \"石{to}\"),\n", to / 9)).collect();
    let file = |before: &str, after: &str| format!("(version: 3, {before}edges: [{list}{after})");
    for text in [
        file("", "], stones: [1]"),
        file("", "(\"a\", \"b\") ]"),
        file("", "(\"a\\n\", \"b\"), (1, 2)]"),
        file("", "(\"石9\", \"1\")]"),
        file("", "(\"a\", \"b\") (\"b\", \"c\")]"),
        file("", "], stones: [\"none\"]"),
        file("", "], nonsense: 1"),
        file("/* ", "] */ edges: [(1, 2)]"),
        file("notes: r#\"", "]\"#"),
    ] {
        assert_eq!(
            read(&text),
            read(&text.replace("edges: [(", "edges:  [(")).map(|it| {
                // The one text in which those words are kept.
                let notes = it.setup().notes.replace("edges:  [", "edges: [");
                Scenario::new(Setup { notes, ..it.setup().clone() }).with_board(it.board().clone())
            })
        );
    }
    assert!(super::plain_edges::take(&file("", "]")).is_some());
}
