//! The rows in view: line numbers, words in the colour of their roles, and remarks beside them.

use egui::text::LayoutJob;
use egui::{Align2, Color32, Painter, Rect, Stroke, TextFormat, Ui, pos2};

use super::area::{FONT_SIZE, TextArea};
use super::editor::Editor;
use super::roles::{NumberRole, NumberRoles};
use super::rows::{TextRow, width};
use super::scripted;
use crate::base::words::{shortened, tr};
use crate::document::typed::scripted::InputVariable;
use crate::document::typed::words::{Token, TokenKind};
use crate::games::stones::Board;
use crate::ui::cx::HoverTarget;
use crate::ui::theme::{self, Palette, Tone};
use crate::ui::widgets::{Ink, Paint};

/// One frame's view of the text.
pub struct Page<'a> {
    area: TextArea,
    editor: &'a Editor,
    rows: Vec<TextRow<'a>>,
    words: Vec<(Token, Option<NumberRole>)>,
    variables: &'a [InputVariable],
}

/// How the page is to look.
pub struct Highlights<'a> {
    pub has_focus: bool,
    pub is_stale: bool,
    pub is_piles: bool,
    pub broken_line: Option<usize>,
    pub lit: Option<HoverTarget>,
    pub board: &'a Board,
}

impl<'a> Page<'a> {
    pub fn new(area: TextArea, editor: &'a Editor, roles: NumberRoles<'a>) -> Self {
        let rows = area.rows(editor);
        let seen = rows.first().map_or(0, |row| row.start)..rows.last().map_or(0, TextRow::end);
        let words = editor
            .text()
            .words(seen.clone())
            .filter(|word| word.range.end > seen.start && word.range.start < seen.end);
        let words =
            words.map(|word| (roles.of(&word), word)).map(|(role, word)| (word, role)).collect();
        let variables = roles.labels.map_or(&[][..], |labels| &labels.variables);
        Self { area, editor, rows, words, variables }
    }

    pub fn visible_text(&self) -> String {
        self.editor.text().slice(
            self.rows.first().map_or(0, |row| row.start)..self.rows.last().map_or(0, TextRow::end),
        )
    }

    fn words_in(&self, row: &TextRow) -> &[(Token, Option<NumberRole>)] {
        let first = self.words.partition_point(|(word, _)| word.range.end <= row.start);
        let count = self.words[first..].partition_point(|(word, _)| word.range.start < row.end());
        &self.words[first..first + count]
    }

    /// The row at `pointer`, and the role of the word there.
    fn role_at(&self, pointer: egui::Pos2) -> Option<(&TextRow<'a>, Option<NumberRole>)> {
        let (column, index) = self.area.locate(pointer);
        let row = self.rows.get(usize::try_from(index).ok()?)?;
        let columns = |word: &Token| {
            row.column_of(word.range.start) as f32 - 0.5..row.column_of(word.range.end) as f32 + 0.5
        };
        let under = self.words_in(row).iter().find(|(word, _)| columns(word).contains(&column));
        Some((row, under.and_then(|(_, role)| *role)))
    }

