//! The solver's record, kept in the program's folder.

use crate::base::words::tr;
use crate::lessons::puzzles::{PuzzleId, Record};
use crate::ui::cx::Cx;
use crate::ui::theme::Tone;

const FILE: &str = "progress";

/// Loaded when it is first wanted.
#[derive(Default)]
pub struct KeptRecord(Option<Record>);

impl KeptRecord {
    pub fn get(&mut self, cx: &mut Cx) -> &mut Record {
        self.0.get_or_insert_with(|| load(cx))
    }

    pub fn mark(
        &mut self,
        cx: &mut Cx,
        ids: impl IntoIterator<Item = PuzzleId>,
        mark: fn(&mut Record, PuzzleId),
    ) {
        let mut ids = ids.into_iter().peekable();
        let (Some(_), record) = (ids.peek(), self.get(cx)) else { return };
        // Another window may have solved others meanwhile.
        record.merge(load(cx));
        ids.for_each(|id| mark(record, id));
        if let Err(error) = cx.home.keep(FILE, record) {
            cx.out.say(Tone::Warn, tr!("Your progress was not kept: {error}", error));
        }
    }
}

fn load(cx: &mut Cx) -> Record {
    let (record, report) = cx.home.load(FILE);
    report.into_iter().for_each(|report| cx.out.say(Tone::Warn, report));
    record
}
