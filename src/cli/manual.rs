//! `nimscope manual`: man pages and shell completions, made from the definition of the arguments.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Exit, Failure};
use crate::base::store;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into, laid out as /usr/share is (try ~/.local/share)
    #[arg(required_unless_present = "completions")]
    folder: Option<PathBuf>,
    /// Print one shell's completions instead
    #[arg(long, value_name = "SHELL", conflicts_with = "folder")]
    completions: Option<Shell>,
}

/// Where each shell looks, under a `share` folder.
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/nimscope"),
    (Shell::Fish, "fish/vendor_completions.d/nimscope.fish"),
    (Shell::Zsh, "zsh/site-functions/_nimscope"),
];

/// `program` is the whole command line.
pub fn run(args: Args, program: Command) -> Result<Exit, Failure> {
    if let Some(shell) = args.completions {
        super::print(String::from_utf8_lossy(&completions(shell, &program)))?;
    }
    if let Some(folder) = args.folder {
        let mut command = program.clone().disable_help_subcommand(true);
        command.build();
        write_pages(&command, &folder.join("man/man1"))?;
        for (shell, place) in COMPLETIONS {
            write(&folder.join(place), &completions(shell, &program))?;
        }
    }
    Ok(Exit::Done)
}

fn completions(shell: Shell, program: &Command) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program.clone(), "nimscope", &mut script);
    script
}

/// A page for `command`, and one for each command under it.
fn write_pages(command: &Command, folder: &Path) -> Result<(), Failure> {
    let man = Man::new(command.clone()).source(concat!("nimscope ", env!("CARGO_PKG_VERSION")));
    let mut page = Vec::new();
    man.render(&mut page).map_err(Failure::new)?;
    write(&folder.join(man.get_filename()), &page)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if let Some(folder) = path.parent() {
        let refused = |error| Failure::new(format!("cannot make {}: {error}", folder.display()));
        fs::create_dir_all(folder).map_err(refused)?;
    }
    store::save(path, bytes).map_err(Failure::new)
}
