//! A page of Markdown as the few kinds of block that the manual uses, and how each is drawn.

use egui::{Align, Frame, Label, Layout, Link, Ui, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{self, Ink};

#[derive(Clone, Default)]
pub struct Span {
    text: String,
    is_bold: bool,
    is_code: bool,
    link: Option<String>,
}

pub enum Block {
    /// With the size of its type.
    Heading(String, f32),
    Paragraph(Vec<Span>),
    Item(Vec<Span>),
    Code(String),
    /// Rows of cells, the headings first.
    Table(Vec<Vec<Vec<Span>>>),
}

/// Pictures are left out, since the window itself is at hand.
pub fn parse(text: &str) -> Vec<Block> {
    let (mut blocks, mut spans, mut look) = (Vec::new(), Vec::<Span>::new(), Span::default());
    let (mut row, mut rows, mut is_item) = (Vec::new(), Vec::new(), false);
    let plain = |spans: &mut Vec<Span>| spans.drain(..).map(|it| it.text).collect::<String>();
    let mut events = Parser::new_ext(text, Options::ENABLE_TABLES);
    while let Some(event) = events.next() {
        match event {
            Event::Text(text) => spans.push(Span { text: text.to_string(), ..look.clone() }),
            Event::Code(text) => {
                spans.push(Span { text: text.to_string(), is_code: true, ..look.clone() })
            }
            Event::SoftBreak | Event::HardBreak => {
                spans.push(Span { text: " ".into(), ..look.clone() })
            }
            Event::Start(Tag::Image { .. }) => {
                events.find(|event| matches!(event, Event::End(TagEnd::Image)));
            }
            Event::Start(Tag::Strong | Tag::TableHead) => look.is_bold = true,
            Event::End(TagEnd::Strong) => look.is_bold = false,
            // A path or an address leads out of the manual.
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains('/') => {
                look.link = Some(dest_url.to_string())
            }
            Event::End(TagEnd::Link) => look.link = None,
            Event::End(TagEnd::Heading(level)) => {
                let size = match level {
                    HeadingLevel::H1 => 22.0,
                    HeadingLevel::H2 => 17.0,
                    _ => 14.5,
                };
                blocks.push(Block::Heading(plain(&mut spans), size));
            }
            Event::End(TagEnd::CodeBlock) => blocks.push(Block::Code(plain(&mut spans))),
            Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut spans)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                rows.push(std::mem::take(&mut row));
                look.is_bold = false;
            }
            Event::End(TagEnd::Table) => blocks.push(Block::Table(std::mem::take(&mut rows))),
            Event::Start(Tag::Item) => is_item = true,
            Event::End(TagEnd::Paragraph | TagEnd::Item) | Event::Start(Tag::List(_))
                if !spans.is_empty() =>
            {
                let spans = std::mem::take(&mut spans);
                let is_first = std::mem::take(&mut is_item);
                blocks.push(if is_first { Block::Item(spans) } else { Block::Paragraph(spans) });
            }
            _ => {}
        }
    }
    blocks
}

impl Block {
    /// Whether it is the heading that a link calls `#anchor`.
    pub fn is_named(&self, anchor: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        matches!(self, Self::Heading(text, _) if letters(text) == letters(anchor))
    }

    /// Sets `followed` to the link that is clicked.
    pub fn show(&self, ui: &mut Ui, followed: &mut Option<String>) {
        let (palette, width) = (Palette::of(ui), ui.available_width());
        match self {
            Self::Heading(text, size) => {
                ui.add_space(8.0);
                widgets::strong(ui, *size, text);
            }
            Self::Paragraph(spans) => flow(ui, spans, width, followed),
            Self::Item(spans) => {
                ui.horizontal_top(|ui| {
                    ui.label("•");
                    flow(ui, spans, ui.available_width(), followed);
                });
            }
            Self::Code(code) => {
                let code = Ink::mono(12.0, palette.text).rich(code.trim_end());
                widgets::card(ui, |ui| ui.add(Label::new(code).wrap().selectable(true)));
            }
            Self::Table(rows) => table(ui, rows, followed),
        }
    }
}

fn flow(ui: &mut Ui, spans: &[Span], width: f32, followed: &mut Option<String>) {
    let lines = Layout::left_to_right(Align::Max).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(width, 18.0), lines, |ui| {
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        for span in spans {
            let font = match span {
                Span { is_code: true, .. } => theme::mono(12.5),
                Span { is_bold: true, .. } => theme::bold(13.5),
                _ => theme::regular(13.5),
            };
            let text = egui::RichText::new(&span.text).font(font).line_height(Some(18.0));
            match &span.link {
                None => _ = ui.label(text),
                Some(link) if ui.add(Link::new(text)).clicked() => *followed = Some(link.clone()),
                Some(_) => {}
            }
        }
    });
}

/// A column's width goes by the root of its longest cell, so that short ones are not starved.
fn table(ui: &mut Ui, rows: &[Vec<Vec<Span>>], followed: &mut Option<String>) {
    let mut shares = vec![2.0_f32; rows.first().map_or(0, Vec::len)];
    for row in rows {
        for (share, cell) in shares.iter_mut().zip(row) {
            *share = share.max((cell.iter().map(|it| it.text.len()).sum::<usize>() as f32).sqrt());
        }
    }
    let room = ui.available_width() - 8.0 * shares.len() as f32 - 8.0;
    let unit = room.max(0.0) / shares.iter().sum::<f32>();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 18.0;
        for (at, row) in rows.iter().enumerate() {
            let fill = if at % 2 == 0 { Palette::of(ui).panel } else { Palette::of(ui).card };
            Frame::new().fill(fill).corner_radius(4).inner_margin(5).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    for (cell, share) in row.iter().zip(&shares) {
                        flow(ui, cell, share * unit, followed);
                    }
                });
            });
        }
    });
}
