//! A scenario as a digraph that Graphviz can draw and [`read`](super::read) gives back whole.

use std::fmt::{self, Display};

use super::meaning::VERSION;
use super::text::{markup, quoted};
use crate::formats::ron;
use crate::games::Game;
use crate::games::piles::{PilesQuestion, PilesSetup};
use crate::games::rule::RuleSetup;
use crate::games::stones::{Board, EdgeId, StonesSetup, Tint, shown_values, value_in_words};
use crate::scenario::{Scenario, Setup};
use crate::stones::Grundy;

/// How Graphviz is to draw the board. None of it is read back.
#[derive(Clone, Debug, Default)]
pub struct DotAppearance {
    pub colours: Option<Colours>,
    pub hide_values: bool,
    pub hide_title: bool,
    /// Lines under the title.
    pub caption: Vec<String>,
    /// The edges to draw bold.
    pub chosen: Vec<EdgeId>,
}

/// Colours by the names that Graphviz knows.
#[derive(Clone, Debug)]
pub struct Colours {
    pub background: &'static str,
    pub text: &'static str,
    pub node: &'static str,
    pub rim: &'static str,
    pub edge: &'static str,
    pub stone: &'static str,
    pub chosen: &'static str,
}

/// All of `scenario`, in black and white.
pub fn write(scenario: &Scenario) -> String {
    write_styled(scenario, &DotAppearance::default())
}

/// All of `scenario`, to be drawn as `appearance` says.
pub fn write_styled(scenario: &Scenario, appearance: &DotAppearance) -> String {
    let text = fmt::from_fn(|f| {
        writeln!(f, "digraph board {{")?;
        settings(f, scenario)?;
        looks(f, &scenario.setup().title, appearance)?;
        board(f, scenario.board(), scenario.rules().misere, appearance)?;
        notes(f, scenario.board())?;
        writeln!(f, "}}")
    });
    text.to_string()
}

fn settings(f: &mut fmt::Formatter, scenario: &Scenario) -> fmt::Result {
    let Setup { title, notes, game, puzzle, stones, piles, rule, other_scripts, framing } =
        scenario.setup();
    let (StonesSetup { rules, colour_by_value }, PilesSetup { one_pile, .. }) = (stones, piles);
    let game = game.name();
    write!(f, "  graph [nimscope={VERSION}, game={game}, moves={}, ", rules.limit)?;
    writeln!(f, "misere={}, one_pile={one_pile}];", rules.misere)?;
    if *colour_by_value {
        writeln!(f, "  colour_by_value=true;")?;
    }
    if piles.question == PilesQuestion::Winner || piles.misere {
        let plain = piles.question == PilesQuestion::Winner;
        writeln!(f, "  graph [plain_nim={plain}, nim_misere={}];", piles.misere)?;
    }
    if *rule != RuleSetup::default() {
        write!(f, "  graph [rule={}, rule_misere={}", quoted(&rule.text), rule.misere)?;
        if rule.trust_guess {
            write!(f, ", trust_guess=true")?;
        }
        rule.to.iter().try_for_each(|to| write!(f, ", rule_to={to}"))?;
        writeln!(f, "];")?;
    }
    let stones = scenario.board().stones();
    let order = if stones.is_sorted() { String::new() } else { spaced(stones) };
    let as_ron = |setup: Setup| {
        if setup == Setup::default() { String::new() } else { ron::write(&Scenario::new(setup)) }
    };
    let game = puzzle.as_ref().map_or(Game::default(), |puzzle| puzzle.game);
    let puzzle = as_ron(Setup { game, puzzle: puzzle.clone(), ..Setup::default() });
    let framing = as_ron(Setup { framing: framing.clone(), ..Setup::default() });
    let other_scripts = as_ron(Setup { other_scripts: other_scripts.clone(), ..Setup::default() });
    let piles = spaced(scenario.piles());
    let texts = [
        ("title", title),
        ("notes", notes),
        ("piles", &piles),
        ("rule_input", &scenario.input().to_owned()),
        ("stone_order", &order),
        ("puzzle", &puzzle),
        ("framing", &framing),
        ("other_scripts", &other_scripts),
    ];
    for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(f, "  {key}={};", quoted(text))?;
    }
    Ok(())
}

