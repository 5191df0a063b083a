//! What a step lights up, on the board or among the piles.

use egui::Ui;

use crate::games::stones::EdgeId;
use crate::lessons::explain::GrundyLesson;
use crate::piles::PileSet;
use crate::scenario::Scenario;
use crate::stones::{NodeId, Step};
use crate::ui::cx::Cx;
use crate::ui::games::piles::{PileEditor, PileMark, PileScene};
use crate::ui::games::stones::board::{BoardView, Marks, Rights, Shown, Values};
use crate::ui::theme::Tone;

/// A step's place on the board.
#[derive(Default)]
pub struct BoardHighlight<'a> {
    /// The first is the one that the step is about.
    pub nodes: Vec<(NodeId, Tone)>,
    pub edges: Vec<(EdgeId, Tone)>,
    pub steps: Vec<(Step, Tone)>,
    /// A few words under the first node.
    pub note: Option<String>,
    /// Only the values that this lesson has found by this step are shown.
    pub known: Option<(&'a GrundyLesson, usize)>,
    /// The step is a new one, so its node should be brought into view.
    pub moved: bool,
}

impl BoardHighlight<'_> {
    /// Fills `ui` with the board, which can still be edited.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx, view: &mut BoardView) {
        let subject = self.nodes.first().map(|&(node, _)| node);
        if let Some(node) = subject.filter(|_| self.moved) {
            view.keep_in_view(node);
        }
        let known = |node| {
            let (lesson, at) = self.known?;
            (lesson.step_of(node) <= at).then(|| lesson.position.value(node))
        };
        let marks = Marks {
            values: if self.known.is_some() { Values::Given(&known) } else { Values::Shown },
            notes: subject
                .zip(self.note)
                .map(|(node, note)| (node, note, Tone::Accent))
                .into_iter()
                .collect(),
            // On a small board, the faded nodes would be missed more than the clutter.
            spotlight: subject.is_some() && cx.scenario.board().node_count() > 30,
            nodes: self.nodes,
            edges: self.edges,
            steps: self.steps,
            ..Marks::default()
        };
        let shown = Shown::of(cx, &marks, Rights::ALL);
        view.edit(ui, cx.out, shown);
    }
}

/// Lighting up more than this shows nothing but a blaze.
pub const MOST_LIT: usize = 400;

/// Whether a pass or two over the board fits in a frame.
pub fn is_quick(scenario: &Scenario) -> bool {
    let board = scenario.board();
    board.node_count() + board.edge_count() + board.stones().len() <= 200_000
}

/// A step's place among the piles.
#[derive(Default)]
pub struct PileHighlight {
    pub after: Vec<(usize, u128)>,
    pub marks: Vec<PileMark>,
    pub column: Option<u32>,
    pub carried: PileSet,
    pub hides_xor: bool,
}

impl PileHighlight {
    /// Fills `ui` with the piles, which can still be edited.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx, editor: &mut PileEditor) {
        let scene = PileScene {
            after: &self.after,
            marks: &self.marks,
            column: self.column,
            carried: self.carried,
            show_xor: !self.hides_xor,
            preview: true,
            grabs_keys: false,
            ..PileScene::new(cx.scenario.piles())
        };
        editor.show(ui, cx.scenario, cx.out, scene);
    }
}
