//! Choosing and typing the rule: by name, as a code, or as a script.

use egui::{ComboBox, Id, Margin, ScrollArea, TextEdit, Ui};

use super::starters::STARTERS;
use super::{octal, script};
use crate::base::words::{msg, sentence, shortened, tr, translated};
use crate::games::Case;
use crate::games::rule::heap::HeapRule;
use crate::games::rule::{Rule, RuleError, RuleNote, RuleSetup};
use crate::scenario::{Edit, Scenario, Setup};
use crate::ui::analysis::rule::RuleAnalysis;
use crate::ui::cx::{Cx, is_presenting};
use crate::ui::library::{Library, LibraryUse};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{named, note, switch, warning};

#[derive(Default)]
pub struct RuleEditor {
    /// The rule's field and the script's editor each stay while they are being typed in.
    had_script: bool,
    library: Library,
}

fn code_id() -> Id {
    Id::new("rule code")
}

impl RuleEditor {
    /// Whether the script's editor is to be shown.
    pub fn has_script(&mut self, ui: &Ui, scenario: &Scenario, rule: Option<&Rule>) -> bool {
        let is_typing =
            ui.memory(|memory| memory.has_focus(script::id()) || memory.has_focus(code_id()));
        if !is_typing || scenario.setup().rule.text.contains('\n') {
            self.had_script = rule.is_some_and(|rule| rule.script().is_some());
        }
        self.had_script
    }

    /// A rule that needs no script. Its form in words gets at most `height`.
    pub fn code(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rule: Option<&Rule>,
        mistake: Option<&RuleError>,
        height: f32,
    ) {
        ui.horizontal_wrapped(|ui| {
            menu(ui, cx, rule, &mut self.library);
            let mut text = cx.scenario.setup().rule.text.clone();
            let field = TextEdit::singleline(&mut text).id(code_id()).font(theme::mono(13.5));
            let field = field.hint_text("0.77").margin(Margin::symmetric(8, 5)).desired_width(170.0);
            let response = named(ui.add(field), tr!("Rule's code"));
            if response.hovered() || response.has_focus() {
                cx.out.hint(tr!("An octal code such as 0.77, a subtraction set such as sub:1,3,4, or a game's name"));
            }
            if response.changed() {
                cx.out.edit_within(code_id(), msg!("typing the rule"), retyped(cx.scenario, text));
            }
            misere(ui, cx);
        });
        mistake.map(|mistake| warning(ui, Tone::Bad, mistake));
        if let Some(named) = rule.and_then(Rule::named) {
            note(ui, translated(named.about));
        }
        match rule.and_then(Rule::heap) {
            Some(HeapRule::Octal(code))
                if !is_presenting(ui) || rule.and_then(Rule::named).is_none() =>
            {
                let form = ScrollArea::vertical().id_salt("octal form").max_height(height);
                let form = form.min_scrolled_height(height).auto_shrink([false, true]);
                if let Some(code) = form.show(ui, |ui| octal::form(ui, code)).inner {
                    let text = HeapRule::Octal(code).to_string();
                    cx.out.edit(msg!("the change of rule"), retyped(cx.scenario, text));
                }
            }
            Some(HeapRule::Subtraction(_)) => {
                note(ui, tr!("A move takes one of these numbers of stones from one heap."));
            }
            _ => {}
        }
    }

    pub fn script(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        analysis: &RuleAnalysis,
        mistake: Option<&RuleError>,
    ) {
        let rule = analysis.rule.as_ref();
        ui.horizontal_wrapped(|ui| {
            menu(ui, cx, rule, &mut self.library);
            misere(ui, cx);
            ui.menu_button(tr!("How to write one"), script::reference);
        });
        let typed = &cx.scenario.setup().rule.text;
        let source = rule.and_then(Rule::named).and(rule.and_then(Rule::script)).unwrap_or(typed);
        // Below the text, so that a mistake that comes and goes does not move what is being typed.
        let rect = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(rect);
        let ui = &mut ui.new_child(
            egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::bottom_up(egui::Align::Min)),
        );
        mistake.map(|mistake| warning(ui, Tone::Bad, mistake));
        let notes = analysis.facts.last().filter(|_| mistake.is_none()).map(|facts| &facts.notes);
        // The position's panel has that of a guess, beside its switch.
        let is_own = |note: &&RuleNote| !matches!(note, RuleNote::GuessFails { .. });
        for note in notes.into_iter().flatten().filter(is_own).take(2) {
            warning(ui, Tone::Warn, sentence(note));
        }
        let rest = egui::UiBuilder::new().max_rect(ui.available_rect_before_wrap());
        let ui = &mut ui.new_child(rest.layout(egui::Layout::default()));
        if let Some(text) = script::editor(ui, cx.out, source, mistake.and_then(RuleError::line)) {
            cx.out.edit_within(script::id(), msg!("typing the rule"), retyped(cx.scenario, text));
        }
    }
}

