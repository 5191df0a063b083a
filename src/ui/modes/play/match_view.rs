//! A match on screen: what is the same for every game, around the [`Pieces`] that each one brings.

use egui::Ui;
use rustc_hash::FxHashMap;

use super::aids::{Aids, show_hints, signed};
use super::{status, strip};
use crate::base::change::Revision;
use crate::base::words::tr;
use crate::lessons::play::{Lead, Match, Playable, Side};
use crate::scenario::Scenario;
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::Cx;
use crate::ui::games::stones::board::BoardView;
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

/// How long the computer lets a move be looked at before it makes its own, in seconds.
const PAUSE: f64 = 0.35;

pub type TurnOf<P> = <<P as Pieces>::Game as Playable>::Turn;

/// How one game is drawn, and how a person puts a move of it together.
pub trait Pieces {
    type Game: Playable;

    /// How long a move takes to show, in seconds.
    const FLIGHT: f64;

    /// Forgets the move in the making, as another position is on show.
    fn arrive(&mut self, game: &Self::Game, scenario: &Scenario);

    /// One sentence on how to move.
    fn task(&self) -> String;

    /// The card of a move that takes several actions. Gives the move once it is confirmed.
    fn show_card(&mut self, _: &mut Ui, _: &mut Cx) -> Option<TurnOf<Self>> {
        None
    }

    /// The moves, marked as winning or losing. Gives the one that is clicked.
    fn show_marked(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
    ) -> Option<TurnOf<Self>>;

    /// The position, in all the space that is left. Gives a move that is complete.
    fn show_stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        props: StageParts,
    ) -> Option<TurnOf<Self>>;
}

/// What a game's pieces are told in one frame.
pub struct MatchFrame<'a, P: Pieces + ?Sized> {
    pub state: &'a Match<P::Game>,
    pub aids: Aids,
    /// A person may move now.
    pub is_open: bool,
    pub hints_given: usize,
    /// The move being shown, and how far it has got from 0 to 1. The position is the one before it.
    pub flight: Option<(&'a TurnOf<P>, f32)>,
}

/// What the mode lends to the stage.
pub struct StageParts<'a> {
    pub board: &'a mut BoardView,
    /// Values that the player has noted down, shown while the true ones are not.
    pub pencil: &'a FxHashMap<NodeId, Grundy>,
}

/// What a match of one move says of that move.
pub enum FirstMove {
    NotMade,
    Judging,
    Unknown,
    Wins,
    Fails(String),
}

/// A match at any game. In a frame, show its panel before its stage.
pub trait AnyMatch {
    /// How the match stands, and the move being made.
    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids);
    /// Hints for the position on show.
    fn show_hints(&mut self, ui: &mut Ui, cx: &mut Cx);
    fn show_marked(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids);
    /// The history and the position, in all the space that is left.
    fn show_stage(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids, props: StageParts);
    /// Offers to make the best move, if one is known.
    fn offer_best(&mut self, ui: &mut Ui);
    fn moves_on_show(&self) -> usize;
    fn is_finished(&self) -> bool;
    fn result(&self) -> Option<Lead>;
    fn first_move(&self, scenario: &Scenario) -> FirstMove;
}

/// How far a match is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    ToTheEnd,
    /// The first move, and the reply if that refutes it.
    OneMove,
}

pub struct MatchView<P: Pieces> {
    state: Match<P::Game>,
    pieces: P,
    length: Length,
    hints_given: usize,
    /// The move being shown, and when it started.
    flight: Option<(TurnOf<P>, f64)>,
    /// The point of the match that the rest is about, and when it came on show.
    arrived: Option<(Revision, f64)>,
}

impl<P: Pieces + 'static> MatchView<P> {
    pub fn boxed(state: Match<P::Game>, pieces: P, length: Length) -> Box<dyn AnyMatch> {
        Box::new(Self { state, pieces, length, hints_given: 0, flight: None, arrived: None })
    }
}

impl<P: Pieces> MatchView<P> {
    /// Lets time pass: moves land, judgements come in, and the computer moves.
    fn update(&mut self, ui: &Ui, scenario: &Scenario) {
        let now = ui.input(|input| input.time);
        if let Some((turn, _)) = self.flight.take_if(|(_, started)| now - *started >= P::FLIGHT) {
            self.state.play(turn);
            if self.length == Length::OneMove && self.state.at() == 1 {
                self.state.search_longer();
            }
        }
        self.arrived.take_if(|(point, _)| *point != self.state.revision());
        let (_, since) = *self.arrived.get_or_insert_with(|| {
            (self.flight, self.hints_given) = (None, 0);
            self.pieces.arrive(self.state.game(), scenario);
            ui.ctx().request_repaint();
            (self.state.revision(), now)
        });
        self.state.follow(&waker(ui));
        let replies = self.length == Length::ToTheEnd
            || matches!(self.first_move(scenario), FirstMove::Fails(_));
        match self.state.computers_turn().filter(|_| replies) {
            _ if self.flight.is_some() => ui.ctx().request_repaint(),
            Some(turn) if now - since >= PAUSE => self.launch(ui, Some(turn.clone())),
            Some(_) => ui.ctx().request_repaint_after_secs((PAUSE - (now - since)) as f32),
            None => {}
        }
    }

