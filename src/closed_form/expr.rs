//! An expression in a position's numbers.

use std::sync::Arc;

use super::operations::{Binary, Fold, Unary, View};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Number(i64),
    Truth(bool),
    /// A position's index. In a formula of a list's item, see [`ITEM`] and [`PLACE`].
    Index(usize),
    Unary(Unary, Arc<Expr>),
    Binary(Binary, Arc<Expr>, Arc<Expr>),
    /// The list is put through the views in turn, and `item` is worked out for each number.
    Fold {
        fold: Fold,
        views: Vec<View>,
        item: Arc<Expr>,
    },
    /// The entry at this place, from 0.
    Lookup(Vec<i64>, Arc<Expr>),
    /// The formula's own answer at a smaller position.
    Call(Vec<Expr>),
}

pub const ITEM: Expr = Expr::Index(0);
/// From 1.
pub const PLACE: Expr = Expr::Index(1);

/// The answer at another position, if it is known.
pub type Answers<'a> = &'a dyn Fn(&[i64]) -> Option<i64>;

impl Expr {
    pub fn unary(self, operation: Unary) -> Self {
        Self::Unary(operation, self.into())
    }

    pub fn binary(self, operation: Binary, right: Self) -> Self {
        Self::Binary(operation, self.into(), right.into())
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Truth(truth) => Self::Truth(!truth),
            Self::Unary(Unary::Not, inner) => Arc::unwrap_or_clone(inner),
            other => other.unary(Unary::Not),
        }
    }

    /// Its value at a position, if it has one.
    pub fn at(&self, numbers: &[i64], answers: Answers) -> Option<i64> {
        let at = |inner: &Self| inner.at(numbers, answers);
        match self {
            Self::Number(number) => Some(*number),
            Self::Truth(truth) => Some(i64::from(*truth)),
            Self::Index(index) => numbers.get(*index).copied(),
            Self::Unary(operation, inner) => operation.apply(at(inner)?),
            Self::Binary(operation, left, right) => match (operation, at(left)?) {
                (Binary::Or, 1) => Some(1),
                (Binary::And, 0) => Some(0),
                (_, left) => operation.apply(left, at(right)?),
            },
            Self::Fold { fold, views, item } => {
                let list = views.iter().fold(numbers.to_vec(), |list, view| view.apply(&list));
                fold.apply(&item.of_each(&list)?)
            }
            Self::Lookup(entries, place) => entries.get(usize::try_from(at(place)?).ok()?).copied(),
            Self::Call(arguments) => {
                let smaller: Vec<i64> = arguments.iter().map(at).collect::<Option<_>>()?;
                (*smaller < *numbers).then(|| answers(&smaller))?
            }
        }
    }

    /// Its value for each item of a list.
    pub fn of_each(&self, list: &[i64]) -> Option<Vec<i64>> {
        list.iter().zip(1..).map(|(&item, place)| self.at(&[item, place], &|_| None)).collect()
    }

    /// Itself and all that is inside it, but for the formulas of items.
    pub fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Unary(_, inner) | Self::Lookup(_, inner) => inner.parts(),
            Self::Binary(_, left, right) => [left.parts(), right.parts()].concat(),
            Self::Call(arguments) => arguments.iter().flat_map(Self::parts).collect(),
            _ => Vec::new(),
        };
        [vec![self], inner].concat()
    }

    pub fn call(&self) -> Option<&Self> {
        self.parts().into_iter().find(|part| matches!(part, Self::Call(_)))
    }

    /// A formula of an item, made one of `argument`.
    pub fn of(&self, argument: &Self) -> Self {
        match self {
            Self::Index(0) => argument.clone(),
            Self::Unary(operation, inner) => inner.of(argument).unary(*operation),
            Self::Binary(operation, left, right) => {
                left.of(argument).binary(*operation, right.of(argument))
            }
            other => other.clone(),
        }
    }
}
