//! Lists the catalogues in `languages/` for `src/base/words/language.rs`, so a language is one file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut sources = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join("languages"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "po") {
            let tag = path.file_stem().unwrap_or_default();
            sources.push(format!("({tag:?}, include_str!({path:?}))"));
        }
    }
    sources.sort();
    let out = env::var_os("OUT_DIR").expect("Cargo names the folder");
    fs::write(
        Path::new(&out).join("languages.rs"),
        format!(r#"&[("en", ""), {}]"#, sources.join(", ")),
    )
}
