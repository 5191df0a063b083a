//! A rule's game in Explore: its position to click, and the graph of the positions round it.
//!
//! A move made here edits nothing, since a script's position need not be one that numbers stand for.

use std::time::Duration;

use egui::{Frame, Margin, ScrollArea, Ui};
use serde::{Deserialize, Serialize};

use super::value;
use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::query::{Query, QueryState, Status, Task};
use crate::base::words::{sentence, tr};
use crate::document::Document;
use crate::games::Case;
use crate::games::rule::{Outcome, PositionValue, RuleError, RuleSetup, Sum};
use crate::lessons::play::{
    Drawing, GameGraph, GraphExtent, GraphMove, NoBoard, Playable, RuleGame, RuleMove,
};
use crate::scenario::Scenario;
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::{Cx, HoverTarget, Request};
use crate::ui::games::figures::{FigureScene, FigureView, ShownMove};
use crate::ui::games::loss_tree::LossTree;
use crate::ui::games::stones::board::{
    BoardResponse, BoardView, Hit, Marks, Rights, Shown, Values,
};
use crate::ui::theme::Tone;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon};

/// All that is shown of one position.
#[derive(Serialize, Deserialize)]
struct PositionOnShow {
    drawing: Drawing,
    graph: Result<GameGraph, NoBoard>,
    value: Option<PositionValue>,
}

#[derive(Default)]
pub struct GamePane {
    /// Once the user has opened or closed it.
    pub is_wanted: Option<bool>,
    /// Why the position to begin at has no answer, if it has none.
    pub obstacle: Option<String>,
    /// The position that it began at, and each that has been gone to.
    visited: Vec<RuleGame>,
    revision: Revision,
    present: Query<PositionOnShow, Revision, RuleError>,
    figures: FigureView,
    board: BoardView,
    /// The move that is pointed at, in the graph or in the tree.
    previewed: Option<RuleMove>,
    loss: LossTree<RuleGame, (RuleSetup, Sum)>,
    copying: Query<Result<Scenario, NoBoard>>,
}

impl GamePane {
    /// Begins again if the rule or the position to begin at has changed.
    pub fn follow(&mut self, setup: &RuleSetup, start: Option<&Sum>) {
        let setup = RuleSetup { to: None, ..setup.clone() };
        let first = self.visited.first().filter(|game| *game.setup() == setup);
        if start.is_none() && !self.visited.is_empty() {
            (self.visited, self.present) = Default::default();
        } else if let Some(start) = start.filter(|&it| first.and_then(RuleGame::sum) != Some(it)) {
            let game = first.cloned().unwrap_or_else(|| RuleGame::new(&setup, Case::default()));
            self.visited.clear();
            self.go_to(game.begun_at(start.clone()));
        }
    }

    fn go_to(&mut self, game: RuleGame) {
        self.visited.push(game);
        self.arrive();
    }

    fn arrive(&mut self) {
        (self.revision, self.figures) = (Revision::fresh(), FigureView::default());
        self.board.fit();
    }

