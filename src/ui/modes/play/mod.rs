//! Play mode: any game, against the computer or between two people. No move edits the scenario.

mod aids;
mod controls;
mod match_view;
mod nim;
mod rigging;
mod rule;
mod status;
mod stones;
mod strip;

use egui::Ui;

pub use self::aids::{Aids, show_hints, signed};
pub use self::controls::pressed;
use self::match_view::MatchView;
pub use self::match_view::{AnyMatch, FirstMove, Length, StageParts};
use self::nim::NimPieces;
use self::rigging::Rigger;
pub use self::rigging::{RigView, addition_marks};
use self::rule::RulePieces;
use self::stones::StonePieces;
use crate::base::change::Revision;
use crate::base::words::{msg, tr};
use crate::document::Document;
use crate::games::Game;
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::rule::{Rule, RuleSetup};
use crate::lessons::examples::EXAMPLES;
use crate::lessons::play::{
    Match, Nim, RuleGame, Seats, Side, StoneGame, game_name, rules_in_words,
};
use crate::scenario::{Scenario, Setup};
use crate::ui::cx::{Cx, Mode, Request};
use crate::ui::games::stones::board::BoardView;
use crate::ui::widgets::{self, icon};

#[derive(Default)]
pub struct PlayMode {
    aids: Aids,
    /// One for each game.
    tables: [GameSession; Game::ALL.len()],
}

/// A game keeps its match for as long as what that was started from stays the same.
#[derive(Default)]
struct GameSession {
    /// Once the user has chosen.
    seats: Option<Seats>,
    start: Option<([Revision; 2], Setup, Seats)>,
    /// Unfair Nim begins with this.
    rigger: Option<Rigger>,
    running: Option<Box<dyn AnyMatch>>,
}

/// A match at `game` from the scenario's own position.
pub fn running(game: Game, scenario: &Scenario, seats: Seats, length: Length) -> Box<dyn AnyMatch> {
    match game {
        Game::Stones => {
            let game = StoneGame::new(scenario.board(), scenario.rules());
            let pieces = StonePieces::new(&game, scenario.board());
            MatchView::boxed(Match::new(game, seats), pieces, length)
        }
        Game::Piles => {
            MatchView::boxed(Match::new(Nim::of(scenario), seats), NimPieces::default(), length)
        }
        Game::Rule => MatchView::boxed(
            Match::new(RuleGame::of(scenario), seats),
            RulePieces::default(),
            length,
        ),
    }
}

/// A match at Nim, on piles that have been rigged.
pub fn rigged_match(piles: &RigView, scenario: &Scenario, seats: Seats) -> Box<dyn AnyMatch> {
    let game = Nim::new(piles.additions.sizes(scenario));
    MatchView::boxed(Match::new(game, seats), NimPieces::default(), Length::ToTheEnd)
}

impl PlayMode {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, board: &mut BoardView) {
        let (scenario, game) = (cx.scenario, cx.scenario.game());
        if let Some(text) = lack(scenario) {
            return nothing_to_play(ui, cx, text);
        }
        let (table, aids) = (&mut self.tables[game as usize], &mut self.aids);
        let seats = table.follow(scenario);
        widgets::side_panel(ui, |ui| table.show_panel(ui, cx, seats, aids));
        if let Some(running) = &mut table.running {
            running.show_stage(ui, cx, *aids, StageParts { board, pencil: &Default::default() });
        } else if let Some(rigger) = &mut table.rigger {
            widgets::stage(ui, |ui| rigger.show_stage(ui, cx, *aids));
        }
    }
}

