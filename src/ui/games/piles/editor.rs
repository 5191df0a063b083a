//! The pile view as an editor of the scenario, with a line that holds all the piles as text.

use egui::{Frame, Key, Margin, Ui};

use super::PileLine;
use super::scene::{PileAction, PileControl, PileScene};
use super::view::PileView;
use crate::base::change::Patch;
use crate::base::words::{msg, tr};
use crate::scenario::{Edit, Scenario};
use crate::ui::cx::Outbox;
use crate::ui::keys;
use crate::ui::widgets::{empty_state, icon, icon_button, quiet_button, row_from_right};

const TOOLBAR: f32 = 46.0;

#[derive(Default)]
pub struct PileEditor {
    view: PileView,
    line: PileLine,
}

impl PileEditor {
    /// Fills `ui` with the scenario's piles, dressed as `scene` says, and asks for the user's edits.
    pub fn show(&mut self, ui: &mut Ui, scenario: &Scenario, out: &mut Outbox, scene: PileScene) {
        let piles = scenario.piles();
        let mut action = Frame::new()
            .inner_margin(Margin { left: 12, right: 12, top: 10, bottom: 0 })
            .show(ui, |ui| self.toolbar(ui, scenario, out))
            .inner;
        if piles.is_empty() {
            empty_state(
                ui,
                icon::STACK,
                tr!("No piles yet"),
                tr!("Type some sizes above, such as 3 5 7, or paste them, or add a pile."),
            );
        } else {
            let revision = Some(scenario.piles_revision());
            let scene =
                PileScene { piles: piles.into(), revision, control: PileControl::Edit, ..scene };
            action = action.or(self.view.show(ui, &scene, out));
        }
        if let Some(action) = action {
            carry_out(action, piles, out);
        }
    }

    /// The least height at which all of `piles` piles are in view, for up to a dozen.
    pub fn height_for(piles: usize) -> f32 {
        TOOLBAR + PileView::height_for(piles.min(12))
    }

    /// Selects a pile and brings it into view.
    pub fn select(&mut self, pile: usize) {
        self.view.select(pile);
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        scenario: &Scenario,
        out: &mut Outbox,
    ) -> Option<PileAction> {
        let piles = scenario.piles();
        let mut add = piles.is_empty() && keys::pressed(ui, Key::N);
        row_from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.add_enabled_ui(!piles.is_empty(), |ui| {
                if icon_button(ui, icon::TRASH, tr!("Remove all piles"), false).clicked() {
                    out.edit(msg!("removing all piles"), Edit::set_piles(scenario, &[]));
                }
                if icon_button(ui, icon::SORT_DESCENDING, tr!("Sort the piles"), false).clicked()
                    || keys::pressed(ui, Key::S)
                {
                    out.edit(msg!("sorting the piles"), Edit::set_piles(scenario, &sorted(piles)));
                }
            });
            add |= quiet_button(ui, icon::PLUS, tr!("Add pile")).clicked();
            ui.add_space(4.0);
            self.line.show(ui, scenario, out);
        });
        self.line.complain(ui);
        add.then(|| {
            self.view.select(piles.len());
            PileAction::Insert { at: piles.len(), size: 1 }
        })
    }
}

/// Rising, or falling if they already rise.
fn sorted(piles: &[u64]) -> Vec<u64> {
    let mut sorted = piles.to_vec();
    if piles.is_sorted() {
        sorted.reverse();
    } else {
        sorted.sort_unstable();
    }
    sorted
}

fn carry_out(action: PileAction, piles: &[u64], out: &mut Outbox) {
    match action {
        PileAction::Resize { pile, size, gesture } => {
            let edit = Edit::Piles(Patch::replace(u64::try_from(size).map(|size| (pile, size))));
            match gesture {
                Some(gesture) => out.edit_within(gesture, msg!("resizing the pile"), edit),
                None => out.edit(msg!("resizing the pile"), edit),
            }
        }
        PileAction::Insert { at, size } => {
            out.edit(msg!("adding the pile"), Edit::Piles(Patch::insert(at, [size])))
        }
        PileAction::Remove(pile) => {
            out.edit(msg!("removing the pile"), Edit::Piles(Patch::remove([pile])))
        }
        PileAction::Move { from, to } => {
            out.edit(msg!("moving the pile"), Edit::Piles(Patch::shift(from, to, piles[from])))
        }
    }
}
