//! The answers for plain Nim: who wins, why, and by which moves.

use egui::{Key, Label, Sides, Ui};

use super::answers::{EditorRequest, PileAnswers};
use crate::base::change::Patch;
use crate::base::words::{grouped, msg, tr, trn};
use crate::piles::NimMove;
use crate::scenario::Edit;
use crate::ui::cx::{Cx, HoverTarget, Mode, Request};
use crate::ui::games::stones::answers::winner;
use crate::ui::keys;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, List, ListColumn, Row};

pub fn move_in_words(piles: &[u64], NimMove { pile, leave }: NimMove) -> String {
    let [number, taken, left] = [pile as u64 + 1, piles[pile] - leave, leave].map(grouped);
    tr!("Take {taken} from pile {number}, leaving {left}", taken, number, left)
}

/// `answers` is `None` while they are being worked out.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    list: &mut List,
    answers: Option<&PileAnswers>,
) -> EditorRequest {
    let (scenario, piles) = (cx.scenario, cx.scenario.piles());
    let mut misere = scenario.setup().piles.misere ^ keys::shifted(ui, Key::M);
    widgets::switch(ui, &mut misere, tr!("Misère: taking the last stone loses"));
    cx.set(msg!("the change of rule"), |setup| setup.piles.misere = misere);
    let Some(answers) = answers.filter(|_| !piles.is_empty()) else {
        widgets::note(ui, tr!("In Nim, a move takes any number of stones from one pile."));
        return EditorRequest::default();
    };
    let (tone, title) = winner(answers.verdict.first_wins);
    widgets::pin_verdict(ui, tone, title, tr!("Proven"));
    widgets::banner(ui, tone, |ui| {
        let proven = |ui: &mut Ui| {
            widgets::chip(ui, Tone::Good, tr!("Proven")).on_hover_text(tr!("By Bouton's theorem"))
        };
        Sides::new().shrink_left().wrap().show(ui, |ui| widgets::headline(ui, title), proven);
        ui.add(Label::new(answers.verdict.reason()).wrap());
        if ui.link(tr!("Step through it")).clicked() {
            cx.out.ask(Request::Mode(Mode::Explain));
        }
    });
    let moves = &answers.winning;
    if moves.is_empty() {
        widgets::section(ui, tr!("No winning move"));
        return EditorRequest::default();
    }
    widgets::section(ui, &trn!(moves.len(), "{count} winning move", "{count} winning moves"));
    let columns = [(tr!("pile"), 1.0), (tr!("take"), 2.0), (tr!("leave"), 2.0)];
    let columns = columns.map(|(title, share)| ListColumn(title, share, true));
    if keys::pressed(ui, Key::P) {
        list.take_focus();
    }
    let touched = list.show(ui, 1.0, &columns, moves.len(), |row| {
        let NimMove { pile, leave } = moves[row];
        let cells = [pile as u64 + 1, piles[pile] - leave, leave].map(grouped);
        let row = Row { name: Some(move_in_words(piles, moves[row])), ..Row::new(cells) };
        row.lit(cx.out.lit == Some(HoverTarget::Pile(pile)), Tone::Good)
    });
    if let Some(NimMove { pile, leave }) = touched.clicked.map(|row| moves[row]) {
        cx.out.edit(msg!("a move"), Edit::Piles(Patch::replace([(pile, leave)])));
    }
    let taken = touched.hovered.map(|row| (moves[row].pile, moves[row].leave.into()));
    if let Some((pile, _)) = taken {
        cx.out.point_at(HoverTarget::Pile(pile));
        cx.out.hint(tr!("The grid shows what this move leaves · click to make it"));
    }
    EditorRequest { preview: taken.is_some(), taken, reveal: None }
}
