//! A compiled script.

use super::value::Value;
use crate::games::rule::ScriptFault;
use crate::games::rule::script::library::Native;

/// A place in a function's frame: `this`, then its parameters, what it captured, and its variables.
pub type Register = u16;
/// A place in the code.
pub type Address = u32;

pub const THIS: Register = 0;
/// The most registers of one function.
pub const REGISTERS: usize = 4096;

#[derive(Default)]
pub struct Program {
    pub code: Vec<Op>,
    /// The script's line of each op, or 0 in the library's own functions.
    pub lines: Vec<u32>,
    pub constants: Vec<Value>,
    pub functions: Vec<Function>,
    pub natives: Vec<Native>,
    /// The names of the methods that were made loops.
    pub methods: Vec<String>,
    pub faults: Vec<ScriptFault>,
    /// The names of the top-level variables, which lie at the stack's bottom after `this`.
    pub globals: Vec<String>,
    /// The registers of the largest frame.
    pub frame_size: usize,
}

#[derive(Clone, Default)]
pub struct Function {
    /// Only the script's own functions have one by which they can be found.
    pub name: Option<String>,
    pub entry: Address,
    pub parameters: usize,
    pub captured: usize,
    pub line: u32,
}

impl Program {
    pub fn find(&self, name: &str, parameters: usize) -> Option<usize> {
        let is_it = |it: &Function| it.parameters == parameters && it.name.as_deref() == Some(name);
        self.functions.iter().position(is_it)
    }
}

/// How a value is taken out of what holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// As a copy that may be kept.
    Share,
    /// Only to be looked into at once.
    Peek,
    /// To be changed and put back.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub enum Test {
    Unit,
    Map,
    Function,
}

#[derive(Clone, Copy, Debug)]
pub enum Collection {
    Array,
    Sum,
    Function,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallStyle {
    Exact,
    /// The function is given only as many of the arguments as it takes.
    Callback,
    /// `f.call(…)`, or `value.call(f, …)`.
    Either,
}

/// `to = a ∘ b`.
#[derive(Clone, Copy, Debug)]
pub struct Operands<B> {
    pub to: Register,
    pub a: Register,
    pub b: B,
}

/// Jumps if `a ∘ b`.
#[derive(Clone, Copy, Debug)]
pub struct Comparing<B> {
    pub a: Register,
    pub b: B,
    /// It stands for the opposite comparison failing, which is the same only for integers.
    pub is_negated: bool,
    pub target: Address,
}

/// The library's functions whose common case needs no call.
#[derive(Clone, Copy, Debug)]
pub enum Shortcut {
    None,
    Min,
    Max,
    SubString,
    Extract,
}

/// The operands `first..first + count`.
#[derive(Clone, Copy, Debug)]
pub struct Registers {
    pub first: Register,
    pub count: u16,
}

/// The operators that most time goes to have ops of their own, which spares a second dispatch.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
#[rustfmt::skip]
pub enum Op {
    Int { to: Register, number: i32 },
    Constant { to: Register, constant: u32 },
    /// Hands a value over. Only one of the two registers may be used afterwards.
    Move { to: Register, from: Register },
    Share { to: Register, from: Register },
    /// Shares for the length of a call, after which `Release` takes the value back if it can.
    Lend { to: Register, from: Register },
    Release { result: Register, lent: Register },
    Global { to: Register, global: Register, access: Access },
    NewCell { variable: Register },
    GetCell { to: Register, cell: Register, access: Access },
    SetCell { cell: Register, from: Register },

