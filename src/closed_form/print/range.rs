//! How large a formula's numbers can get, for languages whose integers have 64 bits.

use crate::closed_form::expr::Expr;
use crate::closed_form::operations::{Binary, Fold, Unary};

const LARGEST_NUMBER: u128 = 10_u128.pow(18);
const LONGEST_LIST: u128 = 1_000_000;

/// Whether working out `expr` may pass 2^63, with numbers up to 10^18 and lists of a million.
pub fn may_overflow(expr: &Expr) -> bool {
    expr.parts().into_iter().any(|part| match part {
        Expr::Fold { item, .. } if may_overflow(item) => true,
        _ => largest(part) > i64::MAX as u128,
    })
}

fn largest(expr: &Expr) -> u128 {
    match expr {
        Expr::Number(number) => number.unsigned_abs().into(),
        Expr::Truth(_) => 1,
        Expr::Index(_) | Expr::Call(_) | Expr::Lookup(..) => LARGEST_NUMBER,
        Expr::Unary(operation, inner) => match operation {
            Unary::Square => largest(inner).saturating_pow(2),
            Unary::Golden => largest(inner).saturating_mul(2),
            Unary::SquareRoot | Unary::TriangularRoot => 2 * largest(inner).isqrt(),
            Unary::Popcount | Unary::TrailingZeros | Unary::BitLength | Unary::FactorCount => 128,
            _ => largest(inner),
        },
        Expr::Binary(operation, left, right) => {
            let (left, right) = (largest(left), largest(right));
            match operation {
                Binary::Add | Binary::Xor | Binary::BitOr => left.saturating_add(right),
                Binary::Multiply => left.saturating_mul(right),
                Binary::Subtract | Binary::Divide => left,
                Binary::Remainder | Binary::BitAnd | Binary::Min => left.min(right),
                Binary::Max | Binary::Distance | Binary::Gcd => left.max(right),
                Binary::Equal | Binary::Less | Binary::And | Binary::Or => 1,
            }
        }
        Expr::Fold { fold, item, .. } => match fold {
            Fold::Sum => largest(item).saturating_mul(LONGEST_LIST),
            Fold::Xor | Fold::BitOr => largest(item).saturating_mul(2),
            Fold::Gcd | Fold::Min | Fold::Max | Fold::First | Fold::Last => largest(item),
            _ => LONGEST_LIST,
        },
    }
}

/// An expression that leaves the same remainder by `modulus`, and is smaller if it might overflow.
pub fn reduced(expr: &Expr, modulus: i64) -> Expr {
    let remainder = |expr| reduced(expr, modulus).binary(Binary::Remainder, Expr::Number(modulus));
    match expr {
        _ if !may_overflow(expr) => expr.clone(),
        Expr::Fold { fold: Fold::Sum, views, item } => {
            Expr::Fold { fold: Fold::Sum, views: views.clone(), item: remainder(item).into() }
        }
        Expr::Binary(operation @ (Binary::Add | Binary::Multiply), left, right) => {
            remainder(left).binary(*operation, remainder(right))
        }
        Expr::Binary(Binary::Subtract, left, right) => {
            let raised = remainder(left).binary(Binary::Add, Expr::Number(modulus));
            raised.binary(Binary::Subtract, remainder(right))
        }
        Expr::Unary(Unary::Square, inner) => remainder(inner).unary(Unary::Square),
        _ => expr.clone(),
    }
}
