//! Nim and Unfair Nim in the window: the piles, their editor, and their answers.

mod addition;
mod answers;
mod editor;
mod line;
mod numbers;
mod panel;
mod plain;
mod scene;
mod trellis;
mod view;

use egui::Ui;

pub use self::addition::ColumnAddition;
use self::answers::PileAnswers;
pub use self::editor::PileEditor;
pub use self::line::PileLine;
pub use self::scene::{PileAction, PileControl, PileMark, PileScene};
use self::trellis::TrellisView;
pub use self::view::PileView;
use crate::base::change::Revision;
use crate::base::query::Query;
use crate::base::words::tr;
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::ui::cx::Cx;
use crate::ui::wake::waker;
use crate::ui::widgets::{List, ready, side_panel, stage, under_stage_of};

/// Up to this many piles, working out an answer takes well under a frame.
pub const QUICK_PILES: usize = 20_000;

/// Explore mode for the piles: the editor, with the answers following every edit.
#[derive(Default)]
pub struct PilesExplorer {
    editor: PileEditor,
    answers: Query<PileAnswers, (Revision, PilesSetup)>,
    trellis: TrellisView,
    list: List,
    /// The document and case that the views are about.
    identity: Revision,
}

impl PilesExplorer {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if std::mem::replace(&mut self.identity, cx.document.shown_id()) != self.identity {
            (self.editor, self.trellis) = Default::default();
        }
        let (scenario, piles) = (cx.scenario, cx.scenario.piles());
        let setup = scenario.setup().piles;
        let (rule, is_rigging) = (setup.rule(), setup.question == PilesQuestion::Rigging);
        let key = (scenario.piles_revision(), setup);
        let answers = self.answers.get(waker(ui), key, piles.len() <= QUICK_PILES, || {
            let piles = piles.to_vec();
            move |_: &_| PileAnswers::new(&piles, setup)
        });
        let (asked, answers) = side_panel(ui, |ui| {
            panel::questions(ui, cx);
            let answers = ready(ui, answers, tr!("Working…")).map(|answers| &*answers);
            (panel::show(ui, cx, &mut self.list, answers), answers)
        });
        if let Some(pile) = asked.reveal {
            self.editor.select(pile);
        }
        let panel::RevealedParts { xor: show_xor, stones: is_revealed } =
            panel::reveal(cx, answers);
        let answers = answers.filter(|_| is_revealed);
        let presented =
            answers.and_then(|it| it.winning.first()).filter(|_| cx.out.revealed.is_some());
        let taken = asked.taken.or(presented.map(|it| (it.pile, it.leave.into())));
        let answers = answers.filter(|_| is_rigging);
        let mut column = None;
        if let Some(trellis) = answers.and_then(|answers| answers.trellis.as_ref()) {
            let heights = [110.0, (ui.available_height() * 0.27).clamp(140.0, 230.0)];
            column = under_stage_of(
                ui,
                PileEditor::height_for(piles.len()),
                tr!("Carries"),
                heights,
                |ui| self.trellis.show(ui, trellis, rule, cx.out),
            );
        }
        let after = answers.map_or(taken.as_slice(), |answers| &answers.after);
        let scene =
            PileScene { after, column, preview: asked.preview, show_xor, ..PileScene::new(piles) };
        stage(ui, |ui| self.editor.show(ui, scenario, cx.out, scene));
    }
}
