//! Each feature of the window, on a small input and a large one.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::Key;

use crate::user::User;
use crate::{Bench, inputs};

/// What the user does. Only the last action of a step is timed.
#[derive(Clone, Copy)]
enum Action {
    Press(Key),
    Ctrl(Key),
    Click(&'static str),
    /// Types over all that a field holds.
    Fill(&'static str, &'static str),
    /// Gives the file dialog a name in the scratch folder.
    GivePath(&'static str),
    /// Ends the window as a crash would, and starts it again.
    Restart,
}

use Action::{Click, Ctrl, Fill, GivePath, Press, Restart};

type Step = (&'static str, &'static [Action]);

const ESCAPE: Action = Press(Key::Escape);
const EXPLAIN: Step = ("Explain", &[Ctrl(Key::Num2)]);
const LAST_STEP: Step = ("  its last step", &[Click("Last step")]);
const PLAY: Step = ("Play", &[Ctrl(Key::Num3)]);
const HINT: Step = ("  a hint", &[Click("Give me a hint")]);
const DEBUG: Step = ("Debug", &[Ctrl(Key::Num4)]);
const PUZZLES: Step = ("Puzzles", &[Ctrl(Key::Num5)]);
const UNDO: Step = ("undo", &[ESCAPE, Ctrl(Key::Z)]);
const PREVIEW: Step = ("a picture's preview", &[Ctrl(Key::Num1), Ctrl(Key::E)]);
const SHARE: Step = ("a share line", &[ESCAPE, Ctrl(Key::L)]);
const RECOVER: Step = ("recovery", &[Ctrl(Key::Y), Restart, Click("Restore")]);
const SAVE: Step = ("saving", &[Click("File"), Click("Save as…"), GivePath("saved.ron")]);

const BOARD: &[Step] = &[
    ("deleting a node", &[Ctrl(Key::F), Fill("Find", "7"), ESCAPE, Press(Key::Delete)]),
    UNDO,
    RECOVER,
    ("layout", &[Click("Board"), Press(Key::L)]),
    EXPLAIN,
    LAST_STEP,
    ("  the total", &[Click("The total")]),
    ("  the count", &[Click("The count")]),
    PLAY,
    HINT,
    DEBUG,
    PUZZLES,
    PREVIEW,
    ("  as a PNG", &[Click("PNG"), Click("Save PNG…"), GivePath("board.png")]),
    SHARE,
    SAVE,
];

const PILES: &[Step] = &[
    EXPLAIN,
    ("  the sweep", &[Click("The sweep")]),
    LAST_STEP,
    PLAY,
    DEBUG,
    PREVIEW,
    SHARE,
    SAVE,
    ("an edit", &[Fill("All piles", "3 5 7")]),
    UNDO,
    RECOVER,
];

const RULE: &[Step] = &[EXPLAIN, PLAY, HINT, DEBUG, PREVIEW, SHARE, SAVE];

const SET: &[Step] = &[
    PUZZLES,
    ("the next puzzle", &[Press(Key::PageDown)]),
    ("a worksheet's preview", &[Ctrl(Key::P)]),
    ("  its key", &[Click("Answer key")]),
    ("  as a PDF", &[Click("Save PDF…"), GivePath("key.pdf")]),
    ("the library", &[ESCAPE, Ctrl(Key::K)]),
    ("the manual", &[ESCAPE, Click("Help"), Click("Manual")]),
    ("the gallery", &[ESCAPE, Click("Gallery")]),
    ("generating", &[Fill("Seed", "11"), Click("Generate")]),
];

pub fn all(bench: &Bench) {
    println!("the window's longest frame / the time until the last answer, once");
    let sessions: [(&str, &[Step], _); 6] = [
        ("a board of 400 and of 4,000 nodes", BOARD, inputs::usual_boards(bench)),
        ("a board of 15 and of 150 nodes", BOARD, inputs::drawn_boards(bench)),
        ("10,000 and 100,000 piles", PILES, inputs::many_piles(bench)),
        ("0.137 to 1,000 and to 10,000", RULE, inputs::octal_rules(bench)),
        ("a script to 2,000 and to 20,000", RULE, inputs::scripts(bench)),
        ("a set of 3 and of 30 puzzles", SET, inputs::sets(bench)),
    ];
    for (what, steps, files) in sessions {
        println!("  {what}");
        let [small, large] = files.map(|file| session(&file, steps));
        let names = ["starting up and opening"].into_iter().chain(steps.iter().map(|step| step.0));
        for ((name, small), large) in names.zip(small).zip(large) {
            println!("    {name:<28}{small:>22}{large:>22}");
        }
    }
}

fn session(file: &Path, steps: &[Step]) -> Vec<String> {
    let (home, start) = (tempfile::tempdir().expect("a scratch folder"), Instant::now());
    let mut user = User::start(home.path(), Some(file));
    let mut rows = vec![finish(&mut user, start)];
    for (_, actions) in steps {
        let mut row = String::new();
        for action in *actions {
            if let Restart = action {
                user.workbench.keep_all();
                drop(user);
                user = User::start(home.path(), None);
            }
            let start = act(&mut user, *action, home.path());
            row = finish(&mut user, start);
        }
        rows.push(row);
    }
    rows
}

/// Gives when the user was ready, and did it.
fn act(user: &mut User, action: Action, folder: &Path) -> Instant {
    let mut at = egui::Pos2::ZERO;
    match action {
        Click(name) => at = user.find(name),
        Fill(field, _) => user.select(field),
        GivePath(name) => {
            user.select("Path");
            user.type_text(&folder.join(name).to_string_lossy());
        }
        Press(_) | Ctrl(_) | Restart => {}
    }
    user.longest_frame = Duration::ZERO;
    let start = Instant::now();
    match action {
        Press(key) => user.press(key),
        Ctrl(key) => user.ctrl(key),
        Click(_) => user.click_at(at),
        Fill(_, text) => user.type_text(text),
        GivePath(_) => user.press(Key::Enter),
        Restart => {}
    }
    start
}

fn finish(user: &mut User, start: Instant) -> String {
    user.wait();
    format!("{} / {} ms", user.longest_frame.as_millis(), start.elapsed().as_millis())
}
