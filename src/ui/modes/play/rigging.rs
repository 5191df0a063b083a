//! Before a game of Unfair Nim: the second player adds stones.

use egui::{Key, Ui};

use super::aids::{Aids, show_hints};
use super::controls::pressed;
use super::status::{lead_sentence, lead_tone};
use crate::base::words::{grouped, tr, trn};
use crate::lessons::play::{Additions, Lead, Seats, Side};
use crate::oracle::RiggingOracle;
use crate::piles::{Impossible, Rigging, xor};
use crate::scenario::Scenario;
use crate::ui::cx::Cx;
use crate::ui::games::piles::{PileAction, PileControl, PileMark, PileScene, PileView};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, icon};

/// The piles with the stones that have been added to them, in a match or in a puzzle.
#[derive(Default)]
pub struct RigView {
    pub additions: Additions,
    view: PileView,
}

impl RigView {
    /// How many stones were added, and how to add them if that `is_open`.
    pub fn show_tally(&self, ui: &mut Ui, scenario: &Scenario, is_open: bool) {
        let added =
            trn!(self.additions.total(scenario), "{count} stone added", "{count} stones added");
        widgets::strong(ui, 13.5, added);
        if is_open {
            widgets::note(ui, tr!("Drag a pile up, click its bits, or type its new size."));
        }
    }

    /// Shows the piles, and gives whether the additions changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        is_open: bool,
        show_xor: bool,
        marks: &[PileMark],
    ) -> bool {
        let scene = PileScene {
            revision: Some(cx.scenario.piles_revision()),
            control: if is_open { PileControl::Add } else { PileControl::Look },
            show_xor,
            after: self.additions.after(),
            preview: true,
            marks,
            ..PileScene::new(cx.scenario.piles())
        };
        let Some(PileAction::Resize { pile, size, .. }) = self.view.show(ui, &scene, cx.out) else {
            return false;
        };
        self.additions.resize(cx.scenario, pile, size);
        ui.ctx().request_repaint();
        true
    }
}

/// Tells each pile how many stones to add.
pub fn addition_marks(additions: &Additions, scenario: &Scenario) -> Vec<PileMark> {
    let text = |stones| tr!("add {stones}", stones = grouped(stones));
    let mark = |(pile, stones)| PileMark { pile, tone: Tone::Good, text: text(stones) };
    additions.added(scenario).map(mark).collect()
}

/// Each call takes the scenario that it was made with.
pub struct Rigger {
    seats: Seats,
    xor: u64,
    best: Result<Rigging, Impossible>,
    pub piles: RigView,
    hints_given: usize,
}

impl Rigger {
    pub fn new(scenario: &Scenario, seats: Seats) -> Self {
        let best = RiggingOracle(scenario.setup().piles.rule()).rigging(scenario.piles());
        let (xor, piles) = (xor(scenario.piles()), RigView::default());
        let mut rigger = Self { seats, xor, best, piles, hints_given: 0 };
        rigger.reopen(scenario);
        rigger
    }

    /// Puts the computer's stones back, if it is the one that rigs. A person's stay as they were.
    fn reopen(&mut self, scenario: &Scenario) {
        if let (false, Ok(best)) = (self.is_open(), &self.best) {
            self.piles.additions = Additions::of(best, scenario);
        }
    }

