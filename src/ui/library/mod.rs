//! The library: examples, known games, contest problems, templates and puzzles, with a search.

mod template_form;
mod template_preview;

use egui::{
    Align, Context, Key, Layout, Modifiers, ScrollArea, Sense, TextEdit, Ui, WidgetInfo,
    WidgetType, vec2,
};

use self::template_form::TemplateForm;
use crate::base::words::tr;
use crate::games::Game;
use crate::games::rule::Rule;
use crate::lessons::library::{Entry, EntryContent, Section, entries};
use crate::scenario::Scenario;
use crate::ui::modes::puzzles::thumbnail;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{self, Ink, icon};

/// What is wanted from the library, which decides what it offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LibraryUse {
    Open,
    InsertBoard,
    AddToSet,
    TakeRule,
}

impl LibraryUse {
    fn verb(self) -> &'static str {
        match self {
            Self::Open => tr!("Open"),
            Self::InsertBoard => tr!("Insert beside the board"),
            Self::AddToSet => tr!("Add to the set"),
            Self::TakeRule => tr!("Use this rule"),
        }
    }

    fn offers(self, entry: &Entry) -> bool {
        match (self, &entry.content) {
            (Self::TakeRule, _) => entry.section == Section::Games,
            (Self::InsertBoard, EntryContent::Ready(scenario)) => {
                entry.section == Section::Examples && scenario.game() == Game::Stones
            }
            _ => true,
        }
    }
}

/// What was taken, with a name for its document.
pub struct Taken {
    pub name: String,
    pub scenario: Scenario,
}

#[derive(Default)]
pub struct Library(Option<Box<LibraryDialog>>);

impl Library {
    pub fn open(&mut self, wanted: LibraryUse) {
        self.0 = Some(Box::new(LibraryDialog {
            wanted,
            entries: entries().into_iter().filter(|entry| wanted.offers(entry)).collect(),
            query: String::new(),
            section: None,
            chosen: 0,
            is_new: true,
            form: TemplateForm::default(),
        }));
    }

    /// Shows the dialog while it is open.
    pub fn show(&mut self, ctx: &Context) -> Option<Taken> {
        let dialog = self.0.as_mut()?;
        let width = (ctx.content_rect().width() - 40.0).min(940.0);
        let ((taken, is_cancelled), is_dismissed) =
            widgets::dialog(ctx, tr!("Library"), width, |ui| dialog.body(ui));
        self.0.take_if(|_| taken.is_some() || is_cancelled || is_dismissed);
        taken
    }
}

struct LibraryDialog {
    wanted: LibraryUse,
    entries: Vec<Entry>,
    query: String,
    /// Without one, all are listed.
    section: Option<Section>,
    /// A place among those that are listed.
    chosen: usize,
    is_new: bool,
    form: TemplateForm,
}

impl LibraryDialog {
    /// Gives what was taken, and whether Cancel was pressed.
    fn body(&mut self, ui: &mut Ui) -> (Option<Taken>, bool) {
        let (top, window) = (ui.cursor().top(), ui.content_rect().height());
        let [down, right] = self.arrows(ui);
        let has_changed = self.filters(ui);
        let listed = listed(&self.entries, self.section, &self.query);
        let from = if has_changed { 0 } else { self.chosen };
        self.chosen = from.saturating_add_signed(down).min(listed.len().saturating_sub(1));
        let around = if window < 480.0 { 128.0 } else { 170.0 };
        let height = (window - around - (ui.cursor().top() - top)).clamp(90.0, 540.0);
        let (mut taken, mut is_taken) = (None, false);
        ui.horizontal_top(|ui| {
            let column = Layout::top_down(Align::Min);
            let size = vec2((ui.available_width() * 0.42).min(340.0), height);
            ui.allocate_ui_with_layout(size, column, |ui| {
                let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
                area.id_salt("entries").max_height(height).show(ui, |ui| {
                    let is_grouped = self.query.trim().is_empty();
                    let follows = has_changed || down != 0;
                    is_taken = list(ui, &listed, &mut self.chosen, is_grouped, follows);
                });
            });
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let page = egui::UiBuilder::new().max_rect(rect).layout(column);
            if let Some(entry) = listed.get(self.chosen) {
                let ui = &mut ui.new_child(page.id_salt((entry.section as u8, entry.title)));
                taken = widgets::scrolling(ui, |ui| preview(ui, entry, &mut self.form, right));
            }
        });
        widgets::dialog_buttons(ui, |ui| {
            let verb = self.wanted.verb();
            let take = |ui: &mut Ui| widgets::primary_button(ui, icon::CHECK, verb).clicked();
            is_taken |= ui.add_enabled_ui(taken.is_some(), take).inner;
            (taken.filter(|_| is_taken), widgets::quiet_button(ui, "", tr!("Cancel")).clicked())
        })
    }

    /// How far down the list, and how much larger a template, the keys ask for.
    fn arrows(&self, ui: &Ui) -> [isize; 2] {
        let is_free = ui.memory(|memory| memory.focused().is_none_or(|id| id == search_id()));
        let by = |less, more, can: bool| {
            let count =
                |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as isize;
            if can { count(more) - count(less) } else { 0 }
        };
        let sizes = is_free && (self.query.is_empty() || !ui.text_edit_focused());
        [by(Key::ArrowUp, Key::ArrowDown, is_free), by(Key::ArrowLeft, Key::ArrowRight, sizes)]
    }

