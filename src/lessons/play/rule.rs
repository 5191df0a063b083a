//! A rule's game as a match sees it. Only a worker may ask its oracle, which can run a script.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{Judgement, Outcome, Playable, Turn};
use crate::base::budget::Budget;
use crate::base::platform::Cache;
use crate::base::words::{shortened, tr};
use crate::games::rule::heap::{HeapRule, Left};
use crate::games::rule::{
    Part, Play, Plays, PositionValue, Rule, RuleError, RuleSetup, RuleSolver, Sum, spelt,
};
use crate::oracle::RuleOracle;
use crate::scenario::Scenario;

/// No more moves than this are offered at once, and no more parts are given their worth.
const MOST_OFFERED: usize = 200;

/// A move, with enough to take it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleMove {
    pub was: Part,
    pub play: Play,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "SentGame", into = "SentGame")]
pub struct RuleGame {
    shared: Arc<Shared>,
    /// Once a move has been made.
    sum: Option<Arc<Sum>>,
}

struct Shared {
    /// If its text is one.
    rule: Option<Rule>,
    setup: RuleSetup,
    numbers: Vec<u64>,
    /// What the rule makes of the numbers.
    start: OnceLock<Sum>,
    oracle: Cache<Mutex<Option<RuleOracle>>>,
}

/// A game on its way to or from a worker.
#[derive(Serialize, Deserialize)]
struct SentGame {
    setup: RuleSetup,
    numbers: Vec<u64>,
    sum: Option<Sum>,
    oracle: Cache<Mutex<Option<RuleOracle>>>,
}

impl From<RuleGame> for SentGame {
    fn from(game: RuleGame) -> Self {
        let Shared { setup, numbers, oracle, .. } = &*game.shared;
        let (sum, oracle) = (game.sum().cloned(), oracle.clone());
        Self { setup: setup.clone(), numbers: numbers.clone(), sum, oracle }
    }
}

impl From<SentGame> for RuleGame {
    fn from(SentGame { setup, numbers, sum, oracle }: SentGame) -> Self {
        let rule = Rule::parse(&setup.text).ok();
        let shared = Shared { rule, setup, numbers, start: OnceLock::new(), oracle };
        Self { shared: Arc::new(shared), sum: sum.map(Arc::new) }
    }
}

/// What a player wants to be told of a position.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OfferRequest {
    /// The part to move in. `None` is the first that has a move.
    pub part: Option<usize>,
    /// Picks out some of its moves.
    pub typed: String,
    pub values: bool,
    pub verdicts: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct MoveOffer {
    pub part: usize,
    /// With what each brings its player, if that was asked and is known.
    pub moves: Vec<(RuleMove, Option<Outcome>)>,
    pub has_more: bool,
    pub values: Vec<PositionValue>,
    /// In all parts.
    pub winning: Option<WinningMoves>,
}

#[derive(Serialize, Deserialize)]
pub struct WinningMoves {
    pub list: Vec<RuleMove>,
    pub is_whole: bool,
}

impl RuleMove {
    pub fn new(sum: &Sum, play: Play) -> Self {
        Self { was: sum[play.part].clone(), play }
    }

    /// Whether the two differ only in the order of what they leave.
    pub fn is_like(&self, other: &Self) -> bool {
        self.play.part == other.play.part
            && sorted(&self.play.becomes) == sorted(&other.play.becomes)
    }
}

