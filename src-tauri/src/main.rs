//! The window. It hosts the app in-process, and has no logic of its own.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod bridge;
mod drags;
mod host;
mod instance;
mod notifications;
#[cfg(target_os = "linux")]
mod renderer;
mod tray;

use tauri::{Manager, RunEvent, WebviewWindowBuilder};
use tauri_plugin_window_state::StateFlags;

use bridge::Backend;
use instance::Start;

/// As much as a main thread has. In a debug build, starting a room overflows the usual 2 MB.
const STACK_BYTES: usize = 8 << 20;

fn main() -> tauri::Result<()> {
    majlis_app::serve_if_helper();
    #[cfg(target_os = "linux")]
    renderer::configure();
    let instance = match instance::start() {
        Ok(Start::First(instance)) => Some(instance),
        Ok(Start::Second) => return Ok(()),
        // The window is what tells the user why their data cannot be opened.
        Err(_) => None,
    };
    let runtime = tokio::runtime::Builder::new_multi_thread().thread_stack_size(STACK_BYTES).enable_all().build()?;
    tauri::async_runtime::set(runtime.handle().clone());
    // A window that was hidden in the tray at the end must not start hidden.
    let remembered = StateFlags::all() - StateFlags::VISIBLE;
    let desktop = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::default().with_state_flags(remembered).build())
        .manage(Backend::default())
        .manage(drags::Listeners::default())
        .invoke_handler(tauri::generate_handler![
            bridge::call,
            bridge::subscribe,
            bridge::call_team,
            bridge::follow_team,
            bridge::unfollow_team,
            drags::follow_drags,
            host::pick_folder,
            host::pick_files,
            host::pick_save_path,
            host::open_link,
            host::open_file,
            host::reveal_file,
            notifications::notify,
            tray::set_tray,
        ])
        .on_menu_event(tray::follow_menu)
        .on_window_event(tray::hide_on_close)
        .setup(|desktop| {
            // GTK's own caret stops blinking after a while. WebKit's never does, and each blink repaints an idle window.
            // So a blink is made to last for weeks: with blinking switched off, WebKit wakes for every frame.
            #[cfg(target_os = "linux")]
            if let Some(settings) = gtk::Settings::default() {
                gtk::prelude::GtkSettingsExt::set_gtk_cursor_blink_time(&settings, 2_000_000_000);
            }
            tauri::async_runtime::spawn(bridge::attend(desktop.handle().clone()));
            for window in &desktop.config().app.windows {
                // No link, whatever wrote it, may put another page in the window.
                let is_ours = |url: &url::Url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost");
                WebviewWindowBuilder::from_config(desktop, window)?.on_navigation(is_ours).build()?;
            }
            if let Some(instance) = instance {
                let desktop = desktop.handle().clone();
                instance.on_second_start(move || tray::show_window(&desktop));
            }
            Ok(())
        })
        .build(tauri::generate_context!())?;
    desktop.run(|desktop, event| match event {
        RunEvent::Exit => tauri::async_runtime::block_on(desktop.state::<Backend>().shut_down()),
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => tray::show_window(desktop),
        _ => {}
    });
    Ok(())
}
