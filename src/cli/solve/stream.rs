//! Many cases on two cores, in order, with little more than the largest in memory.
//!
//! Two workers take turns at the reader. Each reads a batch, lets go, and solves it while the other
//! reads. The calling thread prints the batches in the order in which they were read.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use super::answer::{AnswerBatch, AnswerPrinter, Answerer, EarlyEnd};
use crate::cli::Failure;
use crate::formats::CaseReader;
use crate::formats::judge::Draft;
use crate::oracle::Problem;
use crate::stones::MoveLimit;
use crate::stress::Against;

/// The numbers that make a batch worth handing over.
const BATCH: usize = 1 << 14;
/// The numbers past which a batch is solved before the next is read, so that only one is held.
const LARGE: usize = 1 << 18;

type Reader = Mutex<CaseReader<'static>>;

pub fn solve(
    reader: CaseReader<'static>,
    answerer: &Answerer,
    printer: &mut AnswerPrinter,
) -> Result<(), Failure> {
    let by_formula = answerer.judge.against() == Against::Formula;
    let (workers, batch) = match answerer.judge.problem() {
        // Each case profits from what the earlier ones found.
        Problem::Rule(_) => (1, BATCH),
        Problem::UnfairNim(_) => (2, BATCH),
        Problem::Stones(rules) => {
            let most = if by_formula { MoveLimit::CONTEST } else { MoveLimit::ONE };
            // A case that may take long is printed as soon as it is solved.
            (2, if rules.limit <= most && !rules.misere { BATCH } else { 1 })
        }
    };
    let reader = Arc::new(Mutex::new(reader));
    // Room for one worker to run ahead while the other is at a hard case.
    let (queue, in_order) = sync_channel(64);
    for _ in 0..workers {
        let (reader, queue, answerer) = (reader.clone(), queue.clone(), answerer.twin());
        // They are never joined: after an error, one may be waiting for input that will not come.
        thread::Builder::new()
            .spawn(move || work(&reader, answerer, batch, &queue))
            .map_err(|error| Failure::new(format_args!("cannot start a thread: {error}")))?;
    }
    drop(queue);
    in_order.into_iter().try_for_each(|batch| {
        printer.print(batch.recv().map_err(|_| Failure::new("a case could not be solved"))?)
    })
}

fn work(
    reader: &Reader,
    mut answerer: Answerer,
    batch: usize,
    queue: &SyncSender<Receiver<AnswerBatch>>,
) {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut has_more = true;
    while has_more && let Ok(mut reader) = reader.lock() {
        let (outcome, place) = sync_channel(1);
        if queue.send(place).is_err() {
            return;
        }
        let mut answers = AnswerBatch::default();
        let (mut size, mut unreadable) = (0, None);
        while has_more && size < batch && (size == 0 || !reader.is_drained()) {
            match reader.next_draft() {
                Some(Ok(draft)) => {
                    size += draft.size();
                    drafts.push(draft);
                }
                Some(Err(error)) => unreadable = Some(EarlyEnd::Unreadable(error)),
                None => has_more = false,
            }
        }
        answers.notes = reader.take_notes().iter().map(ToString::to_string).collect();
        let held = (size >= LARGE).then_some(reader);
        for draft in drafts.drain(..) {
            let number = draft.number();
            match draft.finish() {
                Ok(case) => answerer.answer(&case, number, &mut answers),
                Err(error) => answers.end = Some(EarlyEnd::Unreadable(error)),
            }
            if answers.end.is_some() {
                has_more = false;
                break;
            }
        }
        answers.end = answers.end.or(unreadable);
        answers.rule_notes = answerer.oracle.notes();
        answerer.oracle.tidy();
        drop(held);
        has_more &= outcome.send(answers).is_ok();
    }
}
