//! How the machine's work fails. Mistakes that Rhai knows too are told in its words.

use rhai::{EvalAltResult, Position};

use super::value::{Span, Value};
use crate::base::words::shortened;
use crate::games::rule::{CallLimit, RuleError, ScriptFault, Shortfall};

/// The error is boxed to keep the results of hot functions small.
pub type Fallible<T> = Result<T, Box<RuleError>>;

impl From<ScriptFault> for Box<RuleError> {
    #[cold]
    fn from(fault: ScriptFault) -> Self {
        Self::new(fault.into())
    }
}

impl From<Shortfall> for Box<RuleError> {
    #[cold]
    fn from(shortfall: Shortfall) -> Self {
        Self::new(shortfall.into())
    }
}

impl From<CallLimit> for Box<RuleError> {
    #[cold]
    fn from(limit: CallLimit) -> Self {
        Shortfall::Call { limit, line: 0 }.into()
    }
}

#[cold]
pub fn said(words: impl ToString) -> ScriptFault {
    ScriptFault::Said(shortened(&words.to_string(), 200))
}

#[cold]
pub fn mismatch(wanted: &str, found: Value) -> ScriptFault {
    let found = found.type_name().into();
    said(EvalAltResult::ErrorMismatchDataType(wanted.into(), found, Position::NONE))
}

#[cold]
pub fn no_variable(name: &str) -> ScriptFault {
    ScriptFault::NoVariable(name.into())
}

#[cold]
pub fn no_function(name: &str, arguments: impl IntoIterator<Item = Value>) -> ScriptFault {
    let types: Vec<_> = arguments.into_iter().map(Value::type_name).collect();
    ScriptFault::NoFunction { name: shortened(name, 60), types: types.join(", ") }
}

/// A method that takes a callback was called on `value`.
#[cold]
pub fn not_an_array(method: &str, value: Value) -> ScriptFault {
    match value {
        Value::Sum(_) => ScriptFault::SumAsArray(method.into()),
        _ => no_function(method, [value, Value::Function(Span::EMPTY)]),
    }
}
