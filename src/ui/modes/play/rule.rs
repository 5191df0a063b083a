//! The pieces of a rule's game: its figures, and under them its moves in words.

use egui::{Button, Frame, Key, RichText, ScrollArea, TextEdit, Ui, Vec2};

use super::controls::{move_list, outcome_mark, pressed};
use super::match_view::{MatchFrame, Pieces, StageParts};
use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::query::{Query, QueryState, Task};
use crate::base::words::{tr, trn};
use crate::games::rule::RuleError;
use crate::lessons::play::{
    Drawing, MoveOffer, OfferRequest, OfferedMove, Outcome, RuleGame, RuleMove, WinningMoves,
    sum_words,
};
use crate::scenario::Scenario;
use crate::ui::cx::Cx;
use crate::ui::games::figures::{FigureScene, FigureView, ShownMove};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets;

/// The list of moves takes no room from figures that have less than this, so that a finger can hit a cell.
const LEAST_HEIGHT: f32 = 380.0;

#[derive(Default)]
pub struct RulePieces {
    view: FigureView,
    drawing: Query<Drawing, Revision, RuleError>,
    /// The move that was last made on the drawing, which stays until there is a new one.
    landed: Option<RuleMove>,
    request: OfferRequest,
    offer: Query<MoveOffer, OfferRequest, RuleError>,
    /// The move in a list that is pointed at.
    previewed: Option<RuleMove>,
    /// There are more moves than are offered.
    may_type: bool,
}

impl RulePieces {
    /// Keeps the drawing and the offer true to the match. The judgement has the solver first.
    fn follow(&mut self, ui: &Ui, frame: &MatchFrame<Self>) {
        (self.request.values, self.request.verdicts) = (frame.aids.values, frame.aids.marks);
        if frame.state.judgement().is_none() {
            return;
        }
        let game = frame.state.game();
        self.drawing.follow_task(waker(ui), frame.state.revision(), || {
            Task::fallible(game.clone(), |game: RuleGame, worker| {
                game.ask(
                    &worker.budget(Budget::live()),
                    |solver, sum| Ok(game.drawing(solver, sum)),
                )
            })
        });
        self.landed.take_if(|_| self.drawing.fresh().is_some());
        if !self.drawing.is_working() {
            self.offer.follow_task(waker(ui), self.request.clone(), || {
                Task::fallible((game.clone(), self.request.clone()), |(game, request), worker| {
                    game.offer(&request, &worker.budget(Budget::live()))
                })
            });
        }
    }

    fn figures(&mut self, ui: &mut Ui, cx: &mut Cx, frame: &MatchFrame<Self>) -> Option<RuleMove> {
        if let Some((turn, _)) = frame.flight {
            self.landed = Some(turn.clone());
        }
        let (drawing, previewed) = (self.drawing.last()?, self.previewed.take());
        let along =
            frame.flight.map_or(1.0, |(_, along)| egui::lerp(ShownMove::PREVIEWED..=1.0, along));
        let hinted = frame.state.judgement().and_then(|it| it.winning());
        let shown =
            (self.landed.as_ref().map(|turn| ShownMove { turn, tone: Tone::Accent, along }))
                .or(previewed.as_ref().map(|turn| ShownMove::preview(turn, Tone::Accent)))
                .or(hinted
                    .filter(|_| frame.hints_given >= 3)
                    .map(|it| ShownMove::preview(it, Tone::Good)));
        let room = ui.clip_rect().height() - 40.0;
        let scene = FigureScene {
            drawing,
            is_open: frame.is_open && !self.drawing.is_stale(),
            shown,
            values: self.offer.last().map_or(&[], |offer| &offer.values),
            height: (room * 0.78).max(room.min(LEAST_HEIGHT)),
            is_centred: drawing.figures.iter().all(|it| it.figure.is_some()),
        };
        if drawing.figures.is_empty() {
            ui.vertical_centered(|ui| widgets::headline(ui, tr!("Nothing is left.")));
        }
        self.view.show(ui, cx.out, &scene)
    }

