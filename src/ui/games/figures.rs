//! A rule's position on the screen, in which a click or a drag makes a move.

use egui::{Align2, CursorIcon, Key, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};

use crate::base::words::{grouped, tr};
use crate::formats::picture::figure::{Figure, Hue, Piece, PieceKind, Shape};
use crate::games::rule::{Outcome, Part, PositionValue};
use crate::games::stones::layout::Point;
use crate::lessons::play::{Drawing, DrawnMove, DrawnParts, RuleMove, sum_words};
use crate::ui::cx::Outbox;
use crate::ui::keys;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, Paint};

/// The side of a square, at most and at least.
const UNITS: std::ops::RangeInclusive<u32> = 6..=76;
const GAP: Vec2 = vec2(36.0, 14.0);
/// The height of the words under a figure, and the size of a part that is only words.
const CAPTION: f32 = 22.0;
const WORDS: Vec2 = vec2(200.0, 30.0);

/// A move that is drawn on the position before it.
#[derive(Clone, Copy)]
pub struct ShownMove<'a> {
    pub turn: &'a RuleMove,
    pub tone: Tone,
    /// How far it has been made, from 0 to 1.
    pub along: f32,
}

impl<'a> ShownMove<'a> {
    /// Both what goes and what comes can be seen.
    pub const PREVIEWED: f32 = 0.5;

    pub fn preview(turn: &'a RuleMove, tone: Tone) -> Self {
        Self { turn, tone, along: Self::PREVIEWED }
    }
}

pub struct FigureScene<'a> {
    pub drawing: &'a Drawing,
    /// A move may be made now.
    pub is_open: bool,
    /// Unless the pointer picks another.
    pub shown: Option<ShownMove<'a>>,
    /// Of the first parts.
    pub values: &'a [PositionValue],
    /// The figures shrink to this height, as far as they can.
    pub height: f32,
    /// They take all of it, and stand in its middle.
    pub is_centred: bool,
}

#[derive(Default)]
pub struct FigureView {
    /// The figure in which several moves tie, and the places that were clicked in it.
    held: Option<(usize, Vec<Point>)>,
    dragged_from: Option<Point>,
}

