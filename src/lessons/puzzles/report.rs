//! A puzzle worked out: whether it can be solved, by which answers, and how hard it is.

use std::collections::BTreeSet;
use std::fmt;

use super::survey::Survey;
use super::{Claim, Measure, flip, riggings, turns};
use crate::base::budget::Budget;
use crate::base::words::{tr, trn};
use crate::games::Game;
use crate::games::rule::RuleError;
use crate::games::stones::Board;
use crate::lessons::play::{RuleMove, Take};
use crate::piles::{self, Impossible, PileRule};
use crate::scenario::{Goal, Puzzle, Scenario, TweakKind};
use crate::stones::{Count, Move, Solver, grundy_values};

/// Nobody fills in values on more nodes than this, or adds to more piles.
pub const MOST_ENTRIES: usize = 500;
/// No more right answers than this are listed.
pub(super) const MOST_ANSWERS: usize = 1000;
/// A larger scenario is not worked out at all.
const MOST_PARTS: usize = 200_000;

/// A right answer. A game that is played out is answered by its first move.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Steps(Move),
    Take(Take),
    Play(RuleMove),
    Claim(Claim),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// At least one right answer, the simplest first, or why there is no fair puzzle here.
    pub answers: Result<Vec<Answer>, Flaw>,
    /// How many answers are right.
    pub ways: Ways,
    /// The fewest edits or added stones that work, where the goal has such a thing.
    pub least: Option<u128>,
    pub measure: Option<Measure>,
    /// Every move that the formula likes loses.
    pub is_trap: bool,
    /// The moves that a count counts, as many as are listed.
    pub counted: Vec<Move>,
    pub basis: Basis,
}

/// What the right answers rest on.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// The parts of the position have these Grundy values, and their XOR must become zero.
    Values(Vec<u64>),
    /// The formula is proven right for this board.
    Formula,
    /// Misère Nim, with at most one pile above 1.
    MisereEnding,
    Search,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ways {
    Exactly(Count),
    AtLeast(Count),
}

/// What keeps a scenario from being a fair puzzle.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("{}", tr!("It cannot be solved: no first move wins."))]
    NoWinningMove,
    #[error("{}", tr!("It cannot be solved: no edits within the budget make the second player win."))]
    NoEdits,
    #[error("{}", tr!("It cannot be solved: {reason}.", reason = .0))]
    Impossible(Impossible),
    #[error("{0}")]
    Trivial(Triviality),
    #[error("{}", tr!("It is too large to verify."))]
    TooLarge,
    #[error("{}", tr!("Its rule cannot be played: {cause}", cause = .0))]
    Rule(RuleError),
    #[error("{}", tr!("No small position of this rule makes a puzzle."))]
    NoneFound,
    #[error("{}", tr!("This game has too few different small puzzles."))]
    TooFew,
}

impl From<RuleError> for Flaw {
    fn from(error: RuleError) -> Self {
        if matches!(error, RuleError::Unknown(_)) { Self::TooLarge } else { Self::Rule(error) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Triviality {
    #[error("{}", tr!("There is nothing to solve: no stone can move."))]
    NoMove,
    #[error("{}", tr!("There is nothing to solve: no move can be made."))]
    NoTurn,
    #[error("{}", tr!("There is nothing to solve: no node is left to fill in."))]
    NoBlank,
    #[error("{}", tr!("There is nothing to solve: the second player wins already."))]
    SecondWins,
}

impl Report {
    /// Works the puzzle out, if there is one. What `budget` does not settle is too large to verify.
    pub fn new(scenario: &Scenario, budget: &Budget) -> Option<Self> {
        let Puzzle { game, goal, .. } = scenario.setup().puzzle.as_ref()?;
        Some(match goal {
            _ if Self::is_beyond(scenario) => Flaw::TooLarge.into(),
            Goal::FindMove | Goal::Win | Goal::CountMoves => match game {
                Game::Stones => moves(scenario, goal, budget),
                Game::Piles => turns::of_nim(scenario),
                Game::Rule => turns::of_rule(scenario, budget),
            },
            Goal::FillGrundy => values(scenario.board()),
            Goal::Flip { budget: edits, allow } => flips(scenario, *edits, allow, budget),
            Goal::Rig | Goal::RigAndWin => rigging(scenario),
        })
    }

    /// Whether `scenario` is too large to try, or even to copy for a worker.
    pub fn is_beyond(scenario: &Scenario) -> bool {
        let board = scenario.board();
        board.node_count() + board.edge_count() + board.stones().len() + scenario.piles().len()
            > MOST_PARTS
    }

    /// Of a puzzle whose answers are these and no others.
    pub(super) fn listing(
        answers: impl IntoIterator<Item = Answer>,
        measure: Option<Measure>,
    ) -> Self {
        let answers: Vec<_> = answers.into_iter().collect();
        let ways = Ways::Exactly(answers.len().into());
        Self {
            answers: Ok(answers),
            ways,
            least: None,
            measure,
            is_trap: false,
            counted: Vec::new(),
            basis: Basis::Search,
        }
    }
}

impl From<Flaw> for Report {
    fn from(flaw: Flaw) -> Self {
        Self { answers: Err(flaw), ..Self::listing([], None) }
    }
}

impl fmt::Display for Ways {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Exactly(ways) => {
                trn!(ways, "It can be solved in {count} way.", "It can be solved in {count} ways.")
            }
            Self::AtLeast(ways) => trn!(
                ways,
                "It can be solved in at least {count} way.",
                "It can be solved in at least {count} ways."
            ),
        })
    }
}

