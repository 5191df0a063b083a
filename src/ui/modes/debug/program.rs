//! The field that names the user's program, and the watch on its source file.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use egui::{ComboBox, Context, Event, Key, TextEdit, Ui};
use web_time::{Duration, SystemTime};

use super::choices::Choices;
use super::pasted::{self, PastedCode};
use super::source::{MOST_BYTES, SourceView};
use crate::base::platform::files;
use crate::base::query::{Query, Status};
use crate::base::store::Home;
use crate::base::words::{msg, sentence, tr};
use crate::stress::{Language, Subject, Submission};
use crate::ui::cx::{Cx, keys_are_free};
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
    refusal: Option<String>,
    wants_focus: bool,
}

impl ProgramField {
    /// Gives whether to run it: the user pressed Enter, or saved the source. It is always of one
    /// height, so that the buttons under it stay where they are.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        choices: &mut Choices,
        source: &mut SourceView,
    ) -> bool {
        let before = (choices.program.clone(), choices.code.is_used);
        if let Some(code) = take_code(ui) {
            choices.code.set_text(code);
            source.reveal(1);
        }
        widgets::section(ui, tr!("Your program"));
        let row = widgets::row_from_right(ui, |ui| {
            ui.set_height(34.0);
            ui.spacing_mut().item_spacing.x = 4.0;
            let (name, title) = (tr!("Pick a source file"), tr!("Pick your solution"));
            if let Some(picked) = self.picker.show(ui, name, title, &choices.program) {
                (choices.program, choices.code.is_used) = (picked, false);
            }
            let code = &mut choices.code;
            let name = tr!("Paste or type source code");
            if widgets::icon_button(ui, icon::CODE, name, code.is_used).clicked() {
                code.is_used ^= true;
                source.is_shown = code.is_used;
                source.wants_focus = code.is_used;
            }
            let field = widgets::from_left(ui, |ui| match choices.code.is_used {
                true => language_menu(ui, &mut choices.code),
                false => self.field(ui, cx, &mut choices.program),
            });
            field.inner
        });
        if (&choices.program, choices.code.is_used) != (&before.0, before.1) {
            (self.change, self.refusal) = Default::default();
        }
        let path = match subject(&choices.program) {
            Ok(Subject::Source(path)) if !choices.code.is_used => Some(path),
            _ => None,
        };
        ui.horizontal(|ui| {
            ui.set_height(26.0);
            if path.is_some() {
                let name = tr!("Run again when the file is saved");
                widgets::switch(ui, &mut choices.runs_on_change, name);
            } else {
                let text = egui::RichText::new(tr!("Source code can be pasted anywhere here."));
                ui.add(egui::Label::new(text.size(12.5).weak()).truncate());
            }
        });
        source.follow(path);
        let saved = self.change.take() == Status::Done(());
        row.inner || (saved && choices.runs_on_change)
    }

    /// Gives whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui, cx: &mut Cx, program: &mut String) -> bool {
        let field = TextEdit::singleline(program)
            .id(field_id())
            .hint_text(tr!("solution.cpp, or a command"))
            .font(theme::mono(13.0))
            .margin(egui::Margin::symmetric(8, 6))
            .desired_width(f32::INFINITY);
        let field = widgets::named(ui.add(field), tr!("Program"));
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if field.hovered() {
            cx.out.hint(tr!("A C++, C, Java, Rust or Python file, or any command that reads judge text and prints answers"));
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Why the last run did not start.
    pub fn complain(&self, ui: &mut Ui) {
        self.refusal.as_ref().map(|refusal| widgets::warning(ui, Tone::Bad, refusal));
    }

    /// What to run now. From here on its source is watched; if there is nothing, the field says so.
    pub fn submission(
        &mut self,
        ctx: &Context,
        home: &Home,
        choices: &Choices,
    ) -> Option<Submission> {
        let code = &choices.code;
        let subject = match code.is_used {
            true if code.text.trim().is_empty() => Err(tr!("Paste your code first.").into()),
            true => code.write(home).map(Subject::Source).map_err(sentence),
            false => subject(&choices.program).map_err(String::from),
        };
        self.wants_focus = subject.is_err() && !code.is_used;
        self.change = match &subject {
            Ok(Subject::Source(path)) if !code.is_used => watch_file(ctx, path.clone()),
            _ => Query::default(),
        };
        let submission = subject.and_then(|it| submission(it, choices).map_err(String::from));
        self.refusal = submission.as_ref().err().cloned();
        ctx.request_repaint();
        submission.ok()
    }
}

fn field_id() -> egui::Id {
    egui::Id::new("program")
}

/// A program's source that is pasted into the field, or with no field to take it.
fn take_code(ui: &Ui) -> Option<String> {
    let is_in_field = ui.memory(|memory| memory.has_focus(field_id()));
    let is_code = |event: &mut Event| {
        let Event::Paste(text) = event else { return false };
        let is_command = is_in_field && !text.trim().contains('\n');
        !is_command && text.len() <= MOST_BYTES && pasted::extension_of(text).is_some()
    };
    (is_in_field || keys_are_free(ui)).then_some(())?;
    match ui.input_mut(|input| input.events.extract_if(.., is_code).last())? {
        Event::Paste(text) => Some(text.replace("\r\n", "\n")),
        _ => None,
    }
}

/// It starts no run.
fn language_menu(ui: &mut Ui, code: &mut PastedCode) -> bool {
    let shown = tr!("Pasted {language}", language = pasted::language_name(code.extension()));
    let menu = ComboBox::from_id_salt("language").selected_text(shown).width(ui.available_width());
    let menu = menu.show_ui(ui, |ui| {
        for (extension, _) in pasted::LANGUAGES {
            let name = pasted::language_name(extension);
            if ui.selectable_label(code.extension() == extension, name).clicked() {
                code.extension = extension.into();
            }
        }
    });
    widgets::named(menu.response, tr!("The code's language"));
    false
}

fn submission(program: Subject, choices: &Choices) -> Result<Submission, &'static str> {
    let helper = |text: &str| (!text.trim().is_empty()).then(|| subject(text)).transpose();
    Ok(Submission {
        subject: program,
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
