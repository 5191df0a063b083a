//! `nimscope set`.

use std::path::{Path, PathBuf};

use super::output::{Destination, Force};
use super::{Exit, Failure, input, print};
use crate::base::limits::Limit;
use crate::formats::{ReadOptions, ron, share};
use crate::games::stones::layout;
use crate::scenario::Set;

#[derive(clap::Args)]
pub struct Args {
    /// Scenarios, sets, share lines or judge text, in order; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The set's title [default: that of the first set among the files]
    #[arg(long, value_name = "T")]
    title: Option<String>,
    /// A sentence or two under the title [default: that set's]
    #[arg(long, value_name = "TEXT")]
    notes: Option<String>,
    /// The .ron file to write; `-` prints it
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Print it as a share line instead
    #[arg(long, conflicts_with = "output")]
    share: bool,
}

pub fn run(Args { files, title, notes, output, force, share }: Args) -> Result<Exit, Failure> {
    let mut set = Set::default();
    for file in &files {
        let loaded = input::load(Some(file), &ReadOptions::default())?;
        let count = Limit::Scenarios.check(set.scenarios.len() + loaded.case_count());
        count.map_err(|over| Failure::of(file.display(), over))?;
        let more = loaded.into_set(layout::layered);
        if set.title.is_empty() && set.notes.is_empty() {
            (set.title, set.notes) = (more.title, more.notes);
        }
        set.scenarios.extend(more.scenarios);
    }
    set = Set { title: title.unwrap_or(set.title), notes: notes.unwrap_or(set.notes), ..set };
    write(&set, &Destination::new(&output, force, &files), share)?;
    Ok(Exit::Done)
}

pub(super) fn write(set: &Set, output: &Destination, as_line: bool) -> Result<(), Failure> {
    let file = ron::write_set(set);
    if as_line {
        print(share::pack(&file) + "\n")
    } else if output.path == Path::new("-") || output.has_extension("ron") {
        output.write(file.as_bytes())
    } else {
        Err(Failure::of(output.path.display(), "a set's name must end in .ron"))
    }
}