    Add(Operands<Register>),
    Sub(Operands<Register>),
    Mul(Operands<Register>),
    Div(Operands<Register>),
    Rem(Operands<Register>),
    And(Operands<Register>),
    Or(Operands<Register>),
    Xor(Operands<Register>),
    Shl(Operands<Register>),
    Shr(Operands<Register>),
    AddInt(Operands<i32>),
    SubInt(Operands<i32>),
    MulInt(Operands<i32>),
    DivInt(Operands<i32>),
    RemInt(Operands<i32>),
    AndInt(Operands<i32>),
    ShlInt(Operands<i32>),
    ShrInt(Operands<i32>),
    Pow(Operands<Register>),
    /// `+=`, which for arrays is not `+`.
    Increase(Operands<Register>),
    IncreaseInt(Operands<i32>),

    Collect { kind: Collection, to: Register, items: Registers },
    Index { to: Register, of: Register, index: Register, access: Access },
    IndexInt { to: Register, of: Register, index: i32, access: Access },
    SetIndex { of: Register, index: Register, from: Register },
    Length { to: Register, of: Register },
    Push { onto: Register, from: Register },

    /// These hand an option of `moves` straight to the search.
    List { from: Register },
    ListArray { items: Registers },
    ListPair { a: Register, b: Register },
    ListSum { parts: [Register; 4], count: u8 },

    Jump { target: Address },
    /// These jump if their condition is `when`.
    Branch { on: Register, when: bool, target: Address },
    Less(Comparing<Register>),
    AtMost(Comparing<Register>),
    Greater(Comparing<Register>),
    AtLeast(Comparing<Register>),
    Equal(Comparing<Register>),
    Unequal(Comparing<Register>),
    LessInt(Comparing<i16>),
    AtMostInt(Comparing<i16>),
    GreaterInt(Comparing<i16>),
    AtLeastInt(Comparing<i16>),
    EqualInt(Comparing<i16>),
    UnequalInt(Comparing<i16>),
    IsConstant { value: Register, when: bool, constant: u32, target: Address },
    /// `a % b == 0`.
    Divides { a: Register, b: Register, when: bool, target: Address },
    Is { test: Test, value: Register, when: bool, target: Address },
    /// Jumps unless the value is the constant, or lies in it.
    Case { value: Register, constant: u32, target: Address },
    /// Jumps back if a `for` loop has another item.
    Next { state: Register, item: Register, target: Address },
    /// Fills the three registers of a `for` loop's state.
    /// One that stands for a method takes only an array, and has that method's number.
    Iterate { state: Register, over: Register, by: Option<u16> },
    /// Starts a loop through a range, or jumps past it. The last number is kept after `number`.
    Count { number: Register, start: Register, end: Register, is_inclusive: bool, target: Address },
    /// Jumps back with the next number, if there is one.
    Step { number: Register, target: Address },

    /// The callee's frame starts at `base`.
    Call { function: u32, base: Register, to: Register },
    CallValue { style: CallStyle, callee: Register, base: Register, count: u16, to: Register },
    Native { shortcut: Shortcut, native: u16, to: Register, receiver: Register, arguments: Registers },
    Return { from: Register },
    Throw { from: Register },
    Fail { fault: u32 },
    /// Fails if a method has changed its copy of a constant.
    Unchanged { a: Register, b: Register, fault: u32 },
}

impl Op {
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::Branch { target, .. }
            | Self::IsConstant { target, .. }
            | Self::Count { target, .. }
            | Self::Divides { target, .. }
            | Self::Is { target, .. }
            | Self::Case { target, .. } => Some(target),
            Self::Less(it)
            | Self::AtMost(it)
            | Self::Greater(it)
            | Self::AtLeast(it)
            | Self::Equal(it)
            | Self::Unequal(it) => Some(&mut it.target),
            Self::LessInt(it)
            | Self::AtMostInt(it)
            | Self::GreaterInt(it)
            | Self::AtLeastInt(it)
            | Self::EqualInt(it)
            | Self::UnequalInt(it) => Some(&mut it.target),
            _ => None,
        }
    }
}

impl Registers {
    #[inline(always)]
    pub fn of(self, frame: &[Value]) -> &[Value] {
        &frame[self.first.into()..][..self.count.into()]
    }
}
