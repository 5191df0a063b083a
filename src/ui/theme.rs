//! Colours, type and spacing, in light and dark.

use std::sync::LazyLock;

use egui::{
    Color32, Context, CornerRadius, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle, Theme,
    vec2,
};

use crate::base::palette;
use crate::stones::Grundy;

/// What a colour means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Selected, current, or pointed at.
    Accent,
    /// Winning, or right.
    Good,
    /// Losing, wrong, or refused.
    Bad,
    /// Unknown, or in need of care.
    Warn,
    /// What the published formula says.
    Formula,
    Muted,
}

pub type Palette = palette::Palette<Color32>;

static PALETTES: LazyLock<[Palette; 2]> = LazyLock::new(|| {
    let colour = |hex| Color32::from_hex(hex).unwrap_or_default();
    [palette::Theme::Dark, palette::Theme::Light].map(|theme| theme.palette().map(colour))
});

impl Palette {
    pub fn of(ctx: &Context) -> &'static Self {
        Self::for_theme(ctx.theme())
    }

    fn for_theme(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &PALETTES[0],
            Theme::Light => &PALETTES[1],
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Warn => self.warn,
            Tone::Formula => self.formula,
            Tone::Muted => self.weak,
        }
    }

    /// A quiet background in `tone`, on which plain text and the tone itself can be read.
    pub fn wash(&self, tone: Tone) -> Color32 {
        self.card.lerp_to_gamma(self.tone(tone), 0.12)
    }

    /// A background for `share` from 0 to 1, cool to warm, on which plain text can be read.
    pub fn heat(&self, share: f32) -> Color32 {
        let along = share.clamp(0.0, 1.0) * (self.ramp.len() - 1) as f32;
        let low = (along as usize).min(self.ramp.len() - 2);
        self.ramp[low].lerp_to_gamma(self.ramp[low + 1], along - low as f32)
    }

    /// A heat colour made strong enough for a dot or a bar on the canvas.
    pub fn vivid(&self, heat: Color32) -> Color32 {
        let mut colour = egui::ecolor::HsvaGamma::from(heat);
        (colour.s, colour.v) =
            if self.text.r() > self.canvas.r() { (0.6, 0.88) } else { (0.75, 0.8) };
        colour.into()
    }

    /// The heat of a non-zero `value` on a board whose highest is `top`.
    pub fn value_colour(&self, value: Grundy, top: Grundy) -> Color32 {
        self.heat(value.0.saturating_sub(1) as f32 / top.0.saturating_sub(1).max(1) as f32)
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(super::typefaces::BOLD.into()))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn install(ctx: &Context) {
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| {
            measure(style);
            colour(&mut style.visuals, Palette::for_theme(theme));
        });
    }
}

fn measure(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, regular(11.5)),
        (TextStyle::Body, regular(13.5)),
        (TextStyle::Button, regular(13.5)),
        (TextStyle::Heading, bold(18.0)),
        (TextStyle::Monospace, mono(13.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(32.0, 26.0);
    spacing.window_margin = Margin::same(18);
    spacing.menu_margin = Margin::same(8);
    spacing.tooltip_width = 340.0;
    spacing.icon_width = 16.0;
    spacing.slider_rail_height = 5.0;
    spacing.extra_text_line_spacing = 2.0;
    spacing.scroll = egui::style::ScrollStyle {
        floating_width: 4.0,
        foreground_color: true,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.7,
        ..egui::style::ScrollStyle::thin()
    };
}

fn colour(visuals: &mut egui::Visuals, palette: &Palette) {
    let shade = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 30 });
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(9);
    visuals.window_shadow = Shadow { offset: [0, 10], blur: 32, spread: 0, color: shade };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: shade };
    visuals.extreme_bg_color = palette.canvas;
    visuals.faint_bg_color = palette.card;
    visuals.code_bg_color = palette.control;
    visuals.weak_text_color = Some(palette.weak);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warn;
    visuals.error_fg_color = palette.bad;
    visuals.selection.bg_fill = palette.card.lerp_to_gamma(palette.accent, 0.32);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.indent_has_left_vline = false;
    // A blinking cursor would repaint an untouched window twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    let lit = |share| palette.control.lerp_to_gamma(palette.accent, share);
    let widgets = &mut visuals.widgets;
    for (widget, fill, rim) in [
        (&mut widgets.noninteractive, palette.panel, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, lit(0.16), lit(0.5)),
        (&mut widgets.active, lit(0.3), palette.accent),
        (&mut widgets.open, lit(0.16), palette.line),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, rim);
        widget.fg_stroke = Stroke::new(1.3, palette.text);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
