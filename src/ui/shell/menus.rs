//! The menus, by pointer and by Alt with a letter.

use egui::{Button, Event, FocusDirection, Key, Modifiers, Popup, Response, ScrollArea, Ui};

use super::command::Command;
use super::settings::ThemeChoice;
use super::workbench::Workbench;
use crate::base::platform::IS_BROWSER;
use crate::base::words::{Language, msg, shortened, tr, translated};
use crate::document::load::LoadSource;
use crate::games::Game;
use crate::scenario::Edit;
use crate::ui::cx::{self, Direction};
use crate::ui::files::Saving;
use crate::ui::widgets::{self, icon};

/// A choice with its icon and its name.
pub type TabChoice<T> = (T, &'static str, &'static str);

pub fn games() -> [TabChoice<Game>; Game::ALL.len()] {
    Game::ALL.map(|game| match game {
        Game::Stones => (game, icon::GRAPH, tr!("game" => "Stones")),
        Game::Piles => (game, icon::CHART_BAR, tr!("game" => "Piles")),
        Game::Rule => (game, icon::FUNCTION, tr!("Rule")),
    })
}

pub struct Menu {
    pub title: &'static str,
    key: Key,
    items: fn(&mut Workbench, &mut Ui),
}

pub const MENUS: [Menu; 4] = [
    Menu { title: msg!("File"), key: Key::F, items: Workbench::file_menu },
    Menu { title: msg!("Edit"), key: Key::E, items: Workbench::edit_menu },
    Menu { title: msg!("View"), key: Key::V, items: Workbench::view_menu },
    Menu { title: msg!("Help"), key: Key::H, items: Workbench::help_menu },
];

