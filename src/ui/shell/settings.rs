//! Preferences, remembered from one start to the next.

use std::path::{Path, PathBuf};

use egui::{Context, ThemePreference, Vec2};
use serde::{Deserialize, Serialize};

use crate::base::platform::IS_BROWSER;

pub const FILE: &str = "settings";
const LEAST_SIZE: Vec2 = Vec2::new(800.0, 560.0);
const MOST_RECENT: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    /// A tag such as `zh-CN`. Without one, the system's language.
    pub language: Option<String>,
    pub scale: f32,
    /// In the system's points, whatever the scale.
    pub window: (f32, f32),
    pub show_text: bool,
    /// The opening page has been seen.
    pub is_welcomed: bool,
    /// The latest first.
    pub recent: Vec<PathBuf>,
    /// The address that a shared link starts with.
    pub site: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            language: None,
            scale: 1.0,
            window: (1360.0, 840.0),
            show_text: true,
            is_welcomed: false,
            recent: Vec::new(),
            site: String::new(),
        }
    }
}

/// The least size of the window, which leaves a `monitor` room for a title and a task bar.
pub fn least_size(monitor: Option<Vec2>) -> Vec2 {
    monitor.map_or(LEAST_SIZE, |monitor| (monitor * 0.85).round().min(LEAST_SIZE))
}

impl Settings {
    pub fn size(&self) -> Vec2 {
        Vec2::from(self.window).max(LEAST_SIZE).min(Vec2::splat(8192.0))
    }

    /// Makes the window look as these settings say.
    pub fn impose(&mut self, ctx: &Context) {
        self.scale = if self.scale.is_finite() {
            (self.scale.clamp(0.5, 2.5) * 10.0).round() / 10.0
        } else {
            1.0
        };
        ctx.set_zoom_factor(self.scale);
        crate::base::words::speak(self.language.as_deref());
        ctx.set_theme(match self.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
    }

    pub fn remember(&mut self, path: &Path) {
        // A path that is not Unicode could not be written, and a browser opens no file twice.
        if path.to_str().is_some() && !IS_BROWSER {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }
}
