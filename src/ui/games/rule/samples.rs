//! A problem's samples beside its script: whether the script reads them, and gives their answers.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Button, Context, Event, Id, ScrollArea, TextEdit, TextFormat, Ui};

use super::table::NOTICEABLE;
use crate::base::budget::Budget;
use crate::base::change::Revision;
use crate::base::query::{Query, Task};
use crate::base::words::{Language, grouped, language, msg, sentence, shortened, tr, trn};
use crate::document::Document;
use crate::formats::{self, ReadOptions, share};
use crate::games::Game;
use crate::oracle::NoAnswer;
use crate::scenario::problems::CONTEST_PROBLEMS;
use crate::scenario::{Edit, Framing, Scenario, Setup};
use crate::stress::{Against, JudgedProblem, SampleReview, SampleRow, SampleText, UnreadSample};
use crate::ui::cx::{Cx, Request, keys_are_free};
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Ink, icon};

/// A text field lays all of its text out in every frame.
const MOST_EDITED: usize = 20_000;
const MOST_ROWS: usize = 6;

/// The samples outlast the panel, which starts afresh with each document: they stay for as long
/// as the document does, or the script.
#[derive(Clone, Default)]
struct PastedSamples {
    texts: Arc<Vec<SampleText>>,
    revision: Revision,
    /// The scenario has yet to take their framing and their first case.
    is_new: bool,
    /// Those that they were last shown beside.
    owner: Option<(Revision, String)>,
}

impl PastedSamples {
    fn new(texts: Vec<SampleText>) -> Self {
        Self { texts: texts.into(), revision: Revision::fresh(), is_new: true, owner: None }
    }

    /// Those that are there, or else the one of the known problem on show.
    fn load(ctx: &Context, cx: &Cx) -> Self {
        let (document, script) = (cx.document.id(), &cx.scenario.setup().rule.text);
        let kept = ctx.data(|data| data.get_temp::<Self>(Id::NULL)).filter(|it| {
            it.owner.as_ref().is_none_or(|owner| owner.0 == document || owner.1 == *script)
        });
        let kept = kept.unwrap_or_else(|| {
            let known = CONTEST_PROBLEMS.iter().filter(|it| it.script.trim() == script.trim());
            let texts = known.map(|it| SampleText {
                input: it.sample_input.into(),
                output: it.sample_output.into(),
            });
            Self { is_new: false, ..Self::new(texts.collect()) }
        });
        Self { owner: Some((document, script.clone())), ..kept }
    }

    fn store(self, ctx: &Context) {
        ctx.data_mut(|data| _ = data.insert_temp(Id::NULL, self));
    }
}

/// Has the panel try `text`: an input, one with its output, or a problem's page.
pub fn try_as_sample(ctx: &Context, text: &str) {
    PastedSamples::new(SampleText::all_in(text)).store(ctx);
    ctx.request_repaint();
}

#[derive(Default)]
pub struct SamplePanel {
    is_editing: bool,
    review: Query<Result<SampleReview, UnreadSample>, (Revision, JudgedProblem, Language)>,
}

