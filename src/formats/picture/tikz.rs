//! The board as TikZ: a whole document, whose `tikzpicture` also stands alone when pasted.

use std::fmt::{self, Write};

use super::canvas::{BoundingBox, short};
use super::figure::{Hue, Shape};
use super::options::PictureOptions;
use super::scene::{
    BoardScene, Card, HEAP_HEIGHT, LABEL_HEIGHT, LABEL_SIZE, STONE_RADIUS, SceneEdge, SceneNode,
    heap_width,
};
use super::tex::{self, escaped};
use super::text::{FontFace, TextLook, text_width};
use crate::games::stones::Tint;
use crate::games::stones::layout::{NODE_RADIUS, Point};

/// Larger pictures exhaust pdflatex's memory.
pub(super) const MOST_NODES: usize = 500;
pub(super) const MOST_EDGES: usize = 3000;

/// Points to the board unit. Labels then come out at the size of a footnote.
const UNIT: f32 = 0.625;
const MARGIN: f32 = 20.0;

pub(super) fn write(scene: &BoardScene, options: &PictureOptions) -> String {
    let (picture, frame) = (picture(scene, options), framed(scene, options).0);
    fmt::from_fn(|f| document(f, &picture, frame, options)).to_string()
}

/// The `tikzpicture` alone.
pub(super) fn picture(scene: &BoardScene, options: &PictureOptions) -> String {
    let (frame, words) = framed(scene, options);
    fmt::from_fn(|f| environment(f, scene, &words, frame, options)).to_string()
}

