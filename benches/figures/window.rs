//! The window's figures, against egui_graphs' stock view.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Vec2};

use crate::inputs::{self, BoardSize};
use crate::screen::{Screen, button, key};
use crate::user::User;
use crate::{Bench, median, show, show_number, show_time};

/// The middle of the board, between the two panels.
const MIDDLE: Pos2 = Pos2::new(647.0, 458.0);
/// From the whole board to a few nodes, in steps that halve the view.
const ZOOMS: usize = 7;

/// Opens `file` with nothing kept from before.
fn open(file: &Path) -> User {
    User::start(&file.with_extension("home"), Some(file))
}

impl User {
    /// Selects a node and brings it to the middle, close up.
    fn go_to(&mut self, label: &str) {
        for events in [
            key(Modifiers::COMMAND, Key::F),
            vec![],
            vec![Event::Text(label.into())],
            vec![],
            key(Modifiers::NONE, Key::Escape),
            vec![],
        ] {
            self.frame(events);
        }
    }

    /// Drags out from the middle and back, and gives the frames.
    fn drag(&mut self, with: PointerButton) -> Vec<Duration> {
        self.frame(vec![Event::PointerMoved(MIDDLE)]);
        self.frame(button(MIDDLE, with, true));
        let turn =
            |step: u8| Vec2::angled(f32::from(step) * std::f32::consts::TAU / 40.0) - Vec2::X;
        let mut frames: Vec<_> = (1..=40)
            .map(|step| self.frame(vec![Event::PointerMoved(MIDDLE + turn(step) * 130.0)]))
            .collect();
        frames.push(self.frame(button(
            MIDDLE + Vec2::X * f32::from(with == PointerButton::Primary),
            with,
            false,
        )));
        frames.push(self.frame(Vec::new()));
        frames
    }

    fn zoom(&mut self, by: f32) -> Vec<Duration> {
        (0..20)
            .map(|_| self.frame(vec![Event::PointerMoved(MIDDLE), Event::Zoom(by.powf(0.05))]))
            .collect()
    }
}

fn p95(mut frames: Vec<Duration>) -> Duration {
    frames.sort();
    frames[frames.len() * 95 / 100]
}

/// The median of `frames` frames of egui_graphs' own view of the board in `file`.
fn stock_frame(file: &Path, frames: usize) -> Duration {
    let text = std::fs::read_to_string(file).expect("the board");
    let numbers: Vec<u32> =
        text.split_whitespace().map(|word| word.parse().expect("a number")).collect();
    let mut graph: egui_graphs::Graph = egui_graphs::Graph::new();
    (0..numbers[0]).for_each(|_| _ = graph.add_node(()));
    for edge in numbers[3..].chunks(2).take(numbers[1] as usize) {
        graph.add_edge((edge[0] - 1).into(), (edge[1] - 1).into(), ());
    }
    let mut screen = Screen::default();
    let frame = || {
        screen.frame(Vec::new(), |ui| _ = egui_graphs::DefaultGraphView::new().show(ui, &mut graph))
    };
    median(std::iter::repeat_with(frame).skip(2).take(frames).collect())
}

/// This process's peak resident memory in MiB, where the system tells.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

/// The slowest 95th percentile, over all zooms, of panning, of zooming and of dragging a node.
fn gestures(window: &mut User, label: &str) -> [Duration; 3] {
    let mut worst = [Duration::ZERO; 3];
    window.go_to(label);
    window.zoom(2.0);
    for _ in 0..ZOOMS {
        let frames = [
            window.drag(PointerButton::Middle),
            window.zoom(0.5),
            window.drag(PointerButton::Primary),
        ];
        assert!(window.workbench.title().contains('*'), "the drag missed its node");
        window.frame(key(Modifiers::COMMAND, Key::Z));
        for (worst, frames) in worst.iter_mut().zip(frames) {
            *worst = p95(frames).max(*worst);
        }
    }
    worst
}

fn report_rest(window: &mut User) {
    let wakes = if window.rest() {
        (0..120)
            .filter(|_| {
                window.frame(Vec::new());
                window.screen.wants_repaint
            })
            .count()
    } else {
        120
    };
    show_number("repaints asked for in 120 untouched frames", wakes as f64, "");
}

