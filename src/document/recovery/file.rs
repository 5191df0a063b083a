//! One window's recovery file, and those that dead windows left.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::PathBuf;

use web_time::SystemTime;

use super::record::{self, Written};
use super::snapshot::Snapshot;
use crate::base::platform::{NameLock, files};
use crate::base::store::home::{set_aside, unreadable};
use crate::base::store::{Home, SaveError, save};

/// Records are added until they are this much longer than the first. Then the file starts afresh.
const SLACK_BYTES: usize = 1 << 18;

/// Dropping it leaves the work on disk: only [`clear`](Self::clear) says that it is not wanted.
pub struct RecoveryFile {
    home: Home,
    lock: Option<NameLock>,
    /// What the file holds, unless that is in doubt, and how many more bytes it may take.
    written: Option<(Written, usize)>,
}

impl RecoveryFile {
    /// Nothing is written until there is work to keep.
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone(), lock: None, written: None }
    }

    pub fn keep(&mut self, snapshot: &Snapshot) -> Result<(), SaveError> {
        let lock = self.lock.take_if(|lock| lock.is_intact());
        let folder = folder(&self.home);
        let lock = lock.map_or_else(|| NameLock::fresh(&folder), Ok);
        let path = self.lock.insert(lock.map_err(|error| SaveError::at(&folder, error))?).work();
        if let Some((mut written, room @ 1..)) = self.written.take() {
            let line = written.add(snapshot);
            if files::append(&path, &line).is_ok() {
                self.written = Some((written, room.saturating_sub(line.len())));
                return Ok(());
            }
        }
        let mut written = Written::default();
        let line = written.add(snapshot);
        save(&path, &line)?;
        self.written = Some((written, line.len() + SLACK_BYTES));
        Ok(())
    }

    /// Forgets the kept work, since it was saved or thrown away.
    pub fn clear(&mut self) -> Result<(), SaveError> {
        self.written = None;
        self.lock.as_ref().map_or(Ok(()), remove_work)
    }

    /// Makes the file of `work` this window's, in place of its own.
    pub fn adopt(&mut self, work: AbandonedWork) {
        // At worst, work that was given up is offered again.
        let _ = self.clear();
        self.lock = Some(work.lock);
    }
}

fn folder(home: &Home) -> PathBuf {
    home.path().join("recovery")
}

fn remove_work(lock: &NameLock) -> Result<(), SaveError> {
    match files::remove_file(lock.work().as_path()) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(SaveError::at(&lock.work(), error))
        }
        _ => Ok(()),
    }
}

/// Work left by a window that is gone. No other window is offered it while this value lives, and
/// merely dropping it leaves the work for the next start.
pub struct AbandonedWork {
    pub snapshot: Snapshot,
    /// When it was last kept.
    pub time: SystemTime,
    lock: NameLock,
}

impl AbandonedWork {
    /// All that there is, newest first, and a report of each file that could not be used.
    pub fn find(home: &Home) -> (Vec<Self>, Vec<String>) {
        let (mut found, mut reports) = (Vec::new(), Vec::new());
        for lock in NameLock::abandoned(&folder(home)) {
            let path = lock.work();
            let time = files::modified(&path).unwrap_or_else(SystemTime::now);
            match files::read(&path).map(|bytes| record::read(&bytes)) {
                Ok(Ok(snapshot)) => found.push(Self { snapshot, time, lock }),
                Ok(Err(fault)) => reports.push(set_aside(&path, fault)),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => reports.push(unreadable(&path, error)),
            }
        }
        found.sort_by_key(|work| Reverse(work.time));
        (found, reports)
    }

    /// Deletes the work for good.
    pub fn discard(self) -> Result<(), SaveError> {
        remove_work(&self.lock)
    }
}
