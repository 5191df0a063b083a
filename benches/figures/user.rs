//! The whole interface on a [`Screen`], driven by keys and by clicks on what has a name.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use nimscope::Workbench;

use crate::screen::{Screen, button, key};

pub struct User {
    pub screen: Screen,
    pub workbench: Workbench,
    /// The longest frame since this was last taken.
    pub longest_frame: Duration,
}

impl User {
    /// Starts the window on `file`, with its state in `home`.
    pub fn start(home: &Path, file: Option<&Path>) -> Self {
        let screen = Screen::default();
        let workbench = Workbench::sandboxed(&screen.ctx, home, file);
        Self { screen, workbench, longest_frame: Duration::ZERO }
    }

    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        let time = self.screen.frame(events, |ui| self.workbench.show(ui));
        self.longest_frame = self.longest_frame.max(time);
        time
    }

    /// Lets frames pass, as the window would, until `is_done` or for a minute.
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> bool {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(60) {
            self.frame(Vec::new());
            if is_done(self) {
                return true;
            }
            std::thread::sleep(Duration::from_millis(8));
        }
        false
    }

    /// Waits until the window asks for no frame.
    pub fn rest(&mut self) -> bool {
        self.frame(Vec::new());
        self.until(|user| !user.workbench.is_busy() && !user.screen.wants_repaint)
    }

    /// Waits until no answer is still to come. One may bring on the work for another.
    pub fn wait(&mut self) {
        let is_idle = |user: &Self| !Workbench::is_working(&user.screen.ctx);
        let mut calm = 0;
        while calm < 3 {
            self.frame(Vec::new());
            calm = if is_idle(self) { calm + 1 } else { 0 };
            assert!(calm > 0 || self.until(is_idle), "the work never ended");
        }
    }

    pub fn press(&mut self, name: Key) {
        self.frame(key(Modifiers::NONE, name));
    }

    pub fn ctrl(&mut self, name: Key) {
        self.frame(key(Modifiers::COMMAND, name));
    }

    /// The middle of the topmost control with this name. The frame that names them is not timed.
    pub fn find(&mut self, name: &str) -> Pos2 {
        let controls = self.screen.controls(|ui| self.workbench.show(ui));
        let names = || Vec::from_iter(controls.iter().map(|(name, _)| name));
        let found = controls.iter().rfind(|(own, _)| own == name);
        found.unwrap_or_else(|| panic!("no “{name}” among {:?}", names())).1
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.frame(vec![Event::PointerMoved(at)]);
        self.frame(
            [true, false].map(|is_down| button(at, PointerButton::Primary, is_down)).concat(),
        );
    }

    /// Clicks, and waits for what comes of it.
    pub fn click(&mut self, name: &str) {
        let at = self.find(name);
        self.click_at(at);
        self.wait();
    }

    /// Selects all that a field holds, to be typed over.
    pub fn select(&mut self, field: &str) {
        self.click(field);
        self.ctrl(Key::A);
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.into())]);
    }
}
