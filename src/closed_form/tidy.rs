//! Says a condition in the way that a person would, without changing what it means.

use super::expr::Expr;
use super::operations::{Binary, Unary};

/// `expr` if it is a condition, and otherwise that it is not 0.
pub fn condition(expr: &Expr) -> Expr {
    let is = |expr: &Expr, number| expr.clone().binary(Binary::Equal, Expr::Number(number));
    let remainder = |expr: &Expr, by| expr.clone().binary(Binary::Remainder, Expr::Number(by));
    let (operation, left, right) = match expr {
        Expr::Binary(operation, left, right) => (*operation, &**left, &**right),
        Expr::Truth(_) => return expr.clone(),
        Expr::Unary(operation, _) if operation.is_condition() => return expr.clone(),
        _ => return is(expr, 0).negated(),
    };
    let both = |operation| left.clone().binary(operation, right.clone());
    match (operation, left, right) {
        (Binary::Less, &Expr::Number(bound), Expr::Unary(Unary::LowestBit, n)) => {
            let power = (bound as u64 + 1).next_power_of_two() as i64;
            is(&remainder(n, power), 0)
                .binary(Binary::And, Expr::Number(0).binary(Binary::Less, (**n).clone()))
        }
        _ if operation.is_condition() => expr.clone(),
        (Binary::Remainder, Expr::Binary(Binary::Add, n, added), &Expr::Number(by)) if by > 0 => {
            match **added {
                Expr::Number(added) => is(&remainder(n, by), (-added).rem_euclid(by)).negated(),
                _ => is(expr, 0).negated(),
            }
        }
        (Binary::Xor, Expr::Binary(Binary::Xor, ..), _) => is(expr, 0).negated(),
        (Binary::Xor | Binary::Subtract | Binary::Distance, ..) => both(Binary::Equal).negated(),
        (Binary::Divide, ..) => both(Binary::Less).negated(),
        (Binary::Add | Binary::BitOr | Binary::Max, ..) => {
            condition(left).negated().binary(Binary::And, condition(right).negated()).negated()
        }
        _ => is(expr, 0).negated(),
    }
}