impl SamplePanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(text) = take_paste(ui) {
            try_as_sample(ui, &text);
            (self.is_editing, self.review) = Default::default();
            ui.scroll_to_cursor(Some(egui::Align::Min));
        }
        let mut pasted = PastedSamples::load(ui, cx);
        self.heading(ui, &mut pasted);
        if pasted.texts.is_empty() || self.is_editing {
            self.fields(ui, &mut pasted);
        }
        if pasted.texts.first().is_some_and(|first| !first.input.trim().is_empty()) {
            self.follow(ui, cx, &mut pasted);
            let top = ui.cursor().top();
            match self.review.last() {
                Some(Ok(review)) => show_review(ui, cx, review),
                Some(Err(unread)) => show_unread(ui, unread, &pasted.texts),
                None if self.review.is_working() => _ = widgets::busy(ui, tr!("Reading it…")),
                None => widgets::failed(ui),
            }
            if self.review.last().is_some() && self.review.is_working() {
                // The last list stays meanwhile, and fades once the wait can be noticed.
                match NOTICEABLE.checked_sub(self.review.working_for().unwrap_or_default()) {
                    Some(left) => ui.request_repaint_after(left),
                    None => {
                        let veil = Palette::of(ui).panel.gamma_multiply(0.6);
                        let shown = ui.min_rect().with_min_y(top).with_max_y(ui.cursor().top());
                        ui.painter().rect_filled(shown, 0, veil);
                    }
                }
            }
        }
        pasted.store(ui);
    }

    fn heading(&mut self, ui: &mut Ui, pasted: &mut PastedSamples) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.set_height(28.0);
            ui.label(Ink::bold(13.0, Palette::of(ui).weak).rich(tr!("The sample")));
            if pasted.texts.is_empty() {
                return;
            }
            widgets::from_right(ui, |ui| {
                if widgets::icon_button(ui, icon::X, tr!("Forget the sample"), false).clicked() {
                    (*pasted, *self) = Default::default();
                }
                let name = tr!("Edit the sample");
                self.is_editing ^=
                    widgets::icon_button(ui, icon::PENCIL_SIMPLE, name, self.is_editing).clicked();
            });
        });
    }

    /// The first sample's two texts. Either takes a whole page.
    fn fields(&mut self, ui: &mut Ui, pasted: &mut PastedSamples) {
        let old = pasted.texts.first();
        if old.is_some_and(|it| it.input.len() + it.output.len() > MOST_EDITED) {
            widgets::note(ui, tr!("It is too long to edit here."));
            return;
        }
        let (mut first, mut is_changed) = (old.cloned().unwrap_or_default(), false);
        let fields =
            [(tr!("Sample input"), &mut first.input), (tr!("Sample output"), &mut first.output)];
        widgets::columns(ui, 100.0, fields, |ui, (name, text)| {
            ScrollArea::vertical().id_salt(name).max_height(96.0).show(ui, |ui| {
                let field = TextEdit::multiline(text).id(Id::new(("script sample", name)));
                let field = field.hint_text(name).font(theme::mono(12.5)).desired_rows(3);
                is_changed |=
                    widgets::named(ui.add(field.desired_width(f32::INFINITY)), name).changed();
            });
        });
        if pasted.texts.is_empty() {
            widgets::note(
                ui,
                tr!("Paste the problem's sample and its answers, or its whole page."),
            );
        }
        if is_changed {
            let found = SampleText::all_in(&first.input);
            self.is_editing = found[0].output.is_empty();
            let others = pasted.texts.iter().skip(1).cloned();
            let typed = [first].into_iter().chain(others).collect();
            *pasted = PastedSamples::new(if self.is_editing { typed } else { found });
        }
    }

    fn follow(&mut self, ui: &Ui, cx: &mut Cx, pasted: &mut PastedSamples) {
        let problem = JudgedProblem::new(cx.scenario.setup(), Against::Exact);
        self.review.follow_task(waker(ui), (pasted.revision, problem.clone(), language()), || {
            Task::new((problem, pasted.texts.to_vec()), |(problem, samples), worker| {
                let cancel = Some(worker.cancel.clone());
                let options = ReadOptions { cancel, ..ReadOptions::default() };
                SampleReview::of(&problem, &samples, &worker.budget(Budget::asked()), &options)
            })
        });
        if let Some(Ok(review)) = self.review.fresh()
            && std::mem::take(&mut pasted.is_new)
        {
            let is_wrong = |row: &&SampleRow| row.agrees(&review.framing) == Some(false);
            let row = review.rows.iter().find(is_wrong).or(review.rows.first());
            // A case of the user's own file stays.
            let row = row.filter(|_| cx.document.case_count() == 1 && !self.is_editing);
            let row = row.or(review.rows.first().filter(|_| !cx.scenario.holds(Game::Rule)));
            let case = row.map_or(Edit::NOTHING, |row| Edit::set_case(cx.scenario, &row.case));
            let edit = reframed(cx, review.framing.clone()).then(case);
            cx.out.edit_within(Id::new("script sample"), msg!("the sample's framing"), edit);
        }
    }
}

