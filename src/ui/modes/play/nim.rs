//! Nim's pieces: a pile is dragged down, or given its new size.

use egui::{Key, Ui};

use super::controls::{Confirmation, confirm_row, move_list, pressed};
use super::match_view::{MatchFrame, Pieces, StageParts};
use crate::base::words::{grouped, tr};
use crate::lessons::play::{Nim, Outcome, Side, Take, Turn};
use crate::scenario::Scenario;
use crate::ui::cx::Cx;
use crate::ui::games::piles::{PileAction, PileControl, PileMark, PileScene, PileView};
use crate::ui::theme::Tone;
use crate::ui::widgets;

/// The most piles whose moves are marked.
const MOST_MARKED: usize = 200;

#[derive(Default)]
pub struct NimPieces {
    view: PileView,
    /// The move being made.
    take: Option<Take>,
    /// In the piles' order.
    winning: Vec<Take>,
}

impl NimPieces {
    fn marks(&self, frame: &MatchFrame<Self>) -> Vec<PileMark> {
        let state = frame.state;
        let taken = |take: &Take, tone, side: Side| {
            let stones = grouped(take.count());
            let texts = [
                tr!("You took {stones}", stones),
                tr!("Computer took {stones}", stones),
                tr!("First took {stones}", stones),
                tr!("Second took {stones}", stones),
            ];
            PileMark { pile: take.pile, tone, text: state.seats.choose(side, texts) }
        };
        if let Some((take, _)) = frame.flight {
            return vec![taken(take, Tone::Accent, state.to_move())];
        }
        let judged = |take: &Take| {
            let stones = grouped(take.count());
            let found = self.winning.binary_search_by_key(&take.pile, |it| it.pile);
            let (tone, text) = match found.is_ok_and(|at| self.winning[at] == *take) {
                true => (Tone::Good, tr!("taking {stones} wins", stones)),
                false => (Tone::Bad, tr!("taking {stones} loses", stones)),
            };
            PileMark { pile: take.pile, tone, text }
        };
        let is_marked = frame.aids.marks && frame.is_open;
        let told = if is_marked { MOST_MARKED } else { usize::from(frame.hints_given >= 3) };
        let moves = self.take.iter().filter(|_| is_marked).chain(self.winning.iter().take(told));
        let last = state.last_turn().filter(|_| self.take.is_none());
        moves
            .map(judged)
            .chain(last.map(|it| taken(it, Tone::Muted, state.to_move().other())))
            .collect()
    }
}

impl Pieces for NimPieces {
    type Game = Nim;

    const FLIGHT: f64 = 0.8;

    fn arrive(&mut self, game: &Nim, _: &Scenario) {
        (self.take, self.winning) = (None, game.winning().collect());
    }

    fn task(&self) -> String {
        tr!("Take any number of stones from one pile.").into()
    }

    fn pick(&mut self, take: &Take) {
        self.take = Some(*take);
    }

    fn show_card(&mut self, ui: &mut Ui, _: &mut Cx, _: &MatchFrame<Self>) -> Option<Take> {
        let (state, detail) = match self.take {
            Some(take) => {
                let (left, pile) = (grouped(take.after), grouped(take.pile + 1));
                let state = tr!("Take {stones}", stones = grouped(take.count()));
                (state, tr!("That leaves {left} in pile {pile}.", left, pile))
            }
            None => {
                (tr!("Nothing taken").into(), tr!("Drag a pile down, or type its new size.").into())
            }
        };
        let card = widgets::card(ui, |ui| {
            (confirm_row(ui, &state, self.take.is_some()), widgets::note(ui, detail)).0
        });
        self.take.take_if(|_| card.inner == Some(Confirmation::Clear));
        self.take.filter(|_| card.inner == Some(Confirmation::Confirm))
    }

    fn show_marked(&mut self, ui: &mut Ui, cx: &mut Cx, _: &MatchFrame<Self>) {
        let summary = match self.winning.len() {
            0 => tr!("Every move loses."),
            _ => tr!("These moves win, and every other one loses."),
        };
        widgets::note(ui, summary);
        let row = |index: usize| (self.winning[index].words(cx.scenario), Some(Outcome::Win));
        if let Some(index) = move_list(ui, self.winning.len(), None, row).clicked {
            self.take = Some(self.winning[index]);
        }
    }

    fn show_stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        _: StageParts,
    ) -> Option<Take> {
        self.take.take_if(|_| frame.is_open && pressed(ui, Key::Escape));
        let confirmed = self.take.filter(|_| frame.is_open && pressed(ui, Key::Enter));
        let flying = frame.flight.map(|(take, along)| {
            let gone = (take.count() as f64 * f64::from(along) * 2.0).ceil() as u128;
            (take.pile, take.before - gone.clamp(1, take.count()))
        });
        let after = flying.or(self.take.map(|take| (take.pile, take.after)));
        let (nim, marks) = (frame.state.game(), self.marks(frame));
        let hinted = self.winning.first().filter(|_| frame.hints_given >= 2 && !nim.is_endgame());
        let column = hinted.map(|take| (take.before ^ take.after).ilog2());
        let scene = PileScene {
            revision: Some(nim.revision),
            control: if frame.is_open { PileControl::Take } else { PileControl::Look },
            show_xor: frame.aids.values || column.is_some(),
            after: after.as_slice(),
            preview: true,
            marks: &marks,
            column,
            ..PileScene::new(nim.piles.as_slice())
        };
        if let Some(PileAction::Resize { pile, size, .. }) = self.view.show(ui, &scene, cx.out) {
            self.take = nim.take(pile, size);
            ui.ctx().request_repaint();
        }
        confirmed
    }
}
