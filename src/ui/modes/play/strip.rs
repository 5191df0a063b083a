//! The history strip: each move, who was winning after it, and where the game was thrown.

use egui::{
    Align, Align2, Key, Layout, Rect, Response, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::controls::pressed;
use super::status::{lead_sentence, lead_tone};
use crate::base::words::{grouped, tr};
use crate::lessons::play::{Lead, Match, Playable, Side, Turn};
use crate::scenario::Scenario;
use crate::ui::cx::{Cx, Direction};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, Paint, icon};

const CELL: Vec2 = vec2(128.0, 66.0);
const PITCH: f32 = CELL.x + 6.0;
/// The height of the band that says who is winning.
const BAND: f32 = 21.0;

struct Strip<'a, G: Playable> {
    state: &'a mut Match<G>,
    scenario: &'a Scenario,
    tells_leader: bool,
}

/// Adds the strip as a bottom panel. Unless `tells_leader`, who was winning stays hidden until the
/// game is over.
pub fn show<G: Playable>(ui: &mut Ui, cx: &mut Cx, state: &mut Match<G>, tells_leader: bool) {
    let scenario = cx.scenario;
    let strip = &mut Strip { tells_leader: tells_leader || state.is_finished(), state, scenario };
    widgets::under_stage(ui, tr!("Moves"), [CELL.y + 54.0; 2], |ui| {
        let confirmation = strip.header(ui).or(strip.keys(ui, cx));
        if let Some(moves) = strip.cells(ui).or(confirmation) {
            strip.state.go_to(moves);
            ui.ctx().request_repaint();
        }
    });
}

