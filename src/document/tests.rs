use std::path::Path;

use proptest::prelude::*;

use super::load::{self, BytesRead, LoadSource};
use super::*;
use crate::base::change::Patch;
use crate::games::stones::layout::Point;
use crate::games::stones::{BoardEdit, EdgeId};
use crate::games::{Case, Game};
use crate::scenario::{Edit, Scenario, Setup};
use crate::stones::{Dag, NodeId};

/// One of every kind of edit, made to fit or to just miss the scenario.
fn edit_of(scenario: &Scenario, (kind, a, b): (u8, usize, usize)) -> Edit {
    let board = scenario.board();
    let [from, to] = [a, b].map(|n| NodeId::new(n % (board.node_count() + 1)));
    let node = if from.index() < board.node_count() { vec![from] } else { Vec::new() };
    let edge: Vec<EdgeId> = board.edges().map(|(id, _)| id).skip(b).take(1).collect();
    match kind {
        0 | 1 => BoardEdit::add_node(board, Point::new(a as f32, b as f32)).into(),
        2..=4 => BoardEdit::add_edge(board, from, to).into(),
        5 => BoardEdit::add_stones(board, &[from]).into(),
        6 => BoardEdit::remove(board, &node, &edge).into(),
        7 => BoardEdit::reverse_edges(board, &edge).into(),
        8 => BoardEdit::Rename(vec![(from, b.to_string())]).into(),
        9 => BoardEdit::carry_stone(board, from, to).into(),
        10 => Edit::Piles(Patch::insert(a % 3, [b as u64])),
        11 => Edit::setup(scenario, |setup| setup.notes.push('x')),
        _ => BoardEdit::All(vec![
            BoardEdit::add_stones(board, &[to]),
            BoardEdit::add_edge(board, to, from),
        ])
        .into(),
    }
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(200))]

    #[test]
    fn edits_apply_whole_and_undo_exactly(
        script in prop::collection::vec(((0..13u8, 0..8usize, 0..8usize), prop::option::of(0..2u64)), 0..40),
    ) {
        let mut history = History::new(Document::new("", Scenario::default()));
        for (choice, gesture) in script {
            let before = history.document().scenario().clone();
            let outcome = history.edit("", edit_of(&before, choice), gesture.map(Gesture));
            let after = history.document().scenario();
            prop_assert!(outcome.is_ok() || *after == before);
            let pairs: Vec<_> = after.board().edges().map(|(_, edge)| (edge.from, edge.to)).collect();
            prop_assert_eq!(&**after.board().dag(), &Dag::new(after.board().node_count(), &pairs).unwrap());
        }
        let end = history.document().scenario().clone();
        while history.undo_name().is_some() {
            history.undo().unwrap();
        }
        prop_assert_eq!(history.document().scenario(), &Scenario::default());
        prop_assert!(!history.document().is_unsaved());
        while history.redo_name().is_some() {
            history.redo().unwrap();
        }
        prop_assert_eq!(history.document().scenario(), &end);
    }
}

pub fn open(path: &Path) -> Option<Document> {
    let (file, read) = (LoadSource::File(path.to_owned()), BytesRead::default());
    let readings = load::load(file, Default::default(), 0, &read, Default::default());
    readings.candidates.into_iter().next().map(|candidate| candidate.document)
}

pub fn piles(piles: &[u64]) -> Scenario {
    Scenario::from_case(&Case::Piles(piles.to_vec()), Setup::default(), |_| Vec::new())
}

#[test]
fn each_case_keeps_its_edits_and_undo_turns_back_to_it() {
    let cases = vec![Case::Piles(vec![1]), Case::Piles(vec![2])];
    let mut history = History::new(Document::of_cases("", cases, 0, piles(&[1])));
    history.edit("", Edit::Piles(Patch::insert(1, [7])), None).unwrap();
    history.document_mut().prepare(1, piles(&[2]));
    history.document_mut().turn_to(1);
    assert_eq!(history.document().cases(), [Case::Piles(vec![1, 7]), Case::Piles(vec![2])]);
    assert!(history.document().is_unsaved());
    history.undo().unwrap();
    assert_eq!(
        (history.document().case_index(), history.document().scenario().piles()),
        (0, &[1][..])
    );
}

#[test]
fn opening_is_undone_with_the_unsaved_work_that_it_replaced() {
    let mut history = History::new(Document::new("first", piles(&[1])));
    history.edit("", Edit::Piles(Patch::insert(1, [7])), None).unwrap();
    history.replace("open", Document::new("second", piles(&[2])));
    assert!(!history.document().is_unsaved());
    history.undo().unwrap();
    assert_eq!(history.document().scenario().piles(), [1, 7]);
    assert!(history.document().is_unsaved());
}

#[test]
fn an_edit_that_is_made_good_by_hand_or_only_looks_at_a_game_is_no_work() {
    let mut history = History::new(Document::new("", piles(&[1])));
    let mut edit = |make: &dyn Fn(&Scenario) -> Edit| {
        history.edit("", make(history.document().scenario()), None).unwrap();
        history.document().is_unsaved()
    };
    assert!(edit(&|it| Edit::set_piles(it, &[1, 2])));
    assert!(!edit(&|it| Edit::set_piles(it, &[1])));
    assert!(!edit(&|it| Edit::setup(it, |setup| setup.game = Game::Rule)));
    assert!(edit(&|it| Edit::setup(it, |setup| setup.rule.misere = true)));
    assert!(!edit(&|it| Edit::setup(it, |setup| setup.rule.misere = false)));
}

#[test]
fn a_target_too_large_to_check_is_neither_read_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.in");
    std::fs::File::create(&path).unwrap().set_len(load::MOST_BYTES + 1).unwrap();
    let outcome = save::write(Document::new("", piles(&[1])), &path, false, &Default::default());
    assert!(matches!(outcome, Err(save::NotSaved::TooLarge)));
    assert_eq!(path.metadata().unwrap().len(), load::MOST_BYTES + 1);
}

#[test]
fn a_set_keeps_its_file_when_a_scenario_of_another_set_joins_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    std::fs::write(&path, "(version: 2, set: [(piles: [1])])").unwrap();
    let other = Document::of_set("", crate::scenario::Set::untitled(vec![piles(&[2])]), 0);
    let mut history = History::new(other.unwrap());
    history.arrange("", history.document().joining(open(&path).as_ref()), None);
    assert_eq!((history.document().path(), history.document().is_unsaved()), (Some(&*path), true));
    history.undo().unwrap();
    assert_eq!((history.document().path(), history.document().is_unsaved()), (None, false));
}
