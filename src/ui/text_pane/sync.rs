//! Keeps the text and the scenario the same, whichever changes. Large work waits for a pause, and is
//! then done off the interface thread.

use std::sync::Arc;

use egui::{Context, Event, Id};

use super::editor::Editor;
use super::roles::NumberRoles;
use super::scripted::ScriptReading;
use crate::base::change::Revision;
use crate::base::query::Query;
use crate::base::words::{Language, language};
use crate::document::typed::Text;
use crate::document::typed::plan::{CaseWithNodes, PlannedEdit, Planner};
use crate::document::typed::reading::{ParsedText, TextError, TextFix, TextReader};
use crate::document::{Gesture, TypedText, text_revisions};
use crate::formats::judge;
use crate::games::stones::Node;
use crate::games::{Case, Game, PositionKind};
use crate::scenario::{Edit, Framing, Layout, Scenario, Series};
use crate::ui::cx::{Cx, Request};
use crate::ui::games::rule::try_as_sample;
use crate::ui::wake::waker;

/// The most numbers that are read or written within a frame.
const QUICK_NUMBERS: usize = 4000;
/// The most nodes that are given places within a frame.
const QUICK_NODES: usize = 200;
/// How long the hands must rest before larger work starts, in seconds.
const PAUSE: f64 = 0.25;

/// Names a case's content.
#[derive(Clone, Copy, PartialEq)]
struct CaseKey {
    case: (Revision, Game),
    content: [Revision; 2],
    framing: (Option<Layout>, Option<Series>, Option<usize>),
    is_scripted: bool,
}

impl CaseKey {
    fn of(cx: &Cx) -> Self {
        let game = cx.scenario.game();
        let Framing { layout, series, heaps, .. } = cx.scenario.setup().framing;
        Self {
            case: (cx.document.shown_id(), game),
            content: text_revisions(cx.scenario, game),
            framing: (layout, series, heaps),
            is_scripted: game == Game::Rule && cx.scenario.setup().reads_text(),
        }
    }
}

type ReadOutcome = Result<(ParsedText, PlannedEdit), TextError>;

#[derive(Default)]
enum SyncWork {
    #[default]
    Nothing,
    WriteAt(f64),
    Writing(Query<Text>),
    ReadAt(f64),
    Reading(Query<ReadOutcome>),
}

#[derive(Default)]
pub struct TextSync {
    key: Option<CaseKey>,
    /// The scenario's case, unless its text has yet to be written.
    case: Arc<Case>,
    /// What the text was written in, and is read in.
    pub framing: Framing,
    /// What the scenario will be once the edit that was just asked for is made.
    expected: Option<Arc<Case>>,
    /// The board's nodes, in a form that a worker can share.
    nodes: (Revision, Arc<[Node]>),
    earlier: Option<CaseWithNodes>,
    work: SyncWork,
    /// It follows the text while a script's own `input` reads that, whoever changes either.
    pub script: ScriptReading,
    is_imported: bool,
    /// Unfinished text that the document has, to be shown once the case's own is written.
    draft: Option<Text>,
    /// The document's unfinished text as the pane last knew it. Undo and Redo may change that.
    reported: Option<Text>,
    /// What the user did in this frame, and the edit that the text was found to ask for.
    gesture: Option<Gesture>,
    edit: Option<Edit>,
    /// The text that is about to be written over is unfinished.
    was_unfinished: bool,
    pub problem: Option<TextError>,
    pub note: Option<String>,
    /// That of `problem` and `note`.
    language: Language,
}

impl TextSync {
    /// Whether the text is an older scenario's, and about to be replaced.
    pub fn is_stale(&self) -> bool {
        matches!(self.work, SyncWork::WriteAt(_) | SyncWork::Writing(_))
    }

    pub fn is_scripted(&self) -> bool {
        self.key.is_some_and(|key| key.is_scripted)
    }

