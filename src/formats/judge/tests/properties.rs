//! The fast path against the plain one, and each writer against its reader.

use std::io::{self, Read};

use proptest::prelude::*;

use super::*;
use crate::formats::judge::lexer::NumberLexer;
use crate::formats::judge::{CaseReader, Survey};
use crate::formats::{Note, Reading, open};

/// Hands over a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let most = into.len().min(self.1);
        self.0.read(&mut into[..most])
    }
}

fn boards() -> impl Strategy<Value = Vec<Case>> {
    let case = prop_oneof![2..12u32, 90..1100u32, 9990..10_020u32].prop_flat_map(|nodes| {
        let edge = (1..nodes, 1..nodes).prop_map(|(a, b)| (a.max(b) + 1, a.min(b)));
        let parts = (prop::collection::vec(edge, 0..30), prop::collection::vec(1..=nodes, 1..12));
        parts.prop_map(move |(edges, stones)| board(nodes as usize, &edges, &stones))
    });
    prop::collection::vec(case, 1..3)
}

fn pile_cases() -> impl Strategy<Value = Vec<Case>> {
    let pile = (any::<u64>(), 0..64u32).prop_map(|(bits, shift)| bits >> shift);
    prop::collection::vec(prop::collection::vec(pile, 1..12).prop_map(Case::Piles), 1..5)
}

/// Clean text of some cases, with a few slips in it.
fn slipped() -> impl Strategy<Value = (Vec<u8>, Reading)> {
    let bugs = [
        "", "0", "9", " ", "\n", "\r", "\t", "-", ",", ",000", "x", ":", "/", "#", "[", "\u{a0}",
        "\x10", "99999999",
    ];
    let bug = (any::<prop::sample::Index>(), prop::sample::select(bugs.to_vec()), 0..2usize);
    let text = (
        prop_oneof![boards(), pile_cases()],
        0..3usize,
        0..3usize,
        prop::collection::vec(bug, 0..3),
    );
    text.prop_map(|(cases, layout, ends, bugs)| {
        let game = cases[0].game();
        let other = if game == Game::Stones { Layout::Uva11927 } else { Layout::Counted };
        let layout = [Layout::default_for(game), Layout::Counted, other][layout];
        let text = write(&cases, layout).unwrap().replace('\n', ["\n", "\r\n", " \n"][ends]);
        let mut text = text.into_bytes();
        for (at, bug, cut) in bugs {
            let at = at.index(text.len());
            text.splice(at..at + cut, bug.bytes());
        }
        (text, Reading { layout, game })
    })
}

fn outcome(mut reader: CaseReader) -> (Vec<Result<Case, ReadError>>, Vec<Note>) {
    (reader.by_ref().collect(), reader.take_notes())
}

/// What a case is as a game, whatever the order of its edges and stones.
fn game_of(case: &Case) -> (usize, Vec<(NodeId, NodeId)>, Vec<NodeId>) {
    let Case::Stones(case) = case else { panic!("not a board") };
    let (mut edges, mut stones) = (case.edges().to_vec(), case.stones().to_vec());
    edges.sort();
    stones.sort();
    (case.dag().node_count(), edges, stones)
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(400))]

    #[test]
    fn the_fast_path_gives_the_plain_path_s_cases_notes_and_errors((text, reading) in slipped(), step in 1..90usize) {
        let over = |lexer| outcome(CaseReader::over(lexer, Survey::only(reading), &ReadOptions::default()));
        let plain = over(NumberLexer::new(&text[..], false));
        prop_assert_eq!(&over(NumberLexer::new(&text[..], true)), &plain);
        prop_assert_eq!(&over(NumberLexer::new(Trickle(&text, step), true)), &plain);
    }
}

/// Cases so small that one layout may well pass for another.
fn tiny() -> impl Strategy<Value = Vec<Case>> {
    let case = (1..5u32).prop_flat_map(|nodes| {
        let pairs = prop::collection::vec((1..=nodes, 1..=nodes), 0..4);
        (pairs, prop::collection::vec(1..=nodes, 1..4)).prop_map(move |(mut edges, stones)| {
            edges.retain(|(from, to)| from < to);
            board(nodes as usize, &edges, &stones)
        })
    });
    let pile_case = prop::collection::vec(0..4u64, 1..4).prop_map(Case::Piles);
    prop_oneof![3 => prop::collection::vec(case, 1..3), 1 => prop::collection::vec(pile_case, 1..4)]
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(200))]

    #[test]
    fn what_is_written_is_read_back_with_no_format_or_refused_as_ambiguous(
        cases in prop_oneof![20 => tiny(), 1 => boards(), 1 => pile_cases()],
        is_told: bool,
    ) {
        let game = cases[0].game();
        let same = |back: &[Case]| match game {
            Game::Stones => back.iter().map(game_of).eq(cases.iter().map(game_of)),
            Game::Piles | Game::Rule => back == cases,
        };
        let layouts = Layout::ALL.into_iter().filter(|layout| layout.holds(game));
        for (layout, text) in layouts.filter_map(|it| Some((it, write(&cases, it).ok()?))) {
            let options = ReadOptions { game: is_told.then_some(game), unplaced: true, ..ReadOptions::default() };
            match read(text.as_bytes(), None, &options) {
                Ok(loaded) => {
                    prop_assert_eq!(loaded.layout(), Some(layout), "{}", text);
                    prop_assert!(loaded.setup().game == game && same(&loaded.cases(game)), "{text}");
                }
                Err(error) => {
                    let is_named = error.to_string().contains(layout.name());
                    prop_assert!(is_named && error.others.contains(&Reading { layout, game }), "{text}{error}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(40))]

    #[test]
    fn boards_come_back_from_every_layout(cases in boards()) {
        for layout in Layout::ALL.into_iter().filter(|&layout| layout != Layout::Hdu4317) {
            let cases = if matches!(layout, Layout::Queries | Layout::Edges) { &cases[..1] } else { &cases };
            let text = write(cases, layout).unwrap();
            let options = ReadOptions { layout: Some(layout), unplaced: true, ..ReadOptions::default() };
            let loaded = read(text.as_bytes(), None, &options).unwrap();
            prop_assert_eq!(&loaded.notes, &[]);
            prop_assert!(loaded.cases(Game::Stones).iter().map(game_of).eq(cases.iter().map(game_of)));
        }
    }

    #[test]
    fn a_count_of_cases_is_noticed_however_the_text_arrives(
        cases in prop_oneof![boards(), pile_cases()],
        counted: bool,
        step in 1..200usize,
    ) {
        let game = cases[0].game();
        let text = write(&cases, if counted { Layout::Counted } else { Layout::default_for(game) }).unwrap();
        let options = ReadOptions { game: Some(game), ..ReadOptions::default() };
        let loaded = open(Trickle(text.as_bytes(), step), None, &options).unwrap().load().unwrap();
        prop_assert_eq!(loaded.cases(game), cases);
    }

    #[test]
    fn a_miscounted_header_is_never_read_in_silence(cases in boards(), field in 1..3usize, by in -3..4i64) {
        let text = write(&cases, Layout::Hdu5865).unwrap();
        let (header, rest) = text.split_once('\n').unwrap();
        let mut counts: Vec<i64> = header.split(' ').map(|count| count.parse().unwrap()).collect();
        counts[field] += by;
        let text = format!("{} {} {}\n{rest}", counts[0], counts[1], counts[2]);
        let case = load(text, Some(Game::Stones), None).err().and_then(|error| error.case);
        prop_assert_eq!(case, (by != 0).then_some(1));
    }
}
