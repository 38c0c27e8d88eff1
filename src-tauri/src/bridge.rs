//! Carries the API's calls and events between the web view and the app.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use majlis_app::{App, Overrides};
use majlis_protocol::api::{self, Client};
use majlis_protocol::{Envelope, Problem};
use serde_json::value::RawValue;
use tauri::async_runtime::JoinHandle;
use tauri::{AppHandle, Manager, State, ipc::Channel};
use tokio::sync::OnceCell;

const FRAME: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Backend {
    app: OnceCell<App>,
    forwarder: Mutex<Option<JoinHandle<()>>>,
    team_forwarder: Mutex<Option<JoinHandle<()>>>,
}

impl Backend {
    /// If the data cannot be opened, each call tries again and gives the reason.
    pub async fn app(&self) -> Result<&App, Problem> {
        self.app.get_or_try_init(async || App::open(&majlis_app::data_folder()?, Overrides::default()).await).await
    }

    pub async fn shut_down(&self) {
        if let Some(app) = self.app.get() {
            app.shut_down().await;
        }
    }
}

/// Opens the data while the web view is still starting.
pub async fn attend(desktop: AppHandle) -> Result<(), Problem> {
    desktop.state::<Backend>().app().await?.attend().await
}

#[tauri::command]
pub async fn call(
    backend: State<'_, Backend>,
    method: String,
    params: serde_json::Value,
) -> Result<Box<RawValue>, Problem> {
    api::dispatch(backend.app().await?, Client::Local, &method, params).await
}

/// Sends events in batches, at most one a frame. A reloaded page takes over from the one before.
#[tauri::command]
pub async fn subscribe(backend: State<'_, Backend>, channel: Channel<Vec<Envelope>>) -> Result<(), Problem> {
    let mut events = backend.app().await?.subscribe();
    let forwarder = tauri::async_runtime::spawn(async move {
        let mut batch = Vec::new();
        while events.recv_many(&mut batch, usize::MAX).await > 0 && channel.send(std::mem::take(&mut batch)).is_ok() {
            tokio::time::sleep(FRAME).await;
        }
    });
    backend.forwarder.lock().unwrap_or_else(PoisonError::into_inner).replace(forwarder).inspect(JoinHandle::abort);
    Ok(())
}

/// The credential stays on this side.
#[tauri::command]
pub async fn call_team(
    backend: State<'_, Backend>,
    method: String,
    params: serde_json::Value,
) -> Result<Box<RawValue>, Problem> {
    backend.app().await?.call_team(&method, params).await
}

/// Sends the team's events in place of any earlier following. An empty batch says that there will be no more.
#[tauri::command]
pub async fn follow_team(backend: State<'_, Backend>, channel: Channel<Vec<Envelope>>) -> Result<(), Problem> {
    let app = backend.app().await?.clone();
    let forwarder = tauri::async_runtime::spawn(async move {
        let _ = app.follow_team(|batch| drop(channel.send(batch))).await;
        let _ = channel.send(Vec::new());
    });
    backend.team_forwarder.lock().unwrap_or_else(PoisonError::into_inner).replace(forwarder).inspect(JoinHandle::abort);
    Ok(())
}

#[tauri::command]
pub fn unfollow_team(backend: State<'_, Backend>) {
    backend.team_forwarder.lock().unwrap_or_else(PoisonError::into_inner).take().inspect(JoinHandle::abort);
}
