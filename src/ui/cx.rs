//! What a view reads, and how it says what the user asked for.

use egui::{Context, Id};

use super::theme::Tone;
use crate::base::store::Home;
use crate::document::{Document, Gesture, SetArrangement, TypedText};
use crate::games::stones::EdgeId;
use crate::scenario::{Edit, Scenario, Setup};
use crate::stones::NodeId;
use crate::ui::analysis::stones::StonesAnalysis;

/// What the window is being used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Explore,
    Explain,
    Play,
    Debug,
    Puzzles,
}

/// A thing that lights up in every view while the pointer is on it in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoverTarget {
    Node(NodeId),
    Edge(EdgeId),
    Pile(usize),
}

/// An edit with its name, a message that completes "Undo …".
pub struct NamedEdit {
    pub name: &'static str,
    pub edit: Edit,
    pub gesture: Option<Gesture>,
}

/// What a view asks of the window. Requests are carried out in order, after all views are drawn.
pub enum Request {
    Edit(NamedEdit),
    /// Makes or changes a set, as a step of history that has this name.
    Arrange(&'static str, SetArrangement, Option<Gesture>),
    /// Replaces the document, after asking about unsaved work; then turns to the mode, if any.
    Open(Box<Document>, Option<Mode>),
    /// Opens a document that has the open one's rules, so that it need not ask about those.
    OpenAlike(Box<Document>),
    /// Asks for a file of cases, to open under this game, rules and framing.
    PickTests(Box<Setup>),
    /// Opens text in any format as if it were a file.
    OpenText(String),
    /// The same for text that the user wrote, which is then unsaved work.
    OpenTyped(String),
    Typed(TypedText),
    Mode(Mode),
    Case(usize),
    Say(Tone, String),
    /// Searches on, with the larger budget.
    SearchOn,
    StopSearch,
    /// Lists at least this many winning moves, if there are so many.
    ListMoves(usize),
    LayOut,
    /// Shows the whole board.
    Fit,
    /// Opens the Share dialog, for the case on show or its whole set.
    Share {
        is_of_set: bool,
    },
}

/// Which way a step through a history or a talk goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

/// A question for the room, with its answer once that is revealed.
#[derive(PartialEq)]
pub struct AudienceQuestion {
    pub text: String,
    pub answer: Option<(Tone, String)>,
}

/// What the views tell the shell afresh in every frame. The shell shows it in the next.
#[derive(Default, PartialEq)]
pub struct ViewReports {
    pub hint: Option<String>,
    pub has_selection: bool,
    /// The ways that a view's own history can go.
    pub own_history: Vec<Direction>,
    pub questions: Vec<AudienceQuestion>,
}

/// What the views say in one frame.
#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    pub now: ViewReports,
    pub before: ViewReports,
    /// What was pointed at in the last frame. It may no longer exist.
    pub lit: Option<HoverTarget>,
    pub pointed_at: Option<HoverTarget>,
    /// Undo and Redo that wait for the view with a history of its own.
    pub steps: Vec<Direction>,
    /// While presenting, how many answers the room may see.
    pub revealed: Option<usize>,
}

impl Outbox {
    /// Puts a question to the room, and gives whether its answer may be drawn, as it always may
    /// outside a presentation. Answers are revealed in the order of the calls.
    pub fn reveals(&mut self, question: &str, answer: impl FnOnce() -> (Tone, String)) -> bool {
        let Some(revealed) = self.revealed else { return true };
        let is_revealed = self.now.questions.len() < revealed;
        let answer = is_revealed.then(answer);
        self.now.questions.push(AudienceQuestion { text: question.to_owned(), answer });
        is_revealed
    }

    /// For a view with a history of its own, in every frame: Undo and Redo come to it, by key, menu
    /// or toolbar, for as long as it can take them. Gives the step that it should take now.
    pub fn own_history(&mut self, can_undo: bool, can_redo: bool) -> Option<Direction> {
        let ways = [can_undo.then_some(Direction::Back), can_redo.then_some(Direction::Forward)];
        self.now.own_history = ways.into_iter().flatten().collect();
        (!self.steps.is_empty()).then(|| self.steps.remove(0))
    }

    /// Enables Cut, Copy and Duplicate in the menu. They reach the view as their keys do.
    pub fn has_selection(&mut self) {
        self.now.has_selection = true;
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// One step of history. A refusal is shown in the status line.
    pub fn edit(&mut self, name: &'static str, edit: impl Into<Edit>) {
        self.ask(Request::Edit(NamedEdit { name, edit: edit.into(), gesture: None }));
    }

    /// Part of a drag or a spell of typing in `widget`: all of it is one step of history.
    pub fn edit_within(&mut self, widget: Id, name: &'static str, edit: Edit) {
        self.ask(Request::Edit(NamedEdit { name, edit, gesture: Some(Gesture(widget.value())) }));
    }

    /// Puts a message in the status line.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.ask(Request::Say(tone, text.into()));
    }

    /// Says in the status line what a click or a drag would do just now.
    pub fn hint(&mut self, text: impl Into<String>) {
        self.now.hint = Some(text.into());
    }

    pub fn point_at(&mut self, target: HoverTarget) {
        self.pointed_at = Some(target);
    }
}

/// All that a view is given for one frame.
pub struct Cx<'a> {
    pub document: &'a Document,
    /// The document's case on show.
    pub scenario: &'a Scenario,
    /// The answers for exactly this scenario's board.
    pub stones: &'a StonesAnalysis,
    pub home: &'a Home,
    pub out: &'a mut Outbox,
}

impl Cx<'_> {
    /// Changes the scenario's setup as one step of history, if `change` changes anything.
    pub fn set(&mut self, name: &'static str, change: impl FnOnce(&mut Setup)) {
        let edit = Edit::setup(self.scenario, change);
        if !edit.is_empty() {
            self.out.edit(name, edit);
        }
    }
}

/// Whether bare keys are free to be commands: no text field has the focus, and no dialog or menu is up.
pub fn keys_are_free(ctx: &Context) -> bool {
    let typing = ctx.text_edit_focused()
        || ctx
            .data(|data| data.get_temp(typing_id()))
            .is_some_and(|id: Id| ctx.memory(|memory| memory.has_focus(id)));
    !typing && !is_modal(ctx) && !egui::Popup::is_any_open(ctx)
}

pub fn is_modal(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether the window is presenting. PageDown and PageUp are then a view's to take for its steps.
pub fn is_presenting(ctx: &Context) -> bool {
    presenting(ctx).is_presenting
}

/// Whether the view on show has questions for the room. Its panes are then folded away.
pub fn is_asking(ctx: &Context) -> bool {
    presenting(ctx).is_asking
}

pub fn set_presenting(ctx: &Context, is_presenting: bool, is_asking: bool) {
    ctx.data_mut(|data| {
        data.insert_temp(Id::new("presenting"), Presenting { is_presenting, is_asking })
    });
}

#[derive(Clone, Copy, Default)]
struct Presenting {
    is_presenting: bool,
    is_asking: bool,
}

fn presenting(ctx: &Context) -> Presenting {
    ctx.data(|data| data.get_temp(Id::new("presenting"))).unwrap_or_default()
}

/// Declares that `widget` takes typing while it has the focus, though it is no `TextEdit`.
pub fn takes_typing(ctx: &Context, widget: Id) {
    ctx.data_mut(|data| data.insert_temp(typing_id(), widget));
}

fn typing_id() -> Id {
    Id::new("takes typing")
}
