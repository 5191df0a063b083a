//! Builds `planted.rs` for the tests, with the compiler that builds them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub fn planted() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let name = concat!("planted-", env!("CARGO_CRATE_NAME"));
        let binary = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(name)
            .with_extension(std::env::consts::EXE_EXTENSION);
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/planted.rs");
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        let status =
            rustc.args(["--edition=2024", "-Copt-level=1", source, "-o"]).arg(&binary).status();
        assert!(status.expect("rustc is on the PATH").success());
        binary
    })
}
