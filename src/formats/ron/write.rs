//! From a scenario to a file's text, laid out as a person would write it.

use std::fmt::{self, Display, Formatter};

use super::version::VERSION;
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::rule::RuleSetup;
use crate::games::stones::{Board, CanvasNote};
use crate::scenario::{Framing, Goal, Puzzle, Scenario, Set, Setup};

/// Lines are wrapped before this column, where they can be.
const WIDTH: usize = 96;

/// The file for `scenario`. Reading it and writing again gives the same bytes.
pub fn write(scenario: &Scenario) -> String {
    format!("(\n    version: {VERSION},\n{})\n", fields(scenario))
}

/// The same, for a set.
pub fn write_set(set: &Set) -> String {
    fmt::from_fn(|f| {
        writeln!(f, "(\n    version: {VERSION},")?;
        text_field(f, 4, "title", &set.title)?;
        text_field(f, 4, "notes", &set.notes)?;
        writeln!(f, "    set: [")?;
        for scenario in &set.scenarios {
            // No text spans lines but by a backslash, after which the indent is skipped.
            let member = format!("(\n{}),", fields(scenario));
            member.lines().try_for_each(|line| writeln!(f, "        {line}"))?;
        }
        writeln!(f, "    ],\n)")
    })
    .to_string()
}

fn fields(scenario: &Scenario) -> impl Display {
    fmt::from_fn(|f| {
        setup(f, scenario.setup())?;
        scenario.setup().puzzle.iter().try_for_each(|it| puzzle(f, it, scenario))?;
        board(f, scenario.board())?;
        text_field(f, 4, "input", scenario.input())?;
        row(f, "piles", scenario.piles().iter())
    })
}

fn setup(f: &mut Formatter, setup: &Setup) -> fmt::Result {
    text_field(f, 4, "title", &setup.title)?;
    text_field(f, 4, "notes", &setup.notes)?;
    writeln!(f, "    game: {:?},", setup.game)?;
    let (misere, one_pile) =
        (flag("misere", setup.stones.rules.misere), flag("one_pile", setup.piles.one_pile));
    writeln!(f, "    rules: (moves: {}{misere}{one_pile}),", setup.stones.rules.limit)?;
    let plain = setup.piles.question == PilesQuestion::Winner;
    if plain || setup.piles.misere {
        writeln!(f, "    nim: (plain: {plain}{}),", flag("misere", setup.piles.misere))?;
    }
    switch(f, 4, "colour_by_value", setup.stones.colour_by_value)?;
    if setup.game == Game::Rule || setup.rule != RuleSetup::default() {
        rule(f, &setup.rule)?;
    }
    text_list(f, 4, "other_scripts", &setup.other_scripts)?;
    if setup.framing != Framing::default() {
        framing(f, &setup.framing)?;
    }
    Ok(())
}

fn framing(
    f: &mut Formatter,
    Framing { layout, series, heaps, words, prefix, ignore_case }: &Framing,
) -> fmt::Result {
    let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    let fields = [
        field("layout", layout.map(|layout| format!("{layout:?}"))),
        field("cases", series.map(|series| format!("{series:?}"))),
        field("heaps", *heaps),
        field("words", (!words.is_empty()).then(|| format!("[{}]", words.join(", ")))),
        field("prefix", (!prefix.is_empty()).then(|| quoted(prefix))),
        flag("ignore_case", *ignore_case),
    ];
    writeln!(f, "    framing: ({}),", fields.concat().trim_start_matches(", "))
}

fn rule(f: &mut Formatter, RuleSetup { text, misere, trust_guess, to }: &RuleSetup) -> fmt::Result {
    writeln!(f, "    rule: (")?;
    text_field(f, 8, "text", text)?;
    switch(f, 8, "misere", *misere)?;
    switch(f, 8, "trust_guess", *trust_guess)?;
    to.iter().try_for_each(|to| writeln!(f, "        to: {to},"))?;
    writeln!(f, "    ),")
}

fn puzzle(f: &mut Formatter, puzzle: &Puzzle, scenario: &Scenario) -> fmt::Result {
    writeln!(f, "    puzzle: (\n        goal: {},", goal(&puzzle.goal))?;
    let is_of_the_board = puzzle.game == Game::Stones && scenario.holds(Game::Stones);
    if puzzle.goal.only_game().is_none() && !is_of_the_board {
        writeln!(f, "        game: {:?},", puzzle.game)?;
    }
    switch(f, 8, "show_values", puzzle.show_values)?;
    text_list(f, 8, "hints", &puzzle.hints)?;
    text_field(f, 8, "lesson", &puzzle.lesson)?;
    writeln!(f, "    ),")
}

fn goal(goal: &Goal) -> String {
    let Goal::Flip { budget, allow } = goal else { return format!("{goal:?}") };
    format!("Flip(budget: {budget}, allow: {:?})", Vec::from_iter(allow))
}