impl GameSession {
    /// Starts afresh if the position, the rules or the seats have changed. Gives the seats.
    fn follow(&mut self, scenario: &Scenario) -> Seats {
        let (setup, board, mut rules) = (scenario.setup(), scenario.board(), Setup::default());
        let (position, is_rigged) = match setup.game {
            Game::Stones => {
                rules.stones.rules = setup.stones.rules;
                ([board.shape_revision(), board.stones_revision()], false)
            }
            Game::Piles => {
                rules.piles = setup.piles;
                ([scenario.piles_revision(); 2], setup.piles.question == PilesQuestion::Rigging)
            }
            Game::Rule => {
                rules.rule = RuleSetup { to: None, ..setup.rule.clone() };
                ([scenario.piles_revision(); 2], false)
            }
        };
        let usual = Seats::User(if is_rigged { Side::Second } else { Side::First });
        let seats = self.seats.unwrap_or(usual);
        let start = Some((position, rules, seats));
        if self.start != start {
            self.start = start;
            self.rigger = is_rigged.then(|| Rigger::new(scenario, seats));
            self.running =
                (!is_rigged).then(|| running(setup.game, scenario, seats, Length::ToTheEnd));
        }
        seats
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Cx, seats: Seats, aids: &mut Aids) {
        let scenario = cx.scenario;
        // A scenario's own title and notes are left out, for they often give its answer away.
        let name = game_name(scenario.game(), scenario.setup(), self.rigger.is_some());
        widgets::strong(ui, 15.0, name);
        let values = match scenario.game() {
            Game::Rule
                if Rule::parse(&scenario.setup().rule.text)
                    .is_ok_and(|it| it.calls_library("gain")) =>
            {
                tr!("Show the score still to come")
            }
            Game::Stones | Game::Rule => tr!("Show Grundy values"),
            Game::Piles => {
                choose_nim(ui, cx);
                tr!("Show the XOR")
            }
        };
        let rules = rules_in_words(scenario.game(), scenario.setup(), self.rigger.is_some());
        widgets::note(ui, rules.join(" "));
        let choices = [
            (Seats::User(Side::First), "", tr!("I go first")),
            (Seats::User(Side::Second), "", tr!("I go second")),
            (Seats::TwoPeople, "", tr!("Two people")),
        ];
        let mut chosen = seats;
        if widgets::segmented(ui, &mut chosen, &choices) {
            self.seats = Some(chosen);
            ui.ctx().request_repaint();
        }
        ui.add_space(4.0);
        let help = |ui: &mut Ui, aids: &mut Aids| {
            widgets::section(ui, tr!("Help"));
            aids.show_switches(ui, values);
        };
        match (&mut self.running, &mut self.rigger) {
            (Some(running), rigger) => {
                running.show_panel(ui, cx, *aids);
                let tells_all = aids.tells_leader() || running.is_finished();
                let rigs_again =
                    rigger.as_mut().is_some_and(|it| it.show_report(ui, cx, tells_all));
                help(ui, aids);
                running.show_hints(ui, cx);
                running.show_marked(ui, cx, *aids);
                self.running.take_if(|_| rigs_again);
            }
            (None, Some(rigger)) => {
                if rigger.show_panel(ui, scenario, *aids) {
                    self.running = Some(rigged_match(&rigger.piles, scenario, seats));
                }
                help(ui, aids);
                rigger.show_hints(ui, scenario);
            }
            (None, None) => {}
        }
    }
}

/// The same choice as Explore's, of which game the piles are for.
fn choose_nim(ui: &mut Ui, cx: &mut Cx) {
    let piles = cx.scenario.setup().piles;
    let plain = |misere| PilesSetup { question: PilesQuestion::Winner, misere, ..piles };
    let choices = [
        (plain(false), "", tr!("Plain")),
        (plain(true), "", tr!("Misère")),
        (PilesSetup { question: PilesQuestion::Rigging, ..piles }, "", tr!("Rigged first")),
    ];
    let mut chosen = piles;
    if widgets::segmented(ui, &mut chosen, &choices) {
        cx.set(msg!("changing the game"), |setup| setup.piles = chosen);
    }
}

/// Why the game on show cannot be played, if it plainly cannot.
fn lack(scenario: &Scenario) -> Option<&'static str> {
    let board = scenario.board();
    match scenario.game() {
        Game::Stones => {
            (board.stones().iter().all(|&node| board.dag().successors(node).is_empty()))
                .then(|| tr!("No stone can move. Put one on a node that an edge leaves."))
        }
        Game::Rule if scenario.setup().reads_text() => (!scenario.holds(Game::Rule))
            .then(|| tr!("There is no case yet. Type one that the script's input reads.")),
        Game::Piles | Game::Rule => {
            scenario.piles().is_empty().then(|| tr!("There are no piles yet. Add a few."))
        }
    }
}

fn nothing_to_play(ui: &mut Ui, cx: &mut Cx, text: &str) {
    widgets::stage(ui, |ui| {
        widgets::empty_state(ui, icon::GAME_CONTROLLER, tr!("Nothing to play"), text);
        ui.vertical_centered(|ui| {
            if widgets::primary_button(ui, icon::PENCIL_SIMPLE, tr!("Edit in Explore")).clicked() {
                cx.out.ask(Request::Mode(Mode::Explore));
            }
            let mut examples =
                EXAMPLES.iter().filter_map(|one| Some((one.name, one.scenario().ok()?)));
            if widgets::quiet_button(ui, icon::PLAY, tr!("Play an example")).clicked() {
                let game = cx.scenario.game();
                let (name, example) =
                    examples.find(|it| it.1.game() == game).unwrap_or_else(|| {
                        let blank = Scenario::new(Setup { game, ..Setup::default() });
                        (tr!("Untitled"), blank.with_piles(vec![5, 7, 9]))
                    });
                cx.out.ask(Request::Open(Box::new(Document::new(name, example)), Some(Mode::Play)));
            }
        });
    });
}
