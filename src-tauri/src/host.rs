//! What only the desktop can do: dialogs, and handing things to other programs.

use majlis_protocol::api::Api;
use majlis_protocol::{Problem, RoomId};
use tauri::{State, Window};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::bridge::Backend;

/// The system would run these rather than show them, and an agent may have written them.
const PROGRAMS: &str = "app appimage bat cmd com command desktop exe hta jar js lnk msi ps1 py pyw scr sh url vbs wsf";

#[tauri::command(async)]
pub fn pick_folder(window: Window) -> Option<String> {
    dialog(&window).blocking_pick_folder().map(|path| path.to_string())
}

#[tauri::command(async)]
pub fn pick_files(window: Window) -> Vec<String> {
    dialog(&window).blocking_pick_files().into_iter().flatten().map(|path| path.to_string()).collect()
}

#[tauri::command(async)]
pub fn pick_save_path(window: Window, name: String) -> Option<String> {
    dialog(&window).set_file_name(name).blocking_save_file().map(|path| path.to_string())
}

#[tauri::command(async)]
pub fn open_link(url: String) -> Result<(), Problem> {
    if !url::Url::parse(&url).is_ok_and(|url| matches!(url.scheme(), "http" | "https" | "mailto")) {
        return Err(Problem::BadUrl { url });
    }
    tauri_plugin_opener::open_url(&url, None::<&str>).map_err(|cause| Problem::file(url, cause))
}

#[tauri::command]
pub async fn open_file(backend: State<'_, Backend>, room: Option<RoomId>, path: String) -> Result<(), Problem> {
    let file = backend.app().await?.locate_file(room.clone(), path.clone()).await?;
    let ending = std::path::Path::new(&file).extension().unwrap_or_default();
    if PROGRAMS.split(' ').any(|program| ending.eq_ignore_ascii_case(program)) {
        return reveal_file(backend, room, path).await;
    }
    tauri_plugin_opener::open_path(file, None::<&str>).map_err(|cause| Problem::file(path, cause))
}

#[tauri::command]
pub async fn reveal_file(backend: State<'_, Backend>, room: Option<RoomId>, path: String) -> Result<(), Problem> {
    let file = backend.app().await?.locate_file(room, path.clone()).await?;
    let revealed = tauri::async_runtime::spawn_blocking(|| tauri_plugin_opener::reveal_item_in_dir(file)).await;
    revealed.map_err(Problem::storage)?.map_err(|cause| Problem::file(path, cause))
}

fn dialog(window: &Window) -> FileDialogBuilder<tauri::Wry> {
    window.dialog().file().set_parent(window)
}
