//! The manual, which the program carries with it, and the glossary.

mod markdown;

use egui::{Align, ComboBox, Context, ScrollArea, Ui};

use self::markdown::Block;
use crate::base::words::tr;
use crate::lessons::glossary::GLOSSARY;
use crate::ui::widgets;

struct ManualPage {
    file: &'static str,
    text: &'static str,
}

macro_rules! pages {
    ($($file:literal),*) => {
        &[$(ManualPage { file: $file, text: include_str!(concat!("../../../docs/", $file)) }),*]
    };
}

const PAGES: &[ManualPage] = pages![
    "guide.md",
    "window.md",
    "rules.md",
    "formulas.md",
    "debugging.md",
    "puzzles.md",
    "worksheets.md",
    "export.md",
    "input.md",
    "cli.md",
    "stones.md",
    "piles.md",
    "heap-games.md",
    "ron-format.md",
    "languages.md",
    "install.md",
    "browser.md",
    "performance.md"
];

impl ManualPage {
    fn title(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

/// The dialog, while it is open.
pub struct Manual {
    /// Without one, the glossary is on show.
    page: Option<&'static ManualPage>,
    blocks: Vec<Block>,
    /// The block to be scrolled to.
    wanted: Option<usize>,
}

impl Manual {
    pub fn guide() -> Self {
        Self::at(&PAGES[0], "")
    }

    pub fn glossary() -> Self {
        let terms = GLOSSARY.map(|term| format!("### {}\n\n{}\n\n", term.name(), term.meaning()));
        Self { page: None, blocks: markdown::parse(&terms.concat()), wanted: Some(0) }
    }

    fn at(page: &'static ManualPage, anchor: &str) -> Self {
        let blocks = markdown::parse(page.text);
        let wanted = blocks.iter().position(|block| block.is_named(anchor)).or(Some(0));
        Self { page: Some(page), blocks, wanted }
    }

    /// Where `link` leads, if that is within the manual.
    fn following(&self, link: &str) -> Option<Self> {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let page = PAGES.iter().find(|page| page.file == file);
        Some(Self::at(if file.is_empty() { self.page? } else { page? }, anchor))
    }

    /// Gives whether it stays open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let window = ctx.content_rect().size();
        let width = (window.x - 40.0).min(820.0);
        let (closed, dismissed) = widgets::dialog(ctx, tr!("Manual"), width, |ui| {
            self.contents(ui);
            let height = (window.y - if window.y < 480.0 { 160.0 } else { 200.0 }).max(80.0);
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.auto_shrink(false).show(ui, |ui| self.text(ui));
            widgets::dialog_buttons(ui, |ui| {
                widgets::primary_button(ui, "", tr!("Close")).clicked()
            })
        });
        !(closed || dismissed)
    }

    fn contents(&mut self, ui: &mut Ui) {
        let title = self.page.map_or(tr!("Glossary"), ManualPage::title);
        let menu = ComboBox::from_id_salt("page").width(ui.available_width()).height(560.0);
        let menu = menu.truncate().selected_text(title).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if ui.selectable_label(self.page.is_none(), tr!("Glossary")).clicked() {
                *self = Self::glossary();
            }
            for page in PAGES {
                if ui.selectable_label(page.title() == title, page.title()).clicked() {
                    *self = Self::at(page, "");
                }
            }
        });
        widgets::named(menu.response, tr!("Contents"));
    }

    fn text(&mut self, ui: &mut Ui) {
        ui.set_max_width(ui.available_width() - 10.0);
        let (wanted, mut followed) = (self.wanted.take(), None);
        for (at, block) in self.blocks.iter().enumerate() {
            if wanted == Some(at) {
                ui.scroll_to_cursor_animation(
                    Some(Align::TOP),
                    egui::style::ScrollAnimation::none(),
                );
            }
            block.show(ui, &mut followed);
        }
        if let Some(next) = followed.and_then(|link| self.following(&link)) {
            *self = next;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_of_the_docs_is_in_the_manual() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
        for name in folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()) {
            let name = name.to_str().unwrap();
            assert!(!name.ends_with(".md") || PAGES.iter().any(|it| it.file == name), "{name}");
        }
    }

    #[test]
    fn a_link_leads_to_its_heading() {
        let there = Manual::guide().following("window.md#presenting").unwrap();
        let block = &there.blocks[there.wanted.unwrap()];
        assert!(matches!(block, Block::Heading(text, _) if text == "Presenting"));
    }
}
