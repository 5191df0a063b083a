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
    /// It is a click, a drag or a typed size, which is a whole move. Bits and keys go step by step.
    ends_with_gesture: bool,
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
        tr!("Click a stone to take it with all above it, or type a pile's new size.").into()
    }

    fn show_card(&mut self, ui: &mut Ui, _: &mut Cx) -> Option<Take> {
        let take = self.take.filter(|_| !self.ends_with_gesture)?;
        let (left, pile) = (grouped(take.after), grouped(take.pile + 1));
        let card = widgets::card(ui, |ui| {
            let state = tr!("Take {stones}", stones = grouped(take.count()));
            let confirmation = confirm_row(ui, &state, true);
            widgets::note(ui, tr!("That leaves {left} in pile {pile}.", left, pile));
            confirmation
        });
        self.take.take_if(|_| card.inner == Some(Confirmation::Clear));
        self.take.filter(|_| card.inner == Some(Confirmation::Confirm))
    }

    fn show_marked(&mut self, ui: &mut Ui, cx: &mut Cx, _: &MatchFrame<Self>) -> Option<Take> {
        let summary = match self.winning.len() {
            0 => tr!("Every move loses."),
            _ => tr!("These moves win, and every other one loses."),
        };
        widgets::note(ui, summary);
        let row = |index: usize| (self.winning[index].words(cx.scenario), Some(Outcome::Win));
        move_list(ui, self.winning.len(), row).clicked.map(|index| self.winning[index])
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
        if let Some(PileAction::Resize { pile, size, gesture }) = self.view.show(ui, &scene, cx.out)
        {
            (self.take, self.ends_with_gesture) = (nim.take(pile, size), gesture.is_some());
            ui.ctx().request_repaint();
        }
        let is_going_on = ui.input(|input| input.pointer.any_down()) || ui.text_edit_focused();
        confirmed.or(self.take.filter(|_| frame.is_open && self.ends_with_gesture && !is_going_on))
    }
}
