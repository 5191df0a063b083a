//! Piles or a rule's heaps as they lie on the table, with nothing worked out.

use std::time::Duration;

use super::canvas::Caption;
use super::error::PictureError;
use super::figure::Figure;
use super::options::PictureOptions;
use super::scene::{BoardScene, SQUARE, STONE_RADIUS};
use super::text::{FontFace, TextLook, text_width};
use crate::base::budget::Budget;
use crate::base::words::{grouped, shortened, tr};
use crate::games::Game;
use crate::games::rule::Rule;
use crate::games::stones::layout::Point;
use crate::oracle::RuleOracle;
use crate::scenario::Scenario;

/// Stones stand in towers of this many, to be counted at a glance.
const TOWER: u64 = 5;
/// If any heap is larger, all are only numbers.
const MOST_STONES: u64 = 40;
const MOST_HEAPS: usize = 500;
const PITCH: f32 = 2.0 * STONE_RADIUS + 2.0;
const UNIT: f32 = SQUARE + 3.0;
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
    // What a script's numbers stand for, only the script knows.
    let (texts, figures): (Vec<String>, Vec<Option<Figure>>) = match script {
        Some(_) => {
            let budget = Budget::asked().with_time(Some(Duration::from_secs(10)));
            let start =
                RuleOracle::new((&scenario.setup().rule).into()).solver(&budget)?.start(sizes)?;
            let parts = start.iter().take(MOST_HEAPS + 1);
            parts.map(|it| (shortened(&it.to_string(), 60), Figure::of(it))).collect()
        }
        None => sizes.iter().take(MOST_HEAPS + 1).map(|size| (grouped(size), None)).collect(),
    };
    if texts.is_empty() {
        return Err(PictureError::NoPiles);
    }
    let tallest = sizes.iter().max().filter(|&&most| most <= MOST_STONES && script.is_none());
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
            let put = |Point { x, y }| {
                at((x - figure.width / 2.0) * UNIT, (y - figure.height) * UNIT + STONE_RADIUS)
            };
            scene
                .squares
                .extend(figure.squares.iter().map(|&(at, is_filled)| (put(at), is_filled)));
            scene.sticks.extend(figure.edges.iter().map(|ends| ends.map(put)));
            scene.stones.extend(figure.edges.iter().map(|&[_, high]| put(high)));
            let ground = [0.0, figure.width].map(|x| put(Point::new(x, figure.height)));
            scene.sticks.extend(figure.edges.first().map(|_| ground));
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
