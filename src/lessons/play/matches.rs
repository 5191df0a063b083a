//! A match at any game: its moves, whose turn it is, and who was winning when.

use std::time::Duration;

use super::{Judgement, Playable, Seats, Side, Turn};
use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::query::{Query, Status, Task, Wake};
use crate::lessons::play::Outcome;

/// A drawn position ends the match when it has been there this often before.
const REPETITIONS: usize = 2;

/// How a position comes out with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Side(Side),
    Draw,
}

/// A move that has been made.
pub struct Ply<T> {
    pub turn: T,
    /// The computer made it without knowing who wins.
    pub is_guess: bool,
}

struct Judged<T> {
    judgement: Judgement<T>,
    fingerprint: Option<u64>,
}

pub struct Match<G: Playable> {
    game: G,
    pub seats: Seats,
    plies: Vec<Ply<G::Turn>>,
    /// One for the start and one for each ply.
    judged: Vec<Option<Judged<G::Turn>>>,
    at: usize,
    revision: Revision,
    /// The game comes back too, as judging it may have worked out its first position.
    judging: Query<(G, Judgement<G::Turn>)>,
    wants_long_search: bool,
}

impl<G: Playable> Match<G> {
    pub fn new(game: G, seats: Seats) -> Self {
        Self {
            game,
            seats,
            plies: Vec::new(),
            judged: vec![None],
            at: 0,
            revision: Revision::fresh(),
            judging: Query::default(),
            wants_long_search: false,
        }
    }

