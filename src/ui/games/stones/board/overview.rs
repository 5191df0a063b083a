//! The board from afar: cached pictures made on another thread, live dots, and the minimap.

use egui::{
    Color32, ColorImage, Mesh, Painter, Pos2, Rect, Sense, TextureFilter, TextureHandle,
    TextureOptions, Ui, Vec2, vec2,
};

use super::camera::Camera;
use super::detail::Detail;
use super::frame::Frame;
use super::raster::{Dots, OverviewSource, Picture};
use crate::base::change::Revision;
use crate::base::query::{Query, Status, Worker};
use crate::base::words::tr;
use crate::games::stones::layout::NODE_RADIUS;
use crate::stones::Grundy;
use crate::ui::wake::waker;
use crate::ui::widgets::{self, Paint};

/// More nodes in view than this come from the picture too.
const MOST_DOTS: usize = 9_000;
const MOST_STONES: usize = 2_000;
const WHOLE_SIDE: f32 = 900.0;
const MOST_SIDE: f32 = 1_600.0;
const SMOOTH: TextureOptions = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
const ALL_OF_IT: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
const MINIMAP: Vec2 = vec2(150.0, 120.0);
/// How long the board and the camera must rest before a picture is made anew.
const REST_SECONDS: f64 = 0.15;

#[derive(Clone, Copy, PartialEq)]
struct Key {
    scene: Revision,
    region: Rect,
    is_dark: bool,
    shows_values: bool,
}

struct Ready {
    key: Key,
    edges: TextureHandle,
    nodes: TextureHandle,
}

/// A picture, and the newer one that is being made.
#[derive(Default)]
struct Slot {
    ready: Option<Ready>,
    making: Query<Option<Picture>, Key>,
    /// What is wanted, and since when.
    wanted: Option<(Key, f64)>,
}

impl Slot {
    fn want(&mut self, ui: &Ui, frame: &Frame, key: Key, side: f32, is_urgent: bool) {
        // Work that has failed is not tried again: the dots are drawn without it.
        if let Status::Done(Some(picture)) = self.making.take()
            && let Some(key) = self.making.key()
        {
            let load = |image| ui.ctx().load_texture("overview", image, SMOOTH);
            let (edges, nodes) = (load(picture.edges), load(picture.nodes));
            self.ready = Some(Ready { key: *key, edges, nodes });
        }
        if self.making.key().or(self.ready.as_ref().map(|ready| &ready.key)) == Some(&key) {
            return;
        }
        let since =
            self.wanted.filter(|(wanted, _)| *wanted == key).map_or(frame.now, |(_, since)| since);
        (self.wanted, self.making) = (Some((key, since)), Query::default());
        if !is_urgent && frame.now - since < REST_SECONDS {
            return ui.ctx().request_repaint_after_secs(REST_SECONDS as f32);
        }
        let size = key.region.size() * side / key.region.size().max_elem();
        let subject = OverviewSource {
            dag: frame.shown.board.dag().clone(),
            part: frame.scene.part.clone(),
            places: frame.scene.places.clone(),
            values: if key.shows_values { frame.shown.values.to_vec() } else { Vec::new() },
            palette: frame.palette,
            region: key.region,
            size: [size.x, size.y].map(|side| (side as usize).max(4)),
        };
        self.making
            .follow(waker(ui), key, || move |worker: &Worker<_>| subject.picture(&worker.cancel));
    }

    /// The picture, though an edit may have outdated it a little, unless it would show hidden values.
    fn get(&self, frame: &Frame) -> Option<&Ready> {
        self.ready.as_ref().filter(|ready| frame.shown.shows_values() || !ready.key.shows_values)
    }
}

#[derive(Default)]
pub struct Overview {
    whole: Slot,
    sharp: Slot,
    disc: Option<TextureHandle>,
}

/// A white disc. As tinted copies of it, thousands of dots are one mesh.
fn disc(ui: &Ui) -> TextureHandle {
    const SIDE: usize = 32;
    let pixels = (0..SIDE * SIDE).map(|at| {
        let from_middle = vec2((at % SIDE) as f32, (at / SIDE) as f32) - Vec2::splat(15.5);
        Color32::WHITE.gamma_multiply((15.5 - from_middle.length()).clamp(0.0, 1.0))
    });
    ui.ctx().load_texture("disc", ColorImage::new([SIDE; 2], pixels.collect()), SMOOTH)
}

fn whole_region(frame: &Frame) -> Rect {
    let bounds = frame.scene.bounds.unwrap_or(Rect::ZERO);
    bounds.expand(NODE_RADIUS.max(bounds.size().max_elem() * 0.02))
}

fn key(ui: &Ui, frame: &Frame, region: Rect) -> Key {
    Key {
        scene: frame.scene.revision,
        region,
        is_dark: ui.visuals().dark_mode,
        shows_values: frame.shown.shows_values(),
    }
}

