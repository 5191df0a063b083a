//! Answers from a script's guess, for positions that are beyond a search.
//!
//! The guess is first held against small cases, and then against all else that is searched. One
//! miss ends the trust.

use super::trust::{Origin, Stage, Trust};
use super::{Core, RuleSolver};
use crate::base::budget::Stopped;
use crate::base::random::SeededRng;
use crate::games::rule::input::SmallIo;
use crate::games::rule::search::Objective;
use crate::games::rule::{
    Evaluation, Guess, Index, Method, Outcome, Part, Plays, PositionValue, RuleError, RuleNote,
    Shortfall, Sum,
};

/// The operations after which a position is taken to be beyond reach.
const REACH: u64 = 4_000_000;
/// The operations of all the small cases, and how many of them there are at most.
const PRACTICE: u64 = 4 * REACH;
const ROUNDS: u32 = 600;

fn weight(part: &Part) -> u64 {
    match part {
        Part::Number(number) => number.unsigned_abs(),
        Part::Huge(number) => *number,
        Part::Text(text) => text.len() as u64,
        Part::List(parts) => parts.iter().map(weight).fold(0, u64::saturating_add),
    }
}

/// Nothing for an error, unless it is that all work must stop.
fn leniently<T>(result: Result<T, RuleError>) -> Result<Option<T>, RuleError> {
    match result {
        Err(error @ RuleError::Unknown(Shortfall::Stopped(Stopped::Time | Stopped::Cancelled))) => {
            Err(error)
        }
        other => Ok(other.ok()),
    }
}

impl RuleSolver {
    /// Lets `guess` and `guess_list` answer for positions that are beyond a short search, as long as
    /// they hold wherever one has been. Such an answer has [`Method::TrustedGuess`].
    pub fn trust_guess(&mut self, trusts: bool) {
        let trusts = trusts && (self.has_guess() || self.has_guess_list());
        self.trust = trusts.then(|| self.trust.take().unwrap_or_default());
    }

    pub(super) fn remember(&mut self, origin: impl FnOnce() -> Origin, sum: &Sum) {
        if let Some(trust) = &mut self.trust {
            trust.origin = Some((origin(), sum.clone()));
        }
    }

    /// By a short search, or by the guess. There is none where a full search must answer.
    pub(super) fn with_trust(&mut self, sum: &Sum) -> Result<Option<Evaluation>, RuleError> {
        let (Some(trust), Core::Script(search)) = (&mut self.trust, &mut self.core) else {
            return Ok(None);
        };
        let heaviest = sum.iter().map(weight).max().unwrap_or(0);
        let is_practice = match trust.stage {
            Stage::Failed(_) => return Ok(None),
            Stage::Practice => true,
            Stage::Untried | Stage::Holding => false,
        };
        if is_practice || trust.beyond.is_none_or(|beyond| heaviest < beyond) {
            if let Some(evaluation) =
                search.trial(sum, if is_practice { REACH / 8 } else { REACH })?
            {
                return self.test(sum, evaluation.value()).map(|()| Some(evaluation));
            } else if is_practice {
                return Err(Shortfall::Trial.into());
            }
            trust.beyond = Some(heaviest - heaviest / 4);
        }
        if matches!(trust.stage, Stage::Untried) {
            self.practise()?;
        }
        self.sweep()?;
        self.guessed(sum)
    }

    /// The winning moves of a sum that only the guess answers.
    pub(super) fn guessed_plays(
        &mut self,
        sum: &Sum,
        most: usize,
    ) -> Result<Option<Plays>, RuleError> {
        let evaluation = self.with_trust(sum)?;
        let Some(evaluation) =
            evaluation.filter(|it| it.method == Method::TrustedGuess && it.score.is_none())
        else {
            return Ok(None);
        };
        let mut list = Vec::new();
        for play in if evaluation.outcome == Outcome::Win { self.plays(sum)? } else { Vec::new() } {
            let is_lost = match evaluation.total.filter(|_| !self.has_guess_list()) {
                Some(total) => {
                    let old = self.evaluation(&sum[play.part].clone().into())?.total;
                    self.evaluation(&play.becomes)?.total == old.map(|old| old ^ total)
                }
                None => self.evaluation(&sum.after(&play))?.outcome == Outcome::Lose,
            };
            if is_lost && list.len() == most {
                return Ok(Some(Plays { list, is_whole: false }));
            }
            list.extend(is_lost.then_some(play));
        }
        Ok(Some(Plays { list, is_whole: true }))
    }