impl Turn for RuleMove {
    fn words(&self, _: &Scenario) -> String {
        format!(
            "{} → {}",
            sum_words(std::slice::from_ref(&self.was)),
            sum_words(&self.play.becomes)
        )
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

impl RuleGame {
    pub fn new(setup: &RuleSetup, numbers: &[u64]) -> Self {
        let (setup, numbers) = (setup.clone(), numbers.to_vec());
        SentGame { setup, numbers, sum: None, oracle: Cache::default() }.into()
    }

    pub fn of(scenario: &Scenario) -> Self {
        Self::new(&scenario.setup().rule, scenario.piles())
    }

    /// The position, once the solver has been asked anything.
    pub fn sum(&self) -> Option<&Sum> {
        self.sum.as_deref().or(self.shared.start.get())
    }

    pub fn heap_rule(&self) -> Option<&HeapRule> {
        self.shared.rule.as_ref()?.heap()
    }

    /// The move that leaves these heaps in the place of `part`, if a rule of heaps allows it.
    pub fn leaving(&self, part: usize, heaps: &[u64]) -> Option<RuleMove> {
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
        let Shared { setup, numbers, start, oracle, .. } = &*self.shared;
        let mut oracle = oracle.lock().unwrap_or_else(PoisonError::into_inner);
        let solver = oracle.get_or_insert_with(|| RuleOracle::new(setup.into())).solver(budget)?;
        if let Some(sum) = self.sum() {
            return question(solver, sum);
        }
        let sum = solver.start(numbers)?;
        question(solver, start.get_or_init(|| sum))
    }

    /// The moves are listed first, so they are there even if the rest runs out of budget.
    pub fn offer(&self, query: &OfferRequest, budget: &Budget) -> Result<MoveOffer, RuleError> {
        self.ask(budget, |solver, sum| {
            let mut moves = match query.part {
                Some(part) => self.moves(solver, sum, part, query.typed.trim())?,
                None => self.first_moves(solver, sum)?,
            };
            let part = query.part.or(moves.first().map(|it| it.play.part)).unwrap_or(0);
            let has_more = moves.len() > MOST_OFFERED;
            moves.truncate(MOST_OFFERED);
            let parts = sum.iter().take(if query.values { MOST_OFFERED } else { 0 });
            let values = parts.map_while(|part| solver.value(&part.clone().into()).ok()).collect();
            let winning = query.verdicts.then(|| solver.winning_plays(sum, MOST_OFFERED).ok());
            let winning = winning.flatten().map(|Plays { list, is_whole }| WinningMoves {
                list: list.into_iter().map(|it| RuleMove::new(sum, it)).collect(),
                is_whole,
            });
            let judged = |turn: RuleMove| {
                let after =
                    winning.as_ref().and_then(|_| solver.evaluation(&sum.after(&turn.play)).ok());
                let outcome = after.map(|after| match after.outcome {
                    Outcome::Win => Outcome::Lose,
                    Outcome::Lose => Outcome::Win,
                    Outcome::Draw => Outcome::Draw,
                });
                (turn, outcome)
            };
            let moves = moves.into_iter().map(judged).collect();
            Ok(MoveOffer { part, moves, has_more, values, winning })
        })
    }

    /// The moves in `part` that fit `typed`, up to one more than are offered.
    fn moves(
        &self,
        solver: &mut RuleSolver,
        sum: &Sum,
        part: usize,
        typed: &str,
    ) -> Result<Vec<RuleMove>, RuleError> {
        let options: Box<dyn Iterator<Item = Sum>> = match self.heap_rule().zip(sum[part].heap()) {
            // A large heap has too many options to go through.
            Some(_) if !typed.is_empty() => {
                let words = typed.split([' ', '+']).filter(|word| !word.is_empty());
                let heaps: Option<Vec<u64>> =
                    words.map(|it| it.replace(',', "").parse().ok()).collect();
                return Ok(heaps
                    .and_then(|heaps| self.leaving(part, &heaps))
                    .into_iter()
                    .collect());
            }
            Some((rule, heap)) => Box::new(rule.options(heap).map(|left| of_heaps(left.heaps()))),
            None => {
                let fits = |option: &Sum| typed.is_empty() || sum_words(option).contains(typed);
                Box::new(solver.options(&sum[part])?.into_iter().filter(fits))
            }
        };
        let turn = |becomes| RuleMove::new(sum, Play { part, becomes });
        Ok(options.take(MOST_OFFERED + 1).map(turn).collect())
    }

    fn first_moves(&self, solver: &mut RuleSolver, sum: &Sum) -> Result<Vec<RuleMove>, RuleError> {
        let mut each = (0..sum.len()).map(|part| self.moves(solver, sum, part, ""));
        each.find(|moves| !moves.as_ref().is_ok_and(Vec::is_empty)).unwrap_or(Ok(Vec::new()))
    }

    fn change(&mut self, parts: std::ops::Range<usize>, to: &[Part]) {
        let mut sum = self.sum().cloned().unwrap_or_default();
        sum.0.splice(parts, to.iter().cloned());
        self.sum = Some(Arc::new(sum));
    }
}

/// The heaps are no larger than one that is a part already.
fn of_heaps(heaps: impl IntoIterator<Item = u64>) -> Sum {
    heaps.into_iter().map(|heap| Part::Number(heap as i64)).collect()
}

impl Playable for RuleGame {
    type Turn = RuleMove;

    fn make(&mut self, RuleMove { play, .. }: &RuleMove) {
        self.change(play.part..play.part + 1, &play.becomes);
    }

    fn take_back(&mut self, RuleMove { was, play }: &RuleMove) {
        self.change(play.part..play.part + play.becomes.len(), std::slice::from_ref(was));
    }

    fn judge(&self, _: bool, budget: &Budget) -> Judgement<RuleMove> {
        let found = self.ask(budget, |solver, sum| {
            let solved =
                solver.evaluation(sum).and_then(|it| Ok((it.outcome, solver.best_play(sum)?)));
            match solved {
                Ok((outcome, best)) => {
                    Ok((Some(outcome), best.map(|play| RuleMove::new(sum, play))))
                }
                Err(RuleError::Unknown(_)) => {
                    solver.set_budget(budget.clone().with_time(Some(Duration::from_secs(2))));
                    Ok((None, self.first_moves(solver, sum)?.into_iter().next()))
                }
                Err(error) => Err(error),
            }
        });
        match found {
            Ok((_, None)) => Judgement::stuck(self.shared.setup.misere),
            Ok((outcome, best)) => Judgement::new(outcome, best),
            Err(error) => Judgement { fault: Some(error), ..Judgement::new(None, None) },
        }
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
