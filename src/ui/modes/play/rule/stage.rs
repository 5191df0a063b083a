//! A rule's position, and under it what the chosen part can become.

use egui::{
    Align2, Frame, Key, Rect, Response, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::RulePieces;
use super::row::{self, StoneRow};
use crate::base::words::{grouped, tr, trn};
use crate::formats::picture::Figure;
use crate::games::rule::{Part, PositionValue, Sum};
use crate::games::stones::layout::Point;
use crate::lessons::play::{Outcome, RuleMove, Turn, sum_words};
use crate::ui::cx::Cx;
use crate::ui::modes::play::controls::{is_newly_focused, outcome_mark, pressed};
use crate::ui::modes::play::match_view::MatchFrame;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, Paint};

/// The parts that are drawn at once: those around the chosen one.
const MOST_DRAWN: usize = 100;
const PAD: f32 = 10.0;

/// A card with the figures of some parts, and their words under them.
struct Tile<'a> {
    parts: &'a [Part],
    unit: f32,
    /// In units, so that tiles which stand side by side are alike.
    least: Vec2,
    /// A word in the corner.
    tag: Option<(String, Tone)>,
    rim: Option<Tone>,
}

impl RulePieces {
    /// Gives the move if it was chosen a second time.
    pub(super) fn stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        sum: &Sum,
    ) -> Option<RuleMove> {
        let content = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(8.0);
            self.position(ui, cx, frame, sum);
            frame.is_open.then(|| self.options(ui, cx, frame, sum)).flatten()
        };
        let area = ScrollArea::vertical().id_salt("position").auto_shrink(false);
        widgets::scroll(ui, area, |ui| Frame::new().inner_margin(20).show(ui, content).inner)
    }

    fn position(&mut self, ui: &mut Ui, cx: &mut Cx, frame: &MatchFrame<Self>, sum: &Sum) {
        let chosen = frame.flight.map_or(self.part(), |(turn, _)| turn.play.part);
        let first = chosen.saturating_sub(MOST_DRAWN / 2).min(sum.len().saturating_sub(MOST_DRAWN));
        let left =
            frame.state.last_turn().map(|it| it.play.part..it.play.part + it.play.becomes.len());
        let enters =
            frame.is_open && ui.memory(|it| it.focused().is_none()) && pressed(ui, Key::ArrowDown);
        if sum.is_empty() {
            widgets::headline(ui, tr!("Nothing is left."));
        }
        ui.horizontal_wrapped(|ui| {
            for at in (first..sum.len()).take(MOST_DRAWN) {
                let is_new = left.as_ref().is_some_and(|left| left.contains(&at));
                let is_chosen = at == chosen && (frame.is_open || frame.flight.is_some());
                let rim =
                    if is_chosen { Some(Tone::Accent) } else { is_new.then_some(Tone::Muted) };
                let value = self.offer.values.get(at).filter(|_| frame.aids.values);
                let tile = Tile {
                    parts: &sum[at..=at],
                    unit: 34.0,
                    least: Vec2::ZERO,
                    tag: value.map(|&it| value_tag(it)),
                    rim,
                };
                let response = match frame.state.game().heap_rule().and(sum[at].heap()) {
                    Some(heap) => self.heap(ui, cx, frame, (at, heap), tile),
                    None => {
                        let landed = frame
                            .flight
                            .filter(|&(turn, along)| turn.play.part == at && along > 0.5);
                        Tile { parts: landed.map_or(tile.parts, |it| &it.0.play.becomes), ..tile }
                            .show(ui)
                    }
                };
                let name = tr!(
                    "Part {number}: {words}",
                    number = at + 1,
                    words = sum_words(&sum[at..=at])
                );
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::Button, true, is_chosen, &name)
                });
                if enters && at == chosen {
                    response.request_focus();
                } else if (is_newly_focused(&response) || response.clicked()) && frame.is_open {
                    self.choose(at);
                }
            }
        });
        if sum.len() > MOST_DRAWN {
            let text = tr!(
                "These are parts {first} to {last} of {all}. Choosing one brings its neighbours into view.",
                first = grouped(first + 1),
                last = grouped(first + MOST_DRAWN),
                all = grouped(sum.len())
            );
            widgets::note(ui, text);
        }
    }

    /// A tile as wide as the stage, with the heap's size and its stones.
    fn heap(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        frame: &MatchFrame<Self>,
        (at, heap): (usize, u64),
        tile: Tile,
    ) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.max_rect().width(), 54.0), Sense::click_and_drag());
        let (palette, painter, game) = (Palette::of(ui), ui.painter(), frame.state.game());
        tile.paint_card(ui, &response, Align2::RIGHT_CENTER);
        let size = Ink::bold(17.0, palette.text).left(
            painter,
            rect.left_center() + vec2(PAD + 2.0, 0.0),
            grouped(heap),
        );
        let room = rect.shrink(PAD).with_min_x(size.right().max(rect.left() + 44.0) + PAD);
        let row = StoneRow::new(
            room.with_max_x(room.right() - if frame.aids.values { 64.0 } else { 0.0 }),
            heap,
        );
        if response.drag_started() {
            self.dragged_from = ui.input(|input| input.pointer.press_origin()).map(|at| at.x);
        }
        let is_dragged = response.dragged() || response.drag_stopped();
        let pointed = row.pointed_at(&response, game, at, self.dragged_from.filter(|_| is_dragged));
        let pointed = pointed.filter(|_| frame.is_open);
        if let Some((turn, taken)) = pointed.clone().filter(|_| {
            response.clicked_by(egui::PointerButton::Primary) || response.drag_stopped()
        }) {
            self.set_move(turn, taken);
        }
        if frame.is_open && response.hovered() {
            cx.out.hint(tr!("Click a stone, or drag across several · Enter confirms"));
        }
        let picked = self.picked.clone().filter(|(turn, _)| turn.play.part == at);
        let flying = frame.flight.filter(|(turn, _)| turn.play.part == at);
        let taken = match (is_dragged, picked) {
            (false, Some((_, taken))) => Some(taken),
            _ => pointed.map(|it| it.1).or(flying.map(|(turn, _)| row::taken(turn))),
        };
        if ui.is_rect_visible(rect) {
            row.paint(painter, taken.as_ref(), flying.map_or(0.0, |it| it.1));
        }
        response
    }

    fn options(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        frame: &MatchFrame<Self>,
        sum: &Sum,
    ) -> Option<RuleMove> {
        if self.offer.moves.is_empty() && self.is_waiting() {
            widgets::busy(ui, tr!("Listing the moves…"));
            return None;
        }
        let part = sum_words(sum.get(self.offer.part..=self.offer.part)?);
        widgets::section(
            ui,
            &match (&self.refusal, self.offer.moves.len(), self.query.typed.trim()) {
                (Some(cause), ..) => tr!("The moves cannot be listed: {cause}", cause),
                (_, 0, "") => tr!("No move can be made in {part}", part),
                (_, 0, _) => tr!("No move in {part} leaves that", part),
                (_, count, _) if self.offer.has_more => trn!(
                    count,
                    "The first move in {part}",
                    "The first {count} moves in {part}",
                    part
                ),
                _ => tr!("One move turns {part} into", part),
            },
        );
        let hinted =
            frame.state.judgement().and_then(|it| it.winning()).filter(|_| frame.hints_given >= 3);
        let least = Figure::of(&sum[self.offer.part])
            .map_or(Vec2::ZERO, |it| vec2(it.width + 1.0, it.height + 0.5));
        let (mut chosen, mut confirmed) = (None, None);
        ui.horizontal_wrapped(|ui| {
            for (turn, outcome) in &self.offer.moves {
                let is_picked = self.picked.as_ref().is_some_and(|it| it.0.is_like(turn));
                let outcome = outcome
                    .filter(|_| frame.aids.marks)
                    .or(hinted.filter(|it| it.is_like(turn)).map(|_| Outcome::Win));
                let tag =
                    outcome.map(outcome_mark).map(|(_, verdict, tone)| (verdict.to_owned(), tone));
                let name =
                    format!("{} {}", turn.words(cx.scenario), tag.as_ref().map_or("", |it| &it.0));
                let tile = Tile {
                    parts: &turn.play.becomes,
                    unit: 15.0,
                    least,
                    tag,
                    rim: is_picked.then_some(Tone::Accent),
                };
                let response = tile.show(ui);
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::Button, true, is_picked, name.trim_end())
                });
                if response.clicked() && is_picked {
                    confirmed = self.picked.clone().map(|it| it.0);
                } else if is_newly_focused(&response) || response.clicked() {
                    chosen = Some(turn.clone());
                }
            }
        });
        if let Some(turn) = chosen {
            self.set_move(turn.clone(), row::taken(&turn));
        }
        confirmed
    }
}

