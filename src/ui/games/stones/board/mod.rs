//! The board: drawn in as much detail as the zoom allows, and edited by pointer and keys.

mod actions;
mod camera;
mod compose;
mod detail;
mod edge_shape;
mod find;
mod focus;
mod frame;
mod gestures;
mod graph_layer;
mod hints;
mod hit;
mod input;
mod insert;
mod keys;
mod looks;
mod marks;
mod menu;
mod node_shape;
mod notes;
mod overlay;
mod overview;
mod raster;
mod rename;
mod scene;
mod selection;
mod target;
mod tool;
mod toolbar;

use std::ops::Range;
use std::sync::Arc;

use egui::{Pos2, Rect, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType};

pub use self::actions::ACTIONS;

use self::camera::Camera;
use self::detail::Detail;
use self::focus::Focus;
use self::frame::Frame;
use self::input::{BoardInput, Drag, Link, Release};
pub use self::marks::{BoardResponse, Hit, Marks, Rights, Shown, Values};
use self::target::Target;
use self::tool::Tool;
use crate::base::change::Revision;
use crate::base::words::{msg, tr};
use crate::games::stones::misere_marks;
use crate::stones::{Grundy, NodeId};
use crate::ui::cx::{Outbox, Request};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, icon};

/// The view state of one board: its camera, selection, gestures and caches.
#[derive(Default)]
pub struct BoardView {
    camera: Camera,
    scene: scene::Scene,
    layer: graph_layer::GraphLayer,
    overview: overview::Overview,
    is_from_afar: bool,
    /// It always shows the whole board, and has no toolbar.
    is_still: bool,
    /// Another view has the keys until this one is clicked or tabbed to.
    pub waits_for_focus: bool,
    focus: Focus,
    selection: selection::Selection,
    /// The nodes and the notes to be selected in the next frame, when the board has them.
    select_next: Option<[Range<usize>; 2]>,
    wants_focus: bool,
    /// To be brought into view in the next frame, and whether from close up.
    show_next: Option<(NodeId, bool)>,
    tool: Tool,
    /// Nodes and notes that are dropped go to the grid.
    snaps: bool,
    inserter: insert::Inserter,
    /// Where each note in view was last drawn.
    note_rects: Vec<(usize, Rect)>,
    /// The marks of misère play, for a shape.
    misere: Option<(Revision, Arc<[Grundy]>)>,
    drag: Option<Drag>,
    /// A link that waits for its second node.
    pending: Option<(Link, NodeId)>,
    last_click: Option<Pos2>,
    menu_at: Pos2,
    renaming: Option<rename::Renaming>,
    finder: Option<find::Finder>,
    /// The cycle that the last edit was refused for.
    cycle: Vec<NodeId>,
}

impl BoardView {
    /// For a small board within a page.
    pub fn still() -> Self {
        Self { is_still: true, ..Self::default() }
    }

    /// Forgets all about the last board, and fits the next one to the window.
    pub fn reset(&mut self) {
        *self = Self { tool: self.tool, snaps: self.snaps, ..Self::default() };
    }

    pub fn fit(&mut self) {
        self.camera.follows = true;
    }

    /// Selects `node` and goes to it, close enough to read it.
    pub fn reveal(&mut self, node: NodeId) {
        self.select_next = Some([node.index()..node.index() + 1, 0..0]);
        self.show_next = Some((node, true));
    }

    /// Pans to `node` if it is out of view.
    pub fn keep_in_view(&mut self, node: NodeId) {
        self.show_next = Some((node, false));
    }

    pub fn selected_node(&self) -> Option<NodeId> {
        self.selection.only_node()
    }

    /// Lights up the cycle that an edit was refused for, until the next press or edit.
    pub fn show_cycle(&mut self, nodes: Vec<NodeId>) {
        self.cycle = nodes;
    }

