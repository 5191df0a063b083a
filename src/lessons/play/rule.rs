//! A rule's game as a match sees it. Only a worker may ask its oracle, which can run a script.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{Branching, Judgement, Outcome, Playable, Turn};
use crate::base::budget::Budget;
use crate::base::platform::Cache;
use crate::base::words::{shortened, tr};
use crate::games::rule::heap::{HeapRule, Left};
use crate::games::rule::{Part, Play, Rule, RuleError, RuleSetup, RuleSolver, Sum, spelt};
use crate::games::{Case, Game};
use crate::oracle::{NoAnswer, RuleOracle};
use crate::scenario::Scenario;

/// A move, with enough to take it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleMove {
    pub was: Part,
    pub play: Play,
    /// The points that it scores.
    pub gain: i64,
    /// Where in the part's figure it is made, if several places give the same: how many stones go
    /// from the left end of a row, or which edge of a tree is cut.
    pub place: u64,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "SentGame", into = "SentGame")]
pub struct RuleGame {
    shared: Arc<Shared>,
    /// Unless it is the one that the case stands for.
    sum: Option<Arc<Sum>>,
    line: Vec<RuleMove>,
}

struct Shared {
    /// If its text is one.
    rule: Option<Rule>,
    setup: RuleSetup,
    case: Case,
    /// What the rule makes of the case.
    start: OnceLock<Sum>,
    oracle: Cache<Mutex<Option<RuleOracle>>>,
}

/// A game on its way to or from a worker.
#[derive(Serialize, Deserialize)]
struct SentGame {
    setup: RuleSetup,
    case: Case,
    sum: Option<Sum>,
    line: Vec<RuleMove>,
    oracle: Cache<Mutex<Option<RuleOracle>>>,
}

impl From<RuleGame> for SentGame {
    fn from(game: RuleGame) -> Self {
        let Shared { setup, case, oracle, .. } = &*game.shared;
        let (sum, line, oracle) = (game.sum().cloned(), game.line.clone(), oracle.clone());
        Self { setup: setup.clone(), case: case.clone(), sum, line, oracle }
    }
}

impl From<SentGame> for RuleGame {
    fn from(SentGame { setup, case, sum, line, oracle }: SentGame) -> Self {
        let rule = Rule::parse(&setup.text).ok();
        let shared = Shared { rule, setup, case, start: OnceLock::new(), oracle };
        Self { shared: Arc::new(shared), sum: sum.map(Arc::new), line }
    }
}

impl RuleMove {
    pub fn new(sum: &Sum, play: Play) -> Self {
        Self { was: sum[play.part].clone(), play, gain: 0, place: 0 }
    }

    /// Whether the two differ only in the order of what they leave.
    pub fn is_like(&self, other: &Self) -> bool {
        self.play.part == other.play.part
            && sorted(&self.play.becomes) == sorted(&other.play.becomes)
    }

    /// `7 → 3 + 3`, or on a board the squares that change.
    pub fn written(&self) -> String {
        match self.squares() {
            Some(_) => self.result_words(),
            None => {
                format!("{} → {}", sum_words(std::slice::from_ref(&self.was)), self.result_words())
            }
        }
    }

    /// What it leaves, and what it scores.
    pub fn result_words(&self) -> String {
        let left = self.squares().unwrap_or_else(|| sum_words(&self.play.becomes));
        if self.gain == 0 { left } else { format!("{left} ({:+})", self.gain) }
    }

    /// The few squares of a board that it changes, named as in chess.
    fn squares(&self) -> Option<String> {
        let (Part::Text(was), [Part::Text(now)]) = (&self.was, &self.play.becomes[..]) else {
            return None;
        };
        if !was.contains('/') || was.len() != now.len() {
            return None;
        }
        let rows = was.split_terminator('/').rev().zip(now.split_terminator('/').rev());
        let mut names = Vec::new();
        for (rank, (was, now)) in (1..).zip(rows) {
            let pairs = was.chars().zip(now.chars()).enumerate();
            for (file, _) in pairs.filter(|(_, (was, now))| was != now) {
                names.push(format!("{}{rank}", ('a'..='z').nth(file)?));
            }
        }
        (1..=4).contains(&names.len()).then(|| names.join(" "))
    }
}

impl Turn for RuleMove {
    fn words(&self, _: &Scenario) -> String {
        self.written()
    }

    fn gain(&self) -> i64 {
        self.gain
    }
}

/// Parts as a sum, short enough for a sentence.
pub fn sum_words(parts: &[Part]) -> String {
    shortened(&spelt(&parts.iter().take(40).cloned().collect()), 80)
}

