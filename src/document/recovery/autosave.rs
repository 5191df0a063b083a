//! Keeping the recovery file true to the document, on a thread of its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::file::{AbandonedWork, RecoveryFile};
use super::snapshot::Snapshot;
use crate::base::change::Revision;
use crate::base::store::{Home, SaveError};
use crate::document::cases::Document;

/// The longest that an edit goes without being handed to the recovery file.
const LAG_SECONDS: f64 = 1.0;

/// Dropping it finishes the last write, and leaves the work on disk.
pub struct Autosave {
    tasks: Sender<WriterTask>,
    failures: Receiver<SaveError>,
    writer: Option<JoinHandle<()>>,
    /// The version of the document that the recovery file is true to.
    kept: Option<Revision>,
    stale_since: Option<f64>,
}

enum WriterTask {
    /// The work to keep, if any. The newest of these replaces any that has not begun.
    Write(Option<Snapshot>),
    Adopt(AbandonedWork),
}

fn serve(mut file: RecoveryFile, tasks: Receiver<WriterTask>, failures: Sender<SaveError>) {
    while let Ok(first) = tasks.recv() {
        let mut newest = None;
        for task in std::iter::once(first).chain(tasks.try_iter()) {
            match task {
                WriterTask::Write(work) => newest = Some(work),
                WriterTask::Adopt(work) => {
                    file.adopt(work);
                    newest = None;
                }
            }
        }
        let outcome = match newest {
            Some(Some(snapshot)) => file.keep(&snapshot),
            Some(None) => file.clear(),
            None => Ok(()),
        };
        let _ = outcome.map_err(|error| failures.send(error));
    }
}

impl Autosave {
    pub fn new(home: &Home) -> Self {
        let ((tasks, inbox), (outbox, failures)) = (channel(), channel());
        let file = RecoveryFile::new(home);
        let writer = Some(std::thread::spawn(move || serve(file, inbox, outbox)));
        Self { tasks, failures, writer, kept: None, stale_since: None }
    }

    /// Follows `document` at `now`, in seconds. Gives how soon it must be called again.
    pub fn follow(&mut self, document: &Document, now: f64) -> Option<f64> {
        let version = document.has_work().then_some(document.version);
        if version != self.kept {
            let left = LAG_SECONDS - (now - *self.stale_since.get_or_insert(now));
            if version.is_some() && left > 0.0 {
                return Some(left);
            }
            let _ = self.tasks.send(WriterTask::Write(version.map(|_| Snapshot::of(document))));
        }
        (self.kept, self.stale_since) = (version, None);
        None
    }

    /// Makes the file of `work` this window's, in place of its own.
    pub fn adopt(&mut self, work: AbandonedWork) {
        self.kept = Some(Revision::fresh());
        let _ = self.tasks.send(WriterTask::Adopt(work));
    }

    /// Why a write failed, if one did. Each failure is given once.
    pub fn take_failure(&self) -> Option<SaveError> {
        self.failures.try_iter().last()
    }

    /// Deletes the recovery file, as the user has saved the work or given it up, and writes no more.
    pub fn close(&mut self) {
        let _ = self.tasks.send(WriterTask::Write(None));
        self.finish();
    }

    fn finish(&mut self) {
        // Hanging up ends the writer.
        self.tasks = channel().0;
        self.writer.take().map(JoinHandle::join);
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}