    fn launch(&mut self, ui: &Ui, turn: Option<TurnOf<P>>) {
        if let Some(turn) = turn {
            self.flight = Some((turn, ui.input(|input| input.time)));
            ui.ctx().request_repaint();
        }
    }

    fn is_open(&self) -> bool {
        let has_moves_left = self.length == Length::ToTheEnd || self.state.at() == 0;
        let is_broken = self.state.judgement().is_some_and(|found| found.fault.is_some());
        self.flight.is_none() && self.state.awaits_person() && has_moves_left && !is_broken
    }

    fn frame(&mut self, ui: &Ui, aids: Aids) -> (&mut P, MatchFrame<'_, P>) {
        let (is_open, now) = (self.is_open(), ui.input(|input| input.time));
        let along = |started: f64| ((now - started) / P::FLIGHT).clamp(0.0, 1.0) as f32;
        let flight = self.flight.as_ref().map(|(turn, started)| (turn, along(*started)));
        let (state, hints_given) =
            (&self.state, if aids.best { usize::MAX } else { self.hints_given });
        (&mut self.pieces, MatchFrame { state, aids, is_open, hints_given, flight })
    }
}

impl<P: Pieces> AnyMatch for MatchView<P> {
    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids) {
        self.update(ui, cx.scenario);
        if let Some(fault) = self.state.judgement().and_then(|found| found.fault.as_ref()) {
            widgets::banner(ui, Tone::Bad, |ui| {
                widgets::headline(ui, tr!("The game cannot go on"));
                signed(ui, Tone::Bad, icon::X_CIRCLE, fault.to_string().into());
            });
            return;
        }
        status::show_points(ui, &self.state);
        match (self.length, self.state.result()) {
            (Length::OneMove, _) if self.state.at() > 0 => return,
            (Length::OneMove, _) => drop(widgets::note(ui, self.pieces.task())),
            (_, Some(end)) => return status::show_result(ui, &mut self.state, end, cx.scenario),
            _ => status::show_turn(ui, &mut self.state, &self.pieces.task(), aids.tells_leader()),
        }
        // It stays in its place through the other side's move, so that the panel keeps still.
        let card = ui.add_enabled_ui(self.is_open(), |ui| self.pieces.show_card(ui, cx));
        self.launch(ui, card.inner);
    }

    fn show_hints(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.update(ui, cx.scenario);
        ui.add_enabled_ui(self.is_open(), |ui| {
            let found = self.state.judgement().cloned();
            let hints = found.as_ref().map(|found| found.hints(self.state.game(), cx.scenario));
            let is_last = show_hints(ui, &mut self.hints_given, hints.as_deref());
            let Some(found) =
                found.filter(|it| is_last && (it.outcome.is_none() || it.advice().is_some()))
            else {
                return;
            };
            ui.horizontal_wrapped(|ui| {
                self.offer_best(ui);
                if found.outcome.is_none()
                    && widgets::quiet_button(ui, icon::MAGNIFYING_GLASS, tr!("Search for 30 s"))
                        .clicked()
                {
                    self.state.search_longer();
                }
            });
        });
    }

    fn show_marked(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids) {
        let (pieces, frame) = self.frame(ui, aids);
        if aids.marks && frame.is_open {
            let turn = pieces.show_marked(ui, cx, &frame);
            self.launch(ui, turn);
        }
    }

    fn show_stage(&mut self, ui: &mut Ui, cx: &mut Cx, aids: Aids, props: StageParts) {
        if self.length == Length::ToTheEnd {
            strip::show(ui, cx, &mut self.state, aids.tells_leader());
        } else if cx.out.own_history(self.state.at() > 0, false).is_some() {
            self.state.restart();
        }
        self.update(ui, cx.scenario);
        let (pieces, frame) = self.frame(ui, aids);
        let turn = widgets::stage(ui, |ui| pieces.show_stage(ui, cx, &frame, props));
        self.launch(ui, turn);
    }

    fn offer_best(&mut self, ui: &mut Ui) {
        if let Some(turn) =
            self.state.judgement().and_then(|it| it.advice()).filter(|_| self.is_open())
            && widgets::quiet_button(ui, icon::HAND_POINTING, tr!("Make that move")).clicked()
        {
            self.launch(ui, Some(turn.clone()));
        }
    }

    fn moves_on_show(&self) -> usize {
        self.state.at()
    }

    fn is_finished(&self) -> bool {
        self.state.is_finished()
    }

    fn result(&self) -> Option<Lead> {
        self.state.result()
    }

    fn first_move(&self, scenario: &Scenario) -> FirstMove {
        match (self.state.plies().first(), self.state.judgement_at(1), self.state.lead(1)) {
            (None, ..) => FirstMove::NotMade,
            (_, None, _) => FirstMove::Judging,
            (.., None) => FirstMove::Unknown,
            (.., Some(Lead::Side(Side::First))) => FirstMove::Wins,
            (Some(ply), Some(found), _) => FirstMove::Fails(found.refutation(&ply.turn, scenario)),
        }
    }
}
