//! What a number stands for. People add sizes and compare counts, but seldom divide a length by a
//! XOR, and on a small table such mixtures often fit by luck. So they cost more.

use crate::closed_form::expr::Expr;
use crate::closed_form::operations::{Binary, Fold, Unary};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Number(i32),
    /// An index, or what grows with one.
    Size,
    /// An item of a list, or what grows with one.
    Item,
    /// A length, a count of items, or a place.
    Count,
    /// A count of bits or factors, or a smaller position's value.
    Small,
    /// A remainder by a number.
    Residue,
    Xor,
}

impl Role {
    pub fn of(expr: &Expr) -> Self {
        match expr {
            Expr::Number(number) => Self::Number(*number as i32),
            Expr::Index(_) => Self::Size,
            Expr::Unary(operation, inner) => Self::of(inner).through(*operation),
            Expr::Binary(operation, left, right) => {
                Self::of(left).with(*operation, Self::of(right))
            }
            Expr::Fold { fold, views, .. } => match fold {
                Fold::Xor | Fold::BitOr => Self::Xor,
                Fold::Sum
                | Fold::Gcd
                | Fold::Min
                | Fold::Max
                | Fold::First
                | Fold::Last
                | Fold::Mex
                    if !views.iter().any(|view| view.counts()) =>
                {
                    Self::Item
                }
                Fold::MexFromOne => Self::Item,
                _ => Self::Count,
            },
            Expr::Truth(_) | Expr::Lookup(..) | Expr::Call(_) => Self::Small,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn through(self, operation: Unary) -> Self {
        use Unary::*;
        match operation {
            Popcount | TrailingZeros | BitLength | DigitSum => Self::Small,
            FactorCount | DistinctFactorCount | DivisorCount | ExponentXor => Self::Small,
            _ => self,
        }
    }

    pub fn with(self, operation: Binary, right: Self) -> Self {
        match (self, operation, right) {
            (_, Binary::Remainder | Binary::BitAnd, Self::Number(_)) => Self::Residue,
            (Self::Number(_), _, role) | (role, _, Self::Number(_)) => role,
            (Self::Item, ..) | (.., Self::Item) => Self::Item,
            (Self::Size, ..) | (.., Self::Size) => Self::Size,
            _ => self,
        }
    }

    /// Whether it is usual to take its bits, factors or root.
    pub fn suits_unary(self) -> bool {
        self == Self::Size
    }

    /// Whether `operation` is usual between it and `right`.
    pub fn suits(self, operation: Binary, right: Self) -> bool {
        use {Binary::*, Role::*};
        let compares = matches!(operation, Equal | Less);
        let adds = matches!(operation, Add | Subtract);
        let scales = matches!(operation, Multiply | Divide | Remainder);
        match (self, right) {
            (Role::Xor, Role::Xor) => matches!(operation, Binary::Xor | Equal),
            (Role::Xor, _) | (_, Role::Xor) => false,
            (Count | Item, Number(number)) => scales || (adds || compares) && number == 1,
            (Number(number), Count | Item) => compares && number == 1,
            (Residue, Number(_)) => compares || adds || operation == Divide,
            (_, Number(_)) => compares || adds || scales,
            (Number(_), Residue) => compares || adds,
            (Number(_), _) => compares,
            (Size, Size) => true,
            (Item, Item) => compares || adds || matches!(operation, Divide | Min),
            (Count, Count) | (Item, Count) | (Count, Item) => compares || adds,
            (Small, Small) | (Residue, Residue) => compares || adds || operation == Binary::Xor,
            (Size, Small) => adds,
            _ => false,
        }
    }
}
