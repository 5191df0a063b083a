//! The source of the user's program on the stage, with the lines that are blamed.

use std::path::{Path, PathBuf};

use egui::{Frame, Id, Margin, Panel, Ui};

use super::choices::Choices;
use crate::base::platform::files;
use crate::base::words::{shortened, tr};
use crate::formats;
use crate::stress::{Language, Remark};
use crate::ui::code::{CodeEditor, LineMark, Syntax};
use crate::ui::cx::Cx;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, icon};

/// No judge takes more, and a text field lays all of its text out.
pub const MOST_BYTES: usize = 1 << 18;

/// One list serves C, C++, Java and Rust: a word too many costs only its colour.
static BRACED: Syntax = Syntax {
    comment: "//",
    keywords: "as auto bool boolean break case char class const continue define do double else enum \
        false float fn for if impl import in include int let long loop match mut namespace new \
        public return short static struct switch template true typedef unsigned use using void while",
    terms: &[],
};
static PYTHON: Syntax = Syntax {
    comment: "#",
    keywords: "False None True and as break class continue def elif else except for from global if \
        import in is lambda nonlocal not or pass return try while with yield",
    terms: &[],
};

/// A source file as it was when it was chosen, or last run.
struct SourceText {
    path: PathBuf,
    text: Option<String>,
}

#[derive(Default)]
pub struct SourceView {
    file: Option<SourceText>,
    /// The pasted code as it was last run. Once that is edited, the blamed lines may have moved.
    code_as_run: String,
    /// The stage has the source in place of the game.
    pub is_shown: bool,
    pub wants_focus: bool,
    remarks: Vec<Remark>,
    /// A line to scroll to.
    revealed: Option<usize>,
}

impl SourceView {
    /// Turns to the program that is chosen, which is the file at `path` if it is one.
    pub fn follow(&mut self, path: Option<PathBuf>) {
        if self.file.as_ref().map(|file| &file.path) != path.as_ref() {
            self.file = path.map(|path| SourceText { text: read(&path), path });
        }
    }

    /// Notes that a run starts, from the source as it is now.
    pub fn start(&mut self, choices: &Choices) {
        self.file.iter_mut().for_each(|file| file.text = read(&file.path));
        self.code_as_run.clone_from(&choices.code.text);
    }

    /// What compilers and crashes call the source.
    pub fn name(&self, choices: &Choices) -> String {
        let file = self.file.as_ref().and_then(|file| file.path.file_name());
        let file = file.map(|name| name.to_string_lossy().into_owned());
        if choices.code.is_used { choices.code.file_name() } else { file.unwrap_or_default() }
    }

    /// Takes the lines that the result on show blames. New ones bring the source on stage.
    pub fn blame(&mut self, remarks: Vec<Remark>) {
        if let Some(first) = remarks.first().filter(|_| remarks != self.remarks) {
            self.reveal(first.line);
        }
        self.remarks = remarks;
    }

    pub fn reveal(&mut self, line: usize) {
        (self.is_shown, self.revealed) = (true, Some(line));
    }

    /// Heads the stage with the choice of source or game, and gives whether the source took it.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, choices: &mut Choices) -> bool {
        let (name, code) = (self.name(choices), &mut choices.code);
        let file = self.file.as_ref().and_then(|file| file.text.as_ref());
        let Some(text) = code.is_used.then_some(&code.text).or(file) else { return false };
        let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(12, 6));
        Panel::top("source or game").frame(frame).resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_height(32.0);
                ui.set_max_width(ui.available_width().min(340.0));
                let name = shortened(&name, 20);
                let sides = [(false, "", tr!("The game")), (true, icon::CODE, name.as_str())];
                widgets::segmented(ui, &mut self.is_shown, &sides);
            });
        });
        if !self.is_shown {
            return false;
        }
        let is_as_run = !code.is_used || code.text == self.code_as_run;
        let remarks = self.remarks.iter().filter(|_| is_as_run);
        let marks: Vec<_> =
            remarks.map(|it| LineMark { line: it.line, text: it.text.clone() }).collect();
        let is_python = Language::of(Path::new(&name)) == Some(Language::Python);
        let editor = CodeEditor {
            id: Id::new(("program's source", code.is_used)),
            name: tr!("Source"),
            syntax: if is_python { &PYTHON } else { &BRACED },
            is_editable: code.is_used,
            marks: &marks,
            revealed: self.revealed.take(),
        };
        if std::mem::take(&mut self.wants_focus) {
            ui.memory_mut(|memory| memory.request_focus(editor.id));
        }
        let typed = frame.inner_margin(10).show(ui, |ui| editor.show(ui, cx.out, text)).inner;
        if let Some(typed) = typed {
            code.set_text(typed);
        }
        true
    }
}

fn read(path: &Path) -> Option<String> {
    // A pipe or a device has no length, and reading it might never end.
    files::length(path).filter(|length| (1..=MOST_BYTES as u64).contains(length))?;
    formats::read_text(files::open(path).ok()?).ok()
}
