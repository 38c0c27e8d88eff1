//! Keeps one task going for each source, as the settings change, and connects again for as long as it takes.

use std::collections::HashMap;
use std::convert::Infallible;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use async_trait::async_trait;
use majlis_channels::{Channel, Failure, Incoming, Inlet};
use majlis_protocol::*;
use tokio::sync::oneshot;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::{Service, growing};
use crate::sources::check_settings;

const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// A connection that lasted this long was a good one, and the waits begin again.
const STEADY: Duration = Duration::from_secs(60);

type Tasks = HashMap<String, ((SourceSettings, Option<String>, bool), AbortOnDropHandle<()>)>;

struct Tap<'a> {
    service: &'a Service,
    source: &'a SourceSettings,
    is_connected: AtomicBool,
}

impl Service {
    /// `opened` fires once webhooks can be told from unknown addresses.
    pub(super) async fn keep_sources(
        self: &Arc<Self>,
        token: Option<String>,
        opened: oneshot::Sender<()>,
    ) -> Infallible {
        let (mut tasks, mut opened, mut token_version) = (Tasks::new(), Some(opened), None);
        let mut stirred = self.on.stirred.subscribe();
        self.state().token.clone_from(&token);
        loop {
            let version = self.on.secret_version(None).filter(|_| token.is_none());
            if version != token_version
                && let Ok(stored) = self.on.hook_token().await
            {
                (self.state().token, token_version) = (stored, version);
            }
            let led = self.state().leads;
            self.match_settings(&mut tasks).await;
            opened.take().map(|opened| opened.send(()));
            let _ = stirred.changed().await;
            // Triggers stir it too, and the settings need not be read for each.
            if led == self.state().leads {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }

    async fn match_settings(self: &Arc<Self>, tasks: &mut Tasks) {
        let (sources, mut earlier) = (self.on.settings().source.clone(), std::mem::take(tasks));
        let leads = self.state().leads;
        for (place, source) in sources.iter().enumerate() {
            if tasks.contains_key(&source.name) {
                continue;
            }
            let wanted = (source.clone(), self.on.secret_version(Some(source)), leads);
            if let Some(same) =
                earlier.remove(&source.name).filter(|(known, task)| *known == wanted && !task.is_finished())
            {
                tasks.insert(source.name.clone(), same);
                continue;
            }
            let channel = match check_settings(source, &sources[..place]) {
                Ok(()) => self.on.channel(source).await,
                Err(problem) => Err(problem),
            };
            match &channel {
                Ok(channel) => {
                    drop(self.state().channels.insert(source.name.clone(), (source.clone(), channel.clone())))
                }
                Err(_) => drop(self.state().channels.remove(&source.name)),
            }
            let attend = self.clone().attend_source(source.clone(), channel);
            let task = tokio::spawn(async move { if leads { attend.await } else { std::future::pending().await } });
            tasks.insert(source.name.clone(), (wanted, AbortOnDropHandle::new(task)));
        }
        self.state().channels.retain(|name, _| tasks.contains_key(name));
    }

    async fn attend_source(self: Arc<Self>, source: SourceSettings, channel: Result<Arc<dyn Channel>, Problem>) {
        match channel {
            Ok(channel) => {
                tokio::select! {
                    never = self.listen(&source, &*channel) => match never {},
                    never = self.send_letters(&source, &*channel) => match never {},
                }
            }
            // A keychain may be unlocked later, so it ends in a while and is opened again.
            Err(problem) => {
                self.show(
                    &source,
                    SourceState::Disconnected { detail: problem.to_string(), since: majlis_store::now() },
                )
                .await;
                if !matches!(problem, Problem::VaultLocked { .. }) {
                    return std::future::pending().await;
                }
                tokio::time::sleep(LONGEST_WAIT).await;
                self.on.stir();
            }
        }
    }

    async fn listen(&self, source: &SourceSettings, channel: &dyn Channel) -> Infallible {
        if source.policy == SourcePolicy::Ignore {
            // Turned on again, it must not bring all that came meanwhile.
            let _ = self.on.store.forget_cursor(&source.name).await;
            self.on.changed();
            return std::future::pending().await;
        }
        self.show(source, SourceState::Connecting).await;
        let (mut failures, mut since) = (0, None);
        loop {
            let (tap, began) = (Tap { service: self, source, is_connected: false.into() }, Instant::now());
            let detail = channel.listen(&tap).await.err().unwrap_or("the connection ended".into());
            if tap.is_connected.load(Relaxed) {
                (since, failures) = (None, if began.elapsed() >= STEADY { 0 } else { failures });
            }
            failures += 1;
            self.show(source, SourceState::Disconnected { detail, since: *since.get_or_insert(majlis_store::now()) })
                .await;
            tokio::time::sleep(growing(failures, LONGEST_WAIT)).await;
        }
    }

    async fn show(&self, source: &SourceSettings, state: SourceState) {
        if let Err(problem) = self.on.store.set_source_state(&source.name, &state).await {
            tracing::warn!(%problem, "a source's state could not be stored");
        }
        self.on.changed();
    }
}

#[async_trait]
impl Inlet for Tap<'_> {
    async fn cursor(&self) -> Result<Option<String>, Failure> {
        let mut records = self.service.on.store.sources().await.map_err(|problem| problem.to_string())?;
        Ok(records.remove(&self.source.name).and_then(|record| record.cursor))
    }

    async fn take(&self, events: Vec<Incoming>, cursor: Option<String>) -> Result<(), Failure> {
        if !events.is_empty() || (cursor.is_some() && cursor != self.cursor().await?) {
            self.service.hand_in(self.source, events, cursor).await.map_err(|problem| problem.to_string())?;
        }
        if !self.is_connected.swap(true, Relaxed) {
            self.service.show(self.source, SourceState::Connected).await;
        }
        Ok(())
    }

    async fn has_worked_in(&self, folder: &Path, since: Timestamp) -> Result<bool, Failure> {
        self.service.rooms.has_worked_in(folder, since).await.map_err(|problem| problem.to_string())
    }
}
