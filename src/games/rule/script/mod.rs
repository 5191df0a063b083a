//! A rule that is written in Rhai.

mod ahead;
pub mod allocation;
mod convert;
mod guard;
mod program;
mod remote;
mod sandbox;

use self::ahead::Ahead;
use self::program::Program;
pub use self::remote::Remote;
use super::search::{Listing, Mover};
use super::{BadNumbers, Guess, Part, RuleError, ScriptFault, Sum};
use crate::base::budget::Budget;

pub struct Script {
    program: Program,
    ahead: Ahead,
    pub outline: Outline,
}

/// Which of the optional functions a script has. The pairs are for one argument and for two.
#[derive(Clone, Copy, Default)]
pub struct Outline {
    pub position: [bool; 2],
    pub guess: [bool; 2],
    pub start: bool,
    /// How many indices its table has, unless the user says.
    pub indices: usize,
}

impl Outline {
    /// The cell `index`, if it needs no call.
    fn plain_position(&self, index: &[Part]) -> Result<Option<Sum>, RuleError> {
        match (index, self.position) {
            ([_], [true, _]) | ([_, _], [_, true]) => Ok(None),
            ([_] | [_, _], [false, false]) => Ok(Some(joined(index).into())),
            _ => Err(BadNumbers::Indices(self.indices).into()),
        }
    }
}

/// `n` or `[x, y]`.
fn joined(index: &[Part]) -> Part {
    if let [n] = index { n.clone() } else { Part::List(index.to_vec()) }
}

impl Script {
    pub fn compile(source: &str, budget: &Budget) -> Result<Self, RuleError> {
        let program = Program::compile(source, budget)?;
        let [position, guess] = ["position", "guess"].map(|f| [1, 2].map(|n| program.has(f, n)));
        let takes = |part: Part| program.call("moves", &[part], budget, |_| Ok(()));
        let wants_pair = || {
            let is_mistake = |error: RuleError| match error {
                RuleError::Script(error) => matches!(error.fault, ScriptFault::Said(_)),
                _ => false,
            };
            takes(3.into()).is_err_and(is_mistake) && takes(joined(&[2.into(), 3.into()])).is_ok()
        };
        let has_two = position[1] || !position[0] && (guess[1] || wants_pair());
        let (start, indices) = (program.has("start", 1), 1 + usize::from(has_two));
        Ok(Self {
            program,
            ahead: Ahead::default(),
            outline: Outline { position, guess, start, indices },
        })
    }

    pub fn position(&self, index: &[Part], budget: &Budget) -> Result<Sum, RuleError> {
        let plain = self.outline.plain_position(index)?;
        plain.map_or_else(|| self.sum("position", index, budget), Ok)
    }

    pub fn start(&self, numbers: Vec<Part>, budget: &Budget) -> Result<Sum, RuleError> {
        self.sum("start", &[Part::List(numbers)], budget)
    }

    /// What `guess` says of the cell `index`. With one argument it is given `n` or `[x, y]`.
    pub fn guess(&self, index: &[Part], budget: &Budget) -> Result<Option<Guess>, RuleError> {
        let arguments = match (index, self.outline.guess) {
            ([_, _], [_, true]) => index.to_vec(),
            (_, [true, _]) => vec![joined(index)],
            _ => return Ok(None),
        };
        self.program.call("guess", &arguments, budget, |value| {
            let guess = value.as_int().map(Guess::Value).or(value.as_bool().map(Guess::Wins));
            guess.map(Some).map_err(|_| ScriptFault::NotAGuess(convert::type_of(value)).into())
        })
    }

    fn sum(&self, name: &str, arguments: &[Part], budget: &Budget) -> Result<Sum, RuleError> {
        let mut listing = Listing::default();
        self.program.call(name, arguments, budget, |value| convert::sum(value, &mut listing))?;
        Ok(listing.sum())
    }
}

impl Mover for Script {
    const ALWAYS_ENDS: bool = false;

    fn list<'a>(
        &mut self,
        key: &[u8],
        upcoming: impl Iterator<Item = &'a [u8]>,
        budget: &Budget,
        out: &mut Listing,
    ) -> Result<(), RuleError> {
        self.ahead.list(&self.program, key, upcoming, budget, out)
    }
}