    /// Why the position that it began at, which is lost, is so. An opened row is gone to.
    pub fn why_lost(&mut self, ui: &mut Ui, cx: &Cx) {
        let Some(game) = self.visited.first() else { return };
        let key = (game.setup().clone(), game.sum().cloned().unwrap_or_default());
        let response = self.loss.show(ui, cx.scenario, key, || game.clone());
        let present = self.visited.last().and_then(RuleGame::sum);
        let row = response.shown.filter(|row| row.before.sum() == present);
        self.previewed = row.map(|row| row.exchange.turn).or(self.previewed.take());
        if let Some(game) = response.reached {
            self.visited.truncate(1);
            self.go_to(game);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (margin, revision) = (Margin { left: 12, right: 8, top: 8, bottom: 0 }, self.revision);
        Frame::new().inner_margin(margin).show(ui, |ui| self.header(ui, cx));
        let Some(game) = self.visited.last().cloned() else {
            if let Some(cause) = &self.obstacle {
                return widgets::empty_state(ui, icon::GRAPH, tr!("No graph"), &sentence(cause));
            }
            let text = tr!("Click a cell of the table, or type a position, to see its moves here.");
            return widgets::empty_state(ui, icon::GRAPH, tr!("No position yet"), text);
        };
        self.present.follow_task(waker(ui), self.revision, || {
            Task::fallible(game.clone(), |game: RuleGame, worker| {
                game.ask(&worker.budget(Budget::live()), |solver, sum| {
                    let drawing = game.drawing(solver, sum);
                    let graph = game.graph(solver, sum);
                    Ok(PositionOnShow { drawing, graph, value: solver.value(sum).ok() })
                })
            })
        });
        if let QueryState::Refused(cause) = self.present.state() {
            return widgets::empty_state(ui, icon::GRAPH, tr!("No graph"), &sentence(cause));
        }
        if let Some(next) = self.position(ui, cx, game) {
            self.go_to(next);
        }
        if self.revision != revision {
            ui.request_repaint();
        }
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::row_from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if widgets::icon_clicked(ui, icon::X, tr!("Close the game"), true) {
                self.is_wanted = Some(false);
                ui.request_repaint();
            }
            let game = self.visited.last();
            if widgets::icon_clicked(ui, icon::COPY, tr!("Copy as a board"), game.is_some())
                && let Some(game) = game
            {
                let task = Task::new(game.clone(), |game: RuleGame, worker| {
                    let budget = Budget::asked().with_time(Some(Duration::from_secs(10)));
                    game.ask(&worker.budget(budget), |solver, sum| Ok(game.as_board(solver, sum)))?
                });
                self.copying = Query::start_task(waker(ui), task);
            }
            let steps = self.visited.len().saturating_sub(1);
            for (sign, name, kept) in [
                (icon::ARROW_U_UP_LEFT, tr!("Take back"), steps),
                (icon::ARROW_CLOCKWISE, tr!("Start again"), 1),
            ] {
                if widgets::icon_clicked(ui, sign, name, steps > 0) {
                    self.visited.truncate(kept);
                    self.arrive();
                }
            }
            let Some(value) = self.present.last().and_then(|present| present.value) else { return };
            widgets::from_left(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                value::badge(ui, value, 8);
                let words = value::in_words(match value {
                    PositionValue::Grundy(_) => PositionValue::Outcome(value.outcome()),
                    other => other,
                });
                ui.add(egui::Label::new(words).truncate());
            });
        });
        match self.copying.take() {
            Status::Done(Ok(scenario)) => {
                let document = Document::new(scenario.setup().title.clone(), scenario);
                cx.out.ask(Request::Open(Box::new(document), None));
            }
            Status::Done(Err(cause)) => {
                cx.out.say(Tone::Bad, tr!("No board was made: {cause}.", cause))
            }
            Status::Failed => cx.out.say(Tone::Bad, tr!("The work failed")),
            Status::Pending => {}
        }
    }

    /// The figures above the graph. Gives the position that is gone to.
    fn position(&mut self, ui: &mut Ui, cx: &mut Cx, game: RuleGame) -> Option<RuleGame> {
        let (present, is_open) = (self.present.last()?, !self.present.is_stale());
        let (previewed, height) = (self.previewed.take(), ui.available_height() * 0.34);
        let shown = previewed.as_ref().map(|turn| ShownMove::preview(turn, Tone::Accent));
        let scene = FigureScene {
            drawing: &present.drawing,
            is_open,
            shown,
            values: &[],
            height,
            is_centred: false,
        };
        let area = ScrollArea::vertical().id_salt("figures").max_height(height + 40.0);
        let figures = |ui: &mut Ui| self.figures.show(ui, cx.out, &scene);
        let mut made =
            area.show(ui, |ui| Frame::new().inner_margin(12).show(ui, figures).inner).inner;
        let graph = match &present.graph {
            Ok(graph) => graph,
            Err(cause) => {
                widgets::empty_state(ui, icon::GRAPH, tr!("No graph"), &sentence(cause));
                return made.map(|turn| after(game, &turn));
            }
        };
        Frame::new().inner_margin(Margin::symmetric(12, 0)).show(ui, |ui| {
            ui.separator();
            widgets::note(ui, legend(graph.extent));
        });
        self.board.waits_for_focus = true;
        let response = show_graph(ui, cx, &mut self.board, graph);
        let reaching = |node: NodeId| graph.moves.iter().find(|it| it.to == node);
        let turn = |it: &GraphMove| it.offered.turn.clone();
        if let Some(HoverTarget::Node(node)) = cx.out.pointed_at {
            self.previewed = reaching(node).map(turn);
            cx.out.hint(match &self.previewed {
                Some(turn) => tr!("Click to play {turn}", turn = turn.written()),
                None => tr!("Click to open this position alone").into(),
            });
            if self.previewed != previewed {
                ui.request_repaint();
            }
        }
        let along = |from, to| graph.moves.iter().find(|it| (it.from, it.to) == (from, to));
        match (response.dragged, response.clicked) {
            _ if !is_open => return None,
            (Some((from, to)), _) => made = along(from, to).map(turn),
            (_, Some(Hit::Edge(edge))) => {
                made = along(graph.board.edge(edge).from, graph.board.edge(edge).to).map(turn);
            }
            (_, Some(Hit::Node(node))) => match reaching(node) {
                Some(it) => made = Some(turn(it)),
                None => {
                    let alone = &graph.positions[node.index()];
                    return (game.sum() != Some(alone)).then(|| game.begun_at(alone.clone()));
                }
            },
            _ => {}
        }
        made.map(|turn| after(game, &turn))
    }
}

