//! The tray icon, from which Majlis goes on with its window closed.

use majlis_protocol::Problem;
use serde::Deserialize;
use tauri::menu::{MenuBuilder, MenuEvent};
use tauri::tray::{MouseButton, TrayIconBuilder, TrayIconEvent};
use tauri::{AppHandle, Manager, Window, WindowEvent};

const TRAY: &str = "majlis";
const OPEN: &str = "open";
const QUIT: &str = "quit";

/// In the user's language.
#[derive(Deserialize)]
pub struct Words {
    tooltip: String,
    open: String,
    quit: String,
}

/// With no words, there is no icon. It runs on the main thread, so that calls keep their order.
#[tauri::command]
pub fn set_tray(desktop: AppHandle, words: Option<Words>) -> Result<(), Problem> {
    match words {
        Some(words) => put_up(&desktop, words).map_err(Problem::storage),
        None => {
            // Nothing else would lead back to a hidden window.
            if desktop.remove_tray_by_id(TRAY).is_some() && is_hidden(&desktop) {
                show_window(&desktop);
            }
            Ok(())
        }
    }
}

fn put_up(desktop: &AppHandle, Words { tooltip, open, quit }: Words) -> tauri::Result<()> {
    let menu = MenuBuilder::new(desktop).text(OPEN, open).text(QUIT, quit).build()?;
    if let Some(tray) = desktop.tray_by_id(TRAY) {
        return tray.set_menu(Some(menu)).and_then(|()| tray.set_tooltip(Some(tooltip)));
    }
    let mut tray = TrayIconBuilder::with_id(TRAY).menu(&menu).tooltip(tooltip).show_menu_on_left_click(false);
    if let Some(icon) = desktop.default_window_icon() {
        tray = tray.icon(icon.clone());
    }
    tray.on_tray_icon_event(|tray, event| {
        if let TrayIconEvent::Click { button: MouseButton::Left, .. } = event {
            show_window(tray.app_handle());
        }
    })
    .build(desktop)
    .map(drop)
}

pub fn follow_menu(desktop: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        OPEN => show_window(desktop),
        QUIT => desktop.exit(0),
        _ => {}
    }
}

pub fn hide_on_close(window: &Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && window.app_handle().tray_by_id(TRAY).is_some()
    {
        api.prevent_close();
        let window = window.clone();
        std::thread::spawn(move || {
            if !has_tray_area() || window.hide().is_err() {
                window.app_handle().exit(0);
            }
        });
    }
}

pub fn show_window(desktop: &AppHandle) {
    for window in desktop.webview_windows().values() {
        // The desktop may refuse the focus, and there is nobody to tell.
        let _ = window.show().and_then(|()| window.unminimize()).and_then(|()| window.set_focus());
    }
}

fn is_hidden(desktop: &AppHandle) -> bool {
    desktop.webview_windows().values().any(|window| !window.is_visible().unwrap_or(true))
}

/// An icon can be made on a desktop that shows none, as plain GNOME does.
#[cfg(target_os = "linux")]
fn has_tray_area() -> bool {
    const WATCHER: &str = "org.kde.StatusNotifierWatcher";
    let ask = || {
        let bus = zbus::blocking::connection::Builder::session()?.build()?;
        zbus::blocking::Proxy::new(&bus, WATCHER, "/StatusNotifierWatcher", WATCHER)?
            .get_property("IsStatusNotifierHostRegistered")
    };
    ask().unwrap_or(false)
}

#[cfg(not(target_os = "linux"))]
fn has_tray_area() -> bool {
    true
}