fn paint(painter: &Painter, texture: &TextureHandle, rect: Rect) {
    painter.image(texture.id(), rect, ALL_OF_IT, Color32::WHITE);
}

impl Overview {
    pub fn draw(&mut self, ui: &Ui, painter: &Painter, frame: &Frame, detail: &Detail) {
        let (camera, palette) = (frame.camera, frame.palette);
        self.want_whole(ui, frame);
        let view = key(ui, frame, camera.view());

        if camera.follows || !camera.screen.is_positive() {
            self.sharp = Slot::default();
        } else {
            self.sharp.want(
                ui,
                frame,
                view,
                (camera.screen.size().max_elem() * ui.pixels_per_point()).min(MOST_SIDE),
                false,
            );
        }
        let has_dots = detail.in_view.len() <= MOST_DOTS;
        let sharp = self.sharp.get(frame).filter(|ready| ready.key == view);
        if let Some(ready) = sharp.or(self.whole.get(frame)) {
            let rect = camera.rect_to_screen(ready.key.region);
            if !frame.shown.marks.quiet_edges {
                paint(painter, &ready.edges, rect);
            }
            if !has_dots {
                paint(painter, &ready.nodes, rect);
            }
        }
        let radius = (NODE_RADIUS * camera.zoom * 1.25).max(1.2);
        let mut mesh = Mesh::with_texture(self.disc.get_or_insert_with(|| disc(ui)).id());
        let mut add = |at, radius: f32, part, colour| {
            mesh.add_rect_with_uv(
                Rect::from_center_size(at, Vec2::splat(2.0 * radius)),
                part,
                colour,
            )
        };
        let dots = Dots::new(palette, frame.scene.top_value);
        for &node in detail.in_view.iter().filter(|_| has_dots) {
            let (at, value) = (frame.on_screen(node), frame.shown.value(node));
            if radius < 2.5 || value == Some(Grundy(0)) {
                // The middle of the disc is a square.
                add(at, radius * 0.9, ALL_OF_IT.shrink(0.49), dots.colour(value));
            } else {
                add(at, radius, ALL_OF_IT, dots.colour(value));
            }
        }
        let occupied = frame
            .scene
            .stones_on
            .keys()
            .filter(|&&node| frame.scene.draws(node))
            .take(50 * MOST_STONES);
        for at in occupied
            .map(|&node| frame.on_screen(node))
            .filter(|at| camera.screen.contains(*at))
            .take(MOST_STONES)
        {
            let (at, radius) = (at + Vec2::splat(radius * 0.6), (radius * 0.55).max(2.2));
            add(at, radius + 1.0, ALL_OF_IT, palette.on_stone);
            add(at, radius, ALL_OF_IT, palette.stone);
        }
        painter.add(mesh);
    }

    fn want_whole(&mut self, ui: &Ui, frame: &Frame) {
        let key = key(ui, frame, whole_region(frame));
        let is_urgent = self.whole.get(frame).is_none_or(|ready| ready.key.region != key.region);
        self.whole.want(ui, frame, key, WHOLE_SIDE, is_urgent);
    }

    /// Draws the minimap. Gives the place on the board that the user pressed in it.
    pub fn minimap(&mut self, ui: &mut Ui, frame: &Frame) -> Option<Pos2> {
        let region = whole_region(frame);
        self.want_whole(ui, frame);
        let screen = Rect::from_min_size(
            frame.camera.screen.right_bottom() - MINIMAP - vec2(12.0, 54.0),
            MINIMAP,
        );
        let zoom = ((MINIMAP - Vec2::splat(8.0)) / region.size()).min_elem();
        let map = Camera { screen, centre: region.center(), zoom, follows: true };
        let response = widgets::named(
            ui.interact(screen, ui.id().with("minimap"), Sense::CLICK | Sense::DRAG),
            tr!("Minimap"),
        );
        let (painter, palette) = (ui.painter_at(screen), frame.palette);
        painter.boxed(screen, 8, palette.card, (1.0, palette.line));
        if let Some(ready) = self.whole.get(frame) {
            paint(&painter, &ready.edges, map.rect_to_screen(ready.key.region));
            paint(&painter, &ready.nodes, map.rect_to_screen(ready.key.region));
        }
        let seen = map.rect_to_screen(frame.camera.view());
        let seen = Rect::from_center_size(seen.center(), seen.size().max(Vec2::splat(6.0)))
            .intersect(screen.shrink(2.0));
        painter.boxed(seen, 2, palette.accent.gamma_multiply(0.12), (1.5, palette.accent));
        response.interact_pointer_pos().map(|at| map.to_board(screen.clamp(at)))
    }
}
