//! Going through a lesson: step by step, by scrubbing, or on its own.

use std::time::Duration;

use egui::{DragValue, Event, Key, Label, RichText, Slider, Ui};

use crate::base::words::{grouped, tr};
use crate::lessons::explain::Lesson;
use crate::ui::cx::{is_presenting, keys_are_free};
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    banner, from_right, icon, icon_button, named, note, pinned, quiet_button,
};

/// The seconds that auto-play gives a step at 1×: enough to read its sentence.
const READING_TIME: f64 = 3.0;
const SPEEDS: [u32; 4] = [1, 3, 10, 60];

/// A lesson, and the one step of it that has been worked out.
pub struct LessonCursor<L: Lesson> {
    pub lesson: L,
    pub step: L::Step,
    at: Option<usize>,
}

impl<L: Lesson> LessonCursor<L> {
    pub fn new(lesson: L) -> Self {
        Self { step: lesson.step(0), lesson, at: None }
    }
}

/// A place in a lesson. It outlives the lesson, so that an edit changes the step on show in place.
#[derive(Default)]
pub struct Player {
    at: usize,
    /// Whoever was looking at the answer goes on looking at it, though an edit adds steps.
    at_end: bool,
    /// While playing, when the step on show began.
    playing: Option<f64>,
    speed: usize,
}

impl Player {
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn go_to(&mut self, ui: &Ui, step: usize) {
        (self.at, self.at_end, self.playing) = (step, false, None);
        ui.request_repaint();
    }

    /// Draws the controls and brings `cursor` to the step that they say. Gives whether it is a new one.
    pub fn show<L: Lesson>(&mut self, ui: &mut Ui, cursor: &mut LessonCursor<L>) -> bool {
        let last = cursor.lesson.step_count() - 1;
        self.at = if self.at_end { last } else { self.at.min(last) };
        let before = self.at;
        pinned(ui, |ui, _| _ = ui.horizontal(|ui| self.buttons(ui, last)));
        ui.scope(|ui| {
            ui.spacing_mut().slider_width = ui.available_width() - 1.0;
            ui.spacing_mut().interact_size.y = 16.0;
            let scrubber =
                Slider::new(&mut self.at, 0..=last.max(1)).show_value(false).smart_aim(false);
            named(ui.add_enabled(last > 0, scrubber), tr!("Scrub through the steps"));
        });
        if self.at != before {
            self.playing = None;
        }
        self.play_on(ui, last);
        self.at_end = self.at == last && (last > 0 || self.at_end);
        let moved = cursor.at.replace(self.at) != Some(self.at);
        if moved {
            cursor.step = cursor.lesson.step(self.at);
        }
        moved
    }

    fn buttons(&mut self, ui: &mut Ui, last: usize) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let free = keys_are_free(ui);
        let asked = |ui: &mut Ui, icon, name, key, lit| {
            // A focused button takes Space for itself.
            let usable =
                free && (key != Key::Space || ui.memory(|memory| memory.focused().is_none()));
            let presses = if usable { take_presses(ui, key) } else { 0 };
            presses + usize::from(icon_button(ui, icon, name, lit).clicked())
        };
        if asked(ui, icon::SKIP_BACK, tr!("First step"), Key::Home, false) > 0 {
            self.at = 0;
        }
        // A clicker sends the page keys. Past either end they are left to turn the scene.
        let paged =
            |ui: &Ui, key, can| if can && is_presenting(ui) { take_presses(ui, key) } else { 0 };
        let back = asked(ui, icon::CARET_LEFT, tr!("Previous step"), Key::ArrowLeft, false);
        self.at = self.at.saturating_sub(back + paged(ui, Key::PageUp, self.at > 0));
        let (sign, name) = if self.playing.is_some() {
            (icon::PAUSE, tr!("Pause"))
        } else {
            (icon::PLAY, tr!("Auto-play"))
        };
        if asked(ui, sign, name, Key::Space, true) % 2 == 1 {
            self.playing = self.playing.xor(Some(f64::NEG_INFINITY));
        }
        let on = asked(ui, icon::CARET_RIGHT, tr!("Next step"), Key::ArrowRight, false);
        self.at = last.min(self.at + on + paged(ui, Key::PageDown, self.at < last));
        if asked(ui, icon::SKIP_FORWARD, tr!("Last step"), Key::End, false) > 0 {
            self.at = last;
        }
        ui.spacing_mut().button_padding.x = 5.0;
        let speed = quiet_button(ui, "", &format!("{}×", SPEEDS[self.speed]));
        if named(speed, tr!("Auto-play speed")).on_hover_text(tr!("Auto-play speed")).clicked() {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            note(ui, tr!("of {last}", last = grouped(last + 1)));
            let mut number = self.at + 1;
            named(
                ui.add(DragValue::new(&mut number).range(1..=last + 1).speed(0.1)),
                tr!("Step number"),
            );
            self.at = number - 1;
        });
    }

    fn play_on(&mut self, ui: &Ui, last: usize) {
        let Some(since) = self.playing else { return };
        let (now, each) =
            (ui.input(|input| input.time), READING_TIME / f64::from(SPEEDS[self.speed]));
        let mut left = each - (now - since);
        if left <= 0.0 {
            // Only a press of the button comes here from the last step, and that starts over.
            self.at = if self.at == last { 0 } else { self.at + 1 };
            (self.playing, left) = ((self.at < last).then_some(now), each);
            ui.request_repaint();
        }
        if self.at == last {
            self.playing = None;
        } else {
            ui.request_repaint_after(Duration::from_secs_f64(left));
        }
    }
}

/// Takes the presses of `key` with no modifier, and counts them. egui's own way would take those
/// with Shift or Alt too, which belong to the editor.
fn take_presses(ui: &Ui, key: Key) -> usize {
    let is_it = |event: &Event| matches!(*event, Event::Key { key: other, pressed: true, modifiers, .. } if other == key && modifiers.is_none());
    ui.input_mut(|input| input.events.extract_if(.., |event| is_it(event)).count())
}

/// The step's sentence. Its box holds four lines even for one, so that the figure under it stays put.
pub fn caption(ui: &mut Ui, sentence: String) {
    let size = if is_presenting(ui) { 17.0 } else { 14.0 };
    pinned(ui, |ui, is_in_strip| {
        let say = |ui: &mut Ui, size: f32, lines: f32| {
            ui.set_min_height(1.35 * lines * size);
            ui.add(Label::new(RichText::new(sentence).size(size)).wrap());
        };
        match is_in_strip {
            true => say(ui, size - 1.0, 2.0),
            false => _ = banner(ui, Tone::Accent, |ui| say(ui, size, 4.0)),
        }
    });
}