pub fn contest(bench: &Bench) {
    println!("the window at 1400×900, on 5,000 nodes, 100,000 edges and 300 stones");
    let file = inputs::boards(&bench.path("window.in"), 1, BoardSize::CONTEST);
    let start = Instant::now();
    let mut window = open(&file);
    assert!(window.until(|window| window.screen.has_picture), "the board was never drawn");
    show_number("from opening to a laid-out picture", start.elapsed().as_secs_f64(), "s");
    report_rest(&mut window);
    peak_memory()
        .inspect(|&peak| show_number("peak memory, with the search but no renderer", peak, "MiB"));

    let stock = stock_frame(&file, 7);
    show_time("a frame of the stock view", stock);
    for (gesture, frame) in
        ["panning", "zooming", "dragging"].into_iter().zip(gestures(&mut window, "2500"))
    {
        show_time(&format!("{gesture}: 95th percentile at the worst zoom"), frame);
        show_number("  against the stock view", stock.div_duration_f64(frame), "times");
    }

    edits(bench, &mut window);
}

/// Takes an edge from the selected node, and times putting it back and taking it again.
fn edits(bench: &Bench, window: &mut User) {
    let before = window.workbench.ron();
    for name in [Key::W, Key::Delete] {
        window.frame(key(Modifiers::NONE, name));
    }
    assert!(window.workbench.ron().len() < before.len(), "no edge was deleted");
    // The pause lets the last edit's search run, and cool the cache.
    let mut timed = |edit: fn(&mut User, bool) -> Duration| {
        let times = (0..40).map(|turn| {
            window.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(50));
            edit(window, turn % 2 == 0)
        });
        median(times.collect())
    };
    // The key's frame makes the edit, and the next draws the new board with its new answers.
    let drawn = timed(|window, is_undo| {
        let name = if is_undo { Key::Z } else { Key::Y };
        window.frame(key(Modifiers::COMMAND, name)) + window.frame(Vec::new())
    });
    let answered = timed(|window, is_undo| {
        let start = Instant::now();
        assert!(window.workbench.answer_undrawn(is_undo), "the edit brought no new count");
        start.elapsed()
    });
    window.rest();
    let size = BoardSize { nodes: 500, edges: 5_000, stones: 1 };
    let stock = stock_frame(&inputs::boards(&bench.path("small.in"), 1, size), 41);
    show_time("from an edge's edit to values, total and count", answered);
    show_time("  with the key's frame and the next drawn too", drawn);
    show_time("a frame of the stock view, 500 nodes and 5,000 edges", stock);
    show_number("  the answers' share of that", answered.div_duration_f64(stock), "");
}

pub fn huge(bench: &Bench) {
    println!("the window on 100,000 nodes and 1,000,000 edges, and on 1,000,000 piles");
    let file = inputs::boards(
        &bench.path("huge.in"),
        1,
        BoardSize { nodes: 100_000, edges: 1_000_000, stones: 300 },
    );
    let start = Instant::now();
    let mut window = open(&file);
    assert!(window.until(|window| window.screen.has_picture), "the board was never drawn");
    show_time("from opening to a laid-out picture", start.elapsed());
    report_rest(&mut window);
    let [pan, zoom, _] = gestures(&mut window, "50000");
    show_time("panning: 95th percentile at the worst zoom", pan);
    show_time("zooming: the same", zoom);

    let mut window = open(&inputs::piles(&bench.path("million.in"), 1, 1_000_000, u64::MAX));
    window.until(|window| window.workbench.title().starts_with("million"));
    report_rest(&mut window);
    let (delta, modifiers) = (Vec2::new(0.0, -400.0), Modifiers::NONE);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta,
        modifiers,
        phase: TouchPhase::Move,
    };
    let frames = (0..100)
        .map(|_| window.frame(vec![Event::PointerMoved(MIDDLE + Vec2::Y * 200.0), wheel.clone()]));
    show("scrolling the piles: 95th percentile", format!("{:.1?}", p95(frames.collect())));
}
