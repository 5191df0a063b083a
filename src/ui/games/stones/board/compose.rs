//! Working on the selection as a whole: the clipboard, moving, colouring and tidying.

use egui::{Context, Event, Pos2, Vec2};

use super::actions::Action;
use super::camera::{point, pos};
use super::{BoardInput, BoardView};
use crate::base::change::Patch;
use crate::base::words::{msg, tr, trn};
use crate::formats::share;
use crate::games::stones::layout::{Alignment, GRID, Point};
use crate::games::stones::{Board, BoardEdit, CanvasNote, Tint};
use crate::scenario::Scenario;
use crate::ui::theme::Tone;

/// Follows the share line of a copied selection. Pasted, that joins the board, while any other
/// text opens as a document. A reader of share lines passes over it.
const PART: &str = "#part";

impl BoardView {
    /// Takes the clipboard's events that are about the selection, and leaves the rest to the shell.
    pub(super) fn follow_clipboard(
        &mut self,
        ctx: &Context,
        turn: &mut BoardInput,
        pointer: Option<Pos2>,
    ) {
        let is_ours = |event: &mut Event| match event {
            Event::Copy | Event::Cut => self.can(turn.shown, Action::Copy),
            Event::Paste(text) => text.trim_end().ends_with(PART) && turn.shown.rights.nodes,
            _ => false,
        };
        let events: Vec<_> = ctx.input_mut(|input| input.events.extract_if(.., is_ours).collect());
        // Each edit is worked out against the board as it stands, so a frame takes only one.
        match events.last() {
            Some(Event::Paste(text)) => match share::decode(text) {
                Ok(part) => self.insert(
                    turn,
                    msg!("paste"),
                    part.board(),
                    pointer.map(|at| self.snapped(at)),
                ),
                Err(problem) => {
                    turn.out.say(Tone::Bad, tr!("Nothing was pasted: {problem}.", problem))
                }
            },
            Some(Event::Cut) => self.act(ctx, turn, Action::Cut, Pos2::ZERO),
            Some(_) => self.copy(ctx, turn),
            None => {}
        }
    }

    pub(super) fn selected_part(&self, board: &Board) -> Board {
        board.part(&self.selection.nodes, self.selection.notes.iter().copied())
    }

    pub(super) fn copy(&self, ctx: &Context, turn: &mut BoardInput) {
        let part = Scenario::default().with_board(self.selected_part(turn.shown.board));
        ctx.copy_text(share::encode(&part) + PART);
        let said = match part.board().node_count() {
            0 => trn!(part.board().notes().len(), "Copied {count} note", "Copied {count} notes"),
            nodes => trn!(nodes, "Copied {count} node", "Copied {count} nodes"),
        };
        turn.out.say(Tone::Good, said);
    }

    /// Adds `part` to the board, selected and in view.
    pub(super) fn insert(
        &mut self,
        turn: &mut BoardInput,
        name: &'static str,
        part: &Board,
        middle: Option<Point>,
    ) {
        let board = turn.shown.board;
        self.select_next = Some([board.node_count()..usize::MAX, board.notes().len()..usize::MAX]);
        self.set_focus(super::Focus::Whole);
        turn.edit(name, BoardEdit::insert(board, part, middle));
    }

    pub(super) fn delete(&mut self, turn: &mut BoardInput, name: &'static str) {
        let selection = &self.selection;
        let nodes: Vec<_> =
            selection.nodes.iter().copied().filter(|_| turn.shown.rights.nodes).collect();
        let edges: Vec<_> = selection.edges.iter().copied().collect();
        let notes = BoardEdit::Notes(Patch::remove(selection.notes.iter().copied()));
        turn.edit(
            name,
            BoardEdit::All(vec![BoardEdit::remove(turn.shown.board, &nodes, &edges), notes]),
        );
        self.camera.follows = false;
    }

    pub(super) fn shift_selection(&mut self, turn: &mut BoardInput, by: Vec2) {
        let (board, moved) = (turn.shown.board, |at| point(pos(at) + by));
        let places = self.selection.nodes.iter().map(|&node| (node, moved(board.node(node).at)));
        let notes = self.selection.notes.iter().map(|&at| (at, &board.notes()[at]));
        let notes = notes.map(|(at, note)| (at, CanvasNote { at: moved(note.at), ..note.clone() }));
        if by.round() != Vec2::ZERO {
            let edits =
                vec![BoardEdit::Place(places.collect()), BoardEdit::Notes(Patch::replace(notes))];
            turn.edit(msg!("move nodes"), BoardEdit::All(edits));
        }
        self.camera.follows = false;
    }

    pub(super) fn arrange(&mut self, turn: &mut BoardInput, how: Alignment) {
        let (board, nodes) = (turn.shown.board, self.selection.nodes.iter().copied());
        let mut places: Vec<_> = nodes.clone().map(|node| board.node(node).at).collect();
        how.apply(&mut places);
        let moved = nodes.zip(places).filter(|(node, at)| board.node(*node).at != *at);
        turn.edit(msg!("arrange nodes"), BoardEdit::Place(moved.collect()));
    }

    pub(super) fn colour(&self, turn: &mut BoardInput, tint: Option<Tint>) {
        let others =
            self.selection.nodes.iter().filter(|&&node| turn.shown.board.node(node).tint != tint);
        turn.edit(
            msg!("colour nodes"),
            BoardEdit::Tint(others.map(|&node| (node, tint)).collect()),
        );
    }

    /// Where something that is dropped at `at` comes to rest.
    pub(super) fn snapped(&self, at: Pos2) -> Point {
        point(if self.snaps { (at / GRID).round() * GRID } else { at })
    }
}
