#[allow(dead_code, reason = "the scenarios use the rest")]
#[path = "../../../../tests/support/http.rs"]
mod http;
#[path = "../../../../tests/support/waiting.rs"]
mod waiting;

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
pub use http::*;
pub use majlis_channels::*;
pub use majlis_protocol::{SourceLink, SourceSecrets, Timestamp};
pub use serde_json::{Value, json};
use tokio::task::JoinHandle;
pub use waiting::*;

/// An inlet that keeps all that it is given, repeats included.
#[derive(Default)]
pub struct Tray {
    events: Mutex<Vec<Incoming>>,
    pub cursor: Mutex<Option<String>>,
    takes: AtomicUsize,
    /// It then fails to store any event.
    pub is_full: AtomicBool,
    pub has_worker: AtomicBool,
}

/// Stops when it is dropped.
pub struct Listening(JoinHandle<Result<(), Failure>>);

#[async_trait]
impl Inlet for Tray {
    async fn cursor(&self) -> Result<Option<String>, Failure> {
        Ok(self.cursor.lock().unwrap().clone())
    }

    async fn take(&self, events: Vec<Incoming>, cursor: Option<String>) -> Result<(), Failure> {
        if self.is_full.load(SeqCst) && !events.is_empty() {
            return Err("the disk is full".into());
        }
        self.events.lock().unwrap().extend(events);
        *self.cursor.lock().unwrap() = cursor;
        self.takes.fetch_add(1, SeqCst);
        Ok(())
    }

    async fn has_worked_in(&self, _: &Path, _: Timestamp) -> Result<bool, Failure> {
        Ok(self.has_worker.load(SeqCst))
    }
}

impl Tray {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    /// Returns once the source is connected, or has failed.
    pub async fn listen(self: &Arc<Self>, channel: &Arc<dyn Channel>) -> Listening {
        let (tray, channel, takes) = (self.clone(), channel.clone(), self.takes());
        let task = tokio::spawn(async move { channel.listen(&*tray).await });
        eventually("it connects", async || self.takes() > takes || task.is_finished()).await;
        Listening(task)
    }

    pub fn takes(&self) -> usize {
        self.takes.load(SeqCst)
    }

    /// Waits for that many, and empties the tray.
    pub async fn next<const N: usize>(&self) -> [Incoming; N] {
        eventually("the events come", async || self.events.lock().unwrap().len() >= N).await;
        std::mem::take(&mut *self.events.lock().unwrap()).try_into().unwrap()
    }
}

impl Listening {
    pub async fn failure(mut self) -> Failure {
        eventually("it fails", async || self.0.is_finished()).await;
        (&mut self.0).await.unwrap().unwrap_err()
    }

    /// Lets time run as fast as it can, since nothing more will be said.
    pub async fn failure_within_the_hour(mut self) -> Failure {
        tokio::time::pause();
        let outcome = tokio::time::timeout(Duration::from_secs(3600), &mut self.0).await;
        tokio::time::resume();
        outcome.unwrap().unwrap().unwrap_err()
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Moves timers on, but not the wall clock.
pub async fn skip(seconds: u64) {
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(seconds)).await;
    tokio::time::resume();
}

pub fn secret(secret: &str) -> SourceSecrets {
    SourceSecrets { secret: Some(secret.into()), signing: None }
}

pub fn reply(to: &Incoming, text: &str) -> Outgoing {
    let (thread, reply_to) = (to.thread.clone(), to.reply_to.clone());
    Outgoing { id: "reply-1".into(), thread, reply_to, text: text.into(), written: 1_800_000_000_000, is_retry: false }
}

/// From a time with its offset.
pub fn at(time: &str) -> Timestamp {
    time.parse::<jiff::Timestamp>().unwrap().as_millisecond()
}
