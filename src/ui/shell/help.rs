//! The overlay that lists the gestures and keys.

use egui::{Context, Key, Ui};

use super::command::Command;
use crate::base::words::{msg, tr, translated};
use crate::ui::cx::Direction;
use crate::ui::files::Saving;
use crate::ui::games::PANEL_KEYS;
use crate::ui::games::stones::board::ACTIONS;
use crate::ui::widgets;

const GESTURES: [(&str, &str); 9] = [
    (msg!("Add a node"), msg!("Double-click")),
    (msg!("Move a node"), msg!("Drag it")),
    (msg!("Draw an edge"), msg!("Drag node to node")),
    (msg!("Rename a node"), msg!("Double-click it")),
    (msg!("Add or remove a stone"), msg!("+ and − on a node")),
    (msg!("Carry a stone"), msg!("Drag it")),
    (msg!("Select by box"), msg!("Right-drag")),
    (msg!("Pan and zoom"), msg!("Drag, scroll")),
    (msg!("Reverse, delete…"), msg!("Right-click")),
];

const MOVING: [(&str, &str); 7] = [
    (msg!("Select a node"), msg!("Arrows")),
    (msg!("Select more"), msg!("Shift+Arrows")),
    (msg!("Move the selection"), msg!("Alt+Arrows")),
    (msg!("Pan"), msg!("Ctrl+Arrows")),
    (msg!("Zoom"), "+  −"),
    (msg!("Choose a tool"), msg!("1 to 7")),
    (msg!("Back out"), msg!("Esc")),
];

const PILES: [(&str, &str); 7] = [
    (msg!("Type all piles, sort"), "L  S"),
    (msg!("Choose a pile"), "↑ ↓"),
    (msg!("Type its size"), msg!("0 to 9")),
    (msg!("Add or take a stone"), "+  −"),
    (msg!("Flip a bit"), msg!("← → Space")),
    (msg!("Reorder"), msg!("Shift+↑ ↓")),
    (msg!("New, duplicate, remove"), msg!("N  D  Delete")),
];

const EXPLAIN: [(&str, &str); 3] = [
    (msg!("Step"), "← →"),
    (msg!("First and last step"), msg!("Home  End")),
    (msg!("Auto-play"), msg!("Space")),
];

const PLAY: [(&str, &str); 5] = [
    (msg!("Go through nodes, parts and moves"), msg!("Arrows")),
    (msg!("Click the node"), msg!("Space")),
    (msg!("Confirm, or hand in"), msg!("Enter")),
    (msg!("Take a step back"), msg!("Backspace")),
    (msg!("A hint"), "H"),
];

const COMMANDS: [(Command, &str); 19] = [
    (Command::Library, msg!("Library")),
    (Command::New, msg!("New")),
    (Command::Open, msg!("Open")),
    (Command::Save(Saving::Here), msg!("Save")),
    (Command::Save(Saving::Elsewhere), msg!("Save as")),
    (Command::Export, msg!("Export")),
    (Command::Worksheet, msg!("Print worksheet")),
    (Command::Step(Direction::Back), msg!("Undo")),
    (Command::Step(Direction::Forward), msg!("Redo")),
    (Command::Paste, msg!("Paste")),
    (Command::Copy, msg!("Copy")),
    (Command::CopyLine, msg!("Copy as a line to share")),
    (Command::NextGame, msg!("The next game")),
    (Command::NextCase, msg!("Next case")),
    (Command::PreviousCase, msg!("Previous case")),
    (Command::ToggleText, msg!("Text pane")),
    (Command::NextDrawer, msg!("The next folded pane")),
    (Command::Present, msg!("Present")),
    (Command::Larger, msg!("Larger")),
];

/// Gives whether it stays open.
pub fn show(ctx: &Context) -> bool {
    let width = if ctx.content_rect().width() < 860.0 { 420.0 } else { 900.0 };
    let (closed, dismissed) = widgets::dialog(ctx, tr!("Keys and gestures"), width, |ui| {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(28.0, 0.0);
            ui.spacing_mut().interact_size.y = 24.0;
            let columns: [fn(&mut Ui); 3] = [first, second, third];
            widgets::columns(ui, 250.0, columns, |ui, column| column(ui));
        });
        widgets::note(ui, concat!("nimscope ", env!("CARGO_PKG_VERSION")));
        widgets::dialog_buttons(ui, |ui| widgets::primary_button(ui, "", tr!("Close")).clicked())
            || ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::F1))
    });
    !(closed || dismissed)
}

fn first(ui: &mut Ui) {
    table(ui, tr!("The pointer on the board"), &GESTURES);
    table(ui, tr!("Getting about the board"), &MOVING);
    table(ui, tr!("Keys for the answers"), &PANEL_KEYS);
    table(ui, tr!("Keys in Explain"), &EXPLAIN);
    table(ui, tr!("Keys in Play and puzzles"), &PLAY);
}

fn second(ui: &mut Ui) {
    widgets::section(ui, tr!("Keys on the board"));
    for (_, _, what, key) in ACTIONS {
        row(ui, translated(what), &ui.format_shortcut(&key));
    }
}

fn third(ui: &mut Ui) {
    widgets::section(ui, tr!("Anywhere"));
    for (command, what) in COMMANDS {
        command.shortcut().inspect(|key| row(ui, translated(what), &ui.format_shortcut(key)));
    }
    row(ui, tr!("The five modes"), tr!("Ctrl+1 to 5"));
    row(ui, tr!("The menus"), "Alt+F E V H");
    row(ui, tr!("Go from control to control"), "Tab");
    table(ui, tr!("Keys on the piles"), &PILES);
}

fn table(ui: &mut Ui, title: &str, rows: &[(&'static str, &'static str)]) {
    widgets::section(ui, title);
    rows.iter().for_each(|(what, how)| row(ui, translated(what), translated(how)));
}

fn row(ui: &mut Ui, what: &str, how: &str) {
    widgets::row_from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        widgets::keycap(ui, how);
        widgets::from_left(ui, |ui| ui.add(egui::Label::new(what).truncate()));
    });
}