    fn guessed(&mut self, sum: &Sum) -> Result<Option<Evaluation>, RuleError> {
        if let Some(evaluation) = self.guessed_whole(sum)? {
            return Ok(Some(evaluation));
        }
        let Core::Script(search) = &self.core else { return Ok(None) };
        if sum.len() < 2 || !search.has_grundy_values() {
            return Ok(None);
        }
        let mut total = 0;
        for part in sum.iter().cloned().map(Sum::from) {
            let guessed = self.guessed_whole(&part)?.and_then(|it| it.total);
            let value = if guessed.is_some() { guessed } else { self.searched(&part)?.grundy() };
            let Some(value) = value else { return Ok(None) };
            total ^= value;
        }
        Ok(Some(Evaluation::of_total(total, Method::TrustedGuess)))
    }

    fn searched(&mut self, sum: &Sum) -> Result<PositionValue, RuleError> {
        self.without_trust(|this| this.value(sum))
    }

    fn guessed_whole(&mut self, sum: &Sum) -> Result<Option<Evaluation>, RuleError> {
        let has_values = matches!(&self.core, Core::Script(search) if search.has_grundy_values() && !search.observed().has_cycle);
        for origin in self.origins(sum)? {
            let has_held = self.trust.as_ref().is_some_and(|trust| match origin {
                _ if !matches!(trust.stage, Stage::Holding) => false,
                Origin::Cell(_) => trust.has_cell_held,
                Origin::List(_) => trust.has_list_held,
            });
            let method = Method::TrustedGuess;
            let can_draw = self.outline.objective != Objective::LastMove
                || matches!(&self.core, Core::Script(search) if search.observed().has_cycle);
            return Ok(Some(match if has_held { self.guess_of(&origin)? } else { None } {
                Some(Guess::Value(score)) if self.is_for_points() => {
                    Evaluation::of_score(score, method)
                }
                Some(Guess::Value(value @ 0..)) if has_values => {
                    Evaluation::of_total(value as u64, method)
                }
                Some(Guess::Wins(true)) if !self.is_for_points() => {
                    Evaluation::of_outcome(Outcome::Win, method)
                }
                // "Does not win" would leave a loss and a draw open.
                Some(Guess::Wins(false)) if !can_draw => {
                    Evaluation::of_outcome(Outcome::Lose, method)
                }
                Some(Guess::Value(value)) if !has_values => {
                    Evaluation::of_outcome(Outcome::win_if(value != 0), method)
                }
                _ => continue,
            }));
        }
        Ok(None)
    }

    fn guess_of(&mut self, origin: &Origin) -> Result<Option<Guess>, RuleError> {
        match origin {
            Origin::Cell(index) => self.guess(index),
            Origin::List(heaps) => self.guess_list(heaps),
        }
    }

    /// The cell and the list that `sum` is the position of, as far as there is a guess for them.
    fn origins(&mut self, sum: &Sum) -> Result<Vec<Origin>, RuleError> {
        let latest =
            self.trust.as_ref().and_then(|it| it.origin.as_ref()).filter(|(_, made)| made == sum);
        let mut origins: Vec<_> = latest.map(|(origin, _)| origin.clone()).into_iter().collect();
        let numbers = match &**sum {
            [Part::List(items)] => items.iter().map(Part::heap).collect(),
            _ => sum.numbers(),
        };
        if let Some(numbers) = numbers {
            let is_it =
                |made: Result<Sum, _>| leniently(made).map(|made| made.as_ref() == Some(sum));
            if self.has_guess()
                && sum.len() == 1
                && is_it(self.without_trust(|this| this.position(&numbers)))?
            {
                origins.push(Origin::Cell(numbers[..].into()));
            }
            if self.has_guess_list() && is_it(self.without_trust(|this| this.start(&numbers)))? {
                origins.push(Origin::List(numbers));
            }
        }
        Ok(origins)
    }