    /// Shows the open scenario's board, and passes its edits on to the history.
    pub fn edit(&mut self, ui: &mut Ui, out: &mut Outbox, shown: Shown) -> BoardResponse {
        let mut response = self.show(ui, out, shown);
        out.requests.extend(response.edits.drain(..).map(Request::Edit));
        response
    }

    /// Shows a board in all the space that is left.
    pub fn show(&mut self, ui: &mut Ui, out: &mut Outbox, shown: Shown) -> BoardResponse {
        let (rect, _) =
            ui.allocate_exact_size(ui.available_size().max(Vec2::splat(40.0)), Sense::hover());
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("board").max_rect(rect));
        ui.shrink_clip_rect(rect);
        let shape = shown.board.shape_revision();
        self.misere.take_if(|(known, _)| *known != shape);
        let misere = shown.misere.then(|| {
            self.misere
                .get_or_insert_with(|| (shape, misere_marks(shown.board.dag()).into()))
                .1
                .clone()
        });
        let shown = Shown { values: misere.as_deref().unwrap_or(shown.values), ..shown };
        self.catch_up(ui, &shown, rect);
        let canvas = ui.interact(rect, ui.id().with("canvas"), Sense::click_and_drag());
        canvas.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("Board")));
        if std::mem::take(&mut self.wants_focus) {
            canvas.request_focus();
        }

        let mut turn =
            BoardInput { shown: &shown, out, target: None, response: BoardResponse::default() };
        let before = (self.camera, self.focus, self.tool);
        let release = self.follow_pointer(ui, &canvas, &mut turn);
        self.follow_keys(ui, &canvas, &mut turn);
        if self.is_still {
            self.camera = before.0;
        }
        self.report(ui, &mut turn, release, canvas.has_focus());
        let drawn = self.paint(ui, &turn, release);
        self.context_menu(&canvas, &mut turn);
        if let Some(part) = self.inserter.show(ui, turn.out).filter(|_| shown.rights.nodes) {
            self.insert(&mut turn, msg!("inserting a board"), &part, None);
        }
        if shown.board.node_count() == 0
            && shown.board.notes().is_empty()
            && shown.rights.nodes
            && self.renaming.is_none()
        {
            let text = tr!(
                "Double-click to add a node, or paste a contest input with Ctrl+V. The library \
                 has boards to start from."
            );
            widgets::empty_state(
                &mut ui.new_child(UiBuilder::new().max_rect(rect.with_min_y(rect.top() + 40.0))),
                icon::GRAPH,
                tr!("An empty board"),
                text,
            );
        }
        if !self.is_still {
            self.toolbars(ui, &mut turn);
        }
        if let Some(renaming) = &mut self.renaming
            && !renaming.show(ui, self.camera, &mut turn)
        {
            self.renaming = None;
            self.wants_focus = ui.memory(|memory| memory.focused().is_none());
        }
        if (drawn, self.camera.follows, self.focus, self.tool)
            != (self.camera, before.0.follows, before.1, before.2)
            || self.show_next.is_some()
            || self.wants_focus
        {
            ui.ctx().request_repaint();
        }
        turn.response
    }

    /// Brings the view state in line with the board, which anything may have changed.
    fn catch_up(&mut self, ui: &Ui, shown: &Shown, rect: Rect) {
        if self.selection.follow(shown.board) {
            (self.drag, self.pending, self.renaming, self.cycle) = (None, None, None, Vec::new());
            if matches!(self.focus, Focus::Around { .. }) {
                self.set_focus(Focus::Whole);
            }
        }
        if !shown.rights.edits() {
            (self.pending, self.renaming, self.select_next) = (None, None, None);
            self.selection.keep_only_cursor();
        }
        self.renaming.take_if(|renaming| !renaming.is_of(shown.board));
        if !self.tool.is_allowed(shown.rights) {
            self.tool = Tool::Select;
        }
        let show_next = self.show_next.take().filter(|(node, _)| shown.has_node(*node));
        if show_next.is_some_and(|(node, closely)| closely && !self.scene.draws(node)) {
            self.focus = Focus::Whole;
        }
        let now = ui.input(|input| input.time);
        self.scene.update(
            shown,
            if shown.answers.is_some() { self.focus } else { Focus::Whole },
            now,
        );
        if self.scene.flash_left(now) > 0.0 {
            ui.ctx().request_repaint();
        }
        if let Some([nodes, notes]) = self.select_next.take() {
            self.selection.select_added(shown.board, nodes, notes);
        }
        self.cycle.retain(|&node| shown.has_node(node));
        self.camera.screen = rect;
        if self.camera.follows {
            let is_framed = !shown.marks.frames.is_empty();
            let bounds = self.scene.bounds.map(|it| it.expand(if is_framed { 24.0 } else { 0.0 }));
            self.camera.fit(bounds, shown.rights.edits());
        }
        if let Some((node, closely)) = show_next {
            let at = self.scene.places[node.index()];
            if closely && self.camera.zoom < 0.5 {
                self.camera.zoom = 0.9;
                self.camera.look_at(at);
            } else if !self.camera.follows && !rect.shrink(30.0).contains(self.camera.to_screen(at))
            {
                self.camera.look_at(at);
            }
        }
    }

    /// Paints the board, and gives the camera that it was painted with.
    fn paint(&mut self, ui: &mut Ui, turn: &BoardInput, release: Release) -> Camera {
        let mut frame = Frame {
            shown: turn.shown,
            scene: &self.scene,
            camera: self.camera,
            palette: Palette::of(ui),
            now: ui.input(|input| input.time),
            selection: &self.selection,
            shift: if let Release::Shift(by) = release { by } else { Vec2::ZERO },
            lit: if turn.target.is_some() { turn.out.pointed_at } else { turn.out.lit },
            node_tones: Default::default(),
            edge_tones: Default::default(),
        };
        frame.gather_tones(&self.cycle);
        let (detail, painter) = (Detail::choose(&frame), ui.painter().clone());
        self.is_from_afar = detail.from_afar;
        if detail.from_afar {
            self.overview.draw(ui, &painter, &frame, &detail);
        } else {
            overlay::grid(&painter, &frame);
            overlay::stubs(&painter, &frame, &detail);
        }
        notes::frames(&painter, &frame);
        self.layer.draw(&painter, &frame, &detail);
        notes::edge_labels(&painter, &frame, &self.layer, &detail);
        let hidden = self.renaming.as_ref().and_then(rename::Renaming::note);
        self.note_rects = notes::canvas_notes(ui, &frame, hidden);
        if self.scene.bounds.is_some() && self.selection.is_empty() {
            overlay::legend(&painter, &frame, &detail);
        }
        overlay::marks(&painter, &frame, &self.layer, &detail, &self.cycle);
        overlay::drag(&painter, &frame, release);
        if let Some(node) = turn.target.and_then(Target::node) {
            for handle in self.handles(turn.shown, node) {
                overlay::handle(
                    &painter,
                    &frame,
                    node,
                    handle,
                    turn.target == Some(Target::Handle(node, handle)),
                );
            }
        }
        self.name_nodes(ui, turn.shown, &detail.in_view);
        let drawn = self.camera;
        if self.scene.bounds.is_some_and(|bounds| !drawn.view().contains_rect(bounds))
            && self.scene.places.len() > 40
            && let Some(at) = self.overview.minimap(ui, &frame)
        {
            self.camera.look_at(at);
        }
        drawn
    }

    fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
        self.camera.follows = true;
    }

    /// Whether nodes may be moved: in a focus with a layout of its own, they are not where they seem.
    fn may_place(&self, shown: &Shown) -> bool {
        shown.rights.nodes && !self.scene.part.as_ref().is_some_and(|part| part.is_arranged())
    }
}
