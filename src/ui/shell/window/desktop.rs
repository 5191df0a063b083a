//! What each desktop needs that the windowing library does not do by itself.

use egui::{Context, Theme};

/// Whether the desktop is X11 or Wayland.
pub const IS_FREEDESKTOP: bool = cfg!(all(unix, not(target_os = "macos")));

/// Follows the desktop's light or dark theme, which winit reports only on Windows and macOS.
pub fn follow_theme(ctx: &Context) {
    let ctx = ctx.clone();
    let follow = move || -> Result<(), dark_light::Error> {
        let changes = dark_light::subscribe()?;
        for mode in dark_light::detect().into_iter().chain(changes.iter()) {
            // GNOME's light theme is its default, which it reports as no preference.
            let theme = if mode == dark_light::Mode::Dark { Theme::Dark } else { Theme::Light };
            ctx.options_mut(|options| options.fallback_theme = theme);
            ctx.request_repaint();
        }
        Ok(())
    };
    if IS_FREEDESKTOP {
        // A desktop that does not answer leaves the window dark.
        let _ = crate::base::query::spawn(move || drop(follow()));
    }
}

/// winit's menu on macOS takes Cmd+Q and ends the program at once. Without the menu the key reaches
/// the window, which asks about unsaved work.
pub fn event_loop() -> Option<eframe::EventLoopBuilderHook> {
    #[cfg(target_os = "macos")]
    return Some(Box::new(|builder| {
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
    }));
    #[cfg(not(target_os = "macos"))]
    None
}

/// A double-click gives the program a console of its own. Then it starts again through the
/// launcher that the zip has beside it, and says so, so that this process and its console can end.
#[cfg(windows)]
pub fn hand_over_to_launcher() -> bool {
    use std::io::IsTerminal;
    use std::process::{Command, Stdio};

    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let program = std::env::current_exe().unwrap_or_default();
    let launcher = program.with_file_name("nimscope-window.exe");
    // SAFETY: the list has room for the one id that is asked for.
    let is_alone = unsafe { GetConsoleProcessList(&mut 0, 1) } == 1;
    // The launcher reads standard error through a pipe, so what it starts never comes back to it.
    if !(is_alone && std::io::stderr().is_terminal() && launcher.is_file()) {
        return false;
    }
    // SAFETY: nothing is using the console. The launcher must inherit no handle that keeps it open.
    unsafe { FreeConsole() };
    let mut command = Command::new(launcher);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command.args(std::env::args_os().skip(1)).spawn().is_ok()
}
