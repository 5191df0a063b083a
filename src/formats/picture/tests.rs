use std::time::Duration;

use resvg::usvg::roxmltree::Document;

use super::*;
use crate::formats::dot;
use crate::games::Case;
use crate::games::stones::layout::{self, Point};
use crate::games::stones::{Board, Edge, EdgeId, Node, StonesCase};
use crate::piles::Impossible;
use crate::scenario::{Scenario, Setup};
use crate::stones::NodeId;

/// A path down through `labels`, with `stones` on its top node.
fn path(labels: &[&str], stones: usize) -> Scenario {
    let node = |(i, label): (usize, &&str)| Node::new(*label, Point::new(0.0, 100.0 * i as f32));
    let nodes = labels.iter().enumerate().map(node).collect();
    let edges: Vec<_> =
        (1..labels.len() as u32).map(|i| Edge::new(NodeId(i - 1), NodeId(i))).collect();
    let board = Board::new(nodes, &edges, vec![NodeId(0); stones]).unwrap();
    Scenario::default().with_board(board)
}

fn piles(piles: &[u64]) -> Scenario {
    Scenario::default().with_piles(piles.to_vec())
}

fn text(scenario: &Scenario, output: Output, options: &PictureOptions) -> String {
    String::from_utf8(export(scenario, output, options).unwrap()).unwrap()
}

/// Every text of the SVG, as an XML parser reads it, with bars between.
fn texts(scenario: &Scenario, options: &PictureOptions) -> String {
    let svg = text(scenario, Output::Svg, options);
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).collect::<Vec<_>>().join("|")
}

fn bare(subject: PictureSubject) -> PictureOptions {
    PictureOptions { subject, words: false, ..PictureOptions::default() }
}

