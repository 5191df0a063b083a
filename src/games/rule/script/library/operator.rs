//! Arithmetic, joining and comparing.

use std::cmp::Ordering;

use super::fallback;
use crate::games::rule::ScriptFault;
use crate::games::rule::script::vm::arena::Arena;
use crate::games::rule::script::vm::fault::{Fallible, no_function};
use crate::games::rule::script::vm::value::Span;
use crate::games::rule::script::vm::value::Value::{self, Array, Char, Float, Int, Sum, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Pow,
}

/// Each has a bit for each order in which it holds: less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less = 0b001,
    Equal = 0b010,
    AtMost = 0b011,
    Greater = 0b100,
    Unequal = 0b101,
    AtLeast = 0b110,
}

impl Operator {
    const ALL: [Self; 11] = {
        use Operator::*;
        [Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl, Shr, Pow]
    };

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    fn name(self) -> &'static str {
        ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "**"][self as usize]
    }

    /// The result, unless it is an error or needs more care.
    #[inline(always)]
    pub fn of_integers(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Sub => a.checked_sub(b),
            Self::Mul => a.checked_mul(b),
            Self::Div => a.checked_div(b),
            Self::Rem => a.checked_rem(b),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::Shl => (0..64).contains(&b).then(|| a << b),
            Self::Shr => (0..64).contains(&b).then(|| a >> b),
            Self::Pow => a.checked_pow(b.try_into().ok()?),
        }
    }
}

impl Comparison {
    const ALL: [Self; 6] =
        [Self::Less, Self::Equal, Self::AtMost, Self::Greater, Self::Unequal, Self::AtLeast];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    fn name(self) -> &'static str {
        ["<", "==", "<=", ">", "!=", ">="][self as usize - 1]
    }

    #[inline(always)]
    fn allows(self, order: Ordering) -> bool {
        self as u32 >> (order as i32 + 1) & 1 == 1
    }

    pub fn negated(self) -> Self {
        Self::ALL[6 - self as usize]
    }
}

#[inline(never)]
pub fn apply(arena: &mut Arena, operator: Operator, mut a: Value, b: Value) -> Fallible<Value> {
    use Operator::{Add, Div, Mul, Shl, Shr, Sub};
    match (operator, a, b) {
        (_, Int(a), Int(b)) if let Some(number) = operator.of_integers(a, b) => Ok(Int(number)),
        (Shl | Shr, Int(_), Int(by)) if by.unsigned_abs() > 63 => {
            Err(ScriptFault::Shift(by).into())
        }
        (Add, Text(a), Text(b)) => arena.joined::<u32>(a, b).map(Text),
        (Add, Array(a), Array(b)) => arena.joined::<Value>(a, b).map(Array),
        (Add, Sum(_), Array(_) | Sum(_)) | (Add, Text(_), _) => {
            a = a.shared();
            increase(arena, &mut a, b).map(|()| a)
        }
        (Add, Char(_), Char(_)) | (Add, _, Text(_)) => {
            let mut text = Span::EMPTY;
            append_written(arena, &mut text, a)?;
            append_written(arena, &mut text, b).map(|()| Text(text))
        }
        (Add | Sub | Mul | Div, Float(_), _) | (Add | Sub | Mul | Div, _, Float(_))
            if let (Some(a), Some(b)) = (a.float(), b.float()) =>
        {
            Ok([a + b, a - b, a * b, a / b][operator as usize].into())
        }
        _ => fallback::call(arena, operator.name(), Some(&mut a), &[b]),
    }
}

/// `to += by`.
#[inline(never)]
pub fn increase(arena: &mut Arena, to: &mut Value, by: Value) -> Fallible<()> {
    match (&mut *to, by) {
        (Array(span) | Sum(span), Array(tail)) | (Sum(span), Sum(tail)) => {
            arena.append::<Value>(span, tail)
        }
        (Array(span) | Sum(span), item) => arena.push(span, item),
        (Text(span), _) => append_written(arena, span, by),
        (Value::Map(_), _) => fallback::call(arena, "mixin", Some(to), &[by]).map(drop),
        _ => apply(arena, Operator::Add, *to, by).map(|sum| *to = sum),
    }
}

fn append_written(arena: &mut Arena, text: &mut Span, value: Value) -> Fallible<()> {
    let mut digits = itoa::Buffer::new();
    let tail = match value {
        Char(code) => return arena.push(text, code as u32),
        Text(tail) => return arena.append::<u32>(text, tail),
        Int(number) => digits.format(number),
        _ => &fallback::written(arena, value)?,
    };
    let room = arena.grow::<u32>(text, tail.chars().count())?;
    room.iter_mut().zip(tail.chars()).for_each(|(place, letter)| *place = letter.into());
    Ok(())
}