    /// The position on show.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn plies(&self) -> &[Ply<G::Turn>] {
        &self.plies
    }

    /// How many of the plies are on the board.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The move that led to the position on show.
    pub fn last_turn(&self) -> Option<&G::Turn> {
        self.plies[..self.at].last().map(|ply| &ply.turn)
    }

    /// Changes whenever a point of the match is gone to.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn to_move(&self) -> Side {
        Side::after(self.at)
    }

    /// Whether the plies reach the end of the game, though an earlier point may be on show.
    pub fn is_finished(&self) -> bool {
        self.judgement_at(self.plies.len()).is_some_and(|found| found.is_over)
    }

    /// How the game came out, if its end is on show.
    pub fn result(&self) -> Option<Lead> {
        self.judgement().filter(|found| found.is_over).and(self.lead(self.at))
    }

    pub fn awaits_person(&self) -> bool {
        self.result().is_none() && !self.seats.is_computer(self.to_move())
    }

    /// The move that the computer has chosen, if it is to move.
    pub fn computers_turn(&self) -> Option<&G::Turn> {
        let is_due = self.at == self.plies.len() && self.seats.is_computer(self.to_move());
        self.judgement().filter(|found| is_due && !found.is_over)?.best.as_ref()
    }

    pub fn judgement(&self) -> Option<&Judgement<G::Turn>> {
        self.judgement_at(self.at)
    }

    /// The judgement once `moves` moves have been made, if it is ready.
    pub fn judgement_at(&self, moves: usize) -> Option<&Judgement<G::Turn>> {
        Some(&self.judged.get(moves)?.as_ref()?.judgement)
    }

    /// How perfect play comes out once `moves` moves have been made, if that is known.
    pub fn lead(&self, moves: usize) -> Option<Lead> {
        Some(match self.judgement_at(moves)?.outcome? {
            Outcome::Win => Lead::Side(Side::after(moves)),
            Outcome::Lose => Lead::Side(Side::after(moves + 1)),
            Outcome::Draw => Lead::Draw,
        })
    }

    /// What `side` has scored at the point on show, if the game is for points.
    pub fn points(&self, side: Side) -> Option<i128> {
        let own = (0..self.at).filter(|&index| Side::after(index) == side);
        let points = own.map(|index| i128::from(self.plies[index].turn.gain())).sum();
        self.judgement_at(0)?.margin.and(Some(points))
    }

    /// Whether the ply at `index` gave a win or a draw away. No move can make its player's lot better.
    pub fn is_blunder(&self, index: usize) -> bool {
        self.lead(index).zip(self.lead(index + 1)).is_some_and(|(before, after)| before != after)
    }

    /// The place among the plies of the last one that threw the game.
    pub fn last_blunder(&self) -> Option<usize> {
        (0..self.plies.len()).rfind(|&index| self.is_blunder(index))
    }

    /// Whether the computer's latest move, or its next, is made without knowing who wins.
    pub fn is_guessing(&self) -> bool {
        let was_guess = self.plies[..self.at].iter().rev().take(2).any(|ply| ply.is_guess);
        let is_unknown = self.judgement().map_or(was_guess, |found| found.outcome.is_none());
        self.seats != Seats::TwoPeople && is_unknown
    }

    /// Makes a legal move from the point on show. Any later plies are forgotten.
    pub fn play(&mut self, turn: G::Turn) {
        self.play_on_from_here();
        let is_guess = self.seats.is_computer(self.to_move()) && self.is_guessing();
        self.plies.push(Ply { turn, is_guess });
        self.judged.push(None);
        self.go_to(self.at + 1);
    }

    /// Forgets the plies after the point on show.
    pub fn play_on_from_here(&mut self) {
        self.plies.truncate(self.at);
        self.judged.truncate(self.at + 1);
    }

    /// Shows the point after `moves` moves, or the last one.
    pub fn go_to(&mut self, moves: usize) {
        let moves = moves.min(self.plies.len());
        if moves < self.at {
            self.plies[moves..self.at].iter().rev().for_each(|ply| self.game.take_back(&ply.turn));
        } else {
            self.plies[self.at..moves].iter().for_each(|ply| self.game.make(&ply.turn));
        }
        (self.at, self.revision) = (moves, Revision::fresh());
        (self.judging, self.wants_long_search) = (Query::default(), false);
    }

    /// The latest earlier point at which a person was to move.
    pub fn last_choice(&self) -> Option<usize> {
        (0..self.at).rfind(|&moves| !self.seats.is_computer(Side::after(moves)))
    }

    pub fn restart(&mut self) {
        self.go_to(0);
        self.play_on_from_here();
    }

    /// Judges the point on show again, with more time and memory.
    pub fn search_longer(&mut self) {
        (self.judged[self.at], self.judging, self.wants_long_search) =
            (None, Query::default(), true);
    }

    /// Has the point on show judged, and takes the judgement in once it has come.
    pub fn follow(&mut self, wake: &Wake) {
        if self.judgement().is_some() {
            return;
        }
        let mut judgement = match self.judging.take() {
            Status::Done((game, judgement)) => {
                self.game = game;
                judgement
            }
            Status::Failed => Judgement::new(None, None),
            Status::Pending if self.judging.is_working() => return,
            Status::Pending => match self.game.at_a_glance() {
                Some(judgement) => judgement,
                None => return self.start_judging(wake),
            },
        };
        let fingerprint =
            self.game.fingerprint().filter(|_| judgement.outcome == Some(Outcome::Draw));
        let same_mover = self.judged[self.at % 2..self.at].iter().step_by(2).flatten();
        let before = same_mover.filter(|it| fingerprint.is_some() && it.fingerprint == fingerprint);
        judgement.is_over |= before.count() >= REPETITIONS;
        self.judged[self.at] = Some(Judged { judgement, fingerprint });
    }

    fn start_judging(&mut self, wake: &Wake) {
        let budget = if self.wants_long_search {
            Budget::asked().with_time(Some(Duration::from_secs(30)))
        } else if self.at > 0
            && self.judgement_at(self.at - 1).is_some_and(|it| it.outcome.is_none())
        {
            // The position before was too large, so this one will hardly be less so.
            Budget::live().with_time(Some(Duration::from_millis(700)))
        } else {
            Budget::live()
        };
        let input = (self.game.clone(), self.seats.is_computer(self.to_move()), budget);
        let task = Task::new(input, |(game, must_move, budget): (G, _, _), worker| {
            let judgement = game.judge(must_move, &worker.budget(budget));
            (game, judgement)
        });
        self.judging = Query::start_task(wake.clone(), task);
    }
}
