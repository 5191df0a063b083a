//! Why a position is lost, in any game: each move with the reply that beats it, as a tree that opens.

use std::time::Duration;

use egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::base::budget::Budget;
use crate::base::query::{Query, QueryState, Task};
use crate::base::words::tr;
use crate::lessons::play::{Branching, Exchange, Refutations, Rest, Turn, refutations};
use crate::scenario::Scenario;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Ink, Paint, icon};

/// How many more moves are listed at a time.
const PAGE: usize = 12;
const ROW: f32 = 28.0;
const INDENT: f32 = 12.0;
const DEEPEST_INDENT: usize = 6;
const PATIENCE: Duration = Duration::from_secs(20);

/// It stays open when the position that `Key` names changes.
pub struct LossTree<G: Branching, Key> {
    is_open: bool,
    key: Option<Key>,
    /// The lost position, and then those that the opened rows lead to.
    path: Vec<Level<G>>,
}

struct Level<G: Branching> {
    game: G,
    most: usize,
    found: Query<Refutations<G::Turn>, usize>,
    opened: Option<usize>,
}

/// An exchange, and the position in which it is made.
pub struct TreeRow<G: Branching> {
    pub before: G,
    pub exchange: Exchange<G::Turn>,
}

pub struct TreeResponse<G: Branching> {
    /// The row that is pointed at, or else the last that is open.
    pub shown: Option<TreeRow<G>>,
    /// The position that a click has opened or gone back to.
    pub reached: Option<G>,
}

impl<G: Branching, Key> Default for LossTree<G, Key> {
    fn default() -> Self {
        Self { is_open: false, key: None, path: Vec::new() }
    }
}

impl<G: Branching> Level<G> {
    fn new(game: G) -> Self {
        Self { game, most: PAGE, found: Query::default(), opened: None }
    }

    fn list(&self) -> &[Exchange<G::Turn>] {
        self.found.last().map_or(&[], |found| &found.list)
    }

    fn row(&self, at: usize) -> Option<TreeRow<G>> {
        Some(TreeRow { before: self.game.clone(), exchange: self.list().get(at)?.clone() })
    }

    fn follow(&mut self, ui: &Ui) {
        self.found.follow_task(waker(ui), self.most, || {
            Task::new((self.game.clone(), self.most), |(game, most): (G, usize), worker| {
                refutations(&game, most, &worker.budget(Budget::asked().with_time(Some(PATIENCE))))
            })
        });
    }

    /// What stands under its rows.
    fn show_rest(&mut self, ui: &mut Ui) {
        match self.found.fresh().map(|found| found.rest) {
            _ if *self.found.state() == QueryState::Failed => widgets::failed(ui),
            None => drop(widgets::busy(ui, tr!("Looking for the replies…"))),
            Some(Rest::None) if self.list().is_empty() => {
                widgets::note(ui, tr!("No move is left, and the game is over."));
            }
            Some(Rest::None) => {}
            Some(Rest::TooHard) => drop(widgets::note(ui, tr!("The rest are too hard to find."))),
            Some(Rest::NotAsked) => {
                if widgets::quiet_button(ui, icon::DOTS_THREE, tr!("More moves")).clicked() {
                    self.most *= 2;
                    ui.request_repaint();
                }
            }
        }
    }
}

