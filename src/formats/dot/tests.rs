use proptest::prelude::*;

use super::*;
use crate::games::Game;
use crate::games::piles::PilesSetup;
use crate::games::rule::RuleSetup;
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, Edge, Node, StonesSetup};
use crate::scenario::{Goal, Puzzle, Setup};
use crate::stones::{MoveLimit, NodeId, Rules};

fn read(text: &str) -> Result<Scenario, DotError> {
    super::read(text, &ReadOptions::default())
}

/// The labels, then the edges, then the stones.
fn summary(text: &str) -> String {
    let scenario = read(text).unwrap();
    let board = scenario.board();
    let labels = board.nodes().map(|(_, node)| node.label.clone());
    let edges =
        board.edges().map(|(_, e)| format!("{}>{}", board.label(e.from), board.label(e.to)));
    let stones = board.stones().iter().map(|&node| format!("@{}", board.label(node)));
    labels.chain(edges).chain(stones).collect::<Vec<_>>().join("|")
}

#[test]
fn the_whole_grammar_is_read() {
    for (text, expected) in [
        ("digraph{}", ""),
        ("DiGraph G { a -> b -> c; a->b }", "a|b|c|a>b|b>c|a>b"),
        ("strict digraph { a -> b a -> b }", "a|b|a>b"),
        ("digraph { {a b a} -> subgraph { c -> d } }", "a|b|c|d|c>d|a>c|a>d|b>c|b>d"),
        ("digraph { subgraph s {a} x -> subgraph s {b} }", "a|x|b|x>a|x>b"),
        ("digraph { a, b -> c:port:ne [x=1; y=2][z=3] }", "a|b|c|a>c|b>c"),
        ("# line\ndigraph { /* a -> b */ 7 -> 17 // c\r-1.5 }", "7|17|-1.5|7>17"),
        ("digraph { \"to\" + \"Str\\\ning\" -> 石子; toString }", "toString|石子|toString>石子"),
        (r#"digraph { "a\"b" -> "c\\"; "node" }"#, r#"a"b|c\|node|a"b>c\"#),
        ("digraph { 0 [label=<<b>x</b>&lt;<br/>y>] 1 [label=\"#\\N\"] 0->1 }", "x< y|#1|x< y>#1"),
        ("digraph { a [label=same] b [label=same] }", "a|b"),
        ("digraph { a { node [stones=2] a b } c [stones=1] d }", "a|b|c|d|@b|@b|@c"),
        ("digraph { stone_order=\"2 1 1\" a [stones=1] b [stones=1] }", "a|b|@a|@b"),
    ] {
        assert!(looks_like(text), "{text}");
        assert_eq!(summary(text), expected, "{text}");
    }
    assert!(!looks_like("digraph -> graph\n") && !looks_like("3 2 1"));
}

/// The expected edges and texts are those that `gvpr` and `dot -Tsvg` of Graphviz 2.43 give.
#[test]
fn graphviz_s_own_reading_is_followed() {
    for (name, expected) in [
        ("key", "a|b|a>b|@a"),
        ("samename", "a|b|c|b>c"),
        ("reopen", "a|b|c|a>b|b>c|@a|@b"),
        ("networkx-pos", "a|b|b>a|@b"),
        ("empty-name", r#"""|q0|q1|"">q0|q0>q1"#),
        ("entities", "α|été|c-c|α>été|été>c-c"),
        ("record", "x | y|z|x | y>z"),
        ("latin1", "Müller|Köln|Müller>Köln"),
    ] {
        let path = format!("{}/tests/faults/dot/{name}.dot", env!("CARGO_MANIFEST_DIR"));
        let loaded = crate::formats::read(&std::fs::read(path).unwrap(), None, &Default::default());
        assert_eq!(summary(&write(&loaded.unwrap().scenarios()[0])), expected, "{name}");
    }
    for (text, expected) in [
        ("digraph { a -> b [key=k]; b -> c [key=k]; a -> b }", "a|b|c|a>b|b>c|a>b"),
        ("digraph { edge [key=k]; a -> b; a -> b }", "a|b|a>b|a>b"),
        ("digraph { subgraph s {a} node [stones=1] subgraph s {b} }", "a|b|@b"),
        ("digraph { {subgraph s {a}} {subgraph s {b} -> c} }", "a|b|c|b>c"),
        (r#"digraph G { a [label="\N\G &amp;lt;"] "&beta;" }"#, "aG &lt;|β"),
        (r#"digraph { node [shape=Mrecord] a [label="{<p> x\|y|\{}|z"] }"#, "x|y | { | z"),
        (r#"digraph { a [label="<p> x|y", pos="[1. 2.]"] }"#, "<p> x|y"),
    ] {
        assert_eq!(summary(text), expected, "{text}");
    }
    let again = read("strict digraph { a -> b; a -> b [locked=true]; a -> b }").unwrap();
    assert!(again.board().edges().map(|(_, edge)| edge.locked).eq([true]));
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let nested = |depth| format!("digraph\n{}{}", "{".repeat(depth), "}".repeat(depth));
    let crowd = (0..4000).map(|node| format!("{node} ")).collect::<String>();
    assert!(read(&nested(64)).is_ok());
    for (text, line, cause) in [
        ("graph { a -- b }", 1, "use “digraph”"),
        ("digraph {\r\n a -- b }", 2, "use “->”"),
        ("digraph {\n a -> b\n b -> a\n a -> b }", 3, "cycle: a → b → a"),
        ("digraph {\r a -> a }", 2, "cycle"),
        ("digraph {\n a ->\n}", 3, "expected a node, but found “}”"),
        ("digraph {\n a -> b\n\n", 2, "expected “}”, but found the end of the file"),
        ("digraph {\n \"a -> b\n}", 2, "string is never closed"),
        ("digraph {\n 2b }", 2, "“2b” needs quotes"),
        ("digraph {\n a [stones=-1] }", 2, "stones is “-1”"),
        ("digraph {\n a [stones=1000001] }", 2, "over the limit"),
        ("digraph {\n a [pos=\"nan,0\"] }", 2, "pos is"),
        ("digraph {\n piles=\"1,000\" }", 2, "“1,000” is not"),
        ("digraph {\n moves=9 }", 2, "from 1 to 8"),
        ("digraph {\n nimscope=2 }", 2, "version"),
        ("digraph {}\ndigraph {}", 2, "second graph"),
        (&nested(100_000), 2, "65 levels of nesting is over the limit of 64"),
        (&format!("digraph {{\n{{{crowd}}} -> {{{crowd}}} }}"), 2, "16,000,000 edges is over"),
    ] {
        let error = read(text).unwrap_err();
        assert!(
            error.line == Some(line) && error.to_string().contains(cause),
            "{cause}: {error:?}"
        );
    }
}

#[test]
fn positions_from_elsewhere_are_turned_over_and_given_room() {
    let places = |pos| read(&format!("digraph {{ a [pos=\"{pos}\"] }}")).unwrap().board().places();
    assert_eq!(places("1,2!"), [Point::new(100.0, -200.0)]);
    assert_eq!(places("50,100"), [Point::new(70.0, -140.0)]);
}

#[test]
fn plain_edges_are_read_as_any_others_are() {
    let names = [
        "a",
        "\"a\"",
        "7",
        "7x",
        "1.5",
        "Node",
        "\"node\"",
        "\"\"",
        "a:p",
        "石",
        "b_long_name_of_a_node",
    ];
    let starts = ["digraph {", "strict digraph { x -> a", "digraph { edge [label=e, locked=true]"];
    for (start, from, to) in
        starts.iter().flat_map(|s| names.map(|a| names.map(|b| (s, a, b)))).flatten()
    {
        let text = format!("{start}; x -> a;\n{from} -> {to};\n{{; {to} -> y; }} -> z; }}");
        assert_eq!(read(&text), read(&text.replace(" -> ", "  -> ")), "{text}");
    }
}

#[test]
fn long_texts_and_puzzles_come_back() {
    let puzzle = Puzzle { hints: vec!["a \"hint\"\\n".into()], ..Puzzle::new(Goal::FindMove) };
    let setup = Setup { notes: "\\\"石".repeat(9000), puzzle: Some(puzzle), ..Setup::default() };
    let setup = Setup { other_scripts: vec!["fn moves(n) {\n [] }".into()], ..setup };
    let scenario = Scenario::new(setup).with_piles((0..5000).collect());
    assert_eq!(read(&write(&scenario)).unwrap(), scenario);
}

#[test]
fn annotations_come_back_and_edges_keep_the_labels_that_graphviz_draws() {
    let scenario =
        crate::formats::ron::read(include_str!("../../../tests/frozen/v2-annotated.ron"));
    let scenario = scenario.unwrap();
    assert_eq!(read(&write(&scenario)).unwrap(), scenario);
    let note_first = r#"digraph { nimscope=1; n [text=hi]; a -> b; b [text=no, stones=1] }"#;
    assert_eq!(summary(note_first), "a|b|a>b|@b");
    assert_eq!(summary("digraph { n [text=hi] }"), "n");
    let labels = |text| Vec::from_iter(read(text).unwrap().board().edge_labels().values().cloned());
    assert_eq!(
        labels("digraph { a -> b [label=<x&amp;y>]; edge [label=2]; b -> c }"),
        ["x&y", "2"]
    );
    assert_eq!(labels("strict digraph { a -> b [label=1]; a -> b [label=2] }"), ["2"]);
}

const AWKWARD: &str = "[\\\\\"nNlu0a%&<>{ \n\r\0石]{1,6}";

proptest! {
    #![proptest_config(crate::base::testing::seeded(200))]

    #[test]
    fn every_scenario_comes_back_unchanged(
        labels in prop::collection::btree_set(AWKWARD, 4),
        places in prop::collection::vec((-1e7..1e7_f32, -9.0..9.0_f32, any::<bool>()), 4),
        links in prop::collection::vec((0..2_u32, 2..4_u32, any::<bool>()), 0..6),
        stones in prop::collection::vec((0..4_u32).prop_map(NodeId), 0..6),
        piles in prop::collection::vec(any::<u64>(), 0..3),
        (title, notes, limit) in (AWKWARD, AWKWARD, 1..=8_u8),
        [misere, one_pile, rule_misere, colour_by_value] in any::<[bool; 4]>(),
        (game, text, to) in (0..3usize, "(kayles|[\\\\\"a{\n]{0,4})", any::<Option<u64>>()),
    ) {
        let node = |(label, (x, y, locked))| Node { locked, ..Node::new(label, Point::new(x, y)) };
        let edge = |(from, to, locked)| Edge { from: NodeId(from), to: NodeId(to), locked };
        let edges: Vec<_> = links.into_iter().map(edge).collect();
        let board = Board::new(labels.into_iter().zip(places).map(node).collect(), &edges, stones);
        let rules = Rules { limit: MoveLimit::new(limit).unwrap(), misere };
        let (game, rule) = (Game::ALL[game], RuleSetup { text, misere: rule_misere, trust_guess: to.is_some(), to });
        let setup = Setup { title, notes, game, rule, stones: StonesSetup { rules, colour_by_value }, piles: PilesSetup { one_pile, ..PilesSetup::default() }, ..Setup::default() };
        let scenario = Scenario::new(setup).with_board(board.unwrap()).with_piles(piles);
        prop_assert_eq!(read(&write(&scenario)).unwrap(), scenario);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_line(at in 0..90_usize, junk in "[-\\\\\"<>{}:=+/*#石]{0,2}") {
        let sound = r#"digraph { a:n -> {b "c" + "d"} [label=<x<i>y</i>>] /* e */ b [stones=2, pos="1,2"] }      "#;
        let text = format!("{}{junk}{}", &sound[..at], &sound[at + 1..]);
        prop_assert!(read(&text).err().is_none_or(|error| error.line == Some(1)));
    }
}
