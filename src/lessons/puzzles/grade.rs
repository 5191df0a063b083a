//! Whether a claim is right, and if not, what shows that it is wrong. A move is judged by a match.

use serde::{Deserialize, Serialize};

use super::Tweaks;
use super::survey::MoveSurvey;
use crate::base::budget::{Budget, Stopped};
use crate::base::words::{grouped, tr, trn};
use crate::games::stones::Board;
use crate::lessons::play::{Additions, Judgement, Nim, Take, Turn, node_name};
use crate::oracle::{BoardOracle, RiggingOracle};
use crate::scenario::Scenario;
use crate::stones::{Count, Grundy, Move, NodeId, grundy_values};

/// An answer that is handed in, not played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Claim {
    Count(Count),
    /// In node order.
    Values(Vec<Grundy>),
    Tweaks(Tweaks),
    Additions(Additions),
}

/// What shows that a claim is wrong, without giving the answer away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Objection {
    /// With one move that wins, unless it is the only one.
    TooFew(Option<Move>),
    /// With a tempting move that loses, and the reply that beats it, unless the game is over.
    TooMany(Option<(Move, Option<Move>)>),
    /// A node whose value is not the mex of its successors', and one of those with the same value.
    NotTheMex { node: NodeId, value: Grundy, equal: Option<NodeId> },
    /// The first player's winning move after the edits, unless being stuck wins.
    StillWins(Option<Move>),
    /// The first player's winning move on the piles as rigged.
    NotRigged(Take),
    /// The stones that were added.
    NotFewest(u128),
}

/// The objection to `claim`, or `None` if it is right.
pub fn grade(
    scenario: &Scenario,
    claim: &Claim,
    budget: &Budget,
) -> Result<Option<Objection>, Stopped> {
    match claim {
        Claim::Count(claim) => count(scenario, claim, budget),
        Claim::Values(claims) => Ok(values(scenario.board(), claims)),
        Claim::Tweaks(tweaks) => {
            let Ok(board) = tweaks.applied_to(scenario.board()) else {
                return Err(Stopped::Memory);
            };
            let mut oracle = BoardOracle::new(scenario.rules());
            let solver = oracle.solver(board.dag());
            let wins = solver.wins(board.stones(), budget)?;
            wins.then(|| solver.winning_move(board.stones(), budget).map(Objection::StillWins))
                .transpose()
        }
        Claim::Additions(additions) => {
            let used = additions.total(scenario);
            let is_fewest =
                RiggingOracle(scenario.setup().piles.rule()).fewest(scenario.piles()) == Ok(used);
            let reply = Nim::new(additions.sizes(scenario)).winning().next();
            Ok(reply
                .map(Objection::NotRigged)
                .or((!is_fewest).then_some(Objection::NotFewest(used))))
        }
    }
}

fn count(
    scenario: &Scenario,
    claim: &Count,
    budget: &Budget,
) -> Result<Option<Objection>, Stopped> {
    let (dag, stones, rules) =
        (scenario.board().dag(), scenario.board().stones(), scenario.rules());
    let mut oracle = BoardOracle::new(rules);
    let solver = oracle.solver(dag);
    let exact = solver.solve(stones, budget);
    if *claim < exact.at_least {
        // Another count is shown another move.
        let shown = usize::try_from(claim).ok().filter(|_| exact.moves.len() > 1);
        return Ok(Some(Objection::TooFew(shown.and_then(|at| exact.moves.get(at).cloned()))));
    } else if exact.count.ok_or(exact.stopped.unwrap_or(Stopped::Time))? == *claim {
        return Ok(None);
    }
    let choices =
        MoveSurvey::new(solver, dag, rules, stones, budget)?.into_iter().flat_map(|it| it.0);
    // The most tempting of the losing moves is one that the formula likes.
    let loser = choices.filter(|choice| !choice.wins).min_by_key(|choice| !choice.liked);
    let refuted = loser
        .map(|it| Ok((it.turn.clone(), solver.winning_move(&it.turn.applied_to(stones), budget)?)));
    Ok(Some(Objection::TooMany(refuted.transpose()?)))
}

fn values(board: &Board, claims: &[Grundy]) -> Option<Objection> {
    let (dag, truth) = (board.dag(), grundy_values(board.dag()));
    // The first wrong node from the sinks up has only right successors, so the fault is its own.
    let node = *dag.sinks_first().iter().find(|it| claims[it.index()] != truth[it.index()])?;
    let value = claims[node.index()];
    let equal = dag.successors(node).iter().copied().find(|next| claims[next.index()] == value);
    Some(Objection::NotTheMex { node, value, equal })
}

impl Objection {
    pub fn in_words(&self, scenario: &Scenario) -> String {
        let board = scenario.board();
        match self {
            Self::TooFew(None) => tr!("Too few: more moves than that win.").into(),
            Self::TooFew(Some(turn)) => {
                tr!("Too few: this move wins. Did you count {turn}?", turn = turn.words(scenario))
            }
            Self::TooMany(None) => tr!("Too many: fewer moves than that win.").into(),
            Self::TooMany(Some((turn, reply))) => tr!(
                "Too many. Did you count this one? {refutation}",
                refutation = Judgement::new(None, reply.clone()).refutation(turn, scenario)
            ),
            &Self::NotTheMex { node: id, value, equal } => {
                let node = node_name(board, id);
                match equal.map(|next| node_name(board, next)) {
                    Some(next) => tr!(
                        "{node} cannot be {value}: it has an edge to {next}, which is {value}.",
                        node,
                        value,
                        next
                    ),
                    None if board.dag().successors(id).is_empty() => tr!(
                        "{node} cannot be {value}: no edge leaves it, so no smaller number is taken.",
                        node,
                        value
                    ),
                    None => tr!(
                        "{node} cannot be {value}: a smaller number is missing among its successors.",
                        node,
                        value
                    ),
                }
            }
            Self::StillWins(None) => tr!("The first player cannot move, and so wins.").into(),
            Self::StillWins(Some(turn)) => {
                tr!("The first player still wins, by {turn}.", turn = turn.words(scenario))
            }
            Self::NotRigged(take) => tr!(
                "The XOR is not zero, so the first player takes {stones} from pile {pile} and can then force a win.",
                stones = grouped(take.count()),
                pile = take.pile + 1
            ),
            Self::NotFewest(used) => trn!(
                used,
                "That rigs the game with {count} stone, but fewer will do.",
                "That rigs the game with {count} stones, but fewer will do."
            ),
        }
    }
}
