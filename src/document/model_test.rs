//! Random edits, typing, undo, turns, saves, outside changes, kills and restores, held to a plain
//! model of what the user has made. Each thing made bears a number of its own, and whenever the
//! window would close without a question, each such number must stand in some file.
//!
//! `NIMSCOPE_SEQUENCES` says how many sequences to run.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::recovery::{self, AbandonedWork, RecoveryFile, Snapshot};
use super::save::{self, Holds, NotSaved};
use super::tests::open;
use super::typed::Text;
use super::{Document, Gesture, History, NextSave, TypedText};
use crate::base::change::Patch;
use crate::base::store::{Home, Origin};
use crate::games::stones::layout::Point;
use crate::games::stones::{BoardEdit, Node};
use crate::games::{Case, Game};
use crate::scenario::{Edit, Scenario, Set, Setup};

const STEPS: usize = 24;
const FILES: [&str; 5] = ["a.ron", "a.in", "b.ron", "b.in", "a.rhai"];
const FIRST_MARK: u64 = 700_000;

#[derive(Clone, Debug, Default, PartialEq)]
struct PlainCase {
    piles: Vec<u64>,
    labels: Vec<String>,
    notes: String,
    game: Game,
    rule: String,
    /// By the name of the game that it is played on.
    drafts: BTreeMap<&'static str, String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    set_title: Option<String>,
    cases: Vec<PlainCase>,
}

fn marks(text: &str) -> impl Iterator<Item = u64> {
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| it.len() == 6);
    numbers.filter_map(|it| it.parse().ok()).filter(|&it| it >= FIRST_MARK)
}

fn show(document: &mut Document, index: usize) {
    if let Some((case, setup)) = document.raw_case(index) {
        document.prepare(index, Scenario::from_case(&case, setup, |_| Vec::new()));
    }
    document.turn_to(index);
}

impl Model {
    /// What a user would see who went through all the cases.
    fn of(document: &Document) -> Self {
        let mut copy = document.clone();
        let case = |index| {
            show(&mut copy, index);
            let (scenario, drafts) = (copy.scenario(), &copy.slot().drafts);
            PlainCase {
                piles: scenario.piles().to_vec(),
                labels: scenario.board().nodes().map(|(_, node)| node.label.clone()).collect(),
                notes: scenario.setup().notes.clone(),
                game: scenario.game(),
                rule: scenario.setup().rule.text.clone(),
                drafts: drafts.iter().map(|it| (it.game.name(), it.text.whole())).collect(),
            }
        };
        let cases = (0..document.case_count()).map(case).collect();
        Self { set_title: document.heading().map(|it| it.title.clone()), cases }
    }

    fn marks(&self) -> BTreeSet<u64> {
        marks(&format!("{self:?}")).collect()
    }

    /// Changes the rules of a set's member, or else of every case.
    fn change_rules(&mut self, shown: usize, change: impl Fn(&mut PlainCase)) {
        match self.set_title {
            Some(_) => change(&mut self.cases[shown]),
            None => self.cases.iter_mut().for_each(change),
        }
    }

    /// All of it that a file could keep.
    fn savable(&self) -> Self {
        let bare = |case: &PlainCase| PlainCase {
            game: Game::Stones,
            drafts: BTreeMap::new(),
            ..case.clone()
        };
        Self { set_title: self.set_title.clone(), cases: self.cases.iter().map(bare).collect() }
    }
}

/// A step of the model's history: the whole model as it was.
struct Step {
    before: Model,
    /// The case that it edited, if it did no more.
    case: Option<usize>,
    /// It put one document, or a set, in the place of another.
    is_swap: bool,
}

