//! Follows what a script's own `input` makes of the pane's text.

use egui::{Color32, Context, Ui};

use crate::base::query::{Query, QueryState, Task};
use crate::base::words::{Language, language, tr};
use crate::document::typed::Text;
use crate::document::typed::reading::TextError;
use crate::document::typed::scripted::{InputVariable, ScriptedText, ValueLabels};
use crate::games::Case;
use crate::scenario::{Framing, Setup};
use crate::ui::theme::{Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Ink};

const MOST_IN_LEGEND: usize = 16;

/// All that a reading depends on.
struct ReadingKey {
    text: Text,
    script: String,
    framing: Framing,
    language: Language,
}

impl PartialEq for ReadingKey {
    fn eq(&self, other: &Self) -> bool {
        self.text.is_copy_of(&other.text)
            && (&self.script, &self.framing, self.language)
                == (&other.script, &other.framing, other.language)
    }
}

#[derive(Default)]
pub struct ScriptReading(Query<ScriptedText, ReadingKey>);

impl ScriptReading {
    /// Gives whether anything is new, so that the reading starts afresh.
    pub fn follow(&mut self, ctx: &Context, text: &Text, setup: &Setup) -> bool {
        let (script, framing) = (setup.rule.text.clone(), setup.framing.clone());
        let key = ReadingKey { text: text.clone(), script, framing, language: language() };
        let is_new = self.0.key() != Some(&key);
        self.0.follow_task(waker(ctx), key, || {
            Task::new((text.whole(), setup.clone()), |(text, setup), worker| {
                ScriptedText::read(&text, &setup, worker.cancel.clone())
            })
        });
        is_new
    }

    /// What the present text comes to, once that is known.
    pub fn case(&self) -> Option<Result<Case, TextError>> {
        match self.0.state() {
            QueryState::Failed => Some(Err(TextError::unread())),
            _ => self.0.fresh().map(|it| it.case.clone()),
        }
    }

    /// These two are of the last reading, so that nothing flickers as the script is typed.
    pub fn error(&self) -> Option<&TextError> {
        self.0.last()?.case.as_ref().err()
    }

    pub fn labels(&self) -> Option<&ValueLabels> {
        self.0.last().map(|it| &it.labels)
    }
}

/// That of the values of the variable at `place`.
pub fn colour(palette: &Palette, place: usize) -> Color32 {
    let colours = [palette.accent, palette.tone(Tone::Warn), palette.good, palette.text];
    colours[place % colours.len()]
}

pub fn about(variable: &InputVariable) -> String {
    match variable.script_line {
        Some(line) => tr!("{name}, read on line {line} of the script", name = variable.name, line),
        None => tr!("The count of cases, which the framing has").into(),
    }
}

/// The variables' names, each in the colour of its values.
pub fn legend(ui: &mut Ui, labels: &ValueLabels) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        widgets::note(ui, tr!("Read as"));
        for (place, variable) in labels.variables.iter().enumerate().take(MOST_IN_LEGEND) {
            let name = Ink::mono(12.5, colour(Palette::of(ui), place)).rich(&variable.name);
            widgets::named(ui.label(name), &about(variable)).on_hover_text(about(variable));
        }
    });
}
