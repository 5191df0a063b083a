//! What the menus and the window-wide keys can do.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::games::Game;
use crate::ui::cx::{Direction, Mode};
use crate::ui::files::Saving;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Library,
    Open,
    Save(Saving),
    Export,
    Worksheet,
    Quit,
    /// Undo or Redo.
    Step(Direction),
    Cut,
    Copy,
    Duplicate,
    CopyText,
    CopyLine,
    Share,
    Paste,
    Game(Game),
    NextGame,
    Mode(Mode),
    NextCase,
    PreviousCase,
    ToggleText,
    NextDrawer,
    Present,
    Larger,
    Smaller,
    UsualSize,
    Help,
    Manual,
    Glossary,
    /// Shows the opening page, or leaves it.
    Welcome(bool),
}

pub const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Keys with Shift come before their twins without, which would match them too.
pub const KEYS: &[(Command, Modifiers, Key)] = &[
    (Command::Library, CTRL, Key::K),
    (Command::New, CTRL, Key::N),
    (Command::Open, CTRL, Key::O),
    (Command::Save(Saving::Elsewhere), CTRL_SHIFT, Key::S),
    (Command::Save(Saving::Here), CTRL, Key::S),
    (Command::Export, CTRL, Key::E),
    (Command::Worksheet, CTRL, Key::P),
    (Command::Quit, CTRL, Key::Q),
    (Command::Step(Direction::Forward), CTRL_SHIFT, Key::Z),
    (Command::Step(Direction::Forward), CTRL, Key::Y),
    (Command::Step(Direction::Back), CTRL, Key::Z),
    (Command::CopyLine, CTRL, Key::L),
    (Command::NextGame, CTRL, Key::G),
    (Command::Mode(Mode::Explore), CTRL, Key::Num1),
    (Command::Mode(Mode::Explain), CTRL, Key::Num2),
    (Command::Mode(Mode::Play), CTRL, Key::Num3),
    (Command::Mode(Mode::Debug), CTRL, Key::Num4),
    (Command::Mode(Mode::Puzzles), CTRL, Key::Num5),
    (Command::NextCase, Modifiers::NONE, Key::PageDown),
    (Command::PreviousCase, Modifiers::NONE, Key::PageUp),
    (Command::ToggleText, CTRL, Key::T),
    (Command::Larger, CTRL, Key::Plus),
    (Command::Larger, CTRL, Key::Equals),
    (Command::Smaller, CTRL, Key::Minus),
    (Command::UsualSize, CTRL, Key::Num0),
    (Command::NextDrawer, Modifiers::NONE, Key::F6),
    (Command::Present, Modifiers::NONE, Key::F11),
    (Command::Help, Modifiers::NONE, Key::F1),
];

impl Command {
    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        // The views have the first turn at these.
        let clipboard = [
            (Self::Cut, Key::X),
            (Self::Copy, Key::C),
            (Self::Paste, Key::V),
            (Self::Duplicate, Key::D),
        ];
        let mut keys =
            KEYS.iter().copied().chain(clipboard.map(|(command, key)| (command, CTRL, key)));
        let (_, modifiers, key) = keys.find(|(command, ..)| *command == self)?;
        Some(KeyboardShortcut::new(modifiers, key))
    }

    pub fn leaves_welcome(self) -> bool {
        !matches!(
            self,
            Self::Open
                | Self::Paste
                | Self::Larger
                | Self::Smaller
                | Self::UsualSize
                | Self::Library
                | Self::Help
                | Self::Manual
                | Self::Glossary
                | Self::NextDrawer
        )
    }

    /// Whether it takes away the view in which something is being typed.
    pub fn ends_typing(self) -> bool {
        use Command::*;
        matches!(self, New | Library | Open | Quit | Game(_) | NextGame | Mode(_) | Present)
    }

    /// In a text field, its key acts on that field. A clicker works wherever the focus is.
    pub fn yields_to_typing(self, is_presenting: bool) -> bool {
        matches!(self, Self::Step(_))
            || !is_presenting && matches!(self, Self::NextCase | Self::PreviousCase)
    }
}
