//! Everything that decides an answer, and the flags that change it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::rule::RuleSetup;
use crate::piles::PileRule;
use crate::scenario::Setup;
use crate::stones::{MoveLimit, Rules};

/// A game with all of its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    Stones(Rules),
    UnfairNim(PileRule),
    Rule(RuleProblem),
}

/// A rule on heaps, of which plain Nim is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuleProblem {
    /// A code, a set, a name or a script. It may have a mistake, which its oracle reports.
    pub text: Arc<str>,
    pub misere: bool,
    /// As in [`RuleSetup`].
    pub trust_guess: bool,
}

impl RuleProblem {
    pub fn new(text: &str, misere: bool) -> Self {
        Self { text: text.into(), misere, trust_guess: false }
    }

    pub fn nim(misere: bool) -> Self {
        Self::new("nim", misere)
    }
}

impl From<&RuleSetup> for RuleProblem {
    fn from(setup: &RuleSetup) -> Self {
        Self { trust_guess: setup.trust_guess, ..Self::new(&setup.text, setup.misere) }
    }
}

impl Problem {
    /// The problem of the game that `setup` has on show.
    pub fn of(setup: &Setup) -> Self {
        match (setup.game, setup.piles.question) {
            (Game::Stones, _) => Self::Stones(setup.stones.rules),
            (Game::Piles, PilesQuestion::Rigging) => Self::UnfairNim(setup.piles.rule()),
            (Game::Piles, PilesQuestion::Winner) => {
                Self::Rule(RuleProblem::nim(setup.piles.misere))
            }
            (Game::Rule, _) => Self::Rule((&setup.rule).into()),
        }
    }

    pub fn rule(&self) -> Option<&RuleProblem> {
        if let Self::Rule(rule) = self { Some(rule) } else { None }
    }

    pub fn is_misere(&self) -> bool {
        match self {
            Self::Stones(rules) => rules.misere,
            Self::UnfairNim(_) => false,
            Self::Rule(rule) => rule.misere,
        }
    }

    /// What messages call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Stones(_) => "stones",
            Self::UnfairNim(_) => "Unfair Nim",
            Self::Rule(_) => "a rule",
        }
    }
}

/// What the user says of the problem, over what a scenario says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub game: Option<Game>,
    /// The rule, if the game is one.
    pub rule: Option<String>,
    /// What is asked of piles, if the game is that.
    pub question: Option<PilesQuestion>,
    pub moves: Option<MoveLimit>,
    pub misere: Option<bool>,
    pub one_pile: Option<bool>,
    pub trust_guess: bool,
}

/// A flag that cannot apply to the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{flag} is for {is_for}, not {problem}")]
pub struct StrayFlag {
    pub flag: &'static str,
    pub is_for: &'static str,
    pub problem: &'static str,
}

impl Overrides {
    /// `own` with these laid over it.
    pub fn over(&self, own: &Setup) -> Result<Setup, StrayFlag> {
        let mut setup = Setup { game: self.game.unwrap_or(own.game), ..own.clone() };
        match setup.game {
            Game::Stones => {}
            Game::Piles => setup.piles.question = self.question.unwrap_or(own.piles.question),
            Game::Rule => setup.rule.text = self.rule.clone().unwrap_or(setup.rule.text),
        }
        // Heaps that are played misère stay so under another rule.
        let on_heaps = Problem::of(own).rule().map(|rule| rule.misere);
        let problem = Problem::of(&setup);
        let stray = |flag, is_for| Err(StrayFlag { flag, is_for, problem: problem.name() });
        let pile_flag = if self.one_pile == Some(true) { "--one-pile" } else { "--any-piles" };
        setup.rule.trust_guess |= self.trust_guess;
        match &problem {
            _ if self.trust_guess && setup.game != Game::Rule => {
                return stray("--trust-guess", "scripts");
            }
            Problem::UnfairNim(_) | Problem::Rule(_) if self.moves.is_some() => {
                return stray("--moves", "stones");
            }
            Problem::Stones(_) | Problem::Rule(_) if self.one_pile.is_some() => {
                return stray(pile_flag, "Unfair Nim");
            }
            Problem::UnfairNim(_) if let Some(misere) = self.misere => {
                let flag = if misere { "--misere" } else { "--normal" };
                return stray(flag, "stones, rules and plain Nim (piles with --winner)");
            }
            Problem::Stones(own) => {
                let limit = self.moves.unwrap_or(own.limit);
                setup.stones.rules = Rules { limit, misere: self.misere.unwrap_or(own.misere) };
            }
            Problem::UnfairNim(_) => {
                setup.piles.one_pile = self.one_pile.unwrap_or(own.piles.one_pile);
            }
            Problem::Rule(_) => {
                let misere = self.misere.or(on_heaps);
                match setup.game {
                    Game::Piles => setup.piles.misere = misere.unwrap_or(own.piles.is_misere()),
                    _ => setup.rule.misere = misere.unwrap_or(own.rule.misere),
                }
            }
        }
        Ok(setup)
    }
}
