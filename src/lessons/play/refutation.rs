//! Why a position is lost, in any game: each move, with the reply that beats it.

use serde::{Deserialize, Serialize};

use super::{Branching, Outcome};
use crate::base::budget::Budget;

/// A move, and the opponent's winning reply. There is none if being stuck wins for them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Exchange<T> {
    pub turn: T,
    pub reply: Option<T>,
}

#[derive(Serialize, Deserialize)]
pub struct Refutations<T> {
    pub list: Vec<Exchange<T>>,
    pub rest: Rest,
}

/// The moves that are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rest {
    None,
    NotAsked,
    TooHard,
}

impl<T> Exchange<T> {
    /// `game` after both moves.
    pub fn made_in<G: Branching<Turn = T>>(&self, game: &G) -> G {
        let mut game = game.clone();
        std::iter::once(&self.turn).chain(&self.reply).for_each(|turn| game.make(turn));
        game
    }
}

/// The first `most` moves of `game`, which is lost for the player to move.
pub fn refutations<G: Branching>(game: &G, most: usize, budget: &Budget) -> Refutations<G::Turn> {
    let Some(moves) = game.moves(most + 1, budget) else {
        return Refutations { list: Vec::new(), rest: Rest::TooHard };
    };
    let (mut list, mut rest) = (Vec::new(), Rest::None);
    for turn in moves {
        if list.len() == most {
            rest = Rest::NotAsked;
            break;
        }
        let mut after = game.clone();
        after.make(&turn);
        let found = after.judge(false, budget);
        if found.outcome != Some(Outcome::Win) {
            rest = Rest::TooHard;
            break;
        }
        list.push(Exchange { turn, reply: found.best });
    }
    Refutations { list, rest }
}
