mod code;
mod range;
mod text;

pub use code::Dialect;
pub use text::Written;