fn after(mut game: RuleGame, turn: &RuleMove) -> RuleGame {
    game.make(turn);
    game
}

fn legend(extent: GraphExtent) -> &'static str {
    match extent {
        GraphExtent::WholeGame => tr!("Every position, with its value. Green moves win."),
        GraphExtent::AllMoves => {
            tr!("The positions one move away, with their values. Green moves win.")
        }
        GraphExtent::SomeMoves => {
            tr!("Some positions one move away, with their values. Green moves win.")
        }
    }
}

fn show_graph(ui: &mut Ui, cx: &mut Cx, view: &mut BoardView, graph: &GameGraph) -> BoardResponse {
    // A lost position has the ring of value 0, and the others are coloured by their value.
    let grundy = |value: PositionValue| match (value.outcome(), value.grundy()) {
        (Outcome::Lose, _) => Grundy(0),
        (_, grundy) => Grundy(grundy.unwrap_or(1).try_into().unwrap_or(u32::MAX)),
    };
    let given = |node: NodeId| graph.values[node.index()].map(grundy);
    let values: Vec<_> = graph.values.iter().map(|it| it.map(grundy).unwrap_or_default()).collect();
    let words: Vec<_> =
        graph.values.iter().map(|it| it.map_or("?".into(), PositionValue::brief)).collect();
    let mut marks = Marks {
        values: Values::Given(&given),
        value_words: &words,
        colour_by_value: true,
        ..Marks::default()
    };
    for it in graph.moves.iter().filter(|it| it.offered.outcome == Some(Outcome::Win)) {
        let mut edges = graph.board.edges_from(it.from);
        let edge = edges.find(|&edge| graph.board.edge(edge).to == it.to);
        marks.edges.extend(edge.map(|edge| (edge, Tone::Good)));
        marks.nodes.push((it.to, Tone::Good));
    }
    view.show(ui, cx.out, Shown::new(&graph.board, &values, &marks, Rights::PLAY))
}
