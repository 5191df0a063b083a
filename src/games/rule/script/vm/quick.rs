//! The common case of each op: integers, and arrays that need no copy.
//!
//! This loop calls next to nothing, so all that it needs stays in the processor's registers. At
//! anything else it stops, having done nothing of that op, and leaves it to the complete loop.

use super::machine::{Caller, Cursor, Frame, Machine, frame_at};
use super::program::{Access, Address, Op, Program, Shortcut};
use super::value::Value::{self, Array, Char, False, Int, Spare, Text, True};
use crate::games::rule::script::library::operator::Operator;
use crate::games::rule::search::Listing;

/// What a jump is charged. It stands for the ops since the last one.
pub const JUMP: usize = 5;
pub const CALL: usize = 8;

impl Machine {
    /// Runs from `from`, up to the first op that it cannot do.
    #[inline(never)]
    pub(super) fn run_quickly(
        &mut self,
        program: &Program,
        mut listing: Option<&mut Listing>,
        from: Cursor,
    ) -> Cursor {
        let Self { arena, stack, callers, .. } = self;
        let (code, values, letters) = (&*program.code, &mut *arena.values, &mut *arena.letters);
        let (mut fuel, mut base) = (arena.fuel.get(), from.base);
        let mut frame: &mut Frame = frame_at(stack, base);
        let mut ops = code[from.address..].iter();

        while let Some(op) = ops.next() {
            macro_rules! register {
                ($register:expr) => {
                    frame[usize::from($register)]
                };
            }
            macro_rules! given {
                ($pattern:pat = $value:expr $(, if $guard:expr)?) => {
                    let $pattern = ($value) else { break };
                    $(if !$guard { break })?
                };
            }
            macro_rules! burn {
                ($cost:expr) => {
                    fuel -= $cost as i64;
                    if fuel < 0 {
                        break;
                    }
                };
            }
            macro_rules! jump {
                ($target:expr) => {
                    burn!(JUMP);
                    ops = code[$target as usize..].iter();
                };
            }
            macro_rules! step {
                ($number:expr, $target:expr) => {{
                    given!(Int(last) = register!($number.wrapping_add(1)));
                    given!(Int(number) = &mut register!($number));
                    if *number < last {
                        jump!($target);
                        *number += 1;
                    }
                }};
            }
            macro_rules! next {
                ($state:expr, $item:expr, $target:expr) => {{
                    given!(Array(rest) = register!($state));
                    if rest.len() > 0 {
                        jump!($target);
                        register!($state) = Array(rest.cut(1..rest.len()));
                        register!($item) = values[rest.start()].shared();
                    }
                }};
            }
            // Most loops' bodies end after one of a few ops. Looking there for the loop's end is
            // quicker than a dispatch.
            macro_rules! then_turn {
                () => {
                    match ops.as_slice().first() {
                        Some(&Op::Step { number, target }) => {
                            ops.next();
                            step!(number, target);
                        }
                        Some(&Op::Next { state, item, target }) => {
                            ops.next();
                            next!(state, item, target);
                        }
                        _ => {}
                    }
                };
            }
            macro_rules! jump_if {
                ($holds:expr, $target:expr) => {
                    if $holds {
                        jump!($target);
                        then_turn!();
                    }
                };
            }
            macro_rules! binary {
                ($operator:ident, $it:ident, $b:expr) => {{
                    given!((&Int(a), &Int(b)) = (&register!($it.a), &$b));
                    given!(Some(number) = Operator::$operator.of_integers(a, b));
                    register!($it.to) = Int(number);
                }};
            }
            macro_rules! order {
                ($it:ident, $relation:tt, $b:expr) => {{
                    given!((&Int(a), &Int(b)) = (&register!($it.a), &$b));
                    jump_if!(a $relation b, $it.target);
                }};
            }
            macro_rules! equality {
                ($a:expr, $b:expr, $when:expr, $target:expr) => {{
                    let is_equal = match (&register!($a), &$b) {
                        (Int(a), Int(b)) => a == b,
                        (Char(a), Char(b)) => a == b,
                        (Text(a), Text(b)) if a.len() <= 16 => {
                            a.len() == b.len()
                                && a.range().zip(b.range()).all(|(a, b)| letters[a] == letters[b])
                        }
                        _ => break,
                    };
                    jump_if!(is_equal == $when, $target);
                }};
            }
            macro_rules! index {
                ($to:expr, $of:expr, $at:expr, $access:expr) => {
                    if let Array(span) = register!($of) {
                        given!(true = ($at as u64) < span.len() as u64);
                        let item = &mut values[span.start() + $at as usize];
                        register!($to) = match $access {
                            Access::Open if !span.is_owned() => break,
                            Access::Share if item.has_owner() => item.share(),
                            _ => item.halves(),
                        };
                    } else {
                        given!(Text(span) = register!($of), if ($at as u64) < span.len() as u64);
                        register!($to) = Char(letters[span.start() + $at as usize].into());
                    }
                };
            }

            match *op {
                Op::Int { to, number } => register!(to) = Int(number.into()),
                Op::Constant { to, constant } => {
                    register!(to) = program.constants[constant as usize]
                }
                Op::Move { to, from } => register!(to) = register!(from).halves(),
                Op::Share { to, from } => register!(to) = register!(from).share(),
                Op::Lend { to, from } => register!(to) = register!(from).shared(),
                Op::Release { result, .. } if register!(result).is_scalar() => {}
                Op::Global { to, global, .. } => {
                    let value = stack[usize::from(global)];
                    frame = frame_at(stack, base);
                    given!(
                        false = matches!(value, Value::Cell(_) | Value::Unset)
                            || value != value.shared()
                    );
                    register!(to) = value;
                }

                Op::Add(it) => binary!(Add, it, register!(it.b)),
                Op::Sub(it) => binary!(Sub, it, register!(it.b)),
                Op::Mul(it) => binary!(Mul, it, register!(it.b)),
                Op::Div(it) => binary!(Div, it, register!(it.b)),
                Op::Rem(it) => binary!(Rem, it, register!(it.b)),
                Op::And(it) => binary!(And, it, register!(it.b)),
                Op::Or(it) => binary!(Or, it, register!(it.b)),
                Op::Xor(it) => binary!(Xor, it, register!(it.b)),
                Op::Shl(it) => binary!(Shl, it, register!(it.b)),
                Op::Shr(it) => binary!(Shr, it, register!(it.b)),
                Op::AddInt(it) => binary!(Add, it, Int(it.b.into())),
                Op::SubInt(it) => binary!(Sub, it, Int(it.b.into())),
                Op::MulInt(it) => binary!(Mul, it, Int(it.b.into())),
                Op::DivInt(it) => binary!(Div, it, Int(it.b.into())),
                Op::RemInt(it) => binary!(Rem, it, Int(it.b.into())),
                Op::AndInt(it) => binary!(And, it, Int(it.b.into())),
                Op::ShlInt(it) => binary!(Shl, it, Int(it.b.into())),
                Op::ShrInt(it) => binary!(Shr, it, Int(it.b.into())),
                Op::Increase(it) => binary!(Add, it, register!(it.b)),
                Op::IncreaseInt(it) => binary!(Add, it, Int(it.b.into())),

                Op::Index { to, of, index, access } => {
                    given!(Int(at) = register!(index));
                    index!(to, of, at, access);
                }
                Op::IndexInt { to, of, index, access } => index!(to, of, i64::from(index), access),
                Op::SetIndex { of, index, from } => {
                    given!(Int(at) = register!(index));
                    given!((Array(span) | Text(span)) = register!(of), if span.is_owned() && (at as u64) < span.len() as u64);
                    match (register!(of), register!(from).halves()) {
                        (Array(_), item) => values[span.start() + at as usize] = item,
                        (_, Char(code)) => letters[span.start() + at as usize] = code as u32,
                        _ => break,
                    }
                    then_turn!();
                }
                Op::Length { to, of } => {
                    given!((Array(span) | Text(span)) = register!(of));
                    register!(to) = Int(span.len() as i64);
                }
                Op::Push { onto, from } => {
                    given!(Array(span) = register!(onto), if span.is_owned() && span.len() > 0);
                    given!(Some(next @ Spare) = values.get_mut(span.range().end));
                    *next = register!(from).halves();
                    register!(onto) = Array(span.cut(0..span.len() + 1));
                    then_turn!();
                }

                Op::List { from } => {
                    given!((Some(listing), &Int(number)) = (&mut listing, &register!(from)));
                    given!(Some(id) = listing.positions.known_number(number), if listing.try_add(&[id]));
                    then_turn!();
                }
                Op::ListPair { a, b } => {
                    given!(
                        (Some(listing), &Int(x), &Int(y)) =
                            (&mut listing, &register!(a), &register!(b))
                    );
                    given!(Some(id) = listing.positions.known_pair(x, y), if listing.try_add(&[id]));
                    then_turn!();
                }
                Op::ListSum { parts: [a, b, c, _], count } => {
                    given!(Some(listing) = &mut listing);
                    let id = |part: u16| listing.positions.known_number(register!(part).int()?);
                    given!((Some(a), Some(b)) = (id(a), id(b)));
                    let is_added = match count {
                        2 => listing.try_add(&[a, b]),
                        3 => id(c).is_some_and(|c| listing.try_add(&[a, b, c])),
                        _ => false,
                    };
                    given!(true = is_added);
                    then_turn!();
                }

                Op::Jump { target } => jump_if!(true, target),
                Op::Branch { on, when, target } => match register!(on) {
                    True => jump_if!(when, target),
                    False => jump_if!(!when, target),
                    _ => break,
                },
                Op::Less(it) => order!(it, <, register!(it.b)),
                Op::AtMost(it) => order!(it, <=, register!(it.b)),
                Op::Greater(it) => order!(it, >, register!(it.b)),
                Op::AtLeast(it) => order!(it, >=, register!(it.b)),
                Op::Equal(it) => equality!(it.a, register!(it.b), true, it.target),
                Op::Unequal(it) => equality!(it.a, register!(it.b), false, it.target),
                Op::LessInt(it) => order!(it, <, Int(it.b.into())),
                Op::AtMostInt(it) => order!(it, <=, Int(it.b.into())),
                Op::GreaterInt(it) => order!(it, >, Int(it.b.into())),
                Op::AtLeastInt(it) => order!(it, >=, Int(it.b.into())),
                Op::EqualInt(it) => order!(it, ==, Int(it.b.into())),
                Op::UnequalInt(it) => order!(it, !=, Int(it.b.into())),
                Op::IsConstant { value, when, constant, target } => {
                    equality!(value, program.constants[constant as usize], when, target)
                }
                Op::Divides { a, b, when, target } => {
                    given!((&Int(a), &Int(b @ 1..)) = (&register!(a), &register!(b)));
                    jump_if!((a % b == 0) == when, target);
                }
                Op::Count { number, start, end, is_inclusive, target } => {
                    given!((&Int(first), &Int(end)) = (&register!(start), &register!(end)));
                    given!(Some(last) = end.checked_sub((!is_inclusive).into()));
                    if first > last {
                        jump!(target);
                    }
                    register!(number) = Int(first);
                    register!(number.wrapping_add(1)) = Int(last);
                }
                Op::Step { number, target } => step!(number, target),
                Op::Iterate { state, over, .. } => {
                    given!(all @ Array(_) = register!(over).share());
                    register!(state) = all;
                }
                Op::Next { state, item, target } => next!(state, item, target),

                Op::Call { function, base: inner, to } => {
                    burn!(CALL);
                    let inner = base + usize::from(inner);
                    given!(true = callers.len() < callers.capacity());
                    given!(Some(room) = stack.get_mut(inner..).and_then(<[_]>::first_chunk_mut));
                    let address = (code.len() - ops.len()) as Address;
                    callers.push(Caller { address, base: base as u32, to });
                    (frame, base) = (room, inner);
                    ops = code[program.functions[function as usize].entry as usize..].iter();
                }
                Op::Return { from } => {
                    given!(Some(caller) = callers.pop());
                    let value = register!(from).halves();
                    base = caller.base as usize;
                    frame = frame_at(stack, base);
                    register!(caller.to) = value;
                    ops = code[caller.address as usize..].iter();
                }
                Op::Native { shortcut, to, receiver, arguments, .. } => {
                    let argument = |place: u16| register!(arguments.first.wrapping_add(place));
                    register!(to) = match (shortcut, register!(receiver), argument(0)) {
                        (Shortcut::Min, Int(a), Int(b)) => Int(a.min(b)),
                        (Shortcut::Max, Int(a), Int(b)) => Int(a.max(b)),
                        (Shortcut::SubString, Text(span), Int(start))
                        | (Shortcut::Extract, Array(span), Int(start))
                            if !span.is_owned() =>
                        {
                            given!(
                                Int(length) =
                                    if arguments.count == 1 { Int(i64::MAX) } else { argument(1) }
                            );
                            let slice = span.cut(span.clamped(start, length));
                            if matches!(shortcut, Shortcut::Extract) {
                                Array(slice)
                            } else {
                                Text(slice)
                            }
                        }
                        _ => break,
                    };
                }
                _ => break,
            }
        }
        arena.fuel.set(fuel);
        Cursor { address: code.len() - ops.len() - 1, base }
    }
}
