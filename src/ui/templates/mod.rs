//! New from template: the classic games, with live sliders.

mod preview;

use std::ops::RangeInclusive;

use egui::{
    Button, Context, Key, Modifiers, RichText, ScrollArea, Slider, SliderClamping, Ui, vec2,
};

use self::preview::TemplatePreview;
use crate::base::query::Query;
use crate::base::words::{Language, language, tr};
use crate::document::Document;
use crate::scenario::Scenario;
use crate::scenario::templates::{Family, Shape, Template, TemplateError};
use crate::ui::cx::{Cx, Mode, Request};
use crate::ui::theme::{Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, icon, ready};

/// The largest step that has a button.
const LARGEST_STEP: u64 = 18;
/// Up to this many nodes and edges, a board is built within the frame.
const QUICK: usize = 200_000;
const FORM_WIDTH: f32 = 230.0;

#[derive(Default)]
pub struct Templates {
    /// What is chosen, while the dialog is open.
    template: Option<Template>,
    built: Query<Result<TemplatePreview, TemplateError>, (Template, Language)>,
}

impl Templates {
    pub fn open(&mut self) {
        self.template = Some(Template::new(Family::Wythoff));
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) {
        if let Some(scenario) = self.choose(ctx, tr!("New from template"), tr!("Create")) {
            let document = Document::new(scenario.setup().title.clone(), scenario);
            cx.out.ask(Request::Open(Box::new(document), Some(Mode::Explore)));
        }
    }

    /// Shows the dialog while it is open, and gives the board that the button `verb` took.
    pub fn choose(&mut self, ctx: &Context, title: &str, verb: &str) -> Option<Scenario> {
        let mut template = self.template.take()?;
        let body = |ui: &mut Ui| self.body(ui, &mut template, verb);
        let ((chosen, is_cancelled), is_dismissed) = widgets::dialog(ctx, title, 940.0, body);
        if chosen.is_some() || is_cancelled || is_dismissed {
            self.built = Query::default();
        } else {
            self.template = Some(template);
        }
        chosen
    }

    /// Gives the board that was taken, and whether Cancel was pressed.
    fn body(
        &mut self,
        ui: &mut Ui,
        template: &mut Template,
        verb: &str,
    ) -> (Option<Scenario>, bool) {
        let height = (ui.ctx().content_rect().height() - 190.0).clamp(240.0, 560.0);
        let mut preview = None;
        ui.horizontal_top(|ui| {
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(FORM_WIDTH, height), column, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| form(ui, template));
            });
            let is_quick = !template.measure().is_ok_and(|(nodes, edges)| nodes + edges > QUICK);
            let built = self.built.get(waker(ui), (template.clone(), language()), is_quick, || {
                let template = template.clone();
                move |_: &_| TemplatePreview::new(&template)
            });
            ui.add_space(8.0);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), column, |ui| {
                ui.set_min_size(ui.available_size());
                ui.label(template.family.story());
                match ready(ui, built, tr!("Building…")) {
                    Some(Ok(built)) => preview.insert(built).show(ui),
                    Some(Err(error)) => {
                        widgets::banner(ui, Tone::Bad, |ui| {
                            ui.label(tr!("No board: {error}.", error))
                        });
                    }
                    None => {}
                }
            });
        });
        widgets::dialog_buttons(ui, |ui| {
            let take = |ui: &mut Ui| widgets::primary_button(ui, icon::CHECK, verb).clicked();
            let is_taken = ui.add_enabled_ui(preview.is_some(), take).inner;
            let is_cancelled = widgets::quiet_button(ui, "", tr!("Cancel")).clicked();
            if let Some(preview) = &preview {
                widgets::note(ui, preview.size_in_words());
            }
            (preview.filter(|_| is_taken).map(|preview| preview.scenario.clone()), is_cancelled)
        })
    }
}

fn form(ui: &mut Ui, template: &mut Template) {
    // Until Tab gives a control the focus, the arrows choose the family and the size.
    let is_free = ui.memory(|memory| memory.focused().is_none());
    let by = |less, more| {
        let count =
            |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as isize;
        if is_free { count(more) - count(less) } else { 0 }
    };
    let at = (template.family as usize).saturating_add_signed(by(Key::ArrowUp, Key::ArrowDown));
    if let Some(&family) = Family::ALL.get(at).filter(|&&family| family != template.family) {
        *template = Template::new(family);
    }
    template.size = template.size.saturating_add_signed(by(Key::ArrowLeft, Key::ArrowRight) as i64);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for family in Family::ALL {
            let row = Button::selectable(family == template.family, family.name()).right_text("");
            if widgets::named(ui.add_sized([ui.available_width(), 26.0], row), family.name())
                .clicked()
            {
                *template = Template::new(family);
            }
        }
    });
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
    let label = widgets::section(ui, name);
    ui.spacing_mut().slider_width = FORM_WIDTH - 76.0;
    let slider =
        Slider::new(value, range).clamping(SliderClamping::Never).update_while_editing(false);
    ui.add(slider).labelled_by(label.id).changed()
}