#[test]
fn a_board_shows_values_labels_stones_and_the_move() {
    let scenario = path(&["c", "b", "a"], 5);
    assert_eq!(texts(&scenario, &bare(PictureSubject::Board)), "0|c|5|1|b|0|a");
    assert_eq!(
        texts(&scenario, &PictureOptions { values: false, ..bare(PictureSubject::Board) }),
        "c|5|b|a"
    );

    let chosen = (0..2).map(|stone| scenario.board().step_along(stone, EdgeId(0))).collect();
    let options = PictureOptions { chosen, ..PictureOptions::default() };
    assert!(texts(&scenario, &options).contains("×2|Move: c → b, c → b"));
    assert_eq!(text(&scenario, Output::Tikz, &options).matches(r"\draw[chosen]").count(), 1);
    let dot = text(&scenario, Output::Dot, &options);
    assert!(dot.contains(r#""c" -> "b" [penwidth=3"#));
    assert_eq!(dot::read(&dot, &Default::default()).unwrap(), scenario);
}

#[test]
fn labels_stay_text() {
    let scenario = path(&["</text><a>&", r"}\input{x}%", "石\0子\u{ffff}"], 0);
    assert_eq!(
        texts(&scenario, &bare(PictureSubject::Board)),
        r"0|</text><a>&|1|}\input{x}%|0|石 子 "
    );
    let tikz = text(&scenario, Output::Tikz, &PictureOptions::default());
    assert!(
        tikz.contains(r"{\}\textbackslash{}input\{x\}\%};") && tikz.contains(r"\standin{77F3}")
    );
}

#[test]
fn the_grid_shows_before_and_after() {
    let before = "Before|0|1|pile 1|1|1|0|pile 2|1|1|0|pile 3|1|1|0|XOR|1|1|▲|0";
    let after = "After|0|1|pile 1|3|1|1|+2|pile 2|2|0|1|+1|pile 3|1|1|0|XOR|0|0|0";
    assert_eq!(texts(&piles(&[1, 1, 1]), &bare(PictureSubject::Grid)), format!("{before}|{after}"));
    let options = PictureOptions { subject: PictureSubject::Grid, ..PictureOptions::default() };
    assert!(texts(&piles(&[5]), &options).contains("Impossible: a lone pile"));
    assert!(texts(&piles(&[0]), &options).contains("already zero"));
}

#[test]
fn the_carry_path_adds_up_to_the_answer() {
    let options = PictureOptions { subject: PictureSubject::Carry, ..PictureOptions::default() };
    assert!(texts(&piles(&[7, 29, 31, 43, 47]), &options).contains("|7|pile 1|"));
    assert!(texts(&piles(&[0, 0]), &options).contains("adds 0 stones"));
    assert!(texts(&piles(&[u64::MAX; 3]), &options).contains("bit 64"));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let refusal =
        |scenario, output, subject| export(&scenario, output, &bare(subject)).unwrap_err();
    assert_eq!(refusal(piles(&[1]), Output::Svg, PictureSubject::Board), PictureError::NoNodes);
    assert_eq!(refusal(piles(&[]), Output::Png, PictureSubject::Grid), PictureError::NoPiles);
    assert_eq!(
        refusal(piles(&[1; 13]), Output::Svg, PictureSubject::Carry),
        PictureError::TooManyPiles(13)
    );
    assert_eq!(
        refusal(piles(&[1]), Output::Svg, PictureSubject::Carry),
        Impossible::LonePile.into()
    );
    assert_eq!(
        refusal(piles(&[1]), Output::Tikz, PictureSubject::Grid),
        PictureError::BoardOnly(Output::Tikz)
    );
}

#[test]
fn huge_scenarios_give_bounded_pictures_that_say_what_is_missing() {
    let edges: Vec<_> = (1..100_000).map(|node| (NodeId(node), NodeId(node - 1))).collect();
    let case = Case::Stones(StonesCase::new(100_000, edges, vec![NodeId(7)]).unwrap());
    let scenario = Scenario::from_case(&case, Setup::default(), layout::layered);
    let svg = text(&scenario, Output::Svg, &bare(PictureSubject::Board));
    assert!(svg.len() < 5_000_000);
    assert!(
        svg.contains("Only 30,001 of the 100,000 nodes and 10,000 of the 99,999 edges are drawn.")
    );
    assert_eq!(
        export(&scenario, Output::Tikz, &PictureOptions::default()),
        Err(PictureError::TooLargeForTikz { nodes: tikz::MOST_NODES, edges: tikz::MOST_EDGES })
    );

    let mut many = vec![6; 100_000];
    many.push(4);
    assert!(
        texts(&piles(&many), &bare(PictureSubject::Grid))
            .contains("of the 100,001 piles are drawn")
    );
}

#[test]
fn pixels_follow_the_theme_and_stay_within_bounds() {
    let corner = |options: PictureOptions| {
        preview(&path(&["a", "b"], 1), Output::Png, &options, [64.0; 2]).unwrap().0.rgba[..4]
            .to_vec()
    };
    assert_eq!(corner(PictureOptions::default()), [255; 4]);
    assert_eq!(
        corner(PictureOptions { theme: Theme::Dark, ..PictureOptions::default() }),
        [0x11, 0x13, 0x1b, 255]
    );
    assert_eq!(corner(PictureOptions { background: false, ..PictureOptions::default() }), [0; 4]);

    let far = [-Point::RANGE, Point::RANGE].map(|at| Node::new(at.to_string(), Point::new(at, at)));
    let board = Board::new(far.into(), &[], Vec::new()).unwrap();
    let scenario = Scenario::default().with_board(board);
    let (_, size) = preview(&scenario, Output::Png, &PictureOptions::default(), [64.0; 2]).unwrap();
    let [width, height] = png_size(size, 16.0);
    assert!(width * height <= 24_000_000);
}

#[test]
fn colours_edge_labels_and_notes_are_in_every_picture() {
    let file = include_str!("../../../tests/frozen/v2-annotated.ron");
    let scenario = crate::formats::ron::read(file).unwrap();
    assert!(texts(&scenario, &bare(PictureSubject::Board)).ends_with("|take \"2\"|Two|lines"));
    for (output, wanted) in [
        (Output::Svg, ["#a259e6", ">take ", ">lines<"]),
        (Output::Tikz, ["fill=nimPurple!42", "{take ", "{lines}"]),
        (Output::Dot, ["#a259e6", "label=< take ", "Two<br/>lines"]),
    ] {
        let text = text(&scenario, output, &PictureOptions::default());
        assert!(wanted.iter().all(|it| text.contains(it)), "{text}");
    }
}

#[test]
fn a_misere_board_shows_who_wins_and_no_values() {
    let mut scenario = path(&["c", "b", "a"], 0);
    let misere = crate::scenario::Edit::setup(&scenario, |it| it.stones.rules.misere = true);
    scenario.apply(misere).unwrap();
    assert_eq!(texts(&scenario, &bare(PictureSubject::Board)), "W|c|L|b|W|a");
    assert!(text(&scenario, Output::Dot, &PictureOptions::default()).contains("<b>L</b>"));
}

#[test]
fn one_sign_does_not_change_the_font_of_its_sentence() {
    let mut canvas = canvas::Canvas::new();
    let style = ParagraphRole::Reason.style(Theme::Light.palette(), 1.0);
    canvas.text(Point::default(), canvas::Anchor::Middle, style, "It is 1 ⊕ 2");
    canvas.text(Point::default(), canvas::Anchor::Middle, style, "It");
    let tree = raster::tree(&canvas.framed(Point::default(), [9.0; 2], "", None)).unwrap();
    let glyphs = |node: &resvg::usvg::Node| {
        let resvg::usvg::Node::Text(text) = node else { panic!("not text") };
        Vec::from_iter(text.layouted().iter().flat_map(|span| span.positioned_glyphs.clone()))
    };
    let [mixed, plain] = [0, 1].map(|at| glyphs(&tree.root().children()[at]));
    assert_eq!([mixed[0].font, mixed[10].font], [plain[0].font; 2]);
    assert!(mixed.is_sorted_by_key(|glyph| glyph.transform().tx));
}

#[test]
fn the_grid_of_plain_nim_adds_nothing() {
    let mut setup = Setup::default();
    (setup.piles.question, setup.piles.misere) = (crate::games::piles::PilesQuestion::Winner, true);
    let options = PictureOptions { subject: PictureSubject::Grid, ..PictureOptions::default() };
    let texts = texts(&Scenario::new(setup).with_piles(vec![1, 1, 1]), &options);
    assert!(texts.contains("The second player wins misère play.") && !texts.contains("After"));
}

#[test]
fn a_table_that_cannot_be_finished_is_drawn_as_far_as_it_goes() {
    // From 4 on there are 10^15 positions to search.
    let script = "fn moves(n) { if n == 0 { [] } else if n < 4 { [n - 1] } \
        else if n < 1000000000000000 { [n + 1] } else { [] } }";
    let file = format!("(version: 2, rule: (text: {script:?}, to: 9))");
    let scenario = crate::formats::ron::read(&file).unwrap();
    let options = PictureOptions { time: Duration::from_secs(1), ..bare(PictureSubject::Table) };
    let drawn = texts(&scenario, &options);
    assert!(drawn.starts_with("+0|0|0|+1|1|+2|0|+3|1|The table stops before 4"), "{drawn}");
}

#[test]
fn a_half_clear_pixel_is_copied_in_its_full_colour() {
    let pixels = Pixels { size: [3, 1], rgba: vec![128, 0, 64, 128, 0, 0, 0, 0, 9, 8, 7, 255] };
    assert_eq!(pixels.into_straight_rgba(), [255, 0, 128, 128, 0, 0, 0, 0, 9, 8, 7, 255]);
}
