use tempfile::TempDir;

use super::*;
use crate::scenario::Scenario;

fn home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn work(pile: u64) -> Snapshot {
    let source = Some(crate::base::store::Origin::at("石子 cases.in".as_ref()));
    let case = |index| KeptCase {
        index,
        scenario: Scenario::default().with_piles(vec![pile + index as u64]),
        file: source.clone(),
        drafts: vec![(crate::games::Game::Piles, "2\n1".into())],
    };
    Snapshot {
        cases: vec![case(0), case(7)],
        source,
        reading: None,
        case_count: Some(9),
        cover: None,
        bare: [vec![], vec![0], vec![pile, 2]].map(crate::games::Case::Piles).into(),
    }
}

fn offered(home: &Home) -> Vec<Snapshot> {
    Recovery::orphans(home).0.into_iter().map(|orphan| orphan.snapshot).collect()
}

fn file_count(home: &Home) -> usize {
    fs::read_dir(home.path().join("recovery")).unwrap().count()
}

#[test]
fn only_a_dead_window_s_newest_work_is_offered() {
    let (_folder, home) = home();
    let (living, dying) = (Recovery::new(&home), Recovery::new(&home));
    living.keep(work(100));
    living.flush();
    (0..=20).for_each(|pile| dying.keep(work(pile)));
    dying.flush();
    assert_eq!(offered(&home), []);
    drop(dying);
    assert_eq!(offered(&home), [work(20)]);
}

#[test]
fn an_orphan_is_offered_to_one_window_at_a_time_until_it_is_dealt_with() {
    let (_folder, home) = home();
    Recovery::new(&home).keep(work(1));
    let held = Recovery::orphans(&home);
    assert_eq!(offered(&home), []);
    drop(held);

    let heir = Recovery::new(&home);
    heir.adopt(Recovery::orphans(&home).0.remove(0));
    assert_eq!(offered(&home), []);
    drop(heir);
    assert_eq!(offered(&home), [work(1)]);
    Recovery::orphans(&home).0.remove(0).discard().unwrap();
    assert_eq!(file_count(&home), 0);
}

#[test]
fn cleared_work_leaves_nothing() {
    let (_folder, home) = home();
    let recovery = Recovery::new(&home);
    recovery.keep(work(1));
    recovery.flush();
    recovery.clear();
    drop(recovery);
    assert_eq!(file_count(&home), 0);
}

#[test]
fn damaged_work_is_set_aside_and_reported_once() {
    let (_folder, home) = home();
    Recovery::new(&home).keep(work(1));
    fs::write(home.path().join("recovery/torn.work"), "{\"path\"").unwrap();
    let (orphans, reports) = Recovery::orphans(&home);
    assert_eq!((orphans.len(), reports.len()), (1, 1));
    assert!(reports[0].contains("torn.work.damaged-1"), "{reports:?}");
    assert_eq!(fs::read(home.path().join("recovery/torn.work.damaged-1")).unwrap(), b"{\"path\"");
    assert!(Recovery::orphans(&home).1.is_empty());
}

#[test]
fn a_failed_write_is_reported_and_the_next_one_tries_again() {
    let (_folder, home) = home();
    let in_the_way = home.path().join("recovery");
    fs::write(&in_the_way, "").unwrap();
    let recovery = Recovery::new(&home);
    recovery.keep(work(1));
    recovery.flush();
    assert!(recovery.take_failure().is_some());

    fs::remove_file(in_the_way).unwrap();
    recovery.keep(work(2));
    drop(recovery);
    assert_eq!(offered(&home), [work(2)]);
}