struct Session<'a> {
    rng: ChaCha8Rng,
    folder: &'a Path,
    history: History,
    recovery: RecoveryFile,
    model: Model,
    back: Vec<Step>,
    forward: Vec<Step>,
    is_typing: bool,
    last_mark: u64,
    /// The marks in each file.
    disk: BTreeMap<String, BTreeSet<u64>>,
    ever_on_disk: BTreeSet<u64>,
    /// Those that another program or another document took out of a file, or the user gave up.
    excused: BTreeSet<u64>,
    /// The files that another program has written since the document last did or read them.
    foreign: BTreeSet<String>,
    /// The document may have missed a save, having been undone for a while.
    may_be_behind: bool,
    /// The model when all was last saved, if nothing has been written since.
    clean: Option<Model>,
    counts: &'a mut BTreeMap<&'static str, usize>,
}

impl Session<'_> {
    fn document(&self) -> &Document {
        self.history.document()
    }

    fn mark(&mut self) -> u64 {
        self.last_mark += 1;
        self.last_mark
    }

    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn record(&mut self, case: Option<usize>, is_swap: bool) {
        self.back.push(Step { before: self.model.clone(), case, is_swap });
        self.forward.clear();
        self.is_typing = false;
        self.clean.take_if(|_| is_swap);
    }

    /// Adds a pile or a node to the model, and gives the same as an edit.
    fn grow(&mut self) -> Edit {
        let (mark, shown) = (self.mark(), self.document().case_index());
        let case = &mut self.model.cases[shown];
        case.drafts.remove(case.game.played_on().name());
        if case.game == Game::Stones {
            case.labels.push(mark.to_string());
            let node = Node::new(mark.to_string(), Point::default());
            return BoardEdit::Nodes(Patch::insert(case.labels.len() - 1, [node])).into();
        }
        case.piles.push(mark);
        Edit::Piles(Patch::insert(case.piles.len() - 1, [mark]))
    }

    fn edit(&mut self) {
        let (shown, scenario) = (self.document().case_index(), self.document().scenario().clone());
        let (mark, game) = (self.mark(), *Game::ALL.choose(&mut self.rng).unwrap());
        // The window opens another document for the other game of a file of many cases.
        let may_switch = game != scenario.game()
            && (game.played_on() == scenario.game().played_on()
                || self.model.cases.len() == 1
                || self.model.set_title.is_some());
        self.record(Some(shown), false);
        let case = &mut self.model.cases[shown];
        let edit = match self.rng.random_range(0..7) {
            0 => {
                case.notes = mark.to_string();
                Edit::setup(&scenario, |setup| setup.notes = mark.to_string())
            }
            1 | 2 => {
                let script = format!("// {mark}\nfn moves(n) {{ [] }}\n");
                self.model.change_rules(shown, |case| case.rule = script.clone());
                Edit::setup(&scenario, |setup| setup.rule.text = script)
            }
            3 if may_switch => {
                self.model.change_rules(shown, |case| case.game = game);
                Edit::setup(&scenario, |setup| setup.game = game)
            }
            4 if case.piles.len() > 1 => {
                case.piles.pop();
                case.drafts.remove(Game::Piles.name());
                Edit::set_piles(&scenario, &case.piles)
            }
            _ => self.grow(),
        };
        self.history.edit("", edit, None).unwrap();
    }

    fn type_text(&mut self) {
        let (shown, has_draft) = (self.document().case_index(), self.document().draft().is_some());
        let choice = self.rng.random_range(0..if has_draft { 5 } else { 3 });
        // Text that is read only after a pause completes whichever step came last.
        let gesture = (choice != 4).then_some(Gesture(1));
        let joins = self.back.last().is_some_and(|last| last.case == Some(shown));
        if !(joins && (self.is_typing || gesture.is_none())) {
            self.record(Some(shown), false);
        }
        self.forward.clear();
        self.is_typing |= gesture.is_some();
        let edit = if choice % 2 == 0 && choice > 0 { self.grow() } else { Edit::NOTHING };
        let draft = (choice < 2).then(|| format!("x {}", self.mark()));
        let case = &mut self.model.cases[shown];
        case.drafts.remove(case.game.played_on().name());
        case.drafts.extend(draft.clone().map(|text| (case.game.played_on().name(), text)));
        let draft = draft.as_deref().map(Text::new);
        self.history.type_text(TypedText { edit, draft, gesture }).unwrap();
        if self.history.depth() < self.back.len() {
            assert_eq!(self.back.pop().unwrap().before, self.model, "a step was dropped");
            self.is_typing = false;
        }
    }

    fn undo_or_redo(&mut self) {
        let is_undo = self.rng.random_bool(0.7);
        let (from, to) = match is_undo {
            true => (&mut self.back, &mut self.forward),
            false => (&mut self.forward, &mut self.back),
        };
        let Some(step) = from.pop() else { return };
        if is_undo { self.history.undo() } else { self.history.redo() }.unwrap();
        let is_swap = step.is_swap;
        to.push(Step { before: std::mem::replace(&mut self.model, step.before), ..step });
        self.is_typing = false;
        if is_swap {
            (self.may_be_behind, self.clean) = (true, None);
            self.excuse(self.ever_on_disk.clone());
        }
    }

    fn is_on_disk(&self, mark: &u64) -> bool {
        self.disk.values().any(|marks| marks.contains(mark))
    }

    fn excuse(&mut self, mut marks: BTreeSet<u64>) {
        marks.retain(|mark| !self.is_on_disk(mark));
        self.excused.extend(marks);
    }

    /// Gives the marks that the file had before.
    fn look_at(&mut self, name: &str) -> BTreeSet<u64> {
        let now: BTreeSet<_> =
            marks(&fs::read_to_string(self.folder.join(name)).unwrap()).collect();
        self.ever_on_disk.extend(&now);
        self.disk.insert(name.to_owned(), now).unwrap_or_default()
    }

    fn write_outside(&mut self, name: &str) {
        let [one, two, three] = [(); 3].map(|()| self.mark());
        let text = match (name.rsplit('.').next(), self.rng.random_bool(0.6)) {
            (Some("rhai"), _) => format!("// {one}\nfn moves(n) {{ [] }}\n"),
            (Some("in"), true) => format!("2\n{one} 1\n2\n{two} 1\n2\n{three} 1\n"),
            (Some("in"), false) => format!("2\n{one} 1\n"),
            (_, true) => format!("(version: 1, game: Piles, piles: [{one}])"),
            (_, false) => format!("(version: 2, set: [(piles: [{one}]), (piles: [{two}])])"),
        };
        fs::write(self.folder.join(name), text).unwrap();
        let lost = self.look_at(name);
        self.excused.extend(lost);
        self.foreign.insert(name.to_owned());
    }

    fn save(&mut self, name: &str, insists: bool) -> bool {
        let (path, document) = (self.folder.join(name), self.document().clone());
        let (is_own, is_foreign) = (document.path() == Some(&path), self.foreign.contains(name));
        let saved = match save::write(document, &path, insists, &Default::default()) {
            Ok(saved) => saved,
            Err(NotSaved::Changed) => {
                assert!(is_foreign || self.may_be_behind, "it warned of its own save");
                self.count("saves stopped by an outside change");
                return false;
            }
            Err(NotSaved::WouldLoseCases(_) | NotSaved::NoScript | NotSaved::Judge(_)) => {
                return false;
            }
            Err(error) => panic!("{error}"),
        };
        assert!(insists || !is_own || !is_foreign, "an outside change was lost unasked");
        let is_whole = saved.holds == Holds::Scenario
            && (self.model.cases.len() == 1 || self.model.set_title.is_some());
        self.history.document_mut().note_saved(saved);
        assert!(!is_whole || !self.document().is_unsaved(), "it is unsaved after a save");
        self.look_at(name);
        self.foreign.remove(name);
        self.clean = (!self.document().is_unsaved()).then(|| self.model.savable());
        self.is_typing = false;
        self.count("saves");
        true
    }

    /// Answers Save to the question at quitting, for as long as it comes.
    fn save_all(&mut self) {
        for _ in 0..self.model.cases.len() + 2 {
            let extension = match self.document().next_save() {
                _ if !self.document().is_unsaved() => return,
                NextSave::AllCases => "in",
                NextSave::Shown => "ron",
                NextSave::Case(index) => {
                    self.history.document_mut().turn_to(index);
                    "ron"
                }
            };
            let name = format!("{}.{extension}", self.mark());
            assert!(self.save(&name, false));
        }
        panic!("the question keeps coming");
    }

    fn replace(&mut self, document: Document) {
        self.record(None, true);
        self.model = Model::of(&document);
        self.clean = (!document.is_unsaved()).then(|| self.model.savable());
        self.history.replace("", document);
    }

    fn open_another(&mut self) {
        let (name, game) =
            (*FILES.choose(&mut self.rng).unwrap(), self.document().scenario().game());
        let blank = Scenario::new(Setup { game, ..Setup::default() });
        match self.rng.random_range(0..6) {
            0 => self.replace(Document::new("", blank)),
            1 => {
                let scenarios = [(); 2].map(|()| blank.clone().with_piles(vec![self.mark()]));
                let mut generated =
                    Document::of_set("", Set::untitled(scenarios.into()), 0).unwrap();
                generated.mark_unsaved();
                self.replace(generated);
            }
            // A counterexample, which opens with no question.
            2 if !self.document().has_work_beyond_rules() && game == Game::Piles => {
                let cases = vec![Case::Piles(vec![1]), Case::Piles(vec![2])];
                let mut alike = Document::of_cases("", cases, 0, blank.with_piles(vec![1]));
                alike.inherit_rules(self.document());
                let made = self.model.marks();
                self.replace(alike);
                self.assert_safe(&made - &self.model.marks());
            }
            _ if self.disk.contains_key(name) => {
                if let Some(document) = open(&self.folder.join(name)) {
                    self.foreign.remove(name);
                    self.replace(document);
                }
            }
            _ => {}
        }
    }

    fn arrange(&mut self) {
        let (mut arrangement, mark) = (self.document().arrangement(), self.mark());
        let (shown, is_set) = (arrangement.shown, self.model.set_title.is_some());
        self.record(None, !is_set);
        match (&mut arrangement.heading, self.rng.random_range(0..3)) {
            (None, _) => {
                let arrangement = self.document().joining(None);
                self.history.arrange("", arrangement, None);
                let set = Model::of(self.document());
                assert_eq!(set.cases.last(), Some(&self.model.cases[shown]));
                self.assert_safe(&self.model.marks() - &set.marks());
                return self.model = set;
            }
            (Some(heading), 0) => {
                heading.title = mark.to_string();
                self.model.set_title = Some(mark.to_string());
            }
            (_, 1) if self.model.cases.len() > 1 => {
                arrangement.members.remove(shown);
                arrangement.shown = 0;
                self.model.cases.remove(shown);
            }
            _ => {
                arrangement.members.reverse();
                self.model.cases.reverse();
            }
        }
        self.history.arrange("", arrangement, None);
    }

    fn autosave(&mut self) {
        let work = self.document().has_work().then(|| Snapshot::of(self.document()));
        match work {
            Some(snapshot) => self.recovery.keep(&snapshot).unwrap(),
            None => self.recovery.clear().unwrap(),
        }
    }

    fn kill(&mut self) {
        self.autosave();
        let home = Home::at(self.folder);
        self.recovery = RecoveryFile::new(&home);
        let (mut found, reports) = AbandonedWork::find(&home);
        assert_eq!((found.len(), reports), (usize::from(self.document().has_work()), vec![]));
        let Some(work) = found.pop() else { return };
        let restored = recovery::restore(work.snapshot.clone(), Default::default()).unwrap();
        self.recovery.adopt(work);
        let model = Model::of(&restored.document);
        if restored.is_apart {
            let source = self.document().source.as_ref().unwrap();
            assert_ne!(*source, Origin::at(&source.path), "apart from a file that is as it was");
            self.assert_safe(&self.model.marks() - &model.marks());
            self.count("restores apart from the file");
        } else {
            assert_eq!(model, self.model, "restored otherwise");
            assert_eq!(restored.document.file(), self.document().file());
            self.count("whole restores");
        }
        (self.history, self.model) = (History::new(restored.document), model);
        (self.back, self.forward, self.clean) = (Vec::new(), Vec::new(), None);
    }

    fn assert_safe(&self, marks: BTreeSet<u64>) {
        let lost = marks.iter().find(|it| !self.is_on_disk(it) && !self.excused.contains(it));
        assert_eq!(lost, None, "lost without a question from {:#?}", self.model);
    }

    fn step(&mut self, log: &mut Vec<String>) {
        let name = *FILES.choose(&mut self.rng).unwrap();
        let own = self.document().path().and_then(|it| Some(it.file_name()?.to_str()?.to_owned()));
        let name = own.as_deref().filter(|_| self.rng.random_bool(0.5)).unwrap_or(name);
        let choice = self.rng.random_range(0..28);
        log.push(format!(
            "{choice} {name} at {} of {:?}",
            self.document().case_index(),
            self.model
        ));
        match choice {
            0..6 => self.edit(),
            6..9 => self.type_text(),
            9..13 => self.undo_or_redo(),
            13..16 => {
                let index = self.rng.random_range(0..self.model.cases.len());
                show(self.history.document_mut(), index);
                self.is_typing = false;
            }
            16..19 => _ = self.save(name, choice == 18),
            19 => self.save_all(),
            20 => self.write_outside(name),
            21 | 22 => self.open_another(),
            23 => self.arrange(),
            24 | 25 => self.autosave(),
            _ => self.kill(),
        }
        assert_eq!(Model::of(self.document()), self.model);
        if !self.document().has_work() {
            self.assert_safe(self.model.marks());
            self.count("states that would close unasked");
        }
        if self.document().is_unsaved() {
            assert_ne!(self.clean, Some(self.model.savable()), "unsaved, though it is as saved");
        }
    }
}

