//! The list of winning moves. There can be 10^12, so it grows only as it is looked at.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::base::query::{Query, Wake};
use crate::stones::Move;

/// How far a listing thread runs ahead of what has been asked for.
const AHEAD: usize = 256;

/// What the truth and the formula make of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveVerdict {
    Both,
    /// The formula likes it, and it loses.
    FormulaOnly,
    /// It wins, and the formula misses it.
    Missed,
    /// The formula likes it, and the truth is not known.
    Unchecked,
    /// It wins a misère game, of which the formula says nothing.
    NoFormula,
}

impl MoveVerdict {
    /// Whether the move is known to win.
    pub fn wins(self) -> bool {
        matches!(self, Self::Both | Self::Missed | Self::NoFormula)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    pub chosen: Move,
    pub verdict: MoveVerdict,
}

/// Whether a list that has no more rows has them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListEnd {
    #[default]
    Whole,
    CutShort,
}

#[derive(Default)]
enum Rest {
    #[default]
    Nothing,
    Here(Box<dyn Iterator<Item = ListedMove>>),
    Away {
        rows: Receiver<Result<ListedMove, ListEnd>>,
        _listing: Query<()>,
    },
}

#[derive(Default)]
pub struct MoveList {
    rows: Vec<ListedMove>,
    rest: Rest,
    wanted: usize,
    ending: ListEnd,
}

impl MoveList {
    /// A list whose rows come quickly enough to be made in a frame.
    pub(super) fn quick(rows: impl Iterator<Item = ListedMove> + 'static, ending: ListEnd) -> Self {
        Self { rest: Rest::Here(Box::new(rows)), ending, ..Self::default() }
    }

    /// A list that `list` makes on another thread. It offers each row, until told that none is wanted.
    pub(super) fn slow(
        wake: &Wake,
        list: impl FnOnce(Arc<AtomicBool>, &mut dyn FnMut(ListedMove) -> bool) -> ListEnd
        + Send
        + 'static,
    ) -> Self {
        let (sender, rows) = mpsc::sync_channel(AHEAD);
        let wake_for_row = wake.clone();
        let listing = Query::start(wake.clone(), move |worker| {
            let send = |row| sender.send(row).inspect(|()| wake_for_row()).is_ok();
            send(Err(list(worker.cancel.clone(), &mut |row| send(Ok(row)))));
        });
        Self { rest: Rest::Away { rows, _listing: listing }, ..Self::default() }
    }

    pub fn rows(&self) -> &[ListedMove] {
        &self.rows
    }

    /// How many rows have been asked for.
    pub fn wanted(&self) -> usize {
        self.wanted
    }

    /// Whether the listing gave up, and there are moves that it will never have.
    pub fn is_cut_short(&self) -> bool {
        self.ending == ListEnd::CutShort
    }

    pub fn has_more(&self) -> bool {
        !matches!(self.rest, Rest::Nothing)
    }

    /// Lists what is ready of the first `wanted` rows.
    pub(super) fn grow(&mut self, wanted: usize) {
        self.wanted = self.wanted.max(wanted);
        while self.rows.len() < self.wanted {
            let next = match &mut self.rest {
                Rest::Nothing => return,
                Rest::Here(rows) => rows.next().ok_or(self.ending),
                Rest::Away { rows, .. } => match rows.try_recv() {
                    Err(TryRecvError::Empty) => return,
                    row => row.unwrap_or(Err(ListEnd::CutShort)),
                },
            };
            match next {
                Ok(row) => self.rows.push(row),
                Err(ending) => (self.rest, self.ending) = (Rest::Nothing, ending),
            }
        }
    }
}
