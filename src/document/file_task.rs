//! The slow work on a document, which is done on another thread: reading and laying out.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::cases::Document;
use super::load::{self, BytesRead, LoadSource, Readings};
use super::recovery::{self, Restored, Snapshot};
use crate::base::change::Revision;
use crate::base::query::{Query, Wake};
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
        Self::start(wake, Purpose::Open, move |read, cancel| {
            TaskResult::Readings(load::load(source, options, case, &read, cancel))
        })
    }

    pub fn restore(wake: Wake, snapshot: Snapshot) -> Self {
        Self::start(wake, Purpose::Restore, move |_, cancel| {
            TaskResult::Restored(recovery::restore(snapshot, cancel).map(Box::new))
        })
    }

    /// None is needed for a case that has been shown before.
    pub fn turn(wake: Wake, document: &Document, index: usize) -> Option<Self> {
        let (case, setup) = document.raw_case(index)?;
        Some(Self::start(wake, Purpose::Turn(index), move |_, cancel| {
            let scenario = Scenario::from_case(&case, setup, |dag| load::place(dag, &cancel));
            TaskResult::Case(index, Box::new(scenario))
        }))
    }

    pub fn lay_out(wake: Wake, board: &Board) -> Self {
        let (dag, shape) = (board.dag().clone(), board.shape_revision());
        Self::start(wake, Purpose::LayOut, move |_, cancel| {
            TaskResult::Places(shape, load::place(&dag, &cancel))
        })
    }

    fn start(
        wake: Wake,
        purpose: Purpose,
        work: impl FnOnce(BytesRead, Arc<AtomicBool>) -> TaskResult + Send + 'static,
    ) -> Self {
        let read = BytesRead::default();
        let shared = read.clone();
        Self {
            purpose,
            query: Query::start(wake, move |worker| work(shared, worker.cancel.clone())),
            read,
        }
    }
}
