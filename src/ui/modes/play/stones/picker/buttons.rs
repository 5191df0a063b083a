//! The picker's part of the panel, with which a move can be made by keyboard alone.

use egui::{Button, Key, Ui};

use super::StepPicker;
use crate::base::words::{tr, trn};
use crate::games::stones::Board;
use crate::lessons::play::{edge_words, node_name};
use crate::stones::{Move, Step, distinct_steps};
use crate::ui::cx::{HoverTarget, Outbox};
use crate::ui::modes::play::controls::{Confirmation, confirm_row, pressed};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, icon};

/// With more steps than this, the buttons ask for a stone first and then for its way.
const MOST_STEPS_LISTED: usize = 18;
const MOST_BUTTONS: usize = 24;

impl StepPicker {
    /// Shows the steps so far, those on offer, and gives the move once it is confirmed.
    pub fn show(&mut self, ui: &mut Ui, board: &Board, out: &mut Outbox) -> Option<Move> {
        self.previewed = None;
        let card = widgets::card(ui, |ui| {
            let count = trn!(
                self.limit,
                "{picked} of {count} stone",
                "{picked} of {count} stones",
                picked = self.picked.len()
            );
            // A move of one step is complete as soon as it is picked.
            let is_single = self.limit.get() == 1;
            let confirmation =
                (!is_single).then(|| confirm_row(ui, &count, !self.picked.is_empty())).flatten();
            if confirmation == Some(Confirmation::Clear) {
                self.set(&[]);
            }
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                self.show_picked(ui, board);
                if !self.is_full() {
                    self.show_offers(ui, board, out);
                }
            });
            confirmation == Some(Confirmation::Confirm)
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
        for (index, step) in self.picked.clone().iter().enumerate() {
            let words = edge_words(board, step.from, step.to);
            let button = Button::new(format!("{words}  {}", icon::X)).selected(true);
            let button = ui.add(button.stroke((1.0, Palette::of(ui).accent)).corner_radius(13));
            if widgets::named(button, &tr!("Take back the step {words}", words)).clicked() {
                self.unpick(index);
            }
        }
        if !self.picked.is_empty() && !self.is_full() {
            ui.end_row();
        }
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
        for step in steps.iter().take(MOST_BUTTONS) {
            let words = edge_words(board, step.from, step.to);
            let button = widgets::named(ui.button(&words), &tr!("Step {words}", words));
            if button.clicked() {
                self.set(&[self.picked.as_slice(), &[*step]].concat());
            } else if button.hovered() || button.has_focus() {
                self.previewed = Some(*step);
            }
        }
        if self.held.is_some() && widgets::quiet_button(ui, "", tr!("Another stone")).clicked() {
            self.held = None;
        }
        more_on_the_board(ui, steps.len());
    }

    fn show_stones(&mut self, ui: &mut Ui, board: &Board, out: &mut Outbox) {
        widgets::note(ui, tr!("Choose a stone:"));
        for &node in self.free.keys().take(MOST_BUTTONS) {
            let label = node_name(board, node);
            let button = widgets::named(ui.button(&label), &tr!("Stone on {label}", label));
            if button.clicked() {
                self.held = Some(node);
            } else if button.hovered() || button.has_focus() {
                out.point_at(HoverTarget::Node(node));
            }
        }
        more_on_the_board(ui, self.free.len());
    }
}

fn more_on_the_board(ui: &mut Ui, offers: usize) {
    if offers > MOST_BUTTONS {
        ui.end_row();
        widgets::note(
            ui,
            trn!(
                offers - MOST_BUTTONS,
                "{count} more can be picked on the board.",
                "{count} more can be picked on the board."
            ),
        );
    }
}