fn moves(scenario: &Scenario, goal: &Goal, budget: &Budget) -> Report {
    let (dag, stones, rules) =
        (scenario.board().dag(), scenario.board().stones(), scenario.rules());
    if stones.iter().all(|&node| dag.successors(node).is_empty()) {
        return Flaw::Trivial(Triviality::NoMove).into();
    }
    let mut solver = Solver::new(dag.clone(), rules);
    let mut exact = solver.solve(stones, budget);
    let survey = Survey::new(&mut solver, dag, rules, stones, budget).ok().flatten();
    let is_trap = survey.as_ref().is_some_and(Survey::is_trap);
    exact.moves.sort_by_key(|turn| turn.steps().len());
    let report = match (goal, exact.count) {
        (Goal::CountMoves, None) => Flaw::TooLarge.into(),
        (Goal::CountMoves, Some(count)) => {
            let measure = survey.map(|survey| Measure::Moves(survey.moves()));
            Report {
                counted: exact.moves,
                ..Report::listing([Answer::Claim(Claim::Count(count))], measure)
            }
        }
        _ if exact.first_wins == Some(false) => Flaw::NoWinningMove.into(),
        // Any move that the solver might try must be one that can be judged.
        (_, None) if exact.proof.is_none() || exact.moves.is_empty() => Flaw::TooLarge.into(),
        (_, count) => Report {
            ways: count.map_or(Ways::AtLeast(exact.at_least), Ways::Exactly),
            ..Report::listing(
                exact.moves.into_iter().map(Answer::Steps),
                survey.map(|it| it.measure()),
            )
        },
    };
    let otherwise = if exact.proof.is_some() { Basis::Formula } else { Basis::Search };
    Report { is_trap, basis: stone_values(scenario).unwrap_or(otherwise), ..report }
}

/// With one stone a turn in normal play, the stones are independent games.
fn stone_values(scenario: &Scenario) -> Option<Basis> {
    let (board, rules) = (scenario.board(), scenario.rules());
    let values = (rules.limit.get() == 1 && !rules.misere).then(|| grundy_values(board.dag()))?;
    Some(Basis::Values(board.stones().iter().map(|node| values[node.index()].0.into()).collect()))
}

fn values(board: &Board) -> Report {
    match board.nodes().filter(|(_, node)| !node.locked).count() {
        0 => Flaw::Trivial(Triviality::NoBlank).into(),
        _ if board.node_count() > MOST_ENTRIES => Flaw::TooLarge.into(),
        blanks => {
            let values = Claim::Values(grundy_values(board.dag()));
            Report::listing([Answer::Claim(values)], Some(Measure::Blanks(blanks)))
        }
    }
}

fn flips(scenario: &Scenario, edits: u32, allow: &BTreeSet<TweakKind>, budget: &Budget) -> Report {
    let found = flip::search(scenario.board(), scenario.rules(), edits, allow, budget);
    let least = found.least.map(|least| least as u128);
    let report = match found.working {
        _ if least == Some(0) => return Flaw::Trivial(Triviality::SecondWins).into(),
        0 if found.is_complete => Flaw::NoEdits.into(),
        0 => Flaw::TooLarge.into(),
        right => Report {
            ways: if found.is_complete { Ways::Exactly } else { Ways::AtLeast }(right.into()),
            ..Report::listing(
                found.listed.into_iter().map(|tweaks| Answer::Claim(Claim::Tweaks(tweaks))),
                found.is_complete.then_some(Measure::Edits { right, all: found.tried }),
            )
        },
    };
    Report { least, basis: stone_values(scenario).unwrap_or(Basis::Search), ..report }
}

fn rigging(scenario: &Scenario) -> Report {
    let (piles, rule) = (scenario.piles(), scenario.setup().piles.rule());
    let best = match piles::rig(piles, rule) {
        _ if piles.len() > MOST_ENTRIES => return Flaw::TooLarge.into(),
        Err(reason) => return Flaw::Impossible(reason).into(),
        Ok(best) if best.total == 0 => return Flaw::Trivial(Triviality::SecondWins).into(),
        Ok(best) => best,
    };
    let measure = match rule {
        PileRule::Any => riggings::measure(piles, best.total),
        PileRule::OnePile => Measure::Ideas { one_pile: true, greedy: true },
    };
    let (ways, listed) = riggings::all(scenario, &best);
    let answers = listed.into_iter().map(|additions| Answer::Claim(Claim::Additions(additions)));
    Report { ways, least: Some(best.total), ..Report::listing(answers, Some(measure)) }
}
