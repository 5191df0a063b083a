//! Small pieces that the tabs share.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use std::sync::Arc;

use egui::{
    Align, DragValue, Event, Frame, Grid, Label, Layout, ProgressBar, RichText, ScrollArea,
    TextEdit, Ui,
};

use crate::base::query::{Query, Task};
use crate::base::words::{capitalised, grouped, shortened, tr, trn};
use crate::stress::{
    BuildNote, HelperFault, JudgedProblem, Phase, PresentationError, ProgramError, Role,
    StressError, Watch,
};
use crate::ui::cx::keys_are_free;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Ink, icon};

/// The answer, in words, with what `add` puts under it.
pub fn verdict(ui: &mut Ui, tone: Tone, title: &str, add: impl FnOnce(&mut Ui)) {
    let sign = match tone {
        Tone::Good => icon::CHECK_CIRCLE,
        Tone::Bad => icon::X_CIRCLE,
        _ => icon::WARNING,
    };
    ui.add_space(4.0);
    widgets::banner(ui, tone, |ui| {
        ui.horizontal_top(|ui| {
            ui.label(Ink::regular(20.0, Palette::of(ui).tone(tone)).rich(sign));
            ui.vertical(|ui| widgets::headline(ui, title));
        });
        add(ui);
    });
}

/// The buttons that start and stop the work under `watch`. Each keeps its place, so that neither
/// is pressed in the other's stead. Gives whether to start.
pub fn run_buttons(ui: &mut Ui, text: &str, watch: Option<&Watch>) -> bool {
    let row = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 32.0;
        widgets::row_from_right(ui, |ui| {
            let stop = |ui: &mut Ui| widgets::quiet_button(ui, icon::STOP, tr!("Stop"));
            if ui.add_enabled_ui(watch.is_some(), stop).inner.clicked() {
                watch.inspect(|watch| watch.cancel());
            }
            let start = ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
                ui.add_enabled_ui(watch.is_none(), |ui| {
                    widgets::primary_button(ui, icon::PLAY, text)
                })
            });
            start.inner.inner.clicked()
        })
    });
    row.inner.inner
}

/// The live count, and a failing input as soon as there is one.
pub fn progress(ui: &mut Ui, watch: &Watch) {
    let progress = watch.progress();
    widgets::card(ui, |ui| {
        let count = if progress.cases == 0 {
            tr!("Working").to_owned()
        } else {
            trn!(progress.cases, "{count} case", "{count} cases")
        };
        widgets::strong(ui, 18.0, count);
        if let Some(share) = progress.share {
            let bar = ProgressBar::new(share).desired_height(5.0).fill(Palette::of(ui).accent);
            widgets::named(ui.add(bar), tr!("Time used"));
        }
        widgets::busy(ui, progress.phase.to_string());
        if !progress.found.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for verdict in progress.found {
                    widgets::chip(ui, Tone::Bad, tr!("Found: {fault}", fault = verdict.name()));
                }
            });
            progress.failing.inspect(|text| listing(ui, "failing so far", head(text), 120.0));
        }
    });
}

/// Why nothing could be tried.
pub fn halted(ui: &mut Ui, error: &StressError) {
    match error {
        StressError::Cancelled => verdict(ui, Tone::Warn, tr!("Stopped"), |_| {}),
        StressError::Program(ProgramError::DoesNotCompile { name, errors }) => {
            verdict(
                ui,
                Tone::Bad,
                &tr!("{name} does not compile", name = shortened(name, 40)),
                |_| {},
            );
            listing(ui, "compiler", errors, 320.0);
        }
        StressError::Helper(culprit) => {
            let (title, given) = match culprit.role {
                Role::Reference => (tr!("Your reference is at fault"), tr!("Its input")),
                Role::Generator => (tr!("Your generator is at fault"), tr!("Its seed and size")),
            };
            if let HelperFault::StressError(
                error @ StressError::Program(ProgramError::DoesNotCompile { .. }),
            ) = &culprit.fault
            {
                widgets::section(ui, title);
                return halted(ui, error);
            }
            verdict(ui, Tone::Warn, title, |ui| {
                drop(ui.label(format!("{}.", capitalised(culprit))))
            });
            if !culprit.given.is_empty() {
                widgets::section(ui, given);
                listing(ui, "given", head(&culprit.given), 140.0);
            }
            standard_error(ui, &culprit.errors);
        }
        other => verdict(ui, Tone::Warn, tr!("It could not be run"), |ui| {
            ui.label(format!("{}.", capitalised(other)));
        }),
    }
}

/// A program's own text, as it printed it.
pub fn listing(ui: &mut Ui, id: &str, text: &str, height: f32) {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.canvas).stroke((1.0, palette.line)).corner_radius(8);
    frame.inner_margin(8).show(ui, |ui| {
        let area =
            ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height);
        area.auto_shrink([false, true]).show(ui, |ui| {
            ui.add(Label::new(RichText::new(text).font(theme::mono(12.0))).wrap().selectable(true));
        });
    });
}

/// As much of an input as is worth laying out.
pub fn head(text: &str) -> &str {
    text[..text.floor_char_boundary(4_000)].trim_end()
}

/// What is worth knowing even of a program that is right.
pub fn cautions(ui: &mut Ui, presentation: Option<PresentationError>, notes: &[BuildNote]) {
    if let Some(presentation) = presentation {
        widgets::banner(ui, Tone::Warn, |ui| ui.label(presentation.to_string()));
    }
    notes.iter().for_each(|note| drop(widgets::note(ui, note.to_string())));
}

/// Stands above a result that was found for another problem than the one on show.
pub fn outdated(ui: &mut Ui, then: &JudgedProblem, now: &JudgedProblem) {
    if then != now {
        widgets::warning(ui, Tone::Warn, tr!("The problem has changed since this result."));
    }
}

