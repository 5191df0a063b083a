//! The stone game's pieces.

mod marking;
mod picker;

use egui::Ui;
use egui::emath::easing;

use self::marking::Marking;
use self::picker::StepPicker;
use super::match_view::{MatchFrame, Pieces, StageParts};
use crate::games::stones::Board;
use crate::lessons::play::{Judgement, Outcome, StoneGame};
use crate::scenario::Scenario;
use crate::stones::Move;
use crate::ui::cx::Cx;
use crate::ui::games::stones::board::{Marks, Rights, Shown, Values};
use crate::ui::theme::Tone;

pub struct StonePieces {
    picker: StepPicker,
    marking: Option<Marking>,
}

impl StonePieces {
    pub fn new(game: &StoneGame, board: &Board) -> Self {
        Self {
            picker: StepPicker::new(board, game.stones.clone(), game.rules.limit),
            marking: None,
        }
    }

    fn mark_rest<'a>(&'a self, board: &Board, frame: &MatchFrame<Self>, marks: &mut Marks<'a>) {
        if let Some(marking) = self.marking.as_ref().filter(|_| frame.aids.marks) {
            marking.mark(marks);
        }
        if let Some(Judgement { outcome, best: Some(turn), .. }) = frame.state.judgement() {
            let tone = if outcome.is_some() { Tone::Good } else { Tone::Formula };
            match frame.hints_given {
                2 if *outcome == Some(Outcome::Win) => {
                    marks.nodes.extend(turn.steps().first().map(|step| (step.from, tone)))
                }
                2.. => marks.steps.extend(turn.steps().iter().map(|&step| (step, tone))),
                _ => {}
            }
        }
        self.picker.mark(board, marks);
        // The last move stays in sight until there is something more pressing to show.
        if marks.steps.is_empty() && marks.edges.is_empty() {
            let steps = frame.state.last_turn().into_iter().flat_map(Move::steps);
            marks.steps.extend(steps.map(|&step| (step, Tone::Muted)));
        }
    }
}

impl Pieces for StonePieces {
    type Game = StoneGame;

    const FLIGHT: f64 = 0.55;

    fn arrive(&mut self, game: &StoneGame, scenario: &Scenario) {
        *self = Self::new(game, scenario.board());
    }

    fn task(&self) -> String {
        self.picker.task()
    }

    fn show_card(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Move> {
        self.picker.show(ui, cx.scenario.board(), cx.out)
    }

    fn show_marked(&mut self, ui: &mut Ui, cx: &mut Cx, frame: &MatchFrame<Self>) -> Option<Move> {
        let found = frame.state.judgement()?;
        self.marking.take_if(|marking| marking.picked != self.picker.picked());
        let marking = self.marking.get_or_insert_with(|| {
            Marking::start(ui, frame.state.game(), self.picker.picked(), found.winning().cloned())
        });
        marking.show(ui, cx.scenario)
    }

    fn show_stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        StageParts { board: view, pencil }: StageParts,
    ) -> Option<Move> {
        let (board, stones) = (cx.scenario.board(), &frame.state.game().stones);
        let confirmed = frame.is_open.then(|| self.picker.follow_keys(ui)).flatten();
        let resting = frame.flight.map(|(turn, _)| picker::resting(stones, turn.steps()));
        let pencilled = |node| pencil.get(&node).copied();
        let mut marks = Marks {
            values: match (frame.aids.values, pencil.is_empty()) {
                (true, _) => Values::Shown,
                (false, true) => Values::Hidden,
                (false, false) => Values::Given(&pencilled),
            },
            stones: Some(resting.as_ref().unwrap_or(stones)),
            ..Marks::default()
        };
        if let Some((turn, along)) = frame.flight {
            for step in turn.steps() {
                let start = if self.picker.picked().contains(step) {
                    picker::lift(turn.steps(), step)
                } else {
                    0.0
                };
                marks.steps.push((*step, Tone::Accent));
                marks.flying.push((*step, egui::lerp(start..=1.0, easing::cubic_in_out(along))));
            }
            turn.steps()
                .iter()
                .take(usize::from(along == 0.0))
                .for_each(|it| view.keep_in_view(it.to));
        } else {
            self.mark_rest(board, frame, &mut marks);
        }
        let rights = if frame.is_open { Rights::PLAY } else { Rights::NONE };
        if frame.is_open && ui.rect_contains_pointer(ui.available_rect_before_wrap()) {
            cx.out.hint(self.picker.hint());
        }
        let shown = Shown::of(cx, &marks, rights);
        let response = view.show(ui, cx.out, shown);
        if frame.is_open && (response.clicked.is_some() || response.dragged.is_some()) {
            self.picker.follow(board, &response, cx.out);
            ui.ctx().request_repaint();
        }
        confirmed.or_else(|| self.picker.complete().filter(|_| frame.is_open))
    }
}
