//! The slow work on a document, which is done in the background: reading and laying out.

use std::path::Path;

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
    /// Laying out the board that has this shape.
    LayOut(Revision),
}

/// What a task comes to.
#[derive(Serialize, Deserialize)]
pub enum TaskResult {
    Readings(Readings),
    Restored(Option<Box<Restored>>),
    Case(usize, Box<Scenario>),
    Places(Vec<Point>),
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

    /// Unfinished text cannot be sent to a worker, and a browser keeps only a few megabytes of work.
    pub fn restore(wake: Wake, snapshot: Snapshot) -> Self {
        let task = Task::of_closure(|worker| {
            TaskResult::Restored(recovery::restore(snapshot, worker.cancel.clone()).map(Box::new))
        });
        Self::start(wake, Purpose::Restore, task)
    }

    /// None is needed for a case that has been shown before.
    pub fn turn(wake: Wake, document: &Document, index: usize) -> Option<Self> {
        let task =
            Task::new((index, document.raw_case(index)?), |(index, (case, setup)), worker| {
                let scenario =
                    Scenario::from_case(&case, setup, |dag| load::place(dag, &worker.cancel));
                TaskResult::Case(index, Box::new(scenario))
            });
        Some(Self::start(wake, Purpose::Turn(index), task))
    }

    pub fn lay_out(wake: Wake, board: &Board) -> Self {
        let task = Task::new(board.dag().clone(), |dag, worker| {
            TaskResult::Places(load::place(&dag, &worker.cancel))
        });
        Self::start(wake, Purpose::LayOut(board.shape_revision()), task)
    }

    fn start(wake: Wake, purpose: Purpose, task: Task<TaskResult>) -> Self {
        Self { purpose, query: Query::start_task(wake, task), read: BytesRead::default() }
    }
}
