//! A Tauri window with one text field, built and rendered as the Majlis window is.

#[cfg(target_os = "linux")]
#[path = "../../../../src-tauri/src/renderer.rs"]
mod renderer;

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    renderer::configure();
    tauri::Builder::default().run(tauri::generate_context!())
}