fn board(f: &mut Formatter, board: &Board) -> fmt::Result {
    let labels: Vec<String> = board.nodes().map(|(_, node)| quoted(&node.label)).collect();
    if board.node_count() > 0 {
        writeln!(f, "    nodes: [")?;
        for ((_, node), label) in board.nodes().zip(&labels) {
            let (at, locked) = (node.at, flag("locked", node.locked));
            let colour = field("colour", node.tint.map(|tint| tint.name()));
            writeln!(f, "        (label: {label}, at: ({}, {}){colour}{locked}),", at.x, at.y)?;
        }
        writeln!(f, "    ],")?;
    }
    if board.edge_count() > 0 {
        writeln!(f, "    edges: [")?;
        for (id, edge) in board.edges() {
            let (from, to) = (&labels[edge.from.index()], &labels[edge.to.index()]);
            let label = field("label", board.edge_labels().get(&id).map(|label| quoted(label)));
            if edge.locked || !label.is_empty() {
                let locked = flag("locked", edge.locked);
                writeln!(f, "        (from: {from}, to: {to}{label}{locked}),")?;
            } else {
                writeln!(f, "        ({from}, {to}),")?;
            }
        }
        writeln!(f, "    ],")?;
    }
    if !board.notes().is_empty() {
        writeln!(f, "    canvas_notes: [")?;
        for CanvasNote { text, at } in board.notes() {
            writeln!(f, "        (text: {}, at: ({}, {})),", quoted(text), at.x, at.y)?;
        }
        writeln!(f, "    ],")?;
    }
    row(f, "stones", board.stones().iter().map(|stone| &labels[stone.index()]))
}

/// A line that is left out unless it `is_on`.
fn switch(f: &mut Formatter, indent: usize, name: &str, is_on: bool) -> fmt::Result {
    if is_on { writeln!(f, "{:indent$}{name}: true,", "") } else { Ok(()) }
}

fn flag(name: &str, set: bool) -> String {
    field(name, set.then_some(true))
}

fn field(name: &str, value: Option<impl Display>) -> String {
    value.map(|value| format!(", {name}: {value}")).unwrap_or_default()
}

/// A list of short items: on one line if it fits, else filling as many as it needs.
fn row(f: &mut Formatter, name: &str, items: impl Iterator<Item = impl Display>) -> fmt::Result {
    let lines = filled(items.map(|item| format!("{item}, ")), WIDTH - 16);
    match lines.as_slice() {
        [] => Ok(()),
        [line] => writeln!(f, "    {name}: [{}],", line.trim_end_matches([',', ' '])),
        lines => {
            writeln!(f, "    {name}: [")?;
            lines.iter().try_for_each(|line| writeln!(f, "        {}", line.trim_end()))?;
            writeln!(f, "    ],")
        }
    }
}

fn text_field(f: &mut Formatter, indent: usize, name: &str, text: &str) -> fmt::Result {
    let pad = " ".repeat(indent);
    match wrapped(text, indent + 4).as_slice() {
        [] => Ok(()),
        [line] => writeln!(f, "{pad}{name}: \"{line}\","),
        lines => {
            write!(f, "{pad}{name}: \"")?;
            lines.iter().try_for_each(|line| write!(f, "\\\n{pad}    {line}"))?;
            writeln!(f, "\",")
        }
    }
}

fn text_list(f: &mut Formatter, indent: usize, name: &str, texts: &[String]) -> fmt::Result {
    if texts.is_empty() {
        return Ok(());
    }
    let pad = " ".repeat(indent);
    writeln!(f, "{pad}{name}: [")?;
    for text in texts {
        let text = wrapped(text, indent + 5).join(&format!("\\\n{pad}     "));
        writeln!(f, "{pad}    \"{text}\",")?;
    }
    writeln!(f, "{pad}],")
}

/// `text`, escaped and cut into lines that a backslash at each line's end joins again.
fn wrapped(text: &str, indent: usize) -> Vec<String> {
    let paragraphs = text.split_inclusive('\n');
    let lines =
        paragraphs.flat_map(|it| filled(it.split_inclusive(' ').map(escaped), WIDTH - indent));
    // The reader skips the spaces that start a continued line.
    lines
        .map(|line| line.strip_prefix(' ').map(|rest| format!("\\x20{rest}")).unwrap_or(line))
        .collect()
}

/// `pieces` joined into lines of at most `width` characters, but for pieces longer than that.
fn filled(pieces: impl Iterator<Item = String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for piece in pieces {
        let length = piece.chars().count();
        match lines.last_mut() {
            Some(line) if used + length <= width => {
                line.push_str(&piece);
                used += length;
            }
            _ => {
                lines.push(piece);
                used = length;
            }
        }
    }
    lines
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(c.escape_default()),
            // Editors drop these, or take them for line ends.
            '\u{2028}' | '\u{2029}' | '\u{feff}' => out.extend(c.escape_unicode()),
            _ if c.is_control() => out.extend(c.escape_unicode()),
            _ => out.push(c),
        }
    }
    out
}