    pub fn variable_at(&self, pointer: egui::Pos2) -> Option<&'a InputVariable> {
        let Some(NumberRole::Variable(place)) = self.role_at(pointer)?.1 else { return None };
        self.variables.get(place)
    }

    /// The thing at `pointer`: a number's node or pile, or the edge that has the row to itself.
    pub fn target_at(&self, pointer: egui::Pos2) -> Option<HoverTarget> {
        let (row, role) = self.role_at(pointer)?;
        role.and_then(NumberRole::target).or_else(|| match self.roles_in(row)[..] {
            [NumberRole::End(edge, _), NumberRole::End(same, _)] if edge == same => {
                Some(HoverTarget::Edge(edge))
            }
            _ => None,
        })
    }

    fn roles_in(&self, row: &TextRow) -> Vec<NumberRole> {
        self.words_in(row).iter().filter_map(|(_, role)| *role).collect()
    }

    /// Where the cursor is, if it is in view.
    pub fn cursor_rect(&self) -> Option<Rect> {
        let at = self.editor.cursor();
        let index = self
            .rows
            .iter()
            .position(|row| (row.start..row.end() + usize::from(row.ends_line)).contains(&at))?;
        let column = self.rows[index].column_of(at);
        Some(self.area.cells(index, column..column).shrink2(egui::vec2(0.0, 2.0)))
    }

    pub fn paint(&self, ui: &Ui, look: &Highlights) {
        let palette = Palette::of(ui);
        let rim = match look {
            Highlights { broken_line: Some(_), .. } => palette.bad,
            Highlights { has_focus: true, .. } => palette.accent,
            _ => palette.line,
        };
        ui.painter().boxed(self.area.rect, 8, palette.canvas, (1.0, rim));
        let mut painter = ui.painter_at(self.area.rect.shrink(1.0));
        painter.multiply_opacity(if look.is_stale { 0.55 } else { 1.0 });
        // Without a rule, the line numbers would read as a column of the text.
        let rule = self.area.cells(0, 0..0).left() - 7.0;
        painter.vline(rule, self.area.rect.y_range(), Stroke::new(1.0, palette.line));
        for index in 0..self.rows.len() {
            self.paint_margin(&painter, index, look);
            self.paint_selection(&painter, index, look);
            self.paint_words(&painter, index, look);
            self.paint_remark(&painter, index, look);
        }
        if let Some(cursor) = self.cursor_rect().filter(|_| look.has_focus) {
            let end = self.paint_preedit(&painter, cursor);
            painter.vline(end, cursor.y_range(), Stroke::new(2.0, palette.accent));
        }
    }

    /// Underlined, over whatever follows `cursor`. Gives where it ends.
    fn paint_preedit(&self, painter: &Painter, cursor: Rect) -> f32 {
        let (palette, text) = (Palette::of(painter.ctx()), self.editor.preedit.clone());
        let galley = painter.layout_no_wrap(text, theme::mono(FONT_SIZE), palette.text);
        let left = cursor.left().min(self.area.rect.right() - 4.0 - galley.size().x);
        let rect = cursor.with_min_x(left).with_max_x(left + galley.size().x);
        if !galley.is_empty() {
            painter.rect_filled(rect, 0, palette.wash(Tone::Accent));
            painter.hline(rect.x_range(), rect.bottom(), Stroke::new(1.5, palette.accent));
            painter.galley(rect.center() - galley.size() / 2.0, galley, palette.text);
        }
        rect.right()
    }

    fn paint_margin(&self, painter: &Painter, index: usize, look: &Highlights) {
        let (row, band, palette) =
            (&self.rows[index], self.area.band(index), Palette::of(painter.ctx()));
        let mut colour = palette.weak.gamma_multiply(0.7);
        if look.broken_line == Some(row.line) {
            colour = palette.bad;
            painter.rect_filled(band, 0, colour.gamma_multiply(0.16));
            painter.rect_filled(band.with_max_x(band.left() + 3.0), 0, colour);
        } else if look.has_focus && self.editor.text().line_at(self.editor.cursor()) == row.line {
            colour = palette.text;
        }
        if row.starts_line || index == 0 {
            let at = pos2(self.area.cells(index, 0..0).left() - 13.0, band.center().y);
            Ink::mono(FONT_SIZE * 0.85, colour).right(painter, at, row.line);
        }
    }

    fn paint_selection(&self, painter: &Painter, index: usize, look: &Highlights) {
        let (row, selection) = (&self.rows[index], self.editor.selection());
        let takes_break = row.ends_line && selection.contains(&row.end());
        let columns =
            row.column_of(selection.start)..row.column_of(selection.end) + usize::from(takes_break);
        if !columns.is_empty() && look.has_focus {
            let fill = Palette::of(painter.ctx()).accent.gamma_multiply(0.3);
            painter.rect_filled(self.area.cells(index, columns), 2, fill);
        }
    }

    fn paint_words(&self, painter: &Painter, index: usize, look: &Highlights) {
        let (row, palette) = (&self.rows[index], Palette::of(painter.ctx()));
        for (word, role) in self.words_in(row) {
            let (start, end) = (word.range.start.max(row.start), word.range.end.min(row.end()));
            let columns = row.column_of(start)..row.column_of(end);
            if role.zip(look.lit).is_some_and(|(role, lit)| role.is_part_of(lit)) {
                let rect = self.area.cells(index, columns.clone()).expand2(egui::vec2(3.0, -1.0));
                painter.boxed(rect, 4, palette.accent.gamma_multiply(0.22), (1.0, palette.accent));
            }
            let colour = match (word.kind, role) {
                (_, Some(NumberRole::Variable(place))) => scripted::colour(palette, *place),
                (TokenKind::Comment, _) => palette.weak,
                (_, Some(NumberRole::Count)) => palette.accent,
                (_, Some(NumberRole::Stone(_))) => palette.tone(Tone::Warn),
                _ => palette.text,
            };
            self.write(
                painter,
                index,
                columns.start,
                &row.text[start - row.start..end - row.start],
                colour,
            );
        }
    }

    fn write(
        &self,
        painter: &Painter,
        index: usize,
        mut column: usize,
        text: &str,
        colour: Color32,
    ) {
        // A glyph from another font has another width, so each is set in its cell.
        for run in text.split_inclusive(|character: char| !character.is_ascii()) {
            let at = self.area.cells(index, column..column).left_center();
            Ink::mono(FONT_SIZE, colour).left(painter, at, run);
            column += run.chars().map(width).sum::<usize>();
        }
    }

    /// The names of those that read `row`, each in its colour.
    fn variables_in(&self, row: &TextRow, palette: &Palette) -> LayoutJob {
        let (mut roles, mut job) = (self.roles_in(row), LayoutJob::default());
        roles.dedup();
        for role in roles {
            let NumberRole::Variable(place) = role else { continue };
            let colour = scripted::colour(palette, place).gamma_multiply(0.8);
            let format = TextFormat::simple(theme::mono(11.0), colour);
            job.append(&self.variables[place].name, 6.0, format);
        }
        job
    }

    /// Says at the right of a row what it is, where its numbers do not and there is room.
    fn paint_remark(&self, painter: &Painter, index: usize, look: &Highlights) {
        let (row, board) = (&self.rows[index], look.board);
        let label = |node: crate::stones::NodeId| {
            (node.index() < board.node_count()).then(|| board.label(node))
        };
        let palette = Palette::of(painter.ctx());
        let colour = palette.weak.gamma_multiply(0.75);
        let plain =
            |text: &str| LayoutJob::simple_singleline(text.into(), theme::regular(11.0), colour);
        let remarks = match self.roles_in(row)[..] {
            [NumberRole::Variable(_), ..] => vec![self.variables_in(row, palette)],
            _ if !row.starts_line => return,
            [NumberRole::Count, NumberRole::Count, NumberRole::Count] => {
                vec![plain(tr!("nodes, edges, stones")), plain("n m k")]
            }
            [NumberRole::Count] if look.is_piles && self.words_in(row).len() == 1 => {
                vec![plain(tr!("piles"))]
            }
            [NumberRole::End(_, from), NumberRole::End(_, to)] => {
                let Some((a, b)) = label(from).zip(label(to)) else { return };
                vec![plain(&format!("{} → {}", shortened(a, 10), shortened(b, 10)))]
            }
            [NumberRole::Stone(_), ..] => vec![plain(tr!("stones"))],
            _ => return,
        };

        let (band, used) =
            (self.area.band(index), self.area.cells(index, 0..row.column_of(row.end())));
        let room = band.with_min_x(used.right() + 10.0).with_max_x(band.right() - 12.0);
        let mut galleys = remarks.into_iter().map(|remark| painter.layout_job(remark));
        if let Some(galley) = galleys.find(|galley| galley.size().x <= room.width()) {
            painter.galley(
                Align2::RIGHT_CENTER.anchor_size(room.right_center(), galley.size()).min,
                galley,
                colour,
            );
        }
    }
}
