//! The counterexamples that the window keeps, to try them first next time.

use serde::{Deserialize, Serialize};

use crate::base::store::{Home, SaveError};
use crate::formats::{self, Layout, ReadOptions, judge};
use crate::games::{Case, Game};
use crate::scenario::{Framing, Setup};
use crate::stress::Finding;

const MOST: usize = 20;
const LONGEST: usize = 2 << 20;

/// Inputs of one game as judge text in its default layout, the newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Kept(Vec<String>);

impl Kept {
    /// With a report, if the file was damaged.
    pub fn load(home: &Home, game: Game) -> (Self, Option<String>) {
        home.load(&file(game))
    }

    pub fn keep(&self, home: &Home, game: Game) -> Result<(), SaveError> {
        home.keep(&file(game), self)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Those that are cases of the game that `setup` has on show.
    pub fn inputs(&self, setup: &Setup) -> impl Iterator<Item = Vec<Case>> {
        let game = setup.game;
        let framing = Framing { layout: Some(Layout::default_for(game)), ..Framing::default() };
        let options = ReadOptions::default().for_setup(&Setup { framing, ..setup.clone() });
        let read = move |text: &String| formats::read(text.as_bytes(), None, &options).ok();
        self.0.iter().filter_map(read).map(move |loaded| loaded.cases(game))
    }

    pub fn add(&mut self, finding: &Finding) {
        let text: String = finding.cases.iter().map(judge::write_case).collect();
        if (1..=LONGEST).contains(&text.len()) {
            self.0.retain(|kept| *kept != text);
            self.0.insert(0, text);
            self.0.truncate(MOST);
        }
    }
}

fn file(game: Game) -> String {
    format!("counterexamples-{}", game.name())
}
