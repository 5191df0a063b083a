//! The picker's part of the panel, with which a move can be made by keyboard alone.

use egui::{Button, Key, RichText, Ui};

use super::StepPicker;
use crate::scenario::Board;
use crate::stones::{Move, Step, distinct_steps};
use crate::ui::cx::{Outbox, Thing};
use crate::ui::play::aids::pressed;
use crate::ui::play::stones::{name, step_words};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, icon};
use crate::words::{counted, grouped};

/// With more steps than this, the buttons ask for a stone first and then for its way.
const MOST_STEPS_LISTED: usize = 18;
const MOST_BUTTONS: usize = 40;

impl StepPicker {
    /// Shows the steps so far, those on offer, and a button named `confirm`. Gives the move once
    /// that is clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        out: &mut Outbox,
        confirm: &str,
    ) -> Option<Move> {
        self.previewed = None;
        let card = widgets::card(ui, |ui| {
            self.show_picked(ui, board);
            if !self.is_full() {
                self.show_offers(ui, board, out);
            }
            ui.add_space(2.0);
            let row = ui.horizontal(|ui| {
                if self.picked.is_empty() {
                    ui.disable();
                }
                let button = widgets::primary_button(ui, icon::CHECK, confirm);
                if widgets::quiet_button(ui, "", "Clear").clicked() {
                    self.set(&[]);
                }
                button.on_hover_text("Enter").clicked()
            });
            row.inner
        });
        card.inner.then(|| self.picked.iter().copied().collect())
    }

    /// Acts on the keys, and gives the move if it is confirmed. Call it after the panel's buttons.
    pub fn follow_keys(&mut self, ui: &Ui) -> Option<Move> {
        if self.held.is_some() && (pressed(ui, Key::Escape) || pressed(ui, Key::Backspace)) {
            self.held = None;
        }
        let last = self.picked.len().checked_sub(1)?;
        if pressed(ui, Key::Backspace) {
            self.unpick(last);
        } else if pressed(ui, Key::Escape) {
            self.set(&[]);
        } else if pressed(ui, Key::Enter) {
            return Some(self.picked.iter().copied().collect());
        }
        None
    }

    fn show_picked(&mut self, ui: &mut Ui, board: &Board) {
        let palette = Palette::of(ui);
        let count = format!("{} of {}", self.picked.len(), counted(self.limit, "stone"));
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(count).font(theme::bold(13.0)));
            for (index, step) in self.picked.clone().iter().enumerate() {
                let words = step_words(board, step);
                let button = Button::new(format!("{words}  {}", icon::X)).selected(true);
                let button = ui.add(button.stroke((1.0, palette.accent)).corner_radius(13));
                if widgets::named(button, &format!("Take back the step {words}")).clicked() {
                    self.unpick(index);
                }
            }
        });
    }

    fn show_offers(&mut self, ui: &mut Ui, board: &Board, out: &mut Outbox) {
        let dag = board.dag();
        let few = self.free.keys().take(MOST_STEPS_LISTED + 1);
        let few = few.map(|&node| dag.successors(node).len()).sum::<usize>() <= MOST_STEPS_LISTED;
        let sources: Vec<_> = match self.held {
            Some(node) => vec![node],
            None if few => self.free.keys().copied().collect(),
            None => return self.show_stones(ui, board, out),
        };
        let steps = sources.iter().flat_map(|&from| {
            let stone = self.free.get(&from).and_then(|free| free.last()).copied().unwrap_or(0);
            let ways = distinct_steps(dag, from).into_iter();
            ways.map(move |(to, slot)| Step { stone, from, to, slot })
        });
        let steps: Vec<_> = steps.collect();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for step in steps.iter().take(MOST_BUTTONS) {
                let words = step_words(board, step);
                let button = widgets::named(ui.button(&words), &format!("Step {words}"));
                if button.clicked() {
                    self.set(&[self.picked.as_slice(), &[*step]].concat());
                } else if button.hovered() || button.has_focus() {
                    self.previewed = Some(*step);
                }
            }
            if self.held.is_some() && widgets::quiet_button(ui, "", "Another stone").clicked() {
                self.held = None;
            }
        });
        more_on_the_board(ui, steps.len());
    }

    fn show_stones(&mut self, ui: &mut Ui, board: &Board, out: &mut Outbox) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            widgets::note(ui, "A stone on");
            for &node in self.free.keys().take(MOST_BUTTONS) {
                let label = name(board, node);
                let button = widgets::named(ui.button(&label), &format!("Stone on {label}"));
                if button.clicked() {
                    self.held = Some(node);
                } else if button.hovered() || button.has_focus() {
                    out.point_at(Thing::Node(node));
                }
            }
        });
        more_on_the_board(ui, self.free.len());
    }
}

fn more_on_the_board(ui: &mut Ui, offers: usize) {
    if offers > MOST_BUTTONS {
        widgets::note(
            ui,
            format!("{} more can be picked on the board.", grouped(offers - MOST_BUTTONS)),
        );
    }
}
