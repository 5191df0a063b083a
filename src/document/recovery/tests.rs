use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::base::change::Patch;
use crate::base::store::Home;
use crate::document::tests::{open, piles};
use crate::document::{Document, History, save};
use crate::games::{Case, Game};
use crate::scenario::Edit;

fn home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn work(pile: u64) -> Snapshot {
    Snapshot::of(&Document::new("", piles(&[pile])))
}

fn offered(home: &Home) -> Vec<u64> {
    let found = AbandonedWork::find(home).0;
    found.iter().map(|work| work.snapshot.cases[0].scenario.piles()[0]).collect()
}

fn files(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join("recovery")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn work_file(home: &Home) -> PathBuf {
    files(home).into_iter().find(|path| path.extension().unwrap() == "work").unwrap()
}

fn restored(home: &Home) -> Restored {
    restore(AbandonedWork::find(home).0.remove(0).snapshot, Default::default()).unwrap()
}

#[test]
fn only_a_dead_window_s_newest_work_is_offered() {
    let (_folder, home) = home();
    let (mut living, mut dying) = (RecoveryFile::new(&home), RecoveryFile::new(&home));
    living.keep(&work(100)).unwrap();
    (0..=20).for_each(|pile| dying.keep(&work(pile)).unwrap());
    assert!(offered(&home).is_empty());
    drop(dying);
    assert_eq!(offered(&home), [20]);
}

#[test]
fn work_is_offered_to_one_window_at_a_time_until_it_is_dealt_with() {
    let (_folder, home) = home();
    RecoveryFile::new(&home).keep(&work(1)).unwrap();
    let held = AbandonedWork::find(&home);
    assert!(offered(&home).is_empty());
    drop(held);

    let mut next = Autosave::new(&home);
    next.adopt(AbandonedWork::find(&home).0.remove(0));
    assert!(offered(&home).is_empty());
    drop(next);
    assert_eq!(offered(&home), [1]);
    AbandonedWork::find(&home).0.remove(0).discard().unwrap();
    assert!(files(&home).is_empty());
}

#[test]
fn closing_leaves_nothing() {
    let (_folder, home) = home();
    RecoveryFile::new(&home).keep(&work(1)).unwrap();
    let mut autosave = Autosave::new(&home);
    autosave.adopt(AbandonedWork::find(&home).0.remove(0));
    autosave.close();
    assert!(files(&home).is_empty());
}

#[test]
fn damaged_work_is_set_aside_and_reported_once() {
    let (_folder, home) = home();
    RecoveryFile::new(&home).keep(&work(1)).unwrap();
    fs::write(home.path().join("recovery/torn.work"), "{\"path\"").unwrap();
    let (found, reports) = AbandonedWork::find(&home);
    assert_eq!((found.len(), reports.len()), (1, 1));
    assert!(reports[0].contains("torn.work.damaged-1"), "{reports:?}");
    assert_eq!(fs::read(home.path().join("recovery/torn.work.damaged-1")).unwrap(), b"{\"path\"");
    assert!(AbandonedWork::find(&home).1.is_empty());
}

#[test]
fn a_kill_in_the_middle_of_a_record_leaves_the_one_before() {
    let (_folder, home) = home();
    let mut file = RecoveryFile::new(&home);
    [1, 2].map(work).iter().for_each(|work| file.keep(work).unwrap());
    let whole = fs::read(work_file(&home)).unwrap().len();
    file.keep(&work(3)).unwrap();
    drop(file);
    let (path, bytes) = (work_file(&home), fs::read(work_file(&home)).unwrap());
    for length in (whole..bytes.len() - 1).step_by(7) {
        fs::write(&path, &bytes[..length]).unwrap();
        assert_eq!(offered(&home), [2]);
    }
}

#[test]
fn a_failed_write_is_reported_and_the_next_one_tries_again() {
    let (_folder, home) = home();
    let (in_the_way, mut file) = (home.path().join("recovery"), RecoveryFile::new(&home));
    fs::write(&in_the_way, "").unwrap();
    assert!(file.keep(&work(1)).is_err());
    fs::remove_file(&in_the_way).unwrap();
    file.keep(&work(2)).unwrap();
    fs::remove_dir_all(in_the_way).unwrap();
    file.keep(&work(3)).unwrap();
    drop(file);
    assert_eq!(offered(&home), [3]);
}

#[test]
fn an_edit_of_one_case_writes_that_case_alone_and_the_file_stays_bounded() {
    let (_folder, home) = home();
    let cases: Vec<_> = (0..2000).map(|pile| Case::Piles(vec![pile; 10])).collect();
    let mut history = History::new(Document::of_cases("", cases, 0, piles(&[0; 10])));
    let mut file = RecoveryFile::new(&home);
    let mut edit = |history: &mut History, count: usize| {
        history.edit("", Edit::Piles(Patch::insert(0, vec![7; count])), None).unwrap();
        file.keep(&Snapshot::of(history.document())).unwrap();
        fs::metadata(work_file(&home)).unwrap().len()
    };
    let first = edit(&mut history, 5000);
    history.document_mut().prepare(1, piles(&[1; 10]));
    history.document_mut().turn_to(1);
    let second = edit(&mut history, 1);
    assert!(first > 100_000 && second - first < 600, "{first}, {second}");
    history.document_mut().turn_to(0);
    let longest = (0..60).map(|_| edit(&mut history, 1)).max().unwrap();
    assert!(longest < 5 * first, "{longest}");
    drop(file);
    assert_eq!(restored(&home).document.cases(), history.document().cases());
}

fn frozen(bytes: &[u8]) -> Restored {
    let (_folder, home) = home();
    fs::create_dir(home.path().join("recovery")).unwrap();
    fs::write(home.path().join("recovery/old.work"), bytes).unwrap();
    restored(&home)
}

fn rules(mut document: Document) -> Vec<String> {
    let rule = |index| {
        document.turn_to(index);
        document.scenario().setup().rule.text.clone()
    };
    (0..2).map(rule).collect()
}

/// A recovery file holds its paths in the form of the system that wrote it.
#[cfg(unix)]
#[test]
fn a_recovery_file_of_each_version_restores() {
    let of = |lists: &[&[u64]]| lists.iter().map(|it| Case::Piles(it.to_vec())).collect::<Vec<_>>();
    let first = frozen(include_bytes!("../../../tests/frozen/v1.work"));
    assert_eq!(first.document.cases(), of(&[&[3, 5, 7], &[1, 1]]));
    assert!(first.is_apart && first.document.name == "a.in");

    let Restored { document, is_apart } = frozen(include_bytes!("../../../tests/frozen/v2.work"));
    assert_eq!(document.cases(), of(&[&[3, 5, 7]]));
    assert_eq!(document.draft().unwrap().whole(), "4\n3 5");
    assert_eq!(document.path(), Some(Path::new("/no/a.ron")));
    assert!(!is_apart && document.is_unsaved());

    let document = frozen(include_bytes!("../../../tests/frozen/v3.work")).document;
    assert_eq!(document.cases(), of(&[&[1, 7], &[2, 8], &[3]]));
    assert_eq!((document.case_index(), &document.unsaved().cases[..]), (1, &[0, 1][..]));
    assert_eq!(rules(document), ["0.137", "0.137"]);
}

#[test]
fn cases_that_an_older_release_gave_different_rules_keep_them_through_every_restore() {
    let old = frozen(include_bytes!("../../../tests/frozen/v2-mixed.work")).document;
    let (_folder, home) = home();
    RecoveryFile::new(&home).keep(&Snapshot::of(&old)).unwrap();
    for document in [old, restored(&home).document] {
        assert_eq!(rules(document), ["0.07", "0.137"]);
    }
}

#[test]
fn a_set_comes_back_whole_and_saves_to_its_file() {
    let (folder, home) = home();
    let path = folder.path().join("set.ron");
    fs::write(&path, include_str!("../../../tests/frozen/v2-set.ron")).unwrap();
    let mut history = History::new(open(&path).unwrap());
    history.document_mut().set_draft(Some(crate::document::typed::Text::new("3 2")));
    let mut arrangement = history.document().arrangement();
    arrangement.members.reverse();
    arrangement.members.remove(1);
    history.arrange("", arrangement, None);
    let (set, mut autosave) = (history.document().set(), Autosave::new(&home));
    [0.0, 9.0].into_iter().for_each(|now| _ = autosave.follow(history.document(), now));
    drop(autosave);
    let mut document = restored(&home).document;
    assert!(document.set() == set && document.is_unsaved());
    assert_eq!(document.unfinished(), Some((2, Game::Stones)));
    let own = document.path().unwrap();
    let saved = save::write(document.clone(), own, false, &Default::default()).unwrap();
    document.note_saved(saved);
    assert!(open(&path).unwrap().set() == set && !document.is_unsaved());
}
