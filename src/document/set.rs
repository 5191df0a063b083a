//! A document whose cases are the scenarios of a set, and are saved together.

use super::{Document, Held, Slot};
use crate::base::change::Revision;
use crate::base::store::Origin;
use crate::base::words::tr;
use crate::scenario::{Scenario, Set};

/// What makes a document a set.
#[derive(Clone, Default)]
pub struct SetHeading {
    pub title: String,
    pub notes: String,
    pub(super) file: Option<Origin>,
    /// The title, the notes and each case's state when there was last nothing to lose.
    saved: Option<(String, String, Vec<Revision>)>,
}

/// A case in an [`Arrangement`].
pub enum Member {
    /// The one that is at this place now.
    At(usize),
    New(Newcomer),
}

pub struct Newcomer(Slot);

impl From<Scenario> for Member {
    fn from(scenario: Scenario) -> Self {
        Self::New(Newcomer(Slot::new(Held::Kept(scenario.into()))))
    }
}

/// The one edit of a set: what it is called, and which cases it has in which order.
pub struct Arrangement {
    pub cover: Option<SetHeading>,
    /// No place stands twice.
    pub members: Vec<Member>,
    /// The place among `members` of the one to show.
    pub shown: usize,
}

impl SetHeading {
    pub fn new(title: String, notes: String) -> Self {
        Self { title, notes, ..Self::default() }
    }
}

impl Document {
    /// A document of `set`, with nothing unsaved, if it has a scenario at `shown`.
    pub fn of_set(name: &str, set: Set, shown: usize) -> Option<Self> {
        let mut document = Self::of_scenarios(name, set.scenarios, shown)?;
        document.cover = Some(SetHeading::new(set.title, set.notes));
        document.mark_set_saved(None);
        Some(document)
    }

    pub fn cover(&self) -> Option<&SetHeading> {
        self.cover.as_ref()
    }

    /// The cases that are whole scenarios, as all of a set's are.
    pub fn scenarios(&self) -> impl Iterator<Item = &Scenario> + Clone {
        (0..self.slots.len()).filter_map(|index| self.scenario_at(index))
    }

    /// The set as it would be saved, if the document is one.
    pub fn set(&self) -> Option<Set> {
        let SetHeading { title, notes, .. } = self.cover.clone()?;
        Some(Set { title, notes, scenarios: self.scenarios().cloned().collect() })
    }

    /// Another document of this set, with the same file and the same unsaved changes.
    pub fn reopened(&self, shown: usize) -> Option<Self> {
        let mut copy = Self::of_set(&self.name, self.set()?, shown)?;
        copy.slots.iter_mut().zip(&self.slots).for_each(|(new, old)| new.state = old.state);
        copy.cover = self.cover.clone();
        Some(copy)
    }

    /// The arrangement that would change nothing.
    pub fn arrangement(&self) -> Arrangement {
        let members = (0..self.slots.len()).map(Member::At).collect();
        Arrangement { cover: self.cover.clone(), members, shown: self.shown }
    }

    /// Makes the case on show the last of the set in `earlier`, or the start of a new set. Other
    /// cases come with it if they have work that would be lost.
    pub fn joining(&self, earlier: Option<&Self>) -> Arrangement {
        let fresh = || SetHeading::new(tr!("My set").into(), String::new());
        let cover = earlier.and_then(|set| set.cover.clone()).unwrap_or_else(fresh);
        let mut own: Vec<_> = self.with_work().into_iter().filter(|&it| it != self.shown).collect();
        own.push(self.shown);
        let members = earlier.into_iter().flat_map(Self::scenarios).cloned().map(Member::from);
        let members: Vec<_> = members.chain(own.into_iter().map(Member::At)).collect();
        Arrangement { cover: Some(cover), shown: members.len() - 1, members }
    }

    /// Applies `arrangement`, and gives the one that undoes it.
    pub(super) fn arrange(&mut self, arrangement: Arrangement) -> Arrangement {
        let Arrangement { mut cover, members, shown } = arrangement;
        let left = self.slots[self.shown].state;
        self.slots[self.shown].content = Held::Kept(std::mem::take(&mut self.scenario).into());
        let mut inverse: Vec<_> = self.slots.drain(..).map(Newcomer).map(Member::New).collect();
        for (place, mut member) in members.into_iter().enumerate() {
            if let Member::At(old) = member {
                member = std::mem::replace(&mut inverse[old], Member::At(place));
            }
            if let Member::New(Newcomer(slot)) = member {
                self.slots.push(slot);
            }
        }
        self.drafts.retain_mut(|draft| match inverse[draft.case] {
            Member::At(place) => {
                draft.case = place;
                true
            }
            Member::New(_) => false,
        });
        if let Held::Kept(kept) = std::mem::replace(&mut self.slots[shown].content, Held::OnShow) {
            self.scenario = *kept;
        }
        // What is on disk stays so, whatever is undone.
        if let (Some(new), Some(old)) = (&mut cover, &self.cover) {
            (new.file, new.saved) = (old.file.clone(), old.saved.clone());
        }
        self.turns += usize::from(self.slots[shown].state != left);
        self.version = Revision::fresh();
        Arrangement {
            cover: std::mem::replace(&mut self.cover, cover),
            members: inverse,
            shown: std::mem::replace(&mut self.shown, shown),
        }
    }

    pub(super) fn is_set_unsaved(&self, cover: &SetHeading) -> bool {
        cover.saved.as_ref().is_none_or(|(title, notes, states)| {
            (title, notes) != (&cover.title, &cover.notes)
                || !states.iter().eq(self.slots.iter().map(|slot| &slot.state))
        })
    }

    pub(super) fn mark_set_saved(&mut self, file: Option<Origin>) {
        let states = self.slots.iter().map(|slot| slot.state).collect();
        if let Some(cover) = &mut self.cover {
            cover.saved = Some((cover.title.clone(), cover.notes.clone(), states));
            cover.file = file;
        }
    }
}