    /// A field that picks out moves, if there are too many. Gives whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        self.may_type |= self.offer.last().is_some_and(|offer| offer.has_more);
        if !self.may_type {
            return false;
        }
        let field = TextEdit::singleline(&mut self.request.typed)
            .hint_text(tr!("Type what it becomes, or a whole move: 9 > 3 5"));
        let field = ui.add(field.id_salt("becomes").char_limit(200).desired_width(360.0));
        let field = widgets::named(field, tr!("What it becomes"));
        if field.changed() {
            ui.request_repaint();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Every move as a button, for the keyboard and for what no figure shows.
    fn buttons(&mut self, ui: &mut Ui) -> Option<RuleMove> {
        if let QueryState::Refused(cause) = self.offer.state() {
            widgets::warning(ui, Tone::Warn, tr!("The moves cannot be listed: {cause}", cause));
        }
        let heading = match self.offer.last()? {
            MoveOffer { moves, has_more: true, .. } => {
                trn!(moves.len(), "The first move", "The first {count} moves")
            }
            MoveOffer { moves, .. } if moves.is_empty() && self.may_type => {
                tr!("No move leaves that").into()
            }
            MoveOffer { moves, .. } => {
                trn!(moves.len(), "{count} move to choose from", "{count} moves to choose from")
            }
        };
        widgets::section(ui, &heading);
        let (is_entered, offer) = (self.field(ui), self.offer.last()?);
        let mut enters = ui.memory(|it| it.focused().is_none()) && pressed(ui, Key::ArrowDown);
        let mut made = None;
        for of_part in offer.moves.chunk_by(|a, b| a.turn.play.part == b.turn.play.part) {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(4.0);
                if of_part.len() < offer.moves.len() {
                    let was = sum_words(std::slice::from_ref(&of_part[0].turn.was));
                    widgets::note(ui, format!("{was} →"));
                }
                for offered in of_part {
                    let response = button(ui, offered);
                    if std::mem::take(&mut enters) {
                        response.request_focus();
                    }
                    if response.clicked() {
                        made = Some(offered.turn.clone());
                    } else if response.hovered() || response.has_focus() {
                        self.previewed = Some(offered.turn.clone());
                    }
                }
            });
        }
        match &self.offer.fresh().map_or(&[][..], |offer| &offer.moves) {
            [only] if is_entered => Some(only.turn.clone()),
            _ => made,
        }
    }
}

fn button(ui: &mut Ui, OfferedMove { turn, outcome }: &OfferedMove) -> egui::Response {
    let palette = Palette::of(ui);
    let (text, verdict, fill) = match outcome.map(outcome_mark) {
        Some((sign, verdict, tone)) => {
            (format!("{sign} {}", turn.result_words()), verdict, palette.wash(tone))
        }
        None => (turn.result_words(), "", palette.card),
    };
    let wrap = if text.len() > 40 { egui::TextWrapMode::Wrap } else { egui::TextWrapMode::Extend };
    let button =
        Button::new(RichText::new(text).font(theme::regular(13.0))).fill(fill).wrap_mode(wrap);
    widgets::named(ui.add(button), format!("{} {verdict}", turn.written()).trim_end())
}

impl Pieces for RulePieces {
    type Game = RuleGame;

    const FLIGHT: f64 = 0.6;

    fn arrive(&mut self, _: &RuleGame, _: &Scenario) {
        let Self { mut drawing, landed, .. } = std::mem::take(self);
        drawing.renew();
        *self = Self { drawing, landed, ..Self::default() };
    }

    fn task(&self) -> String {
        match self.drawing.last().is_none_or(|it| it.figures.iter().any(|it| !it.moves.is_empty()))
        {
            true => tr!("Click what your move changes, or drag across it.").into(),
            false => tr!("Choose a move from the list.").into(),
        }
    }

    fn show_marked(&mut self, ui: &mut Ui, _: &mut Cx, _: &MatchFrame<Self>) -> Option<RuleMove> {
        let winning = self.offer.fresh().and_then(|offer| offer.winning.as_ref());
        let Some(WinningMoves { list, is_whole }) =
            winning.filter(|it| it.is_whole || !it.list.is_empty())
        else {
            match self.offer.state() {
                QueryState::Idle | QueryState::Working => {
                    widgets::busy(ui, tr!("Judging every move…"))
                }
                _ => widgets::note(ui, tr!("This position is too large to judge its moves.")),
            };
            return None;
        };
        widgets::note(
            ui,
            match (list.len(), is_whole) {
                (0, _) => tr!("No move wins."),
                (_, true) => tr!("These moves win, and no others do."),
                (_, false) => tr!("These moves win, and others may."),
            },
        );
        let listed = move_list(ui, list.len(), |index| (list[index].written(), Some(Outcome::Win)));
        self.previewed =
            listed.previewed.map(|index| list[index].clone()).or(self.previewed.take());
        listed.clicked.map(|index| list[index].clone())
    }

    fn show_stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        _: StageParts,
    ) -> Option<RuleMove> {
        self.follow(ui, frame);
        let before = self.previewed.clone();
        let content = |ui: &mut Ui| {
            let clicked = self.figures(ui, cx, frame);
            clicked.or(frame.is_open.then(|| self.buttons(ui)).flatten())
        };
        let area = ScrollArea::vertical().id_salt("position").auto_shrink(false);
        let made =
            widgets::scroll(ui, area, |ui| Frame::new().inner_margin(20).show(ui, content).inner);
        if self.previewed.is_some() && self.previewed != before {
            ui.request_repaint();
        }
        made
    }
}