fn retyped(scenario: &Scenario, text: String) -> Edit {
    Edit::setup(scenario, |setup| setup.rule.text = text)
}

/// Whether the rule `text` is a script that the user wrote, or changed.
fn is_own_script(text: &str) -> bool {
    let is_own = |rule: Rule| rule.script().is_some() && rule.named().is_none();
    STARTERS.iter().all(|starter| starter.text != text) && Rule::parse(text).is_ok_and(is_own)
}

/// Changes the rule to `text`. A script of the user's is kept, to come back to.
fn choose(setup: &mut Setup, text: &str) {
    let old = std::mem::replace(&mut setup.rule, RuleSetup::new(text)).text;
    setup.other_scripts.retain(|script| script != text && *script != old);
    setup.other_scripts.extend(Some(old).filter(|old| is_own_script(old)));
}

/// What tells `script` from the others: its first line that the user wrote.
fn first_own_line(script: &str) -> String {
    let mut lines = script.lines().map(str::trim);
    let is_own = |line: &&str| STARTERS.iter().all(|starter| !starter.text.contains(line));
    shortened(lines.clone().find(is_own).or(lines.next()).unwrap_or(""), 30)
}

fn menu(ui: &mut Ui, cx: &mut Cx, rule: Option<&Rule>, library: &mut Library) {
    let (known, setup) = (rule.and_then(Rule::named), cx.scenario.setup());
    let menu = ComboBox::from_id_salt("known rules").width(170.0).height(640.0);
    let menu =
        menu.selected_text(known.map_or(tr!("Your own rule"), |known| translated(known.title)));
    let menu = menu.show_ui(ui, |ui| {
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = 1.0;
        if ui.selectable_label(false, tr!("Known games…")).clicked() {
            library.open(LibraryUse::TakeRule);
        }
        ui.separator();
        ui.weak(tr!("Start your own"));
        for starter in &STARTERS {
            if ui.selectable_label(false, translated(starter.name)).clicked() {
                chosen = Some((starter.text, starter.example()));
            }
        }
        if !setup.other_scripts.is_empty() {
            ui.separator();
            ui.weak(tr!("Your other scripts"));
        }
        for script in setup.other_scripts.iter().rev() {
            let item = ui.selectable_label(false, first_own_line(script));
            let head: Vec<_> = script.lines().take(14).map(|line| shortened(line, 60)).collect();
            let head = egui::RichText::new(head.join("\n")).font(theme::mono(12.0));
            let item = item.on_hover_ui(|ui| _ = ui.add(egui::Label::new(head).extend()));
            chosen = chosen.or(item.clicked().then_some((script, None)));
        }
        chosen
    });
    named(menu.response, tr!("Choose a game"));
    let taken = library.show(ui).map(|taken| taken.scenario);
    let taken = taken
        .as_ref()
        .map(|known| (known.setup().rule.text.as_str(), Some(Case::Piles(known.piles().to_vec()))));
    if let Some((text, example)) = menu.inner.flatten().or(taken) {
        // One step of history. Any piles suit a heap game, but a script reads them its own way.
        let (step, name) = (Id::new("choice of rule"), msg!("the change of rule"));
        cx.out.edit_within(step, name, Edit::setup(cx.scenario, |setup| choose(setup, text)));
        let is_script = Rule::parse(text).is_ok_and(|rule| rule.script().is_some());
        if let Some(example) = example.filter(|_| is_script || cx.scenario.piles().is_empty()) {
            cx.out.edit_within(step, name, Edit::set_case(cx.scenario, &example));
        }
    }
}

fn misere(ui: &mut Ui, cx: &mut Cx) {
    let mut misere = cx.scenario.setup().rule.misere;
    let response = switch(ui, &mut misere, tr!("Misère"));
    if response.on_hover_text(tr!("Whoever makes the last move loses")).changed() {
        cx.set(msg!("the change of rule"), |setup| setup.rule.misere = misere);
    }
}
