//! The window. It hosts the app in-process, and has no logic of its own.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod bridge;
mod host;
#[cfg(target_os = "linux")]
mod renderer;

use tauri::{Manager, RunEvent, WebviewWindowBuilder};

use bridge::Backend;

fn main() -> tauri::Result<()> {
    majlis_app::serve_if_helper();
    #[cfg(target_os = "linux")]
    renderer::avoid_known_failures();
    let desktop = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::default().build())
        .manage(Backend::default())
        .invoke_handler(tauri::generate_handler![
            bridge::call,
            bridge::subscribe,
            host::pick_folder,
            host::pick_files,
            host::pick_save_path,
            host::open_link,
            host::open_file,
            host::reveal_file,
        ])
        .setup(|desktop| {
            tauri::async_runtime::spawn(bridge::attend(desktop.handle().clone()));
            for window in &desktop.config().app.windows {
                // No link, whatever wrote it, may put another page in the window.
                let is_ours = |url: &url::Url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost");
                WebviewWindowBuilder::from_config(desktop, window)?.on_navigation(is_ours).build()?;
            }
            Ok(())
        })
        .build(tauri::generate_context!())?;
    desktop.run(|desktop, event| {
        if let RunEvent::Exit = event {
            tauri::async_runtime::block_on(desktop.state::<Backend>().shut_down());
        }
    });
    Ok(())
}