fn value_tag(value: PositionValue) -> (String, Tone) {
    match value {
        PositionValue::Grundy(value) => (tr!("value {value}", value), Tone::Accent),
        PositionValue::Score(score) => (tr!("score {score}", score), Tone::Accent),
        PositionValue::Outcome(Outcome::Win) => (tr!("won alone").into(), Tone::Good),
        PositionValue::Outcome(Outcome::Lose) => (tr!("lost alone").into(), Tone::Bad),
        PositionValue::Outcome(Outcome::Draw) => (tr!("drawn alone").into(), Tone::Warn),
    }
}

impl Tile<'_> {
    fn show(self, ui: &mut Ui) -> Response {
        let (palette, widest) = (Palette::of(ui), (ui.max_rect().width() - 2.0 * PAD).max(40.0));
        let figures = self
            .parts
            .iter()
            .take(MOST_DRAWN)
            .map(Figure::of)
            .collect::<Option<Vec<_>>>()
            .unwrap_or_default();
        let units = figures
            .iter()
            .fold(Vec2::ZERO, |all, it| vec2(all.x + it.width + 1.0, all.y.max(it.height + 0.5)));
        let (drawn, units) = (units.x, units.max(self.least));
        let unit = self.unit.min(widest / units.x.max(1.0));
        let font = theme::bold(if units == Vec2::ZERO { 10.0 + self.unit / 3.0 } else { 12.0 });
        let most = if figures.is_empty() { widest } else { (units.x * unit).max(110.0) };
        let words =
            widgets::one_line(ui.painter(), &sum_words(self.parts), font, palette.text, most);
        let tag = self
            .tag
            .as_ref()
            .map_or(Vec2::ZERO, |it| vec2(6.5 * it.0.chars().count() as f32, 16.0));
        let width = (units.x * unit).max(words.size().x).max(tag.x).max(24.0);
        let size = vec2(width, units.y * unit + words.size().y + tag.y) + Vec2::splat(2.0 * PAD);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        if ui.is_rect_visible(rect) {
            self.paint_card(ui, &response, Align2::CENTER_BOTTOM);
            let floor = rect.top() + PAD + units.y * unit;
            let mut left = rect.center().x - (drawn - 1.0) * unit / 2.0;
            for figure in figures {
                let room = Rect::from_x_y_ranges(
                    left..=left + figure.width * unit,
                    rect.top()..=floor - unit / 3.0,
                );
                paint(ui, &figure, room, unit);
                left = room.right() + unit;
            }
            ui.painter().galley(
                egui::pos2(rect.center().x - words.size().x / 2.0, floor),
                words,
                palette.text,
            );
        }
        response
    }

    fn paint_card(&self, ui: &Ui, response: &Response, tag_at: Align2) {
        let (palette, rect) = (Palette::of(ui), response.rect);
        let rim = match self.rim {
            _ if response.has_focus() => Stroke::new(2.0, palette.text),
            Some(Tone::Muted) => Stroke::new(1.0, palette.weak),
            Some(tone) => Stroke::new(2.0, palette.tone(tone)),
            None => {
                Stroke::new(1.0, if response.hovered() { palette.accent } else { palette.line })
            }
        };
        ui.painter().boxed(rect, 9, palette.card, rim);
        if let Some((text, tone)) = &self.tag {
            let at = tag_at.pos_in_rect(&rect.shrink2(vec2(PAD + 2.0, PAD - 2.0)));
            ui.painter().text(at, tag_at, text, theme::bold(11.5), palette.tone(*tone));
        }
    }
}

/// Stands `figure` on the middle of the bottom of `room`, at `unit` points a square.
fn paint(ui: &Ui, figure: &Figure, room: Rect, unit: f32) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let corner = room.center_bottom() - vec2(figure.width / 2.0, figure.height) * unit;
    let at = |point: Point| corner + vec2(point.x, point.y) * unit;
    for &(middle, is_filled) in &figure.squares {
        let square = Rect::from_center_size(at(middle), Vec2::splat(unit * 0.86));
        let colour = if is_filled { palette.stone } else { palette.control };
        painter.rect_filled(square, unit * 0.18, colour);
    }
    for ends in &figure.edges {
        painter.line_segment(ends.map(at), (unit * 0.14, palette.good));
    }
    for &[_, high] in &figure.edges {
        painter.circle_filled(at(high), unit * 0.16, palette.text);
    }
    if !figure.edges.is_empty() {
        painter.hline(room.x_range(), room.bottom(), (1.0, palette.edge));
    }
}
