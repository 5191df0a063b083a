//! From a scenario to a picture's file, or to its preview.

use super::canvas::Svg;
use super::error::PictureError;
use super::options::{Output, PictureOptions, PictureSubject};
use super::raster::{self, Pixels};
use super::scene::{self, BoardScene};
use super::text::{FontFace, TextLook};
use super::{board, carry, grid, heaps, prose, table, tikz};
use crate::base::palette::Theme;
use crate::base::words::{grouped, tr};
use crate::formats::dot;
use crate::games::Game;
use crate::scenario::{Goal, Scenario};
use crate::stones::grundy_values;

/// The bytes of a picture file. Apart from DOT, which holds the whole scenario, their number is
/// bounded whatever the size of the board.
pub fn export(
    scenario: &Scenario,
    output: Output,
    options: &PictureOptions,
) -> Result<Vec<u8>, PictureError> {
    check(scenario, output, options.subject)?;
    Ok(match output {
        Output::Svg => draw(scenario, options)?.text.into_bytes(),
        Output::Png => raster::png(&draw(scenario, options)?, options.scale)?,
        Output::Tikz => tikz::write(&tikz_scene(scenario, options)?, options).into_bytes(),
        Output::Dot => dot::write_styled(scenario, &appearance(scenario, options)).into_bytes(),
    })
}

/// The drawing as pixels that fit in `room`, with no more than `options.scale` of them to the unit,
/// and the size of the whole drawing in units.
pub fn preview(
    scenario: &Scenario,
    output: Output,
    options: &PictureOptions,
    room: [f32; 2],
) -> Result<(Pixels, [f32; 2]), PictureError> {
    check(scenario, output, options.subject)?;
    let svg = draw(scenario, options)?;
    let scale = options.scale.min(room[0] / svg.size[0]).min(room[1] / svg.size[1]);
    Ok((raster::pixels(&svg, scale)?, svg.size))
}

fn check(scenario: &Scenario, output: Output, subject: PictureSubject) -> Result<(), PictureError> {
    let board = scenario.board();
    let large = board.node_count() > tikz::MOST_NODES || board.edge_count() > tikz::MOST_EDGES;
    match output {
        _ if !output.can_show(subject) => Err(PictureError::BoardOnly(output)),
        Output::Tikz if large && subject == PictureSubject::Board => {
            Err(PictureError::TooLargeForTikz { nodes: tikz::MOST_NODES, edges: tikz::MOST_EDGES })
        }
        _ => Ok(()),
    }
}

pub(super) fn tikz_scene(
    scenario: &Scenario,
    options: &PictureOptions,
) -> Result<BoardScene, PictureError> {
    check(scenario, Output::Tikz, options.subject)?;
    match options.subject {
        PictureSubject::Heaps => heaps::scene(scenario, options),
        _ => BoardScene::new(scenario, options),
    }
}

pub(super) fn draw(scenario: &Scenario, options: &PictureOptions) -> Result<Svg, PictureError> {
    match options.subject {
        PictureSubject::Board => Ok(board::draw(&BoardScene::new(scenario, options)?, options)),
        PictureSubject::Table => table::draw(scenario, options),
        PictureSubject::Heaps => Ok(board::draw(&heaps::scene(scenario, options)?, options)),
        _ if scenario.piles().is_empty() => Err(PictureError::NoPiles),
        PictureSubject::Grid => Ok(grid::draw(scenario, options)),
        PictureSubject::Carry => carry::draw(scenario, options),
    }
}

fn appearance(scenario: &Scenario, options: &PictureOptions) -> dot::DotAppearance {
    let palette = options.theme.palette();
    let colours = dot::Colours {
        background: if options.background { palette.paper } else { "transparent" },
        text: palette.text,
        node: palette.node,
        rim: palette.node_rim,
        edge: palette.edge,
        stone: if options.theme == Theme::Dark { palette.stone } else { palette.stone_rim },
        chosen: palette.good,
    };
    let unseen = options.caption.first().and_then(|_| unseen_in_dot(scenario));
    let texts = options.caption.iter().map(|(_, text)| text).chain(&unseen);
    // Lines of 70 characters.
    let style = TextLook(FontFace::Mono, 10.0, palette.text);
    let caption = texts.flat_map(|text| prose::wrapped(text, style, 421.0)).map(str::to_owned);
    dot::DotAppearance {
        colours: Some(colours),
        hide_values: !options.values,
        hide_title: !options.words,
        caption: caption.collect(),
        chosen: scene::edges_of(scenario.board(), &options.chosen),
    }
}

/// What a puzzle's solver is given, and Graphviz does not draw.
fn unseen_in_dot(scenario: &Scenario) -> Option<String> {
    let (board, goal) = (scenario.board(), &scenario.setup().puzzle.as_ref()?.goal);
    let locked = board.nodes().filter(|(_, node)| node.locked);
    let listed = |items: Vec<String>| Some(items.join("; ")).filter(|list| !list.is_empty());
    match (scenario.game(), goal) {
        (Game::Piles | Game::Rule, _) => {
            let sizes = listed(scenario.piles().iter().map(grouped).collect())?;
            Some(tr!("The sizes are {sizes}.", sizes))
        }
        (Game::Stones, Goal::FillGrundy) => {
            let values = grundy_values(board.dag());
            let given = locked.map(|(id, node)| format!("{} = {}", node.label, values[id.index()]));
            Some(tr!("Given: {values}.", values = listed(given.collect())?))
        }
        (Game::Stones, Goal::Flip { .. }) => {
            let edges = board.edges().filter(|(_, edge)| edge.locked);
            let edges =
                edges.map(|(_, it)| format!("{} → {}", board.label(it.from), board.label(it.to)));
            let all = locked.map(|(_, node)| node.label.clone()).chain(edges);
            Some(tr!("Locked: {parts}.", parts = listed(all.collect())?))
        }
        (Game::Stones, _) => None,
    }
}
