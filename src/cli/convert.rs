//! `nimscope convert`.

use super::{Exit, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Exit, Failure> {
    Err(Failure::new("this command is not built yet"))
}
