//! An egui context with no window, timed as a frame is: the egui pass plus tessellation.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Ui, ViewportId};

pub const SIZE: Pos2 = Pos2::new(1400.0, 900.0);

#[derive(Default)]
pub struct Screen {
    pub ctx: Context,
    frames: u32,
    tree: Option<egui::accesskit::TreeUpdate>,
    /// Whether the last frame asked for another.
    pub wants_repaint: bool,
    /// Whether any frame has sent the renderer a picture of some size.
    pub has_picture: bool,
}

impl Screen {
    pub fn frame(&mut self, events: Vec<Event>, show: impl FnMut(&mut Ui)) -> Duration {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_max(Pos2::ZERO, SIZE));
        let time = Some(f64::from(self.frames) / 60.0);
        let start = Instant::now();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, time, events, ..RawInput::default() }, show);
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        let spent = start.elapsed();
        self.wants_repaint =
            output.viewport_output[&ViewportId::ROOT].repaint_delay < Duration::MAX;
        self.has_picture |= output.textures_delta.set.iter().any(|(id, it)| {
            *id != egui::TextureId::default() && it.iter().any(|it| it.image.width() > 100)
        });
        self.tree = output.platform_output.accesskit_update.take();
        output.textures_delta.clear();
        spent
    }

    /// Draws a frame, and gives the name and the middle of each control in it.
    pub fn controls(&mut self, show: impl FnMut(&mut Ui)) -> Vec<(String, Pos2)> {
        self.ctx.enable_accesskit();
        self.frame(Vec::new(), show);
        self.ctx.disable_accesskit();
        let nodes = self.tree.take().into_iter().flat_map(|tree| tree.nodes);
        let named = nodes.filter_map(|(_, node)| {
            let (name, at) = (node.label()?.to_owned(), node.bounds()?);
            Some((name, Pos2::new((at.x0 + at.x1) as f32, (at.y0 + at.y1) as f32) / 2.0))
        });
        named.collect()
    }
}

pub fn key(modifiers: Modifiers, key: Key) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
        .into()
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE },
    ]
}