impl FigureView {
    /// Gives the move that was made.
    pub fn show(&mut self, ui: &mut Ui, out: &mut Outbox, scene: &FigureScene) -> Option<RuleMove> {
        let (drawing, width) = (scene.drawing, ui.available_width());
        self.held.take_if(|_| !scene.is_open || keys::pressed(ui, Key::Escape));
        let fits = |&unit: &u32| {
            let size = bounds(&arranged(drawing, unit as f32, width));
            size.x <= width && size.y <= scene.height
        };
        let unit = UNITS.rev().find(fits).unwrap_or(*UNITS.start()) as f32;
        let places = arranged(drawing, unit, width);
        let size = bounds(&places);
        let height = if scene.is_centred { size.y.max(scene.height) } else { size.y };
        let (room, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let corner = room.min.to_vec2() + (room.size() - size).max(Vec2::ZERO) / 2.0;
        let mut made = None;
        for (at, (drawn, place)) in drawing.figures.iter().zip(places).enumerate() {
            let place = place.translate(corner.round());
            caption(ui, scene, drawn, place);
            if let Some(figure) = &drawn.figure {
                let rect = Rect::from_min_size(place.min, vec2(figure.width, figure.height) * unit);
                made = self.figure(ui, out, scene, at, FigureRect { rect, unit }).or(made);
            }
        }
        let hidden = drawing.sum.len() - drawing.figures.last().map_or(0, |it| it.parts.end);
        if hidden > 0 {
            widgets::note(ui, tr!("and {more} more", more = grouped(hidden)));
        }
        if let Some(fault) = &drawing.fault {
            widgets::warning(ui, Tone::Warn, fault);
        }
        made
    }

    fn figure(
        &mut self,
        ui: &Ui,
        out: &mut Outbox,
        scene: &FigureScene,
        at: usize,
        place: FigureRect,
    ) -> Option<RuleMove> {
        let drawn = &scene.drawing.figures[at];
        let figure = drawn.figure.as_ref()?;
        let sense = if scene.is_open { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
        let response = widgets::region(ui, place.rect, ui.id().with(("figure", at)), sense, || {
            let words = sum_words(&scene.drawing.sum[drawn.parts.clone()]);
            tr!("Part {number}: {words}", number = at + 1, words)
        });
        let piece_at = |pointer: Option<Pos2>| figure.nearest(place.to_figure(pointer?));
        if response.drag_started() {
            self.dragged_from = piece_at(ui.input(|input| input.pointer.press_origin()));
        }
        let held = self.held.as_ref().filter(|held| held.0 == at).map_or(&[][..], |held| &held.1);
        let is_dragged = response.dragged() || response.drag_stopped();
        let here = piece_at(response.interact_pointer_pos().or(response.hover_pos()));
        let here = here.filter(|_| scene.is_open);
        let mut places = held.to_vec();
        if let Some(here) = here {
            places.push(here);
            if drawn.smallest(&places).is_empty() || is_dragged {
                places =
                    self.dragged_from.filter(|_| is_dragged).into_iter().chain([here]).collect();
            }
        }
        let moves = if places.is_empty() { Vec::new() } else { drawn.smallest(&places) };
        let pointed = if let [only] = moves[..] { Some(only) } else { None };
        if ui.is_rect_visible(place.rect) {
            let shown = pointed.map(|it| ShownMove::preview(&it.turn, Tone::Accent));
            let shown = shown.or(scene.shown).and_then(|it| Some((drawn.find(it.turn)?, it)));
            place.paint(ui.painter(), figure, shown);
            if moves.len() > 1 {
                place.mark_tie(ui.painter(), &places, &moves);
            }
        }
        if here.is_some() && !moves.is_empty() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            let has_larger = |it: &DrawnMove| {
                let mut larger =
                    drawn.moves.iter().filter(|other| other.changes.len() > it.changes.len());
                larger.any(|other| other.changes.iter().any(|piece| Some(piece.at) == here))
            };
            out.hint(match pointed {
                Some(it) if has_larger(it) => {
                    tr!("{turn} · drag across more for a larger move", turn = it.turn.written())
                }
                Some(it) => tr!("Click to play {turn}", turn = it.turn.written()),
                None => tr!("Several moves change this: click it, and then a marked place").into(),
            });
        }
        if response.clicked() || response.drag_stopped() {
            let is_again = here.is_some_and(|here| held.contains(&here));
            self.held = (moves.len() > 1 && !is_again).then_some((at, places));
            ui.request_repaint();
            // Moves that change the very same pieces cannot be told apart by any click.
            let are_alike = moves.windows(2).all(|two| same_places(two[0], two[1]));
            return moves.last().filter(|_| are_alike).map(|it| it.turn.clone());
        }
        None
    }
}

fn same_places(one: &DrawnMove, other: &DrawnMove) -> bool {
    one.changes.iter().map(|it| it.at).eq(other.changes.iter().map(|it| it.at))
}

/// The room of each figure and its caption. Rows stand one under another, and the rest side by side.
fn arranged(drawing: &Drawing, unit: f32, width: f32) -> Vec<Rect> {
    let (mut corner, mut floor) = (Pos2::ZERO, 0.0_f32);
    let place = |drawn: &DrawnParts| {
        let figure = drawn.figure.as_ref();
        let size =
            figure.map_or(WORDS.min(vec2(width, WORDS.y)), |it| vec2(it.width, it.height) * unit);
        let is_row = figure.is_none_or(|it| it.height <= 1.0) && drawing.figures.len() <= 8;
        if corner.x > 0.0 && (is_row || corner.x + size.x > width) {
            corner = pos2(0.0, floor + GAP.y);
        }
        let rect = Rect::from_min_size(corner, size + vec2(0.0, CAPTION));
        (corner.x, floor) = (rect.right() + GAP.x, floor.max(rect.bottom()));
        rect
    };
    let mut places: Vec<_> = drawing.figures.iter().map(place).collect();
    for shelf in places.chunk_by_mut(|a, b| a.top() == b.top()) {
        let floor = shelf.iter().map(Rect::bottom).fold(0.0, f32::max);
        shelf.iter_mut().for_each(|it| *it = it.translate(vec2(0.0, floor - it.bottom())));
    }
    places
}

fn bounds(places: &[Rect]) -> Vec2 {
    places.iter().fold(Vec2::ZERO, |size, place| size.max(place.max.to_vec2()))
}

/// The parts in words, where their figure does not say it all, and their values.
fn caption(ui: &Ui, scene: &FigureScene, drawn: &DrawnParts, place: Rect) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let parts = &scene.drawing.sum[drawn.parts.clone()];
    let mut at = place.left_bottom() + vec2(4.0, -CAPTION / 2.0 + 2.0);
    if drawn.figure.is_none() {
        let room = ui.max_rect().width() - 8.0;
        let words =
            widgets::one_line(painter, &sum_words(parts), theme::bold(22.0), palette.text, room);
        let left = (place.center().x - words.size().x / 2.0).max(ui.max_rect().left());
        let rect = Rect::from_min_size(pos2(left, place.top()), words.size());
        widgets::region(ui, rect, ui.id().with(drawn.parts.start), Sense::hover(), || {
            sum_words(parts)
        });
        painter.galley(rect.min, words, palette.text);
        at.x = left;
    } else if !matches!(parts, [] | [Part::Text(_)]) {
        at.x = Ink::bold(12.5, palette.weak).left(painter, at, sum_words(parts)).right() + 10.0;
    }
    for &value in scene.values.get(drawn.parts.clone()).unwrap_or_default() {
        let (words, tone) = value_tag(value);
        at.x = Ink::bold(12.0, palette.tone(tone)).left(painter, at, words).right() + 10.0;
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

/// Where a figure stands on the screen.
#[derive(Clone, Copy)]
struct FigureRect {
    rect: Rect,
    unit: f32,
}

impl FigureRect {
    fn to_figure(self, at: Pos2) -> Point {
        let at = (at - self.rect.left_bottom()) / self.unit;
        Point::new(at.x, at.y)
    }

    fn cell(self, at: Point) -> Rect {
        let middle = self.rect.left_bottom() + vec2(at.x, at.y) * self.unit;
        Rect::from_center_size(middle, Vec2::splat(self.unit))
    }

    fn paint(self, painter: &Painter, figure: &Figure, shown: Option<(&DrawnMove, ShownMove)>) {
        let changes = shown.map_or(&[][..], |(drawn, _)| &drawn.changes);
        let along = shown.map_or(0.0, |(_, shown)| shown.along);
        let change = |at: Point| changes.iter().find(|it| it.at == at);
        // What takes the place of a piece is drawn under it, so that the piece fades away.
        for piece in figure.pieces.iter().filter(|it| it.kind == PieceKind::Square) {
            self.piece(painter, piece, 1.0);
        }
        changes.iter().for_each(|piece| self.piece(painter, piece, along));
        for piece in figure.pieces.iter().filter(|it| it.kind != PieceKind::Square) {
            let fades = change(piece.at).is_some_and(|new| new.kind != PieceKind::Split);
            self.piece(painter, piece, if fades { 1.0 - along } else { 1.0 });
        }
        let Some((_, ShownMove { tone, .. })) = shown else { return };
        let colour = Palette::of(painter.ctx()).tone(tone);
        for Piece { at, kind } in changes {
            let cell = self.cell(*at).shrink(self.unit * 0.02);
            let was = figure.pieces.iter().find(|it| it.at == *at).map(|it| &it.kind);
            match (was, kind) {
                (Some(PieceKind::Edge(half)), _) => {
                    let across = vec2(-half.y, half.x).normalized() * self.unit * 0.2;
                    let ends = [cell.center() - across, cell.center() + across];
                    painter.line_segment(ends, (3.0, colour));
                }
                (_, PieceKind::Split) => {
                    _ = painter.vline(cell.left(), cell.y_range(), (4.0, colour))
                }
                _ => {
                    painter.boxed(cell, self.unit * 0.16, colour.gamma_multiply(0.1), (1.5, colour))
                }
            }
        }
    }

    /// Rings the places that are picked, and dots those that would settle which move is meant.
    fn mark_tie(self, painter: &Painter, places: &[Point], moves: &[&DrawnMove]) {
        let colour = Palette::of(painter.ctx()).accent;
        for piece in moves.iter().flat_map(|it| &it.changes).filter(|it| !places.contains(&it.at)) {
            painter.circle_filled(self.cell(piece.at).center(), self.unit * 0.14, colour);
        }
        for &at in places {
            painter.ring(self.cell(at), self.unit * 0.16, (2.0, colour));
        }
    }

    fn piece(self, painter: &Painter, piece: &Piece, opacity: f32) {
        let (palette, origin) = (Palette::of(painter.ctx()), self.rect.left_bottom());
        let colour = |hue: Hue| hue.of(palette).gamma_multiply(opacity);
        let pos = |at: Point| pos2(at.x, at.y);
        for shape in piece.shapes() {
            match shape.placed(Point::new(origin.x, origin.y), self.unit) {
                Shape::Box { at, size, round, fill, rim } => {
                    let rect = Rect::from_center_size(pos(at), vec2(size.x, size.y));
                    let rim = rim.map_or(Stroke::NONE, |rim| Stroke::new(1.0, colour(rim)));
                    painter.boxed(rect, round.ceil(), colour(fill), rim);
                }
                Shape::Line { from, to, width, hue } => {
                    painter.line_segment([pos(from), pos(to)], (width, colour(hue)));
                }
                Shape::Triangle { corners, hue } => {
                    let corners = corners.map(pos).into();
                    painter.add(egui::Shape::convex_polygon(corners, colour(hue), Stroke::NONE));
                }
                Shape::Text { at, size, text, hue } => {
                    let font = theme::bold(size.round().max(5.0));
                    painter.text(pos(at), Align2::CENTER_CENTER, text, font, colour(hue));
                }
            }
        }
    }
}