/// Text that is pasted with no field to take it, unless it is something to open.
fn take_paste(ui: &Ui) -> Option<String> {
    let is_sample = |event: &mut Event| matches!(event, Event::Paste(text) if !formats::is_document(text) && !share::looks_like(text));
    keys_are_free(ui).then_some(())?;
    match ui.input_mut(|input| input.events.extract_if(.., is_sample).last())? {
        Event::Paste(text) => Some(text),
        _ => None,
    }
}

fn reframed(cx: &Cx, framing: Framing) -> Edit {
    Edit::setup(cx.scenario, |setup| setup.framing = framing)
}

fn title(ui: &mut Ui, tone: Tone, text: impl Into<String>) {
    let sign = match tone {
        Tone::Good => icon::CHECK_CIRCLE,
        Tone::Bad => icon::X_CIRCLE,
        _ => icon::INFO,
    };
    ui.horizontal_top(|ui| {
        ui.label(Ink::regular(16.0, Palette::of(ui).tone(tone)).rich(sign));
        ui.vertical(|ui| widgets::strong(ui, 14.0, text));
    });
}

fn show_unread(ui: &mut Ui, unread: &UnreadSample, samples: &[SampleText]) {
    widgets::banner(ui, Tone::Bad, |ui| {
        let said = match samples.len() {
            1 => tr!("The script does not read the sample").into(),
            _ => tr!("The script does not read sample {number}", number = unread.sample + 1),
        };
        title(ui, Tone::Bad, said);
        let text =
            |line: usize| samples.get(unread.sample)?.input.lines().nth(line.checked_sub(1)?);
        if let Some((line, text)) = unread.line.zip(unread.line.and_then(text)) {
            let quote = tr!("Line {line}: {text}", line, text = shortened(text, 60));
            ui.label(Ink::mono(12.5, Palette::of(ui).text).rich(quote));
        }
        ui.label(sentence(&unread.cause));
    });
}

fn show_review(ui: &mut Ui, cx: &mut Cx, review: &SampleReview) {
    let SampleReview { framing, rows, uses_words } = review;
    let count = |agrees| rows.iter().filter(|row| row.agrees(framing) == Some(agrees)).count();
    let (right, wrong, all) = (count(true), count(false), rows.len());
    // With a word for one player only, any winner would have been taken for the sample's.
    let is_half_worded = *uses_words && framing.words.iter().any(String::is_empty);
    let is_broken = rows.iter().any(|row| matches!(row.ours, Err(NoAnswer::Rule(_))));
    let (tone, said) = match (right, wrong) {
        (_, 1..) => (
            Tone::Bad,
            trn!(
                wrong,
                "{count} answer differs from the sample's",
                "{count} answers differ from the sample's"
            ),
        ),
        _ if right == all && !is_half_worded => {
            (Tone::Good, tr!("The script gives the sample's answers").into())
        }
        (1.., _) if !is_half_worded => (
            Tone::Warn,
            tr!("{right} of the {all} answers agree; the rest are unknown", right, all),
        ),
        _ => (
            if is_broken { Tone::Bad } else { Tone::Muted },
            trn!(all, "The sample reads as {count} case", "The sample reads as {count} cases"),
        ),
    };
    widgets::banner(ui, tone, |ui| {
        title(ui, tone, said);
        let mut shown: Vec<_> = rows.iter().enumerate().collect();
        if all > MOST_ROWS {
            shown.sort_by_key(|(_, row)| row.agrees(framing) != Some(false));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            shown.iter().take(MOST_ROWS).for_each(|&(at, row)| show_row(ui, cx, at, row, framing));
        });
        if all > MOST_ROWS {
            widgets::note(ui, tr!("and {more} more", more = grouped(all - MOST_ROWS)));
        }
        if let Some(cause) = rows.iter().find_map(|row| row.ours.as_ref().err()) {
            widgets::note(ui, sentence(cause));
        }
        let guessed = rows.iter().filter(|row| row.is_guessed).count();
        if guessed > 0 {
            widgets::note(ui, crate::stress::guessed(guessed as u64));
        }
        if *uses_words {
            let [first, second, _] = framing.words_or(None);
            let words = tr!(
                "“{first}” is taken for a win of the first player, and “{second}” for a loss.",
                first,
                second
            );
            widgets::note(ui, words);
        }
        if is_half_worded {
            widgets::note(ui, tr!("Only one player wins in the sample, so it tests little."));
        }
        ui.horizontal_wrapped(|ui| offers(ui, cx, review, wrong > 0 || is_half_worded));
    });
}

