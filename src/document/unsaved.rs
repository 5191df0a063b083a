//! What closing the document would lose. This is the one place that says so, and it goes by
//! comparing whole scenarios with what was saved: a new field of theirs needs no code here.

use super::cases::{Document, Unsaved};
use super::slot::{CaseSlot, under_rules, with_rules};
use crate::games::{Case, Game};
use crate::scenario::{Scenario, Setup};

/// The save that brings a document nearer to having nothing unsaved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextSave {
    /// The set, or else the case on show, as RON.
    Shown,
    /// Every case, as judge text.
    AllCases,
    /// The case at this place, as RON.
    Case(usize),
}

/// Whether `now` is `saved`, but for the game on show: looking at another game is no work. Rules
/// that are shared do not count either.
fn is_as_saved(now: &Scenario, saved: &Scenario, are_rules_shared: bool) -> bool {
    let rules = if are_rules_shared { now.setup() } else { saved.setup() };
    *now == under_rules(saved, &Setup { game: now.game(), ..rules.clone() })
}

impl Document {
    pub fn unsaved(&self) -> &Unsaved {
        self.unsaved.get_or_init(|| {
            if let Some(heading) = &self.heading {
                let is_saved = heading.saved.as_ref().is_some_and(|saved| {
                    (&saved.title, &saved.notes) == (&heading.title, &heading.notes)
                        && saved.scenarios.len() == self.case_count()
                        && (self.scenarios().zip(&saved.scenarios))
                            .all(|(now, saved)| is_as_saved(now, saved, false))
                });
                return Unsaved { set: !is_saved, ..Unsaved::default() };
            }
            let changed = self.laid_out().filter(|(_, slot)| !self.holds(&slot.saved, slot));
            let rules = self.shared_rules().is_some_and(|now| {
                let saved = self.saved_rules.as_ref();
                saved.is_none_or(|saved| Setup { game: now.game, ..with_rules(now, saved) } != *now)
            });
            Unsaved { cases: changed.map(|(index, _)| index).collect(), rules, set: false }
        })
    }

    fn holds(&self, saved: &Option<Scenario>, slot: &CaseSlot) -> bool {
        let are_rules_shared = self.shared_rules().is_some();
        saved.as_ref().is_some_and(|saved| is_as_saved(&slot.scenario, saved, are_rules_shared))
    }

    pub fn is_unsaved(&self) -> bool {
        let Unsaved { cases, rules, set } = self.unsaved();
        *set || *rules || !cases.is_empty()
    }

    /// Whether closing it would lose anything.
    pub fn has_work(&self) -> bool {
        self.is_unsaved() || self.unfinished().is_some()
    }

    /// Whether a document that [inherits its rules](Self::inherit_rules) would lose anything in
    /// its place.
    pub fn has_work_beyond_rules(&self) -> bool {
        self.unsaved().set || !self.unsaved().cases.is_empty() || self.unfinished().is_some()
    }

    /// Whether the case at `index` is unsaved or has unfinished text.
    pub(super) fn has_work_at(&self, index: usize) -> bool {
        self.unsaved().cases.binary_search(&index).is_ok()
            || self.slots[index].as_ref().is_some_and(|slot| !slot.drafts.is_empty())
    }

    /// Takes from `other` all the rules but those of its own game, and the duty to save them.
    pub fn inherit_rules(&mut self, other: &Self) {
        if other.unsaved().rules {
            let (own, mut rules) = (self.scenario().setup(), other.scenario().setup().clone());
            (rules.game, rules.framing) = (own.game, own.framing.clone());
            match own.game {
                Game::Stones => rules.stones = own.stones,
                Game::Piles => rules.piles = own.piles,
                Game::Rule => rules.rule = own.rule.clone(),
            }
            self.slot_mut().take_rules(&rules);
            self.saved_rules = None;
        }
    }

    /// Says that the user made it, so that it cannot be had again until it is saved.
    pub fn mark_unsaved(&mut self) {
        self.slots.iter_mut().flatten().for_each(|slot| slot.saved = None);
        self.heading.iter_mut().for_each(|heading| heading.saved = None);
        self.touch();
    }

    /// What counts as saved of `scenario` once judge text holds its `case`. That includes where its
    /// nodes stand, or no board that was tidied could ever be saved so.
    pub(super) fn saved_as_text(&self, scenario: &Scenario, case: &Case) -> Scenario {
        Scenario::from_case(case, self.plain_setup(), |_| scenario.board().places())
    }

    pub fn next_save(&self) -> NextSave {
        let Unsaved { cases, rules, .. } = self.unsaved();
        let fits_text = |&index: &usize| {
            self.slots[index].as_deref().is_some_and(|slot| {
                let text = || self.saved_as_text(&slot.scenario, &self.case_at(index));
                slot.file.is_none() && self.holds(&Some(text()), slot)
            })
        };
        match cases.first() {
            _ if cases.iter().filter(|&&it| it != self.shown).any(fits_text) => NextSave::AllCases,
            Some(&index) if !rules && !cases.contains(&self.shown) => NextSave::Case(index),
            _ => NextSave::Shown,
        }
    }
}
