//! Seeded clicks, drags and typing through every mode: nothing panics, and all of it can be undone.

use egui::accesskit::Action;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::user::User;

const MODES: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
const TEXTS: [&str; 9] = [
    "1",
    "7 ",
    "\n",
    "0",
    "-",
    "石",
    "18446744073709551615",
    "3\n1 1 1\n",
    "3 2 2\n3 2\n2 1\n2 3\n",
];
#[rustfmt::skip]
const KEYS: [Key; 26] = [
    Key::N, Key::S, Key::X, Key::E, Key::M, Key::W, Key::R, Key::L, Key::O, Key::F, Key::F2, Key::Delete, Key::Backspace,
    Key::Enter, Key::Space, Key::Escape, Key::Tab, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight,
    Key::Num1, Key::Num4, Key::Num6, Key::PageDown, Key::PageUp,
];

struct Monkey {
    user: User,
    dice: ChaCha8Rng,
}

impl Monkey {
    /// A place on a control, on a node, or anywhere.
    fn place(&mut self) -> Pos2 {
        let wants_node = self.dice.random_bool(0.35);
        let things = self.user.harness.root().children_recursive().filter(|thing| {
            let thing = thing.accesskit_node();
            let name = thing.label().unwrap_or_default();
            let is_wanted = if wants_node {
                name.starts_with("Node ")
            } else {
                thing.data().supports_action(Action::Click)
            };
            is_wanted && thing.has_bounds() && name != "File"
        });
        let rects: Vec<Rect> = things.map(|thing| thing.rect()).collect();
        let anywhere = Rect::from_min_max(Pos2::new(0.0, 48.0), Pos2::new(1360.0, 840.0));
        let rect = rects
            .choose(&mut self.dice)
            .copied()
            .filter(|_| self.dice.random_bool(0.85))
            .unwrap_or(anywhere);
        rect.lerp_inside(vec2(self.dice.random_range(0.1..0.9), self.dice.random_range(0.1..0.9)))
    }

    fn act(&mut self) {
        let (at, to, choice) = (self.place(), self.place(), self.dice.random_range(0..20));
        let button =
            if choice % 7 == 6 { PointerButton::Secondary } else { PointerButton::Primary };
        let (user, dice) = (&mut self.user, &mut self.dice);
        let text = TEXTS.choose(dice).unwrap().to_string();
        match choice {
            0..=10 => {
                user.harness.hover_at(at);
                user.button(at, button, true);
                let end = if choice < 7 { at } else { to };
                user.harness.hover_at(end);
                user.button(end, button, false);
            }
            11..=15 => user.harness.key_press(*KEYS.choose(dice).unwrap()),
            16 | 17 => user.harness.event(Event::Text(text)),
            18 => user.harness.event(Event::Paste(text)),
            _ => user.harness.key_press_modifiers(
                Modifiers::COMMAND,
                *[Key::Z, Key::Y, Key::A, Key::G].choose(dice).unwrap(),
            ),
        }
        user.harness.run_steps(2);
        // A file dialog starts in the working folder, which is not the test's to write in, and
        // whatever is typed as a program would be run.
        let is_risky = |field: &egui_kittest::Node| {
            matches!(field.accesskit_node().label().as_deref(), Some("Path" | "Program"))
        };
        if user
            .harness
            .root()
            .children_recursive()
            .any(|field| field.is_focused() && is_risky(&field))
            || user.harness.query_all_by_label("Path").next().is_some()
        {
            self.back_out();
        }
    }

    fn back_out(&mut self) {
        for _ in 0..3 {
            self.user.harness.key_press(Key::Escape);
            self.user.harness.run_steps(2);
        }
    }
}

fn run(seed: u64) {
    let user =
        User::with_file("cases.in", "4 4 3\n2 1\n3 2\n3 4\n4 1\n3 3 2\n3 2 4\n3 2\n2 1\n2 2 2 3\n");
    let start = user.workbench().ron();
    let mut monkey = Monkey { user, dice: ChaCha8Rng::seed_from_u64(seed) };
    let mut has_changed = false;
    for round in 0..2 * MODES.len() {
        monkey.back_out();
        monkey.user.harness.key_press_modifiers(Modifiers::COMMAND, MODES[round % MODES.len()]);
        if round == MODES.len() {
            monkey.user.harness.key_press_modifiers(Modifiers::COMMAND, Key::G);
        }
        (0..25).for_each(|_| monkey.act());
        has_changed |= monkey.user.workbench().ron() != start;
    }
    assert!(has_changed, "the monkey of seed {seed} edited nothing");
    monkey.back_out();
    let user = &mut monkey.user;
    user.wait_until("all of it to be undone", |user| {
        let undo = user.harness.get_all_by_label("Undo").next().unwrap();
        undo.click_accesskit();
        undo.accesskit_node().is_disabled()
    });
    while user.workbench().ron() != start
        && !user.find("Previous case").accesskit_node().is_disabled()
    {
        user.click("Previous case");
    }
    assert_eq!(user.workbench().ron(), start, "seed {seed}");
}

/// `MONKEY_SEEDS=FROM..TO` tries other seeds.
#[test]
fn a_monkey_breaks_nothing() {
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or_else(|_| "0..2".to_owned());
    let (from, to) = seeds.split_once("..").unwrap();
    for seed in from.parse().unwrap()..to.parse().unwrap() {
        println!("seed {seed}");
        run(seed);
    }
}
