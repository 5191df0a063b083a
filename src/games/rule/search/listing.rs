//! What a rule tells a search: the options of a position.

use super::positions::{Id, Positions};
use crate::base::budget::{Budget, Stopped};
use crate::games::rule::{Outcome, RuleError, Shortfall, limits};

/// A rule, as a search sees it.
pub trait Mover {
    /// Adds the options of the position `id` to `out`.
    fn list(&mut self, id: Id, budget: &Budget, out: &mut Listing) -> Result<(), RuleError>;

    fn objective(&self) -> Objective {
        Objective::LastMove
    }

    /// How it ends for the player who has no move at `id`. Only [`Objective::Result`] asks.
    fn result(&mut self, _: Id, _: &Positions, _: &Budget) -> Result<Outcome, RuleError> {
        Ok(Outcome::Lose)
    }
}

/// What a game is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Objective {
    /// Whoever cannot move loses, or wins under misère.
    #[default]
    LastMove,
    /// The rule says how each position without a move ends.
    Result,
    /// Each player wants more points than the other, by as many as can be.
    Points,
}

/// Closes an option, in a flat list of them.
pub const END: Id = Id::MAX;

/// Options in a flat list: the parts of each, and then [`END`].
#[derive(Default)]
pub struct Options {
    pub ids: Vec<Id>,
    /// The points of each move, at the place of its [`END`]. Those past the last are 0.
    gains: Vec<i64>,
}

/// The options in a flat list of them.
pub fn each_option(options: &[Id]) -> impl DoubleEndedIterator<Item = &[Id]> {
    options.split_inclusive(|&id| id == END).map(|option| &option[..option.len() - 1])
}

impl Options {
    /// Each option from the place `start` on, with its points.
    pub fn with_gains(&self, start: usize) -> impl Iterator<Item = (&[Id], i64)> {
        let mut end = start;
        each_option(&self.ids[start..]).map(move |option| {
            end += option.len() + 1;
            (option, self.gains.get(end - 1).copied().unwrap_or(0))
        })
    }

    #[inline]
    pub fn truncate(&mut self, length: usize) {
        self.ids.truncate(length);
        self.gains.truncate(length);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.ids) + size_of_val(&*self.gains)
    }
}

/// Takes the options of one position.
pub struct Listing<'a> {
    pub positions: &'a mut Positions,
    options: &'a mut Options,
    start: usize,
    /// How many options end among the first so many ids. Few are not counted.
    count: usize,
    counted: usize,
    /// The operations that the rule may spend, from which it takes those that it does.
    pub allowance: u64,
}

impl<'a> Listing<'a> {
    #[inline]
    pub fn new(positions: &'a mut Positions, options: &'a mut Options, allowance: u64) -> Self {
        Self { start: options.ids.len(), positions, options, count: 0, counted: 0, allowance }
    }

    #[inline(always)]
    pub fn add_part(&mut self, id: Id) {
        self.options.ids.push(id);
    }

    /// Adds a whole option, if there is room for it without growing.
    #[inline(always)]
    pub fn try_add<const N: usize>(&mut self, parts: &[Id; N]) -> bool {
        let ids = &mut self.options.ids;
        let has_room = ids.capacity() - ids.len() > N;
        if has_room {
            ids.extend((0..N + 1).map(|place| parts.get(place).copied().unwrap_or(END)));
        }
        has_room
    }

    /// Gives points to the option that is not yet ended.
    pub fn gain(&mut self, points: i64) {
        self.options.gains.resize(self.options.ids.len(), 0);
        self.options.gains.push(points);
    }

    #[inline(always)]
    pub fn end_option(&mut self) {
        self.options.ids.push(END);
    }

    /// Whether the options so far are within their limit, and fit in `budget`'s memory.
    #[inline]
    pub fn check(&mut self, budget: &Budget) -> Result<(), Shortfall> {
        let ids = &self.options.ids[self.start..];
        if ids.len() > limits::OPTIONS {
            self.count += ids[self.counted..].iter().filter(|&&id| id == END).count();
            self.counted = ids.len();
        }
        if self.count > limits::OPTIONS {
            Err(Shortfall::Options)
        } else if self.bytes() > budget.memory_bytes() {
            Err(Shortfall::Stopped(Stopped::Memory))
        } else {
            Ok(())
        }
    }

    pub fn clear(&mut self) {
        self.options.truncate(self.start);
        (self.count, self.counted) = (0, 0);
    }

    fn bytes(&self) -> usize {
        self.positions.bytes() + self.options.bytes()
    }
}
