//! The menus' titles, the choice of game and mode, and the case picker, in as much room as there is.

use egui::{DragValue, Frame, Margin, MenuBar, Panel, RichText, Ui};

use super::command::Command;
use super::menus::{MENUS, TabChoice, games};
use super::workbench::Workbench;
use crate::base::words::{grouped, tr, translated};
use crate::ui::cx::{Direction, Mode, Request};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, icon};

pub fn modes() -> [TabChoice<Mode>; 5] {
    [
        (Mode::Explore, icon::COMPASS, tr!("Explore")),
        (Mode::Explain, icon::CHALKBOARD_TEACHER, tr!("Explain")),
        (Mode::Play, icon::PLAY, tr!("Play")),
        (Mode::Debug, icon::BUG, tr!("Debug")),
        (Mode::Puzzles, icon::PUZZLE_PIECE, tr!("Puzzles")),
    ]
}

/// What the bar has given up in order to fit. Each comes after those above it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum BarFold {
    Nothing,
    Icons,
    Games,
    Menus,
    Modes,
}

impl Workbench {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let is_low = ui.available_height() < 400.0;
        let margin = if is_low { Margin::symmetric(6, 1) } else { Margin::symmetric(10, 6) };
        let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(margin);
        Panel::top("top bar").frame(frame).show(ui, |ui| {
            let fold = self.fold(ui);
            ui.spacing_mut().interact_size.y = 32.0;
            MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = 7.0;
                ui.spacing_mut().item_spacing.x = 2.0;
                self.menus(ui, fold >= BarFold::Menus);
                if fold < BarFold::Menus && widgets::quiet_button(ui, "", tr!("Library")).clicked()
                {
                    self.commands.push(Command::Library);
                }
                let game = self.history.document().scenario().game();
                let game = switch(ui, tr!("Game"), game, games(), fold, BarFold::Games);
                let mode = switch(ui, tr!("Mode"), self.mode, modes(), fold, BarFold::Modes);
                self.commands.extend(game.map(Command::Game));
                self.commands.extend(mode.map(Command::Mode));
                widgets::from_right(ui, |ui| self.right_end(ui));
            });
        });
    }

    /// The least that must be given up. It goes by the words, which differ between languages.
    fn fold(&self, ui: &Ui) -> BarFold {
        let width = |text: &str| {
            let font = theme::bold(13.5);
            ui.painter().layout_no_wrap(text.to_owned(), font, Default::default()).size().x + 18.0
        };
        let menus: f32 = MENUS.iter().map(|menu| width(translated(menu.title)) - 2.0).sum();
        let menus = menus + width(tr!("Library"));
        let (games, modes) = (games().map(|it| width(it.2)), modes().map(|it| width(it.2)));
        let one_game = games.into_iter().fold(0.0, f32::max) + 20.0;
        let icons = 22.0 * (games.len() + modes.len()) as f32;
        let (games, modes) = (games.iter().sum::<f32>(), modes.iter().sum::<f32>());
        let cases = if self.history.document().case_count() > 1 { 200.0 } else { 0.0 };
        let room = ui.available_width() - cases - 110.0 - modes;
        let needs = [
            (BarFold::Nothing, menus + games + icons),
            (BarFold::Icons, menus + games),
            (BarFold::Games, menus + one_game),
            (BarFold::Menus, 32.0 + one_game),
        ];
        needs.into_iter().find(|&(_, need)| need <= room).map_or(BarFold::Modes, |(fold, _)| fold)
    }

    fn right_end(&mut self, ui: &mut Ui) {
        let document = self.history.document();
        let (count, index) = (document.case_count(), document.case_index());
        if count > 1 {
            let has_words = ui.available_width() >= 200.0;
            let is_last = index + 1 == count;
            self.icon(ui, Command::NextCase, icon::CARET_RIGHT, tr!("Next case"), !is_last);
            let mut number = index + 1;
            let field = DragValue::new(&mut number).range(1..=count).speed(0.2);
            if has_words {
                ui.weak(format!(" / {}", grouped(count)));
            }
            if widgets::named(ui.add(field.update_while_editing(false)), tr!("Case")).changed() {
                self.out.ask(Request::Case(number - 1));
            }
            if has_words {
                ui.weak(format!("{} ", tr!("Case")));
            }
            self.icon(ui, Command::PreviousCase, icon::CARET_LEFT, tr!("Previous case"), index > 0);
            ui.add_space(8.0);
        }
        if ui.available_width() >= 64.0 {
            for (direction, icon, name) in [
                (Direction::Forward, icon::ARROW_U_UP_RIGHT, tr!("Redo")),
                (Direction::Back, icon::ARROW_U_UP_LEFT, tr!("Undo")),
            ] {
                let can = self.step_name(direction).is_some();
                self.icon(ui, Command::Step(direction), icon, name, can);
            }
        }
    }

    fn icon(&mut self, ui: &mut Ui, command: Command, icon: &str, name: &str, can: bool) {
        self.commands.extend(widgets::icon_clicked(ui, icon, name, can).then_some(command));
    }
}

/// The choices in a row, or in a menu once `fold` has come to `own`. Gives a new choice.
fn switch<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    title: &str,
    now: T,
    choices: [TabChoice<T>; N],
    fold: BarFold,
    own: BarFold,
) -> Option<T> {
    let mut value = now;
    if fold < own {
        ui.add_space(8.0);
        let bare = choices.map(|(value, _, name)| (value, "", name));
        widgets::segmented(ui, &mut value, if fold == BarFold::Nothing { &choices } else { &bare });
    } else {
        let name = choices.iter().find(|choice| choice.0 == now).map_or("", |choice| choice.2);
        let name = RichText::new(format!("{name} {}", icon::CARET_DOWN)).font(theme::bold(13.0));
        let menu = ui.menu_button(name.color(Palette::of(ui).accent), |ui| {
            for (choice, icon, name) in choices {
                let item = ui.selectable_value(&mut value, choice, format!("{icon}  {name}"));
                if widgets::named(item, name).clicked() {
                    ui.close();
                }
            }
        });
        widgets::named(menu.response, title);
    }
    (value != now).then_some(value)
}