    /// Gives whether the game is to start.
    pub fn show_panel(&mut self, ui: &mut Ui, scenario: &Scenario, aids: Aids) -> bool {
        widgets::banner(ui, Tone::Accent, |ui| {
            let titles = [
                tr!("Rig the piles"),
                tr!("The computer rigs the piles"),
                "",
                tr!("Second player: rig the piles"),
            ];
            widgets::headline(ui, self.seats.choose(Side::Second, titles));
            let task = match self.is_open() {
                true => tr!("Add as few stones as you can, so that whoever moves first loses."),
                false => tr!("It moves second, and may first add stones. Then the move is yours."),
            };
            widgets::note(ui, task);
            if aids.tells_leader() {
                let is_rigged = self.piles.additions.cancel(self.xor, scenario);
                let lead = Lead::Side(if is_rigged { Side::Second } else { Side::First });
                widgets::chip(ui, lead_tone(self.seats, lead), lead_sentence(self.seats, lead));
            }
        });
        let buttons = |ui: &mut Ui| {
            self.piles.show_tally(ui, scenario, self.is_open());
            let row = ui.horizontal_wrapped(|ui| {
                let start = widgets::pinned(ui, |ui, _| {
                    widgets::primary_button(ui, icon::PLAY, tr!("Start the game"))
                });
                let name = if self.is_open() { tr!("Clear") } else { tr!("Play without them") };
                let has_any = !self.piles.additions.after().is_empty();
                if has_any && widgets::quiet_button(ui, "", name).clicked() {
                    self.piles.additions = Additions::default();
                    return !self.is_open();
                }
                start.on_hover_text(tr!("Enter")).clicked()
            });
            row.inner
        };
        widgets::card(ui, buttons).inner || pressed(ui, Key::Enter)
    }

    pub fn show_hints(&mut self, ui: &mut Ui, scenario: &Scenario) {
        ui.add_enabled_ui(self.is_open(), |ui| {
            let hints = self.hints();
            if show_hints(ui, &mut self.hints_given, Some(&hints))
                && let Ok(best @ Rigging { total: 1.., .. }) = &self.best
                && widgets::quiet_button(ui, icon::HAND_POINTING, tr!("Add those stones")).clicked()
            {
                self.piles.additions = Additions::of(best, scenario);
            }
        });
    }

    pub fn show_stage(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids) {
        let hinted = self.best.as_ref().ok().filter(|_| self.hints_given >= 3);
        let marks =
            hinted.map(|best| addition_marks(&Additions::of(best, cx.scenario), cx.scenario));
        self.piles.show(
            ui,
            cx,
            self.is_open(),
            aids.values || self.hints_given > 0,
            &marks.unwrap_or_default(),
        );
    }

    /// Says what was added, and with `tells_all` how good that was. Gives whether to rig again.
    pub fn show_report(&mut self, ui: &mut Ui, cx: &Cx, tells_all: bool) -> bool {
        widgets::section(ui, tr!("The rigging"));
        ui.label(self.report(cx.scenario, tells_all));
        let again = widgets::quiet_button(ui, icon::ARROW_U_UP_LEFT, tr!("Rig again")).clicked();
        if again {
            self.reopen(cx.scenario);
        }
        again
    }

    fn report(&self, scenario: &Scenario, tells_all: bool) -> String {
        let added = self.piles.additions.total(scenario);
        match &self.best {
            _ if !self.is_open() => {
                trn!(
                    added,
                    "The computer added {count} stone.",
                    "The computer added {count} stones."
                )
            }
            _ if !tells_all => trn!(added, "You added {count} stone.", "You added {count} stones."),
            Err(_) => tr!("These piles cannot be rigged.").into(),
            Ok(_) if !self.piles.additions.cancel(self.xor, scenario) => trn!(
                added,
                "You added {count} stone, which did not make the XOR zero.",
                "You added {count} stones, which did not make the XOR zero."
            ),
            Ok(best) if best.total == added => trn!(
                added,
                "You added {count} stone: the fewest that rig the game.",
                "You added {count} stones: the fewest that rig the game."
            ),
            Ok(best) => trn!(
                added,
                "You added {count} stone. That rigs the game, but so would {least}.",
                "You added {count} stones. That rigs the game, but so would {least}.",
                least = grouped(best.total)
            ),
        }
    }

    fn is_open(&self) -> bool {
        !self.seats.is_computer(Side::Second)
    }

    fn hints(&self) -> Vec<String> {
        match &self.best {
            Err(reason) => vec![tr!("It cannot be done: {reason}.", reason)],
            Ok(best) if best.total == 0 => {
                vec![tr!("The XOR is zero already: add nothing.").into()]
            }
            Ok(best) => vec![
                tr!(
                    "Whoever moves first loses when every column of bits has an even number of 1s."
                )
                .into(),
                trn!(
                    best.total,
                    "It can be done with {count} stone.",
                    "It can be done with {count} stones."
                ),
                tr!("Each pile that must grow is now marked with the stones to add.").into(),
            ],
        }
    }
}
