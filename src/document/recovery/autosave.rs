//! Keeping the recovery file true to the document, in the background.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::file::{AbandonedWork, RecoveryFile};
use super::snapshot::Snapshot;
use crate::base::change::Revision;
use crate::base::platform::Queue;
use crate::base::store::{Home, SaveError};
use crate::document::cases::Document;

/// The longest that an edit goes without being handed to the recovery file.
const LAG_SECONDS: f64 = 1.0;

/// Dropping it finishes the last write, and leaves the work on disk.
pub struct Autosave {
    /// `None` once it is closed.
    writer: Option<Queue<WriterTask>>,
    failures: Receiver<SaveError>,
    /// The version of the document that the recovery file is true to.
    kept: Option<Revision>,
    stale_since: Option<f64>,
}

enum WriterTask {
    /// The work to keep, if any. The newest of these replaces any that has not begun.
    Write(Option<Snapshot>),
    Adopt(AbandonedWork),
}

fn serve(file: &mut RecoveryFile, tasks: Vec<WriterTask>, failures: &Sender<SaveError>) {
    let mut newest = None;
    for task in tasks {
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

impl Autosave {
    pub fn new(home: &Home) -> Self {
        let (mut file, (outbox, failures)) = (RecoveryFile::new(home), channel());
        let writer = Some(Queue::new(move |tasks| serve(&mut file, tasks, &outbox)));
        Self { writer, failures, kept: None, stale_since: None }
    }

    /// Follows `document` at `now`, in seconds. Gives how soon it must be called again.
    pub fn follow(&mut self, document: &Document, now: f64) -> Option<f64> {
        if document.has_work() && Some(document.version) != self.kept {
            let left = LAG_SECONDS - (now - *self.stale_since.get_or_insert(now));
            if left > 0.0 {
                return Some(left);
            }
        }
        self.keep(document);
        None
    }

    /// Follows `document` with no delay.
    pub fn keep(&mut self, document: &Document) {
        let version = document.has_work().then_some(document.version);
        if version != self.kept {
            self.send(WriterTask::Write(version.map(|_| Snapshot::of(document))));
        }
        (self.kept, self.stale_since) = (version, None);
    }

    /// Makes the file of `work` this window's, in place of its own.
    pub fn adopt(&mut self, work: AbandonedWork) {
        self.kept = Some(Revision::fresh());
        self.send(WriterTask::Adopt(work));
    }

    /// Why a write failed, if one did. Each failure is given once.
    pub fn take_failure(&self) -> Option<SaveError> {
        self.failures.try_iter().last()
    }

    /// Deletes the recovery file, as the user has saved the work or given it up, and writes no more.
    pub fn close(&mut self) {
        self.send(WriterTask::Write(None));
        self.writer = None;
    }

    fn send(&mut self, task: WriterTask) {
        if let Some(writer) = &mut self.writer {
            writer.send(task);
        }
    }
}