/// The box round the picture, and the lines of text that belong to no node.
fn framed<'a>(
    scene: &'a BoardScene,
    options: &'a PictureOptions,
) -> (BoundingBox, Vec<(Point, TextLook, &'a str)>) {
    let mut frame = BoundingBox::EMPTY;
    scene
        .stones
        .iter()
        .chain(&scene.locks)
        .for_each(|&at| frame.hold(at, STONE_RADIUS, STONE_RADIUS));
    for shape in &scene.shapes {
        match *shape {
            Shape::Box { at, size, .. } => frame.hold(at, size.x / 2.0, size.y / 2.0),
            Shape::Line { from, to, .. } => {
                [from, to].into_iter().for_each(|at| frame.hold(at, 0.0, 0.0))
            }
            // These lie on boxes.
            Shape::Triangle { .. } | Shape::Text { .. } => {}
        }
    }
    for node in &scene.nodes {
        frame.hold(node.at, NODE_RADIUS, NODE_RADIUS);
        frame.hold(node.label_at().0, node.pill.unwrap_or(0.0) / 2.0, LABEL_HEIGHT / 2.0);
        for (at, count) in node.discs() {
            frame.hold(at, count.map_or(STONE_RADIUS, |n| heap_width(n) / 2.0), HEAP_HEIGHT / 2.0);
        }
    }
    for edge in &scene.edges {
        (1..8).for_each(|eighth| frame.hold(edge.point(eighth as f32 / 8.0), 0.0, 0.0));
    }
    for card in &scene.cards {
        frame.hold(card.at, card.size()[0] / 2.0, card.size()[1] / 2.0);
    }
    let hold = |frame: &mut BoundingBox,
                &(at, TextLook(face, size, _), text): &(Point, TextLook, &str)| {
        frame.hold(at, text_width(text, face, size) / 2.0, size / 2.0);
    };
    let mut words: Vec<_> =
        scene.texts.iter().map(|(at, style, it)| (*at, *style, &**it)).collect();
    words.iter().for_each(|line| hold(&mut frame, line));
    words.extend(scene.words.set(frame, options));
    words.iter().for_each(|line| hold(&mut frame, line));
    for corner in [frame.min, frame.max] {
        frame.hold(corner, MARGIN, MARGIN);
    }
    (frame, words)
}

fn document(
    f: &mut impl Write,
    picture: &str,
    frame: BoundingBox,
    options: &PictureOptions,
) -> fmt::Result {
    let [width, height] = frame.size().map(|side| (side * UNIT).ceil());
    writeln!(
        f,
        r"% To use it in another document, copy the tikzpicture; it needs only \usepackage{{tikz}}."
    )?;
    writeln!(f, r"\documentclass{{article}}")?;
    writeln!(f, r"\usepackage[papersize={{{width}pt,{height}pt}},margin=0pt]{{geometry}}")?;
    tex::preamble(f, picture)?;
    if options.background {
        writeln!(f, r"\pagecolor[HTML]{{{}}}", options.theme.palette().paper[1..].to_uppercase())?;
    }
    writeln!(f, "\\pagestyle{{empty}}\n\\begin{{document}}\n\\noindent\n{picture}\\end{{document}}")
}

fn environment(
    f: &mut impl Write,
    scene: &BoardScene,
    words: &[(Point, TextLook, &str)],
    frame: BoundingBox,
    options: &PictureOptions,
) -> fmt::Result {
    let palette = options.theme.palette();
    let pt = |units: f32| format!("{}pt", short(units * UNIT));
    let (bold, plain) = (|size| font(FontFace::Bold, size), |size| font(FontFace::Regular, size));
    writeln!(
        f,
        r"\begin{{tikzpicture}}[x={UNIT}pt, y=-{UNIT}pt, inner sep=0pt, line cap=round, >=latex,"
    )?;
    for (name, style) in [
        ("vertex", format!("circle, minimum size={}, line width=1pt, draw=nimrim, fill=nimnode", pt(2.0 * NODE_RADIUS))),
        ("zero", "vertex, draw=nimtext, fill=nimpaper, line width=0.8pt, double=nimpaper, double distance=1.6pt, minimum size=25pt".into()),
        ("pill", format!("rounded corners=2.5pt, minimum size={}, inner xsep=3pt, draw=nimline, fill=nimpill, text=nimtext, text height=5.2pt, text depth=0pt, font={}", pt(LABEL_HEIGHT), plain(LABEL_SIZE))),
        ("stone", format!("circle, minimum size={}, draw=nimstonerim, fill=nimstone", pt(2.0 * STONE_RADIUS))),
        ("heap", format!("stone, rectangle, rounded corners=6pt, minimum size={}, inner xsep=3pt, text=nimonstone, font={}", pt(HEAP_HEIGHT), bold(LABEL_SIZE))),
        ("tally", format!("rounded corners=4pt, inner sep=2pt, fill=nimgood, text=nimpaper, font={}", bold(11.0))),
        ("link", "->, line width=0.9pt, nimedge".into()),
        ("chosen", "->, line width=2.2pt, nimgood".into()),
    ] {
        writeln!(f, "    {name}/.style={{{style}}},")?;
    }
    writeln!(f, "  ]")?;
    let colours = [
        ("paper", palette.paper),
        ("pill", palette.pill),
        ("line", palette.line),
        ("text", palette.text),
        ("weak", palette.weak),
        ("good", palette.good),
        ("bad", palette.bad),
        ("node", palette.node),
        ("rim", palette.node_rim),
        ("edge", palette.edge),
        ("stone", palette.stone),
        ("stonerim", palette.stone_rim),
        ("onstone", palette.on_stone),
    ];
    let is_used = |tint: &Tint| scene.nodes.iter().any(|node| node.tint == Some(*tint));
    let tints = Tint::ALL.into_iter().filter(is_used).map(|tint| (tint.name(), tint.colour()));
    for (name, colour) in colours.into_iter().chain(tints) {
        writeln!(f, r"  \definecolor{{nim{name}}}{{HTML}}{{{}}}", colour[1..].to_uppercase())?;
    }
    // TikZ would otherwise count the curves' control points, and outgrow the page.
    let fill = if options.background { ", fill=nimpaper" } else { "" };
    writeln!(
        f,
        r"  \path[use as bounding box{fill}] {} rectangle {};",
        place(frame.min),
        place(frame.max)
    )?;
    for each in &scene.edges {
        edge(f, each, scene.nodes[each.ends.1.index()].pill)?;
    }
    scene.nodes.iter().try_for_each(|each| node(f, each))?;
    scene.cards.iter().try_for_each(|each| card(f, each))?;
    for at in scene.locks.iter().copied().map(place) {
        writeln!(
            f,
            r"  \draw[nimtext, fill=nimpaper, line width=0.9pt] {at} +(0,-3.5) circle (2pt);"
        )?;
        writeln!(f, r"  \fill[nimtext, rounded corners=1pt] {at} +(-5,-2.5) rectangle +(5,5.5);")?;
    }
    scene.shapes.iter().try_for_each(|each| shape(f, each))?;
    scene
        .stones
        .iter()
        .try_for_each(|&at| writeln!(f, r"  \node[stone] at {} {{}};", place(at)))?;
    for each in scene.edges.iter().filter(|each| each.steps > 1) {
        writeln!(f, r"  \node[tally] at {} {{$\times${}}};", place(each.tally_at()), each.steps)?;
    }
    for &(at, TextLook(face, size, colour), text) in words {
        let name = colours.iter().find(|(_, it)| *it == colour).map_or("text", |(name, _)| name);
        let (font, at, text) = (font(face, size), place(at), escaped(text));
        writeln!(f, r"  \node[text=nim{name}, anchor=mid, font={font}] at {at} {{{text}}};")?;
    }
    writeln!(f, r"\end{{tikzpicture}}")
}

fn shape(f: &mut impl Write, shape: &Shape) -> fmt::Result {
    let pt = |units: f32| short(units * UNIT);
    let name = |hue: Hue| match hue {
        Hue::Paper => "nimpaper",
        Hue::LightSquare => "nimpill",
        Hue::DarkSquare => "nimline",
        Hue::Line => "nimedge",
        Hue::Text => "nimtext",
        Hue::Stone => "nimstone",
        Hue::StoneRim => "nimstonerim",
        Hue::OnStone => "nimonstone",
        Hue::Good => "nimgood",
        Hue::Bad => "nimbad",
    };
    match *shape {
        Shape::Box { at, size, round, fill, rim } => {
            let [from, to] = [-0.5, 0.5]
                .map(|side| place(Point::new(at.x + side * size.x, at.y + side * size.y)));
            // Corners that overlap by a rounding error would leave spikes.
            let (fill, rim, round) = (name(fill), rim.map_or("none", name), pt(round * 0.95));
            writeln!(
                f,
                r"  \path[fill={fill}, draw={rim}, rounded corners={round}pt] {from} rectangle {to};"
            )
        }
        Shape::Line { from, to, width, hue } => {
            let (hue, width, from, to) = (name(hue), pt(width), place(from), place(to));
            writeln!(f, r"  \draw[{hue}, line width={width}pt] {from} -- {to};")
        }
        Shape::Triangle { corners, hue } => {
            writeln!(f, r"  \fill[{}] {} -- cycle;", name(hue), corners.map(place).join(" -- "))
        }
        Shape::Text { at, size, ref text, hue } => {
            let (hue, font, at) = (name(hue), font(FontFace::Bold, size), place(at));
            writeln!(f, r"  \node[text={hue}, font={font}] at {at} {{{}}};", escaped(text))
        }
    }
}

fn font(face: FontFace, size: f32) -> String {
    let (size, weight) =
        (short(size * UNIT), if face == FontFace::Bold { r"\bfseries" } else { "" });
    format!(r"\sffamily{weight}\fontsize{{{size}}}{{{size}}}\selectfont")
}

fn place(at: Point) -> String {
    format!("({},{})", short(at.x), short(at.y))
}

fn edge(f: &mut impl Write, edge: &SceneEdge, pill: Option<f32>) -> fmt::Result {
    let [from, control, to] = edge.visible(pill);
    let style = if edge.steps > 0 { "chosen" } else { "link" };
    let bulge = (control.x - from.x) * (to.y - from.y) - (control.y - from.y) * (to.x - from.x);
    let way = if bulge.abs() <= (to.x - from.x).hypot(to.y - from.y) {
        "--".into()
    } else {
        // TikZ's curves are cubic: these controls give the same curve.
        let [first, second] = [from, to].map(|end| {
            place(Point::new((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0))
        });
        format!(".. controls {first} and {second} ..")
    };
    let (tail, head) = edge.ends;
    writeln!(f, r"  \draw[{style}] {} {way} {}; % n{tail} to n{head}", place(from), place(to))
}

fn card(f: &mut impl Write, card: &Card) -> fmt::Result {
    let [width, height] = card.size().map(|side| short(side * UNIT));
    let (rim, at) = (if card.is_note { "nimline" } else { "none" }, place(card.at));
    let size = format!("minimum width={width}pt, minimum height={height}pt");
    writeln!(f, r"  \node[draw={rim}, fill=nimpaper, rounded corners=3pt, {size}] at {at} {{}};")?;
    let font = font(FontFace::Regular, card.type_size());
    card.lines().try_for_each(|(at, line)| {
        let (at, line) = (place(at), escaped(line));
        writeln!(f, r"  \node[text=nimtext, anchor=mid, font={font}] at {at} {{{line}}};")
    })
}

fn node(f: &mut impl Write, node: &SceneNode) -> fmt::Result {
    let style = if node.is_zero { "zero" } else { "vertex" };
    let tint = node.tint.map(Tint::name).map_or(String::new(), |name| {
        format!(", draw=nim{name}, fill=nim{name}!{:.0}!nimpaper", 100.0 * Tint::SHARE)
    });
    writeln!(f, r"  \node[{style}{tint}] (n{}) at {} {{}};", node.id, place(node.at))?;
    let plain = |face, size| format!("text=nimtext, font={}", font(face, size));
    let mut words = |at: Point, style: &str, text: &str| {
        writeln!(
            f,
            r"  \path (n{}) +(0,{}) node[{style}] {{{text}}};",
            node.id,
            short(at.y - node.at.y)
        )
    };
    if let Some(value) = &node.value {
        let (at, size) = node.value_at();
        words(at, &plain(FontFace::Bold, size), &escaped(value))?;
    }
    let (at, size) = node.label_at();
    let style = node.pill.map_or_else(|| plain(FontFace::Regular, size), |_| "pill".into());
    words(at, &style, &escaped(&node.label))?;
    node.discs().into_iter().try_for_each(|(at, count)| match count {
        Some(count) => writeln!(f, r"  \node[heap] at {} {{{count}}};", place(at)),
        None => writeln!(f, r"  \node[stone] at {} {{}};", place(at)),
    })
}
