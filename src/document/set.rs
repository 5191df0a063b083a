//! A document whose cases are the scenarios of a set, and are saved together.

use super::cases::Document;
use super::slot::{CaseSlot, SetHeading};
use crate::base::change::Revision;
use crate::base::words::tr;
use crate::scenario::{Scenario, Set};

/// A case in an [`SetArrangement`].
pub enum Member {
    /// The one that is at this place now.
    At(usize),
    /// One from outside the document. Only what undoes the making of a set has `None`.
    New(Option<Box<CaseSlot>>),
}

impl From<Scenario> for Member {
    fn from(scenario: Scenario) -> Self {
        Self::New(Some(CaseSlot::new(scenario)))
    }
}

/// The one edit of a set: what it is called, and which cases it has in which order.
pub struct SetArrangement {
    pub heading: Option<SetHeading>,
    /// No place stands twice.
    pub members: Vec<Member>,
    /// The place among `members` of the one to show.
    pub shown: usize,
}

impl Document {
    /// A document of `set`, with nothing unsaved, if it has a scenario at `shown`.
    pub fn of_set(name: &str, set: Set, shown: usize) -> Option<Self> {
        let first = Self::new(name, set.scenarios.get(shown)?.clone());
        let Set { title, notes, scenarios } = set.clone();
        Some(Self {
            slots: scenarios.into_iter().map(CaseSlot::new).map(Some).collect(),
            shown,
            heading: Some(SetHeading { title, notes, id: first.id, file: None, saved: Some(set) }),
            ..first
        })
    }

    pub fn heading(&self) -> Option<&SetHeading> {
        self.heading.as_ref()
    }

    /// The scenarios of the set, or else the one on show.
    pub fn scenarios(&self) -> impl Iterator<Item = &Scenario> + Clone {
        let wanted = self.laid_out().filter(|&(index, _)| self.is_set() || index == self.shown);
        wanted.map(|(_, slot)| &slot.scenario)
    }

    /// The set as it would be saved, if the document is one.
    pub fn set(&self) -> Option<Set> {
        let SetHeading { title, notes, .. } = self.heading.as_ref()?;
        let scenarios = self.scenarios().cloned().collect();
        Some(Set { title: title.clone(), notes: notes.clone(), scenarios })
    }

    /// Another document of this set, with the same file and the same unsaved changes.
    pub fn reopened(&self, shown: usize) -> Option<Self> {
        let is_member = self.is_set() && shown < self.case_count();
        is_member.then(|| Self {
            id: Revision::fresh(),
            shown_id: Revision::fresh(),
            shown,
            ..self.clone()
        })
    }

    /// The arrangement that would change nothing.
    pub fn arrangement(&self) -> SetArrangement {
        let members = (0..self.slots.len()).map(Member::At).collect();
        SetArrangement { heading: self.heading.clone(), members, shown: self.shown }
    }

    /// Makes the case on show the last of the set in `earlier`, or the start of a new set. Other
    /// cases come with it if they have work that would be lost.
    pub fn joining(&self, earlier: Option<&Self>) -> SetArrangement {
        let fresh = || SetHeading {
            title: tr!("My set").into(),
            id: Revision::fresh(),
            ..SetHeading::default()
        };
        let heading = earlier.and_then(|set| set.heading.clone()).unwrap_or_else(fresh);
        let own = (0..self.case_count()).filter(|&it| it != self.shown && self.has_work_at(it));
        let members = earlier.into_iter().flat_map(Self::scenarios).cloned().map(Member::from);
        let members: Vec<_> = members.chain(own.chain([self.shown]).map(Member::At)).collect();
        SetArrangement { heading: Some(heading), shown: members.len() - 1, members }
    }

    /// Applies `arrangement`, and gives the one that undoes it.
    pub(super) fn arrange(&mut self, arrangement: SetArrangement) -> SetArrangement {
        let SetArrangement { mut heading, members, shown } = arrangement;
        if let Some(rules) = self.shared_rules().cloned() {
            self.slots.iter_mut().flatten().for_each(|slot| slot.take_rules(&rules));
        }
        let left = self.state();
        let mut inverse: Vec<_> = self.slots.drain(..).map(Member::New).collect();
        for (place, mut member) in members.into_iter().enumerate() {
            if let Member::At(old) = member {
                member = std::mem::replace(&mut inverse[old], Member::At(place));
            }
            if let Member::New(slot) = member {
                self.slots.push(slot);
            }
        }
        // What is on disk stays so, whatever is undone.
        if let (Some(new), Some(old)) = (&mut heading, &mut self.heading)
            && new.id == old.id
        {
            (new.file, new.saved) = (old.file.take(), old.saved.take());
        }
        if self.state_at(shown) != left {
            self.shown_id = Revision::fresh();
        }
        self.touch();
        SetArrangement {
            heading: std::mem::replace(&mut self.heading, heading),
            members: inverse,
            shown: std::mem::replace(&mut self.shown, shown),
        }
    }
}
