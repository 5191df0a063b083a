//! Asking for a file: the system's dialog, or a typed path where there is none.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Context, Id, TextEdit, Ui};

use super::{
    busy, dialog, dialog_buttons, icon, named, note, primary_button, quiet_button, warning,
};
use crate::base::platform::{FileRequest, IS_BROWSER, dialogs, files};
use crate::base::query::{Query, Status, Task};
use crate::base::words::{tr, translated};
use crate::ui::keys::type_over;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;

/// A kind of file: its name as a marked message, and its extensions with the usual one first.
pub type FileKind = (&'static str, &'static [&'static str]);

pub enum Picked {
    Pending,
    Cancelled,
    Path(PathBuf),
}

/// Nobody cancels a dialog this fast, so an answer this soon means that none was shown.
const TOO_SOON: Duration = Duration::from_millis(600);

/// From now on, paths are typed.
pub fn forbid_native_dialogs(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::new("no native dialogs"), true));
}

/// One request for a file. Call [`Self::show`] in every frame until it is no longer pending.
pub struct FilePicker {
    title: String,
    kinds: &'static [FileKind],
    saving: bool,
    native: Query<Option<PathBuf>>,
    /// Where a path that is not whole starts from.
    folder: PathBuf,
    typed: String,
    problem: Option<String>,
    /// An existing file that the user has been warned of.
    may_replace: Option<PathBuf>,
    wants_focus: bool,
}

impl FilePicker {
    /// Asks for an existing file, starting `near` a known one.
    pub fn open(
        ctx: &Context,
        title: &str,
        kinds: &'static [FileKind],
        near: Option<&Path>,
    ) -> Self {
        Self::new(ctx, title, kinds, near, None)
    }

    /// Asks where to write, suggesting `name`. It asks before it gives an existing file.
    pub fn save(
        ctx: &Context,
        title: &str,
        kinds: &'static [FileKind],
        near: Option<&Path>,
        name: &str,
    ) -> Self {
        Self::new(ctx, title, kinds, near, Some(name.to_owned()))
    }

    fn new(
        ctx: &Context,
        title: &str,
        kinds: &'static [FileKind],
        near: Option<&Path>,
        name: Option<String>,
    ) -> Self {
        let near = near.and_then(Path::parent).filter(|folder| folder.is_dir()).map(Path::to_owned);
        let folder = near.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let typed = name.clone().unwrap_or_default();
        let saving = name.is_some();
        let request = FileRequest {
            title: title.to_owned(),
            folder: folder.clone(),
            kinds: kinds.iter().map(|&(kind, extensions)| (translated(kind), extensions)).collect(),
            name,
        };
        let task = Task::awaiting(|end| dialogs::choose_file(request, end));
        let is_sandboxed =
            ctx.data(|data| data.get_temp(Id::new("no native dialogs"))) == Some(true);
        let native =
            if is_sandboxed { Query::default() } else { Query::start_task(waker(ctx), task) };
        let title = title.to_owned();
        Self {
            title,
            kinds,
            saving,
            native,
            typed,
            folder,
            problem: None,
            may_replace: None,
            wants_focus: true,
        }
    }

    /// Shows the picker in `slot`, if any, and takes it out once it has its answer.
    pub fn poll_in(slot: &mut Option<Self>, ctx: &Context) -> Option<PathBuf> {
        let picked = slot.as_mut()?.show(ctx);
        slot.take_if(|_| !matches!(picked, Picked::Pending)).inspect(|_| ctx.request_repaint());
        if let Picked::Path(path) = picked { Some(path) } else { None }
    }

    pub fn show(&mut self, ctx: &Context) -> Picked {
        if let Some(waited) = self.native.working_for() {
            match self.native.take() {
                Status::Done(Some(path)) => {
                    // The system has asked about this name, but not about one with an extension added.
                    self.typed = path.display().to_string();
                    self.may_replace = Some(path.clone());
                    return self.accept(self.completed(path));
                }
                Status::Done(None) if waited > TOO_SOON || IS_BROWSER => return Picked::Cancelled,
                Status::Done(None) | Status::Failed => {}
                Status::Pending => {}
            }
        }
        let title = self.title.clone();
        let (picked, dismissed) = dialog(ctx, &title, 560.0, |ui| {
            if self.native.is_working() { self.waiting(ui) } else { self.form(ui) }
        });
        if dismissed { Picked::Cancelled } else { picked }
    }

    fn waiting(&mut self, ui: &mut Ui) -> Picked {
        busy(ui, tr!("Choose a file in the system's dialog."));
        dialog_buttons(ui, |ui| {
            if !IS_BROWSER && quiet_button(ui, icon::KEYBOARD, tr!("Type a path instead")).clicked()
            {
                self.native = Query::default();
            }
            if quiet_button(ui, "", tr!("Cancel")).clicked() {
                Picked::Cancelled
            } else {
                Picked::Pending
            }
        })
    }

    fn form(&mut self, ui: &mut Ui) -> Picked {
        let id = Id::new("typed path");
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            type_over(ui, id, &self.typed);
        }
        let field =
            TextEdit::singleline(&mut self.typed).id(id).margin(6).desired_width(f32::INFINITY);
        let field = field.hint_text(match IS_BROWSER {
            true => tr!("A file's name"),
            false => tr!("A file's name, or its whole path"),
        });
        if named(ui.add(field), tr!("Path")).changed() {
            self.problem = None;
        }
        let (path, mut go) = (self.completed(self.folder.join(expanded(&self.typed))), false);
        note(ui, path.display().to_string());
        if let Some(problem) = &self.problem {
            warning(ui, Tone::Warn, problem);
        }
        let replaces = self.problem.is_some() && self.may_replace.is_some();
        let verb = if replaces {
            tr!("Replace")
        } else if self.saving && IS_BROWSER {
            tr!("Download")
        } else if self.saving {
            tr!("Save")
        } else {
            tr!("Open")
        };
        let cancelled = dialog_buttons(ui, |ui| {
            go |= primary_button(ui, "", verb).clicked();
            quiet_button(ui, "", tr!("Cancel")).clicked()
        });
        match (cancelled, go) {
            (true, _) => Picked::Cancelled,
            (_, true) => self.accept(path),
            _ => Picked::Pending,
        }
    }

    /// `path`, with the usual extension if it is to be written and has none. "Part 1.5" has none.
    fn completed(&self, mut path: PathBuf) -> PathBuf {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        if let Some((_, [usual, ..])) = self.kinds.first()
            && self.saving
            && !extension.starts_with(char::is_alphabetic)
            && !path.is_dir()
        {
            path.add_extension(usual);
        }
        path
    }

    fn accept(&mut self, path: PathBuf) -> Picked {
        self.wants_focus = true;
        let warned = self.may_replace.take();
        if path.is_dir() {
            (self.folder, self.typed) = (path, String::new());
        } else if !self.saving && !files::exists(&path) {
            self.problem = Some(tr!("There is no such file.").to_owned());
        } else if path.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
            self.problem = Some(tr!("There is no such folder.").to_owned());
        } else if self.saving && path.exists() && warned.as_ref() != Some(&path) {
            self.problem = Some(tr!("A file of that name is there already.").to_owned());
            self.may_replace = Some(path);
        } else {
            return Picked::Path(std::path::absolute(&path).unwrap_or(path));
        }
        Picked::Pending
    }
}

/// A path as people type and paste it: perhaps quoted, perhaps from `~`.
fn expanded(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