#[inline(never)]
pub fn compare(arena: &mut Arena, how: Comparison, a: Value, b: Value) -> Fallible<bool> {
    match (how, a, b) {
        (Comparison::Equal, ..) => is_equal(arena, a, b, 0),
        (Comparison::Unequal, ..) => is_equal(arena, a, b, 0).map(|is_equal| !is_equal),
        (_, Int(_), Int(_))
        | (_, Char(_), Char(_))
        | (_, Text(_), Text(_))
        | (_, Array(_), Array(_)) => Ok(how.allows(order(arena, a, b, 0)?)),
        _ => compare_others(arena, how, a, b),
    }
}

/// Rhai takes floats that are very near each other for equal.
fn compare_others(arena: &Arena, how: Comparison, a: Value, b: Value) -> Fallible<bool> {
    match (a.float(), b.float()) {
        (Some(a), Some(b)) if (a - b).abs() > 1e-9 * (1.0 + a.abs() + b.abs()) => {
            Ok(how.allows(a.total_cmp(&b)))
        }
        _ => fallback::holds(arena, how.name(), a, b),
    }
}

#[inline]
pub fn is_equal(arena: &Arena, a: Value, b: Value, depth: usize) -> Fallible<bool> {
    match (a, b) {
        (Int(a), Int(b)) => Ok(a == b),
        _ => is_equal_slowly(arena, a, b, depth),
    }
}

fn is_equal_slowly(arena: &Arena, a: Value, b: Value, depth: usize) -> Fallible<bool> {
    use Value::{Function, Gain, Map, Range};
    let all = |pairs: &mut dyn Iterator<Item = (&Value, &Value)>| -> Fallible<bool> {
        for (&a, &b) in pairs {
            arena.visit(0, depth)?;
            if !is_equal(arena, a, b, depth + 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    match (a, b) {
        (Text(a), Text(b)) => {
            arena.visit(a.len().min(b.len()) / 8, 0)?;
            Ok(arena.items::<u32>(a) == arena.items::<u32>(b))
        }
        (Text(text), Char(code)) | (Char(code), Text(text)) => {
            Ok(arena.items::<u32>(text) == [code as u32])
        }
        (Array(a), Array(b))
        | (Sum(a), Sum(b))
        | (Range(a), Range(b))
        | (Gain(a), Gain(b))
        | (Function(a), Function(b)) => {
            Ok(a.len() == b.len() && all(&mut arena.items(a).iter().zip(arena.items(b)))?)
        }
        (Map(a), Map(b)) => {
            let (a, b) = (arena.fields(a), arena.fields(b));
            Ok(a.keys().eq(b.keys()) && all(&mut a.values().zip(b.values()))?)
        }
        (Float(_), Int(_) | Float(_)) | (Int(_), Float(_)) => {
            compare_others(arena, Comparison::Equal, a, b)
        }
        _ => Ok(a == b),
    }
}

/// Whether a copy is as it was.
pub fn is_same(arena: &Arena, a: Value, b: Value) -> Fallible<bool> {
    Ok(a.shared() == b.shared() || is_equal(arena, a, b, 0)?)
}

/// The order in which values of one type are sorted. Arrays go by their first difference.
pub fn order(arena: &Arena, a: Value, b: Value, depth: usize) -> Fallible<Ordering> {
    use Value::{False, True, Unit};
    Ok(match (a, b) {
        (Int(a), Int(b)) => a.cmp(&b),
        (Char(a), Char(b)) => a.cmp(&b),
        (Text(a), Text(b)) => {
            arena.charge(a.len().min(b.len()) / 8);
            arena.items::<u32>(a).cmp(arena.items(b))
        }
        (Float(a), Float(b)) => {
            let (a, b) = (f64::from_bits(a), f64::from_bits(b));
            a.partial_cmp(&b).unwrap_or(a.is_nan().cmp(&b.is_nan()))
        }
        (True | False, True | False) | (Unit, Unit) => (a == True).cmp(&(b == True)),
        (Array(a), Array(b)) => {
            for (&a, &b) in arena.items(a).iter().zip(arena.items(b)) {
                arena.visit(0, depth)?;
                match order(arena, a, b, depth + 1)? {
                    Ordering::Equal => {}
                    unequal => return Ok(unequal),
                }
            }
            a.len().cmp(&b.len())
        }
        _ => return Err(no_function("<", [a, b]).into()),
    })
}

/// Whether a `switch` on `value` takes `case`.
#[inline]
pub fn matches(arena: &Arena, value: Value, case: Value) -> Fallible<bool> {
    match (value, case) {
        (Int(a), Int(b)) => Ok(a == b),
        (Int(_) | Float(_), Value::Range(range)) => {
            Ok(super::iterate::contains(arena, range, value))
        }
        _ => Ok(value.type_name() == case.type_name() && is_equal(arena, value, case, 0)?),
    }
}