impl Workbench {
    /// The titles in a row, or all behind one button if `is_folded`.
    pub(super) fn menus(&mut self, ui: &mut Ui, is_folded: bool) {
        self.keyed_menu.take_if(|_| !Popup::is_any_open(ui));
        let asked = self.menu_asked_for(ui);
        self.keyed_menu = asked.or(self.keyed_menu);
        // By distance, which is egui's way, the arrows would find what lies under the menu.
        for (key, way) in
            [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)]
        {
            if self.keyed_menu.is_some() && ui.input_mut(|it| it.consume_key(Modifiers::NONE, key))
            {
                ui.memory_mut(|memory| memory.move_focus(way));
            }
        }
        let open = |ui: &Ui, button: &Response| {
            Popup::open_id(ui, Popup::default_response_id(button));
            ui.memory_mut(egui::Memory::stop_text_input);
            ui.request_repaint();
        };
        if is_folded {
            let button = ui.menu_button(icon::LIST, |ui| match self.keyed_menu {
                Some(at) => self.menu(ui, at),
                None => self.titles(ui, |_, _, _| {}),
            });
            let button = widgets::named(button.response, tr!("Menus"));
            asked.inspect(|_| open(ui, &button));
        } else {
            self.titles(ui, |ui, at, button| _ = (asked == Some(at)).then(|| open(ui, button)));
        }
    }

    fn titles(&mut self, ui: &mut Ui, then: impl Fn(&Ui, usize, &Response)) {
        for (at, menu) in MENUS.iter().enumerate() {
            let title = translated(menu.title);
            let button = ui.menu_button(title, |ui| self.menu(ui, at));
            then(ui, at, &widgets::named(button.response, title));
        }
    }

    /// The menu that a key asks for: by its letter, or as a neighbour of the one that a key opened.
    fn menu_asked_for(&self, ui: &Ui) -> Option<usize> {
        // On a Mac, Option with a letter is how a character is typed.
        let is_typing = cfg!(target_os = "macos") && !cx::keys_are_free(ui);
        if self.keyed_menu.is_none() && (is_typing || cx::is_modal(ui)) {
            return None;
        }
        ui.input_mut(|input| {
            let mut pressed = |modifiers, key| input.consume_key(modifiers, key);
            let asked =
                MENUS.iter().position(|menu| pressed(Modifiers::ALT, menu.key)).or_else(|| {
                    let (at, steps) = (
                        self.keyed_menu?,
                        [(Key::ArrowRight, 1), (Key::ArrowLeft, MENUS.len() - 1)],
                    );
                    let (_, by) =
                        steps.into_iter().find(|&(key, _)| pressed(Modifiers::NONE, key))?;
                    Some((at + by) % MENUS.len())
                })?;
            input.events.retain(|event| !matches!(event, Event::Text(_)));
            Some(asked)
        })
    }

    fn menu(&mut self, ui: &mut Ui, at: usize) {
        if self.keyed_menu == Some(at) {
            // The focus then stays within the menu.
            ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        }
        let height = ui.content_rect().height() - 60.0;
        let area =
            ScrollArea::vertical().id_salt(at).max_height(height).min_scrolled_height(height);
        widgets::scroll(ui, area, |ui| {
            ui.set_min_width(250.0);
            (MENUS[at].items)(self, ui);
        });
    }

    /// Finishes any item of a menu, and gives whether it was chosen.
    fn is_chosen(&self, ui: &Ui, item: Response) -> bool {
        if self.keyed_menu.is_some() && item.enabled() && ui.memory(|it| it.focused().is_none()) {
            item.request_focus();
        }
        item.clicked().then(|| ui.close()).is_some()
    }

    fn item(&mut self, ui: &mut Ui, command: Command, name: &str, enabled: bool) {
        let key = command.shortcut().map(|key| ui.format_shortcut(&key)).unwrap_or_default();
        let item = ui.add_enabled(enabled, Button::new(name).shortcut_text(key));
        if self.is_chosen(ui, widgets::named(item, name)) {
            self.commands.push(command);
        }
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.item(ui, Command::New, tr!("New"), true);
        self.item(ui, Command::Library, tr!("Open from the library…"), true);
        self.item(ui, Command::Open, tr!("Open…"), true);
        if !IS_BROWSER {
            ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                ui.menu_button(tr!("Open recent"), |ui| {
                    if self.keyed_menu.is_some() {
                        ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
                    }
                    for path in self.settings.recent.clone() {
                        let name = path.file_name().unwrap_or_default().to_string_lossy();
                        let item = ui.button(shortened(&name, 48));
                        if self.is_chosen(ui, item.on_hover_text(path.display().to_string())) {
                            self.files.open(LoadSource::File(path));
                        }
                    }
                });
            });
        }
        ui.separator();
        self.item(ui, Command::Save(Saving::Here), tr!("Save"), true);
        self.item(ui, Command::Save(Saving::Elsewhere), tr!("Save as…"), true);
        if self.history.document().case_count() > 1 {
            self.item(
                ui,
                Command::Save(Saving::AllCases),
                tr!("Save all cases as judge text…"),
                true,
            );
        }
        self.item(ui, Command::Share, tr!("Share…"), true);
        self.item(ui, Command::Export, tr!("Export…"), true);
        self.item(ui, Command::Worksheet, tr!("Print worksheet…"), true);
        if !IS_BROWSER {
            ui.separator();
            self.item(ui, Command::Quit, tr!("Quit"), true);
        }
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        for direction in [Direction::Back, Direction::Forward] {
            let name = self.step_name(direction);
            let text = match (direction, name) {
                (Direction::Back, Some(step)) => tr!("Undo {step}", step),
                (Direction::Forward, Some(step)) => tr!("Redo {step}", step),
                (Direction::Back, None) => tr!("Undo").to_owned(),
                (Direction::Forward, None) => tr!("Redo").to_owned(),
            };
            self.item(ui, Command::Step(direction), &text, name.is_some());
        }
        ui.separator();
        let has_selection = self.out.before.has_selection;
        self.item(ui, Command::Cut, tr!("Cut"), has_selection);
        self.item(ui, Command::Copy, tr!("Copy"), has_selection);
        self.item(ui, Command::Paste, tr!("Paste"), true);
        self.item(ui, Command::Duplicate, tr!("Duplicate"), has_selection);
        ui.separator();
        self.item(ui, Command::CopyText, tr!("Copy as judge text"), true);
        self.item(ui, Command::CopyLine, tr!("Copy as a line to share"), true);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.item(ui, Command::Present, tr!("Present"), true);
        let text =
            if self.shows_text(ui) { tr!("Hide the text pane") } else { tr!("Show the text pane") };
        self.item(ui, Command::ToggleText, text, true);
        let scenario = self.history.document().scenario();
        let mut by_value = scenario.setup().stones.colour_by_value;
        if ui.checkbox(&mut by_value, tr!("Colour nodes by value")).changed() {
            let edit = Edit::setup(scenario, |setup| setup.stones.colour_by_value = by_value);
            self.out.edit(msg!("changing the colours"), edit);
        }
        ui.checkbox(&mut self.modes.stones.quiet_edges, tr!("Edges only where pointed at"));
        ui.separator();
        for (look, name) in [
            (ThemeChoice::System, tr!("The system's theme")),
            (ThemeChoice::Light, tr!("Light")),
            (ThemeChoice::Dark, tr!("Dark")),
        ] {
            if ui.radio_value(&mut self.settings.theme, look, name).changed() {
                self.settings.impose(ui);
            }
        }
        ui.separator();
        let languages = Language::all().map(|language| (Some(language.tag()), language.name()));
        for (tag, name) in [(None, tr!("The system's language"))].into_iter().chain(languages) {
            if ui.radio_value(&mut self.settings.language, tag.map(String::from), name).changed() {
                self.settings.impose(ui);
                self.message = None;
            }
        }
        ui.separator();
        self.item(ui, Command::Larger, tr!("Larger"), true);
        self.item(ui, Command::Smaller, tr!("Smaller"), true);
        self.item(ui, Command::UsualSize, tr!("Usual size"), self.settings.scale != 1.0);
    }

    fn help_menu(&mut self, ui: &mut Ui) {
        self.item(ui, Command::Welcome(true), tr!("Welcome"), true);
        self.item(ui, Command::Help, tr!("Keys and gestures"), true);
        self.item(ui, Command::Manual, tr!("Manual"), true);
        self.item(ui, Command::Glossary, tr!("Glossary"), true);
    }
}
