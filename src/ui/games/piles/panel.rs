//! The pile answers: who wins, or the fewest stones to add, with the working below.

use egui::{Key, Label, Ui};

use super::answers::{EditorRequest, PileAnswers};
use super::plain;
use crate::base::change::Patch;
use crate::base::words::{grouped, msg, tr, trn};
use crate::games::piles::PilesQuestion;
use crate::piles::{CarryTable, Rigging};
use crate::scenario::Edit;
use crate::ui::cx::{Cx, HoverTarget, Outbox};
use crate::ui::games::stones::answers::winner;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    List, ListColumn, Row, banner, headline, icon, note, pin_verdict, primary_button, section,
    switch,
};
use crate::ui::{games, keys};

/// The choice between the two games. It stands above the answers, which change in height.
pub fn questions(ui: &mut Ui, cx: &mut Cx) {
    let mut question = cx.scenario.setup().piles.question;
    let questions = [
        (PilesQuestion::Winner, icon::TROPHY, tr!("Who wins?")),
        (PilesQuestion::Rigging, icon::SCALES, tr!("Rig the piles")),
    ];
    if games::tabs(ui, &mut question, &questions) {
        cx.set(msg!("the change of game"), |setup| setup.piles.question = question);
    }
}

/// What the room may see.
pub struct RevealedParts {
    pub xor: bool,
    /// The stones that are added or taken.
    pub stones: bool,
}

/// Puts the questions to the room.
pub fn reveal(cx: &mut Cx, answers: Option<&PileAnswers>) -> RevealedParts {
    let piles = cx.scenario.piles();
    let mut ask = |question, answer: &dyn Fn(&PileAnswers) -> (Tone, String)| {
        cx.out.reveals(question, || answers.map_or((Tone::Muted, tr!("Working…").into()), answer))
    };
    let xor = ask(tr!("What is the XOR?"), &|answers| (Tone::Accent, grouped(answers.verdict.xor)));
    if cx.scenario.setup().piles.question == PilesQuestion::Rigging {
        return RevealedParts {
            xor,
            stones: ask(tr!("How few stones make the second player win?"), &title),
        };
    }
    let who = match cx.scenario.setup().piles.misere {
        true => tr!("Who wins if the last stone loses?"),
        false => tr!("Who wins?"),
    };
    ask(who, &|answers| {
        let (tone, winner) = winner(answers.verdict.first_wins);
        (tone, format!("{winner} · {}", tr!("Proven")))
    });
    let first_move = |answers: &PileAnswers| match answers.winning.first() {
        Some(&first) => (Tone::Good, plain::move_in_words(piles, first)),
        None => (Tone::Accent, tr!("None").into()),
    };
    RevealedParts { xor, stones: ask(tr!("Which move wins?"), &first_move) }
}

fn title(answers: &PileAnswers) -> (Tone, String) {
    match &answers.rigging {
        Ok(rigging) => (Tone::Good, trn!(rigging.total, "Add {count} stone", "Add {count} stones")),
        Err(_) => (Tone::Bad, tr!("Impossible").to_owned()),
    }
}

/// `answers` is `None` while they are being worked out.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    list: &mut List,
    answers: Option<&PileAnswers>,
) -> EditorRequest {
    let (scenario, piles) = (cx.scenario, cx.scenario.piles());
    if scenario.setup().piles.question == PilesQuestion::Winner {
        return plain::show(ui, cx, list, answers);
    }
    let mut asked = EditorRequest::default();
    if piles.is_empty() {
        banner(ui, Tone::Muted, |ui| {
            headline(ui, tr!("No piles yet"));
            note(
                ui,
                tr!("Unfair Nim asks for the fewest stones to add so that the piles' XOR is zero."),
            );
        });
    } else if let Some(answers) = answers {
        asked.preview = verdict(ui, cx, answers);
    }
    let mut one_pile = scenario.setup().piles.one_pile ^ keys::pressed(ui, Key::O);
    switch(ui, &mut one_pile, tr!("All stones on one pile"));
    cx.set(msg!("the change of rule"), |setup| setup.piles.one_pile = one_pile);
    let Some(answers) = answers.filter(|_| !piles.is_empty()) else { return asked };
    if !answers.after.is_empty() {
        section(ui, tr!("Which pile gets how many"));
        asked.reveal = additions(ui, list, cx.out, piles, &answers.after);
    }
    method(ui, answers, one_pile);
    asked
}