/// A click puts its case on show.
fn show_row(ui: &mut Ui, cx: &mut Cx, place: usize, row: &SampleRow, framing: &Framing) {
    let brief = |answer: &str| match answer {
        "" => tr!("nothing").into(),
        _ => shortened(&answer.replace('\n', " / "), 40),
    };
    let (palette, number) = (Palette::of(ui), place + 1);
    let ours = row.ours.as_deref().map_or(tr!("unknown").into(), brief);
    let (sign, colour, text) = match (row.agrees(framing), row.theirs.as_deref().map(brief)) {
        (Some(true), _) => (icon::CHECK, palette.good, tr!("Case {number}: {ours}", number, ours)),
        (_, None) => (icon::DOT, palette.weak, tr!("Case {number}: {ours}", number, ours)),
        (agrees, Some(theirs)) => (
            if agrees.is_some() { icon::X } else { icon::QUESTION },
            if agrees.is_some() { palette.bad } else { palette.warn },
            tr!("Case {number}: {ours}; the sample has {theirs}", number, ours, theirs),
        ),
    };
    let mut job = LayoutJob::default();
    job.append(sign, 0.0, TextFormat::simple(theme::regular(13.0), colour));
    job.append(&text, 6.0, TextFormat::simple(theme::regular(13.0), palette.text));
    let edit = Edit::set_case(cx.scenario, &row.case);
    let size = egui::vec2(ui.available_width(), 22.0);
    let button = Button::selectable(edit.is_empty(), job).right_text("").wrap().min_size(size);
    let response = widgets::named(ui.add(button), &text);
    if response.hovered() {
        cx.out.hint(tr!("{case} · Click to open it", case = text));
    }
    if response.clicked() {
        cx.out.edit(msg!("choosing a case"), edit);
    }
}

fn offers(ui: &mut Ui, cx: &mut Cx, review: &SampleReview, doubts_words: bool) {
    let mut framing = review.framing.clone();
    let setup = Setup { framing: framing.clone(), ..cx.scenario.setup().clone() };
    let offer = |ui: &mut Ui, name| widgets::quiet_button(ui, "", name).clicked();
    if review.rows.len() > 1 && offer(ui, tr!("Open its cases")) {
        let cases: Vec<_> = review.rows.iter().map(|row| row.case.clone()).collect();
        let first = Scenario::from_case(&cases[0], setup, |_| Vec::new());
        cx.out.ask(Request::OpenAlike(Document::of_cases(tr!("Sample"), cases, 0, first).into()));
    }
    if framing != cx.scenario.setup().framing && offer(ui, tr!("Use this framing")) {
        let edit = reframed(cx, framing.clone());
        cx.out.edit(msg!("the sample's framing"), edit);
    }
    let has_words = review.uses_words && framing.words.len() > 1;
    if has_words && doubts_words && offer(ui, tr!("Swap the words")) {
        framing.words.swap(0, 1);
        let edit = reframed(cx, framing);
        cx.out.edit(msg!("the change of framing"), edit);
    }
}
