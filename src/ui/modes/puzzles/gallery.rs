//! The gallery: shelves of cards, each with a thumbnail and a solved mark.

use egui::{
    Frame, Response, RichText, ScrollArea, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};

use super::shelf::{self, Place, Shelf, Source};
use super::thumbnail;
use crate::base::words::{shortened, tr};
use crate::lessons::play::game_name;
use crate::lessons::puzzles::{Record, SolvedMark, goal_name};
use crate::scenario::Scenario;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, Paint, icon};

const LEAST_CARD_WIDTH: f32 = 176.0;
const CARD_HEIGHT: f32 = 164.0;
const GAP: f32 = 12.0;

/// The shelves that progress is told of: the user's set if that is open, or else the chapters.
fn counted<'a>(shelves: &'a [Shelf<'a>]) -> impl Iterator<Item = &'a Shelf<'a>> {
    let has_open = shelves.iter().any(|shelf| shelf.source == Source::Open);
    shelves.iter().filter(move |shelf| match shelf.source {
        Source::Open => true,
        Source::PutAway => false,
        Source::Chapter(_) => !has_open,
    })
}

/// The first puzzle that is not done, or the very start if none has been.
fn next<'a>(shelves: &'a [Shelf<'a>], record: &Record) -> Option<(Place, &'a Scenario)> {
    let all = counted(shelves).flat_map(|shelf| {
        shelf.scenarios.iter().enumerate().map(|(index, &it)| ((shelf.source, index), it))
    });
    let all: Vec<_> = all
        .map(|(place, it)| (place, it, shelf::solved_mark(record, it).map(SolvedMark::is_done)))
        .collect();
    let has_begun = all.iter().any(|it| it.2 == Some(true));
    all.into_iter().find(|it| !has_begun || it.2 == Some(false)).map(|it| (it.0, it.1))
}

/// Shows every shelf, and gives the card that was clicked. The next one may be given the focus.
pub fn shelves(
    ui: &mut Ui,
    shelves: &[Shelf],
    record: &Record,
    takes_focus: bool,
) -> Option<Place> {
    let first = shelves.first().map(|shelf| (shelf.source, 0));
    let focused = takes_focus.then(|| next(shelves, record).map(|it| it.0).or(first)).flatten();
    let mut chosen = None;
    widgets::scroll(ui, ScrollArea::vertical().id_salt("gallery").auto_shrink(false), |ui| {
        Frame::new().inner_margin(22).show(ui, |ui| {
            let columns =
                ((ui.available_width() + GAP) / (LEAST_CARD_WIDTH + GAP)).floor().clamp(1.0, 7.0);
            let width = (((ui.available_width() + GAP) / columns).floor() - GAP).min(240.0);
            for shelf in shelves {
                let solved_marks = shelf.solved_marks(record);
                heading(ui, shelf, &solved_marks);
                let indices: Vec<usize> = (0..solved_marks.len()).collect();
                for row in indices.chunks(columns as usize) {
                    ui.add_space(4.0);
                    ui.horizontal(|ui| {
                        ui.spacing_mut().item_spacing.x = GAP;
                        for &index in row {
                            let card = card(ui, width, shelf.scenarios[index], solved_marks[index]);
                            let place = Some((shelf.source, index));
                            if place == focused {
                                card.request_focus();
                            }
                            chosen = chosen.or(place.filter(|_| card.clicked()));
                        }
                    });
                }
                ui.add_space(20.0);
            }
        });
    });
    chosen
}

fn heading(ui: &mut Ui, shelf: &Shelf, solved_marks: &[Option<SolvedMark>]) {
    ui.horizontal_wrapped(|ui| {
        widgets::headline(
            ui,
            match shelf.source {
                Source::Chapter(index) => format!("{}. {}", index + 1, shelf.title),
                Source::Open | Source::PutAway => shortened(shelf.title, 120),
            },
        );
        if let (solved, all @ 1..) = shelf::tally(solved_marks) {
            let tone = if solved == all { Tone::Good } else { Tone::Muted };
            widgets::chip(ui, tone, tr!("{solved} of {all}", solved, all));
        }
    });
    if !shelf.notes.is_empty() {
        widgets::note(ui, shortened(shelf.notes, 1000));
    }
}

/// Says how far the user has come, and gives the next puzzle if that was asked for.
pub fn summary(ui: &mut Ui, shelves: &[Shelf], record: &Record) -> Option<Place> {
    let solved_marks: Vec<_> =
        counted(shelves).flat_map(|shelf| shelf.solved_marks(record)).collect();
    let (solved, all) = shelf::tally(&solved_marks);
    widgets::headline(ui, tr!("{solved} of {all} solved", solved, all));
    shelf::progress_bar(ui, &solved_marks, None);
    let Some((place, next)) = next(shelves, record) else {
        widgets::note(ui, tr!("That is all of them. The generator has more."));
        return None;
    };
    let title = shortened(shelf::title(next), 80);
    ui.label(RichText::new(tr!("Next: {title}", title)).color(Palette::of(ui).weak));
    let verb = if solved == 0 { tr!("Start") } else { tr!("Continue") };
    widgets::primary_button(ui, icon::PLAY, verb).clicked().then_some(place)
}

/// Its goal, or else its game.
pub fn subtitle(scenario: &Scenario) -> String {
    let setup = scenario.setup();
    let is_rigged = setup.piles.question == crate::games::piles::PilesQuestion::Rigging;
    setup
        .puzzle
        .as_ref()
        .map_or_else(|| game_name(setup.game, setup, is_rigged), |it| goal_name(&it.goal).into())
}

fn card(ui: &mut Ui, width: f32, scenario: &Scenario, solved_mark: Option<SolvedMark>) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    let title = shelf::title(scenario);
    let (name, sign) = match solved_mark {
        Some(SolvedMark::Solved) => (tr!("{title}, solved", title), "✓"),
        Some(SolvedMark::Copied) => (tr!("{title}, answer seen", title), icon::EYE),
        _ => (title.to_owned(), ""),
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    if ui.is_rect_visible(rect) {
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let rim = match response.hovered() || response.has_focus() {
            true => Stroke::new(2.0, palette.accent),
            false => Stroke::new(1.0, palette.line),
        };
        painter.boxed(rect, 10, palette.card, rim);
        let (picture, words) = rect.shrink(10.0).split_top_bottom_at_y(rect.bottom() - 50.0);
        thumbnail::paint(painter, picture, scenario);
        for (text, font, colour, down) in [
            (title, theme::bold(13.0), palette.text, 5.0),
            (&subtitle(scenario), theme::regular(11.5), palette.weak, 24.0),
        ] {
            let line = widgets::one_line(painter, text, font, colour, words.width());
            painter.galley(words.min + vec2(0.0, down), line, colour);
        }
        if let Some(tone) = shelf::mark(solved_mark) {
            let middle = rect.right_top() + vec2(-18.0, 18.0);
            painter.circle_filled(middle, 10.0, palette.tone(tone));
            Ink::bold(12.0, palette.on_tone).centre(painter, middle, sign);
        }
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
