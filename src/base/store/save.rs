//! Saving that leaves either the old file or the new one, whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::base::platform::{IS_BROWSER, files};
use crate::base::words::tr;

/// Why a file was not saved. What was at its path is as it was.
#[derive(Debug, thiserror::Error)]
pub struct SaveError {
    pub path: PathBuf,
    pub cause: SaveCause,
}

impl std::fmt::Display for SaveError {
    /// A browser's paths mean nothing to its user.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (path, cause) = (self.path.display(), &self.cause);
        match IS_BROWSER {
            true => cause.fmt(out),
            false => out.write_str(&tr!("cannot save {path}: {cause}", path, cause)),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SaveCause {
    #[error("{}", tr!("the file is read-only"))]
    ReadOnlyFile,
    #[error("{}", tr!("its folder is read-only"))]
    ReadOnlyFolder,
    #[error("{}", tr!("the disk is full"))]
    DiskFull,
    #[error("{}", tr!("its folder does not exist"))]
    NoFolder,
    #[error("{}", tr!("that is a folder, not a file"))]
    IsFolder,
    #[error("{}", tr!("its symbolic links go round in a circle"))]
    LinkLoop,
    #[error("{}", tr!("it could not be read, so it is left as it is"))]
    Unread,
    #[error(transparent)]
    Other(io::Error),
}

impl From<io::Error> for SaveCause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnlyFolder,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NoFolder,
            ErrorKind::IsADirectory => Self::IsFolder,
            _ => Self::Other(error),
        }
    }
}

impl SaveError {
    pub fn at(path: &Path, cause: impl Into<SaveCause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }
}

/// Replaces the file at `path` in one step, once `bytes` are safely on the disk. A symbolic link
/// stays a link, and the file keeps its permissions.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    replace(path, bytes).map_err(|cause| SaveError::at(path, cause))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), SaveCause> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        if old.is_dir() {
            return Err(SaveCause::IsFolder);
        }
        // A rename needs only the folder's leave, so the file's own has to be asked for.
        let mut opened = match File::options().write(true).open(path) {
            _ if old.permissions().readonly() => return Err(SaveCause::ReadOnlyFile),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                return Err(SaveCause::ReadOnlyFile);
            }
            opened => opened?,
        };
        if !old.is_file() {
            // A pipe or a device is written to, not replaced.
            return Ok(opened.write_all(bytes)?);
        }
    }
    Ok(files::replace(&behind_links(path)?, bytes)?)
}

/// Where `path` leads. Unlike `fs::canonicalize`, it follows a link to a file yet to be made.
fn behind_links(path: &Path) -> Result<PathBuf, SaveCause> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(SaveCause::LinkLoop)
}

/// Whether two paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use rand::{RngExt, SeedableRng};

    use super::*;

    fn cause(path: &Path) -> String {
        save(path, b"new").unwrap_err().cause.to_string()
    }

    #[test]
    fn refusals_say_why_and_change_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.ron");
        save(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        assert_eq!(cause(&path), "the file is read-only");
        assert_eq!(cause(folder.path()), "that is a folder, not a file");
        assert_eq!(cause(&folder.path().join("gone/board.ron")), "its folder does not exist");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn the_system_s_errors_become_plain_words() {
        let words = |code| SaveCause::from(io::Error::from_raw_os_error(code)).to_string();
        assert_eq!([libc::ENOSPC, libc::EDQUOT].map(words), ["the disk is full"; 2]);
        assert_eq!([libc::EACCES, libc::EROFS].map(words), ["its folder is read-only"; 2]);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, file, circle] = ["link", "file", "circle"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        save(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        symlink("circle", &circle).unwrap();
        assert_eq!(cause(&circle), "its symbolic links go round in a circle");
    }

    /// The test runs itself again as the process to be killed, with the path in this variable.
    const VICTIM: &str = "NIMSCOPE_TEST_SAVE_TO";

    #[test]
    fn a_kill_at_any_moment_leaves_a_whole_file() {
        let versions = [vec![b'a'; 300_000], vec![b'b'; 200_000]];
        if let Some(path) = std::env::var_os(VICTIM) {
            eprintln!("saving");
            for bytes in versions.iter().cycle().skip(1).take(10_000) {
                save(Path::new(&path), bytes).unwrap();
            }
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.ron");
        save(&path, &versions[0]).unwrap();
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(7);
        for _ in 0..200 {
            let mut victim = Command::new(std::env::current_exe().unwrap())
                .args(["a_kill_at_any_moment_leaves_a_whole_file", "--nocapture"])
                .env(VICTIM, &path)
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            let mut line = String::new();
            BufReader::new(victim.stderr.take().unwrap()).read_line(&mut line).unwrap();
            std::thread::sleep(Duration::from_micros(random.random_range(0..6000)));
            victim.kill().unwrap();
            victim.wait().unwrap();
            assert_eq!(line.trim(), "saving");
            assert!(versions.contains(&fs::read(&path).unwrap()));
        }
    }
}
