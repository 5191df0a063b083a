mod code;
mod names;
mod range;
mod script;
mod text;

pub use code::{Dialect, Function};
pub use script::with_guess;
pub use text::Written;