pub fn grid(ui: &mut Ui, id: &str, add: impl FnOnce(&mut Ui)) {
    Grid::new(id).num_columns(2).min_col_width(116.0).show(ui, add);
}

/// A row of a [`grid`].
pub fn number<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    unit: &str,
) {
    ui.label(name);
    let speed = (value.to_f64() / 100.0).max(0.05);
    widgets::named(ui.add(DragValue::new(value).range(range).speed(speed).suffix(unit)), name);
    ui.end_row();
}

pub fn standard_error(ui: &mut Ui, errors: &str) {
    if !errors.is_empty() {
        widgets::section(ui, tr!("Its standard error"));
        listing(ui, "standard error", errors.trim(), 140.0);
    }
}

/// An answer of several lines on one.
pub fn one_line(answer: &str) -> String {
    shortened(&answer.replace('\n', " / "), 60)
}

/// Answers of several lines are shown from just above the first line that differs.
pub fn side_by_side(ui: &mut Ui, expected: &str, got: &str) {
    const LINES: usize = 5;
    let is_same = |(one, other): &(&str, &str)| one.split_whitespace().eq(other.split_whitespace());
    let same = expected.lines().zip(got.lines()).take_while(is_same).count();
    let longest = expected.lines().count().max(got.lines().count());
    let skipped = same.saturating_sub(1).min(longest.saturating_sub(LINES));
    let [right, printed] = [expected, got].map(|text| {
        let lines = text.lines().skip(skipped).take(LINES).map(|line| shortened(line, 60));
        lines.collect::<Vec<_>>().join("\n")
    });
    answer_pair(ui, &right, &printed, same == longest);
    if longest > 1 && same < longest {
        widgets::note(
            ui,
            tr!("Line {line} of the answer is the first to differ.", line = same + 1),
        );
    }
}

fn answer_pair(ui: &mut Ui, expected: &str, got: &str, is_right: bool) {
    let palette = Palette::of(ui);

    let plain = |text: &str| match text.parse::<u128>() {
        Ok(number) if text.len() > 6 && number.to_string() == text => grouped(number),
        _ => text.to_owned(),
    };
    // Digits are grouped on both sides or on neither, so that they can be compared by eye.
    let both = [expected, got].map(plain);
    let texts = if both.iter().all(|text| text.contains(',')) {
        both
    } else {
        [expected, got].map(str::to_owned)
    };
    let size = match texts.iter().map(|text| text.chars().count()).max() {
        _ if texts.iter().any(|text| text.contains('\n')) => 13.0,
        Some(..=7) => 24.0,
        Some(..=12) => 16.0,
        _ => 13.0,
    };
    ui.columns(2, |columns| {
        let colours = [palette.good, if is_right { palette.good } else { palette.bad }];
        for (((ui, name), text), colour) in
            columns.iter_mut().zip([tr!("Expected"), tr!("Got")]).zip(&texts).zip(colours)
        {
            Frame::new().fill(palette.canvas).corner_radius(8).inner_margin(8).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    widgets::note(ui, name);
                    let value = Label::new(Ink::mono(size, colour).rich(text));
                    widgets::named(ui.add(value.wrap()), &format!("{name}:"));
                });
            });
        }
    });
}

/// A field for the user's own numbers, which also takes a paste made anywhere in the window.
/// Gives whether the text changed.
pub fn paste_field(ui: &mut Ui, name: &str, hint: &str, text: &mut String) -> bool {
    /// A text field lays all of its text out in every frame.
    const MOST_EDITED: usize = 20_000;
    let mut changed = false;
    if keys_are_free(ui) {
        ui.input_mut(|input| {
            input.events.retain(|event| match event {
                Event::Paste(pasted) if !crate::formats::share::looks_like(pasted) => {
                    (*text, changed) = (pasted.clone(), true);
                    false
                }
                _ => true,
            });
        });
    }
    if text.len() > MOST_EDITED {
        ui.horizontal(|ui| {
            widgets::note(ui, trn!(text.len(), "{count} byte of text", "{count} bytes of text"));
            if widgets::quiet_button(ui, icon::ERASER, tr!("Clear")).clicked() {
                (*text, changed) = (String::new(), true);
            }
        });
        return changed;
    }
    ScrollArea::vertical().id_salt(name).max_height(96.0).show(ui, |ui| {
        let field =
            TextEdit::multiline(text).hint_text(hint).font(theme::mono(13.0)).desired_rows(3);
        let field = field.margin(egui::Margin::symmetric(8, 6)).desired_width(f32::INFINITY);
        changed |= widgets::named(ui.add(field), name).changed();
    });
    changed
}

/// A check or a hunt, under the watch that shows how far it is.
pub type Watched<T> = Query<Result<T, StressError>, Arc<Watch>>;

/// Starts work that runs a program.
pub fn start<T: Send + 'static>(
    ctx: &egui::Context,
    work: impl FnOnce(&Watch) -> Result<T, StressError> + Send + 'static,
) -> Watched<T> {
    let watch = Arc::new(Watch::default());
    let (key, cancel) = (watch.clone(), watch.flag().clone());
    Query::start_with(waker(ctx), key, cancel, Task::of_closure(move |_| work(&watch)))
}

/// Starts work that only needs right answers. It makes a watch of its own, from its worker's flag.
pub fn start_task<T: Send + 'static>(
    ctx: &egui::Context,
    task: Task<Result<T, StressError>>,
) -> Watched<T> {
    let watch = Arc::new(Watch::default());
    watch.enter(Phase::Solving);
    Query::start_with(waker(ctx), watch.clone(), watch.flag().clone(), task)
}
