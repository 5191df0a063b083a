//! Piles or a rule's heaps as they lie on the table, with nothing worked out.

use std::time::Duration;

use super::canvas::Caption;
use super::error::PictureError;
use super::figure::{Figure, Piece, PieceKind, figure_of, heap_piece};
use super::options::PictureOptions;
use super::scene::{BoardScene, STONE_RADIUS};
use super::text::{FontFace, TextLook, text_width};
use crate::base::budget::Budget;
use crate::base::words::{grouped, shortened, tr};
use crate::games::Game;
use crate::games::rule::{Part, Rule};
use crate::games::stones::layout::Point;
use crate::oracle::{NoAnswer, RuleOracle};
use crate::scenario::Scenario;

/// Stones stand in towers of this many, to be counted at a glance.
const TOWER: u64 = 5;
/// If any heap is larger, all are only numbers.
const MOST_STONES: u64 = 40;
const MOST_HEAPS: usize = 500;
/// With more pieces than this in all, the later parts are only words.
const MOST_PIECES: usize = 2000;
const PITCH: f32 = 2.0 * STONE_RADIUS + 2.0;
const UNIT: f32 = 26.0;
const GAP: f32 = 30.0;
const WIDEST_ROW: f32 = 640.0;

pub(super) fn scene(
    scenario: &Scenario,
    options: &PictureOptions,
) -> Result<BoardScene, PictureError> {
    let (sizes, palette) = (scenario.piles(), options.theme.palette());
    let rule = (scenario.game() == Game::Rule).then(|| Rule::parse(&scenario.setup().rule.text));
    let rule = rule.transpose()?;
    let script = rule.as_ref().filter(|rule| rule.script().is_some());
    let has_pins =
        rule.as_ref().and_then(Rule::heap).is_some_and(|it| heap_piece(it) == PieceKind::Pin);
    // What a script's numbers stand for, only the script knows.
    let (texts, figures): (Vec<String>, Vec<Option<Figure>>) = match script {
        Some(_) => {
            let budget = Budget::asked().with_time(Some(Duration::from_secs(10)));
            let mut oracle = RuleOracle::new((&scenario.setup().rule).into());
            if !scenario.holds(Game::Rule) {
                return Err(PictureError::NoPiles);
            }
            let start =
                oracle.start(&scenario.case(Game::Rule), &budget).map_err(NoAnswer::of_rule)?;
            let solver = oracle.solver(&budget)?;
            let (mut drawn, mut pieces) = (Vec::new(), 0);
            for part in start.iter().take(MOST_HEAPS + 1) {
                let figure = if pieces < MOST_PIECES { figure_of(solver, part)? } else { None };
                pieces += figure.as_ref().map_or(0, |it| it.pieces.len());
                // A board's text says nothing that its figure does not.
                let is_told = figure.is_some() && matches!(part, Part::Text(_));
                drawn.push((
                    if is_told { String::new() } else { shortened(&part.to_string(), 60) },
                    figure,
                ));
            }
            drawn.into_iter().collect()
        }
        None => {
            let is_few = sizes.iter().all(|&it| it <= MOST_STONES)
                && sizes.len() <= MOST_PIECES / MOST_STONES as usize;
            let pins = |size| Figure::of_rows([vec!["!"; size as usize]]);
            let heap =
                |&size: &u64| (grouped(size), (has_pins && is_few).then(|| pins(size)).flatten());
            sizes.iter().take(MOST_HEAPS + 1).map(heap).collect()
        }
    };
    if texts.is_empty() {
        return Err(PictureError::NoPiles);
    }
    let tallest =
        sizes.iter().max().filter(|&&most| most <= MOST_STONES && script.is_none() && !has_pins);
    let height = tallest.map_or(0.0, |&most| most.min(TOWER) as f32 * PITCH);
    let height = figures.iter().flatten().map(|it| it.height * UNIT).fold(height, f32::max);

    let mut scene = BoardScene::blank(Caption::titled(&scenario.setup().title));
    let mut corner = Point::default();
    for (i, text) in texts.iter().take(MOST_HEAPS).enumerate() {
        let name = match (&rule, script) {
            (None, _) => tr!("pile {number}", number = i + 1),
            (_, None) => tr!("heap {number}", number = i + 1),
            _ => tr!("part {number}", number = i + 1),
        };
        let stones = tallest.map_or(0, |_| sizes[i]);
        let towers = stones.div_ceil(TOWER) as f32;
        let width = text_width(text, FontFace::Bold, 20.0)
            .max(text_width(&name, FontFace::Regular, 12.0))
            .max(figures[i].as_ref().map_or(towers * PITCH, |it| it.width * UNIT));
        if corner.x > 0.0 && corner.x + width > WIDEST_ROW {
            corner = Point::new(0.0, corner.y + height + 70.0);
        }
        let at = |x: f32, y: f32| Point::new(corner.x + width / 2.0 + x, corner.y + y);
        scene.stones.extend((0..stones).map(|stone| {
            let (tower, level) = ((stone / TOWER) as f32, (stone % TOWER) as f32);
            at((tower - (towers - 1.0) / 2.0) * PITCH, -level * PITCH)
        }));
        if let Some(figure) = &figures[i] {
            let origin = at(-figure.width * UNIT / 2.0, STONE_RADIUS);
            let shapes = figure.pieces.iter().flat_map(Piece::shapes);
            scene.shapes.extend(shapes.map(|shape| shape.placed(origin, UNIT)));
        }
        scene.texts.push((
            at(0.0, 25.0),
            TextLook(FontFace::Bold, 20.0, palette.text),
            text.clone(),
        ));
        scene.texts.push((at(0.0, 45.0), TextLook(FontFace::Regular, 12.0, palette.weak), name));
        corner.x += width + GAP;
    }
    if texts.len() > MOST_HEAPS {
        scene.words.omitted = tr!("Only the first {most} are drawn.", most = MOST_HEAPS);
    }
    Ok(scene)
}