    /// What is wrong with the typed text, or else with the scenario's own case.
    pub fn error(&self, scenario: &Scenario) -> Option<&TextError> {
        let is_own = !self.is_busy() && scenario.holds(Game::Rule);
        self.problem.as_ref().or(self.script.error().filter(|_| is_own))
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.work, SyncWork::Nothing)
    }

    pub fn roles(&self, text: &Text) -> NumberRoles<'_> {
        let case = self.expected.as_ref().unwrap_or(&self.case);
        let mut roles = NumberRoles::new(
            text,
            (self.framing == Framing::default()).then_some(case),
            !self.is_busy() && self.problem.is_none(),
        );
        roles.labels = self.script.labels();
        roles
    }

    /// Brings the text up to date with the scenario.
    pub fn follow_scenario(&mut self, ctx: &Context, cx: &Cx, editor: &mut Editor) {
        let (key, now) = (CaseKey::of(cx), ctx.input(|input| input.time));
        let (old, expected) = (self.key.replace(key), self.expected.take());
        let is_same_case = old.is_some_and(|old| old.case == key.case);
        let is_small = number_count(cx.scenario) <= QUICK_NUMBERS;
        let is_in_step = is_same_case && are_copies(self.reported.as_ref(), cx.document.draft());
        match expected {
            _ if is_in_step && old == Some(key) => {}
            Some(case) if is_in_step && is_case_of(cx.scenario, &case) => self.case = case,
            _ => {
                if !is_same_case {
                    (*editor, self.was_unfinished) = Default::default();
                }
                self.draft = cx.document.draft().cloned();
                self.reported = self.draft.clone();
                (self.problem, self.note, self.earlier) = (None, None, None);
                self.work =
                    SyncWork::WriteAt(if is_small || !is_same_case { now } else { now + PAUSE });
            }
        }
        let text = match &mut self.work {
            &mut SyncWork::WriteAt(due) if now < due => {
                return ctx.request_repaint_after_secs((due - now) as f32);
            }
            SyncWork::WriteAt(_) => {
                self.case = Arc::new(cx.scenario.case(cx.scenario.game()));
                self.framing = judge::framing_for(&self.case, &cx.scenario.setup().framing);
                let (case, framing) = (self.case.clone(), self.framing.clone());
                let write = move || Text::new(judge::write_input(&case, &framing).trim_end());
                if !is_small {
                    self.work = SyncWork::Writing(Query::start(waker(ctx), move |_| write()));
                    return;
                }
                Some(write())
            }
            SyncWork::Writing(query) => query.take().ended(Text::default),
            _ => None,
        };
        if let Some(text) = text {
            editor.reset(text, std::mem::take(&mut self.was_unfinished));
            self.work = SyncWork::Nothing;
            if let Some(draft) = self.draft.take() {
                editor.replace_all(draft);
                self.read_soon(ctx, editor.text(), false);
            }
        }
    }

    /// Notes that the user changed the text. It `is_imported` if it was pasted whole.
    pub fn text_changed(&mut self, ctx: &Context, text: &Text, is_imported: bool) {
        self.gesture = Some(Gesture(Id::new("typing the judge text").value()));
        self.read_soon(ctx, text, is_imported);
    }

    fn read_soon(&mut self, ctx: &Context, text: &Text, is_imported: bool) {
        let pause = if is_imported || is_short(text) { 0.0 } else { PAUSE };
        self.work = SyncWork::ReadAt(ctx.input(|input| input.time) + pause);
        self.is_imported = is_imported;
        // The offer was worked out for the text as it was.
        if let Some(problem) = &mut self.problem {
            problem.offer = None;
        }
    }

    /// Brings the scenario up to date with the text.
    pub fn follow_text(&mut self, ctx: &Context, cx: &mut Cx, editor: &Editor) {
        let now = ctx.input(|input| input.time);
        let mut is_outdated = std::mem::replace(&mut self.language, language()) != self.language;
        let is_scripted = self.is_scripted();
        if !is_scripted {
            self.script = ScriptReading::default();
        } else if !self.is_stale() {
            is_outdated |= self.script.follow(ctx, editor.text(), cx.scenario.setup());
        }
        if is_outdated && !self.is_busy() && (self.problem.is_some() || self.note.is_some()) {
            self.read_soon(ctx, editor.text(), false);
        }
        let outcome = match &mut self.work {
            &mut SyncWork::ReadAt(due) if now < due => {
                return ctx.request_repaint_after_secs((due - now) as f32);
            }
            SyncWork::ReadAt(_) if is_scripted => self.script.case().map(|case| {
                let parsed = ParsedText { case: case?, note: None };
                let plan = self.base(cx.scenario).plan(&parsed.case, false);
                Ok((parsed, plan))
            }),
            SyncWork::ReadAt(_) => self.start_reading(ctx, cx.scenario, editor.text().clone()),
            // Another edit may be made in this frame, and the plan would not fit after it.
            SyncWork::Reading(_) if ctx.input(|input| input.events.iter().any(is_press)) => {
                return ctx.request_repaint();
            }
            SyncWork::Reading(query) => query.take().ended(|| Err(TextError::unread())),
            _ => None,
        };
        let Some(outcome) = outcome else { return };
        (self.work, self.problem, self.note) = (SyncWork::Nothing, None, None);
        match outcome {
            Ok((ParsedText { case, note }, PlannedEdit { edit, is_new, earlier })) => {
                (self.expected, self.note, self.earlier) = (Some(Arc::new(case)), note, earlier);
                self.edit = Some(edit).filter(|edit| !edit.is_empty());
                if is_new {
                    cx.out.ask(Request::Fit);
                }
            }
            Err(TextError { offer: Some(TextFix::Open), .. }) if self.is_imported => {
                // Should the user think better of it, the pane shows the scenario again.
                cx.out.ask(Request::OpenText(editor.text().whole()));
                self.work = SyncWork::WriteAt(0.0);
            }
            Err(TextError { offer: Some(TextFix::TryAsSample), .. }) if self.is_imported => {
                try_as_sample(ctx, &editor.text().whole());
                self.work = SyncWork::WriteAt(0.0);
            }
            Err(problem) => self.problem = Some(problem),
        }
    }

    /// Tells the document of the edit, and of text that is not yet its position, so that it is not
    /// lost unasked.
    pub fn report(&mut self, cx: &mut Cx, text: &Text) {
        let is_unread = matches!(self.work, SyncWork::ReadAt(_) | SyncWork::Reading(_));
        let own = (is_unread || self.problem.is_some()).then_some(text);
        self.was_unfinished = own.is_some() || self.was_unfinished && self.is_stale();
        let (draft, gesture) = (own.or(self.draft.as_ref()).cloned(), self.gesture.take());
        if self.edit.is_some() || !are_copies(draft.as_ref(), self.reported.as_ref()) {
            self.reported = draft.clone();
            let edit = self.edit.take().unwrap_or(Edit::NOTHING);
            // First, for what else is asked for in this frame may turn to another case.
            cx.out.requests.insert(0, Request::Typed(TypedText { edit, draft, gesture }));
        }
    }

    /// Gives up the text for the scenario's.
    pub fn revert(&mut self) {
        (self.problem, self.work) = (None, SyncWork::WriteAt(0.0));
        self.gesture = Some(Gesture(Id::new("reverting the judge text").value()));
    }

    fn start_reading(
        &mut self,
        ctx: &Context,
        scenario: &Scenario,
        text: Text,
    ) -> Option<ReadOutcome> {
        let (base, game, is_imported) = (self.base(scenario), scenario.game(), self.is_imported);
        let framing = self.framing.clone();
        let read = move |text: &Text, cancel| {
            TextReader { game, framing: framing.clone(), cancel }.read(text, is_imported)
        };
        let is_light = |parsed: &ParsedText| match &parsed.case {
            Case::Stones(case) => case.dag().node_count() <= base.now.nodes.len().max(QUICK_NODES),
            Case::Piles(_) | Case::Text(_) => true,
        };
        let early = is_short(&text).then(|| read(&text, None));
        let is_quick = early.as_ref().is_some_and(|early| early.as_ref().map_or(true, is_light));
        let finish = move |cancel| {
            let parsed = early.unwrap_or_else(|| read(&text, cancel))?;
            let plan = base.plan(&parsed.case, is_imported);
            Ok((parsed, plan))
        };
        if is_quick {
            return Some(finish(None));
        }
        self.work = SyncWork::Reading(Query::start(waker(ctx), |worker| {
            finish(Some(worker.cancel.clone()))
        }));
        None
    }

    fn base(&mut self, scenario: &Scenario) -> Planner {
        let mut base = Planner {
            now: CaseWithNodes { case: self.case.clone(), nodes: Arc::default() },
            first_node: self.framing.layout_for(Game::Stones).first_node(),
            locked_edges: Default::default(),
            earlier: self.earlier.clone(),
        };
        if let Case::Stones(_) = *self.case {
            let board = scenario.board();
            if self.nodes.0 != board.look_revision() {
                self.nodes =
                    (board.look_revision(), board.nodes().map(|(_, node)| node.clone()).collect());
            }
            base.now.nodes = self.nodes.1.clone();
            let locked = board.edges().filter(|(_, edge)| edge.locked);
            base.locked_edges = locked.map(|(_, edge)| (edge.from, edge.to)).collect();
        }
        base
    }
}

fn are_copies(one: Option<&Text>, other: Option<&Text>) -> bool {
    one.map_or(other.is_none(), |one| other.is_some_and(|other| one.is_copy_of(other)))
}

fn is_short(text: &Text) -> bool {
    text.extent().numbers <= QUICK_NUMBERS && text.len() <= 24 * QUICK_NUMBERS
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::PointerButton { .. })
}

fn number_count(scenario: &Scenario) -> usize {
    match scenario.game().position_kind() {
        PositionKind::Board => 2 * scenario.board().edge_count() + scenario.board().stones().len(),
        PositionKind::Piles => scenario.piles().len() + scenario.input().len() / 8,
    }
}

fn is_case_of(scenario: &Scenario, case: &Case) -> bool {
    let board = scenario.board();
    match case {
        Case::Piles(piles) => scenario.piles() == piles,
        Case::Text(text) => scenario.input().trim() == text.trim(),
        Case::Stones(case) => {
            let edges = board.edges().map(|(_, edge)| (edge.from, edge.to));
            (board.node_count(), board.stones()) == (case.dag().node_count(), case.stones())
                && edges.eq(case.edges().iter().copied())
        }
    }
}