fn sorted(parts: &[Part]) -> Vec<&Part> {
    let mut parts: Vec<_> = parts.iter().collect();
    parts.sort_unstable();
    parts
}

/// The place of the first of each kind of part.
pub(super) fn distinct(sum: &Sum) -> impl Iterator<Item = usize> {
    let mut met = FxHashSet::default();
    (0..sum.len()).filter(move |&part| met.insert(&sum[part]))
}

pub(super) type Moves<'a> = Box<dyn Iterator<Item = RuleMove> + 'a>;

impl RuleGame {
    pub fn new(setup: &RuleSetup, case: Case) -> Self {
        let setup = setup.clone();
        SentGame { setup, case, sum: None, line: Vec::new(), oracle: Cache::default() }.into()
    }

    pub fn of(scenario: &Scenario) -> Self {
        Self::new(&scenario.setup().rule, scenario.case(Game::Rule))
    }

    /// The same game, begun at `sum`. The two share what is worked out.
    pub fn begun_at(&self, sum: Sum) -> Self {
        Self { shared: self.shared.clone(), sum: Some(Arc::new(sum)), line: Vec::new() }
    }

    pub fn setup(&self) -> &RuleSetup {
        &self.shared.setup
    }

    /// The position, once the solver has been asked anything.
    pub fn sum(&self) -> Option<&Sum> {
        self.sum.as_deref().or(self.shared.start.get())
    }

    /// The moves that have been made.
    pub fn line(&self) -> &[RuleMove] {
        &self.line
    }

    /// The position before them.
    pub(super) fn start(&self) -> Sum {
        let mut sum = self.sum().cloned().unwrap_or_default();
        self.line.iter().rev().for_each(|turn| undo(&mut sum, turn));
        sum
    }

    pub fn heap_rule(&self) -> Option<&HeapRule> {
        self.shared.rule.as_ref()?.heap()
    }

    /// The move that leaves these heaps in the place of `part`, if a rule of heaps allows it.
    pub(super) fn leaving(&self, part: usize, heaps: &[u64]) -> Option<RuleMove> {
        let heaps: Vec<u64> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
        let left = match heaps[..] {
            [] => Left::Nothing,
            [heap] => Left::One(heap),
            [a, b] => Left::Two(a.min(b), a.max(b)),
            _ => return None,
        };
        let sum = self.sum()?;
        let play = || RuleMove::new(sum, Play { part, becomes: of_heaps(heaps) });
        self.heap_rule()?.allows(sum.get(part)?.heap()?, left).then(play)
    }

    /// Puts a question about the position to the solver, which remembers all earlier ones.
    pub fn ask<R>(
        &self,
        budget: &Budget,
        question: impl FnOnce(&mut RuleSolver, &Sum) -> Result<R, RuleError>,
    ) -> Result<R, RuleError> {
        let Shared { setup, case, start, oracle, .. } = &*self.shared;
        let mut oracle = oracle.lock().unwrap_or_else(PoisonError::into_inner);
        let oracle = oracle.get_or_insert_with(|| RuleOracle::new(setup.into()));
        if let Some(sum) = self.sum() {
            return question(oracle.solver(budget)?, sum);
        }
        let sum = oracle.start(case, budget).map_err(NoAnswer::of_rule)?;
        question(oracle.solver(budget)?, start.get_or_init(|| sum))
    }

