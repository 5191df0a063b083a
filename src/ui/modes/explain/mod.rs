//! Explain mode: each algorithm step by step, beside the editor that it works on.

mod carry;
mod count;
mod grundy;
mod highlight;
mod nim;
mod player;
mod rule;
mod sweep;
mod total;

use egui::Ui;

use self::carry::CarryPane;
use self::count::CountPane;
use self::grundy::GrundyPane;
use self::highlight::PileHighlight;
use self::nim::NimPane;
use self::rule::RulePane;
use self::sweep::SweepPane;
use self::total::TotalPane;
use crate::base::change::Revision;
use crate::base::words::{tr, trn};
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::piles::CarryTable;
use crate::ui::cx::Cx;
use crate::ui::games::piles::PileEditor;
use crate::ui::games::rule::RuleView;
use crate::ui::games::stones::board::BoardView;
use crate::ui::games::tabs;
use crate::ui::theme::Tone;
use crate::ui::widgets::{banner, headline, note, primary_button, side_panel, stage};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum StoneTopic {
    #[default]
    Grundy,
    Total,
    Count,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PileTopic {
    Nim,
    #[default]
    Carry,
    Sweep,
}

/// Each topic keeps its own place.
#[derive(Default)]
struct Panes {
    grundy: GrundyPane,
    total: TotalPane,
    count: CountPane,
    nim: NimPane,
    carry: CarryPane,
    sweep: SweepPane,
    editor: PileEditor,
    rule: RulePane,
}

#[derive(Default)]
pub struct Explain {
    stone_topic: StoneTopic,
    pile_topic: PileTopic,
    panes: Panes,
    /// The document and case that the panes are about.
    identity: Revision,
    /// The question that the piles' topic last followed.
    question: PilesQuestion,
}

impl Explain {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView, rule: &mut RuleView) {
        let is_new = std::mem::replace(&mut self.identity, cx.document.shown_id()) != self.identity;
        if is_new {
            self.panes = Panes::default();
        }
        let question = cx.scenario.setup().piles.question;
        if std::mem::replace(&mut self.question, question) != question || is_new {
            self.pile_topic = match (question, self.pile_topic) {
                (PilesQuestion::Winner, _) => PileTopic::Nim,
                _ if cx.scenario.piles().len() > CarryTable::MAX_PILES => PileTopic::Sweep,
                (_, PileTopic::Nim) => PileTopic::Carry,
                (_, topic) => topic,
            };
        }
        match cx.scenario.game() {
            Game::Stones => self.stones(ui, cx, board),
            Game::Piles => self.piles(ui, cx),
            Game::Rule => self.panes.rule.show(ui, cx, rule),
        }
    }

    fn stones(&mut self, ui: &mut Ui, cx: &mut Cx, view: &mut BoardView) {
        let (topic, panes, board) = (&mut self.stone_topic, &mut self.panes, cx.scenario.board());
        let light = side_panel(ui, |ui| {
            let topics = [
                (StoneTopic::Grundy, "", tr!("Grundy values")),
                (StoneTopic::Total, "", tr!("The total")),
                (StoneTopic::Count, "", tr!("The count")),
            ];
            if cx.scenario.rules().misere {
                *topic = StoneTopic::Grundy;
                headline(ui, tr!("Who wins with one stone"));
                note(
                    ui,
                    tr!("Misère play has no formula, and these marks do not add up: with several \
                         stones only a search answers."),
                );
            } else {
                tabs(ui, topic, &topics);
            }
            if board.node_count() == 0 {
                return nothing_yet(
                    ui,
                    tr!(
                        "Double-click the board to add a node, or open an example from the library."
                    ),
                );
            }
            if *topic != StoneTopic::Grundy && board.stones().is_empty() {
                return nothing_yet(
                    ui,
                    tr!("Put some stones on the board: point at a node and click its +."),
                );
            }
            match topic {
                StoneTopic::Grundy => panes.grundy.show(ui, cx),
                StoneTopic::Total => panes.total.show(ui, cx),
                StoneTopic::Count => panes.count.show(ui, cx),
            }
        });
        stage(ui, |ui| light.show(ui, cx, view));
    }

    fn piles(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (topic, panes, piles) = (&mut self.pile_topic, &mut self.panes, cx.scenario.piles());
        let mut has_table = false;
        let light = side_panel(ui, |ui| {
            tabs(
                ui,
                topic,
                &[
                    (PileTopic::Nim, "", tr!("Plain Nim")),
                    (PileTopic::Carry, "", tr!("The carry DP")),
                    (PileTopic::Sweep, "", tr!("The sweep")),
                ],
            );
            if piles.is_empty() {
                return nothing_yet(
                    ui,
                    tr!("Type some piles, such as 3 5 7, or open an example from the library."),
                );
            }
            if cx.scenario.setup().piles.one_pile && *topic != PileTopic::Nim {
                note(
                    ui,
                    tr!("Both methods add stones to any piles. The one-pile rule needs neither."),
                );
            }
            match *topic {
                PileTopic::Carry if piles.len() > CarryTable::MAX_PILES => {
                    too_many(ui, piles.len(), topic)
                }
                PileTopic::Nim => panes.nim.panel(ui, cx),
                PileTopic::Carry => {
                    panes.carry.panel(ui, cx);
                    has_table = true;
                    PileHighlight::default()
                }
                PileTopic::Sweep => panes.sweep.panel(ui, cx),
            }
        });
        let light = if has_table { panes.carry.table(ui, cx) } else { light };
        stage(ui, |ui| light.show(ui, cx, &mut panes.editor));
    }
}

/// Says how to get something to explain, and gives what stands for nothing being lit.
fn nothing_yet<Lit: Default>(ui: &mut Ui, how: &str) -> Lit {
    banner(ui, Tone::Muted, |ui| {
        headline(ui, tr!("Nothing to explain yet"));
        note(ui, how);
    });
    Lit::default()
}

fn too_many(ui: &mut Ui, piles: usize, topic: &mut PileTopic) -> PileHighlight {
    banner(ui, Tone::Warn, |ui| {
        headline(ui, tr!("Too many piles for the carry DP"));
        let most = CarryTable::MAX_PILES;
        note(
            ui,
            trn!(
                piles,
                "Its table has a row for every set of piles, so it is made for up to {most}. The \
                 sweep answers for this {count} pile.",
                "Its table has a row for every set of piles, so it is made for up to {most}. The \
                 sweep answers for these {count} piles.",
                most
            ),
        );
        if primary_button(ui, "", tr!("Explain the sweep")).clicked() {
            *topic = PileTopic::Sweep;
        }
    });
    PileHighlight::default()
}
