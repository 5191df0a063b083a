//! A template's sliders, over its live preview.

use std::ops::RangeInclusive;

use egui::{Button, RichText, Slider, SliderClamping, Ui, vec2};

use super::template_preview::TemplatePreview;
use crate::base::query::Query;
use crate::base::words::{Language, language, tr};
use crate::scenario::Scenario;
use crate::scenario::templates::{Family, Shape, Template, TemplateError};
use crate::ui::theme::{Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, ready};

/// The largest step that has a button.
const LARGEST_STEP: u64 = 18;
/// Up to this many nodes and edges, a board is built within the frame.
const QUICK: usize = 200_000;

#[derive(Default)]
pub struct TemplateForm {
    template: Option<Template>,
    built: Query<Result<TemplatePreview, TemplateError>, (Template, Language)>,
}

impl TemplateForm {
    /// Makes the size `larger`, and gives the board once it is built.
    pub fn show(&mut self, ui: &mut Ui, family: Family, larger: isize) -> Option<Scenario> {
        self.template.take_if(|template| template.family != family);
        let template = self.template.get_or_insert_with(|| Template::new(family));
        template.size = template.size.saturating_add_signed(larger as i64);
        form(ui, template);
        let is_quick = !template.measure().is_ok_and(|(nodes, edges)| nodes + edges > QUICK);
        let built = self.built.get(waker(ui), (template.clone(), language()), is_quick, || {
            let template = template.clone();
            move |_: &_| TemplatePreview::new(&template)
        });
        match ready(ui, built, tr!("Building…"))? {
            Ok(built) => {
                widgets::note(ui, built.size_in_words());
                built.show(ui);
                Some(built.scenario.clone())
            }
            Err(error) => {
                widgets::banner(ui, Tone::Bad, |ui| ui.label(tr!("No board: {error}.", error)));
                None
            }
        }
    }
}

fn form(ui: &mut Ui, template: &mut Template) {
    let (name, most) = match (template.family, template.family.shape()) {
        (Family::Nim, _) => (tr!("Largest heap"), 60),
        (Family::Divisors, _) => (tr!("Largest number"), 300),
        (_, Shape::Row) => (tr!("Largest heap"), 300),
        (_, Shape::Grid) => (tr!("Largest coordinate"), 48),
        (_, Shape::Layers) => (tr!("Nodes"), 60),
    };
    slider(ui, name, &mut template.size, 1..=most);
    if template.family == Family::Subtraction {
        widgets::section(ui, tr!("A step may take"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 2.0;
            for step in 1..=LARGEST_STEP {
                let (palette, is_on) = (Palette::of(ui), template.set.contains(&step));
                let (fill, ink) = if is_on {
                    (palette.accent, palette.on_tone)
                } else {
                    (palette.control, palette.text)
                };
                let toggle = Button::new(RichText::new(step.to_string()).color(ink))
                    .selected(is_on)
                    .fill(fill);
                let toggle = widgets::named(
                    ui.add(toggle.min_size(vec2(32.0, 26.0))),
                    &tr!("Take {step}", step),
                );
                if toggle.clicked() && !template.set.remove(&step) {
                    template.set.insert(step);
                }
            }
        });
    } else if template.family == Family::Random {
        let (nodes, chance) = (template.size, &mut template.chance);
        let room = nodes.saturating_mul(nodes.saturating_sub(1)) / 2;
        let mut edges = chance.edges.unwrap_or(nodes.saturating_mul(2)).min(room);
        if slider(ui, tr!("Edges"), &mut edges, 0..=room.min(nodes.saturating_mul(5)))
            || chance.edges.is_some()
        {
            chance.edges = Some(edges.min(room));
        }
        slider(ui, tr!("Stones"), &mut chance.stones, 0..=20);
        slider(ui, tr!("Seed"), &mut chance.seed, 1..=100);
    }
}

/// A slider over the sizes that are pleasant to look at. Any other can be typed.
fn slider(ui: &mut Ui, name: &str, value: &mut u64, range: RangeInclusive<u64>) -> bool {
    let slider =
        Slider::new(value, range).clamping(SliderClamping::Never).update_while_editing(false);
    ui.spacing_mut().slider_width = (ui.available_width() - 230.0).clamp(60.0, 300.0);
    let row = ui.horizontal_wrapped(|ui| {
        let slider = ui.add(slider);
        slider.labelled_by(ui.label(name).id).changed()
    });
    row.inner
}
