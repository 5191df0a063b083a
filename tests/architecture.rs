//! The source against `ARCHITECTURE.md`: its rows of modules, and who may build a solver.

use std::path::{Path, PathBuf};

/// Each file of the program, with its top-level module and its code outside tests.
fn sources() -> Vec<(PathBuf, String, String)> {
    let (mut found, mut folders) = (Vec::new(), vec![PathBuf::from("src")]);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_string_lossy();
            if name == "tests" || name.ends_with("_test") {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if folder != Path::new("src") && path.extension().is_some_and(|it| it == "rs") {
                let text = std::fs::read_to_string(&path).unwrap().replace('\r', "");
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
                let code = code.filter(|line| !line.trim_start().starts_with("//"));
                let module = path.iter().nth(1).unwrap().to_string_lossy().into_owned();
                found.push((path, module, code.collect::<Vec<_>>().join("\n")));
            }
        }
    }
    found
}

/// The row of `module` in the table of modules.
fn row(module: &str) -> usize {
    let table = include_str!("../ARCHITECTURE.md").split("## Modules").nth(1).unwrap();
    let mut names = table.lines().filter_map(|line| line.split('|').nth(1));
    let row = names.position(|names| names.contains(&format!("`{module}`")));
    row.unwrap_or_else(|| panic!("ARCHITECTURE.md has no row for “{module}”"))
}

#[test]
fn a_module_imports_only_from_the_rows_above_its_own() {
    for (path, module, code) in sources() {
        for rest in code.split("crate::").skip(1) {
            let other = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            // The crate's root gives the two games' mathematics short names.
            let other = if matches!(other, "piles" | "stones") { "games" } else { other };
            assert!(other == module || row(other) < row(&module), "{path:?} imports {other}");
        }
        for (library, owner) in [("egui::", "ui"), ("clap::", "cli")] {
            assert!(module == owner || !code.contains(library), "{path:?} uses {library}");
        }
    }
}

#[test]
fn only_an_oracle_builds_a_solver() {
    let builders = ["Solver::new(", "Tabulator::new("];
    let is_built = |code: &str| builders.iter().any(|it| code.contains(it));
    let mut sources = sources();
    sources.retain(|(_, module, code)| module != "games" && is_built(code));
    assert!(!sources.is_empty());
    for (path, module, _) in sources {
        assert_eq!(module, "oracle", "{path:?} builds a solver");
    }
}

#[test]
fn only_the_desktop_asks_for_a_clock_that_a_browser_lacks() {
    let desktop = ["src/cli", "src/stress/program", "src/base/platform/desktop"];
    for (path, _, code) in sources() {
        let mut imports =
            code.split("std::time::").skip(1).filter_map(|it| it.split([';', '(', ' ']).next());
        let mut lists = code.split("std::time::{").skip(1).filter_map(|it| it.split('}').next());
        let is_clock = |names: &str| names.contains("Instant") || names.contains("SystemTime");
        let is_allowed = desktop.iter().any(|folder| path.starts_with(folder));
        assert!(
            is_allowed || !(imports.any(is_clock) || lists.any(is_clock)),
            "{path:?} needs web_time"
        );
    }
}
