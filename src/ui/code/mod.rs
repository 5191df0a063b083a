//! An editor for code, which a rule's script and the user's own program share.

mod completion;
mod editor;
mod suggestions;
mod syntax;
mod typing;

pub use editor::{CodeEditor, LineMark};
pub use syntax::{Syntax, Term, TermKind};
