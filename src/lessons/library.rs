//! Everything that comes with the program, as one list that can be searched.

use super::examples::EXAMPLES;
use super::play::game_name;
use super::puzzles::{gallery, goal_name};
use crate::base::words::{tr, translated, worded};
use crate::games::Game;
use crate::games::piles::PilesQuestion;
use crate::games::rule::{NAMED_RULES, RuleSetup};
use crate::scenario::problems::CONTEST_PROBLEMS;
use crate::scenario::templates::Family;
use crate::scenario::{Scenario, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Examples,
    Games,
    Problems,
    Templates,
    Puzzles,
}

impl Section {
    pub const ALL: [Self; 5] =
        [Self::Examples, Self::Games, Self::Problems, Self::Templates, Self::Puzzles];

    pub fn name(self) -> &'static str {
        match self {
            Self::Examples => tr!("Examples"),
            Self::Games => tr!("Known games"),
            Self::Problems => tr!("Contest problems"),
            Self::Templates => tr!("Templates"),
            Self::Puzzles => tr!("Puzzles"),
        }
    }
}

pub enum EntryContent {
    Ready(Box<Scenario>),
    /// A board that is built to the user's measure.
    Template(Family),
}

/// Its words are in the language in which it was listed.
pub struct Entry {
    pub section: Section,
    /// What a file or the command line calls it, and else its English title.
    pub name: &'static str,
    pub title: &'static str,
    /// Its judge, its game or its goal.
    pub tag: String,
    pub about: &'static str,
    pub content: EntryContent,
}

/// Section after section.
pub fn entries() -> Vec<Entry> {
    let ready = |scenario: Scenario| EntryContent::Ready(scenario.into());
    let examples = EXAMPLES.iter().filter_map(|example| {
        let scenario = example.parsed()?;
        let setup = scenario.setup();
        Some(Entry {
            section: Section::Examples,
            name: example.name,
            title: worded(&setup.title),
            tag: game_name(setup.game, setup, setup.piles.question == PilesQuestion::Rigging),
            about: worded(&setup.notes),
            content: ready(scenario.clone()),
        })
    });
    let games = NAMED_RULES.iter().map(|named| {
        let (title, rule) = (translated(named.title), RuleSetup::new(named.name));
        let setup = Setup { game: Game::Rule, rule, ..Setup::default() };
        Entry {
            section: Section::Games,
            name: named.name,
            title,
            tag: if named.text.contains('\n') { tr!("A script") } else { named.text }.into(),
            about: translated(named.about),
            content: ready(Scenario::new(setup).with_piles(named.example.to_vec())),
        }
    });
    let problems = CONTEST_PROBLEMS.iter().map(|problem| Entry {
        section: Section::Problems,
        name: problem.name,
        title: problem.title,
        tag: problem.judge.into(),
        about: "",
        content: ready(problem.scenario()),
    });
    let templates = Family::ALL.map(|family| Entry {
        section: Section::Templates,
        name: "",
        title: family.name(),
        tag: tr!("A board of any size").into(),
        about: family.story(),
        content: EntryContent::Template(family),
    });
    let puzzles = gallery::puzzles().filter_map(|scenario| {
        let setup = scenario.setup();
        Some(Entry {
            section: Section::Puzzles,
            name: &setup.title,
            title: worded(&setup.title),
            tag: goal_name(&setup.puzzle.as_ref()?.goal).into(),
            about: worded(&setup.notes),
            content: ready(scenario.clone()),
        })
    });
    examples.chain(games).chain(problems).chain(templates).chain(puzzles).collect()
}

impl Entry {
    /// How well it answers `query`, from 0 for the very title. `None` unless it holds every word.
    pub fn rank(&self, query: &str) -> Option<u8> {
        let title = squeezed(self.title);
        let names = [title.clone(), squeezed(&self.tag), squeezed(self.name)].join(" ");
        let all = [names.clone(), squeezed(self.about), squeezed(self.section.name())].join(" ");
        let holds = |text: &str| query.split_whitespace().all(|it| text.contains(&squeezed(it)));
        let ranks = [title == squeezed(query), holds(&title), holds(&names), holds(&all)];
        (0..).zip(ranks).find_map(|(rank, has)| has.then_some(rank))
    }
}

/// The letters and digits alone, so that "abc206f" finds "ABC 206 F".
fn squeezed(text: &str) -> String {
    text.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best<'a>(all: &'a [Entry], query: &str) -> Option<&'a Entry> {
        all.iter().filter(|it| it.rank(query).is_some()).min_by_key(|it| it.rank(query))
    }

    #[test]
    fn a_problem_is_found_by_its_title_its_judge_or_its_code() {
        let all = entries();
        for problem in CONTEST_PROBLEMS {
            for query in [problem.title, problem.judge, problem.name] {
                assert_eq!(best(&all, query).map(|it| it.name), Some(problem.name), "{query}");
            }
        }
        assert_eq!(all.iter().filter(|it| it.rank("codeforces").is_some()).count(), 7);
    }

    #[test]
    fn the_very_title_comes_before_a_mention() {
        let all = entries();
        assert_eq!(best(&all, "KAYLES").map(|it| it.section), Some(Section::Games));
        assert_eq!(best(&all, "chocolate bite").map(|it| it.name), Some("chomp"));
        assert!(best(&all, "backgammon").is_none());
    }
}
