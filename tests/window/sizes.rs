//! Every mode of every game, in windows of many sizes: no control overlaps another or is out of reach.

use std::collections::{BTreeMap, BTreeSet};

use egui::accesskit::Role;
use egui::{Event, Key, LayerId, Modifiers, MouseWheelUnit, Order, Rect, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::NodeT;

use self::Step::*;
use crate::user::User;

/// The least window, and a projector at 50% to 250%, each in the points that the layout sees.
const WINDOWS: [(f32, f32, f32); 5] = [
    (800.0, 560.0, 1.0),
    (1024.0, 768.0, 0.5),
    (1024.0, 748.0, 1.5),
    (1024.0, 768.0, 2.0),
    (1024.0, 748.0, 2.5),
];
const MODES: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

/// A control or a label.
#[derive(PartialEq)]
struct Part {
    name: String,
    rect: Rect,
    /// What is not cut off.
    seen: Rect,
    is_control: bool,
}

fn open_drawer(user: &User) -> Option<LayerId> {
    let window = user.harness.ctx.content_rect();
    user.harness.ctx.memory(|memory| {
        let is_open = |layer: &LayerId| {
            memory.area_rect(layer.id).is_some_and(|it| window.contains(it.center()))
        };
        memory
            .areas()
            .visible_layer_ids()
            .into_iter()
            .filter(|layer| layer.order == Order::Middle)
            .find(is_open)
    })
}

/// Those of the topmost dialog, or of the open drawer, or else of the window.
fn parts(user: &User) -> Vec<Part> {
    let mut names = BTreeMap::new();
    for node in user.harness.root().children_recursive() {
        let node = node.accesskit_node();
        let name = node.label().or(node.value()).filter(|name| !name.is_empty());
        names.extend(name.map(|name| (node.locate().0.0, (name, node.role()))));
    }
    let ctx = &user.harness.ctx;
    let (window, modal) = (ctx.content_rect(), ctx.memory(|memory| memory.top_modal_layer()));
    let widgets: Vec<_> = ctx.viewport(|viewport| {
        viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets.to_vec()).collect()
    });
    let top = modal.or(open_drawer(user)).unwrap_or(LayerId::background());
    let part = |widget: egui::WidgetRect| {
        let (name, role) = names.get(&widget.id.value())?.clone();
        let (layer, rect) = (widget.layer_id, widget.rect);
        let is_shown = layer == top && role != Role::ScrollBar && !name.starts_with("Node ");
        // A node is reached by panning, and a surface lies under what floats on it.
        let is_control =
            role != Role::Label && widget.sense.senses_click() && !name.starts_with("Node ");
        let is_surface = role != Role::Label && rect.width() > 180.0 && rect.height() > 100.0;
        let seen = widget.interact_rect.intersect(window);
        (is_shown && !is_surface).then_some(Part { name, rect, seen, is_control })
    };
    widgets.into_iter().filter_map(part).collect()
}

/// What is wrong with the window as it stands.
fn faults(user: &mut User) -> Vec<String> {
    let (all, mut faults) = (parts(user), Vec::new());
    for (at, a) in all.iter().enumerate() {
        for b in all[..at].iter() {
            let holds = |a: &Part, b: &Part| a.rect.expand(1.0).contains_rect(b.rect);
            if a.seen.intersect(b.seen).size().min_elem() > 4.0 && !holds(a, b) && !holds(b, a) {
                faults.push(format!("“{}” overlaps “{}”", a.name, b.name));
            }
        }
    }
    // Of the controls that one edge cuts off, the wheel must move something.
    let mut edges = BTreeSet::new();
    for part in all.iter().filter(|part| part.is_control) {
        let (beyond, before) = (part.rect.max - part.seen.max, part.seen.min - part.rect.min);
        let Some(axis) = [1, 0].into_iter().find(|&axis| beyond[axis].max(before[axis]) > 4.0)
        else {
            continue;
        };
        let (edge, sign) =
            if beyond[axis] > 4.0 { (part.seen.max, -1.0) } else { (part.seen.min, 1.0) };
        if !edges.insert((axis, edge[axis] as i32)) {
            continue;
        }
        let (mut at, mut delta) = (part.seen.center(), Vec2::ZERO);
        (at[axis], delta[axis]) = (edge[axis] + sign * 12.0, sign * 4.0);
        let unmoved = parts(user);
        user.harness.hover_at(at);
        let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
        user.harness.event(Event::MouseWheel { unit, delta, phase, modifiers });
        user.harness.run_steps(2);
        user.harness.remove_cursor();
        if parts(user) == unmoved {
            faults.push(format!("“{}” is out of reach", part.name));
        }
    }
    faults
}

/// What leads to the next view.
#[derive(Clone, Copy, Debug)]
enum Step {
    Press(Key),
    Ctrl(Key),
    Click(&'static str),
}

/// Goes through the windows, doing each of `steps` and then opening each drawer.
fn check(mut user: User, steps: &[Step]) {
    let mut found = Vec::new();
    for &step in steps {
        match step {
            Press(key) => user.press(key),
            Ctrl(key) => user.ctrl(key),
            Click(name) => user.click(name),
        }
        for (width, height, zoom) in WINDOWS {
            user.harness.set_size(vec2(width, height) / zoom);
            user.harness.run_steps(3);
            for drawer in 0..4 {
                let place = format!("{step:?}, {width} at {zoom}, drawer {drawer}");
                found.extend(faults(&mut user).iter().map(|fault| format!("{place}: {fault}")));
                user.harness.key_press(Key::F6);
                user.harness.run_steps(2);
                if open_drawer(&user).is_none() {
                    break;
                }
            }
        }
        user.harness.set_size(vec2(1360.0, 840.0));
        user.press(Key::Escape);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn check_modes(user: User) {
    check(user, &MODES.map(Ctrl));
}

#[test]
fn stones_fit() {
    check_modes(User::with_file("two.ron", include_str!("../../saves/two-answers.ron")));
}

#[test]
fn piles_fit() {
    check_modes(User::with_file("cases.in", "3\n3 5 7\n4\n1 2 3 4\n"));
}

#[test]
fn a_rule_fits() {
    let mut user = User::with_file("heaps.in", "3\n3 5 7\n");
    user.click("Rule");
    check_modes(user);
}

#[test]
fn plain_nim_fits() {
    let user = User::with_file("nim.ron", "(version: 2, nim: (plain: true), piles: [3, 4, 5])");
    check(user, &[Ctrl(Key::Num1), Ctrl(Key::Num2), Ctrl(Key::Num3)]);
}

#[test]
fn a_script_with_two_indices_fits() {
    let user = User::with_file("w.ron", r#"(version: 2, rule: (text: "wythoff"), piles: [7, 9])"#);
    check(user, &[Ctrl(Key::Num1), Ctrl(Key::Num2), Ctrl(Key::Num3)]);
}

#[test]
fn a_set_and_its_puzzles_fit() {
    let (user, next) =
        (User::with_file("set.ron", include_str!("../frozen/v2-set.ron")), Press(Key::PageDown));
    check(user, &[Click("Set"), Click("Solve"), next, next, next, Click("Build")]);
}

#[test]
fn the_opening_page_and_the_dialogs_fit() {
    let mut user = User::arrive(tempfile::tempdir().unwrap(), None);
    user.reads("Who wins, and why?");
    check(user, &[Press(Key::F9), Press(Key::F1), Ctrl(Key::O), Ctrl(Key::E), Click("Nodes")]);
    let mut user = User::new();
    user.click("File");
    check(user, &[Click("Open from the library…"), Press(Key::F11), Press(Key::PageDown)]);
}