/// The answer in words. Gives whether its button is being pointed at.
fn verdict(ui: &mut Ui, cx: &mut Cx, answers: &PileAnswers) -> bool {
    let rigging = answers.rigging.as_ref();
    let (tone, title) = title(answers);
    pin_verdict(ui, tone, &title, "");
    let cheaper =
        answers.on_any_piles.filter(|&any| rigging.map(|rigging| rigging.total) != Ok(any));
    let inner = banner(ui, tone, |ui| {
        let why = match rigging {
            Ok(Rigging { total: 0, .. }) => {
                tr!("The XOR is already zero, so the second player wins.").to_owned()
            }
            Ok(_) => {
                tr!("That is the fewest that make the XOR zero, so that the second player wins.")
                    .to_owned()
            }
            Err(why) => tr!("The XOR cannot be made zero: {why}.", why),
        };
        headline(ui, title);
        ui.add(Label::new(why).wrap());
        if let Some(stones) = cheaper {
            note(
                ui,
                trn!(
                    stones,
                    "Spread over several piles, {count} stone would do.",
                    "Spread over several piles, {count} stones would do."
                ),
            );
        }
        rigging.is_ok_and(|rigging| rigging.total > 0 && apply_button(ui, cx, rigging))
    });
    inner.inner
}

fn apply_button(ui: &mut Ui, cx: &mut Cx, rigging: &Rigging) -> bool {
    let Some(grown) = rigging.grown(cx.scenario.piles()) else {
        note(
            ui,
            tr!("They cannot be added here: a pile would pass 2^64 − 1, the most that a scenario \
                 holds."),
        );
        return false;
    };
    let button = primary_button(ui, icon::CHECK, tr!("Add the stones"));
    if button.clicked() || keys::pressed(ui, Key::A) {
        cx.out.edit(msg!("adding the stones"), Edit::Piles(Patch::replace(grown)));
        cx.out.say(
            Tone::Good,
            trn!(
                rigging.total,
                "Added {count} stone: the XOR is now zero.",
                "Added {count} stones: the XOR is now zero."
            ),
        );
    }
    if button.hovered() {
        cx.out.hint(tr!("The grid shows the bits as they would be · click to add the stones (A)"));
    }
    button.hovered() || button.has_focus()
}

/// A row for each pile that grows: at most 66 do. Gives the one that was clicked.
fn additions(
    ui: &mut Ui,
    list: &mut List,
    out: &mut Outbox,
    piles: &[u64],
    after: &[(usize, u128)],
) -> Option<usize> {
    let columns =
        [(tr!("pile"), 0.8), (tr!("add"), 1.0), (tr!("before"), 1.0), (tr!("after"), 1.0)];
    let columns = columns.map(|(title, share)| ListColumn(title, share, true));
    // Long numbers leave room for only what is added. The grid has the rest.
    let is_narrow = after.iter().any(|&(_, size)| size >= 10_000_000);
    let brief = [columns[0], ListColumn(columns[1].0, 2.2, true)];
    let touched =
        list.show(ui, 0.6, if is_narrow { &brief[..] } else { &columns }, after.len(), |row| {
            let (pile, size) = after[row];
            let cells =
                [pile as u128 + 1, size - u128::from(piles[pile]), piles[pile].into(), size];
            let [number, added, before, size] = cells.map(grouped);
            let name = Some(tr!(
                "Pile {number} gets {added}: {before} → {size}",
                number,
                added,
                before,
                size
            ));
            let row = Row { name, ..Row::new([number, format!("+{added}"), before, size]) };
            row.lit(out.lit == Some(HoverTarget::Pile(pile)), Tone::Accent)
        });
    if let Some(row) = touched.hovered {
        out.point_at(HoverTarget::Pile(after[row].0));
        out.hint(tr!("Click to go to this pile"));
    }
    touched.clicked.map(|row| after[row].0)
}

/// Which method gave the answer.
fn method(ui: &mut Ui, answers: &PileAnswers, one_pile: bool) {
    section(ui, tr!("How it is known"));
    match &answers.trellis {
        _ if one_pile => {
            note(
                ui,
                tr!("One pile must become the XOR of all the others. Of those that would grow by \
                     it, the cheapest is taken."),
            );
        }
        Some(_) => {
            note(
                ui,
                tr!("The carry DP adds in binary from bit 0 up, keeping the cheapest way to each \
                     set of piles that carry."),
            );
        }
        None => {
            let text = tr!(
                "With more than {most} piles the sweep answers, and the carry DP is not drawn. \
                 It lifts the cheapest pile in each odd column, from the highest down, and is \
                 proven to give the same minimum.",
                most = CarryTable::MAX_PILES
            );
            note(ui, text);
        }
    }
}
