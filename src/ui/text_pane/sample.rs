//! Whether the answer to a case of a problem's page is the one that the page gives.

use egui::{RichText, Ui};

use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::query::{Query, Status, Task};
use crate::base::words::{shortened, tr};
use crate::document::sample::Agreement;
use crate::document::text_revisions;
use crate::scenario::Setup;
use crate::ui::cx::Cx;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Ink, icon};

/// With no agreement, the position is no longer the sample's.
#[derive(Default)]
pub struct SampleCheck(Query<Option<Agreement>, ([Revision; 2], Setup)>);

impl SampleCheck {
    pub fn show(&mut self, ui: &mut Ui, cx: &Cx) {
        let Some(sample) = cx.document.sample() else { return };
        let (game, setup) = (cx.scenario.game(), cx.scenario.setup());
        let key = (text_revisions(cx.scenario, game), setup.clone());
        self.0.follow_task(waker(ui), key, || {
            let input = (sample.clone(), cx.scenario.case(game), setup.clone());
            Task::new(input, |(sample, case, setup), worker| {
                let budget = worker.budget(Budget::live());
                (case == sample.case).then(|| sample.agreement(&setup, budget))
            })
        });
        let Status::Done(Some(agreement)) = self.0.status() else { return };
        let theirs = shortened(&sample.answer.replace('\n', " / "), 40);
        let (tone, sign, text) = match agreement {
            Agreement::Matches => {
                (Tone::Good, icon::CHECK_CIRCLE, tr!("Matches the sample: {theirs}", theirs))
            }
            Agreement::ByGuess => (
                Tone::Warn,
                icon::CHECK_CIRCLE,
                tr!("By the script's guess, it matches the sample: {theirs}", theirs),
            ),
            Agreement::FormulaOnly(ours) => (
                Tone::Formula,
                icon::WARNING,
                match ours {
                    Some(ours) => tr!(
                        "Only the formula matches the sample: {theirs}. The exact answer is {ours}.",
                        theirs,
                        ours
                    ),
                    None => tr!(
                        "The formula matches the sample: {theirs}. The exact answer is unknown.",
                        theirs
                    ),
                },
            ),
            Agreement::Differs(ours) => (
                Tone::Bad,
                icon::X_CIRCLE,
                tr!("The sample says {theirs}, but under these rules it is {ours}.", theirs, ours),
            ),
            Agreement::Untested => {
                (Tone::Muted, icon::INFO, tr!("The sample’s answer is {theirs}.", theirs))
            }
        };
        widgets::banner(ui, tone, |ui| {
            ui.horizontal_top(|ui| {
                ui.label(Ink::regular(15.0, Palette::of(ui).tone(tone)).rich(sign));
                ui.add(egui::Label::new(RichText::new(text).font(theme::bold(13.0))).wrap());
            });
        });
    }
}
