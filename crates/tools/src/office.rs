use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use majlis_engine::Painter;
use majlis_protocol::{BLANKED, Limits, SearchSettings, Seq};
use majlis_undo::Tracker;
use majlis_workspace::Workspace;
use majlis_workspace::documents::Reader;

use crate::Gate;
use crate::web_fetch::Links;

/// What all the members of a run share: the folders, the permissions and the undo.
pub struct Office {
    pub(crate) workspace: Workspace,
    pub(crate) reader: Arc<Reader>,
    pub(crate) limits: Limits,
    pub(crate) web_allowed: bool,
    pub(crate) search: Option<Search>,
    pub(crate) painter: Option<Arc<dyn Painter>>,
    pub(crate) gate: Gate,
    pub(crate) tracker: Arc<Mutex<Tracker>>,
    /// Web addresses that pages and search results have given.
    pub(crate) links: Links,
    pub(crate) secrets: Vec<String>,
    last_job: AtomicU32,
}

pub struct Search {
    pub settings: SearchSettings,
    pub key: Option<String>,
}

impl Office {
    /// Each earlier job took at least one message, so numbering from `last_seq` gives ids that are new in the room.
    pub fn new(
        workspace: Workspace,
        reader: Arc<Reader>,
        tracker: Arc<Mutex<Tracker>>,
        gate: Gate,
        limits: Limits,
        last_seq: Seq,
    ) -> Self {
        Self {
            workspace,
            reader,
            tracker,
            gate,
            links: Links::default(),
            limits,
            web_allowed: false,
            search: None,
            painter: None,
            secrets: Vec::new(),
            last_job: last_seq.into(),
        }
    }

    pub fn with_web(self, search: Option<Search>) -> Self {
        Self { web_allowed: true, search, ..self }
    }

    pub fn with_painter(self, painter: Option<Arc<dyn Painter>>) -> Self {
        Self { painter, ..self }
    }

    /// Keys to blank out, should a file or a command hold one.
    pub fn with_secrets(self, mut secrets: Vec<String>) -> Self {
        secrets.retain(|value| is_secret(value));
        Self { secrets, ..self }
    }

    pub(crate) fn redact(&self, text: String) -> String {
        blank(text, &self.secrets)
    }

    pub(crate) fn next_job(&self) -> String {
        format!("job-{}", self.last_job.fetch_add(1, Relaxed) + 1)
    }
}

/// Local servers take placeholders such as "none", which are no secrets and occur in ordinary text.
fn is_secret(value: &str) -> bool {
    value.len() >= 12
}

pub fn blank<'a>(text: String, secrets: impl IntoIterator<Item = &'a String>) -> String {
    let blank =
        |text: String, secret: &String| if text.contains(secret) { text.replace(secret, BLANKED) } else { text };
    secrets.into_iter().filter(|value| is_secret(value)).fold(text, blank)
}
