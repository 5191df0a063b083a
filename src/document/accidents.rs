//! Edits, saves, outside changes, kills and restores in any order lose nothing unasked.

use std::fs;
use std::path::{Path, PathBuf};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::load::{self, BytesRead, Source};
use super::rescue::{self, Guard, Restored};
use super::save::{self, NotSaved};
use super::typed::Text;
use super::*;
use crate::base::change::Patch;
use crate::base::store::Home;
use crate::document::recovery::Recovery;

fn open(path: &Path) -> Document {
    let (file, read) = (Source::File(path.to_owned()), BytesRead::default());
    load::load(file, Default::default(), 0, &read, Default::default()).candidates.remove(0).document
}

fn restore(home: &Home, guard: &Guard) -> Option<Restored> {
    let orphan = Recovery::orphans(home).0.pop()?;
    let restored = rescue::restore(orphan.snapshot.clone(), Default::default());
    guard.recovery.adopt(orphan);
    restored
}

fn piles(document: &Document) -> Vec<Vec<u64>> {
    let piles = |case| if let Case::Piles(piles) = case { piles } else { unreachable!() };
    document.cases().into_iter().map(piles).collect()
}

fn drafts(document: &Document) -> Vec<String> {
    let mut texts: Vec<_> = document.drafts.iter().map(|draft| draft.text.whole()).collect();
    texts.sort();
    texts
}

/// Another program writes `cases`, each of which starts with a number of its own.
fn write(path: &Path, cases: &[Vec<u64>]) {
    let text = |piles: &Vec<u64>| match path.extension().unwrap() == "ron" {
        true => format!("(version: 1, game: Piles, piles: {piles:?})"),
        false => crate::formats::judge::write_case(&Case::Piles(piles.clone())),
    };
    fs::write(path, cases.iter().map(text).collect::<String>()).unwrap();
}

/// Gives how many saves were stopped by a question, and how many restores there were.
fn run(seed: u64) -> [usize; 2] {
    let (mut rng, folder) = (ChaCha8Rng::seed_from_u64(seed), tempfile::tempdir().unwrap());
    let (name, count) = [("one.ron", 1), ("one.in", 1), ("three.in", 3)][seed as usize % 3];
    let (home, path) = (Home::at(folder.path()), folder.path().join(name));
    write(&path, &(1..=count).map(|number| vec![number, 9, 9]).collect::<Vec<_>>());
    let (mut history, mut guard) = (History::new(open(&path)), Guard::new(&home));
    // The version of the file that the work began from.
    let mut known = fs::read(&path).unwrap();
    let mut met = [0; 2];
    for stamp in 100..130 {
        let document = history.document_mut();
        match rng.random_range(0..8) {
            0 | 1 => history.edit("", Edit::Piles(Patch::insert(1, [stamp])), None).unwrap(),
            2 => document.set_draft(Some(Text::new(&format!("7\n{stamp}")))),
            3 => {
                let index = rng.random_range(0..document.case_count());
                if let Some((case, setup)) = document.raw_case(index) {
                    document.prepare(index, Scenario::from_case(&case, setup, |_| Vec::new()));
                }
                document.turn_to(index);
            }
            4 => {
                let mut cases = piles(&open(&path));
                cases.shuffle(&mut rng);
                cases[0].push(stamp);
                write(&path, &cases);
            }
            5 => {
                let (before, insists) = (fs::read(&path).unwrap(), rng.random_bool(0.3));
                match save::write(document, &path, insists) {
                    Ok(saved) => {
                        assert!(insists || before == known, "seed {seed}: a change was lost");
                        assert_eq!(piles(&open(&path)), piles(document), "seed {seed}");
                        document.note(saved);
                        known = fs::read(&path).unwrap();
                    }
                    Err(NotSaved::Changed) if before != known => met[0] += 1,
                    Err(error) => panic!("seed {seed}: {error}"),
                }
            }
            _ => {
                let work: Vec<_> = document.unsaved().map(|(_, it)| it.piles().to_vec()).collect();
                let (cases, texts) = (piles(document), drafts(document));
                drop(std::mem::replace(&mut guard, Guard::new(&home)));
                let restored = restore(&home, &guard);
                assert_eq!(restored.is_some(), document.has_work(), "seed {seed}");
                if let Some(Restored { document, is_apart }) = &restored {
                    assert!(work.iter().all(|it| piles(document).contains(it)), "seed {seed}");
                    assert_eq!(drafts(document), texts, "seed {seed}");
                    assert_eq!(*is_apart, count > 1 && fs::read(&path).unwrap() != known);
                    assert!(*is_apart || piles(document) == cases, "seed {seed}: a wrong case");
                    met[1] += 1;
                }
                // Work that is apart has no file. Here it is given up for the file as it is now.
                history = History::new(match restored.filter(|restored| !restored.is_apart) {
                    Some(restored) => restored.document,
                    None => {
                        guard.recovery.clear();
                        known = fs::read(&path).unwrap();
                        open(&path)
                    }
                });
            }
        }
        for now in [0.0, 1.0] {
            guard.follow(history.document(), now);
        }
    }
    met
}

#[test]
fn no_version_is_lost_unless_the_user_chose_that() {
    let met: Vec<_> = (0..24).map(run).collect();
    assert!((0..2).all(|kind| met.iter().map(|run| run[kind]).sum::<usize>() > 10), "{met:?}");
}

fn frozen(bytes: &[u8]) -> Restored {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("recovery")).unwrap();
    fs::write(folder.path().join("recovery/old.work"), bytes).unwrap();
    let home = Home::at(folder.path());
    restore(&home, &Guard::new(&home)).unwrap()
}

/// A recovery file holds its paths in the form of the system that wrote it.
#[cfg(unix)]
#[test]
fn a_recovery_file_of_each_version_restores() {
    let first = frozen(include_bytes!("../../tests/frozen/v1.work"));
    assert_eq!(piles(&first.document), [vec![3, 5, 7], vec![1, 1]]);
    assert!(first.is_apart && first.document.name == "a.in");

    let Restored { document, is_apart } = frozen(include_bytes!("../../tests/frozen/v2.work"));
    assert_eq!((piles(&document), drafts(&document)), (vec![vec![3, 5, 7]], vec!["4\n3 5".into()]));
    assert_eq!(document.file().map(|file| &file.path), Some(&PathBuf::from("/no/a.ron")));
    assert!(!is_apart && document.is_unsaved());
}

#[test]
fn a_set_comes_back_whole_after_a_crash_and_saves_to_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("set.ron"));
    fs::write(&path, include_str!("../../tests/frozen/v2-set.ron")).unwrap();
    let (mut history, mut guard) = (History::new(open(&path)), Guard::new(&home));
    history.set_draft(Some(Text::new("3 2")));
    let mut arrangement = history.document().arrangement();
    arrangement.members.reverse();
    arrangement.members.remove(1);
    history.arrange("", arrangement, None);
    let set = history.document().set();
    [0.0, 9.0].into_iter().for_each(|now| _ = guard.follow(history.document(), now));
    guard.recovery.flush();
    drop(guard);
    let mut document = restore(&home, &Guard::new(&home)).unwrap().document;
    assert!(document.set() == set && document.is_unsaved());
    assert_eq!(document.unfinished(), Some((2, Game::Stones)));
    document.note(save::write(&document, &document.file().unwrap().path, false).unwrap());
    assert!(open(&path).set() == set && !document.is_unsaved());
}
