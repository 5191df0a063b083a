//! The banner that says how a match stands.

use egui::Ui;

use super::aids::signed;
use crate::base::words::{grouped, tr};
use crate::lessons::play::{Lead, Match, Playable, Seats, Side, Turn};
use crate::scenario::Scenario;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, icon};

pub fn lead_tone(seats: Seats, lead: Lead) -> Tone {
    match lead {
        Lead::Side(side) => seats.choose(side, [Tone::Good, Tone::Bad, Tone::Accent, Tone::Warn]),
        Lead::Draw => Tone::Warn,
    }
}

pub fn lead_sentence(seats: Seats, lead: Lead) -> &'static str {
    let Lead::Side(side) = lead else { return tr!("Perfect play is a draw") };
    let sentences = [
        tr!("You are winning"),
        tr!("The computer is winning"),
        tr!("The first player is winning"),
        tr!("The second player is winning"),
    ];
    seats.choose(side, sentences)
}

/// The score, if the game is for points.
pub fn show_points<G: Playable>(ui: &mut Ui, state: &Match<G>) {
    if state.points(Side::First).is_none() {
        return;
    }
    widgets::columns(ui, 100.0, [Side::First, Side::Second], |ui, side| {
        let names = [tr!("You"), tr!("Computer"), tr!("First"), tr!("Second")];
        let (name, points) = (state.seats.choose(side, names), state.points(side).unwrap_or(0));
        let card = widgets::card(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                widgets::strong(ui, 26.0, points.to_string());
                widgets::note(ui, name);
            })
        });
        widgets::described(&card.response, || tr!("{name}: score {points}", name, points));
    });
}

/// Says whose turn it is. `task` tells a person how to move.
pub fn show_turn<G: Playable>(ui: &mut Ui, state: &mut Match<G>, task: &str, tells_leader: bool) {
    let (seats, mover) = (state.seats, state.to_move());
    let (is_computers, is_past) = (seats.is_computer(mover), state.at() < state.plies().len());
    widgets::banner(ui, if is_computers { Tone::Muted } else { Tone::Accent }, |ui| {
        let titles = [
            tr!("Your move"),
            tr!("The computer's move"),
            tr!("First player to move"),
            tr!("Second player to move"),
        ];
        widgets::headline(ui, seats.choose(mover, titles));
        widgets::pin_verdict(ui, Tone::Accent, seats.choose(mover, titles), "");
        if !is_computers {
            widgets::note(ui, task);
            if is_past {
                widgets::note(ui, tr!("A move made here replaces the rest of the game."));
            }
        } else if is_past {
            widgets::note(ui, tr!("You are looking back at the game."));
            if widgets::quiet_button(ui, icon::PLAY, tr!("Play on from here")).clicked() {
                state.play_on_from_here();
            }
        } else if state.judgement().is_some_and(|found| found.best.is_none()) {
            widgets::note(ui, tr!("It has found no move to make."));
        } else {
            widgets::busy(ui, tr!("Thinking…"));
        }
        if state.is_guessing() {
            let text = tr!("This position is too large to solve, so the computer is guessing.");
            signed(ui, Tone::Warn, icon::WARNING, text.into());
        }
        if tells_leader || state.is_finished() {
            let (tone, text) = match (state.lead(state.at()), state.judgement()) {
                (Some(lead), _) => (lead_tone(seats, lead), lead_sentence(seats, lead)),
                (None, Some(_)) => (Tone::Warn, tr!("Who is winning is unknown")),
                (None, None) => (Tone::Muted, tr!("Working out who is winning…")),
            };
            widgets::chip(ui, tone, text);
        }
    });
}

/// Says how the game came out, and why.
pub fn show_result<G: Playable>(ui: &mut Ui, state: &mut Match<G>, end: Lead, scenario: &Scenario) {
    let (seats, throw) = (state.seats, state.last_blunder());
    widgets::banner(ui, lead_tone(seats, end), |ui| {
        let (title, ending) = ending(state, end);
        widgets::headline(ui, title);
        widgets::pin_verdict(ui, lead_tone(seats, end), title, "");
        ui.label(ending);
        if let Some(index) = throw {
            let (number, turn) = (grouped(index + 1), state.plies()[index].turn.words(scenario));
            let stories = [
                tr!("You threw the game at move {number}: {turn}.", number, turn),
                tr!("The computer threw the game at move {number}: {turn}.", number, turn),
                tr!("The first player threw the game at move {number}: {turn}.", number, turn),
                tr!("The second player threw the game at move {number}: {turn}.", number, turn),
            ];
            ui.label(seats.choose(Side::after(index), stories));
        } else if !state.plies().is_empty() && state.lead(0) == Some(end) {
            ui.label(match end {
                Lead::Draw => tr!("It was a draw from the start."),
                Lead::Side(side) if seats.is_computer(side) => {
                    tr!("It was lost from the start: no move of yours could have won.")
                }
                Lead::Side(_) => tr!("It was won from the start, and never let go."),
            });
        }
        ui.horizontal_wrapped(|ui| {
            if !state.plies().is_empty()
                && widgets::primary_button(ui, icon::ARROW_CLOCKWISE, tr!("Play again")).clicked()
            {
                state.restart();
            } else if let Some(index) = throw
                && widgets::quiet_button(ui, icon::ARROW_U_UP_LEFT, tr!("Back to the mistake"))
                    .clicked()
            {
                state.go_to(index);
            }
        });
    });
}

/// The result's title, and what ended the game.
fn ending<G: Playable>(state: &Match<G>, end: Lead) -> (&'static str, String) {
    let (seats, mover, found) = (state.seats, state.to_move(), state.judgement());
    let margin = found.and_then(|it| it.margin).map(i128::unsigned_abs);
    let Lead::Side(winner) = end else {
        let cause = match found.and_then(|it| it.best.as_ref()) {
            Some(_) => tr!("This position has come three times, and nobody can force a win."),
            None => tr!("No move is left, and neither player has won."),
        };
        return (tr!("A draw"), cause.into());
    };
    let titles = [
        tr!("You win!"),
        tr!("The computer wins"),
        tr!("game over" => "The first player wins"),
        tr!("game over" => "The second player wins"),
    ];
    let stuck = [
        tr!("You cannot move."),
        tr!("The computer cannot move."),
        tr!("The first player cannot move."),
        tr!("The second player cannot move."),
    ];
    let cause = match margin {
        Some(points) => tr!("No move is left, and the lead is {points}.", points),
        None if mover == winner => tr!("Here, the win goes to whoever cannot move.").into(),
        None => seats.choose(mover, stuck).into(),
    };
    (seats.choose(winner, titles), cause)
}
