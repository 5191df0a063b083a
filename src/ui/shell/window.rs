//! Opening the real window, and saying what to do when it cannot be opened.

mod desktop;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use egui::ViewportBuilder;

use super::settings::{self, Settings};
use super::workbench::Workbench;
use crate::base::store::Home;
use crate::formats::ReadOptions;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n\
         Run it from a desktop, or over `ssh -X`. The commands in `nimscope --help` need no display."
    )]
    NoDisplay,
    #[error("the window could not be opened: {0}\n{ADVICE}")]
    CannotOpen(String),
}

const ADVICE: &str = if cfg!(target_os = "linux") {
    "It needs a display that is running, OpenGL, and the X11 or Wayland libraries. On Debian or Ubuntu:\n    \
     sudo apt install libgl1 libegl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2\n\
     The commands in `nimscope --help` need none of them."
} else {
    "It needs a graphics driver with OpenGL 2 or later. The commands in `nimscope --help` need none."
};

impl eframe::App for Workbench {
    /// A minimised window gets only this call.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.follow_close(ctx);
        self.follow_document(ctx);
    }

    /// At some zooms a row of pixels shows between two panes.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// Runs the window until it is closed. `case` counts from 1.
pub fn open_window(
    file: Option<PathBuf>,
    options: ReadOptions,
    case: Option<usize>,
) -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if desktop::IS_FREEDESKTOP
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(WindowError::NoDisplay);
    }
    #[cfg(windows)]
    if desktop::hand_over_to_launcher() {
        return Ok(());
    }
    crate::base::words::hear_system();
    let home = Home::user();
    let loaded: (Settings, _) = home.load(settings::FILE);
    let mut viewport = ViewportBuilder::default()
        .with_title("nimscope")
        .with_app_id("nimscope")
        .with_inner_size(loaded.0.size())
        .with_drag_and_drop(true);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"))
    {
        viewport = viewport.with_icon(icon);
    }
    // The windowing libraries panic when a system library is missing. Until the window is up,
    // a panic is therefore advice to give, and not a crash to report.
    panic::set_hook(Box::new(|_| {}));
    let mut is_up = false;
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let create = Box::new(|creation: &eframe::CreationContext| {
            is_up = true;
            drop(panic::take_hook());
            desktop::follow_theme(&creation.egui_ctx);
            crate::base::platform::dialogs::belong_to(creation);
            let mut workbench = Workbench::new(&creation.egui_ctx, home, loaded);
            workbench.start(file, options, case.map_or(0, |case| case.saturating_sub(1)));
            Ok(Box::new(workbench) as Box<dyn eframe::App>)
        });
        eframe::run_native(
            "nimscope",
            eframe::NativeOptions {
                viewport,
                event_loop_builder: desktop::event_loop(),
                ..Default::default()
            },
            create,
        )
    }));
    match outcome {
        Ok(outcome) => outcome
            .map_err(|error| WindowError::CannotOpen(without_source_path(&error.to_string()))),
        Err(payload) if is_up => panic::resume_unwind(payload),
        Err(payload) => {
            let text = payload
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(payload.downcast_ref::<&str>().copied());
            Err(WindowError::CannotOpen(text.unwrap_or("a system library failed").to_owned()))
        }
    }
}

/// winit begins its errors with the line of its own source that raised them.
fn without_source_path(error: &str) -> String {
    let cause = error.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    cause.map_or(error, |(_, cause)| cause).to_owned()
}
