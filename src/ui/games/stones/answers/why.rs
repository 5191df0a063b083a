//! "Why?": the line of play that refutes the formula, played on the board.

use egui::{Key, RichText, ScrollArea, Sense, Ui};

use crate::base::budget::{Budget, Stopped};
use crate::base::query::{Query, Status, Task};
use crate::base::words::{grouped, tr};
use crate::games::stones::StonesPosition;
use crate::oracle::BoardOracle;
use crate::stones::{FormulaError, Move, NodeId, Refutation};
use crate::ui::analysis::stones::{PositionKey, StonesAnalysis};
use crate::ui::cx::Cx;

use crate::ui::games::stones::board::{BoardView, Marks};
use crate::ui::keys::pressed;
use crate::ui::theme::{Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

/// When, in seconds from the start of a move's showing, its stones leave and land, and the next begins.
const LEAVE: f64 = 0.9;
const LAND: f64 = 1.6;
const NEXT: f64 = 2.8;

const MOST_CARDS: usize = 200;

type Found = Result<Option<Refutation>, Stopped>;

pub struct Why {
    pub of: PositionKey,
    search: Query<Found>,
    found: Status<Found>,
    /// The move of the line that is on show, and since when.
    at: usize,
    since: f64,
    plays_on: bool,
}

impl Why {
    /// Looks for a line that begins with `first`, or with any misjudged move.
    pub fn start(ui: &Ui, answers: &StonesAnalysis, first: Option<Move>) -> Self {
        let task = Task::new((answers.position.clone(), first), |(position, first), worker| {
            let StonesPosition { dag, stones, rules, .. } = position;
            let (mut oracle, budget) = (BoardOracle::new(rules), worker.budget(Budget::asked()));
            let solver = oracle.solver(&dag);
            match first {
                Some(first) => solver.refute_move(&stones, &first, &budget),
                None => solver.refute(&stones, &budget),
            }
        });
        let search = Query::start_task(waker(ui), task);
        ui.ctx().request_repaint();
        Self { of: answers.key, search, found: Status::Pending, at: 0, since: 0.0, plays_on: true }
    }

    fn refutation(&self) -> Option<&Refutation> {
        if let Status::Done(Ok(found)) = &self.found { found.as_ref() } else { None }
    }

    /// Gives whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView) -> bool {
        let mut go_to = None;
        if self.search.is_working() {
            (self.found, go_to) = (self.search.take(), Some(0));
        }
        let now = ui.input(|input| input.time);
        let moves = self.refutation().map_or(0, |refutation| refutation.line.len());
        let mut is_closed = pressed(ui, Key::Escape);
        ui.horizontal(|ui| {
            is_closed |=
                widgets::quiet_button(ui, icon::ARROW_LEFT, tr!("Back to the board")).clicked();
            if moves > 0
                && widgets::quiet_button(ui, icon::ARROW_COUNTER_CLOCKWISE, tr!("Play again"))
                    .clicked()
            {
                (go_to, self.plays_on) = (Some(0), true);
            }
        });
        let mut chosen = None;
        match &self.found {
            Status::Pending => _ = widgets::busy(ui, tr!("Looking for a line of play")),
            Status::Failed => widgets::failed(ui),
            Status::Done(Err(stopped)) => {
                _ = widgets::note(ui, tr!("No line was found: {stopped}.", stopped))
            }
            Status::Done(Ok(None)) => {
                _ = widgets::note(ui, tr!("The formula judges this rightly."))
            }
            Status::Done(Ok(Some(refutation))) => {
                ScrollArea::vertical()
                    .id_salt("why")
                    .auto_shrink(false)
                    .show(ui, |ui| chosen = self.line(ui, cx, refutation));
            }
        }
        if pressed(ui, Key::ArrowRight) {
            chosen = Some(self.at + 1);
        } else if pressed(ui, Key::ArrowLeft) {
            chosen = self.at.checked_sub(1);
        }
        self.plays_on &= chosen.is_none();
        if self.plays_on && self.at + 1 < moves && go_to.is_none() {
            go_to = (now - self.since >= NEXT).then_some(self.at + 1);
            ui.ctx().request_repaint_after_secs((self.since + NEXT - now).max(0.0) as f32);
        }
        if let Some(at) = chosen.or(go_to).filter(|&at| at < moves) {
            (self.at, self.since) = (at, now);
            let step = self.refutation().and_then(|refutation| refutation.line[at].steps().first());
            step.inspect(|step| board.keep_in_view(step.from));
        }
        cx.out.hint(tr!("← and → step through the line · Esc goes back to the board"));
        if is_closed {
            ui.ctx().request_repaint();
        }
        !is_closed
    }

    /// A card for each move. Gives the one that was clicked.
    fn line(&self, ui: &mut Ui, cx: &Cx, refutation: &Refutation) -> Option<usize> {
        let (board, palette) = (cx.scenario.board(), Palette::of(ui));
        let mut clicked = None;
        for (at, chosen) in refutation.line.iter().enumerate().take(MOST_CARDS) {
            let contents = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                let (number, steps) = (at + 1, board.move_words(chosen));
                let title = match at % 2 {
                    0 => tr!("{number}. First player: {steps}", number, steps),
                    _ => tr!("{number}. Second player: {steps}", number, steps),
                };
                widgets::strong(ui, 13.5, title);
                widgets::note(ui, sentence(refutation, at));
                if let Some(step) = chosen
                    .steps()
                    .get(refutation.raising_step)
                    .filter(|_| at == refutation.breaking_move)
                {
                    let [from, to] =
                        [step.from, step.to].map(|node| cx.stones.values[node.index()]);
                    let text = tr!(
                        "The step {step} raises the value from {from} to {to}, and so cancels \
                         what is lowered. Moore's argument needs every step to lower a value.",
                        step = board.step_words(step, 16),
                        from,
                        to
                    );
                    ui.label(
                        RichText::new(format!("{}  {text}", icon::TREND_UP)).color(palette.formula),
                    );
                }
            };
            let card = if at == self.at {
                widgets::banner(ui, Tone::Accent, contents)
            } else {
                widgets::card(ui, contents)
            };
            let card = ui.interact(card.response.rect, ui.id().with(at), Sense::click());
            if widgets::named(card, &tr!("Show move {number}", number = at + 1)).clicked() {
                clicked = Some(at);
            }
        }
        if let more @ 1.. = refutation.line.len().saturating_sub(MOST_CARDS) {
            widgets::note(ui, tr!("and {more} more", more = grouped(more)));
        }
        clicked
    }

    /// Marks the move on show, and gives the stones that stand still.
    pub fn mark(&self, ui: &Ui, cx: &Cx, marks: &mut Marks) -> Option<Vec<NodeId>> {
        let refutation = self.refutation()?;
        let chosen = refutation.line.get(self.at)?;
        let start = cx.scenario.board().stones().to_vec();
        let mut stones = refutation.line[..self.at]
            .iter()
            .fold(start, |stones, earlier| earlier.applied_to(&stones));
        let tone = if wins(refutation, self.at) { Tone::Good } else { Tone::Bad };
        for (at, &step) in chosen.steps().iter().enumerate() {
            let raises = (self.at, at) == (refutation.breaking_move, refutation.raising_step);
            marks.steps.push((step, if raises { Tone::Formula } else { tone }));
            if raises {
                let [from, to] = [step.from, step.to].map(|node| cx.stones.values[node.index()]);
                marks.notes.push((
                    step.from,
                    tr!("value rises: {from} → {to}", from, to),
                    Tone::Formula,
                ));
            }
        }
        marks.spotlight = true;
        let time = ui.input(|input| input.time) - self.since;
        if time < LEAVE {
            ui.ctx().request_repaint_after_secs((LEAVE - time) as f32);
        } else if time < LAND {
            let along = egui::emath::easing::cubic_in_out(((time - LEAVE) / (LAND - LEAVE)) as f32);
            for &step in chosen.steps().iter().rev() {
                stones.remove(step.stone);
                marks.flying.push((step, along));
            }
            ui.ctx().request_repaint();
        } else {
            stones = chosen.applied_to(&stones);
        }
        Some(stones)
    }
}

/// Whether the line's move at `at` is the true winner's.
fn wins(refutation: &Refutation, at: usize) -> bool {
    at.is_multiple_of(2) == (refutation.mistake == FormulaError::MissedWin)
}

fn sentence(refutation: &Refutation, at: usize) -> &'static str {
    match (at == refutation.breaking_move, wins(refutation, at), at) {
        (true, ..) => {
            tr!("The total is zero, so the formula calls this player lost. But this move wins: \
                 it leaves the total zero again.")
        }
        (false, true, 0) => {
            tr!("This wins, though it leaves a total that is not zero, so the formula does not \
                 count it.")
        }
        (false, true, _) => tr!("The total was zero, but this wins all the same."),
        (false, false, 0) => {
            tr!("This makes the total zero, so the formula counts it as a win. It loses.")
        }
        (false, false, _) => {
            tr!("The formula's answer: it makes the total zero. It loses, as any move would.")
        }
    }
}
