//! Each command, on a small input and on one that is ten times as large.

use std::path::PathBuf;

use crate::program::Program;
use crate::{Bench, inputs};

/// What stands for `@` in a command, in its small run and its large one.
enum Input {
    Files(fn(&Bench) -> [PathBuf; 2]),
    Words([&'static str; 2]),
}

use Input::{Files, Words};

/// Hunts run nimscope itself as the solution, under the right rules or the wrong ones.
const COMMANDS: &[(&str, Input)] = &[
    ("@", Words(["--version", "--help"])),
    ("solve stones --formula @", Files(inputs::usual_boards)),
    ("analyze @ --timeout 0.1", Files(inputs::usual_boards)),
    ("convert @ out.ron", Files(inputs::usual_boards)),
    ("convert @ out.dot", Files(inputs::usual_boards)),
    ("convert @ out.svg", Files(inputs::usual_boards)),
    ("convert @ out.png", Files(inputs::usual_boards)),
    ("convert @ out.svg", Files(inputs::drawn_boards)),
    ("convert @ out.png", Files(inputs::drawn_boards)),
    ("convert @ out.tex", Files(inputs::drawn_boards)),
    ("solve piles @", Files(inputs::many_piles)),
    ("analyze @", Files(inputs::many_piles)),
    ("convert @ out.ron", Files(inputs::many_piles)),
    ("table 0.137 --to @", Words(["100000", "1000000"])),
    ("pattern 0.156 --to @", Words(["10000", "100000"])),
    ("table kayles --misere --to @", Words(["45", "60"])),
    ("table 0.137 --misere --to @", Words(["60", "80"])),
    ("table wythoff --to @", Words(["60,60", "190,190"])),
    ("pattern @", Files(inputs::scripts)),
    ("family random --size @ --seed 2 -o out.ron", Words(["500", "5000"])),
    ("puzzle stones --level hard --seed 4 --count @ -o out.ron", Words(["2", "20"])),
    ("puzzle piles --level hard --seed 4 --count @ -o out.ron", Words(["2", "20"])),
    ("puzzle 0.137 --level hard --seed 4 --count @ -o out.ron", Words(["2", "20"])),
    ("worksheet @ -o out.pdf", Files(inputs::sets)),
    ("worksheet @ --key -o out.pdf", Files(inputs::sets)),
    ("gen stones --seed 5 --cases @", Words(["10", "100"])),
    ("gen stones --seed 5 --pack out --files @", Words(["2", "20"])),
    ("stress piles --seed 6 --cases @ -- nimscope solve piles", Words(["2000", "20000"])),
    ("stress kayles --seed 6 --cases @ -- nimscope solve kayles", Words(["2000", "20000"])),
    ("stress stones --seed 6 --cases @ -- nimscope solve stones --formula", Words(["300", "3000"])),
    (
        "check stones @ --shrink -- nimscope solve stones --formula --moves 1",
        Files(inputs::usual_boards),
    ),
];

pub fn all(bench: &Bench) {
    println!("whole processes, the median of 3 runs, with peak memory");
    for (command, input) in COMMANDS {
        let inputs = match input {
            Files(write) => write(bench).map(|path| path.to_string_lossy().into_owned()),
            Words(words) => words.map(String::from),
        };
        let [small, large] = inputs.map(|input| {
            let words = command.split(' ').map(|word| match word {
                "@" => &input,
                "nimscope" => env!("CARGO_BIN_EXE_nimscope"),
                word => word,
            });
            let program = Program::nimscope("").with_words(words);
            let mut runs = [(); 3].map(|()| program.run_apart());
            runs.sort_by_key(|(time, _)| *time);
            let peak = runs[1].1.map_or(String::new(), |peak| format!(", {peak:.0} MiB"));
            format!("{} ms{peak}", runs[1].0.as_millis())
        });
        println!("  {command:<72}{small:>18}{large:>18}");
    }
}
