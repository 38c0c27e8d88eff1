//! Tells the page of files that are dragged over the window. Listening from the page would take four calls, and a
//! script engine in this process to answer them.

use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};
use tauri::{AppHandle, EventId, Listener, State, ipc::Channel};

const KINDS: [(&str, &str); 3] =
    [("tauri://drag-enter", "over"), ("tauri://drag-leave", "left"), ("tauri://drag-drop", "dropped")];

#[derive(Default)]
pub struct Listeners(Mutex<Vec<EventId>>);

/// A reloaded page takes over from the one before.
#[tauri::command]
pub fn follow_drags(desktop: AppHandle, listeners: State<'_, Listeners>, channel: Channel<Value>) {
    let mut listeners = listeners.0.lock().unwrap_or_else(PoisonError::into_inner);
    listeners.drain(..).for_each(|earlier| desktop.unlisten(earlier));
    listeners.extend(KINDS.map(|(name, kind)| {
        let channel = channel.clone();
        desktop.listen_any(name, move |event| {
            let drag: Value = serde_json::from_str(event.payload()).unwrap_or_default();
            // A page that has gone has no use for it.
            let _ = channel.send(json!({ "kind": kind, "paths": drag["paths"] }));
        })
    }));
}
