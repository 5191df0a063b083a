//! The stone game as a match sees it, judged by the exact solver.

use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Branching, Judgement, Playable, Turn};
use crate::base::budget::{Budget, Stopped};
use crate::base::words::{tr, trn};
use crate::games::stones::Board;
use crate::lessons::play::Outcome;
use crate::oracle::SharedBoardOracle;
use crate::scenario::Scenario;
use crate::stones::{
    Dag, Formula, Move, MoveLimit, NodeId, Rules, Solver, Step, all_moves, distinct_moves,
    grundy_values,
};

/// How many moves, and how many replies to each, a losing computer looks at.
const RESISTANCE: usize = 200;
const MOST_MOVES: usize = 20_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoneGame {
    dag: Arc<Dag>,
    pub rules: Rules,
    pub stones: Arc<Vec<NodeId>>,
    /// Shared by all positions of the match, so nothing is searched twice.
    oracle: SharedBoardOracle,
}

/// The verdicts on the moves that begin with some picked steps.
#[derive(Default, Serialize, Deserialize)]
pub struct MoveVerdicts {
    /// Each move with whether it wins, winning ones first.
    pub moves: Vec<(Move, bool)>,
    /// Each further step, with whether it is part of a winning move.
    pub steps: Vec<(Step, bool)>,
    pub is_complete: bool,
}

impl StoneGame {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let (dag, stones) = (board.dag().clone(), Arc::new(board.stones().to_vec()));
        Self { dag, rules, stones, oracle: SharedBoardOracle::default() }
    }

    fn is_stuck(&self) -> bool {
        self.stones.iter().all(|&node| self.dag.successors(node).is_empty())
    }

    /// `winner` is a move that is known to win. It is listed even if time runs out before it.
    pub fn verdicts(&self, picked: &[Step], winner: Option<Move>, budget: &Budget) -> MoveVerdicts {
        // No board has this node, so the picked stones cannot move again.
        let mut rest = self.stones.to_vec();
        picked.iter().for_each(|step| rest[step.stone] = NodeId(u32::MAX));
        let spare = MoveLimit::new((self.rules.limit.get() - picked.len()) as u8);
        let further = spare.into_iter().flat_map(|spare| distinct_moves(&self.dag, &rest, spare));
        let mut further =
            (!picked.is_empty()).then(Move::default).into_iter().chain(further).peekable();

        let (mut moves, mut steps) = (Vec::new(), FxHashMap::<_, (Step, bool)>::default());
        let mut record = |more: &Move, wins: bool| {
            for step in more.steps() {
                steps.entry((step.from, step.to)).or_insert((*step, wins)).1 |= wins;
            }
            moves.push((picked.iter().chain(more.steps()).copied().collect::<Move>(), wins));
        };
        let mut has_winner = false;
        self.with_solver(|solver| {
            for _ in 0..MOST_MOVES {
                let Some(more) = further.peek() else { break };
                let turn: Move = picked.iter().chain(more.steps()).copied().collect();
                let reply = budget
                    .check()
                    .and_then(|()| solver.wins(&turn.applied_to(&self.stones), budget));
                let Ok(loses) = reply else { break };
                record(more, !loses);
                has_winner |= !loses;
                further.next();
            }
        });
        if let Some(turn) = winner.filter(|_| picked.is_empty() && !has_winner) {
            record(&turn, true);
        }
        moves.sort_by_key(|(turn, wins)| (!wins, turn.steps().len()));
        let mut steps: Vec<_> = steps.into_values().collect();
        steps.sort_unstable();
        MoveVerdicts { moves, steps, is_complete: further.peek().is_none() }
    }

    fn with_solver<R>(&self, work: impl FnOnce(&mut Solver) -> R) -> R {
        self.oracle.with_solver(&self.dag, self.rules, work)
    }

    /// Of moves that all lose, one after which the fewest replies win.
    fn hold_out(&self, solver: &mut Solver, budget: &Budget) -> Option<Move> {
        let budget = budget.clone().with_time(Some(Duration::from_millis(200)));
        let moves = |stones: &[NodeId]| distinct_moves(&self.dag, stones, self.rules.limit);
        let mut risk = |turn: &Move| -> Result<f32, Stopped> {
            let (after, mut wins, mut replies) = (turn.applied_to(&self.stones), 1.0, 1.0);
            for reply in moves(&after).take(RESISTANCE) {
                budget.check()?;
                wins += f32::from(!solver.wins(&reply.applied_to(&after), &budget)?);
                replies += 1.0;
            }
            Ok(wins / replies)
        };
        let risks =
            moves(&self.stones).take(RESISTANCE).map_while(|turn| Some((risk(&turn).ok()?, turn)));
        let safest = risks.min_by(|a, b| a.0.total_cmp(&b.0));
        safest.map(|(_, turn)| turn).or_else(|| self.any_move())
    }

    /// The formula's move if it has one: it is right more often than not.
    fn guess(&self) -> Option<Move> {
        let values = grundy_values(&self.dag);
        let formula = Formula::new(&self.dag, &values, &self.stones, self.rules.limit);
        formula.lowering_move().or_else(|| self.any_move())
    }

    fn any_move(&self) -> Option<Move> {
        all_moves(&self.dag, &self.stones, self.rules.limit).next()
    }
}

impl Playable for StoneGame {
    type Turn = Move;

    fn make(&mut self, turn: &Move) {
        turn.steps().iter().for_each(|step| Arc::make_mut(&mut self.stones)[step.stone] = step.to);
    }

    fn take_back(&mut self, turn: &Move) {
        turn.steps()
            .iter()
            .for_each(|step| Arc::make_mut(&mut self.stones)[step.stone] = step.from);
    }

    fn at_a_glance(&self) -> Option<Judgement<Move>> {
        self.is_stuck().then(|| Judgement::stuck(self.rules.misere))
    }

    fn judge(&self, must_move: bool, budget: &Budget) -> Judgement<Move> {
        let search = |solver: &mut Solver| match solver.winning_move(&self.stones, budget) {
            Ok(Some(turn)) => Judgement::new(Some(Outcome::Win), Some(turn)),
            Ok(None) => {
                let best = must_move.then(|| self.hold_out(solver, budget)).flatten();
                Judgement::new(Some(Outcome::Lose), best)
            }
            Err(_) => Judgement::new(None, self.guess()),
        };
        self.at_a_glance().unwrap_or_else(|| self.with_solver(search))
    }

    fn hints(&self, turn: &Move, scenario: &Scenario) -> [String; 3] {
        let first = turn.steps().first().map(|step| node_name(scenario.board(), step.from));
        [
            tr!("There is a winning move.").into(),
            trn!(
                turn.steps().len(),
                "Step one stone only, from {node}.",
                "Step {count} stones, one of them from {node}.",
                node = first.unwrap_or_default()
            ),
            tr!("Play {turn}.", turn = turn.words(scenario)),
        ]
    }
}

impl Branching for StoneGame {
    fn moves(&self, most: usize, _: &Budget) -> Option<Vec<Move>> {
        Some(distinct_moves(&self.dag, &self.stones, self.rules.limit).take(most).collect())
    }
}

impl Turn for Move {
    fn words(&self, scenario: &Scenario) -> String {
        let steps =
            self.steps().iter().map(|step| edge_words(scenario.board(), step.from, step.to));
        steps.collect::<Vec<_>>().join(", ")
    }
}

pub fn edge_words(board: &Board, from: NodeId, to: NodeId) -> String {
    format!("{} → {}", node_name(board, from), node_name(board, to))
}

pub fn node_name(board: &Board, node: NodeId) -> String {
    board.name(node, 24)
}
