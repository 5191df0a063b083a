//! Playing any game out: its positions, the computer's strategies, and matches.

#[cfg(feature = "window")]
mod matches;
mod nim;
mod rigging;
mod rule;
mod rules;
mod seats;
mod stones;

#[cfg(feature = "window")]
pub use matches::{Lead, Match};
pub use nim::{Nim, Take};
pub use rigging::Additions;
pub use rule::{MoveOffer, OfferRequest, RuleGame, RuleMove, WinningMoves, sum_words};
pub use rules::{game_name, rules_in_words};
pub use seats::{Seats, Side};
pub use stones::{MoveVerdicts, StoneGame, edge_words, node_name};

use serde::{Deserialize, Serialize};

use crate::base::budget::Budget;
use crate::base::platform::Plain;
use crate::base::words::tr;
pub use crate::games::rule::Outcome;
use crate::games::rule::RuleError;
use crate::scenario::Scenario;

/// A position that moves are made on and taken back from. It is cheap to clone and send to a worker.
pub trait Playable: Clone + Plain {
    type Turn: Turn;

    fn make(&mut self, turn: &Self::Turn);

    fn take_back(&mut self, turn: &Self::Turn);

    /// The judgement, if it takes no search.
    fn at_a_glance(&self) -> Option<Judgement<Self::Turn>> {
        None
    }

    /// With `must_move`, a move is wanted even if all of them lose.
    fn judge(&self, must_move: bool, budget: &Budget) -> Judgement<Self::Turn>;

    /// Hints at the winning move `turn`, from the least telling to the most.
    fn hints(&self, turn: &Self::Turn, scenario: &Scenario) -> [String; 3];

    /// Tells positions apart, in a game where one can come again.
    fn fingerprint(&self) -> Option<u64> {
        None
    }
}

/// A move in a game that started from a scenario.
pub trait Turn: Clone + Plain {
    fn words(&self, scenario: &Scenario) -> String;
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Judgement<T> {
    /// For the player to move. `None` if the position is too large to solve.
    pub outcome: Option<Outcome>,
    /// A winning move if one is known, and otherwise the best on offer.
    pub best: Option<T>,
    pub is_over: bool,
    /// Why the game cannot go on.
    pub fault: Option<RuleError>,
}

impl<T: Turn> Judgement<T> {
    pub fn new(outcome: Option<Outcome>, best: Option<T>) -> Self {
        Self { outcome, best, is_over: false, fault: None }
    }

    /// Of a position with no move.
    fn stuck(misere: bool) -> Self {
        Self {
            is_over: true,
            ..Self::new(Some(if misere { Outcome::Win } else { Outcome::Lose }), None)
        }
    }

    pub fn winning(&self) -> Option<&T> {
        self.best.as_ref().filter(|_| self.outcome == Some(Outcome::Win))
    }

    /// What can be said of `game`, which this is the judgement of, from the least telling on.
    pub fn hints(&self, game: &impl Playable<Turn = T>, scenario: &Scenario) -> Vec<String> {
        let words = self.best.as_ref().map(|turn| turn.words(scenario));
        match (self.winning(), self.outcome, words) {
            (Some(turn), ..) => game.hints(turn, scenario).into(),
            (_, Some(Outcome::Draw), Some(turn)) => {
                vec![
                    tr!("No move wins, but you can hold a draw.").into(),
                    tr!("Play {turn}.", turn),
                ]
            }
            (_, None, turn) => [tr!("This position is too large to solve in a moment.").into()]
                .into_iter()
                .chain(turn.map(|turn| tr!("As a guess, {turn}.", turn)))
                .collect(),
            _ => vec![tr!("Every move loses against perfect play.").into()],
        }
    }

    /// Why `turn`, which led to the position that this is the judgement of, does not win.
    pub fn refutation(&self, turn: &T, scenario: &Scenario) -> String {
        let turn = turn.words(scenario);
        match self.best.as_ref().map(|reply| reply.words(scenario)) {
            None => tr!("After {turn}, your opponent cannot move, and so wins.", turn),
            Some(reply) if self.outcome == Some(Outcome::Draw) => {
                tr!("After {turn}, your opponent answers {reply} and holds a draw.", turn, reply)
            }
            Some(reply) => tr!(
                "After {turn}, your opponent answers {reply} and can then force a win.",
                turn,
                reply
            ),
        }
    }
}
