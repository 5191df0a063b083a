//! The pieces of a rule's game: a part is chosen, and then what it becomes.

mod row;
mod stage;

use std::ops::Range;

use egui::{Key, TextEdit, Ui};

use super::controls::{Confirmation, confirm_row, move_list, pressed};
use super::match_view::{MatchFrame, Pieces, StageParts};
use crate::base::budget::Budget;
use crate::base::query::{Query, Status, Task};
use crate::base::words::tr;
use crate::games::rule::RuleError;
use crate::lessons::play::{
    MoveOffer, OfferRequest, Outcome, RuleGame, RuleMove, Turn, WinningMoves, sum_words,
};
use crate::scenario::Scenario;
use crate::ui::cx::Cx;
use crate::ui::wake::waker;
use crate::ui::widgets;

#[derive(Default)]
pub struct RulePieces {
    query: OfferRequest,
    offering: Query<Result<MoveOffer, RuleError>, OfferRequest>,
    offer: MoveOffer,
    refusal: Option<RuleError>,
    /// The move being made, and in a row of stones those that it takes.
    picked: Option<(RuleMove, Range<u64>)>,
    dragged_from: Option<f32>,
    /// Some part has more moves than are offered.
    may_type: bool,
}

impl RulePieces {
    fn part(&self) -> usize {
        self.query.part.unwrap_or(self.offer.part)
    }

    fn is_waiting(&self) -> bool {
        self.offering.is_working() || self.offering.key() != Some(&self.query)
    }

    fn choose(&mut self, part: usize) {
        if part != self.part() {
            (self.query.part, self.query.typed, self.picked) = (Some(part), String::new(), None);
        }
    }

    fn set_move(&mut self, turn: RuleMove, taken: Range<u64>) {
        self.choose(turn.play.part);
        self.picked = Some((turn, taken));
    }

    /// Keeps the offer true to the query. The judgement has the solver first.
    fn follow(&mut self, ui: &Ui, frame: &MatchFrame<Self>) {
        (self.query.values, self.query.verdicts) = (frame.aids.values, frame.aids.marks);
        if frame.state.judgement().is_some() {
            self.offering.follow_task(waker(ui), self.query.clone(), || {
                let input = (frame.state.game().clone(), self.query.clone());
                Task::new(input, |(game, query), worker| {
                    game.offer(&query, &worker.budget(Budget::live()))
                })
            });
        }
        if let Status::Done(outcome) = self.offering.take() {
            self.refusal = outcome.as_ref().err().cloned();
            self.offer = outcome.unwrap_or(MoveOffer { part: self.part(), ..MoveOffer::default() });
            if let ([(only, _)], false) = (&self.offer.moves[..], self.query.typed.is_empty()) {
                self.pick(&only.clone());
            }
            ui.request_repaint();
        }
    }
}

impl Pieces for RulePieces {
    type Game = RuleGame;

    const FLIGHT: f64 = 0.8;

    fn arrive(&mut self, _: &RuleGame, _: &Scenario) {
        *self = Self::default();
    }

    fn task(&self) -> String {
        tr!("Choose a part of the position, and then what it becomes.").into()
    }

    fn pick(&mut self, turn: &RuleMove) {
        self.set_move(turn.clone(), row::taken(turn));
    }

    fn show_card(&mut self, ui: &mut Ui, cx: &mut Cx, _: &MatchFrame<Self>) -> Option<RuleMove> {
        let turn = self.picked.as_ref().map(|it| it.0.clone());
        let card = widgets::card(ui, |ui| {
            let state =
                turn.as_ref().map_or(tr!("No move yet").into(), |it| sum_words(&it.play.becomes));
            let confirmation = confirm_row(ui, &state, turn.is_some());
            turn.iter().for_each(|turn| drop(widgets::note(ui, turn.words(cx.scenario))));
            self.may_type |= self.offer.has_more;
            if !self.may_type {
                return confirmation;
            }
            let field = TextEdit::singleline(&mut self.query.typed)
                .hint_text(tr!("Or type what it becomes"));
            let field =
                ui.add(field.id_salt("becomes").char_limit(80).desired_width(f32::INFINITY));
            if widgets::named(field.clone(), tr!("What it becomes")).changed() {
                (self.query.part, self.picked) = (Some(self.part()), None);
            }
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            confirmation.or(is_entered.then_some(Confirmation::Confirm))
        });
        self.picked.take_if(|_| card.inner == Some(Confirmation::Clear));
        turn.filter(|_| card.inner == Some(Confirmation::Confirm))
    }

    fn show_marked(&mut self, ui: &mut Ui, cx: &mut Cx, _: &MatchFrame<Self>) {
        let known = self.offer.winning.as_ref().filter(|it| it.is_whole || !it.list.is_empty());
        let Some(WinningMoves { list: winning, is_whole }) = known else {
            if self.is_waiting() {
                widgets::busy(ui, tr!("Judging every move…"));
            } else {
                widgets::note(ui, tr!("This position is too large to judge its moves."));
            }
            return;
        };
        widgets::note(
            ui,
            match (winning.len(), is_whole) {
                (0, _) => tr!("No move wins."),
                (_, true) => tr!("These moves win, and no others do."),
                (_, false) => tr!("These moves win, and others may."),
            },
        );
        let row = |index: usize| (winning[index].words(cx.scenario), Some(Outcome::Win));
        if let Some(index) = move_list(ui, winning.len(), None, row).clicked {
            self.pick(&winning[index].clone());
        }
    }

    fn show_stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        _: StageParts,
    ) -> Option<RuleMove> {
        let before = self.picked.clone();
        self.picked.take_if(|_| frame.is_open && pressed(ui, Key::Escape));
        let chosen = frame.state.game().sum().and_then(|sum| self.stage(ui, cx, frame, sum));
        self.follow(ui, frame);
        if self.picked != before {
            ui.request_repaint();
        }
        let picked = self.picked.as_ref().map(|it| it.0.clone());
        chosen.or_else(|| picked.filter(|_| frame.is_open && pressed(ui, Key::Enter)))
    }
}
