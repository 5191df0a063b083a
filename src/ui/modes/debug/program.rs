//! The field that names the user's program, and the watch on its source file.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use egui::{Context, Key, TextEdit, Ui};
use web_time::{Duration, SystemTime};

use super::choices::Choices;
use crate::base::platform::files;
use crate::base::query::{Query, Status};
use crate::base::words::{msg, tr};
use crate::stress::{Language, Subject, Submission};
use crate::ui::cx::Cx;
use crate::ui::theme;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, FileKind, FilePicker, icon};

const SOURCES: &[FileKind] = &[(
    msg!("C++, C, Java, Rust or Python"),
    &["cpp", "cc", "cxx", "c++", "c", "java", "rs", "py"],
)];

/// The button beside a field that names a program, and the dialog that it opens.
#[derive(Default)]
pub struct SourcePicker(Option<FilePicker>);

impl SourcePicker {
    /// The dialog starts at the program that is typed as `near`. Gives the file, as a field takes it.
    pub fn show(&mut self, ui: &mut Ui, name: &str, title: &str, near: &str) -> Option<String> {
        if widgets::icon_button(ui, icon::FOLDER_OPEN, name, false).clicked() {
            self.0 = Some(FilePicker::open(ui, title, SOURCES, Some(Path::new(near.trim()))));
        }
        FilePicker::poll_in(&mut self.0, ui).map(|path| as_typed(&path))
    }
}

#[derive(Default)]
pub struct ProgramField {
    picker: SourcePicker,
    /// Ends when the source that was last run has been saved again.
    change: Query<()>,
    refusal: Option<&'static str>,
    wants_focus: bool,
}

impl ProgramField {
    /// Gives whether to run it: the user pressed Enter, or saved the source.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, choices: &mut Choices) -> bool {
        let before = choices.program.clone();
        widgets::section(ui, tr!("Your program"));
        let field = ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut choices.program)
                .hint_text(tr!("solution.cpp, or a command"))
                .font(theme::mono(13.0))
                .margin(egui::Margin::symmetric(8, 6))
                .desired_width(ui.available_width() - 28.0 - ui.spacing().item_spacing.x);
            let field = widgets::named(ui.add(field), tr!("Program"));
            let (name, title) = (tr!("Pick a source file"), tr!("Pick your solution"));
            if let Some(picked) = self.picker.show(ui, name, title, &choices.program) {
                choices.program = picked;
            }
            field
        });
        let field = field.inner;
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if field.hovered() {
            cx.out.hint(tr!("A C++, C, Java, Rust or Python file, or any command that reads judge text and prints answers"));
        }
        if choices.program != before {
            (self.change, self.refusal) = Default::default();
        }

        if let Some(refusal) = self.refusal {
            widgets::warning(ui, Tone::Bad, refusal);
        } else if let Ok(Subject::Source(_)) = subject(&choices.program) {
            widgets::switch(
                ui,
                &mut choices.runs_on_change,
                tr!("Run again when the file is saved"),
            );
        }
        let saved = self.change.take() == Status::Done(());
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        entered || (saved && choices.runs_on_change)
    }

    /// What to run now. From here on its source is watched; if there is nothing, the field says so.
    pub fn submission(&mut self, ctx: &Context, choices: &Choices) -> Option<Submission> {
        let submission = submission(choices);
        self.refusal = submission.as_ref().err().copied();
        self.wants_focus = subject(&choices.program).is_err();
        self.change = match submission.as_ref().map(|it| &it.subject) {
            Ok(Subject::Source(path)) => watch_file(ctx, path.clone()),
            _ => Query::default(),
        };
        ctx.request_repaint();
        submission.ok()
    }
}

fn submission(choices: &Choices) -> Result<Submission, &'static str> {
    let helper = |text: &str| (!text.trim().is_empty()).then(|| subject(text)).transpose();
    Ok(Submission {
        subject: subject(&choices.program)?,
        flags: words(&choices.flags)?,
        reference: helper(&choices.reference)?,
        generator: helper(&choices.generator)?,
        caps: choices.caps(),
    })
}

fn words(text: &str) -> Result<Vec<String>, &'static str> {
    Submission::words(text).ok_or(tr!("A quotation mark is not closed."))
}

/// A lone source file is built. Anything else is split into words, as a shell would quote them.
fn subject(text: &str) -> Result<Subject, &'static str> {
    let text = text.trim();
    let is_source = |word: &str| Language::of(Path::new(word)).is_some();
    if is_source(text) && Path::new(text).is_file() {
        return Ok(Subject::Source(text.into()));
    }
    let words = words(text)?;
    let at_home = |word: String| match (word.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest).into_os_string(),
        _ => word.into(),
    };
    match &words[..] {
        [] => Err(tr!("Name your program first, or pick its source file.")),
        [word] if is_source(word) => Ok(Subject::Source(at_home(word.clone()).into())),
        _ if words.iter().any(|word| matches!(&**word, "<" | ">" | "|" | "&&")) => Err(tr!(
            "No shell reads this, so <, >, | and && mean nothing. The input is given to it."
        )),
        _ => Ok(Subject::Command(words.into_iter().map(at_home).collect())),
    }
}

/// A picked file as the field takes it. A built program may be picked too.
fn as_typed(path: &Path) -> String {
    let text = path.display().to_string();
    if Language::of(path).is_some() {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        shlex::try_quote(&text).map_or_else(|_| text.clone(), Into::into)
    }
}

/// Looks at the file from its own thread, so that the window can rest meanwhile.
fn watch_file(ctx: &Context, path: PathBuf) -> Query<()> {
    fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
        files::modified(path).zip(files::length(path))
    }
    let first = stamp(&path);
    Query::start(waker(ctx), move |worker| {
        let mut last = first;
        while !worker.cancel.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(200));
            // An editor saves in several steps, so the file must have come to rest.
            let now = stamp(&path);
            if now.is_some() && now != first && now == last {
                return;
            }
            last = now;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_source_file_is_built_and_all_else_is_a_command() {
        let command = |words: &[&str]| Ok(Subject::Command(words.iter().map(Into::into).collect()));
        assert_eq!(subject(" 'my try.CPP' "), Ok(Subject::Source("my try.CPP".into())));
        assert_eq!(subject("pypy3 a.py"), command(&["pypy3", "a.py"]));
        assert_eq!(subject("./a \"$HOME; x\""), command(&["./a", "$HOME; x"]));
        assert!(
            subject("./a 'x").is_err() && subject("./a < in.txt").is_err() && subject(" ").is_err()
        );
    }
}
