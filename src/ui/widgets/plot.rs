//! Grundy values against heap sizes, with every other period shaded.

use std::ops::Range;

use egui::{Stroke, Ui, vec2};
use egui_plot::{GridInput, GridMark, Plot, Points, Span, VLine};

use super::named;
use crate::base::words::tr;
use crate::ui::theme::Palette;

const MOST_POINTS: usize = 3000;
const MOST_BANDS: usize = 80;

pub struct ValuePlot {
    /// How many heaps there are, from 0.
    pub size: usize,
    pub top: u64,
    /// The heaps of the first period.
    pub period: Option<Range<usize>>,
    pub selected: Option<usize>,
}

impl ValuePlot {
    /// Fills `ui`, and gives the heap that was clicked.
    pub fn show(self, ui: &mut Ui, value: impl Fn(usize) -> Option<u64>) -> Option<usize> {
        let (palette, Self { size, top, period, selected }) = (Palette::of(ui), self);
        let plot = Plot::new("values").allow_drag(false).allow_zoom(false).allow_scroll(false);
        let plot =
            plot.allow_boxed_zoom(false).allow_axis_zoom_drag(false).show_x(false).show_y(false);
        let plot =
            plot.x_grid_spacer(whole_marks).y_grid_spacer(whole_marks).show_background(false);
        let plot = plot.show_grid([false, true]).grid_color(palette.line);
        let plot = plot.set_margin_fraction(vec2(0.01, 0.12)).include_x(0).include_y(0);
        let shown =
            plot.include_x(size as f64 - 1.0).include_y(top.max(1) as f64).show(ui, |plot| {
                if let Some(first) = period.filter(|first| size / first.len() <= MOST_BANDS) {
                    let (start, period) = (first.start, first.len());
                    for from in (start..size).step_by(2 * period) {
                        let heaps = from as f64 - 0.5..=(from + period).min(size) as f64 - 0.5;
                        let fill = palette.accent.gamma_multiply(0.1);
                        plot.span(Span::new("", heaps).fill(fill).border(Stroke::NONE));
                    }
                }
                // An odd stride, so that the sample does not fall in step with the parity of the heaps.
                let heaps = (0..size).step_by((size / MOST_POINTS) | 1);
                let points: Vec<_> =
                    heaps.filter_map(|at| Some([at as f64, value(at)? as f64])).collect();
                let radius = (40.0 / (size as f32).sqrt()).clamp(1.0, 3.5);
                plot.points(
                    Points::new("", points).color(palette.accent).radius(radius).allow_hover(false),
                );
                if let Some(line) = selected.map(|heap| VLine::new("", heap as f64)) {
                    plot.vline(line.color(palette.stone).width(1.5).allow_hover(false));
                }
                plot.pointer_coordinate().map(|at| (at.x.round() as usize).min(size - 1))
            });
        shown.inner.filter(|_| named(shown.response, tr!("Plot of the Grundy values")).clicked())
    }
}

/// A handful of marks along an axis, at round whole numbers.
fn whole_marks(axis: GridInput) -> Vec<GridMark> {
    let (low, high) = axis.bounds;
    let least = ((high - low) / 9.0).max(axis.base_step_size * 3.0);
    let mut strides =
        (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|lead| lead * 10f64.powi(power)));
    let step_size = strides.find(|&stride| stride >= least).unwrap_or(f64::MAX);
    let marks = (0..20).map(|i| GridMark { value: f64::from(i) * step_size, step_size });
    marks.take_while(|mark| mark.value <= high).collect()
}