    /// The moves in one part of `sum`. Those of a heap, which may be countless, come one at a time.
    pub(super) fn moves_in<'a>(
        &'a self,
        solver: &mut RuleSolver,
        sum: &'a Sum,
        part: usize,
    ) -> Result<Moves<'a>, RuleError> {
        let turn = move |becomes| RuleMove::new(sum, Play { part, becomes });
        Ok(if let Some((rule, heap)) = self.heap_rule().zip(sum[part].heap()) {
            Box::new(rule.options(heap).map(move |left| turn(of_heaps(left.heaps()))))
        } else if solver.is_for_points() {
            let plays = solver.scored_plays(sum)?.into_iter();
            Box::new(plays.map(move |it| RuleMove { gain: it.gain, ..turn(it.play.becomes) }))
        } else {
            Box::new(solver.options(&sum[part])?.into_iter().map(turn))
        })
    }

    /// Up to `most` moves, of which those in equal parts count once.
    fn first_moves(
        &self,
        solver: &mut RuleSolver,
        sum: &Sum,
        most: usize,
    ) -> Result<Vec<RuleMove>, RuleError> {
        let mut moves = Vec::new();
        for part in distinct(sum) {
            moves.extend(self.moves_in(solver, sum, part)?.take(most - moves.len()));
            if moves.len() == most {
                break;
            }
        }
        Ok(moves)
    }

    /// The mover's points so far, less the other player's.
    fn margin(&self) -> i128 {
        self.line.iter().fold(0, |margin, turn| -(margin + i128::from(turn.gain)))
    }

    /// What `turn` brings its player, with the points that have been scored already.
    pub(super) fn outcome_of(
        &self,
        solver: &mut RuleSolver,
        sum: &Sum,
        turn: &RuleMove,
    ) -> Result<Outcome, RuleError> {
        let after = solver.evaluation(&sum.after(&turn.play))?;
        Ok(after.score.map_or(after.outcome.reversed(), |score| {
            by_margin(self.margin() + i128::from(turn.gain) - i128::from(score))
        }))
    }

    fn solve(&self, solver: &mut RuleSolver, sum: &Sum) -> Result<Judgement<RuleMove>, RuleError> {
        let evaluation = solver.evaluation(sum)?;
        let margin = evaluation.score.map(|score| self.margin() + i128::from(score));
        let mut best = solver.best_play(sum)?.map(|play| RuleMove::new(sum, play));
        if let Some(turn) = best.as_mut().filter(|_| margin.is_some()) {
            let mut scored = self.moves_in(solver, sum, turn.play.part)?;
            turn.gain = scored.find(|it| it.is_like(turn)).map_or(0, |it| it.gain);
        }
        let outcome = margin.map_or(evaluation.outcome, by_margin);
        Ok(Judgement { is_over: best.is_none(), margin, ..Judgement::new(Some(outcome), best) })
    }

    fn change(&mut self, change: impl FnOnce(&mut Sum)) {
        let mut sum = self.sum().cloned().unwrap_or_default();
        change(&mut sum);
        self.sum = Some(Arc::new(sum));
    }
}

fn by_margin(margin: i128) -> Outcome {
    Outcome::of_score(margin.signum() as i64)
}

fn undo(sum: &mut Sum, RuleMove { was, play, .. }: &RuleMove) {
    sum.0.splice(play.part..play.part + play.becomes.len(), [was.clone()]);
}

fn of_heaps(heaps: impl IntoIterator<Item = u64>) -> Sum {
    heaps.into_iter().map(Part::of_heap).collect()
}

impl Playable for RuleGame {
    type Turn = RuleMove;

    fn make(&mut self, turn: &RuleMove) {
        self.change(|sum| *sum = sum.after(&turn.play));
        self.line.push(turn.clone());
    }

    fn take_back(&mut self, turn: &RuleMove) {
        self.change(|sum| undo(sum, turn));
        self.line.pop();
    }

    fn judge(&self, _: bool, budget: &Budget) -> Judgement<RuleMove> {
        let found = self.ask(budget, |solver, sum| match self.solve(solver, sum) {
            // What a move scores is known only once the game is solved.
            Err(RuleError::Unknown(_)) if !solver.is_for_points() => {
                solver.set_budget(budget.clone().with_time(Some(Duration::from_secs(2))));
                Ok(match self.first_moves(solver, sum, 1)?.pop() {
                    Some(guess) => Judgement::new(None, Some(guess)),
                    None => Judgement::stuck(self.shared.setup.misere),
                })
            }
            solved => solved,
        });
        found.unwrap_or_else(|error| Judgement { fault: Some(error), ..Judgement::new(None, None) })
    }

    fn hints(&self, turn: &RuleMove, scenario: &Scenario) -> [String; 3] {
        let part = sum_words(std::slice::from_ref(&turn.was));
        let place = match (self.sum().map(|sum| sum.len()), turn.play.becomes.len()) {
            (Some(2..), _) => tr!("You can win by a move in {part}.", part),
            (_, 2..) => tr!("One winning move splits it.").into(),
            _ => tr!("Look for a position from which every move loses, and move to it.").into(),
        };
        [
            tr!("There is a winning move.").into(),
            place,
            tr!("Play {turn}.", turn = turn.words(scenario)),
        ]
    }

    fn fingerprint(&self) -> Option<u64> {
        Some(FxBuildHasher.hash_one(sorted(self.sum()?)))
    }
}

impl Branching for RuleGame {
    fn moves(&self, most: usize, budget: &Budget) -> Option<Vec<RuleMove>> {
        self.ask(budget, |solver, sum| self.first_moves(solver, sum, most)).ok()
    }
}