    /// The search and the sections. Gives whether either changed.
    fn filters(&mut self, ui: &mut Ui) -> bool {
        let hint = format!("{}  {}", icon::MAGNIFYING_GLASS, tr!("A name, a judge or a word"));
        let field = TextEdit::singleline(&mut self.query).id(search_id()).hint_text(hint);
        let field = ui.add(field.char_limit(200).margin(6).desired_width(f32::INFINITY));
        if self.is_new && !ui.is_sizing_pass() {
            field.request_focus();
            self.is_new = false;
        }
        let has_changed = widgets::named(field, tr!("Search")).changed();
        let has = |section: &Section| self.entries.iter().any(|it| it.section == *section);
        let sections = Section::ALL.into_iter().filter(has).map(|it| (Some(it), "", it.name()));
        let choices: Vec<_> = [(None, "", tr!("All"))].into_iter().chain(sections).collect();
        // In a low window the list needs the room, and its headings tell the sections apart.
        let has_sections = choices.len() > 2 && ui.content_rect().height() >= 480.0;
        (has_sections && widgets::segmented(ui, &mut self.section, &choices)) | has_changed
    }
}

fn search_id() -> egui::Id {
    egui::Id::new("library search")
}

/// Those that answer `query`, the best first.
fn listed<'a>(entries: &'a [Entry], section: Option<Section>, query: &str) -> Vec<&'a Entry> {
    let within = entries.iter().filter(|it| section.is_none_or(|section| section == it.section));
    let mut ranked: Vec<_> = within.filter_map(|it| Some((it.rank(query)?, it))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

/// Scrolls to the chosen row if it `follows`. Gives whether that was double-clicked.
fn list(ui: &mut Ui, all: &[&Entry], chosen: &mut usize, is_grouped: bool, follows: bool) -> bool {
    let (palette, mut is_taken) = (Palette::of(ui), false);
    ui.spacing_mut().item_spacing.y = 1.0;
    if all.is_empty() {
        widgets::note(ui, tr!("Nothing here has all of those words."));
    }
    for (at, entry) in all.iter().enumerate() {
        if is_grouped && (at == 0 || all[at - 1].section != entry.section) {
            widgets::section(ui, entry.section.name());
        }
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::CLICK);
        let is_chosen = at == *chosen;
        row.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, entry.title));
        if is_chosen && follows {
            let (around, at_once) = (rect.expand(30.0), egui::style::ScrollAnimation::none());
            ui.scroll_to_rect_animation(around, None, at_once);
        }
        is_taken |= is_chosen && row.double_clicked();
        if row.clicked() {
            *chosen = at;
            ui.request_repaint();
        }
        if !ui.is_rect_visible(rect) {
            continue;
        }
        let (painter, inside) = (ui.painter(), rect.shrink2(vec2(8.0, 0.0)));
        if is_chosen {
            painter.rect_filled(rect, 6, ui.visuals().selection.bg_fill);
        } else if row.hovered() {
            painter.rect_filled(rect, 6, palette.wash(Tone::Accent));
        }
        let (font, width) = (theme::regular(13.5), inside.width());
        let title = widgets::one_line(painter, entry.title, font, palette.text, width);
        let room = width - title.size().x - 12.0;
        painter.galley(inside.left_center() - vec2(0.0, title.size().y / 2.0), title, palette.text);
        if room > 50.0 {
            let tag =
                widgets::one_line(painter, &entry.tag, theme::regular(11.5), palette.weak, room);
            painter.galley(inside.right_center() - tag.size() * vec2(1.0, 0.5), tag, palette.weak);
        }
    }
    is_taken
}

/// Shows `entry`, and gives it once it is ready to be taken. A template grows by `larger`.
fn preview(ui: &mut Ui, entry: &Entry, form: &mut TemplateForm, larger: isize) -> Option<Taken> {
    widgets::headline(ui, entry.title);
    widgets::note(ui, format!("{} · {}", entry.section.name(), entry.tag));
    if !entry.about.is_empty() {
        ui.label(entry.about);
    }
    let scenario = match &entry.content {
        EntryContent::Template(family) => {
            let scenario = form.show(ui, *family, larger)?;
            return Some(Taken { name: scenario.setup().title.clone(), scenario });
        }
        EntryContent::Ready(scenario) => Scenario::clone(scenario),
    };
    let shows_rule = scenario.game() == Game::Rule && entry.section != Section::Puzzles;
    let rule = shows_rule.then(|| Rule::parse(&scenario.setup().rule.text).ok()).flatten();
    if let Some(script) = rule.as_ref().and_then(Rule::script) {
        let script = Ink::mono(11.5, Palette::of(ui).text).rich(script.trim());
        widgets::card(ui, |ui| ui.label(script));
    } else {
        let size = vec2(ui.available_width(), ui.available_height().clamp(140.0, 220.0));
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(rect, 8, Palette::of(ui).canvas);
        thumbnail::paint(ui.painter(), rect.shrink(14.0), &scenario);
    }
    Some(Taken { name: entry.name.into(), scenario })
}
