//! A problem's input, as its script's `input(io)` describes it.

mod error;
mod io;
mod read;
mod site;
mod small;

pub use error::{InputError, InputFault};
pub use io::Io;
pub use read::{Label, TextIo};
pub use site::Site;
pub(super) use small::SmallIo;