    fn without_trust<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let trust = self.trust.take();
        let result = work(self);
        self.trust = trust;
        result
    }

    /// Holds the guesses against a value that was searched.
    fn test(&mut self, sum: &Sum, value: PositionValue) -> Result<(), RuleError> {
        self.origins(sum)?.iter().try_for_each(|origin| self.test_one(origin, sum, value))
    }

    /// A guess that ends in an error has said nothing: it may be meant only for legal cases.
    fn test_one(
        &mut self,
        origin: &Origin,
        sum: &Sum,
        value: PositionValue,
    ) -> Result<(), RuleError> {
        let guess = leniently(self.guess_of(origin))?.flatten();
        match (guess, &mut self.trust, origin) {
            (Some(guess), Some(trust), _) if !guess.fits(value) && trust.failure().is_none() => {
                trust.stage =
                    Stage::Failed(RuleNote::GuessFails { position: sum.brief(), guess, value });
            }
            (Some(_), Some(trust), Origin::Cell(_)) => trust.has_cell_held = true,
            (Some(_), Some(trust), Origin::List(_)) => trust.has_list_held = true,
            _ => {}
        }
        Ok(())
    }

    /// Holds `guess` against the positions that searches have been through.
    fn sweep(&mut self) -> Result<(), RuleError> {
        while let (Some(trust @ Trust { stage: Stage::Holding, .. }), Core::Script(search)) =
            (&mut self.trust, &mut self.core)
            && self.outline.has_guess()
            && trust.swept < search.remembered()
        {
            trust.swept += 1;
            if let Some(sum) = search.settled(trust.swept - 1).map(Sum::from)
                && let Some(evaluation) = search.trial(&sum, REACH / 64)?
            {
                for origin in self.origins(&sum)?.iter().filter(|it| matches!(it, Origin::Cell(_)))
                {
                    self.test_one(origin, &sum, evaluation.value())?;
                }
            }
        }
        Ok(())
    }

    /// Searches small cases: those of `input`, which are legal, or else cells and lists.
    fn practise(&mut self) -> Result<(), RuleError> {
        let origin = self.trust.as_mut().and_then(|trust| {
            trust.stage = Stage::Practice;
            trust.origin.take()
        });
        let (mut rng, start) = (SeededRng::new(1), self.work());
        let practised = (0..ROUNDS).try_for_each(|round| match self.work() - start < PRACTICE {
            true => self.practise_once(&mut SmallIo::new(&mut rng, 1 + 12 * round / ROUNDS), round),
            false => Ok(()),
        });
        if let Some(trust) = &mut self.trust {
            (trust.origin, trust.swept) = (origin, 0);
            if matches!(trust.stage, Stage::Practice) {
                trust.stage = if practised.is_ok() { Stage::Holding } else { Stage::Untried };
            }
        }
        practised
    }

    fn practise_once(&mut self, io: &mut SmallIo, round: u32) -> Result<(), RuleError> {
        if self.trust.as_ref().and_then(Trust::failure).is_some() {
            return Ok(());
        } else if self.has_input() {
            return leniently(self.read_case(io).and_then(|case| self.answer(&case))).map(drop);
        }
        if self.has_guess_list() {
            let heaps: Vec<_> = (0..1 + round % 5).map(|_| 1 + io.offset(u64::MAX)).collect();
            leniently(self.start(&heaps).and_then(|sum| self.value(&sum)))?;
        }
        for indices in 1..=crate::games::rule::MOST_INDICES {
            if self.has_guess() && self.has_table(indices) {
                let index: Index = match indices {
                    1 => [round.into()][..].into(),
                    _ => (0..indices).map(|_| io.offset(u64::MAX)).collect(),
                };
                leniently(self.cell_value(&index))?;
            }
        }
        Ok(())
    }
}
