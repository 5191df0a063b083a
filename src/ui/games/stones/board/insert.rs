//! Choosing a board of the library or a saved one, to be put beside the present one.

use egui::Context;

use crate::base::platform::files::Carried;
use crate::base::query::{Query, Status, Task};
use crate::base::words::{msg, tr};
use crate::document::load::{self, LoadSource};
use crate::games::stones::Board;
use crate::ui::cx::Outbox;
use crate::ui::library::Library;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{FileKind, FilePicker};

const KINDS: &[FileKind] = &[(msg!("Boards"), &["ron", "dot", "gv", "in", "txt"])];

#[derive(Default)]
pub struct Inserter {
    pub library: Library,
    picker: Option<FilePicker>,
    reading: Query<Result<Board, String>>,
}

impl Inserter {
    pub fn ask(&mut self, ctx: &Context) {
        self.picker = Some(FilePicker::open(ctx, tr!("Insert a saved board"), KINDS, None));
    }

    /// Gives the board once it has been read. Of a file with several cases, it is the first.
    pub fn show(&mut self, ctx: &Context, out: &mut Outbox) -> Option<Board> {
        if let Some(taken) = self.library.show(ctx) {
            return Some(taken.scenario.board().clone());
        }
        if let Some(path) = FilePicker::poll_in(&mut self.picker, ctx) {
            let task = Task::new(Carried(path), |Carried(path), worker| {
                let (file, cancel) = (LoadSource::File(path), worker.cancel.clone());
                let read = load::load(file, Default::default(), 0, &Default::default(), cancel);
                match (read.error, read.candidates.first()) {
                    (None, Some(usual)) => Ok(usual.document.scenario().board().clone()),
                    (error, _) => Err(error.unwrap_or_default()),
                }
            });
            self.reading = Query::start_task(waker(ctx), task);
        }
        let problem = match self.reading.take() {
            Status::Pending => return None,
            Status::Done(Ok(board)) if board.node_count() > 0 => return Some(board),
            Status::Done(Ok(_)) => tr!("Nothing was inserted: the file holds no board.").to_owned(),
            Status::Done(Err(problem)) => tr!("Nothing was inserted: {problem}.", problem),
            Status::Failed => tr!("Nothing was inserted, through a fault in nimscope.").to_owned(),
        };
        out.say(Tone::Bad, problem);
        None
    }
}
