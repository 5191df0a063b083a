//! A path through the carry DP, written out as column addition.

use egui::{Color32, Painter, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2};

use crate::base::words::tr;
use crate::piles::CarryColumn;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Ink};

const LINE: f32 = 17.0;
const CARRIES: f32 = 13.0;
const GAP: f32 = 6.0;
const NAMES: f32 = 50.0;

pub struct ColumnAddition<'a> {
    pub piles: &'a [u64],
    /// From bit 0 to the top one.
    pub path: &'a [CarryColumn],
    /// Below this bit, only the piles' own digits are written.
    pub known_from: u32,
    pub lit: Option<u32>,
}

/// One line of the sum.
#[derive(Clone, Copy)]
enum Line {
    Carries(usize),
    Before(usize),
    Added(usize),
    After(usize),
    /// A pile that gets nothing.
    Same(usize),
    Xor,
}

impl Line {
    fn height(self) -> f32 {
        match self {
            Self::Carries(_) => CARRIES,
            Self::Before(_) | Self::Added(_) => LINE,
            Self::After(_) | Self::Same(_) | Self::Xor => LINE + GAP,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Carries(_) => tr!("carries").to_owned(),
            Self::Before(pile) | Self::Same(pile) => tr!("pile {pile}", pile = pile + 1),
            Self::Added(_) => "+".to_owned(),
            Self::After(_) => "=".to_owned(),
            Self::Xor => tr!("XOR").to_owned(),
        }
    }
}

impl ColumnAddition<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let (palette, lines) = (Palette::of(ui), self.lines());
        let height = lines.iter().map(|line| line.height()).sum();
        let pitch = ((ui.available_width() - NAMES - 4.0) / self.path.len() as f32)
            .floor()
            .clamp(9.0, 26.0);
        let adds_two =
            |column: &CarryColumn| (0..self.piles.len()).any(|pile| column.added(pile) == 2);
        if self.path.iter().any(adds_two) {
            widgets::note(ui, tr!("Adding 2 in a column keeps its digit, and carries."));
        }
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let (names, response) = ui.allocate_exact_size(vec2(NAMES, height), Sense::hover());
            widgets::described(&response, || tr!("The best path as column addition"));
            for (line, y) in placed(&lines, names.top()) {
                let size = if matches!(line, Line::Carries(_)) { 10.0 } else { 11.5 };
                Ink::regular(size, palette.weak).right(
                    ui.painter(),
                    pos2(names.right() - 6.0, y),
                    line.name(),
                );
            }
            let mut digits = ScrollArea::horizontal().id_salt("column addition");
            let followed = ui.id().with("followed");
            let before = ui.data_mut(|data| {
                std::mem::replace(data.get_temp_mut_or_default::<Option<u32>>(followed), self.lit)
            });
            if let Some(bit) = self.lit.filter(|_| before != self.lit) {
                let from_left = pitch * (self.path.len() as f32 - bit as f32);
                digits = digits
                    .horizontal_scroll_offset((from_left - ui.available_width() / 2.0).max(0.0));
            }
            digits.show(ui, |ui| {
                let (rect, _) = ui.allocate_exact_size(
                    vec2(pitch * self.path.len() as f32, height),
                    Sense::hover(),
                );
                for column in self.path {
                    let right = rect.right() - pitch * column.bit as f32;
                    let band = Rect::from_x_y_ranges(right - pitch..=right, rect.y_range());
                    if self.lit == Some(column.bit) {
                        ui.painter().rect_filled(band, 4, palette.accent.gamma_multiply(0.22));
                    }
                    if ui.is_rect_visible(band) {
                        self.paint_column(ui.painter(), palette, column, &lines, band);
                    }
                }
            });
        });
    }

    fn lines(&self) -> Vec<Line> {
        let lines = (0..self.piles.len()).flat_map(|pile| {
            let carries = self.path.iter().any(|column| column.carries_in.contains(pile));
            if self.path.iter().any(|column| column.added(pile) > 0) {
                let sum =
                    [Line::Carries(pile), Line::Before(pile), Line::Added(pile), Line::After(pile)];
                sum[usize::from(!carries)..].to_vec()
            } else {
                vec![Line::Same(pile)]
            }
        });
        lines.chain([Line::Xor]).collect()
    }

    fn paint_column(
        &self,
        painter: &Painter,
        palette: &Palette,
        column: &CarryColumn,
        lines: &[Line],
        band: Rect,
    ) {
        let known = column.bit >= self.known_from;
        for (line, y) in placed(lines, band.top()) {
            let strong = |one: bool| (u8::from(one), if one { palette.text } else { palette.weak });
            let digit: Option<(u8, Color32)> = match line {
                Line::Before(pile) => Some((column.ones.contains(pile).into(), palette.weak)),
                Line::Same(pile) => Some(strong(column.ones.contains(pile))),
                _ if !known => None,
                Line::Carries(pile) => {
                    column.carries_in.contains(pile).then_some((1, palette.accent))
                }
                Line::Added(pile) => {
                    Some((column.added(pile), palette.good)).filter(|(added, _)| *added > 0)
                }
                Line::After(pile) => Some(strong(column.result().contains(pile))),
                Line::Xor => Some(((column.result().len() % 2) as u8, palette.good)),
            };
            if let Some((digit, colour)) = digit {
                let size = if matches!(line, Line::Carries(_)) { 10.0 } else { 13.0 };
                Ink::mono(size, colour).centre(painter, pos2(band.center().x, y), digit);
            }
            match line {
                Line::After(_) => drop(painter.hline(
                    band.x_range(),
                    y - LINE / 2.0,
                    Stroke::new(1.0, palette.line),
                )),
                Line::Xor => drop(painter.hline(
                    band.x_range(),
                    y - LINE / 2.0 - 2.0,
                    Stroke::new(1.0, palette.weak),
                )),
                _ => {}
            }
        }
    }
}

/// Each line with the height of its middle.
fn placed(lines: &[Line], top: f32) -> impl Iterator<Item = (Line, f32)> {
    lines.iter().scan(top, |y, &line| {
        let middle = *y + line.height().min(LINE) / 2.0;
        *y += line.height();
        Some((line, middle))
    })
}
