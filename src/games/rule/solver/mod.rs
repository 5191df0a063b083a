//! Every question about a rule's game, asked alike of native and scripted rules.

mod cases;
mod cells;
mod guessing;
mod trust;

use self::trust::Trust;
use super::native::Native;
use super::script::{Outline, Script};
use super::search::{Objective, Search};
use super::{
    Evaluation, Part, Play, Plays, PositionGrid, PositionValue, Rule, RuleError, RuleNote,
    ScoredPlay, ScriptFault, Shortfall, Sum, limits,
};
use crate::base::budget::Budget;

/// Solves one rule's game. It remembers what it works out, and stays usable after any error.
pub struct RuleSolver {
    pub(super) core: Core,
    pub(super) misere: bool,
    outline: Outline,
    /// A copy of the script that runs `answer`, while the search runs `moves` on the original.
    answerer: Option<Box<Script>>,
    trust: Option<Trust>,
}

pub(super) enum Core {
    Native(Box<Native>),
    Script(Box<Search<Script>>),
}

impl RuleSolver {
    pub fn new(rule: &Rule, misere: bool, budget: Budget) -> Result<Self, RuleError> {
        let mut outline = Outline::default();
        outline.indices = 1;
        let core = match rule.heap() {
            Some(heap) => Core::Native(Box::new(Native::new(heap, misere, budget))),
            None => {
                let script = Script::compile(rule.script().unwrap_or_default(), &budget)?;
                outline = script.outline;
                Core::Script(Box::new(Search::new(script, misere, budget)))
            }
        };
        if misere && outline.objective == Objective::Points {
            return Err(ScriptFault::ScoredEnding.into());
        }
        Ok(Self { core, misere, outline, answerer: None, trust: None })
    }

    /// Gives the next questions a fresh clock or cancel flag.
    pub fn set_budget(&mut self, budget: Budget) {
        match &mut self.core {
            Core::Native(native) => native.search.set_budget(budget),
            Core::Script(search) => search.set_budget(budget),
        }
    }

    /// Whether its moves gain points, so that positions have scores.
    pub fn is_for_points(&self) -> bool {
        self.outline.objective == Objective::Points
    }

    /// Whether the script says how a position with no move ends.
    pub fn has_result(&self) -> bool {
        self.outline.result.is_some()
    }

    /// What the work so far suggests is wrong with the script.
    pub fn notes(&mut self) -> Vec<RuleNote> {
        let Core::Script(search) = &mut self.core else { return Vec::new() };
        let mut notes = search.mover().0.notes.clone();
        let observed = search.observed();
        notes.extend((!observed.has_moved && observed.expanded > 3).then_some(RuleNote::NoMove));
        // An array may hold a negative number for a reason, so that is told only if play has no end.
        if let Some((from, to)) = &observed.below_zero
            && (to.number().is_some() || observed.has_run_out)
        {
            notes.push(RuleNote::BelowZero { from: from.brief(), to: to.brief() });
        }
        notes.extend(self.trust.as_ref().and_then(Trust::failure));
        notes
    }

    /// What one move can make of `part`, each once.
    pub fn options(&mut self, part: &Part) -> Result<Vec<Sum>, RuleError> {
        match &mut self.core {
            Core::Native(native) => native.search.options(part),
            Core::Script(search) => search.options(part),
        }
    }

    /// Every move of `sum`.
    pub fn plays(&mut self, sum: &Sum) -> Result<Vec<Play>, RuleError> {
        let mut plays = Vec::new();
        for (part, position) in sum.iter().enumerate() {
            plays.extend(self.options(position)?.into_iter().map(|becomes| Play { part, becomes }));
            if plays.len() > limits::OPTIONS {
                return Err(Shortfall::Options.into());
            }
        }
        Ok(plays)
    }

    /// The same, with what each move gains and leads to. Only a game for points has any.
    pub fn scored_plays(&mut self, sum: &Sum) -> Result<Vec<ScoredPlay>, RuleError> {
        match &mut self.core {
            Core::Native(_) => Ok(Vec::new()),
            Core::Script(search) => search.scored_plays(sum),
        }
    }

    pub fn evaluation(&mut self, sum: &Sum) -> Result<Evaluation, RuleError> {
        if let Some(evaluation) = self.with_trust(sum)? {
            return Ok(evaluation);
        }
        match &mut self.core {
            Core::Native(native) => native.evaluation(sum),
            Core::Script(search) => search.evaluation(sum),
        }
    }

    pub fn value(&mut self, sum: &Sum) -> Result<PositionValue, RuleError> {
        self.evaluation(sum).map(Evaluation::value)
    }

    /// Up to `most` of the moves that win.
    pub fn winning_plays(&mut self, sum: &Sum, most: usize) -> Result<Plays, RuleError> {
        if let Some(plays) = self.guessed_plays(sum, most)? {
            return Ok(plays);
        }
        match &mut self.core {
            Core::Native(native) => native.winning_plays(sum, most),
            Core::Script(search) => search.winning_plays(sum, most),
        }
    }

    /// A perfect player's move, if there is any move. Where play can cycle, it gets nearer to a win.
    pub fn best_play(&mut self, sum: &Sum) -> Result<Option<Play>, RuleError> {
        if let Some(mut winning) = self.guessed_plays(sum, 1)? {
            return winning
                .list
                .pop()
                .map_or_else(|| Ok(self.plays(sum)?.pop()), |it| Ok(Some(it)));
        }
        match &mut self.core {
            Core::Native(native) => native.best_play(sum),
            Core::Script(search) => search.best_play(sum),
        }
    }

    pub fn has_picture(&self) -> bool {
        self.outline.picture.is_some()
    }

    /// What the script's `picture` makes of `part`, if it has one.
    pub fn picture(&mut self, part: &Part) -> Result<Option<PositionGrid>, RuleError> {
        let Some((picture, (script, budget))) = self.outline.picture.zip(self.script()) else {
            return Ok(None);
        };
        script.data(picture, &part.clone().into(), budget, |value| value.grid()).map(Some)
    }

    fn script(&mut self) -> Option<(&mut Script, &Budget)> {
        match &mut self.core {
            Core::Native(_) => None,
            Core::Script(search) => Some(search.mover()),
        }
    }
}
