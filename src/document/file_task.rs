//! The slow work on a document, which is done in the background: reading and laying out.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::cases::Document;
use super::load::{self, BytesRead, LoadSource, Readings};
use super::recovery::{self, Restored, Snapshot};
use crate::base::change::Revision;
use crate::base::platform::files::Carried;
use crate::base::query::{Cache, Query, Task, Wake};
use crate::formats::ReadOptions;
use crate::games::stones::Board;
use crate::games::stones::layout::Point;
use crate::scenario::Scenario;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Restore,
    /// Laying out the case at this index, to show it.
    Turn(usize),
    LayOut,
}

/// What a task comes to.
#[derive(Serialize, Deserialize)]
pub enum TaskResult {
    Readings(Readings),
    Restored(Option<Box<Restored>>),
    Case(usize, Box<Scenario>),
    /// A layout of the board that had this shape.
    Places(Revision, Vec<Point>),
}

pub struct FileTask {
    pub purpose: Purpose,
    pub query: Query<TaskResult>,
    pub read: BytesRead,
}

impl FileTask {
    pub fn open(wake: Wake, source: LoadSource, options: ReadOptions, case: usize) -> Self {
        let (read, file) = (Cache::<BytesRead>::default(), source.path().map(Path::to_owned));
        let input = (source, options, case, read.clone(), file.map(Carried));
        let task = Task::new(input, |(source, options, case, read, _), worker| {
            TaskResult::Readings(load::load(source, options, case, &read, worker.cancel.clone()))
        });
        Self { purpose: Purpose::Open, query: Query::start_task(wake, task), read: (*read).clone() }
    }

    pub fn restore(wake: Wake, snapshot: Snapshot) -> Self {
        Self::start(wake, Purpose::Restore, move |cancel| {
            TaskResult::Restored(recovery::restore(snapshot, cancel).map(Box::new))
        })
    }

    /// None is needed for a case that has been shown before.
    pub fn turn(wake: Wake, document: &Document, index: usize) -> Option<Self> {
        let (case, setup) = document.raw_case(index)?;
        Some(Self::start(wake, Purpose::Turn(index), move |cancel| {
            let scenario = Scenario::from_case(&case, setup, |dag| load::place(dag, &cancel));
            TaskResult::Case(index, Box::new(scenario))
        }))
    }

    pub fn lay_out(wake: Wake, board: &Board) -> Self {
        let (dag, shape) = (board.dag().clone(), board.shape_revision());
        Self::start(wake, Purpose::LayOut, move |cancel| {
            TaskResult::Places(shape, load::place(&dag, &cancel))
        })
    }

    fn start(
        wake: Wake,
        purpose: Purpose,
        work: impl FnOnce(Arc<AtomicBool>) -> TaskResult + Send + 'static,
    ) -> Self {
        let query = Query::start(wake, move |worker| work(worker.cancel.clone()));
        Self { purpose, query, read: BytesRead::default() }
    }
}
