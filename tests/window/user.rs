//! Somebody at the window: they find things by their accessible names, and use pointer and keys.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use nimscope::Workbench;
use tempfile::TempDir;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// Background work that goes on longer than this is not waited for.
const SHORT_WORK: Duration = Duration::from_secs(2);

pub struct User {
    pub harness: Harness<'static, Option<Workbench>>,
    /// Holds the window's own state and the user's files.
    pub folder: TempDir,
    /// Since when there has been background work, with no break that they saw.
    working_since: Option<Instant>,
}

/// Everything that a node says: its name, and its value if it has one.
fn words(node: &Node) -> String {
    let node = node.accesskit_node();
    [node.label(), node.value()].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Whether the word or number that ends with `end` goes on into `rest`, as in "13" or "1,003".
fn goes_on(end: Option<char>, mut rest: impl Iterator<Item = char>) -> bool {
    let is_digit = |it: Option<char>| it.is_some_and(|it| it.is_ascii_digit());
    match rest.next() {
        Some(',' | '.') => is_digit(end) && is_digit(rest.next()),
        next => [end, next].iter().all(|it| it.is_some_and(|it| it.is_ascii_alphanumeric())),
    }
}

impl User {
    /// At the first start.
    pub fn new() -> Self {
        Self::start(TempDir::new().unwrap(), None)
    }

    /// With a file of this name and text open.
    pub fn with_file(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        Self::start(folder, Some(path))
    }

    /// Ends the window as a crash would, and starts it again.
    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::start(self.folder, None)
    }

    /// Past the opening page, if there is one.
    pub fn start(folder: TempDir, file: Option<PathBuf>) -> Self {
        let mut user = Self::arrive(folder, file);
        if user.sees("Who wins, and why?")
            && user.harness.ctx.memory(|it| it.top_modal_layer().is_none())
        {
            user.press(Key::Escape);
        }
        user
    }

    pub fn arrive(folder: TempDir, file: Option<PathBuf>) -> Self {
        let home = folder.path().join("home");
        let show = move |ui: &mut egui::Ui, workbench: &mut Option<Workbench>| {
            workbench
                .get_or_insert_with(|| Workbench::sandboxed(ui.ctx(), &home, file.as_deref()))
                .show(ui);
        };
        let builder = Harness::builder()
            .with_size(Vec2::new(1360.0, 840.0))
            .with_step_dt(0.05)
            .with_max_steps(4);
        let harness = builder.build_ui_state(show, None);
        let mut user = Self { harness, folder, working_since: None };
        user.settle();
        user
    }

    pub fn workbench(&self) -> &Workbench {
        self.harness.state().as_ref().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Lets a few frames pass, and any loading, search of the open board or short work end.
    pub fn settle(&mut self) {
        let mut calm = 0;
        while calm < 3 {
            self.harness.step();
            calm = if self.workbench().is_busy() { 0 } else { calm + 1 };
            self.wait_until("the work to end", |user| !user.workbench().is_busy());
            while Workbench::is_working(&self.harness.ctx)
                && self.working_since.get_or_insert_with(Instant::now).elapsed() < SHORT_WORK
            {
                std::thread::sleep(Duration::from_millis(2));
                calm = 0;
            }
        }
        self.working_since.take_if(|_| !Workbench::is_working(&self.harness.ctx));
    }

    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}; the window says:\n{}",
                self.screen()
            );
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
    }

    /// Waits until something in the window says `text`.
    pub fn reads(&mut self, text: &str) {
        self.wait_until(&format!("“{text}”"), |user| user.sees(text));
        // A dialog takes a frame to find its size and place.
        self.harness.run_steps(2);
    }

    /// Whether the last frame asked for no other.
    pub fn is_at_rest(&self) -> bool {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
            == Duration::MAX
    }

    /// Whether the window says `text`, and not merely a longer word or number that holds it.
    pub fn sees(&self, text: &str) -> bool {
        let screen = self.screen();
        screen.match_indices(text).any(|(at, _)| {
            !goes_on(text.chars().next(), screen[..at].chars().rev())
                && !goes_on(text.chars().last(), screen[at + text.len()..].chars())
        })
    }

    /// All the words in the window, a line for each thing.
    pub fn screen(&self) -> String {
        let all = self
            .harness
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().role() != Role::TextRun);
        all.map(|node| words(&node))
            .filter(|words| !words.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The topmost control with this very name, or else the first thing whose words begin so.
    pub fn find<'a>(&'a self, name: &'a str) -> Node<'a> {
        let exact = self.harness.query_all_by_label(name);
        let exact = exact.max_by_key(|node| node.accesskit_node().role() != Role::Label);
        let found = exact.or_else(|| {
            self.harness.root().children_recursive().find(|node| words(node).starts_with(name))
        });
        found.unwrap_or_else(|| {
            panic!("nothing is named “{name}”; the window says:\n{}", self.screen())
        })
    }

    pub fn rect(&self, name: &str) -> Rect {
        self.find(name).rect()
    }

    /// The middle of the node with this label.
    pub fn node(&self, label: &str) -> Pos2 {
        self.harness
            .get_by(|node| {
                node.role() != Role::Label
                    && node.label().is_some_and(|name| name.starts_with(&format!("Node {label}: ")))
            })
            .rect()
            .center()
    }

    pub fn click(&mut self, name: &str) {
        // An answer that arrives can move a control, so they aim until it stays under the pointer.
        let mut aim = self.rect(name).center();
        self.hover_at(aim);
        while self.rect(name).center() != aim {
            aim = self.rect(name).center();
            self.hover_at(aim);
        }
        // In one frame, which leaves it no time to move again.
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let events = [true, false].map(|pressed| Event::PointerButton {
            pos: aim,
            button,
            pressed,
            modifiers,
        });
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self.settle();
    }

    /// Opens a menu and clicks one of its items.
    pub fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    /// Searches the library that is up, and takes what it finds first.
    pub fn take_from_library(&mut self, query: &str) {
        self.fill("Search", query);
        self.press(Key::Enter);
    }

    pub fn open_from_library(&mut self, query: &str) {
        self.click("Library");
        self.take_from_library(query);
    }

    pub fn hover_at(&mut self, at: Pos2) {
        self.harness.hover_at(at);
        self.harness.run_steps(2);
    }

    pub fn button(&mut self, at: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos: at,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.step();
    }

    /// Clicks `times` times, quickly.
    pub fn click_with(&mut self, at: Pos2, button: PointerButton, times: usize) {
        self.hover_at(at);
        for _ in 0..times {
            self.button(at, button, true);
            self.button(at, button, false);
        }
        self.settle();
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.click_with(at, PointerButton::Primary, 1);
    }

    pub fn drag_with(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        self.hover_at(from);
        self.button(from, button, true);
        for share in [0.3, 0.7, 1.0] {
            self.harness.hover_at(from.lerp(to, share));
            self.harness.step();
        }
        self.button(to, button, false);
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.drag_with(from, to, PointerButton::Primary);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Types `text` over all that the field of this name holds.
    pub fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.ctrl(Key::A);
        self.type_text(text);
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Answers the file dialog that is up.
    pub fn give_path(&mut self, path: &Path) {
        self.fill("Path", path.to_str().unwrap());
        self.press(Key::Enter);
    }

    pub fn save_as(&mut self, name: &str) {
        self.choose("File", "Save as…");
        self.give_path(&self.path(name));
    }

    pub fn open(&mut self, name: &str) {
        self.choose("File", "Open…");
        self.give_path(&self.path(name));
    }
}
