//! The `RULE` argument, wherever a command takes one.

use std::path::Path;

use super::{Failure, input};
use crate::base::budget::Budget;
use crate::base::words::shortened;
use crate::formats::{ReadOptions, read_text};
use crate::games::Game;
use crate::games::rule::{Rule, RuleError, RuleSolver, Unreadable};
use crate::scenario::Framing;

pub const HELP: &str = "An octal code (0.77), a subtraction set (sub:1,3,4), a name (kayles), \
                        a .rhai file, or a scenario that holds a rule";

/// A rule that the command line named.
#[derive(Clone)]
pub struct Chosen {
    pub rule: Rule,
    /// Whether its scenario asks for misère play.
    pub misere: bool,
    /// Its scenario's framing.
    pub framing: Framing,
    /// What messages call it.
    pub name: String,
}

/// Reads a code, a set or a name, and failing that, the file that `argument` names.
pub fn resolve(argument: &str) -> Result<Chosen, Failure> {
    let path = Path::new(argument);
    let is_script = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rhai"));
    let is_file = is_script || path.exists();
    let refusal = |cause: &dyn std::fmt::Display| Failure::new(format_args!("{argument}: {cause}"));
    let (rule, misere, framing) = match Rule::parse(argument) {
        Ok(rule) if !is_file || rule.heap().is_some() || rule.named().is_some() => {
            let name = shortened(argument, 40);
            return Ok(Chosen { rule, misere: false, framing: Framing::default(), name });
        }
        _ if is_script => {
            let file = std::fs::File::open(path).map_err(|error| refusal(&error))?;
            let source = read_text(file).map_err(|error| refusal(&error))?;
            (Rule::from_script(source), false, Framing::default())
        }
        Err(error @ RuleError::Unreadable(Unreadable::Name(_))) if !is_file => {
            return Err(Failure::new(format_args!("{error}; nor is there such a file")));
        }
        Err(error) if !is_file => return Err(refusal(&error)),
        _ => {
            let options = ReadOptions { unplaced: true, ..ReadOptions::default() };
            let setup = input::load(Some(path), &options)?.setup();
            if setup.game != Game::Rule {
                return Err(refusal(&"it holds no rule, and a script's name ends in .rhai"));
            }
            (
                Rule::parse(&setup.rule.text).map_err(|error| refusal(&error))?,
                setup.rule.misere,
                setup.framing,
            )
        }
    };
    Ok(Chosen { rule, misere, framing, name: argument.into() })
}

impl Chosen {
    /// Its solver, for misère play if the flag or its scenario says so.
    pub fn solver(&self, misere: bool, budget: Budget) -> Result<RuleSolver, Failure> {
        RuleSolver::new(&self.rule, misere || self.misere, budget).map_err(|e| self.failure(&e))
    }

    pub fn failure(&self, error: &RuleError) -> Failure {
        Failure::new(format_args!("{}: {error}", self.name))
    }
}

/// A rule, and who wins when no move is left.
#[derive(clap::Args)]
pub struct RuleArgs {
    #[arg(help = HELP)]
    rule: String,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
    /// Whoever cannot move loses, even if the scenario says otherwise
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
}

impl RuleArgs {
    pub fn resolve(&self) -> Result<Chosen, Failure> {
        let chosen = resolve(&self.rule)?;
        Ok(Chosen { misere: (chosen.misere || self.misere) && !self.normal, ..chosen })
    }
}
