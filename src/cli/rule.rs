//! The `RULE` argument, wherever a command takes one.

use std::path::Path;

use super::{Failure, input};
use crate::base::words::shortened;
use crate::formats::{ReadOptions, read_text};
use crate::games::rule::{Rule, RuleError, Unreadable};
use crate::oracle::{Problem, RuleOracle, RuleProblem};

pub const HELP: &str = "An octal code (0.77), a subtraction set (sub:1,3,4), a name (kayles), \
                        a .rhai file, or a scenario that holds a rule";

pub const NO_RULE: &str = "it holds no rule, and a script's name ends in .rhai";

/// A rule that the command line named.
#[derive(Clone)]
pub struct ChosenRule {
    pub rule: Rule,
    /// Whether its scenario asks for misère play.
    pub misere: bool,
    /// What messages call it.
    pub name: String,
}

/// The code, set, name or script that `argument` gives, with what messages call it. `None` if it
/// names any other file.
pub fn typed(argument: &str) -> Result<Option<(Rule, String)>, Failure> {
    let path = Path::new(argument);
    let has_extension = |it| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(it));
    let is_file = has_extension("rhai") || has_extension("ron") || path.exists();
    match Rule::parse(argument) {
        Ok(rule) if !is_file || rule.heap().is_some() || rule.named().is_some() => {
            Ok(Some((rule, shortened(argument, 40))))
        }
        _ if has_extension("rhai") => {
            let file = std::fs::File::open(path).map_err(|error| Failure::of(argument, error))?;
            let source = read_text(file).map_err(|error| Failure::of(argument, error))?;
            // With a line break it is a script, whatever else it looks like.
            let rule =
                Rule::parse(&(source + "\n")).map_err(|error| Failure::of(argument, error))?;
            Ok(Some((rule, argument.into())))
        }
        Err(error @ RuleError::Unreadable(Unreadable::Name(_))) if !is_file => {
            Err(Failure::new(format_args!("{error}; nor is there such a file")))
        }
        Err(error) if !is_file => Err(Failure::of(argument, error)),
        _ => Ok(None),
    }
}

/// Reads a code, a set, a name or a script, and failing that, the scenario that `argument` names.
pub fn resolve(argument: &str) -> Result<ChosenRule, Failure> {
    if let Some((rule, name)) = typed(argument)? {
        return Ok(ChosenRule { rule, misere: false, name });
    }
    let options = ReadOptions { unplaced: true, ..ReadOptions::default() };
    let Problem::Rule(RuleProblem { text, misere, .. }) =
        Problem::of(&input::load(Some(Path::new(argument)), &options)?.setup())
    else {
        return Err(Failure::of(argument, NO_RULE));
    };
    let rule = Rule::parse(&text).map_err(|error| Failure::of(argument, error))?;
    Ok(ChosenRule { rule, misere, name: argument.into() })
}

impl ChosenRule {
    pub fn oracle(&self) -> RuleOracle {
        RuleOracle::new(RuleProblem::new(self.rule.text(), self.misere))
    }

    pub fn failure(&self, error: &RuleError) -> Failure {
        Failure::of(&self.name, error)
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
    pub fn resolve(&self) -> Result<ChosenRule, Failure> {
        let chosen = resolve(&self.rule)?;
        Ok(ChosenRule { misere: (chosen.misere || self.misere) && !self.normal, ..chosen })
    }
}
