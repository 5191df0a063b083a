//! The line that holds all the piles as text.

use egui::{Event, Key, Margin, TextEdit, Ui};

use super::numbers::{SizeError, parse_piles};
use crate::base::change::Revision;
use crate::base::words::{msg, tr, trn};
use crate::scenario::{Edit, Scenario};
use crate::ui::cx::{Outbox, keys_are_free};
use crate::ui::keys;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{named, warning};

/// More piles than this are not written out in the line, and a longer paste does not go through it.
const MOST_LISTED: usize = 200;
const MOST_TYPED: usize = 21 * MOST_LISTED;

#[derive(Default)]
pub struct PileLine {
    text: String,
    /// The piles that the text was last held against.
    revision: Revision,
    problem: Option<SizeError>,
}

impl PileLine {
    /// Says what is wrong with the text, if anything is.
    pub fn complain(&self, ui: &mut Ui) {
        if let Some(problem) = &self.problem {
            warning(ui, Tone::Bad, problem);
        }
    }

    /// Fills the width that is left.
    pub fn show(&mut self, ui: &mut Ui, scenario: &Scenario, out: &mut Outbox) {
        let (piles, id) = (scenario.piles(), ui.id().with("all piles"));
        let focused = ui.memory(|memory| memory.has_focus(id));
        take_paste(ui, focused, scenario, out);
        let edited =
            std::mem::replace(&mut self.revision, scenario.piles_revision()) != self.revision;
        // What is being typed keeps its own spelling, for as long as it means these piles.
        if edited && !(focused && parse_piles(&self.text).is_ok_and(|typed| typed == piles)) {
            let listed = if piles.len() <= MOST_LISTED { piles } else { &[] };
            self.text = listed.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
            self.problem = None;
        }
        if keys::pressed(ui, Key::L) {
            keys::type_over(ui, id, &self.text);
        }
        let hint = match piles.len() {
            0 => tr!("Sizes, such as 3 5 7").to_owned(),
            count => trn!(
                count,
                "{count} pile · type or paste to replace them",
                "{count} piles · type or paste to replace them"
            ),
        };
        let field = TextEdit::singleline(&mut self.text)
            .id(id)
            .hint_text(hint)
            .font(theme::mono(13.5))
            .char_limit(2 * MOST_TYPED);
        let field = field
            .background_color(Palette::of(ui).panel)
            .margin(Margin::symmetric(8, 5))
            .desired_width(f32::INFINITY);
        let response = named(ui.add(field), tr!("All piles"));
        if response.hovered() || response.has_focus() {
            out.hint(tr!("Type or paste all the piles, with spaces between them (L)"));
        }
        if response.changed() {
            self.problem = parse_piles(&self.text)
                .map(|typed| {
                    out.edit_within(id, msg!("typing the piles"), Edit::set_piles(scenario, &typed))
                })
                .err();
        }
    }
}

/// Takes a pasted list of sizes for the piles: one line of them, or a long one meant for the field.
/// Anything else is left for whoever reads whole files.
fn take_paste(ui: &Ui, into_field: bool, scenario: &Scenario, out: &mut Outbox) {
    if !into_field && !keys_are_free(ui) {
        return;
    }
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Paste(text) = event else { return true };
            if if into_field { text.len() <= MOST_TYPED } else { text.trim().contains('\n') } {
                return true;
            }
            match parse_piles(text) {
                Ok(piles) if piles.is_empty() => return true,
                Ok(piles) => {
                    out.edit(msg!("pasting the piles"), Edit::set_piles(scenario, &piles));
                    out.say(
                        Tone::Good,
                        trn!(piles.len(), "Pasted {count} pile.", "Pasted {count} piles."),
                    );
                }
                Err(SizeError::NotANumber(_)) if !into_field => return true,
                Err(problem) => out.say(Tone::Bad, tr!("Nothing was pasted: {problem}.", problem)),
            }
            false
        });
    });
}