impl<G: Branching, Key: PartialEq> LossTree<G, Key> {
    /// `game` is lost for the player to move.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scenario: &Scenario,
        key: Key,
        game: impl FnOnce() -> G,
    ) -> TreeResponse<G> {
        let mut response = TreeResponse { shown: None, reached: None };
        let sign = if self.is_open { icon::CARET_DOWN } else { icon::TREE_STRUCTURE };
        self.is_open ^= widgets::quiet_button(ui, sign, tr!("Why every move loses")).clicked();
        if !self.is_open || self.key.as_ref() != Some(&key) {
            self.path = Vec::from_iter(self.is_open.then(|| Level::new(game())));
            self.key = self.is_open.then_some(key);
        }
        if self.is_open {
            widgets::note(ui, tr!("Each move, and the reply that beats it. Open one to go on."));
            self.path.iter_mut().for_each(|level| level.follow(ui));
            ui.scope(|ui| self.rows(ui, scenario, &mut response));
        }
        response
    }

    pub fn has_open_row(&self) -> bool {
        self.path.len() > 1
    }

    fn rows(&mut self, ui: &mut Ui, scenario: &Scenario, response: &mut TreeResponse<G>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (mut clicked, mut pointed) = (None, None);
        // Each level's rows as far as the opened one, and on the way back the rest of them.
        let down = (0..self.path.len()).map(|depth| (depth, false));
        for (depth, is_back) in down.clone().chain(down.rev().map(|(depth, _)| (depth, true))) {
            let level = &mut self.path[depth];
            let (indent, count) = (INDENT * depth.min(DEEPEST_INDENT) as f32, level.list().len());
            let split = level.opened.map_or(count, |at| (at + 1).min(count));
            for at in if is_back { split..count } else { 0..split } {
                let row = row(ui, scenario, &level.list()[at], indent, level.opened == Some(at));
                if row.clicked() {
                    clicked = Some((depth, at));
                } else if row.hovered() || row.has_focus() {
                    pointed = level.row(at);
                }
            }
            if is_back && level.found.fresh().is_none_or(|it| it.rest != Rest::None || count == 0) {
                ui.horizontal(|ui| {
                    ui.add_space(indent + 6.0);
                    level.show_rest(ui);
                });
            }
        }
        if let Some((depth, at)) = clicked {
            self.path.truncate(depth + 1);
            let level = &mut self.path[depth];
            level.opened = Some(at).filter(|_| level.opened != Some(at));
            let next = level.opened.map(|at| level.list()[at].made_in(&level.game));
            self.path.extend(next.map(Level::new));
            response.reached = self.path.last().map(|level| level.game.clone());
            ui.request_repaint();
        }
        response.shown =
            pointed.or_else(|| self.path.iter().rev().find_map(|level| level.row(level.opened?)));
    }
}

fn row<T: Turn>(
    ui: &mut Ui,
    scenario: &Scenario,
    Exchange { turn, reply }: &Exchange<T>,
    indent: f32,
    is_open: bool,
) -> egui::Response {
    let turn = turn.words(scenario);
    let reply = reply.as_ref().map_or(tr!("no move, which wins").into(), |it| it.words(scenario));
    let (palette, room) = (Palette::of(ui), ui.available_width() - indent - 28.0);
    let words =
        |text: &str, font, colour| widgets::one_line(ui.painter(), text, font, colour, room);
    let first = words(&turn, theme::regular(13.0), palette.text);
    let answer = format!("{}  {reply}", icon::ARROW_BEND_DOWN_RIGHT);
    let second = words(&answer, theme::bold(13.0), palette.good);
    // The reply goes under a move that leaves it no room.
    let across = (first.size().x + 12.0).max(room * 0.45);
    let shift = if across + second.size().x <= room { vec2(across, 0.0) } else { vec2(0.0, 19.0) };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW + shift.y), Sense::click());
    let (rect, painter) = (rect.with_min_x(rect.left() + indent), ui.painter());
    let fill = match (is_open, response.hovered()) {
        (true, _) => palette.wash(Tone::Accent),
        (_, true) => palette.control,
        _ => palette.card,
    };
    painter.boxed(
        rect,
        6,
        fill,
        (1.0, if response.has_focus() { palette.text } else { palette.line }),
    );
    let (sign, start) = (
        if is_open { icon::CARET_DOWN } else { icon::CARET_RIGHT },
        rect.min + vec2(0.0, ROW / 2.0),
    );
    Ink::regular(12.0, palette.weak).centre(painter, start + vec2(12.0, 0.0), sign);
    for (galley, shift) in [(first, egui::Vec2::ZERO), (second, shift)] {
        painter.galley(start + vec2(24.0, -galley.size().y / 2.0) + shift, galley, palette.text);
    }
    response.widget_info(|| {
        let name = tr!("{turn}, answered by {reply}", turn, reply);
        WidgetInfo::selected(WidgetType::Button, true, is_open, name)
    });
    response
}
