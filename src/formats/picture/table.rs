//! A rule's table: a strip folded at its period, or a map.

use std::ops::ControlFlow;

use super::canvas::{Anchor, Canvas, Caption, Svg, SvgPaint};
use super::error::PictureError;
use super::options::PictureOptions;
use super::text::{FontFace, TextLook};
use crate::base::budget::Budget;
use crate::base::words::{grouped, tr};
use crate::games::rule::{Outcome, Sheet};
use crate::games::stones::layout::Point;
use crate::oracle::RuleOracle;
use crate::scenario::Scenario;

const CELL: f32 = 30.0;
/// The last index that is drawn, with one index and with two.
const MOST_TO: [u64; 2] = [1199, 39];

pub(super) fn draw(scenario: &Scenario, options: &PictureOptions) -> Result<Svg, PictureError> {
    let (setup, palette) = (&scenario.setup().rule, options.theme.palette());
    let budget = Budget::asked().with_time(Some(options.time));
    let mut oracle = RuleOracle::new(setup.into());
    let indices = oracle.solver(&budget)?.indices();
    let to = setup.to.map(|to| to.min(MOST_TO[indices - 1]));
    let (mut tabulator, solver) = (oracle.tabulator(to), oracle.solver(&budget)?);
    let mut so_far: Option<Sheet> = None;
    let sheet = loop {
        match tabulator.turn(solver) {
            Ok(ControlFlow::Break(sheet)) => break sheet,
            Ok(ControlFlow::Continue(sheet)) => so_far = Some(sheet),
            Err(error) => {
                break so_far
                    .filter(|it| error.is_unknown() && it.table.filled() > 0)
                    .ok_or(error)?;
            }
        }
    };
    let is_strip = sheet.indices == 1;
    let columns = if is_strip { Sheet::fold(sheet.period(), 24) } else { sheet.table.columns() };

    let mut canvas = Canvas::new();
    let small = TextLook(FontFace::Mono, 10.5, palette.weak);
    for (cell, value) in sheet.table.iter().enumerate() {
        let (column, row) = (cell % columns, cell / columns);
        let at = Point::new(column as f32 * CELL, row as f32 * CELL);
        if row == 0 {
            let number = if is_strip { format!("+{column}") } else { column.to_string() };
            canvas.text(Point::new(at.x, -0.85 * CELL), Anchor::Middle, small, &number);
        }
        if column == 0 {
            let number = if is_strip { cell } else { row };
            canvas.text(Point::new(-0.75 * CELL, at.y), Anchor::End, small, &number.to_string());
        }
        let (fill, ink, round) = match value.outcome() {
            _ if !options.values => (palette.pill, None, 4.0),
            Outcome::Lose => (palette.text, Some(palette.text), CELL / 2.0),
            _ => (
                palette.ramp[(value.warmth(sheet.top) * 4.0).round() as usize],
                Some(palette.text),
                4.0,
            ),
        };
        canvas.rect(at, [CELL - 2.5; 2], round, SvgPaint::fill(fill));
        if options.values && value.outcome() == Outcome::Lose {
            canvas.circle(at, CELL / 2.0 - 4.0, SvgPaint::fill(palette.paper));
        }
        if let Some(ink) = ink {
            let text = value.brief();
            canvas.text(
                at,
                Anchor::Middle,
                TextLook(FontFace::Regular, 13f32.min(38.0 / text.chars().count() as f32), ink),
                &text,
            );
        }
    }

    let mut words = Caption::titled(&scenario.setup().title);
    words.lead = sheet.finding().filter(|_| options.values).unwrap_or_default();
    words.key.extend(options.values.then(|| match sheet.table.has_values() {
        true => tr!("Grundy values. In a round cell the player to move loses.").into(),
        false => tr!("The player to move wins (W), loses (L) or draws (D).").into(),
    }));
    if !sheet.table.is_full() {
        let index: Vec<String> =
            sheet.table.index(sheet.table.filled()).iter().map(grouped).collect();
        let next = if is_strip { index.concat() } else { format!("[{}]", index.join(", ")) };
        words.omitted =
            tr!("The table stops before {next}: the search ran out of time or memory.", next);
    } else if to < setup.to {
        words.omitted = tr!("The table is drawn only up to {last}.", last = grouped(sheet.to));
    }
    Ok(canvas.finish(&words, options))
}
