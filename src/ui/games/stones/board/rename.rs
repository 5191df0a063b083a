//! The field in which a label or a note is typed, where that stands on the board.

use egui::{Key, KeyboardShortcut, Modifiers, Pos2, Rect, TextEdit, Ui, vec2};

use super::BoardInput;
use super::camera::{Camera, pos};
use crate::base::change::{Patch, Revision};
use crate::base::words::{msg, tr};
use crate::games::stones::layout::Point;
use crate::games::stones::{Board, BoardEdit, CanvasNote, EdgeId};
use crate::stones::NodeId;
use crate::ui::{keys, widgets};

/// What the text is for.
#[derive(Clone, Copy)]
pub enum Named {
    Node(NodeId),
    Edge(EdgeId),
    Note(usize),
    NewNote(Point),
}

pub struct Renaming {
    named: Named,
    /// Its ids mean nothing on another board.
    board: [Revision; 2],
    at: Pos2,
    before: String,
    text: String,
    is_new: bool,
}

fn revisions(board: &Board) -> [Revision; 2] {
    [board.shape_revision(), board.look_revision()]
}

impl Renaming {
    /// `places` are where the nodes are drawn.
    pub fn new(board: &Board, places: &[Pos2], named: Named) -> Self {
        let (at, text) = match named {
            Named::Node(node) => (places[node.index()], board.label(node).to_owned()),
            Named::Edge(id) => {
                let [from, to] =
                    [board.edge(id).from, board.edge(id).to].map(|end| places[end.index()]);
                (from.lerp(to, 0.5), board.edge_labels().get(&id).cloned().unwrap_or_default())
            }
            Named::Note(note) => (pos(board.notes()[note].at), board.notes()[note].text.clone()),
            Named::NewNote(at) => (pos(at), String::new()),
        };
        Self { named, board: revisions(board), at, before: text.clone(), text, is_new: true }
    }

    pub fn is_of(&self, board: &Board) -> bool {
        self.board == revisions(board)
    }

    /// The note that the field stands in for.
    pub fn note(&self) -> Option<usize> {
        if let Named::Note(note) = self.named { Some(note) } else { None }
    }

    /// Gives whether the field stays open.
    pub fn show(&mut self, ui: &mut Ui, camera: Camera, turn: &mut BoardInput) -> bool {
        let id = ui.id().with("rename");
        let is_new = std::mem::take(&mut self.is_new);
        if is_new {
            keys::type_over(ui, id, &self.text);
        }
        let (field, size, name) = if matches!(self.named, Named::Note(_) | Named::NewNote(_)) {
            turn.out.hint(tr!(
                "Type the note · Enter keeps it · Shift+Enter starts a line · Esc cancels"
            ));
            let height = 10.0 + 18.0 * self.text.split('\n').count().min(12) as f32;
            let new_line = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
            (
                TextEdit::multiline(&mut self.text).desired_rows(1).return_key(new_line),
                vec2(260.0, height),
                tr!("Note"),
            )
        } else {
            turn.out.hint(tr!("Type the label · Enter keeps it · Esc leaves it as it was"));
            (TextEdit::singleline(&mut self.text), vec2(130.0, 28.0), tr!("Label"))
        };
        let room = camera.screen.shrink2(size.min(camera.screen.size()) / 2.0);
        let rect =
            Rect::from_center_size(camera.to_screen(self.at).max(room.min).min(room.max), size);
        let field = widgets::named(
            ui.place(rect, field.id(id).horizontal_align(egui::Align::Center).margin(5)),
            name,
        );
        if is_new {
            field.request_focus();
        } else if ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift) {
            field.surrender_focus();
        }
        if is_new || field.has_focus() {
            return true;
        }
        if !ui.input(|input| input.key_pressed(Key::Escape)) && self.text.trim() != self.before {
            self.keep(turn);
        }
        false
    }

    fn keep(&self, turn: &mut BoardInput) {
        let (text, notes) = (self.text.trim().to_owned(), turn.shown.board.notes());
        let patch = match self.named {
            Named::Node(node) => {
                return turn.edit(msg!("rename"), BoardEdit::Rename(vec![(node, text)]));
            }
            Named::Edge(edge) => {
                return turn.edit(msg!("label an edge"), BoardEdit::LabelEdges(vec![(edge, text)]));
            }
            Named::Note(note) if text.is_empty() => Patch::remove([note]),
            Named::Note(note) => Patch::replace([(note, CanvasNote { text, ..notes[note] })]),
            Named::NewNote(at) => Patch::insert(notes.len(), [CanvasNote { text, at }]),
        };
        turn.edit(msg!("write a note"), BoardEdit::Notes(patch));
    }
}
