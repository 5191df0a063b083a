//! Opening the window in a browser's page, whose script calls the exported functions.

use std::cell::OnceCell;

use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use egui::{Context, FullOutput, ViewportCommand};
use wasm_bindgen::prelude::*;

use super::settings;
use super::workbench::Workbench;
use crate::base::change::Revision;
use crate::base::platform::page;
use crate::base::store::Home;
use crate::base::words::{self, language};
use crate::document::load::LoadSource;

thread_local! {
    static RUNNER: OnceCell<WebRunner> = const { OnceCell::new() };
}

struct Page {
    workbench: Workbench,
    ctx: Context,
    link: LinkState,
}

/// The link stays in the address bar, for a reload or a bookmark, while what it holds is on show.
#[derive(Clone, Copy, PartialEq)]
enum LinkState {
    None,
    /// With the document that it is to replace.
    Opening(Revision),
    Open(Revision),
}

impl Page {
    fn document(&self) -> Revision {
        self.workbench.history.document().id()
    }

    /// Gives whether the address has a link.
    fn open_link(&mut self, is_start: bool) -> bool {
        let address = page::address();
        let has_link = address.split_once('#').is_some_and(|(_, line)| !line.is_empty());
        if has_link {
            let (files, source) = (&mut self.workbench.files, LoadSource::Link(address));
            if is_start {
                files.start_with(source, Default::default(), 0)
            } else {
                files.open(source)
            }
            self.link = LinkState::Opening(self.document());
            self.ctx.request_repaint();
        }
        has_link
    }
}

impl eframe::App for Page {
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.workbench.show(ui);
        self.link = match (self.link, self.document()) {
            (LinkState::Opening(old), now) if old != now => LinkState::Open(now),
            (LinkState::Opening(_), _) if self.workbench.is_about_files() => self.link,
            (LinkState::Open(linked), now) if linked == now => self.link,
            (LinkState::None, _) => LinkState::None,
            _ => {
                page::forget_link();
                LinkState::None
            }
        };
    }
}

/// Carries out the commands that eframe leaves undone in a browser, and notes the controls.
#[derive(Default)]
struct PagePlugin {
    controls: Option<egui::accesskit::TreeUpdate>,
}

impl egui::Plugin for PagePlugin {
    fn debug_name(&self) -> &'static str {
        "page"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.controls = output.platform_output.accesskit_update.take();
        for command in output.viewport_output.values_mut().flat_map(|it| it.commands.drain(..)) {
            match command {
                ViewportCommand::Title(title) => page::set_title(&title, language().tag()),
                ViewportCommand::Fullscreen(is_on) => page::set_fullscreen(is_on),
                ViewportCommand::RequestPaste => page::paste(),
                _ => {}
            }
        }
    }
}

fn with_page<R>(change: impl FnOnce(&mut Page) -> R) -> Option<R> {
    RUNNER.with(|runner| Some(change(&mut *runner.get()?.app_mut::<Page>()?)))
}

#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement) -> Result<(), JsValue> {
    words::hear_system();
    let create = Box::new(|creation: &eframe::CreationContext| {
        let (ctx, home) = (creation.egui_ctx.clone(), Home::user());
        ctx.add_plugin(PagePlugin::default());
        let settings = home.load(settings::FILE);
        let workbench = Workbench::new(&ctx, home, settings);
        let mut page = Page { workbench, ctx, link: LinkState::None };
        if !page.open_link(true) {
            page.workbench.start(None, Default::default(), 0);
        }
        Ok(Box::new(page) as Box<dyn eframe::App>)
    });
    let runner = RUNNER.with(|runner| runner.get_or_init(WebRunner::new).clone());
    runner.start(canvas, WebOptions::default(), create).await
}

/// Opens what the address has come to hold.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link() {
    with_page(|page| page.open_link(false));
}

/// Keeps the settings and the unsaved work at once, as the page may be about to go.
#[wasm_bindgen(js_name = keepWork)]
pub fn keep_work() {
    with_page(|page| page.workbench.keep_all());
}

/// The name, value and place of each control and label in the last frame, as JSON. A canvas has no
/// elements, so this is how the tests find what to click. The first call only begins the noting.
#[wasm_bindgen]
pub fn controls() -> Option<String> {
    let ctx = with_page(|page| page.ctx.clone())?;
    ctx.enable_accesskit();
    ctx.request_repaint();
    let zoom = f64::from(ctx.zoom_factor());
    ctx.with_plugin(|plugin: &mut PagePlugin| {
        let nodes = plugin.controls.iter().flat_map(|tree| &tree.nodes);
        let described = nodes.map(|(_, node)| {
            let edges = node.bounds().map(|it| [it.x0, it.y0, it.x1, it.y1].map(|at| at * zoom));
            (node.label(), node.value(), edges.unwrap_or_default())
        });
        serde_json::to_string(&described.collect::<Vec<_>>()).ok()
    })?
}