impl<G: Playable> Strip<'_, G> {
    fn header(&mut self, ui: &mut Ui) -> Option<usize> {
        let (mut confirmation, later) =
            (None, (self.state.at() < self.state.plies().len()).then(|| self.state.at() + 1));
        let size = vec2(ui.available_width(), 28.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (sign, name, point) in [
                (icon::CARET_RIGHT, tr!("One move on"), later),
                (icon::CARET_LEFT, tr!("One move back"), self.state.at().checked_sub(1)),
                (icon::ARROW_U_UP_LEFT, tr!("Take back"), self.state.last_choice()),
            ] {
                if widgets::icon_clicked(ui, sign, name, point.is_some()) {
                    confirmation = point;
                }
            }
            let has_moves = !self.state.plies().is_empty();
            if widgets::icon_clicked(ui, icon::ARROW_CLOCKWISE, tr!("Start again"), has_moves) {
                self.state.restart();
            }
            widgets::from_left(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 10.0;
                let weak = Palette::of(ui).weak;
                ui.label(Ink::bold(13.0, weak).rich(tr!("History")));
                let legend = if self.tells_leader {
                    format!(
                        "{} {}",
                        icon::CROWN_SIMPLE,
                        tr!("who wins from there with perfect play")
                    )
                } else {
                    tr!("The end of the game will show who was winning").to_owned()
                };
                let legend = Ink::regular(12.0, weak).rich(legend);
                ui.add(egui::Label::new(legend).truncate());
            });
        });
        confirmation
    }

    fn keys(&self, ui: &Ui, cx: &mut Cx) -> Option<usize> {
        let (at, choice) = (self.state.at(), self.state.last_choice());
        let is_past = at < self.state.plies().len();
        // While a control has the focus, the arrow keys are its own.
        let has_arrows = ui.memory(|memory| memory.focused().is_none());
        match cx.out.own_history(choice.is_some(), is_past) {
            Some(Direction::Back) => choice,
            Some(Direction::Forward) => Some(at + 1),
            None if has_arrows && is_past && pressed(ui, Key::ArrowRight) => Some(at + 1),
            None => at.checked_sub(1).filter(|_| has_arrows && pressed(ui, Key::ArrowLeft)),
        }
    }

    /// Draws the cells that are in view, and gives the one that was clicked.
    fn cells(&self, ui: &mut Ui) -> Option<usize> {
        let points = self.state.plies().len() + 1;
        let area = ScrollArea::horizontal().id_salt("history cells").auto_shrink(false);
        ui.style_mut().always_scroll_the_only_direction = true;
        let cells = area.show_viewport(ui, |ui, view| {
            let size = vec2(points as f32 * PITCH, CELL.y);
            let origin = ui.allocate_exact_size(size, Sense::hover()).0.min;
            let cell = |moves| Rect::from_min_size(origin + vec2(moves as f32 * PITCH, 0.0), CELL);
            let followed = ui.id().with("followed");
            if ui.data(|data| data.get_temp(followed)) != Some(self.state.at()) {
                ui.data_mut(|data| data.insert_temp(followed, self.state.at()));
                ui.scroll_to_rect(cell(self.state.at()).expand2(vec2(30.0, 0.0)), None);
            }
            let in_view = (view.left() / PITCH) as usize..(view.right() / PITCH) as usize + 1;
            let mut clicked = None;
            for moves in in_view.filter(|&moves| moves < points) {
                if self.cell(ui, cell(moves), moves).clicked() {
                    clicked = Some(moves);
                }
            }
            clicked
        });
        cells.inner
    }

    fn cell(&self, ui: &Ui, rect: Rect, moves: usize) -> Response {
        let (palette, seats) = (Palette::of(ui), self.state.seats);
        let response = ui.interact(rect, ui.id().with(moves), Sense::click());
        let ply = moves.checked_sub(1).map(|index| (index, &self.state.plies()[index]));
        let is_blunder =
            self.tells_leader && ply.is_some_and(|(index, _)| self.state.is_blunder(index));
        let name =
            |side| seats.choose(side, [tr!("You"), tr!("Computer"), tr!("First"), tr!("Second")]);
        let (title, words) = match ply {
            Some((index, ply)) => {
                let player =
                    if ply.is_guess { tr!("Computer (guess)") } else { name(Side::after(index)) };
                (format!("{}. {player}", grouped(moves)), ply.turn.words(self.scenario))
            }
            None => {
                let openings = [tr!("You begin"), tr!("Computer begins"), tr!("First begins"), ""];
                (tr!("Start").to_owned(), seats.choose(Side::First, openings).to_owned())
            }
        };
        let leader = self.state.lead(moves).filter(|_| self.tells_leader);

        let mut painter = ui.painter().clone();
        if moves > self.state.at() {
            painter.multiply_opacity(0.6);
        }
        let fill = if response.hovered() { palette.control } else { palette.card };
        painter.rect_filled(rect, 8, fill);
        let line = |text: &str, font, colour, down: f32| {
            let galley = widgets::one_line(&painter, text, font, colour, CELL.x - 11.0);
            painter.galley(rect.min + vec2(8.0, down), galley, colour);
        };
        line(&title, theme::regular(11.5), palette.weak, 6.0);
        line(&words, theme::bold(12.5), palette.text, 23.0);
        let band = rect.with_min_y(rect.bottom() - BAND);
        let (tone, verdict) = match leader {
            Some(lead @ Lead::Side(side)) => {
                (lead_tone(seats, lead), format!("{} {}", icon::CROWN_SIMPLE, name(side)))
            }
            Some(Lead::Draw) => (Tone::Warn, format!("{} {}", icon::INFINITY, tr!("Draw"))),
            None if self.tells_leader => (Tone::Muted, tr!("unknown").to_owned()),
            None => (Tone::Muted, icon::EYE_SLASH.to_owned()),
        };
        let corners = egui::CornerRadius { nw: 0, ne: 0, sw: 8, se: 8 };
        let strength = if leader.is_some() { 0.22 } else { 0.08 };
        painter.rect_filled(band, corners, fill.lerp_to_gamma(palette.tone(tone), strength));
        let ink = if leader.is_some() { palette.text } else { palette.weak };
        let start = band.left_center() + vec2(8.0, 0.0);
        Ink::bold(11.5, ink).left(&painter, start, verdict);
        let rim = match (moves == self.state.at(), response.has_focus()) {
            (_, true) => Stroke::new(2.0, palette.text),
            (true, _) => Stroke::new(2.0, palette.accent),
            _ => Stroke::new(1.0, palette.line),
        };
        painter.ring(rect, 8, rim);
        if is_blunder {
            let text =
                painter.layout_no_wrap(tr!("thrown").into(), theme::bold(10.5), palette.on_tone);
            let corner = rect.right_top() + vec2(-5.0, 5.0);
            let tag = Align2::RIGHT_TOP.anchor_size(corner, vec2(text.size().x + 10.0, 16.0));
            painter.rect_filled(tag, 8, palette.bad);
            painter.galley(tag.center() - text.size() / 2.0, text, palette.on_tone);
        }

        let verdict =
            leader.map(|lead| format!(" {}.", lead_sentence(seats, lead))).unwrap_or_default();
        let throw = if is_blunder { tr!("This threw the game.") } else { "" };
        let name = format!("{title}: {words}.{verdict} {throw}");
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, moves == self.state.at(), &name)
        });
        response.on_hover_text(name)
    }
}