fn spaced(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn looks(f: &mut fmt::Formatter, title: &str, appearance: &DotAppearance) -> fmt::Result {
    writeln!(f, "\n  graph [fontname=Helvetica, nodesep=0.5, ranksep=0.5, pad=0.3];")?;
    writeln!(f, "  node [fontname=Helvetica, fontsize=11, width=0.7, height=0.7, margin=0.02];")?;
    writeln!(f, "  edge [fontname=Helvetica, fontsize=11, arrowsize=0.8];")?;
    let lines =
        [title].into_iter().chain(appearance.caption.iter().map(String::as_str)).map(markup);
    let lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
    if !lines.is_empty() && !appearance.hide_title {
        writeln!(f, "  graph [labelloc=t, label=<{}>];", lines.join("<br/>"))?;
    }
    if let Some(Colours { background, text, node, rim, edge, .. }) = &appearance.colours {
        writeln!(f, r#"  graph [bgcolor="{background}", fontcolor="{text}"];"#)?;
        writeln!(
            f,
            r#"  node [style=filled, fillcolor="{node}", color="{rim}", fontcolor="{text}"];"#
        )?;
        writeln!(f, r#"  edge [color="{edge}", fontcolor="{text}"];"#)?;
    }
    writeln!(f)
}

fn board(
    f: &mut fmt::Formatter,
    board: &Board,
    misere: bool,
    appearance: &DotAppearance,
) -> fmt::Result {
    let values = shown_values(board.dag(), misere);
    let mut counts = vec![0_usize; board.node_count()];
    board.stones().iter().for_each(|stone| counts[stone.index()] += 1);
    let names: Vec<String> = board.nodes().map(|(_, node)| quoted(&node.label)).collect();
    for (id, node) in board.nodes() {
        let (value, count) = (values[id.index()], counts[id.index()]);
        write!(f, "  {} [pos=\"{},{}!\"", names[id.index()], node.at.x, 0.0 - node.at.y)?;
        if count > 0 {
            write!(f, ", stones={count}")?;
        }
        if node.locked {
            write!(f, ", locked=true")?;
        }
        let is_zero = value == Grundy(0) && !appearance.hide_values;
        if is_zero {
            write!(f, ", peripheries=2")?;
        }
        if let Some(tint) = node.tint {
            let (name, colour, share) = (tint.name(), tint.colour(), (255.0 * Tint::SHARE) as u8);
            write!(f, r#", tint={name}, style=filled, color="{colour}""#)?;
            write!(f, r#", fillcolor="{colour}{share:02x}""#)?;
        } else if is_zero {
            write!(f, ", style=solid")?;
        }
        write!(f, ", label=<{}", markup(&node.label))?;
        if !appearance.hide_values {
            let value = markup(&value_in_words(value, misere));
            write!(f, r#"<br/><font point-size="18"><b>{value}</b></font>"#)?;
        }
        let stones = if count <= 3 { "●".repeat(count) } else { format!("●×{count}") };
        if count > 0 {
            let colour = appearance.colours.as_ref().map_or("black", |colours| colours.stone);
            write!(f, r#"<br/><font color="{colour}">{stones}</font>"#)?;
        }
        writeln!(f, ">];")?;
    }
    let bold = appearance.colours.as_ref().map_or("black", |colours| colours.chosen);
    for (id, edge) in board.edges() {
        write!(f, "  {} -> {}", names[edge.from.index()], names[edge.to.index()])?;
        if edge.locked {
            write!(f, " [locked=true]")?;
        }
        if let Some(label) = board.edge_labels().get(&id) {
            write!(f, " [text={}, label=< {}>]", quoted(label), markup(label))?;
        }
        if appearance.chosen.contains(&id) {
            write!(f, " [penwidth=3, color=\"{bold}\"]")?;
        }
        writeln!(f, ";")?;
    }
    Ok(())
}

/// Each note is a node with no edges. No label is written with a lone backslash, so no name clashes.
fn notes(f: &mut fmt::Formatter, board: &Board) -> fmt::Result {
    for (number, note) in (1..).zip(board.notes()).filter(|(_, note)| !note.text.is_empty()) {
        let lines: Vec<_> = note.lines().iter().map(|line| markup(line)).collect();
        write!(f, r#"  "\Note {number}" [pos="{},{}!", "#, note.at.x, 0.0 - note.at.y)?;
        write!(f, "shape=note, style=solid, margin=0.1, height=0.3, ")?;
        writeln!(f, "text={}, label=<{} >];", quoted(&note.text), lines.join("<br/>"))?;
    }
    Ok(())
}
