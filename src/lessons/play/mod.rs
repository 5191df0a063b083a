//! Playing any game out: its positions, the computer's strategies, and matches.

#[cfg(feature = "window")]
mod drawing;
#[cfg(feature = "window")]
mod graph;
#[cfg(feature = "window")]
mod matches;
mod nim;
#[cfg(feature = "window")]
mod offer;
#[cfg(feature = "window")]
mod refutation;
mod rigging;
mod rule;
mod rules;
mod seats;
mod stones;
#[cfg(all(test, feature = "window"))]
mod tests;

pub use nim::{Nim, Take};
pub use rigging::Additions;
pub use rule::{RuleGame, RuleMove, sum_words};
pub use rules::{game_name, rules_in_words};
pub use seats::{Seats, Side};
pub use stones::{MoveVerdicts, StoneGame, edge_words, node_name};
#[cfg(feature = "window")]
pub use {
    drawing::{Drawing, DrawnMove, DrawnParts},
    graph::{GameGraph, GraphExtent, GraphMove, NoBoard},
    matches::{Lead, Match},
    offer::{MoveOffer, OfferRequest, OfferedMove, WinningMoves},
    refutation::{Exchange, Refutations, Rest, refutations},
};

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

/// A game whose moves can be gone through one by one.
pub trait Branching: Playable {
    /// The first `most` of the moves that a player tells apart, unless they are out of reach.
    fn moves(&self, most: usize, budget: &Budget) -> Option<Vec<Self::Turn>>;
}

/// A move in a game that started from a scenario.
pub trait Turn: Clone + Plain {
    fn words(&self, scenario: &Scenario) -> String;

    /// The points that it scores.
    fn gain(&self) -> i64 {
        0
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Judgement<T> {
    /// For the player to move. `None` if the position is too large to solve.
    pub outcome: Option<Outcome>,
    /// A winning move if one is known, and otherwise the best on offer.
    pub best: Option<T>,
    pub is_over: bool,
    /// In a game for points, how far ahead the player to move ends with best play.
    pub margin: Option<i128>,
    /// Why the game cannot go on.
    pub fault: Option<RuleError>,
}

impl<T: Turn> Judgement<T> {
    pub fn new(outcome: Option<Outcome>, best: Option<T>) -> Self {
        Self { outcome, best, is_over: false, margin: None, fault: None }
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

    /// The best move, unless it is no better than any other.
    pub fn advice(&self) -> Option<&T> {
        self.best.as_ref().filter(|_| self.outcome != Some(Outcome::Lose) || self.margin.is_some())
    }

    /// What can be said of `game`, which this is the judgement of, from the least telling on.
    pub fn hints(&self, game: &impl Playable<Turn = T>, scenario: &Scenario) -> Vec<String> {
        let words = self.best.as_ref().map(|turn| turn.words(scenario));
        match (self.winning(), self.outcome, words) {
            (.., Some(turn)) if let Some(margin) = self.margin => {
                let points = margin.unsigned_abs();
                let ending = match margin {
                    1.. => tr!("With best play you end {points} ahead.", points),
                    0 => tr!("With best play you end level.").into(),
                    _ => tr!("With best play you end {points} behind.", points),
                };
                vec![ending, tr!("Play {turn}.", turn)]
            }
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
            None if self.margin.is_some() || self.outcome == Some(Outcome::Draw) => {
                tr!("After {turn}, the game is over, and you have not won.", turn)
            }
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