fn run(seed: u64, counts: &mut BTreeMap<&'static str, usize>, log: &mut Vec<String>) {
    // Saves wait for the disk, so one in memory is ten times as quick.
    let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let blank = Document::new("", Scenario::default());
    let mut session = Session {
        rng: ChaCha8Rng::seed_from_u64(seed),
        folder: folder.path(),
        model: Model::of(&blank),
        history: History::new(blank),
        recovery: RecoveryFile::new(&Home::at(folder.path())),
        back: Vec::new(),
        forward: Vec::new(),
        is_typing: false,
        last_mark: FIRST_MARK,
        disk: BTreeMap::new(),
        ever_on_disk: BTreeSet::new(),
        excused: BTreeSet::new(),
        foreign: BTreeSet::new(),
        may_be_behind: false,
        clean: None,
        counts,
    };
    let name = FILES[seed as usize % FILES.len()];
    session.write_outside(name);
    session.foreign.clear();
    session.replace(open(&folder.path().join(name)).unwrap());
    (0..STEPS).for_each(|_| session.step(log));
}

#[test]
fn nothing_made_vanishes_without_a_question() {
    let sequences = std::env::var("NIMSCOPE_SEQUENCES").map_or(300, |it| it.parse().unwrap());
    let mut counts = BTreeMap::new();
    for seed in 0..sequences {
        let mut log = Vec::new();
        let attempt = std::panic::AssertUnwindSafe(|| run(seed, &mut counts, &mut log));
        let outcome = std::panic::catch_unwind(attempt);
        assert!(outcome.is_ok(), "seed {seed}, after:\n{}", log.join("\n"));
    }
    println!("{sequences} sequences of {STEPS} steps: {counts:?}");
    assert_eq!(counts.len(), 5, "something never happened: {counts:?}");
}
